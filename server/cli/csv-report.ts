import { type CheckedFile, rowsOf } from './checked-file.js';
import { say } from './language.js';

/** Without it, Excel reads the file in the system's old code page, and garbles the accents. */
const BYTE_ORDER_MARK = '\ufeff';
/** A spreadsheet runs a cell that starts like this as a formula, in quotes or not. */
const FORMULA = /^(?:\s*[=+\-@＝＋－＠]|[\t\r\n])/;

/** As RFC 4180 has it, up to the line feed that ends the last row. */
export function csvText(files: readonly CheckedFile[], separator: string): string {
  const rows = files.flatMap((file) =>
    rowsOf(file).map(({ exercise, groupMark, line, claim, mark, detail }) => [
      file.path,
      exercise,
      exercise === undefined ? undefined : say(`sheet.mark.${groupMark}`),
      line,
      claim,
      say(`sheet.mark.${mark}`),
      detail,
    ]),
  );
  return (
    BYTE_ORDER_MARK +
    [say('sheet.columns').split(', '), ...rows].map((row) => `${row.map(cell).join(separator)}\r`).join('\n')
  );
}

function cell(content: string | number | undefined): string {
  if (typeof content !== 'string') return String(content ?? '');
  // A spreadsheet that expects the other separator takes no heed of the quotes, and starts a cell after each of its own.
  const text = content.replace(/\p{Cc}/gu, ' ').replace(/([,;])(?=[=+\-@]|"+[=+\-@])/g, '$1 ');
  return `"${FORMULA.test(content) || FORMULA.test(text) ? "'" : ''}${text.replaceAll('"', '""')}"`;
}
