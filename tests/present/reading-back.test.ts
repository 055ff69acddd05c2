// Whatever is printed is fed back through the parser and the engine, and compared with the expression that it came from.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { datumText, formText, valueText } from '../../server/present/notation/data-text.js';
import { notationLatex } from '../../server/present/notation/latex.js';
import { codeStyle } from '../../server/present/notation/style.js';
import { analyse, evaluate, expectClaimsToHold } from '../support/evaluate.js';
import { string } from './data.js';

const STYLES = [false, true].map((ascii) => codeStyle(1_000_000, ascii));

function resultsOf(sources) {
  const { results, problems } = evaluate(sources.join('\n'));
  expect(problems.map(({ line, text }) => `${sources[line - 1]}: ${text}`)).toEqual([]);
  expect(results.filter(({ status }) => status !== 'value').map(({ line }) => sources[line - 1])).toEqual([]);
  return results.map(({ answer }) => answer.result);
}

function expectToReadBack(sources, write) {
  const results = resultsOf(sources);
  for (const style of STYLES) {
    const printed = results.map((result) => write(result, style));
    if (style.ascii) expect(printed.filter((text) => /[^ -~]/.test(text))).toEqual([]);
    // Alone on a line, and as a side of a comparison, where `*`, `^` and `±` have other neighbours.
    resultsOf(printed);
    expectClaimsToHold(printed.map((text, index) => `assert ${text} == (${sources[index]})`).join('\n'));
  }
}

const number = fc.oneof(
  fc.constant('0'),
  fc.integer({ min: -3, max: 3 }).map((whole) => `(${whole})`),
  fc.tuple(fc.integer({ min: -9, max: 9 }), fc.constantFrom(2, 4, 8)).map(([top, bottom]) => `(${top}/${bottom})`),
);

/** Spelled with none of the literals under test. */
const simpleValue = fc
  .tuple(number, fc.constantFrom(0, 0, 0, 0, 1, -1, 2, -2, 3, -12), fc.constantFrom(0, 0, 1, 1, 2, 3))
  .map(([base, ups, star]) => `(${base} + (${ups}) * {0 | {0 | 0}} + *(${star}))`);

function gamesOver(leaf, maxDepth) {
  return fc.letrec((tie) => {
    const options = fc.array(tie('game'), { minLength: 1, maxLength: 2 });
    return {
      game: fc.oneof(
        { maxDepth },
        leaf,
        fc.tuple(options, options).map(([left, right]) => `{${left} | ${right}}`),
        options.map((left) => `{${left} | ${left.map((option) => `-(${option})`)}}`),
        fc.tuple(tie('game'), fc.constantFrom('+', '-'), tie('game')).map((parts) => `(${parts.join(' ')})`),
        tie('game').map((game) => `{0 | {0 | ${game}}}`),
        tie('game').map((game) => `(-(${game}))`),
        fc.tuple(fc.integer({ min: -2, max: 2 }), leaf).map(([count, game]) => `((${count}) * (${game}))`),
      ),
    };
  }).game;
}

test('every number + ups + nimber reads back, alone and as an option', () => {
  const simple = ['0', '3', '-1', '1/2', '-3/4'].flatMap((base) =>
    [0, 1, -1, 2, -2, 3, -3].flatMap((ups) =>
      [0, 1, 2].map((star) => `${base} + (${ups}) * {0 | {0 | 0}} + *(${star})`),
    ),
  );
  const hot = simple.flatMap((game) => [`{${game} | -(${game})}`, `{9, {20 | 9} | ${game}}`]);
  expectToReadBack([...simple, ...hot], ({ value }, style) => valueText(value, style));
});

test('random values read back', () => {
  const sources = fc.sample(gamesOver(simpleValue, 2), { seed: 1, numRuns: 200 });
  expectToReadBack(sources, ({ value }, style) => valueText(value, style));
});

const POSITIONS = [
  'Nim(1, 2)',
  'Subtraction[{1, 3, 4}](6)',
  'PartizanSubtraction[1..2, {3}](4)',
  'Octal["0.137"](5)',
  'Wythoff(1, 2)',
  'Chomp([2, 1])',
  'Domineering("..|.#")',
  'ToadsAndFrogs("T.F")',
  'Hackenbush([(0, 1, "b"), (1, 2, "r")])',
];

test('random forms with positions read back', () => {
  const leaf = fc.oneof(
    fc.constantFrom(...POSITIONS),
    simpleValue.map((game) => `value(${game})`),
  );
  const sources = fc.sample(gamesOver(leaf, 2), { seed: 2, numRuns: 120 });
  expectToReadBack(sources, ({ form }, style) => formText(form, style));
});

test('a position reads back as the same position, in any convention', () => {
  const sources = [...POSITIONS, 'misere(Nim(1) + Kayles(2))', 'DiagonalCapture[backward = false]("x.|.o")'];
  const forms = resultsOf(sources).map(({ form }) => form);
  for (const style of STYLES) {
    expect(resultsOf(forms.map((form) => formText(form, style))).map(({ form }) => form)).toEqual(forms);
  }
});

test('under misère play a game reads back in the same form', () => {
  const leaf = fc.oneof(
    fc.constantFrom('Nim(1, 2)', 'value(1 + *2)', '1⇑', 'value({1 + *2 | -1 + ⇓})'),
    simpleValue.map((game) => `value${game}`),
  );
  const sources = fc.sample(gamesOver(leaf, 1), { seed: 3, numRuns: 150 }).map((game) => `[misere(${game})]`);
  const data = resultsOf(sources).map(({ datum }) => datum);
  for (const style of STYLES) {
    expect(resultsOf(data.map((datum) => datumText(datum, style))).map(({ datum }) => datum)).toEqual(data);
  }
});

test.each(['grid(0, 3)', 'grid(3, 0)', 'grid(0, 0)'])('%s reads back', (board) => {
  const printed = datumText(resultsOf([board])[0].datum, STYLES[0]);
  expectClaimsToHold(`assert (rows(${printed}), cols(${printed})) == ${board.slice(4)}`);
});

test('what is copied as LaTeX has a quick fix that gives it back', () => {
  const games = fc.sample(gamesOver(simpleValue, 2), { seed: 4, numRuns: 60 });
  const values = resultsOf(games).map(({ value }) => valueText(value, STYLES[0]));
  const claims = [...values, ...POSITIONS].map((text) => {
    const [{ fixes }] = analyse(`$${notationLatex(text)}$`).problems;
    return `assert ${fixes[0]?.edits[0].newText} == ${text}`;
  });
  expectClaimsToHold(claims.join('\n'));
});

test('other data read back', () => {
  const sources = [
    '-7/3',
    '2 * omega - 1/omega',
    '1/3 - omega * omega / 2 + 3/(4 * omega * omega)',
    '[1..3, 5]',
    '[(-1)..k for k in 1..2]',
    '{(1, "a"), (2, "")}',
    '[{*k for k in 0..2}, {↑ + 3 + *2}]',
    '(Left, outcome(*), 1 < 2)',
    'checkered(2, 3, "x", "o")',
  ];
  expectToReadBack(sources, ({ datum }, style) => datumText(datum, style));
});

test.each(['say "no"', "l'été", `"l'été"`, 'a # b', '{k}', 'back\\slash', '“l’été”'])(
  'the string %s reads back',
  (text) => {
    expect(resultsOf([datumText(string(text), STYLES[0])])[0].datum).toEqual(string(text));
  },
);
