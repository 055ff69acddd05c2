// Plain search of whole positions. `moves(summand, side)` lists sums, and `goal(summand)` names an ending.

const PLAYERS = ['Left', 'Right', 'Draw'];

/** Who wins a sum, and in how many moves, by going through all positions again until nothing changes. */
function solve({ moves, goal }, start, misere) {
  const nodes = new Map();
  const visit = (summands, side) => {
    const key = `${summands.toSorted()}/${side}`;
    if (nodes.has(key)) return nodes.get(key);
    const node = { side };
    nodes.set(key, node);
    node.next = summands.flatMap((summand, index) =>
      moves(summand, side).map((parts) => visit(summands.toSpliced(index, 1, ...parts), 1 - side)),
    );
    const verdict = { 'left wins': 0, 'right wins': 1, 'next wins': side, 'previous wins': 1 - side, draw: 2 }[
      goal(summands[0])
    ];
    if (node.next.length === 0) Object.assign(node, { winner: verdict ?? (misere ? side : 1 - side), length: 0 });
    return node;
  };
  const roots = [visit(start, 0), visit(start, 1)];
  for (let length = 1; ; length++) {
    const decided = [...nodes.values()].flatMap((node) => {
      if (node.winner !== undefined) return [];
      if (node.next.some(({ winner }) => winner === node.side)) return [[node, node.side]];
      return node.next.every(({ winner }) => winner === 1 - node.side) ? [[node, 1 - node.side]] : [];
    });
    if (decided.length === 0) return roots.map((root) => ({ ...root, winner: root.winner ?? 2 }));
    for (const [node, winner] of decided) Object.assign(node, { winner, length });
  }
}

/** Claims about `game`, which is the sum of `summands` under the plain `ruleset`. */
export function claimsOnPlay(game, ruleset, summands, misere) {
  return solve(ruleset, summands, misere)
    .flatMap(({ winner, length, side }) => [
      `assert winner(${game}, ${PLAYERS[side]}) == ${PLAYERS[winner]}`,
      `assert bruteforce(${game}) == outcome(${game})`,
      ...(winner === 2 ? [] : [`assert remoteness(${game}, ${PLAYERS[side]}) == ${length}`]),
      `assert winning_moves(${game}, ${PLAYERS[side]}) == [H for H in options(${game}, ${PLAYERS[side]}) if winner(H, ${PLAYERS[1 - side]}) == ${PLAYERS[side]}]`,
    ])
    .join('\n');
}
