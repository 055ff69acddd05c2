import { describe, expect, it } from 'vitest';
import { evaluate, expectClaimsToHold, hintOf } from '../support/evaluate.js';

describe('the library', () => {
  it.each([
    ['Wythoff(-1, 2)', /a heap is a whole number from 0/],
    ['FibonacciNim(5, -1)', /the limit/],
    ['Euclid(3, -2)', /negative/],
    ['Cutcake(0, 3)', /at least one row/],
    ['Chomp([3, 5])', /no row may be longer/],
    ['Chomp([3, -1])', /whole number from 0/],
    ['Mancala([1, 2], [0, -1])', /seeds/],
    ['Hackenbush([(0, 1, "b"), (1, 2, "br")])', /not `"br"`/],
    ['Hackenbush([(0, 1, "")])', /a colour is/],
    ['HackenbushStalk("b.r")', /above a gap/],
    ['TicTacToe("xxx|ooo|...")', /both players/],
  ])('refuses %s at its place', (position, reason) => {
    const [{ status, text, place }] = evaluate(`outcome(${position})`).results;
    expect([status, place.start.character, place.end.character]).toEqual(['error', 8, 8 + position.length]);
    expect(text).toMatch(reason);
  });

  it.each([
    'table(Wythoff, -1..1, 0..1)',
    'let W = Wythoff; W(0, -1)',
    '(if true then Wythoff else Euclid)(0, -1)',
    'game G(n) { move Wythoff(n, n - 1) }; G(0)',
  ])('refuses it in %s too', (source) => expect(hintOf(source)).toMatch(/`Wythoff\(.*` is no position/));

  it('takes all that play can reach, and the edge cases', () =>
    expectClaimsToHold(`
      assert Chomp(xs) in positions(Chomp([3, 2, 2])) for Chomp(xs) in positions(Chomp([3, 2, 2]))
      assert HackenbushStalk(s) >= 0 for HackenbushStalk(s) in positions(HackenbushStalk("brg"))
      assert FibonacciNim(0) == 0 and Euclid(0, 3) == 0 and Hackenbush([(0, 1, "R")]) == -1`));
});

describe('an `assert` clause', () => {
  const rules = 'game G[least = 1](n) { let spare = n - least; assert spare >= 0; take 1 }';

  it('sees the settings and the names above it, and tests each heap', () =>
    expect(hintOf(`${rules}; G[3](4, 2)`)).toMatch(/`G\[least = 3\]\(2\)` is no position.*fails an `assert`/));

  it('leaves alone the positions that its own moves make', () =>
    expectClaimsToHold(`${rules}; assert grundy(G[3](n)) == n % 2 for n in 3..6`));
});
