import { detailsOf } from '../../server/present/draw/tree-cards.js';
import { openQuestions, TreeModel, type TreeState, valueQuestion } from '../../server/present/draw/tree-model.js';
import { explorerWords } from '../../server/present/explorer-words.js';
import { moreGenerous } from '../../server/present/hint.js';
import { words } from '../../server/present/words.js';
import {
  type Bookmark,
  type ExplorerSubject,
  type FromPanel,
  questionKey,
  type ToPanel,
} from '../../server/protocol/explorer-messages.js';
import { button, element, setText } from './dom.js';
import { TreeView } from './tree-view.js';

export interface SavedState {
  readonly bookmark?: Bookmark;
  readonly tree: TreeState;
}

/** What the editor gives a page. */
export interface PanelHost {
  postMessage(message: FromPanel): void;
  getState(): SavedState | undefined;
  setState(state: SavedState): void;
}

type Allowance = Extract<FromPanel, { kind: 'allow' }>;

/** The panel: the statement being explored, a view of its game, and the details of the selected position. */
export class Explorer {
  private model: TreeModel;
  private subject: ExplorerSubject | undefined;
  private ascii = false;
  private lastWanted = '';
  private isRedrawDue = false;
  /** What the button under the tree would allow. */
  private offers: readonly Allowance[] = [];

  private readonly heading = element('h1', 'statement');
  private readonly line = button('', () => this.host.postMessage({ kind: 'reveal' }), explorerWords.showLine);
  private readonly message = element('p', 'message');
  private readonly position = element('div', 'where');
  private readonly facts = element('span', 'facts');
  private readonly giveMore = button('', () => this.allowMore());
  private readonly details = element('footer', 'details', this.position, this.facts, this.giveMore);
  private readonly tree = new TreeView({
    toggle: (node) => {
      this.model.toggle(node);
      this.save();
    },
    redraw: () => this.redrawSoon(),
  });

  constructor(
    private readonly host: PanelHost,
    page: HTMLElement,
  ) {
    this.model = new TreeModel(host.getState()?.tree);
    this.message.role = 'status';
    page.append(element('header', 'bar', this.heading, this.line), this.message, this.tree.element, this.details);
    this.redraw();
    host.postMessage({ kind: 'ready' });
  }

  receive(message: ToPanel): void {
    switch (message.kind) {
      case 'reset':
        this.subject = undefined;
        this.model = new TreeModel(message.sameStatement ? this.model.state : undefined);
        if (!message.sameStatement) this.tree.startOver();
        this.lastWanted = '';
        break;
      case 'subject':
        this.subject = message.subject;
        this.ascii = message.ascii;
        this.model.setGame(message.subject.status === 'game' ? message.subject.game : undefined);
        this.lastWanted = '';
        this.save();
        break;
      case 'reply':
        this.model.receive(message.game, message.question, message.reply);
    }
    this.redrawSoon();
  }

  private save(): void {
    this.host.setState({ bookmark: this.subject?.bookmark, tree: this.model.state });
  }

  private redrawSoon(): void {
    if (this.isRedrawDue) return;
    this.isRedrawDue = true;
    requestAnimationFrame(() => {
      this.isRedrawDue = false;
      this.redraw();
    });
  }

  private redraw(): void {
    const { subject } = this;
    const isPlaced = subject !== undefined && subject.status !== 'gone';
    setText(this.heading, isPlaced ? (subject.bookmark.text ?? '') : '');
    setText(this.line, isPlaced ? explorerWords.line(subject.bookmark.position.line + 1) : '');
    setText(this.message, messageOf(subject));
    this.line.hidden = !isPlaced;
    this.tree.element.hidden = this.details.hidden = subject?.status !== 'game';
    if (subject?.status !== 'game') {
      this.tree.clear();
      return;
    }
    this.model.columns = this.tree.columnsFor(this.model.build(), this.ascii);
    const root = this.model.build();
    this.tree.show(root, this.ascii);
    this.showDetails(subject);
    const questions = openQuestions(root);
    const wanted = questions.map(questionKey).join();
    if (wanted !== this.lastWanted) this.host.postMessage({ kind: 'want', game: subject.game, questions });
    this.lastWanted = wanted;
  }

  private showDetails({ game, limits }: ExplorerSubject & { status: 'game' }): void {
    const node = this.tree.selected;
    const [position = '', facts = ''] = node ? detailsOf(node, this.ascii) : [];
    setText(this.position, position);
    setText(this.facts, facts);
    const asked =
      node?.kind === 'position'
        ? [
            { question: valueQuestion(node), reply: node.valueReply },
            { question: node.movesQuestion, reply: node.movesReply },
          ]
        : [];
    this.offers = asked.flatMap(({ question, reply }) => {
      const more = reply?.status === 'undecided' && moreGenerous(reply.reason, limits);
      return more ? [{ kind: 'allow', game, question, limits: more }] : [];
    });
    const more = this.offers[0]?.limits;
    this.giveMore.hidden = !more;
    if (!more) return;
    const needsTime = more.seconds > limits.seconds;
    setText(this.giveMore, needsTime ? words.giveTime(more.seconds) : words.giveMemory(more.megabytes));
  }

  private allowMore(): void {
    for (const offer of this.offers) {
      this.host.postMessage(offer);
      this.model.retry(offer.question);
    }
    this.redrawSoon();
  }
}

function messageOf(subject: ExplorerSubject | undefined): string {
  if (!subject || subject.status === 'game') return '';
  return subject.status === 'broken' ? explorerWords.broken(subject.message) : explorerWords.subject[subject.status];
}
