import { opponent, SIDES, type Side } from '../../../../solve/space.js';
import { Game } from '../../../model/games/game.js';
import { winnerOf } from '../../../questions/winners.js';
import type { WrittenRuleset } from '../../../rulesets/written-ruleset.js';
import { goalReached } from '../playing.js';
import { isListOfInts, type State, statesAfter } from './trying.js';

const MOST_OPTIONS_TRIED = 4000;

/**
 * Whether the first square of a bar is poisoned: play goes on while there are others, whoever is left with it alone
 * loses, and so does whoever eats it. A large bar is tried on its own moves and on those of its smallest followers.
 */
export function hasPoison(ruleset: WrittenRuleset, state: State, whole: Game): boolean {
  if (ruleset.state.length !== 1 || !isListOfInts(ruleset.state[0].type) || !lengthsOf(state)[0]) return false;
  const alone = (bar: State): Game => new Game(ruleset.follower(bar).terms, whole.convention);
  const isOver = (bar: State, side: Side): boolean =>
    goalReached(alone(bar), side) !== undefined || statesAfter(ruleset, bar, side).length === 0;
  // In a sum, play goes on elsewhere after the square has been eaten.
  const losesAtOnce = (mover: Side, after: State): boolean =>
    whole.terms.length === 1 &&
    isOver(after, opponent(mover)) &&
    winnerOf(alone(after), opponent(mover)) === opponent(mover);

  const pending = [state];
  const seen = new Set([String(lengthsOf(state))]);
  let [tried, isLeftAlone] = [0, false];
  for (let bar = pending.pop(); bar && !(isLeftAlone && tried > MOST_OPTIONS_TRIED); bar = pending.pop()) {
    const isAlone = squaresOf(bar) === 1;
    isLeftAlone ||= isAlone;
    for (const side of SIDES) {
      const options = statesAfter(ruleset, bar, side);
      tried += options.length;
      if (isAlone ? winnerOf(alone(bar), side) !== opponent(side) : options.length === 0) return false;
      for (const option of options) {
        if (!option || squaresOf(option) >= squaresOf(bar)) return false;
        const isEaten = !lengthsOf(option)[0];
        if (isEaten && (squaresOf(option) > 0 || !losesAtOnce(side, option))) return false;
        if (!isEaten && !seen.has(String(lengthsOf(option)))) pending.push(option);
        seen.add(String(lengthsOf(option)));
      }
    }
    pending.sort((one, other) => squaresOf(other) - squaresOf(one));
  }
  return isLeftAlone;
}

function lengthsOf([lengths]: State): number[] {
  return (lengths as readonly unknown[]).map(Number);
}

function squaresOf(bar: State): number {
  return lengthsOf(bar).reduce((sum, length) => sum + length, 0);
}
