// Rebuilds ../app/server/ui/vendor from the versions in package.json. In this folder: npm install && node refresh.js
import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const VENDOR = "../app/server/ui/vendor";
const FONT = "@fontsource-variable/inter";
const BUNDLES = {
  preact: `
    import { h } from "preact";
    import htm from "htm";
    export const html = htm.bind(h);
    export { render } from "preact";
    export { useEffect, useErrorBoundary, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
    export { batch, computed, effect, signal } from "@preact/signals";`,
  dag: `export { coordSimplex, graph, sugiyama } from "d3-dag";`,
  chart: `
    export {
      BarController, BarElement, CategoryScale, Chart, Legend, LinearScale, LineController, LineElement, PointElement,
      Tooltip,
    } from "chart.js";`,
  table: `
    export {
      columnFilteringFeature, constructTable, createFilteredRowModel, createPaginatedRowModel, createSortedRowModel,
      globalFilteringFeature, rowPaginationFeature, rowSortingFeature, tableFeatures,
    } from "@tanstack/table-core";
    export { storeReactivityBindings } from "@tanstack/table-core/store-reactivity-bindings";`,
  diff: `
    export { diffWords } from "diff";
    export { default as diffValues } from "microdiff";`,
  icons: `
    export {
      ArrowDown, ArrowUp, Check, ChevronLeft, ChevronRight, CircleAlert, Database, Download, ExternalLink, FileText,
      Gauge, GitFork, History, Info, Maximize2, MessageSquare, Minimize2, Moon, Pause, Pencil, Play, Plus, Square,
      StepForward, Sun, Trash2, Upload, Workflow, X,
    } from "lucide";`,
};

const manifest = (name) => JSON.parse(readFileSync(`node_modules/${name}/package.json`));

function licence(name) {
  const folder = `node_modules/${name}`;
  const { version, license } = manifest(name);
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  return `## ${name} ${version} (${license})\n\n${readFileSync(`${folder}/${file}`, "utf8").trim()}\n`;
}

rmSync(VENDOR, { recursive: true, force: true });
const packages = new Set([FONT]);
for (const [name, contents] of Object.entries(BUNDLES)) {
  const { metafile } = await build({
    stdin: { contents, resolveDir: "." },
    outfile: `${VENDOR}/${name}.js`,
    define: { "process.env.NODE_ENV": '"production"' },
    format: "esm",
    legalComments: "none",
    bundle: true,
    minify: true,
    metafile: true,
  });
  for (const path of Object.keys(metafile.inputs)) {
    const found = path.match(/^node_modules\/((?:@[^/]+\/)?[^/]+)/);
    if (found) packages.add(found[1]);
  }
}
// Some packages come with their own dependencies already bundled in.
for (const name of packages) for (const own in manifest(name).dependencies) packages.add(own);
copyFileSync(`node_modules/${FONT}/files/inter-latin-wght-normal.woff2`, `${VENDOR}/inter.woff2`);
writeFileSync(`${VENDOR}/LICENSES.txt`, [...packages].sort().map(licence).join("\n"));
