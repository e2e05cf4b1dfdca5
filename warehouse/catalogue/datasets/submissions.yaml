label: filings
description: When a manager, adviser or fund filed its report for a period, and under which accession number.
forms: {13F: "true", N-PORT: "true", N-MFP: "true", N-CEN: "true", N-CSR: "true", ADV: "true"}
source: (SELECT r.*, f.form_type, f.filed::DATE AS filed, f.accession FROM reports r JOIN filings f USING (filing_id))
subject: holder
implies: [periods]
lists: [filing]
needs_name: true

measures:
  filed_on:
    label: filing date
    definition: These are the filings that stand, so a restatement takes the place of its original.
    ranks_by: [filed]
    implies: [when, filed]
    sql: max(filed)
    unit: text
    additive: false
  accession:
    label: accession number
    sql: max(accession)
    unit: text
    additive: false

dimensions:
  firm: {terms: [], names: firm, selects_reports: entity_id}
  fund: {terms: [], names: fund, selects_reports: entity_id}
  filing:
    terms: []
    key: filing_id
    columns: {form: form_type, period: period}
