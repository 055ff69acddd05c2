import type { SourceProblem } from '../../protocol/source-problems.js';

/** Offsets in UTF-16 units, the end excluded. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** `text` replaces `span`. */
export interface Edit {
  readonly span: Span;
  readonly text: string;
}

/** A quick fix. `shown` stands for the text in the message, where that says it better. */
export interface Offer extends Edit {
  readonly shown?: string;
}

/** A problem at its place, with the mends that it offers. */
export interface Fault {
  readonly problem: SourceProblem;
  readonly span: Span;
  readonly offers: readonly Offer[];
}

/** Ends the reading or checking of one statement or clause, which so gets one message. */
export class SourceError extends Error {
  constructor(readonly fault: Fault) {
    super(fault.problem.code);
  }
}

export function fault(problem: SourceProblem, span: Span, ...offers: (Offer | string)[]): Fault {
  return { problem, span, offers: offers.map((offer) => (typeof offer === 'string' ? { span, text: offer } : offer)) };
}

/** An offer given as a string replaces `span`. */
export function fail(problem: SourceProblem, span: Span, ...offers: (Offer | string)[]): never {
  throw new SourceError(fault(problem, span, ...offers));
}

export function spanning(first: Span, last: Span): Span {
  return { start: first.start, end: last.end };
}

export function shifted(span: Span, by: number): Span {
  return { start: span.start + by, end: span.end + by };
}

export function shiftedFault({ problem, span, offers }: Fault, by: number): Fault {
  return {
    problem,
    span: shifted(span, by),
    offers: offers.map((offer) => ({ ...offer, span: shifted(offer.span, by) })),
  };
}

/** The text with the edits made, which do not overlap. It starts at `base` of the source that they count in. */
export function edited(text: string, edits: readonly Edit[], base = 0): string {
  const inOrder = edits.toSorted((a, b) => a.span.start - b.span.start);
  const ends = [0, ...inOrder.map(({ span }) => span.end - base)];
  const parts = inOrder.map((edit, index) => text.slice(ends[index], edit.span.start - base) + edit.text);
  return parts.join('') + text.slice(ends[parts.length]);
}

/** One quick fix that makes several edits. */
export function offerOf(source: string, edits: readonly Edit[], shown?: string): Offer {
  const span = edits
    .map((edit) => edit.span)
    .reduce((a, b) => ({ start: Math.min(a.start, b.start), end: Math.max(a.end, b.end) }));
  return { span, text: edited(source.slice(span.start, span.end), edits, span.start), shown };
}

/** The text of `whole`, with each of `parts`, which are in order, replaced. */
export function replacing(source: string, whole: Span, parts: readonly Span[], replacement: string): string {
  const kept = parts.map((part, index) => source.slice(index === 0 ? whole.start : parts[index - 1].end, part.start));
  kept.push(source.slice(parts.at(-1)?.end ?? whole.start, whole.end));
  return kept.map((text) => text.trim()).join(replacement);
}

export function overlaps(a: Span, b: Span): boolean {
  return a.start < b.end && b.start < a.end;
}

/** The shortest edit that makes one text of the other. */
export function differenceOf(before: string, after: string): Edit {
  const [old, now] = [[...before], [...after]];
  const shortest = Math.min(old.length, now.length);
  let [head, tail] = [0, 0];
  while (head < shortest && old[head] === now[head]) head++;
  while (head + tail < shortest && old.at(-1 - tail) === now.at(-1 - tail)) tail++;
  const [start, kept] = [old.slice(0, head).join('').length, old.slice(old.length - tail).join('').length];
  return { span: { start, end: before.length - kept }, text: after.slice(start, after.length - kept) };
}
