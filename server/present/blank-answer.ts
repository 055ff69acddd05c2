import type { Answer } from '../protocol/results.js';
import { hintText, withBars } from './hint.js';
import { valueText } from './notation.js';
import { sheetWords } from './sheet-words.js';
import { inStyle, type Style } from './text.js';
import { words } from './words.js';

/** What has been found for a `?` whose answer the user asked to see. */
export type BlankAnswer =
  | { readonly kind: 'sought' | 'none' }
  /** It was written in place of the `?`, and the claims held. */
  | { readonly kind: 'example'; readonly text: string }
  /** The value of the side of the claim that has no blank. */
  | { readonly kind: keyof typeof sheetWords.blankAnswer; readonly answer: Answer };

export function blankAnswerText(found: BlankAnswer, style: Style): string {
  if ('text' in found) return inStyle(sheetWords.oneAnswer(found.text), style);
  if (!('answer' in found)) return inStyle(found.kind === 'sought' ? words.running : sheetWords.noSimpleAnswer, style);
  const { kind, answer } = found;
  if (answer.status !== 'done') return hintText(answer, style);
  if (answer.result.kind !== 'game') return sheetWords.blankAnswer[kind](withBars(hintText(answer, style)));
  const { value } = answer.result;
  return value ? sheetWords.blankAnswer[kind](valueText(value, style)) : sheetWords.noSimpleAnswer;
}
