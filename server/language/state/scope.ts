import type { NameNode } from '../syntax/tree.js';
import { fail } from '../text/source-error.js';
import type { Declared } from './declared.js';

/** What lies around a scope: another one, or the library. */
export type OuterNames = Pick<Scope, 'has' | 'find' | 'names'>;

/** The declared names of a file or an exercise. Its own come first, then imported ones, then the outer ones. */
export class Scope {
  readonly own = new Map<string, Declared>();
  /** By name, then by the path that the import gives. */
  private readonly imported = new Map<string, Map<Declared, string>>();
  /** Names that a broken line seems to declare. */
  private readonly intended = new Set<string>();
  private failedImport?: string;

  constructor(private readonly outer: OuterNames) {}

  import(path: string, declarations: Iterable<Declared>): void {
    for (const declared of declarations) {
      this.imported.set(declared.name, (this.imported.get(declared.name) ?? new Map()).set(declared, path));
    }
  }

  /** Its own declarations and those that it imports. */
  visible(): Declared[] {
    const imported = [...this.imported].filter(([name]) => !this.own.has(name));
    return [...this.own.values(), ...imported.flatMap(([, sources]) => [...sources.keys()])];
  }

  intend(name: string): void {
    this.intended.add(name);
  }

  importFailed(path: string): void {
    this.failedImport ??= path;
  }

  /** What has a message already, and may be why a name is unknown. */
  excuseFor(name: string): string | undefined {
    if (this.intended.has(name)) return name;
    return this.failedImport ?? (this.outer instanceof Scope ? this.outer.excuseFor(name) : undefined);
  }

  has(name: string): boolean {
    return this.own.has(name) || this.imported.has(name) || this.outer.has(name);
  }

  find(use: NameNode): Declared | undefined {
    const own = this.own.get(use.name);
    const sources = this.imported.get(use.name);
    if (own || !sources) return own ?? this.outer.find(use);
    if (sources.size > 1) fail({ code: 'imported-twice', name: use.name, paths: [...sources.values()] }, use);
    return [...sources.keys()][0];
  }

  findDeclaredHere(name: string): Declared | undefined {
    return this.own.get(name) ?? (this.outer instanceof Scope ? this.outer.findDeclaredHere(name) : undefined);
  }

  *names(): Iterable<string> {
    yield* this.own.keys();
    yield* this.imported.keys();
    yield* this.outer.names();
  }
}
