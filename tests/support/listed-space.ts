import type { MoveList } from '../../server/solve/move-list.js';
import { type Side, Space, type Term } from '../../server/solve/space.js';

/** A summand: a position of the same space, or any term. */
export type Summand = number | Term;

/** A space whose moves, each a list of summands, are given by a function. */
export class ListedSpace extends Space {
  readonly closed = false;
  /** How often moves were asked for. */
  asked = 0;

  constructor(
    readonly impartial: boolean,
    private readonly list: (position: number, side: Side) => readonly (readonly Summand[])[],
  ) {
    super();
  }

  at(position: number, negated = false): Term {
    return { space: this, position, negated };
  }

  moves(position: number, side: Side, out: MoveList): void {
    this.asked++;
    for (const move of this.list(position, side)) {
      for (const summand of move) {
        const term = typeof summand === 'number' ? this.at(summand) : summand;
        out.add(term.space.tag + Number(term.negated), term.position);
      }
      out.endMove();
    }
  }
}
