import type { Parameter } from '../../program/declaration.js';
import type { Expression } from '../../program/expression.js';
import { INT, listOf, type Type } from '../../program/types.js';
import { fail } from '../source-error.js';
import type { BindingNode, NameNode, Node, ParameterNode } from '../syntax/tree.js';
import { refuseDuplicates } from './collections.js';
import { convert } from './conversions.js';
import { check } from './expressions.js';
import { typeOf } from './type-names.js';
import type { Local, Unit } from './unit.js';

/** Binds each parameter. One with no type takes that of its default, where a range stands for `rangeAs`. */
export function checkParameters(unit: Unit, nodes: readonly ParameterNode[], rangeAs: Type = listOf(INT)): Parameter[] {
  return nodes.map((node) => {
    const given = node.default && check(unit, node.default);
    const type = node.type ? typeOf(node.type) : given?.type.kind === 'Range' ? rangeAs : (given?.type ?? INT);
    if (holdsNothing(type)) fail({ code: 'needs-parameter-type', name: node.name.name }, node.name);
    const converted = given && convert(unit, given, type);
    return {
      name: node.name.name,
      slot: unit.bind(node.name, type).slot,
      type,
      ...(converted && { default: converted }),
    };
  });
}

/** The bindings of a `where` may come in any order. In its own value, a name means what it did outside. */
export function checkWhere(unit: Unit, body: Node, bindings: readonly BindingNode[], type?: Type): Expression {
  refuseDuplicates(bindings.map(({ name }) => name));
  return unit.scoped(() => {
    const checked = new Map<BindingNode, { local: Local; value: Expression }>();
    const inProgress: BindingNode[] = [];
    const find = (binding: BindingNode, use: NameNode): Local | undefined => {
      if (inProgress.at(-1) === binding) return undefined;
      if (inProgress.includes(binding)) fail({ code: 'cyclic-definition', name: use.name }, use);
      if (!checked.has(binding)) {
        inProgress.push(binding);
        const value = unit.scoped(() => {
          unit.locals = all;
          return check(unit, binding.value);
        });
        inProgress.pop();
        checked.set(binding, { local: unit.newLocal(binding.name, value.type), value });
      }
      return checked.get(binding)?.local;
    };
    for (const binding of bindings) {
      unit.locals = { name: binding.name.name, find: (use) => find(binding, use), outer: unit.locals };
    }
    const all = unit.locals;
    for (const binding of bindings) find(binding, binding.name);
    const result = check(unit, body);
    return [...checked.values()].reduceRight(
      (inner, { local, value }) => unit.make(body, inner.type, { kind: 'bind', slot: local.slot, value, body: inner }),
      type ? convert(unit, result, type) : result,
    );
  });
}

function holdsNothing(type: Type): boolean {
  if (type.kind === 'Tuple') return type.items.some(holdsNothing);
  return type.kind === 'List' || type.kind === 'Set' ? holdsNothing(type.item) : type.kind === 'Nothing';
}
