import {
  type Disposable,
  type FileRenameEvent,
  Range,
  type TextEditor,
  Uri,
  ViewColumn,
  type WebviewPanel,
  type WebviewPanelSerializer,
  window,
  workspace,
} from 'vscode';
import { type LanguageClient, State } from 'vscode-languageclient/node.js';
import {
  type Bookmark,
  EXPLORER_COMMAND,
  EXPLORER_EVENT,
  type ExplorerCommand,
  type ExplorerEvent,
  type ExplorerSubject,
  type FromPanel,
} from '../../server/protocol/explorer-messages.js';
import { copyText, insertLine, saveSvg } from './explorer-actions.js';
import { readPageMessage } from './explorer-guard.js';
import { loadExplorerPage } from './explorer-page.js';

export const EXPLORER_VIEW = 'nimber.explorer';

/** A cursor that only passes through a line does not stop the panel there. */
const CURSOR_REST_MS = 150;

/** What the page has saved, of which only this part is read here. */
type SavedState = { readonly bookmark?: Bookmark } | undefined;

/** Owns the one explorer panel, and relays between its page and the server. */
export class ExplorerPanel implements Disposable, WebviewPanelSerializer<SavedState> {
  private panel: WebviewPanel | undefined;
  private bookmark: Bookmark | undefined;
  /** The page has not yet been told that `bookmark` is another statement than the one that it remembers. */
  private isNewStatement = false;
  /** A hidden page is destroyed, and says so when it has loaded again. */
  private pageIsReady = false;
  private subject: ExplorerSubject | undefined;
  private lastEditor = window.activeTextEditor;
  private isPinned = false;
  private cursorTimer: ReturnType<typeof setTimeout> | undefined;
  private readonly subscriptions: readonly Disposable[];

  constructor(
    private readonly client: LanguageClient,
    private readonly extension: Uri,
  ) {
    this.subscriptions = [
      client.onNotification(EXPLORER_EVENT, (event: ExplorerEvent) => this.fromServer(event)),
      client.onDidChangeState(({ newState }) => newState === State.Running && this.follow()),
      window.onDidChangeTextEditorSelection(() => this.followCursorSoon()),
      window.onDidChangeActiveTextEditor((editor) => this.changeEditor(editor)),
      workspace.onDidRenameFiles((event) => this.followRename(event)),
    ];
  }

  /** A lens gives both arguments. A menu gives a Uri alone, and the palette nothing: they mean the cursor. */
  async explore(uri?: Uri | string, position?: Bookmark['position']): Promise<void> {
    const editor = window.activeTextEditor;
    const cursor = editor?.document.languageId === 'nimber' ? editor : undefined;
    const [file, place] = uri && position ? [uri, position] : [cursor?.document.uri, cursor?.selection.active];
    if (!file || !place) {
      window.showInformationMessage('Put the cursor on a game in a .game file, and try again.');
      return;
    }
    if (this.isShowing(file.toString(), place)) return this.panel?.reveal(undefined, true);
    this.bookmark = { uri: file.toString(), position: { line: place.line, character: place.character } };
    this.subject = undefined;
    this.isNewStatement = true;
    clearTimeout(this.cursorTimer);
    if (this.panel) this.panel.reveal(undefined, true);
    else {
      const beside = { viewColumn: ViewColumn.Beside, preserveFocus: position !== undefined };
      this.adopt(window.createWebviewPanel(EXPLORER_VIEW, 'Game Explorer', beside));
    }
    await this.follow();
  }

  async deserializeWebviewPanel(panel: WebviewPanel, state: SavedState): Promise<void> {
    if (this.panel || !state?.bookmark) {
      panel.dispose();
      return;
    }
    this.bookmark = state.bookmark;
    this.adopt(panel);
  }

  /** The panel itself is left to the editor, which brings it back after a reload. */
  dispose(): void {
    clearTimeout(this.cursorTimer);
    for (const subscription of this.subscriptions) subscription.dispose();
  }

  /** Asking for what is already on show must not end a match or close the tree. */
  private isShowing(uri: string, { line, character }: Bookmark['position']): boolean {
    if (!this.pageIsReady || this.subject?.status !== 'game') return false;
    const { uri: shown, position, text = '' } = this.subject.bookmark;
    const offset = character - position.character;
    return shown === uri && position.line === line && offset >= 0 && offset <= text.length;
  }

  private adopt(panel: WebviewPanel): void {
    this.panel = panel;
    panel.iconPath = Uri.joinPath(this.extension, 'client/icon.png');
    const listeners = [
      panel.webview.onDidReceiveMessage((message: unknown) => this.fromPage(readPageMessage(message))),
      panel.onDidChangeViewState(() => {
        if (panel.visible) return;
        this.pageIsReady = false;
        if (this.subject?.status === 'game') this.toServer({ kind: 'want', game: this.subject.game, questions: [] });
      }),
    ];
    panel.onDidDispose(() => {
      for (const listener of listeners) listener.dispose();
      this.panel = undefined;
      this.bookmark = undefined;
      this.pageIsReady = false;
      this.toServer({ kind: 'stop' });
    });
    loadExplorerPage(panel.webview, this.extension);
  }

  private async follow(): Promise<void> {
    const uri = this.bookmark?.uri;
    if (!uri) return;
    // The server knows only open documents. If this one cannot be opened, the server says that it is closed.
    await workspace.openTextDocument(Uri.parse(uri)).then(undefined, () => undefined);
    if (this.bookmark?.uri !== uri) return;
    if (this.pageIsReady) {
      this.toPage({ kind: 'reset', sameStatement: !this.isNewStatement });
      this.isNewStatement = false;
    }
    this.toServer({ kind: 'follow', bookmark: this.bookmark });
  }

  /** Coming back from the panel to the same editor is no move of the cursor. */
  private changeEditor(editor: TextEditor | undefined): void {
    if (editor && editor.document !== this.lastEditor?.document) this.followCursorSoon();
    this.lastEditor = editor ?? this.lastEditor;
  }

  private followCursorSoon(): void {
    clearTimeout(this.cursorTimer);
    if (this.pageIsReady) this.cursorTimer = setTimeout(() => this.followCursor(), CURSOR_REST_MS);
  }

  private followCursor(): void {
    const editor = window.activeTextEditor;
    if (!this.pageIsReady || this.isPinned || editor?.document.languageId !== 'nimber') return;
    const { line, character } = editor.selection.active;
    this.toServer({ kind: 'cursor', bookmark: { uri: editor.document.uri.toString(), position: { line, character } } });
  }

  private async followRename({ files }: FileRenameEvent): Promise<void> {
    const { bookmark } = this;
    const renamed = files.find(({ oldUri }) => `${bookmark?.uri}/`.startsWith(`${oldUri}/`));
    if (!bookmark || !renamed) return;
    this.bookmark = { ...bookmark, uri: renamed.newUri + bookmark.uri.slice(`${renamed.oldUri}`.length) };
    await this.follow();
  }

  private fromServer(event: ExplorerEvent): void {
    if (!this.panel) return;
    if (event.kind === 'reset' && !this.pageIsReady) this.isNewStatement = true;
    if (event.kind === 'subject') [this.subject, this.bookmark] = [event.subject, event.subject.bookmark];
    this.toPage(event);
  }

  private async fromPage(message: FromPanel | undefined): Promise<void> {
    switch (message?.kind) {
      case 'ready':
        this.pageIsReady = true;
        this.isPinned = message.pinned;
        return this.follow();
      case 'pin':
        this.isPinned = message.pinned;
        return;
      case 'reveal':
        return this.revealStatement();
      case 'insert':
        return this.insert(message.game, message.text);
      case 'copy':
        return copyText(message.text);
      case 'save':
        return saveSvg(message.svg, message.view, this.bookmark?.uri);
      case 'want':
      case 'allow':
        this.toServer(message);
    }
  }

  private async insert(game: string, text: string): Promise<void> {
    const { subject } = this;
    if (subject?.status !== 'game' || subject.game !== game) return;
    await insertLine(Uri.parse(subject.bookmark.uri), subject.lastLine, subject.bookmark.position.line, text);
  }

  private async revealStatement(): Promise<void> {
    if (!this.bookmark) return;
    const { uri, position } = this.bookmark;
    const shown = window.visibleTextEditors.find((editor) => editor.document.uri.toString() === uri);
    await window.showTextDocument(Uri.parse(uri), {
      viewColumn: shown?.viewColumn ?? ViewColumn.Beside,
      selection: new Range(position.line, position.character, position.line, position.character),
    });
  }

  private toPage(message: ExplorerEvent): void {
    if (this.pageIsReady) this.panel?.webview.postMessage(message);
  }

  /** Nothing is lost while the server is down: once it runs, it is told afresh what to follow. */
  private toServer(command: ExplorerCommand): void {
    if (!this.client.isRunning()) return;
    this.client.sendNotification(EXPLORER_COMMAND, command).catch(() => undefined);
  }
}
