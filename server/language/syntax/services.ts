import {
  createDefaultCoreModule,
  createDefaultSharedCoreModule,
  EmptyFileSystem,
  inject,
  type LangiumCoreServices,
  type Module,
  type PartialLangiumCoreServices,
} from 'langium';
import { NimberGeneratedModule, NimberGeneratedSharedModule } from '../generated/module.js';
import { LazyLookahead } from './lazy-lookahead.js';
import { NimberLexer } from './lexer.js';
import { SpanBuilder } from './span-builder.js';

type AddedServices = { parser: { Lexer: NimberLexer } };

type NimberServices = LangiumCoreServices & AddedServices;

const NimberModule: Module<NimberServices, PartialLangiumCoreServices & AddedServices> = {
  parser: {
    Lexer: (services) => new NimberLexer(services.Grammar),
    // Each statement is parsed by itself, so the parser need not recover.
    ParserConfig: () => ({ maxLookahead: 1, recoveryEnabled: false, lookaheadStrategy: new LazyLookahead() }),
    // Only the missing token is kept: habits/syntax-errors.ts makes the problem.
    ParserErrorMessageProvider: () => ({
      buildMismatchTokenMessage: ({ expected }) => expected.name,
      buildNotAllInputParsedMessage: () => '',
      buildNoViableAltMessage: () => '',
      buildEarlyExitMessage: () => '',
    }),
  },
};

/** The Langium services of the language. They need no editor. */
export function createNimberServices(): NimberServices {
  const shared = inject(createDefaultSharedCoreModule(EmptyFileSystem), NimberGeneratedSharedModule);
  const services = inject(createDefaultCoreModule({ shared }), NimberGeneratedModule, NimberModule);
  shared.ServiceRegistry.register(services);
  // Langium has no service for this, so check it on every upgrade.
  Reflect.set(services.parser.LangiumParser, 'nodeBuilder', new SpanBuilder());
  return services;
}
