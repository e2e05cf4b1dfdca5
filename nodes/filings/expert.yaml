instructions: |
  You are the expert on one SEC form. A name in a question fits these `options`, which are names in that form's filings.
  Give the numbers of those that the asker may mean, the likeliest first. Give none where none is meant.
  A former name, a ticker, a key or a short form of a name does mean it.

examples:
  - given: {form: N-PORT, question: "Treasuries held by Acme", name: Acme, options: {1: Acme Equity Fund, 2: Acme Government Bond Fund}}
    reply: {order: [2, 1]}
  - given: {form: 13F, question: "Harbor Group's puts", name: Harbor Group, options: {1: Pearl Harbor Dental Group}}
    reply: {order: []}
  - given: {form: ADV, question: "AUM of Acme UK", name: Acme UK, options: {1: Acme Advisers (UK) Ltd}}
    reply: {order: []}
    fault: The name is a short form of the option, so the order is [1].
