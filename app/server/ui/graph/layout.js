// Places the nodes and edges of a compiled graph.
import { END, START } from "../state/checkpoints.js";
import { graphlib, layout } from "../vendor/dagre.js";

const NODE_HEIGHT = 20;
const LETTER_WIDTH = 6.1;
const GAP = 5;
const PER_ROW = 3;
const SPACING = { nodesep: 22, edgesep: 9, ranksep: 15, marginx: 12, marginy: 10 };

export const labelOf = (id) => id.replace(/^__(.*)__$/, "$1");

/**
 * Nodes with the very same edges share a box, and their edges are drawn once, to the box. So an edge has the `pairs`
 * of nodes that it stands for.
 */
export function laidOut({ nodes, edges }) {
  const ends = (id, near, far) => edges.filter((edge) => edge[near] === id).map((edge) => edge[far]).sort();
  const wiring = (id) => JSON.stringify([ends(id, "source", "target"), ends(id, "target", "source")]);
  const boxes = [...Map.groupBy(nodes.map(({ id }) => id), wiring).values()];
  const boxOf = (id) => boxes.find((members) => members.includes(id))[0];
  const bundles = [...Map.groupBy(edges, ({ source, target }) => `${boxOf(source)} ${boxOf(target)}`).values()];
  const links = bundles.map((pairs) => ({ from: boxOf(pairs[0].source), to: boxOf(pairs[0].target), pairs }));

  // The layout breaks cycles in the order of the edges. With the longest way first, that one runs straight down.
  const spine = longestWay(links, [START]);
  const isSpine = ({ from, to }) => spine.includes(from) && spine[spine.indexOf(from) + 1] === to;
  const graph = new graphlib.Graph().setGraph({ ...SPACING });
  for (const members of boxes) graph.setNode(members[0], sizeOf(members));
  for (const link of links.toSorted((one, other) => isSpine(other) - isSpine(one))) {
    graph.setEdge(link.from, link.to, { weight: isSpine(link) ? 10 : 1 });
  }
  layout(graph);

  return {
    width: graph.graph().width,
    height: graph.graph().height,
    boxes: boxes.filter((members) => members.length > 1).map(([id]) => graph.node(id)),
    nodes: boxes.flatMap((members) => placed(members, graph.node(members[0]))).sort((one, other) => one.y - other.y),
    edges: links.map(({ from, to, pairs }) => ({ pairs, path: curve(graph.edge(from, to).points) })),
  };
}

function longestWay(links, way) {
  if (way.at(-1) === END) return way;
  return links
    .filter(({ from, to }) => from === way.at(-1) && !way.includes(to))
    .map(({ to }) => longestWay(links, [...way, to]))
    .reduce((longest, other) => (other.length > longest.length ? other : longest), []);
}

function sizeOf(members) {
  const cell = Math.max(...members.map((id) => labelOf(id).length)) * LETTER_WIDTH + 16;
  if (members.length === 1) return { width: cell, height: NODE_HEIGHT, cell };
  const [columns, rows] = [Math.min(members.length, PER_ROW), Math.ceil(members.length / PER_ROW)];
  return { width: columns * (cell + GAP) + GAP, height: rows * (NODE_HEIGHT + GAP) + GAP, cell };
}

function placed(members, { x, y, width, height, cell }) {
  const inset = members.length > 1 ? GAP : 0;
  return members.map((id, at) => ({
    id,
    x: x - width / 2 + inset + (at % PER_ROW) * (cell + GAP) + cell / 2,
    y: y - height / 2 + inset + Math.floor(at / PER_ROW) * (NODE_HEIGHT + GAP) + NODE_HEIGHT / 2,
    width: cell,
    height: NODE_HEIGHT,
  }));
}

/** Rounds each corner between the middles of its two sides. */
function curve(points) {
  const [first, last] = [points[0], points.at(-1)];
  const bends = points.slice(1, -1).map(({ x, y }, at) => {
    const next = points[at + 2];
    return next === last ? `Q${x},${y} ${last.x},${last.y}` : `Q${x},${y} ${(x + next.x) / 2},${(y + next.y) / 2}`;
  });
  return `M${first.x},${first.y}${bends.join("") || `L${last.x},${last.y}`}`;
}
