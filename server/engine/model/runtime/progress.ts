import type { Progress } from '../../../protocol/results.js';

/** What is known so far of the question in hand. The worker reads it whenever it looks at the clock. */
export const progress: { -readonly [Field in keyof Progress]: Progress[Field] } = {};

export function forgetProgress(): void {
  for (const field of Object.keys(progress)) delete progress[field as keyof Progress];
}
