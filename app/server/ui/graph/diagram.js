// The compiled graph, with the way that a turn took through it. Each node is a switch for its breakpoint.
import { drawing } from "../api/graphs.js";
import { Problem } from "../parts/controls.js";
import { useLoaded } from "../parts/requests.js";
import { END, failureOf, START } from "../state/checkpoints.js";
import { html, useEffect, useRef } from "../vendor/preact.js";
import { labelOf, laidOut } from "./layout.js";

const LARGEST_SCALE = 1.15;
const SMALLEST_SCALE = 0.8;

export function Diagram({ workspace, turn, step }) {
  const { value: graph, error } = useLoaded(async () => laidOut(await drawing(workspace.graph)), workspace.graph);
  const frame = useRef();
  const running = Object.values(workspace.thread.value.running.value);
  useEffect(() => reveal(frame.current), [graph, step?.id]);
  if (!graph) return html`<div class="diagram"><${Problem} text=${error} /></div>`;

  const { visited, taken } = wayOf(turn.slice(0, turn.indexOf(step) + 1));
  const failed = step && failureOf(step)?.name;
  function stateOf(id) {
    if (running.includes(id)) return "running";
    if (id === failed) return "failed";
    if (step?.next.includes(id)) return "next";
    return step?.ran.includes(id) ? "current" : visited.has(id) ? "visited" : "idle";
  }
  const edges = graph.edges
    .map((edge) => ({ ...edge, isTaken: edge.pairs.some(({ source, target }) => taken.has(`${source} ${target}`)) }))
    .sort((one, other) => one.isTaken - other.isTaken);
  const { x, y, width, height } = graph.view;
  const size = {
    minWidth: `${width * SMALLEST_SCALE}px`,
    minHeight: `${height * SMALLEST_SCALE}px`,
    maxWidth: `${width * LARGEST_SCALE}px`,
  };
  return html`
    <div class="diagram" ref=${frame}>
      <svg viewBox="${x} ${y} ${width} ${height}" style=${size} role="group" aria-label="Breakpoints">
        ${["arrow", "arrow-taken"].map(Arrowhead)}
        ${graph.boxes.map(Box)}
        ${edges.map(Edge)}
        ${graph.nodes.map((node) => Node(node, stateOf(node.id), visited.get(node.id), workspace))}
      </svg>
    </div>
  `;
}

function Arrowhead(id) {
  return html`
    <marker id=${id} viewBox="0 0 6 6" refX="5.5" refY="3" markerWidth="5" markerHeight="5" markerUnits="userSpaceOnUse"
      orient="auto"><path d="M0,0L6,3L0,6z" /></marker>
  `;
}

function Box({ x, y, width, height }) {
  return html`<rect class="box" x=${x - width / 2} y=${y - height / 2} width=${width} height=${height} rx="7" />`;
}

function Edge({ pairs: [{ source, target, conditional }], path, isTaken }) {
  return html`
    <path key="${source} ${target}" d=${path} class="edge ${conditional ? "conditional" : ""} ${isTaken ? "taken" : ""}"
      marker-end="url(#${isTaken ? "arrow-taken" : "arrow"})" />
  `;
}

function Node({ id, x, y, width, height }, state, visits, workspace) {
  const isTerminal = id === START || id === END;
  const hasBreakpoint = workspace.breakpoints.value.has(id);
  const toggle = () => workspace.toggleBreakpoint(id);
  function onKeyDown(event) {
    if (event.key !== " " && event.key !== "Enter") return;
    event.preventDefault();
    toggle();
  }
  const control = { role: "switch", tabindex: 0, "aria-label": id, "aria-checked": hasBreakpoint, onClick: toggle, onKeyDown };
  return html`
    <g key=${id} class="node ${isTerminal ? "terminal" : ""}" data-state=${state} transform="translate(${x} ${y})"
      ...${isTerminal ? {} : control}>
      <rect x=${-width / 2} y=${-height / 2} width=${width} height=${height} rx=${isTerminal ? height / 2 : 4} />
      <text>${labelOf(id)}</text>
      ${!isTerminal && html`<circle class="breakpoint" cx=${-width / 2} r="4" />`}
      ${visits > 1 && html`<g class="visits" transform="translate(${width / 2} ${-height / 2 + 2})"><circle r="6" /><text>${visits}</text></g>`}
    </g>
  `;
}

/** How often each node ran, and which edges were followed. */
function wayOf(steps) {
  const [visited, taken] = [new Map(), new Set()];
  let sources = [];
  for (const { ran, next } of steps) {
    if (ran.length) sources = ran;
    for (const node of ran) visited.set(node, (visited.get(node) ?? 0) + 1);
    for (const source of sources) for (const target of next.length ? next : [END]) taken.add(`${source} ${target}`);
  }
  if (steps.at(-1)?.next.length === 0) visited.set(END, 1);
  return { visited, taken };
}

/** Scrolls the frame alone, and only if the node of the moment is out of sight. */
function reveal(frame) {
  const node = frame?.querySelector("[data-state=failed], [data-state=next]") ?? frame?.querySelector("[data-state=current]");
  if (!node) return;
  const [outer, inner] = [frame, node].map((element) => element.getBoundingClientRect());
  if (inner.top < outer.top || inner.bottom > outer.bottom) frame.scrollTop += inner.top - outer.top - outer.height / 2;
  if (inner.left < outer.left || inner.right > outer.right) frame.scrollLeft += inner.left - outer.left - outer.width / 3;
}
