import type { ImportFault } from '../protocol/source-problems.js';

export type ReadImport = (uri: string) => { readonly text: string } | { readonly missing: ImportFault };
