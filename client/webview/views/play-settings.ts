import type { SideName } from '../../../server/protocol/data.js';
import { Choice, element } from '../dom.js';
import { say } from '../language.js';
import type { Match, MatchSettings, Opponent } from '../match.js';

export const SIDES = (['left', 'right'] as const).map((side) => [side, say('hint.player', { side })] as const);

/** The menus that say who plays whom. */ const OPPONENTS = (['friend', 'beginner', 'master', 'expert'] as const).map(
  (one) => [one, say(`play.opponents.${one}`)] as const,
);
const STARTERS = (['you', 'machine'] as const).map((one) => [one, say(`play.starters.${one}`)] as const);

export class PlaySettings {
  readonly element: HTMLElement;
  private readonly opponent: Choice<Opponent>;
  private readonly side: Choice<SideName>;
  private readonly starter: Choice<SideName | 'you' | 'machine'>;

  constructor(change: (changes: Partial<MatchSettings>) => void) {
    this.opponent = new Choice(say('play.against'), (opponent) => change({ opponent }));
    this.side = new Choice(say('play.youPlay'), (side) => change({ side }));
    this.starter = new Choice(say('play.firstMove'), (starter) =>
      change(starter === 'you' || starter === 'machine' ? { machineStarts: starter === 'machine' } : { side: starter }),
    );
    this.element = element('div', 'bar', this.opponent.label, this.side.label, this.starter.label);
  }

  show({ settings: { opponent, side }, starter }: Match, impartial: boolean): void {
    const isFriend = opponent === 'friend';
    this.opponent.show(OPPONENTS, opponent);
    this.side.show(SIDES, side);
    if (isFriend) this.starter.show(SIDES, starter);
    else this.starter.show(STARTERS, starter === side ? 'you' : 'machine');
    this.side.label.hidden = isFriend || impartial;
    this.starter.label.hidden = isFriend && impartial;
  }
}
