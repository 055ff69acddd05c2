// Boards, the predefined functions on them, and rulesets made of patterns. Faults are thrown as BoardError.

export type { Step } from '../program/pattern-syntax.js';
export { Board, BoardError, orThrow } from './board.js';
export { cells, checkered, count, grid, groups, has, put } from './board-functions.js';
export { PatternGame, type PatternRules } from './pattern-game.js';
export { PatternMove } from './pattern-move.js';
