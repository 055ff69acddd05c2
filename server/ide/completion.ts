import { type Place, STATEMENT_WORDS } from '../language/lexer/keywords.js';
import { endsOperand, openerOf, outerIndices, type Token, words } from '../language/lexer/token.js';
import type { SourceFile } from '../language/state/source-file.js';
import type { Span } from '../language/text/source-error.js';
import { NAMED_TYPES } from '../language/types/type-names.js';
import { type Hole, holeAt } from './hole.js';
import { nameSuggestions, type Suggestion } from './name-suggestions.js';
import { probe } from './probe.js';

/** What may be written in place of `span`, which ends at the cursor. */
export type Completion = { readonly span: Span } & (
  | {
      readonly kind: 'words';
      /** The best first. */
      readonly suggestions: readonly Suggestion[];
      /** Set where a statement starts. */
      readonly statementIn?: 'file' | 'exercise';
    }
  /** After a backslash. */
  | { readonly kind: 'symbol' }
  /** A file in `folder`, which is relative to this file. It needs the `quotes` that are not written yet. */
  | { readonly kind: 'import'; readonly folder: string; readonly quotes: readonly [string, string] }
);

const MOVES = ['move', 'take', 'octal'];
const CLAUSES = [
  ...MOVES,
  ...['left', 'right', 'each'].flatMap((mover) => [`${mover} move`, `${mover} take`]),
  ...['left', 'right', 'next', 'previous'].map((winner) => `${winner} wins if`),
  ...['end if', 'draw if', 'misere', 'pieces', 'let', 'assert'],
];
const OPERATORS = ['and', 'or', 'in', 'iff', 'xor', 'mod', 'not in'];
const BEFORE_NEW_NAME = words('let def game graph exercise where as');
const BEFORE_IF = words('wins end draw');
const ARC_MARKS = words('-> -- , MOVER at');

/** Undefined in a comment, a string or a number, and where a new name is to be made up. */
export function completionAt(file: SourceFile, offset: number): Completion | undefined {
  const hole = holeAt(file, offset);
  if (!hole) return undefined;
  const { tokens, at, word, parents, block } = hole;
  if (tokens[0].type === 'import') return at === 1 ? importCompletion(hole) : undefined;
  if (tokens[at].type !== 'NAME' || /\d/.test(file.text.slice(word.start, word.end)[0] ?? '')) return undefined;
  if (tokens[at - 1]?.type === '\\' && tokens[at].touches) {
    return { kind: 'symbol', span: { start: tokens[at - 1].start, end: offset } };
  }
  const suggestions = suggestionsAt(hole);
  const statementIn = at > 0 || block.head.place !== 'statement' ? undefined : parents[0] ? 'exercise' : 'file';
  return suggestions.length > 0 ? { kind: 'words', span: word, suggestions, statementIn } : undefined;
}

function importCompletion({ file, tokens: [, token], word }: Hole): Completion | undefined {
  if (token.type === 'NAME') return { kind: 'import', span: word, folder: '', quotes: ['"', '"'] };
  if (token.type !== 'TEXT') return undefined;
  const [typed] = /[^/\\]*$/.exec(file.text.slice(token.start + 1, word.end)) ?? [''];
  const span = { start: word.end - typed.length, end: word.end };
  const folder = file.text.slice(token.start + 1, span.start).replaceAll('\\', '/');
  return { kind: 'import', span, folder, quotes: ['', token.fault ? '"' : ''] };
}

function suggestionsAt(hole: Hole): Suggestion[] {
  const { tokens, at, block } = hole;
  const { place } = block.head;
  const previous: Token | undefined = tokens[at - 1];
  if (!previous) return lineStarts(hole);
  const inHeader = headerSuggestions(hole);
  if (inHeader) return inHeader;
  if (place === 'clause' && at === 1 && ['MOVER', 'WINNER'].includes(previous.type)) {
    return keywords([...(previous.type === 'MOVER' ? MOVES : []), ...(previous.value === 'each' ? [] : ['wins if'])]);
  }
  if (BEFORE_IF.has(previous.type)) return keywords(['if']);
  if (place === 'arc' && at === 2 && previous.value === 'wins') return keywords(['at']);
  if (BEFORE_NEW_NAME.has(previous.type) || previous.type === 'misere') return [];
  const open = openerOf(tokens, at);
  const outer = outerIndices(tokens, { from: 0, to: at }).map((index) => tokens[index].type);
  const lastOfLoop = tokens.slice(0, at).findLast(({ type }) => type === 'for' || type === 'in');
  if (lastOfLoop?.type === 'for') return endsOperand(previous) ? keywords(['in']) : [];
  if (tokens[at].touches && previous.literal) return [];
  if (endsOperand(previous)) return keywords([...wordsAfter(tokens.slice(0, at), place, open), ...OPERATORS]);
  if (open < 0 && previous.type === ',' && (outer.includes('for') || outer.includes('where'))) return [];
  if (place === 'arc' && open < 0 && ARC_MARKS.has(previous.type)) {
    return [...vertices(hole), ...(at === 1 ? keywords(['wins at']) : [])];
  }
  return nameSuggestions(probe(hole));
}

function lineStarts(hole: Hole): Suggestion[] {
  const { block, parents } = hole;
  const { place, tokens } = block.head;
  const above = (parents.at(-1)?.body?.lines ?? hole.file.blocks).findLast(({ start }) => start < block.start);
  const goesOn = above && !above.body && tokens[0].startsLine && tokens[0].indent > above.head.tokens[0].indent;
  const further = goesOn ? keywords(wordsAfter(above.head.tokens, above.head.place)) : [];
  if (place === 'clause') return [...further, ...keywords(CLAUSES)];
  if (place === 'arc') {
    return [...further, ...vertices(hole), ...keywords(['left', 'right', 'left wins at', 'right wins at'])];
  }
  const openings = STATEMENT_WORDS.filter((word) => word !== 'exercise' || parents.length === 0);
  const names = nameSuggestions(probe(hole));
  return [
    ...further,
    ...keywords(openings),
    ...names.filter(({ label }) => !further.some((one) => one.label === label)),
  ];
}

/** Undefined where an expression goes: in a default, and after the `=` of a `def`. */
function headerSuggestions({ tokens, at }: Hole): Suggestion[] | undefined {
  const { type } = tokens[0];
  if (type === 'graph' || type === 'exercise') return [];
  if (type !== 'def' && type !== 'game') return undefined;
  const outer = outerIndices(tokens, { from: 0, to: at }).map((index) => tokens[index].type);
  if (outer.includes('=')) return undefined;
  const isResult = outer.includes(':');
  if (!isResult && openerOf(tokens, at) < 0) return [];
  const open = outerIndices(tokens, { from: 0, to: at }).at(-1) ?? 0;
  const inside = isResult ? [] : outerIndices(tokens, { from: open + 1, to: at });
  const mark = isResult ? ':' : inside.map((index) => tokens[index].type).findLast((one) => ':=,'.includes(one));
  if (mark === '=') return undefined;
  if (mark !== ':' || endsOperand(tokens[at - 1])) return [];
  return [...NAMED_TYPES.keys()].map((label) => ({ label, kind: 'type' }));
}

/** The words that may follow a whole operand, which is the last of `tokens`. `open` is the bracket that it is in. */
function wordsAfter(tokens: readonly Token[], place: Place, open = -1): string[] {
  const indices = outerIndices(tokens, { from: open + 1, to: tokens.length });
  const level = indices.map((index) => tokens[index]);
  const count = (type: string): number => level.filter((token) => token.type === type).length;
  const conditions = indices.filter((index) => {
    const before: Token | undefined = tokens[index - 1];
    return tokens[index].type === 'if' && !endsOperand(before) && !BEFORE_IF.has(before?.type);
  });
  if (conditions.length > count('then')) return ['then'];
  if (conditions.length > count('else')) return ['else'];
  return open < 0 ? steps(level, place) : ['for', ...(count('for') > 0 ? ['if'] : [])];
}

/** The words that may go on from a whole statement or clause. */
function steps(tokens: readonly Token[], place: Place): string[] {
  const has = (type: string): boolean => tokens.some((token) => token.type === type);
  if (has('let') || has('def')) return ['where'];
  if (place === 'arc') return ['for', 'if'];
  if (has('as') || !(has('assert') || MOVES.some(has))) return [];
  const stage = tokens.findLast(({ type }) => ['->', 'along', 'for'].includes(type))?.type;
  return [...(stage === '->' ? ['along'] : stage === 'along' ? ['then'] : []), 'for', 'if', 'as'];
}

/** The variables of the line, and the bare names at the ends of the graph's other arcs. */
function vertices(hole: Hole): Suggestion[] {
  const names = (hole.parents.at(-1)?.body?.lines ?? []).flatMap(({ head: { tokens } }) => {
    if (tokens.some(({ type }) => type === 'for')) return [];
    const isMark = (token: Token | undefined): boolean => !token || ARC_MARKS.has(token.type);
    return outerIndices(tokens, { from: 0, to: tokens.length })
      .filter((at) => tokens[at].type === 'NAME' && isMark(tokens[at - 1]) && isMark(tokens[at + 1]))
      .flatMap((at) => (tokens[at].start === hole.word.start ? [] : tokens[at].value));
  });
  const { variables } = probe(hole);
  return [...new Set([...[...variables.keys()].reverse(), ...names])].map((label) => ({
    label,
    kind: variables.has(label) ? 'variable' : 'vertex',
  }));
}

function keywords(labels: readonly string[]): Suggestion[] {
  return labels.map((label) => ({ label, kind: 'keyword' }));
}
