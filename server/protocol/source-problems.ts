/** Why a file could not be read. */
export type ImportFault = 'not-found' | 'folder' | 'not-text' | 'too-large' | 'unreadable';

/** An error or a warning found before anything runs. */
export type SourceProblem = { readonly code: 'not-text' };
