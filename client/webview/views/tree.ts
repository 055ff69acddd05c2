import { reportOf } from '../../../server/present/documents/replies.js';
import { drawGameTree, enclosing, type TreeCard } from '../../../server/present/draw/game-tree.js';
import type { Rectangle } from '../../../server/present/draw/shape.js';
import { cardOf, cardWidth, detailsOf } from '../../../server/present/draw/tree-cards.js';
import { treeFigure } from '../../../server/present/draw/tree-figure.js';
import {
  hasRoles,
  mayHideWinningMove,
  nodesOf,
  openQuestions,
  type PositionNode,
  ROOT_ID,
  rolesQuestion,
  TreeModel,
  type TreeNode,
  type TreeState,
  valueQuestion,
  winningMovesQuestion,
} from '../../../server/present/draw/tree-model.js';
import { Canvas } from '../canvas.js';
import { bar, checkbox, element, onKeys } from '../dom.js';
import type { Frame } from '../frame.js';
import { say } from '../language.js';
import { type Shown, type View, WAITING, withoutValue } from './view.js';

interface KeptTree {
  readonly written: TreeState;
  readonly canonical: TreeState;
  readonly isCanonical: boolean;
  readonly selectedId: string;
}

/** The game tree, as written or in canonical form. */
export class TreeView implements View<KeptTree> {
  readonly element: HTMLElement;
  private readonly canvas: Canvas;
  private models = { written: new TreeModel(), canonical: new TreeModel() };
  private model = this.models.written;
  private readonly canonical = checkbox(say('explorer.canonical'), () => this.startAtTop());
  private readonly key = {
    left: element('span', 'left', say('explorer.movesOf', { side: 'left' })),
    right: element('span', 'right', say('explorer.movesOf', { side: 'right' })),
    both: element('span', 'both', say('explorer.impartial')),
    winning: element('span', 'winning', say('explorer.winningMove')),
    misere: element('span', 'plain', say('explorer.misereKey')),
  };
  private nodes: readonly TreeNode[] = [];
  private places: ReadonlyMap<string, Rectangle> = new Map();
  /** It may name a node that an edit has taken away for the moment. */
  private selectedId = ROOT_ID;
  /** The selected node is to be brought into view, with its children once they have come. */
  private mustReveal = false;

  constructor(private readonly redraw: () => void) {
    const [label, keys] = [say('explorer.tree'), say('explorer.keys')];
    this.canvas = new Canvas({ role: 'tree', label, keys, readable: { least: 0.75, most: 1.5 } }, redraw);
    this.canvas.element.addEventListener('click', (event) => this.click(event));
    this.listenToKeys();
    const key = element('div', 'key', ...Object.values(this.key));
    this.element = element('div', 'view', bar(key, this.canonical.label), this.canvas.box);
  }

  get kept(): KeptTree {
    const { written, canonical } = this.models;
    const isCanonical = this.canonical.input.checked;
    return { written: written.state, canonical: canonical.state, isCanonical, selectedId: this.selectedId };
  }

  /** The node that was chosen, or else its nearest ancestor in the tree. */
  private get selected(): TreeNode | undefined {
    return this.nodes.findLast((node) => `${this.selectedId}/`.startsWith(`${node.id}/`));
  }

  resume(kept?: KeptTree): void {
    this.models = { written: new TreeModel(kept?.written), canonical: new TreeModel(kept?.canonical) };
    this.canonical.input.checked = kept?.isCanonical ?? false;
    this.selectedId = kept?.selectedId ?? ROOT_ID;
    this.canvas.release();
  }

  clear(): void {
    this.nodes = [];
    this.canvas.clear();
  }

  show(whole: Frame): Shown {
    const { concealed, style } = whole;
    const isCanonical = this.canonical.input.checked && !concealed;
    this.canonical.label.hidden = concealed;
    this.key.winning.hidden = concealed;
    const obstacle = isCanonical ? withoutValue(whole) : undefined;
    if (obstacle) return obstacle;
    const { sources } = whole;
    if (!sources) return WAITING;
    const frame = isCanonical ? whole.varied({ canonical: true }) : whole;
    this.model = this.models[isCanonical ? 'canonical' : 'written'];
    const build = (): PositionNode => this.model.build((question) => frame.known(question));
    this.model.columns = Math.floor(this.canvas.readableWidth / cardWidth(build(), style, sources));
    const root = build();
    this.nodes = nodesOf(root);
    for (const question of openQuestions(root)) frame.ask(question);
    for (const node of this.nodes.filter((one) => one.kind === 'position')) {
      if (hasRoles(node)) frame.ask(rolesQuestion(node));
      if (mayHideWinningMove(node)) frame.ask(winningMovesQuestion(node));
    }

    const selected = this.selected ?? root;
    const card = cardOf(root, root, style, sources, concealed);
    this.key.misere.hidden = !card.isMisere;
    this.draw(card, selected);
    const [where, facts] = detailsOf(selected, style, concealed);
    const whose = isCanonical ? reportOf(whole.known({ kind: 'show', path: [] }))?.form : undefined;
    const title = whose && say('explorer.canonicalOf', { game: whole.titleOf(whose) });
    const shown = { where, facts, figure: () => treeFigure(card, style), title, needs: [] };
    if (selected.kind === 'more') return shown;
    const needs = [valueQuestion(selected), selected.movesQuestion].map((question) => frame.complete(question));
    return { ...shown, needs, form: selected.form, value: reportOf(selected.valueReply)?.value };
  }

  private startAtTop(): void {
    this.selectedId = ROOT_ID;
    this.canvas.release();
    this.redraw();
  }

  private draw(card: TreeCard, selected: TreeNode): void {
    const { shapes, bounds, places } = drawGameTree(card, selected.id);
    const before = this.places.get(selected.id);
    this.places = places;
    for (const side of ['left', 'right', 'both'] as const) {
      this.key[side].hidden = !this.nodes.some((node) => node.parent && node.side === side);
    }
    this.canvas.draw(shapes, bounds, before, places.get(selected.id));
    this.canvas.setActive(selected.id);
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
    this.redraw();
  }

  private activate(node: TreeNode): void {
    this.select(node);
    if (node.kind === 'position' || node.listed > 0) this.model.toggle(node);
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

  private listenToKeys(): void {
    const withSelected = (action: (node: TreeNode) => void) => () => this.selected && action(this.selected);
    const sideways = (step: number): (() => void) =>
      withSelected((node) => {
        const level = this.nodes.filter((other) => other.parent?.path.length === node.parent?.path.length);
        this.select(level[level.indexOf(node) + step]);
      });
    const activate = withSelected((node) => this.activate(node));
    onKeys(this.canvas.element, {
      ArrowUp: withSelected((node) => this.select(node.parent)),
      ArrowDown: withSelected((node) => {
        if (node.kind === 'position' && !node.isOpen) this.activate(node);
        else this.select(node.children.find((child) => child.kind === 'position'));
      }),
      ArrowLeft: sideways(-1),
      ArrowRight: sideways(1),
      Home: () => this.select(this.nodes[0]),
      Enter: activate,
      ' ': activate,
    });
  }
}
