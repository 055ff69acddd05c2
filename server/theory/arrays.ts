import { reserve } from './budget.js';

/** A copy of `words` with room for at least `length`, and at least twice as long. */
export function grown(words: Int32Array, length: number): Int32Array<ArrayBuffer> {
  const capacity = Math.max(length, 2 * words.length);
  reserve(4 * capacity);
  return resized(words, capacity);
}

/** A longer copy, for a caller that has reserved the memory. */
export function resized(words: Int32Array, length: number): Int32Array<ArrayBuffer> {
  const larger = new Int32Array(length);
  larger.set(words);
  return larger;
}
