import { Blocked } from '../language/state/unit.js';
import { SourceError } from '../language/text/source-error.js';

/** Undefined if the check finds an error, or needs something that has one. */
export function attempt<Result>(check: () => Result): Result | undefined {
  try {
    return check();
  } catch (error) {
    if (error instanceof SourceError || error instanceof Blocked) return undefined;
    throw error;
  }
}
