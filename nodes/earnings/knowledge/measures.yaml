# What a figure can be a figure of. Where two fit the same words, the earlier one holds.
# per_share: whether "$1 per share" beside it is its own figure, and no EPS. weight: how much a reader wants it among the highlights. cost: whether more of it is worse.
Dividend: {weight: 1.5, per_share: true, words: 'dividends?(?: \w+){0,3}(?: per share)?'}
Book value: {weight: 2, per_share: true, words: 'book value(?: per (?:common )?share)?'}
Buybacks: {weight: 1.5, per_share: true, words: 'repurchas\w+ | buybacks? | bought back'}
Share price: {weight: 0, per_share: true, words: '(?:share|stock|average|conversion|purchase) price | of (?:\S+ )?common stock'}
EPS:
  weight: 7
  words: >-
    EPS | (?:earnings|income|loss|A?FFO|profit) per (?:\w+ ){0,2}share | (?:per|a) (?:fully )?(?:diluted |basic )?(?:common )?share |
    A?FFO | funds from operations | earnings(?= (?:were|was|of) \$\d+\.\d\d(?! ?[mb]))
Comparable sales: {weight: 5, words: '(?:comparable|same[- ]store|comp)(?: store)? (?:sales|revenues?|NOI) | comps'}
Net interest income: {weight: 4, words: 'net interest (?:income|margin) | NII | NIM'}
Gross margin: {weight: 2, words: 'gross (?:profit )?(?:margins?|profit) | GM(?= [=w])'}
Operating margin: {weight: 2, words: '(?:operating|EBITD?A?|pre-?tax|segment|decrementals?) margins?'}
EBITDA: {weight: 1.5, words: EBITDA}
Operating income: {weight: 1.5, words: 'operating (?:income|profit|earnings|loss) | EBIT | pre-?tax (?:income|profit|loss|earnings) | profit before tax'}
Net income: {weight: 2.5, words: 'net (?:income|earnings|profit|loss) | (?:income|earnings|loss) from continuing operations'}
Cash flow: {weight: 1.5, words: 'cash flows? | cash (?:from|provided by) operat\w+ | cash burn | operating cash'}
Capital spending: {weight: 1.5, cost: true, words: 'capex | capital (?:expenditures?|spending|investments?)'}
Credit costs: {weight: 2.5, cost: true, words: 'credit costs? | cost of credit | provisions? for (?:credit|loan) losses | charge-offs | reserve build'}
Tax rate: {weight: 0, cost: true, words: 'tax rate | tax expense'}
Other items: {weight: 0, cost: true, words: 'OI&E | other income | interest expense | share count | amortization'}
Expenses: {weight: 0.5, cost: true, words: 'expenses? | opex | SG&A | R&D | costs?(?: of (?:sales|revenues?))?'}
Orders: {weight: 3.5, words: 'backlog | orders | bookings | ARR'}
Other revenue: {weight: 0.5, words: '(?:deferred|unearned|unrecognized|incremental|lost|zero)[- ](?:revenues?|sales)'}
Base: {weight: 0, words: '(?<=% )of (?:\w+ ){0,3}?(?:revenues?|sales) | revenue-related'}  # no measure at all
Revenue: {weight: 6, words: 'revenues? | sales | top[- ]line'}
Returns: {weight: 2, words: 'return on (?:\w+ ){0,3}(?:equity|capital|assets) | RO(?:TC)?E | ROIC'}
Liquidity: {weight: 1.5, words: 'liquidity | cash and (?:cash )?(?:equivalents|marketable|investments) | CET1'}
Volume: {weight: 2, words: 'deliveries | shipments | volumes? | production | capacity | depletions | subscribers | loans | deposits | premiums'}
