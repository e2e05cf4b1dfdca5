label: securities that a manager and a fund hold
description: What a 13F filer and a registered fund hold in common, or what one holds and the other does not.
forms: {13F: "true", N-PORT: "true", N-MFP: "true"}
source: |-
  (
    SELECT report_id, filing_id, form, entity_id, entity, period, issuer, cusip, value,
      if(amount_type = 'SH', amount, NULL) AS shares FROM positions WHERE put_call IS NULL
    UNION ALL SELECT report_id, filing_id, form, entity_id, entity, period, name, cusip, value,
      if(units = 'NS', balance, NULL) FROM holdings
      WHERE derivative_category IS NULL AND payoff_profile IS DISTINCT FROM 'Short'
    UNION ALL SELECT report_id, filing_id, form, entity_id, entity, period, issuer, cusip, value, NULL FROM money_holdings
  )
subject: holder
implies: [fund, hold, holdings, portfolio, securities, equities, underlying, identifier, common]
lists: [security]
needs_name: true
needs_pair: true
compared_by: security

measures:
  value:
    definition: Securities are matched by CUSIP. Options, other derivatives and shorts are left out.
    terms: []
    sql: sum(value)

dimensions:
  firm: {terms: [], names: firm, selects_reports: entity_id}
  fund: {terms: [], names: fund, selects_reports: entity_id}
  security:
    plural: securities
    terms: []
    key: coalesce(cusip, upper(issuer))
    columns: {issuer: issuer, cusip: cusip}
    shows: [value]
