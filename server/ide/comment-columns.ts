import { widthAt } from '../language/lexer/scanner.js';

/** A line as the author wrote it, and as the formatter would. */
interface LinePair {
  readonly before: string;
  /** Without the comment, if there is one. */
  readonly code: string;
  /** From its `#`, if the formatter may move it. */
  readonly comment?: string;
}

const USUAL_GAP = 2;

/** Puts the comments back. Those of a paragraph that stood in one column still do: the same one, if the code fits. */
export function withComments(lines: readonly LinePair[]): string[] {
  const result = lines.map(({ code, comment }) => code + (comment ?? ''));
  let columns = new Map<number, number[]>();
  const groups: [column: number, members: number[]][] = [];
  for (const [index, { before, code, comment }] of lines.entries()) {
    if (before.trim() === '') columns = new Map();
    if (comment === undefined) continue;
    const column = widthOf(before.slice(0, before.lastIndexOf(comment)));
    const members = columns.get(column) ?? [];
    // A comment on a line of its own belongs to the column only where it goes on from the comment above.
    if (code.trim() === '' && (members.at(-1) !== index - 1 || column <= widthOf(code))) continue;
    if (members.length === 0) groups.push([column, members]);
    members.push(index);
    columns.set(column, members);
  }
  for (const [column, members] of groups) {
    const widest = members.reduce((most, index) => Math.max(most, widthOf(lines[index].code.trimEnd())), 0);
    const { before, comment = '' } = lines[members[0]];
    const gap = column - widthOf(before.slice(0, before.lastIndexOf(comment)).trimEnd());
    const followsCode = members.length === 1 && gap > 0 && gap <= USUAL_GAP;
    const target = followsCode ? widest + gap : column > widest && gap > 0 ? column : widest + USUAL_GAP;
    for (const index of members) {
      const code = lines[index].code.trimEnd();
      result[index] = code + ' '.repeat(target - widthOf(code)) + lines[index].comment;
    }
  }
  return result;
}

function widthOf(text: string): number {
  let width = 0;
  for (const character of text.replace(/[\p{M}\p{Cf}]/gu, '')) {
    width += widthAt(width, character);
  }
  return width;
}
