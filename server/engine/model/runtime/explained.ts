import type { Explanation } from '../../../protocol/explanation.js';

/** What `explain(…)` gives. */
export class Explained {
  constructor(readonly result: Explanation) {}
}
