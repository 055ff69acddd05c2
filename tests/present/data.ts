import { codeStyle } from '../../server/present/notation/style.js';

export const UNICODE = codeStyle(1000);
export const ASCII = codeStyle(1000, true);

export function fraction(text) {
  const [numerator, denominator = '1'] = String(text).split('/');
  return { numerator, denominator };
}

export const simple = (number, ups = 0, star = 0) => ({
  nodes: [{ kind: 'simple', number: fraction(number), ups: String(ups), star: String(star) }],
});

/** The value with these options, each a value or a number, with equal followers shared. */
export function braces(left, right) {
  const indices = new Map();
  const add = (node) => {
    const key = JSON.stringify(node);
    if (!indices.has(key)) indices.set(key, indices.size);
    return indices.get(key);
  };
  const include = (option) => {
    const moved = [];
    const move = (options) => options.map((index) => moved[index]);
    for (const node of (option.nodes ? option : simple(option)).nodes) {
      moved.push(add(node.kind === 'options' ? { ...node, left: move(node.left), right: move(node.right) } : node));
    }
    return moved.at(-1);
  };
  add({ kind: 'options', left: left.map(include), right: right.map(include) });
  return { nodes: [...indices.keys()].map((key) => JSON.parse(key)) };
}

export const number = (text) => ({ kind: 'number', value: fraction(text) });
export const string = (value) => ({ kind: 'string', value });
export const ruleset = (name, ...settings) => ({ name, settings });
export const form = (...terms) => ({ misere: false, terms });
export const term = (value, negated = false) => ({ kind: 'value', value, negated });

export const position = (name, ...state) => ({
  kind: 'position',
  negated: false,
  ruleset: name.settings ? name : ruleset(name),
  state: state.map((part) => (typeof part === 'number' ? number(part) : part)),
});

export const report = (fields) => ({ kind: 'game', form: form(), impartial: false, hasPositions: true, ...fields });
export const done = (result) => ({ status: 'done', result, ms: 0, warnings: [] });
export const undecided = (reason, progress = {}) => ({ status: 'undecided', reason, progress, ms: 0, warnings: [] });
