import type { Expression, Key, Sited, Slot } from '../../program/expression.js';
import type { Side } from '../../solve/space.js';
import { placed } from '../model/runtime/failures.js';
import type { CompiledProgram } from '../rulesets/compiled-program.js';
import { Code } from './code.js';

export interface Surroundings {
  readonly program: CompiledProgram;
  /** The declaration whose sites the code uses. */
  readonly key: Key;
  /** In a ruleset, the slots of its settings. The maker of the function takes the ruleset, then their values. */
  readonly settings?: readonly Slot[];
  /** The mover, in a ruleset's moves. */
  readonly side?: Side;
  /** Each of these is called with the value of its expression, whenever that is computed. */
  readonly watchers?: ReadonlyMap<Expression, (value: never) => void>;
}

export const SELF = 'self';

export function localName(slot: Slot): string {
  return `v${slot}`;
}

/** A function being compiled. */
export class Scope {
  readonly code = new Code();
  /** Inside code that is run once and then remembered. */
  hoisting = false;

  constructor(readonly surroundings: Surroundings) {}

  /** Says that a fault in what follows belongs to this part of the source. */
  blame({ site }: Sited): void {
    this.code.line(`at = ${site};`);
  }

  /** Calls something that may fail. */
  attempt(source: Sited, callee: unknown, ...operands: string[]): string {
    this.blame(source);
    return this.code.call(callee, ...operands);
  }

  /** In a ruleset, `state` is code that gives the state in hand, for errors. */
  define<Compiled>(parameters: readonly string[], body: () => void, state?: string): (...fixed: unknown[]) => Compiled {
    const { code } = this;
    const { key, settings } = this.surroundings;
    code.line('let at = -1;');
    code.block('try', body);
    code.block('catch (thrown)', () => {
      const where = ['thrown', code.link(key), 'at', ...(state ? [SELF, state] : [])];
      code.line(`throw ${code.callText(placed, ...where)};`);
    });
    return code.build(settings ? [SELF, ...settings.map(localName)] : [], parameters);
  }
}
