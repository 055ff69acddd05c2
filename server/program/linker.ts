import type { Declaration } from './declaration.js';
import { digest } from './digest.js';
import type { Key } from './expression.js';
import { type Job, keysUsedBy, type LinkedDeclaration, type Question } from './job.js';

interface Summary {
  readonly digest: string;
  readonly keys: readonly Key[];
}

const summaries = new WeakMap<Declaration, Summary>();

function summaryOf(declaration: Declaration): Summary {
  let summary = summaries.get(declaration);
  if (!summary) {
    summary = { digest: digest(JSON.stringify(declaration)), keys: [...keysUsedBy(declaration)] };
    summaries.set(declaration, summary);
  }
  return summary;
}

/** Makes jobs from the declarations of one version of a program, in time proportional to its size. */
export class Linker {
  private readonly linked = new Map<Key, LinkedDeclaration>();

  /** `declarationOf` must know every key that a question uses, directly or not. */
  constructor(private readonly declarationOf: (key: Key) => Declaration) {}

  job(question: Question): Job {
    const uses = new Map([...keysUsedBy(question)].map((key) => [key, this.link(key)]));
    return { hash: digest(JSON.stringify([question, [...uses.values()].map(({ hash }) => hash)])), question, uses };
  }

  private link(key: Key): LinkedDeclaration {
    return this.linked.get(key) ?? this.linkFrom(key);
  }

  /** Finds the groups that use each other by the path-based method, each after all that it uses. */
  private linkFrom(root: Key): LinkedDeclaration {
    const open: Key[] = [];
    const places = new Map<Key, number>();
    const groupStarts: number[] = [];
    const path: { readonly place: number; readonly waiting: Key[] }[] = [];
    const enter = (key: Key): void => {
      const place = open.push(key) - 1;
      places.set(key, place);
      groupStarts.push(place);
      path.push({ place, waiting: [...summaryOf(this.declarationOf(key)).keys] });
    };
    for (enter(root); path.length > 0; ) {
      const { place, waiting } = path[path.length - 1];
      const next = waiting.pop();
      if (next === undefined) {
        path.pop();
        if (groupStarts.at(-1) === place) this.linkGroup(open.splice(groupStarts.pop() ?? 0).sort());
      } else if (!this.linked.has(next)) {
        const earlier = places.get(next);
        if (earlier === undefined) enter(next);
        else while ((groupStarts.at(-1) ?? 0) > earlier) groupStarts.pop();
      }
    }
    return this.link(root);
  }

  private linkGroup(keys: readonly Key[]): void {
    const members = keys.map((key) => {
      const declaration = this.declarationOf(key);
      return { key, declaration, summary: summaryOf(declaration), uses: new Map<Key, LinkedDeclaration>() };
    });
    const facts = members.map(({ key, summary }) => [
      key,
      summary.digest,
      summary.keys.map((used) => this.linked.get(used)?.hash),
    ]);
    const groupHash = digest(JSON.stringify(facts));
    for (const [place, { key, declaration, uses }] of members.entries())
      this.linked.set(key, { hash: `${groupHash}.${place}`, declaration, uses });
    for (const { summary, uses } of members) for (const used of summary.keys) uses.set(used, this.link(used));
  }
}
