import type { Datum, FormData } from '../protocol/data.js';
import type { ConventionName, Requirement, RunFault, RunProblem, RunWarning } from '../protocol/run-problems.js';
import { describeBoardProblem } from './board-problems.js';
import { datumText, formText } from './notation.js';
import { oneLine, type Style } from './text.js';
import { grouped } from './words.js';

const LONGEST_QUOTE = 80;

const CONVENTIONS: Readonly<Record<ConventionName, string>> = {
  normal: 'a game in normal play',
  misere: 'a misère game',
  goals: 'a game with goals',
};

const REQUIREMENTS: Readonly<Record<Requirement, string>> = {
  'not-negative': 'a whole number from 0',
  'not-empty': 'at least one item',
  fraction: 'a fraction',
  'above-minus-one': 'a temperature above -1',
  'all-small': 'an all-small game',
  'one-symbol': 'exactly one symbol',
  'board-position': 'one position that has one board',
  'repeating-end': 'a list whose end repeats at least three times',
};

const NO_VALUE = {
  misere: 'it is played misère',
  goals: 'its rules have goals',
  cycles: 'play can come back to the same position',
};

function quoted(data: Datum | FormData, style: Style): string {
  const quoting = { ...style, maxLength: Math.min(style.maxLength, LONGEST_QUOTE) };
  return `\`${'terms' in data && 'misere' in data ? formText(data, quoting) : datumText(data, quoting)}\``;
}

/** Plain text, with code in backticks. Every value in it is written by `quote`. */
export function describeRunProblem(
  problem: RunProblem | RunWarning,
  style: Style,
  quote = (data: Datum | FormData): string => quoted(data, style),
): string {
  if (problem.code === 'move-to-itself')
    return `From ${quote(problem.from)} this move leads to the same position, so play may never end.`;
  if (problem.code === 'negative-heap' && problem.from) {
    return `From ${quote(problem.from)} this move makes a negative heap, ${quote(problem.heap)}. Add an \`if\` to rule it out.`;
  }
  const message = describeFault(problem, quote);
  return problem.from ? `From ${quote(problem.from)}: ${message}` : message;
}

function describeFault(fault: RunFault, quote: (data: Datum | FormData) => string): string {
  const bare = (data: Datum | FormData): string => quote(data).slice(1, -1);
  switch (fault.code) {
    case 'division-by-zero':
      return `\`${bare(fault.dividend)} ${fault.operator} 0\` is a division by zero.`;
    case 'power-not-whole':
      return `${quote(fault.base)} to the power ${quote(fault.exponent)} is no whole number. For a fraction, write \`1 / a**n\`.`;
    case 'negative-xor':
      return `\`xor\` takes whole numbers from 0, not ${quote(fault.operand)}.`;
    case 'omega-operation':
      return fault.operator === '/'
        ? 'A number with `omega` in it can only divide if it is a single term, such as `2 * omega`.'
        : `\`${fault.operator}\` cannot be worked out here for a number with \`omega\` in it.`;
    case 'number-too-large':
      return `This number is too large: the limit is ${grouped(fault.digits)} digits.`;
    case 'collection-too-large':
      return `This collection is too large to build: the limit is ${grouped(fault.items)} items.`;
    case 'table-too-large':
      return `This table is too large to show: the limit is ${grouped(fault.cells)} cells.`;
    case 'index-out-of-range':
      return `The index ${bare(fault.index)} is out of range: the length is ${bare(fault.length)}, and indices start from 0.`;
    case 'bad-argument':
      return `\`${fault.name}\` needs ${REQUIREMENTS[fault.needs]}, not ${quote(fault.got)}.`;
    case 'endless-recursion':
      return `Endless recursion: \`${fault.name}\` needs its own result, for the same arguments.`;
    case 'self-dependence':
      return 'Endless recursion: a rule asks about the very position whose moves it decides.';
    case 'deep-recursion':
      return `The recursion of \`${fault.name}\` seems endless: it is ${grouped(fault.depth)} calls deep. Check the case that ends it.`;
    case 'not-a-finite-game':
      return `${quote(fault.number)} is no finite game, since ${fault.number.kind === 'surreal' ? 'it involves `omega`' : 'its denominator is no power of 2'}.`;
    case 'negative-star':
      return `The index of a star is a whole number from 0, not ${quote(fault.index)}.`;
    case 'negative-heap':
      return `A heap is a whole number from 0, not ${quote(fault.heap)}.`;
    case 'refused-position': {
      const parts = fault.reason.map((part) => (typeof part === 'string' ? part : quote(part)));
      const reason = oneLine(parts.join('')).replace(/\.$/, '') || 'it fails an `assert` of the rules';
      return `${quote(fault.game)} is no position of this game: ${reason}.`;
    }
    case 'negative-take':
      return `A move cannot take a negative amount, ${quote(fault.amount)}.`;
    case 'bad-octal-code':
      return `${quote({ kind: 'string', value: fault.text })} is no octal code. Write 0 or 4, a point, then digits from 0 to 7, as in \`"0.137"\`.`;
    case 'bad-board':
      return describeBoardProblem(fault.problem);
    case 'unknown-vertex':
      return `\`${fault.graph}\` has no vertex ${quote(fault.vertex)}. Its vertices are ${quote(fault.vertices)}.`;
    case 'no-value':
      return `${quote(fault.game)} has no value, since ${NO_VALUE[fault.why]}. Ask for its \`outcome\`, \`winner\` or \`winning_moves\` instead.`;
    case 'no-sum':
      return fault.why === 'goals'
        ? 'Positions with goals do not add, since a goal ends the whole game. Ask for the `outcome` of each instead.'
        : 'A misère position adds only to another, since the last move cannot both win and lose. To play a whole sum misère, write `misere(…)` around positions in normal play.';
    case 'no-option':
      return `An option in braces cannot be ${CONVENTIONS[fault.convention]}, since braces are played normally.`;
    case 'other-convention':
      return `This is ${CONVENTIONS[fault.own]}, so a move cannot lead to ${CONVENTIONS[fault.target]}.`;
    case 'misere-of-goals':
      return 'A game with goals cannot be played misère, since its goals already say who wins.';
    case 'draw-cannot-move':
      return '`Draw` is no player who can move. Write `Left` or `Right`.';
    case 'player-needed':
      return `${quote(fault.game)} is not impartial, so say who moves: \`${fault.name}(G, Left)\` or \`${fault.name}(G, Right)\`.`;
    case 'not-impartial':
      return `\`${fault.name}\` needs an impartial game, and ${quote(fault.game)} is not one.`;
    case 'not-a-nimber':
      return `${quote(fault.game)} has no Grundy value, since its value ${quote(fault.value)} is no nimber. Ask for its \`value\` instead.`;
    case 'infinite-grundy':
      return `${quote(fault.game)} has no finite Grundy value, because of its cycles. Ask for its \`outcome\` instead.`;
    case 'drawn':
      return fault.name === 'kernel'
        ? `\`kernel\` needs a game with no draws, but ${quote(fault.game)} is drawn.`
        : `${quote(fault.game)} is drawn with this player starting, so it has no remoteness.`;
    case 'position-against-value':
      return 'In a list or a set, a position of a ruleset never matches a plain value. To compare values, put `value(…)` around each position.';
    case 'repeats-against-set':
      return 'A list with repeats is no set. To compare item by item, write both in `[ ]`. To compare only their members, put `set(…)` around the list.';
    case 'form-was-merged':
      return `\`${fault.name}\` looks at the form of a game, but a set holds ${quote(fault.game)} and ${quote(fault.other)} as one member, since they have one value. To keep both, use a list, in \`[ ]\`. For the value, write \`value(…)\`.`;
    case 'no-such-move':
      return 'That move is no longer there.';
    case 'other-length':
      return `An item of length ${fault.length} cannot be taken apart into these ${fault.parts} parts.`;
    case 'not-a-position-of':
      return `${quote(fault.game)} does not have this form of a position of \`${fault.ruleset}\`.`;
  }
}
