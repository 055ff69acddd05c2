import { reserve, spend } from './budget.js';
import { Rational } from './rational.js';

/** `coefficient` times omega to the `power`, which is an integer. */
interface SurrealTerm {
  readonly coefficient: Rational;
  readonly power: number;
}

/** A finite sum of rational multiples of integer powers of omega. */
export class Surreal {
  static readonly OMEGA = new Surreal([{ coefficient: Rational.ONE, power: 1 }]);

  /** The terms come highest power first, and no coefficient is 0. */
  private constructor(readonly terms: readonly SurrealTerm[]) {}

  static of(rational: Rational): Surreal {
    return Surreal.collect([{ coefficient: rational, power: 0 }]);
  }

  private static collect(terms: Iterable<SurrealTerm>): Surreal {
    const byPower = new Map<number, Rational>();
    for (const { coefficient, power } of terms) {
      spend(20);
      if (!Number.isSafeInteger(power)) throw new RangeError('The power of omega is too large');
      byPower.set(power, byPower.get(power)?.add(coefficient) ?? coefficient);
    }
    const collected = Array.from(byPower, ([power, coefficient]) => ({ coefficient, power }));
    return new Surreal(collected.filter((term) => term.coefficient.sign() !== 0).sort((a, b) => b.power - a.power));
  }

  add(other: Surreal): Surreal {
    return Surreal.collect([...this.terms, ...other.terms]);
  }

  subtract(other: Surreal): Surreal {
    return this.add(other.negate());
  }

  negate(): Surreal {
    return new Surreal(this.terms.map(({ coefficient, power }) => ({ coefficient: coefficient.negate(), power })));
  }

  /** Throws a `RangeError` if a power of omega passes 2^53. */
  multiply(other: Surreal): Surreal {
    return Surreal.collect(products(this.terms, other.terms));
  }

  /** Undefined unless the divisor is a single term, and so for 0 too. */
  divide(other: Surreal): Surreal | undefined {
    if (other.terms.length !== 1) return undefined;
    const { coefficient, power } = other.terms[0];
    return this.multiply(new Surreal([{ coefficient: Rational.ONE.divide(coefficient), power: 0 - power }]));
  }

  /** -1, 0 or 1, as this is less than, equal to or greater than `other`. */
  compare(other: Surreal): number {
    return this.subtract(other).terms.at(0)?.coefficient.sign() ?? 0;
  }

  asRational(): Rational | undefined {
    if (this.terms.length === 0) return Rational.ZERO;
    return this.terms.length === 1 && this.terms[0].power === 0 ? this.terms[0].coefficient : undefined;
  }
}

function* products(first: readonly SurrealTerm[], second: readonly SurrealTerm[]): Iterable<SurrealTerm> {
  for (const a of first) {
    for (const b of second) yield { coefficient: a.coefficient.multiply(b.coefficient), power: a.power + b.power };
  }
}

/** The first `count` signs of `x`, as `+` and `-`; fewer if `x` is dyadic and has no more. */
export function signExpansion(x: Rational, count: number): string {
  const [away, back] = x.sign() < 0 ? '-+' : '+-';
  const { numerator, denominator } = x.sign() < 0 ? x.negate() : x;
  let rest = numerator % denominator;
  const wholeSigns = numerator / denominator + (rest === 0n ? 0n : 1n);
  const leading = Math.max(0, wholeSigns < count ? Number(wholeSigns) : count);
  reserve(leading);
  let signs = away.repeat(leading);
  // After the first change of sign come the binary digits of the fraction, but for a final 1.
  let next = back;
  while (rest !== 0n && signs.length < count) {
    spend(5);
    signs += next;
    rest *= 2n;
    next = rest >= denominator ? away : back;
    rest %= denominator;
  }
  return signs;
}
