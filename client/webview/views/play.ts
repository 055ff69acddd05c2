import { MoveClicks } from '../../../server/present/draw/clicks.js';
import { drawPosition, type Marks, type PositionContext } from '../../../server/present/draw/position-picture.js';
import type { Target } from '../../../server/present/draw/targets.js';
import { formText } from '../../../server/present/notation.js';
import { playWords } from '../../../server/present/play-words.js';
import { isAwaited, replyText } from '../../../server/present/replies.js';
import { words } from '../../../server/present/words.js';
import type { FormData } from '../../../server/protocol/data.js';
import type { MovesResult } from '../../../server/protocol/results.js';
import type { TurnStudy, Variation } from '../../../server/protocol/studies.js';
import { button, Choice, element, setText } from '../dom.js';
import type { Frame } from '../frame.js';
import { Match, type MatchSettings, type PlayedMove } from '../match.js';
import { boardsReaching, hasBoard, NEXT_SYMBOL, painted, symbolsOf, withBoards } from './board-editing.js';
import { type ListedMoves, MoveList } from './move-list.js';
import { PlayBoard } from './play-board.js';
import { PlaySettings } from './play-settings.js';
import { endingText, hintlessText, hintSentence, moveNamer, partyOf } from './play-text.js';
import { lacking, type Shown, type View } from './view.js';

/** Long enough to see one's own move before the machine's. */
const MACHINE_PAUSE_MS = 600;

export interface SavedMatch {
  /** The key of the game that the moves were made in. */
  readonly game: string;
  readonly settings: MatchSettings;
  readonly moves: readonly PlayedMove[];
}

/** What a turn says and offers. */
interface Prompt {
  readonly status: string;
  readonly marks?: Marks;
  readonly moves?: ListedMoves;
  readonly offer?: { readonly text: string; readonly accept: () => void };
  readonly click?: (target: Target) => void;
  readonly play?: (index: number) => void;
  readonly machineMove?: () => void;
}

/** A match against a friend or the machine, and the editing of its boards. */
export class PlayView implements View {
  readonly element: HTMLElement;
  private match: Match;
  private game: string;
  /** The game as the file has it, before any change made here. */
  private written = '';
  private chosen: readonly Target[] = [];
  /** The move of the list that the pointer or the focus is on. */
  private pointedMove: number | undefined;
  private wantsHint = false;
  private isEditing = false;
  /** The boards as the match has left them, where an edit can start from those. */
  private reached: Variation['boards'];
  private brush = NEXT_SYMBOL;
  /** In practice mode, the machine makes a first move only when told to. */
  private mayStart = false;
  /** Dropped as soon as the match changes, so that a quick second click cannot act on the position before. */
  private prompt: Prompt | undefined;
  private pause: ReturnType<typeof setTimeout> | undefined;

  private readonly settings = new PlaySettings((changes) => this.change(this.match.with(changes)));
  private readonly status = element('p', 'turn');
  private readonly offer = button('', () => this.prompt?.offer?.accept());
  private readonly undo = button(playWords.undo, () => this.change(this.match.undo()));
  private readonly hint = button(playWords.hint, () => this.set(() => (this.wantsHint = true)));
  private readonly restart = button(playWords.restart, () => this.change(this.match.restart()));
  private readonly edit = button(playWords.edit, () => this.toggleEditing());
  private readonly brushes = new Choice<string>(playWords.brush, (brush) => this.set(() => (this.brush = brush)));
  private readonly list = new MoveList(
    (index) => this.prompt?.play?.(index),
    (index) => this.set(() => (this.pointedMove = index)),
  );
  private readonly board = new PlayBoard({
    click: (target) => this.prompt?.click?.(target),
    cancel: () => this.choose([]),
    redraw: () => this.redraw(),
  });

  constructor(
    private readonly redraw: () => void,
    private readonly vary: (changes: Variation) => void,
    saved?: SavedMatch,
  ) {
    this.match = new Match(saved?.settings ?? { opponent: 'expert', side: 'left', machineStarts: false }, saved?.moves);
    this.game = saved?.game ?? '';
    this.status.ariaLive = 'polite';
    const actions = element('div', 'bar', this.undo, this.hint, this.restart, this.edit, this.brushes.label);
    const turn = element('div', 'bar prompt', this.status, this.offer);
    const bars = element('div', 'bars', this.settings.element, actions);
    this.element = element('div', 'view', bars, turn, this.board.element, this.list.element);
  }

  get saved(): SavedMatch {
    return { game: this.game, settings: this.match.settings, moves: this.match.moves };
  }

  startOver(): void {
    this.isEditing = false;
    this.board.startOver();
    this.change(this.match.restart());
  }

  clear(): void {
    this.present(undefined);
    this.board.clear();
  }

  show(frame: Frame): Shown {
    if (frame.key !== this.game) this.change(this.match.restart());
    this.game = frame.key;
    const start = frame.varied({ boards: undefined }).study({ kind: 'turn', side: 'left' });
    if (!start.found) return lacking(start.reply, frame);
    const canEdit = hasBoard(start.found);
    // An edit of the game in the file drops the changed boards.
    this.isEditing &&= canEdit && frame.subject.game === this.written;
    this.written = frame.subject.game;
    this.edit.hidden = !canEdit;
    setText(this.edit, this.isEditing ? playWords.stopEditing : playWords.edit);
    this.brushes.label.hidden = !this.isEditing;
    for (const part of [this.settings.element, this.list.element, this.undo, this.hint, this.restart])
      part.hidden = this.isEditing;
    return this.isEditing ? this.showEditing(frame, start.found) : this.showMatch(frame, start.found);
  }

  private showEditing(frame: Frame, start: TurnStudy): Shown {
    const { boards = [] } = frame.variation;
    const symbols = symbolsOf(start).map((symbol) => [symbol, playWords.symbol(symbol)] as const);
    if (!symbols.some(([symbol]) => symbol === this.brush)) this.brush = NEXT_SYMBOL;
    this.brushes.show([[NEXT_SYMBOL, playWords.nextSymbol], ...symbols], this.brush);
    let edited = boards;
    const click = (target: Target): void => {
      edited = painted(start, edited, target, this.brush);
      this.vary({ boards: edited.length > 0 ? edited : undefined });
    };
    this.present({ status: playWords.editing, click });
    const shown = this.draw(frame, withBoards(start.form, boards), { turn: start, marks: { open: 'cells' } });
    // Only a position that the rules accept is offered for the file.
    const { reply, found } = frame.study({ kind: 'turn', side: 'left' });
    const facts = found
      ? !frame.concealed && replyText(frame.ask({ kind: 'show', path: [] }), frame.style)
      : replyText(reply, frame.style);
    return { ...shown, form: found?.form, facts: facts || undefined };
  }

  private showMatch(frame: Frame, start: TurnStudy): Shown {
    const { match } = this;
    const { path, mover } = match;
    const turn = frame.study({ kind: 'turn', side: mover }, path);
    const moves = frame.result({ kind: 'moves', path }, 'moves');
    const earlier = path.map(
      (_, length) => frame.result({ kind: 'moves', path: path.slice(0, length) }, 'moves').found,
    );
    const { impartial = true } = earlier[0] ?? moves.found ?? {};
    const last = match.moves.at(-1);
    const before = earlier.at(-1);
    const lastMove = last && before?.[last.side].moves[last.index];
    this.settings.show(match.settings, impartial);
    this.undo.disabled = !match.canUndo;

    const missing = turn.found ? moves.reply : turn.reply;
    const prompt =
      turn.found && moves.found
        ? this.promptFor(frame, turn.found, moves.found)
        : { status: isAwaited(missing) ? '' : replyText(missing, frame.style) };
    this.present(prompt);
    const form = turn.found?.form ?? lastMove?.to;
    if (!form) return lacking(turn.reply, frame);
    this.reached = boardsReaching(start.form, form);
    const history = earlier.flatMap((result) => result?.form ?? []);
    const context = { turn: turn.found ?? start, subject: start.form, history, marks: prompt.marks };
    const clicks = lastMove && before && new MoveClicks(before, last.side, { hints: frame.subject.hints, turn: start });
    const how = clicks
      ? moveNamer(before, last.side, clicks, frame.style)(last.index)
      : words.moveTo(formText(form, frame.style));
    const facts = last && playWords.lastMove(partyOf(match, last.side, impartial), how, last.isGuess);
    return { ...this.draw(frame, form, context), facts };
  }

  private promptFor(frame: Frame, turn: TurnStudy, moves: MovesResult): Prompt {
    const ending = this.match.ending(turn);
    if (ending) return { status: endingText(this.match, ending, moves.impartial) };
    return this.match.isMachinesTurn ? this.machinesTurn(frame, turn, moves) : this.personsTurn(frame, turn, moves);
  }

  private machinesTurn(frame: Frame, turn: TurnStudy, moves: MovesResult): Prompt {
    const { match } = this;
    if (frame.concealed && match.moves.length === 0 && match.wantsBest && !this.mayStart) {
      const accept = (): void => this.set(() => (this.mayStart = true));
      return { status: playWords.waitsToStart, offer: { text: playWords.start, accept } };
    }
    const count = moves[match.mover].moves.length;
    const best = match.wantsBest ? frame.study({ kind: 'best-move', side: match.mover }, match.path) : {};
    const index = match.machineMove(count, best.found, Math.random);
    if (index !== undefined)
      return { status: playWords.thinking, machineMove: () => this.change(match.play(turn, index)) };
    if (isAwaited(best.reply)) return { status: playWords.thinking };
    const accept = (): void => this.change(match.play(turn, Math.floor(Math.random() * count), true));
    return { status: playWords.stuck(replyText(best.reply, frame.style)), offer: { text: playWords.guess, accept } };
  }

  private personsTurn(frame: Frame, turn: TurnStudy, result: MovesResult): Prompt {
    const { match, chosen } = this;
    const { mover } = match;
    const { moves, omitted } = result[mover];
    const clicks = new MoveClicks(result, mover, { hints: frame.subject.hints, turn });
    const selection = chosen.length > 0 ? clicks.click(chosen.slice(0, -1), chosen[chosen.length - 1]) : clicks.start;
    const play = (index: number): void => this.change(match.play(turn, index));
    const click = (target: Target): void => {
      const next = clicks.click(this.chosen, target);
      if (next.move === undefined) this.choose(next.chosen);
      else play(next.move);
    };
    const textOf = moveNamer(result, mover, clicks, frame.style);
    const indices = chosen.length > 0 ? selection.candidates : [...moves.keys()];
    const key = JSON.stringify([frame.key, frame.style, mover, match.path, chosen]);
    const pointed = this.pointedMove === undefined ? chosen : clicks.targetsOf(this.pointedMove);
    const open = { open: selection.open, chosen: pointed };
    const prompt = { click, play, marks: open, moves: { key, indices, textOf, isCut: omitted > 0 } };
    const toMove = playWords.toMove(partyOf(match, mover, result.impartial), result.impartial ? undefined : mover);
    if (!this.wantsHint)
      return { ...prompt, status: chosen.length > 0 ? `${toMove} ${playWords.chooseAmong}` : toMove };

    const { reply, found } = frame.study({ kind: 'best-move', side: mover }, match.path);
    if (found?.index === undefined) return { ...prompt, status: hintlessText(reply, frame.style) };
    const { index, winner } = found;
    const hinted = match.play(turn, index);
    const after = frame.study({ kind: 'turn', side: hinted.mover }, hinted.path);
    if (!after.found) return { ...prompt, status: hintlessText(after.reply, frame.style) };
    const name = index < moves.length ? textOf(index) : words.moveTo(formText(after.found.form, frame.style));
    const status = hintSentence(mover, winner, hinted.ending(after.found), name);
    const offer = { text: playWords.playHint, accept: () => play(index) };
    const marks = { ...open, hinted: clicks.targetsOf(index) };
    return { ...prompt, status, offer, marks };
  }

  private draw({ subject, style }: Frame, form: FormData, given: PositionContext): Shown {
    const context: PositionContext = { subject: form, ...given, size: 'large', hints: subject.hints };
    const picture = this.board.largest((width) => drawPosition(form, style, { ...context, width }));
    if (this.match.moves.length === 0) this.board.refit();
    this.board.show(picture);
    return { where: formText(form, style), form, figure: () => picture };
  }

  private present(prompt: Prompt | undefined): void {
    this.prompt = prompt;
    setText(this.status, prompt?.status ?? '');
    setText(this.offer, prompt?.offer?.text ?? '');
    this.offer.hidden = !prompt?.offer;
    this.hint.disabled = !prompt?.play;
    this.list.show(prompt?.moves);
    if (prompt?.machineMove) this.pause ??= setTimeout(() => this.prompt?.machineMove?.(), MACHINE_PAUSE_MS);
    else this.endPause();
  }

  private endPause(): void {
    clearTimeout(this.pause);
    this.pause = undefined;
  }

  private toggleEditing(): void {
    this.isEditing = !this.isEditing;
    if (this.isEditing && this.reached) this.vary({ boards: this.reached.length > 0 ? this.reached : undefined });
    this.change(this.match.restart());
  }

  private choose(chosen: readonly Target[]): void {
    this.set(() => (this.chosen = chosen));
  }

  private set(change: () => unknown): void {
    change();
    this.redraw();
  }

  private change(match: Match): void {
    this.match = match;
    this.pointedMove = this.reached = undefined;
    [this.chosen, this.wantsHint, this.mayStart, this.prompt] = [[], false, false, undefined];
    this.endPause();
    this.redraw();
  }
}
