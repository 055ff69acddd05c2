const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#39;' };

/** Text for XML or HTML, in an element or an attribute. XML cannot write most control characters, or half of a surrogate pair. */
export function xmlText(text: string): string {
  return text.replace(/[&<>"']/g, (mark) => ENTITIES[mark]).replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, '\ufffd');
}
