// Boards, the predefined functions on them, and rulesets made of patterns. Faults are thrown as BoardError.

export type { Step } from '../program/pattern-syntax.js';
export { Board, BoardError, orThrow } from './board.js';
export { type Cell, cells, checkered, count, grid, groups, has, put } from './board-functions.js';
export type { Ending } from './board-space.js';
export { Code } from './code.js';
export { PatternGame, type PatternRules } from './pattern-game.js';
export { PatternMove, type StageText } from './pattern-move.js';
