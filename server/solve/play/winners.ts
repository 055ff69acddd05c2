import { DRAW, opponent, type Side, type Term, type Winner } from '../space.js';
import type { Arena } from './arena.js';
import { descend } from './depth-record.js';
import { locate } from './locate.js';
import { searchNear } from './near-search.js';
import { type Pace, Question, USUAL_PACE } from './question.js';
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
export function bestPlay(play: Play, starter: Side, pace: Pace = USUAL_PACE): Result {
  const score = solve(play, starter, true, pace);
  return score === DRAWN ? { winner: DRAW } : { winner: winnerBy(score, starter), length: lengthOf(score) };
}

/** Who wins. Quicker than `bestPlay`, since one winning move is enough. */
export function playWinner(play: Play, starter: Side, pace: Pace = USUAL_PACE): Winner {
  return winnerBy(solve(play, starter, false, pace), starter);
}

/** Who wins, if that shows within about `moves` of the nearest moves. It cannot get lost in an endless branch. */
export function nearWinner({ terms, misere }: Play, starter: Side, moves: number): Winner | undefined {
  const { arena, state } = locate(terms, starter);
  const table = tableOf(arena, misere);
  if (!isSolved(table.get(state), false)) searchNear(table, state, false, moves);
  return isSolved(table.get(state), false) ? winnerBy(scoreIn(table.get(state)), starter) : undefined;
}

function winnerBy(score: number, starter: Side): Winner {
  return score === DRAWN ? DRAW : score > 0 ? starter : opponent(starter);
}

const normalTables = new Map<Arena, ScoreTable>();
const misereTables = new Map<Arena, ScoreTable>();
/** The last question that was interrupted, in case it comes again with more budget. */
let interrupted: Question | undefined;

function tableOf(arena: Arena, misere: boolean): ScoreTable {
  const tables = misere ? misereTables : normalTables;
  let table = tables.get(arena);
  if (table === undefined) {
    table = new ScoreTable(arena, misere);
    tables.set(arena, table);
  }
  return table;
}

function solve({ terms, misere }: Play, starter: Side, exact: boolean, pace: Pace): number {
  const { arena, state } = locate(terms, starter);
  const table = tableOf(arena, misere);
  if (!isSolved(table.get(state), exact)) {
    const earlier = interrupted;
    interrupted = undefined;
    const resumes = earlier?.table === table && earlier.root === state && earlier.exact === exact;
    answer(resumes ? earlier : new Question(table, state, exact, pace));
  }
  return scoreIn(table.get(state));
}

function answer(question: Question): void {
  try {
    descend(question, () => question.answer());
  } catch (thrown) {
    interrupted = question;
    throw thrown;
  }
}
