import { closerOf, openerOf, splitAt, type Token, textOf } from '../lexer/token.js';
import { type Offer, spanning } from '../text/source-error.js';

/** The comprehension that a book writes `{k | k in S}`, `{k in S : k > 1}` or `{k | 1 <= k <= 9}`. `mark` parts its halves. */
export function setBuilderFor(source: string, tokens: readonly Token[], mark: Token): Offer | undefined {
  const at = tokens.indexOf(mark);
  const open = openerOf(tokens, at);
  const close = closerOf(tokens, Math.max(open, 0));
  if (open < 0 || close === tokens.length || tokens[open].type === '(') return undefined;
  const text = (part: readonly Token[]): string => textOf(source, part);
  const item = tokens.slice(open + 1, at);
  const conditions = splitAt(tokens.slice(at + 1, close), [',', 'and']);
  if ([item, ...conditions].some((part) => part.length === 0) || splitAt(item, [',', 'for']).length > 1)
    return undefined;
  const bound = new Set<string>();
  const generator = (part: readonly Token[]): { variable: string; source: string } | undefined => {
    const [variable, members, ...more] = splitAt(part, ['in']);
    const [low, middle, high] = splitAt(part, ['<=']);
    const isTarget = variable.length > 0 && variable.every(({ type }) => ['NAME', '(', ',', ')'].includes(type));
    const found =
      isTarget && members?.length && more.length === 0
        ? { variable: text(variable), source: text(members) }
        : low.length > 0 && high?.length && middle.length === 1 && middle[0].type === 'NAME'
          ? { variable: text(middle), source: `${text(low)}..${text(high)}` }
          : undefined;
    if (!found || bound.has(found.variable)) return undefined;
    bound.add(found.variable);
    return found;
  };
  const own = generator(item);
  const steps = [...(own ? [own] : []), ...conditions.map((part) => generator(part) ?? text(part))];
  if (typeof steps[0] === 'string') return undefined;
  const loop = steps.map((step) =>
    typeof step === 'string' ? `if ${step}` : `for ${step.variable} in ${step.source}`,
  );
  const whole = `${tokens[open].type}${own?.variable ?? text(item)} ${loop.join(' ')}${tokens[close].type}`;
  return { span: spanning(tokens[open], tokens[close]), text: whole };
}
