"""The cues, sentences and targets that are read from a text, before any learned weight."""

import pytest

from finswarm.nodes.sentiment.reading.cues import read
from finswarm.nodes.sentiment.reading.sentences import LONGEST, sentences_of
from finswarm.nodes.sentiment.reading.targets import Target
from finswarm.schemas.errors import FinswarmError


@pytest.mark.parametrize(
    ("text", "cues"),
    [
        ("Costs fell", [("move", 1)]),
        ("Sales fell on cost worries", [("move", -1), ("trouble", -1)]),
        ("Cost of sales rose", [("move", -1)]),
        ("It raised its loss forecast", [("move", -1)]),
        ("Sales growth slowed", [("move", -1)]),
        ("The decline in orders eased", [("move", 1)]),
        ("Profit fell less than expected", [("surprise", 1)]),
        ("Margins did not improve", [("denied good", -1)]),
        ("Margins didn’t worsen", [("denied bad", 1)]),
        ("The lawsuit was dismissed", [("ending", 1)]),
        ("The ban was lifted", [("move", 1)]),
        ("Moved to hold from outperform", [("former", -1)]),
        ("$ABC +4.2% premarket", [("bare up", 1)]),
        ("EPS was EUR1 .37 , compared to EUR2 .30", [("figures", -1)]),
        ("Profit was 25.1 mln euro ($40.2 mln), from 25.4 mln euro ($40.7 mln)", [("figures", -1)]),
        ("A profit of $900 million, versus $1.2 billion", [("figures", -1)]),
        ("A profit of 1,4 mn against a loss of 3,2 mn", [("figures", 1)]),
        ("Margin went from 3 to 5 percent", [("figures", 1)]),
        ("EBITDA $38M, consensus $55M", [("surprise", -1)]),
        ("Sales in 2021 compared with 2020", []),
        ("Revenue of 5 million from 3 March", []),
        ("It can lend up to 5 million, in a high-tech set-up", []),
    ],
)
def test_cues(text, cues):
    assert [(cue.kind, cue.sign) for cue in read(text).cues] == cues


def test_a_concession_and_what_precedes_but_count_for_less():
    for text in ("Despite weak demand, profit rose", "Demand was weak, but profit rose"):
        assert [(cue.sign, cue.standing) for cue in read(text).cues] == [(-1, "conceded"), (1, "main")]


def test_sentences_end_at_stops_and_lines_but_not_at_abbreviations_or_wraps():
    text = "Acme Inc. Chief says U.S. Steel fell 2.5%. It rose\nagain later!\n\nOutlook\n- Costs down\n- Sales up"

    assert sentences_of(text) == [
        "Acme Inc. Chief says U.S. Steel fell 2.5%.",
        "It rose again later!",
        "Outlook",
        "- Costs down",
        "- Sales up",
    ]


def test_an_endless_sentence_is_cut_between_words_and_loses_none():
    text = " ".join(f"word{number}" for number in range(500))

    assert " ".join(sentences_of(text)) == text
    assert max(map(len, sentences_of(text))) <= LONGEST


@pytest.mark.parametrize(
    ("text", "name", "focus"),
    [
        ("Acme rallied while Birch slumped.", "Birch", "Birch slumped."),
        ("Acme rallied while Birch slumped.", "ACME Corp.", "ACME Corp. rallied"),
        ("Shares of Acme and Birch Chips tumbled.", "Acme", "Shares of Acme and Birch Chips tumbled."),
        ("Acme, a maker of pumps, fell 5%; Birch rose.", "Acme", "Acme, a maker of pumps, fell 5%"),
        ("Acme fell. It cut its outlook. Birch rose. It won an order.", "Acme", "Acme fell. It cut its outlook."),
        ("$ACM soars, $BRC sinks", "BRC", "BRC sinks"),
        ("Birch is taking market share from Acme.", "Acme", "Acme loses to a rival"),
        ("Acme lost the contract to Birch.", "Birch", "Birch wins against a rival"),
        ("Acme downgrades Birch, citing weak sales.", "Acme", "Acme comments on another company"),
        ("Strong Growth Ltd meets on Friday.", "Strong Growth", "The company meets on Friday."),
    ],
)
def test_the_part_about_a_target(text, name, focus):
    assert " ".join(part for _, part in Target(name).passages(sentences_of(text))) == focus


def test_a_target_is_a_whole_word():
    with pytest.raises(FinswarmError, match="does not name 'Acme'"):
        Target("Acme").passages(["Acmeco rose."])
