import type { Position, Range } from '../../protocol/ranges.js';
import type { Span } from './source-error.js';

/** Turns offsets into lines and columns. A line ends in LF, CRLF or CR, as in the LSP. */
export class LineMap {
  private readonly starts = [0];

  constructor(private readonly text: string) {
    for (const end of text.matchAll(/\r\n?|\n/g)) this.starts.push(end.index + end[0].length);
  }

  position(offset: number): Position {
    let [low, high] = [0, this.starts.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (this.starts[middle] <= offset) low = middle;
      else high = middle - 1;
    }
    return { line: low, character: offset - this.starts[low] };
  }

  offset({ line, character }: Position): number {
    return this.starts[line] + character;
  }

  range(span: Span): Range {
    return { start: this.position(span.start), end: this.position(span.end) };
  }

  span({ start, end }: Range): Span {
    return { start: this.offset(start), end: this.offset(end) };
  }

  /** From the start of its first line to the end of its last. */
  wholeLines({ start, end }: Span): Span {
    const { line } = this.position(end);
    return {
      start: this.starts[this.position(start).line],
      end: this.starts[line] + this.line(line).search(/[\r\n]|$/),
    };
  }

  /** With its line end. */
  line(line: number): string {
    return this.text.slice(this.starts[line], this.starts[line + 1]);
  }
}
