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
