import { expect } from 'vitest';
import { explanationText } from '../../server/present/working/explanation.js';
import { evaluate, UNICODE } from '../support/evaluate.js';

/** The explanation that the last statement gives. */
export function explanationOf(source) {
  const { answer, text } = evaluate(source).results.at(-1);
  expect(answer?.result?.kind, `${source}\n${text}`).toBe('explanation');
  return answer.result;
}

/** The lines that are not folded away, without their indentation. */
export function openLines(source, style = UNICODE) {
  return explanationText(explanationOf(source), style, 0)
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => !line.startsWith('The working behind'));
}
