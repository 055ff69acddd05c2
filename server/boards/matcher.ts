import { spend } from '../theory/budget.js';
import { type Stage, type Test, unroll } from './stage.js';

/** Lays one stage on a board cell by cell. It needs no preparation, so it suits any size and any number of repeats. */
export abstract class Matcher {
  /** At a match: the board index of each cell covered. */
  protected readonly covered: number[] = [];
  /** After `unrollWrites`: what each cell covered is given. */
  protected readonly writes: number[] = [];
  /** At a match: the length of the one before it from the same cell in the same direction, or 0. */
  protected lastLength = 0;
  private readonly counts: number[] = [];
  private rows = 0;
  private cols = 0;
  private down = 0;
  private right = 0;

  constructor(protected readonly stage: Stage) {}

  /** Whether the cell at this board index passes `stage.tests[test]`. */
  protected abstract passes(test: number, index: number): boolean;

  /** Hears of a match of `length` cells. True stops the search. */
  protected abstract matched(length: number): boolean;

  protected unrollWrites(): void {
    unroll(this.stage.after, this.counts, this.writes);
  }

  /** Tries every direction from one cell, and says whether `matched` stopped the search. */
  protected matchFrom(index: number, rows: number, cols: number): boolean {
    const { before, steps, width } = this.stage;
    if (before[0].atLeast > 0 && !this.passes(before[0].cells[0], index)) return false;
    spend(steps.length);
    this.rows = rows;
    this.cols = cols;
    const row = (index / cols) | 0;
    const col = index - row * cols;
    for (let i = 0; i < steps.length; i++) {
      this.down = steps[i][0];
      this.right = steps[i][1];
      this.lastLength = 0;
      if (width > 0 ? this.matchBlock(row, col) : this.matchLine(0, 0, 0, row, col)) return true;
    }
    return false;
  }

  private covers(test: number, length: number, row: number, col: number): boolean {
    if (row < 0 || row >= this.rows || col < 0 || col >= this.cols) return false;
    this.covered[length] = row * this.cols + col;
    return this.passes(test, this.covered[length]);
  }

  private matchBlock(row: number, col: number): boolean {
    const { down, right } = this;
    const { width, before } = this.stage;
    const { cells } = before[0];
    for (let i = 0; i < cells.length; i++) {
      const across = (i / width) | 0;
      const along = i - across * width;
      if (!this.covers(cells[i], i, row + along * down + across * right, col + along * right - across * down)) {
        return false;
      }
    }
    return this.matched(cells.length);
  }

  private matchLine(stretch: number, repeat: number, lengthSoFar: number, row: number, col: number): boolean {
    const { before } = this.stage;
    if (stretch === before.length) {
      const stops = this.matched(lengthSoFar);
      this.lastLength = lengthSoFar;
      return stops;
    }
    const { cells, repeats, atLeast } = before[stretch];
    let length = lengthSoFar;
    for (let times = 0; ; times++) {
      if (times >= atLeast) {
        if (!repeats) return this.matchLine(stretch + 1, repeat, length, row, col);
        spend(1);
        this.counts[repeat] = times;
        if (this.matchLine(stretch + 1, repeat + 1, length, row, col)) return true;
      }
      for (let i = 0; i < cells.length; i++, length++) {
        if (!this.covers(cells[i], length, row + length * this.down, col + length * this.right)) return false;
      }
    }
  }
}

export function accepts(test: Test, symbol: number): boolean {
  if (test === undefined) return true;
  for (let i = 0; i < test.length; i++) if (test[i] === symbol) return true;
  return false;
}
