import { Board, orThrow, PatternMove, type Step } from '../../boards/index.js';
import { type Pieces, parsePieces } from '../../program/board-syntax.js';
import { mentionedSymbols } from '../../program/pattern-syntax.js';
import { DataTable } from '../model/games/packing.js';
import { machineSteps } from '../model/runtime/boards.js';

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
