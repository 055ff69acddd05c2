// The page shows text from files, so what it sends is checked before the extension acts on it.
import type { FromPanel } from '../../server/protocol/explorer-messages.js';

type Check = (value: unknown) => boolean;

const matching =
  (pattern: RegExp, longest: number): Check =>
  (value) =>
    typeof value === 'string' && value.length <= longest && pattern.test(value);
const upTo =
  (most: number): Check =>
  (value) =>
    typeof value === 'number' && value > 0 && value <= most;
const oneOf =
  (...choices: readonly unknown[]): Check =>
  (value) =>
    choices.includes(value);
const listOf =
  (check: Check): Check =>
  (value) =>
    Array.isArray(value) && value.every(check);
const optional =
  (check: Check): Check =>
  (value) =>
    value === undefined || check(value);
const anyOf =
  (...checks: readonly Check[]): Check =>
  (value) =>
    checks.some((check) => check(value));

/** An object with these fields and no others. */
function record(fields: Record<string, Check>): Check {
  return (value) =>
    typeof value === 'object' &&
    value !== null &&
    Object.keys(value).every((name) => Object.hasOwn(fields, name)) &&
    Object.entries(fields).every(([name, check]) => check((value as Record<string, unknown>)[name]));
}

const index: Check = (value) => Number.isSafeInteger(value) && Number(value) >= 0;
const flag = oneOf(true, false);
const side = oneOf('left', 'right');
const game = matching(/^/, 200);

const number = matching(/^-?\d+$/, 10_000);
const step = anyOf(
  record({ side, summand: index, index }),
  record({ side, summand: index, leaves: listOf(anyOf(number, oneOf(null))) }),
);

const variation = record({
  state: optional(listOf(number)),
  boards: optional(listOf(record({ summand: index, board: record({ rows: listOf(listOf(matching(/^.$/u, 2))) }) }))),
  canonical: optional(flag),
  misere: optional(flag),
  played: optional(listOf(step)),
});

const study = anyOf(
  record({ kind: oneOf('graph'), most: upTo(2000) }),
  record({ kind: oneOf('chart'), count: anyOf(oneOf(0), upTo(100_000)), axes: optional(listOf(listOf(number))) }),
  record({ kind: oneOf('labellings'), most: upTo(2000), of: oneOf('kernels', 'grundy-functions'), from: index }),
  record({ kind: oneOf('choices'), side, scale: upTo(1e6) }),
  record({ kind: oneOf('move'), step }),
  record({ kind: oneOf('turn', 'best-move'), side }),
  record({ kind: oneOf('option-roles', 'nim-sum', 'value', 'traits') }),
);

const follower = { path: listOf(record({ side, index })), variation: optional(variation) };
const question = anyOf(
  record({ kind: oneOf('show', 'details', 'moves', 'count', 'explain', 'line'), ...follower }),
  record({ kind: oneOf('study'), study, ...follower }),
);

/** A plain element of a drawing, with no script and no link. Text has its brackets and quotes escaped. */
const DRAWING_TAG =
  /^<\/?(svg|title|style|g|rect|circle|ellipse|line|polyline|polygon|path|text|tspan)( (?!on|href)[\w-]+="[^"]*")*\/?>$/;
const FETCHING_STYLE = /<style[^>]*>[^<]*(url\(|@import|\\|&)/i;

const drawing: Check = (value) =>
  typeof value === 'string' &&
  value.startsWith('<svg ') &&
  !FETCHING_STYLE.test(value) &&
  (value.match(/<[^<>]*>?/g) ?? []).every((tag) => DRAWING_TAG.test(tag));

const message = anyOf(
  record({ kind: oneOf('want'), game, questions: listOf(question) }),
  record({ kind: oneOf('allow'), game, question, limits: record({ seconds: upTo(1e7), megabytes: upTo(1e6) }) }),
  record({ kind: oneOf('ready', 'pin'), pinned: flag }),
  record({ kind: oneOf('keep'), place: matching(/^[\w-]+$/, 60), state: matching(/^/, 20_000_000) }),
  record({ kind: oneOf('reveal') }),
  record({ kind: oneOf('insert'), game, text: matching(/^[^\p{Cc}\u2028\u2029]+$/u, 1_000_000) }),
  record({ kind: oneOf('copy'), text: matching(/^/, 20_000_000) }),
  record({ kind: oneOf('save'), view: matching(/^[a-z-]+$/, 20), svg: drawing }),
);

export function readPageMessage(sent: unknown): FromPanel | undefined {
  return message(sent) ? (sent as FromPanel) : undefined;
}
