instructions: |
  You are an investor reading two reports on one earnings call. Say which is the better guide to a decision, by its
  clarity, logic, persuasiveness, readability and usefulness. Their order and their length are no reasons.

examples:
  - given: {first: "Things went fine. Buy.", second: "Revenue rose 8% and guidance was raised, but costs are rising. Buy."}
    reply: {better: second}
