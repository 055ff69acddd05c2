import { type TextDocument, URI } from 'langium';
import { Emitter, type Event, type TextDocuments } from 'vscode-languageserver';
import { Analyser } from '../language/index.js';
import type { Style } from '../present/text.js';
import type { Scheduler } from '../schedule/index.js';
import type { FileHost, FileText } from './file-host.js';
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
  readonly analyser = new Analyser();
  private readonly events = new Emitter<SessionEvent>();
  /** These four go by normalised URI. */
  private readonly documents = new Map<string, TextDocument>();
  private readonly sessions = new Map<string, Session>();
  private readonly stale = new Map<string, 'edited' | 'affected'>();
  private readonly watched = new Map<string, () => void>();
  private drainTimer?: ReturnType<typeof setTimeout>;
  private afterDrain: (() => void)[] = [];
  private currentSettings = DEFAULT_SETTINGS;
  awaitsSettings = false;

  readonly onChange: Event<SessionEvent> = this.events.event;

  constructor(
    documents: TextDocuments<TextDocument>,
    private readonly scheduler: Scheduler,
    private readonly files: FileHost,
  ) {
    documents.onDidChangeContent(({ document }) => this.edited(document));
    documents.onDidClose(({ document }) => this.closed(document));
  }

  get settings(): Settings {
    return this.currentSettings;
  }

  style(maxLength: number): Style {
    return { ascii: this.currentSettings.ascii, maxLength };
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
    return this.currentSettings.practiceMode && !(evaluation && session.revealed.has(evaluation.job.hash));
  }

  /** Until `configure`, hints and diagnostics wait, and whatever cannot wait takes practice mode to be on. */
  awaitSettings(): void {
    this.awaitsSettings = true;
    this.currentSettings = { ...this.currentSettings, practiceMode: true };
  }

  /** Resolves once the settings and the edits that are queued have been taken in. */
  drained(): Promise<void> {
    const isDrained = this.stale.size === 0 && !this.awaitsSettings;
    return isDrained ? Promise.resolve() : new Promise((resolve) => this.afterDrain.push(resolve));
  }

  configure(settings: Settings): void {
    if (!this.awaitsSettings && JSON.stringify(settings) === JSON.stringify(this.currentSettings)) return;
    if (settings.practiceMode !== this.currentSettings.practiceMode)
      for (const { revealed } of this.all()) revealed.clear();
    if (this.awaitsSettings) setTimeout(() => this.drain(), DRAIN_MS);
    this.awaitsSettings = false;
    this.currentSettings = settings;
    this.scheduler.warmUp(settings.limits.megabytes);
    for (const key of this.documents.keys()) this.markStale(key, 'affected', DRAIN_MS);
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
    this.markStale(key, 'edited', DRAIN_MS);
    this.markImportersStale(key, DRAIN_MS);
  }

  private closed({ uri }: TextDocument): void {
    const key = normalised(uri);
    this.sessions.get(key)?.close();
    this.sessions.delete(key);
    this.documents.delete(key);
    this.markImportersStale(key, DRAIN_MS);
    this.watchImports();
    this.events.fire({ uri, change: 'closed' });
  }

  private markImportersStale(imported: string, delayMs: number): void {
    for (const [key, { analysis }] of this.sessions) {
      if (analysis.imports.some((uri) => normalised(uri) === imported)) this.markStale(key, 'affected', delayMs);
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
    const { limits } = this.currentSettings;
    const analysis = this.analyser.analyse(uri, document.getText(), (imported) => this.read(imported));
    const session = this.sessions.get(key);
    if (session?.document === document) {
      session.update(analysis, limits);
    } else {
      const onChange = (what: SessionChange): void => this.events.fire({ uri, change: what });
      this.sessions.set(key, new Session(document, analysis, limits, this.scheduler, onChange));
      session?.close();
    }
    this.watchImports();
    this.events.fire({ uri, change });
  }

  /** The text in the editor if the file is open, else that on disk. */
  read(uri: string): FileText {
    const document = this.documents.get(normalised(uri));
    return document ? { text: document.getText() } : this.files.read(uri);
  }

  /** An editor reports changes only within its workspace, if at all. */
  private watchImports(): void {
    const imports = new Set([...this.sessions.values()].flatMap(({ analysis }) => analysis.imports.map(normalised)));
    for (const [uri, stop] of this.watched) {
      if (imports.delete(uri)) continue;
      stop();
      this.watched.delete(uri);
    }
    for (const uri of imports) {
      const stop = this.files.watch(uri, () => this.changedOnDisk(uri));
      if (stop) this.watched.set(uri, stop);
    }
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
