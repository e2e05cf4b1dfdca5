# Wording of earnings calls. Each value is regular expressions set apart by " | ", which match whole words in any
# letter case. <name> stands for another cue. Some transcripts have lost their apostrophes, hence '?.

# Sentences that say nothing about the business.
boilerplate: >-
  forward[- ]looking | safe[- ]harbou?r | differ materially | risks and uncertainties |
  risk factors | undertakes? no | no obligation | reconciliations? | SEC filings? | filings with the |
  Securities and Exchange | form (?:10|8|20)-?[KQF] | 10-?[KQ] | webcast | replay | being recorded | listen-only |
  website | investor relations | operator instructions | cautionary | litigation reform |
  (?:references?|refer|referring) to .{0,60}(?:non-GAAP|basis|adjusted) | unless otherwise | is defined as | (?:slide|page|chart) \w+,? (?:entitled|titled)
courtesy: >-
  thank | thanks(?! to) | I'?m (?-i:[A-Z]\w+ [A-Z]\w+) | excited | delighted | (?:like|want) to (?:thank|acknowledge|recognize|congratulate) | congrat\w+ |
  good (?:morning|afternoon|evening|day) | welcome | (?:turn|hand|pass)\w* (?:it|the call|things|this|back|over) |
  (?:next|first|last|final|great|good|your) questions? | open (?:it|the \w+) (?:up|for|to) | joining (?:us|me) |
  proud of (?:our|the|how) (?:\w+ )?(?:team|employees|people|associates)s? | hard work | dedication | grateful
agenda: >-
  (?:I|we)(?:'?ll| will|'?d like to| would like to| want to|'?m going to| am going to) (?:now |then |also |first |briefly )*
  ?(?:start|begin|answer|review|describe|outline|explain|discuss|cover|provide|share|walk|talk|turn|go (?:over|through)|highlight|touch|comment|spend|conclude|close|give|take you|update you|summarize|move|focus my) |
  ^(?:turning|moving) (?:now |on )?to [^,]*$ | (?:the|our|this) presentation | will (?:then |now )?(?:start with a|answer|review|discuss|cover|walk|take you|talk|go (?:over|through)|provide (?:more|an? (?:update|overview)|additional|some)) |
  let me (?:now |first |also |just |briefly )*(?:start|begin|turn|move|review|provide|give|walk|share|talk|take|spend|touch|discuss|cover|highlight|offer) |
  let'?s (?:now )?(?:turn|move|look|go|take|start|begin|talk) | (?:slide|page|chart|table) (?:\w+ )?(?:shows|provides|summarizes|highlights|contains)
garbled: >-
  \[?(?:indecipherable|inaudible|indiscernible|technical (?:issues|difficulty))\]? | excuse me | I mean | you know

# What a speaker says before coming to the point. It is left out of a claim, and stays in its quote.
lead_in: >-
  (?:and|but|so|now|well|also|yes|yeah|okay|again|then|finally|lastly|next(?=,)|overall(?=,)|importantly|additionally|
  moreover|furthermore|however|meanwhile|obviously|clearly|look(?=,)|(?:first|second|third|fourth)(?:ly)?(?=,)),? |
  (?:in (?:addition|summary|closing|fact|short|total|conclusion)|to summarize|to wrap up|that said|having said that|with that|of course|as a reminder|
  as a result|at the same time|all in all|all told|as such|to that end|for example|(?:putting|taking) (?:it|this|that) all together|taken together|last night), |
  as (?:\w+ ){1,3}(?:mentioned|noted|said|stated|discussed|indicated|highlighted|know|see|saw|heard|recall|announced|reported)(?: [\w ]{1,30})?, |
  (?:(?:turning|moving)(?: on| now)? to|on|as shown on) (?:slide|page) \w+, |
  (?:I'?m|I am|we'?re|we are) (?:very |also )?(?:pleased|happy|proud|excited) to (?:report|announce|say|share) that |
  I (?:would|will|want to|'d) (?:also |just )?(?:note|say|add|point out|mention) that | note that | today, | first of all, | I mean, | you know, |
  (?-i:[A-Z][a-z]+),(?= I ) | I guess,? | maybe(?: just)? | just(?= to | on ) | (?:starting|turning|moving) (?:on|to) (?:slide|page|chart) \w+, |
  (?:starting|turning|moving)(?: now| on)? (?:on|to|with) (?:(?:[\w&]+ ){0,4}?(?:on )?(?:slide|page) \w+ -|our results[;,:])
# A sentence that starts so cannot be understood by itself.
dangling: >-
  this(?! (?:quarter|year|morning|fiscal)) | that | these | those | it | its | they | their | he | she | both | which | such |
  (?:the|some|most|much|part|all|each|one|about half) of (?:this|that|these|those|it|them) | the (?:other|latter|former|same|second|third|rest) |
  the (?:\w+ )?(?:increase|decrease|decline|improvement|growth|change|reduction)s? (?:was|were|is|reflects) | partially offsetting | offsetting |
  excluding (?:this|these|that|those) | of (?:this|that|these) | because | or | you | if you | there'?s | there is | here | one is | the first is | without (?:that|this) | used to | we start with | to put this | one, | at a high level, these | there, | same | will
# Where a sentence goes on from a result to its causes.
aside: >-
  (?:(?:which was|and was|and were) )?(?:(?:primarily|mainly|largely|mostly|principally|partially|partly|again) )?(?:driven|due to|led by|reflecting|offset|fueled|helped by|benefit+ing|as a result of|resulting from|attributable to (?:the|higher|lower)) |
  which | despite | with | including | demonstrating | marking | representing | reflects | while | and that | and we | as we | as (?:the|our|higher|lower|strong)

forward: >-
  (?<!than )(?<!than we )(?<!than-)(?<!as )(?<!as we )expect(?:s|ed|ing)? | (?<!than )(?<!than we )(?<!as )anticipat(?:e|es|ed|ing) | guiding | guide |
  (?<!above )(?<!of )(?<!with )(?<!above our )(?<!of our )(?<!with our )(?<!exceeded our )(?<!than our )(?<!within our )(?<!exceeding the )(?:guidance|outlook) |
  forecast(?:s|ing)? | project(?:ing|ed to) | we (?:now |still )?(?:project|estimate|target|see .{0,30} (?:for|in) the (?:full )?year) | targeting | our (?:current )?target for | will | we'?ll(?<!well) |
  should | plan(?:s|ning)? to | intend | on track | going forward | looking (?:ahead|forward)
guides: >-
  (?<!than )(?<!than we )(?<!than-)(?<!as )(?<!as we )(?:expect|anticipate|expects|anticipates|expecting|anticipating) | (?:is|are|now|still) (?:expected|anticipated|projected|forecast\w*|estimated) |
  expected to | guiding | guidance | outlook | forecast(?:s|ing)? | projecting | we (?:now |still )?(?:project|estimate|target) | targeting | our (?:current )?target for | (?:will|should) (?:be|range|grow|increase|decline)
looks_back: >-
  (?:above|below|exceed\w*|beat\w*|ahead of|line with|within|than|end of|midpoint of|consistent with|top of|met) (?:\S+ ){0,4}(?:guidance|outlook|expectations?|forecast|guide)
past: was | were | grew | rose | fell | increased | decreased | declined | reported | delivered | generated | came in | totaled | achieved | ended
outlook: guidance | outlook | guide | forecast | expectations? | estimates? | targets? | range | view | projections?
moves:
  withdrawn: >-
    <we> (?:withdr[ae]w\w*|suspend\w*) (?:\S+ ){0,6}(?:guidance|outlook) | our (?:\S+ ){0,4}(?:guidance|outlook) (?:\w+ ){0,2}(?:withdrawn|suspended) |
    (?:we(?:'re| are| will)?(?: still| currently)? (?:not|no longer)|we won'?t)(?: be| going to| in a position to)? (?:provid|issu|giv|offer|reinstat)(?:e|ing)? (?!.*(?:quarterly|GAAP|specific))(?:\S+ ){0,5}(?:guidance|outlook)
  raised: >-
    <we> (?:rais(?:e|ed|ing)|increas(?:e|ed|ing)|lift(?:ed|ing)|boost(?:ed|ing)|improving) (?:\S+ ){0,8}?<outlook> |
    (?:up|an increase|increased|higher|improvement) (?:\S+ ){0,8}?(?:from|than|over|compared to) <earlier> |
    (?:guidance|outlook) (?:is|was|has been) (?:being )?(?:raised|increased) | an increase to (?:\S+ ){0,12}guidance | our (?:increased|raised|higher) (?:\S+ ){0,3}(?:guidance|outlook)
  cut: >-
    <we> (?:lower(?:ed|ing)?|cut(?:ting)?|trim(?:med|ming)|reduc(?:e|ed|ing)|decreasing) (?:\S+ ){0,8}?<outlook> |
    (?:down|a decrease|a reduction|lower|reduced) (?:\S+ ){0,8}?(?:from|than|compared to) <earlier> |
    (?:guidance|outlook) (?:is|was|has been) (?:being )?(?:lowered|reduced|cut) | our (?:reduced|lowered) (?:\S+ ){0,3}(?:guidance|outlook)
  narrowed: <we> (?:narrow|tighten)(?:ed|ing) (?:\S+ ){0,8}?<outlook>
  kept: >-
    <we> (?:reaffirm|affirm|reiterat|maintain|confirm|reconfirm)(?:e|ed|ing)? (?:\S+ ){0,8}?(?:guidance|outlook|forecast|expectations?) |
    (?:continues? to|still) (?:expect|anticipate|project|forecast|target)s? | (?:on track to meet|consistent with) our (?:\S+ ){0,2}guidance(?= of) |
    <outlook> (?:\S+ ){0,10}?unchanged | unchanged from <earlier> | no change (?:to|in) (?:\S+ ){0,4}<outlook> | (?:guidance|outlook) (?:is|remains) consistent
  updated: >-
    now (?:expect|anticipate|project|forecast|target|guid|estimat)\w* | (?:updat|revis|adjust|reinstat)(?:e|ing|ed) (?:our |the )(?:\S+ ){0,6}?<outlook> |
    our (?:new|updated|revised) (?:\S+ ){0,2}<outlook> | (?:guidance|outlook)(?: \S+){0,6}? is now | given those updates
# What comes before a verb when the company itself does it, and does not merely consider it.
we: >-
  (?:we(?:'?re|'?ve| are| have)?|the company (?:is|has)|and(?: are| have)?|(?:pleased|able|decided|prudent|us) to)(?: (?:also|again|now|therefore|further|slightly|modestly|once again|today|both))*
earlier: >-
  (?:(?:our|the) )?(?:prior|previous\w*|earlier|original|initial) (?:(?!year|quarter)\S+ ){0,2}?<outlook>
# A forecast that is no longer, or was never, the company's.
not_guidance: >-
  ^(?:our|the) (?:prior|previous|original) | we (?:began|started) the year | we (?:had|previously|originally|initially) (?:expected|guided|targeted|said) |
  we targeted | would have | economists | some (?:people|companies) | industry | market (?:size|forecast|to|will|is) | (?:truck|retail|tonne) (?:market|sales)

up: >-
  up | increas\w+ | gr[eo]w(?:s|n|ing|th)? | r[io]se[ns]? | rising | higher | improv\w+ | expan(?:d\w*|sion) | gain(?:ed|s)? | rais\w+ | above | beat |
  exceed\w* | jump\w* | climb\w* | surg(?:e|ed|ing) | accelerat\w+ | stronger | strengthen\w* | better | ahead of
down: >-
  down | decreas\w+ | declin\w+ | f[ae]ll(?:s|en|ing)? | lower\w* | drop\w* | reduc\w+ | contract(?:ed|ion) | shr[aiu]nk\w* | cuts? | cutting | below |
  miss(?:ed)? | decelerat\w+ | weaker | weaken\w* | worse\w* | deteriorat\w+ | slipp?\w* | slow(?:ed|er|ing)
flat: flat | unchanged | kept | maintain\w* | reaffirm\w* | reiterat\w+ | in line
good: strong(?:ly)? | strength | robust | solid | healthy | good | great | excellent | tailwinds? | positive(?:ly)? | favou?rabl\w+ | confident | optimistic
bad: weak(?:ly|ness)? | soft(?:ness)? | poor | bad | headwinds? | negative(?:ly)? | unfavou?rabl\w+ | adverse(?:ly)? | worried | pessimistic
negation: not | no | never | cannot | \w+n't | (?:do|does|did|is|was|are|wo|have|has)nt | without | neither | nor
loss: loss(?:es)? | lost | deficit | negative | outflows? | burn
adjusted: adjusted | non-GAAP | core | underlying | organic\w* | pro forma | comparable | ex(?:cluding)?[- ]items | constant[- ]currency
number_word: >-
  (?:two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|fifteen|twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety|hundred|thousand|million|billion|trillion)s? |
  doubled? | tripled? | halved | (?:single|double|triple)[- ]digits? | record

periods:
  year on year: >-
    year[- ](?:over|on|to)[- ]year | Y(?:over|o|/)?Y | on the year | (?:a )?year[- ](?:ago|earlier) | (?:last|prior|previous)[- ](?:fiscal )?year(?:'?s)?
  quarter on quarter: >-
    quarter[- ](?:over|on|to)[- ]quarter | Q(?:over|o|/)Q | on the quarter | (?:a )?quarter[- ](?:ago|earlier) | sequential(?:ly)? | (?:last|prior|previous|linked|preceding)[- ]quarter(?:'?s)?
  next year: (?:next|coming) (?:fiscal )?year
  next quarter: (?:next|coming) quarter
  year to date: year[- ]to[- ]date | YTD | (?:first )?(?:nine|six|9|6) months
  first half: first[- ]half | 1H\d* | H1
  second half: (?:second|back)[- ]half | 2H\d* | H2
  Q1: (?:first|1st)[- ](?:fiscal )?(?:quarter|qtr) | Q1 | 1Q\d*
  Q2: (?:second|2nd)[- ](?:fiscal )?(?:quarter|qtr) | Q2 | 2Q\d*
  Q3: (?:third|3rd)[- ](?:fiscal )?(?:quarter|qtr) | Q3 | 3Q\d*
  Q4: (?:fourth|4th)[- ](?:fiscal )?(?:quarter|qtr) | Q4 | 4Q\d*
  the year: (?:full|fiscal|this|the|whole)[- ]year | annual(?:ly)? | FY
  the quarter: quarter(?:ly)? | qtr
dated: >-
  (?:19|20)\d\d | FY ?'?\d+ | (?-i:January|February|March|April|May|June|July|August|September|October|November|December) | weeks? | months?
timing: >-
  (?:next|coming|later this|end of (?:the|this)|rest of the|balance of the) (?:few |couple of |several )?(?:fiscal |calendar )?(?:year|quarter|month|week|spring|summer|fall|winter)s? |
  (?:in|by|during) (?:the )?(?:early |late |mid-?)?(?:(?:first|second|third|fourth|back)[- ](?:half|quarter)|Q[1-4]|20\d\d|year[- ]end|
  (?-i:January|February|March|April|May|June|July|August|September|October|November|December)) | this (?:spring|summer|fall|winter|month) | soon | shortly

# The parts of a company.
name: (?-i:(?:[A-Z]|[a-z][A-Z])[\w&.'-]*(?:(?:\ and|\ &)?\ [A-Z][\w&'-]*){0,3})
result: (?:(?:net|total|segment|adjusted|organic|operating|Q[1-4]|(?:first|second|third|fourth)[- ]quarter) )*(?:revenues?|sales|income|profit|earnings|EBITD?A?)
turns_to: >-
  (?:turning|moving|shifting|switching|turn|move)(?: on| now| next| gears)? (?:to|onto) | (?:starting|beginning|start|begin) with |
  (?:review|discuss|cover|show)(?: the (?:performance|results) (?:of|for))? | (?:now|next),? (?:on|onto|for|to) |
  ^(?:(?:and|now|next|finally|lastly|first),? )*(?:in|for|within|at|on|regarding|looking at)
segment_forms:
  heading:
    - '<turns_to> (?:our |the )?(?P<name><name>)(?: <unit>)?(?=[,.:;]|$| (?:on|where|which|results|in|for)\b)'
    - '^(?P<name><name>)(?: <unit>)?[:.]?$'
    - '^(?:and )?(?P<name><name>|<plain_name>)(?: <unit>)? <reports> <result>'
    - '(?:(?:turning|moving)(?: on| now)? to|(?:starting|beginning) with) (?:our |the )?(?P<name><plain_name>)(?: <unit>)?(?=[,.:;]| on (?:slide|page))'
    - '^(?:in|for) (?:our|the) (?P<name><plain_name>) (?:segment|division|business),'
  subject:
    - "(?:^|(?<=, )|(?<=our )|(?<=the ))(?P<name><name>)(?: <unit>)?(?:'s)? (?:<reports> )?<result>"
    - '^<result> (?:in|for|from|at) (?:our |the )?(?P<name><name>)'
    - '^(?:and )?(?:in (?=[^,]*, <result>)|the )?(?P<name><plain_name>)(?: <unit>)?(?:,| <reports>(?: record)?)? <result> (?:of|was|were|<up>|<down>)'
  unit: ['(?P<name><name>) <unit>']
plain_name: '[a-z]+(?: (?:and )?[a-z]+){0,2}?'
reports: reported | delivered | generated | posted | enjoyed | had | has
# A sentence that gives a result and does not say whose.
bare_result: >-
  ^(?:[^,]{0,45}, )?(?:and |this resulted in |we (?:\w+ ){1,3}(?:our |that )?)?(?:full[- ]year |20\d\d )?(?:<result>|expenses|(?:gross |operating )?margins?|cost of credit|credit costs) |
  (?:this|that|the) (?:segment|division)
changes_subject: ^(?:(?:now|next|and),? )?(?:turning|moving|shifting|switching|to (?:close|wrap|summarize)|in (?:summary|closing)) | <agenda>
unit: segments? | divisions? | business(?:es)? | group | unit | region | franchise | platform
whole_company: >-
  consolidated | total company | company[- ]?wide | (?:to|for|our) (?:the |our )?(?:\S+ ){0,2}(?:outlook|guidance)[,.] | company (?:level|gross margin) | the (?:firm|company|group) (?:reported|delivered|generated) | balance sheet |
  per (?:diluted )?share | EPS | cash flow | tax rate | liquidity | capital allocation | enterprise (?:level|revenue) | company revenues? | for the company | on currency | corporate
no_segment: >-
  slides? | pages? | Q[1-4] | [1-4]Q\d* | FY\d* | GAAP | non-GAAP | EPS | EBIT\w* | COVID\S* | I | we | our | the | this | that | these | co | company | total | net | adjusted | gross | operating |
  consolidated | organic | overall | reported | first | second | third | fourth | fiscal | full | quarterly | annual | year\S* | core | comparable | diluted | average | other | both | all |
  record | strong | higher | lower | segment | division | same\S* | underlying | revenues? | sales | cash | free | capital | interest | non\S* | pre\S* | after\S* | comps | home | base | \w+-quarter | backlog | orders | business | online | and | in | for | on | as | excluding | including | SG&A | R&D | capex | opex |
  january | february | march | april | may | june | july | august | september | october | november | december | its | their | last | while | with | but | so | now | also | guidance | outlook | Q&A | \d\S* |
  [a-z]+(?<!supp)(?<!assemb)(?<!ita)(?<!fami)ly | overview | highlights | summary | firm | worldwide | operational | deferred | combined | recurring | M&A | P&L | results? | financials | performance | quarter | rest | of | expenses? |
  margins? | balance | sheet | flow | statement | earnings | profit\w* | details? | costs? | tax\w* | liquidity | debt | top | bottom | line | numbers | metrics | some | key | my | a | look | this | group | global(?=$) | revenue | here | today

causes: >-
  driven (?:\w+ )?by | led by | due (?:\w+ )?to | fueled by | thanks to | benefit+(?:ed|ing) from | reflect(?:s|ed|ing) | drove | driving | drivers? | on the back of | as a result of | helped by
adverse: >-
  headwinds? | pressur\w+ | challeng\w+ | weak\w* | soft(?:ness|er|ening)? | uncertain\w* | disrupt\w+ | constrain\w+ | shortages? | delay\w* | slow(?:down|ing|er|ed) |
  (?:negative|adverse|unfavou?rabl)\w* | declin\w+ | deteriorat\w+ | downturn | (?<!at )risks?(?! management) | volatil\w+ | hurt | drag | difficult\w* | tight | concerns? | cautious | collapse\w* | depressed | turbulen\w+
relief: >-
  despite | in spite of | notwithstanding | more than offset(?:ting)? | overc[oa]me | (?:no|not|n't|without|little|minimal|limited|less|fewer|lower) (?:\w+ ){0,4}(?:impact|risk|pressure|concern|disruption|headwind|weakness|slowdown|issue|losse)s? |
  eas(?:ed|ing) | abat\w+ | subsid(?:ed|ing) | behind us | recover(?:ed|ing|y) | well[- ]positioned | resilien\w+ | proud | pleased | confident | opportunit\w+ | record | navigat\w+ | releases? | improv\w+ | tailwinds? | strong(?:er)? | even (?:with|as|in) |
  resolved | (?:least|less) (?:\w+ )?(?:impacted|affected) | offsetting | mitigat\w+ | feel (?:very )?good | benefit\w* | favou?rabl\w+
severe: >-
  significant(?:ly)? | substantial(?:ly)? | material(?:ly)?(?! cost) | severe\w* | unprecedented | sharp(?:ly)? | dramatic\w* | major | steep\w* | crisis | cash burn | going concern | considerabl\w+
hypothetical: could | may | might | if | potential(?:ly)? | possib\w+
persists: continu\w+ | persist\w* | remain\w* | ongoing | linger\w* | <forward>
event: >-
  launch\w* | (?<!board )approv\w+ | clos(?:e|ing) (?:the|of|in|by|on) | to close | spin\S* | (?:upcoming|next|host\w*|hold\w*) (?:\w+ ){0,2}(?:investor|analyst) (?:day|meeting|conference) | roll(?:ing)?[- ]?out | ramp\w* | start of production | (?:come|coming) online |
  go live | introduc\w+ | decision | readouts? | return to service | resum\w+ | reopen\w* | price increases? | complet(?:e|ed|ion) | (?:begin|start)\w* (?:\w+ing|production|shipments|deliveries|operations) | certif\w+ | update you | new products?
asks: >-
  (?:can|could|would|do|did|will) you | wonder\w* | curious | how (?:much|should|do|are|is|does) | what (?:is|are|was|were|do|does|'s|kind) | why | any (?:color|thoughts|update) | help us | talk about
declines: >-
  (?:not|n't|dont|wont) (?:\w+ ){0,3}(?:comment|disclose|guide|break (?:that |it )?out|speculate|get into|(?:give|giving|provide|providing) (?:\w+ ){0,2}(?:guidance|numbers?|specifics?|details?)) | too (?:early|soon) to | premature
filler: I think | frankly | obviously | you name it | as you can see | I | I guess | kind of | sort of | a little bit | really | just | maybe | actually | basically | things? | stuff | guys | your?
total: consolidated | total (?:company|revenues?|sales|net sales) | company[- ]?wide | the (?:firm|company|group) | we (?:reported|delivered|generated) | diluted | GAAP
# A figure that is the effect of something on a measure, and not the measure.
effect: >-
  impact\w* | headwinds? | tailwinds? | benefit\w* | contribut\w+ | accreti\w+ | diluti(?:ve|on) | charges? | added | related to | attributable to (?:the|higher|lower) | include[sd] | assum\w+ | savings | offset |
  to (?:decrease|reduce|add) | reduced by | than anticipated | missed
guidance: guidance | outlook | forecast
rough_figure: (?:single|double)[- ]digits? | flat | (?:low|mid|high)[- ](?:teens|\d0s) | break-?even
framing: quarter | results | performance | environment | momentum
# In a question, words that lean on something said before it.
points_back: that(?=[?.,]) | (?:is|was|does|on|of|about|with) (?:that|this) | this(?=[?.,]) | those | these | there(?=[?.,]) | it | they

# A person's comment on a draft.
removes: remove | drop | delete | leave out | take out | omit | strike
comment_filler: >-
  please | add | include | mention\w* | say | says | said | tell | more | detail\w* | cover | discuss | talk | expand | want | need\w* | like | see | anything | something |
  everything | report | call | management | section | points? | claims? | lines? | bit | could | would | <removes>
approves: approved? | yes | y | ok | okay | lgtm
left_out: (?:excluding|excludes?|ex|exclusive of|net of|before|constant|assum\w+)[- ](?:\S+ ){0,5}$ | ^excluding [^,]*$
ours: we | we'?(?:re|ve|ll) | our | us | Co\. | the company
strength: <up> | strength | strong | record | momentum | robust
earns: EPS | earnings | income | loss | profit | A?FFO | funds from operations
comparison: (?:as )?compared (?:to|with) | versus | vs\.? | (?:up |down )?from(?= (?:\S+ ){0,5}\$| (?:our |the |a )?(?:prior|previous))
needs_more: was | were | is | are | and | but | be | an? | up | down | increase | decrease | higher | lower | \w+ly
quarter_before: sequential\w* | (?:last|prior|previous) quarter
reports_loss: (?<!to a )(?<!with a )(?<!from a )(?<!versus a )(?:net loss|loss per (?:diluted )?share) (?:\w+ ){0,4}(?:was|of) | per share of negative
some_part: segment | division | ^(?:moving|turning) to (?-i:[A-Z][a-z])\w+
asks_back: you'?re (?:referring|asking) | (?:understand|understood|heard) (?:the|your) question | repeat (?:the|that|your)
charge: charges?(?!-off) | impairments? | write-?(?:downs?|offs?) | reserve builds? | markdown | (?:litigation|legal) provision | provision related to
unexplained: the (?:transaction|deal|project|program|facility|acquisition(?! of)) | (?:this|these|those) (?!quarter|year|fiscal|morning|month|week|time|spring|summer|fall|winter|call|calendar|past)\w+ | also benefited
not_now: excluding | last year'?s? | prior[- ]year | a year ago
setback: grounding | accidents? | recall | outage | impacts? | situation | crisis
announces: (?:authorized|approved|announced) (?:\S+ ){0,8}(?:repurchase|buyback) | (?:increased?|raised?|cut|suspend\w*) (?:\w+ ){0,4}dividend | dividend (?:\S+ ){0,8}increase

# Around a figure that the Analyst takes from the call. Those that end in $ are tried on the words before it.
compared_with: >-
  (?:compared (?:to|with)|versus|vs\.?|from|over|than|against|above|below|same) (?:the |our |an? |last |prior |year(?:'?s)? |fiscal |reported |record )*$
base_follows: >-
  (?:compared (?:to|with)|versus|vs\.?|from) (?:(?:an? )?(?:net )?(?:loss|profit|income|earnings) of )?(?:\S+ [mb]illion,? or )?$
ends_comparison: <causes> | which | with(?<!compared with) | including | while | excluding | despite | year[- ]to[- ]date | full[- ]year
of_a_part: >-
  segments? | divisions? | business(?:es)? | acquisitions? | acquired | ventures? | (?:in|for|at|within) (?-i:(?!Q\d|FY|[JFMASOND]\w+ (?:quarter|\d))[A-Z])\S+(?: \S+){0,3},$
for_a_part: >-
  ^ (?:in|from|for|at|related to|associated with) (?!(?:the |our |this |a )?(?:\S+ ){0,2}(?:quarter|period|end|Q[1-4]|20\d\d|last|prior|continuing|constant|\$|line))\w+
is_a_gap: >-
  ^(?: per (?:\w+ )?share)? (?:better|worse|higher|lower|above|below|ahead|more|less|short)
part_reports: >-
  (?:^|(?<=, ))(?P<name><name>)(?<!We)(?<!It)(?<!This)(?<!That)(?:, as [^,]+,)? (?:also )?(?:reported|delivered|generated|posted|recorded|contributed|earned)
part_revenue: (?:segment|division)(?:'s)? (?:net )?(?:revenues?|sales)
revenue_level: >-
  (?:revenues?|sales)(?: \S+){0,6}? (?:was|were|of|to|totall?ed)(?: a record| approximately)? $
looks_behind: >-
  (?:in|for|during) (?:the |our )?(?:same \w+ (?:of )?)?(?:year[- ]ago|prior|previous|last|preceding) | ^(?:last (?:year|quarter)|a year ago)
says_whole: >-
  consolidated | total company | company[- ]?wide | the (?:firm|company|group) | (?:for|of|at) the company | diluted | tax rate | GAAP | company (?:gross|operating)
adjusted_after: >-
  ^(?: per (?:\w+ )?share)?,? (?:on an? (?:adjusted|non-GAAP|core|operating)|as adjusted|excluding)
