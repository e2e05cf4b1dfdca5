// Places the nodes and edges of a compiled graph.
import { END, START } from "../state/checkpoints.js";
import { coordSimplex, graph, sugiyama } from "../vendor/dag.js";

const NODE_HEIGHT = 20;
const LETTER_WIDTH = 6.1;
const GAP = 5;
const PER_ROW = 3;
const GAPS = [13, 17];
const MARGIN = 12;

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

  // The longest way from start to end runs straight down, and the other nodes and edges make room for it.
  const spine = longestWay(links, [START]);
  const order = flowOrder(links, spine);
  const downward = ({ from, to }) => [from, to].sort((one, other) => order.indexOf(one) - order.indexOf(other));
  const isSpine = (upper, lower) => spine.includes(upper) && spine[spine.indexOf(upper) + 1] === lower;
  const dag = graph();
  const spots = new Map(boxes.map((members) => [members[0], dag.node({ members, ...sizeOf(members) })]));
  const routes = [...Map.groupBy(links, (link) => String(downward(link))).values()].map((both) => {
    const [upper, lower] = downward(both[0]);
    return dag.link(spots.get(upper), spots.get(lower), { both, upper, isSpine: isSpine(upper, lower) });
  });
  const { width, height } = sugiyama()
    .nodeSize(({ data }) => [data.width, data.height])
    .gap(GAPS)
    .coord(coordSimplex().weight(({ data }) => (data.isSpine ? [100, 100, 100] : [2, 1, 20])))(dag);

  return {
    view: { x: -MARGIN, y: -MARGIN, width: width + 2 * MARGIN, height: height + 2 * MARGIN },
    boxes: [...spots.values()].filter(({ data }) => data.members.length > 1).map(({ x, y, data }) => ({ x, y, ...data })),
    nodes: order.flatMap((id) => placed(spots.get(id))),
    edges: routes.flatMap((route) => edgesOf(route, [...spots.values()])),
  };
}

function longestWay(links, way) {
  if (way.at(-1) === END) return way;
  return links
    .filter(({ from, to }) => from === way.at(-1) && !way.includes(to))
    .map(({ to }) => longestWay(links, [...way, to]))
    .reduce((longest, other) => (other.length >= longest.length ? other : longest), []);
}

/** Each node before those that it leads to, but for the edges that close a loop. */
function flowOrder(links, spine) {
  const [seen, order] = [new Set(), []];
  function visit(id) {
    if (seen.has(id)) return;
    seen.add(id);
    const onward = spine.includes(id) ? spine.slice(spine.indexOf(id) + 1) : [];
    [...onward, ...links.filter(({ from }) => from === id).map(({ to }) => to)].forEach(visit);
    order.unshift(id);
  }
  visit(START);
  return order;
}

function sizeOf(members) {
  const cell = Math.max(...members.map((id) => labelOf(id).length)) * LETTER_WIDTH + 16;
  if (members.length === 1) return { width: cell, height: NODE_HEIGHT, cell };
  const [columns, rows] = [Math.min(members.length, PER_ROW), Math.ceil(members.length / PER_ROW)];
  return { width: columns * (cell + GAP) + GAP, height: rows * (NODE_HEIGHT + GAP) + GAP, cell };
}

function placed({ x, y, data: { members, width, height, cell } }) {
  const inset = members.length > 1 ? GAP : 0;
  return members.map((id, at) => ({
    id,
    x: x - width / 2 + inset + (at % PER_ROW) * (cell + GAP) + cell / 2,
    y: y - height / 2 + inset + Math.floor(at / PER_ROW) * (NODE_HEIGHT + GAP) + NODE_HEIGHT / 2,
    width: cell,
    height: NODE_HEIGHT,
  }));
}

/** Two edges that join the same nodes both ways run side by side. */
function edgesOf({ source, target, points, data: { both, upper } }, spots) {
  const port = (spot, [x], side) => {
    const reach = spot.data.width / 2 - 6;
    return [spot.x + Math.max(-reach, Math.min(reach, (x - spot.x) / 3)), spot.y + (side * spot.data.height) / 2];
  };
  const passes = points.slice(1, -1).flatMap(([x, y]) => {
    const reach = Math.max(0, ...spots.filter((spot) => Math.abs(spot.y - y) < 1).map(({ data }) => data.height / 2));
    return [[x, y - reach], [x, y + reach]];
  });
  const way = [port(source, points[1], 1), ...passes, port(target, points.at(-2), -1)];
  return both.map(({ from, pairs }) => {
    const own = from === upper ? way : way.map(([x, y]) => [x + (both.length - 1) * 9, y]).reverse();
    return { pairs, path: curve(own) };
  });
}

/** It leaves and reaches each point upright. */
function curve([first, ...rest]) {
  const bends = rest.map(([x, y], at) => {
    const [fromX, fromY] = rest[at - 1] ?? first;
    return `C${fromX},${(fromY + y) / 2} ${x},${(fromY + y) / 2} ${x},${y}`;
  });
  return `M${first}${bends.join("")}`;
}
