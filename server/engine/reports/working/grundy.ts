// The working of a Grundy value.

import type { Reference, Step } from '../../../protocol/explanation.js';
import { LEFT } from '../../../solve/space.js';
import { withEffort } from '../../../theory/budget.js';
import { EFFORT } from '../../../theory/effort.js';
import { type Integer, nimber, nimSum } from '../../../theory/index.js';
import { describeForm } from '../../model/games/describe.js';
import { addGames, Game } from '../../model/games/game.js';
import { gameOfValue } from '../../model/games/literals.js';
import { MultipleSpace } from '../../model/games/multiples.js';
import { nimHeapOf, nimSizes } from '../../questions/nim-heaps.js';
import { grundyOf, misereGrundyOf, valueUnlessCyclic } from '../../questions/values.js';
import { firstWinningMove, winningMoveIn } from '../../questions/winning-moves.js';
import { describeMove } from '../summaries.js';
import { keyOf, MOST_LISTED, type Notebook, type Topic } from './notebook.js';
import { isPlainValue, surveyOptions, TOO_MANY_MOVES } from './options.js';
import { smallerHeaps, stepsByPeriod } from './periods.js';
import { misereNimStep, outcomeTopic } from './play.js';
import { valueSteps } from './values.js';

/** A Nim heap up to this size is worked by its mex, when it is the game asked about. */
const SMALL_HEAP = 16;
const MOST_EVENING_MOVES = 8;

export function grundyTopic(game: Game): Topic {
  return {
    key: keyOf('grundy', game),
    work: (book) => {
      const grundy = grundyOf(game);
      const finding = { kind: 'grundy', game: describeForm(game), grundy: String(grundy), misere: false } as const;
      if (valueUnlessCyclic(game) === undefined) {
        const balanced = book.given(outcomeTopic(addGames(game, gameOfValue(nimber(grundy)))));
        return { finding, steps: [balanced, { code: 'smith', grundy: finding.grundy }] };
      }
      const isMultiple = game.terms.length === 1 && game.terms[0].space instanceof MultipleSpace;
      if (game.impartial && !isMultiple) return { finding, steps: grundySteps(book, game) };
      return { finding, steps: [...valueSteps(book, game), { code: 'nimber', grundy: finding.grundy }] };
    },
  };
}

/** Of an impartial game in normal play that cannot cycle. */
export function grundySteps(book: Notebook, game: Game): Step[] {
  if (game.terms.length > 1) return [nimSumStep(book, game)];
  const found = game.terms.length === 1 ? nimHeapOf(game.terms[0]) : undefined;
  if (found && (found.heap > SMALL_HEAP || !book.isSubject(game))) {
    const { rules, heap } = found;
    return [
      { code: 'nim-heap', heap: String(heap), modulus: rules.modulus?.toString(), size: String(rules.size(heap)) },
    ];
  }
  return (
    stepsByPeriod(book, game, grundyTopic) ?? [
      ...(book.isSubject(game) && !found ? smallerHeaps(game) : []),
      ...mexSteps(game, grundyOf, (option) =>
        found && found.rules.modulus === undefined ? undefined : whyGrundy(book, option),
      ),
    ]
  );
}

function whyGrundy(book: Notebook, game: Game): Reference | undefined {
  return isPlainValue(game) ? undefined : book.refer(grundyTopic(game));
}

function mexSteps(game: Game, worthOf: (game: Game) => Integer, why: (option: Game) => Reference | undefined): Step[] {
  const survey = surveyOptions(game, LEFT, worthOf);
  if (!survey) return [TOO_MANY_MOVES];
  const options = survey.listed.map(({ move, worth }) => ({
    move: describeMove(game, move),
    grundy: String(worth),
    why: why(move.to),
  }));
  const runs = runsOf(survey.worths);
  const values = runs.slice(0, MOST_LISTED).map(([from, to]) => [String(from), String(to)] as const);
  return [
    { code: 'grundy-options', options, omitted: survey.omitted },
    { code: 'mex', values, omitted: runs.length - values.length, mex: String(worthOf(game)) },
  ];
}

function runsOf(values: readonly Integer[]): [from: bigint, to: bigint][] {
  const runs: [bigint, bigint][] = [];
  for (const value of values.map(BigInt).sort((a, b) => (a < b ? -1 : 1))) {
    const last = runs.at(-1);
    if (last && last[1] + 1n === value) last[1] = value;
    else runs.push([value, value]);
  }
  return runs;
}

function nimSumStep(book: Notebook, game: Game): Step {
  const summands = game.terms.map((term) => new Game([term]));
  const rest = summands.slice(MOST_LISTED).map(grundyOf);
  return {
    code: 'nim-sum',
    summands: summands.slice(0, MOST_LISTED).map((summand) => ({
      game: describeForm(summand),
      grundy: String(grundyOf(summand)),
      why: whyGrundy(book, summand),
    })),
    rest: rest.length > 0 ? { count: rest.length, grundy: String(rest.reduce(nimSum)) } : undefined,
    total: String(grundyOf(game)),
  };
}

/** `reasons` are the workings of those numbers that answer a question, such as `grundy(G)`. */
export function xorTopic(numbers: readonly Integer[], reasons: readonly Topic[]): Topic {
  return {
    work: (book) => {
      const [listed, rest] = [numbers.slice(0, MOST_LISTED).map(String), numbers.slice(MOST_LISTED)];
      const total = String(numbers.reduce(nimSum));
      const others = rest.length > 0 ? { count: rest.length, grundy: String(rest.reduce(nimSum)) } : undefined;
      return {
        finding: { kind: 'xor', numbers: listed, omitted: rest.length, total },
        steps: [
          ...reasons.slice(0, MOST_LISTED).map((reason) => book.given(reason)),
          { code: 'binary-columns', numbers: listed, rest: others, total },
        ],
      };
    },
  };
}

/** From the Grundy value to who wins, and how. */
export function grundyVerdict(game: Game): Step[] {
  const total = grundyOf(game);
  const grundy = String(total);
  if (total === 0) return [{ code: 'grundy-sign', grundy }];
  if (game.terms.length > 1) return [{ code: 'grundy-sign', grundy }, ...eveningMoves(game, total)];
  const move = withEffort(EFFORT.large, () => firstWinningMove(game, LEFT));
  return [{ code: 'grundy-sign', grundy, move: move && describeMove(game, move) }];
}

/** One in each summand that has the highest binary digit of the total. */
function eveningMoves(game: Game, total: Integer): Step[] {
  const steps: Step[] = [];
  withEffort(EFFORT.large, () => {
    for (const [summand, term] of game.terms.entries()) {
      const from = grundyOf(new Game([term]));
      const to = nimSum(from, total);
      if (to > from || steps.length === MOST_EVENING_MOVES) continue;
      const move = winningMoveIn(game, summand, LEFT);
      if (move)
        steps.push({ code: 'evening-move', move: describeMove(game, move), from: String(from), to: String(to) });
    }
  });
  return steps;
}

export function misereGrundyTopic(game: Game): Topic {
  return {
    key: keyOf('misere grundy', game),
    work: (book) => {
      const grundy = String(misereGrundyOf(game));
      const finding = { kind: 'grundy', game: describeForm(game), grundy, misere: true } as const;
      const sizes = nimSizes(game);
      if (sizes && hasLargeHeap(game)) return { finding, steps: [misereNimStep(game, sizes)] };
      const steps = mexSteps(game, misereGrundyOf, (option) => book.refer(misereGrundyTopic(option)));
      const isOver = steps[0].code === 'grundy-options' && steps[0].options.length === 0;
      return { finding, steps: isOver ? [{ code: 'misere-end' }] : steps };
    },
  };
}

function hasLargeHeap({ terms }: Game): boolean {
  return terms.some((term) => (nimHeapOf(term)?.heap ?? 0) > SMALL_HEAP);
}
