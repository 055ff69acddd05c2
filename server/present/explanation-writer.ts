// What the words of every kind of step are written with.

import type { Datum, FormData, FractionData, ValueData } from '../protocol/data.js';
import type { Explanation, Mover, Reference, Working } from '../protocol/explanation.js';
import type { MoveData } from '../protocol/results.js';
import { marked, type Outline, sentenceOf } from './explanation-outline.js';
import { moveText } from './game-text.js';
import { datumText, formText, fractionText, valueText } from './notation.js';
import { OTHER_SIDE } from './sides.js';
import { inStyle, marks, oneLine, type Style, shorten } from './text.js';
import { nimberText } from './value-notation.js';
import { words } from './words.js';

const LONGEST_CODE = 200;

/** The starter and the other player, as they are named within a sentence. */
export function playersOf(starter: Mover): [string, string] {
  return starter === 'either'
    ? ['the first player', 'the second player']
    : [words.player(starter), words.player(OTHER_SIDE[starter])];
}

export function inWords(items: readonly string[]): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`;
}

export class Writer {
  readonly style: Style;
  /** For each part not yet placed, the part that it goes under: the first to refer to it. */
  private readonly homes = new Map<number, number>();
  private current = 0;

  constructor(
    private readonly explanation: Explanation,
    style: Style,
    private readonly writeSteps: (writer: Writer, part: Working) => Outline[],
  ) {
    this.style = { ...style, maxLength: Math.min(style.maxLength, LONGEST_CODE) };
    for (const [index, part] of explanation.parts.entries()) {
      for (const why of referencesIn(part)) if (why > index && !this.homes.has(why)) this.homes.set(why, index);
    }
  }

  stepsOf(index: number): Outline[] {
    const outer = this.current;
    this.current = index;
    const steps = this.writeSteps(this, this.explanation.parts[index]);
    this.current = outer;
    return steps;
  }

  line(text: string, children: readonly Outline[] = []): Outline {
    return { line: sentenceOf(inStyle(text, this.style)), children, folded: false };
  }

  /** A line with its working folded beneath, unless that stands elsewhere. */
  backed(text: string, why: Reference | undefined): Outline {
    if (why === 'omitted') return this.line(`${text} (Working left out.)`);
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

  more(count: number): Outline[] {
    return count > 0 ? [this.line(`… ${words.more(count)}.`)] : [];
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
    return summand ? `${this.form(to)} (playing in ${this.form(summand)})` : this.form(to);
  }

  /** Texts that were cut short may look alike and differ. */
  isWrittenAs(form: FormData, value: ValueData): boolean {
    const text = this.formText(form);
    return text === this.valueText(value) && !text.includes(marks(this.style).ellipsis);
  }

  /** `result` is the value as it is to be shown. */
  hasValue(form: FormData, value: ValueData, result: string = this.value(value)): string {
    return `${this.form(form)} ${this.isWrittenAs(form, value) ? 'is in canonical form' : `has the value ${result}`}.`;
  }
}

function referencesIn(data: object): number[] {
  return Object.entries(data).flatMap(([key, value]) => {
    if (key === 'why') return typeof value === 'number' ? [value] : [];
    return typeof value === 'object' && value !== null && key !== 'nodes' && key !== 'terms' ? referencesIn(value) : [];
  });
}
