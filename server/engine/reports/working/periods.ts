// The window that proves a heap game's period, and what the period tells of a large heap.

import type { HeapEntry, Repeating, Step } from '../../../protocol/explanation.js';
import type { PositionSummary } from '../../../protocol/results.js';
import type { Period, Regularity } from '../../../solve/heaps/index.js';
import { SIDES } from '../../../solve/space.js';
import { spend } from '../../../theory/budget.js';
import { EFFORT } from '../../../theory/effort.js';
import type { Integer } from '../../../theory/index.js';
import { describeOutcome } from '../../model/games/describe.js';
import { Game } from '../../model/games/game.js';
import { optionsOf } from '../../model/games/moves.js';
import { type HeapRuleset, loneRuleset, type Ruleset } from '../../model/games/ruleset.js';
import { remainder, subtract } from '../../model/runtime/integers.js';
import { periodOfValues, provedPeriod } from '../../questions/periods.js';
import { tryUnasked } from '../../questions/unasked.js';
import { grundyOf, valueOfGame } from '../../questions/values.js';
import { outcomeOf } from '../../questions/winners.js';
import { type Notebook, shown, type Topic } from './notebook.js';

const MOST_ENTRIES = 200;
const MOST_PAIRS = 12;
/** Up to this size a heap is worked from the smaller ones, though a period would tell. */
const SMALL_HEAP = 60;

function repeatingIn(game: Game): Repeating {
  return !game.convention.hasValues ? 'outcomes' : game.impartial ? 'grundy' : 'values';
}

function entryOf(game: Game, of: Repeating): PositionSummary {
  const outcome = describeOutcome(outcomeOf(game));
  if (of === 'outcomes') return { outcome };
  return of === 'grundy' ? { outcome, grundy: String(grundyOf(game)) } : { outcome, value: shown(valueOfGame(game)) };
}

function loneHeap(game: Game): { ruleset: HeapRuleset; heap: Integer } | undefined {
  const ruleset = loneRuleset(game);
  return ruleset?.heaps && { ruleset: ruleset as HeapRuleset, heap: ruleset.stateOf(game.terms[0])[0] as Integer };
}

/** The table that a textbook fills in on its way up to one heap. */
export function smallerHeaps(game: Game): Step[] {
  const found = loneHeap(game);
  if (!found || found.heap < 2 || found.heap > SMALL_HEAP) return [];
  const of = repeatingIn(game);
  const entries = tryUnasked(EFFORT.medium, () =>
    Array.from({ length: Number(found.heap) }, (_, heap) =>
      entryOf(new Game(found.ruleset.position([heap]).terms, game.convention), of),
    ),
  );
  return entries ? [{ code: 'sequence', of, entries }] : [];
}

/** For one large heap of a game with a proved period. `topicOf` explains the small heap that it is like. */
export function stepsByPeriod(book: Notebook, game: Game, topicOf: (game: Game) => Topic): Step[] | undefined {
  const found = loneHeap(game);
  if (!found || found.heap <= SMALL_HEAP || found.ruleset.convention !== game.convention) return undefined;
  const { ruleset, heap } = found;
  const period = provedPeriod(ruleset, EFFORT.medium);
  if (!period || heap < period.start + period.length) return undefined;
  const { start, length } = period;
  const like = start + Number(remainder(subtract(heap, start), length));
  return [
    book.given(periodTopic(ruleset, game.convention.hasValues ? 'values' : 'outcomes')),
    { code: 'same-place', heap: String(heap), like: String(like), length },
    book.given(topicOf(ruleset.position([like]))),
  ];
}

export function periodTopic(ruleset: HeapRuleset, asked: 'values' | 'outcomes'): Topic {
  return {
    key: `period ${asked} ${ruleset.hash} ${JSON.stringify(ruleset.describe())}`,
    work: (book) => {
      const period = asked === 'values' ? periodOfValues(ruleset) : ruleset.heaps.outcomePeriod();
      const of = asked === 'values' ? repeatingIn(ruleset.position([0])) : asked;
      return {
        finding: { kind: 'period', ruleset: ruleset.describe(), of, length: period.length, start: period.start },
        steps: new PeriodProof(ruleset, of, period).steps(book),
      };
    },
  };
}

class PeriodProof {
  constructor(
    private readonly ruleset: HeapRuleset,
    private readonly of: Repeating,
    private readonly period: Period,
  ) {}

  steps(book: Notebook): Step[] {
    const { ruleset, of, period } = this;
    const modulus = ruleset.heaps.nimLike()?.modulus;
    const regularity = ruleset.heaps.regularity();
    const byRemainders: Step[] =
      modulus === undefined
        ? []
        : [{ code: 'remainders', modulus: String(modulus), misere: ruleset.convention.stuckPlayerWins }];
    if (!regularity || (modulus !== undefined && modulus > MOST_ENTRIES)) return byRemainders;
    if (of === 'outcomes' && regularity.splits) {
      // Who wins a sum does not follow from who wins its parts, so the proof goes through the values.
      const values = periodOfValues(ruleset);
      const last = values.start + values.length - 1;
      return [
        book.given(periodTopic(ruleset, 'values')),
        this.sequence(last + period.length),
        { code: 'shorter-period', known: values.length, first: period.start, last, shift: period.length },
        ...this.leastSteps(),
      ];
    }
    const window = this.window(regularity);
    return [this.sequence(window.last + window.shift), window, ...this.leastSteps(), ...byRemainders];
  }

  private entry(heap: number): PositionSummary {
    return entryOf(this.ruleset.position([heap]), this.of);
  }

  private sequence(last: number): Step {
    const entries = Array.from({ length: Math.min(last + 1, MOST_ENTRIES) }, (_, heap) => this.entry(heap));
    return { code: 'sequence', of: this.of, entries };
  }

  private window(regularity: Regularity): Extract<Step, { code: 'window' }> {
    const { from, modulus, reach, splits, smallestPart, resets = false } = regularity;
    const { start, length } = this.period;
    let shift = length;
    while (shift % modulus !== 0) shift += length;
    const needed = splits ? 2 * Math.max(start, smallestPart) + shift + reach : start + Math.max(reach, 1);
    let end = Math.max(needed, from);
    // The rules are proved regular from a round number, but are mostly so sooner.
    const mayShrink = !splits && !resets && !this.ruleset.convention.hasGoals && end <= MOST_ENTRIES;
    while (
      mayShrink &&
      end > needed &&
      amountsFrom(this.ruleset, end - 1) === amountsFrom(this.ruleset, end - 1 + shift)
    )
      end--;
    const pairs = Array.from(
      { length: Math.min(end - start, MOST_PAIRS) },
      (_, offset) => [this.entry(start + offset), this.entry(start + offset + shift)] as const,
    );
    return { code: 'window', of: this.of, first: start, last: end - 1, shift, pairs, reach, splits, resets };
  }

  /** A shorter period would divide this one, and so would divide the length over one of its prime factors. */
  private leastSteps(): Step[] {
    const { start, length } = this.period;
    const differ = (rulesOut: 'period' | 'start', heap: number, shift: number): Step => {
      const at = (size: number): HeapEntry => ({ heap: String(size), entry: this.entry(size) });
      return { code: 'differ', of: this.of, rulesOut, heaps: [at(heap), at(heap + shift)] };
    };
    const steps = primeFactors(length).map((prime) => {
      let heap = start;
      while (this.worth(heap) === this.worth(heap + length / prime)) heap++;
      return differ('period', heap, length / prime);
    });
    return start > 0 ? [...steps, differ('start', start - 1, length)] : steps;
  }

  private worth(heap: number): number {
    const game = this.ruleset.position([heap]);
    spend(10);
    return this.of === 'outcomes' ? outcomeOf(game) : valueOfGame(game);
  }
}

/** Equal for heaps from which each player can take the same amounts, and do nothing else. */
function amountsFrom(ruleset: Ruleset, heap: number): string {
  const amountTo = (option: Game): string => {
    const left = loneHeap(option);
    return left?.ruleset === ruleset ? String(heap - Number(left.heap)) : `other from ${heap}`;
  };
  return SIDES.map((side) =>
    optionsOf(ruleset.position([heap]), side)
      .map(amountTo)
      .sort()
      .join(),
  ).join('|');
}

function primeFactors(number: number): number[] {
  const primes: number[] = [];
  let rest = number;
  for (let divisor = 2; divisor * divisor <= rest; divisor++) {
    if (rest % divisor === 0) primes.push(divisor);
    while (rest % divisor === 0) rest /= divisor;
  }
  return rest > 1 ? [...primes, rest] : primes;
}
