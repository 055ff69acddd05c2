// Random rulesets, each both as source text and as a plain function, so that the two can be compared.

import fc from 'fast-check';

const small = (min, max) => fc.integer({ min, max });
const range = (from, to) => Array.from({ length: Math.max(0, to - from + 1) }, (_, index) => from + index);
const taking = (n, amounts) => amounts.filter((k) => k <= n).map((k) => [n - k]);

const condition = fc.oneof(
  fc.tuple(small(2, 4), small(0, 1)).map(([m, r]) => ({ text: `n % ${m} == ${r}`, holds: (n) => n % m === r })),
  small(3, 40).map((c) => ({ text: `n > ${c}`, holds: (n) => n > c })),
  small(3, 90).map((c) => ({ text: `n != ${c}`, holds: (n) => n !== c })),
  small(3, 150).map((c) => ({ text: `n + 2 <= ${c}`, holds: (n) => n + 2 <= c })),
  small(3, 70).map((c) => ({ text: `n not in {2, ${c}}`, holds: (n) => n !== 2 && n !== c })),
  fc.constant({ text: 'isqrt(n) % 2 == 0', holds: (n) => Math.floor(Math.sqrt(n)) % 2 === 0 }),
);

/** `moves(n)` lists the sums of heaps that the clause leads to. */
const takingClause = fc.oneof(
  fc
    .uniqueArray(small(1, 9), { minLength: 1, maxLength: 3 })
    .map((S) => ({ text: `take {${S}}`, moves: (n) => taking(n, S) })),
  fc
    .tuple(small(1, 2), small(1, 5))
    .map(([a, b]) => ({ text: `take ${a}..${b}`, moves: (n) => taking(n, range(a, b)) })),
  small(1, 2).map((a) => ({ text: `take ${a}..n`, moves: (n) => taking(n, range(a, n)) })),
  small(1, 4).map((c) => ({ text: `move self(n - k) for k in 1..min(n, ${c})`, moves: (n) => taking(n, range(1, c)) })),
  small(1, 4).map((c) => ({
    text: `move self(k) for k in max(0, n - ${c})..n - 1`,
    moves: (n) => taking(n, range(1, c)),
  })),
  small(1, 4).map((c) => ({ text: `move self(n - ${c}) if n >= ${c}`, moves: (n) => taking(n, [c]) })),
  small(2, 4).map((m) => ({ text: `take 1 + n % ${m}`, moves: (n) => taking(n, [1 + (n % m)]) })),
  fc.constant({ text: 'move self(k) for k in 0..n - 1', moves: (n) => taking(n, range(1, n)) }),
  fc.constant({ text: 'move self(n // 2) if n > 0', moves: (n) => (n > 0 ? [[n >> 1]] : []) }),
);

const splits = (total, from, to) => range(from, to).map((k) => [k, total - k]);

const COMPARISONS = {
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '==': (a, b) => a === b,
  '!=': (a, b) => a !== b,
  '>=': (a, b) => a >= b,
  '>': (a, b) => a > b,
};
const SIDES = {
  k: (k) => k,
  'n - k': (k, n) => n - k,
  '2 * k + 1': (k) => 2 * k + 1,
  'n - k * 3': (k, n) => n - k * 3,
  'k // 4': (k) => Math.floor(k / 4),
  '(n - k) / 2': (k, n) => (n - k) / 2,
  'n / 2': (_, n) => n / 2,
  'k % 5': (k) => k % 5,
  '3': () => 3,
};

/** A comparison that involves k, which is often monotone. */
const test = fc
  .tuple(...[SIDES, COMPARISONS, SIDES].map((table) => fc.constantFrom(...Object.keys(table))))
  .map(([left, operator, right]) => ({
    text: `${left} ${operator} ${right}`,
    holds: (k, n) => COMPARISONS[operator](SIDES[left](k, n), SIDES[right](k, n)),
  }));

export const guardedSweep = fc
  .tuple(fc.boolean(), fc.array(test, { minLength: 1, maxLength: 3 }))
  .map(([both, tests]) => ({
    text: `move self(k)${both ? ' + self(n - k)' : ''} for k in 1..n - 1 if ${tests.map(({ text }) => text).join(' and ')}`,
    moves: (n) =>
      splits(n, 1, n - 1)
        .filter(([k]) => tests.every(({ holds }) => holds(k, n)))
        .map((heaps) => (both ? heaps : heaps.slice(0, 1))),
  }));

const splittingClause = fc.oneof(
  fc.array(small(0, 7), { minLength: 1, maxLength: 3 }).map((digits) => ({
    text: `octal "0.${digits.join('')}"`,
    moves: (n) =>
      digits.flatMap((digit, index) => {
        const rest = n - index - 1;
        return [
          ...(digit & (rest === 0 ? 1 : 2) && rest >= 0 ? [[rest]] : []),
          ...(digit & 4 ? splits(rest, 1, rest - 1) : []),
        ];
      }),
  })),
  fc.tuple(small(1, 2), small(0, 3), small(0, 3)).map(([c, a, b]) => ({
    text: `move self(n - ${c} - k) + self(k) for k in ${a}..n - ${c + b}`,
    moves: (n) => splits(n - c, a, n - c - b),
  })),
  fc.tuple(small(0, 2), small(0, 1)).map(([c, d]) => ({
    text: `move self(k) + self(n - ${c} - k) for k in 1..(n - ${c + d}) // 2`,
    moves: (n) => splits(n - c, 1, Math.floor((n - c - d) / 2)),
  })),
  small(2, 3).map((m) => ({
    text: `move self(k, n - k) for k in 1..n - 1 if k % ${m} == 1`,
    moves: (n) => splits(n, 1, n - 1).filter(([k]) => k % m === 1),
  })),
);

/** Regular rules, spelled so that this does not show at once. */
const roundaboutClause = fc.oneof(
  fc.tuple(small(1, 5), fc.uniqueArray(small(1, 40), { minLength: 1, maxLength: 2 })).map(([from, S]) => ({
    text: `move self(n - k) for k in ${from}..n if k in {${S}}`,
    moves: (n) =>
      taking(
        n,
        S.filter((k) => k >= from),
      ),
  })),
  fc.tuple(small(0, 20), small(1, 6)).map(([spared, c]) => ({
    text: `take k for k in 1..n - ${spared} if k <= ${c} + n % 2 and k != 2`,
    moves: (n) => taking(n, range(1, Math.min(n - spared, c + (n % 2)))).filter(([rest]) => rest !== n - 2),
  })),
  fc.tuple(small(1, 9), small(1, 9), small(0, 30)).map(([a, b, least]) => ({
    text: `move self(m) for m in [n - ${a}, n - ${b}] if m >= ${least}`,
    moves: (n) => taking(n, [a, b]).filter(([rest]) => rest >= least),
  })),
  fc.tuple(small(1, 2), small(2, 40)).map(([c, least]) => ({
    text: `move self(k) + self(n - ${c} - k) for k in 0..n - ${c} if n >= ${least}`,
    moves: (n) => (n >= least ? splits(n - c, 0, n - c) : []),
  })),
);

const cyclingClause = fc
  .tuple(small(1, 5), small(5, 9))
  .map(([c, m]) => ({ text: `move self((n + ${c}) % ${m}) if n > 0`, moves: (n) => (n > 0 ? [[(n + c) % m]] : []) }));

function guarded(clause) {
  return fc.tuple(clause, fc.option(condition, { freq: 2, nil: undefined })).map(([{ text, moves }, guard]) => {
    if (!guard) return { text, moves };
    return {
      text: `${text} ${text.includes(' if ') ? 'and' : 'if'} ${guard.text}`,
      moves: (n) => (guard.holds(n) ? moves(n) : []),
    };
  });
}

/** A heap game named G. `moves(n, side)` and `goal(n)` give its rules; side 0 is Left. */
export function heapRuleset({
  splitting = false,
  roundabout = false,
  partizan = false,
  cycles = false,
  goals = false,
  misere = false,
}) {
  const clause = guarded(
    fc.oneof(
      roundabout ? roundaboutClause : takingClause,
      ...(splitting ? [splittingClause] : []),
      ...(cycles ? [cyclingClause] : []),
    ),
  );
  const mover = partizan ? fc.constantFrom('', 'left ', 'right ') : fc.constant('');
  const results = goals ? ['left wins', 'right wins', 'next wins', 'previous wins', 'draw'] : ['end'];
  const ending = fc.tuple(fc.constantFrom(...results), small(0, 6));
  return fc
    .tuple(
      fc.array(fc.tuple(mover, clause), { minLength: 1, maxLength: 3 }),
      fc.array(ending, { minLength: goals ? 1 : 0, maxLength: goals ? 3 : 1 }),
    )
    .map(([clauses, endings]) => {
      const goal = (n) => endings.find(([, heap]) => heap === n)?.[0];
      const lines = [
        ...clauses.map(([prefix, { text }]) => prefix + text),
        ...endings.map(([result, heap]) => `${result} if n == ${heap}`),
        ...(misere ? ['misere'] : []),
      ];
      return {
        text: `game G(n) {\n  ${lines.join('\n  ')}\n}\n`,
        goal,
        moves: (n, side) =>
          goal(n)
            ? []
            : clauses.flatMap(([prefix, { moves }]) => (prefix === ['right ', 'left '][side] ? [] : moves(n))),
      };
    });
}
