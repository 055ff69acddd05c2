// Random pattern rules and graphs, from source text to answer, against plain search.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { expectClaimsToHold } from '../support/evaluate.js';
import { plainCycles, plainGraph } from '../support/plain-patterns.js';
import { claimsOnPlay } from '../support/plain-play.js';
import { randomBoard, randomRules, sizes } from '../support/random-patterns.js';

const RUNS = Number(process.env.NIMBER_RUNS ?? 60);
const SIDES = ['left', 'right'];

const stageText = ({ before, after, steps }) =>
  `"${before}" -> "${after}"${steps ? ` along {${steps.map((step) => `(${step})`)}}` : ''}`;

function rulesetText(name, rules, guard = '', extra = []) {
  const clauses = rules.map(
    ({ mover, stages }) => `${mover === 'both' ? '' : mover} move ${stages.map(stageText).join(' then ')} ${guard}`,
  );
  return `game ${name}(b: Board) {\n${['pieces "x", "o"', ...clauses, ...extra].join('\n')}\n}\n`;
}

const board = randomBoard(sizes('1x5 2x3 3x2 3x3'), '...xxoo#');
const countOf = (text, symbol) => text.split(symbol).length - 1;

/** Runs `check` on those samples whose boards have few enough followers for plain search, which must be most. */
function forSmallGames(seed, extras, most, check) {
  const samples = fc.sample(fc.tuple(randomRules, board, board, extras), { seed, numRuns: RUNS });
  const checked = samples.filter(([rules, first, second, extra]) => {
    const graphs = [first, second].map((start) => plainGraph(rules, start, most));
    if (graphs.includes(undefined)) return false;
    check({ rules, first, second, extra, graph: new Map(graphs.flatMap((graph) => [...graph])) });
    return true;
  });
  expect(checked.length).toBeGreaterThan(RUNS / 3);
}

test('bitboards, guarded patterns and written-out braces give one value', () => {
  forSmallGames(1, fc.constant(0), 80, ({ rules, first, graph }) => {
    const names = new Map([...graph.keys()].map((position, index) => [position, `g${index}`]));
    const written = [...graph]
      .filter(([position]) => !plainCycles(graph, position))
      .map(([position, moves]) => {
        const [left, right] = SIDES.map((side) => moves[side].map((to) => names.get(to)));
        return `let ${names.get(position)} = value({${left} | ${right}})\nassert G("${position}") == ${names.get(position)} == H("${position}")`;
      });
    const options = SIDES.map((side) => {
      const player = side === 'left' ? 'Left' : 'Right';
      return `assert options(G("${first}"), ${player}) == {${graph.get(first)[side].map((to) => `G("${to}")`)}}`;
    });
    expectClaimsToHold(
      rulesetText('G', rules) + rulesetText('H', rules, 'if rows(b) > 0') + [...written, ...options].join('\n'),
    );
  });
});

test('differences of boards, cycles and all, in normal and misère play', () => {
  forSmallGames(2, fc.boolean(), 14, ({ rules, first, second, extra: misere, graph }) => {
    const moves = (summand, side) => {
      const sign = summand[0];
      return graph.get(summand.slice(1))[SIDES[sign === '-' ? 1 - side : side]].map((to) => [sign + to]);
    };
    const claims = claimsOnPlay(
      `G("${first}") - G("${second}")`,
      { moves, goal: () => undefined },
      [`+${first}`, `-${second}`],
      misere,
    );
    expectClaimsToHold(rulesetText('G', rules, '', misere ? ['misere'] : []) + claims);
  });
});

const ending = fc.tuple(
  fc.constantFrom('left wins', 'right wins', 'next wins', 'previous wins', 'draw', 'end'),
  fc.constantFrom(...'xo.#'),
  fc.nat(3),
);

test('boards with endings and goals', () => {
  forSmallGames(3, fc.array(ending, { minLength: 1, maxLength: 3 }), 300, ({ rules, first, extra: endings, graph }) => {
    const goal = (position) => endings.find(([, symbol, count]) => countOf(position, symbol) === count)?.[0];
    const moves = (position, side) => (goal(position) ? [] : graph.get(position)[SIDES[side]].map((to) => [to]));
    const clauses = endings.map(([result, symbol, count]) => `${result} if count(b, "${symbol}") == ${count}`);
    expectClaimsToHold(
      rulesetText('G', rules, '', clauses) + claimsOnPlay(`G("${first}")`, { moves, goal }, [first], false),
    );
  });
});

test('graphs with owned arcs, goals and cycles', () => {
  const vertex = fc.nat(6);
  const arcs = fc.array(fc.tuple(fc.constantFrom('', '', 'left', 'right'), vertex, vertex), { maxLength: 14 });
  const goals = fc.array(fc.tuple(fc.constantFrom('left wins', 'right wins'), vertex), { maxLength: 2 });
  const property = fc.property(arcs, goals, vertex, vertex, (lines, marks, first, second) => {
    const goal = (at) => marks.find(([, marked]) => marked === at)?.[0];
    const moves = (at, side) =>
      goal(at) ? [] : lines.filter(([mover, from]) => from === at && mover !== SIDES[1 - side]).map(([, , to]) => [to]);
    const text = [
      ...lines.map(([mover, from, to]) => `${mover} ${from} -> ${to}`),
      ...marks.map(([result, at]) => `${result} at ${at}`),
    ];
    const tokens = marks.length > 0 ? [first] : [first, second];
    const game = tokens.map((token) => `G(${token})`).join(' + ');
    expectClaimsToHold(
      `graph G {\nk for k in 0..6\n${text.join('\n')}\n}\n${claimsOnPlay(game, { moves, goal }, tokens, false)}`,
    );
  });
  fc.assert(property, { seed: 4, numRuns: RUNS });
});
