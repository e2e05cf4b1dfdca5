# How the words of a question are matched to those of a field. All are compared by stem, except after `=`.

# A word in a field's label or wordings also stands for each of these.
same:
  address: street address, postal address, full address
  adviser: advisor, investment (adviser|advisor)
  affiliated: affiliate, affiliation, related (party|person)
  after_fees: (after|net of)[ fund] (fees|expenses|fees and expenses), after fee
  before_fees: (before|gross of)[ fund] (fees|expenses|fees and expenses), pre fee
  amount: how much, value, dollars, usd, size, how (big|large), worth
  aum: >-
    raum, assets, [regulatory ]assets under management, regulatory (aum|assets), assets managed, managed assets
  auditor: =accountant, =accountants, public accountant, (audit|accounting) firm
  authorized_participant: (authorized|authorised) participant, =ap, =aps
  average: avg, mean
  based: located, location, headquarters, headquartered, hq, head office, (main|principal|home) office, situated
  borrow: borrowed
  cco: chief compliance officer, compliance (officer|chief), head of compliance
  changed: replaced, switched, swapped, hired, terminated, fired, new, change in
  cik: cik (number|code|no), central index key
  city: town
  class: share class
  client: customer
  commission: brokerage commission, brokerage, brokerage (cost|fee)
  country: nation
  crd: crd (number|no|#), iard[ number]
  credit_line: line of credit, credit facility, loc, revolver, borrowing facility
  creation_unit: creation (basket|block)
  custodian: custody bank
  director: trustee, board member, board of (directors|trustees), board
  domicile: >-
    jurisdiction, organized, organised, incorporated, incorporation, formed, formation, established, set up,
    where registered
  dv01: dv 01, pv01, dollar duration
  dv100: dv 100
  employee: staff, staff member, people, personnel, headcount
  etf: exchange traded fund
  family: family of investment companies, fund (complex|family)
  fax: facsimile, fax (number|no)
  fee: charge
  file_number: file (no|#), registration number, filing number
  fiscal_year_end: fye, (fiscal|financial|accounting) year[ end], year end date, fy end
  fund_of_funds: fund of funds, fof
  gain: loss, gains (and|or) losses, gain or loss, profit, p and l, pnl
  hired: appointed
  id: identifier, identification[ number], id number
  lei: legal entity (identifier|id), lei (code|number)
  lend: lent, loan, loaned, (lend|lent|loan) out, lending
  minimum: min, smallest (amount|investment|commitment|ticket), the least
  month1: month (1|one), (first|1st) month
  month2: month (2|two), (second|2nd|middle) month
  month3: month (3|three), (third|3rd|final|last|latest|most recent) month
  month_by_month: monthly, (each|by|per|every) month
  day_by_day: (each|by|per|every)[ business] day, daily (series|history|figures|values)
  nav: net asset value, navs
  new: newly
  non_discretionary: nondiscretionary
  non_us: >-
    non (us|united states|american|usa), foreign, overseas, international, offshore, abroad,
    outside[ of][ the] (us|usa|united states)
  owner: investor, beneficial owner, limited partner, =lps, holder, shareholder
  percent: percentage, pct, %, proportion, fraction, portion, ratio, share of, what share, per cent
  per_share: a share, share price, price per share
  phone: telephone, tel, (phone|telephone|contact) (number|no|#), number to call
  purchase: buy, bought
  redemption: redeem, redeemed, outflow, withdrawal, withdrawn
  reinvestment: reinvested
  rssd: rssd (id|number)
  sale: sold, sell
  security: sec, stock
  signed: signer, signatory, signature
  subscription: inflow, subscribed
  sub_adviser: subadviser, subadvisor, sub advisor
  terminated: fired
  ticker: symbol, ticker symbol, trading symbol
  type: kind, sort, category, classification, classified, (kind|sort|type) of
  underwriter: distributor, principal underwriter
  var: value at risk
  waive: waiver, reimburse, reimbursement
  website: web (site|address|page), url, homepage, webpage
  zip: zip code, postal code, postcode, post code

# In a label, these tell no field from another.
idle: >-
  a, an, the, of, in, on, for, from, by, as, to, at, with, and, or, its, it, is, are, was, be, been, has, have, had,
  do, does, that, which, who, whom, they, their, any, fund, firm, report, during, period, than, under, s

# Beside a field's own words, these add nothing. Beside a name, those of an amount ask for something else.
loose:
  any: >-
    currently, offer, provide, engage, participate, accept, allow, permit, require, itself, answer, yes or no, true,
    tick, box, considered, qualify, operate as, structured, organized as, registrant, in place, set, registered as,
    listed as, approximate, practice, activity, program, cover page, cover
  amount: >-
    incur, earn, generate, make, made, paid, pay, spend, spent, attributable, attributed, come from, derived, experience,
    suffer, post, achieve, deliver, impose

# Filler that may narrow a question about a field. Where the field does not account for one, the question gets no answer.
telling:
  firm: client, clients, investor, provider, providers, type, date, invest[s|ed|ing], exposed, allocated
  fund: client, clients, investor, provider, providers, type, date, manager, sponsor, day, invest[s|ed|ing], exposed
