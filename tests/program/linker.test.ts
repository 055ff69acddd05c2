import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Linker } from '../../server/program/linker.js';
import { JobReceiver, JobSender } from '../../server/program/parcel.js';

const COUNT = 7;
const index = fc.nat(COUNT - 1);
const graphs = fc.array(fc.array(index, { maxLength: 3 }), { minLength: COUNT, maxLength: COUNT });

/** Declaration k uses those of `graph[k]`. Each question names one declaration. */
function jobsOf(graph, order, edited) {
  const declarations = graph.map((used, k) => ({ text: k === edited, body: used.map((key) => ({ key: `${key}` })) }));
  const linker = new Linker((key) => declarations[key]);
  return new Map(order.map((k) => [k, linker.job({ key: `${k}` })]));
}

function reachedFrom(graph, start) {
  const reached = new Set([start]);
  for (const k of reached) for (const used of graph[k]) reached.add(used);
  return reached;
}

const ALL = [...Array(COUNT).keys()];

test('an edit changes the hashes of just the jobs that depend on it, in whatever order they are linked', () => {
  const property = fc.property(graphs, index, (graph, edited) => {
    const [before, after] = [jobsOf(graph, ALL), jobsOf(graph, ALL.toReversed(), edited)];
    const changed = ALL.filter((k) => before.get(k).hash !== after.get(k).hash);
    expect(changed).toEqual(ALL.filter((k) => reachedFrom(graph, k).has(edited)));
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('a worker gets each declaration once, and can rebuild every job', () => {
  const property = fc.property(graphs, (graph) => {
    const [sender, receiver] = [new JobSender(), new JobReceiver()];
    let sent = 0;
    for (const job of jobsOf(graph, ALL).values()) {
      const parcel = structuredClone(sender.pack(job));
      sent += parcel.fresh.length;
      expect(receiver.unpack(parcel)).toEqual(job);
    }
    expect(sent).toBe(COUNT);
  });
  fc.assert(property, { seed: 2, numRuns: 50 });
});

test('a long chain needs no deep stack', () => {
  const chain = Array.from({ length: 30_000 }, (_, k) => (k > 0 ? [k - 1] : []));
  expect(new JobSender().pack(jobsOf(chain, [29_999]).get(29_999)).fresh.length).toBe(30_000);
});
