// The words for canonical forms and for comparisons.

import type { ValueData } from '../protocol/data.js';
import type { ComparisonStep, Step, ValueStep } from '../protocol/explanation.js';
import type { Relation } from '../protocol/studies.js';
import { marked, type Outline } from './explanation-outline.js';
import { inWords, type Writer } from './explanation-writer.js';
import { OTHER_SIDE } from './sides.js';
import { rootOf } from './value-notation.js';
import { words } from './words.js';

type StepOf<Code extends Step['code']> = Extract<Step, { code: Code }>;

const NO_BETTER = { left: '≤', right: '≥' };

export function valueLines(writer: Writer, step: ValueStep, before: readonly Step[]): Outline[] {
  switch (step.code) {
    case 'options':
      return [optionsLine(writer, step)];
    case 'form': {
      const isSimplified = before.some(({ code }) => code === 'dominated' || code === 'reversible');
      const hasRepeats = before.some(
        (earlier) => earlier.code === 'options' && earlier.options.length + earlier.omitted > step[earlier.side].length,
      );
      const opening = hasRepeats ? 'Options of equal value count once, so the game is' : 'The game is';
      return [writer.line(`${isSimplified ? 'That leaves' : opening} ${marked(`G = ${bracesText(writer, step)}`)}.`)];
    }
    case 'dominated': {
      const inequality = `${writer.valueText(step.option)} ${NO_BETTER[step.side]} ${writer.valueText(step.by)}`;
      const fact = `${words.player(step.side)}'s option ${writer.value(step.option)} is dominated by ${writer.value(step.by)}`;
      return [writer.backed(`${fact}, since ${marked(inequality)}. Remove it.`, step.why)];
    }
    case 'reversible':
      return [reversibleLine(writer, step)];
    case 'mex-rule':
      return [
        writer.line(
          `Both players have the same nimbers as options, so by the mex rule ${marked('G')} is the least nimber missing, ` +
            `${writer.nimber(step.mex)}. Simplifying gives the same:`,
        ),
      ];
    case 'more-simplifications':
      return [writer.line(`… ${words.more(step.count)} options are removed or bypassed in the same way.`)];
    case 'simplest-number':
      return [writer.line(simplicityText(writer, step))];
    case 'canonical':
      return [writer.line(canonicalText(writer, step.value, before))];
    case 'sum':
      return sumLines(writer, step);
    case 'multiple':
      return [
        writer.line(
          `${marked(writer.digits(step.count))} copies of ${writer.value(step.of)} add up to ${writer.value(step.total)}.`,
        ),
      ];
    case 'sign':
      return [
        writer.line(`${step.relation === 'equal' ? 'The game' : writer.value(step.value)} ${SIGNS[step.relation]}.`),
      ];
  }
}

const SIGNS: Readonly<Record<Relation, string>> = {
  greater: 'is positive, so Left wins whoever starts',
  less: 'is negative, so Right wins whoever starts',
  equal: 'is zero, so the second player wins',
  confused: 'is confused with 0, so the first player wins',
};

function optionsLine(writer: Writer, { side, options, omitted }: StepOf<'options'>): Outline {
  const player = words.player(side);
  if (options.length === 0) return writer.line(`${player} has no move.`);
  const lines = options.map(({ move, value, why }) => {
    const isOwnValue = writer.isWrittenAs(move.to, value);
    return writer.backed(`${writer.target(move)}${isOwnValue ? '' : `, whose value is ${writer.value(value)}`}.`, why);
  });
  return writer.line(`${player} can move to:`, [...lines, ...writer.more(omitted)]);
}

function bracesText(writer: Writer, { left, right }: StepOf<'form'>): string {
  const list = (options: readonly ValueData[]): string => options.map((option) => writer.valueText(option)).join(', ');
  return `{${list(left)} | ${list(right)}}`;
}

function reversibleLine(writer: Writer, step: StepOf<'reversible'>): Outline {
  const { side, option, through, replacements, omitted } = step;
  const [player, other] = [words.player(side), words.player(OTHER_SIDE[side])];
  const reply = writer.value(through);
  const fact =
    `${player}'s option ${writer.value(option)} is reversible through ${reply}: ${other} can move from it to ${reply}, ` +
    `and ${marked(`${writer.valueText(through)} ${NO_BETTER[side]} G`)}.`;
  const others = inWords([
    ...replacements.map((value) => writer.value(value)),
    ...(omitted > 0 ? [`${omitted} more`] : []),
  ]);
  const action =
    replacements.length === 0
      ? `${player} has no move from ${reply}, so the option just goes.`
      : `Replace it by ${player}'s ${replacements.length === 1 ? 'option' : 'options'} from there, ${others}.`;
  return writer.backed(`${fact} ${action}`, step.why);
}

function simplicityText(writer: Writer, { left, right, number }: StepOf<'simplest-number'>): string {
  const [above, below] = [left && writer.fraction(left), right && writer.fraction(right)];
  if (!above && !below) return `Neither player has an option, so ${marked('G')} is ${marked('0')}.`;
  const where =
    above && below ? `between ${above} and ${below}` : above ? `greater than ${above}` : `less than ${below}`;
  return `By the simplicity rule, ${marked('G')} is the simplest number ${where}, which is ${writer.fraction(number)}.`;
}

function canonicalText(writer: Writer, value: ValueData, before: readonly Step[]): string {
  const last = before.findLast(({ code }) => code !== 'mex-rule');
  const fact = 'No option is dominated or reversible';
  if (last?.code !== 'form') return `${fact} now, and the canonical form is ${writer.value(value)}.`;
  const hasName = !writer.valueText(value).startsWith('{');
  return `${fact}, so this is the canonical form.${hasName ? ` It is written ${writer.value(value)}.` : ''}`;
}

function sumLines(writer: Writer, { summands, omitted, total, why }: StepOf<'sum'>): Outline[] {
  const lines = summands.flatMap(({ game, value, why: reason }) =>
    reason === undefined ? [] : [writer.backed(writer.hasValue(game, value), reason)],
  );
  const terms = summands.map(({ value }) => {
    const text = writer.valueText(value);
    return /^[-±]|\+/.test(text) && !text.startsWith('{') ? `(${text})` : text;
  });
  const sum = marked(`${[...terms, ...(omitted > 0 ? ['…'] : [])].join(' + ')} = ${writer.valueText(total)}`);
  const simple = summands.flatMap(({ value }) => {
    const root = rootOf(value);
    return root.kind === 'simple' ? [root] : [];
  });
  const rules = [
    simple.filter(({ number }) => number.numerator !== '0').length > 1 && 'numbers add as usual',
    simple.filter(({ ups }) => ups !== '0').length > 1 && 'ups add (a down is minus one up)',
    simple.filter(({ star }) => star !== '0').length > 1 && 'nimbers add by the nim-sum',
  ].filter((rule) => rule !== false);
  const reason = simple.length === summands.length && rules.length > 0 ? ` Here ${inWords(rules)}.` : '';
  return [...lines, writer.backed(`The value of a sum is the sum of the values: ${sum}.${reason}`, why)];
}

export function comparisonLines(writer: Writer, step: ComparisonStep, before: readonly Step[]): Outline[] {
  switch (step.code) {
    case 'difference': {
      const aim = step.mustLose ? `: ${words.player(step.mustLose)} must lose it going first` : '';
      const [first, second] = step.of.map((form) => writer.formText(form));
      const isBare = step.of[1].terms.length < 2 && !/^[-±+]|^\d.*[^\d/]/.test(second);
      const [asked, played] = [`${first} - ${isBare ? second : `(${second})`}`, writer.formText(step.game)];
      return [writer.line(`Play the difference, ${marked(asked === played ? played : `${asked} = ${played}`)}${aim}.`)];
    }
    case 'relation': {
      const [left, right] = [writer.datumText(step.left), writer.datumText(step.right)];
      const fact = marked(`${left} ${words.relationSign[step.relation]} ${right}`);
      const gloss =
        step.relation === 'confused' ? ': they are confused, so neither is greater and they are not equal' : '';
      const wasPlayed = before.some(({ code }) => code === 'difference');
      return [writer.line(`${wasPlayed ? `${DIFFERENCES[step.relation]}, so` : 'So'} ${fact}${gloss}.`)];
    }
    case 'subtraction': {
      const [left, right, difference] = [step.left, step.right, step.difference].map((datum) =>
        writer.datumText(datum),
      );
      const sum = `${left} - ${/^-| /.test(right) ? `(${right})` : right} = ${difference}`;
      const sign = difference === '0' ? '' : `, which is ${difference.startsWith('-') ? 'negative' : 'positive'}`;
      return [writer.line(`As numbers, ${marked(sum)}${sign}.`)];
    }
    case 'stops': {
      const number = marked(writer.datumText(step.number));
      const stops = `has the Left stop ${writer.fraction(step.leftStop)} and the Right stop ${writer.fraction(step.rightStop)}`;
      return [
        writer.line(`${number} is no finite game, so there is no difference to play. The stops decide.`),
        writer.line(`${writer.form(step.game)} ${stops}, and ${number} lies ${PLACES[step.relation]}.`),
      ];
    }
  }
}

const DIFFERENCES: Readonly<Record<Relation, string>> = {
  greater: 'Left wins the difference whoever starts',
  less: 'Right wins the difference whoever starts',
  equal: 'Whoever starts loses the difference',
  confused: 'Whoever starts wins the difference',
};

const PLACES: Readonly<Record<Relation, string>> = {
  greater: 'below both',
  less: 'above both',
  equal: 'at both',
  confused: 'between them',
};
