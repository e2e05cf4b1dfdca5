// The parts of the LangGraph Server API that the page uses.
import { get, lines, post, send } from "./http.js";

const LISTED = ["thread_id", "metadata", "updated_at"];
const at = (id) => ({ checkpoint_id: id, checkpoint_ns: "" });

export const drawing = (graph) => get(`assistants/${graph}/graph`);
export const thread = (id) => get(`threads/${id}`);
export const createThread = (graph, title) => post("threads", { metadata: { graph_id: graph, title } });
export const deleteThread = (id) => send("DELETE", `threads/${id}`);
export const cancel = (id, run) => send("POST", `threads/${id}/runs/${run}/cancel`);

export function threads(graph, limit) {
  const order = { sort_by: "updated_at", sort_order: "desc" };
  return post("threads/search", { metadata: { graph_id: graph }, select: LISTED, limit, ...order });
}

/** The checkpoints of every branch, the newest first. */
export function history(id, limit, before) {
  return post(`threads/${id}/history`, { limit, ...(before && { before: at(before) }) });
}

export function updateState(id, checkpoint, values, node) {
  return post(`threads/${id}/state`, { values, as_node: node, checkpoint: at(checkpoint) });
}

/** The events of a run, which starts from the thread's newest checkpoint unless one is named. */
export async function* run(id, graph, request, checkpoint) {
  const body = { assistant_id: graph, stream_mode: ["debug"], multitask_strategy: "reject", ...request };
  if (checkpoint) body.checkpoint = at(checkpoint);
  let event, data;
  for await (const line of lines(await send("POST", `threads/${id}/runs/stream`, { body }))) {
    if (line.startsWith("event:")) event = line.slice(6).trim();
    else if (line.startsWith("data:")) data = (data ?? "") + line.slice(5);
    else if (!line && data) {
      yield { event, data: JSON.parse(data) };
      data = undefined;
    }
  }
}
