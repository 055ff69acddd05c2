import type { Block } from '../language/lexer/layout.js';
import type { Piece } from '../language/lexer/piece-reader.js';
import { openerOf } from '../language/lexer/token.js';
import { Declared } from '../language/state/declared.js';
import { SourceFile } from '../language/state/source-file.js';
import { Unit } from '../language/state/unit.js';
import { checkEntry } from '../language/statements.js';
import type { Line } from '../language/syntax/tree.js';
import { type Fault, fault } from '../language/text/source-error.js';
import type { OpenCall } from './call-forms.js';
import { type Hole, holeAt } from './hole.js';
import { type Mended, parseMended } from './mending.js';
import { type Findings, Watcher } from './watcher.js';

class MendedFile extends SourceFile {
  readonly mended = new Map<Piece, Line | undefined>();

  override parse(piece: Piece): Line | Fault {
    return this.mended.get(piece) ?? fault({ code: 'blank' }, piece);
  }
}

/** Checks the mended line of a hole in a file of its own, which sees the real one's declarations. */
export function probe(hole: Hole, { line, offset }: Mended): Findings {
  const { file, text, block, parents, tokens, at } = hole;
  const [exercise, game] = ['exercise', 'game'].map((type) => parents.find((parent) => wordOf(parent) === type));
  const inside = exercise && file.blocks.find(({ start }) => start === exercise.start)?.body?.lines[0];
  const scope = file.entries.find((entry) => entry.block === inside)?.scope ?? file.scope;
  const clauses = game?.body?.lines.filter((other) => bearsOn(block, other)) ?? [];
  const watcher = new Watcher(scope, line, offset);
  const scratch = new MendedFile(file.uri, text, [], { ...file.environment, checker: watcher });
  for (const { head } of game ? [game, ...clauses] : []) scratch.mended.set(head, parseMended(hole, head)?.line);
  const around = [...scratch.mended.values()];
  scratch.mended.set(block.head, line);

  const statement = game ? { ...game, body: { lines: [...clauses, block] } } : block;
  // A line of a graph is left to the watcher, since a graph with a loose end is not checked at all.
  const kind = statement.head.place === 'arc' ? 'arc' : wordOf(statement);
  const isDeclaration = kind === 'let' || kind === 'def' || kind === 'game';
  const declared = isDeclaration
    ? new Declared(kind, statement.head.tokens[1] ?? tokens[at], '', statement, scratch, scope)
    : undefined;
  if (declared) declared.complete();
  else if (kind !== 'arc') checkEntry(scratch, { block, scope });
  return watcher.finish(declared?.unit ?? new Unit(scratch, scope), around);
}

function bearsOn(clause: Block, other: Block): boolean {
  return wordOf(other) === 'let' ? other.start < clause.start : wordOf(other) === 'pieces' && other !== clause;
}

function wordOf({ head }: Block): string {
  return head.tokens[0].type;
}

/** The innermost call around an offset. */
export function callAt(file: SourceFile, offset: number): OpenCall | undefined {
  const hole = holeAt(file, offset);
  const mended =
    hole && openerOf(hole.tokens, hole.at) >= 0 && parseMended(hole, hole.block.head, hole.tokens[hole.at]);
  return mended ? probe(hole, mended).call : undefined;
}
