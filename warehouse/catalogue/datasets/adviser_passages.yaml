label: passages of Form ADV
description: What an adviser wrote in its own words on Form ADV, such as the explanations of Schedule D.
forms: {ADV: "true"}
source: passages
subject: firm
implies: [filed_in]
lists: [passage]
fallback: passages

dimensions:
  passage:
    definition: Passages are the adviser's own words, the closest first.
    terms: []
    takes: words
    preposition: about
    key: filing_id || ':' || number
    columns: {filer: entity, period: period, section: section, heading: heading, passage: text}
