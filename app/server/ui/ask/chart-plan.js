// Whether a chart fits an answer, and what it shows. Where one could mislead, there is none.
import { figureColumns } from "./columns.js";

const MOST_BARS = 12;
const MOST_LINES = 6;
/** Between two points of a line, as a multiple of the usual. */
const LONGEST_WAIT = 1.7;
const DAY = /^\d{4}-\d\d-\d\d$/;
const TIMES = ["period", "day"];
/** Rows that differ in one of these are different measures, which share no axis. */
const MEASURE_NAMES = ["ask", "field", "label", "unit"];
/** A bar that left these out would pass a put off as the stock, a holding as its fund, or one date as another. */
const ALWAYS_NAMED = ["put_call", "issuer", "name", ...TIMES];

/** The columns that can be drawn, the one that was asked for first. */
export function chartable(columns, rows) {
  if (rows.length < 2 || MEASURE_NAMES.some((name) => distinct(columns, rows, name).length > 1)) return [];
  const isWhollyFigures = (name) => distinct(columns, rows, name).every((value) => typeof (value ?? 0) === "number");
  const rank = (name) => (name === "decrease" ? 0 : /^(later|earlier|whole)_/.test(name) ? 2 : 1);
  return figureColumns(columns, rows)
    .filter(isWhollyFigures)
    .sort((one, other) => rank(one) - rank(other));
}

export function chartPlan(columns, rows, total, figure) {
  const figures = figureColumns(columns, rows);
  const tellsApart = (name) => name === "put_call" || distinct(columns, rows, name).length > 1;
  const names = columns.filter((name) => !figures.includes(name) && tellsApart(name));
  const records = rows.map((row) => Object.fromEntries(columns.map((name, at) => [name, row[at]])));
  return (total === rows.length && lines(records, names, figure)) || bars(records, names, figure);
}

function lines(records, names, figure) {
  const time = TIMES.find((name) => names.includes(name) && records.every((record) => DAY.test(record[name])));
  if (!time || new Set(records.map((record) => record[time])).size < 3) return undefined;
  const others = names.filter((name) => name !== time);
  const groups = [...Map.groupBy(records, (record) => labelOf(record, others))];
  const hasRepeats = groups.some(([, own]) => new Set(own.map((record) => record[time])).size < own.length);
  if (groups.length > MOST_LINES || groups.length === records.length || hasRepeats) return undefined;
  const point = (record) => ({ x: Date.parse(record[time]), y: record[figure] });
  return { kind: "lines", series: groups.map(([label, own]) => ({ label, points: withGaps(own.map(point)) })) };
}

/** In order of time. A line breaks where reports are missing, since nothing is known of the time between. */
function withGaps(points) {
  const sorted = points.toSorted((one, other) => one.x - other.x);
  const waits = sorted.slice(1).map(({ x }, at) => x - sorted[at].x);
  const usual = waits.toSorted((one, other) => one - other)[Math.floor((waits.length - 1) / 2)];
  return sorted.flatMap((point, at) => (waits[at] > usual * LONGEST_WAIT ? [point, { ...point, y: null }] : [point]));
}

function bars(records, names, figure) {
  const shown = records.slice(0, MOST_BARS);
  const candidates = names.filter((name) => name !== "country" || !names.includes("country_name"));
  for (let count = 1; count <= candidates.length; count++) {
    const used = candidates.filter((name, at) => at < count || ALWAYS_NAMED.includes(name));
    const labels = shown.map((record) => labelOf(record, used));
    if (new Set(labels).size === shown.length) {
      return { kind: "bars", labels, values: shown.map((record) => record[figure]) };
    }
  }
  return undefined;
}

function labelOf(record, names) {
  const parts = names.map((name) => record[name]).filter((value) => value !== null);
  const saysLess = (part, at) => `${parts[at + 1]} `.startsWith(`${part} `); // a title often repeats its issuer's name
  return parts.filter((part, at) => !saysLess(part, at)).join(" · ") || "(blank)";
}

function distinct(columns, rows, name) {
  const at = columns.indexOf(name);
  return at < 0 ? [] : [...new Set(rows.map((row) => row[at]))];
}
