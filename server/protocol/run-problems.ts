import type { FormData } from './data.js';

/** An error found while a statement runs. */
export type RunProblem = { readonly code: 'negative-heap'; readonly from?: FormData; readonly heap: string };

export type RunWarning = { readonly code: 'move-to-itself'; readonly from: FormData };
