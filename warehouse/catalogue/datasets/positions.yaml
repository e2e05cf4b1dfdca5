label: 13F positions
description: The long positions in listed US securities that an institutional manager reports each quarter.
forms: {13F: "true"}
source: positions
subject: firm
implies: [holdings, portfolio, hold, long, fund, adviser, securities, underlying, largest, smallest, share, new, exited, common, firms, identifier, runs]
measure: value
lists: [position]
has_every_filer: true
compared_by: security
continuity: >-
  cusip, min(issuer) AS issuer, sum(amount) FILTER (amount_type = 'SH' AND put_call IS NULL) AS shares,
  sum(value) FILTER (amount_type = 'SH' AND put_call IS NULL) AS value
elsewhere: >-
  SELECT DISTINCT 'The 13F of ' || entity || ' includes the holdings of ' || party || '.'
  FROM parties WHERE role = 'included_manager' AND party_id = $1 ORDER BY ALL

measures:
  value:
    definition: Value is the sum of the 13F's value column, in dollars, after amendments.
    terms: []
    vague_terms: [value, market_value, size, assets, aum]
    implies: [gross]
    sql: sum(value)
    zero_when_empty: true
  shares:
    definition: Shares leave out options and rows of principal.
    terms: [share_count]
    vague_terms: [shares]
    implies: [traded]
    per: [security, position, issuer]
    sql: coalesce(sum(amount) FILTER (amount_type = 'SH' AND put_call IS NULL), 0)
    unit: number
    topic: shares
    zero_when_empty: true
  first_period: &first
    label: first period held
    definition: The first and last periods are those among the reports in the store.
    terms: [first_held]
    implies: [when]
    per: [security]
    sql: min(period)
    unit: text
    additive: false
    spans_time: true
  last_period: {<<: *first, label: last period held, terms: [last_held], sql: max(period)}

dimensions:
  issuer:
    definition: An issuer's securities are those that share the first six characters of their CUSIP.
    key: coalesce(left(cusip, 6), upper(issuer))
    columns: {issuer: issuer}
    shows: [value]
  security:
    plural: securities
    terms: []
    implies: [holdings, equities]
    key: coalesce(cusip, upper(issuer))
    columns: {issuer: issuer, title: title, cusip: cusip}
    names: security
    adds_up: true
    preposition: in
    segment: outright
    shows: [value]
  position:
    definition: A position is all rows of one CUSIP and put or call side, added up.
    terms: []
    implies: [holdings, equities]
    key: concat(coalesce(cusip, issuer), ' ', put_call)
    columns: {issuer: issuer, title: title, cusip: cusip, put_call: put_call}
    shows: [value]

segments:
  outright:
    label: ""
    definition: A holding of a named security leaves out puts and calls on it, unless they are asked for.
    terms: []
    family: outright
    sql: put_call IS NULL
  cash_equity:
    definition: Cash equity is the rows of type SH that are neither puts nor calls.
    terms: [cash_equity, equities, common_stock, shares]
    sql: amount_type = 'SH' AND put_call IS NULL
    asks_amount: true
  options:
    definition: Options are the rows marked put or call. Their value is that of the underlying.
    implies: [notional, underlying]
    sql: put_call IS NOT NULL
    asks_amount: true
  puts:
    definition: Puts are the rows marked put. Their value is that of the underlying.
    implies: [notional, underlying]
    within: [options]
    sql: put_call = 'Put'
    asks_amount: true
  calls:
    definition: Calls are the rows marked call. Their value is that of the underlying.
    implies: [notional, underlying]
    within: [options]
    sql: put_call = 'Call'
    asks_amount: true
  principal:
    label: notes and bonds
    definition: Notes and bonds are the rows of type PRN that are neither puts nor calls.
    terms: [convertibles, debt]
    sql: amount_type = 'PRN' AND put_call IS NULL
    asks_amount: true

gaps:
  - sql: is_notice
    detail: >-
      (SELECT coalesce(string_agg(DISTINCT party, ' and ' ORDER BY party), 'another manager') FROM parties p
      WHERE p.report_id = reports.report_id AND role = 'reporting_manager')
    text: "{entity} filed only a 13F notice for {period}. Its holdings are inside the report of {detail}."
