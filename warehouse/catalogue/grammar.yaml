# Words that shape a plan whatever its dataset. Each must leave its mark on the plan.
operators:
  count: >-
    how many, number of, num of, no of, nbr of, count[s], tally, #, # of, count up, total (number|count)[ of],
    headcount of
  amount: >-
    how much, amount[s], amt, exposure[s], how many dollars, in (dollars|usd|dollar terms|us dollars), dollar[s], usd, $,
    allocation[s], us dollars
  total: >-
    total[s|ed|led|ing|ling], tot, sum[s|med], (sum|add|adds|added|adding|total|tot|roll|rolled) up, aggregate[d],
    agg, combined, overall, altogether, all told, in all, together, (come|comes|came) to, collectively, collective,
    consolidated, grand total, all in, one number, single (number|figure)
  share: >-
    share, percent, percentage[s], pct, %, proportion[s], fraction, portion, cut, slice, weight[s], weighting[s],
    per cent, what part, piece, chunk
  split: >-
    split[s], (break|broken|breaks|broke) (down|out|up), breakdown[s], breakout, break, divided, divide, distribution,
    distributed, spread, mix, grouped, group by, bucketed, composition, apportioned, carve up, splitting
  not: >-
    not, no, non, excluding, exclude, excl, ex, except[ for], without, (leave|leaving|strip|stripping|take|taking) out,
    other than, (apart|aside) from, ignoring, ignore, net of, not (counting|including), rather than, instead of,
    omitting, omit, minus, skip, (dont|do not) (count|include), outside[ of], (doesnt|didnt|dont|isnt|arent), neither
  excluded: excluded, left out, stripped out, aside, omitted
  largest: top, largest, biggest, highest, greatest, most, heaviest
  smallest: bottom, smallest, lowest, least
  rank: rank[ed|ing], sort[ed], (largest|biggest|highest) (first|to smallest|to lowest), descending, ordered, league table
  above: (more|greater|larger|bigger|higher) than, above, exceeding, exceed[s|ed], in excess of, >
  at_least: at least
  below: (less|smaller|lower) than, below, <
  at_most: at most
  change: change[d|s], grow, grew, grown, increase[d], delta, movement
  compare: how much (bigger|larger|more|higher), difference[ between]
  times: how many times[ bigger| larger| as big| as large], ratio

# Words that help to bind others, and ask for nothing themselves.
cues:
  list: >-
    list[s|ing], list out, which, who, whom, whos, enumerate, identify, itemize, itemise, names of, name the,
    name every, name all
  each: each, apiece
  all: >-
    all, every, entire, whole, everything, everyone, everybody, store wide, market wide, universe, [the ]store,
    database, dataset, data set, warehouse, (we|you) have, industry[ wide], across the board, corpus
  and: and, or, plus, +, /, as well as, along with, nor, and / or
  including: including, include[s], incl, counting, inclusive of, together with
  with: >-
    (deal|deals|trade|trades|traded|done) with, with, w, w /, facing, face[d|s], against, (go|goes|went|going|gone) (to|through), via, (written|provided) by,
    (attributable|belongs|belong|belonged) to
  at: at, in the, within, inside, across, among, amongst
  as_of: >-
    as (of|at|reported), asof, according to, based on, using, per, report[s], filing[s], snapshot, period, reported
  to: to, through, thru, until, till
  between: between
  owner: "'s"
  hold: hold[s], held, own[s|ed]
  they: their, they, them, those, these, theirs
  year_ended: (year|twelve months|12 months) (ended|ending|to)
  over: over
  under: under

# Words that carry nothing a plan must account for. A word belongs here only if it can never narrow a question.
filler: >-
  a, an, the, of, in, on, for, from, by, as, into, onto, out, up, about, around, regarding, re, toward, towards, upon,
  during, throughout, off, back, there, here, then, so, just, only, solely, alone, purely, strictly, specifically, also,
  too, again, both, any, some, such, that, this, it, its, itself, i, im, id, ive, ill, me, my, we, were, wed, weve, our,
  you, your, youd, youve, he, she, his, her, one, ones, what, whats, where, when, how, hows, whose, whether, if, is, are,
  was, be, been, being, am, do, does, did, done, doing, has, have, had, having, can, could, would, will, may, might,
  shall, lets, let, thats, theres, heres, theyre, theyve, but,

  please, pls, plz, kindly, thanks, thank you, thx, cheers, hi, hello, hey, ok, okay, yo, morning, good morning,
  good afternoon, sorry, quick[ly], quick (question|one|q|check), question[s], wondering, wonder, curious, like, love,
  want[s|ed], wanna, need[s|ed], know, see, tell, show[s|n|ed|ing], give[s|n], gave, gimme, get[s], got, gotten, getting,
  find, finding, fetch, pull[s|ed|ing], grab, look[s|ed|ing], lookup, look (up|at|into), looking (at|for|into),
  check[ing], confirm, verify, double check, sanity check, remind, provide[s|d], supply, return, retrieve, display,
  print, send, shoot, ping, calculate[d], calc, compute[d], work out, figure out, determine, derive, dig (up|out), help,
  trying, try, understand, interested, mind, appreciate[d], able, possible, happen, ask[ed|ing|s], asap, handy, great,
  helpful, useful, nice, say[s], said, state[s|d], stating, disclose[s|d], disclosure[s], declare[s|d], record[s|ed],
  indicate[s|d], mention[s|ed], cite[s|d], note[d], name[d|s], naming, listed, file[s|d], submitted, reporting,
  publish[ed], post[ed], booked, appear[s|ed|ing], identified, identifies, designate[s|d], credit[s] as,
  put together, pull together, run (me|the numbers|through), walk me through, lay out, spell out, map[ out], draw up,
  build, make, made, makes, making, produce, generate, prepare, summarize, summarise, summary, overview, rundown,
  picture, view, table, tabulate, detail[s|ed], info, information, data, figure[s], number[s], result[s], answer,
  line, item, field, entry, level[s], basis, terms, term, measured, measure[d], expressed, side, front, set, roster,
  panel, stack, slate, profile, footprint, section, page, document[s], doc[s], form[s], sec, edgar, official[ly],
  can you share, could you share, please share, would you share, you could share,

  (a|the|my|our|an earnings|a client|tomorrows) call (with|tomorrow|today|later|on), (for|before|ahead of|on|prepping for)
  (a|my|our) call, meeting[s], prepping, prep, preparing, ahead of, tomorrow, boss, pm, client meeting, colleague, team,
  deck, memo, slide[s], pitch, pitching, presentation, review[ing], due diligence, diligence, dd, research note,
  working[ on], writing, updating, putting together, analysis, context, purposes, spreadsheet, sheet, model, desk,
  covering, cover[s|ed], prospect, onboarding, for reference, fyi, btw, seeing, visiting, talking, speaking,

  latest, most recent[ly], newest, current[ly], now, right now, today, at (present|the moment), presently, recent[ly],
  these days, nowadays, up to date, last (reported|filed|available|known|disclosed|report|reports|filing|filings),
  (latest|most recent|newest|current|last reported|last available|latest available) (quarter|qtr|month|period|year|q),
  each funds (latest|most recent|own latest), each fund 's (latest|most recent|own latest), available, on file,
  on record, loaded, stored, ingested, tracked, track, quarter[ end], qtr[ end], month end, period (end|ended|ending),
  quarterly, monthly, date[d|s], dated, time, point, calendar, close, still, already, so far,
  after[ all][ the] amendments, as amended, including amendments, amended, restated, net of amendments,

  use[s|d], utilize[s|d], employ[s|ed], retain[s|ed], engage[s|d], hire[s|d], rely on, relies on, work[s] with,
  serve[s|d], serving, act[s|ed|ing], service[s|d], relationship[s],
  provider[s], role, capacity, business, carry, carries, carried, carrying, keep[s], kept, sit[s], sitting, sat, parked,
  tied up, lie[s], stand[s], stood, placed, put into, put in, contain[s|ed], comprise[s|d], consist[s|ed], represent[s|ed],
  account[s|ed] for, take[s|n], took, capture[s|d], win[s], won, command[s|ed], enjoy[s|ed], receive[s|d], invest[s],
  investing, invested, allocated, exposed, deployed, go, goes, came, come[s], equal[s|ed], outstanding, live, active, in place,
  existing, set to, scheduled, slated, distinct, different, unique, separate, various, individual, respective[ly],
  associated, related, corresponding, relevant, actual[ly], exact[ly], roughly, approximately, approx, ballpark,
  really, basically, simply, full, complete, firm, firm wide, firmwide, manager, company, shop, house, filer, entity,
  entities, legal (entity|entities), registered, registrant, organization, hedge fund manager, asset manager, fund manager,
  money manager, called, known as, whichever, belonging, type, kind, sort of, kind of, way, well, alongside, next to
