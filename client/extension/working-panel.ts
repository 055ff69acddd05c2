import {
  commands,
  type Disposable,
  env,
  ProgressLocation,
  ViewColumn,
  type WebviewPanel,
  window,
  workspace,
} from 'vscode';
import type { LanguageClient } from 'vscode-languageclient/node.js';
import {
  SHOW_WORKING_COMMAND,
  WORKING,
  type Working,
  type WorkingParams,
} from '../../server/protocol/sheet-messages.js';
import { isPracticeMode, PRACTICE_SETTING } from './practice-mode.js';

const COPY_COMMAND = 'nimber.copyWorking';
const FORMAT_NAMES = { markdown: 'Markdown', latex: 'LaTeX' };

const STYLE = `
body { max-width: 52em; padding-bottom: 2em; line-height: 1.6; font-size: calc(1.1 * var(--vscode-font-size)); }
nav { display: flex; gap: 1.5em; margin-top: 1em; }
h2 { font-size: 1.2em; }
ul { padding-left: 1.4em; }
li { margin: 0.35em 0; }
summary { cursor: pointer; }
code { font-family: var(--vscode-editor-font-family); font-size: 0.95em; overflow-wrap: anywhere; }
table { display: block; overflow-x: auto; border-collapse: collapse; margin: 0.5em 0; }
th, td { padding: 0.1em 0.5em; text-align: right; white-space: nowrap; }
th { font-weight: normal; color: var(--vscode-descriptionForeground); }
.ruled > * { border-top: 1px solid; }`;

/** Shows why a claim is false, beside its file. The page has no script: it folds by itself, and copies by a command. */
export class WorkingPanel implements Disposable {
  private panel?: WebviewPanel;
  private shown?: Extract<Working, { html: string }>;
  private readonly subscriptions: readonly Disposable[];

  constructor(private readonly client: LanguageClient) {
    this.subscriptions = [
      commands.registerCommand(SHOW_WORKING_COMMAND, (uri: string, hash: string) => this.show({ uri, hash })),
      commands.registerCommand(COPY_COMMAND, (format: keyof typeof FORMAT_NAMES) => this.copy(format)),
      workspace.onDidChangeConfiguration((event) => {
        if (event.affectsConfiguration(PRACTICE_SETTING) && isPracticeMode()) this.panel?.dispose();
      }),
    ];
  }

  dispose(): void {
    this.panel?.dispose();
    for (const subscription of this.subscriptions) subscription.dispose();
  }

  private async show(params: WorkingParams): Promise<void> {
    const working = await window.withProgress({ location: ProgressLocation.Window, title: 'Working it out' }, () =>
      this.client.sendRequest<Working>(WORKING, params),
    );
    if ('whyNot' in working) {
      window.showInformationMessage(working.whyNot);
      return;
    }
    this.shown = working;
    this.panel ??= this.createPanel();
    this.panel.title = working.title;
    this.panel.webview.html = pageOf(working.html);
    this.panel.reveal(undefined, true);
  }

  private createPanel(): WebviewPanel {
    const place = { viewColumn: ViewColumn.Beside, preserveFocus: true };
    const options = { enableCommandUris: [COPY_COMMAND], enableFindWidget: true, localResourceRoots: [] };
    const panel = window.createWebviewPanel('nimber.working', '', place, options);
    panel.onDidDispose(() => {
      this.panel = undefined;
      this.shown = undefined;
    });
    return panel;
  }

  private async copy(format: keyof typeof FORMAT_NAMES): Promise<void> {
    if (!this.shown) return;
    await env.clipboard.writeText(this.shown[format]);
    window.setStatusBarMessage(`The working is copied as ${FORMAT_NAMES[format]}.`, 4000);
  }
}

function pageOf(body: string): string {
  const links = Object.entries(FORMAT_NAMES).map(
    ([format, name]) =>
      `<a href="command:${COPY_COMMAND}?${encodeURIComponent(JSON.stringify([format]))}">Copy as ${name}</a>`,
  );
  return `<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<style>${STYLE}</style>
</head>
<body><nav>${links.join('')}</nav>${body}</body>
</html>`;
}
