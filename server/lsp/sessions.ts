import { type TextDocument, URI } from 'langium';
import { Emitter, type Event, type TextDocuments } from 'vscode-languageserver';
import { Analyser, type Analysis, type Statement } from '../language/index.js';
import { ENGLISH, type Language } from '../present/messages/language.js';
import type { Style } from '../present/notation/style.js';
import type { FileHost, FileText } from '../protocol/file-host.js';
import type { Scheduler } from '../schedule/index.js';
import { DiskWatch } from './disk-watch.js';
import { type Evaluation, Session, type SessionChange } from './session.js';
import { DEFAULT_SETTINGS, type Settings } from './settings.js';

/** Edits that are already queued arrive within this time of each other, and are analysed once. */
const DRAIN_MS = 2;
/** A program that saves a file may first empty it. */
const DISK_SETTLE_MS = 30;

export interface SessionEvent {
  /** As the editor spells it. */
  readonly uri: string;
  /** `edited` and `affected` both bring a new analysis: the second for a change of an import or of the settings. */
  readonly change: 'edited' | 'affected' | 'closed' | SessionChange;
}

/** The open documents, each analysed and evaluated as it and its imports now stand. */
export class Sessions {
  readonly language: Language = ENGLISH;
  readonly analyser = new Analyser();
  private readonly events = new Emitter<SessionEvent>();
  private readonly practiceEvents = new Emitter<void>();
  /** These four go by normalised URI. */
  private readonly documents = new Map<string, TextDocument>();
  private readonly sessions = new Map<string, Session>();
  private readonly stale = new Map<string, 'edited' | 'affected'>();
  private readonly identities = new Map<string, string>();
  private readonly disk: DiskWatch;
  private drainTimer?: ReturnType<typeof setTimeout>;
  private afterDrain: (() => void)[] = [];
  settings: Settings = DEFAULT_SETTINGS;
  awaitsSettings = false;

  readonly onChange: Event<SessionEvent> = this.events.event;
  /** It has come on or off. */
  readonly onPracticeMode: Event<void> = this.practiceEvents.event;

  constructor(
    documents: TextDocuments<TextDocument>,
    private readonly scheduler: Scheduler,
    private readonly files: FileHost,
  ) {
    this.disk = new DiskWatch(files, (uri) => this.changedOnDisk(uri));
    documents.onDidChangeContent(({ document }) => this.edited(document));
    documents.onDidClose(({ document }) => this.closed(document));
  }

  style(maxLength: number): Style {
    return { ...this.language, ascii: this.settings.ascii, maxLength };
  }

  /** The session of an open document, with the analysis of its present text. */
  get(uri: string): Session | undefined {
    const key = normalised(uri);
    this.bringUpToDate(key);
    return this.sessions.get(key);
  }

  openUris(): string[] {
    return [...this.documents.values()].map(({ uri }) => uri);
  }

  all(): Session[] {
    return [...this.sessions.values()];
  }

  /** Whether practice mode keeps an answer back. What is no statement's answer is always kept back. */
  hides(session: Session, evaluation: Evaluation | undefined): boolean {
    return this.settings.practiceMode && !(evaluation && session.revealed.has(evaluation.job.hash));
  }

  /** Whether a line shows no result of its own accord: in practice mode, or because it could answer an open blank. */
  withholds(session: Session, statement: Statement | undefined): boolean {
    const evaluation = statement && session.evaluationOf(statement);
    if (evaluation && session.revealed.has(evaluation.job.hash)) return false;
    return this.settings.practiceMode || (statement !== undefined && session.blanks.givesAway(statement));
  }

  /** Until `configure`, hints and diagnostics wait, and whatever cannot wait takes practice mode to be on. */
  awaitSettings(): void {
    this.awaitsSettings = true;
    this.settings = { ...this.settings, practiceMode: true };
  }

  /** Resolves once the settings and the edits that are queued have been taken in. */
  drained(): Promise<void> {
    const isDrained = this.stale.size === 0 && !this.awaitsSettings;
    return isDrained ? Promise.resolve() : new Promise((resolve) => this.afterDrain.push(resolve));
  }

  configure(settings: Settings): void {
    if (!this.awaitsSettings && JSON.stringify(settings) === JSON.stringify(this.settings)) return;
    const togglesPractice = settings.practiceMode !== this.settings.practiceMode;
    if (togglesPractice) for (const { revealed } of this.all()) revealed.clear();
    if (this.awaitsSettings) setTimeout(() => this.drain(), DRAIN_MS);
    this.awaitsSettings = false;
    this.settings = settings;
    this.scheduler.warmUp(settings.limits.megabytes);
    for (const key of this.documents.keys()) this.markStale(key, 'affected', DRAIN_MS);
    if (togglesPractice) this.practiceEvents.fire();
  }

  changedOnDisk(uri: string): void {
    const key = normalised(uri);
    if (!this.documents.has(key)) this.markImportersStale(key, DISK_SETTLE_MS);
  }

  close(): void {
    for (const session of this.sessions.values()) session.close();
    this.documents.clear();
    this.sessions.clear();
    this.drain();
    this.watchImports();
  }

  private edited(document: TextDocument): void {
    const key = normalised(document.uri);
    this.documents.set(key, document);
    this.identities.set(key, this.identify(key));
    this.markStale(key, 'edited', DRAIN_MS);
    this.markImportersStale(key, DRAIN_MS);
  }

  private closed({ uri }: TextDocument): void {
    const key = normalised(uri);
    this.sessions.get(key)?.close();
    this.sessions.delete(key);
    this.documents.delete(key);
    this.identities.delete(key);
    this.markImportersStale(key, DRAIN_MS);
    this.watchImports();
    this.events.fire({ uri, change: 'closed' });
  }

  private markImportersStale(imported: string, delayMs: number): void {
    const identity = this.identify(imported);
    for (const [key, { analysis }] of this.sessions) {
      if (analysis.imports.some((uri) => this.identify(uri) === identity)) this.markStale(key, 'affected', delayMs);
    }
  }

  private markStale(key: string, why: 'edited' | 'affected', delayMs: number): void {
    if (this.stale.get(key) !== 'affected') this.stale.set(key, why);
    clearTimeout(this.drainTimer);
    this.drainTimer = setTimeout(() => this.drain(), delayMs);
  }

  private drain(): void {
    clearTimeout(this.drainTimer);
    if (this.awaitsSettings) return;
    for (const resolve of this.afterDrain.splice(0)) resolve();
    for (const key of [...this.stale.keys()]) this.bringUpToDate(key);
  }

  private bringUpToDate(key: string): void {
    const change = this.stale.get(key);
    const document = this.documents.get(key);
    this.stale.delete(key);
    if (!change || !document) return;
    const { uri } = document;
    const { limits } = this.settings;
    const analyse = (text: string): Analysis =>
      this.analyser.analyse(uri, text, (imported) => this.readImport(imported));
    const analysis = analyse(document.getText());
    const session = this.sessions.get(key);
    if (session?.document === document) {
      if (change === 'affected') session.forgetSearches();
      session.update(analysis, limits);
    } else {
      const onChange = (what: SessionChange): void => this.events.fire({ uri, change: what });
      this.sessions.set(key, new Session(document, analysis, limits, { scheduler: this.scheduler, analyse }, onChange));
      session?.close();
    }
    this.watchImports();
    this.events.fire({ uri, change });
  }

  /** The text in the editor if the file is open, under any of its names, else that on disk. */
  read(uri: string): FileText {
    const document = this.openAs(uri);
    return document ? { text: document.getText() } : this.files.read(uri);
  }

  /** The same for every name of one file: a link to it, or `b.game` for `B.game` where case does not count. */
  identify(uri: string): string {
    return normalised(this.files.realUri(normalised(uri)));
  }

  private openAs(uri: string): TextDocument | undefined {
    const named = this.documents.get(normalised(uri));
    if (named) return named;
    const identity = this.identify(uri);
    for (const [key, its] of this.identities) if (its === identity) return this.documents.get(key);
    return undefined;
  }

  private readImport(uri: string): FileText {
    this.disk.add(normalised(uri));
    return this.read(uri);
  }

  private watchImports(): void {
    this.disk.keepOnly(new Set(this.all().flatMap(({ analysis }) => analysis.imports.map(normalised))));
  }
}

/** Editors differ in which characters they escape, and in the case of a drive letter. */
function normalised(uri: string): string {
  try {
    return URI.parse(uri).toString();
  } catch {
    return uri;
  }
}
