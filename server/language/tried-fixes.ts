// A quick fix is a guess from one place in a line. Each is tried before it is offered, and kept only if the line then
// compiles. Where it uncovers a further slip that has a fix too, the two are offered as one.

import type { SourceProblem } from '../protocol/source-problems.js';
import { type Block, blocksIn } from './lexer/layout.js';
import { scan } from './lexer/scanner.js';
import type { PlacedProblem, QuickFix, SourceFile } from './state/source-file.js';
import { differenceOf, type Edit, edited, overlaps, type Span, shifted } from './text/source-error.js';

/** The statements around a problem, as some fixes have left them. */
interface Attempt {
  readonly text: string;
  /** The parts of the text that must compile. */
  readonly touched: readonly Span[];
  readonly offers: readonly string[];
  /** For each kind of problem met, the index of the fix that was taken. */
  readonly readings: ReadonlyMap<string, number>;
}

/** A problem of a file. `shift` leads from the offsets of that file to those of an attempt. */
interface Found {
  readonly file: SourceFile;
  readonly placed: PlacedProblem;
  readonly shift: number;
}

const MOST_FIXES_IN_A_ROW = 6;
const MOST_OFFERS = 4;
/** Of all the trials for one version of a file. Past it, a message still says what was meant, but has no quick fix. */
const MOST_CHARACTERS = 200_000;
const CHARACTERS_FOR_A_TRIAL = 200;

/** Their offers say what the message means, so they stay in it even if the line has other faults too. */
const EXPLAINED_BY_OFFERS = /^(ambiguous|unknown-(name|type|word)|foreign-word|unclosed|comma-in|joined|latex)/;

export class FixTrials {
  private readonly declarations = new Map<string, Block[]>();
  private readonly imports: readonly Block[];
  private room = MOST_CHARACTERS;

  constructor(
    private readonly file: SourceFile,
    /** Checks another text as if it were the file. */
    private readonly recheck: (text: string) => SourceFile,
  ) {
    this.imports = file.blocks.filter(({ head }) => head.tokens[0].type === 'import');
    for (const { declared, block, scope } of file.entries) {
      if (declared && scope === file.scope)
        this.declarations.set(declared.name, [...(this.declarations.get(declared.name) ?? []), block]);
    }
  }

  /** The same problem, with only the fixes that work. */
  tried(placed: PlacedProblem): PlacedProblem {
    if (placed.fixes.length === 0) return placed;
    if (this.room <= 0) return { ...placed, fixes: [] };
    const { lines, text } = this.file;
    const whole = statementsAround(this.file, placed);
    const { start } = whole;
    const before = text.slice(whole.start, whole.end);
    const mended = this.mend(
      { file: this.file, placed, shift: -start },
      { text: before, touched: [], offers: [], readings: new Map() },
      whole,
    );
    const fixes = mended.map((attempt): QuickFix => {
      const { span, text: newText } = differenceOf(before, attempt.text);
      const alone = attempt.offers.length === 1 && placed.fixes.find(({ offer }) => offer === attempt.offers[0]);
      return (
        alone || {
          offer: [...new Set(attempt.offers)].join(' … '),
          edits: [{ range: lines.range(shifted(span, start)), newText }],
        }
      );
    });
    const keepsOffers = fixes.length === 0 && (this.room <= 0 || EXPLAINED_BY_OFFERS.test(placed.problem.code));
    const { offers: _, ...bare } = placed.problem;
    const offers = fixes.map(({ offer }) => offer);
    const problem = keepsOffers ? placed.problem : ((offers.length > 0 ? { ...bare, offers } : bare) as SourceProblem);
    return { ...placed, problem, fixes };
  }

  /** The attempts that each fix of a problem leads to, if they compile. */
  private mend({ file, placed, shift }: Found, attempt: Attempt, whole: Span): Attempt[] {
    const place = shifted(file.lines.span(placed.range), shift);
    const mended = placed.fixes.flatMap((fix, reading) => {
      const { span, text } = editOf(file, fix);
      const edit = { span: shifted(span, shift), text };
      // A line that has one slip twice, as `{1,5 | 2,5}` has, is read the same way in both places.
      const isOtherReading =
        (attempt.readings.get(placed.problem.code) ?? reading) !== reading && placed.fixes.length > 1;
      if (isOtherReading || edit.span.start < 0 || edit.span.end > attempt.text.length || this.room <= 0) return [];
      const touched = withTheirLines(file, shift, [place, edit.span]);
      const next: Attempt = {
        text: edited(attempt.text, [edit]),
        touched: [...attempt.touched, ...touched].map((part) => after(edit, part)),
        offers: [...attempt.offers, fix.offer],
        readings: new Map(attempt.readings).set(placed.problem.code, reading),
      };
      const left = this.errorIn(next, whole);
      if (!left) return [next];
      const change = differenceOf(attempt.text, next.text);
      const misfit = left.placed.problem.code.startsWith('wrong-') && left.file.lines.span(left.placed.range);
      // A reading of the wrong type is not the one that was meant, whatever could be wrapped around it.
      const isOwnFault = misfit && overlaps(shifted(misfit, left.shift), after(change, change.span));
      return isOwnFault || next.offers.length === MOST_FIXES_IN_A_ROW ? [] : this.mend(left, next, whole);
    });
    return mended.filter((one, at) => mended.findIndex(({ text }) => text === one.text) === at).slice(0, MOST_OFFERS);
  }

  private errorIn({ text, touched }: Attempt, whole: Span): Found | undefined {
    const context = this.contextOf(text, whole);
    this.room -= CHARACTERS_FOR_A_TRIAL + context.length + text.length;
    const [file, shift] = [this.recheck(context + text), -context.length];
    const lines = withTheirLines(file, shift, touched);
    const placed = file.problems.find(({ severity, problem, range }) => {
      const place = shifted(file.lines.span(range), shift);
      return severity === 'error' && problem.code !== 'blank' && lines.some((part) => meets(part, place));
    });
    return placed && { file, placed, shift };
  }

  /** The imports, and the declarations outside `whole` that a text names, directly or not. */
  private contextOf(text: string, whole: Span): string {
    const needed = new Set<Block>(this.imports);
    const names = new Set(scan(text).map(({ value }) => value));
    for (const name of names) {
      for (const block of this.declarations.get(name) ?? []) {
        needed.add(block);
        for (const { head } of blocksIn(block)) for (const { value } of head.tokens) names.add(value);
      }
    }
    const outside = [...needed].filter((block) => !overlaps(block, whole));
    return outside.map(({ start, end }) => `${this.file.text.slice(start, end)}\n`).join('');
  }
}

function editOf({ lines }: SourceFile, { edits: [{ range, newText }] }: QuickFix): Edit {
  return { span: lines.span(range), text: newText };
}

/** A fix at the start of a statement may join it to the one before, so that one is taken too. */
function statementsAround(file: SourceFile, { range, fixes }: PlacedProblem): Span {
  const { lines, blocks } = file;
  const spans = [lines.span(range), ...fixes.map((fix) => editOf(file, fix).span)].map((span) =>
    lines.wholeLines(span),
  );
  const near = blocks.filter((block, at) =>
    spans.some((span) => meets(block, span) || span.start === blocks[at + 1]?.start),
  );
  const ends = [...spans, ...near].flatMap(({ start, end }) => [start, end]);
  return lines.wholeLines({ start: Math.min(...ends), end: Math.max(...ends) });
}

/** The lines of the spans, and each statement or clause that they meet. */
function withTheirLines({ blocks, lines }: SourceFile, shift: number, spans: readonly Span[]): Span[] {
  const whole = spans.map((span) => lines.wholeLines(shifted(span, -shift)));
  const isMet = (part: Span): boolean => whole.some((span) => meets(part, span));
  const heads = blocks
    .filter(isMet)
    .flatMap(blocksIn)
    .map(({ head }) => head);
  return [...whole, ...heads.filter(isMet)].map((span) => shifted(span, shift));
}

function meets(a: Span, b: Span): boolean {
  return a.start <= b.end && b.start <= a.end;
}

/** Where a span lies once an edit is made. */
function after({ span: edit, text }: Edit, { start, end }: Span): Span {
  const growth = text.length - (edit.end - edit.start);
  return {
    start: start > edit.start ? Math.max(edit.start, start + growth) : start,
    end: end >= edit.start ? Math.max(edit.start + text.length, end + growth) : end,
  };
}
