import type { FractionData, ValueData, ValueNode } from '../../protocol/data.js';
import { commaSeparated, type LazyText, marks, type Style } from './style.js';

type Simple = Extract<ValueNode, { kind: 'simple' }>;
type Options = Extract<ValueNode, { kind: 'options' }>;

export function fractionText({ numerator, denominator }: FractionData): string {
  return denominator === '1' ? numerator : `${numerator}/${denominator}`;
}

/** The negative of a whole number in decimal. */
export function negative(integer: string): string {
  if (integer === '0') return integer;
  return integer.startsWith('-') ? integer.slice(1) : `-${integer}`;
}

export function nimberText(size: string): string {
  return size === '0' ? '0' : size === '1' ? '*' : `*${size}`;
}

export function numberOf(node: ValueNode): FractionData | undefined {
  return node.kind === 'simple' && node.ups === '0' && node.star === '0' ? node.number : undefined;
}

export function rootOf(value: ValueData): ValueNode {
  return value.nodes[value.nodes.length - 1];
}

export function writeValue(value: ValueData, style: Style, index: number = value.nodes.length - 1): LazyText {
  const node = value.nodes[index];
  if (node.kind === 'cut') return marks(style).ellipsis;
  if (node.kind === 'simple') return simpleText(node, style);
  const write = (option: number): LazyText => writeValue(value, style, option);
  if (negativesIn(value)[index] === index) {
    const only = node.left.length === 1 ? value.nodes[node.left[0]] : undefined;
    const bare = only !== undefined && (only.kind === 'options' || numberOf(only) !== undefined);
    const options = commaSeparated(node.left, write);
    return [marks(style).plusOrMinus, bare ? options : ['(', options, ')']];
  }
  return tinyText(value, node) ?? writeBraces(node.left, node.right, write);
}

export function writeBraces<Option>(
  left: readonly Option[],
  right: readonly Option[],
  write: (option: Option) => LazyText,
): LazyText {
  return ['{', commaSeparated(left, write), ' | ', commaSeparated(right, write), '}'];
}

function simpleText({ number, ups, star }: Simple, style: Style): string {
  const nimber = star === '0' ? '' : nimberText(star);
  const arrows = arrowsText(ups, nimber.length <= 1, style);
  if (number.numerator === '0') return arrows + nimber || '0';
  // Without the plus sign, `3*2` would read as a product, and `3^2` or `3^^` as a power.
  const needsPlus = arrows === '' ? nimber.length > 1 : style.ascii && arrows.length > 1;
  return fractionText(number) + (needsPlus ? '+' : '') + arrows + nimber;
}

/** Whether its text has a `+`, and so reads back as a sum: the same value in another form. */
export function isWrittenAsSum(node: ValueNode, style: Style): boolean {
  return node.kind === 'simple' && simpleText(node, style).includes('+');
}

function arrowsText(ups: string, mayDouble: boolean, style: Style): string {
  if (ups === '0') return '';
  const down = ups.startsWith('-');
  const count = down ? ups.slice(1) : ups;
  const [single, double] = style.ascii ? (down ? ['v', 'vv'] : ['^', '^^']) : down ? ['↓', '⇓'] : ['↑', '⇑'];
  if (count === '1') return single;
  return count === '2' && mayDouble ? double : single + count;
}

/** `{0 || 0 | -x}` is `tiny(x)` for a positive number x, and its negative is `miny(x)`. */
function tinyText(value: ValueData, node: Options): string | undefined {
  const sole = (options: readonly number[]): ValueNode =>
    options.length === 1 ? value.nodes[options[0]] : { kind: 'cut' };
  const isZero = (options: readonly number[]): boolean => numberOf(sole(options))?.numerator === '0';
  const [left, right] = [sole(node.left), sole(node.right)];
  if (isZero(node.left) && right.kind === 'options' && isZero(right.left)) {
    const threat = numberOf(sole(right.right));
    if (threat?.numerator.startsWith('-')) return `tiny(${fractionText(threat).slice(1)})`;
  }
  if (isZero(node.right) && left.kind === 'options' && isZero(left.right)) {
    const threat = numberOf(sole(left.left));
    if (threat && /^[1-9]/.test(threat.numerator)) return `miny(${fractionText(threat)})`;
  }
  return undefined;
}

const knownNegatives = new WeakMap<ValueData, readonly number[]>();

/** For each node the index of its negative, or -1 where that is not among the nodes. */
function negativesIn(value: ValueData): readonly number[] {
  const known = knownNegatives.get(value);
  if (known) return known;
  const indices = new Map(value.nodes.map((node, index) => [keyOf(node), index]));
  const negatives: number[] = [];
  for (const node of value.nodes) {
    negatives.push(node.kind === 'cut' ? -1 : (indices.get(keyOf(negativeNode(node, negatives))) ?? -1));
  }
  knownNegatives.set(value, negatives);
  return negatives;
}

function negativeNode(node: Simple | Options, negatives: readonly number[]): ValueNode {
  if (node.kind === 'simple') {
    return { ...node, number: { ...node.number, numerator: negative(node.number.numerator) }, ups: negative(node.ups) };
  }
  const negated = (options: readonly number[]): number[] => options.map((option) => negatives[option]);
  return { kind: 'options', left: negated(node.right), right: negated(node.left) };
}

function keyOf(node: ValueNode): string {
  if (node.kind === 'cut') return '';
  if (node.kind === 'simple') return `${fractionText(node.number)} ${node.ups} ${node.star}`;
  return `${node.left.toSorted()}|${node.right.toSorted()}`;
}
