import { accepts } from './matcher.js';
import { type Chain, KEEP, type Stage } from './stage.js';

/** Left's moves, then Right's. */
export type Rules = readonly (readonly Chain[])[];

/** Rules whose symbols are small numbers, and whose tests all list their codes, in ascending order. */
export interface CodedRules {
  readonly sides: Rules;
  /** Codes are less than this. */
  readonly codes: number;
  /** The bits of a code. */
  readonly planes: number;
}

export function stagesOf(rules: Rules): Stage[] {
  return rules.flat(2);
}

/** Every symbol that the rules test for or write. */
export function symbolsOfRules(rules: Rules): Set<number> {
  const symbols = stagesOf(rules).flatMap(({ tests, after }) => [
    ...tests.flatMap((test) => test ?? []),
    ...after.flatMap((stretch) => stretch.cells),
  ]);
  return new Set(symbols.filter((symbol) => symbol !== KEEP));
}

/** `codeOf` holds every symbol of the rules. Symbols that share a code must pass the same tests. */
export function encodeRules(rules: Rules, codeOf: ReadonlyMap<number, number>): CodedRules {
  const encode = (stage: Stage): Stage => ({
    ...stage,
    tests: stage.tests.map((test) => {
      const passing = [...codeOf].filter(([symbol]) => accepts(test, symbol)).map(([, code]) => code);
      return [...new Set(passing)].sort((a, b) => a - b);
    }),
    after: stage.after.map((stretch) => ({
      ...stretch,
      cells: stretch.cells.map((symbol) => codeOf.get(symbol) ?? KEEP),
    })),
  });
  const highest = Math.max(1, ...codeOf.values());
  return {
    sides: rules.map((chains) => chains.map((chain) => chain.map(encode))),
    codes: highest + 1,
    planes: 32 - Math.clz32(highest),
  };
}
