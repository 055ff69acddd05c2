// The steps of the working. Mathematics comes as arguments, since it is set apart from the prose.

export const WORKING = {
  'working.hint': 'working in {steps, plural, one {# step} other {# steps}}',
  'working.cut': "The working behind some of these steps is left out. Use explain on a step's game to see it.",
  'working.leftOut': '{line} (Working left out.)',
  'working.more': '… and {count, number} more.',
  'working.countMore': '{count} more',
  'working.playingIn': '{to} (playing in {summand})',
  'working.tooManyMoves': 'There are more than {atLeast} moves, too many to go through, so they are left out.',
  'working.so': 'So {fact}.',
  'working.starter': '{mover, select, left {Left} right {Right} other {the first player}}',
  'working.second': '{mover, select, left {Right} right {Left} other {the second player}}',
  'working.entry': '{of, select, grundy {Grundy value} values {value} other {outcome}}',
  'working.entries': '{of, select, grundy {Grundy values} values {values} other {outcomes}}',

  'finding.canonical': '{game} is in canonical form.',
  'finding.value': '{game} has the value {value}.',
  'finding.grundy': '{game} has {misere, select, true {misère } other {}}Grundy value {grundy}.',
  'finding.is': '{subject} is {result}.',
  'finding.of': '{game}: {result}.',
  'finding.start':
    '{player} {result, select, wins {wins} loses {loses} other {draws}}{length, select, undefined {} 1 { in 1 move} other { in {length} moves}}{starter, select, either {} other { going first}}',
  'finding.period': 'The {entries} of {ruleset} have period {length}, from heap {start} on.',

  'value.noMove': '{player} has no move.',
  'value.options': '{player} can move to:',
  'value.option': '{target}{value, select, undefined {} other {, whose value is {value}}}.',
  'value.form':
    '{stage, select, simplified {That leaves} repeats {Options of equal value count once, so the game is} other {The game is}} {form}.',
  'value.dominated': "{player}'s option {option} is dominated by {by}, since {inequality}. Remove it.",
  'value.reversible':
    "{player}'s option {option} is reversible through {reply}: {opponent} can move from it to {reply}, and {inequality}. {count, plural, =0 {{player} has no move from {reply}, so the option just goes.} one {Replace it by {player}'s option from there, {others}.} other {Replace it by {player}'s options from there, {others}.}}",
  'value.mexRule':
    'Both players have the same nimbers as options, so by the mex rule {G} is the least nimber missing, {nimber}. Simplifying gives the same:',
  'value.moreSimplifications': '… and {count, number} more options are removed or bypassed in the same way.',
  'value.noOptions': 'Neither player has an option, so {G} is {number}.',
  'value.simplest':
    'By the simplicity rule, {G} is the simplest number {bounds, select, both {between {above} and {below}} above {greater than {above}} other {less than {below}}}, which is {number}.',
  'value.nowCanonical': 'No option is dominated or reversible now, and the canonical form is {value}.',
  'value.canonical':
    'No option is dominated or reversible, so this is the canonical form.{name, select, undefined {} other { It is written {name}.}}',
  'value.sum':
    'The value of a sum is the sum of the values: {sum}.{rules, select, undefined {} other { Here {rules}.}}',
  'value.numbersAdd': 'numbers add as usual',
  'value.upsAdd': 'ups add (a down is minus one up)',
  'value.nimbersAdd': 'nimbers add by the nim-sum',
  'value.multiple': '{count} copies of {of} add up to {total}.',
  'value.sign':
    '{relation, select, greater {{value} is positive, so Left wins whoever starts} less {{value} is negative, so Right wins whoever starts} equal {The game is zero, so the second player wins} other {{value} is confused with 0, so the first player wins}}.',

  'comparison.difference':
    'Play the difference, {game}{loser, select, undefined {} other {: {loser} must lose it going first}}.',
  'comparison.played':
    '{relation, select, greater {Left wins the difference whoever starts} less {Right wins the difference whoever starts} equal {Whoever starts loses the difference} other {Whoever starts wins the difference}}, so {fact}.',
  'comparison.confused': '{fact}: they are confused, so neither is greater and they are not equal',
  'comparison.subtraction':
    'As numbers, {sum}{sign, select, negative {, which is negative} positive {, which is positive} other {}}.',
  'comparison.noDifference': '{number} is no finite game, so there is no difference to play. The stops decide.',
  'comparison.stops':
    '{game} has the Left stop {left} and the Right stop {right}, and {number} lies {relation, select, greater {below both} less {above both} equal {at both} other {between them}}.',

  'grundy.name': '{misere, select, true {misère } other {}}Grundy value',
  'grundy.noMove': 'There is no move.',
  'grundy.options': 'One can move to:',
  'grundy.option': '{target}, whose {name} is {grundy}.',
  'grundy.mex': 'The {name} is the least of 0, 1, 2, … that no option has: {mex}.',
  'grundy.nimber': 'To have the Grundy value {grundy} is to equal {nimber}.',
  'grundy.misereEnd': 'There is no move, so under misère play the player to move has won, and the value is 1.',
  'grundy.nimHeap': 'This is a Nim heap: it can be left at any smaller size, so its Grundy value is its size.',
  'grundy.taking': 'A move takes {most, select, 1 {1} other {any number from 1 to {most}}}',
  'grundy.remainder': '{taking}, so the Grundy value is the remainder: {remainder}.',
  'grundy.columns': 'Write the numbers in binary, and put 1 under each odd column.',
  'grundy.sumRule':
    'The Grundy value of a sum is the nim-sum: write the values in binary, and put 1 under each odd column.',
  'grundy.tooManyColumns': '{rule} The columns are too many to show.',
  'grundy.others': 'the other {count}',
  'grundy.nimSum': 'nim-sum',
  'grundy.heap': 'heap',
  'grundy.evening':
    'Bringing {summand, select, undefined {one summand} other {{summand}}} from Grundy value {from} to {to} makes every column even: move to {target}.',
  'grundy.zero': 'The Grundy value is 0, so no move leads to 0, and the second player wins.',
  'grundy.notZero':
    'The Grundy value is not 0, so the first player wins, by moving to a position of value 0{target, select, undefined {} other {, such as {target}}}.',
  'grundy.smith':
    'Play can cycle, so the mex rule does not apply as it stands. The value is {grundy} because the game plus {nimber} is lost by whoever starts.',
  'bouton.applies':
    "{byRemainders, select, true {Where a move takes 1 to k, a heap counts as its remainder on division by k + 1. } other {}}This plays as misère Nim with {count, plural, =0 {no heap} one {a heap of {sizes}} other {heaps of {sizes}}}, so Bouton's rule applies.",
  'bouton.allSmall':
    'No heap is larger than 1, so it only matters how many there are: the number of heaps of 1 is {total, select, 0 {even, so the first player wins (misère Grundy value 1)} other {odd, so the second player wins (misère Grundy value 0)}}.',
  'bouton.someLarge': 'Some heap is larger than 1, so the nim-sum decides, as in normal play.',
  'bouton.verdict':
    '{total, select, 0 {The nim-sum is 0, so the second player wins.} other {The nim-sum is {total}, not 0, so the first player wins: by making it 0, or, where that would leave no heap larger than 1, by leaving an odd number of heaps of 1.}}',

  'period.sequence':
    'Work up from heap 0, finding each {entry} from those of the options{of, select, outcomes { (N: the first player wins, P: the second, L: Left, R: Right)} other {}}:',
  'period.shorter':
    'The value tells who wins, so the outcomes repeat every {known} heaps too. Through one such period, each heap from {first} to {last} has the outcome of the heap {shift} larger; so all later ones do.',
  'period.remainders':
    '{taking}, so {misere, select, true {under misère play the player to move loses just when the heap leaves the remainder 1} other {the Grundy value of a heap is its remainder}} on division by {modulus}.',
  'period.differ': 'heaps {first} and {second} have the {entries} {one} and {another}',
  'period.noSooner': 'The repetition starts no sooner: {fact}.',
  'period.noShorter':
    '{isFirst, select, true {A shorter period would divide {period}. } other {}}The period is not {shift}{shift, plural, one {} other { or a divisor of {shift}}}: {fact}.',
  'period.samePlace': '{sum}, so this heap is at the same place in the period as heap {like}.',
  'period.heapRow': 'heap n',
  'period.entryRow': '{entry} of {heap}',
  'period.window':
    'The window: {count, plural, one {heap {first}} other {each heap from {first} to {last}}} has the same {entry} as the heap {shift} larger.{isCut, select, true { Here are the first {shown} of these {count}:} other {}}',
  'period.alike':
    'Take any heap n beyond {last}.{resets, select, true { Set aside any move that leads from n and from n + {shift} to the very same position.} other {}} The rules treat n and n + {shift} alike',
  'period.guyAndSmith':
    '{alike}, and a move takes at most {reach} and leaves at most two heaps. The window is so long that the larger part of every split lies in the repetition, so the options of the two heaps have the same {entries}. By induction the repetition never ends (the periodicity theorem of Guy and Smith).',
  'period.induction':
    '{alike}, and a move takes at most {reach}, so their options lie in the repetition and have the same {entries}. Then the two heaps have the same {entry} too, and by induction the repetition never ends.',

  // Deep in a line of play, "first" and "second" would no longer mean what they did at its start.
  'move.mover': '{mover, select, left {Left, to move,} right {Right, to move,} other {The player to move}}',
  'move.opponent': '{mover, select, left {Right} right {Left} other {the other player}}',
  'move.misere': 'Under misère play, whoever cannot move wins.',
  'move.none': '{mover} has no move and {wins, select, true {wins} other {loses}}.',
  'move.goal': '{mover} {wins, select, true {wins} other {loses}}: a goal has stopped play.',
  'move.wins': '{mover} wins by moving to {target}.',
  'move.toZero': '{target}, which equals {value}',
  'move.toSign':
    '{target}, {value, select, undefined {which} other {whose value {value}}} is {mover, select, left {positive} other {negative}}',
  'move.loses': '{mover} loses, since every move fails:',
  'move.tried':
    'After the move to {target}, {reply, select, undefined {play is over and {opponent} has won} other {{opponent} replies with {reply}}}.',
  'move.othersFail': '… and so do the other moves, which are left out.',
  'rank.method':
    'Work back from the end. Where play stops with a winner, the rank is 0. Where the player to move can reach a win, it is one more than the lowest such rank. Where every move loses, it is one more than the highest.',
  'rank.turn': '{game}{mover, select, left {, Left to move} right {, Right to move} other {}}',
  'rank.end': '{turn}: {end, select, goal {a goal is reached} other {there is no move}}.',
  'rank.move':
    '{turn}: {wins, select, true {the fastest win is to} other {every move loses, most slowly that to}} {target}, of rank {rank}.',
  'rank.layer':
    'Rank {rank}{winner, select, mover {, won by the player to move} opponent {, lost by the player to move} other {}}: {isMany, select, true {{count} positions, such as {turns}} other {{turns}}}.',
  'rank.attractor': "{player}'s attractor, from which {player} can force a win:",
  'rank.drawnByGoal': '{turn}: a goal makes it a draw.',
  'rank.drawnByMove': '{turn}: the move to {target} keeps the draw.',
  'rank.drawn':
    'No rank, so drawn: {count} {count, plural, one {position} other {positions}}, from which neither player can force a win.',
  'rank.higher': '… and {count, number} more of higher rank.',
  'rank.incomplete': 'Play reaches too many positions to list: only the nearest are counted here.',
  'line.heading':
    '{starter, select, left {When Left starts, with} right {When Right starts, with} other {With}} best play {winner, select, undefined {it is a draw} other {{winner} wins {length, plural, =0 {at once} one {in # move} other {in {length} moves}}}}:',
  'line.move': 'Move {number}: {player} goes to {target}.',
  'line.goal': '{winner, select, undefined {A goal makes it a draw.} other {A goal is reached, and {winner} wins.}}',
  'line.no-move': '{player} has no move, and {winner} wins.',
  'line.repeats': 'This position has come before, with the same player to move, so play goes round for ever.',
  'line.cut': 'The rest of the line is left out.',
} as const;
