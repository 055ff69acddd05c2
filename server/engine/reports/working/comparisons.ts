// Comparisons, settled by playing the difference.

import type { QuestionCall } from '../../../program/explainable.js';
import type { Comparison } from '../../../program/expression.js';
import type { Type } from '../../../program/types.js';
import type { Datum } from '../../../protocol/data.js';
import type { AskedQuestion, Finding, Step } from '../../../protocol/explanation.js';
import { LEFT, type Side } from '../../../solve/space.js';
import { leftStop, rightStop } from '../../../theory/index.js';
import { describe, describeForm, sideName } from '../../model/games/describe.js';
import { addGames, formKey, Game, negateGame, sumOfGames } from '../../model/games/game.js';
import { gameOfNumber, isDyadic } from '../../model/games/literals.js';
import { type Exact, fractionData, numberDatum, subtract } from '../../model/runtime/numbers.js';
import { relationOf, valueOfGame } from '../../questions/values.js';
import type { Notebook, Topic } from './notebook.js';
import { hasVastNimber, isPlainValue } from './options.js';
import { moverName, signStep, startersOf, startStep } from './play.js';
import { valueTopic } from './values.js';

/** One side of a comparison. */
export interface Compared {
  readonly datum: unknown;
  readonly type: Type;
  /** Where it is the answer to a question, such as `grundy(G)`. */
  readonly asked?: { readonly call: QuestionCall; readonly operands: readonly unknown[] };
  /** Where it has working of its own. */
  readonly topic?: Topic;
  /** Where it is written as a sum of numbers, such as `1/2 + 1/2`, which is then played as a sum. */
  readonly summands?: readonly Exact[];
}

function formOf({ datum, summands }: Compared): Game | Exact {
  return summands?.every(isDyadic) ? sumOfGames(summands.map(gameOfNumber)) : (datum as Game | Exact);
}

function describeSide(side: Compared): Datum {
  const form = formOf(side);
  return form instanceof Game ? gameDatum(form) : describe(side.datum, side.type);
}

function describeQuestion({ asked }: Compared): AskedQuestion | null {
  if (!asked) return null;
  const { name, operands } = asked.call;
  return { name, operands: operands.map(({ type }, index) => describe(asked.operands[index], type)) };
}

function gameDatum(game: Game): Datum {
  return { kind: 'game', form: describeForm(game) };
}

/** That `game` is no better for `side` than `other` is. */
export function inequalityTopic(game: Game, side: Side, other: Game): Topic {
  return {
    key: `no better ${side} ${formKey(game.terms)} ${formKey(other.terms)}`,
    work: (book) => {
      const difference = addGames(game, negateGame(other));
      const operators = [side === LEFT ? '<=' : '>='];
      return {
        finding: { kind: 'comparison', operands: [game, other].map(gameDatum), operators, holds: true },
        steps: [
          {
            code: 'difference',
            of: [describeForm(game), describeForm(other)],
            game: describeForm(difference),
            mustLose: sideName(side),
          },
          startStep(book, difference, side, sideName(side)),
        ],
      };
    },
  };
}

/** The sides go as far as the first link that fails, if one does. */
export function comparisonTopic(sides: readonly Compared[], written: readonly Comparison[], holds: boolean): Topic {
  const operators = written.slice(0, sides.length - 1);
  return {
    work: (book) => {
      const operands = sides.map(describeSide);
      const finding: Finding = {
        kind: 'comparison',
        operands,
        questions: sides.map(describeQuestion),
        operators,
        holds,
      };
      if (sides.length === 2) return { finding, steps: linkSteps(book, sides[0], sides[1]) };
      const steps = operators.map((operator, index) =>
        book.given(comparisonTopic(sides.slice(index, index + 2), [operator], holds || index < operators.length - 1)),
      );
      return { finding, steps };
    },
  };
}

function linkSteps(book: Notebook, first: Compared, second: Compared): Step[] {
  const givens = [first, second].flatMap(({ topic }) => (topic ? [book.given(topic)] : []));
  if (first.type.kind === 'Outcome' || first.type.kind === 'Player') return givens;
  const [a, b] = [first, second].map(formOf);
  const [left, right] = [first, second].map(describeSide);
  const conclusion: Step = { code: 'relation', left, right, relation: relationOf(a, b) };
  if (a instanceof Game || b instanceof Game) return [...givens, ...gameSteps(book, a, b), conclusion];
  if (givens.length > 0) return [...givens, conclusion];
  const arithmetic: Step = { code: 'subtraction', left, right, difference: numberDatum(subtract(a, b)) };
  return [arithmetic, ...(isDyadic(a) && isDyadic(b) ? gameSteps(book, a, b) : []), conclusion];
}

function gameSteps(book: Notebook, a: Game | Exact, b: Game | Exact): Step[] {
  if (a instanceof Game && !(b instanceof Game) && !isDyadic(b)) return stopsSteps(book, a, b);
  if (b instanceof Game && !(a instanceof Game) && !isDyadic(a)) return stopsSteps(book, b, a);
  const [first, second] = [a, b].map((side) => (side instanceof Game ? side : gameOfNumber(side)));
  const difference = addGames(first, negateGame(second));
  return [
    { code: 'difference', of: [describeForm(first), describeForm(second)], game: describeForm(difference) },
    ...(hasVastNimber(difference)
      ? [book.given(valueTopic(difference)), signStep(valueOfGame(difference))]
      : startersOf(difference).map((starter) => startStep(book, difference, starter, moverName(difference, starter)))),
  ];
}

function stopsSteps(book: Notebook, game: Game, number: Exact): Step[] {
  const value = valueOfGame(game);
  const stops: Step = {
    code: 'stops',
    game: describeForm(game),
    leftStop: fractionData(leftStop(value)),
    rightStop: fractionData(rightStop(value)),
    number: numberDatum(number),
    relation: relationOf(game, number),
  };
  return isPlainValue(game) ? [stops] : [book.given(valueTopic(game)), stops];
}
