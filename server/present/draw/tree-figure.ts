// A game tree for a file: with its key, and with nothing that asks to be clicked.
import { explorerWords } from '../explorer-words.js';
import { drawGameTree, type TreeCard } from './game-tree.js';
import { labelled, legend, lineSample, remark, stack, text } from './marks.js';
import { type Figure, placed } from './shape.js';
import { drawWords } from './words.js';

function cardsIn(card: TreeCard): TreeCard[] {
  return [card, ...card.children.flatMap(cardsIn)];
}

/** Only a position whose moves are left out still says how many it has. */
function still(card: TreeCard): TreeCard {
  const tab = card.isOpen === false ? card.tab?.replace(/^\W+/, '') : undefined;
  return { ...card, tab, note: card.kind === 'more' ? undefined : card.note, children: card.children.map(still) };
}

export function treeFigure(root: TreeCard): Figure {
  const { shapes, bounds } = drawGameTree(still(root));
  const tree = { ...bounds, shapes: [placed({ ...bounds, shapes }, -bounds.x, -bounds.y)] };
  const options = cardsIn(root).slice(1);
  const has = (side: TreeCard['side']): boolean => options.some((card) => card.side === side);
  const key = legend(
    [
      has('left') && [lineSample('edge left'), explorerWords.movesOf('left')],
      has('right') && [lineSample('edge right'), explorerWords.movesOf('right')],
      has('both') && [lineSample('edge'), explorerWords.impartial],
      options.some(({ isWinningMove }) => isWinningMove) && [
        [text('✓', { x: 6, y: 0 }, 12, 'words value good')],
        explorerWords.winningMove,
      ],
    ],
    bounds.width,
  );
  return stack([root.isMisere && remark(drawWords.misere, 0), key, labelled(tree, 'group', explorerWords.tree)], 14);
}
