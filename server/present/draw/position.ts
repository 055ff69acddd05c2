import type { BoardData, Datum, FormData, TermData } from '../../protocol/data.js';
import { datumText, formText, rulesetText } from '../notation.js';
import type { Style } from '../text.js';
import { drawBoard } from './board.js';
import { drawLabel, type LabelStyle } from './label.js';
import { column, type Figure, row } from './shape.js';

type Position = Extract<TermData, { kind: 'position' }>;

const TEXT: LabelStyle = { size: 12, font: 'code', className: 'position', columns: 20 };
const CAPTION: LabelStyle = { size: 10, font: 'code', className: 'caption', columns: 20 };
const MOST_PICTURES = 6;

export interface PositionContext {
  /** The position before the last move. */
  readonly before?: FormData;
  /** The game being studied. If it has one ruleset, boards of that ruleset need no caption. */
  readonly subject?: FormData;
}

/** A sum, with a picture for each summand that has a board, and text for the rest. */
export function drawPosition(form: FormData, style: Style, { before, subject }: PositionContext = {}): Figure {
  if (form.terms.length > MOST_PICTURES || !form.terms.some(boardOf)) return drawLabel(formText(form, style), TEXT);
  const rulesets = new Set(subject?.terms.filter(isPosition).map((term) => rulesetText(term.ruleset, style)));
  const implied = rulesets.size === 1 ? [...rulesets][0] : undefined;
  const earlier = before?.terms.length === form.terms.length ? before.terms : [];
  const parts = form.terms.flatMap((term, index) => {
    const board = boardOf(term);
    if (!board || !isPosition(term)) {
      const text = formText({ misere: false, terms: [term] }, style);
      return [...(index > 0 ? [drawLabel('+', TEXT)] : []), drawLabel(text, TEXT)];
    }
    const sign = term.negated ? '-' : index > 0 ? '+' : undefined;
    const picture = drawBoard(board, earlier[index] && boardOf(earlier[index]));
    const caption = captionOf(term, implied, style);
    const summand = caption ? column([picture, drawLabel(caption, CAPTION)], 2) : picture;
    return sign ? [drawLabel(sign, TEXT), summand] : [summand];
  });
  return row(form.misere ? [drawLabel('misere(', TEXT), ...parts, drawLabel(')', TEXT)] : parts, 5);
}

function isPosition(term: TermData): term is Position {
  return term.kind === 'position';
}

function boardOf(term: TermData): BoardData | undefined {
  const boards = isPosition(term) ? term.state.flatMap((part) => (part.kind === 'board' ? [part.value] : [])) : [];
  return boards.length === 1 && boards[0].rows[0]?.length > 0 ? boards[0] : undefined;
}

/** All that the picture leaves out. */
function captionOf(term: Position, implied: string | undefined, style: Style): string {
  const ruleset = rulesetText(term.ruleset, style);
  const rest = term.state.filter((part: Datum) => part.kind !== 'board').map((part) => datumText(part, style));
  return [...(ruleset === implied ? [] : [ruleset]), ...rest].join(', ');
}
