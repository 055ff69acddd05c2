// The working behind an answer. A topic gives its own steps, and refers to other topics for what lies beneath them.

import type { ExplainedQuestion } from '../../../program/explainable.js';
import type { Explanation } from '../../../protocol/explanation.js';
import type { Winner } from '../../../solve/space.js';
import type { Game } from '../../model/games/game.js';
import type { HeapRuleset } from '../../model/games/ruleset.js';
import { Explained } from '../../model/runtime/explained.js';
import { moverOf } from '../../model/runtime/outcome.js';
import { valueUnlessCyclic } from '../../questions/values.js';
import { remotenessOf, starterFor } from '../../questions/winners.js';
import { grundyTopic, grundyVerdict, misereGrundyTopic } from './grundy.js';
import { Notebook, type Topic } from './notebook.js';
import { periodTopic } from './periods.js';
import { outcomeTopic, remotenessTopic, signStep, winnerTopic } from './play.js';
import { suitsGrundy, valueTopic } from './values.js';

export { comparisonTopic } from './comparisons.js';
export { xorTopic } from './grundy.js';

/** What fits the form of the game: its Grundy value or canonical form and then who wins, or else the play itself. */
export function gameTopic(game: Game): Topic {
  const value = game.convention === 'normal' ? valueUnlessCyclic(game) : undefined;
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
  return periodTopic(ruleset, ruleset.convention === 'normal' ? 'values' : 'outcomes');
}

function about(game: Game, topic: Topic): Topic {
  return {
    key: topic.key,
    work: (book) => {
      book.addSubject(game);
      return topic.work(book);
    },
  };
}

const QUESTION_TOPICS = {
  value: (game: Game) => about(game, valueTopic(game)),
  grundy: (game: Game) => about(game, grundyTopic(game)),
  misere_grundy: (game: Game) => misereGrundyTopic(game),
  outcome: (game: Game) => about(game, outcomeTopic(game)),
  winner: (game: Game, player: Winner) => about(game, winnerTopic(game, moverOf(player))),
  remoteness: (game: Game, player?: Winner) => {
    const starter = starterFor('remoteness', game, player);
    // A draw has no remoteness, and asking for its working is the same error.
    remotenessOf(game, starter);
    return remotenessTopic(game, starter);
  },
  period: (ruleset: HeapRuleset) => periodTopic(ruleset, 'values'),
  preperiod: (ruleset: HeapRuleset) => periodTopic(ruleset, 'values'),
  outcome_period: (ruleset: HeapRuleset) => periodTopic(ruleset, 'outcomes'),
} satisfies Record<ExplainedQuestion, (...operands: never[]) => Topic>;

export function questionTopic(name: ExplainedQuestion): (...operands: never[]) => Topic {
  return QUESTION_TOPICS[name];
}

export function explained(topic: Topic): Explained {
  return new Explained(Notebook.explain(topic));
}

export function explainGame(game: Game): Explanation {
  return Notebook.explain(gameTopic(game));
}
