// The cases of a claim are dealt round-robin: share i of n checks the cases i, i + n, i + 2n and so on, in order.
import { askInstead, type Job } from '../program/job.js';
import { resultOf } from '../protocol/answers.js';
import type { Answer, Progress } from '../protocol/results.js';

export interface ShareState {
  readonly progress: Progress;
  readonly answer?: Answer;
}

export function canBeShared({ question }: Job): boolean {
  return question.kind === 'claim' && !question.share && question.loop.some((step) => step.kind === 'for');
}

export function shareJobs(job: Job, count: number): Job[] {
  const { question } = job;
  if (question.kind !== 'claim') return [job];
  return Array.from({ length: count }, (_, index) => askInstead(job, { ...question, share: { index, of: count } }));
}

export function casesHeld(shares: readonly ShareState[]): number {
  return shares.reduce((sum, { answer, progress }) => sum + (casesIfAllHeld(answer) ?? progress.cases ?? 0), 0);
}

/** The answer that the whole claim would give, as soon as its shares settle it. Its `ms` is that of one share. */
export function mergeShares(shares: readonly ShareState[]): Answer | undefined {
  const reached = shares.map((share, index) => firstCaseNotHeld(share, index, shares.length));
  const first = Math.min(...reached);
  const earliest = shares.filter((_, index) => reached[index] === first).map((share) => share.answer);
  // An error in the loop itself, met while seeking a case, ties with the share that is waiting for that case.
  const answer =
    first === Number.POSITIVE_INFINITY
      ? (earliest.find((candidate) => casesIfAllHeld(candidate) !== 0) ?? earliest[0])
      : (earliest.find((candidate) => candidate && candidate.status !== 'undecided') ?? earliest[0]);
  if (!answer) return undefined;
  const warnings = distinctWarnings(shares);
  if (answer.status === 'undecided') return { ...answer, warnings, progress: { ...answer.progress, cases: first } };
  if (answer.status === 'done' && answer.result.kind === 'claim' && answer.result.verdict === 'held') {
    return { ...answer, warnings, result: { ...answer.result, cases: casesHeld(shares) } };
  }
  return { ...answer, warnings };
}

function casesIfAllHeld(answer: Answer | undefined): number | undefined {
  const claim = resultOf(answer, 'claim');
  if (!claim || claim.verdict === 'false') return undefined;
  return claim.verdict === 'held' ? claim.cases : 0;
}

function firstCaseNotHeld({ answer, progress }: ShareState, index: number, count: number): number {
  if (answer?.status === 'error') return answer.caseNumber ?? -1;
  if (answer?.status !== 'done') return index + count * (progress.cases ?? 0);
  const { result } = answer;
  return result.kind === 'claim' && result.verdict === 'false' ? result.caseNumber : Number.POSITIVE_INFINITY;
}

function distinctWarnings(shares: readonly ShareState[]): Answer['warnings'] {
  const warnings = shares.flatMap((share) => share.answer?.warnings ?? []);
  const keys = warnings.map(({ problem, site }) => `${problem.code} ${site.site} ${site.key}`);
  return warnings.filter((_, index) => keys.indexOf(keys[index]) === index);
}
