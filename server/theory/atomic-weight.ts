import { fromOptions } from './canonical.js';
import {
  birthday,
  isAllSmall,
  isInfinitesimal,
  isInteger,
  leftStop,
  remembering,
  unorderedOptions,
} from './inspect.js';
import { addIntegers, larger, toInteger } from './integer.js';
import { compare, lessOrEqual } from './order.js';
import { Rational } from './rational.js';
import { nimber, numberValue, simpleParts, simpleValue } from './simple-values.js';
import { remoteStar } from './stars.js';
import { type Value, ZERO } from './store.js';
import { add, negate, subtract } from './sums.js';
import { withBonus } from './temperature.js';

/**
 * The game A for which `v` is A times up, to within remote-star equivalence. Every all-small game has one, as do some
 * other infinitesimals, such as the tinies.
 */
export function atomicWeight(v: Value): Value | undefined {
  if (isAllSmall(v)) return weigh(v, 0n);
  if (!isInfinitesimal(v)) return undefined;
  // The calculus is a theorem only for all-small games. Here it suggests a weight, which the definition then checks.
  const outweighing = 8n * BigInt(birthday(v));
  const weight = weigh(v, outweighing);
  if (weight !== weigh(v, 2n * outweighing)) return undefined;
  const rest = subtract(v, timesUp(weight));
  const margin = simpleValue(Rational.ZERO, 1, addIntegers(remoteStar(rest), 2));
  return lessOrEqual(rest, margin) && lessOrEqual(negate(margin), rest) ? weight : undefined;
}

/** The atomic weight calculus, with each positive number counted as `numberWeight` ups. */
function weigh(root: Value, numberWeight: bigint): Value {
  const remote = nimber(remoteStar(root));
  const weightOf: (v: Value) => Value = remembering((v) => {
    const parts = simpleParts(v);
    if (parts !== undefined) {
      return integer(parts.number.sign() === 0 ? BigInt(parts.ups) : BigInt(parts.number.sign()) * numberWeight);
    }
    const left = unorderedOptions(v, true).map((option) => add(weightOf(option), integer(-2n)));
    const right = unorderedOptions(v, false).map((option) => add(weightOf(option), integer(2n)));
    const ordinary = fromOptions(left, right);
    if (!isInteger(ordinary)) return ordinary;
    const againstRemote = compare(v, remote);
    if (againstRemote === 'greater') return largestIntegerAllowedBy(right);
    return againstRemote === 'less' ? negate(largestIntegerAllowedBy(left.map(negate))) : ZERO;
  });
  return weightOf(root);
}

/** The largest integer that is less than or confused with each of these. */
function largestIntegerAllowedBy(rightOptions: readonly Value[]): Value {
  const bounds = rightOptions.map((option) => {
    const floor = leftStop(option).floor();
    return lessOrEqual(option, integer(floor)) ? floor - 1n : floor;
  });
  return integer(-bounds.map((bound) => -bound).reduce(larger));
}

function integer(n: bigint): Value {
  return numberValue(Rational.of(n));
}

/** The Norton product with up. */
const timesUp: (v: Value) => Value = remembering((v) =>
  isInteger(v)
    ? simpleValue(Rational.ZERO, toInteger(leftStop(v).numerator), 0)
    : withBonus(v, timesUp, simpleValue(Rational.ZERO, 2, 1)),
);
