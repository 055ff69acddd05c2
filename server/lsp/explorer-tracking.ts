// Follows one statement from version to version of a file, by aligning the two lists of statements.
import type { Range } from 'vscode-languageserver';
import type { Bookmark } from '../protocol/explorer-messages.js';
import { comparePositions } from '../protocol/ranges.js';
import type { Session } from './session.js';

export interface Tracked {
  readonly range: Range;
  readonly text: string;
  /** The name of a `let`. */
  readonly name?: string;
}

/** The place of one statement in a version. One that is `gone` stays in the list, so that it is known if it returns. */
export interface Trail {
  readonly statements: readonly Tracked[];
  readonly index: number;
  readonly gone: boolean;
}

/** Many trails go from one version to the next together, and share this work. */
const trackedByAnalysis = new WeakMap<Session['analysis'], Tracked[]>();
const alignments = new WeakMap<readonly Tracked[], { after: readonly Tracked[]; partners: (number | undefined)[] }>();

export function trackedIn({ analysis, document }: Session): readonly Tracked[] {
  const tracked =
    trackedByAnalysis.get(analysis) ??
    analysis.statements.map(({ range, name }) => ({ range, name, text: document.getText(range) }));
  trackedByAnalysis.set(analysis, tracked);
  return tracked;
}

/** The nearest statement with the bookmark's text, or for a bookmark with none, the statement on its line. */
export function startTrail({ position, text }: Bookmark, statements: readonly Tracked[]): Trail {
  const next = statements.findLastIndex(({ range }) => comparePositions(range.start, position) <= 0) + 1;
  const distance = (index: number): number => {
    const { start, end } = statements[index].range;
    return Math.max(start.line - position.line, position.line - end.line, 0) + (index === next - 1 ? 0 : 0.5);
  };
  const [index] = [...statements.keys()]
    .filter((candidate) => (text === undefined ? distance(candidate) < 1 : statements[candidate].text === text))
    .sort((one, other) => distance(one) - distance(other));
  if (index !== undefined) return { statements, index, gone: false };
  const missing = { range: { start: position, end: position }, text: text ?? '' };
  return { statements: statements.toSpliced(next, 0, missing), index: next, gone: true };
}

export function follow(trail: Trail, statements: readonly Tracked[]): Trail {
  const known = alignments.get(trail.statements);
  const partners = known?.after === statements ? known.partners : align(trail.statements, statements);
  alignments.set(trail.statements, { after: statements, partners });
  const index = partners[trail.index] ?? rewritten(trail, statements, partners);
  if (index !== undefined) return { statements, index, gone: false };
  const place = (partners.slice(0, trail.index).findLast((partner) => partner !== undefined) ?? -1) + 1;
  return { statements: statements.toSpliced(place, 0, trail.statements[trail.index]), index: place, gone: true };
}

/** For each old statement, the index of a new one with the same text. */
function align(before: readonly Tracked[], after: readonly Tracked[]): (number | undefined)[] {
  const partners = new Array<number | undefined>(before.length).fill(undefined);
  let [start, oldEnd, newEnd] = [0, before.length, after.length];
  for (; start < oldEnd && start < newEnd && before[start].text === after[start].text; start++) partners[start] = start;
  while (start < oldEnd && start < newEnd && before[oldEnd - 1].text === after[newEnd - 1].text) {
    partners[--oldEnd] = --newEnd;
  }
  const unclaimed = new Map<string, number[]>();
  for (let index = newEnd - 1; index >= start; index--) {
    const twins = unclaimed.get(after[index].text);
    if (twins) twins.push(index);
    else unclaimed.set(after[index].text, [index]);
  }
  for (let index = start; index < oldEnd; index++) partners[index] = unclaimed.get(before[index].text)?.pop();
  return partners;
}

/** The new statement with the same name, or else the one that has taken its place between the same neighbours. */
function rewritten(
  trail: Trail,
  statements: readonly Tracked[],
  partners: readonly (number | undefined)[],
): number | undefined {
  const claimed = new Set(partners);
  const fresh = [...statements.keys()].filter((index) => !claimed.has(index));
  const { name } = trail.statements[trail.index];
  const namesake = fresh.find((index) => name !== undefined && statements[index].name === name);
  if (namesake !== undefined) return namesake;
  const above = partners.findLastIndex((partner, index) => index < trail.index && partner !== undefined);
  const low = partners[above] ?? -1;
  const below = partners.findIndex((partner, index) => index > trail.index && partner !== undefined);
  const high = partners[below] ?? statements.length;
  const between = fresh.filter((index) => low < index && index < high);
  // An edit of its neighbour does not bring back a statement that was deleted.
  if (trail.gone && between.length < (below < 0 ? partners.length : below) - above - 1) return undefined;
  return between[Math.min(trail.index - above - 1, between.length - 1)];
}
