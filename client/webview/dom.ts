export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: readonly (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

export function bar(...children: readonly Node[]): HTMLElement {
  return element('div', 'bar', ...children);
}

/** `purpose` names a button whose text is a mere sign, or says too little. */
export function button(text: string, onClick: () => void, purpose?: string): HTMLButtonElement {
  const made = element('button', '', text);
  if (purpose) made.title = purpose;
  if (purpose && text.length === 1) made.ariaLabel = purpose;
  made.addEventListener('click', onClick);
  return made;
}

/** Leaves equal text alone, so that a selection in it survives and a screen reader does not repeat it. */
export function setText(target: HTMLElement, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}

export function checkbox(text: string, onChange: () => void): { label: HTMLLabelElement; input: HTMLInputElement } {
  const input = element('input', '');
  input.type = 'checkbox';
  input.addEventListener('change', onChange);
  return { label: element('label', '', input, text), input };
}

/** A menu with a caption, whose choices may change. */
export class Choice<Value extends string> {
  readonly label: HTMLLabelElement;
  private readonly menu = element('select', '');
  private lastChoices = '';

  constructor(caption: string, onChange: (value: Value) => void) {
    this.menu.ariaLabel = caption;
    this.menu.addEventListener('change', () => onChange(this.menu.value as Value));
    this.label = element('label', '', caption, this.menu);
  }

  show(choices: readonly (readonly [value: string, text: string])[], chosen: Value): void {
    const written = JSON.stringify(choices);
    if (written !== this.lastChoices)
      this.menu.replaceChildren(...choices.map(([value, text]) => new Option(text, value)));
    this.lastChoices = written;
    if (this.menu.value !== chosen) this.menu.value = chosen;
  }
}

/** By the name of the key. With a modifier, a key is the editor's. */
export function onKeys(target: GlobalEventHandlers, actions: Readonly<Record<string, () => unknown>>): void {
  target.addEventListener('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || !Object.hasOwn(actions, event.key)) return;
    event.preventDefault();
    actions[event.key]();
  });
}

/** Tells a screen reader what an element is. */
export function named<Made extends Element>(made: Made, role: string, label: string): Made {
  made.role = role;
  made.ariaLabel = label;
  return made;
}
