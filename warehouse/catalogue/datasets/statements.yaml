label: financial statements
description: The balance sheet and statement of operations in a fund's annual or semi-annual shareholder report.
forms: {N-CSR: "true"}
source: statement_lines
subject: fund
implies: [fund, funds, shareholder_report, open, paid]
lists: [fund]
per_subject: true

measures:
  total_assets:
    definition: Total assets is that line of the fund's Statement of Assets and Liabilities, in dollars.
    terms: [total_assets, gross_assets]
    implies: [gross]
    vague_terms: [assets]
    sql: sum(amount) FILTER (item = 'total_assets')
    topic: statements
  total_liabilities:
    definition: Total liabilities is that line of the fund's Statement of Assets and Liabilities, in dollars.
    sql: sum(amount) FILTER (item = 'total_liabilities')
    topic: statements
  net_assets:
    definition: Net assets is that line of the fund's Statement of Assets and Liabilities, in dollars.
    vague_terms: [size, aum]
    sql: sum(amount) FILTER (item = 'net_assets')
    topic: statements
  total_income:
    label: total investment income
    definition: Total investment income is that line of the fund's Statement of Operations, in dollars.
    sql: sum(amount) FILTER (item = 'total_income')
    topic: statements
  total_expenses:
    definition: Total expenses is that line of the fund's Statement of Operations, which may be after waivers.
    sql: sum(amount) FILTER (item = 'total_expenses')
    topic: statements
  net_investment_income:
    definition: Net investment income is that line of the fund's Statement of Operations, in dollars.
    sql: sum(amount) FILTER (item = 'net_investment_income')
    topic: statements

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
