label: fund holdings
description: >-
  The securities and derivatives that a registered fund holds, with their countries, notionals and counterparties.
forms: {N-PORT: "true"}
source: |-
  (
    SELECT *,
      abs(coalesce(
        CASE 'USD' WHEN bought_currency THEN bought_amount WHEN sold_currency THEN sold_amount
          WHEN notional_currency THEN notional_amount END,
        try_cast(CASE currency WHEN bought_currency THEN bought_amount WHEN notional_currency THEN notional_amount END
          / nullif(exchange_rate, 0) AS DECIMAL(24, 4))
      )) AS notional,
      reference_kind = 'index' AND (coalesce(component_count, 0) > 0 OR regexp_matches(
        concat_ws(' ', coalesce(reference_name, title, name), reference_id), '(?i)basket|\bcustom(i[sz]ed)?\b'
      )) AS is_custom_basket
    FROM holdings
  )
subject: fund
implies: [fund, funds, holdings, portfolio, hold, securities, size, open, runs, largest, share, new, exited, common]
measure: value
lists: [holding]
compared_by: security
continuity: >-
  cusip, min(name) AS issuer, sum(balance) FILTER (units = 'NS') AS shares, sum(value) FILTER (units = 'NS') AS value
fallback: money_holdings

measures:
  value:
    definition: Value is valUSD with its sign, so that shorts net off. A derivative's value is its mark.
    terms: [market_value]
    vague_terms: [value, aum, assets]
    sql: sum(value)
    zero_when_empty: true
    share_of: fund_sizes
  notional:
    definition: >-
      Notional is the absolute notional of the outermost derivative, in dollars at the row's exchange rate. An FX
      forward counts its dollar leg, or else its bought leg.
    implies: [gross]
    lists: contract
    sql: sum(notional)
    zero_when_empty: true
  shares:
    definition: Shares are the balances counted in shares, with their sign, and leave out derivatives.
    terms: [share_count]
    vague_terms: [shares]
    implies: [bought]
    per: [security]
    sql: coalesce(sum(balance) FILTER (units = 'NS'), 0)
    unit: number
    topic: shares
    zero_when_empty: true

dimensions:
  security:
    plural: securities
    terms: []
    implies: [shares, equities]
    lists: holding
    key: if(derivative_category IS NULL, coalesce(cusip, upper(name)), NULL)
    columns: {issuer: name, title: title, cusip: cusip}
    names: security
    adds_up: true
    preposition: in
    shows: [value]
  holding:
    terms: []
    implies: [holdings, securities]
    key: concat(report_id, ':', line)
    columns: {fund: entity, name: name, title: title, cusip: cusip}
    shows: [value]
  contract:
    terms: []
    implies: [holdings, expires, underlying]
    key: concat(report_id, ':', line)
    columns:
      fund: entity
      title: title
      reference: reference_name
      identifier: coalesce(other_id, reference_id)
      counterparty: counterparty
      expires: expires
    shows: [notional, value]
    measure: notional
  country:
    plural: countries
    definition: A holding's country is its invCountry.
    implies: [net_assets, total_assets]
    key: country
    columns: {country: country}
    takes: country
    keeps_blank: true
  counterparty:
    plural: counterparties
    definition: A counterparty is a legal entity, known by its LEI or else by its name.
    terms: [counterparty, broker, firms, who, face]
    key: counterparty_id
    columns: {counterparty: counterparty}
    names: counterparty
    adds_up: true
    cues_before: [with, face, share, counterparty]
    cues_after: [share, counterparty]
    measure: notional
    shows: [notional, contract_count]
    with_share: true
    segment: derivatives
    lists: contract
    keeps_blank: true
  expiry:
    definition: A derivative expires on its termination, expiry or settlement date, and debt on its maturity date.
    terms: [expires, terminated]
    key: coalesce(expires, maturity)
    columns: {expires: "coalesce(expires, maturity)"}
    takes: date

segments:
  equities:
    label: common stock
    definition: Common stock is asset category EC.
    terms: [equities, common_stock]
    sql: asset_category = 'EC'
  preferred: {label: preferred stock, definition: Preferred stock is asset category EP., sql: asset_category = 'EP'}
  debt: {label: debt securities, definition: Debt is asset category DBT., sql: asset_category = 'DBT'}
  corporate_bonds:
    definition: Corporate bonds are asset category DBT with issuer category CORP.
    within: [debt]
    sql: asset_category = 'DBT' AND issuer_category = 'CORP'
  treasuries:
    label: US Treasuries
    definition: Treasuries are issuer category UST.
    within: [debt]
    sql: issuer_category = 'UST'
  municipals:
    label: municipal securities
    definition: Municipal securities are issuer category MUN.
    within: [debt]
    sql: issuer_category = 'MUN'
  sovereigns:
    label: non-US sovereign debt
    definition: Non-US sovereign debt is issuer category NUSS.
    within: [debt]
    sql: issuer_category = 'NUSS'
  repos: {label: repurchase agreements, definition: Repos are asset category RA., sql: asset_category = 'RA'}
  mortgage_backed:
    label: mortgage-backed securities
    definition: Mortgage-backed securities are asset category ABS-MBS.
    sql: asset_category = 'ABS-MBS'
  collateralized:
    label: collateralized bond and debt obligations
    definition: CLOs and CDOs are asset category ABS-CBDO.
    sql: asset_category = 'ABS-CBDO'
  loans: {definition: Loans are asset category LON., sql: asset_category = 'LON'}
  short_term:
    label: short-term investment vehicles
    definition: Short-term investment vehicles are asset category STIV.
    sql: asset_category = 'STIV'
  structured_notes: {definition: Structured notes are asset category SN., sql: asset_category = 'SN'}

  derivatives:
    definition: A derivative counts once, as its outermost contract.
    sql: derivative_category IS NOT NULL
    <<: &contracts {measure: notional, lists: contract}
  swaps:
    definition: Swaps are the rows whose outermost derivative is of category SWP.
    within: [derivatives]
    sql: derivative_category = 'SWP'
    <<: *contracts
  equity_swaps:
    definition: An equity swap is a swap of asset category DE.
    within: [swaps, derivatives, equities]
    sql: derivative_category = 'SWP' AND asset_category = 'DE'
    <<: *contracts
  single_stock_swaps:
    label: single-stock swaps
    definition: A single-stock swap is a swap of asset category DE whose reference is one instrument.
    within: [equity_swaps, swaps, derivatives, equities]
    sql: derivative_category = 'SWP' AND asset_category = 'DE' AND reference_kind = 'instrument'
    <<: *contracts
  custom_baskets:
    definition: >-
      A custom basket is a swap on an index or basket that lists its components, or calls itself a basket or custom.
    within: [equity_swaps, swaps, derivatives, equities]
    sql: derivative_category = 'SWP' AND is_custom_basket
    <<: *contracts
  index_swaps:
    definition: An index swap is a swap on an index that is not a custom basket.
    within: [swaps, derivatives]
    sql: derivative_category = 'SWP' AND reference_kind = 'index' AND NOT is_custom_basket
    <<: *contracts
  rate_swaps:
    label: interest rate swaps
    definition: An interest rate swap is a swap of asset category DIR.
    within: [swaps, derivatives]
    sql: derivative_category = 'SWP' AND asset_category = 'DIR'
    <<: *contracts
  credit_swaps:
    label: credit default swaps
    definition: A credit default swap is a swap of asset category DCR.
    within: [swaps, derivatives]
    sql: derivative_category = 'SWP' AND asset_category = 'DCR'
    <<: *contracts
  futures:
    definition: Futures are the rows whose outermost derivative is of category FUT.
    within: [derivatives]
    sql: derivative_category = 'FUT'
    <<: *contracts
  forwards:
    definition: Forwards are the rows whose outermost derivative is of category FWD.
    within: [derivatives]
    sql: derivative_category = 'FWD'
    <<: *contracts
  fx_forwards:
    label: FX forwards
    definition: An FX forward is a forward that exchanges two currencies, or is of asset category DFE.
    within: [forwards, derivatives]
    sql: derivative_category = 'FWD' AND (bought_currency IS NOT NULL OR asset_category = 'DFE')
    <<: *contracts
  options:
    definition: Options are the rows whose outermost derivative is of category OPT.
    within: [derivatives]
    sql: derivative_category = 'OPT'
    lists: contract
  puts:
    definition: Puts are the options of category OPT marked put, whether bought or written.
    within: [options, derivatives]
    sql: derivative_category = 'OPT' AND put_call = 'Put'
    lists: contract
  calls:
    definition: Calls are the options of category OPT marked call, whether bought or written.
    within: [options, derivatives]
    sql: derivative_category = 'OPT' AND put_call = 'Call'
    lists: contract
  swaptions:
    definition: Swaptions are the rows whose outermost derivative is of category SWO.
    within: [derivatives]
    sql: derivative_category = 'SWO'
    lists: contract
  warrants:
    definition: Warrants are the rows whose outermost derivative is of category WAR.
    within: [derivatives]
    sql: derivative_category = 'WAR'
    lists: contract

caveats:
  - when: [value]
    sql: count(*) FILTER (value IS NULL)
    text: "Left out, for stating no value: {:,} of the rows."
  - when: [notional]
    sql: count(*) FILTER (derivative_category IS NOT NULL AND notional IS NULL)
    text: "Left out of the notional, for stating none or no rate to convert it: {:,} of the derivatives."
  - when: [counterparty]
    sql: >-
      100 * sum(notional) FILTER (regexp_matches(counterparty,
      '(?i)clearing|clearnet|\bclear (credit|europe|us)|exchange|board of trade|\b(lch|cme|cbot|ice|eurex|jscc|occ)\b'
      )) / nullif(sum(notional), 0)
    text: "{:.1f}% of the notional names a clearing house or exchange, which hides the dealer behind it."
  - when: [counterparty]
    sql: count(*) FILTER (counterparty_count > 1)
    text: "Counted under the first of several counterparties: {:,} of the derivatives."
