import { summandsOf } from '../../server/present/draw/pictures/picture.js';
import type { ViewName } from '../../server/protocol/explorer-messages.js';
import type { Variation } from '../../server/protocol/explorer-requests.js';
import type { TurnStudy } from '../../server/protocol/studies.js';
import type { Boards } from './views/board-editing.js';
import type { View } from './views/view.js';

const MOST_EDITED_BOARDS = 60;

interface Choices {
  view: ViewName;
  /** The view that the statement last opened on of itself. */
  firstView?: ViewName;
  /** Absent where the convention is left as it is written. */
  misere?: boolean;
  /** `replaces` is what the file had there. A change holds while the file has that, and again if it comes back. */
  state?: { readonly replaces: string; readonly numbers: readonly string[] };
  boards: readonly (Boards[number] & { readonly replaces: string })[];
  /** The game whose answers were asked for in practice mode. */
  revealed?: string;
}

type Views = Readonly<Record<string, Pick<View, 'kept' | 'resume'>>>;
type Written = Pick<TurnStudy, 'form' | 'misere' | 'hasGoals'>;

/** All that the user has done at one statement. It holds through edits of the statement, as far as it still fits. */
export class Place {
  private readonly choices: Choices;
  /** The game as the file has it, when it was last drawn. */
  private written: Written | undefined;

  constructor(
    readonly name: string,
    private readonly views: Views,
    view: ViewName,
    kept: string = '{}',
  ) {
    const earlier: { choices?: Choices; views?: Record<string, unknown> } = JSON.parse(kept);
    this.choices = earlier.choices ?? { view, boards: [] };
    for (const [viewName, one] of Object.entries(views)) one.resume(earlier.views?.[viewName]);
  }

  get kept(): string {
    const views = Object.fromEntries(Object.entries(this.views).map(([name, { kept }]) => [name, kept]));
    return JSON.stringify({ choices: this.choices, views });
  }

  get view(): ViewName {
    return this.choices.view;
  }

  set view(view: ViewName) {
    this.choices.view = view;
  }

  get misere(): boolean | undefined {
    return this.choices.misere;
  }

  get hasChanges(): boolean {
    const { misere, state, boards } = this.choices;
    return misere !== undefined || state !== undefined || boards.length > 0;
  }

  /** A line that has become a table, say, opens on it. */
  openOn(firstView: ViewName | undefined): void {
    if (firstView && firstView !== this.choices.firstView) this.choices.view = firstView;
    this.choices.firstView = firstView;
  }

  /** `written` is undefined where the rules fail from the start. */
  variationOf(written: Written | undefined): Variation {
    this.written = written;
    const { misere, state } = this.choices;
    const boards = this.choices.boards
      .filter((edit) => this.fits(edit))
      .map(({ summand, board }) => ({ summand, board }));
    return {
      state: state?.replaces === this.wholeText ? state.numbers : undefined,
      boards: boards.length > 0 ? boards : undefined,
      misere: written?.hasGoals || misere === written?.misere ? undefined : misere,
    };
  }

  playMisere(misere: boolean): void {
    this.choices.misere = misere === this.written?.misere ? undefined : misere;
  }

  editBoards(boards: Boards): void {
    const others = this.choices.boards.filter((edit) => !this.fits(edit)).slice(-MOST_EDITED_BOARDS);
    this.choices.boards = [...others, ...boards.map((edit) => ({ ...edit, replaces: this.summandText(edit.summand) }))];
  }

  takeState(numbers: readonly string[]): void {
    this.editBoards([]);
    this.choices.state = { replaces: this.wholeText, numbers };
  }

  backToLine(): void {
    this.editBoards([]);
    this.choices.state = undefined;
  }

  showsAnswersOf(game: string): boolean {
    return this.choices.revealed === game;
  }

  toggleAnswers(game: string): void {
    this.choices.revealed = this.showsAnswersOf(game) ? undefined : game;
  }

  concealAnswers(): void {
    this.choices.revealed = undefined;
  }

  private get wholeText(): string {
    return JSON.stringify(this.written?.form.terms ?? []);
  }

  private summandText(summand: number): string {
    return JSON.stringify((this.written && summandsOf(this.written.form)[summand]) ?? null);
  }

  private fits({ summand, replaces }: Choices['boards'][number]): boolean {
    return replaces === this.summandText(summand);
  }
}
