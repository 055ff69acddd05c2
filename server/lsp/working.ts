import type { CancellationToken } from 'vscode-languageserver';
import type { Statement } from '../language/index.js';
import { explanationLatex, explanationMarkdown, explanationOutline } from '../present/explanation.js';
import { outlineHtml } from '../present/explanation-html.js';
import { hintText } from '../present/hint.js';
import { HOVER_LENGTH } from '../present/hover.js';
import { withoutLinks } from '../present/markup.js';
import { sheetWords } from '../present/sheet-words.js';
import { workingOfClaim } from '../program/job.js';
import { WORKING, type Working, type WorkingParams } from '../protocol/sheet-messages.js';
import type { Context } from './context.js';
import { follow, type Trail, trackedIn } from './explorer-tracking.js';
import { hasWorking, type Session } from './session.js';

export function registerWorking(context: Context): void {
  const { connection, sessions } = context;
  /** The claim last asked about. It answers to the hash that it had then, however it has been edited since. */
  let last: (WorkingParams & { trail: Trail }) | undefined;

  function claimOf(session: Session, { uri, hash }: WorkingParams): Statement | undefined {
    const { statements } = session.analysis;
    const hasHash = ({ work }: Statement): boolean => work.kind === 'job' && work.job.hash === hash;
    const index = statements.findIndex(hasHash);
    if (last?.uri === uri && last.hash === hash) {
      last.trail = follow(last.trail, trackedIn(session));
      const followed = last.trail.gone ? undefined : statements[last.trail.index];
      if (index < 0 || (followed && hasHash(followed))) return followed;
    }
    if (index >= 0) last = { uri, hash, trail: { statements: trackedIn(session), index, gone: false } };
    return statements[index];
  }

  connection.onRequest(WORKING, (params: WorkingParams, token): Working | Promise<Working> => {
    const session = sessions.get(params.uri);
    const claim = session && claimOf(session, params);
    return session && claim ? workingOf(context, session, claim, token) : { whyNot: sheetWords.noWorking };
  });
}

async function workingOf(
  { sessions, scheduler }: Context,
  session: Session,
  claim: Statement,
  token: CancellationToken,
): Promise<Working> {
  const evaluation = session.evaluationOf(claim);
  const line = claim.range.start.line + 1;
  await evaluation?.ticket?.answer;
  if (!evaluation || token.isCancellationRequested) return { whyNot: sheetWords.noWorking };
  const result = evaluation.answer?.status === 'done' ? evaluation.answer.result : undefined;
  if (result?.kind === 'claim' && result.verdict === 'held') return { whyNot: sheetWords.claimHolds(line) };
  if (sessions.hides(session, evaluation)) return { whyNot: sheetWords.practiceIsOn };
  if (!hasWorking(evaluation)) return { whyNot: sheetWords.noWorking };
  const ticket = scheduler.ask(workingOfClaim(evaluation.job), { limits: evaluation.limits, urgent: true });
  token.onCancellationRequested(() => ticket.cancel());
  const answer = await ticket.answer;
  const style = sessions.style(HOVER_LENGTH);
  if (sessions.hides(session, evaluation)) return { whyNot: sheetWords.practiceIsOn };
  if (answer.status !== 'done') return { whyNot: sheetWords.noWorkingSince(withoutLinks(hintText(answer, style))) };
  if (answer.result.kind !== 'explanation') return { whyNot: sheetWords.noWorking };
  return {
    title: sheetWords.workingOfLine(line),
    html: outlineHtml(explanationOutline(answer.result, style)),
    markdown: explanationMarkdown(answer.result, style),
    latex: explanationLatex(answer.result),
  };
}
