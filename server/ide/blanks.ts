// A statement with a `?` does not parse, so all that is known of what it asks comes from its tokens.

import type { Analysis } from '../language/analysis.js';
import { blocksIn } from '../language/lexer/layout.js';
import { closerOf, type Token, words } from '../language/lexer/token.js';
import type { Statement } from '../language/parts.js';
import type { Declared } from '../language/state/declared.js';
import type { Entry } from '../language/state/source-file.js';
import { digest } from '../program/digest.js';

const BEFORE_ANSWER = words('== =');

/** A claim that waits for a `?`, of its own or in something that it uses. */
export interface OpenClaim {
  readonly statement: Statement;
  readonly blanks: readonly Token[];
  /** The same for as long as it asks the same question, wherever its lines move. */
  readonly key: string;
}

/** It has a `?` in place of an answer, or uses something that has. */
export function isUnanswered({ work }: Statement): boolean {
  return work.kind === 'broken' ? work.problem.code === 'blank' : work.kind === 'blocked' && work.byBlank === true;
}

/** The open questions of one version of a file, and the lines whose results could answer them. */
export class Blanks {
  readonly claims = new Map<Statement, OpenClaim>();
  private readonly openScopes = new Set<Entry['scope']>();
  /** The declarations that open claims use, and the tokens of both as one text. */
  private readonly used = new Set<Declared>();
  private asked = '';

  constructor({ file, statements, problems }: Analysis) {
    if (problems.length === 0) return;
    const asking = new Set<Entry>();
    /** Claims that share a blank put one question together. */
    const questions = new Map<Token, string>();
    const open = statements.flatMap((statement) => {
      const { entry } = statement;
      const isOpen = statement.kind === 'assert' && isUnanswered(statement);
      // Between deleting a `?` and typing the answer, the question is as open as before.
      const isEmptied = entry.scope !== file.scope && BEFORE_ANSWER.has(entry.block.head.tokens.at(-1)?.type ?? '');
      if (!isOpen && !isEmptied) return [];
      const parts = withAllUsed(entry);
      for (const part of parts) asking.add(part);
      if (entry.scope !== file.scope) this.openScopes.add(entry.scope);
      if (!isOpen) return [];
      const blanks = parts.flatMap(blanksIn);
      const own = digest(joined(parts.flatMap(tokensOf)));
      for (const blank of blanks) questions.set(blank, digest(own + (questions.get(blank) ?? '')));
      return { statement, blanks, own };
    });
    for (const { own, ...claim } of open) {
      const key = digest(own + claim.blanks.map((blank) => questions.get(blank)));
      this.claims.set(claim.statement, { ...claim, key });
    }
    for (const { declared } of asking) if (declared) this.used.add(declared);
    this.asked = [...asking].map((part) => joined(tokensOf(part))).join('');
  }

  /** It is in the exercise of an open claim, or is about something that one uses, or repeats a part of one. */
  givesAway({ kind, entry }: Statement): boolean {
    if (this.asked === '' || kind === 'assert') return false;
    if (this.openScopes.has(entry.scope)) return true;
    return (
      withAllUsed(entry).some(({ declared }) => declared && this.used.has(declared)) ||
      subjectsOf(entry).some((subject) => this.asked.includes(joined(subject)))
    );
  }
}

/** The entry, then the declarations of its file that it names, directly or not. */
export function withAllUsed(entry: Entry): Entry[] {
  const found = new Map([[entry.block, entry]]);
  for (const user of found.values()) {
    for (const { type, value } of tokensOf(user)) {
      const declared = type === 'NAME' ? user.scope.findDeclaredHere(value) : undefined;
      if (declared && !found.has(declared.block)) {
        found.set(declared.block, { block: declared.block, scope: declared.scope, declared });
      }
    }
  }
  return [...found.values()];
}

export function blanksIn(entry: Entry): Token[] {
  return tokensOf(entry).filter(({ type }) => type === '?');
}

function tokensOf({ block }: Entry): Token[] {
  return blocksIn(block).flatMap(({ head }) => head.tokens);
}

function joined(tokens: readonly Token[]): string {
  return `\0${tokens.map(({ value }) => value).join('\0')}\0`;
}

/** The expression that a line shows, and what that is a question about: `Nim(3)` in `explain(grundy(Nim(3)))`. */
function subjectsOf({ block: { head, body } }: Entry): (readonly Token[])[] {
  if (body) return [];
  const subjects = [head.tokens.slice(head.tokens[0].type === 'let' ? 3 : 0)];
  for (const tokens of subjects) {
    const isQuestion = /^\p{Ll}/u.test(tokens[0]?.value ?? '') && tokens[1]?.type === '(';
    if (isQuestion && closerOf(tokens, 1) === tokens.length - 1) subjects.push(tokens.slice(2, -1));
  }
  return subjects.filter((tokens) => tokens.length > 1 || tokens[0]?.literal);
}
