/** V8 gives each of its limits as a plain RangeError with no code, so only the wording tells them from a fault. */
export function limitBehind(error: unknown): 'stack' | 'memory' | undefined {
  if (!(error instanceof RangeError)) return undefined;
  if (/call stack/i.test(error.message)) return 'stack';
  return /allocation|length|maximum size|too big/i.test(error.message) ? 'memory' : undefined;
}
