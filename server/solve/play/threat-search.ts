import { grown } from '../../theory/arrays.js';
import { spend } from '../../theory/budget.js';
import { MoveList } from '../move-list.js';
import { PositionMemo } from '../position-memo.js';
import { MoveOrder } from './move-order.js';
import { CANNOT_LOSE, CANNOT_WIN, DRAWN, entryOf, GOES_ON, isSolved, LOST, scoreIn, WON } from './score.js';
import type { ScoreTable } from './score-table.js';

export const ATTACKER = 0;
export const DEFENDER = 1;
/** Who is to move. */
type Role = typeof ATTACKER | typeof DEFENDER;

// What is known of whether the attacker can force a win from a state.
const FALLS = 1;
const UNSURE = 0;
const HOLDS = -1;

// A state's mark is 0 until it is needed, then its latest link, and FALLEN once the attacker is shown to win.
const FALLEN = -1;
/** Ends every list of links. The root has no other. */
const LAST_LINK = 1;

/**
 * Asks whether one player can force a win, in a game with many cycles (Liu and Smolka's local fixed point). It follows
 * all the attacker's moves but only one of the defender's, and tries another only when that one is refuted. When
 * nothing is left to try, the states that have not fallen are a trap that the attacker cannot leave. That is often a
 * small part of the game, where retrograde analysis would need all of it.
 */
export class ThreatSearch {
  private readonly marks = [new PositionMemo(), new PositionMemo()];
  /** Pairs of a state that depends on this one, and the link before. */
  private links: Int32Array = new Int32Array(64);
  private linksEnd = 2;
  /** The states to look at, each followed by its role, and all that were looked at. */
  private readonly pending: number[];
  private visited: Int32Array = new Int32Array(64);
  private visitedEnd = 0;
  private readonly list = new MoveList();
  private readonly order: MoveOrder;
  /** False if memory ran out in the middle of a change. */
  resumable = true;
  /** How many moves have been looked at. */
  private work = 0;

  constructor(
    private readonly table: ScoreTable,
    private readonly root: number,
    private readonly rootRole: Role,
  ) {
    this.order = new MoveOrder(table.arena);
    this.pending = [root, rootRole];
    this.marks[rootRole].set(root >>> 0, LAST_LINK);
  }

  /** Whether the attacker can force a win from the root, or undefined if about so many more moves do not tell. */
  advance(moves: number): boolean | undefined {
    const { pending } = this;
    const limit = this.work + moves;
    for (;;) {
      const status = this.known(this.root, this.rootRole);
      if (status !== UNSURE) return status === FALLS;
      if (this.work >= limit) return undefined;
      if (pending.length === 0) this.recordTrap();
      else this.visit(pending[pending.length - 2], pending[pending.length - 1] as Role);
    }
  }

  private known(state: number, role: Role): number {
    const entry = this.table.get(state);
    if (entry === GOES_ON) return UNSURE;
    // A search that a rule started may have written over what this one recorded.
    if (entry <= CANNOT_LOSE && this.marks[role].get(state >>> 0) === FALLEN) return FALLS;
    if (isSolved(entry, false))
      return (role === ATTACKER ? scoreIn(entry) > DRAWN : scoreIn(entry) < DRAWN) ? FALLS : HOLDS;
    return entry === (role === ATTACKER ? CANNOT_WIN : CANNOT_LOSE) ? HOLDS : UNSURE;
  }

  private visit(state: number, role: Role): void {
    const { list, pending } = this;
    if (!this.isNeeded(state, role)) {
      this.marks[role].set(state >>> 0, 0);
      pending.length -= 2;
      return;
    }
    list.length = 0;
    const status = this.known(state, role) || this.examine(state, role);
    this.resumable = false;
    pending.length -= 2;
    if (this.visitedEnd === this.visited.length) this.visited = grown(this.visited, this.visitedEnd + 2);
    this.visited[this.visitedEnd++] = state;
    this.visited[this.visitedEnd++] = role;
    if (status === FALLS) this.fall(state, role);
    if (status === UNSURE) for (let i = list.length - 1; i >= 0; i--) this.link(state, list.words[i], role ^ 1);
    this.resumable = true;
  }

  private isNeeded(state: number, role: Role): boolean {
    // The defender leaves a move only when it has fallen, so a state that the attacker moves from stays needed.
    if (role === ATTACKER || (state === this.root && role === this.rootRole)) return true;
    for (let link = this.marks[role].get(state >>> 0); link !== LAST_LINK; link = this.links[link + 1]) {
      if (this.marks[ATTACKER].get(this.links[link] >>> 0) !== FALLEN) return true;
    }
    return false;
  }

  /** What the moves show at once. If UNSURE, `list` holds the successors to depend on, the most promising first. */
  private examine(state: number, role: Role): number {
    const { list, table } = this;
    const next = (role ^ 1) as Role;
    const wanted = role === ATTACKER ? FALLS : HOLDS;
    const count = this.order.expand(state, list);
    this.work += 1 + count;
    if (count === 0) return table.stuck === WON ? wanted : -wanted;
    const { words } = list;
    let unsure = 0;
    for (let i = 0; i < count; i++) {
      const status = this.known(words[i], next);
      if (status === wanted) return wanted;
      if (status === UNSURE) words[unsure++] = words[i];
    }
    if (unsure === 0) return -wanted;
    list.length = role === ATTACKER ? unsure : 1;
    if (role === DEFENDER) {
      // A move to a state that is already in the trap adds nothing to it.
      let chosen = 0;
      while (chosen < unsure && this.marks[next].get(words[chosen] >>> 0) <= 0) chosen++;
      words[0] = chosen < unsure ? words[chosen] : this.order.safest(state, words, unsure);
    }
    return UNSURE;
  }

  private link(from: number, to: number, role: number): void {
    const before = this.marks[role].get(to >>> 0);
    if (this.linksEnd === this.links.length) this.links = grown(this.links, this.linksEnd + 2);
    this.links[this.linksEnd] = from;
    this.links[this.linksEnd + 1] = before || LAST_LINK;
    this.marks[role].set(to >>> 0, this.linksEnd);
    this.linksEnd += 2;
    if (before === 0) this.pending.push(to, role);
  }

  /** An attacker who can move to a fallen state wins too; a defender who had chosen it must choose again. */
  private fall(state: number, role: Role): void {
    const { links, marks, table } = this;
    let link = marks[role].get(state >>> 0);
    if (link === FALLEN) return;
    marks[role].set(state >>> 0, FALLEN);
    if (!isSolved(table.get(state), false)) table.set(state, entryOf(role === ATTACKER ? WON : LOST, false));
    for (; link !== LAST_LINK; link = links[link + 1]) {
      if (role === DEFENDER) this.fall(links[link], ATTACKER);
      else this.pending.push(links[link], DEFENDER);
    }
  }

  private recordTrap(): void {
    const { visited, table } = this;
    for (let at = 0; at < this.visitedEnd; at += 2) {
      const state = visited[at];
      const role = visited[at + 1] as Role;
      spend(2);
      if (this.marks[role].get(state >>> 0) <= 0 || this.known(state, role) !== UNSURE) continue;
      const bound = role === ATTACKER ? CANNOT_WIN : CANNOT_LOSE;
      const other = role === ATTACKER ? CANNOT_LOSE : CANNOT_WIN;
      table.set(state, table.get(state) === other ? entryOf(DRAWN, true) : bound);
    }
  }
}
