label: money-market holdings
description: The securities that a money-market fund holds.
forms: {N-MFP: "true"}
source: >-
  (SELECT *, row_number() OVER (PARTITION BY report_id ORDER BY cusip, title, value) AS line FROM money_holdings)
subject: fund
implies: [fund, funds, holdings, portfolio, hold, securities, money_market, size, identifier, largest, share, new, exited, common]
measure: value
lists: [holding]
compared_by: security

measures:
  value:
    definition: Value is each security's value in the N-MFP.
    terms: [market_value]
    vague_terms: [value]
    sql: sum(value)
    zero_when_empty: true
    share_of: fund_sizes
  end_date:
    label: date of maturity
    terms: []
    ranks_by: [expires]
    implies: [expires, when]
    per: [security, holding]
    sql: max(maturity)
    unit: text
    additive: false

dimensions:
  security:
    plural: securities
    terms: []
    implies: [holdings]
    key: coalesce(cusip, upper(issuer))
    columns: {issuer: issuer, title: title, cusip: cusip}
    names: security
    adds_up: true
    preposition: in
    shows: [value]
  issuer:
    definition: An issuer is known by its name as filed, without letter case.
    key: upper(issuer)
    columns: {issuer: issuer}
    shows: [value]
  category:
    plural: categories
    terms: [asset_category]
    key: category
    columns: {category: category}
    keeps_blank: true
  expiry:
    label: maturity
    terms: [expires]
    key: maturity
    columns: {maturity: maturity}
    takes: date
  holding:
    terms: []
    implies: [holdings, securities]
    key: concat(report_id, ':', line)
    columns: {fund: entity, issuer: issuer, title: title, cusip: cusip, maturity: maturity}
    shows: [value]

segments:
  treasuries:
    label: US Treasuries
    definition: Treasuries are the category of Treasury debt, without repos on it.
    sql: category ILIKE '%treasury debt%'
  repos:
    label: repurchase agreements
    definition: Repos are the categories of repurchase agreement, whatever their collateral.
    sql: category ILIKE '%repurchase agreement%'
  commercial_paper:
    definition: Commercial paper is the financial, non-financial, asset-backed and other categories of it.
    sql: category ILIKE '%commercial paper%'
  agencies:
    label: US agency debt
    definition: Agency debt is the categories of government agency debt, without repos on it.
    implies: [debt]
    sql: category ILIKE '%agency debt%'
  deposit_certificates: {label: certificates of deposit, sql: category ILIKE '%certificate of deposit%'}
  time_deposits: {sql: category ILIKE '%time deposit%'}
  demand_notes: {label: variable rate demand notes, sql: category ILIKE '%demand note%'}
