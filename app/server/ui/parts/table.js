// A table that sorts, filters and pages, and always says how much of the result it shows.
import { ArrowDown, ArrowUp, ChevronLeft, ChevronRight } from "../vendor/icons.js";
import { html, useLayoutEffect, useMemo, useState } from "../vendor/preact.js";
import * as core from "../vendor/table.js";
import { Button, Icon, Notice } from "./controls.js";
import { cellWriter, counted, heading, whole } from "./format.js";

const NAME_LENGTH = 22;
const PROSE_LENGTH = 80;
const collator = new Intl.Collator("en", { numeric: true });

/**
 * `total` is the count of the whole result, where `rows` are only its first. `cell({text, value, name, row, place})`
 * may give something to show in place of the text.
 */
export function Table({ label, columns, rows, total = rows.length, pageSize = 15, cell }) {
  const table = useMemo(() => modelOf(columns, rows, pageSize), [columns, rows]);
  const [, redraw] = useState();
  useLayoutEffect(() => {
    const subscription = table.store.subscribe(() => redraw({}));
    return () => subscription.unsubscribe();
  }, [table]);

  const body = table.getRowModel().rows.map(({ id, index, original: row }) => {
    const cells = table.getAllColumns().map(({ columnDef: { meta } }, at) => {
      const text = meta.write(row[at]);
      const shown = cell?.({ text, value: row[at], name: columns[at], row, place: index }) ?? text;
      return html`<td class=${meta.kind}>${shown}</td>`;
    });
    return html`<tr key=${id}>${cells}</tr>`;
  });
  return html`
    <div class="table">
      <div class="scroller" tabindex="0" role="group" aria-label=${label}>
        <table aria-label=${label}>
          <thead><tr>${table.getAllColumns().map((column) => Header(column))}</tr></thead>
          <tbody>${body}</tbody>
        </table>
      </div>
      ${rows.length > pageSize && Pager(table, rows.length, pageSize)}
    </div>
    ${total > rows.length &&
    html`<${Notice} tone="wary">
      This table holds only the first ${whole(rows.length)} of ${counted(total, "row")}, and sorts and filters only
      those. A download has them all.
    <//>`}
  `;
}

function Header(column) {
  const order = column.getIsSorted();
  return html`
    <th scope="col" class=${column.columnDef.meta.kind} aria-sort=${{ asc: "ascending", desc: "descending" }[order]}>
      <button type="button" onClick=${() => column.toggleSorting()}>
        ${column.columnDef.header}${order && html`<${Icon} of=${order === "asc" ? ArrowUp : ArrowDown} />`}
      </button>
    </th>
  `;
}

function Pager(table, count, pageSize) {
  const found = table.getFilteredRowModel().rows.length;
  const first = table.atoms.pagination.get().pageIndex * pageSize;
  const range = found ? `Rows ${whole(first + 1)}–${whole(Math.min(first + pageSize, found))} of ${whole(found)}` : "No row";
  return html`
    <div class="pager">
      <input type="search" placeholder="Filter rows" aria-label="Filter rows" value=${table.atoms.globalFilter.get() ?? ""}
        onInput=${(event) => table.setGlobalFilter(event.currentTarget.value)} />
      <span role="status">${range}${found < count && `, filtered from ${whole(count)}`}</span>
      <${Button} kind="quiet" icon=${ChevronLeft} label="Previous page" disabled=${!table.getCanPreviousPage()}
        onClick=${() => table.previousPage()} />
      <${Button} kind="quiet" icon=${ChevronRight} label="Next page" disabled=${!table.getCanNextPage()}
        onClick=${() => table.nextPage()} />
    </div>
  `;
}

function modelOf(columns, rows, pageSize) {
  return core.constructTable({
    features: core.tableFeatures({
      coreReactivityFeature: core.storeReactivityBindings(),
      columnFilteringFeature: core.columnFilteringFeature,
      globalFilteringFeature: core.globalFilteringFeature,
      rowPaginationFeature: core.rowPaginationFeature,
      rowSortingFeature: core.rowSortingFeature,
      filteredRowModel: core.createFilteredRowModel(),
      paginatedRowModel: core.createPaginatedRowModel(),
      sortedRowModel: core.createSortedRowModel(),
    }),
    data: rows,
    columns: columns.map((name, at) => columnOf(name, at, rows)),
    initialState: { pagination: { pageIndex: 0, pageSize } },
    getColumnCanGlobalFilter: () => true,
    globalFilterFn: (row, id, words) => {
      const value = row.getValue(id) ?? "";
      const wanted = typeof value === "number" ? words.replaceAll(",", "") : words;
      return String(value).toLowerCase().includes(wanted.trim().toLowerCase());
    },
  });
}

function columnOf(name, at, rows) {
  const values = rows.map((row) => row[at]);
  const isFigure = values.some((value) => typeof value === "number");
  const wraps = (length) => values.some((value) => value?.length > length && value.includes(" "));
  const kind = wraps(PROSE_LENGTH) ? "prose" : isFigure ? "figure" : wraps(NAME_LENGTH) ? "names" : "";
  return {
    id: String(at),
    header: heading(name),
    accessorFn: (row) => row[at] ?? undefined,
    sortFn: (one, other) => compare(one.original[at], other.original[at]),
    sortDescFirst: isFigure,
    sortUndefined: "last",
    meta: { write: cellWriter(values), kind },
  };
}

function compare(one, other) {
  const figures = [one, other].map((value) => typeof value === "number");
  if (figures[0] !== figures[1]) return figures[0] ? -1 : 1;
  return figures[0] ? one - other : collator.compare(one, other);
}
