# How the lines of a financial statement are worded, by filers and by those who ask for them. A label and a question
# both become a set of notions. A word that is not here is a notion of its own, by its stem.

# The longest phrase wins. A key of several words gives each of those notions.
notions:
  expense: fee[s], expense[s], costs, charge[s], operating (expense|expenses|costs), cost of (running|operating)
  income: income, investment income, revenue[s]
  payable: payable[s], accrued, accrual[s], due to, owed[ to], unpaid
  receivable: receivable[s], due from
  receivable income: accrued[ investment] income
  receivable interest: accrued interest receivable
  sheet: >-
    balance sheet[s], statement[s] of (assets and liabilities|financial condition|financial position|net assets),
    assets and liabilities[ statement]
  statement: statement[s] of operations, (income|operations|operating) statement[s]
  itemized: itemized
  total: total[s], subtotal, aggregate, combined
  total_assets: total assets
  total_liabilities: total liabilities
  net_assets: net assets
  assets: asset[s]
  liabilities: liability, liabilities

  advisory: >-
    [investment |fund ](management|advisory|adviser|advisor|advisers|advisors|manager|mgmt)[ service| services]
  subadvisory: (sub |sub)(advisory|adviser|advisor|advisers|advisors)
  incentive expense: (incentive|performance) (fee|fees|allocation)
  custody: custody, custodian[s], custodial
  audit: audit[s], auditing, auditor[s]
  legal: legal, counsel, lawyers, attorney[s]
  administration: administration, administrative, administrator[s], admin
  accounting: accounting, bookkeeping
  transfer_agent: >-
    transfer (agent|agents|agency), dividend disbursing[ and transfer agent], transfer and dividend disbursing agent
  trustee: trustee[s], director[s], board
  distribution: distribution, marketing, 12b 1, 12b1, distribution and (service|servicing), marketing and distribution
  servicing: "[shareholder ]servicing, shareholder service[s]"
  servicing expense: service fee[s]
  registration: registration, blue sky
  registration expense: filing fee[s]
  printing: >-
    printing, postage, mailing, (shareholder|shareholders|stockholder) (communications|reporting),
    reports and statements to shareholders
  printing expense: >-
    (shareholder|shareholders|stockholder)[ 's] (report|reports) (expense|expenses|fee|fees|cost|costs)
  professional: professional
  insurance: insurance
  licensing: license, licence, licensing
  compliance: compliance, cco
  listing: "[stock ][exchange ]listing"
  other: other, miscellaneous, misc
  waiver: waiver[s], waive[d|s], reimburse[d|s], reimbursement[s]
  indirect: paid indirectly
  expense net_of_waivers: >-
    net[ operating] expenses, expenses (after|net of)[ fee] (waivers|reimbursements|reductions)[ and reimbursements]
  expense before_waivers: gross expenses, expenses before[ fee] (waivers|reimbursements|reductions)[ and reimbursements]
  net_of_waivers: (net of|after)[ fee] (waivers|reimbursements)
  before_waivers: before[ fee] (waivers|reimbursements)
  interest expense: (borrowing|financing|interest) (cost|costs)

  dividend: dividend[s]
  interest: interest
  lending: (securities|security|stock|sec) lending
  tax: tax[es], capital gains tax[es]
  withheld: withheld, withholding[s]
  net_investment_income: net investment (income|loss), nii
  net_income: net (income|profit|earnings)
  payout: >-
    distributions, distribution to, (dividends|distributions) paid, (pay|paid|pays)[ out][ in] (dividends|distributions)

  gain: gain[s], loss, losses
  realized: realized, realised
  realized gain: "[realized ]capital (gain|gains|loss|losses), (realized|realised) net (gain|gains|loss|losses)"
  unrealized gain: (unrealized|unrealised) net (gain|gains|loss|losses)
  unrealized: unrealized, unrealised
  change unrealized: (change|changes|increase|decrease|movement) in[ the][ net] (unrealized|unrealised)
  appreciation: appreciation
  depreciation: depreciation
  overall gain: >-
    (realized|realised) and[ change in][ net] (unrealized|unrealised), net (gain|gains|loss|losses)[ on investments]
  result: >-
    (increase|decrease|change)[ or decrease][ in net assets][ applicable to common shareholders| applicable to common stockholders][ resulting] from operations,
    result[s] (of|from) operations, net assets[ resulting] from operations

  investments: investment[s], securities, issuers, portfolio securities, investment transactions
  investments at_value: >-
    (investments|securities)[ in securities][ at] (value|market value|fair value|market), value of investments,
    investments in securities
  at_value: at[ market| fair] value
  cost: cost, at cost
  cash: cash[ and cash equivalents| and equivalents| on hand]
  currency: "[foreign ](currency|currencies), fx"
  forward: >-
    forward[s][ foreign][ currency][ exchange], (fx|currency|foreign currency) (forward|forwards)
  futures: futures
  swap: swap[s]
  option: option[s]
  collateral: collateral
  margin: "[variation ]margin"
  deposit: deposit[s]
  prepaid: prepaid
  sold: sold, sale[s], subscriptions, shares issued
  purchased: purchased, purchase[s], bought
  redeemed: redeemed, redemptions, repurchased
  loan: loan[s], borrowing[s], borrowed, credit facility, line of credit, note[s] payable
  on_loan: on loan, loaned
  preferred: preferred
  affiliated: affiliated, affiliate[s]
  unaffiliated: unaffiliated, non affiliated, nonaffiliated
  paid_in: paid in[ capital], contributed capital
  earnings: >-
    (distributable|accumulated|retained) (earnings|loss|losses|deficit)

  price: nav[s], (nav|navs|net asset value|net asset values|net assets|price) (per|a)[ common] (share|unit), per share
  price offering: offering price[s][ per share]
  price redemption: redemption price[s][ per share]
  outstanding: >-
    (shares|units)[ of beneficial interest| of common stock][ issued and| are| were] outstanding, outstanding[ common] shares,
    shares in issue, share count
  authorized: authorized, authorised

# Verbs that say which side of the statement is meant, and the noun for each.
verbs:
  expense: pay[s], paid, paying, spend[s], spent, incur[s|red], charged, expensed
  income: earn[s|ed], receive[s|d], collect[s|ed]
  payable: owe[s]

# Words that tell no line from another.
weak: >-
  net, less, fund[s], share[s], class[es], common, contract[s], transactions, operating, balance[s], value, stock,
  capital shares, beneficial interest, applicable, shareholder[s], stockholder[s], over the counter, otc, open,
  (per|by|each|every|all|for each)[ share] (class|classes), line item[s], line[s], item[s], resulting, position
stop: >-
  a, an, the, of, in, on, for, from, to, at, by, with, and, or, as, its, their, 's, is, are, was, were, be, did, does,
  do, has, have, had, what, me, any, all, no, not, per, based, equal, during, amount, show, list, latest, reported, much

# Figures that are worked out from lines, and are none.
not_lines: >-
  (expense|expenses|fee|income) (ratio|ratios|rate|rates|cap|limit|yield), (interest|dividend) (rate|rates|yield),
  cash flow[s], cash (equity|equities)

# A topic with one of these is a line though the catalogue has other meanings for all of its words.
heads: [expense, income, payable, receivable, sheet, statement, cost, waiver, loan, realized, unrealized]
# What a fund pays to one of these is a line.
payees: [advisory, subadvisory, custody, audit, administration, transfer_agent]
# With one of these, the line is meant sooner than those other meanings.
telling: [price, outstanding, at_value, itemized, net_of_waivers, before_waivers, paid_in, result, payable]
# What a list such as "legal and audit fees" says once for all of its members.
shared: [expense, income, payable, receivable, price, outstanding, realized, gain, sheet, statement]
# A line with one of these is meant only by a question that has it too: cash collateral is not cash.
marked:
  - waiver
  - indirect
  - cost
  - prepaid
  - collateral
  - preferred
  - redemption
  - realized
  - unrealized
  - overall
  - withheld
# They part a figure into lines, none of which is the whole.
parting: [affiliated, unaffiliated]

# What a line's place says of it, where it has any of `having` and none of `lacking`. A question must say what it
# `needs`, or name the statement: the management fee payable is not the management fee.
places:
  - {part: assets, implies: [sheet, assets, at_value]}
  - {part: assets, having: [receivable, sold, dividend, interest, waiver, tax], lacking: [cash, margin], needs: [receivable]}
  - {part: liabilities, implies: [sheet, liabilities, at_value]}
  - {part: liabilities, lacking: [total_liabilities, unrealized, preferred], implies: [payable]}
  - {part: liabilities, having: [advisory, trustee, transfer_agent, administration, interest], implies: [expense]}
  - {part: liabilities, having: [expense, purchased, redeemed, dividend, interest, payout, distribution, tax], needs: [payable]}
  - {part: liabilities, having: [payable], lacking: [loan, margin, collateral], needs: [payable]}
  - {part: liabilities, having: [loan], implies: [outstanding]}
  - {part: capital, implies: [sheet]}
  - {part: income, implies: [statement, income]}
  - {part: income, having: [withheld], implies: [expense]}
  - {part: expenses, implies: [statement, expense]}
  - {part: expenses, having: [loan], needs: [expense]}
  - {part: expenses, having: [waiver], implies: [advisory]}
  - {part: net_investment_income, implies: [statement, net_investment_income]}
  - {part: gains, implies: [statement, gain, appreciation, depreciation]}
  - {part: gains, having: [unrealized], implies: [change]}
  - {part: result, implies: [statement, result]}
