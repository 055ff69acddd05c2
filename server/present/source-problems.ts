import type { ImportFault, LimitName, SourceProblem } from '../protocol/source-problems.js';
import { describeBoardProblem } from './board-problems.js';
import { capitalised } from './text.js';

const LONGEST_QUOTE = 60;

const TYPE_WORDS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    Int: 'a whole number',
    Number: 'a number',
    Bool: 'a condition',
    String: 'a string',
    Game: 'a game',
    Board: 'a board',
    Player: 'a player',
    Outcome: 'an outcome',
    Range: 'a range',
    Table: 'a table',
    Working: 'an explanation',
    Vertex: 'a vertex',
    Graph: 'a graph',
    'Ruleset()': 'a ruleset',
    'Ruleset(Int)': 'a heap ruleset',
    'Ruleset(Int, Int)': 'a ruleset of two whole numbers',
    '[T]': 'a list',
    '{T}': 'a set',
    '[]': 'an empty list',
    '{}': 'an empty set',
    '': 'nothing',
  }),
);

const IMPORT_FAULTS: Readonly<Record<ImportFault, string>> = {
  'not-found': 'there is no such file',
  folder: 'it is a folder',
  'not-text': 'it is no text file',
  'too-large': 'it is larger than 2 MB',
  unreadable: 'it cannot be read',
  'foreign-link': 'it is a link to something that is no `.game` file',
};

/** What to write in place of a sign or a name from elsewhere, where no quick fix can be sure. */
const ADVICE: readonly (readonly [written: string, instead: string])[] = [
  ['∪', '`union(A, B)`'],
  ['∩', '`intersection(A, B)`'],
  ['&', '`and` between conditions, or `intersection(A, B)` of sets. On binary digits there is only `xor`'],
  ['ℕ ℤ', 'a range, such as `0..100`'],
  ['\\ ∖', '`difference(A, B)`'],
  ['⊂ ⊆', '`all(x in B for x in A)`'],
  ['∀', '`all(… for x in S)`'],
  ['∃', '`any(… for x in S)`'],
  ['∑', '`sum(… for x in S)`'],
  ['⇒ ⟹ =>', '`not a or b` for an implication'],
  ['≡', '`==`, and `n mod 4 == 1` for a congruence'],
  ['√', '`isqrt(n)`'],
  ['⌊ floor int', '`a // b`, which rounds down'],
  ['⟦', '`1..n`'],
  ['range', '`a..b`, which includes both ends'],
  ['print', 'the expression alone on its line'],
];

/** The problems that need no argument. */
const SENTENCES = {
  'not-text': 'This is no text file.',
  'too-deep': 'This is nested too deeply. Give some of its parts names with `let`.',
  'unclosed-string': 'This string has no closing quote.',
  'foreign-comment': 'A comment starts with `#`.',
  latex: 'This is LaTeX, and the language is plain text.',
  'missing-comma': 'Commas are needed between the items.',
  blank: 'Not answered yet: write your answer in place of the `?`.',
  'missing-let': 'A name is declared with `let`.',
  'missing-def': 'A function is declared with `def`.',
  'let-with-parameters': 'A name declared with `let` takes no parameters.',
  'let-with-type': 'This name takes its type from its value, and cannot state one.',
  'let-with-several-names': 'A `let` declares only one name.',
  'target-without-parentheses': 'To take an item apart, its parts go in parentheses.',
  'def-without-parameters': 'A function needs its parameters in parentheses.',
  'single-equals': 'A single `=` gives a name, and does not compare.',
  'python-conditional': 'The condition comes first.',
  'python-function':
    'A function is one expression after `=`, with no `return`: `def f(n) = if n == 0 then 1 else 2 * n`.',
  'python-slice': 'A slice is written `xs[1..3]`, and includes both ends.',
  'leading-loop':
    'A `for` comes after what it repeats, as in `assert n > 0 for n in 1..9` or `[Nim(n) for n in 1..9]`.',
  'leading-guard': 'A `for` or an `if` comes after its move, as in `move self(n - k) for k in 1..3 if k <= n`.',
  'guard-with-else':
    'An `if` after a `for` only picks cases. To choose a value, write `if c then a else b` before the `for`.',
  'bar-for-or': 'In braces a bar parts the two sides of a game, and does not join conditions.',
  'single-dash': 'One dash is a subtraction, not an arc.',
  'loop-without-brackets': 'A `for` here needs brackets around it, to make a list.',
  'set-builder': 'A set is built with `for`: a bar in braces makes a game.',
  'bar-outside-braces': 'A bar stands only inside the braces of a game, as in `{0 | 1}`.',
  'bar-in-condition': 'In braces `||` is a bar. To say that two games are confused, it needs parentheses.',
  'ambiguous-bars': 'These bars are ambiguous: one must be longer than the others.',
  'ambiguous-caret': 'This `^` could be the nim-sum or a power.',
  'confusion-chained': '`||` says that two games are confused, and does not chain with other comparisons.',
  'unknown-clause':
    'This is no clause. A ruleset has `move`, `take`, `octal`, `end if`, `… wins if`, `draw if`, `misere`, `pieces`, `let` and `assert`.',
  'bad-label': 'In a label, braces hold an expression to fill in. For the braces themselves, double them.',
  'self-outside-ruleset': '`self` has a meaning only in the clauses of a `game`.',
  'player-outside-each': '`player` is known only in a clause that starts with `each`.',
  'piece-without-pieces': '`piece` works only in a ruleset with a clause such as `pieces "x", "o"`.',
  'unnamed-after-named': 'An argument with no name cannot follow one with a name.',
  'loop-in-tuple': 'A tuple cannot hold a `for` or an `if`. A list, in `[ ]`, can.',
  'sequence-in-braces': 'Braces make a set, which has no repeats and no order. A list goes in `[ ]`.',
  'omega-not-supported':
    '`omega` is not supported here, only a finite whole number: there are no infinite exponents, nimbers or heaps.',
  'game-times-number': 'After a game, this `*` could repeat it or add a nimber.',
  'confusion-of-plain-values': '`||` says that two games are confused, which numbers and conditions never are.',
  'grundy-is-no-nimber': 'A Grundy value is a whole number, not a nimber.',
  'not-explainable':
    '`explain` takes a game, a heap ruleset, a nim-sum such as `5 xor 3`, a comparison such as `G > H`, or a call of `value`, `grundy`, `misere_grundy`, `outcome`, `winner`, `remoteness`, `period`, `preperiod` or `outcome_period`.',
  'draw-as-mover': '`Draw` cannot move.',
  'take-zero': 'Taking 0 leaves the heap as it was, so play may never end.',
  'pair-for-arc': 'A pair on a line makes no arc: an arc needs `->`, or `--` to go both ways.',
  'lopsided-move':
    "In an `each` clause only a pattern is mirrored for Right, so this names the same pieces for both players, and not the mover's.",
  'move-to-number': 'A move leads to a game, and this number could be a position or a value.',
  'not-a-board-game': 'A pattern needs a ruleset with one board in its state, as in `game G(b: Board)`.',
  'misere-with-goals': 'A `misere` ruleset cannot have goals, since each says who wins. `end if` stops play.',
  'each-without-pieces': 'An `each` pattern needs a clause such as `pieces "x", "o"`, to be mirrored for Right.',
  'player-in-along': '`along` cannot use `player`: write the steps for Left, and Right gets them reversed.',
  'player-in-pattern':
    "An `each` pattern is written for Left, and Right gets it with the pieces swapped. Write Left's symbol, or use `left` and `right`.",
  'pieces-twice': 'This ruleset already has its `pieces`. For several kinds, write `pieces "xX", "oO"`.',
  'pieces-use-state': '`pieces` may depend on the settings, but not on the position.',
} satisfies Partial<Record<SourceProblem['code'], string>>;

type Worded = SourceProblem & { readonly code: keyof typeof SENTENCES };

/** Plain text, with code in backticks. It names what the quick fixes offer, since the command line has none. */
export function describeSourceProblem(problem: SourceProblem): string {
  const cause = isWorded(problem) ? SENTENCES[problem.code] : describe(problem);
  const offers = (problem.offers ?? []).map(code);
  if (offers.length === 0 || problem.code === 'foreign-comment') return cause;
  if (problem.code === 'untyped-parameter' || problem.code === 'python-function') return cause;
  if (problem.code === 'leading-operator' || problem.code === 'unindented-continuation') return cause;
  if (problem.code === 'expected' && offers.join() === code(problem.expected)) return cause;
  if (problem.code === 'unclosed-bracket') return `${cause} It needs ${offers[0]}.`;
  return `${cause} Did you mean ${either(offers)}?`;
}

function isWorded(problem: SourceProblem): problem is Worded {
  return Object.hasOwn(SENTENCES, problem.code);
}

function describe(problem: Exclude<SourceProblem, Worded>): string {
  switch (problem.code) {
    case 'past-limit':
      return describeLimit(problem.limit, problem.most.toLocaleString('en-US'));
    case 'import-unreadable':
      return `Cannot import ${code(problem.path)}: ${IMPORT_FAULTS[problem.fault]}.`;
    case 'import-not-game':
      return `Cannot import ${code(problem.path)}: only \`.game\` files can be imported.`;
    case 'import-not-relative':
      return `Cannot import ${code(problem.path)}: the path must be relative to this file.`;
    case 'import-cycle':
      return `Cannot import ${code(problem.path)}: it imports this file in turn, which makes a cycle.`;
    case 'import-has-error':
      return `${code(problem.path)} has an error on line ${problem.line}: ${describeSourceProblem(problem.cause)}`;

    case 'unclosed-bracket':
      return `This ${code(problem.bracket)} is never closed.`;
    case 'stray-bracket':
      return `This ${code(problem.bracket)} is left over: it closes nothing.`;
    case 'ambiguous':
      return `${code(problem.written)} can be read in two ways.`;
    case 'comma-in-number':
      return `${code(problem.written)} could be one number or several.`;
    case 'joined-numbers':
      return `${code(problem.written)} would be worked out as one number.`;
    case 'left-over':
      return `${code(problem.text)} is left over.`;
    case 'unknown-sign':
      return `${describeSign(problem.sign)} has no meaning here.${adviceOn(problem.sign, problem)}`;
    case 'expected': {
      const { expected, found } = problem;
      const wanted = expected === 'NAME' ? 'A name' : expected === 'TEXT' ? 'A string in quotes' : code(expected);
      return found === undefined ? `${wanted} is needed after this.` : `${wanted} is needed here, not ${code(found)}.`;
    }
    case 'missing-operand':
      return `Something is missing before ${code(problem.found)}.`;
    case 'incomplete':
      return `Something is missing after ${code(problem.after)}.`;
    case 'leading-operator':
      return `An indented line cannot start with ${code(problem.operator)}. Put it at the end of the line above, or remove the indent.`;
    case 'unindented-continuation':
      return `To go on from the line above, a line that starts with ${code(problem.word)} must be indented deeper.`;
    case 'misplaced-clause':
      return `${code(problem.word)} starts a clause, which belongs between the braces of a \`game\`.`;
    case 'misplaced-statement':
      return `${code(problem.word)} cannot stand between these braces. Move it outside.`;
    case 'unknown-word':
      return `No statement starts with ${code(problem.word)}.`;
    case 'foreign-word':
      return `${code(problem.word)} is no word of this language.`;
    case 'reserved-word':
      return `${code(problem.word)} is a reserved word, so it cannot be a name.`;

    case 'unknown-name':
      return `Nothing is named ${code(problem.name)}.${adviceOn(problem.name, problem)}`;
    case 'unknown-type':
      return `There is no type ${code(problem.name)}.${problem.offers ? '' : ` ${TYPE_LIST}`}`;
    case 'duplicate-name':
      return `${code(problem.name)} is declared twice.`;
    case 'cyclic-definition':
      return `${code(problem.name)} is defined in terms of itself.`;
    case 'needs-result-type':
      return `${code(problem.name)} is recursive, so it must state its result type, as in ${code(`def ${problem.name}(…): Int = …`)}.`;
    case 'needs-parameter-type':
      return `An empty default does not tell the type of ${code(problem.name)}. State it, as in ${code(`${problem.name}: [Int]`)}.`;
    case 'needs-arguments':
      return `${code(problem.name)} is a function, and needs its arguments in parentheses.`;
    case 'hidden-constant':
      return `Your own ${code(problem.name)} hides the predefined one, which is ${typeWords(problem.type)}. Give yours another name.`;
    case 'imported-twice':
      return `${code(problem.name)} is declared in ${problem.paths.map(code).join(' and in ')}. Rename one of them.`;

    case 'wrong-type':
      return `${capitalised(either(problem.expected.map(typeWords)))} is needed here, but this ${problem.found === 'Number' && problem.expected.includes('Int') ? 'may be a fraction' : `is ${typeWords(problem.found)}`}.`;
    case 'untyped-parameter':
      return `${code(problem.name)} states no type, so it is a whole number. To be ${typeWords(problem.type).replace(/ `.*/, '')}, it needs ${code(`${problem.name}: ${problem.type}`)}.`;
    case 'wrong-operands':
      return `${code(problem.operator)} does not work between ${problem.types.map(typeWords).join(' and ')}.`;
    case 'mixed-types':
      return `This is ${typeWords(problem.types[1])}, but it must be of one type with ${typeWords(problem.types[0])} before it.`;
    case 'not-callable':
      return `${capitalised(typeWords(problem.found))} takes no arguments in \`( )\`.`;
    case 'not-indexable':
      return `${capitalised(typeWords(problem.found))} takes nothing in \`[ ]\`.`;
    case 'not-a-collection':
      return `A list, a set or a range is needed here, but this is ${typeWords(problem.found)}.`;
    case 'no-order':
      return problem.found === 'Game'
        ? 'Two games may be confused, so games have no least, no greatest and no sorted order.'
        : `There is no order between ${typeWords(problem.found)} and another.`;
    case 'cannot-take-apart':
      return `Each item is ${typeWords(problem.found)}, which cannot be taken apart into these ${problem.parts} parts.`;
    case 'folded-sum':
      return `${code(problem.name)} looks at the form of a game, and these numbers could be played side by side or added first.`;
    case 'tuple-index':
      return `This tuple takes a written index from 0 to ${problem.size - 1}.`;
    case 'argument-count':
      return `This has ${problem.given} argument${problem.given === 1 ? '' : 's'}, but it is written ${either(problem.headings.map(code))}.`;
    case 'missing-argument':
      return `${code(problem.heading)} needs its ${code(problem.name)}.`;
    case 'unknown-parameter':
      return `${code(problem.heading)} takes no ${code(problem.name)} here.`;
    case 'argument-twice':
      return `${code(problem.heading)} is given its ${code(problem.name)} twice.`;
    case 'needs-settings':
      return `This ruleset needs its settings in square brackets: ${code(problem.heading)}.`;
    case 'no-settings':
      return `${code(problem.heading)} has no settings in square brackets.`;
    case 'needs-position':
      return `A game is needed here, but these are only its rules. Give a position, as in ${code(problem.heading)}.`;
    case 'no-finite-game':
      return `${code(problem.number)} is no finite game, since ${problem.why === 'infinite' ? 'it is infinite' : 'its denominator is no power of 2'}.`;

    case 'bad-heap':
      return `A heap is a whole number from 0, so it cannot be ${code(problem.amount)}.`;
    case 'take-negative':
      return `A move cannot take ${code(problem.amount)}: an amount is a whole number from 1.`;
    case 'bad-octal-code':
      return `${code(problem.text)} is no octal code. One has digits from 0 to 7 after the point, as in \`"0.137"\`.`;
    case 'piece-in-other-case':
      return `${code(problem.symbol)} is none of the \`pieces\`, which have ${code(problem.piece)} in the other case.`;
    case 'own-name-resets-settings':
      return `In its own rules, ${code(problem.name)} could keep the settings of the position or go back to the defaults.`;
    case 'stray-goal':
      return `No other line of this graph has the vertex ${code(problem.name)}, so no move leads to this goal.`;
    case 'vertex-in-other-case':
      return `The vertex ${code(problem.name)} differs from another only by its case. If it is a new one, it needs quotes.`;
    case 'not-a-heap-game':
      return `${code(problem.word)} needs a heap game, whose state is one whole number. Here, write \`move self(…)\`.`;
    case 'not-a-vertex':
      return `A vertex is a string, a whole number or a tuple of them, but this is ${typeWords(problem.found)}.`;
    case 'move-to-no-game':
      return `A move leads to a game, but this is ${typeWords(problem.found)}.`;
    default:
      return describeBoardProblem(problem);
  }
}

const TYPE_LIST =
  'The types are `Int Number Bool String Game Board Player Outcome`, and `[Int]`, `{Int}`, `(Int, Int)`.';

function describeLimit(limit: LimitName, most: string): string {
  switch (limit) {
    case 'file':
      return 'This file is too large: the limit is 2 MB.';
    case 'brackets':
      return `These brackets are nested too deeply: the limit is ${most}.`;
    case 'operators':
      return `This expression has too many operators: the limit is ${most}. A long sum can be \`sum([…])\`.`;
    case 'tokens':
      return `This statement is too long: the limit is ${most} words and signs. Split it with \`let\`, or use a range.`;
    case 'tokens-in-file':
      return `This file is too long: the limit is ${most} words and signs. Split it, or use ranges and \`for\`.`;
    case 'statements':
      return `This file is too long: the limit is ${most} statements and clauses. Split it, or use \`for\`.`;
    case 'digits':
      return `This number is too large: the limit is ${most} digits.`;
    case 'imports':
      return `Too many files are imported: the limit is ${most}.`;
  }
}

function adviceOn(written: string, { offers }: SourceProblem): string {
  const advice = offers ? undefined : ADVICE.find(([signs]) => signs.split(' ').includes(written));
  return advice ? ` Write ${advice[1]}.` : '';
}

function describeSign(sign: string): string {
  const point = (sign.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
  return /^[\p{C}\p{M}`]/u.test(sign) ? `The character U+${point}` : code(sign);
}

function typeWords(type: string): string {
  const kind = type[0] === '[' ? 'a list' : type[0] === '{' ? 'a set' : type[0] === '(' ? 'a tuple' : 'a ruleset';
  return TYPE_WORDS.get(type) ?? `${kind} ${code(type)}`;
}

/** On one line, and cut short in the middle if it is long. */
function code(text: string): string {
  const characters = [...text.replace(/[\s\p{Cc}]+/gu, ' ').replaceAll('`', "'")];
  const half = LONGEST_QUOTE / 2;
  const shown =
    characters.length > LONGEST_QUOTE ? [...characters.slice(0, half), '…', ...characters.slice(-half)] : characters;
  return `\`${shown.join('')}\``;
}

function either(choices: readonly string[]): string {
  return choices.length > 1 ? `${choices.slice(0, -1).join(', ')} or ${choices.at(-1)}` : choices[0];
}
