// A job on its way to a worker. Each declaration travels to a worker once, however many jobs use it.

import type { Declaration } from './declaration.js';
import type { Key } from './expression.js';
import type { Job, LinkedDeclaration, Question, Uses } from './job.js';

type UsesByHash = readonly (readonly [Key, string])[];

export interface Parcel {
  readonly hash: string;
  readonly question: Question;
  readonly uses: UsesByHash;
  readonly fresh: readonly { readonly hash: string; readonly declaration: Declaration; readonly uses: UsesByHash }[];
}

function byHash(uses: Uses): UsesByHash {
  return [...uses].map(([key, { hash }]) => [key, hash]);
}

/** One for each worker. */
export class JobSender {
  private readonly sent = new Set<string>();

  pack({ hash, question, uses }: Job): Parcel {
    const fresh: Parcel['fresh'][number][] = [];
    const waiting = [...uses.values()];
    for (const linked of waiting) {
      if (this.sent.has(linked.hash)) continue;
      this.sent.add(linked.hash);
      fresh.push({ ...linked, uses: byHash(linked.uses) });
      for (const used of linked.uses.values()) waiting.push(used);
    }
    return { hash, question, uses: byHash(uses), fresh };
  }
}

export class JobReceiver {
  private readonly received = new Map<string, LinkedDeclaration>();

  unpack({ hash, question, uses, fresh }: Parcel): Job {
    const unlinked = fresh.map((arrival) => {
      const linked = { ...arrival, uses: new Map<Key, LinkedDeclaration>() };
      this.received.set(arrival.hash, linked);
      return linked.uses;
    });
    for (const [index, into] of unlinked.entries()) this.resolve(fresh[index].uses, into);
    return { hash, question, uses: this.resolve(uses, new Map()) };
  }

  private resolve(uses: UsesByHash, into: Map<Key, LinkedDeclaration>): Uses {
    for (const [key, hash] of uses) {
      const linked = this.received.get(hash);
      if (linked) into.set(key, linked);
    }
    return into;
  }
}
