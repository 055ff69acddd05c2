import type { CancellationToken } from 'vscode-languageserver';
import type { Statement } from '../language/index.js';
import { hintText } from '../present/documents/hint.js';
import { HOVER_LENGTH } from '../present/documents/hover.js';
import { withoutLinks } from '../present/notation/markup.js';
import { explanationLatex, explanationMarkdown, explanationOutline } from '../present/working/explanation.js';
import { outlineHtml } from '../present/working/html.js';
import { workingOfClaim } from '../program/job.js';
import { WORKING, type WorkingPage, type WorkingParams } from '../protocol/sheet-messages.js';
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

  connection.onRequest(WORKING, (params: WorkingParams, token): WorkingPage | Promise<WorkingPage> => {
    const session = sessions.get(params.uri);
    const claim = session && claimOf(session, params);
    return session && claim
      ? workingOf(context, session, claim, token)
      : { whyNot: context.sessions.language.say('sheet.noWorking') };
  });
}

async function workingOf(
  { sessions, scheduler }: Context,
  session: Session,
  claim: Statement,
  token: CancellationToken,
): Promise<WorkingPage> {
  const evaluation = session.evaluationOf(claim);
  const style = sessions.style(HOVER_LENGTH);
  const line = claim.range.start.line + 1;
  await evaluation?.ticket?.answer;
  if (!evaluation || token.isCancellationRequested) return { whyNot: style.say('sheet.noWorking') };
  const result = evaluation.answer?.status === 'done' ? evaluation.answer.result : undefined;
  if (result?.kind === 'claim' && result.verdict === 'held') return { whyNot: style.say('sheet.claimHolds', { line }) };
  if (sessions.hides(session, evaluation)) return { whyNot: style.say('sheet.practiceIsOn') };
  if (!hasWorking(evaluation)) return { whyNot: style.say('sheet.noWorking') };
  const ticket = scheduler.ask(workingOfClaim(evaluation.job), { limits: evaluation.limits, urgent: true });
  token.onCancellationRequested(() => ticket.cancel());
  const answer = await ticket.answer;
  if (sessions.hides(session, evaluation)) return { whyNot: style.say('sheet.practiceIsOn') };
  if (answer.status !== 'done')
    return { whyNot: style.say('sheet.noWorkingSince', { why: withoutLinks(hintText(answer, style)) }) };
  if (answer.result.kind !== 'explanation') return { whyNot: style.say('sheet.noWorking') };
  return {
    title: style.say('sheet.workingOfLine', { line }),
    html: outlineHtml(explanationOutline(answer.result, style)),
    markdown: explanationMarkdown(answer.result, style),
    latex: explanationLatex(answer.result, style),
  };
}
