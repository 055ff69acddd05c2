import { spend } from '../theory/budget.js';
import { Board, copyOfCells } from './board.js';
import { accepts, Matcher } from './matcher.js';
import { type Chain, KEEP, withoutRepeatedWays } from './stage.js';

type Visit = (result: Board) => void;

/** Plays one move on whole boards, cell by cell. */
export class Rewriter extends Matcher {
  private readonly next: Rewriter | undefined;
  private board = new Board(0, 0, new Int32Array(0));
  private visit: Visit = () => {};

  constructor(chain: Chain, position = 0) {
    super(withoutRepeatedWays(chain)[position]);
    this.next = position + 1 < chain.length ? new Rewriter(chain, position + 1) : undefined;
  }

  /** `visit` must not use this rewriter. */
  forEachResult(board: Board, visit: Visit): void {
    spend(1 + (board.cells.length >> 2));
    this.rewrite(board, 0, board.cells.length - 1, visit);
  }

  private rewrite(board: Board, first: number, last: number, visit: Visit): void {
    this.board = board;
    this.visit = visit;
    for (let index = first; index <= last; index++) this.matchFrom(index, board.rows, board.cols);
  }

  protected passes(test: number, index: number): boolean {
    return accepts(this.stage.tests[test], this.board.cells[index]);
  }

  protected matched(length: number): boolean {
    const { board, covered, writes } = this;
    const cells = copyOfCells(board);
    this.unrollWrites();
    for (let i = 0; i < length; i++) if (writes[i] !== KEEP) cells[covered[i]] = writes[i];
    const result = new Board(board.rows, board.cols, cells);
    if (this.next) this.next.rewrite(result, covered[length - 1], covered[length - 1], this.visit);
    else this.visit(result);
    return false;
  }
}
