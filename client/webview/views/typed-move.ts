import { type PictureSources, pictureOf } from '../../../server/present/draw/pictures/choice.js';
import { isPosition, summandsOf } from '../../../server/present/draw/pictures/picture.js';
import type { TermData } from '../../../server/protocol/data.js';
import type { ChoicesStudy } from '../../../server/protocol/studies.js';

export type Way = 'take' | 'leave';

export interface TypableTerm {
  readonly summand: number;
  readonly term: TermData;
  readonly numbers: readonly string[];
  /** The places of those that a person gives. Where a picture draws only some, the rules work out the rest. */
  readonly asked: readonly number[];
}

/** Digits, perhaps in groups of three. */
const NUMBER = /^-?(\d+|\d{1,3}([,_\s]\d{3})+)$/;

export function typableTerms({ form, numeric }: ChoicesStudy, sources: PictureSources): TypableTerm[] {
  const terms = summandsOf(form);
  return numeric.flatMap(({ summand, numbers }) => {
    const term = terms[summand];
    const drawn = isPosition(term)
      ? pictureOf(term, sources)?.shows.map((part) => term.state.indexOf(part))
      : undefined;
    return term && term.kind !== 'cut' ? [{ summand, term, numbers, asked: drawn ?? [...numbers.keys()] }] : [];
  });
}

/** What the move leaves. Undefined if the text is not as many whole numbers as it must be. */
export function leavesTyped(text: string, way: Way, { numbers, asked }: TypableTerm): (string | null)[] | undefined {
  // A comma before three digits groups them, unless more numbers are wanted than that would leave.
  const piecesAt = (separator: RegExp): string[] => text.split(separator).map((piece) => piece.trim());
  const grouped = piecesAt(/[;+]|,(?!\d{3}(?!\d))/);
  const pieces = grouped.length < asked.length ? piecesAt(/[;+,]/) : grouped;
  if (!pieces.every((piece) => NUMBER.test(piece))) return undefined;
  const typed = pieces.map((piece) => BigInt(piece.replace(/[,_\s]/g, '')));
  if (typed.length < asked.length || (way === 'take' && typed.length > 1)) return undefined;
  const left = (way === 'take' ? [BigInt(numbers[asked[0]]) - typed[0]] : typed).map(String);
  if (asked.length === numbers.length) return left;
  return left.length === asked.length ? numbers.map((_, place) => left[asked.indexOf(place)] ?? null) : undefined;
}
