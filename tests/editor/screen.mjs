const PATIENCE_MS = 90_000;
const FIRST_TRY_MS = 3000;
const LONGEST_TRY_MS = 24_000;

/**
 * The editor closes a palette, a hover or a menu whenever something changes under it, and drops a click on what it is
 * redrawing. So a gesture that does no harm twice is made again, with ever more time, until its effect is seen.
 */
export async function insist(gesture) {
  const deadline = Date.now() + PATIENCE_MS;
  for (let timeout = FIRST_TRY_MS; ; timeout = Math.min(2 * timeout, LONGEST_TRY_MS)) {
    try {
      return await gesture({ timeout });
    } catch (error) {
      if (error.name !== 'TimeoutError' || Date.now() > deadline) throw error;
    }
  }
}

/** What a user sees and does in a window of the editor. */
export function screenOf(page) {
  page.setDefaultTimeout(PATIENCE_MS);
  const editor = page.locator('.editor-instance .monaco-editor').first();
  const input = editor.locator('> .overflow-guard > :is(.native-edit-context, textarea.inputarea)').first();
  const panel = page.frameLocator('iframe.webview.ready').frameLocator('#active-frame');
  const tab = (title) => page.locator('.tabs-container .tab', { hasText: title });

  /** A panel tells the editor of a click by a message, and the editor answers by giving it the focus. Both are let through. */
  async function hearPanels({ timeout }) {
    const turn = (frame) =>
      frame.waitForFunction(() => new Promise((done) => setTimeout(done, 0, true)), 0, { timeout });
    const panels = page
      .mainFrame()
      .childFrames()
      .filter((frame) => frame.url().includes('webview'));
    // A panel may close meanwhile.
    await Promise.allSettled(panels.map(turn));
    await turn(page.mainFrame());
  }

  function focusEditor() {
    return insist(async (within) => {
      await hearPanels(within);
      await input.focus(within);
      await hearPanels(within);
      await hearPanels(within);
      await input.and(page.locator('.editor-group-container.active :focus')).waitFor({ ...within, state: 'attached' });
    });
  }

  /** Chooses from the palette, which offers a file's commands only while its editor is active. */
  function pick(prefix, title) {
    return insist(async (within) => {
      await focusEditor();
      await page.keyboard.press('F1');
      await page.locator('.quick-input-box input').fill(prefix + title, within);
      await page.locator('.quick-input-list .monaco-list-row', { hasText: title }).first().click(within);
    });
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
    command: (title) => pick('>', title),

    /** Opens the first file of a new window, and waits for its hint. */
    async start(name, hint) {
      await insist(async (within) => {
        await page.getByRole('treeitem', { name }).first().dblclick(within);
        await tab(name).waitFor(within);
      });
      await editor.getByText(hint).waitFor();
    },

    async open(name) {
      const active = tab(name).and(page.locator('.active'));
      if (!(await active.isVisible())) await pick('', name);
      await active.waitFor();
      await editor.and(page.locator(`[data-uri$="${name}"]`)).waitFor();
    },

    /** The lines of the editor with their hints, from the top down. */
    lines: () =>
      editor.locator('.view-line').evaluateAll((lines) =>
        lines
          .sort((one, other) => one.offsetTop - other.offsetTop)
          .map((line) => line.textContent.replace(/[\s\u200b-\u200d]+/g, ' ').trim())
          .join('\n'),
      ),

    /** The nodes of the tree as a screen reader gets them, parents first. */
    nodes: () => panel.getByRole('treeitem').evaluateAll((nodes) => nodes.map((node) => node.ariaLabel)),

    /** Chooses Explore above the nth game on the screen. */
    explore: (index) =>
      insist(async (within) => {
        await editor.locator('.codelens-decoration a', { hasText: 'Explore' }).nth(index).click(within);
        await tab('Game Explorer').waitFor(within);
      }),

    /** Puts the pointer on a word, and gives its hover once that holds the text. */
    hover: (word, text) =>
      insist(async (within) => {
        await page.mouse.move(0, 0);
        const hovers = page.locator('.monaco-hover:not(.hidden)').filter({ visible: true });
        await hovers.first().waitFor({ ...within, state: 'hidden' });
        const span = editor.locator('.view-line span span', { hasText: word }).first();
        for (const x of [10, 12]) await span.hover({ ...within, position: { x, y: 8 } });
        return hovers.filter({ hasText: text }).innerHTML(within);
      }),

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
