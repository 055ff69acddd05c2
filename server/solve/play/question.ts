import { DeepSearch } from './deep-search.js';
import type { Deepest } from './depth-record.js';
import { searchNear } from './near-search.js';
import { DRAWN, entryOf, isSolved, LOST, WON } from './score.js';
import type { ScoreTable } from './score-table.js';
import { ATTACKER, DEFENDER, ThreatSearch } from './threat-search.js';

/** How the searches share the work, counted in moves. */
export interface Pace {
  /** The main search pauses after this much, and again each time its work has grown fourfold. */
  readonly firstPause: number;
  /** At a pause, the near search gets this fraction of the work so far. */
  readonly nearShare: number;
  /** The threat search takes over at a pause if this fraction of the moves went back to unfinished states. */
  readonly repetitionShare: number;
}

export const USUAL_PACE: Pace = { firstPause: 1 << 16, nearShare: 1 / 16, repetitionShare: 1 / 32 };

/**
 * Solves one state. The deep search can answer anything finite, and does answer all that is small or has few cycles.
 * Otherwise the threat search finds the winner, which leaves the deep search only the length of a win. After an
 * interruption, `answer` goes on where it stopped.
 */
export class Question {
  private readonly deep: DeepSearch;
  private threat: ThreatSearch | undefined;
  private starterCannotWin = false;
  private pause: number;

  constructor(
    readonly table: ScoreTable,
    readonly root: number,
    readonly exact: boolean,
    private readonly pace: Pace,
  ) {
    this.deep = new DeepSearch(table, root, exact);
    this.pause = pace.firstPause;
  }

  deepest(): Deepest {
    return this.deep.deepest();
  }

  /** Leaves the root solved in the table. */
  answer(): void {
    const { table, root, exact, deep, pace } = this;
    while (!isSolved(table.get(root), exact)) {
      const tangled = deep.work >= pace.firstPause && deep.repetitions >= deep.work * pace.repetitionShare;
      const finished = tangled && !isSolved(table.get(root), false) ? this.seekThreats() : deep.advance(this.pause);
      if (finished) continue;
      const nearWork = this.pause * pace.nearShare;
      this.pause *= 4;
      searchNear(table, root, exact, nearWork);
    }
  }

  /** Asks whether the starter can force a win, and then whether the other player can. */
  private seekThreats(): boolean {
    const { table, root } = this;
    if (!this.threat?.resumable)
      this.threat = new ThreatSearch(table, root, this.starterCannotWin ? DEFENDER : ATTACKER);
    const forced = this.threat.advance(this.pause);
    if (forced === undefined) return false;
    this.threat = undefined;
    if (forced) table.set(root, entryOf(this.starterCannotWin ? LOST : WON, false));
    else if (this.starterCannotWin) table.set(root, entryOf(DRAWN, true));
    else this.starterCannotWin = true;
    return true;
  }
}
