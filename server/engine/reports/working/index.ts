// The working behind an answer. A topic gives its own steps, and refers to other topics for what lies beneath them.

import type { Explanation } from '../../../protocol/explanation.js';
import type { Game } from '../../model/games/game.js';
import type { HeapRuleset } from '../../model/games/ruleset.js';
import { Report } from '../../model/runtime/report.js';
import { valueIfAny } from '../../questions/values.js';
import { grundyTopic, grundyVerdict } from './grundy.js';
import { Notebook, type Topic } from './notebook.js';
import { periodTopic } from './periods.js';
import { outcomeTopic, signStep } from './play.js';
import { suitsGrundy, valueTopic } from './values.js';

/** What fits the form of the game: its Grundy value or canonical form and then who wins, or else the play itself. */
export function gameTopic(game: Game): Topic {
  const value = valueIfAny(game);
  if (value === undefined) return about(game, outcomeTopic(game));
  const topic = suitsGrundy(game) ? grundyTopic(game) : valueTopic(game);
  return about(game, {
    key: topic.key,
    work: (book) => {
      const { finding, steps } = topic.work(book);
      return { finding, steps: [...steps, ...(suitsGrundy(game) ? grundyVerdict(game) : [signStep(value)])] };
    },
  });
}

export function rulesetTopic(ruleset: HeapRuleset): Topic {
  return periodTopic(ruleset, ruleset.convention.hasValues ? 'values' : 'outcomes');
}

/** The same working, in which the game counts as the one that was asked about. */
export function about(game: Game, topic: Topic): Topic {
  return {
    key: topic.key,
    work: (book) => {
      book.addSubject(game);
      return topic.work(book);
    },
  };
}

export function explained(topic: Topic): Report<Explanation> {
  return new Report(Notebook.explain(topic));
}
