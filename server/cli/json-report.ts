import { holderOf } from '../marking/marks.js';
import type { Style } from '../present/notation/style.js';
import type { CheckedFile } from './checked-file.js';

export function jsonText(checked: readonly CheckedFile[], style: Style): string {
  const files = checked.map(({ path, problems, results, sheet }) => ({
    path,
    problems: problems.map(({ range: { start }, severity, code, message }) => ({
      line: start.line + 1,
      column: start.character + 1,
      severity,
      code,
      message,
    })),
    results: results.map(({ range: { start }, status, text, ms }) => ({
      line: start.line + 1,
      status,
      text,
      ms: Math.round(ms * 1000) / 1000,
      exercise: holderOf(sheet.exercises, start)?.title,
    })),
  }));
  const json = JSON.stringify({ files });
  const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return style.ascii ? json.replace(/[\u0080-\uffff]/g, escaped) : json;
}
