import { LIMITS, pastLimit } from '../limits.js';
import { type Fault, fault, type Span, spanning } from '../source-error.js';
import { openingKeywords, type Place, plainlyStartsClause, plainlyStartsStatement } from './keywords.js';
import { type Reading, readNotation } from './notation.js';
import {
  CLOSERS,
  closerOf,
  endsOperand,
  INFIX_OPERATORS,
  isCloser,
  startsOperand,
  type Token,
  words,
} from './token.js';

/** A statement, a clause, a line of a graph or the header of a block: what is parsed by itself. It has a token at least. */
export interface Piece extends Span {
  readonly place: Place;
  /** In the types of the grammar. */
  readonly tokens: readonly Token[];
  readonly fault?: Fault;
}

export interface Surroundings {
  readonly place: Place;
  /** Whether a `}` may end the piece. */
  readonly inBlock: boolean;
  /** A line that starts with `}` and is indented no deeper than this closes the block, whatever else is open. */
  readonly blockIndent?: number;
}

/** What is known of the inside of one bracket, or of the piece's top level. */
interface Level {
  readonly opener?: Token;
  loop: 'none' | 'target' | 'source';
  /** In the item being read, and in the longest item before it. */
  operators: number;
  mostOperators: number;
}

const HEADERS = words('game graph exercise');
const GO_ON_AFTER = words('= , -> -- if then else for along where as not');
const GO_ON_BEFORE = words('for if then else as where and or iff');
const UNSETTLED_OPERATORS = words('+- BAR -> = ·');

export function isHeader(piece: Piece): boolean {
  return HEADERS.has(piece.tokens[0].type);
}

/** Reads the piece that starts at a token: finds where it ends, and settles what its symbols mean. */
export class PieceReader {
  private readonly settled: Token[] = [];
  private readonly levels: Level[] = [{ loop: 'none', operators: 0, mostOperators: 0 }];
  private readonly indent: number;
  private fault?: Fault;
  /** Where the piece ends if a bracket that is open turns out never to close. */
  private retreat?: { readonly at: number; readonly length: number; readonly open: readonly Token[] };

  constructor(
    private readonly source: string,
    private readonly tokens: readonly Token[],
    /** The next token to read. */
    public at: number,
    private readonly surroundings: Surroundings,
  ) {
    this.indent = tokens[at].indent;
  }

  read(): Piece {
    const { place } = this.surroundings;
    if (this.startsForeignComment()) return this.readForeignComment();
    for (const type of openingKeywords(this.tokens, this.at, place)) this.accept(this.retyped(type));
    if (this.settled.length === 0) this.accept(this.settle());
    while (this.at < this.tokens.length && !this.endsHere()) this.accept(this.settle());
    if (this.levels.length > 1) this.giveUpOpenBrackets();
    const { settled } = this;
    const faulty = settled.find((token) => token.fault)?.fault ?? this.fault;
    return { ...spanning(settled[0], this.last), place, tokens: settled, fault: faulty };
  }

  private get last(): Token {
    return this.settled[this.settled.length - 1];
  }

  private get level(): Level {
    return this.levels[this.levels.length - 1];
  }

  private startsForeignComment(): boolean {
    const [token, next] = [this.tokens[this.at], this.tokens[this.at + 1]];
    return token.type === '//' || token.value === '%' || (token.type === '/' && /^\*+$/.test(next?.type ?? ''));
  }

  private readForeignComment(): Piece {
    const first = this.tokens[this.at++];
    while (this.at < this.tokens.length && !this.tokens[this.at].startsLine) this.at++;
    const span = spanning(first, this.tokens[this.at - 1]);
    const faulty = fault({ code: 'foreign-comment' }, first, '#');
    return { ...span, place: this.surroundings.place, tokens: [first], fault: faulty };
  }

  private endsHere(): boolean {
    const token = this.tokens[this.at];
    const isTop = this.levels.length === 1;
    if (token.type === '{' && HEADERS.has(this.settled[0].type) && (isTop || endsOperand(this.last))) return true;
    if (token.type === '}' && this.surroundings.inBlock && this.closesBlock(token)) return true;
    if (token.type === ';' && isTop) return true;
    if (token.startsLine && (this.plainlyStartsAnew() || !(isTop ? this.goesOn(token) : this.goesOnInside(token)))) {
      return true;
    }
    const mismatched = !isTop && isCloser(token) && CLOSERS.get(this.level.opener?.type ?? '') !== token.type;
    return this.retreat !== undefined && (mismatched || this.levels.length > LIMITS.brackets + 1);
  }

  private closesBlock(token: Token): boolean {
    if (token.startsLine && token.indent <= (this.surroundings.blockIndent ?? -1)) return true;
    if (this.levels.some((level) => level.opener?.type === '{')) return false;
    // One brace too many on a line would otherwise cut the ruleset short.
    const moreClauses =
      this.surroundings.place === 'clause' &&
      !token.startsLine &&
      this.settled[0].startsLine &&
      this.tokens[this.at + 1]?.indent === this.indent &&
      plainlyStartsClause(this.tokens, this.at + 1);
    return !moreClauses;
  }

  private plainlyStartsAnew(): boolean {
    const inRuleset = this.surroundings.place === 'clause' || this.settled[0].type === 'game';
    return plainlyStartsStatement(this.tokens, this.at) || (inRuleset && plainlyStartsClause(this.tokens, this.at));
  }

  private goesOn(token: Token): boolean {
    const { last } = this;
    if (GO_ON_AFTER.has(last.type) || INFIX_OPERATORS.has(last.type)) return !this.endsInWordyComment();
    const deeper = token.indent > this.indent;
    if (GO_ON_BEFORE.has(token.type) || this.isAlong(token)) {
      if (deeper) return true;
      if (token.type === 'if' && this.mayBeConditional()) return false;
      const indented = { span: token, text: `  ${this.source.slice(token.start, token.end)}`, shown: token.value };
      this.fault ??= fault({ code: 'unindented-continuation', word: token.value }, token, indented);
      return true;
    }
    const isOperator = INFIX_OPERATORS.has(token.type) || UNSETTLED_OPERATORS.has(token.type);
    if (!deeper || !isOperator || this.startsForeignComment()) return false;
    const operator = this.source.slice(token.start, token.end);
    const gap = this.source.slice(last.end, token.start);
    const moved = { span: { start: last.end, end: token.end }, text: ` ${operator}${gap}`, shown: operator };
    this.fault ??= fault({ code: 'leading-operator', operator }, token, moved);
    return true;
  }

  /** A `// note` that happens to end in `if` or `,` must not take the next line with it. */
  private endsInWordyComment(): boolean {
    const slashes = this.settled.findLastIndex((token) => token.type === '//' || token.startsLine);
    const [mark, first, second] = this.settled.slice(slashes, slashes + 3);
    return mark?.type === '//' && first?.type === 'NAME' && second?.type === 'NAME';
  }

  /** Whether the `if` that starts this line may start a statement, rather than be the guard of the line above. */
  private mayBeConditional(): boolean {
    if (this.surroundings.place === 'statement' && this.settled[0].type !== 'assert') return true;
    for (let at = this.at + 1; at < this.tokens.length; at++) {
      if (this.tokens[at].type === 'then') return true;
      if (this.tokens[at].startsLine) break;
    }
    return false;
  }

  private goesOnInside(token: Token): boolean {
    if (token.indent > this.indent || isCloser(token)) return true;
    this.retreat ??= { at: this.at, length: this.settled.length, open: this.openBrackets() };
    // Two operands never follow each other, so the second starts a statement.
    return !(endsOperand(this.last) && startsOperand(token));
  }

  private openBrackets(): Token[] {
    return this.levels.slice(-LIMITS.brackets).flatMap((level) => level.opener ?? []);
  }

  private giveUpOpenBrackets(): void {
    const open = this.retreat?.open ?? this.openBrackets();
    if (this.retreat) {
      this.at = this.retreat.at;
      this.settled.length = this.retreat.length;
      if (this.fault && this.fault.span.start >= this.last.end) this.fault = undefined;
    }
    const closers = open.map((opener) => CLOSERS.get(opener.type)).reverse();
    this.reportUnclosed(open[open.length - 1], { start: this.last.end, end: this.last.end }, closers.join(''));
  }

  private reportUnclosed(opener: Token, span: Span, text: string): void {
    this.fault ??= fault({ code: 'unclosed-bracket', bracket: opener.type }, opener, { span, text });
  }

  private isAlong(token: Token): boolean {
    return this.surroundings.place === 'clause' && token.type === 'NAME' && token.value === 'along';
  }

  private retyped(type: string, length = 1): Reading {
    const next = this.at + length;
    return { token: { ...this.tokens[this.at], type, end: this.tokens[next - 1].end }, next };
  }

  private settle(): Reading {
    const token = this.tokens[this.at];
    const next = this.tokens[this.at + 1];
    const asItIs = { token, next: this.at + 1 };
    if (token.type === 'BAR')
      return token.value === '||' && this.level.opener?.type !== '{' ? this.retyped('||') : asItIs;
    if (!endsOperand(this.last)) {
      if (token.type === '+-') return this.retyped('±');
      if (token.type === '·') return this.retyped('∅');
      return readNotation(this.source, this.tokens, this.at) ?? asItIs;
    }
    const isTop = this.levels.length === 1;
    switch (token.type) {
      case 'NAME':
        return isTop && this.isAlong(token) ? this.retyped('along') : asItIs;
      case 'not':
        return next?.type === 'in' ? this.retyped('NOT_IN', 2) : asItIs;
      case '·':
        return this.retyped('×');
      case '+-':
        return this.retyped('±');
      case '-':
        return isTop && this.surroundings.place === 'arc' && next?.type === '-' && next.touches
          ? this.retyped('--', 2)
          : asItIs;
      case ',':
        return this.level.loop === 'source' && this.generatorFollows() ? this.retyped('for') : asItIs;
      default:
        return asItIs;
    }
  }

  private generatorFollows(): boolean {
    let at = this.at + 1;
    if (this.tokens[at]?.type === 'NAME' || this.tokens[at]?.type === 'self') at++;
    for (const opener of ['[', '(']) if (this.tokens[at]?.type === opener) at = closerOf(this.tokens, at) + 1;
    return this.tokens[at]?.type === 'in';
  }

  private accept({ token, next }: Reading): void {
    const { level } = this;
    this.at = next;
    const closesLevel = isCloser(token) && level.opener !== undefined;
    // A trailing comma counts for nothing, nor does one before `for` or a guard's line.
    const needsNoComma = closesLevel || token.type === 'BAR' || token.type === 'for';
    if (needsNoComma && this.last?.type === ',' && endsOperand(this.settled.at(-2))) this.settled.pop();
    this.settled.push(token);
    if (CLOSERS.has(token.type)) {
      this.levels.push({ opener: token, loop: 'none', operators: 0, mostOperators: 0 });
      if (this.levels.length > LIMITS.brackets + 1) this.fault ??= fault(pastLimit('brackets'), token);
    } else if (closesLevel) {
      this.close(token);
    } else if (token.type === ',' || token.type === 'BAR') {
      level.mostOperators = Math.max(level.mostOperators, level.operators);
      level.operators = 0;
      if (level.loop === 'source') level.loop = 'none';
    } else if (token.type === 'for') {
      level.loop = 'target';
    } else if (token.type === 'in' && level.loop === 'target') {
      level.loop = 'source';
    } else if (INFIX_OPERATORS.has(token.type) || token.type === 'not' || token.type === 'if') {
      this.countOperators(1, token);
    }
  }

  private close(closer: Token): void {
    const opens = (level: Level): boolean => CLOSERS.get(level.opener?.type ?? '') === closer.type;
    const { opener, operators, mostOperators } = this.level;
    const matching = opens(this.level) || this.levels.length > LIMITS.brackets ? -1 : this.levels.findLastIndex(opens);
    if (opener && !opens(this.level)) {
      const mend = matching > 0 ? { start: closer.start, end: closer.start } : closer;
      this.reportUnclosed(opener, mend, CLOSERS.get(opener.type) ?? '');
    }
    this.levels.length = matching > 0 ? matching : this.levels.length - 1;
    if (this.levels.length === 1) this.retreat = undefined;
    this.countOperators(Math.max(operators, mostOperators), closer);
  }

  private countOperators(more: number, token: Token): void {
    this.level.operators += more;
    if (this.level.operators > LIMITS.operators) this.fault ??= fault(pastLimit('operators'), token);
  }
}
