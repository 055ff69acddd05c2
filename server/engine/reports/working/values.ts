// The working of a canonical form.

import type { Reference, Step } from '../../../protocol/explanation.js';
import { SIDES } from '../../../solve/space.js';
import { nimberOf, simpleParts } from '../../../theory/index.js';
import { BraceSpace } from '../../model/games/braces.js';
import { describeForm, sideName } from '../../model/games/describe.js';
import { describeValue } from '../../model/games/describe-values.js';
import { Game, negateGame, sumOfGames } from '../../model/games/game.js';
import { hasPositions } from '../../model/games/identity.js';
import { gameOfValue } from '../../model/games/literals.js';
import { MultipleSpace } from '../../model/games/multiples.js';
import { valueIfCanonical } from '../../model/games/value-terms.js';
import { valueOfGame } from '../../questions/values.js';
import { describeMove } from '../summaries.js';
import { grundySteps } from './grundy.js';
import { keyOf, MOST_LISTED, type Notebook, shown, type Topic } from './notebook.js';
import { isPlainValue, surveyOptions, TOO_MANY_MOVES } from './options.js';
import { stepsByPeriod } from './periods.js';
import { simplificationSteps } from './simplify.js';

/** Each option is compared with every other of its side. */
const MOST_COMPARED = 2000;

export function valueTopic(game: Game): Topic {
  return {
    key: keyOf('value', game),
    work: (book) => ({
      finding: { kind: 'value', game: describeForm(game), value: describeValue(valueOfGame(game)) },
      steps: valueSteps(book, game),
    }),
  };
}

/** Braces that hold only values are an exercise in simplifying, even where both sides are alike. */
export function suitsGrundy(game: Game): boolean {
  const [first, second] = game.terms;
  if (!game.impartial || !first) return false;
  if (second) return true;
  return !(first.space instanceof MultipleSpace) && (!(first.space instanceof BraceSpace) || hasPositions(game));
}

export function valueSteps(book: Notebook, game: Game): Step[] {
  const value = valueOfGame(game);
  if (suitsGrundy(game)) return [...grundySteps(book, game), { code: 'nimber', grundy: String(nimberOf(value)) }];
  const [first, second] = game.terms;
  if (second) return isSumOfForms(game) ? stepsFromOptions(book, game) : [sumStep(book, game)];
  if (first?.space instanceof MultipleSpace) {
    const [count, written] = first.space.partsOf(first.position);
    const copied = first.negated ? negateGame(written) : written;
    const step: Step = { code: 'multiple', count: String(count), of: shown(valueOfGame(copied)), total: shown(value) };
    return isPlainValue(copied) ? [step] : [book.given(valueTopic(copied)), step];
  }
  return stepsByPeriod(book, game, valueTopic) ?? stepsFromOptions(book, game);
}

function whyValue(book: Notebook, game: Game): Reference | undefined {
  return isPlainValue(game) ? undefined : book.refer(valueTopic(game));
}

/** Its summands are canonical forms already, and not just numbers, ups and nimbers, which add by rule. */
function isSumOfForms({ terms }: Game): boolean {
  const values = terms.flatMap((term) => valueIfCanonical(term) ?? []);
  return values.length === terms.length && terms.length <= MOST_LISTED && !values.every(simpleParts);
}

function sumStep(book: Notebook, game: Game): Step {
  const summands = game.terms.map((term) => new Game([term]));
  const values = sumOfGames(summands.map((summand) => gameOfValue(valueOfGame(summand))));
  return {
    code: 'sum',
    summands: summands.slice(0, MOST_LISTED).map((summand) => ({
      game: describeForm(summand),
      value: shown(valueOfGame(summand)),
      why: whyValue(book, summand),
    })),
    omitted: Math.max(0, summands.length - MOST_LISTED),
    total: shown(valueOfGame(game)),
    why: values.terms.length > 1 && isSumOfForms(values) ? book.refer(valueTopic(values)) : undefined,
  };
}

function stepsFromOptions(book: Notebook, game: Game): Step[] {
  const value = valueOfGame(game);
  const surveys = SIDES.flatMap((side) => surveyOptions(game, side, valueOfGame) ?? []);
  if (surveys.length < SIDES.length) return [TOO_MANY_MOVES];
  if (surveys.some(({ worths }) => worths.length > MOST_COMPARED))
    return [{ code: 'too-many-moves', atLeast: MOST_COMPARED }];
  const isEvident =
    !hasPositions(game) && surveys.every(({ listed }) => listed.every(({ move }) => isPlainValue(move.to)));
  const listings = SIDES.map((side): Step => {
    const { listed, omitted } = surveys[side];
    const options = listed.map(({ move, worth }) => ({
      move: describeMove(game, move),
      value: shown(worth),
      why: whyValue(book, move.to),
    }));
    return { code: 'options', side: sideName(side), options, omitted };
  });
  const options = surveys.map(({ worths }) => worths);
  return [...(isEvident ? [] : listings), ...simplificationSteps(book, options, value)];
}
