import { grown } from '../../theory/arrays.js';
import { HashIndex, mixIn } from '../../theory/hash-index.js';

/** A growing list of keys, each perhaps followed by a few words of notes. */
export class KeyList {
  words: Int32Array = new Int32Array(256);
  length = 0;

  /** Makes room for `length` words in all. */
  grow(length: number): Int32Array {
    this.words = grown(this.words, length);
    return this.words;
  }
}

/** A table with fewer keys stays in the cache. */
const FEWEST_PREFETCHED = 20_000;

/** A KeyTable for keys of one width, which saves a look-up of where each starts. */
export class PackedTable {
  /** Key `id` starts at `keys[id * width]`. The array is replaced as the table grows. */
  keys: Int32Array = new Int32Array(64);
  size = 0;
  /** It takes no more keys: `intern` gives -1 for a new one. */
  isFrozen = false;
  private readonly index = new HashIndex();

  constructor(readonly width: number) {}

  /** For several keys, `pitch` words apart, that are about to be named. */
  prefetch(words: Int32Array, length: number, pitch: number): void {
    if (this.width > 2 || this.size < FEWEST_PREFETCHED) return;
    for (let at = 0; at < length; at += pitch) this.index.prefetch(this.hashOf(words, at));
  }

  intern(words: Int32Array, at: number): number {
    const { index, keys, width } = this;
    const hash = this.hashOf(words, at);
    for (let entry = index.first(hash); entry !== 0; entry = index.next(hash)) {
      // The hash and the other words settle the first, so a key of one word is never read.
      let same = 1;
      while (same < width && keys[(entry - 1) * width + same] === words[at + same]) same++;
      if (same >= width) return entry - 1;
    }
    return this.isFrozen ? -1 : this.insert(words, at, hash);
  }

  private hashOf(words: Int32Array, at: number): number {
    let hash = 1;
    for (let i = 0; i < this.width; i++) hash = mixIn(hash, words[at + i]);
    return hash;
  }

  private insert(words: Int32Array, at: number, hash: number): number {
    const { width } = this;
    const start = this.size * width;
    if (start + width > this.keys.length) this.keys = grown(this.keys, start + width);
    this.index.add(hash, this.size + 1);
    for (let i = 0; i < width; i++) this.keys[start + i] = words[at + i];
    return this.size++;
  }
}
