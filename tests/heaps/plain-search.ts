import type { HeapRule } from '../../server/solve/heaps/index.js';

/** The mex rule with every move written out. */
export function plainGrundyValues(rule: HeapRule, count: number): number[] {
  const values: number[] = [];
  const seenAt: number[] = [];
  for (let heap = 0; heap < count; heap++) {
    const see = (value) => {
      seenAt[value] = heap;
    };
    rule(heap, {
      single: (part) => see(values[part]),
      pair: (a, b) => see(values[a] ^ values[b]),
      sum: (parts) => see(parts.reduce((total, part) => total ^ values[part], 0)),
      run(from, to) {
        for (let part = from; part <= to; part++) see(values[part]);
      },
      splits(total, from, to, allowed) {
        for (let a = from; a <= to; a++) if (!allowed || allowed(a)) see(values[a] ^ values[total - a]);
      },
    });
    let mex = 0;
    while (seenAt[mex] === heap) mex++;
    values.push(mex);
  }
  return values;
}

/** An octal game straight from the meaning of its digits. */
export function plainOctal(digits: readonly number[]): HeapRule {
  return (heap, out) => {
    digits.forEach((digit, taken) => {
      if (digit & 1 && heap === taken) out.sum([]);
      if (digit & 2 && heap > taken) out.single(heap - taken);
      if (digit & 4) out.splits(heap - taken, 1, heap - taken - 1);
    });
  };
}

/** The least period and start that fill at least the last half of `values`, by trying each. */
export function plainPeriod(values: readonly number[]): { length: number; start: number } | undefined {
  for (let length = 1; 4 * length <= values.length; length++) {
    let start = values.length - length;
    while (start > 0 && values[start - 1] === values[start - 1 + length]) start--;
    if (2 * start <= values.length) return { length, start };
  }
  return undefined;
}
