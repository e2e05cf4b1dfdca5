// What the server says of itself and of its store.
import { get } from "../api/http.js";
import { signal } from "../vendor/preact.js";

export const about = signal(undefined);
export const store = signal({});

export async function refreshStore() {
  store.value = await get("desk/status").then(
    (status) => ({ status }),
    (error) => ({ error: error.message }),
  );
}

export async function refreshDesk() {
  [about.value] = await Promise.all([get("desk/about").catch(() => undefined), refreshStore()]);
}
