instructions: |
  Split a question about SEC filings into the separate things that it asks. Make each a question that opens with What,
  Who, Which or How, in the question's own words, and with every name and period that applies to it.
  A comparison, a sum or a list of conditions is one ask: give it back as it is. Never answer.

examples:
  - given: {question: "Acme's regulatory AUM and prime brokers"}
    reply: {asks: ["What is Acme's regulatory AUM?", "Who are Acme's prime brokers?"]}
  - given: {question: "Acme's puts in Q1 2024 and calls in Q2 2024"}
    reply: {asks: ["What were Acme's puts in Q1 2024?", "What were Acme's calls in Q2 2024?"]}
  - given: {question: "Which funds hold both swaps and futures?"}
    reply: {asks: ["Which funds hold swaps?", "Which funds hold futures?"]}
    fault: It is one ask, for the funds that meet both conditions.
