import { bitLength, larger } from './integer.js';
import { Rational } from './rational.js';
import { numberLess, numberValue, partsOf, scaledValue } from './simple-values.js';
import { approximations, EXACT, hasFlag, NONE, type Value, ZERO } from './store.js';

/** The simplest number in an interval that is not empty. An end is a number, left out if open, or `NONE`. */
export function simplestNumber(low: Value, lowOpen: boolean, high: Value, highOpen: boolean): Value {
  const positive = low !== NONE && (low === ZERO ? lowOpen : numberLess(ZERO, low));
  if (positive) return simplestOfSign(1, low, lowOpen, high, highOpen);
  const negative = high !== NONE && (high === ZERO ? highOpen : numberLess(high, ZERO));
  return negative ? simplestOfSign(-1, high, highOpen, low, lowOpen) : ZERO;
}

/** The interval is all of one sign, and `near` is its end nearer 0. */
function simplestOfSign(sign: number, near: Value, nearOpen: boolean, far: Value, farOpen: boolean): Value {
  if (hasFlag(near, EXACT) && (far === NONE || hasFlag(far, EXACT))) {
    const from = sign * approximations[near];
    const to = far === NONE ? Number.POSITIVE_INFINITY : sign * approximations[far];
    for (let scale = 1; ; scale *= 2) {
      const first = nearOpen ? Math.floor(from * scale) + 1 : Math.ceil(from * scale);
      if (!Number.isSafeInteger(first)) break;
      if (farOpen ? first < to * scale : first <= to * scale) return scaledValue(sign * first, scale);
    }
  }
  const magnitude = (v: Value): Rational => partsOf(v).number.multiply(Rational.of(sign));
  const from = magnitude(near);
  const to = far === NONE ? from.add(Rational.of(2)) : magnitude(far);
  return numberValue(simplestPositive(from, nearOpen, to, farOpen).multiply(Rational.of(sign)));
}

function simplestPositive(from: Rational, fromOpen: boolean, to: Rational, toOpen: boolean): Rational {
  // The answer has at most one more binary place than the ends.
  const scale = 2n * larger(from.denominator, to.denominator);
  const first = from.numerator * (scale / from.denominator) + (fromOpen ? 1n : 0n);
  const last = to.numerator * (scale / to.denominator) - (toOpen ? 1n : 0n);
  const whole = (first + scale - 1n) / scale;
  if (whole * scale <= last) return Rational.of(whole);
  const zeros = BigInt(bitLength((first - 1n) ^ last) - 1);
  return Rational.of((last >> zeros) << zeros, scale);
}
