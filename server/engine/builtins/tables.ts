import { INT, itemType, type Type } from '../../program/types.js';
import type { Datum } from '../../protocol/data.js';
import type { MoveData } from '../../protocol/results.js';
import { LEFT, RIGHT, type Side } from '../../solve/space.js';
import type { Integer } from '../../theory/index.js';
import { describe } from '../model/games/describe.js';
import type { Game } from '../model/games/game.js';
import type { Ruleset } from '../model/games/ruleset.js';
import { fail } from '../model/runtime/failures.js';
import { Table } from '../model/runtime/table.js';
import { visitWinningMoves } from '../questions/winning-moves.js';
import { describeMove, summaryOf } from '../reports/summaries.js';
import { admitted } from '../rulesets/assertions.js';
import type { Implementations, Run } from './implementation.js';

/** A table is for reading, and every cell of it is sent to the editor. */
const MOST_CELLS = 100_000;

function requireReadable(cells: number): void {
  if (cells > MOST_CELLS) fail({ code: 'table-too-large', cells: MOST_CELLS });
}

function winningMoves(game: Game, side: Side): MoveData[] {
  const moves: MoveData[] = [];
  visitWinningMoves(game, side, true, (move) => moves.push(describeMove(game, move)) < 0);
  return moves;
}

function tableOfHeaps(ruleset: Ruleset, heaps: readonly Integer[]): Table {
  requireReadable(heaps.length);
  const { impartial } = ruleset.position([0]);
  const rows = heaps.map((heap) => {
    const game = admitted(ruleset.position([heap]));
    const summary = summaryOf(game);
    const left = winningMoves(game, LEFT);
    return {
      ...summary,
      heap: String(heap),
      winningMoves: { left, right: impartial ? left : winningMoves(game, RIGHT) },
    };
  });
  return new Table({ kind: 'table', shape: 'heaps', ruleset: ruleset.describe(), impartial, rows });
}

function tableOfPairs(ruleset: Ruleset, rows: readonly Integer[], columns: readonly Integer[]): Table {
  requireReadable(rows.length * columns.length);
  return new Table({
    kind: 'table',
    shape: 'grid',
    ruleset: ruleset.describe(),
    axes: [ruleset.state[0].name, ruleset.state[1].name],
    rows: rows.map(String),
    columns: columns.map(String),
    cells: rows.map((row) => columns.map((column) => summaryOf(admitted(ruleset.position([row, column]))))),
  });
}

function tableOfRows(rowType: Type): Run {
  const cellsOf = (row: unknown): readonly Datum[] => {
    const described = describe(row, rowType);
    return described.kind === 'tuple' || described.kind === 'list' ? described.items : [described];
  };
  return (rows: readonly unknown[]) => {
    requireReadable(rows.reduce((cells: number, row) => cells + (Array.isArray(row) ? row.length : 1), 0));
    return new Table({ kind: 'table', shape: 'rows', rows: rows.map(cellsOf) });
  };
}

export const TABLES = {
  table: {
    forTypes: (types) =>
      types.length === 1 ? tableOfRows(itemType(types[0]) ?? INT) : types.length === 2 ? tableOfHeaps : tableOfPairs,
  },
} satisfies Implementations;
