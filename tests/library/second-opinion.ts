// Rules written a second time, on plain strings and arrays, and turned into claims about the library.

import fc from 'fast-check';

export type Mover = 'x' | 'o';
export const MOVERS: readonly Mover[] = ['x', 'o'];
export const foeOf = (mover: Mover): Mover => (mover === 'x' ? 'o' : 'x');

export const sample = <T>(arbitrary: fc.Arbitrary<T>, numRuns: number): T[] =>
  fc.sample(fc.noBias(arbitrary), { seed: 1982, numRuns });

/** Claims that each start equals its game tree, written out in braces. Left is `x`. */
export function valueClaims<State>(
  starts: readonly State[],
  write: (state: State) => string,
  optionsOf: (state: State, mover: Mover) => State[],
): string {
  const names = new Map<string, string>();
  const lines: string[] = [];
  function nameOf(state: State): string {
    const key = JSON.stringify(state);
    if (!names.has(key)) {
      const form = MOVERS.map((mover) => [...new Set(optionsOf(state, mover).map(nameOf))].sort().join(', ')).join(
        ' | ',
      );
      if (!names.has(form)) names.set(form, `g${lines.push(`let g${lines.length + 1} = {${form}}`)}`);
      names.set(key, names.get(form) as string);
    }
    return names.get(key) as string;
  }
  const claims = starts.map((state) => `assert value(${write(state)}) == value(${nameOf(state)})`);
  return [...lines, ...claims].join('\n');
}

/** A board is its text, with `|` between the rows. */
export function boards(rows: number, cols: number, symbols: string): fc.Arbitrary<string> {
  const row = fc.string({ unit: fc.constantFrom(...symbols), minLength: cols, maxLength: cols });
  return fc.array(row, { minLength: rows, maxLength: rows }).map((lines) => lines.join('|'));
}

export type Cell = readonly [number, number];

export const STRAIGHT: readonly Cell[] = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];
export const SLANTED: readonly Cell[] = [
  [1, 1],
  [1, -1],
  [-1, 1],
  [-1, -1],
];

export const at = (board: string, [r, c]: Cell): string | undefined => board.split('|')[r]?.[c];

export const shifted = ([r, c]: Cell, [down, across]: Cell, times = 1): Cell => [r + times * down, c + times * across];

export const find = (board: string, symbol: string): Cell[] =>
  board.split('|').flatMap((row, r) => [...row].flatMap((one, c): Cell[] => (one === symbol ? [[r, c]] : [])));

export function changed(board: string, ...changes: [Cell, string][]): string {
  const rows = board.split('|').map((row) => [...row]);
  for (const [[r, c], symbol] of changes) rows[r][c] = symbol;
  return rows.map((row) => row.join('')).join('|');
}

/** The cells that a flood reaches from `starts`, by these steps, over cells that hold `symbol`. */
export function flood(board: string, starts: Cell[], symbol: string, steps: readonly Cell[]): Cell[] {
  const wet = [...starts];
  for (const cell of wet) {
    for (const next of steps.map((step) => shifted(cell, step))) {
      if (at(board, next) === symbol && !wet.some((other) => String(other) === String(next))) wet.push(next);
    }
  }
  return wet;
}

/** Claims about who wins, and how fast, from repeated sweeps over the states of alternating play. */
export function winnerClaims(
  starts: readonly string[],
  ruleset: string,
  optionsOf: (board: string, mover: Mover) => string[],
  goalOf: (board: string) => Mover | 'draw' | undefined,
): string {
  const states = new Map(starts.flatMap((board) => MOVERS.map((mover) => [mover + board, [] as string[]])));
  for (const state of states.keys()) {
    const [mover, board] = [state[0] as Mover, state.slice(1)];
    const options = goalOf(board) ? [] : optionsOf(board, mover).map((option) => foeOf(mover) + option);
    states.set(state, options);
    for (const option of options) if (!states.has(option)) states.set(option, []);
  }
  const solved = new Map<string, { winner: string; length: number }>();
  for (let length = 0, before = -1; solved.size > before; length++) {
    before = solved.size;
    const winnerOf = (state: string) =>
      (solved.get(state)?.length ?? length) < length ? solved.get(state)?.winner : undefined;
    for (const [state, options] of states) {
      if (solved.has(state)) continue;
      const [mover, foe] = [state[0], foeOf(state[0] as Mover)];
      const replies = options.map(winnerOf);
      const lost = replies.every((reply) => reply === foe);
      const winner = goalOf(state.slice(1)) ?? (replies.includes(mover) ? mover : lost ? foe : 'draw');
      if (winner !== 'draw') solved.set(state, { winner, length });
    }
  }
  const player = (mover?: string) => (mover === 'x' ? 'Left' : mover === 'o' ? 'Right' : 'Draw');
  const claim = (board: string, mover: Mover) => {
    const question = `(${ruleset}("${board}"), ${player(mover)})`;
    const result = solved.get(mover + board);
    return `assert winner${question} == ${player(result?.winner)}${result ? ` and remoteness${question} == ${result.length}` : ''}`;
  };
  return starts.flatMap((board) => MOVERS.map((mover) => claim(board, mover))).join('\n');
}
