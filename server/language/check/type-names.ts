import type { Parameter } from '../../program/declaration.js';
import type { Signature, TypePattern } from '../../program/predefined.js';
import {
  BOARD,
  BOOL,
  GAME,
  INT,
  listOf,
  NUMBER,
  OUTCOME,
  PLAYER,
  STRING,
  setOf,
  type Type,
  tupleOf,
} from '../../program/types.js';
import { nearestNames } from '../nearest-names.js';
import { fail } from '../source-error.js';
import type { TypeNode } from '../syntax/tree.js';

export const NAMED_TYPES: ReadonlyMap<string, Type> = new Map(
  [INT, NUMBER, BOOL, STRING, GAME, BOARD, PLAYER, OUTCOME].map((type) => [type.kind, type]),
);

const FOREIGN_TYPES: ReadonlyMap<string, string> = new Map(
  Object.entries({
    integer: 'Int',
    nat: 'Int',
    float: 'Number',
    fraction: 'Number',
    boolean: 'Bool',
    str: 'String',
    list: '[Int]',
    set: '{Int}',
    tuple: '(Int, Int)',
    grid: 'Board',
  }),
);

export function typeOf(node: TypeNode): Type {
  if (node.kind === 'tuple') return tupleOf(...node.items.map(typeOf));
  if (node.kind !== 'name') return (node.kind === 'list' ? listOf : setOf)(typeOf(node.item));
  const type = NAMED_TYPES.get(node.name);
  if (type) return type;
  const foreign = FOREIGN_TYPES.get(node.name.toLowerCase());
  return fail(
    { code: 'unknown-type', name: node.name },
    node,
    ...(foreign ? [foreign] : nearestNames(node.name, NAMED_TYPES.keys())),
  );
}

/** As a user would write it. */
export function typeName(type: TypePattern): string {
  switch (type.kind) {
    case 'List':
      return `[${typeName(type.item)}]`;
    case 'Set':
      return `{${typeName(type.item)}}`;
    case 'Tuple':
      return `(${type.items.map(typeName).join(', ')})`;
    case 'Ruleset':
      return `Ruleset(${type.state.map(typeName).join(', ')})`;
    case 'Nothing':
      return '';
    default:
      return type.kind;
  }
}

export function parameterNames(parameters: readonly Pick<Parameter, 'name'>[]): string {
  return parameters.map(({ name }) => name).join(', ');
}

export function signatureText(name: string, { parameters, result, repeats }: Signature): string {
  const list = parameters.map((parameter) => `${parameter.name}: ${typeName(parameter.type)}`);
  return `${name}(${[...list, ...(repeats ? ['…'] : [])].join(', ')}): ${typeName(result)}`;
}
