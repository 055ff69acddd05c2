// Continuous piecewise linear functions of temperature: the walls and scaffolds of thermographs.

import { spend } from './budget.js';
import { Rational } from './rational.js';

/** From temperature `from`, where it has `value`, until the next piece, a line of slope -1, 0 or 1. */
export interface Piece {
  readonly from: Rational;
  readonly value: Rational;
  readonly slope: number;
}

/** Pieces by rising temperature; neighbours differ in slope. Trajectories that are combined start together. */
export type Trajectory = readonly Piece[];

function along({ from, value, slope }: Piece, t: Rational): Rational {
  return slope === 0 ? value : value.add(slope > 0 ? t.subtract(from) : from.subtract(t));
}

/** Adds `sign` times the temperature. */
export function tilt(trajectory: Trajectory, sign: number): Trajectory {
  return trajectory.map(({ from, value, slope }) => ({
    from,
    value: sign > 0 ? value.add(from) : value.subtract(from),
    slope: slope + sign,
  }));
}

/** Both trajectories, cut at each other's corners and wherever they cross. */
function* aligned(a: Trajectory, b: Trajectory): Iterable<[Piece, Piece]> {
  let [i, j] = [0, 0];
  let from = a[0].from;
  for (;;) {
    spend(40);
    const first = { from, value: along(a[i], from), slope: a[i].slope };
    const second = { from, value: along(b[j], from), slope: b[j].slope };
    yield [first, second];
    const corners = [a.at(i + 1)?.from, b.at(j + 1)?.from, crossing(first, second)].filter((t) => t !== undefined);
    if (corners.length === 0) return;
    from = corners.reduce((least, t) => (t.compare(least) < 0 ? t : least));
    if (a.at(i + 1)?.from.equals(from)) i++;
    if (b.at(j + 1)?.from.equals(from)) j++;
  }
}

/** Where two lines meet, if that is above the temperature that both start at. */
function crossing(a: Piece, b: Piece): Rational | undefined {
  if (a.value.compare(b.value) * (b.slope - a.slope) <= 0) return undefined;
  return a.from.add(a.value.subtract(b.value).divide(Rational.of(b.slope - a.slope)));
}

/** The greater of two trajectories at each temperature if `sign` is 1, the lesser if it is -1. */
export function envelope(a: Trajectory, b: Trajectory, sign: number): Trajectory {
  const pieces: Piece[] = [];
  for (const [first, second] of aligned(a, b)) {
    const lead = first.value.compare(second.value) || first.slope - second.slope;
    const piece = lead * sign >= 0 ? first : second;
    if (pieces.at(-1)?.slope !== piece.slope) pieces.push(piece);
  }
  return pieces;
}

/** The mast that rises from where the scaffolds first meet. Left's falls in the end and Right's rises, so they do. */
export function mastOf(left: Trajectory, right: Trajectory): Piece {
  for (const [first, second] of aligned(left, right)) {
    if (first.value.compare(second.value) <= 0) return { ...first, slope: 0 };
  }
  throw new RangeError('The scaffolds never meet');
}

/** A scaffold up to the foot of the mast, then the mast. */
export function wallOf(scaffold: Trajectory, mast: Piece): Trajectory {
  const below = scaffold.filter((piece) => piece.from.compare(mast.from) < 0);
  return below.at(-1)?.slope === 0 ? below : [...below, mast];
}
