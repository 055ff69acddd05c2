import type { Shape } from '../../server/present/draw/shape.js';

export const SVG = 'http://www.w3.org/2000/svg';

/**
 * Makes an element's children match a drawing. Elements are reused, so that an answer that arrives in the middle of a
 * click does not swallow it. Text only ever becomes text nodes.
 */
export function patchChildren(parent: Element, children: Shape['children']): void {
  for (const [index, child] of children.entries()) {
    const old: ChildNode | undefined = parent.childNodes[index];
    const node = typeof child === 'string' ? patchText(old, child) : patchElement(old, child);
    if (!old) parent.append(node);
    else if (old !== node) old.replaceWith(node);
  }
  while (parent.childNodes.length > children.length) parent.lastChild?.remove();
}

function patchText(old: ChildNode | undefined, text: string): Node {
  return old instanceof Text && old.data === text ? old : new Text(text);
}

function patchElement(old: ChildNode | undefined, { tag, attributes, children }: Shape): Node {
  const element = old instanceof Element && old.tagName === tag ? old : document.createElementNS(SVG, tag);
  for (const name of element.getAttributeNames()) if (attributes[name] === undefined) element.removeAttribute(name);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
  }
  patchChildren(element, children);
  return element;
}
