import type { Statement } from '../language/index.js';
import { describeSourceProblem } from '../present/source-problems.js';
import { words } from '../present/words.js';
import {
  type Bookmark,
  EXPLORER_COMMAND,
  EXPLORER_EVENT,
  type ExplorerCommand,
  type ExplorerEvent,
  type SubjectState,
} from '../protocol/explorer-messages.js';
import { type Context, ignoreFailure } from './context.js';
import { ExplorerQuestions } from './explorer-questions.js';
import { explorableOf, lastLineOf } from './explorer-subjects.js';
import { follow, startTrail, type Trail, trackedIn } from './explorer-tracking.js';
import type { Session } from './session.js';

export function registerExplorer(context: Context): void {
  let exploration: Exploration | undefined;
  context.connection.onNotification(EXPLORER_COMMAND, (command: ExplorerCommand) => {
    switch (command.kind) {
      case 'want':
        return exploration?.questionsAbout(command.game)?.want(command.questions);
      case 'allow':
        return exploration?.questionsAbout(command.game)?.allow(command.question, command.limits);
      case 'cursor':
        exploration = exploration?.movedTo(command.bookmark);
        return exploration?.update();
      default:
        exploration?.dropQuestions();
        exploration = command.kind === 'follow' ? new Exploration(context, command.bookmark) : undefined;
        exploration?.update();
    }
  });
  context.sessions.onChange(({ change }) => {
    if (change !== 'answer' && change !== 'progress') exploration?.update();
  });
}

/** One statement, followed through the edits of its file. */
class Exploration {
  private trail: Trail | undefined;
  private current: { readonly game: string; readonly questions: ExplorerQuestions } | undefined;
  private lastSubject = '';

  constructor(
    private readonly context: Context,
    private bookmark: Bookmark,
  ) {}

  questionsAbout(game: string): ExplorerQuestions | undefined {
    return game === this.current?.game ? this.current.questions : undefined;
  }

  dropQuestions(): void {
    this.current?.questions.want([]);
    this.current = undefined;
  }

  /** The cursor leaves the panel as it is on any other line, so that a game can be watched while its rules are edited. */
  movedTo(cursor: Bookmark): Exploration {
    const { sessions } = this.context;
    const [here, there] = [sessions.get(this.bookmark.uri), sessions.get(cursor.uri)];
    const next = new Exploration(this.context, cursor);
    const statement = there && next.locate(there);
    if (!statement || (explorableOf(statement)?.isOnlyOnRequest ?? true)) return this;
    if (here && statement === this.locate(here)) return this;
    this.dropQuestions();
    this.send({ kind: 'reset', sameStatement: false });
    return next;
  }

  update(): void {
    const { sessions } = this.context;
    const session = sessions.get(this.bookmark.uri);
    const state = session ? this.stateOf(session, this.locate(session)) : ({ status: 'closed' } as const);
    if (state.status !== 'game') this.dropQuestions();
    const subject = { ...state, bookmark: this.bookmark };
    const { ascii, practiceMode } = sessions.settings;
    const event: ExplorerEvent = { kind: 'subject', subject, ascii, practiceMode };
    const written = JSON.stringify(event);
    if (written !== this.lastSubject) this.send(event);
    this.lastSubject = written;
  }

  private locate(session: Session): Statement | undefined {
    const statements = trackedIn(session);
    this.trail = this.trail ? follow(this.trail, statements) : startTrail(this.bookmark, statements);
    if (this.trail.gone) return undefined;
    const { range, text } = statements[this.trail.index];
    this.bookmark = { uri: this.bookmark.uri, position: range.start, text };
    return session.analysis.statements[this.trail.index];
  }

  private stateOf({ analysis, document }: Session, statement: Statement | undefined): SubjectState {
    if (!statement) return { status: this.bookmark.text === undefined ? 'not-a-game' : 'gone' };
    const { work } = statement;
    if (work.kind === 'broken') return { status: 'broken', message: describeSourceProblem(work.problem) };
    if (work.kind === 'blocked') return { status: 'broken', message: words.blockedBy(work.by) };
    const explorable = explorableOf(statement);
    if (!explorable) return { status: 'not-a-game' };
    const { limits } = this.context.sessions.settings;
    const game = `${work.job.hash} ${limits.seconds} ${limits.megabytes}`;
    if (game !== this.current?.game) {
      this.dropQuestions();
      const questions = new ExplorerQuestions(explorable.jobFor, this.context.scheduler, limits, (question, reply) =>
        this.send({ kind: 'reply', game, question, reply }),
      );
      this.current = { game, questions };
    }
    const lastLine = lastLineOf(statement, analysis.statements, document.getText());
    return { status: 'game', game, limits, hints: analysis.pictureHints(), lastLine, ...explorable.offering };
  }

  private send(event: ExplorerEvent): void {
    ignoreFailure(this.context.connection.sendNotification(EXPLORER_EVENT, event));
  }
}
