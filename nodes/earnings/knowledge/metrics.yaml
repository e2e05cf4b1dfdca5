# The paper's ten metrics, and how a call states them. Phrases are written as in cues.yaml.
# balance: it belongs to a day. to_date: calls often give it for the year so far, so the quarter must be named.
# lender: it also means something for a bank or an insurer. of_parts: segments have it too. profit: it may be adjusted.
metrics:
  revenue:
    label: Revenue
    lender: true
    words: 'sales (?:and|in) (?:\w+ ){0,2}revenues? | (?:sales |operating )?revenues? | sales | top[- ]line'
  eps:
    label: EPS
    unit: per_share
    of_parts: true
    profit: true
    lender: true
    words: 'EPS | (?:earnings|income|loss) per (?:fully )?(?:diluted )?(?:common )?share'
  gross_profit: {label: Gross profit, of_parts: true, profit: true, words: gross profit}
  operating_income:
    label: Operating income
    of_parts: true
    profit: true
    words: 'operating (?:income|profit|earnings|loss)(?! per) | (?:income|loss) from operations'
  net_income:
    label: Net income
    of_parts: true
    profit: true
    lender: true
    words: 'earned(?= \S+ [mb]illion,? or \S+ (?:per|a) ) | net (?:income|earnings|profit|loss)(?: (?:attributable|available) to (?!non)(?:[\w&.'']+ ){0,3}?[\w&.'']+(?= (?:was|were|of|for)))?'
  operating_cash_flow:
    label: Operating cash flow
    to_date: true
    words: 'operating cash flows? | cash (?:flows? )?(?:from|provided by|generated (?:from|by)) operat(?:ions|ing activities)'
  capex: {label: Capital spending, to_date: true, words: 'capex | capital (?:expenditures?|spending)'}
  short_term_debt: {label: Short-term debt, balance: true, words: 'short[- ]term debt'}
  long_term_debt: {label: Long-term debt, balance: true, words: '(?<!and )long[- ]term debt'}
  cash:
    label: Cash and equivalents
    balance: true
    words: 'cash and (?:cash )?equivalents(?!,? (?:and|including|plus) (?:\S+ ){0,2}(?:investments|securities|cash)) | cash on hand | cash balance'

# Ratios that a call may state, where the lines to work them out are missing.
ratios:
  gross_margin: {unit: percent, of_parts: true, profit: true, words: 'gross (?:profit )?margins?'}
  operating_margin: {unit: percent, of_parts: true, profit: true, words: 'operating (?:profit )?margins?'}
  free_cash_flow: {to_date: true, words: 'free cash flow'}
  net_debt: {balance: true, words: 'net debt'}

# What "$1.27 per share" may be a figure of.
earned: net (?:income|earnings|profit|loss) | earnings | loss | earned
a_share: (?:per|a) (?:fully )?(?:diluted )?(?:common )?share

# Words that may stand before a metric and leave it the whole company's. Any other makes it a part's.
modifiers: >-
  the | an? | our | its | total | consolidated | company(?:'?s)? | firm(?:'?s)? | group | worldwide | global | overall | net | GAAP | U\.S\. GAAP | reported |
  (?:fully )?diluted | record | strong | solid | all-time | new | positive | quarterly | quarter(?:'?s)? | this | current | fiscal | FY ?'?\d* | 20\d\d |
  (?:first|second|third|fourth)(?:-quarter)? | Q[1-4] | [1-4]Q\d* | March | June | September | December
other_basis: >-
  adjusted | non-GAAP | core | underlying | organic | pro forma | comparable | normalized | operating | managed | cash | ongoing
# What may come before those words.
opener: >-
  [,;:-] | \b(?:and|or|with|on|that|as|while|but|we|both|basis|quarter) | ^(?:in|for|during) | reported | report | deliver | delivered | delivering | generated | generating | achieved |
  achieving | recorded | posted | produced | had | announced | included? | (?:resulted|resulting|increase|decrease|decline) in
# Between a metric and its figure.
when: >-
  ,? (?:for|in|during|at|as of) (?:the |our |this )?(?:end of (?:the )?)?(?:fiscal )?(?:(?:first|second|third|fourth|current|March|June|September|December)[- ](?:fiscal )?)?(?:quarter(?:[- ]end)?|period|Q[1-4])(?:,? (?:of )?(?:fiscal )?(?:year )?(?:20|')\d\d)? |
  [ ](?:this|last) quarter | [ ]from continuing operations | [ ]for the (?:total )?company | [ ]on a (?:GAAP|reported|consolidated) basis
level: >-
  was | were | is | of | at | = | totall?ed | totall?ing | reached | came in at | amounted to | stood at | record of | (?:was|were) (?:also |very )?(?:strong|solid)(?:, coming in)? at |
  set an? (?:\w+ ){0,2}record of
moves_to: >-
  (?:(?:was|were) )?(?:<up>|<down>)(?: (?:by )?(?:\S+ ){0,2}?\S*\d\S*(?: (?:[mb]illion|basis points))?(?:,? or \S+%)?)?(?: (?:year[- ]over[- ]year|sequentially|year[- ]on[- ]year))?,? (?:to|at)
moves_by: >-
  (?:(?:was|were|is|are) )?(?:<up>|<down>)(?: by)?(?: approximately| about| nearly)?
about: (?:an? |approximately |about |nearly |roughly |just over |over |more than |quarterly |record |new |all-time |strong |solid |a loss of |an inflow of )*
# Words before a figure that give its basis. The last of them holds.
leaves_out: exclud\w+ | adjusted (?:basis|for) | non-GAAP basis | as adjusted | pro forma | constant[- ]currency | would have | before (?:special|charges)
adjusts: exclud\w+ | adjusted | non-GAAP | core | pro forma | constant[- ]currency | would have | before (?:special|charges)
as_filed: (?<!non-)(?<!non )GAAP | as reported | reported (?:basis|EPS|earnings per)
# Sentences that set a rule for the whole call.
rules:
  on_the_year: >-
    (?:unless (?:otherwise|stated|noted|specified)|all (?:\w+ ){0,2}(?:comparisons|growth rates|percentages)).{0,160}(?:year[- ]over[- ]year|(?:last|prior|previous) (?:fiscal )?year|year[- ]ago) |
    (?:year[- ]over[- ]year|(?:last|prior|previous) (?:fiscal )?year).{0,60}unless
  adjusted: >-
    unless (?:otherwise|stated|noted|specified).{0,120}(?:non-GAAP|adjusted) (?:basis|results|figures|numbers) | (?:non-GAAP|adjusted)(?: basis)?,? unless
# The call of a bank or an insurer uses these at least `lender_words` times.
lending: >-
  net interest (?:income|margin) | NII | deposits | CET1 | (?:loan|credit) losses | charge-offs | combined ratio | loss ratio | policyholders | reinsurance | tangible book
lender_words: 10
