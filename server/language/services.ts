import {
  createDefaultCoreModule,
  createDefaultSharedCoreModule,
  createLangiumParser,
  EmptyFileSystem,
  inject,
  type LangiumCoreServices,
  type LangiumParser,
  type Module,
  type PartialLangiumCoreServices,
} from 'langium';
import { NimberGeneratedModule, NimberGeneratedSharedModule } from './generated/module.js';
import { LazyLookahead } from './syntax/lazy-lookahead.js';
import { NimberLexer } from './syntax/lexer.js';

type AddedServices = { parser: { Lexer: NimberLexer } };

export type NimberServices = LangiumCoreServices & AddedServices;

const NimberModule: Module<NimberServices, PartialLangiumCoreServices & AddedServices> = {
  parser: {
    Lexer: (services) => new NimberLexer(services.Grammar),
    LangiumParser: createParser,
    // Each statement is parsed by itself, so the parser need not recover.
    ParserConfig: () => ({ maxLookahead: 1, recoveryEnabled: false, lookaheadStrategy: new LazyLookahead() }),
    // Only the missing token is kept: syntax/syntax-errors.ts makes the problem.
    ParserErrorMessageProvider: () => ({
      buildMismatchTokenMessage: ({ expected }) => expected.name,
      buildNotAllInputParsedMessage: () => '',
      buildNoViableAltMessage: () => '',
      buildEarlyExitMessage: () => '',
    }),
  },
};

function createParser(services: NimberServices): LangiumParser {
  const parser = createLangiumParser(services);
  // The lexer gives no hidden token, and Langium's search for their place takes quadratic time on a long list.
  Reflect.get(parser, 'nodeBuilder').addHiddenNodes = (): void => {};
  return parser;
}

/** The Langium services of the language. They need no editor. */
export function createNimberServices(): NimberServices {
  const shared = inject(createDefaultSharedCoreModule(EmptyFileSystem), NimberGeneratedSharedModule);
  const services = inject(createDefaultCoreModule({ shared }), NimberGeneratedModule, NimberModule);
  shared.ServiceRegistry.register(services);
  return services;
}
