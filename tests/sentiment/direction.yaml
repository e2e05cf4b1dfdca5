# By kind, texts and their labels. None is among the built-in examples.
a bad thing moves:
  Operating costs fell by a tenth in the quarter.: positive
  Customer acquisition costs soared 70%.: negative
  Nonperforming assets fell to 0.3% of the book.: positive
  Churn climbed to its highest level in two years.: negative
  The group cut its debt sharply during the year.: positive
losses:
  The net loss narrowed to EUR 2.1 million.: positive
  The operating loss widened despite higher sales.: negative
  The brewer swung to a net profit in the second half.: positive
two figures:
  Operating profit was EUR 8.4 mn, up from EUR 6.0 mn.: positive
  Net sales totalled EUR 41 mn, compared with EUR 57 mn in 2022.: negative
  The loss was $3.1 million, against a loss of $9.6 million a year earlier.: positive
  Profit was 900,000 euros, compared with 2.4 million euros a year ago.: negative
expectations:
  Revenue grew 12% but missed analysts' estimates.: negative
  Profit fell less than expected.: positive
  The miner posted a narrower-than-expected loss.: positive
negation:
  Demand did not recover in the second half.: negative
  The company failed to win the tender.: negative
  We have seen no deterioration in credit quality.: positive
guidance against results:
  Quarterly profit rose, but the company slashed its full-year guidance.: negative
  Although sales dipped, management raised its outlook for the year.: positive
endings:
  The regulator closed its investigation without action.: positive
  The board suspended the dividend.: negative
  The import ban was lifted on Monday.: positive
plain facts:
  The annual general meeting will be held in Espoo on 4 April.: neutral
  The company has a growth fund and a fixed-income fund.: neutral
  Net sales were EUR 12 million in 2021.: neutral
  Good morning, and thank you for joining our call.: neutral
social:
  $QRTX upgraded to Buy, price target raised to $48 https://example.com/a: positive
  $QRTX -14% premarket after pulling guidance 📉: negative
