// The address names the view and its thread, as #/ask/<thread>, so that reloading and the back button work.
import { signal } from "../vendor/preact.js";

function read() {
  const [, view = "ask", thread] = location.hash.match(/^#\/(\w+)(?:\/([0-9a-f-]+))?$/) ?? [];
  return { view, thread };
}

export const route = signal(read());
export const link = (view, thread) => `#/${view}${thread ? `/${thread}` : ""}`;

export function go(view, thread) {
  location.hash = link(view, thread);
  route.value = read();
}

addEventListener("hashchange", () => (route.value = read()));
