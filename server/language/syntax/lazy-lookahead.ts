import { type BaseParser, type ILookaheadStrategy, LLkLookaheadStrategy } from 'chevrotain';

type Alternation = ILookaheadStrategy['buildLookaheadForAlternation'];
type Optional = ILookaheadStrategy['buildLookaheadForOptional'];

/** Works out each choice of the grammar when the parser first meets it. Doing them all would slow every start. */
export class LazyLookahead extends LLkLookaheadStrategy {
  override buildLookaheadForAlternation(options: Parameters<Alternation>[0]): ReturnType<Alternation> {
    return lazily(() => super.buildLookaheadForAlternation(options));
  }

  override buildLookaheadForOptional(options: Parameters<Optional>[0]): ReturnType<Optional> {
    return lazily(() => super.buildLookaheadForOptional(options));
  }
}

type Choice<Operands extends unknown[], Result> = (this: BaseParser, ...operands: Operands) => Result;

function lazily<Operands extends unknown[], Result>(build: () => Choice<Operands, Result>): Choice<Operands, Result> {
  let choose: Choice<Operands, Result> | undefined;
  return function (...operands) {
    choose ??= build();
    return choose.apply(this, operands);
  };
}
