import type { DocumentFormattingParams, Range, ServerCapabilities, TextEdit } from 'vscode-languageserver';
import { formatEdits } from '../ide/formatter.js';
import type { Context } from './context.js';

export function registerFormatting({ connection, sessions }: Context): ServerCapabilities {
  const format = ({ textDocument, options }: DocumentFormattingParams, range?: Range): TextEdit[] | null => {
    const session = sessions.get(textDocument.uri);
    if (!session) return null;
    const { document, analysis } = session;
    const indent = options.insertSpaces ? ' '.repeat(Math.max(1, options.tabSize)) : '\t';
    const within = range && { start: document.offsetAt(range.start), end: document.offsetAt(range.end) };
    return formatEdits(analysis.file, { indent, within }).map(({ span, text }) => ({
      range: analysis.file.lines.range(span),
      newText: text,
    }));
  };
  connection.onDocumentFormatting((params) => format(params));
  connection.onDocumentRangeFormatting((params) => format(params, params.range));
  return { documentFormattingProvider: true, documentRangeFormattingProvider: true };
}
