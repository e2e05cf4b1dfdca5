// Which of an answer's columns are figures.

/** Numbers that name a row, and measure nothing. */
const LABELS = ["ask", "page", "fair_value_level"];

export function figureColumns(columns, rows) {
  return columns.filter((name, at) => !LABELS.includes(name) && rows.some((row) => typeof row[at] === "number"));
}
