import type { PositionSummary } from '../../../protocol/results.js';
import type { ChartStudy } from '../../../protocol/studies.js';
import { EFFORT } from '../../../theory/effort.js';
import type { Game } from '../../model/games/game.js';
import { asRunError } from '../../model/runtime/failures.js';
import { provedPeriod } from '../../questions/periods.js';
import { Graph } from '../../rulesets/graph.js';
import { summaryOf } from '../summaries.js';
import { firstRuleset, positionLike } from './variation.js';

export function chartOf(game: Game, count: number): ChartStudy {
  const ruleset = firstRuleset(game);
  if (
    !ruleset ||
    ruleset instanceof Graph ||
    ruleset.state.length > 2 ||
    ruleset.state.some(({ type }) => type.kind !== 'Int')
  ) {
    return { kind: 'chart', shape: 'none' };
  }
  const summaryAt = (...state: number[]): PositionSummary | null => {
    try {
      return summaryOf(positionLike(game, ruleset, state));
    } catch (thrown) {
      if (asRunError(thrown)) return null;
      throw thrown;
    }
  };
  const numbers = Array.from({ length: count }, (_, number) => number);
  if (ruleset.isHeapGame) {
    const heaps = numbers.map((heap) => summaryAt(heap));
    const period = ruleset.convention === game.convention ? provedPeriod(ruleset, EFFORT.medium) : undefined;
    return { kind: 'chart', shape: 'heaps', ruleset: ruleset.describe(), heaps, period };
  }
  const [first, second] = ruleset.state;
  if (!second) return { kind: 'chart', shape: 'none' };
  const cells = numbers.map((a) => numbers.map((b) => summaryAt(a, b)));
  return { kind: 'chart', shape: 'pairs', ruleset: ruleset.describe(), axes: [first.name, second.name], cells };
}
