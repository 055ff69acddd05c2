// The explorer's panel says what it has on screen, and the server keeps it supplied. The extension relays both ways.
import type { Answer, PathStep, Progress } from './results.js';
import type { Limits } from './worker-messages.js';

/** A notification from the editor to the server, with an ExplorerCommand. */
export const EXPLORER_COMMAND = 'nimber/explorerCommand';
/** A notification from the server to the editor, with an ExplorerEvent. */
export const EXPLORER_EVENT = 'nimber/explorerEvent';

/** Where a statement is. Its `text`, if given, finds it again in a file that has changed since. */
export interface Bookmark {
  readonly uri: string;
  readonly position: { readonly line: number; readonly character: number };
  readonly text?: string;
}

/** About the follower that `path` leads to. The answer to `count` is that to `moves`, with every move omitted. */
export interface NodeQuestion {
  readonly kind: 'show' | 'moves' | 'count';
  readonly path: readonly PathStep[];
}

export type ExplorerCommand =
  /** Explore this statement, through every edit, in place of any other. */
  | { readonly kind: 'follow'; readonly bookmark: Bookmark }
  /** All that the panel still waits for, the most urgent first. Work on anything else is cancelled. */
  | { readonly kind: 'want'; readonly game: string; readonly questions: readonly NodeQuestion[] }
  /** Raise the budget of an undecided question, for when it is next wanted. */
  | { readonly kind: 'allow'; readonly game: string; readonly question: NodeQuestion; readonly limits: Limits }
  | { readonly kind: 'stop' };

export type SubjectState =
  /** `game` changes with the expression, with any rule that it uses, and with the limits. */
  | { readonly status: 'game'; readonly game: string; readonly limits: Limits }
  | { readonly status: 'broken'; readonly message: string }
  | { readonly status: 'not-a-game' | 'gone' | 'closed' };

/** The statement being explored. */
export type ExplorerSubject = { readonly bookmark: Bookmark } & SubjectState;

export type Reply = Answer | { readonly status: 'running'; readonly progress: Progress };

export type ExplorerEvent =
  /** After `follow`, and whenever the statement moves or changes. */
  | { readonly kind: 'subject'; readonly subject: ExplorerSubject; readonly ascii: boolean }
  | { readonly kind: 'reply'; readonly game: string; readonly question: NodeQuestion; readonly reply: Reply };

/** From the extension to its panel. `reset` comes when the server is about to be told to follow anew. */
export type ToPanel = ExplorerEvent | { readonly kind: 'reset'; readonly sameStatement: boolean };

/** From the panel to the extension. `ready` comes each time the page has loaded; `reveal` asks to see the line. */
export type FromPanel = Extract<ExplorerCommand, { kind: 'want' | 'allow' }> | { readonly kind: 'ready' | 'reveal' };

export function questionKey({ kind, path }: NodeQuestion): string {
  return `${kind} ${path.map(({ side, index }) => side[0] + index).join('')}`;
}
