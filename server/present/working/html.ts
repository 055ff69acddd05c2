// The working as a page that needs no script.

import { xmlText } from '../notation/xml.js';
import { cutToFit, type Outline, type OutlineTable, type Sentence } from './outline.js';

const MOST_LINES = 3000;

export function outlineHtml(whole: Outline): string {
  const { line, table, children } = cutToFit(whole, MOST_LINES).outline;
  return `<h2>${sentenceHtml(line)}</h2>${tableHtml(table)}${stepsHtml(children)}`;
}

function stepsHtml(steps: readonly Outline[]): string {
  return steps.length === 0 ? '' : `<ul>${steps.map((step) => `<li>${stepHtml(step)}</li>`).join('')}</ul>`;
}

function stepHtml({ line, table, children, folded }: Outline): string {
  const [heading, below] = [sentenceHtml(line) + tableHtml(table), stepsHtml(children)];
  return folded && below ? `<details><summary>${heading}</summary>${below}</details>` : heading + below;
}

function tableHtml(table: OutlineTable | undefined): string {
  if (!table) return '';
  const rows = table.rows.map(([heading = [], ...cells], index) => {
    const content = cells.map((cell) => `<td>${sentenceHtml(cell)}</td>`).join('');
    return `<tr${index === table.ruleAbove ? ' class="ruled"' : ''}><th>${sentenceHtml(heading)}</th>${content}</tr>`;
  });
  return `<table>${rows.join('')}</table>`;
}

function sentenceHtml(sentence: Sentence): string {
  return sentence
    .map((span) => (typeof span === 'string' ? xmlText(span) : `<code>${xmlText(span.code)}</code>`))
    .join('');
}
