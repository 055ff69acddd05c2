import { type Figure, placed } from '../../../server/present/draw/shape.js';
import type { Target } from '../../../server/present/draw/targets.js';
import { Canvas } from '../canvas.js';
import { onKeys } from '../dom.js';
import { say } from '../language.js';

const LINE_WIDTHS = [1600, 900, 500];
const OPEN_SPOT = '.spot.open';

/** The large picture of the Play view, with its spots to click by mouse or keyboard. */
export class PlayBoard {
  private readonly canvas: Canvas;
  /** The most room that the picture has taken in this match, so that it does not swell as heaps run out. */
  private room = { width: 0, height: 0 };

  constructor(actions: { click(target: Target): void; cancel(): void; redraw(): void }) {
    const [label, keys] = [say('play.board'), say('play.boardKeys')];
    const readable = { least: 0.25, most: 2 };
    this.canvas = new Canvas({ role: 'application', label, keys, readable, isCentred: true, onResize: actions.redraw });
    const click = (spot: SVGElement | null): void => {
      if (spot?.dataset.target) actions.click(spot.dataset.target);
    };
    const focused = (): SVGElement | null => this.canvas.element.querySelector('.spot:focus');
    this.canvas.onClick('[data-target]', click);
    this.canvas.onArrows(`${OPEN_SPOT}, .spot.chosen`, focused, (spot) => spot.focus({ preventScroll: true }));
    onKeys(this.canvas.element, { Enter: () => click(focused()), ' ': () => click(focused()), Escape: actions.cancel });
  }

  get element(): HTMLElement {
    return this.canvas.box;
  }

  /** Of the pictures that `draw` gives for some widths of a line of summands, the one that comes out largest. */
  largest(draw: (width: number) => Figure): Figure {
    const { clientWidth, clientHeight } = this.canvas.element;
    const scale = ({ width, height }: Figure): number => Math.min(clientWidth / width, clientHeight / height);
    return LINE_WIDTHS.map(draw).reduce((best, other) => (scale(other) > scale(best) ? other : best));
  }

  show(picture: Figure): void {
    const svg = this.canvas.element;
    const hadFocus = document.hasFocus() && svg.contains(document.activeElement);
    const target = svg.querySelector<SVGElement>('.spot:focus')?.dataset.target;
    const [width, height] = [Math.max(picture.width, this.room.width), Math.max(picture.height, this.room.height)];
    this.room = { width, height };
    this.canvas.show({
      width,
      height,
      shapes: [placed(picture, (width - picture.width) / 2, (height - picture.height) / 2)],
    });
    // The picture is one stop of the Tab key, however many spots it has.
    const spots = [...svg.querySelectorAll<SVGElement>('.spot')];
    for (const spot of spots) spot.tabIndex = -1;
    if (hadFocus) (spots.find((spot) => spot.dataset.target === target) ?? svg).focus({ preventScroll: true });
  }

  refit(): void {
    this.room = { width: 0, height: 0 };
  }

  startOver(): void {
    this.refit();
    this.canvas.release();
  }

  clear(): void {
    this.canvas.clear();
  }
}
