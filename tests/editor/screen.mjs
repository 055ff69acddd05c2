const PATIENCE_MS = 90_000;
/** A panel looks this often whether it has the focus, and the editor looks for quick fixes this long after a change. */
const EDITOR_DELAY_MS = 250;
/** A panel that has become active takes the focus this much later. */
const PANEL_FOCUS_MS = 50;

/** Timers fire in order, so this ends after every one of the frame's own that is due by then, however slow the machine. */
const outlast = (frame, ms) => frame.evaluate((wait) => new Promise((done) => setTimeout(done, wait + 1)), ms);

/** What a user sees and does in a window of the editor. */
export function screenOf(page) {
  page.setDefaultTimeout(PATIENCE_MS);
  const editor = page.locator('.editor-instance .monaco-editor').first();
  const input = editor.locator('> .overflow-guard > :is(.native-edit-context, textarea.inputarea)').first();
  const panel = page.frameLocator('iframe.webview.ready').frameLocator('#active-frame');
  const tab = (title) => page.locator('.tabs-container .tab', { hasText: title });

  async function outlastPanels(ms) {
    const panels = page
      .mainFrame()
      .childFrames()
      .filter((frame) => frame.url().includes('webview'));
    // A panel may close meanwhile.
    await Promise.allSettled(panels.map((frame) => outlast(frame, ms)));
  }

  /** A panel reports a click late, and the editor then gives it the focus again. That must be over before it is left. */
  async function focusEditor() {
    const leavesPanel = await page.evaluate(() => document.activeElement?.tagName === 'IFRAME');
    if (leavesPanel) {
      await outlastPanels(EDITOR_DELAY_MS);
      await outlast(page, 2 * PANEL_FOCUS_MS);
      await outlastPanels(0);
    }
    await input.focus();
    await input.and(page.locator('.editor-group-container.active :focus')).waitFor({ state: 'attached' });
  }

  /** By Enter, since the palette redraws its rows as slower matches arrive, and a click on an old row is lost. */
  async function pick(prefix, title) {
    await page.keyboard.press('F1');
    await page.locator('.quick-input-box input').fill(prefix + title);
    const row = page.locator('.quick-input-list .monaco-list-row.focused .label-name', { hasText: title });
    await row.waitFor();
    await page.keyboard.press('Enter');
    await row.waitFor({ state: 'hidden' });
  }

  /** The palette offers a file's commands only while its editor is active. */
  async function command(title) {
    await focusEditor();
    await pick('>', title);
  }

  /** Puts the pointer on a word, and gives the hover that holds the text. */
  async function hover(word, text) {
    const hovers = page.locator('.monaco-hover:not(.hidden)').filter({ visible: true });
    await page.mouse.move(0, 0);
    await hovers.first().waitFor({ state: 'hidden' });
    await editor
      .locator('.view-line span span', { hasText: word })
      .first()
      .hover({ position: { x: 4, y: 8 } });
    const found = hovers.filter({ hasText: text });
    await found.waitFor();
    return found;
  }

  async function selectAll() {
    await focusEditor();
    await page.keyboard.press('ControlOrMeta+a');
  }

  return {
    editor,
    panel,
    tab,
    focusEditor,
    command,
    hover,

    /** Follows a link in the hover of a word, and takes the pointer off the hover, which may lie over a panel. */
    async follow(word, name) {
      const link = (await hover(word, name)).getByRole('link', { name, exact: true });
      await link.click();
      await page.mouse.move(0, 0);
    },

    /** The editor's own search, after the cursor or a problem has moved, would cancel one that is still unanswered. */
    async quickFix(title) {
      await outlast(page, EDITOR_DELAY_MS);
      await page.keyboard.press('ControlOrMeta+.');
      await page.locator('.action-widget .monaco-list-row.focused', { hasText: title }).waitFor();
      await page.keyboard.press('Enter');
    },

    async open(name) {
      const active = tab(name).and(page.locator('.active'));
      await focusEditor();
      if (!(await active.isVisible())) await pick('', name);
      await active.waitFor();
      await editor.and(page.locator(`[data-uri$="${name}"]`)).waitFor();
    },

    /** The lines of an editor with their hints, from the top down. The rows of a wrapped line are joined. */
    lines: (of = editor) =>
      of.evaluate((element) => {
        const numbered = [...element.querySelectorAll('.margin-view-overlays .line-numbers')];
        const starts = new Set(numbered.filter((one) => one.textContent).map((one) => one.parentElement.offsetTop));
        return [...element.querySelector('.view-lines').children]
          .sort((one, other) => one.offsetTop - other.offsetTop)
          .map(
            (row) =>
              (starts.has(row.offsetTop) ? '\n' : '') + row.textContent.replace(/[\s\u200b-\u200d]+/g, ' ').trimStart(),
          )
          .join('')
          .replace(/ +$/gm, '')
          .replace(/^\n/, '');
      }),

    /** The nodes of the tree as a screen reader gets them, parents first. */
    nodes: () => panel.getByRole('treeitem').evaluateAll((nodes) => nodes.map((node) => node.ariaLabel)),

    async goToEnd() {
      await focusEditor();
      await page.keyboard.press(process.platform === 'darwin' ? 'Meta+ArrowDown' : 'Control+End');
    },

    /** Replaces the text, key by key. */
    async retype(text) {
      await selectAll();
      await page.keyboard.type(text);
    },

    /** Replaces the text at once. */
    async write(text) {
      await selectAll();
      await page.keyboard.insertText(text);
    },
  };
}
