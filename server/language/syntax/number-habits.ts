import { type Fault, fault, type Span, spanning } from '../source-error.js';
import type { Token } from './token.js';

/** The fault, with its mend, where the token at `at` was refused because numbers are written as they are by hand. */
export function numberHabitAt(source: string, tokens: readonly Token[], at: number): Fault | undefined {
  const text = (span: Span): string => source.slice(span.start, span.end);
  const [previous, token, next]: (Token | undefined)[] = [tokens[at - 1], tokens[at], tokens[at + 1]];
  if (!previous || !token) return undefined;
  const leftOver = (last: Token, mended: string): Fault => {
    const rest = spanning(token, last);
    return fault({ code: 'left-over', text: text(rest) }, rest, { span: spanning(previous, last), text: mended });
  };
  if (previous.type === 'NUMBER' && token.type === 'NUMBER' && token.touches && token.value.includes('/')) {
    return leftOver(token, `(${text(previous)} + ${text(token)})`);
  }
  if (isWhole(previous) && token.type === ',' && token.touches && next?.touches && isWhole(next)) {
    return leftOver(next, `${text(previous)}.${text(next)}`);
  }
  const end = tokens.findIndex((one, index) => index >= at && (one.type !== 'NUMBER' || one.touches));
  const numbers = tokens.slice(at, end < 0 ? undefined : end);
  const last = numbers.at(-1);
  if (!last) return ellipsisAt(source, tokens, at);
  const written = numbers.map(text);
  const span = spanning(previous, last);
  // `1 000` is a thousand, but `100 200` may as well be two numbers.
  if (isWhole(previous) && written.every((one) => /^\d{3}$/.test(one)) && written.some((one) => one.startsWith('0'))) {
    return leftOver(last, [text(previous), ...written].join('_'));
  }
  if (tokens[at - 2]?.type === 'take') {
    return fault({ code: 'missing-comma' }, token, { span, text: [text(previous), ...written].join(', ') });
  }
  if (previous.type !== 'NAME' || at > 1 || end >= 0 || previous.value === 'return') return undefined;
  const call = `${text(previous)}(${written.join(', ')})`;
  return fault({ code: 'expected', expected: '(', found: written[0] }, token, { span, text: call });
}

/** `1, …, n`, or `1, 2, …, n`. With any other step it is no range. */
function ellipsisAt(source: string, tokens: readonly Token[], at: number): Fault | undefined {
  const isDots = ['..', '...'].includes(tokens[at].type) && tokens[at - 1].type === ',' && tokens[at + 1]?.type === ',';
  if (!isDots || !tokens[at + 2]) return undefined;
  let first = at - 2;
  for (; tokens[first - 1]?.type === ','; first -= 2) {
    const [before, after] = [tokens[first - 2], tokens[first]];
    if (!isWhole(before) || !isWhole(after) || BigInt(before.value) + 1n !== BigInt(after.value)) return undefined;
  }
  if (!isWhole(tokens[first]) || (first < at - 2 && tokens[first - 1]?.type === '-')) return undefined;
  const span = { start: tokens[first].start, end: tokens[at + 2].start };
  const shown = `${tokens[first].value}..${source.slice(tokens[at + 2].start, tokens[at + 2].end)}`;
  const sign = source.slice(tokens[at].start, tokens[at].end);
  return fault({ code: 'unknown-sign', sign }, tokens[at], { span, text: `${tokens[first].value}..`, shown });
}

function isWhole(token: Token | undefined): boolean {
  return token?.type === 'NUMBER' && /^\d+$/.test(token.value);
}
