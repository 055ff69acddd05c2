// What the explorer's views ask about a game, beyond its value and its moves.

import type { BoardData, Datum, FormData, FractionData, RulesetData, SideName, ValueData, WinnerName } from './data.js';
import type { MoveData, MoveLabel, PathStep, PositionSummary } from './results.js';

/** Changes the game written in the file, in the order of these fields, before any path is followed from it. */
export interface Variation {
  /** In place of the game, the position with these whole numbers of the ruleset of its first summand. */
  readonly state?: readonly string[];
  /** New boards for some of its terms, which are counted with each heap on its own. */
  readonly boards?: readonly { readonly summand: number; readonly board: BoardData }[];
  /** In place of the game, its canonical form. */
  readonly canonical?: boolean;
  /** Play under this convention, whatever the rules say. */
  readonly misere?: boolean;
}

export type Study =
  /** The nearest `most` positions, or the whole of a graph that the game is one token on. */
  | { readonly kind: 'graph'; readonly most: number }
  /** Whether play has stopped, with this side to move. Nothing is solved. */
  | { readonly kind: 'turn'; readonly side: SideName }
  | { readonly kind: 'best-move'; readonly side: SideName }
  | { readonly kind: 'option-roles' }
  /** The first `count` heaps, or `count` by `count` pairs of numbers, of the ruleset of the game's first summand. */
  | { readonly kind: 'chart'; readonly count: number }
  | { readonly kind: 'nim-sum' }
  | { readonly kind: 'value' };

export interface GraphStudy {
  readonly kind: 'graph';
  readonly impartial: boolean;
  /** The first is the game itself. */
  readonly nodes: readonly {
    readonly form: FormData;
    /** From the game. A vertex of a written graph that cannot be reached has none. */
    readonly path?: readonly PathStep[];
    /** Absent where it was not found at once; a `show` question about `path` gives it. */
    readonly summary?: PositionSummary;
    /** How many of its moves lead to positions that are left out. */
    readonly movesLeftOut: number;
    /** It has so many moves that `movesLeftOut` counts only the first of them. */
    readonly hasUncountedMoves?: boolean;
  }[];
  /** One for each pair of positions that a move joins. */
  readonly arcs: readonly {
    readonly from: number;
    readonly to: number;
    readonly side: SideName | 'both';
    readonly label?: MoveLabel;
  }[];
  /** Vertices of a written graph that are left out. */
  readonly omitted: number;
}

export interface TurnStudy {
  readonly kind: 'turn';
  readonly form: FormData;
  /** Equal for the same position, whatever the order of its summands. */
  readonly key: string;
  /** Present if play has stopped: by a goal, or because the side has no move. */
  readonly over?: { readonly winner: WinnerName; readonly by: 'goal' | 'no-move' };
  readonly misere: boolean;
  /** Games with goals cannot be played misère. */
  readonly hasGoals: boolean;
  /** For each term that has a board, the symbols that may stand on it: the players' pieces pair by pair, then all. */
  readonly symbols: readonly ({
    readonly left: string;
    readonly right: string;
    readonly known: readonly string[];
  } | null)[];
  /** The graphs that its tokens stand on, but for any that is too large to draw. */
  readonly graphs: readonly WrittenGraph[];
}

/** The graph of a `graph` block. */
export interface WrittenGraph {
  readonly name: string;
  readonly vertices: readonly { readonly vertex: Datum; readonly goalOf?: SideName }[];
  readonly arcs: readonly { readonly from: number; readonly to: number; readonly side: SideName | 'both' }[];
}

export interface BestMoveStudy {
  readonly kind: 'best-move';
  /** Under best play from here. */
  readonly winner: WinnerName;
  /**
   * An index into that side's moves; absent if it has none. It wins, and fastest where play could go on for ever, or
   * else draws, or else holds out longest where that is quickly found.
   */
  readonly index?: number;
}

/** An option is dominated `by` another of its side, or reversible `through` a value; or both, or neither. */
export interface OptionRole {
  readonly by?: number;
  readonly through?: ValueData;
}

/** In the order of the moves of a MovesResult. Of several options with one value, the first dominates the others. */
export interface OptionRolesStudy {
  readonly kind: 'option-roles';
  readonly left: readonly OptionRole[];
  readonly right: readonly OptionRole[];
}

export type ChartStudy = { readonly kind: 'chart' } & (
  | {
      readonly shape: 'heaps';
      readonly ruleset: RulesetData;
      /** From heap 0. Null for a heap from which the rules fail. */
      readonly heaps: readonly (PositionSummary | null)[];
      readonly period?: { readonly length: number; readonly start: number };
    }
  | {
      readonly shape: 'pairs';
      readonly ruleset: RulesetData;
      readonly axes: readonly [string, string];
      /** By the first number, then the second, both from 0. */
      readonly cells: readonly (readonly (PositionSummary | null)[])[];
    }
  /** The ruleset's state is not one or two whole numbers. */
  | { readonly shape: 'none' }
);

export interface NimSumStudy {
  readonly kind: 'nim-sum';
  /** Empty unless the game is in normal play and each summand has a Grundy value and no cycle. */
  readonly summands: readonly { readonly form: FormData; readonly grundy: string }[];
  readonly total: string;
  /** For each summand in which it can be done, a move that makes the total 0, and the Grundy value that it leaves. */
  readonly moves: readonly { readonly summand: number; readonly grundy: string; readonly move: MoveData }[];
}

export type Relation = 'less' | 'greater' | 'equal' | 'confused';

export interface WallPoint {
  readonly temperature: FractionData;
  readonly value: FractionData;
}

export interface ValueStudy {
  readonly kind: 'value';
  readonly value: ValueData;
  /** The corners of each wall, from temperature -1 up to the foot of the mast. */
  readonly thermograph: {
    readonly left: readonly WallPoint[];
    readonly right: readonly WallPoint[];
    readonly temperature: FractionData;
    readonly mean: FractionData;
  };
  /** The game is confused with the numbers between its stops. `relation` is of the game to the stop itself. */
  readonly leftStop: { readonly number: FractionData; readonly relation: Relation };
  readonly rightStop: { readonly number: FractionData; readonly relation: Relation };
  /** Where the stops are one number x and the game is not x: its relation to x + `ups` ↑, and to that plus a star. */
  readonly magnified?: readonly { readonly ups: string; readonly plain: Relation; readonly starred: Relation }[];
  readonly atomicWeight?: ValueData;
}

export type StudyResult =
  GraphStudy | TurnStudy | BestMoveStudy | OptionRolesStudy | ChartStudy | NimSumStudy | ValueStudy;
