import { components } from './components.js';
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

  /** Links each group of declarations that use each other, after all that it uses. */
  private link(root: Key): LinkedDeclaration {
    const known = this.linked.get(root);
    if (known) return known;
    const unlinked = (key: Key): Key[] =>
      summaryOf(this.declarationOf(key)).keys.filter((used) => !this.linked.has(used));
    for (const group of components([root], unlinked)) this.linkGroup(group.sort());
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
