import { type Diagnostic, DiagnosticSeverity } from 'vscode-languageserver';
import { missingClaims, sheetOf } from '../marking/marks.js';
import { answerProblems, distinctProblems, MESSAGE_LENGTH, type Problem, sourceProblem } from '../marking/problems.js';
import type { MarkedClaim } from '../protocol/sheet-messages.js';
import { type Context, ignoreFailure } from './context.js';
import type { Session } from './session.js';
import type { Sessions } from './sessions.js';
import { Throttle } from './waiting.js';

const REST_MS = 25;

export function registerDiagnostics({ connection, sessions, client }: Context): void {
  const takesVersion = client.textDocument?.publishDiagnostics?.versionSupport;
  const changed = new Set<string>();
  const published = new Map<string, string>();

  const publish = (uri: string): void => {
    const session = sessions.get(uri);
    const diagnostics = session ? problemsOf(sessions, session).map(diagnosticOf) : [];
    const params = { uri, version: takesVersion ? session?.document.version : undefined, diagnostics };
    const json = JSON.stringify(params);
    if (published.get(uri) !== json) ignoreFailure(connection.sendDiagnostics(params));
    if (session) published.set(uri, json);
    else published.delete(uri);
  };

  const throttle = new Throttle(() => {
    for (const uri of [...changed]) {
      publish(uri);
      changed.delete(uri);
    }
  }, REST_MS);

  sessions.onChange(({ uri, change }) => {
    if (change === 'progress') return;
    changed.add(uri);
    throttle.runWithin(0);
  });
}

export function diagnosticOf({ range, severity, code, message }: Problem): Diagnostic {
  const level = severity === 'error' ? DiagnosticSeverity.Error : DiagnosticSeverity.Warning;
  return {
    range,
    severity: code === 'blank' ? DiagnosticSeverity.Information : level,
    code,
    message,
    source: 'nimber',
  };
}

function problemsOf(sessions: Sessions, session: Session): Problem[] {
  const style = sessions.style(MESSAGE_LENGTH);
  const { problems, statements, exercises } = session.analysis;
  const found = statements.flatMap((statement) => {
    const evaluation = session.evaluationOf(statement);
    const answer = evaluation?.answer;
    // A header tries heaps that nobody asked for, so an error in one of them is not the user's.
    if (!answer || (statement.kind === 'heap-header' && answer.status === 'error')) return [];
    return answerProblems(statement, answer, style, sessions.hides(session, evaluation));
  });
  const written = problems.map((problem) => sourceProblem(problem, style));
  const claims = statements
    .filter(({ kind }) => kind === 'assert')
    .map(({ range }): MarkedClaim => ({ name: '', range, mark: 'waiting' }));
  return distinctProblems([...written, ...found, ...missingClaims(sheetOf(exercises, claims, written), style)]);
}
