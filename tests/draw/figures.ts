import { drawPosition } from '../../server/present/draw/position-picture.js';
import { codeStyle } from '../../server/present/notation/style.js';
import { explore } from '../support/explore.js';

export const STYLE = codeStyle(200);

/** Every shape, with the translation that its ancestors and itself give it. */
export function shapesOf(figure) {
  const walk = (node, x, y) => {
    if (typeof node === 'string') return [];
    const [, dx = 0, dy = 0] = /translate\((\S+) (\S+)\)/.exec(node.attributes.transform ?? '') ?? [];
    const origin = { x: x + Number(dx), y: y + Number(dy) };
    return [{ ...node, origin }, ...node.children.flatMap((child) => walk(child, origin.x, origin.y))];
  };
  return figure.shapes.flatMap((shape) => walk(shape, 0, 0));
}

export function ofClass(figure, ...names) {
  return shapesOf(figure).filter(({ attributes }) =>
    names.every((name) => String(attributes.class).split(' ').includes(name)),
  );
}

export function textsOf(figure) {
  return shapesOf(figure).flatMap(({ tag, children }) => (tag === 'text' ? children : []));
}

export function targetsOf(figure) {
  return shapesOf(figure).flatMap(({ attributes }) => attributes['data-target'] ?? []);
}

export function pictureOf(source, context = {}) {
  const game = explore(source);
  const turn = game.study({ kind: 'turn', side: 'left' });
  const traits = game.study({ kind: 'traits' });
  return drawPosition(turn.form, STYLE, {
    size: 'large',
    hints: game.hints,
    turn,
    traits,
    subject: turn.form,
    ...context,
  });
}
