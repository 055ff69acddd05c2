// Carries the formatter's changes over to the bytes of a file, which is never encoded again.

/** Characters of a text that stay or go together, with the bytes that they were read from. */
interface Atom {
  readonly text: string;
  /** One character for each byte. */
  readonly bytes: string;
}

/**
 * `text` is what `bytes` read as, and `formatted` is that text with blanks taken out and spaces put in.
 * Gives the bytes with those changes, and no other.
 */
export function respaced(bytes: Buffer, text: string, formatted: string): Buffer {
  const source = bytes.toString('latin1');
  const mark = /^(\xef\xbb\xbf|\xff\xfe|\xfe\xff)?/.exec(source)?.[0] ?? '';
  const space = { '\xff\xfe': ' \0', '\xfe\xff': '\0 ' }[mark] ?? ' ';
  const body = source.slice(mark.length);
  const written = [mark];
  let next = 0;
  for (const atom of space.length === 2 ? twoByteAtoms(body, text) : oneByteAtoms(body, text)) {
    let isKept = false;
    for (const character of atom.text) {
      let at = next;
      while (character !== ' ' && formatted[at] === ' ') at++;
      if (!formatted.startsWith(character, at)) continue;
      if (!isKept) written.push(space.repeat(at - next), atom.bytes);
      isKept = true;
      next = at + character.length;
    }
  }
  if (next < formatted.length) throw new Error('the formatter changed more than spaces');
  return Buffer.from(written.join(''), 'latin1');
}

function* twoByteAtoms(bytes: string, text: string): Iterable<Atom> {
  let at = 0;
  for (const character of text) {
    yield { text: character, bytes: bytes.slice(at, at + 2 * character.length) };
    at += 2 * character.length;
  }
}

/**
 * ASCII is the same in the bytes and in the text, so the runs between pair up. A run that was not read as UTF-8 stays
 * whole: in Windows-1252, the second byte of the UTF-8 for `à` would pass for a space.
 */
function* oneByteAtoms(bytes: string, text: string): Iterable<Atom> {
  const pieces = /\P{ASCII}+|./gsu;
  const runs = bytes.match(pieces) ?? [];
  for (const [index, run] of (text.match(pieces) ?? []).entries()) {
    if (run === runs[index] || inUtf8(run) !== runs[index]) yield { text: run, bytes: runs[index] };
    else for (const character of run) yield { text: character, bytes: inUtf8(character) };
  }
}

function inUtf8(text: string): string {
  return Buffer.from(text).toString('latin1');
}
