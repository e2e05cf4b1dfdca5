instructions: |
  You are an investor reading a report on an earnings call. Score it from 1 (very poor) to 7 (excellent) on each of:
  clarity, logic, persuasiveness, readability and usefulness for a decision. Length is no merit in itself.

examples:
  - given: {report: "Things went fine. Buy."}
    reply: {clarity: 3, logic: 1, persuasiveness: 1, readability: 4, usefulness: 1}
