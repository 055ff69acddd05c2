// A match in words.
import { type Party, playWords } from '../../../server/present/play-words.js';
import type { SideName, WinnerName } from '../../../server/protocol/data.js';
import type { Ending, Match } from '../match.js';

/** The players of an impartial game have no sides to be named by. */
export function partyOf(match: Match, side: SideName, impartial: boolean): Party {
  if (match.machine) return side === match.machine ? 'machine' : 'you';
  if (!impartial) return side;
  return side === match.starter ? 'first' : 'second';
}

export function endingText(match: Match, { winner, by }: Ending, impartial: boolean): string {
  const result = winner === 'draw' ? playWords.draw : playWords.wins(partyOf(match, winner, impartial));
  const noMove = winner === match.mover ? playWords.noMoveMisere : playWords.noMove;
  return `${result} ${by === 'no-move' ? noMove(partyOf(match, match.mover, impartial)) : playWords[by]}`;
}

export function hintSentence({ mover }: Match, winner: WinnerName, move: string): string {
  return playWords.hints[winner === 'draw' ? 'drawn' : winner === mover ? 'won' : 'lost'](move);
}
