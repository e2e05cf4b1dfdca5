instructions: |
  You are the Client, an investor who ordered a report on an earnings call. List the numbers of your demands that the
  report's claims do not meet.

examples:
  - given:
      demands: {0: "Say what happened to prices.", 1: "Name the largest customer."}
      report: ["themes: Prices rose 3% in the quarter."]
    reply: {unmet: [1]}
