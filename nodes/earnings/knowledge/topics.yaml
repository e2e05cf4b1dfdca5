# The rows that each part of a report can have, with the phrases that put a sentence in a row. See cues.yaml.
themes:
  Strategy: our (?:\S+ ){0,2}(?:strategy|strategic (?:priorit\w+|plan)) (?:is|to|of|remains|focus\w*) | our (?:top |key |strategic )?priorit\w+ | our (?:long-term )?(?:goal|vision|focus) (?:is|remains)
  Demand: demand | end[- ]markets? | market conditions | consumer spending | backlog
  Pricing: pricing | price (?:increases?|realization|actions?) | rais\w+ prices
  Costs: cost[- ](?:savings?|reductions?|cuts?|actions|structure|discipline|control|containment|management) | restructuring (?:plan|program|actions|initiatives?) | (?:productivity|efficiency) (?:initiatives?|programs?|savings)
  AI and innovation: (?-i:AI) | artificial intelligence | machine learning | invest\w* in (?:\w+ ){0,2}(?:innovation|R&D|technology) | new products?
  Capital return: repurchas\w+ | buybacks? | dividends? | return\w* (?:\S+ ){0,5}to (?:our )?(?:share|stock)holders
  Balance sheet: liquidity(?! (?:in|out)flows) | net debt | leverage ratio | delever\w+ | debt (?:reduction|paydown) | CET1 | net cash(?! provided| from| used)

competitors:
  Market share: market share(?! of [a-z]) | share gains? | (?:gain|tak|took|los[ti]|grow|grew|win)\w* (?:\w+ )?share(?! repurchase| count| price)
  Competition: competitors? | competition | competitive (?:environment|landscape|pressures?|intensity|dynamics|market|pricing) | rivals? | (?:our|its) peers | new entrants?
  Position: (?:number one|#1|No\. 1|leading|largest) (?:\w+ )?(?:position|player|provider) | outperform\w* the (?:market|industry) | (?:faster than|ahead of|outpac\w+) the (?:overall )?(?:market|industry)

industry:
  Industry: (?<!in )(?<!across )(?:the|our|overall) industry(?!-| lead|'s) | industry(?:-wide| (?:demand|sales|production|volumes?|trends?|capacity|growth|retail)) | market size | the (?:overall|total) market | secular
  Economy: (?:the|global|U\.?S\.?) economy | macro\w* | GDP | economic (?:growth|recovery|conditions|activity|environment|outlook) | unemployment
  Regulation: regulat\w+ | legislat\w+ | (?-i:FDA|FAA|EPA|FCC|FERC|CMS) | emissions? standards? | Basel | tax reform | stimulus | infrastructure bill | antitrust
  Trade: tariffs? | trade (?:war|tensions?|policy|disputes?) | export controls? | sanctions | Brexit

growth:
  Acquisitions: (?:the|our|pending|proposed|recent|planned) acquisitions? of | (?:we|to|and) (?:\w+ )?acquired? (?-i:[A-Z])\w+ | (?-i:[A-Z])\w+ acquisition(?![- ](?:costs?|related)) | merger | M&A (?:pipeline|activity|opportunities)
  Disposals: (?:to|we) divest\w* | divestiture of | spin-?offs? | sales? of (?:our|the) (?:\S+ ){0,5}(?:business(?:es)?|stake|unit|division|franchises)
  Partnerships: (?:new|strategic|announced an?|signed an?|expanded our) (?:\w+ )?(?:partnership|joint venture|alliance|collaboration) | partnered with (?-i:[A-Z])\w+
  Expansion: new (?:markets?|plants?|factor(?:y|ies)|facilit(?:y|ies)|stores|branches|capacity) | (?:capacity|geographic|international) expansion | expand\w* (?:into|our (?:\w+ )?(?:capacity|footprint|presence|network))
  Launches: (?<!since )(?<!when )we(?:'ve| have| also| recently| successfully| just)* (?:launched|introduced|unveiled|rolled out)

risks:
  # A sentence is about a risk if it has one of its `signs`, or an adverse word close to its `subject`.
  # Where the subject `is_trouble` in itself, every mention of it counts toward the grade.
  Demand:
    subject: demand | orders | volumes?(?!-| and \w+-related) | end[- ]markets? | markets? conditions | (?:customer|consumer|client) spending | traffic | bookings
    signs: (?:lower|reduced|falling) (?:\w+ )?(?:demand|volumes?|orders|activity)(?!-| and \w+-related) | (?:weak\w*|soft\w*) (?:\w+ ){0,3}markets? | cancellations | destocking
  Supply chain:
    is_trouble: true
    subject: supply (?:chains?|constraints?|environment|disruptions?|challenges) | (?:our|the) (?:\w+ )?suppliers? | logistics
    signs: (?<!staffing )(?<!labor )shortages? | supply (?:chain )?issues | component availability
  Input costs:
    is_trouble: true
    subject: raw materials? | commodity costs? | freight | (?:input|material|fuel|energy) (?:costs?|prices?)
    signs: (?:cost|commodity|material|wage|freight) inflation | inflationary | higher (?:\w+ )?costs? (?:for|of) (?:\w+ )?(?:materials?|steel|pulp|resin) | (?:higher|rising|increased|elevated) (?:\S+ ){0,3}(?:material|commodity|freight|input|fuel|steel|resin|logistics) (?:\S+ ){0,2}(?:costs?|prices?)
  Labour:
    subject: labou?r | wages? | staffing | hiring
    signs: (?:higher|rising|increased) (?:labou?r|wage|personnel) | attrition | work stoppage
  Currency:
    subject: currenc(?:y|ies)(?![- ]neutral| (?:and|&) commodities) | foreign exchange | (?-i:FX)(?![- ]neutral) | exchange rates?
    signs: '(?:strong\w*|strengthening(?: of the)?) (?:U\.?S\.? )?dollar | devaluation'
  Credit losses:
    subject: credit (?:quality|environment) | borrowers
    signs: reserve builds? | (?:higher|rising|increased|elevated) (?:\w+ ){0,2}(?:credit (?:costs|losses)|charge-offs|delinquenc\w+|provisions?|bad debts?) | bankruptc\w+ | credit normalization
  Interest rates:
    subject: interest rates? | rate environment | yield curve | (?:deposit|net interest) margins?
    signs: lower (?:interest )?rates | rate cuts? | higher (?:deposit|funding) costs | deposit (?:outflows?|attrition)
  Regulation and litigation:
    subject: regulat\w+ | legislat\w+ | reimbursement
    signs: litigation | lawsuits? | (?:higher|increased) capital requirements | investigations? | consent orders? | antitrust | fines
  Competition and pricing:
    subject: competit(?:ion|ors?|ive)(?! for) | pricing
    signs: pric(?:e|ing) (?:erosion|concessions) | lower (?:selling )?prices | discounting | (?:increased|intense|aggressive) competit\w+(?! for) | los[ti]\w* (?:market )?share
  Trade and geopolitics:
    subject: geopolitic\w+ | trade (?:policy|environment|relations)
    signs: tariffs? | trade (?:war|tensions?|disputes?) | sanctions | Brexit | export controls?
  Pandemic:
    is_trouble: true
    subject: COVID\S* | pandemic | coronavirus | virus
    signs: (?:impacts?|effects?|impacted|affected) (?:of|from|that|by) (?:the )?(?:COVID\S*|pandemic|coronavirus) | lockdowns? | (?:delta|omicron) variant | (?:pause|suspension) (?:in|of) (?:our )?(?:\w+ )?operations
  Economy:
    subject: macro\w* | econom(?:y|ic|ies) | GDP
    signs: recession\w* | (?:rising|higher) unemployment
  Liquidity and debt:
    subject: liquidity | refinanc\w+ | credit rating
    signs: cash burn | burn rate | covenant (?:waivers?|relief|amendments?) | going concern | zero[- ]revenue | raised additional debt
  Operations:
    subject: production (?:schedules?|rates?|ramp) | certification | (?:our|the) (?:\w+ )?(?:launch|schedule)
    signs: product recalls? | (?:higher|increased) warranty | warranty (?:costs?|charges?) | grounding | outages? | quality issues? | impairments? | write-?(?:downs?|offs?) | cyber-? ?attack | cost overruns? | excess inventory
  Weather:
    subject: (?-i:weather)
    signs: hurricanes? | (?:winter|severe) (?:storms?|weather) | catastrophe (?:losses|events) | wildfires? | flooding | drought | weather events
  Margins:
    subject: margins?(?! of safety)
    signs: margin (?:compression|erosion) | unfavou?rable (?:\w+ )?mix
  Falling sales:
    is_symptom: true  # most calls have a part that shrinks, so it is slight, and named only where little else is
    signs: (?:revenues?|sales) (?:of \S+ \w+ |was \S+ \w+, |were \S+ \w+, )?(?:(?:was|were) )?(?:down|declined|decreased|fell|to (?:decline|be down))

questions:
  Margins: margins? | profitability | incrementals? | decrementals?
  Guidance: guidance(?! from) | guide | your outlook
  Demand: demand | orders | order (?:book|growth|trends?|rates?|intake) | backlog | bookings | volumes?
  Pricing: pricing | prices? | ASPs?
  Costs: costs? | expenses? | opex | inflation\w* | savings | restructuring
  Capital return: buybacks? | repurchases? | dividends? | capital (?:allocation|return|deployment)
  Cash and investment: cash (?:flow|burn) | capex | capital (?:spending|expenditures?) | liquidity | working capital
  M&A: M&A | acquisitions? | merger | divest\w+
  Competition: competit\w+ | market share | share gains?
  Supply chain: supply (?:chain|constraints?) | shortages? | inventor(?:y|ies) | suppliers?
  Credit: credit (?:quality|losses|costs?|cycle|cards?) | reserves? | reserving | charge-offs? | provisions? | delinquenc\w+
  Interest rates: net interest | NII | NIM | interest rates? | rate (?:cuts?|hikes?) | deposit (?:betas?|costs?|pricing|rates?|growth|flows?)
  Regulation: regulat\w+ | litigation | (?-i:FDA|FAA) | Basel | stress tests? | legislat\w+
  Trade: tariffs? | trade war
  China: China | Chinese
  Pandemic: COVID\S* | pandemic | virus
  AI: (?-i:AI) | artificial intelligence
  New products: launch\w* | new products?
