import { reserve, spend } from '../../../theory/budget.js';
import type { Integer } from '../../../theory/index.js';
import { add, subtract } from './integers.js';
import { allowedSize, listFor } from './limits.js';

/** `from..to`, with both ends. It is built only when it has to serve as a list or a set. */
export class Range {
  constructor(
    readonly from: Integer,
    readonly to: Integer,
  ) {}

  size(): Integer {
    return this.to < this.from ? 0 : add(subtract(this.to, this.from), 1);
  }

  items(): Integer[] {
    const size = allowedSize(this.size());
    reserve(size * 8);
    spend(size >> 2);
    const items = listFor<Integer>(size);
    for (let offset = 0; offset < size; offset++) items[offset] = add(this.from, offset);
    return items;
  }
}
