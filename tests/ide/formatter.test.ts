import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { scan } from '../../server/language/lexer/scanner.js';
import { analyse, formatted, gamesIn, runs } from '../language/check.js';

const hashes = (source, files) => analyse(source, files).statements.map(({ work }) => work.job?.hash ?? work.kind);

describe('the formatter', () => {
  it.each([
    ['let  G={0,*|*}  ', 'let G = {0, * | *}'],
    ['{|}+{0|}+{|0}+{3|2||-1}', '{ | } + {0 | } + { | 0} + {3 | 2 || -1}'],
    ['  def f( n,G:Game=* ):Game=- G+*( n )', 'def f(n, G: Game = *): Game = -G + *(n)'],
    ['Subtraction [ 1 .. 3 ] ( 4 ) ;[ 1,2, ] ;', 'Subtraction[1..3](4); [1, 2,];'],
    [
      'assert a not   in{b}for a in 1..2 ,b in[3]as"{a} ,{b}"',
      'assert a not in {b} for a in 1..2, b in [3] as "{a} ,{b}"',
    ],
    ['game G(n){take(1);move self(0)if n>0}', 'game G(n) { take (1); move self(0) if n > 0 }'],
    ['graph G{A->B,C;left A--C}', 'graph G { A -> B, C; left A -- C }'],
    [
      'game G(n)\n  {\n# note\n\ttake 1\n\t\t if n>1\n# last\n   }',
      'game G(n)\n{\n  # note\n  take 1\n    if n > 1\n  # last\n}',
    ],
    ['let a=[\n1,\n\n      [2][\n0],\n  ]', 'let a = [\n  1,\n\n  [2][\n    0],\n]'],
    ['exercise "a"{\r\nassert true  \r\n}\r\n', 'exercise "a" {\r\n  assert true\r\n}\r\n'],
    ['\ufeff 1+1\r2+2', '\ufeff1 + 1\r2 + 2'],
    ['Clobber( """  \n   x o #\n   o x .\n """ )#a  ,b', 'Clobber("""  \n   x o #\n   o x .\n """)  #a  ,b'],
    [
      '1*  -  1; 2*3; 2 *3; 3  *  *2; 2^3; 1/2*; 1  /  2; 2 **3',
      '1* - 1; 2*3; 2 * 3; 3 * *2; 2^3; 1/2*; 1 / 2; 2 ** 3',
    ],
    ['± 1; +- 1; 3±1; 3  +-  1; + -1; - (1↓); -1↓+↑*; *+*', '±1; +-1; 3 ± 1; 3 +- 1; + -1; -(1↓); -1↓ + ↑*; * + *'],
    ['1+1   # a\n2 + 2 # b\n3     # c\n      # d', '1 + 1 # a\n2 + 2 # b\n3     # c\n      # d'],
    ['1+1+1 # a\n2     # b\n      # c\n\n3     # d', '1 + 1 + 1  # a\n2          # b\n           # c\n\n3     # d'],
    ['1+1 # a', '1 + 1 # a'],
    ['exercise "a" {\n1+1\n     nope+1\n}', 'exercise "a" {\n  1 + 1\n     nope+1\n}'],
    ['1+1\n\n3+3\n    assert true\n  + = 2', '1 + 1\n\n3 + 3\n    assert true\n  + = 2'],
  ])('%j', (source, expected) => {
    expect(formatted(source)).toBe(expected);
    expect(formatted(expected)).toBe(expected);
    expect(hashes(expected)).toEqual(hashes(source));
  });

  it.each([
    '1*-1',
    '3+-1',
    '{3*2|0}',
    '- 1↓',
    '3^ 5',
    '  Nim( 3,  #  x ',
    'a&&b',
    '// a+b',
    'game G(n){\n take{1,\n     take  2\n}',
  ])('leaves %j as it is', (broken) =>
    expect(formatted(`1+1\n${broken}\nlet a=2`)).toBe(`1 + 1\n${broken}\nlet a = 2`),
  );

  it('indents as it is asked to, and keeps to the statements of a range', () => {
    const source = '1+1\ngame G(n){\ntake 1\n}\n2+2';
    const within = { start: source.indexOf('take'), end: source.indexOf('take') + 1 };
    expect(formatted(source, { indent: '\t', within })).toBe('1+1\ngame G(n) {\n\ttake 1\n}\n2+2');
  });
});

describe('on the files of the repository', () => {
  const tidy = gamesIn('examples', 'server/library');
  const all = [...tidy, ...gamesIn('tests', 'client')];

  it.each(tidy)('$name is formatted', ({ text, files }) => expect(formatted(text, {}, files)).toBe(text));

  it.each(all)('$name keeps its jobs, and needs one pass', ({ text, files }) => {
    const once = formatted(text, {}, files);
    expect(hashes(once, files)).toEqual(hashes(text, files));
    expect(formatted(once, {}, files)).toBe(once);
  });

  /** Gives each gap between two tokens of a line, and each indentation, to `change`. */
  function respaced(text, choices, change) {
    const tokens = scan(text);
    const parts = tokens.map((token, at) => {
      const gap = text.slice(tokens[at - 1]?.end ?? 0, token.start);
      const [spaces] = / *$/.exec(gap);
      const kept = gap.slice(0, gap.length - spaces.length);
      return kept + change(spaces, choices[at % choices.length], token) + text.slice(token.start, token.end);
    });
    return parts.join('') + text.slice(tokens.at(-1).end);
  }

  const choices = fc.array(fc.nat(11), { minLength: 7, maxLength: 41, size: 'max' });
  const small = all.filter(({ text }) => text.length < 6000);

  it('undoes any widening of the spaces', { timeout: 3_600_000 }, () => {
    const widen = (spaces, choice, { startsLine }) => spaces.repeat(startsLine ? 3 : 1 + (choice % 3));
    const sound = tidy.filter(({ text, files }) => analyse(text, files).problems.length === 0 && !/\S +# /.test(text));
    const property = fc.property(fc.constantFrom(...sound), choices, ({ text, files }, chosen) => {
      expect(formatted(respaced(text, chosen, widen), {}, files)).toBe(text);
    });
    fc.assert(property, { seed: 1901, numRuns: runs(30) });
  });

  it('keeps the meaning of any spacing, broken or not', { timeout: 3_600_000 }, () => {
    const change = (spaces, choice) => ['', ' ', '\t  '][choice] ?? spaces;
    const property = fc.property(fc.constantFrom(...small), choices, ({ text, files }, chosen) => {
      const source = respaced(text, chosen, change);
      const once = formatted(source, {}, files);
      expect(once.replace(/[ \t]/g, '')).toBe(source.replace(/[ \t]/g, ''));
      expect(hashes(once, files)).toEqual(hashes(source, files));
      expect(formatted(once, {}, files)).toBe(once);
    });
    fc.assert(property, { seed: 1935, numRuns: runs(100) });
  });
});

it.each([
  ['1+1 # note\u2028assert 1==1\n2+2', '1 + 1 # note\u2028assert 1 == 1\n2 + 2'],
  ['1+1\f2+2', '1 + 1\f2 + 2'],
  ['⧾2+⧿(1*)+9Tiny(2)', '⧾2 + ⧿(1*) + 9Tiny(2)'],
])('formats %j', (source, expected) => expect(formatted(source)).toBe(expected));
