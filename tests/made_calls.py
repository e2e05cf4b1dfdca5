"""Calls of a fictional pump maker, and a way to make short ones."""

from finswarm.schemas.transcript import Sentence, Speaker, Transcript

CALL = """Harbormere Pumps, Inc. (NYSE: ZHBP) Q3 2023 Earnings Call
October 26, 2023

**Operator**
: Good morning, and welcome to the Harbormere Pumps third quarter 2023 earnings call.

**Investor Relations**
: Thank you. Our remarks include forward-looking statements, and actual results may differ materially because of \
inflation, tariffs and other risks and uncertainties.

**CEO**
: Thank you, and good morning. We had a strong third quarter, as our municipal customers kept replacing old equipment. \
Our strategy is to grow service work until it makes up half of the business. \
Revenue for the third quarter was $412.6 million, up 8% year-over-year. \
We acquired Tarn Valves in August, which adds a line of control valves for water utilities. \
We gained market share in wastewater for the sixth quarter in a row. \
New federal regulation of lead pipes should lift spending by utilities for several years. \
Supply chain disruptions delayed $14 million of shipments, \
and we expect castings to remain constrained into next year. \
Supplier delays also hurt our lead times in September. \
We plan to launch our sealless pump in the first quarter of 2024, after two years of field trials.

**CFO**
: Thank you. Third quarter revenue came in at $412.6 million, which is up 8% year-over-year. \
Net income was $41.3 million or $1.27 per diluted share, \
compared to $35.0 million or $1.06 per diluted share last year. \
Adjusted EPS was $1.35 in the quarter, up 17% from the prior year. \
Gross margin for the quarter expanded 120 basis points to 36.4%, \
driven by strong pricing and a richer mix of spare parts. \
Turning to Municipal. Revenue was $250.1 million, up 15% from last year. \
Turning to Industrial. Revenue was $162.5 million, down 2% from last year. \
Now to the balance sheet. Operating cash flow was $58 million in the quarter. \
We repurchased $20 million of stock and we intend to keep returning cash to shareholders. \
Foreign currency was a headwind of $3 million in the quarter. \
Our apprentice scheme took on 40 machinists at the main plant. \
We are raising our full year adjusted EPS guidance to $5.10 to $5.20 from our prior guidance of $4.90 to $5.10. \
We continue to expect full year revenue of $1.62 billion to $1.65 billion. \
We are lowering our capital expenditures guidance to $60 million to $65 million.

**Operator**
: We will now begin the question-and-answer session. Our first question, please.

**Analyst 1**
: Good morning. How long do you expect the supply chain constraints on castings to hold back your shipments?

**CEO**
: We expect the supply chain for castings to stay tight until a second foundry is qualified in the spring.

**Analyst 2**
: Can you tell us what the supply chain problems have cost you in expedited freight so far?

**CFO**
: We are not going to break out the freight cost of the supply chain problems.

**Analyst 3**
: How much of the gain in gross margin do you think will last once pricing normalizes?

**CFO**
: Most of the gain in gross margin comes from spare parts and should last.

**Operator**
: This concludes the call.
"""

PREVIOUS = """Harbormere Pumps, Inc. (NYSE: ZHBP) Q2 2023 Earnings Call
July 27, 2023

**Operator**
: Good morning, and welcome to the Harbormere Pumps second quarter 2023 earnings call.

**CEO**
: Thank you, and good morning. We had a steady second quarter in both of our businesses. \
Our plants ran well, and our service teams won several renewals. \
Labor shortages hurt output at our main plant, and we expect hiring to remain difficult. \
Wage pressure was also a challenge in the quarter.

**CFO**
: Thank you. Revenue for the second quarter was $398.0 million, up 5% year-over-year. \
Net income was $37.0 million or $1.13 per diluted share. Operating cash flow was $44 million in the quarter. \
We expect full year adjusted EPS of $4.90 to $5.10. We expect full year revenue of $1.62 billion to $1.65 billion. \
For the third quarter, we expect capital expenditures of $10 million to $15 million.

**Operator**
: We will now begin the question-and-answer session.

**Analyst 1**
: How is hiring going at the main plant?

**CEO**
: It is slow, and we are working with two colleges.
"""


def remarks(*texts, **identity):
    """A chief financial officer's speech, a sentence for each text."""
    sentences = [Sentence(index=n, text=text, speaker=Speaker(role="cfo")) for n, text in enumerate(texts)]
    return Transcript(sentences=tuple(sentences), **identity)
