import type { FunctionName } from '../../program/predefined.js';
import type { Type } from '../../program/types.js';
import type { Requirement } from '../../protocol/run-problems.js';
import { describe } from '../model/games/describe.js';
import { fail } from '../model/runtime/failures.js';

export type Run = (...operands: never[]) => unknown;

/** Where the operands alone do not tell which signature was meant, the function is chosen by their types. */
export type Implementation = Run | { readonly forTypes: (types: readonly Type[], result: Type) => Run };

export type Implementations = Partial<Record<FunctionName, Implementation>>;

export function refuse(name: FunctionName, needs: Requirement, got: unknown, type: Type): never {
  return fail({ code: 'bad-argument', name, needs, got: describe(got, type) });
}
