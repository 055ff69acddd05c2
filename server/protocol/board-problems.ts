/**
 * A fault in a board, a pattern, the pieces, or the use of a board function.
 * `offset` counts UTF-16 units from the start of the string at fault, where the fault has a place in it.
 */
export type BoardProblem = { readonly offset?: number } & (
  | { readonly code: 'ragged-row'; readonly row: number; readonly cells: number; readonly expected: number }
  | { readonly code: 'space-for-cell' }
  | { readonly code: 'board-too-large'; readonly limit: number }
  | { readonly code: 'negative-board-size'; readonly rows: string; readonly cols: string }
  | { readonly code: 'unknown-symbol'; readonly symbol: string; readonly known: readonly string[] }
  | { readonly code: 'not-one-symbol'; readonly text: string }
  | {
      readonly code: 'cell-off-board';
      readonly row: string;
      readonly col: string;
      readonly rows: number;
      readonly cols: number;
    }
  | { readonly code: 'empty-pattern' }
  | { readonly code: 'pattern-may-be-empty' }
  | { readonly code: 'unclosed-pattern-bracket'; readonly bracket: string }
  | { readonly code: 'stray-pattern-bracket'; readonly bracket: string }
  | { readonly code: 'empty-pattern-brackets' }
  /** `[^x]` or `[a-c]`, which a regular expression would read otherwise than as a list. */
  | { readonly code: 'class-shorthand' }
  | { readonly code: 'class-after-arrow' }
  | { readonly code: 'nested-repeat' }
  | { readonly code: 'repeat-without-count' }
  | { readonly code: 'repeat-without-brackets'; readonly sign: string }
  | { readonly code: 'repeat-in-two-dimensions' }
  | { readonly code: 'sides-differ-in-length'; readonly before: number; readonly after: number }
  | { readonly code: 'sides-differ-in-rows'; readonly before: number; readonly after: number }
  | { readonly code: 'sides-differ-in-repeats' }
  | { readonly code: 'pattern-needs-directions' }
  | { readonly code: 'zero-step' }
  | { readonly code: 'pieces-unpaired'; readonly left: number; readonly right: number }
  | { readonly code: 'no-pieces' }
  | { readonly code: 'piece-twice'; readonly symbol: string }
  | { readonly code: 'piece-is-empty-cell' }
);
