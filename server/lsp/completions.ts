import { URI, UriUtils } from 'langium';
import {
  type CompletionItem,
  CompletionItemKind,
  CompletionTriggerKind,
  InsertTextFormat,
  InsertTextMode,
} from 'vscode-languageserver';
import { type Completion, completionAt } from '../ide/completion.js';
import type { Suggestion } from '../ide/name-suggestions.js';
import { SYMBOLS } from '../ide/symbols.js';
import type { SourceFile } from '../language/state/source-file.js';
import { keywordDocumentation, TEMPLATES } from '../present/editing-words.js';
import { documentationOf, prose } from './about.js';
import type { Context } from './context.js';

export const COMPLETION_TRIGGERS = ['\\', '"', '/', '['];

/** An item, and the text that it puts in. */
type Offer = CompletionItem & { readonly newText: string };

const KINDS: Record<Suggestion['kind'], CompletionItemKind> = {
  keyword: CompletionItemKind.Keyword,
  type: CompletionItemKind.Interface,
  variable: CompletionItemKind.Variable,
  parameter: CompletionItemKind.Property,
  vertex: CompletionItemKind.Value,
  constant: CompletionItemKind.Value,
  let: CompletionItemKind.Variable,
  def: CompletionItemKind.Function,
  game: CompletionItemKind.Class,
  graph: CompletionItemKind.Class,
};

export function registerCompletions(context: Context): void {
  context.connection.onCompletion(({ textDocument, position, context: cause }, token) => {
    const session = token.isCancellationRequested ? undefined : context.sessions.get(textDocument.uri);
    const completion = session && completionAt(session.analysis.file, session.document.offsetAt(position));
    if (!session || !completion) return null;
    // A `[` or a `/` in an expression opens no list by itself, unless it is the bracket of a ruleset's settings.
    const isUnasked = cause?.triggerKind === CompletionTriggerKind.TriggerCharacter && completion.kind === 'words';
    if (isUnasked && completion.suggestions[0].kind !== 'parameter') return null;
    const { file } = session.analysis;
    const range = file.lines.range(completion.span);
    return offersFor(context, file, completion).map(({ newText, ...item }, rank) => ({
      ...item,
      sortText: String(rank).padStart(6, '0'),
      textEdit: { range, newText },
    }));
  });
}

function offersFor(context: Context, file: SourceFile, completion: Completion): Offer[] {
  if (completion.kind === 'import') return fileOffers(context, file, completion);
  if (completion.kind === 'symbol') {
    return [...SYMBOLS].map(([label, newText]) => ({ label, detail: newText, kind: CompletionItemKind.Text, newText }));
  }
  const { completionItem } = context.client.textDocument?.completion ?? {};
  const offers = completion.suggestions.map(({ label, kind, text, about }): Offer => {
    const words = kind === 'keyword' ? keywordDocumentation(label) : documentationOf(context, about);
    return {
      label,
      kind: KINDS[kind],
      detail: about?.kind === 'predefined' ? about.signatures[0] : about?.heading,
      documentation: prose(words, completionItem?.documentationFormat),
      newText: text ?? label,
    };
  });
  const { statementIn } = completion;
  if (!statementIn || !completionItem?.snippetSupport) return offers;
  const insertTextMode = completionItem.insertTextModeSupport?.valueSet.find(
    (mode) => mode === InsertTextMode.adjustIndentation,
  );
  return [...templateOffers(file, statementIn).map((offer) => ({ ...offer, insertTextMode })), ...offers];
}

function templateOffers({ entries }: SourceFile, statementIn: 'file' | 'exercise'): Offer[] {
  const unused = (stem: string): string => {
    let name = stem;
    for (let count = 2; entries.some(({ scope }) => scope.has(name)); count++) name = `${stem}${count}`;
    return name;
  };
  const templates = TEMPLATES.filter(({ label }) => statementIn === 'file' || !label.startsWith('exercise'));
  return templates.map(({ label, description, name, lines }) => ({
    label,
    kind: CompletionItemKind.Snippet,
    detail: description,
    filterText: label.split(' ')[0],
    insertTextFormat: InsertTextFormat.Snippet,
    newText: lines(name ? unused(name) : '')
      .join('\n')
      .replace(/\$(\d)\{/g, (_, order) => `\${${order}:`),
  }));
}

function fileOffers(
  { files, client }: Context,
  file: SourceFile,
  { folder, quotes }: Completion & { kind: 'import' },
): Offer[] {
  const own = URI.parse(file.uri);
  const place = UriUtils.joinPath(UriUtils.dirname(own), folder);
  // The kinds that every client knows end before this one.
  const folderKind = client.textDocument?.completion?.completionItemKind?.valueSet && CompletionItemKind.Folder;
  return files
    .list(place.toString())
    .filter(({ name }) => !UriUtils.equals(UriUtils.joinPath(place, name), own))
    .sort((a, b) => Number(a.isFolder) - Number(b.isFolder))
    .map(({ name, isFolder }) => ({
      label: isFolder ? `${name}/` : name,
      kind: isFolder ? folderKind : CompletionItemKind.File,
      newText: quotes[0] + (isFolder ? `${name}/` : name + quotes[1]),
    }));
}
