import { grown } from '../../theory/arrays.js';
import { type Deepest, descend } from '../job.js';
import { MoveList } from '../move-list.js';
import { PositionMemo } from '../position-memo.js';
import type { StateGraph } from './arena.js';

/** Gives a state its label, a whole number from 0, from its successors': `labels[start]` up to `labels[end]`. */
type Combine = (labels: Int32Array, start: number, end: number) => number;

// An entry is 0, a mark `~depth` for a state on some search's path, CYCLES, or FIRST_LABEL plus a label.
const CYCLES = 1;
const FIRST_LABEL = 2;

/** Labels the states of a graph from its ends upwards, and remembers them. */
export class AcyclicFold {
  private readonly entries = new PositionMemo();

  constructor(
    private readonly graph: StateGraph,
    private readonly combine: Combine,
  ) {}

  /** Undefined if a cycle can be reached from the state. */
  labelOf(state: number): number | undefined {
    if (this.entries.get(state) < CYCLES) {
      const walk = new Walk(this.graph, this.entries, this.combine);
      descend(walk, () => walk.run(state));
    }
    const entry = this.entries.get(state);
    return entry === CYCLES ? undefined : entry - FIRST_LABEL;
  }
}

// The words of a frame of the path. Its successors end where the next frame's begin.
const STATE = 0;
const START = 1;
/** The successors before this one have been replaced by their labels. */
const CURSOR = 2;
const FRAME = 3;

class Walk {
  private path: Int32Array = new Int32Array(15);
  private depth = 0;
  private successors: Int32Array = new Int32Array(16);
  private end = 0;
  private readonly list = new MoveList();

  constructor(
    private readonly graph: StateGraph,
    private readonly entries: PositionMemo,
    private readonly combine: Combine,
  ) {}

  deepest(): Deepest {
    const { depth } = this;
    return { terms: depth === 0 ? [] : this.graph.termsOf(this.path[FRAME * (depth - 1) + STATE]), depth };
  }

  run(root: number): void {
    const { entries } = this;
    this.enter(root);
    while (this.depth > 0) {
      const { path, successors } = this;
      const frame = FRAME * (this.depth - 1);
      const cursor = path[frame + CURSOR];
      if (cursor === this.end) {
        const start = path[frame + START];
        entries.set(path[frame + STATE], FIRST_LABEL + this.combine(successors, start, cursor));
        this.end = start;
        this.depth--;
        continue;
      }
      const state = successors[cursor];
      const entry = entries.get(state);
      if (entry >= FIRST_LABEL) {
        successors[path[frame + CURSOR]++] = entry - FIRST_LABEL;
      } else if (entry === CYCLES || (entry < 0 && ~entry < this.depth && path[FRAME * ~entry + STATE] === state)) {
        while (this.depth > 0) entries.set(path[FRAME * --this.depth + STATE], CYCLES);
      } else {
        this.enter(state);
      }
    }
  }

  private enter(state: number): void {
    const count = this.graph.expand(state, this.list);
    const frame = FRAME * this.depth;
    if (frame + FRAME > this.path.length) this.path = grown(this.path, frame + FRAME);
    if (this.end + count > this.successors.length) this.successors = grown(this.successors, this.end + count);
    this.entries.set(state, ~this.depth);
    this.path[frame + STATE] = state;
    this.path[frame + START] = this.end;
    this.path[frame + CURSOR] = this.end;
    for (let i = 0; i < count; i++) this.successors[this.end++] = this.list.words[i];
    this.depth++;
  }
}
