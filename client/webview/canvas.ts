import { type Selection, select } from 'd3-selection';
import { type D3ZoomEvent, zoom, zoomIdentity, zoomTransform } from 'd3-zoom';
import type { Rectangle } from '../../server/present/draw/game-tree.js';
import type { Shape } from '../../server/present/draw/shape.js';
import { patchChildren } from './patch.js';

const MARGIN = 14;
const SCALES: [number, number] = [0.05, 4];
/** The picture is fitted unasked only between these scales: any smaller, and its text could not be read. */
const READABLE = { least: 0.75, most: 1.3 };

/** A drawing that can be dragged and zoomed. Until the user does either, it keeps itself in view. */
export class Canvas {
  readonly element: SVGSVGElement;
  private readonly svg: Selection<SVGSVGElement, undefined, null, undefined>;
  private readonly layer: SVGGElement;
  private readonly behaviour = zoom<SVGSVGElement, undefined>();
  private bounds: Rectangle = { x: 0, y: 0, width: 1, height: 1 };
  private isSteered = false;

  constructor() {
    this.element = document.createElementNS('http://www.w3.org/2000/svg', 'svg');
    this.layer = this.element.appendChild(document.createElementNS('http://www.w3.org/2000/svg', 'g'));
    this.svg = select<SVGSVGElement, undefined>(this.element);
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
  }

  /** What was drawn at `from` is now at `to`, and stays where it was on the screen if the user has set the view. */
  draw(shapes: readonly Shape[], bounds: Rectangle, from?: Rectangle, to?: Rectangle): void {
    patchChildren(this.layer, shapes);
    this.bounds = bounds;
    if (!this.isSteered) this.fit(READABLE.least, to);
    else if (from && to) this.moveBy(from.x + from.width / 2 - to.x - to.width / 2, from.y - to.y);
  }

  /** How wide a drawing can be and still be read whole. */
  get readableWidth(): number {
    return (this.element.clientWidth - 2 * MARGIN) / READABLE.least;
  }

  clear(): void {
    this.layer.replaceChildren();
  }

  release(): void {
    this.isSteered = false;
  }

  fitAll(): void {
    this.isSteered = this.fit(SCALES[0]) < READABLE.least;
  }

  zoomBy(factor: number): void {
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

  private moveBy(dx: number, dy: number): void {
    if (dx !== 0 || dy !== 0) this.svg.call(this.behaviour.translateBy, dx, dy);
  }

  /** Shows all, or where that would take a scale below `least`, as much as it can around `focus`. Returns the scale. */
  private fit(least: number, focus: Rectangle = this.bounds): number {
    const { x, y, width, height } = this.bounds;
    const [across, down] = [this.element.clientWidth - 2 * MARGIN, this.element.clientHeight - 2 * MARGIN];
    const k = Math.max(least, Math.min(READABLE.most, across / width, down / height));
    const start = (middle: number, low: number, size: number, room: number): number =>
      Math.max(low, Math.min(middle - room / k / 2, low + size - room / k));
    const left =
      width * k <= across ? x - (across / k - width) / 2 : start(focus.x + focus.width / 2, x, width, across);
    const top = start(focus.y + focus.height, y, height, down);
    this.svg.call(this.behaviour.transform, zoomIdentity.translate(MARGIN - left * k, MARGIN - top * k).scale(k));
    return k;
  }
}
