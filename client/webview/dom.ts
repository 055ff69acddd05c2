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
