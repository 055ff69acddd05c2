import { type HierarchyNode, hierarchy } from 'd3-hierarchy';

export interface Box {
  readonly width: number;
  readonly height: number;
  /** Whose move leads here. Left's boxes come before Right's among their siblings. */
  readonly side: 'left' | 'right' | 'both';
}

/** A box with the middle of its top edge at (x, y). */
export interface Placed<Item> {
  readonly item: Item;
  readonly x: number;
  readonly y: number;
  readonly parent?: Placed<Item>;
}

const SIBLING_GAP = 10;
const SIDES_GAP = 30;
const LEVEL_GAP = 46;

/** How far a subtree reaches from its root, to the left and to the right, level by level. */
type Contour = { left: number; right: number }[];

/**
 * A tidy layout, parents first, with the root at the origin. d3's own centres a parent over its children, whereas here
 * it must stand between Left's options and Right's, however many each has.
 */
export function layOutTree<Item extends Box>(top: Item, childrenOf: (item: Item) => readonly Item[]): Placed<Item>[] {
  const root = hierarchy(top, childrenOf);
  const contours = new Map<HierarchyNode<Item>, Contour>();
  const offsets = new Map<HierarchyNode<Item>, number>();
  const levelHeights: number[] = [];

  root.eachAfter((node) => {
    const children = node.children ?? [];
    const below: Contour = [];
    const xs = children.map((child, index) => {
      const gap = children[index - 1]?.data.side === child.data.side ? SIBLING_GAP : SIDES_GAP;
      return append(below, contours.get(child) ?? [], gap);
    });
    const centre = parentPlace(children.map((child, index) => ({ ...child.data, x: xs[index] })));
    for (const [index, child] of children.entries()) offsets.set(child, xs[index] - centre);
    contours.set(node, [
      { left: -node.data.width / 2, right: node.data.width / 2 },
      ...below.map(({ left, right }) => ({ left: left - centre, right: right - centre })),
    ]);
    levelHeights[node.depth] = Math.max(levelHeights[node.depth] ?? 0, node.data.height);
  });

  const places = new Map<HierarchyNode<Item> | null, Placed<Item>>();
  root.eachBefore((node) => {
    const parent = places.get(node.parent);
    const x = (parent?.x ?? 0) + (offsets.get(node) ?? 0);
    const y = parent ? parent.y + levelHeights[node.depth - 1] + LEVEL_GAP : 0;
    places.set(node, { item: node.data, x, y, parent });
  });
  return [...places.values()];
}

/** Pushes a subtree against the right of those packed so far, and returns where its root has gone. */
function append(packed: Contour, subtree: Contour, gap: number): number {
  const clearances = subtree.slice(0, packed.length).map(({ left }, level) => packed[level].right + gap - left);
  const x = clearances.length > 0 ? Math.max(...clearances) : 0;
  for (const [level, { left, right }] of subtree.entries()) {
    packed[level] = { left: packed[level]?.left ?? x + left, right: x + right };
  }
  return x;
}

function parentPlace(children: readonly (Box & { readonly x: number })[]): number {
  const lastLeft = children.findLast((child) => child.side === 'left');
  const firstRight = children.find((child) => child.side === 'right');
  const fromLeft = lastLeft && lastLeft.x + (lastLeft.width + SIDES_GAP) / 2;
  const fromRight = firstRight && firstRight.x - (firstRight.width + SIDES_GAP) / 2;
  if (fromLeft !== undefined && fromRight !== undefined) return (fromLeft + fromRight) / 2;
  return fromLeft ?? fromRight ?? (children.at(-1)?.x ?? 0) / 2;
}
