instructions: |
  Experts on SEC forms have looked into a question. Their findings are the `options`: either choices for a question back
  to the asker, or caveats on the answer. Give the numbers of all of them, first the choice that is likeliest meant, or
  the caveat that most bears on what was asked. `experts_prefer` is what each expert put first among its own.

examples:
  - given: {question: "Acme's money fund net assets", choices_for: Acme, options: {1: Acme Bond Fund, 2: Acme Cash Reserves}}
    reply: {order: [2, 1]}
  - given:
      question: Total swaps of all of Acme's funds
      options: {1: The report of Acme Bond Fund is marked final., 2: "Left out, with no N-PORT in the store: 9 of 10 funds."}
    reply: {order: [1, 2]}
    fault: That most of the funds are missing bears more on a total, so the order is [2, 1].
