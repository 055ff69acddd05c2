// A game on the number line: greater than the numbers on its left, less than those on its right, confused with the rest.

import type { FractionData } from '../../protocol/data.js';
import type { Relation, ValueStudy } from '../../protocol/studies.js';
import { valueText } from '../notation/data-text.js';
import { inStyle, phrases, RELATION_SIGNS, type Style, shorten } from '../notation/style.js';
import { fractionText } from '../notation/value-text.js';
import { ceilingOf, floorOf, isLess, roundNumbers, shareOf, whole, withoutCollisions } from './fractions.js';
import { arrowhead, greatest, heading, legend, line, remark, remarks, text, textWidth } from './marks.js';
import { type Figure, figure, group, labelled, type Shape, shape, stack } from './shape.js';

const WIDTH = 540;
const FONT = 12;
const LONGEST_NUMBER = 24;

export function drawNumberLine(study: ValueStudy, style: Style): Figure {
  const { say } = style;
  const { value, leftStop, rightStop, magnified, atomicWeight } = study;
  const short = { ...style, maxLength: LONGEST_NUMBER };
  const [low, high] = [rightStop, leftStop].map(({ number }) => shorten(fractionText(number), short));
  const isHot = isLess(rightStop.number, leftStop.number);

  const facts = isHot
    ? [
        say('draw.confusedBetween', { low, high }),
        phrases([compared(rightStop.relation, low, style), compared(leftStop.relation, high, style)], style),
      ]
    : leftStop.relation === 'equal'
      ? [say('draw.isNumber', { number: low })]
      : [say('draw.closeTo', { number: low }), compared(leftStop.relation, low, style)];
  const title = say('draw.numberLine', { value: valueText(value, { ...style, maxLength: 100 }) });
  const ends = [rightStop, leftStop].map(({ relation }) => relation === 'confused');
  const relations = [leftStop.relation, ...(magnified ?? []).flatMap(({ plain, starred }) => [plain, starred])];
  const cloud = shape('rect', { class: 'cloud', x: -12, y: -6, width: 24, height: 12, rx: 6 });
  const key = legend(WIDTH, [
    (isHot || relations.includes('confused')) && [[cloud], inStyle(say('draw.confusedWith'), style)],
    isHot && ends.includes(true) && [[drawEnd(0, 0, true)], say('draw.closedEnd')],
    isHot && ends.includes(false) && [[drawEnd(0, 0, false)], say('draw.openEnd')],
  ]);
  const lens = [
    say('draw.magnified', { number: low }),
    atomicWeight && say('draw.atomicWeight', { weight: valueText(atomicWeight, short) }),
  ];
  return stack(
    [
      heading(title),
      labelled(drawLine(study, short), 'img', [title, ...facts].join(' ')),
      ...remarks(facts, WIDTH),
      magnified && figure(0, 4),
      magnified && remark(phrases(lens, style), WIDTH),
      magnified && drawLens(magnified, leftStop.number, short),
      key,
    ],
    8,
  );
}

function compared(relation: Relation, other: string, style: Style): string {
  return style.say('draw.compared', { relation: inStyle(RELATION_SIGNS[relation], style), other });
}

function drawEnd(x: number, y: number, isIncluded: boolean): Shape {
  return shape('circle', { class: isIncluded ? 'end included' : 'end', cx: x, cy: y, r: 5.5 });
}

function drawLine({ leftStop, rightStop }: ValueStudy, style: Style): Figure {
  const [least, most] = [floorOf(rightStop.number), ceilingOf(leftStop.number)];
  // A short interval within one unit gets that unit to itself.
  const isWithin = most - least === 1n && rightStop.number.denominator !== '1' && leftStop.number.denominator !== '1';
  const room = isWithin ? 0n : (most - least) / 4n + 1n;
  const [start, end] = [least - room, most + room];
  const written = (number: FractionData): string => shorten(fractionText(number), style);
  const extremes = [whole(start), whole(end), leftStop.number, rightStop.number];
  const margin = greatest(extremes, (number) => textWidth(written(number), FONT + 1) / 2, 34);
  const xOf = (number: FractionData): number =>
    margin + (WIDTH - 2 * margin) * shareOf(number, whole(start), whole(end));
  const [from, to, y] = [xOf(rightStop.number), xOf(leftStop.number), 34];
  const isHot = isLess(rightStop.number, leftStop.number);
  const numbers = [rightStop.number, leftStop.number, ...roundNumbers(start, end, 12).map(whole)];
  const ticks = numbers.map((number, index) => ({
    number,
    isStop: index < 2,
    place: xOf(number),
    size: textWidth(written(number), FONT + 1) + 8,
  }));
  const cloud = (x: number, width: number): Shape =>
    shape('rect', { class: 'cloud', x, y: y - 10, width, height: 20, rx: isHot ? 3 : 10 });
  const marks = isHot
    ? [drawEnd(from, y, rightStop.relation === 'confused'), drawEnd(to, y, leftStop.relation === 'confused')]
    : [drawEnd(from, y, true)];
  return figure(
    WIDTH,
    y + 32,
    isHot ? cloud(from, to - from) : leftStop.relation === 'confused' && cloud(from - 10, 20),
    line('axis', { x: 0, y }, { x: WIDTH - 6, y }),
    arrowhead('both', { x: 0, y }, { x: WIDTH, y }, 9),
    ticks.map(({ place: x }) => line('axis', { x, y: y - 4 }, { x, y: y + 4 })),
    withoutCollisions(ticks).map(({ number, isStop, place: x }) =>
      text(written(number), { x, y: y + 22 }, isStop ? FONT + 1 : FONT, isStop ? 'code value' : 'code caption'),
    ),
    marks,
    text('G', { x: (from + to) / 2, y: 11 }, 15, 'code value'),
  );
}

/** One line for the multiples of up, and one for those plus a star. Above each point is how G compares with it. */
function drawLens(points: NonNullable<ValueStudy['magnified']>, number: FractionData, style: Style): Figure {
  const nameOf = (ups: string, star: string): string =>
    valueText({ nodes: [{ kind: 'simple', number, ups, star }] }, style);
  const pitch = greatest(points, ({ ups }) => textWidth(nameOf(ups, '1'), FONT + 3) + 10, WIDTH / points.length);
  const width = pitch * points.length;
  const lines = (['plain', 'starred'] as const).map((kind) => {
    const y = 28;
    const relations = points.map((point) => point[kind]);
    const [first, last] = [relations.indexOf('confused'), relations.lastIndexOf('confused')];
    const cloud = { x: (first + 0.2) * pitch, y: y - 9, width: (last - first + 0.6) * pitch, height: 18, rx: 9 };
    const marks = points.map(({ ups }, index) => {
      const [x, relation, name] = [(index + 0.5) * pitch, relations[index], nameOf(ups, kind === 'plain' ? '0' : '1')];

      const isNear = relation === 'equal' || relation === 'confused';
      return group({ role: 'img', 'aria-label': compared(relation, name, style), 'data-relation': relation }, [
        relation === 'equal' ? drawEnd(x, y, true) : line('axis', { x, y: y - 4 }, { x, y: y + 4 }),
        text(compared(relation, '', style).trim(), { x, y: 8 }, FONT, isNear ? 'code value' : 'code caption'),
        text(name, { x, y: y + 20 }, FONT + 3, isNear ? 'code value' : 'code'),
      ]);
    });
    return figure(
      width,
      y + 30,
      first >= 0 && shape('rect', { class: 'cloud', ...cloud }),
      line('axis', { x: 0, y }, { x: width, y }),
      marks,
    );
  });
  return stack(lines, 10);
}
