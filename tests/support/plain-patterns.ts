// Pattern rules played on strings, straight from the language's definition, sharing no code with the engine.

export type PlainStep = readonly [number, number];
export type Player = 'left' | 'right';

export interface PlainStage {
  readonly before: string;
  readonly after: string;
  readonly steps?: readonly PlainStep[];
}

export interface PlainClause {
  readonly mover: Player | 'both' | 'each';
  readonly stages: readonly PlainStage[];
}

/** The pieces are `x` and `o`. */
export type PlainRules = readonly PlainClause[];

const REPEAT = /\(([^)]*)\)([+*])/;

/** Both sides with their repeats written out, in every way that takes each repeat at most `most` times. */
function writtenOut(before: string, after: string, most: number): [string, string][] {
  const repeat = REPEAT.exec(before);
  if (!repeat) return [[before, after]];
  const ways: [string, string][] = [];
  for (let times = repeat[2] === '+' ? 1 : 0; times <= most; times++) {
    const [read, written] = [before, after].map((side) => side.replace(REPEAT, (_, cells) => cells.repeat(times)));
    ways.push(...writtenOut(read, written, most));
  }
  return ways;
}

const cellsOf = (pattern: string) => pattern.split('|').map((row) => row.match(/\[[^\]]*\]|./g) ?? []);

const layouts = new WeakMap<PlainStage, Map<number, string[][][][]>>();

/** The cells that are read and those that are written, for each way to repeat. */
function waysOf(stage: PlainStage, most: number): string[][][][] {
  const byLength = layouts.get(stage) ?? new Map();
  const ways = byLength.get(most) ?? writtenOut(stage.before, stage.after, most).map((sides) => sides.map(cellsOf));
  layouts.set(stage, byLength.set(most, ways));
  return ways;
}

/** Each result of one stage laid from one cell, with the last cell that it covered. */
function lay(rows: string[], stage: PlainStage, [row, col]: PlainStep): [string[], PlainStep][] {
  const results: [string[], PlainStep][] = [];
  const stride = Math.min(...(stage.steps ?? [[0, 1]]).map(([down, right]) => Math.abs(down) + Math.abs(right)));
  for (const [reads, writes] of waysOf(stage, Math.ceil((rows.length + rows[0].length) / stride))) {
    for (const [down, right] of stage.steps ?? [[0, 1]]) {
      const spot = (i: number, j: number): PlainStep => [row + j * down + i * right, col + j * right - i * down];
      const fits = (read: string, [r, c]: PlainStep) =>
        rows[r]?.[c] !== undefined && (read === '?' || read.includes(rows[r][c]));
      if (!reads.every((line, i) => line.every((read, j) => fits(read, spot(i, j))))) continue;
      const grid = rows.map((text) => [...text]);
      for (const [i, line] of writes.entries()) {
        for (const [j, write] of line.entries()) if (write !== '?') grid[spot(i, j)[0]][spot(i, j)[1]] = write;
      }
      results.push([grid.map((cells) => cells.join('')), spot(reads.length - 1, reads[0].length - 1)]);
    }
  }
  return results;
}

function mirrored({ before, after, steps = [[0, 1]] }: PlainStage): PlainStage {
  const swap = (text: string) => text.replace(/[xo]/g, (piece) => (piece === 'x' ? 'o' : 'x'));
  return { before: swap(before), after: swap(after), steps: steps.map(([down, right]) => [-down, -right]) };
}

/** The different boards that a player can move to, sorted. */
export function plainMoves(rules: PlainRules, board: string, player: Player): string[] {
  const rows = board.split('|');
  const results = new Set<string>();
  for (const { mover, stages } of rules) {
    if (mover !== player && mover !== 'both' && mover !== 'each') continue;
    let reached = rows.flatMap((text, r) => [...text].map((_, c): [string[], PlainStep] => [rows, [r, c]]));
    for (const stage of mover === 'each' && player === 'right' ? stages.map(mirrored) : stages) {
      reached = reached.flatMap(([from, cell]) => lay(from, stage, cell));
    }
    for (const [result] of reached) results.add(result.join('|'));
  }
  return [...results].sort();
}

export type PlainGraph<Position = string> = ReadonlyMap<Position, Readonly<Record<Player, readonly Position[]>>>;

/** Every follower with its moves, or undefined if there are more than `most`. */
export function plainGraph(rules: PlainRules, board: string, most: number): PlainGraph | undefined {
  const graph = new Map<string, Record<Player, string[]>>();
  const met = new Set([board]);
  for (const next of met) {
    const moves = { left: plainMoves(rules, next, 'left'), right: plainMoves(rules, next, 'right') };
    graph.set(next, moves);
    for (const to of [...moves.left, ...moves.right]) met.add(to);
    if (met.size > most) return undefined;
  }
  return graph;
}

/** Whether some sequence of moves from `start` never ends. */
export function plainCycles<Position>(graph: PlainGraph<Position>, start: Position): boolean {
  const finite = new Set<Position>();
  for (let size = -1; size < finite.size; ) {
    size = finite.size;
    for (const [position, { left, right }] of graph) {
      if ([...left, ...right].every((to) => finite.has(to))) finite.add(position);
    }
  }
  return !finite.has(start);
}

/** Whether the starter wins, or undefined for a draw: the least fixed point of the rules of normal play. */
export function plainStarterWins<Position>(graph: PlainGraph<Position>, start: Position, starter: Player) {
  const wins = { left: new Map<Position, boolean>(), right: new Map<Position, boolean>() };
  for (let size = -1; size < wins.left.size + wins.right.size; ) {
    size = wins.left.size + wins.right.size;
    for (const [position, moves] of graph) {
      for (const player of ['left', 'right'] as const) {
        const replies = moves[player].map((to) => wins[player === 'left' ? 'right' : 'left'].get(to));
        if (replies.includes(false)) wins[player].set(position, true);
        else if (!replies.includes(undefined)) wins[player].set(position, false);
      }
    }
  }
  return wins[starter].get(start);
}
