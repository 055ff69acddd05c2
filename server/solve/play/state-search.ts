import { takeTurns } from '../../theory/effort.js';
import type { Deepest } from '../job.js';
import { DeepSearch } from './deep-search.js';
import { searchNear } from './near-search.js';
import { DRAWN, entryOf, LOST, WON } from './score.js';
import type { ScoreTable } from './score-table.js';
import { ATTACKER, DEFENDER, ThreatSearch } from './threat-search.js';

/** How the searches share the work, counted in moves. Tests set it, since a small game ends within one usual turn. */
export interface Pace {
  readonly firstTurn: number;
  /** The near search gets this fraction of a turn. */
  readonly nearShare: number;
  /** The threat search takes over after a turn if this fraction of the moves went back to unfinished states. */
  readonly repetitionShare: number;
}

export const USUAL_PACE: Pace = { firstTurn: 1 << 16, nearShare: 1 / 16, repetitionShare: 1 / 32 };

/**
 * Solves one state. The deep search can answer anything finite, and does answer all that is small or has few cycles.
 * Otherwise the threat search finds the winner, which leaves the deep search only the length of a win. After an
 * interruption, `answer` goes on where it stopped.
 */
export class StateSearch {
  private readonly deep: DeepSearch;
  private threat: ThreatSearch | undefined;
  private starterCannotWin = false;

  constructor(
    readonly table: ScoreTable,
    readonly root: number,
    readonly withLength: boolean,
    private readonly pace: Pace,
  ) {
    this.deep = new DeepSearch(table, root, withLength);
  }

  deepest(): Deepest {
    return this.deep.deepest();
  }

  /** The root's score. */
  answer(): number {
    const { table, root, withLength, pace } = this;
    return takeTurns(
      [(moves) => this.searchFar(moves), (moves) => searchNear(table, root, withLength, moves * pace.nearShare)],
      pace.firstTurn,
    );
  }

  private searchFar(moves: number): number | undefined {
    const { table, root, withLength, deep, pace } = this;
    for (let hasTime = true; hasTime && table.scoreOf(root, withLength) === undefined; ) {
      const tangled = deep.work >= pace.firstTurn && deep.repetitions >= deep.work * pace.repetitionShare;
      hasTime = tangled && table.scoreOf(root, false) === undefined ? this.seekThreats(moves) : deep.advance(moves);
    }
    return table.scoreOf(root, withLength);
  }

  /** Asks whether the starter can force a win, and then whether the other player can. False if the moves run out. */
  private seekThreats(moves: number): boolean {
    const { table, root } = this;
    if (!this.threat?.resumable)
      this.threat = new ThreatSearch(table, root, this.starterCannotWin ? DEFENDER : ATTACKER);
    const forced = this.threat.advance(moves);
    if (forced === undefined) return false;
    this.threat = undefined;
    if (forced) table.set(root, entryOf(this.starterCannotWin ? LOST : WON, false));
    else if (this.starterCannotWin) table.set(root, entryOf(DRAWN, true));
    else this.starterCannotWin = true;
    return true;
  }
}
