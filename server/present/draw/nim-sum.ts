// Bouton's method: the Grundy values of a sum in binary columns, and a move that makes every column even.

import type { NimSumStudy } from '../../protocol/studies.js';
import { formText } from '../notation/data-text.js';
import { briefMoveText } from '../notation/game-text.js';
import { type Style, shorten, withDetail } from '../notation/style.js';
import { greatest, line, remarks, text, textWidth } from './marks.js';
import { range } from './pictures/picture.js';
import { type Drawn, type Figure, figure, group, labelled, type Shape, shape, stack } from './shape.js';

const FONT = 16;
const ROW = 30;
const MOST_ROWS = 40;
const MOST_BITS = 128;
/** With more columns than this, those after the move go below, and not beside. */
const MOST_BITS_BESIDE = 6;

interface Row {
  readonly name: string;
  readonly value: bigint;
  readonly summand?: number;
}

/**
 * `move` is an index into the study's moves. Each row has `data-summand`, and `data-move` if a move in it evens the
 * columns. Undefined for a game with no Grundy values to add.
 */
export function drawNimSum(study: NimSumStudy, style: Style, { move = 0 } = {}): Figure | undefined {
  const { say } = style;
  if (study.summands.length === 0) return undefined;
  const chosen = study.moves.at(move);
  const total = BigInt(study.total);
  const short = { ...style, maxLength: 34 };
  const rows = rowsOf(study, chosen?.summand, short);
  const allBits = greatest(rows, ({ value }) => value.toString(2).length);
  const bits = Math.min(allBits, MOST_BITS);
  const powers = range(bits).map((index) => allBits - 1 - index);

  const nimSum = say('draw.nimSum');
  const pitch = bits <= 10 ? 34 : 24;
  const numeral = (value: bigint): string => shorten(String(value), short);
  const names = greatest(rows, ({ name }) => textWidth(name, FONT - 2), textWidth(nimSum, FONT - 2, 'words')) + 8;
  const numerals = greatest([total, ...rows.map(({ value }) => value)], (value) => textWidth(numeral(value), FONT), 44);
  const left = names + numerals + 26;
  const right = left + bits * pitch;
  const [top, rule] = [44, 44 + rows.length * ROW + 4];
  const height = rule + ROW + 22;
  const isBelow = bits > MOST_BITS_BESIDE;
  const [second, down] = isBelow ? [left, height + 10] : [right + 48, 0];
  const middle = (start: number, index: number): number => start + (index + 0.5) * pitch;

  const digits = (value: bigint, start: number, y: number, was: bigint = value): Drawn =>
    powers.map((power, index) => {
      const place = { x: middle(start, index), y };
      const digit = bitOf(value, power) ? text('1', place, FONT, 'code value') : text('0', place, FONT, 'code caption');
      return [bitOf(value ^ was, power) && shape('circle', { class: 'aim', cx: place.x, cy: y, r: 11 }), digit];
    });
  const frame = (start: number, lower: number = 0): Drawn => [
    powers.map((power, index) => drawPower(power, middle(start, index), lower + top - 12, bits <= 10)),
    line('axis', { x: start, y: lower + rule }, { x: start + bits * pitch, y: lower + rule }),
  ];
  const drawnRows = rows.map(({ name, value, summand }, index) => {
    const y = top + (index + 0.5) * ROW;
    const evening = study.moves.findIndex((one) => one.summand === summand);
    const isMoved = chosen !== undefined && chosen.summand === summand;
    const after = isMoved ? BigInt(chosen.grundy) : value;
    const grundy = say('hint.grundy', { values: numeral(value) });
    const attributes = {
      class: evening >= 0 ? 'cell' : undefined,
      'data-summand': summand,
      'data-move': evening >= 0 ? evening : undefined,
      role: evening >= 0 ? 'button' : 'img',
      'aria-label': withDetail(name, `${grundy}, ${[...value.toString(2)].join(' ')}`, style),
    };
    return group(attributes, [
      shape('rect', { class: 'backdrop', y: y - ROW / 2, width: right + 48, height: ROW }),
      (chosen && isBelow ? [y, y + down] : [y]).map((level) =>
        text(name, { x: names, y: level }, FONT - 2, isMoved ? 'code value' : 'code', 'end'),
      ),
      text(numeral(value), { x: left - 14, y }, FONT, 'code', 'end'),
      digits(value, left, y),
      evening >= 0 && text('→', { x: right + 24, y }, FONT, isMoved ? 'code value good' : 'code caption'),
      chosen && digits(after, second, y + down, value),
      isMoved &&
        text(`= ${numeral(after)}`, { x: second + bits * pitch + 12, y: y + down }, FONT, 'code value good', 'start'),
    ]);
  });
  const y = rule + 4 + ROW / 2;
  const oddColumn = (index: number): Drawn => {
    const box = { x: left + index * pitch + 1.5, y: top, width: pitch - 3, height: y + ROW / 2 - top, rx: 6 };
    return [
      shape('rect', { class: 'odd-column', ...box }),
      text(say('draw.odd'), { x: middle(left, index), y: y + ROW / 2 + 9 }, bits <= 10 ? 11 : 10, 'words'),
    ];
  };
  const afterWidth = Math.max(
    bits * pitch + 12 + textWidth(`= ${numeral(BigInt(chosen?.grundy ?? 0))}`, FONT),
    textWidth(say('draw.after'), 12, 'words'),
  );
  const table = figure(
    chosen ? second + afterWidth : right,
    chosen ? height + down : height,
    powers.map((power, index) => bitOf(total, power) && oddColumn(index)),
    text(say('table.columns.grundy'), { x: left - 14, y: top - 12 }, 11, 'words caption', 'end'),
    frame(left),
    drawnRows,
    text(nimSum, { x: names, y }, FONT - 2, 'words', 'end'),
    text(numeral(total), { x: left - 14, y }, FONT, 'code value', 'end'),
    digits(total, left, y),
    chosen && [
      text(say('draw.after'), { x: second + 8, y: down + 9 }, 12, 'words', 'start'),
      frame(second, down),
      digits(0n, second, y + down),
    ],
  );
  const odd = total.toString(2).replaceAll('0', '').length;
  const evens = chosen && briefMoveText(chosen.move, study.summands.length, { ...style, maxLength: 80 });
  const notes = [
    bits < allBits && say('draw.cornerOnly', { rows: rows.length, columns: bits }),
    odd === 0 ? say('draw.allEven') : say('draw.someOdd', { count: odd }),
    evens !== undefined && say('draw.evens', { move: evens }),
  ];
  return stack(
    [labelled(table, 'group', withDetail(nimSum, numeral(total), style)), ...remarks(notes, table.width)],
    6,
  );
}

function bitOf(value: bigint, power: number): boolean {
  return ((value >> BigInt(power)) & 1n) === 1n;
}

/** Of a long sum, the first summands and the one moved in, and then the nim-sum of all the others as one row. */
function rowsOf({ summands }: NimSumStudy, moved: number | undefined, style: Style): Row[] {
  const isShown = (summand: number): boolean =>
    summands.length <= MOST_ROWS || summand < MOST_ROWS - 2 || summand === moved;
  const rows = summands.flatMap(({ form, grundy }, summand): Row[] =>
    isShown(summand) ? [{ name: formText(form, style), value: BigInt(grundy), summand }] : [],
  );
  const others = summands.filter((_, summand) => !isShown(summand));
  const value = others.reduce((sum, { grundy }) => sum ^ BigInt(grundy), 0n);
  return others.length > 0
    ? [...rows, { name: style.say('draw.otherSummands', { count: others.length }), value }]
    : rows;
}

function drawPower(power: number, x: number, y: number, inFull: boolean): Shape[] {
  if (inFull) return [text(String(2 ** power), { x, y }, 11, 'code caption')];
  return [
    text('2', { x: x - 2, y }, 11, 'code caption', 'end'),
    text(String(power), { x: x - 2, y: y - 5 }, 8, 'code caption', 'start'),
  ];
}
