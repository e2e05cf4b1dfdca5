# Words that many names share. They are not filler, since "Acme Partners" is not "Acme", but name nobody alone.
name_words: >-
  capital, management, partners, advisers, advisors, adviser, advisory, associates, group, holdings, investors, investment,
  investments, asset, research, financial, services, securities, markets, market, trust, bank, banking, credit, royal,
  national, international, global, american, america, first, new, general, standard, united, state, wealth, family,
  private, insurance, life, products, trading, index, growth, income, value, core, select, strategic, strategy,
  strategies, opportunities, opportunity, dividend, small, mid, large, high, low, yield, short, long, term, world,
  emerging, government, tax, free, balanced, master, offshore, daily, real, estate, energy, technology, health, europe,
  tech, healthcare, biotech, pharma, software, consumer, industrial[s], materials, utilities, oil, gas, gold, mining, green,
  clean, esg, sustainable, restricted, illiquid, foreign, active, passive, senior, junior, convertible, digital, crypto,
  ultra, pro, ultrapro, ultrashort, inverse, bear, bull, equal, premium, blue, chip, ii, iii, hedged, unhedged, intermediate,
  extended, developed, quality, momentum, company, stock, bond, equity, corporate, total, house, asia, pacific, plus, enhanced, return, alpha, macro, multi, mutual, institutional, series, portfolio, shares, etf

# A counterparty's name that ends in one of these means one legal entity, and not its whole group.
entity_words: international, securities, markets, europe

# With a capital these are still plain words. Any other may then be a name or a ticker.
acronyms: the, form, forms, schedule, item, part, section, statement, table, sec, edgar, cfo, ceo, cio, coo, ir, crm, ic, odd, ddq, rfp, kyc, fyi, pm, asap, eod, dd, ok, btw, tia, ty, pls

# What people call a bank, an exchange or an audit firm, and the starts of its entities' names.
nicknames:
  bofa: bank of america, merrill lynch
  boa: bank of america, bofa, merrill lynch
  baml: bank of america, bofa, merrill lynch
  bank of america: bofa, merrill lynch
  bank of america merrill lynch: bank of america, bofa, merrill lynch
  citi: citibank, citigroup
  citigroup: citibank
  jpmorgan chase: jp morgan
  royal bank of canada: rbc
  td: toronto dominion
  bny: bank of new york
  bny mellon: bank of new york mellon
  cme: chicago mercantile exchange
  gs: goldman sachs
  jpm: jp morgan
  ms: morgan stanley
  socgen: societe generale
  db: deutsche bank
  rbc: royal bank of canada, rbc
  pwc: pricewaterhousecoopers
  ey: ernst and young
  e and y: ernst and young
  bbh: brown brothers harriman

# Beside each country's English name.
countries:
  US: us, usa, us (based|domiciled|listed), united states of america, the states, domestic[ally]
  GB: uk, great britain, britain, british
  JP: japanese
  DE: german
  FR: french
  CH: swiss
  CA: canadian
  AU: australian
  "NO": norwegian
  CN: chinese, mainland china
  HK: hong kong
  MO: macau, macao
  TW: taiwanese
  KR: korea, [south ]korean
  IN: indian
  BR: brazilian
  MX: mexican
  NL: holland, dutch
  IE: irish
  IT: italian
  ES: spanish
  SE: swedish
  DK: danish
  IL: israeli
  KY: cayman[s]
  TR: turkey, turkish
  CZ: czech republic
  AE: uae
