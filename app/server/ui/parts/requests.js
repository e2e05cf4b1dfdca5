// Hooks for what a component asks of the server.
import { useEffect, useState } from "../vendor/preact.js";

/** Gives `{value}`, `{error}` or, while it waits, `{}`. It loads again when the key changes. */
export function useLoaded(load, key) {
  const [result, setResult] = useState({});
  useEffect(() => {
    let isWanted = true;
    const keep = (found) => isWanted && setResult({ key, ...found });
    Promise.resolve(load()).then(
      (value) => keep({ value }),
      (error) => keep({ error: error.message }),
    );
    return () => (isWanted = false);
  }, [key]);
  return result.key === key ? result : {};
}

/** `attempt(work)` runs what the user asked for, and keeps its failure to be shown. */
export function useAttempt() {
  const [state, setState] = useState({});
  async function attempt(work) {
    setState({ isBusy: true });
    try {
      await work();
      setState({});
    } catch (error) {
      setState({ error: error.message });
    }
  }
  return { ...state, attempt };
}
