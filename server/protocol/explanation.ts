// The working behind an answer, as codes with arguments. `present/working` puts it into words.

import type {
  Datum,
  FormData,
  FractionData,
  OutcomeData,
  RulesetData,
  SideName,
  ValueData,
  WinnerName,
} from './data.js';
import type { MoveData, PositionSummary } from './results.js';
import type { Relation } from './studies.js';

export interface Explanation {
  readonly kind: 'explanation';
  /** The first answers the question. Each of the others backs a step of an earlier one, and is given once. */
  readonly parts: readonly Working[];
}

export interface Working {
  readonly finding: Finding;
  readonly steps: readonly Step[];
}

/** The index of the part that shows why. `omitted` where there was no room for it; absent where none is needed. */
export type Reference = number | 'omitted';

/** In an impartial game the players need no names. */
export type Mover = SideName | 'either';

/** What a heap game's period is of. */
export type Repeating = 'grundy' | 'values' | 'outcomes';

export interface AskedQuestion {
  readonly name: string;
  readonly operands: readonly Datum[];
}

/** What a part shows. */
export type Finding =
  | { readonly kind: 'value'; readonly game: FormData; readonly value: ValueData }
  | { readonly kind: 'grundy'; readonly game: FormData; readonly grundy: string; readonly misere: boolean }
  /** `omitted` more numbers follow those that are listed. */
  | { readonly kind: 'xor'; readonly numbers: readonly string[]; readonly omitted: number; readonly total: string }
  | { readonly kind: 'outcome'; readonly game: FormData; readonly outcome: OutcomeData }
  /** Who wins when one player starts, and in how many moves where that was asked. */
  | {
      readonly kind: 'start';
      readonly game: FormData;
      readonly starter: Mover;
      readonly result: 'wins' | 'loses' | 'draws';
      readonly length?: number;
    }
  /** A chain, with one operand more than it has operators. It stops at the first link that fails. */
  | {
      readonly kind: 'comparison';
      readonly operands: readonly Datum[];
      /** For each operand that is the answer to a question, such as `grundy(G)`, that question. */
      readonly questions?: readonly (AskedQuestion | null)[];
      readonly operators: readonly string[];
      readonly holds: boolean;
    }
  | {
      readonly kind: 'period';
      readonly ruleset: RulesetData;
      readonly of: Repeating;
      readonly length: number;
      readonly start: number;
    };

export type Step = ValueStep | GrundyStep | PlayStep | ComparisonStep | PeriodStep | GeneralStep;

type GeneralStep =
  /** This part rests on another. */
  | { readonly code: 'given'; readonly finding: Finding; readonly why?: Reference }
  /** The game has too many moves to go through. */
  | { readonly code: 'too-many-moves'; readonly atLeast: number };

export type ValueStep =
  | {
      readonly code: 'options';
      readonly side: SideName;
      readonly options: readonly { readonly move: MoveData; readonly value: ValueData; readonly why?: Reference }[];
      readonly omitted: number;
    }
  /** The game equals the one with these options, which are canonical forms. */
  | { readonly code: 'form'; readonly left: readonly ValueData[]; readonly right: readonly ValueData[] }
  | {
      readonly code: 'dominated';
      readonly side: SideName;
      readonly option: ValueData;
      readonly by: ValueData;
      readonly why?: Reference;
    }
  /** `through` is the opponent's reply in `option`, and `replacements` are this side's options from there. */
  | {
      readonly code: 'reversible';
      readonly side: SideName;
      readonly option: ValueData;
      readonly through: ValueData;
      readonly replacements: readonly ValueData[];
      readonly omitted: number;
      readonly why?: Reference;
    }
  /** Both sides of the last form hold the same nimbers, so it is the least nimber that they lack. */
  | { readonly code: 'mex-rule'; readonly mex: string }
  /** So many more dominated or reversible options were dealt with. */
  | { readonly code: 'more-simplifications'; readonly count: number }
  /** The simplicity rule. `left` and `right` are the only options, where there are any. */
  | {
      readonly code: 'simplest-number';
      readonly left?: FractionData;
      readonly right?: FractionData;
      readonly number: FractionData;
    }
  /** No option of the last form is dominated or reversible. */
  | { readonly code: 'canonical'; readonly value: ValueData }
  /** `why` works out the sum of the values from its options. */
  | {
      readonly code: 'sum';
      readonly summands: readonly { readonly game: FormData; readonly value: ValueData; readonly why?: Reference }[];
      readonly omitted: number;
      readonly total: ValueData;
      readonly why?: Reference;
    }
  | { readonly code: 'multiple'; readonly count: string; readonly of: ValueData; readonly total: ValueData }
  /** How the value stands to 0, which tells who wins. */
  | { readonly code: 'sign'; readonly value: ValueData; readonly relation: Relation };

export type GrundyStep =
  | {
      readonly code: 'grundy-options';
      readonly options: readonly { readonly move: MoveData; readonly grundy: string; readonly why?: Reference }[];
      readonly omitted: number;
    }
  /** `values` are those of all the options, ascending, as runs with both ends included; `omitted` higher runs follow. */
  | {
      readonly code: 'mex';
      readonly values: readonly (readonly [from: string, to: string])[];
      readonly omitted: number;
      readonly mex: string;
    }
  /** To have this Grundy value is to equal this nimber. */
  | { readonly code: 'nimber'; readonly grundy: string }
  /** Under misère play a position with no move has the value 1. */
  | { readonly code: 'misere-end' }
  /** One may take any number, or any below `modulus`, so the heap plays as the Nim heap of `size`. */
  | { readonly code: 'nim-heap'; readonly heap: string; readonly modulus?: string; readonly size: string }
  | {
      readonly code: 'nim-sum';
      readonly summands: readonly { readonly game: FormData; readonly grundy: string; readonly why?: Reference }[];
      /** How many more summands there are, and their nim-sum. */
      readonly rest?: { readonly count: number; readonly grundy: string };
      readonly total: string;
    }
  /** The nim-sum of plain numbers. */
  | {
      readonly code: 'binary-columns';
      readonly numbers: readonly string[];
      readonly rest?: { readonly count: number; readonly grundy: string };
      readonly total: string;
    }
  /** The move takes one summand from the Grundy value `from` to `to`, which makes the nim-sum 0. */
  | { readonly code: 'evening-move'; readonly move: MoveData; readonly from: string; readonly to: string }
  /** The first player wins unless the value is 0. `move` leads to the value 0. */
  | { readonly code: 'grundy-sign'; readonly grundy: string; readonly move?: MoveData }
  /** Bouton's rule for misère Nim. `sizes` are the Nim heaps played as, but for `omitted`; `total` is their nim-sum. */
  | {
      readonly code: 'misere-nim';
      readonly sizes: readonly string[];
      readonly omitted: number;
      /** Some heap allows only so many to be taken, and plays as a remainder. */
      readonly byRemainders: boolean;
      readonly allSmall: boolean;
      readonly total: string;
    }
  /** With cycles, the value is n because the game plus the nimber n is lost for whoever starts. */
  | { readonly code: 'smith'; readonly grundy: string };

/** After this the opponent of whoever moved is to move, and loses. `value` is that of the game left, if it has one. */
export interface WinningMove {
  readonly move: MoveData;
  readonly value?: ValueData;
  readonly why?: Reference;
}

/** A position with a player to move. */
export interface Turn {
  readonly game: FormData;
  readonly mover: Mover;
  /** To a turn of the rank below: the winner's fastest move or the loser's slowest. From a drawn turn, to another. */
  readonly move?: MoveData;
  /** Play stops here. */
  readonly end?: 'goal' | 'no-move';
}

/** The turns that `winner` wins in `rank` moves. In an impartial game the winner is named by whose move it is. */
export interface RankLayer {
  readonly winner: SideName | 'mover' | 'opponent';
  readonly rank: number;
  readonly turns: readonly Turn[];
  readonly omitted: number;
}

export type PlayStep =
  | { readonly code: 'misere-rule' }
  /** Which loses, or under misère play wins, unless a goal has stopped play. */
  | { readonly code: 'no-move'; readonly starter: Mover; readonly wins: boolean; readonly byGoal: boolean }
  | ({ readonly code: 'wins'; readonly starter: Mover } & WinningMove)
  /** Each move has a winning reply; or it ends play, by a goal or under misère play, in the opponent's favour. */
  | {
      readonly code: 'loses';
      readonly starter: Mover;
      readonly tries: readonly { readonly move: MoveData; readonly reply?: WinningMove }[];
      /** Whether there are more moves than these. */
      readonly more: boolean;
    }
  /**
   * The turns that play can reach, by rank: how many moves are left when the winner hurries and the loser stalls.
   * Those that a player wins are that player's attractor.
   */
  | {
      readonly code: 'ranks';
      readonly layers: readonly RankLayer[];
      /** How many turns have higher ranks than those listed. */
      readonly higher: number;
      readonly drawn: Pick<RankLayer, 'turns' | 'omitted'>;
      /** False where only the turns nearest to the game were ranked. */
      readonly complete: boolean;
    }
  /** Best play, the players moving in turn. With `either`, the winner `left` stands for the starter. */
  | {
      readonly code: 'line';
      readonly starter: Mover;
      readonly winner: WinnerName;
      readonly length?: number;
      readonly moves: readonly MoveData[];
      /** `repeats`: the last move brings back an earlier turn. `cut`: the rest is left out. */
      readonly end: 'goal' | 'no-move' | 'repeats' | 'cut';
    };

export type ComparisonStep =
  /** The first game minus the second. Where one inequality is to be shown, `mustLose` is the starter who must lose it. */
  | {
      readonly code: 'difference';
      readonly of: readonly [FormData, FormData];
      readonly game: FormData;
      readonly mustLose?: SideName;
    }
  /** What the play of the difference, or the arithmetic before, shows. */
  | { readonly code: 'relation'; readonly left: Datum; readonly right: Datum; readonly relation: Relation }
  | { readonly code: 'subtraction'; readonly left: Datum; readonly right: Datum; readonly difference: Datum }
  /** A number that is no finite game equals neither stop, so the stops alone tell how the game stands to it. */
  | {
      readonly code: 'stops';
      readonly game: FormData;
      readonly leftStop: FractionData;
      readonly rightStop: FractionData;
      readonly number: Datum;
      readonly relation: Relation;
    };

export interface HeapEntry {
  readonly heap: string;
  readonly entry: PositionSummary;
}

export type PeriodStep =
  /** From heap 0. */
  | { readonly code: 'sequence'; readonly of: Repeating; readonly entries: readonly PositionSummary[] }
  /**
   * Each heap from `first` to `last` has the entry of the heap `shift` larger; `pairs` are the first few. Beyond `last`
   * the rules treat both heaps alike, and a move takes `reach` at most. If it `splits`, this is Guy and Smith's theorem.
   */
  | {
      readonly code: 'window';
      readonly of: Repeating;
      readonly first: number;
      readonly last: number;
      readonly shift: number;
      readonly pairs: readonly (readonly [PositionSummary, PositionSummary])[];
      readonly reach: number;
      readonly splits: boolean;
      /** Other moves may lead from both heaps to one and the same position. */
      readonly resets: boolean;
    }
  /** Who wins repeats with the values' period `known`, and agrees `shift` apart from `first` through one such period. */
  | {
      readonly code: 'shorter-period';
      readonly known: number;
      readonly first: number;
      readonly last: number;
      readonly shift: number;
    }
  /** One may take any number below `modulus`. */
  | { readonly code: 'remainders'; readonly modulus: string; readonly misere: boolean }
  /** Two heaps whose entries differ, which rules out a shorter period or an earlier start. */
  | {
      readonly code: 'differ';
      readonly of: Repeating;
      readonly rulesOut: 'period' | 'start';
      readonly heaps: readonly [HeapEntry, HeapEntry];
    }
  /** `heap` is `like` plus a multiple of the period, and `like` is past its start. */
  | { readonly code: 'same-place'; readonly heap: string; readonly like: string; readonly length: number };
