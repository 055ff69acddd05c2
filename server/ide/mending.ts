// A line that is being typed seldom parses. Wherever the parser refuses it, a token is put in or left out.

import { Refusal } from '../language/habits/refusal.js';
import type { Piece } from '../language/lexer/piece-reader.js';
import { CLOSERS, endsOperand, isCloser, startsOperand, type Token } from '../language/lexer/token.js';
import type { Line } from '../language/syntax/tree.js';
import { overlaps } from '../language/text/source-error.js';
import type { Hole } from './hole.js';

const MOST_TRIES = 200;
/** Of a very long line, only so many tokens are read at each end, and on each side of the hole. */
const REACH = 300;

export interface Mended {
  readonly line: Line;
  /** Where the hole starts in it. */
  readonly offset: number;
  /** The type of the token that the parser needed in the hole's place, if a name would not do. */
  readonly needed?: string;
}

/** Undefined if no tree holds the hole. */
export function parseMended({ file, text }: Hole, piece: Piece, hole = piece.tokens[0]): Mended | undefined {
  const padded = text.slice(piece.start, piece.end) + ' '.repeat(MOST_TRIES);
  const marks = [0, piece.tokens.indexOf(hole), piece.tokens.length];
  let tokens = piece.tokens.filter((_, at) => marks.some((mark) => Math.abs(at - mark) <= REACH));
  for (let tries = 0; tries < MOST_TRIES && tokens.includes(hole); tries++) {
    const placed = inARow(tokens, piece.start);
    const found = file.environment.parser.parseTokens(padded, { ...piece, tokens: placed });
    if (found instanceof Refusal) tokens = mended(tokens, found);
    else if ('problem' in found) {
      const { problem, span } = found;
      const others = tokens.filter((token, at) => token === hole || !overlaps(placed[at], span));
      const next = placed.findLastIndex(({ end }) => end <= span.end) + 1;
      if (problem.code === 'expected' && !problem.found) tokens = tokens.toSpliced(next, 0, filler(problem.expected));
      else if (others.length < tokens.length) tokens = others;
      else break;
    } else {
      const at = tokens.indexOf(hole);
      const first = tokens.findLastIndex((token, index) => index < at && !isFiller(token)) + 1;
      return { line: found, offset: placed[at].start, needed: first < at ? tokens[first].type : undefined };
    }
  }
  return undefined;
}

function mended(tokens: readonly Token[], { piece, at, expected }: Refusal): Token[] {
  const [previous, token]: (Token | undefined)[] = [tokens[at - 1], tokens[at]];
  const inserting = (type: string): Token[] => tokens.toSpliced(at, 0, filler(type));
  // A filler that did not help goes, with the token that it was meant to let in.
  if (isFiller(token)) return tokens.toSpliced(at, 2);
  const isSpare =
    token && isCloser(token) && tokens.filter(isCloser).length > tokens.filter(({ type }) => CLOSERS.has(type)).length;
  if (expected && !isSpare && (!')]}'.includes(expected) || !token || isCloser(token))) return inserting(expected);
  if (piece.place === 'clause' && (!previous || previous.type === 'MOVER')) return inserting('move');
  if (!endsOperand(previous) && (!expected || token?.type === ',')) return inserting('NAME');
  if (previous?.type === 'NAME' && isFiller(previous)) return tokens.toSpliced(at - 1, 2);
  return startsOperand(token) ? inserting('+') : tokens.toSpliced(at, 1);
}

/** It has no text, and no place yet. */
function filler(type: string): Token {
  return { type, value: '', start: 0, end: 0, touches: false, startsLine: false, indent: 0 };
}

function isFiller(token: Token | undefined): boolean {
  return token?.end === 0;
}

/** Counts from `base`, and moves each token on as far as it must to make room for the fillers. */
function inARow(tokens: readonly Token[], base: number): Token[] {
  let end = 0;
  return tokens.map((token) => {
    const start = Math.max(token.start - base, end);
    end = start + Math.max(1, token.end - token.start);
    return { ...token, start, end };
  });
}
