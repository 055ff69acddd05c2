import { gcd, type Integer, toInteger } from './integer.js';

/** An exact fraction in lowest terms, with a positive denominator. */
export class Rational {
  static readonly ZERO = new Rational(0n, 1n);
  static readonly ONE = new Rational(1n, 1n);

  private constructor(
    readonly numerator: bigint,
    readonly denominator: bigint,
  ) {}

  /** Throws a `RangeError` on a denominator of 0. */
  static of(numerator: Integer, denominator: Integer = 1n): Rational {
    const top = BigInt(numerator);
    const bottom = BigInt(denominator);
    if (bottom === 1n) return new Rational(top, 1n);
    if (bottom === 0n) throw new RangeError('Division by zero');
    const divisor = bottom < 0n ? -commonFactor(top, -bottom) : commonFactor(top, bottom);
    return new Rational(top / divisor, bottom / divisor);
  }

  add(other: Rational): Rational {
    if (this.denominator === other.denominator) return Rational.of(this.numerator + other.numerator, this.denominator);
    return Rational.of(
      this.numerator * other.denominator + other.numerator * this.denominator,
      this.denominator * other.denominator,
    );
  }

  subtract(other: Rational): Rational {
    return this.add(other.negate());
  }

  multiply(other: Rational): Rational {
    return Rational.of(this.numerator * other.numerator, this.denominator * other.denominator);
  }

  /** Throws a `RangeError` on division by 0. */
  divide(other: Rational): Rational {
    return Rational.of(this.numerator * other.denominator, this.denominator * other.numerator);
  }

  negate(): Rational {
    return new Rational(-this.numerator, this.denominator);
  }

  /** -1, 0 or 1, as this is less than, equal to or greater than `other`. */
  compare(other: Rational): number {
    const mine = this.numerator * other.denominator;
    const theirs = other.numerator * this.denominator;
    return mine < theirs ? -1 : mine > theirs ? 1 : 0;
  }

  equals(other: Rational): boolean {
    return this.numerator === other.numerator && this.denominator === other.denominator;
  }

  sign(): number {
    return this.numerator < 0n ? -1 : this.numerator > 0n ? 1 : 0;
  }

  floor(): bigint {
    const quotient = this.numerator / this.denominator;
    return this.numerator < 0n && this.denominator !== 1n ? quotient - 1n : quotient;
  }

  isInteger(): boolean {
    return this.denominator === 1n;
  }

  isDyadic(): boolean {
    return isPowerOfTwo(this.denominator);
  }

  /** `3` or `-3/4`. */
  toString(): string {
    return this.denominator === 1n ? `${this.numerator}` : `${this.numerator}/${this.denominator}`;
  }
}

function isPowerOfTwo(positive: bigint): boolean {
  return (positive & (positive - 1n)) === 0n;
}

/** Most denominators are powers of two, which need no division. */
function commonFactor(any: bigint, positive: bigint): bigint {
  if (!isPowerOfTwo(positive)) return BigInt(gcd(toInteger(any), toInteger(positive)));
  const either = any | positive;
  return either & -either;
}
