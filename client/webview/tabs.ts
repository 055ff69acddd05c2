import { VIEW_NAMES, type ViewName } from '../../server/protocol/explorer-messages.js';
import { button, element, named, onKeys } from './dom.js';
import { say } from './language.js';

export class Tabs {
  readonly element = named(element('div', 'tabs'), 'tablist', say('explorer.viewsLabel'));
  private readonly buttons: readonly HTMLButtonElement[];
  private current = 0;

  constructor(choose: (view: ViewName) => void) {
    this.buttons = VIEW_NAMES.map((name) => button(say(`explorer.views.${name}`), () => choose(name)));
    for (const tab of this.buttons) tab.role = 'tab';

    this.element.append(...this.buttons);
    const go = (place: number): void => {
      this.current = (place + VIEW_NAMES.length) % VIEW_NAMES.length;
      this.buttons[this.current].focus();
      choose(VIEW_NAMES[this.current]);
    };
    onKeys(this.element, {
      ArrowLeft: () => go(this.current - 1),
      ArrowRight: () => go(this.current + 1),
      Home: () => go(0),
      End: () => go(-1),
    });
  }

  show(view: ViewName): void {
    this.current = VIEW_NAMES.indexOf(view);
    for (const [place, tab] of this.buttons.entries()) {
      tab.ariaSelected = String(place === this.current);
      tab.tabIndex = place === this.current ? 0 : -1;
    }
  }
}
