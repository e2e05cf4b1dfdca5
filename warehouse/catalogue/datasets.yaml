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
  - yields
  - owners

# Dimensions that every dataset has, and those that come with its subject.
shared:
  all:
    period:
      terms: [by_period]
      key: period
      columns: {period: period}
  holder: {}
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

# The names of securities, which are looked at only where a question needs them. A ticker names one CUSIP.
securities: |-
  WITH held AS (
    SELECT form, cusip, issuer, NULL AS ticker FROM positions
    UNION SELECT form, cusip, name, ticker FROM holdings WHERE derivative_category IS NULL
    UNION SELECT form, cusip, issuer, NULL FROM money_holdings
  ), keyed AS (SELECT *, coalesce(cusip, upper(issuer)) AS entity_id FROM held WHERE issuer IS NOT NULL),
  named AS (SELECT entity_id, max(issuer) AS name FROM keyed GROUP BY 1),
  spelled AS (SELECT entity_id, unnest([issuer, ticker, cusip]) AS spelling FROM keyed)
  SELECT DISTINCT form, 'security' AS kind, entity_id, name, spelling, NULL AS registrant
  FROM keyed JOIN named USING (entity_id) JOIN spelled USING (entity_id)
  WHERE spelling IS NOT NULL
  ORDER BY ALL
