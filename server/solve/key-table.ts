import { grown } from '../theory/arrays.js';
import { reserve } from '../theory/budget.js';

/** Names lists of 32-bit words, of any length, by dense integers in the order in which they are first met. */
export class KeyTable {
  /** Key `id` is `words[starts[id]]` up to `words[starts[id + 1]]`. Both arrays are replaced as the table grows. */
  words: Int32Array = new Int32Array(64);
  starts: Int32Array = new Int32Array(16);
  size = 0;
  /** Open addressing. A slot is a hash and an id + 1, side by side, so that a miss seldom reads a key. */
  private slots: Int32Array = new Int32Array(64);

  intern(key: Int32Array, length: number): number {
    let hash = length;
    for (let i = 0; i < length; i++) {
      hash = Math.imul(hash ^ key[i], 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    const { slots, words, starts } = this;
    const mask = slots.length - 2;
    for (let slot = (hash << 1) & mask; slots[slot + 1] !== 0; slot = (slot + 2) & mask) {
      if (slots[slot] !== hash) continue;
      const id = slots[slot + 1] - 1;
      const start = starts[id];
      if (starts[id + 1] - start !== length) continue;
      let same = 0;
      while (same < length && words[start + same] === key[same]) same++;
      if (same === length) return id;
    }
    return this.insert(key, length, hash);
  }

  private insert(key: Int32Array, length: number, hash: number): number {
    const start = this.starts[this.size];
    if (start + length > this.words.length) this.words = grown(this.words, start + length);
    if (this.size + 2 > this.starts.length) this.starts = grown(this.starts, this.size + 2);
    if (this.size * 3 > this.slots.length) this.rehash();
    for (let i = 0; i < length; i++) this.words[start + i] = key[i];
    this.starts[++this.size] = start + length;
    place(this.slots, hash, this.size);
    return this.size - 1;
  }

  private rehash(): void {
    const old = this.slots;
    reserve(old.byteLength * 2);
    const slots = new Int32Array(old.length * 2);
    for (let slot = 0; slot < old.length; slot += 2) if (old[slot + 1] !== 0) place(slots, old[slot], old[slot + 1]);
    this.slots = slots;
  }
}

function place(slots: Int32Array, hash: number, entry: number): void {
  const mask = slots.length - 2;
  let slot = (hash << 1) & mask;
  while (slots[slot + 1] !== 0) slot = (slot + 2) & mask;
  slots[slot] = hash;
  slots[slot + 1] = entry;
}
