# Each name is a file in datasets/. Of two datasets that fit a question equally well, the earlier is meant.
order:
  - advisers
  - positions
  - mandates
  - fund_providers
  - fund_sizes
  - holdings
  - money_holdings
  - statements
  - private_funds
  - private_fund_providers
  - other_managers

# Dimensions that every dataset has, and those that come with its subject.
shared:
  all:
    period:
      terms: [by_period]
      key: period
      columns: {period: period}
  firm:
    firm:
      terms: [firms]
      key: entity_id
      columns: {firm: entity}
      names: firm
      selects_reports: entity_id
  fund:
    fund:
      terms: [by_fund]
      implies: [fund, funds]
      key: entity_id
      columns: {fund: entity}
      names: fund
      selects_reports: entity_id
      cues_before: [at]
      cues_after: [fund]
    registrant:
      terms: []
      names: registrant
      selects_reports: (SELECT registrant_id FROM entities e WHERE e.entity_id = reports.entity_id)
      cues_after: [funds]
    adviser:
      terms: []
      names: firm
      supplied_by: mandates
      cues_before: [advised, sub_advised, at]
      cues_after: [funds, advised, sub_advised]
