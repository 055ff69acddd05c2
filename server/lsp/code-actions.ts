import { type CodeAction, CodeActionKind, type Command, type Range } from 'vscode-languageserver';
import { oneLine, type Style, shorten } from '../present/text.js';
import { words } from '../present/words.js';
import type { Context } from './context.js';
import { diagnosticOf } from './diagnostics.js';
import { giveMoreOffer } from './give-more.js';
import { MESSAGE_LENGTH, sourceProblem } from './problems.js';
import { overlap } from './ranges.js';
import type { Session } from './session.js';

export function registerCodeActions({ connection, sessions, client }: Context): void {
  const takesActions = client.textDocument?.codeAction?.codeActionLiteralSupport !== undefined;
  connection.onCodeAction(({ textDocument, range, context: { only } }, token) => {
    const isWanted = only?.some((kind) => kind === CodeActionKind.QuickFix || kind === CodeActionKind.Empty) ?? true;
    const session = isWanted && !token.isCancellationRequested ? sessions.get(textDocument.uri) : undefined;
    if (!session) return null;
    const commands = giveMoreCommands(session, range);
    if (!takesActions) return commands;
    return [
      ...quickFixes(session, range, sessions.style(MESSAGE_LENGTH)),
      ...commands.map((command) => ({ title: command.title, kind: CodeActionKind.QuickFix, command })),
    ];
  });
}

function quickFixes({ analysis, document }: Session, range: Range, style: Style): CodeAction[] {
  return analysis.problems
    .filter((problem) => overlap(problem.range, range))
    .flatMap((problem) =>
      problem.fixes.map(({ offer, edits }) => ({
        title: offer === '' ? words.remove : words.changeTo(shorten(oneLine(offer), style)),
        kind: CodeActionKind.QuickFix,
        diagnostics: [diagnosticOf(sourceProblem(problem, style))],
        // Where there are two readings, neither may be applied without asking.
        isPreferred: problem.fixes.length === 1,
        edit: { changes: { [document.uri]: [...edits] } },
      })),
    );
}

function giveMoreCommands(session: Session, { start, end }: Range): Command[] {
  return session.analysis.statements
    .filter(({ kind, range }) => kind !== 'heap-header' && range.start.line <= end.line && start.line <= range.end.line)
    .flatMap((statement) => {
      const evaluation = session.evaluationOf(statement);
      const offer = evaluation && giveMoreOffer(session.document.uri, evaluation);
      return offer ? [{ ...offer.command, title: words.runAgain(offer.command.title) }] : [];
    });
}
