import {
  type DocumentSymbol,
  FoldingRangeKind,
  type ServerCapabilities,
  type SymbolInformation,
  SymbolKind,
} from 'vscode-languageserver';
import { foldsOf, type OutlineEntry, outlineOf } from '../ide/outline.js';
import { oneLine, shorten } from '../present/notation/style.js';
import type { Context } from './context.js';

const NAME_LENGTH = 80;

const KINDS: Record<OutlineEntry['kind'], SymbolKind> = {
  game: SymbolKind.Class,
  graph: SymbolKind.Class,
  def: SymbolKind.Function,
  let: SymbolKind.Constant,
  exercise: SymbolKind.Namespace,
  assert: SymbolKind.Boolean,
  clause: SymbolKind.Method,
};

export function registerOutline({ connection, sessions, client }: Context): ServerCapabilities {
  const short = (text: string): string => shorten(oneLine(text), sessions.style(NAME_LENGTH));
  const symbolOf = ({ kind, name, detail, range, nameRange, children }: OutlineEntry): DocumentSymbol => ({
    name: short(name),
    detail: short(detail),
    kind: KINDS[kind],
    range,
    selectionRange: nameRange,
    children: children.map(symbolOf),
  });
  connection.onDocumentSymbol(({ textDocument: { uri } }) => {
    const file = sessions.get(uri)?.analysis.file;
    const symbols = file ? outlineOf(file).map(symbolOf) : [];
    return client.textDocument?.documentSymbol?.hierarchicalDocumentSymbolSupport ? symbols : flattened(symbols, uri);
  });
  const mostFolds = client.textDocument?.foldingRange?.rangeLimit;
  connection.onFoldingRanges(({ textDocument }) => {
    const file = sessions.get(textDocument.uri)?.analysis.file;
    const folds = file ? foldsOf(file).slice(0, mostFolds) : [];
    return folds.map(({ isComment, ...lines }) => (isComment ? { ...lines, kind: FoldingRangeKind.Comment } : lines));
  });
  return { documentSymbolProvider: true, foldingRangeProvider: true };
}

function flattened(symbols: readonly DocumentSymbol[], uri: string, containerName?: string): SymbolInformation[] {
  return symbols.flatMap(({ name, kind, range, children = [] }) => [
    { name, kind, location: { uri, range }, containerName },
    ...flattened(children, uri, name),
  ]);
}
