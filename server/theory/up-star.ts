// The closed forms for a multiple of up plus a nimber.

import { reserve, spend } from './budget.js';
import { addIntegers, type Integer, negateInteger } from './integer.js';
import { nimSum } from './nim-arithmetic.js';

export interface UpStar {
  /** Downs, if negative. */
  readonly ups: Integer;
  readonly star: Integer;
}

const BYTES_AN_OPTION = 200;

function negateUpStar({ ups, star }: UpStar): UpStar {
  return { ups: negateInteger(ups), star };
}

/** Up exceeds every nimber but star, and double up exceeds them all. */
export function upStarAtMost(a: UpStar, b: UpStar): boolean {
  const ups = addIntegers(b.ups, negateInteger(a.ups));
  if (ups === 0) return a.star === b.star;
  return ups === 1 ? nimSum(a.star, b.star) !== 1 : ups > 0;
}

/** Left's canonical options. */
export function upStarLeftOptions({ ups, star }: UpStar): UpStar[] {
  const zero = { ups: 0, star: 0 };
  if (ups === 1 && star === 1) return [zero, { ups: 0, star: 1 }];
  if (ups > 0) return [zero];
  if (ups < 0) return [{ ups: addIntegers(ups, 1), star: nimSum(star, 1) }];
  reserve(Math.min(Number(star), Number.MAX_SAFE_INTEGER) * BYTES_AN_OPTION);
  const options: UpStar[] = [];
  for (let smaller = 0; smaller < star; smaller++) {
    spend(2);
    options.push({ ups: 0, star: smaller });
  }
  return options;
}

export function upStarRightOptions(value: UpStar): UpStar[] {
  return upStarLeftOptions(negateUpStar(value)).map(negateUpStar);
}

export function upStarBirthday({ ups, star }: UpStar): bigint {
  if (ups === 0) return BigInt(star);
  // Each up adds a day and a star to the option that has one up fewer. Up-star alone has star as an option too.
  const count = ups < 0 ? -BigInt(ups) : BigInt(ups);
  const innermost = BigInt(star) ^ (count & 1n);
  return count + (innermost === 0n ? 1n : innermost);
}
