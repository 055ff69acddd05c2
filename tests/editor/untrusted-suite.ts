// A folder that the user has not trusted, with settings of its own.
import { expect, test } from 'vitest';
import { sharedWindow } from './shared-window.js';

const shared = sharedWindow({
  folderName: 'sheets',
  files: {
    'first.game': '{0 | *}\nvalue(Domineering(grid(9, 9)))\n',
    '.vscode/settings.json': JSON.stringify({ 'nimber.timeoutSeconds': 100_000, 'nimber.ascii': true }),
  },
  hint: 'Left wins',
  settings: { 'nimber.timeoutSeconds': 2, 'security.workspace.trust.startupPrompt': 'never' },
  trusted: false,
});

test('in an untrusted folder hints appear, and its settings cannot raise the limits', async () => {
  await shared.page.locator('.statusbar').getByText('Restricted Mode').waitFor();
  await expect.poll(shared.screen.lines).toMatch(/\^; Left wins\n.*out of time after 2 s/);
});
