import { fromOptions } from './canonical.js';
import { isInteger, leftStop, nimberOf, numberOf, remembering, unorderedOptions } from './inspect.js';
import { addIntegers } from './integer.js';
import { nimber } from './simple-values.js';
import type { Value } from './store.js';
import { add } from './sums.js';

/**
 * The value of G:H, where a move in G wipes out H. It depends on the values of G's options as written, not on G's
 * value; of the subordinate H, by the colon principle, only the value matters.
 */
export function ordinalSumOver(left: readonly Value[], right: readonly Value[], subordinate: Value): Value {
  const base = fromOptions(left, right);
  const heap = nimberOf(base);
  const isNimHeap = heap !== undefined && [...left, ...right].every((option) => (nimberOf(option) ?? heap) < heap);
  const over: (h: Value) => Value = remembering((h) => {
    const star = nimberOf(h);
    if (isNimHeap && star !== undefined) return nimber(addIntegers(heap, star));
    // A base in which one player alone can move is an integer, which a number of that player's sign extends.
    const sign = numberOf(h)?.sign() ?? 0;
    if (sign !== 0 && (sign > 0 ? right : left).length === 0) return add(base, h);
    if (isInteger(h)) return overInteger(left, right, leftStop(h).numerator);
    return fromOptions(
      [...left, ...unorderedOptions(h, true).map(over)],
      [...right, ...unorderedOptions(h, false).map(over)],
    );
  });
  return over(subordinate);
}

function overInteger(left: readonly Value[], right: readonly Value[], n: bigint): Value {
  let sum = fromOptions(left, right);
  for (let step = 0n; step < n; step++) sum = fromOptions([...left, sum], right);
  for (let step = 0n; step > n; step--) sum = fromOptions(left, [...right, sum]);
  return sum;
}
