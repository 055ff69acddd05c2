import { fail, type Span, spanning } from '../source-error.js';
import type { Token } from './token.js';
import type { ItemNode, Node } from './tree.js';

/** What braces hold: runs of items, with a bar between each run and the next. */
export interface BracesContent {
  readonly runs: readonly (readonly ItemNode[])[];
  readonly bars: readonly Token[];
}

/** A set if there is no bar, else a game. The longest bar binds loosest. */
export function groupBraces(source: string, span: Span, content: BracesContent): Node {
  const { runs, bars } = content;
  if (bars.length === 0) return { kind: 'set', ...span, items: runs[0] };
  if (bars.length === 1) refuseSetBuilder(source, span, runs[0], runs[1]);
  return game(source, span, { start: span.start + 1, end: span.end - 1 }, content);
}

function game(source: string, span: Span, inside: Span, { runs, bars }: BracesContent): Node {
  const length = bars.reduce((most, bar) => Math.max(most, bar.value.length), 0);
  const longest = bars.filter((bar) => bar.value.length === length);
  if (longest.length > 1) {
    const groupings = [longest[longest.length - 1], longest[0]].map((bar) => ({
      span: bar,
      text: `${bar.value}|`,
      shown: `{${source.slice(inside.start, bar.start)}${bar.value}|${source.slice(bar.end, inside.end)}}`,
    }));
    fail({ code: 'ambiguous-bars' }, longest[1], ...groupings);
  }
  const [bar] = longest;
  const at = bars.indexOf(bar);
  const side = (part: Span, content: BracesContent): readonly ItemNode[] => {
    if (content.bars.length === 0) return optionsIn(content.runs[0]);
    const first = content.runs[0][0] ?? content.bars[0];
    const written = spanning(first, content.runs.at(-1)?.at(-1) ?? content.bars[content.bars.length - 1]);
    return [{ ...written, value: game(source, written, part, content), steps: [] }];
  };
  const left = side({ start: inside.start, end: bar.start }, { runs: runs.slice(0, at + 1), bars: bars.slice(0, at) });
  const right = side({ start: bar.end, end: inside.end }, { runs: runs.slice(at + 1), bars: bars.slice(at + 1) });
  return { kind: 'braces', ...span, left, right };
}

/** Books write `∅` or `·` for a side with no option. */
function optionsIn(items: readonly ItemNode[]): readonly ItemNode[] {
  return items.length === 1 && items[0].value.kind === 'empty-set' ? [] : items;
}

/** `{k | k in S}` and `{k in S | k > 1}` are sets in a book, but here the bar makes a game. */
function refuseSetBuilder(source: string, span: Span, left: readonly ItemNode[], right: readonly ItemNode[]): void {
  if (left.length !== 1 || right.length === 0 || left[0].steps.length > 0) return;
  const text = (part: Span): string => source.slice(part.start, part.end);
  const conditions = [left[0], ...right].flatMap((item) => conjuncts(item.value));
  const variable = variableOf(conditions[0]);
  const steps = variable ? conditions : conditions.slice(1);
  if (!variableOf(steps[0])) return;
  const loop = steps.map((step) => `${variableOf(step) ? 'for' : 'if'} ${text(step)}`).join(' ');
  fail({ code: 'set-builder' }, span, `{${text(variable ?? left[0])} ${loop}}`);
}

function conjuncts(node: Node): Node[] {
  return node.kind === 'infix' && node.operator === 'and' ? [...conjuncts(node.left), node.right] : [node];
}

function variableOf(node: Node): Node | undefined {
  if (node.kind !== 'compare' || node.operators[0].operator !== 'in') return undefined;
  const [variable] = node.operands;
  return variable.kind === 'name' || variable.kind === 'tuple' ? variable : undefined;
}
