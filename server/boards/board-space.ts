import type { MoveList } from '../solve/move-list.js';
import { type Side, Space, type Term, type Winner } from '../solve/space.js';
import { reserve, spend } from '../theory/budget.js';
import { Layout } from './bits/layout.js';
import { MoveGenerator } from './bits/move-generator.js';
import { KeyList, PackedTable } from './bits/packed-table.js';
import { expand } from './bits/shapes.js';
import { Board } from './board.js';
import { type CodedRules, encodeRules, type Rules } from './coded-rules.js';
import type { Rewriter } from './rewriter.js';

/** Where play stops: with a result, or because no one can move. The board is lent for the call only. */
export type Ending = (board: Board, side: Side) => Winner | 'end' | undefined;

/** What the spaces of one ruleset share. */
export interface BoardRules {
  readonly sides: Rules;
  readonly rewriters: readonly (readonly Rewriter[])[];
  readonly impartial: boolean;
  readonly ending: Ending | undefined;
  readonly hasGoals: boolean;
  termOf(board: Board): Term;
  /** Absent where the rules do not allow splitting. */
  readonly split: ((board: Board, out: MoveList) => void) | undefined;
}

/** Beyond this many terms, compiled moves would cost more than they save. */
const MOST_TERMS = 20_000;

/** What is known of the ending, in four bits a side. A winner is stored as GOAL + winner. */
const UNKNOWN = 0;
const GOES_ON = 1;
const ENDED = 2;
const GOAL = 3;

/** The whole boards of one size, exactly as they are. */
export class BoardSpace extends Space {
  readonly impartial: boolean;
  private readonly layout: Layout;
  private readonly codeOf: ReadonlyMap<number, number>;
  private readonly coded: CodedRules;
  private readonly table: PackedTable;
  private readonly results = new KeyList();
  /** Null where moves are made cell by cell. */
  private readonly generators: (MoveGenerator | null | undefined)[] = [undefined, undefined];
  private endings = new Uint8Array(64);
  /** The board lent to `ending`, and its key. */
  private readonly lent: Board;
  private readonly lentKey: Int32Array;
  private isLent = false;

  /** Where `closed` is false, a move may remove the last of one of the `symbols`, and so lead to another space. */
  constructor(
    readonly rules: BoardRules,
    rows: number,
    cols: number,
    private readonly symbols: readonly number[],
    readonly closed: boolean,
  ) {
    super();
    this.impartial = rules.impartial;
    this.layout = new Layout(rows, cols, false);
    this.codeOf = new Map(symbols.map((symbol, code) => [symbol, code]));
    this.coded = encodeRules(rules.sides, this.codeOf);
    this.table = new PackedTable(this.coded.planes * this.layout.words);
    this.lent = new Board(rows, cols, new Int32Array(rows * cols).fill(symbols[0]));
    this.lentKey = new Int32Array(this.table.width);
    const { split, hasGoals } = rules;
    if (split) this.decompose = (position, out) => split(this.boardAt(position), out);
    if (hasGoals) {
      this.verdict = (position, side) => {
        const ending = this.endingAt(position, side);
        return ending >= GOAL ? ((ending - GOAL) as Winner) : undefined;
      };
    }
  }

  positionOf({ cells }: Board): number {
    const key = new Int32Array(this.table.width);
    for (let bit = 0; bit < cells.length; bit++) this.layout.write(key, bit, this.codeOf.get(cells[bit]) ?? 0);
    return this.table.intern(key, 0);
  }

  boardAt(position: number): Board {
    const { layout, table, coded, symbols } = this;
    const cells = new Int32Array(layout.rows * layout.cols);
    for (let bit = 0; bit < cells.length; bit++) {
      cells[bit] = symbols[layout.read(table.keys, position * table.width, coded.planes, bit)];
    }
    return new Board(layout.rows, layout.cols, cells);
  }

  moves(position: number, side: Side, out: MoveList): void {
    if (this.rules.ending && this.endingAt(position, side) !== GOES_ON) return;
    if (this.generators[side] === undefined) this.generators[side] = this.compile(side);
    const generator = this.generators[side];
    if (!generator) {
      this.movesByCells(position, side, out);
      return;
    }
    const { table, results, tag } = this;
    const { width } = table;
    generator.generate(table.keys, position * width, results);
    const { words, length } = results;
    spend(2 + length);
    table.prefetch(words, length, width);
    for (let at = 0; at < length; at += width) out.addMove(tag, table.intern(words, at));
  }

  private compile(side: Side): MoveGenerator | null {
    const { words } = this.layout;
    const chains = this.closed ? expand(this.coded.sides[side], this.layout, MOST_TERMS / words) : undefined;
    return chains ? new MoveGenerator(chains, this.coded.planes, words) : null;
  }

  private movesByCells(position: number, side: Side, out: MoveList): void {
    const board = this.boardAt(position);
    for (const rewriter of this.rules.rewriters[side]) {
      rewriter.forEachResult(board, (result) => {
        spend(result.cells.length);
        const term = this.rules.termOf(result);
        out.addMove(term.space.tag, term.position);
      });
    }
  }

  private endingAt(position: number, side: Side): number {
    if (position >= this.endings.length) this.growEndings();
    const known = (this.endings[position] >> (4 * side)) & 15;
    if (known !== UNKNOWN) return known;
    const result = this.askEnding(position, side);
    const ending = result === undefined ? GOES_ON : result === 'end' ? ENDED : GOAL + result;
    this.endings[position] |= ending << (4 * side);
    return ending;
  }

  private growEndings(): void {
    reserve(2 * this.table.size);
    const endings = new Uint8Array(2 * this.table.size);
    endings.set(this.endings);
    this.endings = endings;
  }

  private askEnding(position: number, side: Side): Winner | 'end' | undefined {
    // A condition may ask about another position of this game while it still reads the lent board.
    if (this.isLent) return this.rules.ending?.(this.boardAt(position), side);
    this.lend(position);
    this.isLent = true;
    try {
      return this.rules.ending?.(this.lent, side);
    } finally {
      this.isLent = false;
    }
  }

  /** Rewrites only the cells that differ from the last board lent. */
  private lend(position: number): void {
    const { layout, lentKey, symbols } = this;
    const { keys, width } = this.table;
    const { words } = layout;
    const { planes } = this.coded;
    const { cells } = this.lent;
    const at = position * width;
    for (let word = 0; word < words; word++) {
      let changed = 0;
      for (let i = word; i < width; i += words) {
        changed |= lentKey[i] ^ keys[at + i];
        lentKey[i] = keys[at + i];
      }
      for (; changed !== 0; changed &= changed - 1) {
        const bit = 32 * word + 31 - Math.clz32(changed & -changed);
        cells[bit] = symbols[layout.read(keys, at, planes, bit)];
      }
    }
  }
}
