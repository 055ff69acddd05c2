import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { PathStep } from '../protocol/results.js';
import type { Study, Variation } from '../protocol/studies.js';
import type { Declaration } from './declaration.js';
import type { Expression, Key, Label, Loop } from './expression.js';

/** The key under which the sites of a job's own question are reported. */
export const QUESTION_KEY: Key = '';

/** A position that the explorer has reached from a Game in the file. */
interface Follower {
  readonly expression: Expression;
  readonly variation?: Variation;
  readonly path: readonly PathStep[];
}

export type Question =
  /** The result of an expression, or of the follower of a Game that `path` leads to. A hover's has more detail. */
  | {
      readonly kind: 'show';
      readonly expression: Expression;
      readonly detail: 'hint' | 'hover';
      readonly variation?: Variation;
      readonly path?: readonly PathStep[];
    }
  /** The moves from a Game, or from one of its followers. Nothing is solved. */
  | ({ readonly kind: 'moves' } & Follower)
  | ({ readonly kind: 'study'; readonly study: Study } & Follower)
  /** The working that `explain` gives for a Game, or for one of its followers. */
  | ({ readonly kind: 'explain' } & Follower)
  | {
      readonly kind: 'claim';
      readonly condition: Expression;
      readonly loop: Loop;
      readonly label?: Label;
      /** Check only the cases whose number, counted from 0, is `index` modulo `of`. */
      readonly share?: { readonly index: number; readonly of: number };
      /** If the claim is false and has working, answer with that. */
      readonly explained?: boolean;
    }
  /** The first values of a heap game, and its period if a small fixed effort proves one. */
  | { readonly kind: 'heap-header'; readonly ruleset: Expression }
  /** The values of the vertices that start a line of a graph: a list of the Games of one token on each. */
  | { readonly kind: 'vertices'; readonly positions: Expression };

export interface LinkedDeclaration {
  /** A hash of the declaration and of all that it uses. */
  readonly hash: string;
  readonly declaration: Declaration;
}

/** A question with all that a worker needs to answer it. */
export interface Job {
  /** Jobs with the same hash have the same answer. */
  readonly hash: string;
  readonly question: Question;
  readonly declarations: ReadonlyMap<Key, LinkedDeclaration>;
}

/** Makes jobs from the declarations of one version of a program. */
export class Linker {
  private readonly linked = new Map<Key, LinkedDeclaration>();

  /** `declarationOf` must know every key that a question uses, directly or not. */
  constructor(private readonly declarationOf: (key: Key) => Declaration) {}

  job(question: Question): Job {
    const declarations = new Map(this.closure(keysUsedBy(question)).map((key) => [key, this.link(key)]));
    const hashes = [...declarations.values()].map((linked) => linked.hash);
    return { hash: digest(JSON.stringify([question, hashes])), question, declarations };
  }

  private link(key: Key): LinkedDeclaration {
    let linked = this.linked.get(key);
    if (!linked) {
      const used = this.closure([key]).map((other) => [other, summaryOf(this.declarationOf(other)).digest]);
      linked = { hash: digest(JSON.stringify([key, used])), declaration: this.declarationOf(key) };
      this.linked.set(key, linked);
    }
    return linked;
  }

  private closure(roots: Iterable<Key>): Key[] {
    const keys = new Set(roots);
    for (const key of keys) for (const used of summaryOf(this.declarationOf(key)).keys) keys.add(used);
    return [...keys].sort();
  }
}

/** The same job with another question about the same expression. */
export function askInstead(job: Job, question: Question): Job {
  return { ...job, hash: digest(JSON.stringify([job.hash, question])), question };
}

/** From the job of a false claim, the job that explains the comparison that failed at its first counterexample. */
export function workingOfClaim(job: Job): Job {
  const { question } = job;
  return question.kind === 'claim' ? askInstead(job, { ...question, share: undefined, explained: true }) : job;
}

/** The declarations that a piece of a program names directly. */
export function keysUsedBy(piece: object, keys: Set<Key> = new Set()): Set<Key> {
  if ('key' in piece && typeof piece.key === 'string') keys.add(piece.key);
  for (const part of Object.values(piece)) if (typeof part === 'object' && part !== null) keysUsedBy(part, keys);
  return keys;
}

interface Summary {
  readonly digest: string;
  readonly keys: ReadonlySet<Key>;
}

const summaries = new WeakMap<Declaration, Summary>();

function summaryOf(declaration: Declaration): Summary {
  let summary = summaries.get(declaration);
  if (!summary) {
    summary = { digest: digest(JSON.stringify(declaration)), keys: keysUsedBy(declaration) };
    summaries.set(declaration, summary);
  }
  return summary;
}

function digest(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(text)).subarray(0, 16));
}
