import { GuidedSpace } from '../../solve/guided-space.js';
import { grown } from '../../solve/key-table.js';
import type { MoveList } from '../../solve/move-list.js';
import type { Side } from '../../solve/space.js';
import { spend } from '../../theory/budget.js';
import { countBits, type Layout } from '../bits/layout.js';
import { compileLead, type KeyFunction, MoveGenerator } from '../bits/move-generator.js';
import { KeyList, PackedTable } from '../bits/packed-table.js';
import { expand, type ShapeChain } from '../bits/shapes.js';
import { Board } from '../board.js';
import type { Regions } from './regions.js';
import { compileSplit, type SplitFunction } from './split-compiler.js';

/** On larger layouts, a fixed point that advances all cells one step at a time is slower than going cell by cell. */
export const MOST_COMPILED_WORDS = 4;
/** Beyond this many terms a side, the function is too long for the optimiser. */
const MOST_TERMS = 1500;

interface Compiled {
  readonly shapes: readonly (readonly ShapeChain[])[];
  readonly generators: readonly MoveGenerator[];
  readonly split: SplitFunction;
  /** Steps to split one position. */
  readonly cost: number;
}

/** The regions that lie in the corner of one layout, up to symmetry. A move leads to a sum of regions. */
export class RegionSpace extends GuidedSpace {
  readonly closed = false;
  readonly impartial: boolean;
  readonly finite: boolean;
  readonly table: PackedTable;
  private readonly results = new KeyList();
  private readonly parts = new KeyList();
  /** Null where moves are made cell by cell. */
  private compiled: Compiled | null | undefined;
  private leadOf: KeyFunction | undefined;
  /** On several words: for each key met, the tag + 1 and the position under which it is solved. */
  private homes: Int32Array = new Int32Array(0);

  constructor(
    private readonly regions: Regions,
    readonly layout: Layout,
  ) {
    super();
    this.impartial = regions.impartial;
    this.finite = regions.finite;
    this.table = new PackedTable(regions.rules.planes * layout.words);
  }

  moves(position: number, side: Side, out: MoveList): void {
    const compiled = this.compile();
    if (!compiled) {
      this.regions.movesByCells(this.boardAt(position), side, out);
      return;
    }
    const { table, results, parts, tag } = this;
    const { width } = table;
    compiled.generators[this.impartial ? 0 : side].generate(table.keys, position * width, results);
    const count = (results.length / width) | 0;
    spend(2 + count * compiled.cost);
    parts.length = 0;
    for (let move = 0; move < count; move++) compiled.split(results.words, move * width, 2 * move, parts);
    const { words, length } = parts;
    table.prefetch(words, length, width + 1);
    for (let move = 0, at = 0; move < count; move++) {
      for (; at < length && words[at + width] >> 1 === move; at += width + 1) {
        const negated = words[at + width] & 1;
        if (this.layout.words === 1) out.add(tag + negated, table.intern(words, at));
        else this.addAtHome(table.intern(words, at), negated, out);
      }
      out.endMove();
    }
  }

  size(position: number): number {
    const { keys, width } = this.table;
    const { words } = this.layout;
    let cells = 0;
    for (let word = 0; word < words; word++) {
      let present = 0;
      for (let i = word; i < width; i += words) present |= keys[position * width + i];
      cells += countBits(present);
    }
    return cells * this.regions.rules.planes;
  }

  lead(position: number): number {
    if (!this.leadOf) {
      const shapes = this.impartial ? undefined : this.compile()?.shapes;
      this.leadOf = shapes ? compileLead(shapes, this.regions.rules.planes, this.layout.words) : () => 0;
    }
    return this.leadOf(this.table.keys, position * this.table.width);
  }

  private compile(): Compiled | null {
    if (this.compiled !== undefined) return this.compiled;
    const { layout } = this;
    const { rules, symmetries } = this.regions;
    const sides = this.impartial ? rules.sides.slice(0, 1) : rules.sides;
    const room = layout.words <= MOST_COMPILED_WORDS ? MOST_TERMS / layout.words : -1;
    const shapes = sides.map((chains) => expand(chains, layout, room)).filter((chains) => chains !== undefined);
    this.compiled =
      shapes.length < sides.length
        ? null
        : {
            shapes,
            generators: shapes.map((chains) => new MoveGenerator(chains, rules.planes, layout.words)),
            split: compileSplit(rules, shapes.flat(), symmetries, layout),
            cost: (4 + (shapes.flat(3).length >> 1)) * layout.words,
          };
    return this.compiled;
  }

  /** A region that has shrunk to fewer words moves to their space, where it is cheaper and shared with smaller boards. */
  private addAtHome(position: number, negated: number, out: MoveList): void {
    if (2 * position >= this.homes.length) this.homes = grown(this.homes, 2 * position + 2);
    if (this.homes[2 * position] === 0) {
      const home = this.regions.termInFewerWords(this.boardAt(position), this.layout.words);
      this.homes[2 * position] = 1 + (home ? home.space.tag + Number(home.negated) : this.tag);
      this.homes[2 * position + 1] = home ? home.position : position;
    }
    out.add((this.homes[2 * position] - 1) ^ negated, this.homes[2 * position + 1]);
  }

  /** The codes of a region. */
  private boardAt(position: number): Board {
    const { layout, table } = this;
    const { rows, cols } = layout;
    const { planes } = this.regions.rules;
    const cells = new Int32Array(rows * cols);
    for (let row = 0, cell = 0; row < rows; row++) {
      for (let col = 0; col < cols; col++) {
        cells[cell++] = layout.read(table.keys, position * table.width, planes, layout.bitOf(row, col));
      }
    }
    return new Board(rows, cols, cells);
  }
}
