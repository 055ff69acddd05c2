import { type Figure, shape } from './shape.js';

export interface LabelStyle {
  readonly size: number;
  /** Code is set in a fixed-width font, and words in a proportional one. */
  readonly font: 'code' | 'words';
  readonly className: string;
  /** Longer text is wrapped. */
  readonly columns: number;
}

/** With no page to measure in, widths are generous estimates, in ems a character. */
const CHARACTER_WIDTH = { code: 0.61, words: 0.58 };
const DOUBLE_WIDTH = /[\u1100-\u115f\u2e80-\ud7af\uf900-\ufaff\uff00-\uff60\u{1f000}-\u{3ffff}]/gu;

export function drawLabel(text: string, style: LabelStyle): Figure {
  const lines = wrap(text, style.columns);
  const lineHeight = Math.round(style.size * 1.25);
  const width = Math.ceil(Math.max(0, ...lines.map(columnsOf)) * CHARACTER_WIDTH[style.font] * style.size);
  const attributes = { class: `${style.font} ${style.className}`, 'font-size': style.size, 'text-anchor': 'middle' };
  const shapes = lines.map((line, index) =>
    shape('text', { ...attributes, x: width / 2, y: index * lineHeight + style.size }, line),
  );
  return { width, height: lines.length * lineHeight, shapes };
}

function columnsOf(text: string): number {
  return [...text].length + (text.match(DOUBLE_WIDTH)?.length ?? 0);
}

/** Breaks at a space, failing that after an opening bracket or a bar, and failing that anywhere. */
function wrap(text: string, columns: number): string[] {
  const lines: string[] = [];
  let rest = [...text.replace(/\s+/g, ' ').trim()];
  while (rest.length > columns) {
    const space = rest.lastIndexOf(' ', columns);
    const joint = rest.slice(0, columns).findLastIndex((character) => '([|'.includes(character)) + 1;
    const end = space >= columns / 2 || (space > 0 && joint === 0) ? space : joint || columns;
    lines.push(rest.slice(0, end).join(''));
    rest = rest.slice(rest[end] === ' ' ? end + 1 : end);
  }
  return rest.length > 0 ? [...lines, rest.join('')] : lines;
}
