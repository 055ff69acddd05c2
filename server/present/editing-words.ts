import type { RenameRefusal } from '../protocol/rename-refusals.js';

/** A whole statement to start from. `$1{…}` marks the places to fill in, in order. */
export interface Template {
  readonly label: string;
  readonly description: string;
  /** The name that it declares, unless that is taken. */
  readonly name?: string;
  readonly lines: (name: string) => readonly string[];
}

export const TEMPLATES: readonly Template[] = [
  {
    label: 'game (heap)',
    description: 'A game played on heaps of counters',
    name: 'Matches',
    lines: (name) => [`game $1{${name}}(n) {`, '\ttake $2{1, 3, 4}', '}', `$1{${name}}($3{20})`],
  },
  {
    label: 'game (board)',
    description: 'A game whose moves are patterns on a board',
    name: 'Leap',
    lines: (name) => [
      `game $1{${name}}(b: Board) {`,
      '\tpieces "x", "o"',
      '\teach move "$2{xo.}" -> "$3{..x}" along $4{orthogonal}',
      '}',
      `$1{${name}}("$5{.xo.o.}")`,
    ],
  },
  {
    label: 'graph (arcs)',
    description: 'A game in which a token moves along arcs',
    name: 'Paths',
    lines: (name) => [`graph $1{${name}} {`, '\t$2{A} -> $3{B, C}', '\t$4{B -> C}', '}', `$1{${name}}("$2{A}")`],
  },
  {
    label: 'exercise (claims)',
    description: 'An exercise with an answer and a claim that checks it',
    lines: () => ['exercise "$1{Title}" {', '\tlet answer = $2{2}', '\tassert $3{grundy(Nim(3, 4, 5))} == answer', '}'],
  },
];

/** A phrase such as `left move` is looked up by its last words. */
const KEYWORDS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    let: 'Gives a value a name: `let G = {0 | 1}`.',
    def: 'A function: `def double(G: Game) = G + G`. A parameter with no type is an `Int`.',
    assert:
      'A claim, checked as you type: `assert grundy(Nim(n)) == n for n in 0..9`. In a ruleset, what a position must satisfy.',
    game: 'A ruleset: its state in brackets, then its clauses in braces.',
    graph: 'A game given as a directed graph, with one line of arcs such as `A -> B, C` after another.',
    import: 'Brings in the names of another file: `import "other.game"`.',
    exercise: 'A titled group of claims, whose names are its own.',
    move: 'A move to a game, as in `move self(n - 1) if n > 0`, or on a board, as in `move "xo" -> ".x" along east`.',
    'each move': 'A move for whoever is to play, who is named `player`. A pattern is written for Left.',
    take: 'In a heap game, removes one of these amounts: `take 1, 3, 4`.',
    octal: 'In a heap game, the moves of a take-and-break code: `octal "0.77"`.',
    'wins if': 'A goal: play stops with this winner where the condition holds. `next` is the player to move.',
    'wins at': 'The vertices where this player has won.',
    'end if': 'No one can move where the condition holds.',
    'draw if': 'Play stops as a draw where the condition holds.',
    misere: 'Whoever cannot move wins.',
    pieces: 'The symbols of Left, then those of Right: `pieces "x", "o"`.',
    along: 'The steps in which the pattern is laid: `along orthogonal`.',
    for: 'Repeats for each member of a collection: `for k in 1..n`.',
    as: 'A label, in which `{…}` is filled in: `as "take {k}"`.',
    where: 'Names for use in this definition alone: `where half = n // 2`.',
    iff: 'Whether both sides hold or neither does.',
    xor: 'The nim-sum: addition in binary without carrying.',
    mod: 'The remainder on dividing.',
  }),
);

export function keywordDocumentation(phrase: string): string | undefined {
  return KEYWORDS.get(phrase) ?? KEYWORDS.get(phrase.replace(/^(left|right|each|next|previous) /, ''));
}

export function describeRenameRefusal(refusal: RenameRefusal): string {
  const place = 'line' in refusal ? `line ${refusal.line}${refusal.file ? ` of ${refusal.file}` : ''}` : '';
  switch (refusal.code) {
    case 'no-name':
      return 'There is no name here to change, or its line has an error.';
    case 'built-in':
      return `“${refusal.name}” is built in, so it cannot be renamed.`;
    case 'reserved':
      return `“${refusal.name}” is a reserved word, so it cannot be a name.`;
    case 'bad-name':
      return `“${refusal.name}” cannot be a name. A name starts with a letter, and has only letters, digits, _ and primes.`;
    case 'clash':
      return `“${refusal.name}” would change the meaning of ${place}. Choose another name.`;
    case 'broken-line':
      return `Mend the errors first: they hide what the name means on ${place}.`;
  }
}

export const formatWords = {
  formatted: 'formatted',
  notFormatted: 'not formatted',
};
