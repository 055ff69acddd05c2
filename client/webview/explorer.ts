import { explorerWords } from '../../server/present/explorer-words.js';
import { moreGenerous } from '../../server/present/hint.js';
import { formText } from '../../server/present/notation.js';
import { isAwaited } from '../../server/present/replies.js';
import { sheetWords } from '../../server/present/sheet-words.js';
import { words } from '../../server/present/words.js';
import {
  type Bookmark,
  type ExplorerEvent,
  type ExplorerSubject,
  type FromPanel,
  type GameSubject,
  type NodeQuestion,
  questionKey,
  type Reply,
  type ViewName,
} from '../../server/protocol/explorer-messages.js';
import type { TurnStudy, Variation } from '../../server/protocol/studies.js';
import { button, checkbox, element, setText } from './dom.js';
import { Frame } from './frame.js';
import { Strip, type StripContent } from './strip.js';
import { Tabs } from './tabs.js';
import { GraphView } from './views/graph.js';
import { NimSumView } from './views/nim-sum.js';
import { PlayView, type SavedMatch } from './views/play.js';
import { TableView } from './views/table.js';
import { type SavedTree, TreeView } from './views/tree.js';
import { ValueView } from './views/value.js';
import type { Shown, View } from './views/view.js';
import { WorkingView } from './views/working.js';

const LONGEST_TEXT = 400;
/** These can be drawn with no value and no winner. */
const PRACTICE_VIEWS: readonly ViewName[] = ['tree', 'graph', 'play'];

/** What the user has chosen. */
interface Choices {
  view: ViewName;
  /** A tab was chosen for this statement, in place of the one that it opens on. */
  isViewChosen: boolean;
  pinned: boolean;
  /** The game that `variation` and `isRevealed` are about. */
  game: string;
  variation: Variation;
  isRevealed: boolean;
}

export interface SavedState {
  readonly bookmark?: Bookmark;
  readonly choices?: Choices;
  readonly tree?: SavedTree;
  readonly match?: SavedMatch;
}

/** What the editor gives a page. */
export interface PanelHost {
  postMessage(message: FromPanel): void;
  getState(): SavedState | undefined;
  setState(state: SavedState): void;
}

/** The panel: the statement being explored, one view of its game, and the details of the selected position. */
export class Explorer {
  private readonly choices: Choices;
  private latest: Extract<ExplorerEvent, { kind: 'subject' }> | undefined;
  private readonly replies = new Map<string, Reply>();
  private lastWanted = '';
  private isRedrawDue = false;

  private readonly heading = element('h1', 'statement');
  private readonly line = button('', () => this.host.postMessage({ kind: 'reveal' }), explorerWords.showLine);
  private readonly pin = button('', () => this.togglePin(), explorerWords.pinPurpose);
  private readonly misere = checkbox(explorerWords.misere, () => this.toggleMisere());
  private readonly reveal = button('', () => this.choose({ isRevealed: !this.choices.isRevealed }));
  private readonly tabs = new Tabs((view) => this.choose({ view, isViewChosen: true }));
  private readonly restore = button(explorerWords.restore, () => this.choose({ variation: {} }));
  private readonly message = element('p', 'message');
  private readonly body = element('main', '');
  private readonly strip = new Strip((message) => this.host.postMessage(message));
  private readonly views: Record<ViewName, View> & { tree: TreeView; play: PlayView };

  constructor(
    private readonly host: PanelHost,
    page: HTMLElement,
  ) {
    const saved = host.getState();
    this.choices = {
      view: 'tree',
      isViewChosen: false,
      pinned: false,
      game: '',
      variation: {},
      isRevealed: false,
      ...saved?.choices,
    };
    const redraw = (): void => this.redrawSoon();
    this.views = {
      tree: new TreeView(redraw, saved?.tree),
      graph: new GraphView(redraw),
      play: new PlayView(redraw, (changes) => this.vary(changes), saved?.match),
      table: new TableView(redraw, (state) => this.exploreState(state)),
      'nim-sum': new NimSumView(redraw),
      value: new ValueView(redraw),
      working: new WorkingView((text) => host.postMessage({ kind: 'copy', text })),
    };
    this.message.role = 'status';
    this.body.role = 'tabpanel';
    this.body.append(this.message, ...Object.values(this.views).map((view) => view.element));
    const header = element(
      'header',
      'bar',
      this.heading,
      this.restore,
      this.reveal,
      this.misere.label,
      this.line,
      this.pin,
    );
    page.append(header, element('nav', 'bar', this.tabs.element), this.body, this.strip.element);
    this.redraw();
    host.postMessage({ kind: 'ready', pinned: this.choices.pinned });
  }

  receive(event: ExplorerEvent): void {
    switch (event.kind) {
      case 'reset':
        this.latest = undefined;
        this.replies.clear();
        if (!event.sameStatement) this.startOver();
        this.lastWanted = '';
        break;
      case 'subject':
        if (this.latest && event.practiceMode !== this.latest.practiceMode) this.choices.isRevealed = false;
        this.latest = event;
        if (event.subject.status === 'game') this.takeGame(event.subject.game);
        this.lastWanted = '';
        break;
      case 'reply':
        if (event.game === this.choices.game) this.replies.set(questionKey(event.question), event.reply);
    }
    this.redrawSoon();
  }

  private startOver(): void {
    this.choose({ isViewChosen: false, variation: {}, isRevealed: false });
    for (const view of Object.values(this.views)) view.startOver();
  }

  /** No answer is carried over from one game to another, and no change that was made to its position. */
  private takeGame(game: string): void {
    if (game === this.choices.game) return;
    this.replies.clear();
    this.choose({ game, variation: {}, isRevealed: false });
  }

  private choose(changes: Partial<Choices>): void {
    Object.assign(this.choices, changes);
    this.redrawSoon();
  }

  private vary(changes: Variation): void {
    this.choose({ variation: { ...this.choices.variation, ...changes } });
  }

  private exploreState(state: readonly string[]): void {
    this.vary({ state, boards: undefined });
    this.views.tree.startOver();
    this.choose({ view: 'tree', isViewChosen: true });
  }

  private togglePin(): void {
    this.choose({ pinned: !this.choices.pinned });
    this.host.postMessage({ kind: 'pin', pinned: this.choices.pinned });
  }

  /** A second click is back at the rules as they are written. */
  private toggleMisere(): void {
    this.vary({ misere: this.choices.variation.misere === undefined ? this.misere.input.checked : undefined });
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
    const { subject, ascii = false, practiceMode = false } = this.latest ?? {};
    const { choices, views } = this;
    const game = subject?.status === 'game' ? subject : undefined;
    const name = (!choices.isViewChosen && game?.firstView) || choices.view;
    this.showHeader(subject, name, practiceMode);
    this.strip.element.hidden = !game;
    if (subject)
      this.host.setState({ bookmark: subject.bookmark, choices, tree: views.tree.saved, match: views.play.saved });
    if (!subject || !game) {
      this.misere.label.hidden = true;
      this.showHeading(subject?.status === 'gone' ? undefined : subject?.bookmark.text);
      this.showBody(undefined, () => ({ notice: messageOf(subject) }));
      return;
    }

    const concealed = practiceMode && !choices.isRevealed;
    const style = { ascii, maxLength: LONGEST_TEXT };
    const frame = new Frame({ subject: game, variation: choices.variation, style, concealed, replies: this.replies });
    this.showVariation(frame, subject.bookmark.text);
    const obstacle = obstacleTo(name, frame);
    const shown = this.showBody(obstacle ? undefined : views[name], () => obstacle ?? views[name].show(frame));
    const offer = this.offerToResume() ?? this.offerFor(shown.needs ?? [...frame.asked.values()], game);
    this.strip.show({ ...shown, offer, game: game.game, view: name, title: subject.bookmark.text ?? '', ascii });

    const open = [...frame.asked].filter(([key]) => isAwaited(this.replies.get(key)));
    const wanted = open.map(([key]) => key).join();
    const questions = open.map(([, question]) => question);
    if (wanted !== this.lastWanted) this.host.postMessage({ kind: 'want', game: game.game, questions });
    this.lastWanted = wanted;
  }

  private showHeader(subject: ExplorerSubject | undefined, view: ViewName, practiceMode: boolean): void {
    const { pinned, isRevealed } = this.choices;
    const bookmark = subject?.status === 'gone' ? undefined : subject?.bookmark;
    setText(this.line, bookmark ? explorerWords.line(bookmark.position.line + 1) : '');
    setText(this.pin, pinned ? explorerWords.pinned : explorerWords.pin);
    setText(this.reveal, isRevealed ? explorerWords.conceal : explorerWords.reveal);
    this.pin.ariaPressed = String(pinned);
    this.line.hidden = !bookmark;
    this.reveal.hidden = !practiceMode || subject?.status !== 'game';
    this.tabs.show(view);
    this.body.ariaLabel = explorerWords.views[view];
  }

  /** The convention, and the position in hand where it is not the one in the file. */
  private showVariation(frame: Frame, statement?: string): void {
    const { subject, variation, concealed } = frame;
    const mayShow = subject.hasGame && !(concealed && subject.isDerived);
    const turnIn = (varied: Frame): TurnStudy | undefined =>
      mayShow ? varied.study({ kind: 'turn', side: 'left' }).found : undefined;
    const [written, varied] = [turnIn(frame.varied({ misere: undefined, boards: undefined })), turnIn(frame)];
    this.misere.label.hidden = !mayShow;
    this.misere.input.checked = variation.misere ?? written?.misere ?? false;
    this.misere.input.disabled = !written || written.hasGoals;
    this.misere.label.title = written?.hasGoals ? explorerWords.noMisere : explorerWords.miserePurpose;
    const isVaried = variation.state !== undefined || variation.boards !== undefined;
    this.showHeading(
      isVaried ? explorerWords.varied(varied && formText(varied.form, frame.style)) : statement,
      isVaried,
    );
  }

  private showHeading(text: string = '', isVaried: boolean = false): void {
    setText(this.heading, text);
    this.heading.title = text;
    this.heading.classList.toggle('varied', isVaried);
    this.restore.hidden = !isVaried;
  }

  /** A view is laid out before it draws, since it fits itself to its room. */
  private showBody(current: View | undefined, draw: () => Shown): Shown {
    for (const view of Object.values(this.views)) {
      view.element.hidden = view !== current;
      if (view !== current) view.clear();
    }
    const shown = draw();
    if (shown.notice !== undefined) current?.clear();
    setText(this.message, shown.notice ?? '');
    this.message.classList.toggle('waiting', shown.isWaiting === true);
    this.body.classList.toggle('empty', shown.notice !== undefined);
    return shown;
  }

  private offerToResume(): StripContent['offer'] {
    const stopped = [...this.replies].filter(
      ([, reply]) => reply.status === 'undecided' && reply.reason.code === 'cancelled',
    );
    if (stopped.length === 0) return undefined;
    const accept = (): void => {
      for (const [key] of stopped) this.replies.delete(key);
      this.redrawSoon();
    };
    return { text: sheetWords.runAgain, accept };
  }

  private offerFor(questions: readonly NodeQuestion[], { game, limits }: GameSubject): StripContent['offer'] {
    const offers = questions.flatMap((question) => {
      const reply = this.replies.get(questionKey(question));
      const more = reply?.status === 'undecided' && moreGenerous(reply.reason, limits);
      return more ? [{ question, more, progress: reply.progress }] : [];
    });
    if (offers.length === 0) return undefined;
    const { seconds, megabytes } = offers[0].more;
    const accept = (): void => {
      for (const { question, more, progress } of offers) {
        this.host.postMessage({ kind: 'allow', game, question, limits: more });
        this.replies.set(questionKey(question), { status: 'running', progress });
      }
      this.redrawSoon();
    };
    return {
      text: words.runAgain(seconds > limits.seconds ? words.giveTime(seconds) : words.giveMemory(megabytes)),
      accept,
    };
  }
}

function obstacleTo(view: ViewName, { subject, concealed }: Frame): Shown | undefined {
  if (!subject.hasGame && view !== subject.lineView) return { notice: explorerWords.whyNot.noGame };
  const givesAway = subject.isDerived || !PRACTICE_VIEWS.includes(view);
  return concealed && givesAway ? { notice: explorerWords.concealed } : undefined;
}

function messageOf(subject: ExplorerSubject | undefined): string {
  if (!subject || subject.status === 'game') return '';
  return subject.status === 'broken' ? explorerWords.broken(subject.message) : explorerWords.subject[subject.status];
}
