import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

/** Most of a file is the same after an edit, so recent texts are remembered, up to this many characters. */
const CAPACITY = 4_000_000;

const recent = new Map<string, string>();
let remembered = 0;

/** 128 bits of SHA-256. */
export function digest(text: string): string {
  let hash = recent.get(text);
  if (hash === undefined) {
    hash = bytesToHex(sha256(utf8ToBytes(text)).subarray(0, 16));
    if (remembered > CAPACITY) {
      recent.clear();
      remembered = 0;
    }
    recent.set(text, hash);
    remembered += text.length;
  }
  return hash;
}
