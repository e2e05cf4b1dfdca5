// Values as text. A figure keeps every digit that the server gave it.

const MOST_PLACES = 20;
const ACRONYMS = /\b(aum|cik|crd|cusip|id|isin|lei|sec|us|13f)\b/g;

export const whole = (number) => number.toLocaleString("en-US");
export const counted = (count, noun) => `${whole(count)} ${noun}${count === 1 ? "" : "s"}`;
export const percent = (share) => (share > 0.995 && share < 1 ? ">99%" : `${Math.round(share * 100)}%`);
export const signed = (score) => score.toLocaleString("en-US", { signDisplay: "exceptZero", ...placed(2) });
export const megabytes = (bytes) => `${(bytes / 1e6).toLocaleString("en-US", { maximumFractionDigits: 1 })} MB`;
export const fileName = (path) => path.split(/[\\/]/).at(-1);

export function heading(name) {
  const words = name.replaceAll("_", " ").replace(ACRONYMS, (word) => word.toUpperCase());
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** Writes the cells of one column. Its figures share their decimal places, and what may be years have no separator. */
export function cellWriter(values) {
  const numbers = values.filter((value) => typeof value === "number");
  const places = numbers.reduce((most, number) => Math.max(most, placesOf(number)), 0);
  const useGrouping = places > 0 || numbers.some((number) => Math.abs(number) >= 10_000);
  const style = new Intl.NumberFormat("en-US", { useGrouping, ...placed(Math.min(places, MOST_PLACES)) });
  return (value) => (typeof value === "number" && places <= MOST_PLACES ? style.format(value) : String(value ?? ""));
}

function placed(places) {
  return { minimumFractionDigits: places, maximumFractionDigits: places };
}

function placesOf(number) {
  const [digits, exponent] = number.toExponential().split("e");
  return (digits.split(".")[1]?.length ?? 0) - Number(exponent);
}
