const OCTAL_CODE = /^([04]?)(?:[.·⋅•,]([0-7]*))?$/u;

/** The digits of a take-and-break code, from the one before the point, which is 0 or 4. Undefined if it is no code. */
export function parseOctal(text: string): number[] | undefined {
  const match = OCTAL_CODE.exec(text.trim());
  if (!match) return undefined;
  const [, whole, fraction = ''] = match;
  if (whole === '' && fraction === '') return undefined;
  return [Number(whole), ...Array.from(fraction, Number)];
}
