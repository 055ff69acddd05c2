import type { ImportFault } from './source-problems.js';

export type FileText = { readonly text: string } | { readonly missing: ImportFault };
export type ReadImport = (uri: string) => FileText;

/** The files that are not open in the editor. */
export interface FileHost {
  /** The file's own URI: past any link, and in its true case. `uri` itself if there is no such file. */
  realUri(uri: string): string;
  /** Differs whenever `uri` leads to another file, or that file has changed. Empty if it leads to none. */
  stamp(uri: string): string;
  read: ReadImport;
  /** The `.game` files and the folders in a folder, hidden ones aside. Empty if it cannot be read. */
  list(folderUri: string): { readonly name: string; readonly isFolder: boolean }[];
  /** The URI of a read-only file with this text, which lasts as long as the server. Undefined if none can be made. */
  temporaryCopy(name: string, text: string): string | undefined;
}
