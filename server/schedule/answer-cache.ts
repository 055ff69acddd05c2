import { stoppedBy } from '../protocol/answers.js';
import type { Answer } from '../protocol/results.js';
import type { Limits } from '../protocol/worker-messages.js';

/** In characters of JSON. */
const CAPACITY = 16_000_000;
const ENTRY_OVERHEAD = 1000;
/** Nearly every keystroke leaves an answer that took less than this. Few are kept, so they never push out a costly one. */
const CHEAP_MS = 20;
const MOST_CHEAP = 1000;

interface Entry {
  readonly answer: Answer;
  readonly limits: Limits;
  readonly size: number;
  /** A first crash may have been bad luck, so only a second one is believed. */
  readonly believed: boolean;
}

/** Answers by the hash of their job. The least recently used are forgotten first. */
export class AnswerCache {
  private readonly entries = new Map<string, Entry>();
  private readonly cheap = new Set<string>();
  private size = 0;

  constructor(private readonly capacity: number = CAPACITY) {}

  get(hash: string, limits: Limits): Answer | undefined {
    const entry = this.entries.get(hash);
    if (!entry?.believed) return undefined;
    const hasMore = limits.seconds > entry.limits.seconds || limits.megabytes > entry.limits.megabytes;
    if (entry.answer.status === 'undecided' && hasMore) return undefined;
    this.entries.delete(hash);
    this.entries.set(hash, entry);
    if (this.cheap.delete(hash)) this.cheap.add(hash);
    return entry.answer;
  }

  set(hash: string, limits: Limits, answer: Answer): void {
    const earlier = this.entries.get(hash)?.answer;
    if (stoppedBy(answer, 'cancelled')) return;
    if (answer.status === 'undecided' && earlier && earlier.status !== 'undecided') return;
    const believed = !stoppedBy(answer, 'crash') || stoppedBy(earlier, 'crash');
    const size = ENTRY_OVERHEAD + JSON.stringify(answer).length;
    this.forget(hash);
    this.entries.set(hash, { answer, limits, size, believed });
    this.size += size;
    if (answer.ms < CHEAP_MS && answer.status !== 'undecided') this.cheap.add(hash);
    for (const oldest of this.cheap) {
      if (this.cheap.size <= MOST_CHEAP) break;
      this.forget(oldest);
    }
    if (this.size <= this.capacity) return;
    for (const oldest of this.entries.keys()) {
      if (this.size <= 0.9 * this.capacity) break;
      this.forget(oldest);
    }
  }

  private forget(hash: string): void {
    this.size -= this.entries.get(hash)?.size ?? 0;
    this.cheap.delete(hash);
    this.entries.delete(hash);
  }
}
