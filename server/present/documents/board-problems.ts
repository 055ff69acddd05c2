import type { BoardProblem } from '../../protocol/board-problems.js';
import { fieldsOf, type Language } from '../messages/language.js';
import { oneLine, shorten } from '../notation/style.js';

const LONGEST_QUOTE = 60;

/** Plain text, which may quote the user's symbols. */
export function describeBoardProblem(problem: BoardProblem, language: Language): string {
  const written = (field: unknown): unknown => {
    if (Array.isArray(field)) return field.join(' ');
    return typeof field === 'string' ? shorten(oneLine(field), { ascii: false, maxLength: LONGEST_QUOTE }) : field;
  };
  return language.say(`board.${problem.code}`, fieldsOf(problem, written));
}
