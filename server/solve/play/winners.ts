import { DRAW, opponent, type Side, type Term, type Winner } from '../space.js';
import type { Arena } from './arena.js';
import { DeepSearch } from './deep-search.js';
import { descend } from './depth-record.js';
import { locate } from './locate.js';
import { searchNear } from './near-search.js';
import { DRAWN, isSolved, lengthOf, scoreIn } from './score.js';
import { ScoreTable } from './score-table.js';

export interface Play {
  readonly terms: readonly Term[];
  readonly misere: boolean;
}

export interface Result {
  readonly winner: Winner;
  /** The remoteness: how many moves are made when the winner hurries and the loser stalls. A draw has none. */
  readonly length?: number;
}

/** Who wins, and in how many moves. */
export function bestPlay(play: Play, starter: Side): Result {
  const score = solve(play, starter, true);
  return score === DRAWN ? { winner: DRAW } : { winner: winnerBy(score, starter), length: lengthOf(score) };
}

/** Who wins. Quicker than `bestPlay`, since one winning move is enough. */
export function playWinner(play: Play, starter: Side): Winner {
  return winnerBy(solve(play, starter, false), starter);
}

function winnerBy(score: number, starter: Side): Winner {
  return score === DRAWN ? DRAW : score > 0 ? starter : opponent(starter);
}

/** The deep search stops to look near the root after this many moves, and again each time its work has grown fourfold. */
const FIRST_PAUSE = 1 << 16;
/** The deep search does this many times the work of the near one. */
const DEEP_SHARE = 16;

const normalTables = new Map<Arena, ScoreTable>();
const misereTables = new Map<Arena, ScoreTable>();
/** The last search that was interrupted, in case the same question comes again with more budget. */
let interrupted: DeepSearch | undefined;

function solve({ terms, misere }: Play, starter: Side, exact: boolean): number {
  const { arena, state } = locate(terms, starter);
  const tables = misere ? misereTables : normalTables;
  let table = tables.get(arena);
  if (table === undefined) {
    table = new ScoreTable(arena, misere);
    tables.set(arena, table);
  }
  if (!isSolved(table.get(state), exact)) finish(searchFor(table, state, exact));
  return scoreIn(table.get(state));
}

function searchFor(table: ScoreTable, root: number, exact: boolean): DeepSearch {
  const earlier = interrupted;
  interrupted = undefined;
  const same = earlier?.table === table && earlier.root === root && earlier.exact === exact;
  return same ? earlier : new DeepSearch(table, root, exact);
}

function finish(search: DeepSearch): void {
  const { table, root, exact } = search;
  try {
    descend(search, () => {
      for (let pause = FIRST_PAUSE; !isSolved(table.get(root), exact); pause *= 4) {
        if (search.work >= pause) continue;
        search.advance(pause);
        if (!isSolved(table.get(root), exact)) searchNear(table, root, exact, pause / DEEP_SHARE);
      }
    });
  } catch (thrown) {
    interrupted = search;
    throw thrown;
  }
}
