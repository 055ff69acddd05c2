import type { RulesetDeclaration } from '../../program/declaration.js';
import type { Expression } from '../../program/expression.js';
import { holdsKind } from '../../program/types.js';
import { moveClauses } from './clauses.js';

/**
 * Whether the rules name every symbol that they can make sense of, so that any other on a board is a slip.
 * `expressions` are all those of the rules, and of the functions and values that they use.
 */
export function namesAllItsSymbols(declaration: RulesetDeclaration, expressions: readonly Expression[]): boolean {
  if (declaration.pieces || moveClauses(declaration).some(({ action }) => action.kind === 'rewrite')) return true;
  if (declaration.state.some(({ type }) => holdsKind(type, 'String')) || expressions.some(handsOnBoard)) return false;
  const [reads, tests] = [expressions.filter(readsCell), expressions.filter(testsCell)];
  // What is not asked for by name may be anything, as in `b[r, c] != "."` and `b[r, c] == b[r, c + 1]`.
  if (reads.length > tests.length) return false;
  const namesPiece = expressions.some((one) => one.kind === 'string' && /[^.#]/.test(one.value));
  if (!namesPiece && (reads.length > 0 || expressions.some(listsAllCells))) return false;
  return tests.length > 0 || expressions.some(seeksSymbols);
}

function handsOnBoard(expression: Expression): boolean {
  if (expression.kind !== 'position' || expression.ruleset.kind === 'self') return false;
  return expression.state.some((part) => part?.type.kind === 'Board');
}

function readsCell(expression: Expression): boolean {
  return expression.kind === 'index' && expression.target.type.kind === 'Board';
}

function testsCell(expression: Expression): boolean {
  if (expression.kind !== 'compare' || !expression.operators.every((one) => one === '==' || one === 'in')) return false;
  return expression.operands.filter(readsCell).length === 1;
}

function listsAllCells(expression: Expression): boolean {
  return expression.kind === 'predefined' && expression.name === 'cells' && expression.operands.length === 1;
}

function seeksSymbols(expression: Expression): boolean {
  if (expression.kind !== 'predefined' || !['cells', 'count', 'has', 'groups'].includes(expression.name)) return false;
  return expression.operands[0].type.kind === 'Board' && expression.operands.length > 1;
}
