import type { TableResult } from '../../../protocol/results.js';

/** What `table(…)` gives. */
export class Table {
  constructor(readonly result: TableResult) {}
}
