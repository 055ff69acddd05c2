import { explanationLatex, explanationMarkdown, explanationOutline } from '../present/explanation.js';
import { outlineHtml } from '../present/explanation-html.js';
import { hintText } from '../present/hint.js';
import { HOVER_LENGTH } from '../present/hover.js';
import { withoutLinks } from '../present/markup.js';
import { sheetWords } from '../present/sheet-words.js';
import { workingOfClaim } from '../program/job.js';
import { WORKING, type Working, type WorkingParams } from '../protocol/sheet-messages.js';
import type { Context } from './context.js';
import { hasWorking } from './session.js';

export function registerWorking({ connection, sessions, scheduler }: Context): void {
  connection.onRequest(WORKING, async ({ uri, hash }: WorkingParams, token): Promise<Working> => {
    const session = sessions.get(uri);
    const evaluation = session?.evaluationByHash(hash);
    if (!session || !evaluation || !hasWorking(evaluation)) return { whyNot: sheetWords.noWorking };
    if (sessions.hides(session, evaluation)) return { whyNot: sheetWords.practiceIsOn };
    const statement = session.analysis.statements.find((one) => session.evaluationOf(one) === evaluation);
    const ticket = scheduler.ask(workingOfClaim(evaluation.job), { limits: evaluation.limits, urgent: true });
    token.onCancellationRequested(() => ticket.cancel());
    const answer = await ticket.answer;
    const style = sessions.style(HOVER_LENGTH);
    if (sessions.hides(session, evaluation)) return { whyNot: sheetWords.practiceIsOn };
    if (answer.status !== 'done') return { whyNot: sheetWords.noWorkingSince(withoutLinks(hintText(answer, style))) };
    if (answer.result.kind !== 'explanation') return { whyNot: sheetWords.noWorking };
    return {
      title: sheetWords.workingOfLine((statement?.range.start.line ?? 0) + 1),
      html: outlineHtml(explanationOutline(answer.result, style)),
      markdown: explanationMarkdown(answer.result, style),
      latex: explanationLatex(answer.result),
    };
  });
}
