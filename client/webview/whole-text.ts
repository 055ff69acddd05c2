// Text for the file or the clipboard must read back, so none is given where any of it would be left out.

import { LATEX_STYLE } from '../../server/present/notation/latex.js';
import { codeStyle, type Style } from '../../server/present/notation/style.js';
import type { FormData, ValueData } from '../../server/protocol/data.js';

export function wholeText<Data extends FormData | ValueData>(
  data: Data,
  write: (data: Data, style: Style) => string,
  ascii: boolean,
): string | undefined {
  if (isCut(data)) return undefined;
  const text = write(data, codeStyle(2 * LATEX_STYLE.maxLength, ascii));
  return text.length < LATEX_STYLE.maxLength ? text : undefined;
}

function isCut(data: unknown): boolean {
  if (typeof data !== 'object' || data === null) return false;
  const isCutHere = ('kind' in data && data.kind === 'cut') || ('omitted' in data && data.omitted !== 0);
  return isCutHere || Object.values(data).some(isCut);
}
