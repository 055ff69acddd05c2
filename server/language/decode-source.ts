/** Windows-1252 differs from Latin-1 only in the codes 0x80 to 0x9f. */
const WINDOWS_1252 = '€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ';

/** The text of a file in UTF-8, in UTF-16 with its mark, or in Windows-1252. Undefined if it is no text file. */
export function decodeSource(bytes: Uint8Array): string | undefined {
  const text = decode(bytes);
  return isBinary(text) ? undefined : text;
}

function decode(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder('utf-16le').decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) {
    return new TextDecoder('utf-16le').decode(Uint8Array.from(bytes, (_, index) => bytes[index ^ 1] ?? 0));
  }
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    const hasMark = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
    if (hasMark) return new TextDecoder('utf-8').decode(bytes);
    const latin1 = new TextDecoder('utf-16le').decode(Uint16Array.from(bytes));
    return latin1.replace(/[\u0080-\u009f]/g, (character) => WINDOWS_1252[character.charCodeAt(0) - 0x80]);
  }
}

/** Text holds no null, and hardly any other control code than tabs and line ends. */
export function isBinary(text: string): boolean {
  const sample = Math.min(text.length, 4096);
  let controls = 0;
  for (let index = 0; index < sample; index++) {
    const code = text.charCodeAt(index);
    if (code < 9 || (code > 13 && code < 32)) controls++;
  }
  return text.includes('\0') || (controls > 2 && controls * 50 > sample);
}
