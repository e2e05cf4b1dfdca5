// Draws an answer's chart. The axis of the figures always includes zero, and dates are spaced as in the calendar.
import { cellWriter, heading, whole } from "../parts/format.js";
import { theme } from "../state/preferences.js";
import * as library from "../vendor/chart.js";
import { html, useEffect, useMemo, useRef, useState } from "../vendor/preact.js";
import { chartable, chartPlan } from "./chart-plan.js";

const { Chart, ...parts } = library;
Chart.register(...Object.values(parts));

const COLOURS = ["#4a80c4", "#d98a2b", "#2f9e83", "#a66bc4", "#cc5f6b", "#8793a3"];
const BAR_PIXELS = 24;
const LETTER_PIXELS = 7;
const brief = new Intl.NumberFormat("en-US", { notation: "compact", maximumSignificantDigits: 6 });
const dayOf = (time) => new Date(time).toISOString().slice(0, 10);

export function AnswerChart({ columns, rows, total }) {
  const figures = useMemo(() => chartable(columns, rows), [rows]);
  const [figure = figures[0], setFigure] = useState();
  const plan = useMemo(() => figure && chartPlan(columns, rows, total, figure), [rows, figure]);
  if (!plan) return null;
  const isCut = plan.kind === "bars" && plan.values.length < total;
  return html`
    <figure class="chart">
      <figcaption>
        ${figures.length === 1
          ? heading(figure)
          : html`<select aria-label="Column to draw" value=${figure} onChange=${(event) => setFigure(event.currentTarget.value)}>
              ${figures.map((name) => html`<option value=${name}>${heading(name)}</option>`)}
            </select>`}
        ${isCut && html`<span>The first ${plan.values.length} of ${whole(total)} rows</span>`}
      </figcaption>
      <${Canvas} plan=${plan} label="Chart of ${heading(figure)}. The table has its figures." />
    </figure>
  `;
}

function Canvas({ plan, label }) {
  const canvas = useRef();
  useEffect(() => {
    const style = getComputedStyle(canvas.current);
    Object.assign(Chart.defaults, { color: style.color, borderColor: style.borderColor, animation: false });
    Object.assign(Chart.defaults, { maintainAspectRatio: false });
    Object.assign(Chart.defaults.font, { family: style.fontFamily, size: 11.5 });
    const chart = new Chart(canvas.current, plan.kind === "bars" ? barsOf(plan) : linesOf(plan));
    return () => chart.destroy();
  }, [plan, theme.value]);
  const height = plan.kind === "bars" ? plan.values.length * BAR_PIXELS + 32 : 230;
  return html`<div style=${{ height: `${height}px` }}><canvas ref=${canvas} role="img" aria-label=${label} /></div>`;
}

function figureAxis() {
  return { beginAtZero: true, border: { display: false }, ticks: { maxTicksLimit: 6, callback: (value) => brief.format(value) } };
}

function barsOf({ labels, values }) {
  const write = cellWriter(values);
  const backgroundColor = values.map((value) => COLOURS[value < 0 ? 4 : 0]);
  function name(at) {
    return shortened(labels[at], Math.floor((this.chart.width * 0.42) / LETTER_PIXELS));
  }
  return {
    type: "bar",
    data: { labels, datasets: [{ data: values, backgroundColor, borderRadius: 2, barThickness: 14 }] },
    options: {
      indexAxis: "y",
      scales: { x: figureAxis(), y: { grid: { display: false }, ticks: { autoSkip: false, callback: name } } },
      plugins: { legend: { display: false }, tooltip: { callbacks: { label: ({ raw }) => write(raw) } } },
    },
  };
}

function linesOf({ series }) {
  const points = series.flatMap((line) => line.points);
  const write = cellWriter(points.map(({ y }) => y));
  const days = [...new Set(points.map(({ x }) => x))].sort((one, other) => one - other);
  const colour = (at) => ({ borderColor: COLOURS[at], backgroundColor: COLOURS[at] });
  const x = {
    type: "linear",
    bounds: "data",
    grid: { display: false },
    afterBuildTicks: (axis) => (axis.ticks = days.map((value) => ({ value }))),
    ticks: { callback: dayOf, maxRotation: 0, autoSkipPadding: 16 },
  };
  const callbacks = { title: ([{ raw }]) => dayOf(raw.x), label: ({ raw }) => write(raw.y) };
  return {
    type: "line",
    data: { datasets: series.map(({ label, points: data }, at) => ({ label, data, borderWidth: 2, clip: 8, ...colour(at) })) },
    options: {
      interaction: { mode: "nearest", intersect: false },
      scales: { x, y: figureAxis() },
      plugins: {
        legend: { display: series.length > 1, position: "bottom", labels: { boxWidth: 8, boxHeight: 8 } },
        tooltip: { callbacks },
      },
    },
  };
}

/** The middle goes, since the end is often what tells two names apart. */
function shortened(label, most) {
  const end = Math.floor(most / 2.5);
  return label.length <= most ? label : `${label.slice(0, most - end - 1)}…${label.slice(-end)}`;
}
