# How the Editor turns the evidence into Buy, Hold or Sell. These numbers are judgement, and none was fitted to returns.
# News of the day counts for most over a day, and the state of the business over a month. Each horizon adds up to 1.
weights:
  day: {surprise: 0.3, guidance: 0.35, revenue: 0.1, earnings: 0.1, tone: 0.1, risks: 0.05, news: 0}
  week: {surprise: 0.2, guidance: 0.3, revenue: 0.15, earnings: 0.1, tone: 0.1, risks: 0.1, news: 0.05}
  month: {surprise: 0.1, guidance: 0.25, revenue: 0.2, earnings: 0.2, tone: 0.05, risks: 0.15, news: 0.05}
# The score, either side of zero, from which a call is not Hold.
threshold: 0.25
# The value at which a signal has its full strength.
full: {surprise: 10, revenue: 15, earnings: 30, tone: 0.25, risks: 4, news: 0.5}
# Executives are upbeat by habit, so answers count against them below zero, and for them only above twice this.
usual_tone: 0.1
caution: >-
  These calls sum up the evidence in this report, and are weak as forecasts. They know nothing of the share price, the
  valuation or what the market already expected, and no edge over always saying Buy has been measured for them. In a
  published test of reports written from earnings calls, the best systems were right about 58% of the time.
