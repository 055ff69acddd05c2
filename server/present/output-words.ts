/** Why a command does not write the file that it was given. */
export const outputWords = {
  source: 'A result is not written to a .game file, nor to a file that is being read. Give another name.',
  unwritable: 'This file cannot be written.',
  svgOnly: 'nimber draw writes SVG only. Give a name that ends in .svg.',
};
