import type { Datum, FormData, OutcomeData, TermData } from '../protocol/data.js';
import type { GameReport, MoveData, PositionSummary, StartReport } from '../protocol/results.js';
import { datumText, formText, outcomeLetter, valueText } from './notation.js';
import { oneLine, phrases, type Style, shorten } from './text.js';
import { words } from './words.js';

/** How a piece of code, and how a piece of the user's own prose, is set in the text around it. */
export interface Setting {
  code(text: string): string;
  prose(text: string): string;
}

export const PLAIN: Setting = { code: oneLine, prose: oneLine };

/** The Grundy value or the canonical form, who wins, and for an impartial position a winning move. */
export function gameText(report: GameReport, style: Style): string {
  const namesMove = report.impartial && report.hasPositions;
  const move = namesMove ? report.leftStarts?.winningMoves?.moves[0] : undefined;
  const winners = winnersText(report, style);
  const worth = worthText({ grundy: namesMove ? report.grundy : undefined, value: report.value }, style);
  return phrases(
    [worth, winners && move ? words.withDetail(winners, briefMoveText(move, heapsIn(report.form), style)) : winners],
    style,
  );
}

export function summaryText(summary: PositionSummary, style: Style): string {
  return phrases([worthText(summary, style), outcomeText(summary.outcome, style)], style);
}

export function worthText(
  { grundy, value }: Pick<PositionSummary, 'grundy' | 'value'>,
  style: Style,
): string | undefined {
  if (grundy !== undefined) return words.grundy(shorten(grundy, style));
  return value && valueText(value, style);
}

export function outcomeText({ leftStarts, rightStarts }: OutcomeData, style: Style): string {
  return winnersText({ leftStarts: { winner: leftStarts }, rightStarts: { winner: rightStarts } }, style);
}

/** One phrase where one is true of both starters, else one for each starter whose result is known. */
function winnersText(
  { leftStarts, rightStarts }: Pick<GameReport, 'leftStarts' | 'rightStarts'>,
  style: Style,
): string {
  if (leftStarts && rightStarts && leftStarts.length === rightStarts.length) {
    const letter = outcomeLetter({ leftStarts: leftStarts.winner, rightStarts: rightStarts.winner });
    if (letter === 'N') return withLength(words.firstPlayerWins, leftStarts);
    if (letter === 'P') return withLength(words.secondPlayerWins, leftStarts);
    if (letter) return startText(leftStarts);
  }
  return phrases(
    [
      leftStarts && words.starts('left', startText(leftStarts)),
      rightStarts && words.starts('right', startText(rightStarts)),
    ],
    style,
  );
}

export function startText(start: StartReport): string {
  return withLength(words.wins(start.winner), start);
}

function withLength(result: string, { length }: StartReport): string {
  return length ? words.inMoves(result, length) : result;
}

/** A move by its label where it has one, else by where it leads. */
export function moveText(move: MoveData, style: Style, setting: Setting = PLAIN): string {
  return move.label ? actionText(move, style, setting) : fullMoveText(move, style, setting);
}

/** As `moveText`, but a move that splits a heap also says what it leaves, since `take 1` could do so in several ways. */
export function briefMoveText(move: MoveData, heapsBefore: number, style: Style): string {
  const splits = move.label?.kind === 'take' && heapsIn(move.to) > heapsBefore;
  return splits ? fullMoveText(move, style) : moveText(move, style);
}

/** Every part of a state counts as a heap, unless it is 0. */
function heapsIn({ terms }: FormData): number {
  const inTerm = (term: TermData): number => {
    if (term.kind === 'multiple') return Math.abs(Number(term.count)) * heapsIn(term.of);
    if (term.kind !== 'position') return 0;
    return term.state.filter((part) => part.kind !== 'number' || part.value.numerator !== '0').length;
  };
  return terms.reduce((count, term) => count + inTerm(term), 0);
}

/** A move, and where it leads. */
export function fullMoveText(move: MoveData, style: Style, setting: Setting = PLAIN): string {
  const action = actionText(move, style, setting);
  return move.label || move.summand ? words.leaving(action, setting.code(formText(move.to, style))) : action;
}

function actionText({ label, summand, to }: MoveData, style: Style, setting: Setting): string {
  const code = (form: FormData): string => setting.code(formText(form, style));
  if (!label) return summand ? words.moveIn(code(summand)) : words.moveTo(code(to));
  if (label.kind === 'take') {
    const amount = shorten(label.amount, style);
    return summand ? words.takeFrom(amount, code(summand)) : words.take(amount);
  }
  const text = setting.prose(labelText(label.parts, style));
  return summand ? words.labelIn(text, code(summand)) : text;
}

export function labelText(parts: readonly (string | Datum)[], style: Style): string {
  return oneLine(
    shorten(parts.map((part) => (typeof part === 'string' ? part : bareText(part, style))).join(''), style),
  );
}

/** A datum within prose, where a string needs no quotes. */
export function bareText(datum: Datum, style: Style): string {
  return oneLine(datum.kind === 'string' ? shorten(datum.value, style) : datumText(datum, style));
}
