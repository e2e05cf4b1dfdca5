# Tables 2 and 3 of "A Retrieval-Augmented Multi-Agent System for Financial Sentiment Analysis".
# For each data set, accuracy and macro F1.
data_sets: [PhraseBank all-agree, PhraseBank 50%-agree, Twitter]
methods:
  Henry's lexicon: [[81.05, 77.14], [69.76, 62.66], [64.15, 50.95]]
  Loughran-McDonald lexicon: [[64.44, 36.88], [62.44, 50.20], [59.71, 46.04]]
  FinSenticNet lexicon: [[76.19, 72.16], [66.24, 62.15], [60.00, 52.69]]
  FinBERT, trained on PhraseBank: [[97.00, 95.00], [86.00, 84.00], null]
  FinBERT, the other model: [[91.69, 89.70], [79.26, 75.14], [74.83, 66.12]]
  GPT-3.5: [[77.57, 80.39], [66.68, 70.21], [55.18, 56.98]]
  GPT-3.5 in RAMAS: [[94.17, 92.63], [82.30, 80.50], [80.41, 76.45]]
  GPT-4o: [[92.84, 92.75], [78.94, 79.60], [59.79, 60.45]]
  GPT-4o, agents alone: [[94.65, 93.55], [82.98, 81.35], [71.50, 69.42]]
  GPT-4o, random examples: [[93.02, 92.19], [80.74, 78.91], [74.26, 72.23]]
  GPT-4o, retrieved examples alone: [[94.70, 94.14], [83.62, 82.78], [76.56, 74.48]]
  GPT-4o in RAMAS: [[95.05, 93.87], [83.60, 81.63], [76.82, 74.36]]
