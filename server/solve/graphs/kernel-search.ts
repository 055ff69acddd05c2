import { spend } from '../../theory/budget.js';
import { closedNeighbourhoods, type SuccessorLists, transpose } from './graph.js';

const OPEN = 0;
const INSIDE = 1;
const OUTSIDE = 2;

/** Each kernel in turn, as 1 for a vertex inside it and 0 for the others. A graph with no cycle needs no guess. */
export function* eachKernel(graph: SuccessorLists): Generator<number[], void> {
  const labels = new Labelling(graph);
  const guesses: { vertex: number; labelled: number }[] = [];
  for (;;) {
    if (labels.propagate()) {
      const vertex = labels.bestGuess();
      if (vertex !== undefined) {
        guesses.push({ vertex, labelled: labels.trail.length });
        labels.assign(vertex, INSIDE);
        continue;
      }
      yield Array.from(labels.status, (status) => Number(status === INSIDE));
    }
    const guess = guesses.pop();
    if (guess === undefined) return;
    labels.undoTo(guess.labelled);
    labels.assign(guess.vertex, OUTSIDE);
  }
}

/** A kernel in the making, with all that follows from the choices so far. */
class Labelling {
  readonly status: Uint8Array;
  /** The labelled vertices, in order. The consequences of the first `propagated` have been drawn. */
  readonly trail: number[] = [];
  private propagated = 0;
  private readonly absorbers: number[][];
  private readonly absorbed: number[][];
  /** For each vertex, how many of its absorbers are not outside. */
  private readonly hopes: Int32Array;

  constructor(graph: SuccessorLists) {
    this.status = new Uint8Array(graph.length);
    this.absorbers = closedNeighbourhoods(graph);
    this.absorbed = transpose(this.absorbers, graph.length);
    this.hopes = Int32Array.from(this.absorbers, (absorbers) => absorbers.length);
    graph.forEach((successors, vertex) => {
      if (successors.includes(vertex)) this.assign(vertex, OUTSIDE);
      else if (successors.length === 0) this.assign(vertex, INSIDE);
    });
  }

  assign(vertex: number, status: number): void {
    this.status[vertex] = status;
    this.trail.push(vertex);
    if (status === OUTSIDE) for (const other of this.absorbed[vertex]) this.hopes[other]--;
  }

  undoTo(labelled: number): void {
    for (const vertex of this.trail.splice(labelled)) {
      if (this.status[vertex] === OUTSIDE) for (const other of this.absorbed[vertex]) this.hopes[other]++;
      this.status[vertex] = OPEN;
    }
    this.propagated = labelled;
  }

  /** False if the labels contradict each other. */
  propagate(): boolean {
    while (this.propagated < this.trail.length) {
      const vertex = this.trail[this.propagated++];
      spend(this.absorbers[vertex].length + this.absorbed[vertex].length);
      const consistent =
        this.status[vertex] === INSIDE
          ? this.shutOut(this.absorbers[vertex], vertex) && this.shutOut(this.absorbed[vertex], vertex)
          : this.absorbed[vertex].every((other) => this.keepAbsorbed(other));
      if (!consistent) return false;
    }
    return true;
  }

  /** An open absorber of the unabsorbed vertex that has the fewest, or undefined if the kernel is complete. */
  bestGuess(): number | undefined {
    const { status, hopes, absorbers } = this;
    spend(status.length);
    let neediest: number | undefined;
    for (let vertex = 0; vertex < status.length; vertex++) {
      if (status[vertex] === INSIDE || (neediest !== undefined && hopes[vertex] >= hopes[neediest])) continue;
      if (!absorbers[vertex].some((other) => status[other] === INSIDE)) neediest = vertex;
    }
    return neediest === undefined ? undefined : absorbers[neediest].find((other) => status[other] === OPEN);
  }

  private shutOut(neighbours: readonly number[], member: number): boolean {
    for (const other of neighbours) {
      if (other !== member && this.status[other] === INSIDE) return false;
      if (this.status[other] === OPEN) this.assign(other, OUTSIDE);
    }
    return true;
  }

  private keepAbsorbed(vertex: number): boolean {
    if (this.hopes[vertex] === 1) {
      for (const other of this.absorbers[vertex]) if (this.status[other] === OPEN) this.assign(other, INSIDE);
    }
    return this.hopes[vertex] > 0;
  }
}
