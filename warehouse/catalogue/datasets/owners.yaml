label: holders of a security
description: The managers and funds that hold a security, each at its own latest report.
forms: {13F: "true", N-PORT: "true", N-MFP: "true"}
source: &rows |-
  (
    SELECT report_id, filing_id, form, entity_id, entity, period, issuer, cusip, value FROM positions WHERE put_call IS NULL
    UNION ALL SELECT report_id, filing_id, form, entity_id, entity, period, name, cusip, value FROM holdings
      WHERE derivative_category IS NULL AND payoff_profile IS DISTINCT FROM 'Short'
    UNION ALL SELECT report_id, filing_id, form, entity_id, entity, period, issuer, cusip, value FROM money_holdings
  )
subject: holder
implies: [holders, firms, funds, fund, hold, holdings, shares]
lists: [holder]
needs_name: true
measure: value

measures:
  value:
    definition: A holder's value leaves out options, other derivatives and shorts.
    terms: []
    vague_terms: [value, market_value, size]
    sql: sum(value)

dimensions:
  holder:
    terms: []
    implies: [holders]
    key: entity_id
    columns: {holder: entity, form: form, period: period}
    shows: [value]
  security:
    terms: []
    key: coalesce(cusip, upper(issuer))
    columns: {issuer: issuer}
    names: security
    adds_up: true
    narrows: *rows
    preposition: of
