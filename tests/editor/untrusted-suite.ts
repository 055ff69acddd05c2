// A folder that the user has not trusted, with settings of its own.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { screenOf } from './screen.mjs';
import { openWindow } from './window.mjs';

test('in an untrusted folder hints appear, and its settings cannot raise the limits', async () => {
  const profile = join(process.env.NIMBER_SCRATCH, 'untrusted');
  const folder = join(profile, 'sheets');
  mkdirSync(join(folder, '.vscode'), { recursive: true });
  const own = { 'nimber.timeoutSeconds': 100_000, 'nimber.ascii': true };
  writeFileSync(join(folder, '.vscode', 'settings.json'), JSON.stringify(own));
  writeFileSync(join(folder, 'first.game'), '{0 | *}\nvalue(Domineering(grid(9, 9)))\n');
  const settings = { 'nimber.timeoutSeconds': 2, 'security.workspace.trust.startupPrompt': 'never' };
  const { page, close } = await openWindow({ profile, folder, settings, trusted: false });
  onTestFinished(close);
  const screen = screenOf(page);
  await page.getByRole('treeitem', { name: 'first.game' }).dblclick();
  await page.locator('.statusbar').getByText('Restricted Mode').waitFor();
  await screen.editor.getByText('Left wins').waitFor();
  await expect.poll(screen.lines).toMatch(/\^; Left wins\n.*out of time after 2 s/);
}, 400_000);
