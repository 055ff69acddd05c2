import { replyText, reportOf } from '../../../server/present/documents/replies.js';
import { stack } from '../../../server/present/draw/marks.js';
import { drawNumberLine } from '../../../server/present/draw/number-line.js';
import { row } from '../../../server/present/draw/shape.js';
import { drawThermograph } from '../../../server/present/draw/thermograph.js';
import { formText } from '../../../server/present/notation/data-text.js';
import { Canvas } from '../canvas.js';
import { element } from '../dom.js';
import type { Frame } from '../frame.js';
import { say } from '../language.js';
import { lacking, type Shown, type View, withoutValue } from './view.js';

const GAP = 28;

/** The game on the number line, and its thermograph. */
export class ValueView implements View<undefined> {
  readonly element: HTMLElement;
  readonly kept = undefined;
  private readonly canvas: Canvas;

  constructor(redraw: () => void) {
    const label = say('explorer.views.value');
    this.canvas = new Canvas({ role: 'group', label, readable: { least: 0.75, most: 1.6 }, onResize: redraw });
    this.element = element('div', 'view', this.canvas.box);
  }

  resume(): void {
    this.canvas.release();
  }

  clear(): void {
    this.canvas.clear();
  }

  show(frame: Frame): Shown {
    const { style } = frame;
    const obstacle = withoutValue(frame);
    if (obstacle) return obstacle;
    const { reply, found } = frame.study({ kind: 'value' });
    if (!found) return lacking(reply, frame);
    const parts = [drawNumberLine(found, style), drawThermograph(found, style)];
    const { clientWidth, clientHeight } = this.canvas.element;
    const [tall, wide] = [stack(parts, GAP), row(parts, GAP)];
    const [down, across] = [tall, wide].map(({ width, height }) =>
      Math.min(clientWidth / width, clientHeight / height),
    );
    const figure = across > down ? wide : tall;
    this.canvas.show(figure);
    const whole = frame.known({ kind: 'show', path: [] });
    const form = reportOf(whole)?.form;
    const where = form && formText(form, style);
    return { figure: () => figure, where, facts: replyText(whole, style), form, value: found.value };
  }
}
