// Expected values: the definitions, in tests/support/naive-games.ts and in replay.ts.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { game, sum } from '../support/naive-games.js';
import { heapRuleset } from '../support/random-rulesets.js';
import { check } from '../theory/arbitrary-games.js';
import { replay } from './replay.js';
import { explanationOf } from './working.js';

const leaf = fc.constantFrom('0', '0', '*', '*', '*2', '↑', '↓', '↑*', '1', '-1', '1/2', '-1/2', '1*', '±1', '2');

function written(depth) {
  if (depth === 0) return leaf;
  const side = fc.array(fc.oneof(leaf, written(depth - 1)), { maxLength: 3 });
  return fc.tuple(side, side).map(([left, right]) => `{${left.join(', ')} | ${right.join(', ')}}`);
}

/** Replays what each source explains, and makes sure that the steps named were among those checked. */
function replayAll(runs, cases, codes) {
  const seen = new Set();
  check(
    runs,
    fc.property(cases, ({ source, ...rules }) => {
      replay(explanationOf(source), rules, seen);
    }),
  );
  expect([...seen]).toEqual(expect.arrayContaining(codes));
}

test('every step towards a canonical form keeps the value, and the last is that form', () => {
  const games = written(2).map((text) => ({ source: `explain(${text})` }));
  replayAll(120, games, ['options', 'dominated', 'reversible', 'simplest-number', 'canonical', 'loses', 'sign']);
});

test('sums and negatives', () => {
  const sums = fc
    .tuple(written(1), fc.constantFrom('+', '-'), written(1))
    .map((parts) => ({ source: `explain(value(${parts.join(' ')}))` }));
  replayAll(30, sums, ['sum', 'options', 'reversible']);
});

test('comparisons, true or false', () => {
  const operator = fc.constantFrom('==', '!=', '<', '<=', '>', '>=', '||');
  const comparisons = fc
    .tuple(written(1), operator, fc.oneof(leaf, written(1)))
    .map((parts) => ({ source: `explain(${parts.join(' ')})` }));
  replayAll(80, comparisons, ['difference', 'wins', 'loses', 'no-move', 'relation']);
  const number = fc.constantFrom('0', '1', '-2', '1/2', '3/4', '1/2 + 1/2', '1/4 - 1');
  const numbers = fc.tuple(number, fc.constantFrom('==', '<', '>='), number);
  replayAll(
    20,
    numbers.map((parts) => ({ source: `explain(${parts.join(' ')})` })),
    ['subtraction', 'difference'],
  );
});

function heapCases(traits, questions) {
  const heaps = fc.array(fc.integer({ min: 0, max: 5 }), { minLength: 1, maxLength: 2 });
  return fc.tuple(heapRuleset(traits), heaps, fc.constantFrom(...questions)).map(([rules, sizes, question]) => {
    const forms = [];
    const options = (n, side) => rules.moves(n, side).map((parts) => parts.map(heap).reduce((a, b) => sum(a, b)));
    const heap = (n) => {
      forms[n] ??= game(options(n, 0), options(n, 1));
      return forms[n];
    };
    return { source: `${rules.text}explain(${question.replace('G', `G(${sizes})`)})`, heap, misere: !!traits.misere };
  });
}

test('impartial heap games and their sums', () => {
  const cases = heapCases({ splitting: true }, ['G', 'G', 'value(G)', 'outcome(G)', 'misere_grundy(G)']);
  replayAll(80, cases, ['mex', 'nim-sum', 'evening-move', 'nim-heap', 'nimber', 'sequence', 'misere-end']);
});

test('partizan heap games', () => {
  replayAll(25, heapCases({ partizan: true }, ['G', 'outcome(G)', 'winner(G, Right)']), ['options', 'wins', 'given']);
});

test('misère games', () => {
  replayAll(60, heapCases({ splitting: true, misere: true }, ['G']), ['misere-nim', 'wins', 'loses', 'no-move']);
  replayAll(20, heapCases({ partizan: true, misere: true }, ['G']), ['wins', 'loses']);
});

test('the replay catches a wrong step', () => {
  const explanation = structuredClone(explanationOf('explain({0, 1 | 2, 3})'));
  const step = explanation.parts[0].steps.find(({ code }) => code === 'dominated');
  [step.option, step.by] = [step.by, step.option];
  expect(() => replay(explanation)).toThrow();
});
