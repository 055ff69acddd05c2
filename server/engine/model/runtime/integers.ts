// Whole numbers of any size. Compiled code does the small cases inline and comes here for the rest.

import type { Datum } from '../../../protocol/data.js';
import { spend } from '../../../theory/budget.js';
import { type Integer, nimSum, toInteger } from '../../../theory/index.js';
import { fail } from './failures.js';
import { MOST_DIGITS, tooManyDigits } from './limits.js';

const MODEST = 1n << 256n;
let firstTooLarge: bigint | undefined;

export function integerDatum(value: Integer): Datum {
  return { kind: 'number', value: { numerator: String(value), denominator: '1' } };
}

export function checked(value: bigint): Integer {
  if (value > MODEST || value < -MODEST) {
    firstTooLarge ??= 10n ** BigInt(MOST_DIGITS);
    if (value >= firstTooLarge || -value >= firstTooLarge) tooManyDigits();
    spend(500);
  }
  return toInteger(value);
}

export function add(a: Integer, b: Integer): Integer {
  if (typeof a === 'number' && typeof b === 'number' && Number.isSafeInteger(a + b)) return a + b;
  return checked(BigInt(a) + BigInt(b));
}

export function subtract(a: Integer, b: Integer): Integer {
  if (typeof a === 'number' && typeof b === 'number' && Number.isSafeInteger(a - b)) return a - b;
  return checked(BigInt(a) - BigInt(b));
}

export function negate(a: Integer): Integer {
  return subtract(0, a);
}

function abs(a: Integer): Integer {
  return a < 0 ? negate(a) : a;
}

export function multiply(a: Integer, b: Integer): Integer {
  // Adding 0 turns -0 into 0.
  if (typeof a === 'number' && typeof b === 'number' && Number.isSafeInteger(a * b)) return a * b + 0;
  return checked(BigInt(a) * BigInt(b));
}

export function remainder(a: Integer, b: Integer): Integer {
  if (b === 0) fail({ code: 'division-by-zero', operator: '%', dividend: integerDatum(a) });
  const truncated = typeof a === 'number' && typeof b === 'number' ? (a % b) + 0 : checked(BigInt(a) % BigInt(b));
  return truncated !== 0 && truncated < 0 !== b < 0 ? add(truncated, b) : truncated;
}

export function floorDivide(a: Integer, b: Integer): Integer {
  if (b === 0) fail({ code: 'division-by-zero', operator: '//', dividend: integerDatum(a) });
  // A quotient of safe integers is too far from the next whole number to be rounded up to it.
  if (typeof a === 'number' && typeof b === 'number') return Math.floor(a / b) + 0;
  return checked((BigInt(a) - BigInt(remainder(a, b))) / BigInt(b));
}

export function power(base: Integer, exponent: Integer): Integer {
  if (base === 1) return 1;
  if (base === -1) return remainder(exponent, 2) === 0 ? 1 : -1;
  if (exponent < 0) {
    if (base === 0) fail({ code: 'division-by-zero', operator: '/', dividend: integerDatum(1) });
    fail({ code: 'power-not-whole', base: integerDatum(base), exponent: integerDatum(exponent) });
  }
  if (base === 0) return exponent === 0 ? 1 : 0;
  if (exponent === 2) return multiply(base, base);
  const digitsOfBase = typeof base === 'number' ? Math.log10(Math.abs(base)) : String(abs(base)).length - 1;
  if (digitsOfBase * Number(exponent) > MOST_DIGITS + 1) tooManyDigits();
  return checked(BigInt(base) ** BigInt(exponent));
}

export function xor(a: Integer, b: Integer): Integer {
  if (a < 0 || b < 0) fail({ code: 'negative-xor', operand: integerDatum(a < 0 ? a : b) });
  const sum = nimSum(a, b);
  return typeof sum === 'number' ? sum : checked(sum);
}
