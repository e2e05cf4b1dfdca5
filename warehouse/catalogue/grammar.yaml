# Words that shape a plan whatever its dataset. Each must leave its mark on the plan.
operators:
  count: >-
    how many, number of, num of, no of, nbr of, count[s], tally, #, # of, count up, total (number|count)[ of],
    headcount of
  amount: >-
    how much, amount[s], amt, exposure[s], how many dollars, how much money, in (dollars|usd|dollar terms|us dollars), dollar[s], usd, $,
    allocation[s], us dollars
  total: >-
    total[s|ed|led|ing|ling], tot, sum[s|med], (sum|add|adds|added|adding|total|tot|roll|rolled) up, aggregate[d],
    agg, combined, overall, altogether, added (together|up), lumped together, all told, together, (come|comes|came) to, collectively, collective,
    consolidated, grand total, one number, just (a|the) number, single (number|figure)
  share: >-
    share, (percent|percentage|%) shares, percent, percentage[s], pct, %, proportion[s], fraction, cut, slice, weight[s], weighting[s],
    per cent, (what|which|how big a|how large a) (part|portion|piece|chunk),
    's (portion|piece|chunk) of
  # In "the value of the options portion" it asks for no percentage. With no word for money, it is in doubt.
  portion: portion, piece, chunk, part, component, leg
  split: >-
    split[s], (break|broken|breaks|broke) (down|out|up), breakdown[s], breakout, break, divided, divide, distribution,
    distributed, spread, mix, grouped, group by, bucketed, composition, apportioned, carve up, splitting
  not: >-
    non, excluding, exclude, excl, ex, except[ for], without, (leave|leaving|strip|stripping|take|taking) out,
    (leave|leaving|set|setting|put|putting) aside, disregarding,
    other than, (apart|aside) from, ignoring, ignore, not (counting|including), omitting, omit, skip,
    (dont|do not) (count|include), outside[ of], (all|everything|anything) but
  excluded: (does not|did not|do not|doesnt|didnt|dont) (hold|own|have), excluded, left out, stripped out, aside, omitted
  largest: top, largest, biggest, highest, greatest, most, heaviest
  smallest: bottom, smallest, lowest, least
  rank: rank[ed|ing], sort[ed], (largest|biggest|highest) (first|to smallest|to lowest), descending, ordered, league table
  above: (more|greater|larger|bigger|higher) than, above, exceeding, exceed[s|ed], in excess of, >
  at_least: at least
  below: (less|smaller|lower) than, below, <
  at_most: at most
  change: change[d|s], grow, grew, grown, increase[d], movement
  new: new[ly][ open| opened| added| bought| initiated], opened, initiate[d]
  exited: exit[s|ed], (dump|dumped|sell|sold|close|closed)[ out][ of] (completely|entirely), sold out[ of], closed out
  previous: "[compared with |compared to |versus |vs ][the ](quarter before|previous quarter|prior quarter), qoq"
  common: (serve|serves|used by|common to|shared by) (all|every), in common, overlap[s|ping], both (hold|own|held|owned)
  compare: how much (bigger|larger|more|higher), difference[ between]
  times: how many times[ bigger| larger| as big| as large], ratio

# Words that help to bind others, and ask for nothing themselves.
cues:
  list: >-
    list[s|ing], list out, which, enumerate, identify, itemize, itemise, names of, name the,
    name every, name all
  each: each, apiece
  all: >-
    all, every, entire, whole, everything, everyone, everybody, store wide, market wide, universe, [the ]store,
    database, dataset, data set, warehouse, (we|you) have, industry[ wide], across the board, corpus
  and: vs, versus, and, or, plus, +, /, as well as, along with, nor, and / or
  including: including, include[s], incl, counting, inclusive of, together with
  with: >-
    with, w, w /, against, (go|goes|went|going|gone) (to|through), via, (written|provided) by,
    (attributable|belongs|belong|belonged) to
  at: at, in the, within, inside, across, among, amongst
  as_of: as (of|at|reported), asof, according to, based on, using, per, period, reported
  report: report[s], filing[s], snapshot[s], data
  to: to, through, thru, until, till
  between: between
  owner: "'s"
  hold: hold[s], held, own[s|ed]
  they: their, they, them, those, these, theirs
  year_ended: (year|twelve months|12 months) (ended|ending|to)
  who: ""
  than: than
  instead: ""
  both: both
  only: only, just, solely, exclusively, purely, alone, but (only|just)
  down: down
  periodic: quarterly, monthly
  now: >-
    now, right now, today, tomorrow, already, (mon|tues|wednes|thurs|fri)day, (next|this) (week|morning|afternoon),
    (quarter|qtr|month) end
  over: over
  under: under

# Words that mark a clause as talk around the question, and words that keep it from being taken as such.
occasions: >-
  meeting[s], deck, memo, pitch, review, prep, call, slide[s], presentation, pack, note, model, sheet, spreadsheet,
  client[s], boss, desk, pm, colleague, team, committee, board, compliance, audit, diligence, onboarding, kyc, project,
  ask[s|ed|ing], wants, risk, legal, ops, sales, trader, analyst, manager, investor, analysis, summary, writeup, check, question, favor, favour, context, background, exercise, request, prospect, lunch

narrowing: >-
  only, just, solely, limit[ed|ing], restrict[ed|ing], narrow[ed], filter[ed], focus[ed|ing], care, assume, assuming, treat,
  convert[ed], adjust[ed], stick, keep, drop, remove, mean, meant, prefer, specifically, particular, those, ones, but
