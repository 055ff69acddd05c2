import { spend } from '../../theory/budget.js';
import { DataTable } from '../model/games/packing.js';
import { fail } from '../model/runtime/failures.js';
import { DEEPEST_RECURSION } from '../model/runtime/limits.js';
import type { Compiled } from './scope.js';

const UNDER_WAY = Symbol('under way');
let depth = 0;

/** A recursive function that remembers its results. It is compiled at its first call, since its code refers to it. */
export function memoised(name: string, compile: () => Compiled): Compiled {
  const calls = new DataTable();
  const results: unknown[] = [];
  let compiled: Compiled | undefined;
  return (...operands) => {
    spend(4);
    const id = calls.internAll(operands);
    if (results[id] === UNDER_WAY) fail({ code: 'endless-recursion', name });
    if (results[id] !== undefined) return results[id];
    if (depth >= DEEPEST_RECURSION) fail({ code: 'deep-recursion', name, depth });
    compiled ??= compile();
    let result: unknown;
    results[id] = UNDER_WAY;
    depth++;
    try {
      result = compiled(...operands);
      return result;
    } finally {
      depth--;
      results[id] = result;
    }
  };
}

/** A named value that is computed when first needed. */
export function once(name: string, compute: () => unknown): () => unknown {
  const remembered = memoised(name, () => compute);
  let value: unknown;
  return () => {
    value ??= remembered();
    return value;
  };
}
