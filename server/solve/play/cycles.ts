import { spend } from '../../theory/budget.js';
import { KeyTable } from '../key-table.js';
import { END_OF_MOVE, type MoveList } from '../move-list.js';
import { LEFT, RIGHT, type Space, spaceOfTag, type Term } from '../space.js';
import { AcyclicFold } from './acyclic-fold.js';
import type { StateGraph } from './arena.js';

/**
 * Whether some sequence of moves, alternating or not, comes back to where it was. Play in a sum is endless only if
 * play in one of its terms is, so sums are never built: each term leads to every summand of each of its options.
 */
export function canCycle(terms: readonly Term[]): boolean {
  return terms.some(({ space, position }) => {
    if (!space.closed) return openFold.labelOf(openTerms.stateOf(space.tag, position)) === undefined;
    const fold = closedFolds.get(space) ?? new AcyclicFold(new ClosedTerms(space), () => 0);
    closedFolds.set(space, fold);
    return fold.labelOf(position) === undefined;
  });
}

function listAllMoves(space: Space, position: number, list: MoveList): void {
  list.length = 0;
  space.moves(position, LEFT, list);
  if (!space.impartial) space.moves(position, RIGHT, list);
  spend(4 + list.length);
}

/** The positions of one closed space. */
class ClosedTerms implements StateGraph {
  constructor(private readonly space: Space) {}

  expand(position: number, list: MoveList): number {
    listAllMoves(this.space, position, list);
    let count = 0;
    for (let at = 1; at < list.length; at += 3) list.words[count++] = list.words[at];
    return count;
  }

  termsOf(position: number): Term[] {
    return [{ space: this.space, position, negated: false }];
  }
}

/** The positions of any spaces. A negative cycles if the position does, so signs are dropped. */
class OpenTerms implements StateGraph {
  private readonly names = new KeyTable();
  private readonly key = new Int32Array(2);

  stateOf(tag: number, position: number): number {
    this.key[0] = tag & ~1;
    this.key[1] = position;
    return this.names.intern(this.key, 2);
  }

  expand(state: number, list: MoveList): number {
    const [{ space, position }] = this.termsOf(state);
    listAllMoves(space, position, list);
    const { words } = list;
    let count = 0;
    for (let at = 0; at < list.length; at++) {
      for (; words[at] !== END_OF_MOVE; at += 2) words[count++] = this.stateOf(words[at], words[at + 1]);
    }
    return count;
  }

  termsOf(state: number): Term[] {
    const { words } = this.names;
    return [{ space: spaceOfTag(words[2 * state]), position: words[2 * state + 1], negated: false }];
  }
}

const closedFolds = new Map<Space, AcyclicFold>();
const openTerms = new OpenTerms();
const openFold = new AcyclicFold(openTerms, () => 0);
