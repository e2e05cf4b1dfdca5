"""Faults of the kinds that a careless writer makes, sown in a sound draft. They share no code with the checks."""

import random
import re

UNITS = {"million": "billion", "billion": "million", "%": " basis points", "basis points": "percent", "$": "€"}
PERIODS = {
    "first quarter": "second quarter", "second quarter": "third quarter", "third quarter": "fourth quarter",
    "fourth quarter": "first quarter", "full year": "quarter", "full-year": "quarterly", "the quarter": "the year",
    "last year": "last quarter", "prior year": "prior quarter", "a year ago": "a quarter ago", "next year": "this year",
    "year-over-year": "sequentially", "sequentially": "year-over-year", "on the year": "on the quarter",
    "first half": "second half", "second half": "first half", "Q1": "Q2", "Q2": "Q3", "Q3": "Q4", "Q4": "Q1",
} | {str(year): str(year + 1) for year in range(2012, 2027)}  # fmt: skip
OPPOSITES = [
    ("up", "down"), ("increased", "decreased"), ("increase", "decrease"), ("grew", "fell"), ("higher", "lower"),
    ("raising", "lowering"), ("growth", "decline"), ("improved", "worsened"), ("above", "below"), ("beat", "missed"),
    ("income", "loss"), ("headwind", "tailwind"), ("strong", "weak"), ("positive", "negative"), ("gain", "lose"),
]  # fmt: skip
DIRECTIONS = dict(OPPOSITES) | {second: first for first, second in OPPOSITES}
AMOUNT = r"(?<=\$)\d[\d,.]*\d|(?<=\$)\d|\d[\d.]*(?=%| million| billion| basis)"


def _swapped(text, table, rng):
    words = "|".join(rf"\b{word}\b" if word[0].isalnum() else re.escape(word) for word in table)
    if found := list(re.finditer(words, text)):
        match = rng.choice(found)
        return text[: match.start()] + table[match[0]] + text[match.end() :]
    return None


def figure(claim, rng):
    """One digit is changed, or two figures change places."""
    found = list(re.finditer(AMOUNT, claim.text))
    letters = list(claim.text)
    if len(found) > 1 and rng.random() < 0.3:
        first, second = sorted(rng.sample(found, 2), key=lambda match: match.start())
        letters[second.start() : second.end()] = first[0]
        letters[first.start() : first.end()] = second[0]
    elif found:
        match = rng.choice(found)
        place = rng.choice([n for n in range(*match.span()) if letters[n].isdigit()])
        letters[place] = str((int(letters[place]) + rng.randint(1, 8)) % 10)
    return {"text": "".join(letters)}


def unit(claim, rng):
    return {"text": re.search(AMOUNT, claim.text) and _swapped(claim.text, UNITS, rng)}


def period(claim, rng):
    return {"text": _swapped(claim.text, PERIODS, rng)}


def direction(claim, rng):
    if getattr(claim, "move", None) in ("raised", "kept") and rng.random() < 0.5:
        return {"move": "cut"}
    return {"text": _swapped(claim.text, DIRECTIONS, rng)}


def quote(claim, rng):
    """Wholly invented, or the real one with a word put in."""
    words = claim.quote.split()
    words.insert(len(words) // 2, rng.choice(["clearly", "never", "record"]))
    invented = rng.choice(["We have never been more confident about the year ahead.", " ".join(words)])
    return {"quote": invented, "text": rng.choice([claim.text, invented])}


KINDS = (figure, unit, period, direction, quote)


def seeded(drafts, count, seed=0):
    """As many of each kind: the draft's key, the kind, the faulty claim, and the draft with that one fault."""
    rng, made = random.Random(seed), 0
    claims = [(key, part, claim) for key, draft in drafts.items() for part, claim in draft.claims() if claim.text]
    while made < count:
        (key, part, claim), kind = rng.choice(claims), KINDS[made % len(KINDS)]
        changes = kind(claim, rng)
        faulty = claim.model_copy(update=changes)
        if all(changes.values()) and faulty != claim:
            made += 1
            yield key, kind.__name__, faulty, drafts[key].replacing(part, claim, faulty)
