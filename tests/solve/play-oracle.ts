// Small games given as tables, and slow methods that solve them straight from the definitions.

import fc from 'fast-check';
import type { MoveList } from '../../server/solve/move-list.js';
import { DRAW, opponent, SIDES, type Side, Space, type Term, type Winner } from '../../server/solve/space.js';
import { spend } from '../../server/theory/budget.js';

interface Summand {
  position: number;
  negated: boolean;
}

export interface Rules {
  impartial: boolean;
  closed: boolean;
  /** For each position and side, the options, each a sum. */
  options: Summand[][][][];
  goals?: (Winner | 'next' | 'previous' | undefined)[];
}

export class TableSpace extends Space {
  readonly impartial: boolean;
  readonly closed: boolean;
  /** Runs before each list of moves, as a rule's guard would. */
  guard: (position: number) => void = () => spend(1);

  constructor(readonly rules: Rules) {
    super();
    this.impartial = rules.impartial;
    this.closed = rules.closed;
    if (rules.goals) this.verdict = (position, side) => this.goalAt(position, side);
  }

  goalAt(position: number, side: Side): Winner | undefined {
    const goal = this.rules.goals?.[position];
    return goal === 'next' ? side : goal === 'previous' ? opponent(side) : goal;
  }

  optionsOf(position: number, side: Side): Summand[][] {
    if (this.goalAt(position, side) !== undefined) return [];
    return this.rules.options[position][this.impartial ? 0 : side];
  }

  moves(position: number, side: Side, out: MoveList): void {
    this.guard(position);
    for (const sum of this.optionsOf(position, side)) {
      for (const summand of sum) out.add(this.tag + Number(summand.negated), summand.position);
      out.endMove();
    }
  }

  term(position: number, negated = false): Term {
    return { space: this, position, negated };
  }
}

interface Kind {
  size: number;
  impartial?: boolean;
  goals?: boolean;
  acyclic?: boolean;
  /** Moves may lead to sums of the first two positions, which only lead down, so that play stays within bounds. */
  splits?: boolean;
}

export function randomRules({ size, impartial, goals, acyclic, splits }: Kind): fc.Arbitrary<Rules> {
  const draw = fc.record({ to: fc.nat(size * 7), roll: fc.nat(9), negated: fc.boolean() });
  const lists = fc.array(draw, { maxLength: 3 });
  const places = fc.array(fc.tuple(lists, lists, fc.nat(19)), { minLength: size, maxLength: size });
  const symmetric = impartial === undefined ? fc.boolean() : fc.constant(impartial);
  return fc.tuple(places, symmetric, fc.boolean()).map(([rows, isImpartial, claimsClosed]) => {
    const closed = claimsClosed && !splits;
    const options = rows.map(([left, right], position) => {
      const range = acyclic || (splits && position < 2) ? position : size;
      return [left, right].map((draws) =>
        (range === 0 ? [] : draws).map(({ to, roll, negated }) => {
          if (!splits || position < 2 || roll > 2)
            return [{ position: to % range, negated: negated && roll === 9 && !closed }];
          return [1, to % 2].slice(0, roll).map((low) => ({ position: low, negated }));
        }),
      );
    });
    const endings = isImpartial ? (['next', 'previous', DRAW] as const) : (['next', 'previous', DRAW, 0, 1] as const);
    return {
      impartial: isImpartial,
      closed,
      options,
      goals: goals ? rows.map(([, , roll]) => endings[roll]) : undefined,
    };
  });
}

export function nameOf(terms: readonly Term[]): string {
  return terms
    .map(({ space, position, negated }) => `${space.tag}:${position}${negated ? '-' : ''}`)
    .sort()
    .join(' ');
}

export function optionsOf(terms: readonly Term[], side: Side): Term[][] {
  return terms.flatMap((term, index) => {
    const space = term.space as TableSpace;
    return space
      .optionsOf(term.position, term.negated ? opponent(side) : side)
      .map((sum) => [
        ...terms.filter((_, other) => other !== index),
        ...sum.map(({ position, negated }) => space.term(position, negated !== term.negated)),
      ]);
  });
}

/** Every sum that any sequence of moves reaches, with the names of each side's options. */
export function explore(root: readonly Term[]): Map<string, { terms: readonly Term[]; options: string[][] }> {
  const found = new Map([[nameOf(root), { terms: root, options: [] as string[][] }]]);
  for (const node of found.values()) {
    node.options = SIDES.map((side) =>
      optionsOf(node.terms, side).map((terms) => {
        const name = nameOf(terms);
        if (!found.has(name)) found.set(name, { terms, options: [] });
        return name;
      }),
    );
  }
  return found;
}

type Result = { winner: Winner; length?: number };

function verdictOf(terms: readonly Term[], side: Side): Winner | undefined {
  if (terms.length !== 1) return undefined;
  const [{ space, position, negated }] = terms;
  const winner = (space as TableSpace).goalAt(position, negated ? opponent(side) : side);
  return negated && winner !== undefined && winner !== DRAW ? opponent(winner) : winner;
}

/** Round n finds the positions that a player wins in exactly n moves; what no round finds is drawn. */
export function solveByRounds(root: readonly Term[], misere: boolean): { terms: readonly Term[]; results: Result[] }[] {
  const nodes = explore(root);
  const known = new Map<string, Result>();
  for (let length = 0; ; length++) {
    const fresh: [string, Result][] = [];
    for (const [name, { terms, options }] of nodes) {
      for (const side of SIDES) {
        if (known.has(side + name)) continue;
        const other = opponent(side);
        const replies = options[side].map((option) => known.get(other + option)?.winner);
        let winner = verdictOf(terms, side);
        if (winner === undefined && replies.length === 0) winner = misere ? side : other;
        if (winner === undefined && replies.includes(side)) winner = side;
        if (winner === undefined && replies.every((reply) => reply === other)) winner = other;
        if (winner !== undefined && winner !== DRAW) fresh.push([side + name, { winner, length }]);
      }
    }
    if (fresh.length === 0) break;
    for (const [name, result] of fresh) known.set(name, result);
  }
  return [...nodes].map(([name, { terms }]) => ({
    terms,
    results: SIDES.map((side) => known.get(side + name) ?? { winner: DRAW }),
  }));
}

export function mex(values: readonly (number | undefined)[]): number {
  let least = 0;
  while (values.includes(least)) least++;
  return least;
}

/** Smith's rule (Siegel, Combinatorial Game Theory, IV.4): take the mex once every other option can be reversed to it. */
export function smithByMarking(root: readonly Term[]): number | undefined {
  const nodes = explore(root);
  const optionNames = (name: string) => nodes.get(name)?.options[0] ?? [];
  const values = new Map<string, number>();
  for (let before = -1; before !== values.size; ) {
    before = values.size;
    for (const name of nodes.keys()) {
      if (values.has(name)) continue;
      const value = mex(optionNames(name).map((option) => values.get(option)));
      const reverses = (option: string) => optionNames(option).some((reply) => values.get(reply) === value);
      if (optionNames(name).every((option) => values.has(option) || reverses(option))) values.set(name, value);
    }
  }
  return values.get(nameOf(root));
}
