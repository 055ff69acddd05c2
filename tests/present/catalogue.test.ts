import { IntlMessageFormat } from 'intl-messageformat';
import { expect, it } from 'vitest';
import { ENGLISH_MESSAGES } from '../../server/present/messages/english/index.js';
import { ENGLISH } from '../../server/present/messages/language.js';

/** The arguments of a parsed message, in all its branches. A part of type 0 is plain text. */
function namesIn(parts) {
  return parts.flatMap(({ type, value, options = {} }) => [
    ...(type !== 0 && value ? [value] : []),
    ...Object.values(options).flatMap((branch) => namesIn(branch.value)),
  ]);
}

it('parses and formats every message of the catalogue', () => {
  for (const [key, message] of Object.entries(ENGLISH_MESSAGES)) {
    const names = namesIn(new IntlMessageFormat(message, 'en-GB', undefined, { ignoreTag: true }).getAst());
    expect(ENGLISH.say(key, Object.fromEntries(names.map((name) => [name, 2]))), key).toMatch(/\S/);
  }
});
