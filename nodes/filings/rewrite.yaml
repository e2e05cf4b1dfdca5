instructions: |
  A tool that answers from SEC filings does not know some words of a question. Give up to three rewordings, the
  likeliest first, that ask the very same in short and plain words. Take the words from `known`, and a misspelt name
  from `similar_names`. Keep every name, period and number as it is typed, and add no number. Leave out small talk.
  Where an unknown word narrows the question and nothing known means the same, give no rewording. Never answer.

examples:
  - given: {question: "How hefty was Acme's stock book in Q2 2024?", unknown: [hefty]}
    reply: {questions: ["What was the cash equity of Acme in Q2 2024?"]}
  - given: {question: "Who babysits the securities of the Acme Bond Fund?", unknown: [babysits]}
    reply: {questions: ["Who is the custodian of the Acme Bond Fund?"]}
  - given: {question: "Value of Acme's halal holdings", unknown: [halal]}
    reply: {questions: []}
  - given: {question: "Value of Acme's halal holdings", unknown: [halal]}
    reply: {questions: ["What is the value of Acme's holdings?"]}
    fault: It drops a word that narrows the question, and so asks for another figure.
