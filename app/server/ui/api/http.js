// Requests to the server that gave this page. Every failure becomes an Error with a sentence for the user.

const ROOT = new URL("../../", import.meta.url);
const NO_ANSWER = "The server does not answer. Check that finswarm is still running, and try again.";

export function address(path, query = {}) {
  const url = new URL(path, ROOT);
  url.search = new URLSearchParams(query);
  return url.href;
}

export async function send(method, path, { body, query } = {}) {
  const isJson = body !== undefined && !(body instanceof FormData);
  const request = isJson ? { body: JSON.stringify(body), headers: { "Content-Type": "application/json" } } : { body };
  const response = await fetch(address(path, query), { method, ...request }).catch(unreachable);
  if (response.ok) return response;
  const { detail, message } = await response.json().catch(() => ({}));
  const cause = [detail, message].find((text) => typeof text === "string");
  throw new Error(cause ?? `The server answered with the status ${response.status}.`);
}

export const get = async (path, query) => (await send("GET", path, { query })).json();
export const post = async (path, body) => (await send("POST", path, { body })).json();

/** The lines of a streamed response, as they come. */
export async function* lines(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let begun = "";
  for (;;) {
    const { done, value } = await reader.read().catch(unreachable);
    if (done) break;
    const pieces = value.split("\n");
    pieces[0] = begun + pieces[0];
    begun = pieces.pop();
    for (const line of pieces) yield line.replace(/\r$/, "");
  }
  if (begun) yield begun;
}

function unreachable() {
  throw new Error(NO_ANSWER);
}
