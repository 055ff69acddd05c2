// Homework in a real editor, from the installed .vsix. Expected values are Bouton's for Nim, and else from Winning Ways.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { screenOf } from './screen.mjs';
import { openWindow } from './window.mjs';

const SHEET = `exercise "Heaps" {
  assert grundy(Nim(3, 5)) == 6
}
exercise "Stars" {
  assert {0 | 0} == 0
}
exercise "Blank" {
  assert grundy(Nim(1, 4)) == ?
}
Nim(700, 77)
`;
const ENDLESS = 'Domineering(grid(9, 9)) == 0';

let editorWindow: Awaited<ReturnType<typeof openWindow>>;
let screen: ReturnType<typeof screenOf>;
const page = () => editorWindow.page;
const expectLines = (pattern) => expect.poll(screen.lines).toMatch(pattern);
const statusBar = () => page().locator('.statusbar');

/** The rows of Test Explorer, as a screen reader gets them. */
const rows = () =>
  page()
    .locator('.test-explorer .monaco-list-row')
    .evaluateAll((all) => all.map((row) => row.ariaLabel).join('\n'));

/** The marks in the gutter, from the top down, by the number of their line. */
const gutter = () =>
  screen.editor.evaluate((editor) => {
    const middle = (element) => element.getBoundingClientRect().top + element.getBoundingClientRect().height / 2;
    const numbers = [...editor.querySelectorAll('.line-numbers')];
    const marks = [...editor.querySelectorAll('.testing-run-glyph')].map((glyph) => [
      numbers.find((number) => Math.abs(middle(number) - middle(glyph)) < 5)?.textContent,
      /testing-(\w+)-icon/.exec(glyph.className)?.[1],
    ]);
    return Object.fromEntries(marks);
  });

async function open(name) {
  await page().keyboard.press('ControlOrMeta+p');
  await page().locator('.quick-input-box input').fill(name);
  await page().locator('.quick-input-list .monaco-list-row', { hasText: name }).first().click();
  await page().locator('.tab.active', { hasText: name }).waitFor();
}

async function goToLine(line) {
  await page().keyboard.press('ControlOrMeta+1');
  await page().keyboard.press(process.platform === 'darwin' ? 'Meta+ArrowUp' : 'Control+Home');
  for (let at = 1; at < line; at++) await page().keyboard.press('ArrowDown');
  await page().keyboard.press('End');
}

async function quickFix(title) {
  await page().keyboard.press('ControlOrMeta+.');
  await page().locator('.action-widget .monaco-list-row.focused', { hasText: title }).waitFor();
  await page().keyboard.press('Enter');
}

beforeAll(async () => {
  const profile = join(process.env.NIMBER_SCRATCH, 'sheets');
  const folder = join(profile, 'devoirs (été)');
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'sheet.game'), SHEET);
  writeFileSync(join(folder, 'unopened.game'), 'assert grundy(Nim(2)) == 2 as "right"\nassert 1 == 2 as "wrong"\n');
  writeFileSync(join(folder, 'scratch.game'), '');
  const settings = { 'nimber.timeoutSeconds': 600, 'editor.minimap.enabled': false, 'files.autoSave': 'off' };
  editorWindow = await openWindow({ profile, folder, settings });
  screen = screenOf(page());
  await page().getByRole('treeitem', { name: 'sheet.game' }).dblclick();
  await screen.editor.getByText('first player wins').waitFor();
});

afterEach(async ({ task }) => {
  const folder = process.env.NIMBER_SCREENSHOTS;
  if (folder) await page().screenshot({ path: join(folder, `${task.name.replace(/\W+/g, '-').slice(0, 30)}.png`) });
});

afterAll(() => editorWindow?.close());

test('marks are in the gutter, and follow edits', async () => {
  await expect.poll(gutter).toEqual({ 1: 'passed', 2: 'passed', 4: 'failed', 5: 'failed', 7: 'failed', 8: 'failed' });
  await goToLine(8);
  await page().keyboard.press('Backspace');
  await page().keyboard.type('5');
  await goToLine(3);
  await page().keyboard.press('Enter');
  await expect.poll(gutter).toEqual({ 1: 'passed', 2: 'passed', 5: 'failed', 6: 'failed', 8: 'passed', 9: 'passed' });
});

test('Test Explorer runs the files of the workspace, and sets expected beside actual', async () => {
  await screen.command('Testing: Focus on Test Explorer View');
  await expect.poll(rows).toMatch(/unopened\.game/);
  await screen.command('Test: Run All Tests');
  await expect.poll(rows).toMatch(/unopened\.game \(Failed\)/);
  for (const name of [/^unopened\.game/, /^sheet\.game/]) {
    const row = page().locator('.test-explorer').getByRole('treeitem', { name });
    if ((await row.getAttribute('aria-expanded')) === 'false') await row.locator('.monaco-tl-twistie').click();
  }
  for (const row of [/^right \(Passed\)/m, /^wrong \(Failed\)/m, /^Heaps \(Passed\)/m, /^Stars \(Failed\)/m]) {
    await expect.poll(rows).toMatch(row);
  }
  await open('sheet.game');
  const claim = page()
    .locator('.test-explorer')
    .getByRole('treeitem', { name: /^\{0 \| 0\}/ });
  if (!(await claim.isVisible()))
    await page()
      .locator('.test-explorer')
      .getByRole('treeitem', { name: /^Stars/ })
      .locator('.monaco-tl-twistie')
      .click();
  await claim.click();
  const sides = page().locator('.monaco-diff-editor').filter({ visible: true }).first().locator('.view-lines');
  await expect
    .poll(async () => (await sides.allInnerTexts()).map((text) => text.trim()))
    .toEqual(expect.arrayContaining(['0', '*']));
});

test('a false claim leads to its working', async () => {
  await goToLine(6);
  await page().keyboard.press('Escape');
  await expectLines(/\* == 0 is false: they are confused with each other · why\?/);
  await page().keyboard.press('Home');
  await screen.command('Show or Focus Hover');
  await page().locator('.monaco-hover a', { hasText: 'Show the working' }).click();
  // Running tests may have opened the bottom panel, which hides the last lines.
  const closePanel = page().locator('.part.panel .codicon-panel-close');
  if (await closePanel.isVisible()) await closePanel.click();
  await goToLine(12);
  await expect.poll(() => screen.panel.locator('body').innerText()).toMatch(/confused/);
  await screen.panel.getByRole('link', { name: 'Copy as LaTeX' }).click();
  await statusBar().getByText('copied as LaTeX').waitFor();
});

test('practice mode hides every value until one is asked for', async () => {
  await screen.command('Nimber: Toggle Practice Mode');
  await expectLines(/^Nim\(700, 77\) show answer$/m);
  await expectLines(/== 0 ✗ · show answer/);
  await expect.poll(gutter).toMatchObject({ 2: 'passed', 6: 'failed' });
  await expect
    .poll(() => page().locator('.monaco-workbench > .monaco-grid-view').innerText())
    .not.toMatch(/753|confused|Working for/);
  await goToLine(11);
  await quickFix('Show answer');
  await expectLines(/^Nim\(700, 77\) Grundy 753/m);
  await expectLines(/== 0 ✗ · show answer/);
  await statusBar().getByText('Practice mode').click();
  await expectLines(/confused/);
});

test('completion offers a name, and a quick fix mends one', async () => {
  await open('scratch.game');
  await screen.retype('Kayl');
  await page().locator('.suggest-widget .monaco-list-row.focused', { hasText: 'Kayles' }).waitFor();
  await page().keyboard.press('Tab');
  await expectLines(/^Kayles/);
  await page().keyboard.press('Escape');
  await screen.retype('Kayels(4)');
  await screen.editor.locator('.squiggly-error').waitFor();
  await page().keyboard.press('Home');
  await quickFix('Change to Kayles');
  await expectLines(/^Kayles\(4\) Grundy 1/);
});

test('Stop leaves a claim undecided and not passed, and it can be run again', async () => {
  await screen.retype(`assert true\nassert ${ENDLESS} `);
  await statusBar().getByText('running').click();
  await expectLines(/undecided: stopped · run again/);
  await expect.poll(gutter).toEqual({ 1: 'passed', 2: 'error' });
  await expect.poll(rows).toMatch(/^scratch\.game \(Errored\)/m);
  await statusBar().getByText('1 stopped').click();
  await expectLines(/running…/);
  await expect.poll(rows).toMatch(/^scratch\.game \(Running\)/m);
  await screen.retype('');
  await page().keyboard.press('Delete');
  await statusBar().getByText('Nimber:').waitFor({ state: 'hidden' });
  await expect.poll(rows).not.toMatch(/scratch/);
});

test('New Game File opens a game with its hints', async () => {
  await screen.command('Nimber: New Game File');
  await expectLines(/^Matches\(20\) Grundy 2/m);
});

test('the walkthrough reaches a Grundy value, a checked exercise and a tree', async () => {
  await screen.command('View: Toggle Primary Side Bar Visibility');
  await screen.command('Nimber: Get Started');
  const step = async (title, button) => {
    const item = page().locator('.getting-started-step', { hasText: title });
    if (!(await item.getByRole('button', { name: button }).isVisible())) await item.getByText(title).click();
    await item.getByRole('button', { name: button }).click();
  };
  const beside = async () =>
    (await page().locator('.editor-group-container').nth(1).innerText()).replace(/[\s\u200b-\u200d]+/g, ' ');
  await page().getByText('Find a Grundy value').waitFor();
  await step('Find a Grundy value', 'Try Nim');
  await expect.poll(beside).toMatch(/Nim\(3, 4, 5\) Grundy 2/);
  await step('Check an exercise', 'Try an Exercise');
  await expect.poll(beside).toMatch(/not answered/);
  await page().locator('.editor-group-container').nth(1).locator('.monaco-editor.focused').waitFor();
  await page().keyboard.type('5');
  await expect.poll(beside).toMatch(/== 5 ✓/);
  await step('See the game tree', 'Explore Domineering');
  const tree = page().frameLocator('iframe.webview.ready[src*="extensionId=nimber"]').frameLocator('#active-frame');
  await expect.poll(() => tree.getByRole('treeitem').count()).toBe(5);
});
