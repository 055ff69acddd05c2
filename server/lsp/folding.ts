import { FoldingRangeKind } from 'vscode-languageserver';
import { foldsOf } from '../ide/outline.js';
import type { Context } from './context.js';

export function registerFolding({ connection, sessions, client }: Context): void {
  const mostFolds = client.textDocument?.foldingRange?.rangeLimit;
  connection.onFoldingRanges(({ textDocument }) => {
    const file = sessions.get(textDocument.uri)?.analysis.file;
    const folds = file ? foldsOf(file).slice(0, mostFolds) : [];
    return folds.map(({ isComment, ...lines }) => (isComment ? { ...lines, kind: FoldingRangeKind.Comment } : lines));
  });
}
