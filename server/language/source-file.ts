import type { Key } from '../program/expression.js';
import type { SourceProblem } from '../protocol/source-problems.js';
import type { PlacedProblem } from './analysis.js';
import type { Mention } from './check/unit.js';
import { Declared } from './declared.js';
import { isBinary } from './decode-source.js';
import type { Library } from './library.js';
import { pastLimit } from './limits.js';
import { LineMap } from './line-map.js';
import { Scope } from './scope.js';
import { type Fault, fault } from './source-error.js';
import { namesTakenApart } from './syntax/binding-habits.js';
import { type Block, layOutFile } from './syntax/layout.js';
import type { Piece } from './syntax/piece-reader.js';
import { closerOf, type Token } from './syntax/token.js';
import type { Line } from './syntax/tree.js';

/** Finds declarations by their keys. */
export interface Registry {
  get(key: Key): Declared | undefined;
  set(key: Key, declared: Declared): void;
}

/** A statement, with the scope that it stands in. */
export interface Entry {
  readonly block: Block;
  readonly scope: Scope;
  readonly declared?: Declared;
}

/** Looking for the name that was meant is slow, so a file that is all errors does without. */
const MOST_PROBLEMS_WITH_OFFERS = 200;

/** One version of a file, cut into statements, with its names declared. It collects what checking them finds. */
export class SourceFile {
  readonly lines: LineMap;
  readonly scope: Scope;
  readonly blocks: readonly Block[];
  /** In the order written, those of an exercise after its header. */
  readonly entries: Entry[] = [];
  readonly problems: PlacedProblem[] = [];
  readonly mentions: Mention[] = [];
  /** The pieces that were checked to their end, so that all their names are among the mentions. */
  readonly checked = new Set<Piece>();

  constructor(
    readonly uri: string,
    readonly text: string,
    keyPrefix: string,
    private readonly library: Library,
    readonly declarations: Registry,
  ) {
    const read = isBinary(text) ? undefined : layOutFile(text);
    const refusal: SourceProblem | undefined =
      typeof read === 'string' ? pastLimit(read) : read ? undefined : { code: 'not-text' };
    this.lines = new LineMap(refusal ? '' : text);
    this.scope = new Scope(library);
    this.blocks = Array.isArray(read) ? read : [];
    if (refusal) this.report(fault(refusal, { start: 0, end: 0 }), 'error');
    this.declare(this.blocks, this.scope, keyPrefix);
  }

  get mayOffer(): boolean {
    return this.problems.length < MOST_PROBLEMS_WITH_OFFERS;
  }

  /** A file in which some text can be checked against this one's declarations, leaving no trace here. */
  scratch(text: string): SourceFile {
    return new SourceFile(this.uri, text, '', this.library, { get: (key) => this.declarations.get(key), set() {} });
  }

  parse(piece: Piece): Line | Fault {
    return this.library.parser.parse(this.text, piece);
  }

  /** Gives back the problem with its offers. */
  report({ problem: bare, span, offers }: Fault, severity: PlacedProblem['severity']): SourceProblem {
    const fixes = offers.map((offer) => ({
      offer: (offer.shown ?? offer.text).replace(/\s+/g, ' ').trim(),
      edits: [{ range: this.lines.range(offer.span), newText: offer.text }],
    }));
    const problem = fixes.length > 0 ? { ...bare, offers: fixes.map(({ offer }) => offer) } : bare;
    this.problems.push({ problem, severity, range: this.lines.range(span), fixes });
    return problem;
  }

  private declare(blocks: readonly Block[], scope: Scope, keyPrefix: string): void {
    const titles = new Map<string, number>();
    for (const block of blocks) {
      const { tokens } = block.head;
      const [{ type }, name] = tokens;
      const declares =
        (type === 'let' || type === 'def' || type === 'game' || type === 'graph') && name?.type === 'NAME';
      const declared = declares ? this.declareName(type, name, block, scope, keyPrefix) : undefined;
      this.entries.push({ block, scope, declared });
      const intended = declares ? undefined : intendedName(tokens);
      for (const { value } of intended ? [intended] : namesTakenApart(tokens)) scope.intend(value);
      if (type === 'exercise' && block.body) {
        const title = name?.value ?? '';
        titles.set(title, (titles.get(title) ?? 0) + 1);
        this.declare(block.body.lines, new Scope(scope), `${keyPrefix}${JSON.stringify(title)}${titles.get(title)}/`);
      }
    }
  }

  private declareName(kind: Declared['kind'], name: Token, block: Block, scope: Scope, keyPrefix: string): Declared {
    const declared = new Declared(kind, name, keyPrefix + name.value, block, this, scope);
    const earlier = scope.own.get(name.value);
    // The later one takes the name, so that what uses the name is blocked rather than given one of two meanings.
    if (earlier) {
      declared.breakWith(fault({ code: 'duplicate-name', name: name.value }, name));
      earlier.key = `${earlier.key}@${earlier.block.start}`;
      this.declarations.set(earlier.key, earlier);
    }
    this.declarations.set(declared.key, declared);
    scope.own.set(name.value, declared);
    return declared;
  }
}

/** The name in `G = …`, `f(n) = …` or `gmae G(n) …`. */
function intendedName(tokens: readonly Token[]): Token | undefined {
  const [first, second] = tokens;
  if (first.type !== 'NAME' || !second) return undefined;
  if (second.type === 'NAME') return ['=', '(', '[', '{'].includes(tokens[2]?.type) ? second : undefined;
  const after = second.type === '(' ? tokens[closerOf(tokens, 1) + 1] : second;
  return after?.type === '=' || after?.type === ':=' ? first : undefined;
}
