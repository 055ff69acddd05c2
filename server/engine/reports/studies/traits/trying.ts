import type { Type } from '../../../../program/types.js';
import type { Side } from '../../../../solve/space.js';
import { optionsOf } from '../../../model/games/moves.js';
import { loneRuleset } from '../../../model/games/ruleset.js';
import type { WrittenRuleset } from '../../../rulesets/written-ruleset.js';

export type State = readonly unknown[];

export function isListOfInts(type: Type): boolean {
  return type.kind === 'List' && type.item.kind === 'Int';
}

/** The states that a side can move to. Undefined stands for a move to anything but one position of the same ruleset. */
export function statesAfter(ruleset: WrittenRuleset, state: State, side: Side): (State | undefined)[] {
  return optionsOf(ruleset.follower(state), side).map((option) =>
    loneRuleset(option) === ruleset ? ruleset.stateOf(option.terms[0]) : undefined,
  );
}
