// Every quick fix, once applied, leaves a line that compiles.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scan } from '../../server/language/lexer/scanner.js';
import { analyse, gamesIn, messagesOf, offsetOf, runs } from './check.js';

/** What people write in place of a token, besides leaving it out or misspelling it. */
const SLIPS = {
  ',': [' ', ';', ' ou ', ' et ', '·', '-', ',0', ' or '],
  '==': ['=', '===', 'is', '=>', ':='],
  '|': ['l', '/', '\\mid ', '| 0 |', ':'],
  '*': ['\\ast ', '*-', '* ', '^'],
  '..': ['...', ', …, ', ';', ' to ', ' à '],
  '->': ['=>', '-', '<-', '-->', ':', ','],
  '(': ['[', '{', ' '],
  '{': ['(', '[', '\\{', '= {'],
  '+': ['+-', '&', 'xor', '²+'],
  and: ['&&', '&', 'et', '||', ','],
  if: ['si', 'when', 'where', ','],
  for: ['pour', '|', ':'],
  in: ['=', 'dans', '\\in'],
  let: ['soit', 'var', 'def'],
  def: ['let'],
  game: ['jeu', 'Game'],
  exercise: ['exercice'],
  NUMBER: ['0,5', '1,000', '65 536', '1½', '2ⁿ', '1^3*2', '1/2', '-1', 'omega', '\\frac{1}{2}', '2x3', '[1;3]'],
  NAME: ['L', 'Left', 'player', 'v', 'length', 'Nim', '*2'],
  TEXT: ['"xo "', '"X O"', 'piece(player)', 'x'],
};

const FILES = gamesIn('examples', 'server/library').filter(({ text }) => !text.includes('?\n'));

const slip = fc.record({
  file: fc.constantFrom(...FILES),
  places: fc.array(fc.nat(), { minLength: 1, maxLength: 2 }),
  choice: fc.nat(),
});

/** One token is mistyped, or two that stand close together. */
function mistyped({ file, places: [first, second], choice }) {
  const tokens = scan(file.text);
  const at = first % tokens.length;
  const wrong = second === undefined ? [tokens[at]] : [tokens[at + 2 + (second % 5)], tokens[at]];
  return wrong.filter(Boolean).reduce((text, { type, value, start, end }) => {
    const slips = [...(SLIPS[value] ?? SLIPS[type] ?? []), '', value.toLowerCase(), value.slice(1)].filter(
      (one) => one !== value,
    );
    return text.slice(0, start) + slips[choice % slips.length] + text.slice(end);
  }, file.text);
}

test('on files with random slips', () => {
  const codes = new Set();
  for (const sample of fc.sample(slip, { seed: 10, numRuns: runs(500) })) {
    const [source, { files }] = [mistyped(sample), sample.file];
    for (const { problem, fixes } of analyse(source, files).problems) {
      for (const { edits } of fixes) {
        const [{ range, newText }] = edits;
        const mended =
          source.slice(0, offsetOf(source, range.start)) + newText + source.slice(offsetOf(source, range.end));
        const [first, last] = [range.start.line, range.start.line + newText.split('\n').length - 1];
        const left = analyse(mended, files).problems.filter(
          (one) =>
            one.severity === 'error' &&
            one.problem.code !== 'blank' &&
            first <= one.range.start.line &&
            one.range.start.line <= last,
        );
        expect(
          messagesOf({ problems: left }),
          mended
            .split('\n')
            .slice(first, last + 1)
            .join('\n'),
        ).toEqual([]);
        codes.add(problem.code);
      }
    }
  }
  expect(codes.size).toBeGreaterThan(15);
});

const fixesOf = (source) =>
  analyse(source).problems.flatMap(({ fixes }) =>
    fixes.map(
      ({ edits: [{ range, newText }] }) =>
        source.slice(0, range.start.character) + newText + source.slice(range.end.character),
    ),
  );

test('a fix mends the further slips of its line too', () => {
  expect(fixesOf('nim(3 4) + nim(5)')).toEqual(['Nim(3, 4) + Nim(5)']);
});

test('a line with a fault that nothing mends gets no fix, though its message says what was meant', () => {
  expect(fixesOf('nim(3) + nothing')).toEqual([]);
  expect(messagesOf(analyse('nim(3) + nothing'))).toEqual(['Nothing is named `nim`. Did you mean `Nim`?']);
});
