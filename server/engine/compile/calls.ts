import type { ExpressionOf } from '../../program/expression.js';
import { FORM_FUNCTIONS } from '../../program/predefined.js';
import { implementationOf } from '../builtins/index.js';
import { requireOneForm } from '../model/games/merged-forms.js';
import { add } from '../model/runtime/numbers.js';
import { emitExplanation } from '../reports/working/emit.js';
import { emitIntegerOperation } from './arithmetic.js';
import { emitExpression } from './expressions.js';
import { emitItems } from './loops.js';
import type { Scope } from './scope.js';

type Call = ExpressionOf<'predefined'>;

export function emitPredefinedCall(scope: Scope, call: Call): string {
  if (call.name === 'explain') return emitExplanation(scope, call, call.operands[0]);
  return emitFold(scope, call) ?? emitInline(scope, call) ?? emitPlainCall(scope, call);
}

function emitPlainCall(scope: Scope, call: Call): string {
  const operands = call.operands.map((operand) => emitExpression(scope, operand));
  if (FORM_FUNCTIONS.has(call.name)) scope.attempt(call, requireOneForm, scope.code.link(call.name), operands[0]);
  return scope.attempt(call, implementationOf(call), ...operands);
}

function emitInline(scope: Scope, { name, operands }: Call): string | undefined {
  const { code } = scope;
  if (name === 'len' && operands[0].type.kind === 'List') {
    return code.constant(`${emitExpression(scope, operands[0])}.length`);
  }
  if ((name === 'min' || name === 'max') && operands.length > 1 && operands[0].type.kind === 'Int') {
    return operands
      .map((operand) => emitExpression(scope, operand))
      .reduce((a, b) => code.constant(`${a} ${name === 'min' ? '<' : '>'} ${b} ? ${a} : ${b}`));
  }
  return undefined;
}

/** Sums, counts and tests a comprehension as it goes, so that it is never built, and `any` and `all` stop early. */
function emitFold(scope: Scope, call: Call): string | undefined {
  const { code } = scope;
  const [source] = call.operands;
  if (call.operands.length !== 1 || source.kind !== 'collection' || source.type.kind !== 'List') return undefined;
  if (source.items.every((item) => item.loop.length === 0)) return undefined;
  const fold = (initial: string, step: (result: string, value: string, exit: string) => void): string => {
    const result = code.variable(initial);
    const label = code.freshName('fold');
    code.block(`${label}:`, () => emitItems(scope, source.items, (value) => step(result, value, `break ${label};`)));
    return result;
  };
  switch (call.name) {
    case 'len':
      return fold('0', (count) => code.line(`${count}++;`));
    case 'any':
      return fold('false', (found, value, exit) => code.line(`if (${value}) { ${found} = true; ${exit} }`));
    case 'all':
      return fold('true', (held, value, exit) => code.line(`if (!${value}) { ${held} = false; ${exit} }`));
    case 'sum':
      if (call.type.kind === 'Game') return undefined;
      return fold('0', (total, value) => {
        scope.blame(call);
        const sum =
          call.type.kind === 'Int' ? emitIntegerOperation(code, '+', total, value) : code.call(add, total, value);
        code.line(`${total} = ${sum};`);
      });
    default:
      return undefined;
  }
}
