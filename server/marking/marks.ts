// The marks of claims and exercises. The editor and the command line give the same.

import { isUnanswered } from '../ide/blanks.js';
import type { Analysis, Exercise, Statement } from '../language/index.js';
import { describeFailedClaim, hintText } from '../present/documents/hint.js';
import { hiddenHintText } from '../present/documents/practice.js';
import { describeSourceProblem } from '../present/documents/source-problems.js';
import type { Language } from '../present/messages/language.js';
import { datumText } from '../present/notation/data-text.js';
import { inStyle, oneLine, type Style, shorten } from '../present/notation/style.js';
import type { Question } from '../program/job.js';
import type { Position, Range } from '../protocol/ranges.js';
import { comparePositions } from '../protocol/ranges.js';
import type { Answer, Sides } from '../protocol/results.js';
import type { Mark, MarkedClaim, MarkedGroup, Sheet } from '../protocol/sheet-messages.js';
import { isFault, type Problem } from './problems.js';

const NAME_LENGTH = 120;
/** A group has the first of these that any of its claims has. */
const WORST_FIRST: readonly Mark[] = ['error', 'failed', 'unanswered', 'undecided', 'waiting', 'passed'];

/** `source` is the text of the statement. With `hidden`, no value is given away. */
export function markClaim(
  statement: Statement,
  source: string,
  answer: Answer | undefined,
  style: Style,
  hidden: boolean,
): MarkedClaim {
  const { work, range } = statement;
  const question = work.kind === 'job' ? work.job.question : undefined;
  const name = shorten(oneLine(plainLabel(question) || source.replace(/^assert\s*/, '')), {
    ...style,
    maxLength: NAME_LENGTH,
  });
  const marked = (mark: Mark, detail?: string): MarkedClaim => ({ name, range, mark, detail });
  if (isUnanswered(statement)) return marked('unanswered', style.say('sheet.mark.unanswered'));
  if (work.kind === 'broken') return marked('error', inStyle(describeSourceProblem(work.problem, style), style));
  if (work.kind === 'blocked') return marked('error', style.say('hint.blockedBy', { name: work.by }));
  if (!answer) return marked('waiting');
  if (answer.status !== 'done') return marked(answer.status, (hidden ? hiddenHintText : hintText)(answer, style));
  const { result } = answer;
  if (result.kind === 'claim' && result.verdict === 'held') return marked('passed');
  if (hidden || result.kind !== 'claim') return marked('failed', style.say('sheet.doesNotHold'));
  const sides = result.verdict === 'false' && result.sides ? sidesText(result.sides, style) : undefined;
  return { ...marked('failed', describeFailedClaim(result, style)), sides };
}

/** `problems` are those found before anything runs, so that a mark never depends on which other lines have been run. */
export function sheetOf(
  exercises: Analysis['exercises'],
  claims: readonly MarkedClaim[],
  problems: readonly Problem[],
): Sheet {
  const errors = problems.filter((problem) => isFault(problem) && !holderOf(claims, problem.range.start));
  const [claimsIn, errorsIn] = [byExercise(exercises, claims), byExercise(exercises, errors)];
  const groupOf = (exercise?: Exercise): MarkedGroup => {
    const [own, faults] = [claimsIn.get(exercise) ?? [], errorsIn.get(exercise) ?? []];
    return {
      mark: faults.length > 0 ? 'error' : worstMark(own.map(({ mark }) => mark)),
      claims: own,
      errors: faults.map(({ range, message }) => ({ range, message })),
    };
  };
  return { exercises: exercises.map((exercise) => ({ ...exercise, ...groupOf(exercise) })), outside: groupOf() };
}

/** The text of a claim, or of an error in it, may be the answer to a question of another file. */
export function withoutText(
  { exercises, outside }: Sheet,
  { say }: Language,
  isShown: (claim: MarkedClaim) => boolean = () => false,
): Sheet {
  const hide = <Group extends MarkedGroup>(group: Group): Group => ({
    ...group,
    claims: group.claims.map((claim) => {
      const detail = claim.mark === 'error' ? say('sheet.hiddenFault') : claim.detail;
      return isShown(claim)
        ? claim
        : { ...claim, name: say('sheet.claimOnLine', { line: claim.range.start.line + 1 }), detail };
    }),
    errors: group.errors.map(({ range }) => ({ range, message: say('sheet.hiddenFault') })),
  });
  return { exercises: exercises.map(hide), outside: hide(outside) };
}

/** An exercise with no claim fails, or else it could be passed by deleting the claim. */
export function markOfFile({ exercises, outside }: Sheet): Mark {
  return worstMark([...exercises.map(({ mark }) => (mark === 'empty' ? 'failed' : mark)), outside.mark]);
}

/** One for each exercise that has neither a claim nor an error, at its first word. */
export function missingClaims({ exercises }: Sheet, { say }: Language): Problem[] {
  return exercises
    .filter(({ mark }) => mark === 'empty')
    .map(({ range: { start } }) => ({
      range: { start, end: { ...start, character: start.character + 'exercise'.length } },
      severity: 'error',
      code: 'no-claim',
      message: say('sheet.noClaim'),
    }));
}

export function worstMark(marks: readonly Mark[]): Mark {
  return WORST_FIRST.find((wanted) => marks.includes(wanted)) ?? 'empty';
}

/** The one that holds a position, among those that follow each other in a text. */
export function holderOf<Placed extends { readonly range: Range }>(
  inOrder: readonly Placed[],
  position: Position,
): Placed | undefined {
  let [low, high] = [0, inOrder.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (comparePositions(inOrder[middle].range.start, position) <= 0) low = middle + 1;
    else high = middle;
  }
  const last: Placed | undefined = inOrder[low - 1];
  return last && comparePositions(position, last.range.end) <= 0 ? last : undefined;
}

function byExercise<Placed extends { readonly range: Range }>(
  exercises: readonly Exercise[],
  all: readonly Placed[],
): Map<Exercise | undefined, Placed[]> {
  const groups = new Map<Exercise | undefined, Placed[]>();
  for (const placed of all) {
    const exercise = holderOf(exercises, placed.range.start);
    const group = groups.get(exercise) ?? [];
    groups.set(exercise, group);
    group.push(placed);
  }
  return groups;
}

/** A label with something to fill in would quote a value, and change with the counterexample. */
function plainLabel(question: Question | undefined): string | undefined {
  const label = question?.kind === 'claim' ? question.label : undefined;
  return label?.every((part) => typeof part === 'string') ? label.join('').trim() : undefined;
}

/** In an equation the written answer is the actual one, and what the engine found is expected. */
function sidesText({ operator, left, right, written }: Sides, style: Style): MarkedClaim['sides'] {
  const [first, second] = [datumText(left, style), datumText(right, style)];
  if (operator !== '==' && operator !== 'iff') return { expected: `${operator} ${second}`, actual: first };
  return written && (written === 'left' ? { expected: second, actual: first } : { expected: first, actual: second });
}
