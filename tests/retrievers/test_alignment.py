import pytest

from finswarm.retrievers.alignment import fit
from finswarm.schemas.names import name_words
from finswarm.schemas.reading import Fit
from finswarm.warehouse.catalogue.lexicon import load_lexicon


@pytest.mark.parametrize(
    ("typed", "name", "kind", "expected"),
    [
        ("acme and birch asset mgmt lp", "Acme & Birch Asset Management, L.P.", "firm", Fit.EXACT),
        ("Gestion Privee", "Gestión Privée S.A.", "firm", Fit.WHOLE),
        ("Acme Corp", "Acme, Inc.", "firm", Fit.WHOLE),
        ("Acme Capital Ltd", "Acme Capital LLC", "firm", None),
        ("Acme", "The Acme Group, Inc.", "firm", Fit.START),
        ("Acme", "Acmestreet Capital", "firm", None),
        ("Capital", "Capital Birch Management", "firm", None),
        ("Acme Partners", "Acme Capital Partners", "firm", Fit.SOME),
        ("Acme Partners", "Acme Birch Partners", "firm", None),
        ("Birch Capital", "Acme Birch Capital", "firm", None),
        ("ABBirch", "A.B. Birch Securities LLC", "counterparty", Fit.START),
        ("Acme Value fund", "Acme Value Index Fund", "fund", Fit.START),
        ("Acme Value", "Acme Mid-Cap Value Index Fund", "fund", None),
        ("Acme Bond Fund", "Acme Birch Bond Fund", "fund", Fit.SOME),
        ("Acme midcap value", "Acme Mid-Cap Value Index Fund", "fund", Fit.START),
        ("Value Index Fund", "Acme Value Index Fund", "fund", Fit.SOME),
        ("Acme Value Index Fund", "Acme Small-Cap Value Index Fund", "fund", None),
        ("Acme Short XYZ", "Acme UltraPro Short XYZ", "fund", None),
        ("acme widget bull 3x", "Acme Daily Birch Widget Bull 3X Shares", "fund", Fit.SOME),
        ("Acme Management", "Acme Global Management LLC", "firm", None),
        ("Acme 500 ETF", "Acme(R) 500® ETF", "fund", Fit.WHOLE),
        ("Value Acme", "Acme Value Index Fund", "fund", None),
    ],
)
def test_fit(typed, name, kind, expected):
    assert fit(name_words(typed), name_words(name), kind, load_lexicon().generic_words) == expected
