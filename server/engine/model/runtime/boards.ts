import { Board } from '../../../boards/board.js';
import type { Step } from '../../../program/pattern-syntax.js';
import { spend } from '../../../theory/budget.js';
import type { Integer } from '../../../theory/integer.js';
export function boardOfText(text: string): Board {
  spend(4 * text.length);
  return Board.parse(text);
}

export function cellAt(board: Board, row: Integer, col: Integer): string {
  return typeof row === 'number' && typeof col === 'number' ? board.at(row, col) : '';
}

/** A step too long for a machine integer leaves any board, as the longest one does. */
export function machineSteps(steps: readonly Step[]): readonly Step[] {
  const LONGEST = 1 << 13;
  if (steps.every(([rows, cols]) => rows <= LONGEST && rows >= -LONGEST && cols <= LONGEST && cols >= -LONGEST))
    return steps;
  const clamp = (length: number): number => Math.max(-LONGEST, Math.min(LONGEST, Number(length)));
  return steps.map(([rows, cols]) => [clamp(rows), clamp(cols)]);
}
