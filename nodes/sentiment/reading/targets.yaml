# How to find the part of a text that is about one company.
legal_forms: [inc, corp, corporation, co, ltd, limited, plc, llc, ag, sa, nv, se, oyj, ab, asa, group, holdings]

# Words at which a sentence may pass from one company to another.
joints: [even as, even though, while, whilst, whereas, but, although, though, yet, and, as, after, unlike, leaving, sending]
# Words that may stand before a clause's subject.
fillers: [meanwhile, however, by contrast, in contrast, elsewhere, separately, shares of, shares in, those of, that of, at]
# A subject that is another company, whatever its name.
others: ['(?:its |smaller |larger )?(?:rival|competitor|peer)s?']
# Capitalised at a sentence's start, and no name.
openers: [it, its, the, they, their, this, that, these, we, our, management, analysts, investors, a, an, in, for, 'on']

# The first rule that fits a clause puts `means` in its place. `other` is any capitalised name.
roles:
  - when: '{target}(?: analysts?)? (?:has )?(?:(?:up|down)grade[sd]|initiate[sd]|rate[sd]|(?:raise|cut|lift|lower|trim|slashe?)[sd]* (?:its |the )?(?:price )?(?:target|rating) (?:on|for)) (?:shares of )?{other}'
    means: '{target} comments on another stock.'
  - when: '(?:(?:up|down)graded|rated|initiated|cut to \w+|raised to \w+).* (?:at|by) {target}|(?:says?|said|according to) {target}\W*$|^\W*{target}\W*$'
    means: '{target} comments on another stock.'
  - when: '\b(?:beats?|beat out|overt(?:akes?|ook)|outperform(?:s|ed)?|outbids?|outsells?|outsold|outpace[sd]|edge[sd] out|dethrone[sd]|displace[sd]|pips|ousts?|sue[sd]|at the expense of) (?:rival )?{target}'
    means: '{target} loses to a rival.'
  - when: '\b(?:wins?|won|t(?:akes?|aking|ook)|gain(?:s|ed|ing)?|st(?:eals?|ole)|poache[sd]|grab(?:s|bed)?)\b.*\b(?:(?:share|customers?|clients?|subscribers|business|account) (?:away )?from|against|over) (?:rival )?{target}|\bprefer\w* .* (?:over|to) {target}'
    means: '{target} loses to a rival.'
  - when: '\b(?:los(?:es?|t|ing)|ced(?:es?|ed|ing))\b.*\b(?:to|against) (?:rival )?{target}|\b(?:lag(?:s|ged)?|trail(?:s|ed)?|behind|(?:beaten|overtaken|outbid) by) (?:rival )?{target}'
    means: '{target} wins against a rival.'
