import type { Comparison } from '../../program/expression.js';
import { misereGrundy as searchMisereGrundy, smithValue } from '../../solve/play/index.js';
import { CycleFound } from '../../solve/space.js';
import { valueOfSum } from '../../solve/value-search.js';
import {
  compare,
  compareWithNumber,
  type Integer,
  nimberOf,
  type Comparison as Relation,
  Surreal,
  type Value,
} from '../../theory/index.js';
import { describeForm } from '../model/games/describe.js';
import { Game } from '../model/games/game.js';
import { gameOfValue } from '../model/games/literals.js';
import { misereNimValue } from '../model/runtime/convention.js';
import { fail } from '../model/runtime/failures.js';
import { compare as compareNumbers, type Exact, toRational } from '../model/runtime/numbers.js';
import { holdsWhen } from '../model/runtime/relations.js';
import { noteAsked } from './growing.js';
import { playsImpartially } from './impartial-play.js';
import { nimSizes } from './nim-heaps.js';
import { lookForPasses } from './passes.js';

/** Undefined for a game in normal play that can cycle. */
export function valueUnlessCyclic(game: Game): Value | undefined {
  if (!game.convention.hasValues) fail({ code: 'no-value', why: game.convention.name, game: describeForm(game) });
  noteAsked(game.terms);
  try {
    return valueOfSum(game.terms);
  } catch (thrown) {
    if (!(thrown instanceof CycleFound)) throw thrown;
  }
  lookForPasses(game);
  return undefined;
}

/** Undefined where the convention has no values, too. */
export function valueIfAny(game: Game): Value | undefined {
  return game.convention.hasValues ? valueUnlessCyclic(game) : undefined;
}

export function noValueForCycles(game: Game): never {
  return fail({ code: 'no-value', why: 'cycles', game: describeForm(game) });
}

export function valueOfGame(game: Game): Value {
  return valueUnlessCyclic(game) ?? noValueForCycles(game);
}

export function grundyOf(game: Game): Integer {
  const value = valueUnlessCyclic(game);
  if (value !== undefined) {
    return (
      nimberOf(value) ??
      fail({ code: 'not-a-nimber', game: describeForm(game), value: describeForm(gameOfValue(value)) })
    );
  }
  if (!playsImpartially(game)) noValueForCycles(game);
  return smithValue(game.terms) ?? fail({ code: 'infinite-grundy', game: describeForm(game) });
}

export function requireImpartial(name: string, game: Game): void {
  if (!playsImpartially(game)) fail({ code: 'not-impartial', name, game: describeForm(game) });
}

export function misereGrundyOf(game: Game): Integer {
  if (!game.convention.underMisere()) fail({ code: 'misere-of-goals' });
  requireImpartial('misere_grundy', game);
  const sizes = nimSizes(game);
  if (sizes) return misereNimValue(sizes);
  try {
    return searchMisereGrundy(game.terms);
  } catch (thrown) {
    throw thrown instanceof CycleFound ? noValueForCycles(game) : thrown;
  }
}

const CONVERSE: Readonly<Record<Relation, Relation>> = {
  less: 'greater',
  greater: 'less',
  equal: 'equal',
  confused: 'confused',
};

/** One side may be a number that is no finite game. */
export function compareGames(operator: Comparison, a: Game | Exact, b: Game | Exact): boolean {
  return holdsWhen(operator, relationOf(a, b));
}

export function relationOf(a: Game | Exact, b: Game | Exact): Relation {
  if (!(a instanceof Game || b instanceof Game)) {
    const order = compareNumbers(a, b);
    return order === 0 ? 'equal' : order < 0 ? 'less' : 'greater';
  }
  if (!(a instanceof Game)) return CONVERSE[relationOf(b, a)];
  const value = valueOfGame(a);
  if (b instanceof Game) return compare(value, valueOfGame(b));
  return compareWithNumber(value, b instanceof Surreal ? b : toRational(b));
}
