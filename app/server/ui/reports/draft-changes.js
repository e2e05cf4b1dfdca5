// What differs between two drafts.

const HORIZONS = ["day", "week", "month"];

/** Each change has its `part`, and the claim `before`, `after` or both. A claim is known by its sentence of the call. */
export function draftChanges(before, after) {
  const parts = Object.keys(after).filter((part) => Array.isArray(after[part]));
  const changes = parts.flatMap((part) => claimChanges(before?.[part] ?? [], after[part]).map((change) => ({ part, ...change })));
  const [old, now] = [before, after].map((draft) => draft?.recommendation && { text: callsOf(draft.recommendation) });
  if (old?.text !== now?.text) changes.push({ part: "recommendation", before: old, after: now });
  return changes;
}

function claimChanges(before, after) {
  const gone = [...before];
  const take = (fits) => gone.splice(...(gone.some(fits) ? [gone.findIndex(fits), 1] : [0, 0]))[0];
  const fresh = after.filter((claim) => !take(({ text }) => text === claim.text));
  const earlier = (claim) => take(({ sentence }) => sentence !== null && sentence === claim.sentence);
  const changed = fresh.map((claim) => ({ before: earlier(claim), after: claim }));
  return [...changed, ...gone.map((claim) => ({ before: claim }))];
}

function callsOf(recommendation) {
  return HORIZONS.map((horizon) => `Next ${horizon}: ${recommendation[horizon].call}.`).join(" ");
}
