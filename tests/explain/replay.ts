// Checks every statement of an explanation against the definitions, for games that end and have no goals.

import { expect } from 'vitest';
import { atMost, canonical, dyadic, equal, game, negative, star, sum, zero } from '../support/naive-games.js';
import { naiveUps } from '../theory/arbitrary-games.js';

const OTHER = { left: 'right', right: 'left' };
const SYMBOL_MEANS = {
  '==': ['equal'],
  '!=': ['less', 'greater', 'confused'],
  '<': ['less'],
  '<=': ['less', 'equal'],
  '>': ['greater'],
  '>=': ['greater', 'equal'],
  '||': ['confused'],
};

const numberOf = ({ numerator, denominator }) => dyadic(Number(numerator), Number(denominator));
const sideOf = (mover) => (mover === 'either' ? 'left' : mover);
const ids = (games) => [...new Set(games.map(({ id }) => id))].sort();
const noBetter = (side, a, b) => (side === 'left' ? atMost(a, b) : atMost(b, a));
const relation = (a, b) => (atMost(a, b) ? (atMost(b, a) ? 'equal' : 'less') : atMost(b, a) ? 'greater' : 'confused');

function valueFrom({ nodes }) {
  const games = [];
  for (const { kind, number, ups, star: nimber, left, right } of nodes) {
    const at = (indices) => indices.map((index) => games[index]);
    games.push(
      kind === 'simple'
        ? canonical(sum(numberOf(number), naiveUps(Number(ups), Number(nimber))))
        : game(at(left), at(right)),
    );
  }
  return games.at(-1);
}

function remembered(compute) {
  const known = new Map();
  return (g, ...rest) => {
    const key = `${g.id} ${rest}`;
    if (!known.has(key)) known.set(key, compute(g, ...rest));
    return known.get(key);
  };
}

const starterWins = remembered((g, side, misere) =>
  g[side].length === 0 ? misere : g[side].some((option) => !starterWins(option, OTHER[side], misere)),
);

export function mex(values) {
  let least = 0;
  while (values.includes(least)) least++;
  return least;
}

const grundy = remembered((g, misere) =>
  misere && g.left.length === 0 ? 1 : mex(g.left.map((option) => grundy(option, misere))),
);

/** `heap(n)` gives the form of one heap of the ruleset that the explanation is about, if there is one. */
export function replay({ parts }, { heap = undefined, misere = false } = {}, seen = new Set()) {
  const formOf = ({ terms }) =>
    terms.map((term) => (term.negated ? negative(termOf(term)) : termOf(term))).reduce((a, b) => sum(a, b), zero);
  const termOf = (term) => {
    if (term.kind === 'value') return valueFrom(term.value);
    if (term.kind === 'braces') return game(term.left.map(formOf), term.right.map(formOf));
    return term.state.map(({ value }) => heap(Number(value.numerator))).reduce((a, b) => sum(a, b));
  };
  const datumOf = (datum) => (datum.kind === 'game' ? formOf(datum.form) : numberOf(datum.value));

  /** The part referred to must be about the very game in hand. */
  const expectAbout = (why, g) => {
    if (typeof why === 'number') expect(formOf(parts[why].finding.game).id).toBe(g.id);
  };
  const expectShows = (why, side, a, b) => {
    expect(noBetter(side, a, b)).toBe(true);
    if (typeof why !== 'number') return;
    const { operands, operators } = parts[why].finding;
    expect([datumOf(operands[0]).id, operators[0], equal(datumOf(operands[1]), b)]).toEqual([
      a.id,
      side === 'left' ? '<=' : '>=',
      true,
    ]);
  };
  const follow = (from, side, move) => {
    const to = formOf(move.to);
    expect(from[side].includes(to)).toBe(true);
    return to;
  };
  const expectWinning = (from, side, { move, value, why }) => {
    const to = follow(from, side, move);
    expect(starterWins(to, OTHER[side], misere)).toBe(false);
    if (value) expect(valueFrom(value).id).toBe(canonical(to).id);
    expectAbout(why, to);
  };

  function replayPart({ finding, steps }) {
    let g = finding.game && formOf(finding.game);
    const isMisereGrundy = finding.kind === 'grundy' && finding.misere;
    /** The options that the steps so far have left. */
    let left: Record<string, Set<unknown>>;
    const current = () => game([...left.left], [...left.right]);
    const checks = {
      options({ side, options, omitted }) {
        const followers = options.map(({ move, value, why }) => {
          const to = follow(g, side, move);
          expect(valueFrom(value).id).toBe(canonical(to).id);
          expectAbout(why, to);
          return to;
        });
        if (omitted === 0) expect(ids(followers)).toEqual(ids(g[side]));
      },
      form(step) {
        left ??= { left: new Set(g.left.map(canonical)), right: new Set(g.right.map(canonical)) };
        expect(game(step.left.map(valueFrom), step.right.map(valueFrom)).id).toBe(current().id);
      },
      dominated({ side, option, by, why }) {
        expect(left[side].delete(valueFrom(option)) && left[side].has(valueFrom(by))).toBe(true);
        expectShows(why, side, valueFrom(option), valueFrom(by));
      },
      reversible({ side, option, through, replacements, why }) {
        const reply = valueFrom(through);
        expect(valueFrom(option)[OTHER[side]].includes(reply) && left[side].delete(valueFrom(option))).toBe(true);
        expectShows(why, side, reply, g);
        expect(ids(replacements.map(valueFrom))).toEqual(ids(reply[side]));
        for (const replacement of reply[side]) left[side].add(replacement);
      },
      'mex-rule': (step) => expect(Number(step.mex)).toBe(grundy(current(), false)),
      'simplest-number'(step) {
        const bounds = game(...[step.left, step.right].map((bound) => (bound ? [numberOf(bound)] : [])));
        expect([bounds.id, numberOf(step.number).id]).toEqual([current().id, canonical(g).id]);
      },
      canonical: ({ value }) => expect([current().id, valueFrom(value).id]).toEqual([canonical(g).id, canonical(g).id]),
      sum({ summands, total, why }) {
        for (const summand of summands) {
          expect(valueFrom(summand.value).id).toBe(canonical(formOf(summand.game)).id);
          expectAbout(summand.why, formOf(summand.game));
        }
        expect(summands.reduce((all, summand) => sum(all, formOf(summand.game)), zero).id).toBe(g.id);
        expect(valueFrom(total).id).toBe(canonical(g).id);
        expectAbout(
          why,
          summands.reduce((all, { value }) => sum(all, valueFrom(value)), zero),
        );
      },
      sign: (step) => expect([valueFrom(step.value).id, step.relation]).toEqual([canonical(g).id, relation(g, zero)]),
      'grundy-options'({ options, omitted }) {
        const followers = options.map((option) => {
          const to = follow(g, 'left', option.move);
          expect(Number(option.grundy)).toBe(grundy(to, isMisereGrundy));
          expectAbout(option.why, to);
          return to;
        });
        if (omitted === 0) expect(ids(followers)).toEqual(ids(g.left));
      },
      mex(step) {
        const listed = step.values.flatMap(([from, to]) => Array.from({ length: to - from + 1 }, (_, k) => +from + k));
        expect(new Set(listed)).toEqual(new Set(g.left.map((option) => grundy(option, isMisereGrundy))));
        expect(Number(step.mex)).toBe(mex(listed));
      },
      nimber: (step) => expect(equal(g, star(Number(step.grundy)))).toBe(true),
      'misere-end': () => expect(g.id).toBe(zero.id),
      'nim-heap'({ heap: size, modulus = Number.POSITIVE_INFINITY, size: left }) {
        expect([Number(left), g.left.length]).toEqual([grundy(g, false), Math.min(size, modulus - 1)]);
      },
      'nim-sum'({ summands, total }) {
        for (const summand of summands) expect(Number(summand.grundy)).toBe(grundy(formOf(summand.game), false));
        expect(summands.reduce((all, summand) => all ^ summand.grundy, 0)).toBe(grundy(g, false));
        expect(Number(total)).toBe(grundy(g, false));
      },
      'evening-move'({ move, from, to }) {
        expect([grundy(follow(g, 'left', move), false), from ^ to]).toEqual([0, grundy(g, false)]);
        expect(Number(from)).toBe(grundy(formOf(move.summand), false));
      },
      'grundy-sign'(step) {
        expect(step.grundy !== '0').toBe(starterWins(g, 'left', false));
        if (step.move) expect(grundy(follow(g, 'left', step.move), false)).toBe(0);
      },
      'misere-nim'({ sizes, allSmall, total }) {
        expect([allSmall, Number(total)]).toEqual([sizes.every((size) => size <= 1), sizes.reduce((a, b) => a ^ b, 0)]);
        expect(allSmall === (total === '0')).toBe(starterWins(g, 'left', true));
      },
      'misere-rule': () => expect(misere).toBe(true),
      'no-move': ({ starter, wins }) => expect([g[sideOf(starter)].length, wins]).toEqual([0, misere]),
      wins: (step) => expectWinning(g, sideOf(step.starter), step),
      loses({ starter, tries, more }) {
        const side = sideOf(starter);
        const followers = tries.map(({ move, reply }) => {
          const to = follow(g, side, move);
          if (reply) expectWinning(to, OTHER[side], reply);
          else expect([misere, to[OTHER[side]].length]).toEqual([true, 0]);
          return to;
        });
        if (!more) expect(ids(followers)).toEqual(ids(g[side]));
      },
      difference(step) {
        const [a, b] = finding.operands.map(datumOf);
        g = formOf(step.game);
        expect([...step.of.map(formOf), g].map(({ id }) => id)).toEqual([a.id, b.id, sum(a, negative(b)).id]);
        if (step.mustLose) expect(starterWins(g, step.mustLose, false)).toBe(false);
      },
      relation: (step) => expect(step.relation).toBe(relation(datumOf(step.left), datumOf(step.right))),
      subtraction: (step) =>
        expect(equal(sum(datumOf(step.right), datumOf(step.difference)), datumOf(step.left))).toBe(true),
      sequence({ entries }) {
        for (const [size, entry] of entries.entries()) {
          expect(entry.outcome.leftStarts === 'left').toBe(starterWins(heap(size), 'left', misere));
          if (entry.grundy) expect(Number(entry.grundy)).toBe(grundy(heap(size), false));
        }
      },
      given: (step) => expect(step.finding).toEqual(parts[step.why].finding),
    };
    for (const step of steps) {
      seen.add(step.code);
      checks[step.code](step);
      if (left) expect(equal(current(), g)).toBe(true);
    }
    checkFinding(finding, steps);
  }

  function checkFinding(finding, steps) {
    const g = finding.game && formOf(finding.game);
    const winner = (side) => (starterWins(g, side, misere) ? side : OTHER[side]);
    if (finding.kind === 'value') {
      expect(valueFrom(finding.value).id).toBe(canonical(g).id);
      expect(['canonical', 'simplest-number', 'sum', 'nimber']).toContain(
        steps.findLast(({ code }) => code !== 'sign').code,
      );
    } else if (finding.kind === 'grundy') {
      expect(Number(finding.grundy)).toBe(grundy(g, finding.misere));
    } else if (finding.kind === 'outcome') {
      expect(finding.outcome).toEqual({ leftStarts: winner('left'), rightStarts: winner('right') });
    } else if (finding.kind === 'start') {
      expect(finding.result === 'wins').toBe(starterWins(g, sideOf(finding.starter), misere));
    } else {
      const [a, b] = finding.operands.map(datumOf);
      expect(finding.holds).toBe(SYMBOL_MEANS[finding.operators[0]].includes(relation(a, b)));
    }
  }

  for (const part of parts) replayPart(part);
  return seen;
}
