import { replyText, reportOf } from '../../../server/present/documents/replies.js';
import { drawNimSum } from '../../../server/present/draw/nim-sum.js';
import { formText } from '../../../server/present/notation/data-text.js';
import { Canvas } from '../canvas.js';
import { button, element } from '../dom.js';
import type { Frame } from '../frame.js';
import { say } from '../language.js';
import { lacking, type Shown, type View } from './view.js';

/** The Grundy values of the summands in binary columns. */
export class NimSumView implements View<number> {
  readonly element: HTMLElement;
  private readonly canvas: Canvas;
  private readonly next = button(say('explorer.otherMove'), () => this.choose(this.move + 1));
  private move = 0;

  constructor(private readonly redraw: () => void) {
    const label = say('explorer.views.nim-sum');
    this.canvas = new Canvas({ role: 'group', label, readable: { least: 0.7, most: 1.8 }, onResize: redraw });
    this.canvas.onClick('[data-move]', (row) => this.choose(Number(row.dataset.move)));
    this.element = element('div', 'view', element('div', 'bar', this.next), this.canvas.box);
  }

  get kept(): number {
    return this.move;
  }

  resume(move: number = 0): void {
    this.move = move;
    this.canvas.release();
  }

  clear(): void {
    this.next.hidden = true;
    this.canvas.clear();
  }

  show(frame: Frame): Shown {
    const { reply, found } = frame.study({ kind: 'nim-sum' });
    if (!found) return lacking(reply, frame);
    if (this.move >= found.moves.length) this.move = 0;
    const figure = drawNimSum(found, frame.style, { move: this.move });
    if (!figure) return { notice: say('explorer.whyNot.nimSum') };
    this.canvas.show(figure, { focus: { x: 0, y: 0, width: 0, height: 0 } });
    this.next.hidden = found.moves.length < 2;
    const whole = frame.ask({ kind: 'show', path: [] });
    const { form, value } = reportOf(whole) ?? {};
    const where = form && formText(form, frame.style);
    return { figure: () => figure, where, facts: replyText(whole, frame.style), form, value };
  }

  private choose(move: number): void {
    this.move = move;
    this.redraw();
  }
}
