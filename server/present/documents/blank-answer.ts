import type { Answer } from '../../protocol/results.js';
import { valueText } from '../notation/data-text.js';
import { inStyle, type Style } from '../notation/style.js';
import { hintText, withBars } from './hint.js';

/** What has been found for a `?` whose answer the user asked to see. */
export type BlankAnswer =
  | { readonly kind: 'sought' | 'none' }
  /** It was written in place of the `?`, and the claims held. */
  | { readonly kind: 'example'; readonly text: string }
  /** The value of the side of the claim that has no blank. */
  | { readonly kind: 'answer' | 'choice' | 'values' | 'cases' | 'other-side'; readonly answer: Answer };

export function blankAnswerText(found: BlankAnswer, style: Style): string {
  if ('text' in found) return inStyle(style.say('sheet.oneAnswer', { text: found.text }), style);
  if (!('answer' in found))
    return inStyle(found.kind === 'sought' ? style.say('hint.running') : style.say('sheet.noSimpleAnswer'), style);
  const { kind, answer } = found;
  if (answer.status !== 'done') return hintText(answer, style);
  if (answer.result.kind !== 'game')
    return style.say(`sheet.blankAnswer.${kind}`, { text: withBars(hintText(answer, style)) });
  const { value } = answer.result;
  return value
    ? style.say(`sheet.blankAnswer.${kind}`, { text: valueText(value, style) })
    : style.say('sheet.noSimpleAnswer');
}
