/** `line` counts from 1. `file` is absent for the file in which the rename was asked. */
interface Place {
  readonly line: number;
  readonly file?: string;
}

/** Why a name cannot be changed. */
export type RenameRefusal =
  | { readonly code: 'no-name' }
  | { readonly code: 'built-in' | 'reserved' | 'bad-name'; readonly name: string }
  | ({ readonly code: 'clash'; readonly name: string } & Place)
  | ({ readonly code: 'broken-line' } & Place);
