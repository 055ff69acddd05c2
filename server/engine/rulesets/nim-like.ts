import type { Integer } from '../../theory/index.js';
import { type Amounts, fixedAmounts } from '../analysis/fixed-amounts.js';
import { NimLike } from '../model/games/heap-theory.js';
import { unlessFaulty } from '../model/runtime/failures.js';
import { add } from '../model/runtime/integers.js';
import { compare, isInteger } from '../model/runtime/numbers.js';
import { Range } from '../model/runtime/range.js';
import type { WrittenRuleset } from './written-ruleset.js';

type Interval = readonly [from: Integer, to: Integer | undefined];

function intervalsOf(amounts: Amounts, ruleset: WrittenRuleset): Interval[] {
  if ('from' in amounts) {
    const from = amounts.from === 1 ? 1 : ruleset.evaluate(amounts.from);
    return [[from as Integer, amounts.to && (ruleset.evaluate(amounts.to) as Integer)]];
  }
  const members = ruleset.evaluate(amounts.members);
  if (members instanceof Range) return [[members.from, members.to]];
  return (isInteger(members) ? [members] : (members as Integer[])).map((amount) => [amount, amount]);
}

export function findNimLike(ruleset: WrittenRuleset): NimLike | undefined {
  // The general search will meet the same fault, and say from which position.
  const intervals = unlessFaulty(() =>
    fixedAmounts(ruleset.family.declaration)?.flatMap((amounts) => intervalsOf(amounts, ruleset)),
  );
  if (!intervals) return undefined;
  const filled = intervals.filter(([from, to]) => to === undefined || from <= to).sort((a, b) => compare(a[0], b[0]));
  let firstMissing: Integer = 1;
  for (const [from, to] of filled) {
    if (from < 1 || from > firstMissing) return undefined;
    if (to === undefined) return new NimLike(undefined);
    if (to >= firstMissing) firstMissing = add(to, 1);
  }
  return firstMissing === 1 ? undefined : new NimLike(firstMissing);
}
