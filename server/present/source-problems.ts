import type { SourceProblem } from '../protocol/source-problems.js';

/** Plain text, with code in backticks. */
export function describeSourceProblem(problem: SourceProblem): string {
  switch (problem.code) {
    case 'not-text':
      return 'This is no text file.';
  }
}
