// Whatever a user writes as a name, a label or a title stays text.
import MarkdownIt from 'markdown-it';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { Editor, eventually, FULL_CAPABILITIES, labelText } from '../lsp/editor.js';
import { evaluate } from '../support/evaluate.js';

const TEXTS = [
  "'); process.exit(3); ('",
  '`; process.exit(3); `',
  ['$', '{process.exit(3)}'].join(''),
  '*/ \\',
  '</script><img src=x>',
  '``` `` ` ![a](https://example.com/a.png)',
  '[a](command:nimber.stop) <command:nimber.stop>',
  '\\` [a](command:nimber.stop) \\`',
  'www.example.com $(alert)',
  '__proto__',
];
const NAMES = ['__proto__', 'constructor', 'toString', 'hasOwnProperty', 'links', 'at', 'thrown', 'v0', 'k0', 'eval'];

const asLabel = (text) => text.replace(/[{}]/g, '$&$&');

test.each(NAMES)('%s is a name like any other', (name) => {
  const programs = [
    `let ${name} = 3; ${name}`,
    `def ${name}(${name}) = ${name}; ${name}(${name} = 3)`,
    `game ${name}[${name} = 1](n) { take 1..3 }; grundy(${name}[${name} = 2](3))`,
    `game G(${name}) { move self(k) for k in 0..${name} - 1 }; grundy(G(3))`,
    `graph H { ${name} -> b, c, d; b -> c, d; c -> d }; grundy(H("${name}"))`,
  ];
  expect(programs.map((source) => evaluate(source).results.at(-1).text)).toEqual(programs.map(() => '3'));
  expect(evaluate(`${name}(1)`).problems).toHaveLength(1);
});

let editor: Editor;
beforeAll(async () => {
  editor = await Editor.start({ capabilities: { ...FULL_CAPABILITIES, general: { markdown: { parser: 'marked' } } } });
});
afterAll(() => editor.stop());

/** A separate parser finds no HTML, and no link or image but Nimber's own. */
function expectOnlyText(markdown) {
  const parser = new MarkdownIt({ html: true });
  parser.validateLink = () => true;
  const tokens = parser
    .parse(markdown.replace(/\[Explore\]\(command:nimber\.explore\?[\w%.-]+\)/, ''), {})
    .flatMap((token) => [token, ...(token.children ?? [])]);
  const isOwnImage = (token) => token.type === 'image' && token.attrGet('src').startsWith('data:image/svg+xml');
  expect(
    tokens.filter((token) => /html|link|image/.test(token.type) && !isOwnImage(token)),
    markdown,
  ).toEqual([]);
}

test.each(TEXTS)('%s stays text in code, hints, tooltips and hovers', async (text) => {
  const document = await editor.open(
    [
      `# ${text}`,
      `game Labelled[s = "${text}"](n) { take 1 as "${asLabel(text)}" }`,
      `graph Named { "${text}" -> Z }`,
      'Labelled(1)',
      `Named("${text}")`,
      `let Text = "" + "${text}"`,
      'len(Text)',
      'table([(Text, 1)])',
      'explain(Labelled(1))',
      `exercise "${text}" { assert Text == "" as "${asLabel(text)}" }`,
    ].join('\n'),
  );
  await eventually(() => {
    expect(document.shown[4]).toBe(`Grundy 1 · first player wins: ${text}`);
    expect(document.shown).toMatchObject({ 6: `"${text}"`, 7: `${text.length}`, 10: expect.stringContaining('✗') });
    expect(document.hints.map(labelText).join()).not.toContain('running');
    expect(document.diagnostics).toMatchObject([{ code: 'false-claim' }]);
  });
  for (const hint of document.hints) {
    const { tooltip } = await editor.connection.sendRequest('inlayHint/resolve', hint);
    expectOnlyText(tooltip?.value ?? '');
  }
  for (const needle of ['Labelled[', 'Labelled(1)\n', 'Named(', 'Text)', 'table', 'explain']) {
    expectOnlyText(await document.hover(needle));
  }
  await document.close();
});
