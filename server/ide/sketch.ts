import { checkParameters, checkWhere } from '../language/check/bindings.js';
import { checkLoop } from '../language/check/collections.js';
import type { Block } from '../language/lexer/layout.js';
import { endsOperand, outerIndices, type Run, type Token } from '../language/lexer/token.js';
import type { Scope } from '../language/state/scope.js';
import { type Local, type Locals, type RulesetContext, Unit } from '../language/state/unit.js';
import type { Line, Node } from '../language/syntax/tree.js';
import { INT, NOTHING, setOf, type Type } from '../program/types.js';
import { type Cursor, itemsIn, spelled } from './cursor.js';

/**
 * What is in scope at a cursor. Each parameter, binding and generator around it is checked by itself, so that a line
 * need not be whole. A variable whose own text is broken has the type Nothing.
 */
export class Sketch {
  readonly scope: Scope;
  readonly ruleset?: RulesetContext;
  readonly variables = new Map<string, Local>();
  private locals?: Locals;

  constructor(private readonly cursor: Cursor) {
    const { file, parents, block, tokens, openers, at } = cursor;
    const [exercise, game] = ['exercise', 'game'].map((type) =>
      parents.find(({ head }) => head.tokens[0].type === type),
    );
    const inside = exercise && file.blocks.find(({ start }) => start === exercise.start)?.body?.lines[0];
    this.scope = file.entries.find((entry) => entry.block === inside)?.scope ?? file.scope;
    if (game) {
      this.ruleset = this.contextOf(game);
      this.bindParameters(game.head.tokens, game.head.tokens.length);
      for (const { head, start } of game.body?.lines ?? []) {
        if (start < block.start && head.tokens[0].type === 'let') this.bindValue(head.tokens.slice(1));
      }
    }
    if (tokens[0].type === 'def' || tokens[0].type === 'game') this.bindParameters(tokens, at);
    if (tokens[0].type === 'def' || tokens[0].type === 'let') this.bindWhere();
    this.bindLoop({ from: 0, to: tokens.length });
    for (const open of openers) {
      const item = itemsIn(tokens, open).find(({ to }) => at < to);
      if (item) this.bindLoop(item);
    }
  }

  /** Runs a check of the expression that some tokens make. Undefined if it fails. */
  inspect<Result>(tokens: readonly Token[], look: (unit: Unit, node: Node) => Result): Result | undefined {
    const source = spelled(this.cursor.text, tokens);
    return this.run(source, (unit, line) => (line.kind === 'show' ? look(unit, line.value) : undefined));
  }

  typeOf(tokens: readonly Token[]): Type {
    return this.inspect(tokens, (unit, node) => unit.check(node).type) ?? NOTHING;
  }

  private contextOf(game: Block): RulesetContext | undefined {
    const { file, tokens } = this.cursor;
    const declared = file.entries.find(({ block }) => block.start === game.start)?.declared;
    const header = declared?.ownHeader();
    const hasPieces = game.body?.lines.some(({ head }) => head.tokens[0].type === 'pieces') ?? false;
    const each = tokens[0].value === 'each';
    return declared && header && { declared, settings: header.settings, state: header.parameters, hasPieces, each };
  }

  private bindParameters(header: readonly Token[], before: number): void {
    for (const open of outerIndices(header, { from: 2, to: header.length })) {
      const { type } = header[open];
      if (type !== '(' && type !== '[') return;
      for (const { from, to } of itemsIn(header, open).filter((item) => item.to <= before)) {
        const parameter = header.slice(from, to);
        this.bind(`def f(${spelled(this.cursor.text, parameter)}) = 0`, parameter.slice(0, 1), (unit, line) => {
          if (line.kind === 'def') checkParameters(unit, line.parameters, type === '[' ? setOf(INT) : undefined);
        });
      }
    }
  }

  private bindWhere(): void {
    const { tokens, at } = this.cursor;
    const outer = outerIndices(tokens, { from: 0, to: tokens.length });
    const first = outer.find((index) => tokens[index].type === 'where') ?? tokens.length;
    const marks = outer.filter((index) => index >= first && ['where', ','].includes(tokens[index].type));
    for (const [index, mark] of marks.entries()) {
      const to = marks[index + 1] ?? tokens.length;
      if (at < mark || at >= to) this.bindValue(tokens.slice(mark + 1, to));
    }
  }

  private bindValue(binding: readonly Token[]): void {
    this.bind(`let ${spelled(this.cursor.text, binding)}`, binding.slice(0, 1), (unit, line) => {
      if (line.kind === 'let') unit.bind(line.name, checkWhere(unit, line.value, line.bindings).type);
    });
  }

  /** What stands before the generators sees them all, and a generator or a guard sees those before it. */
  private bindLoop(item: Run): void {
    const { tokens, at, text } = this.cursor;
    const steps = outerIndices(tokens, item).filter((index) => {
      const { type } = tokens[index];
      return type === 'for' || type === 'as' || (type === 'if' && endsOperand(tokens[index - 1]));
    });
    for (const [index, from] of steps.entries()) {
      const to = steps[index + 1] ?? item.to;
      if (tokens[from].type !== 'for' || (steps[0] < at && at < to)) continue;
      const generator = tokens.slice(from + 1, to);
      const end = generator.findIndex(({ type }) => type === 'in');
      const target = end < 0 ? generator : generator.slice(0, end);
      const names = target.filter((_, place) => !['(', '['].includes(target[place + 1]?.type));
      this.bind(`assert true for ${spelled(text, generator)}`, names, (unit, line) => {
        if (line.kind === 'assert') checkLoop(unit, line.steps);
      });
    }
  }

  private bind(source: string, names: readonly Token[], binder: (unit: Unit, line: Line) => void): void {
    const unit = this.run(source, (checking, line) => {
      binder(checking, line);
      return checking;
    });
    for (const { type, value: name, start, end } of names) {
      if (type !== 'NAME') continue;
      const found = unit?.findLocal({ kind: 'name', name, start, end });
      const local = found ?? {
        name,
        slot: 0,
        type: NOTHING,
        unit: new Unit(this.cursor.file, this.scope),
        span: { start, end },
      };
      this.variables.set(name, local);
      this.locals = { name, find: () => local, outer: this.locals };
    }
  }

  private run<Result>(source: string, look: (unit: Unit, line: Line) => Result): Result | undefined {
    const file = this.cursor.file.scratch(source);
    const unit = new Unit(file, this.scope);
    unit.locals = this.locals;
    unit.ruleset = this.ruleset;
    return file.blocks.length === 1 ? unit.checkPiece(file.blocks[0].head, (line) => look(unit, line)) : undefined;
  }
}
