// A human language is a catalogue of messages in ICU's format. English fixes their keys and their arguments.

import type { GetICUArgs } from '@schummar/icu-type-parser';
import { IntlMessageFormat } from 'intl-messageformat';
import { ENGLISH_MESSAGES } from './english/index.js';

export type MessageKey = keyof typeof ENGLISH_MESSAGES;

/** Leaving a message out of a translation is a compile error. */
export type Catalogue = Readonly<Record<MessageKey, string>>;

/** A message can tell an absent value from others, as `undefined`. */
type Value = string | number | boolean | undefined;

type NamesIn<Choices> = Choices extends unknown ? keyof Choices : never;

type ArgumentsOf<Key extends MessageKey> = Key extends unknown
  ? Readonly<Record<NamesIn<GetICUArgs<(typeof ENGLISH_MESSAGES)[Key]>>, Value>>
  : never;

export interface Language {
  /** A message that needs no arguments takes none. */
  readonly say: <Key extends MessageKey>(
    key: Key,
    ...values: Record<never, never> extends ArgumentsOf<Key> ? [values?: object] : [values: ArgumentsOf<Key>]
  ) => string;
  /** As in "a, b and c". */
  readonly list: (items: readonly string[], type?: 'conjunction' | 'disjunction') => string;
}

export function languageOf(locale: string, catalogue: Catalogue): Language {
  const formats = new Map<MessageKey, IntlMessageFormat>();
  return {
    say: (key, ...[values]) => {
      const format = formats.get(key) ?? new IntlMessageFormat(catalogue[key], locale, undefined, { ignoreTag: true });
      formats.set(key, format);
      return String(format.format(values as Record<string, Value>));
    },
    list: (items, type) => new Intl.ListFormat(locale, { type }).format(items),
  };
}

export const ENGLISH = languageOf('en-GB', ENGLISH_MESSAGES);

/** The fields of a problem, each written out, as the arguments of the message that its code names. */
export function fieldsOf(problem: object, write: (field: unknown, name: string) => unknown): object {
  return Object.fromEntries(Object.entries(problem).map(([name, field]) => [name, write(field, name)]));
}

export function isMessageKey(key: string): key is MessageKey {
  return Object.hasOwn(ENGLISH_MESSAGES, key);
}
