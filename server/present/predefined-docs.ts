/** What a name means, and a claim that shows it. */
type Entry = readonly [meaning: string, example: string];

const COLLECTIONS: Record<string, Entry> = {
  len: ['The number of items of a list, a set or a range, or of characters of a string.', 'len([5, 5, 4]) == 3'],
  min: ['The least of several numbers, or of the items of a collection.', 'min(4, 2, 7) == 2'],
  max: ['The greatest of several numbers, or of the items of a collection.', 'max([4, 2, 7]) == 7'],
  sum: ['The sum of numbers, or the disjunctive sum of games. An empty sum is 0.', 'sum(*k for k in 1..3) == 0'],
  abs: ['The absolute value of a number.', 'abs(-3/4) == 3/4'],
  gcd: ['The greatest common divisor of whole numbers.', 'gcd(12, 18) == 6'],
  isqrt: ['The square root of a whole number, rounded down.', 'isqrt(17) == 4'],
  is_prime: ['Whether a whole number is prime.', 'is_prime(13)'],
  divisors: [
    'The positive divisors of a whole number, in ascending order. For 0 the list is empty.',
    'divisors(12) == [1, 2, 3, 4, 6, 12]',
  ],
  any: ['Whether at least one of the conditions holds.', 'any(k * k == 49 for k in 1..9)'],
  all: ['Whether every one of the conditions holds. It is true if there are none.', 'all(k * k >= k for k in 0..9)'],
  sorted: ['The items as a list in ascending order. Games have no such order.', 'sorted([3, 1, 2]) == [1, 2, 3]'],
  reversed: ['A list or a string from its end to its start.', 'reversed([1, 2, 3]) == [3, 2, 1]'],
  indices: ['The range of the indices of a list or a string, which start at 0.', 'indices([7, 7, 7]) == [0, 1, 2]'],
  list: ['The items of a set or a range in ascending order, or the characters of a string.', 'list(1..3) == [1, 2, 3]'],
  set: ['The different items of a collection, or the different characters of a string.', 'set([2, 1, 2]) == {1, 2}'],
  union: ['The set of what is in any of the sets.', 'union({1, 2}, {2, 3}) == {1, 2, 3}'],
  intersection: ['The set of what is in both sets.', 'intersection({1, 2}, {2, 3}) == {2}'],
  difference: ['The set of what is in the first set and not in the second.', 'difference({1, 2}, {2, 3}) == {1}'],
  replace: ['A copy of a list or a string with another item at index `i`.', 'replace([5, 5, 5], 0, 2) == [2, 5, 5]'],
  remove_at: ['A copy of a list or a string without the item at index `i`.', 'remove_at([4, 5, 6], 1) == [4, 6]'],
  subsets: ['The subsets of a given size, or all of them if no size is given.', 'len(subsets(1..5, 2)) == 10'],
  lists: ['All the lists of a given length whose items come from a set.', 'len(lists({0, 1}, 3)) == 8'],
  sorted_lists: [
    'All the lists of a given length, with items from a set, in which no item is less than the one before.',
    'sorted_lists({1, 2}, 2) == [[1, 1], [1, 2], [2, 2]]',
  ],
  mex: ['The minimum excludant: the least whole number from 0 that is not among those given.', 'mex({0, 1, 3}) == 2'],
  nim_product: ['The product in the field of nimbers, whose sum is `xor`.', 'nim_product(2, 2) == 3'],
  observed_period: [
    'The pair `(start, period)` of a list whose end repeats at least three times. It is seen, not proved.',
    'observed_period([5, 1, 2, 1, 2, 1, 2]) == (1, 2)',
  ],
  sign_expansion: ['The first `n` signs of the sign expansion of a fraction.', 'sign_expansion(1/3, 4) == "+--+"'],
};

const BOARDS: Record<string, Entry> = {
  grid: ['An empty board with that many rows and columns.', 'grid(2, 3) == "...|..."'],
  checkered: [
    'A board filled with two symbols in turn, the first at the top left.',
    'checkered(2, 2, "x", "o") == "xo|ox"',
  ],
  rows: ['The number of rows of a board.', 'rows(grid(2, 3)) == 2'],
  cols: ['The number of columns of a board.', 'cols(grid(2, 3)) == 3'],
  cells: [
    'The cells `(row, column)` of a board, counted from 0, or only those that hold one of the given symbols.',
    'cells("x.|.x", "x") == [(0, 0), (1, 1)]',
  ],
  count: [
    'How many cells of a board hold one of the given symbols, or how often an item comes in a list.',
    'count("xo|xx", "x") == 3',
  ],
  put: ['A copy of a board with a symbol in one cell.', 'put(grid(1, 3), (0, 1), "x") == ".x."'],
  has: ['Whether a pattern fits somewhere on a board, along one of the steps.', 'has("x..|.x.|..x", "xxx", compass)'],
  groups: [
    'The sets of cells that hold one of the symbols and are connected by the steps.',
    'len(groups("xx.x", "x", orthogonal)) == 2',
  ],
  board: ['The board of a position.', 'board(Clobber("xo")) == "xo"'],
};

const QUESTIONS: Record<string, Entry> = {
  value: ['The canonical form of a game: the simplest game equal to it.', 'options(value({0, -1 | }), Left) == [0]'],
  grundy: [
    'The Grundy value of an impartial position, or of a game equal to a nimber. It is a whole number.',
    'grundy(Nim(3, 4, 5)) == 2',
  ],
  misere_grundy: [
    'The mex rule over the whole position, with 1 where there is no move. It is 0 just where the player to move loses misère play.',
    'misere_grundy(Nim(1)) == 0',
  ],
  outcome: ['Who wins under best play: `L`, `R`, `N`, `P`, or `D` for a draw.', 'outcome(Nim(1, 2, 3)) == P'],
  winner: ['`Left`, `Right` or `Draw`: who wins when the given player starts.', 'winner(↑, Right) == Left'],
  options: [
    'The games that a player can move to, as a list whose order does not count. An impartial game needs no player.',
    'options(Nim(2)) == {Nim(0), Nim(1)}',
  ],
  winning_moves: [
    'The options that win for the player who moves, as a list whose order does not count. An impartial game needs no player.',
    'winning_moves(Nim(3, 4, 5)) == {Nim(1, 4, 5)}',
  ],
  remoteness: [
    'How many moves the game lasts when the winner hurries and the loser stalls. A draw has none.',
    'remoteness(Nim(2, 2)) == 4',
  ],
  positions: [
    'The set of positions that any moves reach, the first included. With a player, those that alternating play reaches when that player starts.',
    'len(positions(Nim(3))) == 4',
  ],
  kernel: [
    'The set of the positions in reach that the second player wins, for an impartial game with no draws.',
    'kernel(Wythoff(1, 2)) == {Wythoff(0, 0), Wythoff(1, 2)}',
  ],
  misere: ['The whole game under misère play: whoever cannot move wins.', 'outcome(misere(Nim(1))) == P'],
  bruteforce: [
    'The outcome by plain search of the whole position, with no theorem. It is for testing theorems.',
    'bruteforce(Nim(a, a)) == P for a in 0..5',
  ],
  period: ['The least period of the values of a heap game. It is given only when proved.', 'period(Kayles) == 12'],
  preperiod: ['The heap from which the values of a heap game repeat, when that is proved.', 'preperiod(Kayles) == 71'],
  outcome_period: [
    'The least period of who wins a heap game, when that is proved. Misère games have one too.',
    'outcome_period(Subtraction[1..3]) == 4',
  ],
};

const THEORY: Record<string, Entry> = {
  tiny: ['The game `{0 || 0 | -G}`, a very small advantage for Left.', 'tiny(2) == {0 || 0 | -2}'],
  miny: ['The negative of `tiny(G)`.', 'miny(2) == -tiny(2)'],
  left_stop: ['The number that best play reaches first when Left starts.', 'left_stop({3 | 1}) == 3'],
  right_stop: ['The number that best play reaches first when Right starts.', 'right_stop({3 | 1}) == 1'],
  mean: ['The mean value: about what each copy is worth in a sum of many.', 'mean({3 | 1}) == 2'],
  temperature: ['How urgent it is to move. An integer has temperature -1.', 'temperature({3 | 1}) == 1'],
  cool: ['The game with a tax of `t` on each move.', 'cool({3 | -3}, 1) == {2 | -2}'],
  heat: ['The game with a bonus of `t` for each move, until it is a number.', 'heat(*, 1) == {1 | -1}'],
  birthday: ['The day on which the value is born: the height of the tree of its canonical form.', 'birthday(1/2) == 2'],
  atomic_weight: ['About how many ups an all-small game is worth.', 'atomic_weight(↑*) == 1'],
  reduced: [
    'The reduced canonical form: the simplest game that differs from this one by an infinitesimal.',
    'reduced(1↑) == 1',
  ],
  ordinal_sum: [
    'The ordinal sum `G : H`, in which a move in `G` wipes out `H`. It depends on the form of `G`.',
    'ordinal_sum(1, -1) == 1/2',
  ],
  is_number: ['Whether the value is a number.', 'is_number({0 | 1})'],
  is_integer: ['Whether the value is a whole number.', 'is_integer({0 | 2})'],
  is_nimber: ['Whether the value is a nimber: `0`, `*`, `*2` and so on.', 'is_nimber({0, * | 0, *})'],
  is_infinitesimal: [
    'Whether the value lies between every negative number and every positive one.',
    'is_infinitesimal(tiny(2))',
  ],
  is_all_small: [
    'Whether, in every follower of the canonical form, both players can move or neither can.',
    'is_all_small(↑*)',
  ],
};

/** Their examples are about SAMPLE_GRAPH. */
const GRAPHS: Record<string, Entry> = {
  vertices: ['The list of the vertices of a graph.', 'vertices(Path) == [1, 2, 3]'],
  arcs: ['The list of the arcs of a graph, as pairs of vertices.', 'arcs(Path) == [(1, 2), (2, 3)]'],
  kernels: [
    'All the sets that are both stable and absorbing. A graph with cycles may have none, or several.',
    'kernels(Path) == [{1, 3}]',
  ],
  grundy_functions: [
    'All the ways to give each vertex the mex of its successors, as lists in the order of `vertices`.',
    'grundy_functions(Path) == [[0, 1, 0]]',
  ],
  is_stable: ['Whether no arc joins two vertices of the set.', 'is_stable(Path, {1, 3})'],
  is_absorbing: ['Whether every vertex outside the set has an arc into it.', 'is_absorbing(Path, {2, 3})'],
  largest_stable: ['A stable set with as many vertices as can be.', 'largest_stable(Path) == {1, 3}'],
  smallest_absorbing: ['An absorbing set with as few vertices as can be.', 'len(smallest_absorbing(Path)) == 2'],
};

const CONSTANTS: Record<string, Entry> = {
  Left: ['The player whose options stand before the bar. Positive games favour Left.', 'winner(1, Right) == Left'],
  Right: ['The player whose options stand after the bar. Negative games favour Right.', 'winner(-1, Left) == Right'],
  Draw: [
    'What `winner` gives when neither player can force a win. It cannot move.',
    'winner(TicTacToe(grid(3, 3)), Left) == Draw',
  ],
  L: ['The outcome in which Left wins, whoever starts.', 'outcome(↑) == L'],
  R: ['The outcome in which Right wins, whoever starts.', 'outcome(↓) == R'],
  N: ['The outcome in which the first player, the next to move, wins.', 'outcome(*) == N'],
  P: ['The outcome in which the second player, the previous to move, wins.', 'outcome(0) == P'],
  D: ['The outcome in which play is drawn, whoever starts.', 'outcome(TicTacToe(grid(3, 3))) == D'],
  omega: ['The simplest number above every whole number. It is no finite game.', 'omega > 10**100'],
  north: ['The step up the board. A step is `(rows down, columns right)`.', 'north == {(-1, 0)}'],
  south: ['The step down the board. A step is `(rows down, columns right)`.', 'south == {(1, 0)}'],
  east: ['The step to the right. A step is `(rows down, columns right)`.', 'east == {(0, 1)}'],
  west: ['The step to the left. A step is `(rows down, columns right)`.', 'west == {(0, -1)}'],
  horizontal: ['The two steps along a row.', 'horizontal == union(east, west)'],
  vertical: ['The two steps along a column.', 'vertical == union(north, south)'],
  orthogonal: ['The four steps along a row or a column.', 'orthogonal == union(horizontal, vertical)'],
  diagonal: ['The four diagonal steps.', 'diagonal == {(-1, -1), (-1, 1), (1, -1), (1, 1)}'],
  compass: ['The eight steps of a king.', 'compass == union(orthogonal, diagonal)'],
  knight: ['The eight jumps of a knight.', '(1, 2) in knight'],
};

const SAMPLE_GRAPH = 'graph Path { 1 -> 2; 2 -> 3 }';

/** These have a whole statement for their example. */
const OTHERS: Record<string, Entry> = {
  table: [
    'A table of the values, outcomes and winning moves of a ruleset over one or two ranges, or of any list of tuples.',
    'table(Kayles, 0..12)',
  ],
  explain: [
    'The working, step by step, for a game, a nim-sum, a comparison such as `G > H`, or a question such as `grundy(G)`, `outcome(G)` or `period(Kayles)`.',
    'explain({0, * | *})',
  ],
  player: [
    'In a clause that starts with `each`, the player who moves.',
    'game Uneven(n) { each take (if player == Left then 1 else 2) }',
  ],
  piece: [
    'In a ruleset with `pieces`, the first symbol of a player.',
    'game Fill(b: Board) { pieces "x", "o"; each move self(put(b, c, piece(player))) for c in cells(b, ".") }',
  ],
};

function entries(table: Record<string, Entry>, prefix: string): [string, string][] {
  return Object.entries(table).map(([name, [meaning, example]]) => [name, `${meaning}\n\n${prefix}${example}`]);
}

const DOCUMENTATION: ReadonlyMap<string, string> = new Map([
  ...[COLLECTIONS, BOARDS, QUESTIONS, THEORY, CONSTANTS].flatMap((table) => entries(table, '    assert ')),
  ...entries(GRAPHS, `    ${SAMPLE_GRAPH}\n    assert `),
  ...entries(OTHERS, '    '),
]);

/** Plain text with code in backticks, then a blank line and an example indented by four spaces. */
export function predefinedDocumentation(name: string): string | undefined {
  return DOCUMENTATION.get(name);
}
