import { reserve } from './budget.js';

/** A copy of `words` with room for at least `length`, and at least twice as long. */
export function grown(words: Int32Array, length: number): Int32Array<ArrayBuffer> {
  const capacity = Math.max(length, 2 * words.length);
  reserve(4 * capacity);
  const larger = new Int32Array(capacity);
  larger.set(words);
  return larger;
}
