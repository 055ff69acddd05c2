/**
 * Says when the page is drawn again. A redrawing between the press of a button and its release would move or replace
 * what was pressed, and lose the click, so all waits until then. What the user has done is drawn at once, so that the
 * next click never meets the picture of a position that is past.
 */
export class Redrawing {
  private isDue = false;
  private isPressed = false;
  private readonly waiting: (() => void)[] = [];

  constructor(private readonly redraw: () => void) {
    // A menu that opens swallows the release.
    const press = ({ button, target }: PointerEvent): void => {
      this.isPressed = button === 0 && !(target instanceof HTMLSelectElement);
    };
    window.addEventListener('pointerdown', press, { capture: true });
    // The click follows its release, and a drag has none.
    window.addEventListener('pointerup', () => setTimeout(() => this.release()), { capture: true });
    window.addEventListener('pointermove', ({ buttons }) => this.isPressed && buttons === 0 && this.release());
    for (const name of ['click', 'keydown', 'change', 'pointercancel'])
      window.addEventListener(name, () => this.release());
  }

  request(): void {
    if (!this.isDue) requestAnimationFrame(() => this.flush());
    this.isDue = true;
  }

  /** For a change that does not come from the user. */
  apply(change: () => void): void {
    if (this.isPressed) this.waiting.push(change);
    else change();
    this.request();
  }

  private release(): void {
    this.isPressed = false;
    for (const change of this.waiting.splice(0)) change();
    this.flush();
  }

  private flush(): void {
    if (!this.isDue || this.isPressed) return;
    this.isDue = false;
    this.redraw();
  }
}
