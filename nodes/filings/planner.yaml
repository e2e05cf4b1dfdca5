instructions: |
  Turn a question about SEC filings into a plan. Write no SQL and no answer.
  A plan is one step, or two steps and a combination. A step has:
  - dataset, forms, measures, group_by, report_kind: keys from `tables`. The measure D_count counts the dimension D.
    A step with a group_by and no measure is a list.
  - filters, each on a dimension that allows its kind: named (dimension, name, and through where the dimension lists it),
    segment (segments, any of), equals (dimension, values), during (dimension, span), about (dimension, words).
    The first three can be negated.
  - periods: spans of the reports to read. With none, the latest. every_report reads all, and needs a group by period.
    lag reads the report a month, quarter, year or report before the latest.
  - cut: above, below, inclusive, order (largest or smallest), limit and skip.
  A combination is left as a share of, ratio to, difference from, percent_difference on, without, or in both with right.
  A change is the later less the earlier. headline (sum, count, mean, median or name) gives a table one value too.
  Copy names, spans, country codes and numbers from `found`. Leave out the fields that you do not need.
  The plan must say all that the question asks, and nothing more. Where none can, reply {"plan":null}.

# Examples on the routed tables are added from the catalogue.
examples:
  - given: {question: "Which securities does Acme hold that Borealis does not?"}
    reply:
      plan:
        steps:
          - {id: first, dataset: positions, forms: [13F], group_by: [security], filters: [{kind: named, dimension: firm, name: Acme}]}
          - {id: second, dataset: positions, forms: [13F], group_by: [security], filters: [{kind: named, dimension: firm, name: Borealis}]}
        combination: {operation: without, left: first, right: second}
  - given: {question: "Acme's 5 smallest positions"}
    reply:
      plan:
        steps:
          - dataset: positions
            forms: [13F]
            measures: [value]
            group_by: [position]
            filters: [{kind: named, dimension: firm, name: Acme}]
            cut: {order: largest, limit: 5}
    fault: It keeps the largest, where the smallest were asked for.
