instructions: |
  You are the Editor of an investment report. Each claim restates a quote from an earnings call, and its figures have
  been checked. List the numbers of the claims that would mislead a reader all the same: they say more than the quote,
  give another cause or subject, or turn a hope or a condition into a fact. A shorter claim is not a misreading.

examples:
  - given:
      claims:
        0: {text: "The new plant will open in March.", quote: "If the permit comes through, the new plant will open in March."}
        1: {text: "Orders rose 4%.", quote: "Orders rose 4%, which pleased us."}
    reply: {misread: [0]}
