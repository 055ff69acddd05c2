import { type Block, blocksIn } from '../language/lexer/layout.js';
import { closerOf, type Token } from '../language/lexer/token.js';
import type { SourceFile } from '../language/state/source-file.js';
import type { Range } from '../protocol/ranges.js';

export interface OutlineEntry {
  readonly kind: 'game' | 'graph' | 'def' | 'let' | 'exercise' | 'assert' | 'clause';
  /** Never blank. */
  readonly name: string;
  /** The parameters of a `game` or a `def`. */
  readonly detail: string;
  readonly range: Range;
  readonly nameRange: Range;
  readonly children: readonly OutlineEntry[];
}

interface Fold {
  readonly startLine: number;
  readonly endLine: number;
  readonly isComment: boolean;
}

/** The declarations and exercises, with the clauses of a ruleset and the claims of an exercise. */
export function outlineOf(file: SourceFile): OutlineEntry[] {
  return file.blocks.flatMap((block) => entryOf(file, block)).filter(({ kind }) => kind !== 'assert');
}

function entryOf(file: SourceFile, block: Block): OutlineEntry[] {
  const { tokens, place } = block.head;
  const [{ type }, name] = tokens;
  const range = file.lines.range(block);
  const written = (from: number, to?: number): string => spelled(file.text, tokens.slice(from, to)).trim();
  if (type === 'game' || type === 'graph' || type === 'def' || type === 'let' || type === 'exercise') {
    if (name?.type !== (type === 'exercise' ? 'TEXT' : 'NAME')) return [];
    const detail = type === 'game' ? written(2) : type === 'def' ? written(2, closerOf(tokens, 2) + 1) : '';
    const children = block.body?.lines.flatMap((line) => entryOf(file, line)) ?? [];
    return [
      { kind: type, name: name.value.trim() || type, detail, range, nameRange: file.lines.range(name), children },
    ];
  }
  if (type !== 'assert' && place !== 'clause') return [];
  const label = tokens.at(-2)?.type === 'as' ? tokens.at(-1)?.value.trim() : undefined;
  const kind = place === 'clause' ? place : 'assert';
  return [{ kind, name: label || written(0), detail: '', range, nameRange: file.lines.range(tokens[0]), children: [] }];
}

/** Statements and clauses of several lines, and runs of comment lines. A line that closes a bracket stays in sight. */
export function foldsOf({ blocks, lines, text }: SourceFile): Fold[] {
  const folds = new Map<number, Fold>();
  const add = (startLine: number, endLine: number, isComment: boolean): void => {
    if (endLine > startLine && !folds.has(startLine)) folds.set(startLine, { startLine, endLine, isComment });
  };
  const inStrings = new Set<number>();
  for (const block of blocks.flatMap(blocksIn)) {
    const { start, end } = lines.range(block);
    add(start.line, /^\s*([)\]}]|""")/.test(lines.line(end.line)) ? end.line - 1 : end.line, false);
    for (const token of block.head.tokens.filter(({ type }) => type === 'TEXT')) {
      const string = lines.range(token);
      for (let line = string.start.line + 1; line <= string.end.line; line++) inStrings.add(line);
    }
  }
  const last = lines.position(text.length).line;
  for (let line = 0, first = 0; line <= last + 1; line++) {
    if (line <= last && !inStrings.has(line) && /^\s*#/.test(lines.line(line))) continue;
    add(first, line - 1, true);
    first = line + 1;
  }
  return [...folds.values()].sort((a, b) => a.startLine - b.startLine);
}

/** The tokens as they are written, on one line and without comments. */
function spelled(text: string, tokens: readonly Token[]): string {
  return tokens.map((token) => (token.touches ? '' : ' ') + text.slice(token.start, token.end)).join('');
}
