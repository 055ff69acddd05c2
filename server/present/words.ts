import type { SideName, WinnerName } from '../protocol/data.js';

const PLAYERS = { left: 'Left', right: 'Right' };

/** Every word of hints, hovers and tables. */
export const words = {
  wins: (winner: WinnerName): string => (winner === 'draw' ? 'draw' : `${PLAYERS[winner]} wins`),
  starts: (side: SideName, result: string): string => `${PLAYERS[side]} starts: ${result}`,
};
