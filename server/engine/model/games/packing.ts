import { Board } from '../../../boards/index.js';
import { KeyTable } from '../../../solve/key-table.js';
import { tagOf } from '../../../solve/space.js';
import { grown } from '../../../theory/arrays.js';
import { Rational, Surreal } from '../../../theory/index.js';
import { Game } from '../games/game.js';
import { Range } from '../runtime/range.js';

// A word in -SMALL..SMALL is that integer. Above it, the high bits give a kind and the low bits a length or an index.
const SMALL = 1 << 29;
const PAYLOAD = (1 << 28) - 1;
const ARRAY = 3 << 28;
const STRING = 4 << 28;
const BOARD = 5 << 28;
const BOOLEAN = 6 << 28;
const KEPT = 7 << 28;

/** What is too rare to be worth packing is kept whole, and named by its place here. */
const kept: unknown[] = [];
const keptIndex = new Map<unknown, number>();

/** Names sequences of data by dense integers, and keeps them packed in words. Write the data, then call `intern`. */
export class DataTable {
  private readonly keys = new KeyTable();
  private words: Int32Array = new Int32Array(64);
  private length = 0;
  private cursor = 0;

  begin(): void {
    this.length = 0;
  }

  write(datum: unknown): void {
    if (typeof datum === 'number' && datum < SMALL && datum > -SMALL) this.push(datum);
    else if (Array.isArray(datum)) this.writeArray(datum);
    else this.writeOther(datum);
  }

  intern(): number {
    return this.keys.intern(this.words, this.length);
  }

  internAll(data: readonly unknown[]): number {
    this.begin();
    for (const datum of data) this.write(datum);
    return this.intern();
  }

  dataOf(id: number): unknown[] {
    const data: unknown[] = [];
    const end = this.keys.starts[id + 1];
    for (this.cursor = this.keys.starts[id]; this.cursor < end; ) data.push(this.read());
    return data;
  }

  private push(word: number): void {
    if (this.length === this.words.length) this.words = grown(this.words, this.length + 1);
    this.words[this.length++] = word;
  }

  private writeArray(items: readonly unknown[]): void {
    this.push(ARRAY | items.length);
    for (let index = 0; index < items.length; index++) {
      const item = items[index];
      if (typeof item === 'number' && item < SMALL && item > -SMALL) this.push(item);
      else this.write(item);
    }
  }

  private writeOther(datum: unknown): void {
    if (typeof datum === 'boolean') {
      this.push(BOOLEAN | Number(datum));
    } else if (typeof datum === 'string') {
      this.push(STRING | datum.length);
      for (let index = 0; index < datum.length; index++) this.push(datum.charCodeAt(index));
    } else if (datum instanceof Board) {
      this.push(BOARD | datum.rows);
      this.push(datum.cols);
      for (let index = 0; index < datum.cells.length; index++) this.push(datum.cells[index]);
    } else {
      this.push(KEPT | keep(datum));
    }
  }

  private read(): unknown {
    const { words } = this.keys;
    const word = words[this.cursor++];
    if (word < SMALL) return word;
    const payload = word & PAYLOAD;
    switch (word - payload) {
      case ARRAY: {
        const items: unknown[] = [];
        while (items.length < payload) items.push(words[this.cursor] < SMALL ? words[this.cursor++] : this.read());
        return items;
      }
      case STRING: {
        let text = '';
        while (text.length < payload) text += String.fromCharCode(words[this.cursor++]);
        return text;
      }
      case BOARD: {
        const cols = words[this.cursor++];
        this.cursor += payload * cols;
        return new Board(payload, cols, words.slice(this.cursor - payload * cols, this.cursor));
      }
      case BOOLEAN:
        return payload === 1;
      default:
        return kept[payload];
    }
  }
}

function keep(datum: unknown): number {
  const name = nameOf(datum);
  let index = keptIndex.get(name);
  if (index === undefined) {
    index = kept.push(datum) - 1;
    keptIndex.set(name, index);
  }
  return index;
}

/** Equal for data that no program can tell apart. A game goes by its form, not by its value. */
function nameOf(datum: unknown): unknown {
  if (datum instanceof Rational) return `${datum.numerator}/${datum.denominator}`;
  if (datum instanceof Surreal) return datum.terms.map((term) => `${nameOf(term.coefficient)}ω${term.power}`).join();
  if (datum instanceof Range) return `${datum.from}..${datum.to}`;
  if (!(datum instanceof Game)) return datum;
  return `${datum.convention.name} ${datum.terms.map((term) => `${tagOf(term)}:${term.position}`)}`;
}
