# The wordings of a question about what a filing says in prose. The longest phrase wins.
cues:
  # What follows is the topic.
  says: >-
    (say|says|said|saying|write|writes|wrote|written|disclose|discloses|disclosed|state|states|stated|tell|tells|think|thinks)[ anything| something| us| me| investors| shareholders] (about|regarding|concerning),
    (say|says|said)[ anything] on, discuss[es|ed|ing], discussion[s] (of|on|about|regarding), mention[s|ed|ing],
    (talk|talks|talked|speak|speaks|spoke) (about|of), (comment|comments|commented|commentary|remarks) (on|about|regarding),
    (view|views|thoughts|take|opinion|stance) (on|of|about), (passage|passages|paragraph|paragraphs|language|wording|text|narrative|disclosure|disclosures) (on|about|regarding),
    anything (on|about|regarding), search, (touch|touches|touched) on, (warn|warns|warned) (about|of)
  why: >-
    why, reason[s] (for|behind|why), explanation[s] (for|of), what (drove|caused|explains|explained),
    how (did|does|do) (it|they|the fund|the manager|the managers) (explain|justify)
  # These ask for prose only beside one of the subjects below, or where a report is named.
  describe: describe[s|d], description of, explain[s|ed], summarize, summarise, summary of, tell me about, outline
  # Topics that are told in prose, whoever asks.
  subject: >-
    policy, policies, strategy, strategies, [investment ]objective[s], approach, philosophy, methodology, commentary,
    outlook, risks, (principal|main|key|credit|liquidity|market|leverage|currency|interest rate|cyber|cybersecurity) risk,
    risk factors, (shareholder|shareholders|president 's|chairman 's) letter, letter to (shareholders|stockholders|investors),
    contributor[s], detractor[s], detracted, contributed to, (hurt|helped|drove|affected) (performance|returns), hurt, helped,
    underperform[ed|ance], outperform[ed|ance], market (conditions|environment|review), positioning, positioned, use of, perform,
    driver[s] of, (auditor|auditors) (say|said|conclude|concluded),
    (are|is|were)[ its| the] (securities|investments|holdings|bonds) (valued|priced),
    subsequent events, conflicts of interest, (audit|auditor 's|auditors) opinion, code of ethics, dividend reinvestment plan,
    discussion of fund performance, board (approval|approve|approved|consider|considered|considerations),
    miscellaneous (section|notes|explanations), explanations, explanatory notes, books and records,
    value (its|their) (securities|investments|holdings|portfolio|assets|bonds|private companies|private investments)
  # These ask for a figure, which no passage gives.
  figure: >-
    how (much|many|big|large), number of, amount of, total, sum, count, (what|which) (percent|percentage|share|fraction),
    percent, percentage, top, largest, biggest, smallest, average, ratio
  speaker: >-
    [portfolio |fund ](manager|managers), management, [investment ](adviser|advisor), team, board, trustees, directors, auditor[s],
    notes[ to the financial statements| to financial statements], anywhere, anything

stop: >-
  a, an, the, of, in, on, for, from, to, at, by, with, and, or, as, its, it, their, they, them, 's, is, are, was, were,
  be, been, did, does, do, has, have, had, what, which, how, why, who, when, where, whether, if, me, us, my, we, i, you,
  any, anything, anywhere, something, all, this, that, these, those, there, about, regarding, during, over, fund, funds, report, reports, filing, year,
  period, latest, last, recent, please, can, could, would, will, tell, show, give, find, quote, say, says, said, so, use, uses,
  used, using, make, made, main, key, principal, face, faces, facing, according, describe, describes, described, explain, explains,
  explained, summarize, summarise, stated, disclosed, such, into, than, much, most, get, got, go, own, firm, also, current, top, biggest, largest

# Words that a report may use for each other. The key is what they have in common.
synonyms:
  tariff: tariff[s], trade (war|wars|barriers|restrictions|tensions|disputes)
  leverage: leverage[d], leveraging, borrowing[s], gearing
  lag: underperform[s|ed|ing|ance], lag[s|ged], trailed, detract[s|ed|or|ors|ion], hurt, weighed on, (do|did) (poorly|badly), (lose|lost) money
  lead: outperform[s|ed|ing|ance], beat, contributor[s], contribut(ed|ion|ions), helped, benefited
  perform: "perform[s|ed|ance], returned, returns, results, driver[s], [portfolio ][manager |managers |management ]commentary"
  valuation: valuation[s], valued, valuing, fair value[d|s], value[s] (its|their), pricing, priced
  fed: fed, federal reserve, fomc
  rate_rise: rate (hike|hikes|increase|increases|rises), (rising|higher|raising|raised|raise)[ interest] rates
  rate_cut: rate (cut|cuts), (cutting|cut|lowering|lowered|falling)[ short term][ interest] rates
  ai: ai, artificial intelligence
  pandemic: covid[ 19], coronavirus, pandemic[s]
  cyber: cyber[ security| attack| attacks], cybersecurity, cyberattack[s], hacker[s], hacking
  crypto: crypto[ asset| assets], cryptocurrency, cryptocurrencies, digital asset[s]
  esg: esg, environmental social and governance
  china: china, chinese
  russia: russia, russian
  japan: japan, japanese
  europe: europe, european, eurozone
  economy: economy, economic, economies, macro, macroeconomic
  inflation: inflation, inflationary
  adviser: adviser[s], advisor[s], advisory
  trustee: trustee[s], director[s], board
  agreement: agreement[s], contract[s]
  lending: securities lending, (lend|lends|lending)[ its] securities, stock lending
  currency: currency, currencies, fx, foreign exchange
  outlook: outlook, going forward, looking (ahead|forward)
  objective: objective[s], goal[s], seeks
  strategy: strategy, strategies
  audit: audit[s|ed], auditor[s], accounting firm
  repurchase: repurchase[s|d], buyback[s], tender offer[s]
  explanation: miscellaneous, explanation[s], explanatory

# Words that a good passage on one of those topics also has, in its text or its heading.
hints:
  lag: performance detractors underperformed benchmark period
  lead: performance contributors outperformed benchmark period
  perform: benchmark period contributors detractors
  audit: opinion present fairly
  valuation: securities fair value
  objective: seeks investment
  strategy: seeks invests normal conditions

# A passage need not have these to be about a topic that does, so long as it has the rest.
optional: >-
  policy, policies, approach, philosophy, methodology, process, method[s], procedures, practice[s], commentary, discussion, impact[s],
  effect[s], affect[s|ed], exposure, role, investment[s], invest[s|ing], portfolio, holdings, securities, performance, perform[ed],
  returns, benchmark, index, relative, reason[s], factor[s], driver[s], drove, view[s], section, notes, management, manage[s|d],
  program, conclude[d], crisis, situation, environment, conditions, trend[s], sector[s], issue[s], concerns, change[s], stock[s], consider[ed|ations]
