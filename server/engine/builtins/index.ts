// The predefined names. The checker reads their types here, a hover their documentation, and compiled code the rest.

import { ARITHMETIC } from './arithmetic.js';
import { BOARDS } from './boards.js';
import { COLLECTIONS } from './collections.js';
import { CONSTANTS } from './constants.js';
import type { Builtin, Documented } from './entry.js';
import { GRAPHS } from './graphs.js';
import { PLAY } from './play.js';
import { REPORTS } from './reports.js';
import { THEORY } from './theory.js';
export const BUILTINS: ReadonlyMap<string, Builtin> = new Map(
  Object.entries({ ...COLLECTIONS, ...ARITHMETIC, ...BOARDS, ...PLAY, ...REPORTS, ...THEORY, ...GRAPHS }),
);

export const OTHER_SPELLINGS: ReadonlyMap<string, string> = new Map([
  ['misère', 'misere'],
  ['Tiny', 'tiny'],
  ['Miny', 'miny'],
  ['ω', 'omega'],
]);

/** These have a meaning only in rules, where the checker gives it. */
const WORDS_OF_RULES: ReadonlyMap<string, Documented> = new Map(
  Object.entries({
    player: {
      meaning: 'In a clause that starts with `each`, the player who moves.',
      example: 'game Uneven(n) { each take (if player == Left then 1 else 2) }',
    },
    piece: {
      meaning: 'In a ruleset with `pieces`, the first symbol of a player.',
      example:
        'game Fill(b: Board) { pieces "x", "o"; each move self(put(b, c, piece(player))) for c in cells(b, ".") }',
    },
  }),
);

/** Plain text with code in backticks, then a blank line and an example indented by four spaces. */
export function predefinedDocumentation(name: string): string | undefined {
  const entry = BUILTINS.get(name) ?? CONSTANTS.get(name) ?? WORDS_OF_RULES.get(name);
  return entry && `${entry.meaning}\n\n${entry.example.replace(/^/gm, '    ')}`;
}
