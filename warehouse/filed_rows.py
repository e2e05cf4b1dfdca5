"""The SQL for the rows behind a figure: those that a step of a plan reads, less the groups that the answer drops."""

from ..schemas.plan import Step
from .compiler import Compiler, Query

INTERNAL = "filing_id, report_id, entity_id, form, filed_order"


class RowCompiler(Compiler):
    def filed_rows(self, step: Step) -> Query:
        """Each row has its filing, and under `counted_…` what each of the step's sums and extremes takes from it."""
        dataset = self._datasets[step.dataset]
        self.result()  # defines the tables whose groups are looked up below
        counts = {dataset.counter(name) for name in dataset.dimensions}
        measures = [measure for measure in dataset.measures_of(step) if measure.id not in counts]
        keys = [f"{dataset.dimensions[name].key} AS {name}_key" for name in step.group_by]
        self._tables["read"] = f"SELECT {', '.join(['*', *keys])}, row_number() OVER () AS filed_order\n"
        self._tables["read"] += self._rows(step)

        # Over a group of one row, a measure gives that row's part in it.
        parts = [f'{measure.sql} AS "counted_{measure.id}"' for measure in measures]
        select = f"SELECT {', '.join(['*', *parts])} FROM read r WHERE {self._is_kept(step)} GROUP BY ALL"
        if measures and len(measures) == len(step.measures):
            select += " HAVING " + " OR ".join(f"{measure.sql} IS NOT NULL" for measure in measures)
        self._tables["counted"] = select
        hidden = ", ".join([INTERNAL, *(f"{name}_key" for name in step.group_by)])
        return self._query(
            f"SELECT f.accession, f.form_type AS form, c.* EXCLUDE ({hidden}), f.file\n"
            "FROM counted c JOIN filings f USING (filing_id)\nORDER BY c.entity, c.period, filing_id, filed_order"
        )

    def _is_kept(self, step: Step) -> str:
        """What a set difference takes away is listed whole, since it shows what is absent."""
        combination, table = self._plan.combination, self._table(step)
        if combination and step.group_by:
            is_joined = step.id == combination.right and combination.operation != "without"
            table = "combined" if step.id == combination.left or is_joined else table
        same = " AND ".join(f"kept.{name}_key IS NOT DISTINCT FROM r.{name}_key" for name in step.group_by)
        return f"EXISTS (FROM {table} kept WHERE {same})" if same else "true"
