label: statement lines
description: >-
  Any line of a fund's Statement of Assets and Liabilities or of Operations, by its label: fees, income, cash,
  receivables, payables, gains, shares outstanding and net asset value per share.
forms: {N-CSR: "true"}
source: statement_lines
subject: fund
implies: [portfolio, fund, funds, shareholder_report, open]
measure: amount
lists: [line]
per_subject: true

# Lines are added up only over funds, one dollar line of each: the expert sees to that.
measures:
  amount:
    definition: >-
      A line is as filed in the fund's Statement of Assets and Liabilities or of Operations, with its sign, and in
      whole dollars where the report prints thousands.
    terms: []
    vague_terms: [amount, value, size]
    sql: sum(amount)
    additive: false
    topic: statements
  shares:
    label: number of shares
    definition: Shares are as filed in the fund's Statement of Assets and Liabilities.
    terms: [share_count]
    sql: sum(amount)
    unit: number
    additive: false
    topic: statements

dimensions:
  line:
    terms: []
    implies: [fund, funds]
    takes: words
    preposition: of
    key: report_id || ':' || statement || ':' || line
    columns: {fund: entity, label: label, section: section, period: period, unit: unit}
  fund:
    columns: {fund: entity, label: label}

report_kinds:
  semi_annual:
    label: semi-annual reports
    implies: [annual_report, fiscal, form_ncsr]
    sql: NOT is_annual
  annual_report:
    label: annual reports
    terms: [annual_report, fiscal, year_ended]
    sql: is_annual
  certified:
    label: annual reports, or semi-annual ones for a fund with no other
    terms: [form_ncsr]
    sql: is_annual OR entity_id NOT IN (SELECT entity_id FROM reports WHERE form = 'N-CSR' AND is_annual)
