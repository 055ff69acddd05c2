// What the explorer can show of a statement, and the jobs that answer its questions.
import type { Statement } from '../language/index.js';
import type { Expression } from '../program/expression.js';
import { askInstead, type Job, type LinkedDeclaration, type Question, workingOfClaim } from '../program/job.js';
import { GAME, INT, type Type } from '../program/types.js';
import type { NodeQuestion, Offering } from '../protocol/explorer-messages.js';

/** A ruleset is shown at this position, by the size of its state, until a cell of its table is chosen. */
const SAMPLE_STATES: readonly (readonly number[])[] = [[], [10], [3, 5]];
/** These take games and solve none. */
const BUILDERS = new Set(['misere', 'sum']);

export interface Explorable {
  readonly offering: Offering;
  /** The cursor does not bring a claim or a number into the panel. */
  readonly isOnlyOnRequest: boolean;
  /** Undefined for a question about the game of a statement that has none. */
  readonly jobFor: (question: NodeQuestion) => Job | undefined;
}

export function explorableOf({ work }: Statement): Explorable | undefined {
  if (work.kind !== 'job') return undefined;
  const { job } = work;
  const { game, ...views } = readQuestion(job.question);
  if (!game && !views.lineView) return undefined;
  const isOwnGame = job.question.kind === 'show' && job.question.expression === game;
  return {
    isOnlyOnRequest: job.question.kind === 'claim' || !(isOwnGame || views.firstView),
    offering: { ...views, hasGame: game !== undefined, isDerived: game?.kind === 'convert' || solvesGames(game, job) },
    jobFor: (asked) => {
      if (asked.kind === 'line') return workingOfClaim(job);
      // The root's value is its line's hint, and shares that work.
      const isVaried = Object.values(asked.variation ?? {}).some((change) => change !== undefined);
      if (asked.kind === 'show' && asked.path.length === 0 && !isVaried && isOwnGame) return job;
      return game && askInstead(job, questionAbout(game, asked));
    },
  };
}

function readQuestion(question: Question): Pick<Offering, 'lineView' | 'firstView'> & { game?: Expression } {
  if (question.kind === 'heap-header') return { game: gameIn(question.ruleset), firstView: 'table' };
  if (question.kind === 'claim') return { lineView: 'working', firstView: 'working' };
  if (question.kind === 'vertices') {
    const target = question.positions;
    const index = integer(0, target);
    return { game: { kind: 'index', site: target.site, type: GAME, target, index }, firstView: 'graph' };
  }
  if (question.kind !== 'show') return {};
  const { expression } = question;
  if (expression.type.kind === 'Game') return { game: expression };
  if (expression.type.kind === 'Int' || expression.type.kind === 'Number') {
    return { game: { kind: 'convert', site: expression.site, type: GAME, operand: expression } };
  }
  if (expression.type.kind !== 'Table' && expression.type.kind !== 'Working') return {};
  const view = expression.type.kind === 'Table' ? 'table' : 'working';
  return { game: gameIn(expression), lineView: view, firstView: view };
}

/** The game that `explain(grundy(G))` or `table(R, 0..9)` is about. */
function gameIn(expression: Expression): Expression | undefined {
  const { type, site } = expression;
  if (type.kind === 'Game' && !(expression.kind === 'predefined' && expression.name === 'value')) return expression;
  if (type.kind === 'Ruleset') {
    const sample = type.state.every(({ kind }) => kind === 'Int') ? SAMPLE_STATES[type.state.length] : undefined;
    const state = sample?.map((number) => integer(number, expression));
    return state && { kind: 'position', site, type: GAME, ruleset: expression, state };
  }
  return expression.kind === 'predefined' && expression.operands[0] ? gameIn(expression.operands[0]) : undefined;
}

function integer(number: number, { site }: Expression): Expression {
  return { kind: 'integer', site, type: INT, digits: String(number) };
}

function questionAbout(expression: Expression, asked: NodeQuestion): Question {
  const follower = { expression, variation: asked.variation, path: asked.path };
  switch (asked.kind) {
    case 'study':
      return { kind: 'study', study: asked.study, ...follower };
    case 'explain':
      return { kind: 'explain', ...follower };
    case 'moves':
    case 'count':
      return { kind: 'moves', ...follower };
    default:
      return { kind: 'show', detail: asked.kind === 'details' ? 'hover' : 'hint', ...follower };
  }
}

function solvesGames(game: Expression | undefined, { uses }: Job): boolean {
  const linked = new Set<LinkedDeclaration>(uses.values());
  for (const one of linked) for (const used of one.uses.values()) linked.add(used);
  return [game, ...[...linked].map(({ declaration }) => declaration)].some(asksOfGames);
}

function asksOfGames(piece: unknown): boolean {
  if (typeof piece !== 'object' || piece === null) return false;
  const part = piece as Expression;
  const asks = part.kind === 'compare' || (part.kind === 'predefined' && !BUILDERS.has(part.name));
  return (asks && part.operands.some(({ type }) => holdsGames(type))) || Object.values(piece).some(asksOfGames);
}

function holdsGames(type: Type): boolean {
  return /"(Game|Ruleset)"/.test(JSON.stringify(type));
}

/** The line on which the statement ends, or the block that it is a line of. */
export function lastLineOf(statement: Statement, statements: readonly Statement[], text: string): number {
  let last = statement.range.end.line;
  for (const { range } of statements) if (range.start.line === last) last = range.end.line;
  if (statement.kind !== 'heap-header' && statement.kind !== 'vertices') return last;
  const lines = text.split(/\r\n|\r|\n/).map((line) => line.replace(/"[^"]*"|#.*/g, ''));
  const first = lines.findLastIndex((line, index) => index <= last && /\b(game|graph)\s+\p{L}/u.test(line));
  let depth = 0;
  for (let index = Math.max(first, 0); index < lines.length; index++) {
    depth += lines[index].split('{').length - lines[index].split('}').length;
    if (depth <= 0 && index >= last) return index;
  }
  return lines.length - 1;
}
