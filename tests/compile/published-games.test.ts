// Games that are not in the library, written as a new user would.

import { test } from 'vitest';
import { expectClaimsToHold } from '../support/evaluate.js';

test('Sylver coinage has the good replies given in Winning Ways, chapter 18', () => {
  expectClaimsToHold(`
def sums(S: {Int}): {Int} = if more == S then S else sums(more)
  where more = union(S, {a + b for a in S, b in S if a + b <= 30})
game Sylver(named: {Int}) { move self(sums(union(named, {k}))) for k in 2..30 if k not in named }
assert winning_moves(Sylver(sums({4, 5}))) == {Sylver(sums({4, 5, 11}))}
assert Sylver(sums({5, 7, 8})) in winning_moves(Sylver(sums({5, 7})))`);
});

test("Epstein's game, whose positions are infinitely many, is lost from the heaps of OEIS A005240", () => {
  expectClaimsToHold(`
game Epstein(n) {
  end if n == 0
  move self(n - isqrt(n)^2)
  move self(n + isqrt(n)^2)
}
assert outcome(Epstein(n)) == P for n in [0, 5, 20, 29, 45]
assert outcome(Epstein(2)) == D`);
});

test('the silver dollar game is Nim on every other gap (On Numbers and Games, chapter 11)', () => {
  expectClaimsToHold(`
game Coins(b: Board) { move "c(.)*." -> ".(.)*c" along west }
assert grundy(Coins("." * a + "c" + "." * b + "c" + "." * c + "c")) == a xor c for a in 0..3, b in 0..3, c in 0..3`);
});

test("Epstein's game, whose positions grow for ever, with the growing move written first", () => {
  // The first P and N positions, from Winning Ways.
  expectClaimsToHold(`game PutOrTake(n) {
  move self(n + isqrt(n)**2) if n > 0
  move self(n - isqrt(n)**2) if n > 0
}
assert outcome(PutOrTake(n)) == P for n in {0, 5, 20, 29, 45, 80}
assert outcome(PutOrTake(n)) == N for n in {1, 4, 9, 11, 14, 16, 21, 25, 30}`);
});
