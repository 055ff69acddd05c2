// LaTeX that needs no package. Values are for math mode.

import type { ValueData } from '../protocol/data.js';
import { valueText } from './notation.js';
import { oneLine, type Style } from './text.js';

/** A form with shared followers can be longer than any page. */
export const LATEX_STYLE: Style = { ascii: false, maxLength: 100_000 };

export function valueLatex(value: ValueData): string {
  return notationLatex(valueText(value, LATEX_STYLE));
}

const SYMBOLS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    '{': '\\{',
    '}': '\\}',
    '|': '\\mid ',
    '||': '\\parallel ',
    '‖': '\\parallel ',
    ' * ': ' \\cdot ',
    '*': '{\\ast}',
    '↑': '{\\uparrow}',
    '↓': '{\\downarrow}',
    '⇑': '{\\Uparrow}',
    '⇓': '{\\Downarrow}',
    '±': '\\pm ',
    '×': '\\times ',
    '·': '\\cdot ',
    '≤': '\\le ',
    '≥': '\\ge ',
    '≠': '\\ne ',
    '…': '\\dots ',
    '..': ',\\dots,',
    ω: '\\omega ',
    xor: '\\oplus ',
    mod: '\\bmod ',
    G: 'G',
  }),
);

/** A string, which may have been cut short; a fraction; a power; a name; or a symbol. */
const TOKEN =
  /("[^"]*"?|'[^']*'?)|(\d+)\/(\d+)|\*\*(\d+)|([\p{L}_][\p{L}\p{M}\p{N}_']*)|\|\||\.\.| \* |[^\d ()[\],+\-=<>/]/gu;

/** Sets the language's notation, in the Unicode style, as mathematics. */
export function notationLatex(code: string): string {
  const latex = oneLine(code).replace(TOKEN, (token, string, numerator, denominator, power) => {
    if (string) return `\\texttt{${textLatex(token)}}`;
    if (numerator) return `\\frac{${numerator}}{${denominator}}`;
    return power ? `^{${power}}` : (SYMBOLS.get(token) ?? `\\textrm{${textLatex(token)}}`);
  });
  // The space after a command is only needed before a letter or a digit.
  return latex.replace(/(\\[a-z]+) (?=[ ^]|$)/g, '$1');
}

const ESCAPES: ReadonlyMap<string, string> = new Map(
  Object.entries({
    '\\': '\\textbackslash{}',
    '^': '\\textasciicircum{}',
    '~': '\\textasciitilde{}',
    '|': '\\textbar{}',
    '<': '\\textless{}',
    '>': '\\textgreater{}',
    '…': '\\dots{}',
    // Some languages make this an active character.
    '"': '\\char34{}',
  }),
);

/** Any text, for text mode. */
export function textLatex(text: string): string {
  return oneLine(text).replace(/[\\^~|<>…"{}$&#%_↑↓⇑⇓‖±×·≤≥≠ω]/g, (mark) => {
    return ESCAPES.get(mark) ?? (/[{}$&#%_]/.test(mark) ? `\\${mark}` : `\\ensuremath{${SYMBOLS.get(mark)?.trim()}}`);
  });
}
