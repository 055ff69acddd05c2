// The working as a tree of lines, which the terminal, Markdown, LaTeX and the explorer each set in their own way.

/** Words, or a piece of mathematics in the language's notation and in LaTeX (for math mode). Neither is escaped prose. */
export type Span = string | { readonly code: string; readonly latex: string };

export type Sentence = readonly Span[];

export interface Outline {
  readonly line: Sentence;
  /** Set under the line, in columns. `ruleAbove` is the index of a row that has a rule above it. */
  readonly table?: { readonly rows: readonly (readonly Span[])[]; readonly ruleAbove?: number };
  readonly children: readonly Outline[];
  /** The children are the working behind this line, and start closed. Other children are always shown. */
  readonly folded: boolean;
}
