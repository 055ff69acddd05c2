// Homework in a real editor, from the installed .vsix. Expected values are Bouton's for Nim, and else from Winning Ways.
import { beforeEach, expect, test } from 'vitest';
import { insist, type screenOf } from './screen.mjs';
import { sharedWindow } from './shared-window.js';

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

const shared = sharedWindow({
  folderName: 'devoirs (été)',
  files: {
    'sheet.game': SHEET,
    'unopened.game': 'assert grundy(Nim(2)) == 2 as "right"\nassert 1 == 2 as "wrong"\n',
    'scratch.game': '',
  },
  hint: 'first player wins',
  settings: { 'nimber.timeoutSeconds': 600 },
});

let screen: ReturnType<typeof screenOf>;
beforeEach(() => {
  screen = shared.screen;
});

const page = () => shared.page;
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

async function goToLine(line) {
  await screen.focusEditor();
  await page().keyboard.press(process.platform === 'darwin' ? 'Meta+ArrowUp' : 'Control+Home');
  for (let at = 1; at < line; at++) await page().keyboard.press('ArrowDown');
  await page().keyboard.press('End');
}

async function quickFix(title) {
  await insist(async (within) => {
    await page().keyboard.press('Escape');
    await page().keyboard.press('ControlOrMeta+.');
    await page().locator('.action-widget .monaco-list-row.focused', { hasText: title }).waitFor(within);
  });
  await page().keyboard.press('Enter');
}

const testRow = (name) => page().locator('.test-explorer').getByRole('treeitem', { name });

function unfold(name) {
  return insist(async (within) => {
    const isFolded = (await testRow(name).getAttribute('aria-expanded', within)) === 'false';
    if (isFolded) await testRow(name).locator('.monaco-tl-twistie').click(within);
    await testRow(name).and(page().locator('[aria-expanded=true]')).waitFor(within);
  });
}

test('Test Explorer runs the files of the workspace, and sets expected beside actual', async () => {
  await screen.command('Testing: Focus on Test Explorer View');
  await expect.poll(rows).toMatch(/unopened\.game/);
  await screen.command('Test: Run All Tests');
  await expect.poll(rows).toMatch(/unopened\.game \(Failed\)/);
  await expect.poll(rows).toMatch(/sheet\.game \(Failed\)/);
  for (const name of [/^unopened\.game/, /^sheet\.game/]) await unfold(name);
  for (const row of [/^right \(Passed\)/m, /^wrong \(Failed\)/m, /^Heaps \(Passed\)/m, /^Stars \(Failed\)/m]) {
    await expect.poll(rows).toMatch(row);
  }
  await unfold(/^Stars/);
  const peek = page().locator('.monaco-diff-editor').filter({ visible: true }).first();
  await insist(async (within) => {
    await testRow(/^\{0 \| 0\}/).click(within);
    await peek.waitFor(within);
  });
  await expect
    .poll(async () => (await peek.locator('.view-lines').allInnerTexts()).map((text) => text.trim()))
    .toEqual(expect.arrayContaining(['0', '*']));
  await insist(async (within) => {
    await screen.focusEditor();
    await page().keyboard.press('Escape');
    await peek.waitFor({ ...within, state: 'hidden' });
  });
});

test('a false claim leads to its working, which follows an edit', async () => {
  await expectLines(/\* == 0 is false: they are confused with each other · why\?/);
  await insist(async (within) => {
    await goToLine(5);
    await page().keyboard.press('Home');
    await screen.command('Show or Focus Hover');
    await page().locator('.monaco-hover a', { hasText: 'Show the working' }).click(within);
    await screen.tab('Working for line 5').waitFor(within);
  });
  const expectWorking = (text) => screen.panel.getByText(text).first().waitFor();
  await expectWorking('confused');
  await insist(async (within) => {
    // The hover lies over the link until the cursor leaves.
    await goToLine(1);
    await screen.panel.getByRole('link', { name: 'Copy as LaTeX' }).click(within);
    await statusBar().getByText('copied as LaTeX').waitFor(within);
  });
  await goToLine(5);
  for (const [answer, said] of [
    ['*', 'The claim on line 5 now holds.'],
    ['0', 'confused'],
  ]) {
    await page().keyboard.press('Backspace');
    await page().keyboard.type(answer);
    await expectWorking(said);
  }
});

test('practice mode hides every value until one is asked for', async () => {
  await screen.command('Nimber: Toggle Practice Mode');
  await expectLines(/^Nim\(700, 77\) show answer$/m);
  await expectLines(/== 0 ✗ · show answer/);
  await expect.poll(gutter).toMatchObject({ 2: 'passed', 5: 'failed' });
  await expect
    .poll(() => page().locator('.monaco-workbench > .monaco-grid-view').innerText())
    .not.toMatch(/753|confused|Working for/);
  await goToLine(10);
  await quickFix('Show answer');
  await expectLines(/^Nim\(700, 77\) Grundy 753/m);
  await expectLines(/== 0 ✗ · show answer/);
  await statusBar().getByText('Practice mode').click();
  await expectLines(/confused/);
});

// It changes the sheet, so it comes after the other tests that read it.
test('marks are in the gutter, and follow edits', async () => {
  await expect.poll(gutter).toEqual({ 1: 'passed', 2: 'passed', 4: 'failed', 5: 'failed', 7: 'failed', 8: 'failed' });
  await goToLine(8);
  await page().keyboard.press('Backspace');
  await page().keyboard.type('5');
  await goToLine(3);
  await page().keyboard.press('Enter');
  await expect.poll(gutter).toEqual({ 1: 'passed', 2: 'passed', 5: 'failed', 6: 'failed', 8: 'passed', 9: 'passed' });
});

test('completion offers a name, and a quick fix mends one', async () => {
  await screen.open('scratch.game');
  await insist(async (within) => {
    await screen.retype('Kayl');
    await page().locator('.suggest-widget .monaco-list-row.focused', { hasText: 'Kayles' }).waitFor(within);
  });
  await page().keyboard.press('Tab');
  await expectLines(/^Kayles/);
  await page().keyboard.press('Escape');
  await screen.write('Kayels(4)');
  await screen.editor.locator('.squiggly-error').waitFor();
  await page().keyboard.press('Home');
  await quickFix('Change to Kayles');
  await expectLines(/^Kayles\(4\) Grundy 1/);
});

test('Stop leaves a claim undecided and not passed, and it can be run again', async () => {
  await screen.open('scratch.game');
  await screen.command('Testing: Focus on Test Explorer View');
  await screen.write(`assert true\nassert ${ENDLESS}`);
  await expectLines(/^assert true ✓\n.*running…/);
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
  const sideBar = page().locator('.part.sidebar');
  await insist(async (within) => {
    if (await sideBar.isVisible()) await screen.command('View: Toggle Primary Side Bar Visibility');
    await sideBar.waitFor({ ...within, state: 'hidden' });
  });
  await insist(async (within) => {
    await page().keyboard.press('F1');
    await page().locator('.quick-input-box input').fill('>Nimber: Get Started', within);
    await page()
      .locator('.quick-input-list .monaco-list-row', { hasText: 'Nimber: Get Started' })
      .first()
      .click(within);
    await page().getByText('Find a Grundy value').waitFor(within);
  });
  // The page opens the next step by itself when one is done, and a click on the title of an open step closes it.
  const step = (title, name) =>
    insist(async (within) => {
      const item = page().locator('.getting-started-step', { hasText: title });
      const button = item.getByRole('button', { name });
      if (!(await button.isVisible())) await item.getByText(title).click(within);
      await button.click(within);
    });
  const beside = async () =>
    (await page().locator('.editor-group-container').nth(1).innerText()).replace(/[\s\u200b-\u200d]+/g, ' ');
  await step('Find a Grundy value', 'Try Nim');
  await expect.poll(beside).toMatch(/Nim\(3, 4, 5\) Grundy 2/);
  await step('Check an exercise', 'Try an Exercise');
  await expect.poll(beside).toMatch(/not answered/);
  await insist(async (within) => {
    await page().keyboard.press('ControlOrMeta+2');
    await page().locator('.editor-group-container').nth(1).locator('.monaco-editor.focused').waitFor(within);
  });
  await page().keyboard.type('5');
  await expect.poll(beside).toMatch(/== 5 ✓/);
  await step('See the game tree', 'Explore Domineering');
  const tree = page().frameLocator('iframe.webview.ready[src*="extensionId=nimber"]').frameLocator('#active-frame');
  await expect.poll(() => tree.getByRole('treeitem').count()).toBe(5);
});
