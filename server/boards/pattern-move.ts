import type { Pieces } from '../program/board-syntax.js';
import { parseRewrite, type Step } from '../program/pattern-syntax.js';
import { spend } from '../theory/budget.js';
import { Board, orThrow } from './board.js';
import { accepts, Matcher } from './matcher.js';
import { type Chain, KEEP, type Stage, stageOf } from './stage.js';

/** `"before" -> "after" along steps`. */
export interface StageText {
  readonly before: string;
  readonly after: string;
  readonly steps?: readonly Step[];
}

class Rewriter extends Matcher {
  private board = new Board(0, 0, new Int32Array(0));
  private results: Board[] = [];

  constructor(
    stage: Stage,
    private readonly next: Rewriter | undefined,
  ) {
    super(stage);
  }

  /** Adds the results of laying this stage, and those after it, from the cells `first` to `last`. */
  rewrite(board: Board, first: number, last: number, results: Board[]): void {
    this.board = board;
    this.results = results;
    for (let index = first; index <= last; index++) this.matchFrom(index, board.rows, board.cols);
  }

  protected passes(test: number, index: number): boolean {
    return accepts(this.stage.tests[test], this.board.cells[index]);
  }

  protected matched(length: number): boolean {
    const { board, covered, writes } = this;
    spend(4 + (board.cells.length >> 3));
    const cells = board.cells.slice();
    this.unrollWrites();
    for (let i = 0; i < length; i++) if (writes[i] !== KEEP) cells[covered[i]] = writes[i];
    const result = new Board(board.rows, board.cols, cells);
    if (this.next) this.next.rewrite(result, covered[length - 1], covered[length - 1], this.results);
    else this.results.push(result);
    return false;
  }
}

/** One pattern clause, for one side. */
export class PatternMove {
  readonly chain: Chain;
  private readonly rewriter: Rewriter | undefined;

  /**
   * `stages` are joined by `then`. Give `mirror` for Right's copy of an `each` clause, which has these pieces swapped
   * and every step reversed. Throws BoardError.
   */
  constructor(stages: readonly StageText[], mirror?: Pieces) {
    this.chain = stages.map(({ before, after, steps }) => stageOf(orThrow(parseRewrite(before, after)), steps, mirror));
    this.rewriter = this.chain.reduceRight<Rewriter | undefined>((next, stage) => new Rewriter(stage, next), undefined);
  }

  /** The boards that this move leads to, in the reading order of its first cell. The same board may appear twice. */
  apply(board: Board): Board[] {
    const results: Board[] = [];
    spend(1 + (board.cells.length >> 2));
    this.rewriter?.rewrite(board, 0, board.cells.length - 1, results);
    return results;
  }
}
