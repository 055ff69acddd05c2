import type { PictureHint, PictureHints } from '../protocol/pictures.js';
import type { Declared } from './state/declared.js';
import { documentationOf } from './subjects.js';

const HINT = /^\s*picture\s*:\s*(\p{L}+)\s*(?:\(([^()\n]*)\))?\s*\.?$/imu;

/** Of two rulesets with one name, the later decides, whether or not it has a hint. */
export function pictureHintsOf(rulesets: readonly Declared[]): PictureHints {
  const byName = new Map(rulesets.map((ruleset) => [ruleset.name, hintOf(ruleset)]));
  return Object.fromEntries([...byName].filter((entry): entry is [string, PictureHint] => entry[1] !== undefined));
}

function hintOf(ruleset: Declared): PictureHint | undefined {
  const [, word, listed] = HINT.exec(documentationOf(ruleset)) ?? [];
  if (word === undefined) return undefined;
  const name = word.toLowerCase();
  if (!listed?.trim()) return { name };
  const state = ruleset.ownHeader()?.parameters ?? [];
  const parts = listed.split(',').map((part) => state.findIndex((parameter) => parameter.name === part.trim()));
  return parts.includes(-1) ? { name } : { name, parts };
}
