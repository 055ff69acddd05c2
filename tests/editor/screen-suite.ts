// Installs the .vsix, types, and reads the screen. Expected values are Bouton's for Nim, and else from Winning Ways.
import { beforeEach, expect, test } from 'vitest';
import { testExplorerViews } from './explorer-views.js';
import type { screenOf } from './screen.mjs';
import { sharedWindow } from './shared-window.js';

const shared = sharedWindow({
  folderName: 'mes jeux é',
  files: { 'first.game': '{0 | 0}\n' },
  hint: 'first player wins',
  settings: {
    'nimber.timeoutSeconds': 600,
    'nimber.memoryMegabytes': 4096,
    'editor.quickSuggestions': { other: 'off' },
    'editor.suggestOnTriggerCharacters': false,
    'files.simpleDialog.enable': true,
  },
});

let screen: ReturnType<typeof screenOf>;
beforeEach(() => {
  screen = shared.screen;
});

const keyboard = () => shared.page.keyboard;
const expectLines = (pattern) => expect.poll(screen.lines).toMatch(pattern);
const expectNodes = (...patterns) =>
  expect.poll(screen.nodes).toEqual(patterns.map((one) => expect.stringMatching(one)));
const expectMessage = (pattern) => expect.poll(() => screen.panel.getByRole('status').innerText()).toMatch(pattern);

/** Replaces the text, and explores its only game once that has its hint. */
async function explore(text, hint) {
  await screen.write(text);
  await expectLines(hint);
  await screen.command('Nimber: Explore the Game at the Cursor');
  await expect.poll(() => screen.panel.locator('h1').innerText()).toBe(text.split('\n').at(-1));
}

test('hints appear as lines are typed, and a hover gives the detail', async () => {
  await screen.retype('Nim(3, 4, 5)\nDomineering(grid(2, 3))\nassert 1 + 1 == 2');
  await expectLines(/^Nim\(3, 4, 5\) Grundy 2 · first player wins: take 2 from Nim\(3\)$/m);
  await expectLines(/^Domineering\(grid\(2, 3\)\) \{2 \| -1\/2\} · first player wins: as Left, move to .*$/m);
  await expectLines(/^assert 1 \+ 1 == 2 ✓$/m);
  await screen.hover('Domineering', 'Put a domino');
  expect(await (await screen.hover('-1/2', 'Canonical options')).innerHTML()).toMatch(
    /<img[^>]*data:image\/svg.*Value/s,
  );
});

test("a hover opens the tree, with Left's moves on the left and Right's on the right", async () => {
  await screen.retype('Domineering(grid(2, 2))');
  await expectLines(/^Domineering\(grid\(2, 2\)\) ±1 · first player wins/);
  await screen.follow('±1', 'Explore');
  const [left, right] = [
    /^Left’s move, winning move: .*\. 1 · Left wins/,
    /^Right’s move, winning.*\. -1 · Right wins/,
  ];
  await expectNodes(/±1 · first player wins/, left, left, right, right);
  const undominated = /^(?!.*dominated)/;
  await expectNodes(/wins/, undominated, /dominated by/, undominated, /dominated by/);
  const middles = await screen.panel.getByRole('treeitem').evaluateAll((nodes) => {
    return nodes.map((node) => node.getBoundingClientRect()).map(({ x, width }) => x + width / 2);
  });
  expect(middles.map((middle) => Math.sign(middle - middles[0]))).toEqual([0, -1, -1, 1, 1]);
  expect(await screen.panel.locator('.board').count()).toBe(5);
});

test('beside the explorer no hint is cut off, and no line has anything above it', async () => {
  await explore('PartizanSubtraction[{1, 2}, {4, 5}](16)\nKayles(9, 3)', /leaving Kayles\(1, 7, 3\)$/);
  const { x, y, width } = await screen.editor.boundingBox();
  const rows = () =>
    screen.editor
      .locator('.view-line > span')
      .evaluateAll((all) => all.map((row) => row.getBoundingClientRect().toJSON()));
  await expect.poll(async () => Math.max(...(await rows()).map(({ right }) => right))).toBeLessThan(x + width);
  expect(Math.min(...(await rows()).map(({ top }) => top))).toBeLessThan(y + 5);
});

test('nodes open by click and by keyboard, and the tree follows edits', async () => {
  await explore('Nim(2)', /Grundy 2/);
  await expectNodes(/^Nim\(2\)\. Grundy 2/, /^take 1: Nim\(1\)\. Grundy 1/, /^take 2, winning move/);
  await screen.panel.getByRole('treeitem', { name: /^take 1/ }).click();
  await expectNodes(/^Nim\(2\)/, /^take 1: /, /^take 1, winning move/, /^take 2/);
  await screen.panel.getByRole('tree').press('Enter');
  await expectNodes(/^Nim\(2\)/, /^take 1: /, /^take 2/);
  await screen.panel.getByRole('tree').press('ArrowDown');
  await expectNodes(/^Nim\(2\)/, /^take 1: /, /^take 1, winning move/, /^take 2/);

  await screen.panel.getByRole('button', { name: 'Pin' }).click();
  await screen.goToEnd();
  await keyboard().press('Home');
  await keyboard().press('Enter');
  await keyboard().press('ArrowUp');
  await keyboard().type('{1 | 0}');
  await screen.goToEnd();
  await keyboard().press('Backspace');
  await expectMessage(/nothing to show while there is an error/);
  expect(await screen.nodes()).toEqual([]);
  await keyboard().press('Backspace');
  await keyboard().type('3)');
  const opened = [/^take 1: Nim\(2\)\. Grundy 2/, /^take 1: Nim\(1\)/, /^take 2, winning move/];
  await expectNodes(/^Nim\(3\)\. Grundy 3/, ...opened, /^take 2: Nim\(1\)/, /^take 3, winning move/);
  await screen.panel.getByRole('button', { name: 'line 2' }).waitFor();

  await keyboard().press('ControlOrMeta+Shift+k');
  await expectMessage(/is gone/);
  await keyboard().press('ControlOrMeta+z');
  await expectNodes(/^Nim\(3\)/, ...opened, /^take 2/, /^take 3/);
  await screen.panel.getByRole('button', { name: 'Pinned' }).click();
});

test('the tabs and the panel come back as they were after a reload', async () => {
  await explore('let g = {1 | }', /2 · Left wins/);
  await screen.panel.getByRole('treeitem', { name: /^Left’s move.*1 · Left wins/ }).click();
  const tree = [/2 · Left wins/, /1 · Left wins/, /0 · second player wins/];
  await expectNodes(...tree);
  await screen.command('File: Save All');
  await shared.page.locator('.tab.dirty').waitFor({ state: 'detached' });
  await Promise.all([shared.page.waitForEvent('load'), screen.command('Developer: Reload Window')]);
  await expectNodes(...tree);
});

test('a label from the file stays text', async () => {
  await explore('game G(n) { move self(0) if n > 0 as "<img src=x></svg>" }\nG(1)', /G\(1\) Grundy 1/);
  await expectNodes(/^G\(1\)/, /^<img src=x><\/svg>, winning move/);
  expect(await screen.panel.locator('.move').allTextContents()).toContainEqual(expect.stringContaining('<img'));
  expect(await screen.panel.locator('img').count()).toBe(0);
});

testExplorerViews(shared);

test('hints, hovers and the tree answer while a slow line runs', async () => {
  await screen.retype('value(Domineering(grid(9, 9)))\n');
  await expectLines(/grid\(9, 9\)\)\) .*running…$/m);
  await keyboard().type('Kayles(4)');
  await expectLines(/running…\nKayles\(4\) Grundy 1 · first player wins/);
  await screen.hover('Kayles', 'game Kayles');
  await screen.command('Nimber: Explore the Game at the Cursor');
  await expect.poll(async () => (await screen.nodes())[0]).toMatch(/^Kayles\(4\)\. Grundy 1/);
  expect(await screen.lines()).toMatch(/running…/);
});

test('a position too large to solve still shows its moves, a page at a time', async () => {
  await explore('Domineering(grid(9, 9))', /^Domineering\(grid\(9, 9\)\) .*…$/);
  const leftsMoves = async () => {
    const nodes = await screen.nodes();
    const shown = nodes.filter((node) => node.startsWith('Left’s move:')).length;
    return { shown, all: shown + Number(/^Left’s moves: (\d+) more/m.exec(nodes.join('\n'))?.[1]) };
  };
  let first = { shown: 0, all: 0 };
  await expect.poll(async () => (first = await leftsMoves())).toMatchObject({ all: 8 * 9 });
  await screen.panel.getByRole('treeitem', { name: /^Left’s moves/ }).click();
  await expect.poll(leftsMoves).toEqual({ shown: first.shown + 4, all: 8 * 9 });
});
