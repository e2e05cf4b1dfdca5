label: passages of shareholder reports
description: What a fund's shareholder report says in prose, such as its commentary, strategy, risks and accounting policies.
forms: {N-CSR: "true"}
source: passages
subject: fund
implies: [fund, funds, shareholder_report]
lists: [passage]

dimensions:
  passage:
    definition: >-
      Passages are the filer's own words, the closest first. A page is counted from the start of the document.
    terms: []
    takes: words
    preposition: about
    key: filing_id || ':' || number
    columns: {filer: about, period: period, section: section, heading: heading, page: page, passage: text}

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
