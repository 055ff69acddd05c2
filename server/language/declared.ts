import type { Declaration, Parameter } from '../program/declaration.js';
import type { Expression, Key } from '../program/expression.js';
import { INT, setOf, type Type } from '../program/types.js';
import { checkParameters, checkWhere } from './check/bindings.js';
import { knownSymbolsOf } from './check/board-literals.js';
import { refuseDuplicates } from './check/collections.js';
import { checkGraph, type VertexLine } from './check/graphs.js';
import { checkClauses } from './check/rulesets.js';
import { resultTypeOf } from './check/type-names.js';
import { Blocked, type Local, Unit } from './check/unit.js';
import type { Scope } from './scope.js';
import { type Fault, fail, type Span } from './source-error.js';
import type { SourceFile } from './source-file.js';
import type { Block } from './syntax/layout.js';
import type { Token } from './syntax/token.js';
import type { Line, LineOf } from './syntax/tree.js';

/** All that the users of a declaration need to know of it. */
export interface Header {
  /** Of a `let`, a ruleset or a graph, or of what a `def` gives. */
  readonly type: Type;
  readonly settings: readonly Parameter[];
  /** Of a `def`, or the state of a ruleset. */
  readonly parameters: readonly Parameter[];
}

/** A `let`, `def`, `game` or `graph`. Its header is checked when it is first used, and its body when it must be. */
export class Declared {
  readonly name: string;
  readonly unit: Unit;
  /** Absent until it is complete, and if it is broken. */
  declaration?: Declaration;
  /** Settings included, by name. */
  readonly parameters = new Map<string, Local>();
  /** The parameters that state no type and have no default. */
  readonly untyped = new Set<Local>();
  vertexLines: readonly VertexLine[] = [];
  /** Set once all that it uses is complete too. `blockedBy` names the broken one among them, which may be itself. */
  standing?: { readonly blockedBy?: string };
  private header?: Header;
  private stage: 'new' | 'header' | 'body' | 'complete' = 'new';
  private symbols?: { readonly known?: ReadonlySet<number> };

  constructor(
    readonly kind: Declaration['kind'],
    readonly nameToken: Token,
    public key: Key,
    readonly block: Block,
    readonly file: SourceFile,
    readonly scope: Scope,
  ) {
    this.name = nameToken.value;
    this.unit = new Unit(file, scope, this);
  }

  /** The expression of a `let`, or the body of a `def`, once that is checked. */
  get value(): Expression | undefined {
    const { declaration } = this;
    return declaration?.kind === 'let' ? declaration.value : declaration?.kind === 'def' ? declaration.body : undefined;
  }

  get hasAssertions(): boolean {
    return this.block.body?.lines.some(({ head }) => head.tokens[0].type === 'assert') ?? false;
  }

  /** Gives it an error in place of any check. */
  breakWith(fault: Fault): void {
    this.unit.report(fault);
    this.stage = 'complete';
  }

  /** Undefined if the header is broken. */
  ownHeader(): Header | undefined {
    if (this.stage === 'new') {
      this.stage = 'header';
      this.unit.mention(this.nameToken, { declared: this });
      this.header = this.unit.check(this.block.head, (line) => this.checkHeader(line));
      if (this.block.fault && !this.unit.problem) this.unit.report(this.block.fault);
      if (this.kind === 'graph') this.header = this.checkGraph();
      this.stage = 'body';
    }
    return this.header;
  }

  /** For a use at `span` in `user`. */
  headerFor(user: Unit, span: Span): Header {
    const { name } = this;
    if (this.stage === 'header') {
      fail(
        { code: this.kind === 'def' && user.owner?.kind === 'def' ? 'needs-result-type' : 'cyclic-definition', name },
        span,
      );
    }
    const header = this.ownHeader();
    if (!header) throw new Blocked(this.unit.blockedBy ?? name);
    return header;
  }

  complete(): void {
    const header = this.ownHeader();
    if (this.stage === 'complete') return;
    this.stage = 'complete';
    if (!header || this.declaration) return;
    if (this.kind === 'game') this.declaration = checkClauses(this.unit, this, header);
    else
      this.unit.check(
        this.block.head,
        (line) => line.kind === 'def' && this.checkBody(line, header.parameters, header.type),
      );
  }

  knownSymbols(): ReadonlySet<number> | undefined {
    this.symbols ??= { known: knownSymbolsOf(this) };
    return this.symbols.known;
  }

  private checkHeader(line: Line): Header | undefined {
    const { unit, name } = this;
    if (line.kind === 'let') {
      const value = checkWhere(unit, line.value, line.bindings);
      this.declaration = { kind: 'let', name, value };
      return { type: value.type, settings: [], parameters: [] };
    }
    if (line.kind === 'def') {
      refuseDuplicates(line.parameters.map((parameter) => parameter.name));
      const parameters = checkParameters(unit, line.parameters);
      const type = line.result ? resultTypeOf(line.result, line.value) : this.checkBody(line, parameters);
      return { type, settings: [], parameters };
    }
    if (line.kind !== 'game') return undefined;
    refuseDuplicates([...line.settings, ...line.state].map((parameter) => parameter.name));
    const settings = checkParameters(unit, line.settings, setOf(INT));
    const parameters = checkParameters(unit, line.state);
    return { type: { kind: 'Ruleset', state: parameters.map(({ type }) => type) }, settings, parameters };
  }

  private checkBody(line: LineOf<'def'>, parameters: readonly Parameter[], result?: Type): Type {
    const body = checkWhere(this.unit, line.value, line.bindings, result);
    this.declaration = { kind: 'def', name: this.name, parameters, body, recursive: false };
    return body.type;
  }

  private checkGraph(): Header | undefined {
    const graph = checkGraph(this.unit, this);
    if (!graph) return undefined;
    this.declaration = graph.declaration;
    this.vertexLines = graph.starts;
    return { type: { kind: 'Graph', vertex: graph.declaration.vertex }, settings: [], parameters: [] };
  }
}
