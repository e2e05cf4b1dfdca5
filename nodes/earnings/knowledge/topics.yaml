# The rows that each part of a report can have, with the phrases that put a sentence in a row. See cues.yaml.
themes:
  Strategy: strateg(?:y|ic priorit\w+|ic plan) | our (?:top |key )?priorit\w+ | transformation | our (?:long-term )?(?:goal|vision|focus) is
  Demand: demand | end[- ]markets? | market conditions | consumer spending | backlog
  Pricing: pricing | price (?:increases?|realization|actions?) | rais\w+ prices
  Costs: cost (?:savings?|reductions?|cuts?|actions|structure|discipline|control) | restructuring | productivity | efficienc\w+
  AI and innovation: (?-i:AI) | artificial intelligence | machine learning | innovat\w+ | new products? | R&D | automation
  Capital return: repurchas\w+ | buybacks? | dividends? | return\w* (?:\S+ ){0,5}to (?:our )?(?:share|stock)holders
  Balance sheet: liquidity | net debt | leverage ratio | delever\w+ | debt (?:reduction|paydown|maturit\w+) | CET1

competitors:
  Market share: market share | share gains? | (?:gain|tak|took|los[ti]|grow|grew|win)\w* (?:\w+ )?share(?! repurchase| count| price)
  Competition: competitors? | competition | competitive (?:environment|landscape|pressures?|intensity|dynamics|market|pricing) | rivals? | (?:our|its) peers | new entrants?
  Position: (?:number one|#1|No\. 1|leading|largest) (?:\w+ )?(?:position|player|provider) | outperform\w* the (?:market|industry) | (?:faster than|ahead of|outpac\w+) the (?:overall )?(?:market|industry)

industry:
  Industry: (?:the|our|overall) industry(?!-| lead) | industry(?:-wide| (?:demand|sales|production|volumes?|trends?|capacity|growth|retail)) | market size | the (?:overall|total) market | secular
  Economy: (?:the|global|U\.?S\.?) economy | macro\w* | GDP | economic (?:growth|recovery|conditions|activity|environment|outlook) | unemployment
  Regulation: regulat\w+ | legislat\w+ | (?-i:FDA|FAA|EPA|FCC|FERC|CMS) | emissions? standards? | Basel | tax reform | stimulus | infrastructure bill | antitrust
  Trade: tariffs? | trade (?:war|tensions?|policy|disputes?) | export controls? | sanctions | Brexit

growth:
  Acquisitions: (?<!customer )(?<!traffic )(?<!land )acquisitions?(?! costs?) | acquired? | merger | M&A
  Disposals: divest\w+ | spin-?offs? | sale of (?:our|the) (?:\S+ ){0,4}(?:business|stake|unit|division)
  Partnerships: partnership | partnered | joint venture | alliance | collaboration with
  Expansion: new (?:markets?|plants?|factor(?:y|ies)|facilit(?:y|ies)|stores|branches|capacity) | (?:capacity|geographic|international) expansion | expand\w* (?:into|our (?:\w+ )?(?:capacity|footprint|presence|network)) | addressable market
  Launches: launch(?:ed|ing)? | introduced | unveiled | rolled out

risks:
  Demand: demand | orders | volumes? | end[- ]markets? | (?:weak\w*|soft\w*) (?:\w+ ){0,3}(?:markets?|sales) | customer spending | traffic | bookings
  Supply chain: supply (?:chain|constraints?|disruptions?|shortages?|issues) | shortages? | suppliers? | logistics | component availability
  Input costs: inflation\w* | (?:raw )?material costs? | raw materials? | commodit(?:y|ies) | freight | (?:input|fuel|energy|steel|resin|pulp) (?:costs?|prices?)
  Labour: labou?r | wages? | staffing | personnel costs? | attrition | strike
  Currency: currenc(?:y|ies) | foreign exchange | (?-i:FX) | (?:strong\w*|strengthening) (?:U\.?S\.? )?dollar | exchange rates?
  Credit losses: credit (?:losses|costs?|quality) | charge-offs? | delinquenc\w+ | reserve builds? | non-?performing | bad debts? | defaults? | bankruptc\w+ | cost of credit
  Interest rates: interest rates? | (?:lower|higher|low|rising|falling) rates | rate (?:cuts?|hikes?|environment) | yield curve | deposit (?:costs?|betas?|outflows?|pricing)
  Regulation and litigation: regulat\w+ | litigation | lawsuits? | legal (?:expenses?|costs?|matters?|reserves?) | investigations? | fines? | reimbursement | consent orders? | legislat\w+
  Competition and pricing: competit(?:ion|ors?) | competitive (?:environment|pressures?|intensity|pricing|market) | pric(?:e|ing) (?:pressures?|erosion|declines?) | lower (?:selling )?prices | discounting
  Trade and geopolitics: tariffs? | trade (?:war|tensions?|disputes?|policy) | geopolitic\w+ | sanctions | Brexit | export controls? | the war
  Pandemic: COVID\S* | pandemic | coronavirus | lockdowns? | (?:delta|omicron) variant | virus
  Economy: recession\w* | macro\w* | economic (?:uncertainty|slowdown|downturn|conditions|environment) | (?:the|global) economy | unemployment
  Liquidity and debt: cash burn | burn rate | covenants? | refinanc\w+ | downgrade\w* | going concern | liquidity (?:needs?|pressures?|risks?)
  Operations: recalls? | warranty | grounding | outages? | production (?:delays?|issues|cuts?|rate) | quality issues? | impairments? | write-?(?:downs?|offs?) | cyber\w* | cost overruns? | excess inventory | destocking
  Weather: weather | hurricanes? | storms? | catastrophes? | wildfires? | flood\w* | drought
  Margins: margin (?:pressures?|compression|headwinds?|decline|erosion) | pressure on (?:\w+ ){0,2}margins? | unfavou?rable mix

questions:
  Margins: margins? | profitability | incrementals? | decrementals?
  Guidance: guidance | guide | outlook
  Demand: demand | orders? | backlog | bookings | volumes?
  Pricing: pricing | prices? | ASPs?
  Costs: costs? | expenses? | opex | inflation\w* | savings | restructuring
  Capital return: buybacks? | repurchases? | dividends? | capital (?:allocation|return|deployment)
  Cash and investment: cash (?:flow|burn) | capex | capital (?:spending|expenditures?) | liquidity | working capital
  M&A: M&A | acquisitions? | merger | divest\w+
  Competition: competit\w+ | market share | share gains?
  Supply chain: supply (?:chain|constraints?) | shortages? | inventor(?:y|ies) | suppliers?
  Credit: credit (?:quality|losses|costs?|cycle|cards?) | reserves? | reserving | charge-offs? | provisions? | delinquenc\w+
  Interest rates: net interest | NII | NIM | interest rates? | rate (?:cuts?|hikes?) | deposits?
  Regulation: regulat\w+ | litigation | (?-i:FDA|FAA) | Basel | stress tests? | legislat\w+
  Trade: tariffs? | trade war
  China: China | Chinese
  Pandemic: COVID\S* | pandemic | virus
  AI: (?-i:AI) | artificial intelligence
  New products: launch\w* | new products? | ramp\w*
