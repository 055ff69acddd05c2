import type { Explanation } from '../../../protocol/explanation.js';
import type { TableResult } from '../../../protocol/results.js';

/** What `table(…)` and `explain(…)` give: a result that is ready to be shown. */
export class Report<Shown extends TableResult | Explanation = TableResult | Explanation> {
  constructor(readonly result: Shown) {}
}
