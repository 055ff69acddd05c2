import type { Analysis } from '../language/analysis.js';
import type { SourceFile } from '../language/state/source-file.js';
import type { Mention } from '../language/state/unit.js';
import { nameAt } from '../language/subjects.js';
import type { Span } from '../language/text/source-error.js';
import { normalised } from '../language/workspace.js';
import type { ReadImport } from '../protocol/file-host.js';
import type { Range } from '../protocol/ranges.js';

/** The files that may import one another. */
export interface Project {
  /** Those that are open, and those of the workspace. */
  uris(): Iterable<string>;
  readonly read: ReadImport;
  /** The same for every name of one file. Without it, a file has only one. */
  readonly identify?: (uri: string) => string;
  analyse(uri: string, text: string, read: ReadImport): Analysis;
}

/** The place where a name is declared, which tells it from its namesakes. */
export interface Origin {
  readonly name: string;
  readonly file: SourceFile;
  readonly span: Span;
  readonly kind: 'declaration' | 'parameter' | 'variable';
}

export interface Occurrence {
  readonly span: Span;
  readonly range: Range;
  readonly declares: boolean;
}

/** The name at an offset, and what it stands for. */
export function originAt(file: SourceFile, offset: number): { span: Span; origin: Origin } | undefined {
  const mention = nameAt(file.mentions, offset);
  const origin = mention && originOf(file, mention);
  return mention && origin && { span: mention.span, origin };
}

/** `self` stands for its ruleset, but is not its name. */
export function originOf(user: SourceFile, { declared, local, span }: Mention): Origin | undefined {
  if (declared && user.text.slice(span.start, span.end) !== 'self') {
    return { name: declared.name, file: declared.file, span: declared.nameToken, kind: 'declaration' };
  }
  if (!local) return undefined;
  const kind = local.unit.owner?.parameters.get(local.name) === local ? 'parameter' : 'variable';
  return { name: local.name, file: local.unit.file, span: local.span, kind };
}

/** In the order written. `file` need not come from the same analysis as `origin`. */
export function occurrencesIn(
  file: SourceFile,
  origin: Origin,
  identify: Project['identify'] = normalised,
): Occurrence[] {
  const home = identify(origin.file.uri);
  const spans = new Map<number, Span>();
  for (const mention of file.mentions) {
    const meant = originOf(file, mention);
    if (meant?.span.start === origin.span.start && identify(meant.file.uri) === home) {
      spans.set(mention.span.start, mention.span);
    }
  }
  const isHome = identify(file.uri) === home;
  return [...spans.values()]
    .sort((a, b) => a.start - b.start)
    .map((span) => ({ span, range: file.lines.range(span), declares: isHome && span.start === origin.span.start }));
}

/** `file`, the one that declares a name, and those that import that one, directly or not. */
export function filesThatSee(origin: Origin, file: SourceFile, project: Project): SourceFile[] {
  const { identify = normalised } = project;
  const home = identify(origin.file.uri);
  const files = new Map([origin.file, file].map((one) => [identify(one.uri), one]));
  if (origin.kind === 'variable') return [file];
  const seen = new Set([identify(file.uri)]);
  for (const uri of project.uris()) {
    const key = identify(uri);
    if (seen.has(key)) continue;
    seen.add(key);
    const read = project.read(uri);
    if (!('text' in read) || (key !== home && !read.text.includes('import'))) continue;
    const analysis = project.analyse(uri, read.text, project.read);
    if (key === home || analysis.imports.map(identify).includes(home)) files.set(key, analysis.file);
  }
  return [...files.values()];
}
