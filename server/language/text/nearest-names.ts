const MOST_OFFERS = 3;

/** The names that `written` most likely misspells. Case, accents and underscores count for nothing. */
export function nearestNames(written: string, names: Iterable<string>): string[] {
  const typed = folded(written);
  let best = typed.length <= 2 ? 0 : typed.length <= 5 ? 1 : 2;
  let nearest: string[] = [];
  for (const name of names) {
    if (Math.abs(name.length - written.length) > 3 || name.length > 60) continue;
    const distance = editDistance(typed, folded(name));
    if (distance < best) [best, nearest] = [distance, []];
    if (distance === best && !nearest.includes(name)) nearest.push(name);
  }
  return nearest.slice(0, MOST_OFFERS);
}

function folded(name: string): string {
  return name
    .normalize('NFD')
    .replace(/[\p{M}_]/gu, '')
    .toLowerCase();
}

/** Insertions, deletions, replacements and swaps of neighbours each count for one. */
function editDistance(a: string, b: string): number {
  let older: number[] = [];
  let above = Array.from({ length: b.length + 1 }, (_, column) => column);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const swap = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] ? older[j - 2] + 1 : i + j;
      row.push(Math.min(above[j] + 1, row[j - 1] + 1, above[j - 1] + (a[i - 1] === b[j - 1] ? 0 : 1), swap));
    }
    [older, above] = [above, row];
  }
  return above[b.length];
}
