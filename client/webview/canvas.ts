import { select } from 'd3-selection';
import { type D3ZoomEvent, zoom, zoomIdentity, zoomTransform } from 'd3-zoom';
import type { Figure, Rectangle, Shape } from '../../server/present/draw/shape.js';
import { button, element, named, onKeys } from './dom.js';
import { say } from './language.js';
import { patchChildren, SVG } from './patch.js';

const MARGIN = 14;
const SCALES: [number, number] = [0.05, 4];
const ZOOM_STEP = 1.25;

export interface CanvasOptions {
  readonly role: string;
  readonly label: string;
  /** How to use it by keyboard. */
  readonly keys?: string;
  /** The picture is fitted unasked only between these scales: any smaller, and its text could not be read. */
  readonly readable: { readonly least: number; readonly most: number };
  /** A short drawing stands in the middle, and not at the top. */
  readonly isCentred?: boolean;
}

/** A drawing that can be dragged and zoomed. Until the user does either, it keeps itself in view. */
export class Canvas {
  /** The drawing with its zoom buttons. */
  readonly box: HTMLElement;
  readonly element = document.createElementNS(SVG, 'svg');
  private readonly svg = select<SVGSVGElement, undefined>(this.element);
  private readonly layer = this.element.appendChild(document.createElementNS(SVG, 'g'));
  private readonly behaviour = zoom<SVGSVGElement, undefined>();
  private bounds: Rectangle = { x: 0, y: 0, width: 1, height: 1 };
  private isSteered = false;

  constructor(
    private readonly options: CanvasOptions,
    onResize: () => void,
  ) {
    this.behaviour
      .scaleExtent(SCALES)
      .clickDistance(4)
      .extent(() => [
        [0, 0],
        [this.element.clientWidth, this.element.clientHeight],
      ])
      .on('zoom', ({ transform, sourceEvent }: D3ZoomEvent<SVGSVGElement, undefined>) => {
        this.layer.setAttribute('transform', transform.toString());
        if (sourceEvent) this.isSteered = true;
      });
    this.svg.call(this.behaviour).on('dblclick.zoom', null);
    named(this.element, options.role, options.label).tabIndex = 0;
    this.element.ariaDescription = [options.keys, say('explorer.zoomKeys')].filter(Boolean).join(' ');
    new ResizeObserver(onResize).observe(this.element);
    const [larger, smaller] = [ZOOM_STEP, 1 / ZOOM_STEP].map((factor) => () => this.zoomBy(factor));
    onKeys(this.element, { '+': larger, '=': larger, '-': smaller, '0': () => this.fitAll() });
    const buttons = [
      button('−', smaller, say('explorer.zoomOut')),
      button('+', larger, say('explorer.zoomIn')),
      button(say('explorer.fit'), () => this.fitAll(), say('explorer.fitAll')),
    ];
    this.box = element('div', 'canvas', this.element, element('div', 'zoom', ...buttons));
  }

  /** If it would take a scale below `least` to show it all, the part around `focus` is shown, or else its top. */
  show({ shapes, width, height }: Figure, { focus, least }: { focus?: Rectangle; least?: number } = {}): void {
    patchChildren(this.layer, shapes);
    this.bounds = { x: 0, y: 0, width, height };
    if (!this.isSteered) this.fit(least ?? this.options.readable.least, focus ?? { ...this.bounds, height: 0 });
  }

  /** Of these figures, the first that comes out largest. */
  largest(figures: readonly Figure[]): Figure {
    const { clientWidth, clientHeight } = this.element;
    const scale = ({ width, height }: Figure): number => Math.min(clientWidth / width, clientHeight / height);
    return figures.reduce((best, other) => (scale(other) > scale(best) ? other : best));
  }

  /** The nearest ancestor of what was clicked that fits the selector. */
  onClick(selector: string, action: (clicked: SVGElement) => void): void {
    this.element.addEventListener('click', ({ target }) => {
      const clicked = target instanceof Element ? target.closest<SVGElement>(selector) : null;
      if (clicked) action(clicked);
    });
  }

  /** Arrow keys go from the `current` element to the nearest one that way, or at first to the first. */
  onArrows(selector: string, current: () => Element | null, action: (next: SVGElement) => void): void {
    const go = (dx: number, dy: number) => () => {
      const [from, all] = [current(), [...this.element.querySelectorAll<SVGElement>(selector)]];
      const next = from ? nearest(from, all, dx, dy) : all[0];
      if (!next) return;
      this.revealElement(next);
      action(next);
    };
    onKeys(this.element, { ArrowLeft: go(-1, 0), ArrowRight: go(1, 0), ArrowUp: go(0, -1), ArrowDown: go(0, 1) });
  }

  /** Tells a screen reader which element is selected. */
  setActive(id: string | undefined): void {
    if (id) this.element.setAttribute('aria-activedescendant', id);
    else this.element.removeAttribute('aria-activedescendant');
  }

  /** What was drawn at `from` is now at `to`, and stays where it was on the screen if the user has set the view. */
  draw(shapes: readonly Shape[], bounds: Rectangle, from?: Rectangle, to?: Rectangle): void {
    patchChildren(this.layer, shapes);
    this.bounds = bounds;
    if (!this.isSteered) this.fit(this.options.readable.least, to);
    else if (from && to) this.moveBy(from.x + from.width / 2 - to.x - to.width / 2, from.y - to.y);
  }

  /** How wide a drawing can be and still be read whole. */
  get readableWidth(): number {
    return (this.element.clientWidth - 2 * MARGIN) / this.options.readable.least;
  }

  clear(): void {
    this.setActive(undefined);
    this.layer.replaceChildren();
  }

  release(): void {
    this.isSteered = false;
  }

  private fitAll(): void {
    const { k } = zoomTransform(this.element);
    const whole = this.fit(SCALES[0]);
    this.isSteered = whole < k || whole < this.options.readable.least;
  }

  private zoomBy(factor: number): void {
    this.isSteered = true;
    this.svg.call(this.behaviour.scaleBy, factor);
  }

  /** Moves as little as will show the box, if it fits. */
  reveal(box: Rectangle): void {
    const { k, x, y } = zoomTransform(this.element);
    const shift = (start: number, size: number, room: number): number => {
      const [before, after] = [MARGIN - start, room - MARGIN - start - size];
      return size > room - 2 * MARGIN ? 0 : Math.max(before, Math.min(after, 0)) / k;
    };
    const { clientWidth, clientHeight } = this.element;
    this.moveBy(shift(x + box.x * k, box.width * k, clientWidth), shift(y + box.y * k, box.height * k, clientHeight));
  }

  private revealElement(shown: Element): void {
    const { k, x, y } = zoomTransform(this.element);
    const [box, { left, top }] = [shown.getBoundingClientRect(), this.element.getBoundingClientRect()];
    this.reveal({ x: (box.x - left - x) / k, y: (box.y - top - y) / k, width: box.width / k, height: box.height / k });
    if (zoomTransform(this.element).x !== x || zoomTransform(this.element).y !== y) this.isSteered = true;
  }

  private moveBy(dx: number, dy: number): void {
    if (dx !== 0 || dy !== 0) this.svg.call(this.behaviour.translateBy, dx, dy);
  }

  /** Shows all, or where that would take a scale below `least`, as much as it can around `focus`. Returns the scale. */
  private fit(least: number, focus: Rectangle = this.bounds): number {
    const { x, y, width, height } = this.bounds;
    const [across, down] = [this.element.clientWidth - 2 * MARGIN, this.element.clientHeight - 2 * MARGIN];
    const k = Math.max(least, Math.min(this.options.readable.most, across / width, down / height));
    const start = (middle: number, low: number, size: number, room: number): number =>
      Math.max(low, Math.min(middle - room / k / 2, low + size - room / k));
    const left =
      width * k <= across ? x - (across / k - width) / 2 : start(focus.x + focus.width / 2, x, width, across);
    const spare = this.options.isCentred ? Math.max(0, down / k - height) / 2 : 0;
    const top = start(focus.y + focus.height, y, height, down) - spare;
    this.svg.call(this.behaviour.transform, zoomIdentity.translate(MARGIN - left * k, MARGIN - top * k).scale(k));
    return k;
  }
}

/** A step to the side counts for more than one ahead, so that a key keeps to its row or column. */
function nearest(from: Element, all: readonly SVGElement[], dx: number, dy: number): SVGElement | undefined {
  const origin = from.getBoundingClientRect();
  let [found, least]: [SVGElement | undefined, number] = [undefined, Number.POSITIVE_INFINITY];
  for (const candidate of all) {
    const { x, y, width, height } = candidate.getBoundingClientRect();
    const [right, down] = [x - origin.x + (width - origin.width) / 2, y - origin.y + (height - origin.height) / 2];
    const [ahead, aside] = [right * dx + down * dy, Math.abs(right * dy + down * dx)];
    const distance = ahead + 3 * aside;
    if (ahead > 3 && distance < least) [found, least] = [candidate, distance];
  }
  return found;
}
