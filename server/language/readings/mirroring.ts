// Right gets an `each` pattern with the pieces swapped and the steps reversed. Nothing else in the clause is mirrored.

import type { Clause, MoveClause } from '../../program/declaration.js';
import type { Expression } from '../../program/expression.js';
import { expressionsIn } from '../../program/walk.js';
import type { Unit } from '../state/unit.js';
import { mentions, usesSlot, withNamedValues, withSources } from '../state/uses.js';
import { type Edit, fail, type Offer, type Span } from '../text/source-error.js';
import { refusePatternsInOtherCase, type WrittenPieces } from './piece-cases.js';

type Side = 'Left' | 'Right';

/** `before` are the clauses above it. */
export function checkMirroring(
  unit: Unit,
  line: Span,
  move: MoveClause,
  before: readonly Clause[],
  pieces?: WrittenPieces,
): void {
  const stages = move.action.kind === 'rewrite' ? move.action.stages : [];
  const patterns = stages.flatMap((stage) => [stage.before, stage.after]);
  if (pieces) refusePatternsInOtherCase(unit, move, patterns, pieces);
  if (move.mover !== 'each') return;
  const usesOfPlayer = (parts: readonly Expression[]): Expression[] =>
    parts.flatMap((part) => withSources(part, move.loop)).filter((source) => mentions(source, 'player'));
  const [directions, symbols] = [usesOfPlayer(stages.flatMap(({ along }) => along ?? [])), usesOfPlayer(patterns)];
  if (directions.length > 0)
    fail({ code: 'player-in-along' }, unit.spanOf(directions[0]), forLeft(unit, directions, pieces));
  if (symbols.length > 0) {
    const clauses = (['Left', 'Right'] as const).map((side) =>
      unit.rewritten(line, withPlayer(unit, move, side, pieces)).replace('each', side.toLowerCase()),
    );
    const apart = { span: line, text: clauses.join('; ') };
    fail({ code: 'player-in-pattern' }, unit.spanOf(symbols[0]), forLeft(unit, symbols, pieces), apart);
  }
  // A loop that only makes patterns is mirrored with them.
  const slots = [...(unit.ruleset?.state ?? []), ...before.filter((clause) => clause.kind === 'let')].map(
    ({ slot }) => slot,
  );
  const onPosition = move.loop.filter((step) => slots.some((slot) => usesSlot(step, slot)));
  const unmirrored = stages.length > 0 ? onPosition : [move.action, move.loop];
  if (pieces) refuseLopsided(unit, unmirrored, before, pieces, stages.length > 0);
}

/** `if count(b, "x") > 1` after an `each` pattern is about Left's pieces for both players. */
function refuseLopsided(
  unit: Unit,
  parts: object,
  before: readonly Clause[],
  pieces: WrittenPieces,
  hasPattern: boolean,
): void {
  const own = expressionsIn(parts);
  const lets = before.flatMap((clause) => (clause.kind === 'let' ? clause : []));
  const reached = (piece: object): Expression[] => {
    const used = [piece];
    for (const { slot, value } of lets.toReversed()) if (used.some((user) => usesSlot(user, slot))) used.push(value);
    return withNamedValues(unit, used);
  };
  const count = (kind: Expression['kind']): number => own.filter((one) => one.kind === kind).length;
  // Whoever asks for the mover, or names a player's piece by `piece`, knows that nothing is mirrored here.
  const throughPiece = own.filter((one) => one.kind === 'piece' && one.player.kind === 'player').length;
  if (count('player') > (hasPattern ? throughPiece : 0)) return;
  const tilt = (piece: object): number =>
    reached(piece)
      .flatMap((one) => (one.kind === 'string' ? [...one.value] : []))
      .reduce((sum, symbol) => sum + Number(pieces.Left.includes(symbol)) - Number(pieces.Right.includes(symbol)), 0);
  const sides = own.flatMap((one) => {
    if (one.kind === 'compare') return one.operators.some((operator) => /[<>]/.test(operator)) ? [one.operands] : [];
    return one.kind === 'binary' && one.operator === '-' ? [[one.left, one.right]] : [];
  });
  if (tilt(parts) === 0 && sides.every(([left, right]) => tilt(left) * tilt(right) >= 0)) return;
  const strings = own.filter((one) => one.kind === 'string').filter((one) => tilt(one) !== 0);
  const offers =
    strings.length === 0
      ? []
      : [forMover, forBoth].map((write) =>
          showingAll(
            unit,
            strings.map((one) => ({ span: unit.spanOf(one), text: write(one.value, pieces) })),
          ),
        );
  const isCause = (one: Expression): boolean => expressionsIn(one).findLast((part) => tilt(part) !== 0) === one;
  const at = strings[0] ?? own.find(isCause) ?? own[0];
  fail({ code: 'lopsided-move' }, unit.spanOf(at), ...offers);
}

function forMover(symbols: string, { Left, Right }: WrittenPieces): string {
  if (symbols === [...Left][0]) return 'piece(player)';
  const [from, to] = [
    [...Left, ...Right],
    [...Right, ...Left],
  ];
  return `(if player == Left then "${symbols}" else "${[...symbols].map((one) => to[from.indexOf(one)] ?? one).join('')}")`;
}

function forBoth(symbols: string, { Left, Right }: WrittenPieces): string {
  const named = (symbol: string): string =>
    symbol === [...Left][0] ? 'piece(Left)' : symbol === [...Right][0] ? 'piece(Right)' : `"${symbol}"`;
  return [...symbols].length === 1 ? named(symbols) : `(${[...symbols].map(named).join(' + ')})`;
}

function forLeft(unit: Unit, parts: readonly Expression[], pieces?: WrittenPieces): Offer {
  return showingAll(unit, withPlayer(unit, parts, 'Left', pieces));
}

/** The edits that put one player in place of `player`, and drop what is then plainly not needed. */
function withPlayer(unit: Unit, parts: object, side: Side, pieces?: WrittenPieces): Edit[] {
  const textFor = (expression: Expression): string | undefined => {
    if (expression.kind === 'player') return side;
    if (expression.kind === 'piece' && expression.player.kind === 'player')
      return pieces && `"${[...pieces[side]][0]}"`;
    if (expression.kind !== 'if') return undefined;
    const test = /^player\s*(==|!=)\s*(Left|Right)$/.exec(unit.text(unit.spanOf(expression.condition)));
    const branch = test && ((test[1] === '==') === (test[2] === side) ? expression.ifTrue : expression.ifFalse);
    return branch && !mentions(branch, 'player') ? unit.text(unit.spanOf(branch)) : undefined;
  };
  const edits: Edit[] = [];
  for (const expression of expressionsIn(parts)) {
    const [span, text] = [unit.spanOf(expression), textFor(expression)];
    const isInside = edits.some((edit) => edit.span.start <= span.start && span.end <= edit.span.end);
    if (text && !isInside) edits.push({ span, text });
  }
  return edits;
}

function showingAll(unit: Unit, edits: readonly Edit[]): Offer {
  return unit.offerOf(
    edits,
    [...new Set(edits.toSorted((a, b) => a.span.start - b.span.start).map(({ text }) => text))].join(' … '),
  );
}
