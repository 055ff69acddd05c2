// Expected results are read off the language's definition of boards and patterns.

import { describe, expect, test } from 'vitest';
import { describeBoardProblem } from '../../server/present/documents/board-problems.js';
import { ENGLISH } from '../../server/present/messages/language.js';
import { isBoardProblem, parseBoard, parsePieces } from '../../server/program/board-syntax.js';
import { checkDirections, mentionedSymbols, parsePattern, parseRewrite } from '../../server/program/pattern-syntax.js';

function read(text: string, known?: Set<number>): string {
  const board = parseBoard(text, known);
  if (isBoardProblem(board)) return `${board.offset}: ${describeBoardProblem(board, ENGLISH)}`;
  return `${board.rows}x${board.cols} ${String.fromCodePoint(...board.cells)}`;
}

describe('a board', () => {
  test.each([
    ['xo|ox', '2x2 xoox'],
    ['x\u00a0o |\u2009o\u200b\tx', '2x2 xoox'],
    ['\r\n  xo\r\n\r\n  ox\r\n', '2x2 xoox'],
    ['|xo|\n|ox|', '2x2 xoox'],
    ['xo∣ox', '2x2 xoox'],
    ['x…', '1x4 x...'],
    ['e\u0301🐸|♟\ufe0f?', '2x2 é🐸♟?'],
    ['', '0x0 '],
    ['...|...|..', '8: Row 3 has 2 cells, not 3.'],
    ['.||.', '2: Row 2 has 0 cells, not 1.'],
  ])('%j', (text, expected) => expect(read(text)).toBe(expected));

  test('has at most 4,096 cells', () => {
    expect(read('.'.repeat(4096))).toMatch(/^1x4096/);
    expect(read('.|'.repeat(4097))).toContain('at most 4,096 cells');
    expect(read('|'.repeat(1e6))).toContain('at most 4,096 cells');
  });

  test('of a ruleset takes the case of a letter that is mentioned in one case only', () => {
    expect(read('X O|#.', mentionedSymbols(['x', 'o'], ['xo', '.x']))).toBe('2x2 xo#.');
    expect(read('xXéK', mentionedSymbols(['xX'], ['[Ék](?)+']))).toBe('1x4 xXÉk');
  });

  test('of a ruleset has no other symbols', () => {
    const known = mentionedSymbols(['x', 'o'], ['x(o.)+', '(..)+x']);
    expect(read('xb', known)).toBe('1: This game has no symbol "b". The known symbols are x o . #');
    expect(read('x+', known)).toContain('no symbol "+"');
  });
});

describe('an arrow', () => {
  test.each([
    ['x(o.)+', '(..)+x'],
    ['x(.)*o(.)+', '(#)*.(?)+x'],
    ['[xo] ?', '? [*]'],
    ['x.|[xo].', '.x|??'],
  ])('%s -> %s is sound', (before, after) => expect(parseRewrite(before, after)).not.toHaveProperty('code'));

  test.each([
    ['xo', 'x', 'sides-differ-in-length', 'after', undefined],
    ['xo|..', 'xo..', 'sides-differ-in-rows', 'after', undefined],
    ['x(o.)+', '(.)+.x', 'sides-differ-in-repeats', 'after', undefined],
    ['x(o)+', '..', 'sides-differ-in-repeats', 'after', undefined],
    ['[xo].', '.[xo]', 'class-after-arrow', 'after', 1],
    ['', 'x', 'empty-pattern', 'before', undefined],
    ['x ', '.x', 'space-for-cell', 'before', 1],
    ['(x)*', '(.)*', 'pattern-may-be-empty', 'before', undefined],
    ['x(o', '..', 'unclosed-pattern-bracket', 'before', 1],
    ['x[o', '..', 'unclosed-pattern-bracket', 'before', 1],
    ['xo', '.)', 'stray-pattern-bracket', 'after', 1],
    ['x[]', '..', 'empty-pattern-brackets', 'before', 1],
    ['x()+', '.', 'empty-pattern-brackets', 'before', 1],
    ['[^x]', '.', 'class-shorthand', 'before', 0],
    ['[a-c]', '.', 'class-shorthand', 'before', 0],
    ['((x)+)+', '.', 'nested-repeat', 'before', 1],
    ['(x)o', '..', 'repeat-without-count', 'before', 2],
    ['xo+', '..', 'repeat-without-brackets', 'before', 2],
    ['x|(o)+', '.|.', 'repeat-in-two-dimensions', 'before', 2],
    ['xo|x', '..|.', 'ragged-row', 'before', 3],
  ])('%s -> %s is refused', (before, after, code, part, offset) => {
    const problem = parseRewrite(before, after);
    if (!isBoardProblem(problem)) throw new Error('accepted');
    expect([problem.code, problem.part, problem.offset]).toEqual([code, part, offset]);
  });

  test('needs directions unless it has one cell or two dimensions', () => {
    const check = (text: string, steps?: [number, number][]) => checkDirections(parsePattern(text), steps)?.code;
    expect(['x', '[xo]', 'x|o'].map((text) => check(text))).toEqual([undefined, undefined, undefined]);
    expect(['xo', '(x)+'].map((text) => check(text))).toEqual(['pattern-needs-directions', 'pattern-needs-directions']);
    expect(check('xo', [[0, 0]])).toBe('zero-step');
  });
});

test.each([
  ['xX', 'o', 'pieces-unpaired'],
  ['', '', 'no-pieces'],
  ['xg', 'og', 'piece-twice'],
  ['x', '.', 'piece-is-empty-cell'],
])('pieces %j, %j are refused', (left, right, code) => expect(parsePieces(left, right)).toMatchObject({ code }));
