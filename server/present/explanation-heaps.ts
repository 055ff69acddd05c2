// The words for Grundy values and for periods.

import type { GrundyStep, PeriodStep, Repeating, Step } from '../protocol/explanation.js';
import type { PositionSummary } from '../protocol/results.js';
import { marked, type Outline } from './explanation-outline.js';
import { inWords, type Writer } from './explanation-writer.js';
import { outcomeText } from './game-text.js';
import { outcomeLetter } from './notation.js';

type StepOf<Code extends Step['code']> = Extract<Step, { code: Code }>;

const MOST_BINARY_DIGITS = 128;
/** Up to this many binary digits each get a column of their own. */
const MOST_COLUMNS = 12;
const ROW_WIDTH = 72;
const MOST_ENTRIES_A_ROW = 20;

export const ENTRY_NAMES: Readonly<Record<Repeating, string>> = {
  grundy: 'Grundy value',
  values: 'value',
  outcomes: 'outcome',
};

export function grundyLines(writer: Writer, step: GrundyStep, isMisere: boolean): Outline[] {
  const name = isMisere ? 'misère Grundy value' : 'Grundy value';
  switch (step.code) {
    case 'grundy-options': {
      if (step.options.length === 0) return [writer.line('There is no move.')];
      const lines = step.options.map(({ move, grundy, why }) =>
        writer.backed(`${writer.target(move)}, whose ${name} is ${writer.digits(grundy)}.`, why),
      );
      return [writer.line('One can move to:', [...lines, ...writer.more(step.omitted)])];
    }
    case 'mex': {
      const mex = marked(`mex(${valuesText(step)}) = ${step.mex}`);
      return [writer.line(`The ${name} is the least of 0, 1, 2, … that no option has: ${mex}.`)];
    }
    case 'nimber':
      return [
        writer.line(
          `To have the Grundy value ${writer.digits(step.grundy)} is to equal ${writer.nimber(step.grundy)}.`,
        ),
      ];
    case 'misere-end':
      return [writer.line('There is no move, so under misère play the player to move has won, and the value is 1.')];
    case 'nim-heap':
      return [writer.line(nimHeapText(writer, step))];
    case 'binary-columns': {
      const rows = step.numbers.map((number): [string, string] => ['', number]);
      if (step.rest) rows.push([`the other ${step.rest.count}`, step.rest.grundy]);
      return columnLines(writer, 'Write the numbers in binary, and put 1 under each odd column.', rows, step.total);
    }
    case 'nim-sum':
      return nimSumLines(writer, step);
    case 'evening-move': {
      const summand = step.move.summand ? writer.form(step.move.summand) : 'one summand';
      const change = `from Grundy value ${writer.digits(step.from)} to ${writer.digits(step.to)}`;
      return [
        writer.line(`Bringing ${summand} ${change} makes every column even: move to ${writer.target(step.move)}.`),
      ];
    }
    case 'grundy-sign': {
      if (step.grundy === '0')
        return [writer.line('The Grundy value is 0, so no move leads to 0, and the second player wins.')];
      const move = step.move ? `, such as ${writer.target(step.move)}` : '';
      return [
        writer.line(`The Grundy value is not 0, so the first player wins, by moving to a position of value 0${move}.`),
      ];
    }
    case 'misere-nim':
      return misereNimLines(writer, step);
    case 'smith':
      return [
        writer.line(
          `Play can cycle, so the mex rule does not apply as it stands. The value is ${step.grundy} because the game ` +
            `plus ${writer.nimber(step.grundy)} is lost by whoever starts.`,
        ),
      ];
  }
}

function valuesText({ values, omitted }: StepOf<'mex'>): string {
  const runs = values.map(([from, to]) => {
    const count = Number(BigInt(to) - BigInt(from)) + 1;
    return count > 8 ? `${from}..${to}` : Array.from({ length: count }, (_, k) => BigInt(from) + BigInt(k)).join(', ');
  });
  return `{${[...runs, ...(omitted > 0 ? ['…'] : [])].join(', ')}}`;
}

function nimHeapText(writer: Writer, { heap, modulus, size }: StepOf<'nim-heap'>): string {
  if (modulus === undefined)
    return 'This is a Nim heap: it can be left at any smaller size, so its Grundy value is its size.';
  const remainder = marked(`${writer.digits(heap)} mod ${writer.digits(modulus)} = ${writer.digits(size)}`);
  return `${takingText(writer, modulus)}, so the Grundy value is the remainder: ${remainder}.`;
}

function takingText(writer: Writer, modulus: string): string {
  const most = writer.digits(String(BigInt(modulus) - 1n));
  return most === '1' ? 'A move takes 1' : `A move takes any number from 1 to ${most}`;
}

function nimSumLines(writer: Writer, { summands, rest, total }: StepOf<'nim-sum'>): Outline[] {
  const lines = summands.flatMap(({ game, grundy, why }) =>
    why === undefined ? [] : [writer.backed(`${writer.form(game)} has Grundy value ${writer.digits(grundy)}.`, why)],
  );
  const rows = summands.map(({ game, grundy }): [string, string] => [writer.form(game), grundy]);
  if (rest) rows.push([`the other ${rest.count}`, rest.grundy]);
  const rule = 'The Grundy value of a sum is the nim-sum: write the values in binary, and put 1 under each odd column.';
  return [...lines, ...columnLines(writer, rule, rows, total)];
}

function columnLines(writer: Writer, rule: string, rows: readonly [string, string][], total: string): Outline[] {
  const all = [...rows, ['nim-sum', total]];
  const binary = all.map(([, value]) => BigInt(value).toString(2));
  const width = Math.max(...binary.map((digits) => digits.length));
  const sum = marked(`${rows.map(([, value]) => writer.digits(value)).join(' xor ')} = ${writer.digits(total)}`);
  const result = writer.line(`So ${sum}.`);
  if (width > MOST_BINARY_DIGITS) return [writer.line(`${rule} The columns are too many to show.`), result];
  const table = all.map(([name, value], index) => {
    const digits = binary[index].padStart(width, '0');
    return [name, value, '=', ...(width <= MOST_COLUMNS ? digits : [digits])];
  });
  return [writer.table(rule, table, rows.length), result];
}

function misereNimLines(
  writer: Writer,
  { sizes, omitted, byRemainders, allSmall, total }: StepOf<'misere-nim'>,
): Outline[] {
  const listed = inWords([...sizes.map((size) => writer.digits(size)), ...(omitted > 0 ? [`${omitted} more`] : [])]);
  const heaps = sizes.length === 0 ? 'no heap' : `${sizes.length === 1 ? 'a heap' : 'heaps'} of ${listed}`;
  const remainders = byRemainders
    ? 'Where a move takes 1 to k, a heap counts as its remainder on division by k + 1. '
    : '';
  const opening = writer.line(`${remainders}This plays as misère Nim with ${heaps}, so Bouton's rule applies.`);
  if (allSmall) {
    const [parity, winner, value] = total === '0' ? ['even', 'first', 1] : ['odd', 'second', 0];
    const fact = `the number of heaps of 1 is ${parity}, so the ${winner} player wins (misère Grundy value ${value})`;
    return [opening, writer.line(`No heap is larger than 1, so it only matters how many there are: ${fact}.`)];
  }
  const rule = 'Some heap is larger than 1, so the nim-sum decides, as in normal play.';
  const rows = sizes.map((size): [string, string] => ['heap', size]);
  const verdict =
    total === '0'
      ? 'The nim-sum is 0, so the second player wins.'
      : `The nim-sum is ${writer.digits(total)}, not 0, so the first player wins: by making it 0, or, where that would ` +
        'leave no heap larger than 1, by leaving an odd number of heaps of 1.';
  const columns = omitted > 0 || sizes.length === 1 ? [writer.line(rule)] : columnLines(writer, rule, rows, total);
  return [opening, ...columns, writer.line(verdict)];
}

function entryText(writer: Writer, { grundy, value, outcome }: PositionSummary): string {
  if (grundy !== undefined) return grundy;
  return value ? writer.value(value) : (outcomeLetter(outcome) ?? outcomeText(outcome, writer.style));
}

export function periodLines(writer: Writer, step: PeriodStep, before: readonly Step[], period?: number): Outline[] {
  switch (step.code) {
    case 'sequence': {
      const name = ENTRY_NAMES[step.of];
      const key = step.of === 'outcomes' ? ' (N: the first player wins, P: the second, L: Left, R: Right)' : '';
      const rows = sequenceRows(
        name,
        step.entries.map((entry) => entryText(writer, entry)),
        period,
      );
      return [writer.table(`Work up from heap 0, finding each ${name} from those of the options${key}:`, rows, 1)];
    }
    case 'window':
      return windowLines(writer, step);
    case 'shorter-period':
      return [
        writer.line(
          `The value tells who wins, so the outcomes repeat every ${step.known} heaps too. Through one such period, ` +
            `each heap from ${step.first} to ${step.last} has the outcome of the heap ${step.shift} larger; so all later ones do.`,
        ),
      ];
    case 'remainders': {
      const modulus = writer.digits(step.modulus);
      const fact = step.misere
        ? `under misère play the player to move loses just when the heap leaves the remainder 1 on division by ${modulus}`
        : `the Grundy value of a heap is its remainder on division by ${modulus}`;
      return [writer.line(`${takingText(writer, step.modulus)}, so ${fact}.`)];
    }
    case 'differ': {
      const [first, second] = step.heaps;
      const entries = `${entryText(writer, first.entry)} and ${entryText(writer, second.entry)}`;
      const fact = `heaps ${first.heap} and ${second.heap} have the ${ENTRY_NAMES[step.of]}s ${entries}`;
      const shift = Number(second.heap) - Number(first.heap);
      const rule = before.some(({ code }) => code === 'differ') ? '' : `A shorter period would divide ${period}. `;
      const shorter = `${rule}The period is not ${shift}${shift > 1 ? ` or a divisor of ${shift}` : ''}`;
      return [writer.line(`${step.rulesOut === 'start' ? 'The repetition starts no sooner' : shorter}: ${fact}.`)];
    }
    case 'same-place': {
      const heap = writer.digits(step.heap);
      const times = writer.digits(String((BigInt(step.heap) - BigInt(step.like)) / BigInt(step.length)));
      const sum = marked(`${heap} = ${step.like} + ${times} × ${step.length}`);
      return [writer.line(`${sum}, so this heap is at the same place in the period as heap ${step.like}.`)];
    }
  }
}

function windowLines(writer: Writer, step: StepOf<'window'>): Outline[] {
  const { of, first, last, shift, pairs, reach, splits, resets } = step;
  const name = ENTRY_NAMES[of];
  const count = last - first + 1;
  const rows = [
    ['heap n', ...pairs.map((_, offset) => String(first + offset))],
    [`${name} of n`, ...pairs.map(([entry]) => entryText(writer, entry))],
    [`${name} of n + ${shift}`, ...pairs.map(([, entry]) => entryText(writer, entry))],
  ];
  const heaps = count === 1 ? `Heap ${first}` : `Each heap from ${first} to ${last}`;
  const shown = pairs.length < count ? ` Here are the first ${pairs.length} of these ${count}:` : '';
  const aside = resets ? ` Set aside any move that leads from n and from n + ${shift} to the very same position.` : '';
  const alike = `Take any heap n beyond ${last}.${aside} The rules treat n and n + ${shift} alike`;
  const theorem = splits
    ? `${alike}, and a move takes at most ${reach} and leaves at most two heaps. The window is so long that the larger ` +
      `part of every split lies in the repetition, so the options of the two heaps have the same ${name}s. By induction ` +
      'the repetition never ends (the periodicity theorem of Guy and Smith).'
    : `${alike}, and a move takes at most ${reach}, so their options lie in the repetition and have the same ${name}s. ` +
      `Then the two heaps have the same ${name} too, and by induction the repetition never ends.`;
  return [
    writer.table(
      `The window: ${heaps.toLowerCase()} has the same ${name} as the heap ${shift} larger.${shown}`,
      wrapped(rows),
    ),
    writer.line(theorem),
  ];
}

function cellsFitting(cells: readonly string[]): number {
  const widest = Math.max(2, ...cells.map((cell) => cell.length));
  return Math.max(1, Math.min(MOST_ENTRIES_A_ROW, Math.floor(ROW_WIDTH / (widest + 2))));
}

/** A long sequence is set a period to a row where that fits, so that the repetition shows down the columns. */
function sequenceRows(name: string, entries: readonly string[], period: number = 10): string[][] {
  const fitting = cellsFitting(entries);
  if (entries.length <= fitting || fitting < 10)
    return wrapped([
      ['heap', ...entries.map((_, heap) => String(heap))],
      [name, ...entries],
    ]);
  const width = period <= fitting ? period * Math.max(1, Math.floor(10 / period)) : 10;
  const rows = [['heap', ...Array.from({ length: width }, (_, offset) => `+${offset}`)]];
  for (let from = 0; from < entries.length; from += width)
    rows.push([String(from), ...entries.slice(from, from + width)]);
  return rows;
}

/** Breaks long rows into bands, each with the headings again. */
function wrapped(rows: readonly (readonly string[])[]): string[][] {
  const perBand = cellsFitting(rows.flatMap((row) => row.slice(1)));
  const bands: string[][] = [];
  for (let from = 1; from < rows[0].length; from += perBand)
    for (const row of rows) bands.push([row[0], ...row.slice(from, from + perBand)]);
  return bands;
}
