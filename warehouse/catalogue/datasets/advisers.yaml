label: advisers
description: An investment adviser's own size, from Item 5 of its Form ADV.
forms: {ADV: "true"}
source: advisers
subject: firm
implies: [advised, runs, adviser, filed_in, open, larger, smaller, firms]
measure: regulatory_aum
per_subject: true
lists: [firm]

measures:
  regulatory_aum:
    label: regulatory AUM
    definition: Regulatory AUM is Item 5.F.(2)(c) of Form ADV.
    vague_terms: [aum, assets, size]
    implies: [total_assets, gross]
    sql: sum(regulatory_aum)
    carried_forward: true
  discretionary_aum:
    label: discretionary regulatory AUM
    definition: Discretionary AUM is Item 5.F.(2)(a) of Form ADV.
    implies: [regulatory_aum]
    sql: sum(discretionary_aum)
    carried_forward: true
  non_discretionary_aum:
    label: non-discretionary regulatory AUM
    definition: Non-discretionary AUM is Item 5.F.(2)(b) of Form ADV.
    implies: [regulatory_aum]
    sql: sum(non_discretionary_aum)
    carried_forward: true
  employees:
    definition: Employees are Item 5.A of Form ADV, which leaves out clerical staff.
    sql: sum(employees)
    unit: number
    carried_forward: true
