/** Every kind of line that can show a value. 700 xor 77 is 753, and 2 by 3 Domineering is {2 | -1/2} (Winning Ways). */
export const SECRETIVE_SHEET = `game Matches(n) { take {1, 3, 4} }
graph Path { A -> B }
let secret = grundy(Nim(700, 77))
game Stuck(n) { move self(n) }
Nim(700, 77)
Domineering(grid(2, 3))
explain(Nim(700, 77))
table(Matches, 0..9)
Stuck(secret)
exercise "Guess" {
  assert secret == 1
  assert Domineering(grid(2, 3)) == 0
  assert n != secret for n in 0..1000 as "at {n}"
  assert n > 0 for n in 1..secret
  assert true for n in secret..1
  assert [1][secret] == 1
  assert grundy(Domineering(grid(2, 3))) == 0
  assert period(Kayles) == 1
}
`;

/** None of these is in the text of the sheet. */
export const SECRETS =
  /(?<![\w.])753(?!\w)|-1\/2|Grundy \d|(?:· first|First) player wins|period 7|confused|no nimber|no-case|no case|12 == 1|== 12/;
