import { Board, orThrow, PatternMove, type Step } from '../../boards/index.js';
import { type Pieces, parsePieces } from '../../program/board-syntax.js';
import { mentionedSymbols } from '../../program/pattern-syntax.js';
import { DataTable } from '../model/games/packing.js';

export type StageData = readonly [before: string, after: string, steps?: readonly Step[]];

/** The pieces, the symbols and the patterns of one ruleset. */
export class BoardRules {
  readonly pieces: Pieces | undefined;
  readonly known: ReadonlySet<number>;
  private readonly stagesSeen = new DataTable();
  private readonly moves: PatternMove[] = [];

  /** `strings` are all those that may name a symbol. */
  constructor(
    pieces: readonly string[],
    strings: readonly string[],
    private readonly refusesOthers: boolean,
  ) {
    this.pieces = pieces.length > 0 ? orThrow(parsePieces(pieces[0], pieces[1])) : undefined;
    this.known = mentionedSymbols(pieces, strings);
  }

  withKnownSymbols(datum: unknown): unknown {
    return datum instanceof Board ? datum.withKnownSymbols(this.known, this.refusesOthers) : datum;
  }

  patternMove(stages: readonly StageData[], mirrored: boolean): PatternMove {
    const id = this.stagesSeen.internAll([stages, mirrored]);
    this.moves[id] ??= new PatternMove(
      stages.map(([before, after, steps]) => ({ before, after, steps: steps && machineSteps(steps) })),
      mirrored ? this.pieces : undefined,
    );
    return this.moves[id];
  }
}

/** A step too long for a machine integer leaves any board, as the longest one does. */
export function machineSteps(steps: readonly Step[]): readonly Step[] {
  const LONGEST = 1 << 13;
  if (steps.every(([rows, cols]) => rows <= LONGEST && rows >= -LONGEST && cols <= LONGEST && cols >= -LONGEST))
    return steps;
  const clamp = (length: number): number => Math.max(-LONGEST, Math.min(LONGEST, Number(length)));
  return steps.map(([rows, cols]) => [clamp(rows), clamp(cols)]);
}
