# The words for each term. A dataset says what a term means there. The longest phrase that fits wins.
# Hyphens count as spaces, (a|b) is a choice, and [s] is optional.
terms:
  # Forms and reports
  form_13f: "[last ][form ]13f[s| hr| hrs|hr], [form ]13 f[s], information table, thirteen f"
  form_nport: "[last ][form ]n port[s| p], [last ][form ]nport[s| p], portfolio (report|filing)[s]"
  form_ncen: "[last ][form ]n cen[s], [form ]ncen[s], [annual ]census[ filing| filings| report| reports]"
  form_nmfp: "[last ][form ]n mfp[s|1|2|3], [form ]nmfp[s|1|2|3]"
  form_ncsr: "[last ][form ]n csr, [form ]ncsr, certified shareholder report[s]"
  form_adv: >-
    [last ][form ]adv[s][ part 1| part 1a], schedule d, iapd, item 5, [section ]7b[1], question 24,
    (adviser|advisor) registration
  annual_report: >-
    [last ]annual[ shareholder| shareholders| financial][ report| reports| filing| filings| accounts| statements],
    annuals, (yearly|audited|year end|full year) (report|reports|accounts|financials|statements|financial statements),
    audited, annual report[s] to (shareholders|stockholders), ar
  semi_annual: >-
    (semi annual|semiannual|half year|half yearly|mid year|midyear|interim)[ shareholder][ report| reports],
    [form ]n csrs, ncsrs
  shareholder_report: >-
    [last ](shareholder|shareholders|stockholder) report[s], report[s] to (shareholders|stockholders), balance sheet[s],
    statement[s] of (assets and liabilities|financial condition|operations), financial statement[s], financials,
    assets and liabilities statement
  notice: "notice[s], 13f nt, 13f notice[s]"
  filed_in: (filed|submitted) (in|on|during)
  fiscal: fiscal[ year][ end| ended| ending], fye

  # Whom a question is about
  fund: fund, series, vehicle, mutual fund, registered fund
  funds: >-
    [registered |mutual |registered mutual |40 act |1940 act |sec registered |public |us registered ]funds,
    [registered ]investment companies, rics, vehicles, products, portfolios, mutual funds and etfs, and other[ registered] funds, funds and etfs,
    [mutual |registered ]fund (line up|lineup|range|family|complex|roster|list|shelf|names|platform|stable|book),
    line up, lineup, complex, [advisory ]mandates, fund clients
  by_fund: >-
    (by|per|each|each individual)[ private| registered] fund, fund by fund, fund level, fund wise, by series,
    individually, separately, one by one, (row|line|figure|number) per fund
  etfs: etfs, exchange traded funds
  private_funds: (private|hedge|unregistered) (fund|funds|vehicle|vehicles)
  money_market: >-
    money (market|mkt)[ fund| funds| mutual fund| mutual funds| portfolios| products], money fund[s], mmf[s],
    mm[ fund| funds], mmkt[ fund| funds], 2a 7[ fund| funds], 2a7[ fund| funds], (cash|liquidity) fund[s]
  firms: firms, managers, advisers, advisors, filers, investment (managers|advisers|advisors), institutions
  holders: holders, owners, (anyone|anybody) (own|owns|owning|hold|holds|holding)
  adviser: >-
    [investment |primary |lead |main |named |registered investment ](adviser|advisor), investment manager, ria,
    mandate, advisory[ role| mandate| relationship| relationships| contract| contracts]
  advised: >-
    advise[d|s], advising, manage[d|s], managing, oversee[s|n|ing], oversaw, operate[d|s],
    under[ the] (management|advisement) of, in charge of, responsible for, look[s] after, looked after, handled by
  runs: run[s], ran, running
  sub_advised: >-
    (sub |sub)(advise|advised|advises|advising|adviser|advisers|advisor|advisors|advisory|manage|managed|manages)
  terminated: >-
    terminated, fired, dropped, dismissed, let go[ of], replaced, removed, sacked, parted ways with, cut ties with,
    (former|ex|previous|outgoing) (adviser|advisor|advisers|advisors), got rid of
  terminated_sub_adviser: (terminated|former|fired) (sub |sub)(adviser|advisers|advisor|advisors)
  reporting_manager: who reports, [on ](its|their|whose) behalf, reporting manager[s]

  # Service providers
  prime_broker: >-
    prime (broker|brokers|brokerage|brokerages|broking), primebroker[s], pb[s], prime[s|d|ing],
    prime brokerage (relationship|relationships|provider|providers|services|firms)
  custodian: custodian[s], custody[ bank| banks], custodies
  sub_custodian: sub custodian[s], subcustodian[s]
  auditor: auditor[s], audits, audit firm[s], [public ]accountant[s], accounting firm[s]
  administrator: "[fund ]administrator[s], [fund ]admin[s], administers"
  transfer_agent: transfer agent[s]
  broker: broker[s], broker dealer[s]

  # Measures
  regulatory_aum: >-
    raum, regulatory, discretionary (plus|+) non discretionary, (regulatory|reg) (aum|assets|assets under management|assets under mgmt|asset base), r aum,
    [item ]5f[2|2c], item 5 f
  discretionary_aum: discretionary
  non_discretionary_aum: non discretionary, nondiscretionary
  employees: employees, headcount, staff, head count
  aum: aum[s], assets under (management|mgmt), under management, managed assets, [total ]assets managed
  assets: asset[s], asset base, balance[s], capital invested
  value: value[s|d], worth, val, valuation, dollar value, usd value, value of
  market_value: >-
    (market|mkt|fair|marked|carrying) (value|values|val), mv, mtm, mark[s], mark to market[ value], net[ market] value, valusd, fmv, at market
  net_assets: net asset[s], tna, net asset value[s], net aum, net assets of series
  total_assets: total asset[s], tot assets, totassets
  total_liabilities: "[total ]liabilities"
  gross_assets: gross asset value[s], gav, gross assets
  notional: "[gross |absolute |usd |dollar ](notional|notionals|notl|ntl)[ value| values| amount| amounts| exposure| size]"
  commissions: "[brokerage |gross ]commission[s]"
  paid: paid, pay[s], earned
  total_income: "[total |gross ]investment income, total income"
  total_expenses: "[total ]expenses"
  net_investment_income: net investment income, nii
  net_yield: "[7 day |seven day |7d ][net ]yield[s], net (7|seven) day yield[s]"
  gross_yield: "[7 day |seven day |7d ]gross yield[s], gross (7|seven) day yield[s]"
  average_maturity: wam, [weighted ]average maturity
  average_life: wal, [weighted ]average life

  # Holdings
  holdings: >-
    holding[s], position[s], investment[s], line item[s], lines, contract[s], trade[s], instrument[s], rows, deal[s],
    entries, stake[s], transaction[s]
  securities: securities, security, paper, issues
  portfolio: portfolio, book[s], sleeve, bucket
  open: open[ up]
  gross: gross, absolute, unsigned
  net: net, netted
  face: face[d|s], facing, (trade|trades|traded|trading|deal|deals|dealt|transact|transacts|transacted) with
  long: long[s], long only
  cash_equity: >-
    cash (equity|equities|stock|stocks|shares|eq), (physical|outright|straight|plain|direct|non option|non derivative)
    (equity|equities|stock|stocks|shares|share), [held ]outright, share (holdings|positions), sh rows
  equities: equity, equities, stock[s], equity securities, eq
  common_stock: shares of common stock, in common (stock|stocks|shares|equity|equities), common[ stock| stocks| shares| equity| equities], ordinary shares
  shares: shares, shs
  share_count: (how many|number of|# of|count of) (shares|shs), share (count|counts)
  preferred: (preferred|pref|preference)[ stock| stocks| shares| equity| securities], preferreds, prefs, pfd[s]
  debt: debt[ securities| instruments], other debt[ securities| instruments], bond[s], fixed income[ securities], notes, debentures
  convertibles: convertible[s][ notes| bonds| debt], converts, prn, principal amount[s]
  corporate_bonds: (corporate|corp) (bond|bonds|debt|credit), corporates
  treasuries: >-
    [us |united states ](treasury|treasuries|treasurys|tsy|tsys)[ securities| debt| obligations| paper| bonds], ust[s],
    us (government|govt) (bonds|debt)
  municipals: (municipal|muni)[ bond| bonds| securities| debt| paper| obligations], munis, municipals
  sovereigns: (non us|foreign) (sovereign|government) (debt|bonds), (non us|foreign) sovereigns
  repos: repo[s], repurchase (agreement|agreements|contract|contracts), repo agreement[s]
  mortgage_backed: mbs, mortgage backed[ securities| security| bonds], mortgages, mortgage (bonds|securities)
  collateralized: clos and cdos, cdos and clos, collateralized (bond|debt) obligations
  loans: "[bank |term |leveraged ]loan[s]"
  short_term: short term investment vehicle[s], stiv[s]
  structured_notes: structured note[s]
  commercial_paper: commercial paper
  options: "[equity |stock |listed ]option[s], opts, option[s] contract[s]"
  # After these words it is the noun, whatever follows: "every put on the 13F".
  puts: put[s], (every|each|any|single) put
  calls: call[s], (every|each|any|single) call
  derivatives: derivative[s], deriv[s], derivative instrument[s]
  swaps: swap[s], swap (agreement|agreements|contract|contracts)
  equity_swaps: equity swap[s]
  single_stock_swaps: >-
    (single|individual) (stock|name|equity|security|issuer|company)[ equity| stock][ total return] (swap|swaps|trs),
    single (stock|name)[ equity], singlestock[ swap| swaps], sss, ss swap[s], stock swap[s],
    [equity |total return ]swaps (on|referencing|over|tied to) (single|individual) (stocks|names|equities|companies|shares)
  custom_baskets: >-
    [custom |customized |customised |bespoke |tailored ][equity |stock ]basket[s][ swap| swaps| trs],
    (custom|bespoke) (index swap|index swaps|indices|indexes)
  index_swaps: index swap[s]
  rate_swaps: "[interest ](rate|rates) swap[s], irs"
  credit_swaps: credit[ default] swap[s], cds
  futures: futures, (exchange traded|listed) futures, future contract[s], futs
  forwards: forward[s], fwd[s]
  fx_forwards: >-
    (fx|currency|foreign exchange|foreign currency|forex|ccy) (forward|forwards|fwd|fwds),
    forward[ foreign] (currency|exchange|fx)[ exchange] contract[s]
  swaptions: swaption[s], option[s] on swaps, swap option[s]
  warrants: warrant[s]
  underlying: underlying[s], underlier[s], reference[d|s], referencing, companies, issuers, tickers

  # Dimensions
  country: >-
    country, countries, country (level|wise|by country|of investment|of risk), geography, geographies,
    geographic[al|ally], geo, nation[s], where in the world, ctry, invcountry, investment country
  counterparty: >-
    counterparty, counterparties, counter (party|parties), cpty[s], cpties, ctpy, cp[s], dealer[s], bank[s],
    [on the ]other side[ of], swap (provider|providers), the street, by legal entity
  expires: >-
    expire[s|d], expiring, expiry, expiries, expiration[s], exp, terminate[s], terminating, termination[s],
    mature[s|d], maturing, maturity, maturities, (roll|rolls|rolling|run|runs|running) (off|out), roll off[s], rolloff[s],
    [come |comes |coming |fall |falls |falling ]due, end[s], ending, lapse[s], lapsing, wind[s] (down|up),
    (come|comes|coming) (up|off|to an end), up for renewal, end date[s]
  by_period: >-
    (by|each|every|per) (quarter|qtr|month|period), over time, time series, history, quarter by quarter,
    month by month, trend
  # No dataset has these, and without these entries they would pass as filler.
  by_other: (by|per|each) (type|kind|manager|firm|company|entity|date|name|side|provider|role|item|level|registrant|client|account)
  relative: (this|next|last) (quarter|month|year), quarter back, (one|a) (quarter|month|year)
  traded: (get|got|gets) (out of|into), (are|is|was|were) (up|down)

# Phrases that stand for several terms.
compounds:
  share counterparty: >-
    wallet[ share| shares], share of[ the] wallet, walletshare, market share, sow, (cut|slice|piece) of[ the] wallet
  list who: who, whom, whos, who 's
  list holders: who (holds|owns|held|owned)
  size amount: size[s|d], how (big|large), sizing, scale
  change bought: add, added, buy, bought
  instead not: "[but ]not, no, rather than, instead of, doesnt, didnt, dont, isnt, arent, neither"
  owner adviser: "'s (manager|adviser|advisor)"
  funds count: fund count
  total value: total value[ of]
  long equities: long (equity|equities|stock|stocks)
  long holdings: long (positions|holdings|book)

form_terms:
  form_13f: 13F
  form_nport: N-PORT
  form_ncen: N-CEN
  form_nmfp: N-MFP
  form_ncsr: N-CSR
  form_adv: ADV

# What the forms do not say. A refusal with a term applies only beside it.
refusals:
  forecast:
    words: >-
      forecast[s|ed], predict[s|ed|ion|ions], projection[s], outlook, price target[s], where will, what will,
      going to be
    reason: The filings report the past, and finswarm makes no forecasts.
  advice:
    words: should i (buy|sell|invest|hold), recommend[ation|ations], good (investment|buy), worth buying
    reason: finswarm reports what was filed, and gives no investment advice.
  price:
    words: (share|stock|current|market|closing) price[s], trading at
    reason: These forms hold no market prices.
  cost:
    words: >-
      cost basis, (purchase|entry|average) (price|cost), (pay|paid) per share, (pay|paid) for, p and l, pnl,
      profit and loss
    reason: These forms do not say what a holder paid, or what it gained on a position.
  short_13f:
    words: short[s|ed|ing], short (position|positions|interest|book)
    with_term: form_13f
    reason: A 13F lists long positions only.
  change_store:
    words: delete, erase, wipe, drop table, truncate, overwrite, insert into, purge
    reason: Questions only read the store, and cannot change it.
