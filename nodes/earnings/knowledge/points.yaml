# What makes a sentence a highlight, in points on top of its measure's weight in measures.yaml.
highlights:
  money: 2
  precise: 1
  no_amount_a_share: -4
  range: 3.5
  vague_forecast: -2
  moved_guidance: 1.5
  leads_with_measure: 1
  first_of_measure: 0.5
  quarter: 1
  longer_period: -1.5
  whole_company: 1
  segment: -4
  effect: -1.5
  dangles: -1.5
  unprepared: -5
  extra_figure: -0.25
  change: 0.5
  rambles: -1
  unnamed_part: -12
  late_and_bare: -3
  buries_measure: -1
  another_lesser: -3
  announcement: 1.5
  same_kind: -2.5
  same_figure: -4
  least: 4.75
