// Applies .dependency-cruiser.mjs, and limits the size of circles, which its rules cannot say.
import { cruise, format } from 'dependency-cruiser';
import config from '../.dependency-cruiser.mjs';

const MOST_IN_A_CIRCLE = 8;

const { output } = await cruise(['server', 'client'], { ...config.options, ruleSet: config, validate: true });
if (typeof output === 'string') throw new Error(output);
const report = await format(output, { outputType: 'err' });
console.log(report.output);

const circular = new Map(
  output.modules.map(({ source, dependencies }) => [source, dependencies.filter((one) => one.circular)]),
);
const tooLarge = [...circular.keys()].filter((start) => {
  const circle = new Set([start]);
  for (const file of circle) for (const { resolved } of circular.get(file) ?? []) circle.add(resolved);
  return circle.size > MOST_IN_A_CIRCLE;
});
if (tooLarge.length > 0) console.log(`In a circle of more than ${MOST_IN_A_CIRCLE} files:\n${tooLarge.join('\n')}`);
process.exitCode = report.exitCode > 0 || tooLarge.length > 0 ? 1 : 0;
