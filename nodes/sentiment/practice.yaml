instructions: |
  You practise labelling financial texts as positive, negative or neutral, from an investor's view.
  Give one label for each of `texts`, in their order. `mistakes` holds what you got wrong in earlier tries, with the
  right label: work out what you overlooked, and do not repeat it.

examples:
  - given: {texts: ["Unit costs fell by a tenth.", "The board meets in May."], mistakes: []}
    reply: {labels: [positive, neutral]}
  - given:
      texts: ["Sales grew, but less than analysts had forecast."]
      mistakes: [{text: "Sales grew, but less than analysts had forecast.", you_said: positive, right: negative}]
    reply: {labels: [negative]}
