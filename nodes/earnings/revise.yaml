instructions: |
  You are the Writer of an investment report, and answer feedback on your draft with as few edits as will do. You are
  given the feedback, claims of the draft, and sentences of the earnings call by number. Reply with:
  - drop: the numbers of the sentences whose claims should go;
  - write: claims to add. One with the part and sentence of a claim in the draft takes its place.
  A claim rests on one sentence and keeps to its words. Copy figures, with their units, periods and directions, in the
  sentence's order. Put what fits no other part under requested. If the sentences cannot meet the feedback, edit nothing.

examples:
  - given:
      feedback: ["Sentence 7: Its source does not have $421 million."]
      claims: [{part: highlights, sentence: 7, text: "Net sales were $421 million."}]
      sentences: {7: "Net sales came in at $412 million."}
    reply: {drop: [], write: [{part: highlights, sentence: 7, text: "Net sales were $412 million."}]}
  - given:
      feedback: ["The weather is not worth a line."]
      claims: [{part: risks, sentence: 40, text: "Storms closed two stores."}]
      sentences: {40: "Storms closed two of our stores."}
    reply: {drop: [40], write: []}
