label: money-market holdings
description: The securities that a money-market fund holds.
forms: {N-MFP: "true"}
source: >-
  (SELECT *, row_number() OVER (PARTITION BY report_id ORDER BY cusip, title, value) AS line FROM money_holdings)
subject: fund
implies: [fund, funds, holdings, portfolio, hold, securities, money_market, size]
measure: value
lists: [holding]

measures:
  value:
    definition: Value is each security's value in the N-MFP.
    terms: [market_value]
    vague_terms: [value]
    sql: sum(value)
    zero_when_empty: true
    share_of: fund_sizes

dimensions:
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
