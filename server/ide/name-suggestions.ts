import { CONSTANTS } from '../engine/builtins/constants.js';
import { BUILTINS } from '../engine/builtins/index.js';
import type { TypePattern } from '../engine/builtins/signatures.js';
import type { Subject } from '../language/analysis.js';
import { endsOperand, isCloser, openerOf, words } from '../language/lexer/token.js';
import type { Declared } from '../language/state/declared.js';
import type { Scope } from '../language/state/scope.js';
import { aboutOf } from '../language/subjects.js';
import { SourceError } from '../language/text/source-error.js';
import { matchSignature } from '../language/types/signatures.js';
import { typeName } from '../language/types/type-names.js';
import { BOOL, CELL, GAME, INT, NOTHING, PLAYER, STRING, setOf, type Type } from '../program/types.js';
import type { Cursor } from './cursor.js';
import { callOpenedAt, type OpenCall } from './open-call.js';
import type { Sketch } from './sketch.js';

export interface Suggestion {
  readonly label: string;
  readonly kind: 'keyword' | 'type' | 'variable' | 'parameter' | 'vertex' | 'constant' | Declared['kind'];
  /** What to write, if not the label. */
  readonly text?: string;
  readonly about?: Subject['about'];
}

interface Candidate extends Suggestion {
  /** What it is, or gives when called. */
  readonly types: readonly Type[];
}

const AFTER_KEYWORD: ReadonlyMap<string, readonly Type[]> = new Map<string, readonly Type[]>([
  ['along', [setOf(CELL)]],
  ['move', [GAME]],
  ['take', [INT, setOf(INT)]],
  ['..', [INT]],
  ['xor', [INT]],
  ['STAR_OF', [INT]],
]);
const COMPARISONS = words('== != < <= > >= ||');
const WITHIN_OPERAND = words('+ - ± * × / // % ** ^ xor .. STAR_OF');
const ANY_COLLECTION: TypePattern = { kind: 'List', item: { kind: 'T' } };

/** All that may start an operand: first what has the type that is wanted there, and among equals the nearest name. */
export function nameSuggestions(cursor: Cursor, sketch: Sketch): Suggestion[] {
  const { tokens, at, openers } = cursor;
  const open = openers.at(-1);
  const call = open === undefined ? undefined : callOpenedAt(cursor, sketch, open);
  const startsItem = open === at - 1 || tokens[at - 1]?.type === ',';
  const isArgument = startsItem || tokens[at - 1]?.type === '=';
  const wanted = call && isArgument ? parameterTypes(call) : typesAfter(cursor, sketch);
  const names = candidatesIn(sketch)
    .map((candidate) => ({ candidate, misfit: misfitOf(candidate.types, wanted) }))
    .sort((a, b) => a.misfit - b.misfit)
    .map(({ candidate }) => candidate);
  if (!call || !startsItem || tokens[at + 1]?.type === '=') return names;
  const named = call.unnamed.map((name): Suggestion => ({ label: `${name} =`, text: `${name} = `, kind: 'parameter' }));
  // Settings are mostly given by name, and arguments by position.
  return open !== undefined && tokens[open].type === '[' ? [...named, ...names] : [...names, ...named];
}

function parameterTypes({ forms, given }: OpenCall): TypePattern[] {
  return forms.flatMap((form) => {
    const parameter = form.parameters[form.active];
    if (!parameter || (!form.fits && forms.length > 1)) return [];
    return parameter.type.kind === 'T'
      ? (matchSignature(form, [...given, NOTHING]).expected.at(-1) ?? [])
      : parameter.type;
  });
}

function typesAfter({ tokens, at, openers }: Cursor, sketch: Sketch): readonly TypePattern[] {
  const type = tokens[at - 1]?.type ?? '';
  if (type === 'in' || type === 'NOT_IN') return [ANY_COLLECTION];
  const isBranch = type === 'then' || type === 'else';
  const keyword = isBranch ? tokens[(openers.at(-1) ?? 0) - 1]?.type : type;
  if (!COMPARISONS.has(type)) return AFTER_KEYWORD.get(keyword) ?? [];
  let from = at - 1;
  while (from > 0 && (endsOperand(tokens[from - 1]) || WITHIN_OPERAND.has(tokens[from - 1].type))) {
    from = isCloser(tokens[from - 1]) ? Math.max(0, openerOf(tokens, from - 1)) : from - 1;
  }
  const other = sketch.typeOf(tokens.slice(from, at - 1));
  return other.kind === 'Nothing' ? [] : [other];
}

/** 0 if one of the types is wanted, 1 if one serves, and 2 if none does. */
function misfitOf(types: readonly Type[], wanted: readonly TypePattern[]): number {
  const fits = types.flatMap((type) =>
    wanted.map((pattern) => {
      const { misfit, parameters } = matchSignature({ parameters: [{ name: '', type: pattern }], result: type }, [
        type,
      ]);
      return misfit !== undefined ? 2 : type.kind !== 'Nothing' && typeName(parameters[0]) === typeName(type) ? 0 : 1;
    }),
  );
  return Math.min(2, ...fits);
}

function candidatesIn({ variables, ruleset, scope }: Sketch): Candidate[] {
  const predefined = (label: string, kind: Suggestion['kind'], types: readonly Type[]): Candidate => ({
    label,
    kind,
    types,
    about: aboutOf({ predefined: label }),
  });
  const all: Candidate[] = [
    ...[...variables.values()].reverse().map((local): Candidate => {
      const about = local.type.kind === 'Nothing' ? undefined : aboutOf({ local });
      return { label: local.name, kind: 'variable', types: [local.type], about };
    }),
    ...(ruleset ? [{ ...declaredCandidate(ruleset.declared), label: 'self' }] : []),
    ...(ruleset?.each ? [predefined('player', 'variable', [PLAYER])] : []),
    ...(ruleset?.hasPieces ? [predefined('piece', 'def', [STRING])] : []),
    ...[...scope.names()].flatMap((name) => declarationOf(scope, name) ?? []).map(declaredCandidate),
    ...[...CONSTANTS].map(([name, { type }]) => predefined(name, 'constant', [type])),
    ...['true', 'false'].map((label): Candidate => ({ label, kind: 'constant', types: [BOOL] })),
    ...[...BUILTINS].map(([name, { signatures }]) =>
      predefined(
        name,
        'def',
        signatures.map((signature) => matchSignature(signature, []).result),
      ),
    ),
    ...['if', 'not'].map((label): Candidate => ({ label, kind: 'keyword', types: [] })),
  ];
  const seen = new Set<string>();
  return all.filter(({ label }) => !seen.has(label) && seen.add(label));
}

function declaredCandidate(declared: Declared): Candidate {
  const type = declared.ownHeader()?.type ?? NOTHING;
  const types = type.kind === 'Ruleset' || type.kind === 'Graph' ? [type, GAME] : [type];
  return { label: declared.name, kind: declared.kind, types, about: aboutOf({ declared }) };
}

/** A name that two imports give cannot be used. */
function declarationOf(scope: Scope, name: string): Declared | undefined {
  try {
    return scope.find({ kind: 'name', name, start: 0, end: 0 });
  } catch (error) {
    if (error instanceof SourceError) return undefined;
    throw error;
  }
}
