import type { Signature } from '../engine/builtins/signatures.js';
import type { Subject } from '../language/analysis.js';
import { type Meaning, resolve } from '../language/check/names.js';
import { declarationBehind } from '../language/check/positions.js';
import { openerOf, type Token } from '../language/lexer/token.js';
import type { Declared } from '../language/state/declared.js';
import type { SourceFile } from '../language/state/source-file.js';
import type { Unit } from '../language/state/unit.js';
import { aboutOf, parameterText } from '../language/subjects.js';
import { isHeapState, matchSignature, PIECE } from '../language/types/signatures.js';
import { typeName } from '../language/types/type-names.js';
import type { Parameter } from '../program/declaration.js';
import { GAME, type Type } from '../program/types.js';
import { type Cursor, cursorAt, itemsIn } from './cursor.js';
import { Sketch } from './sketch.js';

/** One way to call something. It reads `before`, then the `parts` with commas, then `after`. */
export interface CallForm extends Signature {
  readonly before: string;
  /** One for each parameter. */
  readonly parts: readonly string[];
  readonly after: string;
}

/** The call, or the settings of a ruleset, that a cursor is in. */
export interface OpenCall {
  /** Each with the parameter at the cursor, which may be past its last, and how the arguments before it fit. */
  readonly forms: readonly (CallForm & { readonly active: number; readonly fits: boolean })[];
  readonly about: Subject['about'];
  /** The types of the arguments before the cursor. */
  readonly given: readonly Type[];
  /** The parameters that may still be given by name. */
  readonly unnamed: readonly string[];
}

interface Callee {
  readonly forms: readonly CallForm[];
  readonly about?: Subject['about'];
}

/** The innermost call around an offset. */
export function callAt(file: SourceFile, offset: number): OpenCall | undefined {
  const cursor = cursorAt(file, offset);
  if (!cursor?.openers.length) return undefined;
  const sketch = new Sketch(cursor);
  for (const open of cursor.openers.toReversed()) {
    const call = callOpenedAt(cursor, sketch, open);
    if (call) return call;
  }
  return undefined;
}

export function callOpenedAt({ tokens, at }: Cursor, sketch: Sketch, open: number): OpenCall | undefined {
  const callee = calleeOf(tokens, sketch, open);
  if (!callee) return undefined;
  const items = itemsIn(tokens, open);
  const names = items.map(({ from }) => (tokens[from + 1]?.type === '=' ? tokens[from].value : undefined));
  const index = items.findIndex(({ to }) => at < to);
  const most = Math.max(...callee.forms.map(({ parameters }) => parameters.length));
  const given = items.slice(0, Math.min(index, most)).map(({ from, to }) => sketch.typeOf(tokens.slice(from, to)));
  const forms = callee.forms.map((form) => {
    const named = form.parameters.findIndex(({ name }) => name === names[index]);
    const active = named >= 0 ? named : form.repeats ? Math.min(index, form.parameters.length - 1) : index;
    const hasRoom = form.repeats || items.length <= form.parameters.length;
    return { ...form, active, fits: hasRoom && typeof matchSignature(form, given).misfit !== 'number' };
  });
  const positional = names.slice(0, index).filter((name) => name === undefined).length;
  const rest = callee.about?.kind === 'declared' ? forms[0].parameters.slice(positional) : [];
  const unnamed = rest.map(({ name }) => name).filter((name) => !names.includes(name));
  return { forms, about: callee.about, given, unnamed };
}

function calleeOf(tokens: readonly Token[], sketch: Sketch, open: number): Callee | undefined {
  const bracket = tokens[open].type;
  const at = (bracket === '(' && tokens[open - 1]?.type === ']' ? openerOf(tokens, open - 1) : open) - 1;
  const isHeader = at === 1 && ['def', 'game'].includes(tokens[0].type);
  if (bracket === '{' || isHeader || !['NAME', 'self'].includes(tokens[at]?.type)) return undefined;
  return sketch.inspect([tokens[at]], (unit, node) => {
    const meaning: Meaning =
      node.kind === 'name' ? resolve(unit, node) : { kind: 'value', expression: unit.check(node) };
    if (bracket === '(') return calleeMeant(unit, tokens[at].value, meaning);
    const declared = meaning.kind === 'game' ? meaning.declared : node.kind === 'self' && unit.ruleset?.declared;
    return declared ? declaredCallee(declared, tokens[at].value, true) : undefined;
  });
}

function calleeMeant(unit: Unit, name: string, meaning: Meaning): Callee | undefined {
  if (meaning.kind === 'function' || meaning.kind === 'piece') {
    const [predefined, signatures] =
      meaning.kind === 'piece' ? [name, [PIECE]] : [meaning.name, meaning.builtin.signatures];
    return { forms: signatures.map((signature) => plainForm(name, signature)), about: aboutOf({ predefined }) };
  }
  if (meaning.kind !== 'value') return declaredCallee(meaning.declared, name, false);
  const { type } = meaning.expression;
  if (type.kind === 'Graph') {
    return { forms: [plainForm(name, { parameters: [{ name: 'vertex', type: type.vertex }], result: GAME })] };
  }
  const declared = type.kind === 'Ruleset' ? declarationBehind(unit, meaning.expression) : undefined;
  return declared && declaredCallee(declared, name, false);
}

function plainForm(name: string, signature: Signature): CallForm {
  const parts = signature.parameters.map((parameter) => `${parameter.name}: ${typeName(parameter.type)}`);
  const after = `${signature.repeats ? ', …' : ''}): ${typeName(signature.result)}`;
  return { ...signature, before: `${name}(`, parts, after };
}

function declaredCallee(declared: Declared, name: string, inSettings: boolean): Callee | undefined {
  const header = declared.ownHeader();
  if (!header || (inSettings && header.settings.length === 0)) return undefined;
  const written = (parameters: readonly Parameter[]): string[] => parameters.map((one) => parameterText(declared, one));
  const [settings, state] = [written(header.settings), written(header.parameters)];
  const result = declared.kind === 'game' ? GAME : header.type;
  const repeats = declared.kind === 'game' && isHeapState(header.parameters.map(({ type }) => type));
  const ending = `${repeats ? ', …' : ''}): ${typeName(result)}`;
  const chosen = settings.length > 0 && name === declared.name ? `[${settings.join(', ')}]` : '';
  const form = inSettings
    ? { parameters: header.settings, before: `${name}[`, parts: settings, after: `](${state.join(', ')}${ending}` }
    : { parameters: header.parameters, repeats, before: `${name}${chosen}(`, parts: state, after: ending };
  return { forms: [{ ...form, result }], about: aboutOf({ declared }) };
}
