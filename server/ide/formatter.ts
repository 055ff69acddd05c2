import { type Block, blocksIn, layOut } from '../language/lexer/layout.js';
import { scan, UNUSUAL_LINE_ENDS } from '../language/lexer/scanner.js';
import { CLOSERS, isCloser, type Token } from '../language/lexer/token.js';
import type { SourceFile } from '../language/state/source-file.js';
import { differenceOf, type Edit, edited, type Span, shifted } from '../language/text/source-error.js';
import { withComments } from './comment-columns.js';
import { isSpaced } from './spacing.js';

interface FormatOptions {
  /** One level. Two spaces unless given. */
  readonly indent?: string;
  /** Only the statements that this touches are formatted. */
  readonly within?: Span;
}

/** A token, or a whole statement that stays as it is, with what goes before it. */
interface Atom extends Span {
  readonly spaced: boolean;
  /** Its level, if it starts a line. */
  readonly depth: number;
  /** That of the comment lines above it. */
  readonly commentDepth: number;
  readonly frozen?: boolean;
}

const LINE_END = /\r\n?|\n/;

/**
 * Changes only spaces, and never joins or splits a line. There is at most one edit a line, and none unless the result
 * reads as the same statements made of the same tokens.
 */
export function formatEdits(file: SourceFile, { indent = '  ', within }: FormatOptions = {}): Edit[] {
  if (file.blocks.length === 0 && file.problems.length > 0) return [];
  const statements = file.entries.map(({ block }) => block);
  const broken = brokenStatements(file);
  // Where a broken statement ends may depend on how its neighbours are indented.
  const near = statements.filter((_, at) => [at - 1, at, at + 1].some((index) => broken.has(statements[index])));
  const reading = readingOf(file.blocks);
  for (const frozen of [broken, new Set(near)]) {
    const all = lineEdits(file, formattedLines(file, atomsOf(file, frozen), indent));
    const edits = within ? editsWithin(file, all, within) : all;
    if (edits.length === 0 || readingOf(layOut(edited(file.text, edits))) === reading) return edits;
  }
  return [];
}

/** An exercise counts as broken only if its header or its braces are. */
function brokenStatements(file: SourceFile): Set<Block> {
  const errors = file.problems.filter(({ severity }) => severity === 'error');
  const starts = errors.map(({ range }) => file.lines.offset(range.start)).sort((a, b) => a - b);
  const broken = new Set<Block>();
  let next = 0;
  for (const { block } of file.entries) {
    const isExercise = block.head.tokens[0].type === 'exercise';
    while (starts[next] < block.start) next++;
    const parts = isExercise ? [block] : blocksIn(block);
    const isUnread = parts.some(({ head, fault }) => fault ?? 'problem' in file.parse(head));
    if (isUnread || starts[next] < (isExercise ? block.head : block).end) broken.add(block);
  }
  return broken;
}

function atomsOf(file: SourceFile, frozen: ReadonlySet<Block>): Atom[] {
  const atoms: Atom[] = [];
  const scanned = scan(file.text);
  let next = 0;
  const push = (atom: Atom): void => {
    // The layout leaves out semicolons, and a comma before a closing bracket.
    for (; scanned[next]?.start < atom.end; next++) {
      const { start, end } = scanned[next];
      if (start < atom.start)
        atoms.push({ start, end, spaced: false, depth: atom.commentDepth, commentDepth: atom.commentDepth });
    }
    atoms.push(atom);
  };
  const add = ({ start, end }: Span, spaced: boolean, depth: number, commentDepth = depth): void =>
    push({ start, end, spaced, depth, commentDepth });
  const addHead = (tokens: readonly Token[], base: number): void => {
    const openedAt: number[] = [];
    let line = base;
    for (const [at, token] of tokens.entries()) {
      const inner = at === 0 ? base : (openedAt.at(-1) ?? base) + 1;
      const depth = isCloser(token) ? (openedAt.pop() ?? base) : inner;
      if (token.startsLine) line = depth;
      if (CLOSERS.has(token.type)) openedAt.push(line);
      add(token, at === 0 || isSpaced(tokens, at), depth, inner);
    }
  };
  const addBlock = (block: Block, depth: number): void => {
    const { start, end, head, body } = block;
    if (frozen.has(block)) {
      push({ start, end, spaced: true, depth, commentDepth: depth, frozen: true });
      return;
    }
    addHead(head.tokens, depth);
    if (body?.open) add(body.open, true, depth);
    for (const line of body?.lines ?? []) addBlock(line, depth + 1);
    if (body?.close) add(body.close, true, depth, depth + 1);
  };
  for (const block of file.blocks) addBlock(block, 0);
  add({ start: file.text.length, end: file.text.length }, false, 0);
  return atoms;
}

function formattedLines({ text }: SourceFile, atoms: readonly Atom[], indent: string): string[] {
  const lines: { code: string; comment?: string }[] = [{ code: text.startsWith('\ufeff') ? '\ufeff' : '' }];
  const write = (code: string): void => {
    lines[lines.length - 1].code += code;
  };
  for (const [index, atom] of atoms.entries()) {
    const previous: Atom | undefined = atoms[index - 1];
    const gaps = text.slice(previous?.end ?? lines[0].code.length, atom.start).split(LINE_END);
    for (const [row, gap] of gaps.entries()) {
      if (row > 0) lines.push({ code: '' });
      const startsLine = row > 0 || !previous;
      const reachesAtom = row === gaps.length - 1 && atom.end > atom.start;
      const comment = /#.*/s.exec(gap)?.[0].trimEnd();
      // What ends a line for the scanner alone stays, with all that is beside it.
      if (gap.search(UNUSUAL_LINE_ENDS) >= 0 || (row === 0 && previous?.frozen) || (reachesAtom && atom.frozen))
        write(gap);
      else if (reachesAtom) write(startsLine ? indent.repeat(atom.depth) : atom.spaced ? ' ' : '');
      else if (comment) {
        if (startsLine) write(indent.repeat(atom.commentDepth));
        lines[lines.length - 1].comment = comment;
      }
    }
    const [first, ...rest] = text.slice(atom.start, atom.end).split(LINE_END);
    write(atom.frozen ? first : first.replace(/^not\s+in$/, 'not in'));
    for (const code of rest) lines.push({ code });
  }
  const before = text.split(LINE_END);
  return withComments(lines.map((line, index) => ({ ...line, before: before[index] })));
}

/** Each is as short as can be, so that the editor's cursors and marks stay where they are. */
function lineEdits({ text, lines }: SourceFile, formatted: readonly string[]): Edit[] {
  return text.split(LINE_END).flatMap((before, line) => {
    if (before === formatted[line]) return [];
    const edit = differenceOf(before, formatted[line]);
    return { ...edit, span: shifted(edit.span, lines.offset({ line, character: 0 })) };
  });
}

function editsWithin({ blocks, lines }: SourceFile, edits: readonly Edit[], within: Span): Edit[] {
  const touched = blocks.filter(({ start, end }) => start < within.end && within.start <= end);
  const first = lines.position(Math.min(within.start, touched[0]?.start ?? within.start)).line;
  const last = lines.position(Math.max(within.start, within.end - 1, touched.at(-1)?.end ?? 0)).line;
  return edits.filter(
    ({ span }) => first <= lines.position(span.start).line && lines.position(span.start).line <= last,
  );
}

function readingOf(blocks: readonly Block[]): string {
  const read = ({ head, body }: Block): unknown => [
    head.tokens.map(({ type, value, literal }) => [type, value, literal]),
    head.fault?.problem.code,
    body?.lines.map(read),
  ];
  return JSON.stringify(blocks.map(read));
}
