# Phrases by the part that they play. The longest phrase wins, and regular endings (-s, -ed, -ing) need no entry.
# The reading is only evidence: how far each kind of cue counts is learned from the examples.

good: >-  # things whose rise is good
  sales, revenue, turnover, top line, topline, profit, profitability, earnings, income, ebit, ebitda, ebita, eps, pat,
  net, result, bottom line, margin, cash flow, free cash, cash, liquidity, order, order book, order intake, backlog,
  booking, billing, demand, volume, shipment, delivery, output, production, capacity, market share, share, stock,
  stock price, share price, price, pricing, value, valuation, market cap, dividend, payout, distribution, buyback,
  repurchase, return, roe, roi, nav, assets, aum, inflow, deposit, equity, capital ratio, solvency, customer, client,
  subscriber, subscription, user, member, passenger, traffic, footfall, visitor, comps, occupancy, load factor,
  utilization, utilisation, retention, renewal, productivity, efficiency, competitiveness, quality, performance,
  saving, cost saving, synergy, synergies, surplus, export, gdp, economy, pmi, payroll, job, employment, hiring,
  workforce, staff, personnel, headcount, employee, position, confidence, sentiment, hope, appetite, momentum,
  activity, business, presence, rating, target, price target, pt, index, indices, futures, market, consumer spending,
  contract, deal, agreement, partnership, licence, license, approval, patent, trial, merger, operations, arr, ffo,
  nii, nim, rent, premium, rental income, interest income, satisfaction, loyalty, conversion, engagement, adoption,
  visibility, survival, response rate, reserves, coverage, pipeline, winning streak, rally, debt rating,
  credit rating, inventory turnover, debt coverage, interest coverage, borrowing base, credit quality, asset quality,
  book value, throughput, availability, uptime, yield on loans, lending, loan growth, collections, membership,
  enrollment, enrolment, attendance, admissions, registrations, downloads, viewership, audience, circulation,
  readership, takings, receipts, proceeds, fees, royalties, gmv, arpu, revpar, asp, roce, roic, rote, cet1, leasing,
  leased, housing starts, permits, wages, morale, workload, runway, cash generation, oil, crude, gold, bitcoin,
  equities, nifty, sensex, dow, nasdaq, ftse, prescriptions, exports, arrivals, deliveries, cost control,
  cost efficiency, cost competitiveness, risk appetite, debt reduction, funding, financing, listing, certification,
  authorization, clearance, spending, net interest margin
bad: >-  # things whose rise is bad
  cost, cost of sales, cost of revenue, cost of goods, expense, opex, overhead, loss, loss ratio, combined ratio,
  expense ratio, cost to income, efficiency ratio, deficit, shortfall, debt, borrowing, leverage, gearing, liability,
  liabilities, provision, charge, charge off, chargeoff, impairment, write down, writedown, write off, writeoff,
  default, delinquency, delinquencies, arrears, bad loan, bad debt, npa, npl, non performing, nonperforming, slippage,
  foreclosure, churn, attrition, staff turnover, employee turnover, cancellation, complaint, claim, refund,
  product return, return rate, defect, downtime, waste, scrap, emission, accident, injury, injuries, vacancy,
  vacancies, inventory, inventories, stockpile, markdown, discounting, burn, cash burn, outflow, redemption,
  withdrawal, short interest, spread, credit spread, unemployment, jobless, jobless claim, inflation, cpi,
  interest rate, borrowing cost, tax rate, tax bill, tariff, volatility, vix, risk, exposure, competition, lead time,
  wait time, input price, fuel price, raw material price, material price, energy price, wage bill,
  days sales outstanding, losing streak, dilution, burden, costs, tax, taxes, levy, bill, price tag, interest expense,
  nonaccrual, non accrual, criticized loans, classified loans, past due, overdue, repossession, bankruptcies,
  insolvencies, theft, spoilage, shrinkage, leakage, error, fault, incident, fatality, fatalities, mortality, deaths,
  infections, tumor, tumour, absenteeism, funding gap, gap, depreciation, amortization, amortisation, dso,
  days payable, unsold, overcapacity, excess capacity, energy consumption, fuel consumption, power consumption,
  energy use, fuel use, carbon footprint, mortgage rate, lending rate, bond yield, yields, consumer prices,
  producer prices, freight rate, cost of risk, cost base, net debt, indebtedness, debt to equity, receivables,
  payables, loss reserve, loan loss, allowance, warranty, chargeback, returns rate, evictions, poverty, share count,
  shares short, bearish bets, rework, idle time, turnaround time, response time, cycle time, outlay, payments due,
  obligation, misery, capital spending, marketing spend, energy bill
outlook: >-  # good things that lie ahead, and so outweigh those behind
  guidance, outlook, forecast, guide, projection, view, prospects
benchmark: >-
  consensus, estimate, est, expectation, expected, anticipated, feared, street, wall street, benchmark, poll,
  analysts, analyst, forecast by analysts, budgeted, planned, predicted, hoped, projected, guided range, whisper,
  expecting, modeled, modelled

up: >-
  up, rise, rose, risen, increase, grow, grew, grown, growth, gain, climb, jump, surge, soar, spike, leap, leapt,
  rocket, skyrocket, balloon, swell, swollen, mount, double, triple, quadruple, higher, high, highest, record high,
  all time high, raise, boost, hike, expand, expansion, advance, greater, elevated, heavy, heavier, uptick, upturn,
  upward, upwards, rebound, bounce, pop, zoom, spurt, shoot up, shot up, pick up, pickup, ramp up, pile up, ups,
  upped, bump, outpace, maximize, maximise, spiral, multiply, multiplied, firmer, above, exceed, over budget, inflate,
  flare up, creep up, edge up, inch up, tick up, went up, move up, gap up, gapped up, peak, new high, fresh high,
  week high, year high, fatten, mushroom, snowball, explode, vault, roar, fly, flew, flies, sprint, march higher,
  power ahead, outstrip, north of, ends higher, ends up, ended higher, stack up, build up, buildup, run up, ran up,
  revised up, step up, strengthen to, sweeten, tripled, trebled, at a record, to a record, to record, heighten,
  bloated, richer, appreciate, reaccelerate, snap back, bounce back, claw back, claws back
down: >-
  down, fall, fell, fallen, decrease, decline, drop, dip, slip, slide, slid, slump, plunge, plummet, tumble, sink,
  sank, sunk, dive, nosedive, tank, crash, collapse, crater, shrink, shrank, shrunk, contracted, contraction, halve,
  lower, low, lowest, record low, all time low, cut, slash, reduce, reduction, fewer, lose, lost, shed, erode,
  erosion, compress, compression, dwindle, diminish, retreat, sag, skid, downward, downwards, downtick, minimize,
  minimise, pay down, paid down, repay, repaid, evaporate, dry up, dried up, below, thinner, curtail, scale back,
  pull back, pullback, selloff, sell off, slip back, drawdown, crumble, deflate, edge down, inch down, tick down,
  went down, gap down, gapped down, new low, fresh low, week low, year low, ends lower, ends down, ended lower,
  south of, taper, buckle, cave, cave in, bleed, vanish, evaporated, wither, shrivel, shave, chop, prune, whittle,
  undercut, depress, deplete, drain, sap, eat into, ate into, eats into, eating into, ate up, revised down,
  bring down, brought down, drive down, driven down, drove down, leaner, downsize, devalue, devaluation, depreciate,
  slim, lessen, swoon, tail off, peter out, losses in, under budget, well under, thin, hinder, shred
ease: >-  # makes less of a thing, or of a movement
  slow, slower, slowest, slowdown, decelerate, deceleration, ease, moderate, narrow, narrower, trim, pare, erase,
  snap, cool, fade, wane, abate, subside, recede, stall, curb, mitigate, alleviate, wipe out, reverse, recoup, allay,
  soothe, less, smaller, milder, shallower, gentler, lighter, shorter, softer than, taper off, let up, lose steam,
  losing steam, lost steam, run out of steam, fizzle, stabilise, stabilize, bottom out, relax, dampen, dash, dim,
  defuse, relieve, cushion, gives back, gave back, give back, give up, gave up
deepen: >-  # makes more of a thing, or of a movement
  accelerate, acceleration, widen, wider, deepen, deeper, extend, intensify, intensified, escalate, steeper, faster,
  more than expected, more than forecast, more than feared, more than anticipated, more than estimated, bigger,
  larger, sharper, quicken, persist, stoke, compound, exacerbate
end: >-  # does away with a thing
  terminate, termination, cancel, cancelled, suspend, suspension, halt, withdraw, withdrew, withdrawn, scrapped,
  scraps, abandon, revoke, reject, dismiss, dismissal, thrown out, throws out, overturn, eliminate, remove, resolve,
  avert, avoid, escape, exit, emerge from, emergence from, call off, discontinue, cease, stop, shut, shutter, acquit,
  waive, omit, freeze, froze, remediate, overcome, overcame, behind us, is over, are over, was over, now over,
  has ended, have ended, came to an end, comes to an end, put an end to, end to, to end, ends its, ended its, ends a,
  ended a, ends the, ended the, never materialised, never materialized, did not materialise, did not materialize,
  failed to materialize, failed to materialise, never came, never happened, throw out, threw out, quash, drop probe,
  retract, rescind, repeal, lapse, expire, expiry, strip, forfeit, scrap all, to scrap, pulls, pulled, pulling,
  shelved, shelving, pause, defer, postpone, skip, dodge, sidestep, out of junk, free of, frees, taken off,
  fell through, falls through, fall through, walk away from, walks away from, walked away from, disappear, is gone,
  are gone, prevent, turn down, turned down
lift: >-  # raises a thing, and does away with a trouble
  lift
settle: >-  # does away with a trouble, and says nothing of other things
  close, conclude, clear, break, end, stave off, annul, annulled, put behind, win dismissal of, out of, settled,
  survive, toss, vacate, cure, unwind
get: >-  # brings a thing about
  receive, obtain, ink, signed, signs, bags, swing to, swung to, swing into, swung into, return to, turn to,
  turn into, slip into, move into, plunge into, restore, reinstate, resume, incur, faces, facing, faced, regain, snag,
  grant, nab, slap, slapped with, hit with, ordered to pay, deliver on, achieve
flat: >-
  unchanged, flat, steady, stable, in line, inline, same level, on a par, on par, little changed, maintain, reaffirm,
  reiterate, mixed, rangebound, range bound, sideways, hold rating, neutral, equal weight, market perform,
  sector perform, no change, matched, matches, in keeping with, as expected, as planned, held at, holds at

positive: >-
  improve, better, strong, stronger, strongest, strengthen, strength, robust, solid, healthy, resilient, excellent,
  stellar, impressive, exceptional, good, positive, positively, favourable, favorable, favourably, favorably, upbeat,
  optimistic, confident, bullish, bull, encouraging, encouraged, promising, pleased, happy, proud, excited, thrilled,
  satisfied, success, successful, successfully, succeeded in, win, won, winner, awarded, bagged, secures, secured,
  clinch, lands, approve, nod, green light, breakthrough, upgrade, outperform, outperformance, outperformer,
  overweight, to buy from, at buy, strong buy, upside, undervalued, attractive, recover, revive, thrive, flourish,
  benefit, enhance, bolster, reinforce, buoy, buoyant, shine, cheer, gainer, rallies, rallied, breakout, break out,
  accretive, profitable, in the black, into the black, to profit, to a profit, into profit, to profitability,
  record profit, record revenue, record sales, record quarter, record year, record earnings, record results, blowout,
  oversubscribed, ahead of schedule, ahead of plan, on track, streamline, efficient, milestone, bumper, to the moon,
  mooning, ripping, crushed it, in the green, debt free, upper circuit, relief, 🚀, 📈, 🔥, 💎, 🟢, the best, best ever,
  best quarter, best year, never been better, never been stronger, never felt better, never been in better,
  never been busier, never looked better, could not be happier, couldn't be happier, could not be more pleased,
  couldn't be more pleased, flying off the shelves, flying colours, flying colors, firing on all cylinders,
  turned the corner, turn the corner, turning the corner, sails through, sailed through, sold out, boon, bonanza,
  jackpot, comeback, brighten, bright, brisk, sturdy, superb, terrific, fantastic, tremendous, remarkable, lucrative,
  wow, dazzle, impress, aided, helped by, well positioned, well placed, well capitalized, competitive advantage,
  triumph, victory, prevail, in favor of the company, in our favor, selected by, chosen by, ratified, truce,
  met its primary, met the primary, meets primary, met primary, well tolerated, conviction list, should be bought,
  buy the dip, buying the dip, oversold, bargain, cheap, short squeeze, tendies, lfg, ath, moon, rip, skyward,
  on fire, on a tear, send it, diamond hands, loading calls, calls printing, shorts are toast, bears in shambles,
  backing up the truck, with a buy, with buy, buy recommendation, buy call, rated buy, to buy at, to accumulate,
  go long, loading up, refund of, cost effective, save, synergy benefits, optimise, optimize, modernise, modernize,
  record order, significant order, major order, large order, record cash, record backlog, breakeven, break even,
  pays off, paying off, paid off, 💰, 🤑, 🐂, 💪, 🎉, ✅, is a buy, reiterates buy, maintains buy, retains buy,
  succeeded where, delighted, are printing, bestseller, market leader, awards contract, enable, attract
negative: >-
  worse, worst, worsen, weak, weaker, weakest, weaken, soft, softer, soften, poor, poorly, sluggish, subdued, tepid,
  lacklustre, lackluster, dismal, grim, bleak, gloomy, negative, negatively, unfavourable, unfavorable, adverse,
  adversely, downbeat, pessimistic, cautious, bearish, bear market, disappoint, disappointment, deteriorate,
  downgrade, underperform, underperformance, underperformer, underweight, to sell from, at sell, downside, overvalued,
  warn, profit warning, struggle, suffer, hurt, hit by, hit hard, dent, weigh on, weigh, drag, hamper, batter, hammer,
  pummel, falter, stumble, lag, laggard, loser, challenging, difficult, tough, unprofitable, loss making, lossmaking,
  in the red, into the red, to loss, to a loss, into loss, to a net loss, to an operating loss, lay off, laid off,
  redundant, furlough, bankrupt, restate, restatement, delist, stagnate, stagnant, plague, rout, bloodbath, meltdown,
  bagholder, fined, sued, sues, accuse, indict, guilty, violate, violation, behind schedule, dilutive, unsatisfactory,
  lower circuit, lack, rekt, 📉, 💀, 🔴, 🩸, underwhelm, flop, sour, darken, cripple, spook, rattle, alarm, alarming,
  shock, pinch, feel the heat, feels the heat, take a toll, took a toll, takes toll, toll on, take a hit, took a hit,
  takes a hit, blow to, bite, crunch, choke, strain, derail, off the rails, backfire, botch, plagued, beleaguered,
  embattled, ailing, troubled, muted, anemic, anaemic, dire, brutal, ugly, awful, terrible, horrible, disastrous, bad,
  badly, tougher, harder, gloomiest, unsuccessful, unacceptable, insufficient, inadequate, not enough, misleading,
  allege, infringe, forced to, quits, quitting, abrupt, ousted, raid, seize, seized, grounded, harm, impair, impaired,
  margin squeeze, squeezed, squeezes, cut jobs, cuts jobs, temporary layoffs, dismissals, walks away, with a sell,
  with sell, sell recommendation, rated sell, get out, stay away, steer clear, overbought, expensive, bubble, dumping,
  dumped, dumps, dead cat, rug, rugged, rug pull, loading puts, bag holder, bagholding, holding the bag, dead money,
  dumpster fire, going to zero, ngmi, guh, diluted every, dilute, cloudy, clouds, thin ice, death spiral, free fall,
  freefall, tailspin, red ink, out of cash, out of money, missed payment, defaulted, defaults on, did not meet,
  fails to meet, failed to meet, 🤡, 🙃, 😭, 🐻, 🗑, ⚰, letdown, getting crushed, got crushed, gets crushed,
  temporarily lay off, is a sell, go short, reiterates sell, maintains sell, reeling, in red, embroiled, cast a cloud
trouble: >-  # bad in itself, and so good when it eases or ends
  lawsuit, suit, class action, litigation, probe, investigation, subpoena, fraud, scandal, allegation, penalty,
  penalties, sanction, ban, recall, strike, walkout, outage, breach, cyberattack, hack, explosion, shortage,
  disruption, bottleneck, delay, setback, bankruptcy, chapter 11, insolvency, recession, crisis, turmoil, headwind,
  pressure, concern, worry, worries, fear, jitters, woe, trouble, problem, uncertainty, tension, threat, damage,
  distress, doubt, overhang, clinical hold, dispute, trade war, panic, pain, failure, overrun, layoff, job cut,
  job loss, redundancy, redundancies, closure, downturn, softness, weakness, material weakness, going concern,
  warning, deterioration, junk, stagnation, disaster, catastrophe, drought, wildfire, boycott, stoppage, shutdown,
  lockdown, restriction, embargo, verdict against, judgment against, judgement against, case against, charges against,
  antitrust, enforcement action, inquiry, a fine, the fine, million fine, billion fine, fines, laundering, bribery,
  corruption, irregularities, misconduct, toxicity, contamination, spill, glitch, credit watch, negative outlook,
  sell rating, underperform rating, financial stress, unrest, anxiety, nerves, gloom, pessimism, selling pressure,
  congestion, constraint, drag on, the worst, temporary layoff, sell call, wrongdoing, losing run, disagreement,
  oversupply, glut, scam
blessing: >-  # good in itself, and so bad when it eases or ends
  boom, recovery, improvement, optimism, turnaround, tailwind, top pick, buy rating, upswing, revival, bull run,
  bull market, windfall gain, windfall profit
beat: >-
  beat, beaten, tops, topped, surpass, smash, trounce, ahead of, outdo, outdid, outdoes, eclipse, crush, crushed,
  blew past, blow past, blows past, sail past, topping, murdered earnings, bested
miss: >-
  miss, short of, fall short, fell short, trail, undershoot, undershot, shy of, shortfall against, lags, lagged

negator: >-
  not, no, never, n't, cannot, without, neither, nor, none, no longer, fail, unable, unlikely, hardly, far from, deny,
  denies, denied, rule out, yet to, little sign, nowhere near, rather than, instead of, nothing, did little,
  does little, hard to find, hard to see, scarcely, barely, no sign of, no signs of, no evidence of, refuse,
  struggle to, struggled to, struggles to
concession: >-  # what follows counts for less
  despite, in spite of, although, though, even as, even after, even with, even though, notwithstanding, shrug off,
  defy, defies, defied, partly offset, partially offset, in the face of, for all the, contrary to, regardless of,
  against a backdrop of
turn: >-  # what came before counts for less
  but, however, yet, nevertheless, nonetheless, more than offset by, outweighed by, overshadowed by, only to,
  undone by, eclipsed by, consumed by, wiped out by
cause: >-  # what follows only explains
  after, due to, because, owing to, thanks to, amid, driven by, as a result of, reflecting, following, on the back of,
  as
break: >-
  and, while, whereas, which, when, so, said, says
hedge: >-
  if, whether, may, might, could, should you, how, why, what, ?
versus: >-
  from, compared with, compared to, compared, versus, vs, against, than
earlier: >-  # marks the older of two figures
  a year ago, a year earlier, a year before, year ago, year earlier, last year, last quarter, previous, previously,
  prior, the old, the last, last time, started the year, earlier
idle: >-  # only looks as if it had a direction
  up to, set up, sign up, follow up, start up, take up, took up, make up, made up, sum up, wrap up, line up, team up,
  tie up, gear up, open up, back up, come up, break down, step down, down payment, high quality, high speed,
  high tech, high end, high performance, high level, high yield, high rise, high street, higher education, low cost,
  low carbon, this fall, last fall, the fall of, fall under, fall within, fall due, in advance, advanced,
  profit and loss, profit or loss, capital increase, growth fund, cutting edge, not only, not limited to,
  no later than, good morning, good afternoon, good evening, good day, good question, goods, best regards, as of,
  as well as, such as, as well, to date, year end, share capital, per share, in order, short term, fine paper,
  double digit, triple digit, low single, high single, low double, low teens, high teens, mentioned above,
  described above, see below, described below, approved by the board, board approve, meeting approve, risk management,
  risk factor, strike price, strike a deal, strikes deal, based on, concerning, above all, declined to,
  declined comment, home improvement, ranges from, range from, best practice, best known, stress test, windfall tax,
  anti dumping, bottom up, top down, up for, trade down, pull in, pulls in, diluted eps, diluted earnings,
  diluted share, fully diluted, before tax, before taxes, after tax, pre tax, more or less, peak season, bill of,
  low end, lower end, upper end, higher end, good part, good deal of, ends of, duty free
