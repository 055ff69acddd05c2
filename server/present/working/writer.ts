// What the words of every kind of step are written with.

import type { Datum, FormData, FractionData, ValueData } from '../../protocol/data.js';
import type { Explanation, Mover, Reference, Step, Working } from '../../protocol/explanation.js';
import type { MoveData } from '../../protocol/results.js';
import type { Language } from '../messages/language.js';
import { datumText, formText, valueText } from '../notation/data-text.js';
import { moveText } from '../notation/game-text.js';
import { inStyle, marks, oneLine, type Style, shorten } from '../notation/style.js';
import { fractionText, nimberText } from '../notation/value-text.js';
import { marked, type Outline, sentenceOf } from './outline.js';

const LONGEST_CODE = 200;

export type StepOf<Code extends Step['code']> = Extract<Step, { code: Code }>;

/** Lines in order, where a string is one with nothing under it. Lists may be nested, and `false` is left out. */
export type Lines = string | Outline | readonly Lines[] | false;

export class Writer {
  readonly style: Style;
  readonly say: Language['say'];
  /** For each part not yet placed, the part that it goes under: the first to refer to it. */
  private readonly homes = new Map<number, number>();
  private current = 0;

  constructor(
    private readonly explanation: Explanation,
    style: Style,
    private readonly writeSteps: (writer: Writer, part: Working) => Lines,
  ) {
    this.style = { ...style, maxLength: Math.min(style.maxLength, LONGEST_CODE) };
    this.say = style.say;
    for (const [index, part] of explanation.parts.entries()) {
      for (const why of referencesIn(part)) if (why > index && !this.homes.has(why)) this.homes.set(why, index);
    }
  }

  stepsOf(index: number): Lines {
    const outer = this.current;
    this.current = index;
    const steps = this.writeSteps(this, this.explanation.parts[index]);
    this.current = outer;
    return steps;
  }

  line(text: string, ...below: readonly Lines[]): Outline {
    return { line: sentenceOf(inStyle(text, this.style)), children: this.outlines(below), folded: false };
  }

  private outlines(lines: Lines): Outline[] {
    if (typeof lines === 'string') return [this.line(lines)];
    if (!lines) return [];
    return 'line' in lines ? [lines] : lines.flatMap((one) => this.outlines(one));
  }

  /** A line with its working folded beneath, unless that stands elsewhere. */
  backed(text: string, why: Reference | undefined): Outline {
    if (why === 'omitted') return this.line(this.say('working.leftOut', { line: text }));
    if (why === undefined || this.homes.get(why) !== this.current) return this.line(text);
    this.homes.delete(why);
    return { ...this.line(text, this.stepsOf(why)), folded: true };
  }

  /** As `backed`, for working that the argument cannot do without, and which the first part therefore shows open. */
  supported(text: string, why: Reference | undefined): Outline {
    const outline = this.backed(text, why);
    return this.current === 0 ? { ...outline, folded: false } : outline;
  }

  table(text: string, rows: readonly (readonly string[])[], ruleAbove?: number): Outline {
    const cells = rows.map((row) => row.map((cell) => sentenceOf(inStyle(cell, this.style))));
    return { ...this.line(text), table: { rows: cells, ruleAbove } };
  }

  more(count: number): Lines {
    return count > 0 && this.say('working.more', { count });
  }

  /** The items, and how many more there are. */
  list(items: readonly string[], omitted = 0): string {
    return this.style.list([...items, ...(omitted > 0 ? [this.say('working.countMore', { count: omitted })] : [])]);
  }

  player(mover: Mover): string {
    return this.say('working.starter', { mover });
  }

  valueText(value: ValueData): string {
    return valueText(value, this.style);
  }

  formText(form: FormData): string {
    return formText(form, this.style);
  }

  datumText(datum: Datum): string {
    return datumText(datum, this.style);
  }

  value(value: ValueData): string {
    return marked(this.valueText(value));
  }

  form(form: FormData): string {
    return marked(this.formText(form));
  }

  /** A whole number, which may be of any length. */
  digits(number: string): string {
    return shorten(number, this.style);
  }

  fraction(number: FractionData): string {
    return marked(shorten(fractionText(number), this.style));
  }

  nimber(size: string): string {
    return marked(nimberText(this.digits(size)));
  }

  /** Where a move leads, and its name or else the summand that it is in. */
  target(move: MoveData): string {
    const { label, summand, to } = move;
    if (label) return `${this.form(to)} (${moveText(move, this.style, { code: marked, prose: oneLine })})`;
    return summand ? this.say('working.playingIn', { to: this.form(to), summand: this.form(summand) }) : this.form(to);
  }

  /** Texts that were cut short may look alike and differ. */
  isWrittenAs(form: FormData, value: ValueData): boolean {
    const text = this.formText(form);
    return text === this.valueText(value) && !text.includes(marks(this.style).ellipsis);
  }

  /** `result` is the value as it is to be shown. */
  hasValue(form: FormData, value: ValueData, result: string = this.value(value)): string {
    const key = this.isWrittenAs(form, value) ? 'finding.canonical' : 'finding.value';
    return this.say(key, { game: this.form(form), value: result });
  }
}

function referencesIn(data: object): number[] {
  return Object.entries(data).flatMap(([key, value]) => {
    if (key === 'why') return typeof value === 'number' ? [value] : [];
    return typeof value === 'object' && value !== null && key !== 'nodes' && key !== 'terms' ? referencesIn(value) : [];
  });
}
