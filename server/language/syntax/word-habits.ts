// Statements as Python writes them, and keywords in French or from other languages.

import { nearestNames } from '../nearest-names.js';
import { type Fault, fault, offerOf, spanning } from '../source-error.js';
import type { Piece } from './piece-reader.js';
import { closerOf, endsOperand, outerIndices, type Token, words } from './token.js';

const FOREIGN_WORDS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    et: 'and',
    ou: 'or',
    non: 'not',
    si: 'if',
    alors: 'then',
    sinon: 'else',
    ssi: 'iff',
    pour: 'for',
    dans: 'in',
    où: 'where',
    soit: 'let',
    jeu: 'game',
    graphe: 'graph',
    exercice: 'exercise',
    à: '..',
    modulo: 'mod',
    div: '//',
    elif: 'else if',
    when: 'if',
    is: '==',
    to: '..',
    var: 'let',
    const: 'let',
  }),
);

/** These come before an operand, so the parser takes them for names and refuses the token after them. */
const OPENING_WORDS = words('not if let game graph');
const STEP_WORDS = words('take for if as');
const ACTIONS = words('move take octal');

/** The fault where the token at `at` was refused because of such a habit. */
export function wordHabitAt(source: string, piece: Piece, at: number): Fault | undefined {
  return pythonFunction(piece.tokens) ?? leadingLoop(piece) ?? foreignWord(source, piece.tokens, at);
}

/** `def f(n): return …`, or with an indented body. */
function pythonFunction(tokens: readonly Token[]): Fault | undefined {
  const outer = outerIndices(tokens, { from: 0, to: tokens.length });
  const colon = outer.find((index) => tokens[index].type === ':');
  if (tokens[0].type !== 'def' || colon === undefined) return undefined;
  const next: Token | undefined = tokens[colon + 1];
  const returns = outer.filter((index) => meansWord(tokens[index], 'return'));
  if (returns.length === 0 && !next?.startsLine) return undefined;
  const isSimple = returns.length === 1 && returns[0] === colon + 1 && tokens[colon - 1].type === ')';
  const offers = isSimple && next ? [{ span: spanning(tokens[colon], next), text: ' =' }] : [];
  return fault({ code: 'python-function' }, tokens[colon], ...offers);
}

/** `for k in S: …`, `assert for k in S …` or `if n > 0 then move …`. */
function leadingLoop({ tokens, place }: Piece): Fault | undefined {
  const [first, second] = tokens;
  if (first.type === 'assert') return second?.type === 'for' ? fault({ code: 'leading-loop' }, second) : undefined;
  const outer = outerIndices(tokens, { from: 0, to: tokens.length }).map((index) => tokens[index]);
  const hasColon = outer.some(({ type }) => type === ':');
  if (place === 'clause' && (first.type === 'for' || first.type === 'if')) {
    const hasAction = outer.some(({ type, value }) => type === 'NAME' && ACTIONS.has(value));
    return hasColon || hasAction ? fault({ code: 'leading-guard' }, first) : undefined;
  }
  return first.type === 'for' && hasColon ? fault({ code: 'leading-loop' }, first) : undefined;
}

function foreignWord(source: string, tokens: readonly Token[], at: number): Fault | undefined {
  const before: Token | undefined = tokens[at - 1];
  if (meansWord(before, 'to') && tokens[at - 2]?.type === 'move' && at < tokens.length) {
    const offer = { span: spanning(tokens[at - 2], before), text: 'move' };
    return fault({ code: 'foreign-word', word: 'to' }, before, offer);
  }
  const first = OPENING_WORDS.has(translationOf(before) ?? '') ? at - 1 : at;
  if (first >= tokens.length - 1 || !translationOf(tokens[first])) return undefined;
  if (first === at && !endsOperand(before)) return undefined;
  const rest = tokens.slice(first);
  const edits = rest.flatMap((token, index) => {
    if (partsAmounts(tokens, first + index))
      return { span: { start: tokens[first + index - 1].end, end: token.end }, text: ',' };
    const next: Token | undefined = rest[index + 1];
    const isNot = meansWord(token, 'is') && next?.type === 'not';
    const text = isNot ? '!=' : translationOf(token);
    return text ? { span: isNot ? spanning(token, next) : token, text } : [];
  });
  return fault({ code: 'foreign-word', word: rest[0].value }, rest[0], offerOf(source, edits, edits[0].text));
}

/** The `ou` of `take 1 ou 2`. */
function partsAmounts(tokens: readonly Token[], at: number): boolean {
  const clause = tokens.slice(0, at).findLast((token) => STEP_WORDS.has(translationOf(token) ?? token.type));
  return clause?.type === 'take' && ['or', 'and'].includes(translationOf(tokens[at]) ?? '');
}

/** The keyword that a misspelt header stands for, as in `exercice "un" {`. Its body can then be read as usual. */
export function misspeltHeader(tokens: readonly Token[], at: number): Token | undefined {
  const [word, name]: (Token | undefined)[] = [tokens[at], tokens[at + 1]];
  if (word?.type !== 'NAME' || !name || name.startsLine || !['NAME', 'TEXT'].includes(name.type)) return undefined;
  const headers = name.type === 'TEXT' ? ['exercise'] : ['game', 'graph'];
  const translation = translationOf(word);
  const [type] = translation ? [translation] : nearestNames(word.value, headers);
  if (!headers.includes(type) || type === word.value) return undefined;
  let next = at + 2;
  while (['[', '('].includes(tokens[next]?.type)) next = closerOf(tokens, next) + 1;
  if (tokens[next]?.type !== '{') return undefined;
  const problem = { code: translation ? 'foreign-word' : 'unknown-word', word: word.value } as const;
  return { ...word, type, fault: fault(problem, word, type) };
}

function translationOf(token: Token | undefined): string | undefined {
  return token?.type === 'NAME' ? FOREIGN_WORDS.get(token.value.toLowerCase()) : undefined;
}

function meansWord(token: Token | undefined, word: string): boolean {
  return token?.type === 'NAME' && token.value === word;
}
