// Finds, among the filed rows of a whole answer, those behind one of its figures.

const COUNTED = "counted_";
/** The columns of filed rows that an answer's column may have been taken from, besides one of the same name. */
const SOURCES = { fund: "entity", firm: "entity", holder: "entity", filer: "entity", issuer: "name", provider: "party" };
const MOST_LABELS = 6;

/**
 * The rows of the sheet that have the labels of the answer's row, but only if they add up to its figure. A label is
 * one spelling among those filed, so where all the labels miss some rows, fewer are tried.
 */
export function narrowed(sheet, columns, row, column) {
  const record = Object.fromEntries(columns.map((name, at) => [name, row[at]]));
  const measures = sheet.columns.filter((name) => name.startsWith(COUNTED)).map((name) => name.slice(COUNTED.length));
  const step = sheet.name.replace(/^\d+ /, "");
  const isOfAsk = !("ask" in record) || sheet.name.startsWith(`${record.ask} `);
  const targets = measures
    .map((measure) => ({ measure, column: [`${step}_${measure}`, measure].find((name) => name in record) }))
    .filter((target) => typeof record[target.column] === "number")
    .filter((target) => step !== "whole" || target.column !== target.measure);
  const target = targets.find((one) => one.column === column) ?? targets[0];
  if (!target || !isOfAsk || sheet.total_rows > sheet.rows.length) return undefined;

  const counted = sheet.columns.indexOf(COUNTED + target.measure);
  const labels = columns
    .map((name) => ({ value: record[name], at: sheet.columns.indexOf(sheet.columns.includes(name) ? name : SOURCES[name]) }))
    .filter(({ value, at }) => typeof value !== "number" && at >= 0)
    .slice(0, MOST_LABELS);
  const figure = record[target.column];
  for (const some of subsets(labels)) {
    const rows = sheet.rows.filter((filed) => some.every(({ value, at }) => filed[at] === value));
    const values = rows.map((filed) => filed[counted]);
    const isCount = target.measure.endsWith("_count"); // what a count takes from a row is its key
    if (isCount ? new Set(values).size === figure : addsUp(values, figure)) {
      return { rows, column: target.column, figure, isCount };
    }
  }
  return undefined;
}

/** The largest first. */
function subsets(items) {
  const all = items.reduce((found, item) => found.flatMap((some) => [[...some, item], some]), [[]]);
  return all.sort((one, other) => other.length - one.length);
}

/** Allows only for the error of adding binary fractions. */
function addsUp(values, figure) {
  if (values.some((value) => typeof (value ?? 0) !== "number")) return false;
  const sum = values.reduce((total, value) => total + value, 0);
  const size = values.reduce((total, value) => total + Math.abs(value), 0);
  return Math.abs(sum - figure) <= size * 1e-14;
}
