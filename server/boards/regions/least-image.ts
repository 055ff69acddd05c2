// Writes code that moves a region to the corner of its layout, and picks the least of its images that fit there.

import { and, type BitCode, type Bits, constant, isAny, shifted } from '../bits/bit-code.js';
import type { Layout } from '../bits/layout.js';
import type { Symmetry } from './symmetries.js';

/** Moves each cell up by `distance` bits, or drops it where that is undefined. Cells that go equally far go together. */
function permuted(
  code: BitCode,
  layout: Layout,
  bits: Bits,
  distance: (line: number, place: number) => number | undefined,
): Bits {
  const masks = new Map<number, Int32Array>();
  for (let bit = 0; bit < layout.lines * layout.stride; bit++) {
    const by = distance(Math.floor(bit / layout.stride), bit % layout.stride);
    if (by === undefined) continue;
    const mask = masks.get(by) ?? new Int32Array(layout.words);
    mask[bit >> 5] |= 1 << bit;
    masks.set(by, mask);
  }
  return code.bits(code.or([...masks].map(([by, mask]) => shifted(and(bits, constant(mask)), by))));
}

/** Reverses the order of the lines, or of the places in each, by swapping halves, then quarters, and so on. */
function reversed(code: BitCode, layout: Layout, bits: Bits, ofLines: boolean): Bits {
  const count = ofLines ? layout.lines : layout.stride;
  let result = bits;
  for (let length = count, blocks = [0]; length > 1; length >>= 1) {
    const [half, jump] = [length >> 1, length - (length >> 1)];
    const moves = new Array<number>(count).fill(0);
    for (const start of blocks) moves.fill(jump, start, start + half).fill(-jump, start + jump, start + length);
    result = permuted(code, layout, result, (line, place) => (ofLines ? moves[line] * layout.stride : moves[place]));
    blocks = blocks.flatMap((start) => [start, start + jump]);
  }
  return result;
}

/** Expressions for the first line and place of a region, and for how many of each it spans. */
function writeBounds(code: BitCode, layout: Layout, region: Bits): Record<'top' | 'left' | 'height' | 'width', string> {
  const { stride } = layout;
  const firstOf = (cases: readonly (readonly [condition: string, result: string])[]): string =>
    code.word(`(${cases.map(([when, then], i) => (i + 1 < cases.length ? `${when}?${then}:` : then)).join('')})`);
  const lineOf = (word: string, i: number, highest: string): [string, string] => [
    `${word}!==0`,
    `((${32 * i + 31}-Math.clz32(${highest}))/${stride}|0)`,
  ];
  const places = Array.from({ length: stride }, (_, place): [string, string] => [
    isAny(and(region, constant(layout.mask((_, other) => other === place)))),
    `${place}`,
  ]);
  const top = firstOf(region.map((word, i) => lineOf(word, i, `${word}&~(${word}-1|0)`)));
  const bottom = firstOf(region.map((word, i) => lineOf(word, i, word)).reverse());
  const left = firstOf(places);
  const right = firstOf(places.toReversed());
  return { top, left, height: code.word(`${bottom}-${top}+1`), width: code.word(`${right}-${left}+1`) };
}

function recoded(code: BitCode, planes: readonly Bits[], images: readonly number[]): readonly Bits[] {
  if (images.every((image, one) => image === one)) return planes;
  return planes.map((_, plane) =>
    code.bits(code.or(images.flatMap((image, one) => ((image >> plane) & 1 ? [code.holding(planes, one)] : [])))),
  );
}

/** Keys compare word by word, as signed integers. `negated` is 1 or 0. */
export function writeLeastImage(
  code: BitCode,
  layout: Layout,
  region: Bits,
  planes: readonly Bits[],
  symmetries: readonly Symmetry[],
): { key: readonly string[]; negated: string } {
  const { lines, stride } = layout;
  const { top, left, height, width } = writeBounds(code, layout, region);
  const cornered = planes.map((plane) => code.lowered(and(plane, region), `${top}*${stride}+${left}`));
  const key = code.bits(cornered.flat());
  const negated = code.word('0');

  const tryFlips = (upright: readonly Bits[], tall: string, wide: string, candidates: readonly Symmetry[]): void => {
    const flipped = (from: readonly Bits[], ofLines: boolean): Bits[] => {
      const spare = ofLines ? `(${lines}-${tall})*${stride}` : `${stride}-${wide}`;
      return from.map((plane) => code.lowered(reversed(code, layout, plane, ofLines), spare));
    };
    const images: (readonly Bits[])[] = [upright];
    const imageFor = (flips: number): readonly Bits[] => {
      images[flips] ??= flips & 1 ? flipped(imageFor(flips - 1), false) : flipped(upright, true);
      return images[flips];
    };
    const tried = new Set<string>();
    for (const { flipsRows, flipsCols, transposes, codes, negates } of candidates) {
      const [ofLines, ofPlaces] = layout.transposed ? [flipsCols, flipsRows] : [flipsRows, flipsCols];
      const flips = (ofLines ? 2 : 0) + (ofPlaces && stride > 1 ? 1 : 0);
      const isIdentity = !transposes && flips === 0 && codes.every((image, one) => image === one);
      if (isIdentity || tried.has(`${flips} ${codes}`)) continue;
      tried.add(`${flips} ${codes}`);
      const image = recoded(code, imageFor(flips), codes).flat();
      // With no branch, since which image is least cannot be predicted.
      const less = image.reduceRight((rest, word, i) => `((${word}<${key[i]})|(${word}===${key[i]})&${rest})`, '0');
      const takes = code.word(`0-${less}`);
      const taken = [...image, negates ? '1' : '0'];
      [...key, negated].forEach((word, i) => {
        code.line(`${word}^=(${word}^${taken[i]})&${takes};`);
      });
    }
  };

  const [straight, turned] = [false, true].map((turns) => symmetries.filter((one) => one.transposes === turns));
  tryFlips(cornered, height, width, straight);
  if (turned.length > 0) {
    code.line(`if(${height}<=${stride}){`);
    const across = (line: number, place: number): number | undefined =>
      line < stride ? (place - line) * (stride - 1) : undefined;
    const transposed = cornered.map((plane) => permuted(code, layout, plane, across));
    tryFlips(transposed, width, height, turned);
    code.line('}');
  }
  return { key, negated };
}
