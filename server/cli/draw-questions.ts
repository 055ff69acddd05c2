import { askInstead, type Job, type Question } from '../program/job.js';
import type { Type } from '../program/types.js';
import type { Study } from '../protocol/explorer-requests.js';
import type { Answer, Result } from '../protocol/results.js';
import type { StudyResult } from '../protocol/studies.js';
import type { RunOptions } from './report.js';

type Show = Extract<Question, { kind: 'show' }>;

/** Thrown where a figure cannot do without an answer that is an error, or undecided. */
export class Unanswered extends Error {}

/** The questions that one figure asks about one expression. They share one allowance of time. */
export class DrawQuestions {
  /** The answers that have a warning, and those that are missing from the figure. */
  readonly troubles: Answer[] = [];
  private spentMs = 0;

  constructor(
    private readonly job: Job,
    public show: Show,
    private readonly options: RunOptions,
  ) {}

  /** From now on the expression serves as this type, as a number does as a game. */
  widenTo(type: Type): Show {
    const operand = this.show.expression;
    if (operand.type.kind !== type.kind)
      this.show = { ...this.show, expression: { kind: 'convert', operand, type, site: operand.site } };
    return this.show;
  }

  /** `share` is the part that it may take of the time that is left. */
  async ask(question: Question, share: number = 1): Promise<Answer> {
    const answer = await this.attempt(question, share);
    // What was found of one node would read as if it were true of the whole game.
    if (answer.status === 'undecided') this.troubles.push({ ...answer, progress: {} });
    else if (answer.status === 'error' || answer.warnings.length > 0) this.troubles.push(answer);
    return answer;
  }

  /** For what a figure can do without, and need not say so. */
  async attempt(question: Question, share: number): Promise<Answer> {
    const { scheduler, limits } = this.options;
    const seconds = share * (limits.seconds - this.spentMs / 1000);
    const outOfTime = { code: 'time', seconds: limits.seconds } as const;
    if (seconds <= 0) return { status: 'undecided', reason: outOfTime, progress: {}, ms: 0, warnings: [] };
    const answer = await scheduler.ask(askInstead(this.job, question), { limits: { ...limits, seconds } }).answer;
    this.spentMs += answer.ms;
    return answer.status === 'undecided' && answer.reason.code === 'time' ? { ...answer, reason: outOfTime } : answer;
  }

  async result(question: Question): Promise<Result> {
    const answer = await this.ask(question);
    if (answer.status !== 'done') throw new Unanswered();
    return answer.result;
  }

  async study<Kind extends Study['kind']>(
    study: Study & { kind: Kind },
  ): Promise<Extract<StudyResult, { kind: Kind }>> {
    const result = await this.result({ kind: 'study', study, expression: this.show.expression, path: [] });
    return (result as Extract<Result, { kind: 'study' }>).study as Extract<StudyResult, { kind: Kind }>;
  }
}
