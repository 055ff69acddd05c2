import { drawGameTree, enclosing, type Rectangle } from '../../server/present/draw/game-tree.js';
import { cardOf, cardWidth } from '../../server/present/draw/tree-cards.js';
import { nodesOf, type PositionNode, ROOT_ID, type TreeNode } from '../../server/present/draw/tree-model.js';
import { explorerWords } from '../../server/present/explorer-words.js';
import { Canvas } from './canvas.js';
import { button, element } from './dom.js';

const ZOOM_STEP = 1.25;

export interface TreeActions {
  toggle(node: TreeNode): void;
  /** The selection or the size has changed. */
  redraw(): void;
}

/** The game tree, with its key and its zoom buttons. */
export class TreeView {
  readonly element: HTMLElement;
  private readonly canvas = new Canvas();
  private readonly key = {
    left: element('span', 'left', explorerWords.movesOf('left')),
    right: element('span', 'right', explorerWords.movesOf('right')),
    both: element('span', 'both', explorerWords.impartial),
    winning: element('span', 'winning', explorerWords.winningMove),
  };
  private nodes: readonly TreeNode[] = [];
  private places: ReadonlyMap<string, Rectangle> = new Map();
  /** It may name a node that an edit has taken away for the moment. */
  private selectedId = ROOT_ID;
  /** The selected node is to be brought into view, with its children once they have come. */
  private mustReveal = false;

  constructor(private readonly actions: TreeActions) {
    const svg = this.canvas.element;
    svg.role = 'tree';
    svg.tabIndex = 0;
    svg.ariaLabel = explorerWords.tree;
    svg.ariaDescription = explorerWords.keys;
    svg.addEventListener('click', (event) => this.click(event));
    svg.addEventListener('keydown', (event) => this.press(event));
    new ResizeObserver(() => actions.redraw()).observe(svg);
    const zoom = [
      button('−', () => this.canvas.zoomBy(1 / ZOOM_STEP), explorerWords.zoomOut),
      button('+', () => this.canvas.zoomBy(ZOOM_STEP), explorerWords.zoomIn),
      button(explorerWords.fit, () => this.canvas.fitAll(), explorerWords.fitAll),
    ];
    const bar = element('div', 'bar', element('div', 'key', ...Object.values(this.key)), ...zoom);
    this.element = element('div', 'view', bar, svg);
  }

  /** The node that was chosen, or else its nearest ancestor in the tree. */
  get selected(): TreeNode | undefined {
    return this.nodes.findLast((node) => `${this.selectedId}/`.startsWith(`${node.id}/`));
  }

  /** How many cards of this game fit side by side. */
  columnsFor(root: PositionNode, ascii: boolean): number {
    return Math.floor(this.canvas.readableWidth / cardWidth(root, ascii));
  }

  startOver(): void {
    this.selectedId = ROOT_ID;
    this.canvas.release();
  }

  clear(): void {
    this.nodes = [];
    this.canvas.clear();
  }

  show(root: PositionNode, ascii: boolean): void {
    this.nodes = nodesOf(root);
    const selected = this.selected ?? root;
    const { shapes, bounds, places } = drawGameTree(cardOf(root, root, ascii), selected.id);
    const before = this.places.get(selected.id);
    this.places = places;
    for (const side of ['left', 'right', 'both'] as const) {
      this.key[side].hidden = !this.nodes.some((node) => node.parent && node.side === side);
    }
    this.canvas.draw(shapes, bounds, before, places.get(selected.id));
    this.canvas.element.setAttribute('aria-activedescendant', selected.id);
    if (!this.mustReveal) return;
    for (const group of [[selected, ...selected.children], [selected]]) {
      this.canvas.reveal(enclosing(group.flatMap((node) => places.get(node.id) ?? [])));
    }
    this.mustReveal = selected.kind === 'position' && selected.isOpen && !selected.movesReply;
  }

  private select(node: TreeNode | undefined): void {
    if (!node) return;
    this.selectedId = node.id;
    this.mustReveal = true;
    this.actions.redraw();
  }

  private activate(node: TreeNode): void {
    this.select(node);
    if (node.kind === 'position' || node.listed > 0) this.actions.toggle(node);
  }

  /** A click opens a position. It closes one only if that was already selected, or on its tab. */
  private click({ target }: MouseEvent): void {
    if (!(target instanceof Element)) return;
    const id = target.closest('[role=treeitem]')?.id;
    const node = this.nodes.find((candidate) => candidate.id === id);
    if (!node) return;
    const onlySelects = node.kind === 'position' && node.isOpen && node !== this.selected && !target.matches('.tab');
    if (onlySelects) this.select(node);
    else this.activate(node);
  }

  private press(event: KeyboardEvent): void {
    const node = this.selected;
    if (!node || event.ctrlKey || event.metaKey || event.altKey) return;
    const level = this.nodes.filter((other) => other.parent?.path.length === node.parent?.path.length);
    const descend = (): void => {
      if (node.kind === 'position' && !node.isOpen) this.activate(node);
      else this.select(node.children.find((child) => child.kind === 'position'));
    };
    const actions: Record<string, () => void> = {
      ArrowUp: () => this.select(node.parent),
      ArrowDown: descend,
      ArrowLeft: () => this.select(level[level.indexOf(node) - 1]),
      ArrowRight: () => this.select(level[level.indexOf(node) + 1]),
      Home: () => this.select(this.nodes[0]),
      Enter: () => this.activate(node),
      ' ': () => this.activate(node),
      '+': () => this.canvas.zoomBy(ZOOM_STEP),
      '=': () => this.canvas.zoomBy(ZOOM_STEP),
      '-': () => this.canvas.zoomBy(1 / ZOOM_STEP),
      '0': () => this.canvas.fitAll(),
    };
    if (!Object.hasOwn(actions, event.key)) return;
    event.preventDefault();
    actions[event.key]();
  }
}
