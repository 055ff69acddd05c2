import { fromOptions } from './canonical.js';
import { isInteger, isNumber, leftStop, remembering, unorderedOptions } from './inspect.js';
import { Rational } from './rational.js';
import { numberValue, simpleParts, withUpStar } from './simple-values.js';
import { leftStopOf, rightStopOf, type Value, ZERO } from './store.js';
import { add, negate } from './sums.js';
import { envelope, mastOf, type Piece, type Trajectory, tilt, wallOf } from './trajectory.js';

export interface ThermographPoint {
  readonly temperature: Rational;
  readonly value: Rational;
}

/** Each wall is its corners, from temperature -1 up to the foot of the mast, which is at (`temperature`, `mean`). */
interface Thermograph {
  readonly left: readonly ThermographPoint[];
  readonly right: readonly ThermographPoint[];
  readonly temperature: Rational;
  readonly mean: Rational;
}

interface Walls {
  readonly left: Trajectory;
  readonly right: Trajectory;
  readonly mast: Piece;
}

const COLDEST = Rational.of(-1);

function bareMast(from: Rational, value: Rational): Walls {
  const mast = { from, value, slope: 0 };
  return { left: [mast], right: [mast], mast };
}

function wallsFromOptions(v: Value, wallsOf: (option: Value) => Walls): Walls {
  const leftReplies = unorderedOptions(v, true).map((option) => wallsOf(option).right);
  const rightReplies = unorderedOptions(v, false).map((option) => wallsOf(option).left);
  const leftBest = leftReplies.reduce((a, b) => envelope(a, b, 1));
  const rightBest = rightReplies.reduce((a, b) => envelope(a, b, -1));
  const [left, right] = [tilt(leftBest, -1), tilt(rightBest, 1)];
  const mast = mastOf(left, right);
  return { left: wallOf(left, mast), right: wallOf(right, mast), mast };
}

/** The walls from temperature 0 up, where a game with equal stops is all mast. */
const warmWalls: (v: Value) => Walls = remembering((v) =>
  leftStopOf(v) === rightStopOf(v) ? bareMast(Rational.ZERO, leftStop(v)) : wallsFromOptions(v, warmWalls),
);

const wholeWalls: (v: Value) => Walls = remembering((v) =>
  isInteger(v) ? bareMast(COLDEST, leftStop(v)) : wallsFromOptions(smallestAlike(v), wholeWalls),
);

/** Over a given number, all nimbers but 0 have the walls of star, and all that exceed 0 with ups have those of up. */
function smallestAlike(v: Value): Value {
  const parts = simpleParts(v);
  if (parts === undefined || isNumber(v)) return v;
  const { ups, star } = parts;
  if (ups === 0 || (star === 1 && (ups === 1 || ups === -1))) return withUpStar(leftStopOf(v), ups, 1);
  return withUpStar(leftStopOf(v), ups > 0 ? 1 : -1, 0);
}

export function mean(v: Value): Rational {
  return warmWalls(v).mast.value;
}

/** A number with denominator 2^n has temperature -1/2^n. */
export function temperature(v: Value): Rational {
  return isNumber(v) ? Rational.of(-1, leftStop(v).denominator) : warmWalls(v).mast.from;
}

export function thermograph(v: Value): Thermograph {
  const { left, right, mast } = wholeWalls(v);
  const corners = (wall: Trajectory): ThermographPoint[] =>
    [...wall.filter(({ from }) => from.compare(mast.from) < 0), mast].map(({ from, value }) => ({
      temperature: from,
      value,
    }));
  return { left: corners(left), right: corners(right), temperature: mast.from, mean: mast.value };
}

/** `{f(G^L) + bonus | f(G^R) - bonus}`. */
export function withBonus(v: Value, f: (option: Value) => Value, bonus: Value): Value {
  return fromOptions(
    unorderedOptions(v, true).map((option) => add(f(option), bonus)),
    unorderedOptions(v, false).map((option) => add(f(option), negate(bonus))),
  );
}

/** Throws a `RangeError` unless `t` is dyadic and at least -1. */
export function cool(v: Value, t: Rational): Value {
  if (t.compare(COLDEST) < 0) throw new RangeError('No temperature is below -1');
  const bonus = numberValue(t.negate());
  if (t.sign() === 0) return v;
  const cooled: (g: Value) => Value = remembering((g) =>
    isInteger(g) || t.compare(temperature(g)) > 0 ? numberValue(mean(g)) : withBonus(g, cooled, bonus),
  );
  return cooled(v);
}

export function heat(v: Value, t: Value): Value {
  const heated: (g: Value) => Value = remembering((g) => (isNumber(g) ? g : withBonus(g, heated, t)));
  return t === ZERO ? v : heated(v);
}
