# Phrases by the part that they play. The longest phrase wins, and regular endings (-s, -ed, -ing) need no entry.
# The reading is only evidence: how far each kind of cue counts is learned from the examples.

good: >-  # things whose rise is good
  sales, revenue, turnover, top line, topline, profit, profitability, earnings, income, ebit, ebitda, ebita, eps, pat, net,
  result, bottom line, margin, cash flow, free cash, cash, liquidity, order, order book, order intake, backlog, booking,
  billing, demand, volume, shipment, delivery, deliveries, output, production, capacity, market share, share, stock,
  stock price, share price, price, pricing, value, valuation, market cap, dividend, payout, distribution, buyback,
  repurchase, return, roe, roi, nav, assets, aum, inflow, deposit, equity, capital ratio, solvency, customer, client,
  subscriber, subscription, user, member, passenger, traffic, footfall, visitor, comps, occupancy, load factor,
  utilization, utilisation, retention, renewal, productivity, efficiency, competitiveness, quality, performance, saving,
  cost saving, synergy, synergies, surplus, export, gdp, economy, pmi, payroll, job, employment, hiring, workforce, staff,
  personnel, headcount, employee, position, confidence, sentiment, optimism, hope, appetite, momentum, activity,
  business, presence, rating, target, price target, pt, index, indices, futures, market, consumer spending, contract,
  deal, agreement, partnership, licence, license, approval, patent, trial, merger, operations, plant, factory, store,
  project, arr, ffo, nii, nim, rent, premium, rental income, interest income, satisfaction, loyalty, conversion,
  engagement, adoption, visibility, survival, response rate, reserves, coverage, pipeline, winning streak, rally
bad: >-  # things whose rise is bad
  cost, cost of sales, cost of revenue, cost of goods, expense, opex, overhead, loss, loss ratio, combined ratio,
  expense ratio, cost to income, efficiency ratio, deficit, shortfall, debt, borrowing, leverage, gearing, liability,
  liabilities, provision, charge, charge off, chargeoff, impairment, write down, writedown, write off, writeoff, default,
  delinquency, delinquencies, arrears, bad loan, bad debt, npa, npl, non performing, nonperforming, slippage, foreclosure,
  churn, attrition, staff turnover, employee turnover, cancellation, complaint, claim, refund, product return, return rate,
  defect, downtime, waste, scrap, emission, accident, injury, injuries, vacancy, vacancies, inventory, inventories,
  stockpile, glut, oversupply, markdown, discounting, burn, cash burn, outflow, redemption, withdrawal, short interest,
  spread, credit spread, unemployment, jobless, jobless claim, inflation, cpi, interest rate, borrowing cost, tax rate,
  tax bill, tariff, volatility, vix, risk, exposure, competition, lead time, wait time, input price, fuel price,
  raw material price, material price, energy price, wage bill, days sales outstanding, losing streak, dilution, burden
outlook: >-  # good things that lie ahead, and so outweigh those behind
  guidance, outlook, forecast, guide, projection, view, prospects
benchmark: >-
  consensus, estimate, est, expectation, expected, anticipated, feared, street, wall street, benchmark, poll, analysts

up: >-
  up, rise, rose, risen, increase, grow, grew, grown, growth, gain, climb, jump, surge, soar, spike, leap, leapt, rocket,
  skyrocket, balloon, swell, swollen, mount, double, triple, quadruple, higher, high, highest, record high,
  all time high, raise, lift, boost, hike, expand, expansion, advance, bigger, larger, greater, elevated, heavy, heavier,
  uptick, upturn, upward, upwards, rebound, bounce, pop, zoom, spurt, shoot up, shot up, pick up, pickup, ramp up, pile up,
  ups, upped, bump, outpace, maximize, maximise, spiral, multiply, multiplied, firmer, above, exceed, over budget
down: >-
  down, fall, fell, fallen, decrease, decline, drop, dip, slip, slide, slid, slump, plunge, plummet, tumble, sink, sank,
  sunk, dive, nosedive, tank, crash, collapse, crater, shrink, shrank, shrunk, contracted, contraction, halve, lower, low,
  lowest, record low, all time low, cut, slash, reduce, reduction, smaller, fewer, less, lose, lost, shed, erode,
  erosion, compress, compression, dwindle, diminish, retreat, sag, skid, downward, downwards, downtick, minimize,
  minimise, pay down, paid down, repay, repaid, save, evaporate, dry up, dried up, below, thinner, curtail,
  scale back, pull back, pullback, selloff, sell off, slip back, drawdown
ease: >-  # makes less of a thing, or of a movement
  slow, slower, slowest, slowdown, decelerate, deceleration, ease, moderate, narrow, narrower, trim, pare, erase, snap,
  cool, fade, wane, abate, subside, recede, stall, curb, mitigate, alleviate, wipe out, reverse, recoup, allay, soothe
deepen: >-  # makes more of a thing, or of a movement
  accelerate, acceleration, widen, wider, deepen, deeper, extend, intensify, intensified, escalate, steeper, faster
end: >-  # does away with a thing
  terminate, termination, cancel, cancelled, suspend, suspension, halt, withdraw, withdrew, withdrawn, pull, scrapped,
  scraps, abandon, revoke, reject, dismiss, dismissal, thrown out, throws out, overturn, eliminate, remove, resolve, avert,
  avoid, escape, exit, emerge from, emergence from, call off, shelve, discontinue, cease, stop, shut, shutter, clears,
  cleared, acquit, waive, omit, freeze, froze, ends, remediate, overcome, overcame, behind us
get: >-  # brings a thing about
  receive, obtain, ink, signed, signs, bags, swing to, swung to, swing into, swung into, return to, turn to, turn into,
  slip into, move into, plunge into, restore, reinstate, resume, incur, face
flat: >-
  unchanged, flat, steady, stable, in line, inline, same level, on a par, on par, little changed, maintain, reaffirm,
  reiterate, mixed, rangebound, range bound, sideways, hold rating, neutral, equal weight, market perform, sector perform

positive: >-
  improve, improvement, better, best, strong, stronger, strongest, strengthen, strength, robust, solid, healthy, resilient,
  excellent, stellar, impressive, exceptional, good, positive, positively, favourable, favorable, favourably, favorably,
  upbeat, optimistic, confident, bullish, bull, encouraging, encouraged, promising, pleased, delighted, happy, proud,
  excited, thrilled, satisfied, success, successful, successfully, succeeded in, win, won, winner, awarded, bagged,
  secures, secured, clinch, lands, approve, nod, green light, breakthrough, upgrade, outperform, outperformance,
  outperformer, overweight, buy rating, to buy from, at buy, strong buy, top pick, accumulate, upside, undervalued,
  attractive, recover, recovery, revive, revival, turnaround, boom, thrive, flourish, tailwind, benefit, enhance,
  bolster, reinforce, buoy, buoyant, shine, cheer, gainer, rallies, rallied, breakout, break out, accretive, profitable,
  in the black, into the black, to profit, to a profit, into profit, to profitability, record profit, record revenue,
  record sales, record quarter, record year, record earnings, record results, blowout, oversubscribed, ahead of schedule,
  ahead of plan, on track, streamline, efficient, milestone, windfall, bumper, to the moon, mooning, ripping, crushed it,
  in the green, debt free, upper circuit, relief, 🚀, 📈, 🔥, 💎, 🟢
negative: >-
  worse, worst, worsen, weak, weaker, weakest, weaken, weakness, soft, softer, soften, softness, poor, poorly, sluggish,
  subdued, tepid, lacklustre, lackluster, dismal, grim, bleak, gloomy, gloom, negative, negatively, unfavourable,
  unfavorable, adverse, adversely, downbeat, pessimistic, cautious, bearish, bear market, disappoint, disappointment,
  deteriorate, deterioration, downgrade, underperform, underperformance, underperformer, underweight, sell rating,
  to sell from, at sell, downside, overvalued, warn, profit warning, struggle, suffer, hurt, hit by, hit hard, dent,
  weigh on, weigh, drag, hamper, squeeze, batter, hammer, pummel, falter, stumble, lag, laggard, loser, challenging,
  difficult, tough, unprofitable, loss making, lossmaking, in the red, into the red, to loss, to a loss, into loss,
  to a net loss, to an operating loss, lay off, laid off, layoff, job cut, job loss, redundancy, redundancies, redundant,
  furlough, closure, bankrupt, going concern, material weakness, restate, restatement, delist, junk, downturn, stagnate,
  stagnant, stagnation, plague, rout, bloodbath, meltdown, bagholder, dump, fined, sued, sues, accuse, indict,
  guilty, violate, violation, behind schedule, dilutive, unsatisfactory, lower circuit, lack, rekt, 📉, 💀, 🔴, 🩸
trouble: >-  # bad in itself, and so good when it eases or ends
  lawsuit, suit, class action, litigation, probe, investigation, subpoena, fraud, scandal, allegation, penalty, penalties,
  sanction, ban, recall, strike, walkout, outage, breach, cyberattack, hack, explosion, shortage, disruption,
  bottleneck, delay, setback, bankruptcy, chapter 11, insolvency, recession, crisis, turmoil, headwind, pressure, concern,
  worry, worries, fear, jitters, woe, trouble, problem, uncertainty, tension, threat, damage, distress, doubt, overhang,
  clinical hold, dispute, trade war, panic, pain, failure, overrun, stress
beat: >-
  beat, beaten, tops, topped, surpass, smash, trounce, ahead of
miss: >-
  miss, short of, fall short, fell short, trail, undershoot, undershot, shy of

negator: >-
  not, no, never, n't, cannot, without, neither, nor, none, no longer, fail, unable, unlikely, hardly, far from, deny,
  denies, denied, rule out, yet to, little sign, nowhere near, rather than, instead of
concession: >-  # what follows counts for less
  despite, in spite of, although, though, even as, even after, even with, even though, notwithstanding, shrug off, defy,
  defies, defied, partly offset, partially offset
turn: >-  # what came before counts for less
  but, however, yet, nevertheless, nonetheless, more than offset by, outweighed by, overshadowed by
cause: >-  # what follows only explains
  after, due to, because, owing to, thanks to, amid, driven by, as a result of, reflecting, following, on the back of, as
break: >-
  and, while, whereas, which, when, so
hedge: >-
  if, whether, may, might, could, should you, how, why, what, ?
versus: >-
  from, compared with, compared to, compared, versus, vs, against, than
idle: >-  # only looks as if it had a direction
  up to, set up, sign up, follow up, start up, take up, took up, make up, made up, sum up, wrap up, line up, team up, tie up,
  gear up, open up, back up, come up, break down, step down, down payment, high quality, high speed, high tech, high end,
  high performance, high level, high yield, high rise, high street, higher education, low cost, low carbon, this fall,
  last fall, the fall of, fall under, fall within, fall due, in advance, advanced, profit and loss, profit or loss,
  capital increase, growth fund, cutting edge, not only, not limited to, no later than, good morning, good afternoon,
  good evening, good day, good question, goods, best regards, as of, as well as, such as, as well, to date, year end,
  share capital, per share, in order, short term, fine paper, double digit, triple digit, low single, high single,
  low double, low teens, high teens, mentioned above, described above, see below, described below, approved by the board,
  board approve, meeting approve, risk management, risk factor, strike price, strike a deal, strikes deal, based on,
  concerning, above all, declined to, declined comment, home improvement, ranges from, range from
