import { CycleFound } from '../../solve/space.js';
import { withEffort } from '../../theory/budget.js';
import { asRunError, Undecided } from '../model/runtime/failures.js';

/** For what nobody asked about, which may lie outside the game as its author means it: a fault only ends the work. */
export function tryUnasked<Result>(effort: number, work: () => Result): Result | undefined {
  try {
    return withEffort(effort, work);
  } catch (thrown) {
    const lacksProof = thrown instanceof Undecided && thrown.reason.code.endsWith('-proof');
    if (asRunError(thrown) || lacksProof || thrown instanceof CycleFound) return undefined;
    throw thrown;
  }
}
