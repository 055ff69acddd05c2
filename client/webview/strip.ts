import { svgText } from '../../server/present/draw/svg.js';
import { formText, valueText } from '../../server/present/notation/data-text.js';
import { valueLatex } from '../../server/present/notation/latex.js';
import { oneLine } from '../../server/present/notation/style.js';
import type { ViewName } from '../../server/protocol/explorer-messages.js';
import type { FromPanel } from '../../server/protocol/explorer-requests.js';
import { bar, button, element, setText } from './dom.js';
import { say } from './language.js';
import type { Offer, Shown } from './views/view.js';
import { wholeText } from './whole-text.js';

interface StripContent extends Shown {
  readonly game: string;
  readonly view: ViewName;
  readonly title: string;
  /** Rules that are misère of themselves are being played in normal play, which no line can say. */
  readonly isUnwritable: boolean;
  readonly ascii: boolean;
  /** For what is undecided. */
  readonly offer?: Offer;
}

/** Under every view: the selected position in full, and what can be done with it. */
export class Strip {
  readonly element: HTMLElement;
  private content: StripContent | undefined;
  private texts: { position?: string; value?: string } = {};
  private readonly where = element('div', 'where');
  private readonly facts = element('span', 'facts');
  private readonly details = element('div', 'details', this.where, this.facts);
  private readonly giveMore = button('', () => this.content?.offer?.accept());
  private readonly insert = button(say('explorer.insert'), () => this.insertPosition());
  private readonly copyText = button(say('explorer.copyValue'), () => this.copy(this.texts.value));
  private readonly copyLatex = button(say('explorer.copyLatex'), () =>
    this.copy(this.content?.value && valueLatex(this.content.value)),
  );
  private readonly save = button(say('explorer.saveSvg'), () => this.saveFigure());

  constructor(private readonly send: (message: FromPanel) => void) {
    this.facts.ariaLive = 'polite';

    const buttons = bar(this.giveMore, this.insert, this.copyText, this.copyLatex, this.save);
    this.element = element('footer', 'strip', this.details, buttons);
  }

  show(content: StripContent): void {
    const { where = '', facts = '', form, value, figure, offer, ascii, view, isUnwritable } = content;
    this.content = content;
    const position = form && !isUnwritable ? wholeText(form, formText, ascii) : undefined;
    this.texts = {
      position: position === oneLine(position ?? '') ? position : undefined,
      value: value && wholeText(value, valueText, ascii),
    };
    setText(this.where, where);
    setText(this.facts, facts);
    setText(this.giveMore, offer?.text ?? '');
    this.giveMore.hidden = !offer;
    this.details.hidden = this.insert.hidden = view === 'working';
    this.insert.disabled = !this.texts.position;
    const obstacle = say(isUnwritable ? 'explorer.noNormalPlay' : 'explorer.tooLong');
    this.insert.title = form && !this.texts.position ? obstacle : say('explorer.insertPurpose');
    for (const copy of [this.copyText, this.copyLatex]) {
      copy.hidden = !value;
      copy.disabled = !this.texts.value;
      copy.title = this.texts.value ? '' : say('explorer.tooLong');
    }
    this.save.disabled = !figure;
  }

  private insertPosition(): void {
    const text = this.texts.position;
    if (this.content && text) this.send({ kind: 'insert', game: this.content.game, text });
  }

  private copy(text: string | undefined): void {
    if (text) this.send({ kind: 'copy', text });
  }

  private saveFigure(): void {
    if (!this.content?.figure) return;
    const { figure, view, title } = this.content;
    this.send({ kind: 'save', view, svg: svgText(figure(), { title }) });
  }
}
