import { BUILTINS } from '../../engine/builtins/index.js';
import { nearestNames } from '../nearest-names.js';
import { edited, type Fault, fault, type Offer, replacing, type Span, shifted, spanning } from '../source-error.js';
import { bindingHabitAt } from './binding-habits.js';
import { isContinuingWord, unindented } from './continuation.js';
import { CLAUSE_WORDS, plainlyStartsClause, plainlyStartsStatement, STATEMENT_WORDS } from './keywords.js';
import { numberHabitAt, semicolonReadings } from './number-habits.js';
import { isHeader, type Piece } from './piece-reader.js';
import { setBuilderFor } from './set-builder.js';
import {
  CLOSERS,
  closerOf,
  endsOperand,
  isCloser,
  openerOf,
  outerIndices,
  RESERVED_WORDS,
  splitAt,
  startsOperand,
  type Token,
  words,
} from './token.js';
import { wordHabitAt } from './word-habits.js';

/** What other languages and books write, and what this one does. */
const OTHER_SPELLINGS: ReadonlyMap<string, readonly string[]> = new Map(
  Object.entries({
    '&&': ['and'],
    '&': ['and'],
    '!': ['not'],
    '===': ['=='],
    '!==': ['!='],
    '<>': ['!='],
    '=<': ['<='],
    '<=>': ['iff'],
    ':=': ['='],
    '...': ['..'],
    BAR: ['||', 'or'],
  }),
);

/** These part one expression from the next. */
const SEPARATORS = words(', BAR = -> let assert for if then else as where along move take octal');

/** The fault of a piece whose token at `at` the parser refused. `expected` is the one token that would have done. */
export function explainSyntaxError(source: string, piece: Piece, at: number, expected: string): Fault {
  return new Explainer(source, piece, at, expected).explain();
}

/** A fault after `// some words` on a line has that for its cause. */
export function blameForeignComment(source: string, { tokens }: Piece, found: Fault): Fault {
  const at = tokens.findLastIndex((token, index) => {
    if (token.type !== '//' || token.start > found.span.start) return false;
    const isProse =
      tokens[index + 1]?.type === 'NAME' ? tokens[index + 2]?.type !== '(' : tokens[index + 2]?.type === 'NAME';
    const isSpaced = !token.touches && !/[\r\n]/.test(source.slice(token.end, found.span.start));
    const isUnfinished = found.problem.code === 'incomplete' && tokens[index + 2]?.type !== 'NAME';
    return isSpaced && isProse && !isUnfinished && (!endsOperand(tokens[index - 1]) || openerOf(tokens, index) < 0);
  });
  return at < 0 ? found : fault({ code: 'foreign-comment' }, tokens[at], '#');
}

/** What a number and the token that touches it may mean: `2n`, `1e6`, or the size `2x3`. */
function productsOf(number: string, type: string, value: string): string[] {
  if (type === 'NAME' && /^e\d+$/i.test(value)) return [`${number === '1' ? '' : `${number} * `}10**${value.slice(1)}`];
  if (type === 'NAME' && /^x\d+$/.test(value)) return number === '0' ? [] : [`${number}, ${value.slice(1)}`];
  return type === 'NUMBER' || type === 'TEXT' ? [] : [`${number} * ${value}`];
}

/** The `l` of `{0 l 1}`, which a typewriter's or a scanner's bar becomes. */
function letterForBar(tokens: readonly Token[], open: number, close: number): Token | undefined {
  const inside = outerIndices(tokens, { from: open + 1, to: close }).map((at) => tokens[at]);
  const letters = inside.filter(({ type, value }) => type === 'NAME' && /^[lI]$/.test(value));
  return letters.length === 1 && inside.every(({ type }) => type !== 'BAR') ? letters[0] : undefined;
}

class Explainer {
  private readonly tokens: readonly Token[];
  private readonly opener: number;

  constructor(
    private readonly source: string,
    private readonly piece: Piece,
    private readonly at: number,
    private readonly expected: string,
  ) {
    this.tokens = piece.tokens;
    this.opener = openerOf(piece.tokens, at);
  }

  explain(): Fault {
    const token: Token | undefined = this.tokens[this.at];
    const early =
      wordHabitAt(this.source, this.piece, this.at) ??
      this.wrongOpening() ??
      this.pythonConditional() ??
      numberHabitAt(this.source, this.tokens, this.at) ??
      bindingHabitAt(this.source, this.tokens, this.at);
    if (early) return early;
    if (token?.type === '?' && this.at > 0 && !endsOperand(this.tokens[this.at - 1]))
      return fault({ code: 'blank' }, token);
    if (token)
      return this.otherSpelling(token) ?? this.equalsSign(token) ?? this.strayToken(token) ?? this.general(token);
    const last = this.tokens[this.at - 1];
    return fault(
      this.expected ? { code: 'expected', expected: this.expected } : { code: 'incomplete', after: this.text(last) },
      last,
    );
  }

  private wrongOpening(): Fault | undefined {
    const { tokens, at } = this;
    const [first, second] = tokens;
    const { place } = this.piece;
    const isGuard = first.type === 'if' && at === tokens.length && this.expected === 'then';
    if ((at === 0 && isContinuingWord(first, place)) || isGuard) return unindented(first, this.text(first));
    const mayBeClause = first.type === 'let' || (first.type === 'assert' && place === 'clause');
    if (place !== 'statement' && at <= 1 && !mayBeClause && plainlyStartsStatement(tokens, 0)) {
      return fault({ code: 'misplaced-statement', word: first.value }, first);
    }
    if (place === 'arc')
      return first.type === 'let' ? fault({ code: 'misplaced-statement', word: 'let' }, first) : undefined;
    if (first.type === 'NAME' && second?.type === '=' && at <= 1) {
      const offers = [{ span: first, text: `let ${this.text(first)}` }];
      return fault({ code: 'missing-let' }, second, ...offers, ...(place === 'statement' ? ['=='] : []));
    }
    const isHeading = second?.type === '(' && tokens[closerOf(tokens, 1) + 1] === tokens[at];
    if (first.type === 'NAME' && tokens[at]?.type === ':=' && (at === 1 || isHeading)) {
      const word = at === 1 ? 'let' : 'def';
      const span = spanning(first, tokens[at]);
      const text = `${word} ${this.text({ start: first.start, end: tokens[at].start })}=`;
      return fault({ code: `missing-${word}` }, tokens[at], { span, text });
    }
    if (place === 'clause')
      return at === 0 || ['MOVER', 'WINNER'].includes(tokens[at - 1].type) ? this.unknownClause() : undefined;
    if (first.type === 'NAME' && at === 1) {
      if (plainlyStartsClause(tokens, 0)) return fault({ code: 'misplaced-clause', word: first.value }, first);
      const meant = second.type === 'NAME' || first.value.length > 3 ? nearestNames(first.value, STATEMENT_WORDS) : [];
      if (meant.length > 0 && meant[0] !== first.value)
        return fault({ code: 'unknown-word', word: first.value }, first, ...meant);
    }
    if (first.type === 'let' && at === 2 && tokens[2]?.type === '(')
      return fault({ code: 'let-with-parameters' }, first, 'def');
    if (first.type === 'def' && at === 2 && tokens[2]?.type === '=')
      return fault({ code: 'def-without-parameters' }, first, 'let');
    return undefined;
  }

  private unknownClause(): Fault {
    const token = this.tokens[this.at] ?? this.tokens[0];
    const isMove = token.type === 'self' || (token.type === 'TEXT' && this.tokens[this.at + 1]?.type === '->');
    const known = this.at === 0 ? CLAUSE_WORDS : ['move', 'take', 'octal', 'wins'];
    const meant = token.type === 'NAME' ? nearestNames(token.value, known).filter((word) => word !== token.value) : [];
    return fault({ code: 'unknown-clause' }, token, ...(isMove ? [`move ${this.text(token)}`] : meant));
  }

  /** `x if c else y`. */
  private pythonConditional(): Fault | undefined {
    const { tokens, at } = this;
    const type = tokens[at]?.type;
    if (type !== 'if' && type !== 'else') return undefined;
    const [ifAt, elseAt] = type === 'if' ? [at, this.separator(at, 1)] : [this.separator(at, -1), at];
    if (tokens[ifAt]?.type !== 'if' || tokens[elseAt]?.type !== 'else' || !endsOperand(tokens[ifAt - 1]))
      return undefined;
    const first = this.separator(ifAt, -1) + 1;
    if (tokens[first - 1]?.type === 'for') return fault({ code: 'guard-with-else' }, tokens[elseAt]);
    const between = (from: number, to: number): string =>
      from > to ? '…' : this.text(spanning(tokens[from], tokens[to]));
    let [mended, from, next] = ['', first, ifAt];
    while (tokens[next]?.type === 'if' && tokens[this.separator(next, 1)]?.type === 'else') {
      const otherwise = this.separator(next, 1);
      mended += `if ${between(next + 1, otherwise - 1)} then ${between(from, next - 1)} else `;
      [from, next] = [otherwise + 1, this.separator(otherwise, 1)];
    }
    const span = spanning(tokens[first], tokens[next - 1]);
    return fault({ code: 'python-conditional' }, span, mended + between(from, next - 1));
  }

  /** The index of the nearest separator or enclosing bracket in a direction, which may be just outside the piece. */
  private separator(from: number, step: 1 | -1): number {
    let depth = 0;
    let at = from + step;
    for (; at >= 0 && at < this.tokens.length; at += step) {
      const token = this.tokens[at];
      depth += CLOSERS.has(token.type) ? step : isCloser(token) ? -step : 0;
      if (depth < 0 || (depth === 0 && SEPARATORS.has(token.type))) break;
    }
    return at;
  }

  private otherSpelling(token: Token): Fault | undefined {
    const written = this.text(token);
    if (token.type === 'EXPONENT') {
      const exponent = token.value.replace(/(?<=\d)(?=[a-z(])/g, ' * ');
      return fault(
        { code: 'unknown-sign', sign: written },
        token,
        `**${/^-?\w+$/.test(exponent) ? exponent : `(${exponent})`}`,
      );
    }
    const spellings = OTHER_SPELLINGS.get(token.type);
    if (token.type === 'BAR' && this.tokens[this.opener]?.type === '{') return this.barInCondition(token);
    const builder = ['BAR', ':'].includes(token.type) ? setBuilderFor(this.source, this.tokens, token) : undefined;
    if (builder) return fault({ code: 'set-builder' }, token, builder);
    if (token.type === 'BAR' && !endsOperand(this.tokens[this.at - 1]))
      return fault({ code: 'bar-outside-braces' }, token);
    const isArrow = this.piece.place === 'arc' || this.tokens[this.at - 1]?.type === 'TEXT';
    const fitting = token.type === '=>' ? [isArrow ? '->' : '>='] : spellings;
    const offers = this.meansSomethingElse(token) ? [] : fitting?.map((shown) => this.respelled(shown));
    if (token.type === 'BAR') return fault({ code: 'bar-outside-braces' }, token, ...(offers ?? []));
    if (offers) return fault({ code: 'unknown-sign', sign: written }, token, ...offers);
    const isKnown = /^[\w()[\]{},;:=<>+\-*/%^|±×∅↑↓⇑⇓]|^(!=|\.\.)$/u.test(token.type);
    return isKnown ? undefined : fault({ code: 'unknown-sign', sign: written }, token);
  }

  /** A factorial, an operation on sets or an implication, which no other spelling of the sign would mend. */
  private meansSomethingElse({ type }: Token): boolean {
    const { tokens, at } = this;
    if (type === '!') return endsOperand(tokens[at - 1]);
    if (type === '&') return tokens[at - 1]?.type === '}' || tokens[at + 1]?.type === '{';
    const side = tokens.slice(this.separator(at, -1) + 1, at);
    const lastCondition = splitAt(side, ['and', 'or']).at(-1) ?? [];
    return type === '=>' && splitAt(lastCondition, ['==', '!=', '<', '>']).length > 1;
  }

  /** `{if G || 0 then a else b}`. */
  private barInCondition(bar: Token): Fault | undefined {
    const { tokens, at } = this;
    const [before, after] = [this.separator(at, -1), this.separator(at, 1)];
    if (bar.value !== '||' || tokens[before]?.type !== 'if' || tokens[after]?.type !== 'then') return undefined;
    const span = spanning(tokens[before + 1], tokens[after - 1]);
    return fault({ code: 'bar-in-condition' }, bar, { span, text: `(${this.text(span)})` });
  }

  /** Mends the sign at hand, and each later one like it in the same brackets. */
  private respelled(shown: string): Offer {
    const { tokens } = this;
    const first = tokens[this.at];
    const level = outerIndices(tokens, {
      from: this.at,
      to: this.opener < 0 ? tokens.length : closerOf(tokens, this.opener),
    });
    const end = level.find((at) => tokens[at].type === 'where') ?? tokens.length;
    const places = level.filter((at) => at < end && tokens[at].type === first.type);
    const edits = places.map((at) => {
      const [before, after] = [tokens[at].touches && first.type !== '!', tokens[at + 1]?.touches];
      const text = /^[a-z]/.test(shown) ? `${before ? ' ' : ''}${shown}${after ? ' ' : ''}` : shown;
      return { span: shifted(tokens[at], -first.start), text };
    });
    const span = spanning(first, tokens[places[places.length - 1]]);
    return { span, text: edited(this.text(span), edits), shown };
  }

  private equalsSign(token: Token): Fault | undefined {
    const { tokens } = this;
    if (token.type === '==' && this.expected === '=')
      return fault({ code: 'expected', expected: '=', found: '==' }, token, '=');
    if (token.type !== '=' || !endsOperand(tokens[this.at - 1])) return undefined;
    if (this.expected === 'in')
      return fault({ code: 'expected', expected: 'in', found: '=' }, token, {
        span: token,
        text: token.touches ? ' in ' : 'in',
      });
    if (isHeader(this.piece) && this.opener < 0) {
      const span = { start: tokens[this.at - 1].end, end: token.end };
      return fault({ code: 'expected', expected: '{', found: '=' }, token, { span, text: '', shown: '{' });
    }
    const isHeading = tokens[0].type === 'NAME' && tokens[1].type === '(' && closerOf(tokens, 1) === this.at - 1;
    const hasOnlyNames = tokens
      .slice(2, this.at)
      .every(({ type }) => type !== 'NUMBER' && type !== 'TEXT' && type !== 'GAME_LITERAL');
    if (isHeading && hasOnlyNames && !BUILTINS.has(tokens[0].value) && this.piece.place === 'statement') {
      return fault({ code: 'missing-def' }, token, { span: tokens[0], text: `def ${this.text(tokens[0])}` }, '==');
    }
    return fault({ code: 'single-equals' }, token, this.respelled('=='));
  }

  private strayToken(token: Token): Fault | undefined {
    const previous: Token | undefined = this.tokens[this.at - 1];
    const rest = spanning(token, this.tokens[this.tokens.length - 1]);
    if (token.type === ':' && isHeader(this.piece) && this.opener < 0)
      return fault({ code: 'expected', expected: '{', found: ':' }, token);
    if (isCloser(token) && this.opener < 0) {
      return fault({ code: 'stray-bracket', bracket: token.type }, token);
    }
    if (!previous || !endsOperand(previous)) return undefined;
    if (
      token.type === ',' &&
      this.tokens[0].type === 'assert' &&
      this.tokens
        .slice(this.at + 1)
        .map(({ type }) => type)
        .join() === 'TEXT'
    ) {
      return fault({ code: 'expected', expected: 'as', found: ',' }, token, ' as');
    }
    const isOperand = startsOperand(token);
    if (isOperand && this.text(previous) === '*') {
      const span = spanning(previous, token);
      return fault({ code: 'left-over', text: this.text(token) }, token, { span, text: `*${this.text(token)}` });
    }
    if (this.opener >= 0 && (token.type === ';' || (isOperand && !token.touches))) return this.missingCommas(token);
    if (token.type === 'for' && this.opener < 0 && ['let', 'def', ''].includes(this.introducer())) {
      const span = spanning(this.tokens[this.separator(this.at, -1) + 1], rest);
      return fault({ code: 'loop-without-brackets' }, token, { span, text: `[${this.text(span)}]` });
    }
    if (isOperand && token.touches && previous.type === 'NUMBER') {
      const products = productsOf(this.text(previous), token.type, this.text(token)).map((text) => ({
        span: spanning(previous, token),
        text,
      }));
      return fault({ code: 'left-over', text: this.text(token) }, token, ...products);
    }
    if (isOperand && token.touches) return fault({ code: 'left-over', text: this.text(token) }, token);
    return this.expected ? undefined : fault({ code: 'left-over', text: this.text(rest) }, rest);
  }

  /** The keyword that the piece starts with, or nothing for an expression. */
  private introducer(): string {
    const { type } = this.tokens[0];
    return this.piece.place !== 'statement' || STATEMENT_WORDS.includes(type) ? type : '';
  }

  private missingCommas(token: Token): Fault | undefined {
    const { tokens, opener } = this;
    if (!')]}'.includes(this.expected)) return undefined;
    const close = closerOf(tokens, opener);
    const whole = spanning(tokens[opener], tokens[Math.min(close, tokens.length - 1)]);
    const bar = tokens[opener].type === '{' && letterForBar(tokens, opener, close);
    if (bar) return fault({ code: 'unknown-sign', sign: bar.value }, bar, '|');
    const semicolons = token.type === ';' && semicolonReadings(this.source, tokens.slice(opener, close + 1));
    if (semicolons)
      return fault({ code: 'missing-comma' }, token, ...semicolons.map((text) => ({ span: whole, text })));
    const gaps: Span[] = [];
    for (let at = this.at; at < close; at++) {
      const isGap = endsOperand(tokens[at - 1]) && startsOperand(tokens[at]) && !tokens[at].touches;
      if (tokens[at].type === ';') gaps.push(tokens[at]);
      else if (isGap) gaps.push({ start: tokens[at].start, end: tokens[at].start });
      if (CLOSERS.has(tokens[at].type)) at = closerOf(tokens, at);
    }
    const named = tokens[opener].touches && tokens[opener - 1]?.type === 'NAME';
    const span = spanning(tokens[named ? opener - 1 : opener], tokens[Math.min(close, tokens.length - 1)]);
    return fault({ code: 'missing-comma' }, token, { span, text: replacing(this.source, span, gaps, ', ') });
  }

  private general(token: Token): Fault {
    const found = this.text(token);
    const previous: Token | undefined = this.tokens[this.at - 1];
    const namesSomething = this.expected === 'NAME' || ['=', ':', 'in', '('].includes(this.tokens[this.at + 1]?.type);
    if (RESERVED_WORDS.has(token.value) && token.type !== 'TEXT' && namesSomething && !endsOperand(previous)) {
      return fault({ code: 'reserved-word', word: found }, token);
    }
    const next: Token | undefined = this.tokens[this.at + 1];
    if (this.expected === 'TEXT' && found === 'f' && next?.type === 'TEXT') {
      const offer = { span: spanning(token, next), text: this.text(next) };
      return fault({ code: 'expected', expected: 'TEXT', found }, token, offer);
    }
    if (this.expected === ']' && token.type === ':') return fault({ code: 'python-slice' }, token);
    if (
      token.type === 'where' &&
      this.expected &&
      ')]}'.includes(this.expected) &&
      this.tokens[this.at + 2]?.type !== '='
    ) {
      return fault({ code: 'expected', expected: 'if', found }, token, 'if');
    }
    if (this.expected === 'TEXT' && token.type === 'NAME') {
      const rest = spanning(token, this.tokens[this.tokens.length - 1]);
      const ending = this.tokens[0].type === 'import' && !this.text(rest).includes('.') ? '.game' : '';
      return fault({ code: 'expected', expected: 'TEXT', found }, rest, `"${this.text(rest)}${ending}"`);
    }
    if (this.expected === 'then' && token.type === ':') {
      return fault({ code: 'expected', expected: 'then', found }, token, this.respelled('then'));
    }
    return fault(
      this.expected ? { code: 'expected', expected: this.expected, found } : { code: 'missing-operand', found },
      token,
    );
  }

  private text(span: Span): string {
    return this.source.slice(span.start, span.end);
  }
}
