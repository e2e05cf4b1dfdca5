# What the Client demands of a report. To use your own, copy this file and pass it with --checklist.

# The number of claims in a part: highlights, charges, guidance, summary, opening, themes, competitors, industry,
# growth, segments, questions, risks, changes, drivers or catalysts.
at_least: {highlights: 3, opening: 1, risks: 1}
at_most: {highlights: 8, risks: 8}

# Metrics and ratios that must have a value, such as revenue, eps or free_cash_flow.
metrics: []

# Words or phrases that the report must speak of, such as tariffs or share repurchases.
topics: []

# Demands in plain words. Only a language model can judge them: without one they are left as open points.
asks: []
