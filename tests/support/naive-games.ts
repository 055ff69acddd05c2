// Short games straight from the definitions, sharing no code with the engine: the second opinion for its tests.

import { fromOptions } from '../../server/theory/canonical.js';
import { leftOptions, rightOptions, type Value } from '../../server/theory/index.js';

/** A game form. Forms with the same options are the same object. */
export interface NaiveGame {
  readonly id: number;
  readonly left: readonly NaiveGame[];
  readonly right: readonly NaiveGame[];
}

const forms = new Map<string, NaiveGame>();

export function game(left: readonly NaiveGame[], right: readonly NaiveGame[]): NaiveGame {
  const [l, r] = [left, right].map((options) => [...new Set(options)].sort((a, b) => a.id - b.id));
  const key = `${l.map((g) => g.id)}|${r.map((g) => g.id)}`;
  const form = forms.get(key) ?? { id: forms.size, left: l, right: r };
  forms.set(key, form);
  return form;
}

export const zero = game([], []);

function memo<Result>(compute: (g: NaiveGame, h: NaiveGame) => Result): (g: NaiveGame, h?: NaiveGame) => Result {
  const results = new Map<number, Result>();
  return (g, h) => {
    const second = typeof h === 'object' ? h : zero;
    const key = g.id * 2 ** 26 + second.id;
    if (!results.has(key)) results.set(key, compute(g, second));
    return results.get(key) as Result;
  };
}

export const atMost: (g: NaiveGame, h: NaiveGame) => boolean = memo(
  (g, h) => !g.left.some((gl) => atMost(h, gl)) && !h.right.some((hr) => atMost(hr, g)),
);

export function equal(g: NaiveGame, h: NaiveGame): boolean {
  return atMost(g, h) && atMost(h, g);
}

export const negative: (g: NaiveGame) => NaiveGame = memo((g) => game(g.right.map(negative), g.left.map(negative)));

export const sum: (g: NaiveGame, h: NaiveGame) => NaiveGame = memo((g, h) =>
  game(
    [...g.left.map((gl) => sum(gl, h)), ...h.left.map((hl) => sum(g, hl))],
    [...g.right.map((gr) => sum(gr, h)), ...h.right.map((hr) => sum(g, hr))],
  ),
);

/** Removes dominated options and bypasses reversible ones until none is left. */
export const canonical: (g: NaiveGame) => NaiveGame = memo((g) => {
  let form = game(g.left.map(canonical), g.right.map(canonical));
  for (;;) {
    const { left, right } = form;
    const next = game(
      left
        .filter((a) => !left.some((b) => a !== b && atMost(a, b)))
        .flatMap((a) => a.right.find((reply) => atMost(reply, form))?.left ?? [a]),
      right
        .filter((a) => !right.some((b) => a !== b && atMost(b, a)))
        .flatMap((a) => a.left.find((reply) => atMost(form, reply))?.right ?? [a]),
    );
    if (next === form) return form;
    form = next;
  }
});

/** The number `numerator / denominator`, for a power of two. */
export function dyadic(numerator: number, denominator = 1): NaiveGame {
  if (numerator === 0) return zero;
  if (denominator === 1) return numerator > 0 ? game([dyadic(numerator - 1)], []) : negative(dyadic(-numerator));
  if (numerator % 2 === 0) return dyadic(numerator / 2, denominator / 2);
  return game([dyadic(numerator - 1, denominator)], [dyadic(numerator + 1, denominator)]);
}

export function star(n: number): NaiveGame {
  const options: NaiveGame[] = [];
  while (options.length < n) options.push(game(options, options));
  return game(options, options);
}

/** The canonical form of a ruleset's position, by plain search. `key` must tell positions apart. */
export function searchGame<Position>(
  start: Position,
  moves: (position: Position, player: 'left' | 'right') => readonly Position[],
  key: (position: Position) => string = JSON.stringify,
): NaiveGame {
  const seen = new Map<string, NaiveGame>();
  const visit = (position: Position): NaiveGame => {
    const name = key(position);
    const form =
      seen.get(name) ?? canonical(game(moves(position, 'left').map(visit), moves(position, 'right').map(visit)));
    seen.set(name, form);
    return form;
  };
  return visit(start);
}

/** The engine's value for a form. */
export const toValue: (g: NaiveGame) => Value = memo((g) => fromOptions(g.left.map(toValue), g.right.map(toValue)));

const formsByValue = new Map<Value, NaiveGame>();

/** The form that the engine holds for a value: it should be `canonical` of any game with that value. */
export function fromValue(v: Value): NaiveGame {
  const form = formsByValue.get(v) ?? game(leftOptions(v).map(fromValue), rightOptions(v).map(fromValue));
  formsByValue.set(v, form);
  return form;
}
