import { type Disposable, StatusBarAlignment, window } from 'vscode';
import { type LanguageClient, State } from 'vscode-languageclient/node.js';
import { ACTIVITY, type Activity, RUN_AGAIN_COMMAND, STOP_COMMAND } from '../../server/protocol/sheet-messages.js';

/** The status bar item that stops work while it runs, and afterwards runs it again. */
export function registerActivityStatus(client: LanguageClient): Disposable[] {
  const item = window.createStatusBarItem('nimber.activity', StatusBarAlignment.Left);
  item.name = 'Nimber Activity';
  const show = ({ running, stopped }: Activity): void => {
    if (running > 0) {
      item.text = `$(sync~spin) Nimber: ${running} running $(debug-stop) Stop`;
      item.tooltip = 'Stop all that Nimber is working on';
      item.command = STOP_COMMAND;
    } else {
      item.text = `Nimber: ${stopped} stopped $(debug-restart) Run again`;
      item.tooltip = 'Run the stopped lines again';
      item.command = RUN_AGAIN_COMMAND;
    }
    if (running + stopped > 0) item.show();
    else item.hide();
  };
  return [
    item,
    client.onNotification(ACTIVITY, show),
    client.onDidChangeState(({ newState }) => newState === State.Stopped && item.hide()),
  ];
}
