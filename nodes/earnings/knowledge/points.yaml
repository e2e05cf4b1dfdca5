# What makes a sentence a highlight, in points on top of its measure's weight in measures.yaml.
highlights:
  money: 1.5
  no_amount_a_share: -4
  range: 1.5
  vague_forecast: -1.5
  moved_guidance: 1.5
  leads_with_measure: 1
  first_of_measure: 1
  later_of_measure: -0.2
  quarter: 1
  longer_period: -1.5
  whole_company: 1
  segment: -3
  effect: -2.5
  dangles: -1
  unprepared: -3
  extra_figure: -0.5
  same_measure: -2
  same_figure: -4
