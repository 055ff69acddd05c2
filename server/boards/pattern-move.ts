import type { Pieces } from '../program/board-syntax.js';
import { parseRewrite, type Rewrite, type Step } from '../program/pattern-syntax.js';
import { type Board, orThrow } from './board.js';
import { Rewriter } from './rewriter.js';
import { type Chain, stageOf } from './stage.js';

/** `"before" -> "after" along steps`. */
interface StageText {
  readonly before: string;
  readonly after: string;
  readonly steps?: readonly Step[];
}

/** One pattern clause, for one side. */
export class PatternMove {
  readonly chain: Chain;
  private readonly rewriter: Rewriter;

  /**
   * `stages` are joined by `then`. Give `mirror` for Right's copy of an `each` clause, which has these pieces swapped
   * and every step reversed. Throws BoardError.
   */
  constructor(stages: readonly StageText[], mirror?: Pieces) {
    this.chain = stages.map(({ before, after, steps }) =>
      stageOf(orThrow<Rewrite>(parseRewrite(before, after)), steps, mirror),
    );
    this.rewriter = new Rewriter(this.chain);
  }

  /** The boards that this move leads to, in the reading order of its first cell. The same board may appear twice. */
  apply(board: Board): Board[] {
    const results: Board[] = [];
    this.rewriter.forEachResult(board, (result) => results.push(result));
    return results;
  }
}
