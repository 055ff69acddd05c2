// A score is a result for the player to move, who likes a higher one better: a win in n moves is HORIZON - n, a draw
// is 0, and a loss in n moves is n - HORIZON.

const HORIZON = 1 << 28;

export const WON = HORIZON;
export const DRAWN = 0;
export const LOST = -HORIZON;

/** What a move is worth, given the score of the position that it leads to. */
export function scoreOfMove(reply: number): number {
  return reply > 0 ? 1 - reply : reply < 0 ? -1 - reply : DRAWN;
}

/** The number of moves to a win or a loss. */
export function lengthOf(score: number): number {
  return HORIZON - Math.abs(score);
}

// A table has one entry for each state: one of these four, a negative mark left by a search, or a score.

export const UNSEEN = 0;
/** Unsolved, and known to have no verdict. */
export const GOES_ON = 1;
/** Half solved, for the player to move. */
export const CANNOT_WIN = 2;
export const CANNOT_LOSE = 3;

/** A score found with cut-offs has the right winner, but its length is not exact. */
export function entryOf(score: number, withLength: boolean): number {
  return ((score + HORIZON + 2) << 1) | (withLength || score === DRAWN ? 1 : 0);
}

export function scoreIn(entry: number): number {
  return (entry >> 1) - HORIZON - 2;
}

export function isSolved(entry: number, withLength: boolean): boolean {
  return entry > CANNOT_LOSE && (!withLength || (entry & 1) === 1);
}
