import { drawNimSum } from '../../../server/present/draw/nim-sum.js';
import { bar, button, element } from '../dom.js';
import type { Frame } from '../frame.js';
import { say } from '../language.js';
import { aboutGame, CanvasView, lacking, type Shown } from './view.js';

/** The Grundy values of the summands in binary columns. */
export class NimSumView extends CanvasView<{ readonly move: number }> {
  private readonly next = button(say('explorer.otherMove'), () => this.set({ move: this.kept.move + 1 }));
  readonly element = element('div', 'view', bar(this.next), this.canvas.box);

  constructor(redraw: () => void) {
    const label = say('explorer.views.nim-sum');
    super(redraw, { role: 'group', label, readable: { least: 0.7, most: 1.8 } }, { move: 0 });
    this.canvas.onClick('[data-move]', (row) => this.set({ move: Number(row.dataset.move) }));
  }

  override clear(): void {
    this.next.hidden = true;
    super.clear();
  }

  show(frame: Frame): Shown {
    const { reply, found } = frame.study({ kind: 'nim-sum' });
    if (!found) return lacking(reply, frame);
    if (this.kept.move >= found.moves.length) this.kept = { move: 0 };
    const figure = drawNimSum(found, frame.style, this.kept);
    if (!figure) return { notice: say('explorer.whyNot.nimSum') };
    this.canvas.show(figure, { focus: { x: 0, y: 0, width: 0, height: 0 } });
    this.next.hidden = found.moves.length < 2;
    return { ...aboutGame(frame.ask({ kind: 'show', path: [] }), frame), figure: () => figure };
  }
}
