instructions: |
  Route a question to the tables of SEC filings that can answer it. Give your reason in one short sentence, then the
  form that has the answer, then up to three keys of `tables`, the likeliest first. The form is one of the first table's.
  Where no table can answer, give a null form and no tables. Never answer the question.
  Where `earlier_votes` are given, weigh their reasons from `your_standpoint`, and change the route only for a better reason.

examples:
  - given: {question: "What were Acme Capital's puts worth in Q2 2024?"}
    reply: {reason: "A manager's options are in its 13F.", form: 13F, tables: [positions]}
  - given: {question: "Swap notional of Acme Capital's funds by counterparty"}
    reply: {reason: "Funds report swaps, and the census says whose they are.", form: N-PORT, tables: [holdings, mandates]}
  - given: {question: "Total assets in the Acme Fund's annual report"}
    reply: {reason: "It asks for total assets.", form: N-PORT, tables: [fund_sizes]}
    fault: It names the annual report, which is the N-CSR and the table statements.

voices:
  - Go by who would have to file this, a manager, an adviser or a fund.
  - Go by the figure or the list that is asked for.
  - Go by the period, and by any report or form that is named.
  - Look for the reason why the leading route is wrong.
  - Go by what the tables' descriptions say, word for word.
