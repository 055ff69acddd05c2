import { refuseDecimalComma } from '../habits/number-commas.js';
import { setBuilderFor } from '../habits/set-builder.js';
import type { Token } from '../lexer/token.js';
import { edited, fail, type Offer, replacing, type Span, spanning } from '../text/source-error.js';
import { type ItemNode, isCondition, type Node, predefinedResultOf } from './tree.js';

/** What braces hold: runs of items, with a bar between each run and the next. */
interface BracesContent {
  readonly runs: readonly (readonly ItemNode[])[];
  readonly bars: readonly Token[];
}

/** The offers grow with the square of the number of bars. */
const MOST_BARS_REGROUPED = 20;

/** A set if there is no bar, else a game. The longest bar binds loosest. */
export function groupBraces(source: string, tokens: readonly Token[], span: Span, content: BracesContent): Node {
  const { runs, bars } = content;
  if (bars.length === 0) return { kind: 'set', ...span, items: runs[0] };
  if (bars.length === 1 && runs[0].length === 1 && [runs[0][0], ...runs[1]].some(({ value }) => isCondition(value)))
    refuseSetBuilder(source, tokens, bars[0]);
  refuseBarsForOr(source, content);
  for (const run of runs) refuseDecimalComma(source, tokens, run);
  const tie = firstTie(bars);
  const readings = tie && bars.length <= MOST_BARS_REGROUPED ? [-1, 0] : [];
  if (tie) fail({ code: 'ambiguous-bars' }, tie, ...readings.map((loosest) => regrouped(source, span, bars, loosest)));
  return game(span, { runs: runs.map((run, at) => withCutOffNoted(run, bars[at], runs[at + 1]?.[0])), bars });
}

/** Only the types tell whether `if G || 0` was meant as one guard, so the checker is told of the bar. */
function withCutOffNoted(run: readonly ItemNode[], bar?: Token, next?: ItemNode): readonly ItemNode[] {
  const item = run.at(-1);
  const step = item?.steps.at(-1);
  if (!item || step?.kind !== 'guard' || bar?.value !== '||' || !next) return run;
  const cutOff = { bar: { start: bar.start, end: bar.end }, rest: next.value };
  return run.with(-1, { ...item, steps: item.steps.with(-1, { ...step, cutOff }) });
}

function longestOf(bars: readonly Token[]): Token[] {
  const length = bars.reduce((most, bar) => Math.max(most, bar.value.length), 0);
  return bars.filter((bar) => bar.value.length === length);
}

/** A bar that is as long as another in the same game, so that neither binds looser. */
function firstTie(bars: readonly Token[]): Token | undefined {
  if (bars.length < 2) return undefined;
  const [bar, tie] = longestOf(bars);
  return tie ?? firstTie(bars.slice(0, bars.indexOf(bar))) ?? firstTie(bars.slice(bars.indexOf(bar) + 1));
}

/** The braces with every tie settled: for the first bar if `loosest` is 0, and for the last if it is -1. */
function regrouped(source: string, span: Span, all: readonly Token[], loosest: number): Offer {
  const lengths = new Map<Token, number>();
  const lengthen = (bars: readonly Token[]): number => {
    const bar = longestOf(bars).at(loosest);
    if (!bar) return 0;
    const at = bars.indexOf(bar);
    const length = Math.max(bar.value.length, lengthen(bars.slice(0, at)) + 1, lengthen(bars.slice(at + 1)) + 1);
    lengths.set(bar, length);
    return length;
  };
  lengthen(all);
  const edits = all.map((bar) => ({ span: bar, text: '|'.repeat(lengths.get(bar) ?? 1) }));
  return { span, text: edited(source.slice(span.start, span.end), edits, span.start) };
}

function game(span: Span, { runs, bars }: BracesContent): Node {
  const [bar] = longestOf(bars);
  const at = bars.indexOf(bar);
  const side = (content: BracesContent): readonly ItemNode[] => {
    if (content.bars.length === 0) return optionsIn(content.runs[0]);
    const first = content.runs[0][0] ?? content.bars[0];
    const written = spanning(first, content.runs.at(-1)?.at(-1) ?? content.bars[content.bars.length - 1]);
    return [{ ...written, value: game(written, content), steps: [] }];
  };
  const left = side({ runs: runs.slice(0, at + 1), bars: bars.slice(0, at) });
  const right = side({ runs: runs.slice(at + 1), bars: bars.slice(at + 1) });
  return { kind: 'braces', ...span, left, right };
}

/** Books write `∅` or `·` for a side with no option. */
function optionsIn(items: readonly ItemNode[]): readonly ItemNode[] {
  return items.length === 1 && items[0].value.kind === 'empty-set' ? [] : items;
}

function refuseSetBuilder(source: string, tokens: readonly Token[], bar: Token): void {
  const offer = setBuilderFor(source, tokens, bar);
  if (offer) fail({ code: 'set-builder' }, offer.span, offer);
}

/** No condition is an option, so a bar before one stands for `or`. */
function refuseBarsForOr(source: string, { runs, bars }: BracesContent): void {
  const meantOr = bars.filter((_, at) => {
    const [before, after] = [runs[at].at(-1), runs[at + 1].at(0)];
    if (!before || !after) return false;
    return before.steps.at(-1)?.kind === 'guard'
      ? isCondition(after.value) || predefinedResultOf(after.value)?.kind === 'Bool'
      : before.steps.length === 0 && isCondition(before.value) && isCondition(after.value);
  });
  if (meantOr.length === 0) return;
  const span = spanning(meantOr[0], meantOr[meantOr.length - 1]);
  const [before, after] = [source[span.start - 1], source[span.end]].map((next) => (/\s/.test(next) ? '' : ' '));
  const text = before + replacing(source, span, meantOr, ' or ').trim() + after;
  fail({ code: 'bar-for-or' }, meantOr[0], { span, text, shown: 'or' });
}
