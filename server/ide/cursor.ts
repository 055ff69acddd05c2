import { type Block, layOut } from '../language/lexer/layout.js';
import { CLOSERS, closerOf, isCloser, outerIndices, type Run, type Token } from '../language/lexer/token.js';
import type { SourceFile } from '../language/state/source-file.js';
import { LIMITS } from '../language/text/limits.js';
import type { Span } from '../language/text/source-error.js';

/** A place in a line that is being typed, and so may not parse. All that is known of it comes from its tokens. */
export interface Cursor {
  readonly file: SourceFile;
  /** The file's text, with a plain name standing for the word that is being typed. The tokens are of this text. */
  readonly text: string;
  /** What is typed of the word so far. */
  readonly word: Span;
  readonly block: Block;
  /** The exercise, game or graph that the block is in, outermost first. */
  readonly parents: readonly Block[];
  /** Those of the block's head. */
  readonly tokens: readonly Token[];
  /** The index of the token at the cursor: the word, or a string. */
  readonly at: number;
  /** The indices of the brackets that are open there, outermost first. */
  readonly openers: readonly number[];
}

const WORD_END = /[\p{L}\p{M}\p{Nd}_₀-₉]+['’′″]*$/u;
const LONGEST_WORD = 200;

/** Undefined in a comment, and past the limits on a file and on its brackets. */
export function cursorAt(file: SourceFile, offset: number): Cursor | undefined {
  if (file.blocks.length === 0 && file.problems.length > 0) return undefined;
  const typed = WORD_END.exec(file.text.slice(Math.max(0, offset - LONGEST_WORD), offset))?.[0] ?? '';
  const word = { start: offset - typed.length, end: offset };
  const text = file.text.slice(0, word.start) + '_'.repeat(typed.length || 1) + file.text.slice(offset);
  const holds = ({ start, end }: Span): boolean => start <= word.start && word.start < end;
  const path: Block[] = [];
  for (let block = layOut(text).find(holds); block; block = block.body?.lines.find(holds)) path.push(block);
  const block = path.pop();
  const at = block?.head.tokens.findIndex(holds) ?? -1;
  if (!block || at < 0) return undefined;
  const { tokens } = block.head;
  const openers: number[] = [];
  for (let index = 0; index < at; index++) {
    if (CLOSERS.has(tokens[index].type)) openers.push(index);
    else if (isCloser(tokens[index])) openers.pop();
  }
  if (openers.length > LIMITS.brackets) return undefined;
  return { file, text, word, block, parents: path, tokens, at, openers };
}

/** The items in the bracket at `open`. The commas of `for a, b in` part none. */
export function itemsIn(tokens: readonly Token[], open: number): Run[] {
  const to = closerOf(tokens, open);
  const items: Run[] = [];
  let from = open + 1;
  let inTarget = false;
  for (const at of outerIndices(tokens, { from, to })) {
    const { type } = tokens[at];
    if (type === 'for' || type === 'in') inTarget = type === 'for';
    if (inTarget || (type !== ',' && type !== 'BAR')) continue;
    items.push({ from, to: at });
    from = at + 1;
  }
  return [...items, { from, to }];
}

/** The tokens as they are written, on one line and without comments. */
export function spelled(text: string, tokens: readonly Token[]): string {
  return tokens.map((token) => (token.touches ? '' : ' ') + text.slice(token.start, token.end)).join('');
}
