import {
  BOARD,
  BOOL,
  CELL,
  GAME,
  INT,
  NUMBER,
  OUTCOME,
  PLAYER,
  RANGE,
  type SimpleKind,
  STRING,
  setOf,
  TABLE,
  type Type,
  WORKING,
} from './types.js';

/** A type in which `T` stands for one type throughout a signature. */
export type TypePattern =
  | { readonly kind: SimpleKind | 'T' }
  | { readonly kind: 'List' | 'Set'; readonly item: TypePattern; readonly unordered?: true }
  | { readonly kind: 'Tuple'; readonly items: readonly TypePattern[] }
  | { readonly kind: 'Ruleset'; readonly state: readonly TypePattern[] }
  | { readonly kind: 'Graph'; readonly vertex: TypePattern };

export interface Signature {
  readonly parameters: readonly { readonly name: string; readonly type: TypePattern }[];
  readonly result: TypePattern;
  /** The last parameter may be given several times. */
  readonly repeats?: boolean;
  /** `T` must have an order: numbers, strings, and lists, sets and tuples of them. */
  readonly ordered?: boolean;
}

const T: TypePattern = { kind: 'T' };
const list = (item: TypePattern): TypePattern => ({ kind: 'List', item });
const unordered = (item: TypePattern): TypePattern => ({ kind: 'List', item, unordered: true });
const set = (item: TypePattern): TypePattern => ({ kind: 'Set', item });
const GRAPH: TypePattern = { kind: 'Graph', vertex: T };
const HEAP_GAME: TypePattern = { kind: 'Ruleset', state: [INT] };
const STEPS: Type = setOf(CELL);

function takes(
  parameters: Record<string, TypePattern>,
  result: TypePattern,
  traits: Pick<Signature, 'repeats' | 'ordered'> = {},
): Signature {
  return { parameters: Object.entries(parameters).map(([name, type]) => ({ name, type })), result, ...traits };
}

const ofGame = (result: TypePattern): Signature[] => [takes({ G: GAME }, result)];
const ofGameAndStarter = (result: TypePattern): Signature[] => [
  takes({ G: GAME }, result),
  takes({ G: GAME, player: PLAYER }, result),
];
const extreme: Signature[] = [
  takes({ xs: RANGE }, INT),
  takes({ xs: list(T) }, T, { ordered: true }),
  takes({ a: T, b: T }, T, { ordered: true, repeats: true }),
];
const ofSeveralSets: Signature[] = [takes({ A: set(T), B: set(T) }, set(T), { repeats: true })];

const FUNCTION_TABLE = {
  len: [takes({ xs: RANGE }, INT), takes({ xs: list(T) }, INT), takes({ text: STRING }, INT)],
  min: extreme,
  max: extreme,
  sum: [
    takes({ xs: RANGE }, INT),
    takes({ xs: list(INT) }, INT),
    takes({ xs: list(NUMBER) }, NUMBER),
    takes({ games: list(GAME) }, GAME),
  ],
  abs: [takes({ x: INT }, INT), takes({ x: NUMBER }, NUMBER)],
  gcd: [takes({ xs: list(INT) }, INT), takes({ a: INT, b: INT }, INT, { repeats: true })],
  isqrt: [takes({ n: INT }, INT)],
  is_prime: [takes({ n: INT }, BOOL)],
  divisors: [takes({ n: INT }, list(INT))],
  any: [takes({ tests: list(BOOL) }, BOOL)],
  all: [takes({ tests: list(BOOL) }, BOOL)],
  sorted: [takes({ xs: list(T) }, list(T), { ordered: true })],
  reversed: [takes({ xs: list(T) }, list(T)), takes({ text: STRING }, STRING)],
  indices: [takes({ xs: list(T) }, RANGE), takes({ text: STRING }, RANGE)],
  list: [takes({ xs: list(T) }, list(T)), takes({ text: STRING }, list(STRING))],
  set: [takes({ xs: set(T) }, set(T)), takes({ text: STRING }, set(STRING))],
  union: ofSeveralSets,
  intersection: ofSeveralSets,
  difference: [takes({ A: set(T), B: set(T) }, set(T))],
  replace: [takes({ xs: list(T), i: INT, x: T }, list(T)), takes({ text: STRING, i: INT, x: STRING }, STRING)],
  remove_at: [takes({ xs: list(T), i: INT }, list(T)), takes({ text: STRING, i: INT }, STRING)],
  subsets: [takes({ S: set(T), size: INT }, list(set(T))), takes({ S: set(T) }, list(set(T)))],
  lists: [takes({ S: set(T), length: INT }, list(list(T)))],
  sorted_lists: [takes({ S: set(T), length: INT }, list(list(T)))],
  mex: [takes({ xs: list(INT) }, INT), takes({ n: INT }, INT, { repeats: true })],
  nim_product: [takes({ a: INT, b: INT }, INT)],
  observed_period: [takes({ xs: list(T) }, CELL)],
  sign_expansion: [takes({ x: NUMBER, n: INT }, STRING)],

  grid: [takes({ rows: INT, cols: INT }, BOARD)],
  checkered: [takes({ rows: INT, cols: INT, first: STRING, second: STRING }, BOARD)],
  rows: [takes({ b: BOARD }, INT)],
  cols: [takes({ b: BOARD }, INT)],
  cells: [takes({ b: BOARD }, list(CELL)), takes({ b: BOARD, symbols: STRING }, list(CELL))],
  count: [takes({ b: BOARD, symbols: STRING }, INT), takes({ xs: list(T), x: T }, INT)],
  put: [takes({ b: BOARD, cell: CELL, symbol: STRING }, BOARD)],
  has: [takes({ b: BOARD, pattern: STRING, steps: STEPS }, BOOL), takes({ b: BOARD, pattern: STRING }, BOOL)],
  groups: [takes({ b: BOARD, symbols: STRING, steps: STEPS }, unordered(set(CELL)))],
  board: ofGame(BOARD),

  value: ofGame(GAME),
  grundy: ofGame(INT),
  misere_grundy: ofGame(INT),
  outcome: ofGame(OUTCOME),
  winner: [takes({ G: GAME, player: PLAYER }, PLAYER)],
  options: ofGameAndStarter(unordered(GAME)),
  winning_moves: ofGameAndStarter(unordered(GAME)),
  remoteness: ofGameAndStarter(INT),
  positions: ofGameAndStarter(set(GAME)),
  kernel: ofGame(set(GAME)),
  misere: ofGame(GAME),
  bruteforce: ofGame(OUTCOME),
  period: [takes({ ruleset: HEAP_GAME }, INT)],
  preperiod: [takes({ ruleset: HEAP_GAME }, INT)],
  outcome_period: [takes({ ruleset: HEAP_GAME }, INT)],
  table: [
    takes({ ruleset: HEAP_GAME, heaps: list(INT) }, TABLE),
    takes({ ruleset: { kind: 'Ruleset', state: [INT, INT] }, rows: list(INT), cols: list(INT) }, TABLE),
    takes({ rows: list(T) }, TABLE),
  ],
  // Its operand is judged by its shape too: see `explainable.ts`.
  explain: [takes({ G: GAME }, WORKING), takes({ comparison: BOOL }, WORKING), takes({ ruleset: HEAP_GAME }, WORKING)],

  tiny: ofGame(GAME),
  miny: ofGame(GAME),
  left_stop: ofGame(NUMBER),
  right_stop: ofGame(NUMBER),
  mean: ofGame(NUMBER),
  temperature: ofGame(NUMBER),
  cool: [takes({ G: GAME, t: NUMBER }, GAME)],
  heat: [takes({ G: GAME, t: GAME }, GAME)],
  birthday: ofGame(INT),
  atomic_weight: ofGame(GAME),
  reduced: ofGame(GAME),
  ordinal_sum: [takes({ G: GAME, H: GAME }, GAME)],
  is_number: [takes({ x: NUMBER }, BOOL), ...ofGame(BOOL)],
  is_integer: [takes({ x: NUMBER }, BOOL), ...ofGame(BOOL)],
  is_nimber: ofGame(BOOL),
  is_infinitesimal: ofGame(BOOL),
  is_all_small: ofGame(BOOL),

  vertices: [takes({ graph: GRAPH }, list(T))],
  arcs: [takes({ graph: GRAPH }, unordered({ kind: 'Tuple', items: [T, T] }))],
  kernels: [takes({ graph: GRAPH }, unordered(set(T)))],
  grundy_functions: [takes({ graph: GRAPH }, unordered(list(INT)))],
  is_stable: [takes({ graph: GRAPH, S: set(T) }, BOOL)],
  is_absorbing: [takes({ graph: GRAPH, S: set(T) }, BOOL)],
  largest_stable: [takes({ graph: GRAPH }, set(T))],
  smallest_absorbing: [takes({ graph: GRAPH }, set(T))],
} satisfies Record<string, readonly Signature[]>;

export type PublicFunctionName = keyof typeof FUNCTION_TABLE;

/** Only the checker writes `admitted`. It gives back a position, once the `assert` clauses of its rules hold. */
export type FunctionName = PublicFunctionName | 'admitted';

/** A call takes the first signature that fits. */
export const FUNCTIONS: Readonly<Record<PublicFunctionName, readonly Signature[]>> = FUNCTION_TABLE;

/** Their answer may differ between two games of one value, given as their first argument. */
export const FORM_FUNCTIONS: ReadonlySet<FunctionName> = new Set<FunctionName>([
  'options',
  'winning_moves',
  'positions',
  'kernel',
  'remoteness',
  'misere',
  'misere_grundy',
  'ordinal_sum',
]);

export const CONSTANTS = {
  Left: PLAYER,
  Right: PLAYER,
  Draw: PLAYER,
  L: OUTCOME,
  R: OUTCOME,
  N: OUTCOME,
  P: OUTCOME,
  D: OUTCOME,
  omega: NUMBER,
  north: STEPS,
  south: STEPS,
  east: STEPS,
  west: STEPS,
  horizontal: STEPS,
  vertical: STEPS,
  orthogonal: STEPS,
  diagonal: STEPS,
  compass: STEPS,
  knight: STEPS,
} satisfies Record<string, Type>;

export type ConstantName = keyof typeof CONSTANTS;

export const OTHER_SPELLINGS: ReadonlyMap<string, PublicFunctionName | ConstantName> = new Map([
  ['misère', 'misere'],
  ['Tiny', 'tiny'],
  ['Miny', 'miny'],
  ['ω', 'omega'],
]);
