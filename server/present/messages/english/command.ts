// What the command reports of files, and of a whole check.

export const COMMAND = {
  'command.severity.error': 'error',
  'command.severity.warning': 'warning',
  'command.error': 'error: {detail}',
  'command.fileFault.not-found': 'There is no such file.',
  'command.fileFault.folder': 'This is a folder, not a file.',
  'command.fileFault.not-text': 'This is not a text file.',
  'command.fileFault.too-large': 'This file is larger than 2 MB.',
  'command.fileFault.unreadable': 'This file cannot be read.',
  'command.fileFault.foreign-link': 'This is a link to something that is not a .game file.',
  'command.nothingToShow': 'There is no expression to evaluate.',
  'command.internalError': 'Nimber itself failed: {detail}',
  'command.tally.value': '{count, plural, one {# value} other {# values}}',
  'command.tally.passed': '{count, plural, one {# claim} other {# claims}} held',
  'command.tally.failed': '{count, plural, one {# claim} other {# claims}} failed',
  'command.tally.undecided': '{count, number} undecided',
  'command.tally.error': '{count, plural, one {# error} other {# errors}}',
  'command.tally.warning': '{count, plural, one {# warning} other {# warnings}}',
  'command.tally.nothing': 'nothing to check',

  'format.formatted': 'formatted',
  'format.notFormatted': 'not formatted',
  'output.refused': '{path}: error: {detail}',
  'output.source': 'A result is not written to a .game file, nor to a file that is being read. Give another name.',
  'output.unwritable': 'This file cannot be written.',
  'output.svgOnly': 'nimber draw writes SVG only. Give a name that ends in .svg.',
} as const;
