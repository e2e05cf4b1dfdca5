label: fund sizes
description: The net assets and total assets of registered funds and money-market funds.
forms: {N-PORT: "true", N-MFP: "true"}
source: funds
subject: fund
implies: [fund, funds, open, largest, smallest, larger, smaller, compare, times]
measure: net_assets
lists: [fund]
per_subject: true
fallback: statements

measures:
  net_assets:
    definition: Net assets are netAssets in N-PORT, and netAssetOfSeries in N-MFP.
    vague_terms: [size, aum, assets, value]
    implies: [net]
    sql: sum(net_assets)
  total_assets:
    definition: Total assets are totAssets in N-PORT, and net assets plus liabilities in N-MFP.
    terms: [total_assets, gross_assets]
    implies: [gross]
    sql: sum(total_assets)
  total_liabilities:
    sql: sum(total_liabilities)
  average_maturity:
    label: weighted average maturity in days
    sql: max(average_maturity)
    unit: number
    additive: false
  average_life:
    label: weighted average life in days
    sql: max(average_life)
    unit: number
    additive: false

report_kinds:
  money_market:
    label: money-market funds
    sql: form = 'N-MFP'
    forms: [N-MFP]
