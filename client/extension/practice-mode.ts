import { ConfigurationTarget, commands, type Disposable, StatusBarAlignment, window, workspace } from 'vscode';

export const PRACTICE_SETTING = 'nimber.practiceMode';
const TOGGLE_COMMAND = 'nimber.togglePracticeMode';

export function isPracticeMode(): boolean {
  return workspace.getConfiguration().get(PRACTICE_SETTING) === true;
}

/** The command that toggles it, and a reminder in the status bar while it is on. */
export function registerPracticeMode(): Disposable[] {
  const item = window.createStatusBarItem(PRACTICE_SETTING, StatusBarAlignment.Left);
  item.name = 'Nimber Practice Mode';
  item.text = '$(eye-closed) Practice mode';
  item.tooltip = 'Answers are hidden. Click to leave practice mode.';
  item.command = TOGGLE_COMMAND;
  const update = (): void => (isPracticeMode() ? item.show() : item.hide());
  update();
  return [item, workspace.onDidChangeConfiguration(update), commands.registerCommand(TOGGLE_COMMAND, toggle)];
}

async function toggle(): Promise<void> {
  const settings = workspace.getConfiguration();
  // A folder's own setting would override the user's.
  const isInWorkspace = settings.inspect(PRACTICE_SETTING)?.workspaceValue !== undefined;
  const target = isInWorkspace ? ConfigurationTarget.Workspace : ConfigurationTarget.Global;
  await settings.update(PRACTICE_SETTING, !isPracticeMode(), target);
}
