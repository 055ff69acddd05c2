import { namesTakenApart } from './habits/bindings.js';
import { type Block, layOutFile } from './lexer/layout.js';
import { closerOf, type Token } from './lexer/token.js';
import { Declared } from './state/declared.js';
import { Scope } from './state/scope.js';
import { type Environment, SourceFile } from './state/source-file.js';
import { isBinary } from './text/binary.js';
import { pastLimit } from './text/limits.js';
import { fault } from './text/source-error.js';
/** Cuts a text into statements and declares their names, with no check yet. Keys start with `keyPrefix`. */
export function readFile(uri: string, text: string, keyPrefix: string, environment: Environment): SourceFile {
  const read = isBinary(text) ? undefined : layOutFile(text);
  const file = new SourceFile(uri, text, Array.isArray(read) ? read : [], environment);
  if (!Array.isArray(read))
    file.report(fault(read ? pastLimit(read) : { code: 'not-text' }, { start: 0, end: 0 }), 'error');
  declare(file, file.blocks, file.scope, keyPrefix);
  return file;
}

function declare(file: SourceFile, blocks: readonly Block[], scope: Scope, keyPrefix: string): void {
  const titles = new Map<string, number>();
  for (const block of blocks) {
    const { tokens } = block.head;
    const [{ type }, name] = tokens;
    const declares = (type === 'let' || type === 'def' || type === 'game' || type === 'graph') && name?.type === 'NAME';
    const declared = declares ? declareName(file, type, name, block, scope, keyPrefix) : undefined;
    file.entries.push({ block, scope, declared });
    const intended = declares ? undefined : intendedName(tokens);
    for (const { value } of intended ? [intended] : namesTakenApart(tokens)) scope.intend(value);
    if (type === 'exercise' && block.body) {
      const title = name?.value ?? '';
      titles.set(title, (titles.get(title) ?? 0) + 1);
      declare(file, block.body.lines, new Scope(scope), `${keyPrefix}${JSON.stringify(title)}${titles.get(title)}/`);
    }
  }
}

function declareName(
  file: SourceFile,
  kind: Declared['kind'],
  name: Token,
  block: Block,
  scope: Scope,
  keyPrefix: string,
): Declared {
  const declared = new Declared(kind, name, keyPrefix + name.value, block, file, scope);
  const earlier = scope.own.get(name.value);
  // The later one takes the name, so that what uses the name is blocked rather than given one of two meanings.
  if (earlier) {
    declared.breakWith(fault({ code: 'duplicate-name', name: name.value }, name));
    earlier.key = `${earlier.key}@${earlier.block.start}`;
    file.environment.declarations.set(earlier.key, earlier);
  }
  file.environment.declarations.set(declared.key, declared);
  scope.own.set(name.value, declared);
  return declared;
}

/** The name in `G = …`, `f(n) = …` or `gmae G(n) …`. */
function intendedName(tokens: readonly Token[]): Token | undefined {
  const [first, second] = tokens;
  if (first.type !== 'NAME' || !second) return undefined;
  if (second.type === 'NAME') return ['=', '(', '[', '{'].includes(tokens[2]?.type) ? second : undefined;
  const after = second.type === '(' ? tokens[closerOf(tokens, 1) + 1] : second;
  return after?.type === '=' || after?.type === ':=' ? first : undefined;
}
