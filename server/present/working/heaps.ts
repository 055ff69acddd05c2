// The words for Grundy values and for periods.

import type { GrundyStep, PeriodStep, Step } from '../../protocol/explanation.js';
import type { PositionSummary } from '../../protocol/results.js';
import { outcomeLetter } from '../notation/data-text.js';
import { outcomeText } from '../notation/game-text.js';
import { marked } from './outline.js';
import type { Lines, StepOf, Writer } from './writer.js';

const MOST_BINARY_DIGITS = 128;
/** Up to this many binary digits each get a column of their own. */
const MOST_COLUMNS = 12;
const ROW_WIDTH = 72;
const MOST_ENTRIES_A_ROW = 20;

type Row = readonly [heading: string, number: string];

export function grundyLines(writer: Writer, step: GrundyStep, misere: boolean): Lines {
  const { say } = writer;
  const name = say('grundy.name', { misere });
  switch (step.code) {
    case 'grundy-options': {
      const lines = step.options.map(({ move, grundy, why }) =>
        writer.backed(say('grundy.option', { target: writer.target(move), name, grundy: writer.digits(grundy) }), why),
      );
      const heading = say(lines.length === 0 ? 'grundy.noMove' : 'grundy.options');
      return writer.line(heading, lines, writer.more(step.omitted));
    }
    case 'mex':
      return say('grundy.mex', { name, mex: marked(`mex(${valuesText(step)}) = ${step.mex}`) });
    case 'nimber':
    case 'smith':
      return say(`grundy.${step.code}`, { grundy: writer.digits(step.grundy), nimber: writer.nimber(step.grundy) });
    case 'misere-end':
      return say('grundy.misereEnd');
    case 'nim-heap': {
      const { heap, modulus, size } = step;
      if (modulus === undefined) return say('grundy.nimHeap');
      const remainder = marked(`${writer.digits(heap)} mod ${writer.digits(modulus)} = ${writer.digits(size)}`);
      return say('grundy.remainder', { taking: takingText(writer, modulus), remainder });
    }
    case 'binary-columns': {
      const rows = step.numbers.map((number): Row => ['', number]);
      return columnLines(writer, say('grundy.columns'), rows, step);
    }
    case 'nim-sum':
      return nimSumLines(writer, step);
    case 'evening-move': {
      const { move } = step;
      const [from, to] = [writer.digits(step.from), writer.digits(step.to)];
      const summand = move.summand && writer.form(move.summand);
      return say('grundy.evening', { summand, from, to, target: writer.target(move) });
    }
    case 'grundy-sign':
      return say(step.grundy === '0' ? 'grundy.zero' : 'grundy.notZero', {
        target: step.move && writer.target(step.move),
      });
    case 'misere-nim':
      return misereNimLines(writer, step);
  }
}

function valuesText({ values, omitted }: StepOf<'mex'>): string {
  const runs = values.map(([from, to]) => {
    const count = Number(BigInt(to) - BigInt(from)) + 1;
    return count > 8 ? `${from}..${to}` : Array.from({ length: count }, (_, k) => BigInt(from) + BigInt(k)).join(', ');
  });
  return `{${[...runs, ...(omitted > 0 ? ['…'] : [])].join(', ')}}`;
}

function takingText(writer: Writer, modulus: string): string {
  return writer.say('grundy.taking', { most: writer.digits(String(BigInt(modulus) - 1n)) });
}

function nimSumLines(writer: Writer, step: StepOf<'nim-sum'>): Lines {
  const lines = step.summands.map(({ game, grundy, why }) => {
    const facts = { game: writer.form(game), misere: false, grundy: writer.digits(grundy) };
    return why !== undefined && writer.backed(writer.say('finding.grundy', facts), why);
  });
  const rows = step.summands.map(({ game, grundy }): Row => [writer.form(game), grundy]);
  return [lines, columnLines(writer, writer.say('grundy.sumRule'), rows, step)];
}

function columnLines(
  writer: Writer,
  rule: string,
  listed: readonly Row[],
  { rest, total }: Pick<StepOf<'nim-sum'>, 'rest' | 'total'>,
): Lines {
  const { say } = writer;
  const rows = rest ? [...listed, [say('grundy.others', rest), rest.grundy]] : listed;
  const all = [...rows, [say('grundy.nimSum'), total]];
  const binary = all.map(([, value]) => BigInt(value).toString(2));
  const width = Math.max(...binary.map((digits) => digits.length));
  const fact = marked(`${rows.map(([, value]) => writer.digits(value)).join(' xor ')} = ${writer.digits(total)}`);
  const result = say('working.so', { fact });
  if (width > MOST_BINARY_DIGITS) return [say('grundy.tooManyColumns', { rule }), result];
  const table = all.map(([name, value], index) => {
    const digits = binary[index].padStart(width, '0');
    return [name, value, '=', ...(width <= MOST_COLUMNS ? digits : [digits])];
  });
  return [writer.table(rule, table, rows.length), result];
}

function misereNimLines(writer: Writer, step: StepOf<'misere-nim'>): Lines {
  const { say } = writer;
  const { sizes, omitted, byRemainders, allSmall, total } = step;
  const listed = sizes.map((size) => writer.digits(size));
  const opening = say('bouton.applies', { byRemainders, count: sizes.length, sizes: writer.list(listed, omitted) });
  if (allSmall) return [opening, say('bouton.allSmall', { total })];
  const rule = say('bouton.someLarge');
  const rows = sizes.map((size): Row => [say('grundy.heap'), size]);
  const columns = omitted > 0 || sizes.length === 1 ? rule : columnLines(writer, rule, rows, step);
  return [opening, columns, say('bouton.verdict', { total: writer.digits(total) })];
}

function entryText(writer: Writer, { grundy, value, outcome }: PositionSummary): string {
  if (grundy !== undefined) return grundy;
  return value ? writer.value(value) : (outcomeLetter(outcome) ?? outcomeText(outcome, writer.style));
}

export function periodLines(writer: Writer, step: PeriodStep, before: readonly Step[], period?: number): Lines {
  const { say } = writer;
  switch (step.code) {
    case 'sequence': {
      const entry = say('working.entry', step);
      const entries = step.entries.map((one) => entryText(writer, one));
      const rows = sequenceRows(say('grundy.heap'), entry, entries, period);
      return writer.table(say('period.sequence', { entry, of: step.of }), rows, 1);
    }
    case 'window':
      return windowLines(writer, step);
    case 'shorter-period':
      return say('period.shorter', step);
    case 'remainders': {
      const { modulus, misere } = step;
      return say('period.remainders', { taking: takingText(writer, modulus), misere, modulus: writer.digits(modulus) });
    }
    case 'differ': {
      const [first, second] = step.heaps.map(({ heap }) => heap);
      const [one, another] = step.heaps.map(({ entry }) => entryText(writer, entry));
      const fact = say('period.differ', { first, second, entries: say('working.entries', step), one, another });
      const isFirst = !before.some(({ code }) => code === 'differ');
      const facts = { fact, period, shift: Number(second) - Number(first), isFirst };
      return say(step.rulesOut === 'start' ? 'period.noSooner' : 'period.noShorter', facts);
    }
    case 'same-place': {
      const { heap, like, length } = step;
      const times = writer.digits(String((BigInt(heap) - BigInt(like)) / BigInt(length)));
      return say('period.samePlace', { sum: marked(`${writer.digits(heap)} = ${like} + ${times} × ${length}`), like });
    }
  }
}

function windowLines(writer: Writer, step: StepOf<'window'>): Lines {
  const { say } = writer;
  const { first, last, shift, pairs, reach, splits } = step;
  const [entry, entries, count] = [say('working.entry', step), say('working.entries', step), last - first + 1];
  const rows = [
    [say('period.heapRow'), ...pairs.map((_, offset) => String(first + offset))],
    ...['n', `n + ${shift}`].map((heap, side) => [
      say('period.entryRow', { entry, heap }),
      ...pairs.map((pair) => entryText(writer, pair[side])),
    ]),
  ];
  const shown = pairs.length;
  const window = say('period.window', { first, last, shift, entry, count, shown, isCut: shown < count });
  const alike = say('period.alike', step);
  const theorem = say(splits ? 'period.guyAndSmith' : 'period.induction', { alike, reach, entry, entries });
  return [writer.table(window, wrapped(rows)), theorem];
}

function cellsFitting(cells: readonly string[]): number {
  const widest = Math.max(2, ...cells.map((cell) => cell.length));
  return Math.max(1, Math.min(MOST_ENTRIES_A_ROW, Math.floor(ROW_WIDTH / (widest + 2))));
}

/** A long sequence is set a period to a row where that fits, so that the repetition shows down the columns. */
function sequenceRows(heading: string, name: string, entries: readonly string[], period: number = 10): string[][] {
  const fitting = cellsFitting(entries);
  const heaps = [heading, ...entries.map((_, heap) => String(heap))];
  if (entries.length <= fitting || fitting < 10) return wrapped([heaps, [name, ...entries]]);
  const width = period <= fitting ? period * Math.max(1, Math.floor(10 / period)) : 10;
  const rows = [[heading, ...Array.from({ length: width }, (_, offset) => `+${offset}`)]];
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
