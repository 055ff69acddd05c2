// The working in words: as an outline, a hint, plain text, Markdown and LaTeX.

import type { Explanation, Finding, Step, Working } from '../../protocol/explanation.js';
import type { Language } from '../messages/language.js';
import { rulesetText, valueText } from '../notation/data-text.js';
import { outcomeText, PLAIN, type Setting } from '../notation/game-text.js';
import { LATEX_STYLE, notationLatex, textLatex } from '../notation/latex.js';
import { MARKDOWN } from '../notation/markup.js';
import { phrases, type Style, shorten } from '../notation/style.js';
import { grundyLines, periodLines } from './heaps.js';
import { cutToFit, marked, type Outline, type OutlineTable, type Sentence } from './outline.js';
import { playLines } from './play.js';
import { comparisonLines, valueLines } from './values.js';
import { type Lines, Writer } from './writer.js';

/** How many lines the folds may open to. */
export const HOVER_LINES = 40;
const TERMINAL_LINES = 120;
const COPY_LINES = 400;
const LONGEST_RESULT = 5000;

const OPERATORS: Readonly<Record<string, string>> = { '==': '=', '!=': '≠', '<=': '≤', '>=': '≥', '||': '‖' };

export function explanationOutline(explanation: Explanation, style: Style): Outline {
  const writer = new Writer(explanation, style, stepsLines);
  const resultStyle = { ...style, maxLength: Math.min(style.maxLength, LONGEST_RESULT) };
  return writer.line(findingText(writer, explanation.parts[0].finding, resultStyle), writer.stepsOf(0));
}

function findingText(writer: Writer, finding: Finding, resultStyle: Style = writer.style): string {
  const { say, style } = writer;
  switch (finding.kind) {
    case 'value':
      return writer.hasValue(finding.game, finding.value, marked(valueText(finding.value, resultStyle)));
    case 'grundy':
      return say('finding.grundy', {
        misere: finding.misere,
        game: writer.form(finding.game),
        grundy: shorten(finding.grundy, resultStyle),
      });
    case 'xor': {
      const numbers = finding.numbers.map((number) => writer.digits(number));
      if (finding.omitted > 0) numbers.push('…');
      return say('finding.is', { subject: marked(numbers.join(' xor ')), result: shorten(finding.total, resultStyle) });
    }
    case 'outcome':
    case 'start':
      return say('finding.of', { game: writer.form(finding.game), result: briefText(finding, style) });
    case 'comparison': {
      const { operands, questions, operators, holds } = finding;
      const chain = operands.map((operand, index) => {
        const operator = operators[index - 1];
        const asked = questions?.[index];
        const call = asked && `${asked.name}(${asked.operands.map((datum) => writer.datumText(datum)).join(', ')})`;
        return (operator ? ` ${OPERATORS[operator] ?? operator} ` : '') + (call ?? writer.datumText(operand));
      });
      return say('finding.is', { subject: marked(chain.join('')), result: String(holds) });
    }
    case 'period': {
      const entries = say('working.entries', finding);
      return say('finding.period', { ...finding, entries, ruleset: marked(rulesetText(finding.ruleset, style)) });
    }
  }
}

function stepsLines(writer: Writer, { finding, steps }: Working): Lines {
  return steps.map((step, index) => stepLines(writer, step, steps.slice(0, index), finding));
}

function stepLines(writer: Writer, step: Step, before: readonly Step[], finding: Finding): Lines {
  switch (step.code) {
    case 'given':
      return writer.supported(findingText(writer, step.finding), step.why);
    case 'too-many-moves':
      return writer.say('working.tooManyMoves', step);
    case 'options':
    case 'form':
    case 'dominated':
    case 'reversible':
    case 'mex-rule':
    case 'more-simplifications':
    case 'simplest-number':
    case 'canonical':
    case 'sum':
    case 'multiple':
    case 'sign':
      return valueLines(writer, step, before);
    case 'difference':
    case 'relation':
    case 'subtraction':
    case 'stops':
      return comparisonLines(writer, step, before);
    case 'misere-rule':
    case 'no-move':
    case 'wins':
    case 'loses':
    case 'ranks':
    case 'line':
      return playLines(writer, step);
    case 'sequence':
    case 'window':
    case 'shorter-period':
    case 'remainders':
    case 'differ':
    case 'same-place':
      return periodLines(writer, step, before, finding.kind === 'period' ? finding.length : undefined);
    default:
      return grundyLines(writer, step, finding.kind === 'grundy' && finding.misere);
  }
}

export function explanationHint({ parts: [{ finding, steps }] }: Explanation, style: Style): string {
  return phrases([briefText(finding, style), style.say('working.hint', { steps: steps.length })], style);
}

function briefText(finding: Finding, style: Style): string {
  const { say } = style;
  switch (finding.kind) {
    case 'value':
      return valueText(finding.value, style);
    case 'grundy':
      return finding.misere
        ? shorten(finding.grundy, style)
        : say('hint.grundy', { values: shorten(finding.grundy, style) });
    case 'xor':
      return shorten(finding.total, style);
    case 'outcome':
      return outcomeText(finding.outcome, style);
    case 'start': {
      const { starter, result, length } = finding;
      const player = say('working.starter', { mover: starter });
      return say('finding.start', { player, starter, result, length });
    }
    case 'comparison':
      return String(finding.holds);
    case 'period':
      return say('hint.period', finding);
  }
}

function set(sentence: Sentence, setting: Setting): string {
  return sentence.map((span) => (typeof span === 'string' ? setting.prose(span) : setting.code(span.code))).join('');
}

/** Gives each line, with its depth, to `write`; and ends with a note if some of the working did not fit. */
function written(
  explanation: Explanation,
  style: Style,
  mostLines: number,
  write: (outline: Outline, depth: number) => string[],
): string[] {
  const { outline, isCut } = cutToFit(explanationOutline(explanation, style), mostLines);
  const visit = (node: Outline, depth: number): string[] => [
    ...write(node, depth),
    ...node.children.flatMap((child) => visit(child, depth + 1)),
  ];
  return [
    ...visit(outline, 0),
    ...(isCut ? write({ line: [style.say('working.cut')], children: [], folded: false }, 0) : []),
  ];
}

function tableLines({ rows, ruleAbove }: OutlineTable): string[] {
  const cells = rows.map((row) => row.map((cell) => set(cell, PLAIN)));
  const widths: number[] = [];
  for (const row of cells) for (const [at, cell] of row.entries()) widths[at] = Math.max(widths[at] ?? 0, cell.length);
  const lines = cells.map((row) =>
    row.map((cell, at) => (at === 0 ? cell.padEnd(widths[0]) : cell.padStart(widths[at]))).join('  '),
  );
  return ruleAbove === undefined ? lines : lines.toSpliced(ruleAbove, 0, '-'.repeat(lines[0].length));
}

export function explanationText(explanation: Explanation, style: Style, mostLines: number = TERMINAL_LINES): string {
  return written(explanation, style, mostLines, ({ line, table }, depth) => {
    const indent = '  '.repeat(depth);
    return [indent + set(line, PLAIN), ...(table ? tableLines(table).map((row) => `${indent}    ${row}`) : [])];
  }).join('\n');
}

export function explanationMarkdown(explanation: Explanation, style: Style, mostLines: number = COPY_LINES): string {
  const lines = written(explanation, style, mostLines, ({ line, table }, depth) => {
    const text = set(line, MARKDOWN);
    if (depth === 0) return ['', text, ''];
    const block = table ? MARKDOWN.block(tableLines(table).join('\n'), 'text').split('\n') : [];
    return [`- ${text}`, ...block.map((row) => `  ${row}`)].map((row) => '  '.repeat(depth - 1) + row);
  });
  return lines.join('\n').trim();
}

const LATEX: Setting = { code: (code) => `$${notationLatex(code)}$`, prose: textLatex };

/** Paragraphs to paste into a document. They are indented by hand, since LaTeX's lists nest only four deep. */
export function explanationLatex(explanation: Explanation, language: Language): string {
  const style = { ...language, ascii: false, maxLength: LATEX_STYLE.maxLength };
  const paragraph = (content: string, level: number): string => `{\\leftskip=${level}em\\noindent ${content}\\par}`;
  return written(explanation, style, COPY_LINES, ({ line, table }, depth) => [
    paragraph(set(line, LATEX), depth),
    ...(table ? [paragraph(tableLatex(table), depth + 1)] : []),
  ]).join('\n');
}

function tableLatex({ rows, ruleAbove }: OutlineTable): string {
  const columns = Math.max(...rows.map((row) => row.length));
  const lines = rows.map(
    (row, index) => `${index === ruleAbove ? '\\hline ' : ''}${row.map((cell) => set(cell, LATEX)).join(' & ')} \\\\`,
  );
  return [`\\begin{tabular}{l${'r'.repeat(columns - 1)}}`, ...lines, '\\end{tabular}'].join('\n');
}
