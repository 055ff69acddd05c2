import {
  createDefaultCoreModule,
  createDefaultSharedCoreModule,
  type DefaultSharedCoreModuleContext,
  EmptyFileSystem,
  inject,
  type LangiumCoreServices,
  type Module,
  type PartialLangiumCoreServices,
} from 'langium';
import { NimberGeneratedModule, NimberGeneratedSharedModule } from './generated/module.js';
import { NimberLexer } from './syntax/lexer.js';

type AddedServices = { parser: { Lexer: NimberLexer } };

export type NimberServices = LangiumCoreServices & AddedServices;

const NimberModule: Module<NimberServices, PartialLangiumCoreServices & AddedServices> = {
  parser: {
    Lexer: (services) => new NimberLexer(services),
    // Each statement is parsed by itself, so the parser need not recover.
    ParserConfig: () => ({ maxLookahead: 1, recoveryEnabled: false }),
    // Only the missing token is kept: syntax/syntax-errors.ts makes the problem.
    ParserErrorMessageProvider: () => ({
      buildMismatchTokenMessage: ({ expected }) => expected.name,
      buildNotAllInputParsedMessage: () => '',
      buildNoViableAltMessage: () => '',
      buildEarlyExitMessage: () => '',
    }),
  },
};

/** The Langium services of the language. They need no editor. */
export function createNimberServices(context: DefaultSharedCoreModuleContext = EmptyFileSystem): NimberServices {
  const shared = inject(createDefaultSharedCoreModule(context), NimberGeneratedSharedModule);
  const services = inject(createDefaultCoreModule({ shared }), NimberGeneratedModule, NimberModule);
  shared.ServiceRegistry.register(services);
  return services;
}
