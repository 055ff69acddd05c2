// Pieces that many messages share.

export const PLAYER = '{side, select, left {Left} other {Right}}';
export const ROWS_AND_COLUMNS =
  '{rows, plural, one {# row} other {# rows}}, {columns, plural, one {# column} other {# columns}}';
export const MIXED_OUTCOME = 'Two letters: the winner when Left starts, then when Right starts';
