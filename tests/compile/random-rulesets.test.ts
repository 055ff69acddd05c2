// The engine, with all its shortcuts, against plain search written here.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { plainGrundyValues } from '../heaps/plain-search.js';
import { evaluate, expectClaimsToHold, quietHost } from '../support/evaluate.js';
import { claimsOnPlay } from '../support/plain-play.js';
import { guardedSweep, heapRuleset } from '../support/random-rulesets.js';

const RUNS = Number(process.env.NIMBER_RUNS ?? 60);

function forAll(seed, rulesets, check) {
  fc.assert(fc.property(rulesets, check), { seed, numRuns: RUNS });
}

function grundyValues({ moves }, count) {
  const values = [];
  for (let n = 0; n < count; n++) {
    const seen = new Set(moves(n, 0).map((heaps) => heaps.reduce((sum, heap) => sum ^ values[heap], 0)));
    for (values[n] = 0; seen.has(values[n]); ) values[n]++;
  }
  return values;
}

/** The least period of the second half of a list, and where it starts. */
function periodOf(values) {
  const repeatsFrom = (length) =>
    values.findLastIndex((value, n) => n + length < values.length && value !== values[n + length]) + 1;
  let length = 1;
  while (repeatsFrom(length) > values.length / 2) length++;
  return [length, repeatsFrom(length)];
}

test('Grundy values of heap games, asked from the largest heap down', () => {
  forAll(1, heapRuleset({ splitting: true }), (ruleset) => {
    const values = grundyValues(ruleset, 200).toReversed();
    expectClaimsToHold(`${ruleset.text}assert [grundy(G(n)) for n in reversed(0..199)] == [${values}]`);
  });
});

test('Grundy values where comparisons keep only part of a range of moves', () => {
  forAll(9, fc.tuple(guardedSweep, guardedSweep), (clauses) => {
    const values = grundyValues({ moves: (n) => clauses.flatMap(({ moves }) => moves(n)) }, 60);
    expectClaimsToHold(`game G(n) { ${clauses.map(({ text }) => text).join('; ')} }
assert [grundy(G(n)) for n in 0..59] == [${values}]`);
  });
});

test("Grundy's game, however its unequal parts are written", () => {
  const values = [...plainGrundyValues((n, out) => out.splits(n, 1, (n - 1) >> 1), 7000)];
  for (const guard of ['k != n - k', '0 < k < n / 2', 'n > 2 and n // (n - 2) > 0 and 2 * k > n']) {
    expectClaimsToHold(`game G(n) { move self(k) + self(n - k) for k in 1..n - 1 if ${guard} }
assert [grundy(G(n)) for n in 6900..6999] == [${values.slice(6900)}]`);
  }
});

test.each([{ splitting: true }, { roundabout: true }])('every period that is proved is the true one: %o', (kind) => {
  let proved = 0;
  forAll(2, heapRuleset(kind), (ruleset) => {
    let checks = 20;
    const host = { ...quietHost, isCancelled: () => --checks < 0 };
    const [{ status, text }] = evaluate(`${ruleset.text}(period(G), preperiod(G))`, { host }).results;
    expect(['value', 'undecided']).toContain(status);
    const [length, start] = status === 'value' ? text.match(/\d+/g).map(Number) : [];
    if (!(start + 2 * length < 400)) return;
    proved++;
    const values = grundyValues(ruleset, 900);
    expect([length, start]).toEqual(periodOf(values));
    const winners = periodOf(values.map((value) => value > 0))[0];
    expectClaimsToHold(
      `${ruleset.text}assert grundy(G(899 + ${length} * 10**18)) == ${values[899]} and outcome_period(G) == ${winners}`,
    );
  });
  expect(proved).toBeGreaterThan(RUNS / 4);
});

test('values of partizan heap games, against the same game written out in braces', () => {
  forAll(3, heapRuleset({ partizan: true, splitting: true }), (ruleset) => {
    const side = (n, mover) => ruleset.moves(n, mover).map((heaps) => heaps.map((heap) => `g${heap}`).join(' + '));
    const written = Array.from(
      { length: 9 },
      (_, n) => `let g${n} = value({${side(n, 0)} | ${side(n, 1)}})\nassert G(${n}) == g${n}`,
    );
    expectClaimsToHold(ruleset.text + written.join('\n'));
  });
});

const heaps = (most) => fc.array(fc.integer({ min: 0, max: 8 }), { minLength: 1, maxLength: most });

test.each([
  ['normal sums', { partizan: true, splitting: true }, 2],
  ['misère sums', { misere: true, splitting: true }, 2],
  ['partizan misère sums', { misere: true, partizan: true }, 3],
  ['impartial sums with cycles', { cycles: true }, 2],
  ['partizan sums with cycles', { cycles: true, partizan: true }, 2],
  ['misère sums with cycles', { cycles: true, misere: true }, 2],
  ['goals', { goals: true, cycles: true, partizan: true }, 1],
])('winners, lengths and winning moves: %s', (_, kind, most) => {
  forAll(4, fc.tuple(heapRuleset(kind), heaps(most)), ([ruleset, start]) => {
    expectClaimsToHold(ruleset.text + claimsOnPlay(`G(${start})`, ruleset, start, kind.misere));
  });
});

test("Bouton's theorems, for any heaps that play as Nim heaps", () => {
  expectClaimsToHold(`
game Upto[k](n) { take 1..k }
def lost(G: Game) = [H for H in options(G) if bruteforce(H) == P]
assert outcome(misere(G)) == bruteforce(misere(G))
  for k in 1..4, a in 0..9, b in 0..9, c in 0..2, G in [Upto[k](a, b) + *c]
assert winning_moves(G) == set(lost(G))
  for a in 66..72, b in 0..3, H in [Upto[68](a, b), Nim(a, b), *a + *b], G in [H, misere(H)]
game Searched[k](n) { move self(n - j) for j in 1..k if j <= n }
assert misere_grundy(Upto[k](a, b)) == misere_grundy(Searched[k](a, b)) for k in 1..4, a in 0..11, b in 0..11`);
});

test('states of a few numbers are told apart inside their grid and outside it', () => {
  // Three heaps of Nim, shifted so that some sizes are negative and some too large for the grid.
  expectClaimsToHold(`
game Shifted[by](a, b, c) {
  move self(k, b, c) for k in by..a - 1
  move self(a, k, c) for k in by..b - 1
  move self(a, b, k) for k in by..c - 1
}
assert grundy(Shifted[by](a + by, b + by, c + by)) == a xor b xor c
  for by in [0, -3, 120, 2**53 - 5], a in reversed(0..15), b in 0..15, c in 0..15`);
});
