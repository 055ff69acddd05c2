import compile from 'watr/compile';

/**
 * From WebAssembly text to a JavaScript module that exports its bytes.
 * @type {(text: string) => string}
 */
export function assemble(text) {
  return `export default Uint8Array.of(${compile(text).join(', ')});`;
}
