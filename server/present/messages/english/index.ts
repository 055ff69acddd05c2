import { RUN_PROBLEMS } from './run-problems.js';
import { SOURCE_PROBLEMS } from './source-problems.js';
import { WORKING } from './working.js';

export const ENGLISH_MESSAGES = { ...SOURCE_PROBLEMS, ...RUN_PROBLEMS, ...WORKING } as const;
