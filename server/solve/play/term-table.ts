import { grown } from '../../theory/arrays.js';
import { spend } from '../../theory/budget.js';
import { KeyTable } from '../key-table.js';
import { END_OF_MOVE, MoveList } from '../move-list.js';
import { PositionMemo } from '../position-memo.js';
import { type Side, spaceOfTag, type Term, termOf } from '../space.js';

/** The name of a term that sums leave out. */
export const EMPTY = -1;

const KEPT = 1;
const LEFT_OUT = 2;

/** Names terms by dense integers and keeps their moves, since one term turns up in many sums. */
export class TermTable {
  /** A list of moves is their number, then for each move the number of its terms and their names. */
  moves: Int32Array = new Int32Array(64);
  private movesEnd = 1;
  private readonly movesStart = new PositionMemo();
  private readonly names = new KeyTable();
  private readonly fates = new PositionMemo();
  private readonly key = new Int32Array(2);

  constructor(private readonly isEmpty: (term: Term) => boolean) {}

  nameOf(tag: number, position: number): number {
    this.key[0] = tag;
    this.key[1] = position;
    const name = this.names.intern(this.key, 2);
    if (this.fates.get(name) === 0) this.fates.set(name, this.isEmpty(this.termOf(name)) ? LEFT_OUT : KEPT);
    return this.fates.get(name) === KEPT ? name : EMPTY;
  }

  tagOf(name: number): number {
    return this.names.words[2 * name];
  }

  positionOf(name: number): number {
    return this.names.words[2 * name + 1];
  }

  termOf(name: number): Term {
    return termOf(this.tagOf(name), this.positionOf(name));
  }

  /** Where the list of the term's moves starts in `moves`. The first call runs the rules. */
  movesOf(name: number, side: Side): number {
    return this.movesStart.get(2 * name + side) || this.listMoves(name, side);
  }

  private listMoves(name: number, side: Side): number {
    const tag = this.tagOf(name);
    const sign = tag & 1;
    const list = new MoveList();
    spaceOfTag(tag).moves(this.positionOf(name), (side ^ sign) as Side, list);
    spend(16 + list.length);
    // Naming a term may run rules that come back here, so the list is made apart and then copied.
    const packed = [0];
    for (let at = 0; at < list.length; at++) {
      const size = packed.push(0) - 1;
      for (; list.words[at] !== END_OF_MOVE; at += 2) {
        const summand = this.nameOf(list.words[at] ^ sign, list.words[at + 1]);
        if (summand !== EMPTY) packed.push(summand);
      }
      packed[size] = packed.length - size - 1;
      packed[0]++;
    }
    const start = this.movesEnd;
    if (start + packed.length > this.moves.length) this.moves = grown(this.moves, start + packed.length);
    this.moves.set(packed, start);
    this.movesEnd += packed.length;
    this.movesStart.set(2 * name + side, start);
    return start;
  }
}
