const PATIENCE_MS = 90_000;
/** A hover is dismissed by any change under the pointer, so it is better tried again than waited for. */
const HOVER_MS = 5000;
const PALETTE_MS = 10_000;

/** What a user sees and does in a window of the editor. */
export function screenOf(page) {
  page.setDefaultTimeout(PATIENCE_MS);
  const editor = page.locator('.editor-instance .monaco-editor').first();
  const panel = page.frameLocator('iframe.webview.ready').frameLocator('#active-frame');

  /** The panel hands a key on to the editor only later, and what is typed meanwhile would be lost. */
  async function focusEditor() {
    await page.keyboard.press('ControlOrMeta+1');
    await page.waitForFunction(() => document.activeElement?.closest('.editor-instance .monaco-editor'));
  }

  return {
    editor,
    panel,
    focusEditor,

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
    explore: (index) => editor.locator('.codelens-decoration a', { hasText: 'Explore' }).nth(index).click(),

    /** The text of the hover, with the pointer put on a word. */
    async hover(word) {
      await page.mouse.move(0, 0);
      await editor
        .locator('.view-line span span', { hasText: word })
        .first()
        .hover({ position: { x: 12, y: 8 } });
      const hover = page.locator('.monaco-hover:not(.hidden)').filter({ visible: true });
      await hover.waitFor({ timeout: HOVER_MS }).catch(() => {});
      return (await hover.allInnerTexts()).join('\n');
    },

    /** The editor hears late of a click in the panel, and that may close the palette or hide a file's commands. */
    async command(title) {
      const row = page.locator('.quick-input-list .monaco-list-row', { hasText: title }).first();
      const choose = async (timeout) => {
        await page.keyboard.press('F1');
        await page.locator('.quick-input-box input').fill(`>${title}`, { timeout });
        await row.waitFor({ timeout });
      };
      await choose(PALETTE_MS).catch(async () => {
        await page.keyboard.press('Escape');
        await focusEditor();
        await choose(PATIENCE_MS);
      });
      await row.click();
    },

    async goToEnd() {
      await focusEditor();
      await page.keyboard.press(process.platform === 'darwin' ? 'Meta+ArrowDown' : 'Control+End');
    },

    async retype(text) {
      await focusEditor();
      await page.keyboard.press('ControlOrMeta+a');
      await page.keyboard.type(text);
    },
  };
}
