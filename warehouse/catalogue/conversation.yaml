# The words by which a message leans on the one before it. Phrases are written as in terms.yaml.

# At the start of a message. They are taken off, since they are no part of the question.
openers:
  polite: ok, okay, thanks, thank you, great, good, cool, right, so, please, hmm, oh, well, alright, then
  goes_on: >-
    and, but, now, (what|how) about, what of, as for, (what|how) bout, [do ][the ]same[ thing| question| again],
    likewise, ditto, again, make (it|that), switch to, try, back to
  corrects: >-
    no[pe], sorry, oops, actually, rather, i (mean|meant), i (wanted|was after|was asking about|was asking for),
    (it|that) (means|meant), i want[ed] to say, (that is|that 's|thats) (wrong|not it|not what i meant)
  adds: also, plus, add[ in], include, including, along with, together with, throw in
  compares: >-
    vs, versus, against, compare[d][ it| that| this] (to|with), how does (it|that|this) compare (to|with),
    is (it|that) (bigger|larger|higher|more|smaller|lower|less) than
  drops: drop, remove, lose
  narrows: only, just, (limit|limited|restrict|restricted|narrow|filter)[ it| that| this][ down] to, filter (on|for)

# At its end, and taken off too.
closers:
  polite: please, thanks, then
  goes_on: instead, again, this time
  adds: too, as well, also
  narrows: only, alone

# Anywhere in it.
pointers:
  subject: it, he, she, (this|that|the same) (firm|manager|adviser|advisor|fund|filer|company), the (firm|fund)
  subjects: they
  subject_owns: its, his, her
  subjects_own: their
  rows: "[of |among ](those|these|them), which one[s], the same ones"
  figure: of (it|that|this), (is|was|'s) that
  period: "[in |for |at ](that|the same|same) (quarter|period|month|year|date|time), back then"
  latest: latest, most recent[ly], newest, current[ly], today, now
  singular: is, was, whats, 's, one
  idle: else
  plural: ones, are, were

# As the whole of it, once the openers and closers are off.
wholes:
  "yes": >-
    yes[ please], y, yep, yeah, yup, correct, right, ok, okay, sure, go ahead, do it, that one,
    (that is|that 's|thats) (it|right)
  "no": "no[ thanks], n, nope, neither, none[ of them| of these| of those], cancel, never mind, nevermind, forget it"
  drop: (ignore|drop|skip|remove)[ it| that| that word], leave (it|that) out
  unranked: "[show |list |give ][me ](all|all of them|all of those|them all|everything|the full list|the whole list)"
  everyone: >-
    [for |across |over ]all[ the] (funds|firms|managers|advisers|filers), [for |across ](everyone|the whole store)
  swapped: "[the ]other way (round|around), vice versa, [the ]reverse, reversed"

# The cues of grammar.yaml that only join a follow-up's words. Any other is handed on, lest it narrow the question.
joining: >-
  all, and, including, with, at, as_of, report, to, from, between, owner, hold, they, who, than, both, only, down, now,
  over, under

# The words around a choice's number or name.
choosing: "the, a, one, option, choice, number, #, of, is, it, with, use, take, pick, go, for"
ordinals: [first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth]
