import { drawPositionGraph } from '../../../server/present/draw/position-graph.js';
import { explorerWords } from '../../../server/present/explorer-words.js';
import { summaryText } from '../../../server/present/game-text.js';
import { formText } from '../../../server/present/notation.js';
import { replyText, reportOf } from '../../../server/present/replies.js';
import type { NodeQuestion } from '../../../server/protocol/explorer-messages.js';
import type { PositionSummary } from '../../../server/protocol/results.js';
import type { GraphStudy } from '../../../server/protocol/studies.js';
import { Canvas } from '../canvas.js';
import { button, element } from '../dom.js';
import type { Frame } from '../frame.js';
import { lacking, type Shown, type View } from './view.js';

const POSITIONS = [120, 250, 500, 1000];
/** Besides the selected one, only so many positions that were not solved at once are worked on. */
const MOST_SOLVED_LATER = 12;

type Node = GraphStudy['nodes'][number];

/** Each position once. */
export class GraphView implements View {
  readonly element: HTMLElement;
  private readonly canvas: Canvas;
  private readonly more = button(explorerWords.morePositions, () => this.grow());
  private size = 0;
  private selected = 0;

  constructor(private readonly redraw: () => void) {
    const readable = { least: 0.85, most: 1.6 };
    const [label, keys] = [explorerWords.views.graph, explorerWords.selectKeys];
    this.canvas = new Canvas({ role: 'application', label, keys, readable, onResize: redraw });
    const select = (node: SVGElement): void => {
      this.selected = Number(node.dataset.node);
      redraw();
    };
    this.canvas.onClick('[data-node]', select);
    this.canvas.onArrows('[data-node]', () => document.getElementById(`node-${this.selected}`), select);
    this.element = element('div', 'view', element('div', 'bar', this.more), this.canvas.box);
  }

  startOver(): void {
    [this.size, this.selected] = [0, 0];
    this.canvas.release();
  }

  clear(): void {
    this.more.hidden = true;
    this.canvas.clear();
  }

  show(frame: Frame): Shown {
    const { style, subject, concealed } = frame;
    const { reply, found } = frame.study({ kind: 'graph', most: POSITIONS[this.size] });
    if (!found) return lacking(reply, frame);
    if (this.selected >= found.nodes.length) this.selected = 0;
    const { form, path, summary } = found.nodes[this.selected];
    const needs: NodeQuestion[] = path ? [frame.complete({ kind: 'show', path })] : [];
    const report = path && frame.ask({ kind: 'show', path });
    const unsolved = found.nodes.filter((node) => !node.summary).slice(-MOST_SOLVED_LATER);
    for (const node of unsolved) if (node.path) frame.ask({ kind: 'show', path: node.path });

    const study = { ...found, nodes: found.nodes.map((node) => ({ ...node, summary: summaryOf(node, frame) })) };
    const { hints } = subject;
    const figure = drawPositionGraph(study, style, { hints, concealed, selected: this.selected });
    this.canvas.show(figure, { focus: { ...figure.places[0], height: 0 } });
    this.canvas.setActive(`node-${this.selected}`);
    const isCut = found.omitted > 0 || found.nodes.some((node) => node.movesLeftOut > 0 || node.hasUncountedMoves);
    this.more.hidden = !isCut || this.size === POSITIONS.length - 1;
    const facts = path ? replyText(report, style) : summary && summaryText(summary, style);
    return {
      where: formText(form, style),
      facts: concealed ? undefined : facts,
      form,
      needs,
      value: reportOf(report)?.value,
      figure: () => drawPositionGraph(study, style, { hints, concealed, allArcs: true }),
    };
  }

  private grow(): void {
    this.size++;
    this.canvas.release();
    this.redraw();
  }
}

function summaryOf({ summary, path }: Node, frame: Frame): PositionSummary | undefined {
  if (frame.concealed) return undefined;
  if (summary || !path) return summary;
  const { leftStarts, rightStarts, grundy, value } = reportOf(frame.known({ kind: 'show', path })) ?? {};
  if (!leftStarts || !rightStarts) return undefined;
  const outcome = { leftStarts: leftStarts.winner, rightStarts: rightStarts.winner };
  return grundy === undefined ? { value, outcome } : { grundy, outcome };
}
