// Each recursion here outgrows its cache many times over. Expected values come from plain loops.
import { describe, expect, test } from 'vitest';
import { Board } from '../../server/boards/index.js';
import { DataTable } from '../../server/engine/model/games/packing.js';
import { stepsSpent } from '../../server/theory/budget.js';
import { temporaryFolder, textsOf } from '../faults/folder.js';
import { hintOf } from '../support/evaluate.js';

const P = 1_000_003;
const sumTo = (last, term) => Array.from({ length: last }, (_, at) => term(at + 1)).reduce((a, b) => a + b);
const gcd = (a, b) => (b === 0 ? a : gcd(b, a % b));

function tabulated(last, rule) {
  const values = [];
  for (let n = 0; n <= last; n++) values.push(rule(n, values));
  return values;
}

/** The hint, and the steps for each of `calls` different calls. Remembering everything takes 9 to 13. */
function run(source, calls) {
  const before = stepsSpent();
  return [hintOf(source), (stepsSpent() - before) / calls];
}

describe('a recursion that needs what it has forgotten does little of it again', () => {
  test('in a table of two dimensions', () => {
    let row = new Array(601).fill(1);
    for (let a = 1; a <= 600; a++) row = tabulated(600, (b, next) => (b === 0 ? 1 : (row[b] + next[b - 1]) % P));
    const rule = `def p(a, b): Int = if a == 0 or b == 0 then 1 else (p(a - 1, b) + p(a, b - 1)) mod ${P}`;
    const [hint, steps] = run(`${rule}\np(600, 600)`, 600 ** 2);
    expect([hint, steps < 16]).toEqual([`${row[600]}`, true]);
  });

  test("far back, as in Hofstadter's sequence", () => {
    const q = tabulated(400_000, (n, q) => (n < 3 ? 1 : q[n - q[n - 1]] + q[n - q[n - 2]]));
    const rule = 'def q(n): Int = if n < 3 then 1 else q(n - q(n - 1)) + q(n - q(n - 2))';
    const [hint, steps] = run(`${rule}\nsum(q(n) for n in 1..400_000)`, 400_000);
    expect([hint, steps < 42]).toEqual([`${sumTo(400_000, (n) => q[n])}`, true]);
  });

  test('through another function, with fractions for arguments', () => {
    const f = tabulated(60_000, (n, f) => (n < 2 ? n : (f[n - 1] + f[n - 2]) % P));
    const source = `def f(x: Number): Int = if x < 2/3 then (if x == 0 then 0 else 1) else (g(x) + f(x - 2/3)) mod ${P}
def g(x: Number): Int = f(x - 1/3)
sum(f(n / 3) for n in 1..60_000)`;
    expect(hintOf(source)).toBe(`${sumTo(60_000, (n) => f[n])}`);
  });
});

test('a result that was reached step by step is not too deep to ask for again', () => {
  const source = 'def t(n): Int = if n == 0 then 0 else n + t(n - 1)\n0 * sum(t(n) for n in 1..500_000) + t(300_000)';
  expect(hintOf(source)).toBe(`${(300_000 * 300_001) / 2}`);
});

test('endless recursion is still found once only the outermost call is looked up', () => {
  const source = `def g(a, b): Int = if a < 0 then g(b, a) else if b == 0 then a else g(b, a mod b)
sum(g(a, b) for a in 1..700 for b in 1..700) + g(-1, -2)`;
  expect(hintOf(source)).toContain('Endless recursion');
});

test('a copy in another table has the same data and hash', () => {
  const boards = ['x', 'xo.|.#o', 'xé.o'].map((text) => Board.parse(text));
  const data = [[2n ** 70n, 'é', [true, -5]], boards, [2 ** 40]];
  const [one, other] = [new DataTable(), new DataTable()];
  for (const id of data.map((datum) => one.internAll(datum)).reverse()) {
    const copy = other.copyFrom(one, id);
    expect([other.dataOf(copy), other.hashOf(copy)]).toEqual([data[id], one.hashOf(id)]);
  }
});

const { save, check } = temporaryFolder();

test('a line may go deep from where earlier ones stopped, though it needs another worker for its stack', async () => {
  const source = `def t(n): Int = if n == 0 then 0 else n + t(n - 1)
len([t(n) for n in 1..150_000])
t(300_000)
t(450_000)`;
  const { files } = await check([save('steps.game', source)]);
  expect(textsOf(files[0])).toEqual([150_000, (300_000 * 300_001) / 2, (450_000 * 450_001) / 2].map(String));
});

test('helpers that are called on very many arguments fit in the least memory', async () => {
  const source = `value(TopplingDominoes("x" * 125))
value(HackenbushStalk("b" * 400))
def g(a, b): Int = if b == 0 then a else g(b, a mod b)
sum(g(a, b) for a in 1..1500 for b in 1..1500)`;
  const { files } = await check([save('helpers.game', source)], { flags: ['--memory', '64'] });
  const total = sumTo(1500, (a) => sumTo(1500, (b) => gcd(a, b)));
  expect(textsOf(files[0])).toEqual(['125 · Left wins', '400 · Left wins', `${total}`]);
});
