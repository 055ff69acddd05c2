// The working as a tree of lines, which the terminal, Markdown, LaTeX and the explorer each set in their own way.

import { oneLine } from '../notation/style.js';

/** Words, or a piece of mathematics in the language's notation. Neither is escaped, and both may hold the user's text. */
type Span = string | { readonly code: string };

export type Sentence = readonly Span[];

export interface OutlineTable {
  /** The first cell of each row is its heading. */
  readonly rows: readonly (readonly Sentence[])[];
  /** The index of a row that has a rule above it. */
  readonly ruleAbove?: number;
}

export interface Outline {
  readonly line: Sentence;
  /** Set under the line. */
  readonly table?: OutlineTable;
  readonly children: readonly Outline[];
  /** The children are the working behind this line, and start closed. Other children are always shown. */
  readonly folded: boolean;
}

/** `oneLine` takes control characters out of the user's text, so nothing else can hold this one. */
const CODE_MARK = '\u0001';

/** Marks a piece of mathematics within a text that `sentenceOf` will take apart. */
export function marked(code: string): string {
  return CODE_MARK + oneLine(code) + CODE_MARK;
}

export function sentenceOf(text: string): Sentence {
  return text
    .split(CODE_MARK)
    .flatMap((piece, index): Span[] => (index % 2 === 1 ? [{ code: piece }] : piece ? [piece] : []));
}

function linesIn({ table, children, folded }: Outline, folds: number): number {
  const below = folded && folds === 0 ? [] : children;
  return below.reduce((lines, child) => lines + linesIn(child, folds - Number(folded)), 1 + (table?.rows.length ?? 0));
}

function opened(outline: Outline, folds: number): Outline {
  const { children, folded } = outline;
  const below = folded && folds === 0 ? [] : children;
  return { ...outline, children: below.map((child) => opened(child, folds - Number(folded))) };
}

/** Opens the folds level by level, as far as `mostLines` allows. What is not folded is always kept. */
export function cutToFit(outline: Outline, mostLines: number): { readonly outline: Outline; readonly isCut: boolean } {
  if (linesIn(outline, Number.POSITIVE_INFINITY) <= mostLines) return { outline, isCut: false };
  let folds = 0;
  while (linesIn(outline, folds + 1) <= mostLines) folds++;
  return { outline: opened(outline, folds), isCut: linesIn(outline, folds + 1) > linesIn(outline, folds) };
}
