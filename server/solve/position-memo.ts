import { grown } from '../theory/arrays.js';

const ALWAYS_DENSE = 1 << 16;
/** The array never has more words than this for each one written. */
const MOST_SPARSE = 64;

/** One 32-bit word for each position of a space, 0 until it is set. Far-flung positions cost no more than near ones. */
export class PositionMemo {
  private near: Int32Array = new Int32Array(64);
  private readonly far = new Map<number, number>();
  private writes = 0;

  get(position: number): number {
    return position < this.near.length ? this.near[position] : (this.far.get(position) ?? 0);
  }

  set(position: number, word: number): void {
    this.writes++;
    if (position >= this.near.length) {
      if (position >= ALWAYS_DENSE + MOST_SPARSE * this.writes) {
        this.far.set(position, word);
        return;
      }
      this.growToHold(position);
    }
    this.near[position] = word;
  }

  private growToHold(position: number): void {
    this.near = grown(this.near, position + 1);
    for (const [far, word] of this.far) {
      if (far >= this.near.length) continue;
      this.near[far] = word;
      this.far.delete(far);
    }
  }
}
