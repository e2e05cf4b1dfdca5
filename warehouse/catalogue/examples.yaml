# Questions with their plans, on the demo's fictional names. The first twelve are those of the FISHNET paper.
# A test holds the planner to each good plan, and the coverage check to rejecting each one that has a `fault`.

- question: What was the aggregate cash equity of Larkspur Capital in Q2 2024?
  plan:
    steps:
      - dataset: positions
        forms: [13F]
        measures: [value]
        filters: [&manager {kind: named, dimension: firm, name: Larkspur Capital}, {kind: segment, segments: [cash_equity]}]
        periods: &q2 [{start: 2024-04-01, end: 2024-06-30}]

- question: What was the value of Larkspur Capital's option positions in Q2 2024?
  plan:
    steps:
      - {dataset: positions, forms: [13F], measures: [value], filters: [*manager, {kind: segment, segments: [options]}], periods: *q2}

- question: What is the regulatory AUM of Larkspur Capital?
  plan:
    steps: [{dataset: advisers, forms: [ADV], measures: [regulatory_aum], filters: [*manager]}]

- question: Which funds are managed by Larkspur Capital?
  plan:
    steps:
      - dataset: mandates
        forms: [N-CEN, N-MFP]
        group_by: [fund]
        filters: [{kind: named, dimension: adviser, name: Larkspur Capital}, {kind: segment, segments: [advised]}]

- question: Who are the prime brokers of Larkspur Capital?
  plan:
    steps:
      - dataset: private_fund_providers
        forms: [ADV]
        group_by: [provider]
        filters: [*manager, {kind: segment, segments: [prime_broker]}]

- question: What is the country-level AUM of Larkspur Capital?
  plan:
    steps:
      - dataset: holdings
        forms: [N-PORT]
        measures: [value]
        group_by: [country]
        filters: [&adviser {kind: named, dimension: adviser, name: Larkspur Capital, through: [advised]}]

- question: What are the net assets of each money market fund of Larkspur Capital?
  plan:
    steps:
      - {dataset: fund_sizes, forms: [N-MFP], report_kind: money_market, measures: [net_assets], group_by: [fund], filters: [*adviser]}

- question: List the Treasuries held by the Meridale Absolute Return Fund.
  plan:
    steps:
      - dataset: holdings
        forms: [N-PORT]
        group_by: [holding]
        filters:
          - &fund {kind: named, dimension: fund, name: Meridale Absolute Return Fund}
          - {kind: segment, segments: [treasuries]}
    headline: sum

- question: What is the counterparty split of swap notional for Larkspur Capital?
  plan:
    steps:
      - {id: part, <<: &notional {dataset: holdings, forms: [N-PORT], measures: [notional]}, group_by: [counterparty],
         filters: &swaps [*adviser, {kind: segment, segments: [swaps]}]}
      - {id: whole, <<: *notional, filters: *swaps}
    combination: &share {operation: share, left: part, right: whole}

- question: Which custom baskets of the Meridale Absolute Return Fund expire in Q2 2025?
  plan:
    steps:
      - dataset: holdings
        forms: [N-PORT]
        group_by: [contract]
        filters:
          - *fund
          - &baskets {kind: segment, segments: [custom_baskets]}
          - {kind: during, dimension: expiry, span: &next_year {start: 2025-04-01, end: 2025-06-30}}
    headline: sum

- question: What were the total assets of the Meridale Absolute Return Fund in its 2023 annual report?
  plan:
    steps:
      - dataset: statements
        forms: [N-CSR]
        report_kind: annual_report
        measures: [total_assets]
        filters: [*fund]
        periods: &last_year [{start: 2023-01-01, end: 2023-12-31}]

- question: Calculate Halloway's wallet share for single-stock swaps for the latest quarter.
  plan:
    steps:
      - id: part
        <<: *notional
        filters: [{kind: named, dimension: counterparty, name: Halloway}, &single {kind: segment, segments: [single_stock_swaps]}]
      - {id: whole, <<: *notional, filters: [*single]}
    combination: *share

- question: What was the value of Larkspur Capital's puts in Q2 2024?
  fault: Puts and calls read alike, and are opposites.
  plan:
    steps:
      - {dataset: positions, forms: [13F], measures: [value], filters: [*manager, {kind: segment, segments: [calls]}], periods: *q2}

- question: Larkspur Capital portfolio value, excluding options
  fault: It keeps what was to be left out.
  plan:
    steps:
      - {dataset: positions, forms: [13F], measures: [value], filters: [*manager, {kind: segment, segments: [options]}]}

- question: Larkspur Capital portfolio value in Q1 2024
  fault: It drops the period, and so answers for the latest.
  plan:
    steps: [{dataset: positions, forms: [13F], measures: [value], filters: [*manager]}]

- question: What were the total assets of the Meridale Absolute Return Fund in its 2023 annual report?
  fault: N-PORT has total assets too, and is not the annual report.
  plan:
    steps: [{dataset: fund_sizes, forms: [N-PORT], measures: [total_assets], filters: [*fund], periods: *last_year}]

- question: Which custom baskets of the Meridale Absolute Return Fund expire in Q2 2025?
  fault: It takes the time of expiry for the period reported on.
  plan:
    steps: [{dataset: holdings, forms: [N-PORT], group_by: [contract], filters: [*fund, *baskets], periods: [*next_year]}]

- question: Which funds does Larkspur Capital sub-advise?
  fault: Sub-advised funds are not advised ones.
  plan:
    steps:
      - dataset: mandates
        forms: [N-CEN, N-MFP]
        group_by: [fund]
        filters: [{kind: named, dimension: adviser, name: Larkspur Capital}, {kind: segment, segments: [advised]}]

- question: Larkspur Capital portfolio value
  fault: It narrows to something that nobody asked for.
  plan:
    steps:
      - {dataset: positions, forms: [13F], measures: [value], filters: [*manager, {kind: segment, segments: [puts]}]}
