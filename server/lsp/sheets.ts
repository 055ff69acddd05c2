import { TextDocument } from 'langium';
import type { CancellationToken, Range } from 'vscode-languageserver';
import type { Analysis, Statement } from '../language/index.js';
import { holderOf, markClaim, sheetOf, withoutText } from '../marking/marks.js';
import { MESSAGE_LENGTH, sourceProblem } from '../marking/problems.js';
import { comparePositions } from '../protocol/ranges.js';
import type { Answer } from '../protocol/results.js';
import { type FileSheet, SHEET, SHEET_CHANGED, SHEETS_REWORDED, type SheetParams } from '../protocol/sheet-messages.js';
import type { Ticket } from '../schedule/index.js';
import { type Context, ignoreFailure } from './context.js';
import type { Session } from './session.js';
import { Throttle } from './waiting.js';

/** Most claims are answered within this time of an edit, so their marks go from old to new in one step. */
const SENT_WITHIN_MS = 200;

export function registerSheets(context: Context): void {
  const { connection, sessions, options } = context;
  connection.onRequest(SHEET, async ({ uri, check = [] }: SheetParams, token) => {
    await sessions.drained();
    const session = sessions.get(uri);
    if (!session) return sheetOnDisk(context, uri, check, token);
    const claims = chosenClaims(session.analysis, check);
    session.runAgain(claims.flatMap(({ work }) => (work.kind === 'job' ? work.job.hash : [])));
    await answersOf(
      claims.flatMap((claim) => session.evaluationOf(claim)?.ticket ?? []),
      token,
    );
    const latest = sessions.get(uri);
    return latest ? openSheet(context, latest) : sheetOnDisk(context, uri, [], token);
  });

  if (!options.sheets) return;
  sessions.onPracticeMode(() => ignoreFailure(connection.sendNotification(SHEETS_REWORDED)));
  const changed = new Set<string>();
  const sent = new Map<string, string>();
  const throttle = new Throttle(() => {
    for (const uri of [...changed]) {
      const session = sessions.get(uri);
      changed.delete(uri);
      if (!session) continue;
      const params = { uri, sheet: openSheet(context, session) };
      const json = JSON.stringify(params);
      if (sent.get(uri) !== json) ignoreFailure(connection.sendNotification(SHEET_CHANGED, params));
      sent.set(uri, json);
    }
  }, SENT_WITHIN_MS);
  sessions.onChange(({ uri, change }) => {
    if (change === 'progress') return;
    if (change === 'closed') sent.delete(uri);
    changed.add(uri);
    throttle.runWithin(SENT_WITHIN_MS);
  });
}

function openSheet(context: Context, session: Session): FileSheet {
  return markedSheet(context, session.analysis, session.document, (claim) => {
    const evaluation = session.evaluationOf(claim);
    return { answer: evaluation?.answer, hidden: context.sessions.hides(session, evaluation) };
  });
}

async function sheetOnDisk(
  context: Context,
  uri: string,
  check: NonNullable<SheetParams['check']>,
  token: CancellationToken,
): Promise<FileSheet | null> {
  const { sessions, scheduler } = context;
  const file = sessions.read(uri);
  if ('missing' in file) return null;
  const analysis = sessions.analyser.analyse(uri, file.text, (imported) => sessions.read(imported));
  const { limits } = sessions.settings;
  const asked = chosenClaims(analysis, check).flatMap((claim) =>
    claim.work.kind === 'job' ? { claim, ticket: scheduler.ask(claim.work.job, { limits }) } : [],
  );
  const found = await answersOf(
    asked.map(({ ticket }) => ticket),
    token,
  );
  const answers = new Map(asked.map(({ claim }, index) => [claim, found[index]]));
  const document = TextDocument.create(uri, 'nimber', 0, file.text);
  const hidden = sessions.settings.practiceMode;
  return markedSheet(context, analysis, document, (claim) => ({ answer: answers.get(claim), hidden }));
}

function markedSheet(
  { sessions }: Context,
  analysis: Analysis,
  document: TextDocument,
  stateOf: (claim: Statement) => { readonly answer?: Answer; readonly hidden: boolean },
): FileSheet {
  const style = sessions.style(MESSAGE_LENGTH);
  const shown = new Set<Range>();
  const claims = chosenClaims(analysis, 'all').map((claim) => {
    const { answer, hidden } = stateOf(claim);
    if (!hidden) shown.add(claim.range);
    return markClaim(claim, document.getText(claim.range), answer, style, hidden);
  });
  const problems = analysis.problems.map((problem) => sourceProblem(problem, style));
  const sheet = sheetOf(analysis.exercises, claims, problems);
  const told = sessions.settings.practiceMode
    ? withoutText(sheet, sessions.language, ({ range }) => shown.has(range))
    : sheet;
  return { ...told, imports: analysis.imports };
}

function chosenClaims({ statements }: Analysis, check: NonNullable<SheetParams['check']>): Statement[] {
  const claims = statements.filter(({ kind }) => kind === 'assert');
  if (check === 'all') return claims;
  const chosen = check
    .map((range) => ({ range }))
    .sort((one, other) => comparePositions(one.range.start, other.range.start));
  return claims.filter(({ range }) => holderOf(chosen, range.start));
}

async function answersOf(tickets: readonly Ticket[], token: CancellationToken): Promise<Answer[]> {
  const listening = token.onCancellationRequested(() => {
    for (const ticket of tickets) ticket.cancel();
  });
  const answers = await Promise.all(tickets.map(({ answer }) => answer));
  listening.dispose();
  return answers;
}
