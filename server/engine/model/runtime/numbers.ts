import type { Datum, FractionData } from '../../../protocol/data.js';
import { spend } from '../../../theory/budget.js';
import { type Integer, Rational, Surreal, toInteger } from '../../../theory/index.js';
import { fail } from './failures.js';
import * as integers from './integers.js';

/** A `Number` of the language, always in the first of these shapes that can hold it. */
export type Exact = Integer | Rational | Surreal;

export function isInteger(x: unknown): x is Integer {
  return typeof x === 'number' || typeof x === 'bigint';
}

export function fromRational(x: Rational): Exact {
  const numerator = integers.checked(x.numerator);
  integers.checked(x.denominator);
  return x.denominator === 1n ? numerator : x;
}

function fromSurreal(x: Surreal): Exact {
  spend(x.terms.length ** 2);
  for (const term of x.terms) fromRational(term.coefficient);
  const rational = x.asRational();
  return rational ? fromRational(rational) : x;
}

export function toRational(x: Integer | Rational): Rational {
  return x instanceof Rational ? x : Rational.of(BigInt(x));
}

function toSurreal(x: Exact): Surreal {
  return x instanceof Surreal ? x : Surreal.of(toRational(x));
}

export function fractionData(x: Rational): FractionData {
  return { numerator: String(x.numerator), denominator: String(x.denominator) };
}

export function numberDatum(x: Exact): Datum {
  if (!(x instanceof Surreal)) return { kind: 'number', value: fractionData(toRational(x)) };
  const terms = x.terms.map(({ coefficient, power }) => ({ coefficient: fractionData(coefficient), power }));
  return { kind: 'surreal', terms };
}

export function add(a: Exact, b: Exact): Exact {
  if (isInteger(a) && isInteger(b)) return integers.add(a, b);
  if (a instanceof Surreal || b instanceof Surreal) return fromSurreal(toSurreal(a).add(toSurreal(b)));
  return fromRational(toRational(a).add(toRational(b)));
}

export function negate(x: Exact): Exact {
  return isInteger(x) ? integers.negate(x) : x.negate();
}

export function subtract(a: Exact, b: Exact): Exact {
  return add(a, negate(b));
}

export function multiply(a: Exact, b: Exact): Exact {
  if (isInteger(a) && isInteger(b)) return integers.multiply(a, b);
  if (a instanceof Surreal || b instanceof Surreal) return fromSurreal(toSurreal(a).multiply(toSurreal(b)));
  return fromRational(toRational(a).multiply(toRational(b)));
}

export function divide(a: Exact, b: Exact, operator = '/'): Exact {
  if (b === 0) fail({ code: 'division-by-zero', operator, dividend: numberDatum(a) });
  if (a instanceof Surreal || b instanceof Surreal) {
    return fromSurreal(toSurreal(a).divide(toSurreal(b)) ?? fail({ code: 'omega-operation', operator }));
  }
  return fromRational(toRational(a).divide(toRational(b)));
}

export function floorDivide(a: Exact, b: Exact, operator = '//'): Integer {
  const quotient = divide(a, b, operator);
  if (quotient instanceof Surreal) fail({ code: 'omega-operation', operator });
  return isInteger(quotient)
    ? quotient
    : integers.floorDivide(toInteger(quotient.numerator), toInteger(quotient.denominator));
}

export function remainder(a: Exact, b: Exact): Exact {
  return subtract(a, multiply(b, floorDivide(a, b, '%')));
}

export function power(base: Exact, exponent: Integer): Exact {
  if (exponent < 0) return power(divide(1, base), integers.negate(exponent));
  if (isInteger(base)) return integers.power(base, exponent);
  if (base instanceof Rational) {
    const raise = (part: bigint): Integer => integers.power(toInteger(part), exponent);
    return divide(raise(base.numerator), raise(base.denominator));
  }
  if (exponent === 0) return 1;
  // Powers of omega are held as machine integers.
  const highest = Math.max(...base.terms.map((term) => Math.abs(term.power)));
  if (highest * Number(exponent) > 2 ** 30) fail({ code: 'omega-operation', operator: '**' });
  const half = power(base, integers.floorDivide(exponent, 2));
  return multiply(multiply(half, half), integers.remainder(exponent, 2) === 0 ? 1 : base);
}

export function compare(a: Exact, b: Exact): number {
  if (isInteger(a) && isInteger(b)) return a < b ? -1 : a > b ? 1 : 0;
  if (a instanceof Surreal || b instanceof Surreal) return toSurreal(a).compare(toSurreal(b));
  return toRational(a).compare(toRational(b));
}
