import { Space } from './space.js';

/** A space that can tell a search where to look first. `size` and `lead` are guesses: no answer rests on them. */
export abstract class GuidedSpace extends Space {
  /** It is proved that no sequence of moves, from any position, goes on for ever. */
  abstract readonly finite: boolean;

  /** About the logarithm, to base 2, of the number of followers. */
  abstract size(position: number): number;

  /** How much better placed Left seems than Right, in moves. */
  abstract lead(position: number): number;
}
