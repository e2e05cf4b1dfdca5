# How to find the part of a text that is about one company. Entries are regular expressions.
legal_forms: [inc, corp, corporation, co, ltd, limited, plc, llc, ag, sa, nv, se, oyj, ab, asa, group, holdings]

# Words at which a sentence may pass from one company to another.
joints: [even as, even though, while, whilst, whereas, where, but, although, though, yet, and, as, after, unlike, meanwhile]
# Words that may stand before a clause's subject.
fillers: [meanwhile, however, by contrast, in contrast, elsewhere, separately, both, shares of, shares in, those of, at]
# A subject that is another company, whatever its name.
others: ['(?:its |smaller |larger )?(?:rival|competitor|peer)s?', 'the (?:latter|other|buyer|bidder|acquirer)']
# Capitalised at a sentence's start, and no name.
openers: [it, its, the, they, their, this, that, these, we, our, management, analysts, investors, a, an, in, for, 'on']

# The first rule that fits a clause puts `means` in its place. `other` is any capitalised name.
roles:
  - means: '{target} comments on another company'
    when: >-
      (?x) {target} (?:\ analysts?)? (?:\ has)? \ (?:
        (?: (?:up|down)grade[sd] | initiate[sd] | rate[sd] | accuse[sd] | fine[sd] | likes? | prefers? ) \ (?:shares\ of\ )? {other}
        | \w+ \ (?:its\ |the\ )? (?:price\ )? (?:target|rating)s? (?:\ prices?)? \ (?:on|for|of) \ {other}
        | \w+ \ {other} \ to \ (?:a\ )? (?:buy|sell|hold|neutral|junk|(?:out|under)perform|(?:over|under)weight) \b
        | (?:up|down)grades? (?:\ (?:the\ )?stock | $) )
      | (?: (?:up|down)graded | rated | initiated | (?:cut|raised)\ to ) \b .* \ (?:at|by) \ {target}
      | (?: says? | said | according\ to ) \ {target} \W* $ | ^ \W* {target} \W* $
  - means: '{target} loses to a rival'
    when: >-
      (?x) \b (?: beats? | beat\ out | overt(?:akes?|ook) | outperform(?:s|ed)? | outbids? | outsells? | outsold
        | outpace[sd] | edge[sd]\ out | dethrone[sd] | displace[sd] | pips | ousts? | sue[sd] | suit\ against
        | at\ the\ expense\ of | better\ than | away\ from | ordered ) \ (?:rival\ )? {target}
      | \b (?: wins? | won | t(?:akes?|aking|ook) | gain(?:s|ed|ing)? | st(?:eals?|ole) | poache[sd] | grab(?:s|bed)? ) \b .*
        \b (?: (?:share|customers?|clients?|subscribers|business|account)\ from | against | over ) \ (?:rival\ )? {target}
      | \b prefer\w* \ .* \ (?:over|to) \ {target}
  - means: '{target} wins against a rival'
    when: >-
      (?x) \b (?: los(?:es?|t|ing) | ced(?:es?|ed|ing) ) \b .* \b (?:to|against) \ (?:rival\ )? {target}
      | \b (?: lag(?:s|ged)? | trail(?:s|ed)? | behind | in\ favou?r\ of | (?:beaten|overtaken|outbid)\ by )
        \ (?:rival\ )? {target}
  - means: '{target} is mentioned in a report about another company'
    when: >-
      (?x) (?: ^ {other} .* \b (?:from|with) | \b (?: advised\ by | listed\ on (?:\ the)? | data\ from ) ) \ {target}
