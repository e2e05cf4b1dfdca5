from datetime import date

import pytest
from made_filings import adv, bare_report, fund, fund_filing, private_fund, swap, thirteen_f

from finswarm.schemas.rows import FILER, Party
from finswarm.warehouse.linking.directory import Directory, Mention
from finswarm.warehouse.linking.firms import link_firms
from finswarm.warehouse.linking.keys import link_by_keys


def named(name, form="N-CEN", role="adviser", day=date(2024, 1, 1), **keys):
    return Mention(form, role, name, day, **keys)


def filer(name, form, **keys):
    return named(name, form, "filer", **keys)


OMBREL = named("Ombrel Capital LLC", crd="1", sec_number="801-1", lei="L1", times=2)
SARN = named("Sarn Advisers LP", crd="2", sec_number="801-2", lei="L2", times=2)
FIRMS = {
    "by each key": {
        "crd:1": [
            OMBREL,
            filer("OMBREL", "13F", cik="11", crd="1", form_13f_number="28-1"),
            named("Ombrel Cap", "N-MFP", sec_number="801-1"),
            named("Ombrel London", lei="L1"),
            named("Ombrel NY", "13F", "included_manager", form_13f_number="28-1"),
        ]
    },
    "a mistyped CRD": {"crd:1": [OMBREL, OMBREL._replace(crd="7", times=1)]},
    "another firm's CRD": {"crd:1": [OMBREL], "crd:2": [SARN, SARN._replace(crd="1", times=1)]},
    "a parent's LEI": {
        "crd:1": [OMBREL, named("Ombrel Capital", lei="L1")],
        "crd:2": [SARN._replace(lei="L1", times=9)],
    },
    "two borrowed keys": {"crd:1": [OMBREL], "crd:2": [SARN._replace(lei="L1", sec_number="801-1")]},
    "twins with one LEI": {"crd:1": [OMBREL], "crd:3": [named("Ombrel Capital Ltd", crd="3", lei="L1")]},
    "a borrowed CRD and none of its own": {
        "crd:1": [OMBREL],
        "sec:801-2": [named("Sarn Advisers LP", crd="1", sec_number="801-2")],
    },
    "a unique name": {"crd:1": [OMBREL, filer("OMBREL CAPITAL, L.L.C.", "13F", cik="11")]},
    "a name that fits two": {
        "crd:1": [OMBREL],
        "crd:2": [SARN._replace(name=OMBREL.name)],
        "cik:11": [filer(OMBREL.name, "13F", cik="11")],
    },
    "a name with a conflicting key": {"crd:1": [OMBREL], "sec:801-9": [named(OMBREL.name, sec_number="801-9")]},
    "a broker's number is no conflict": {"crd:1": [OMBREL, named(OMBREL.name, sec_number="8-9")]},
    "two 13F filers with one CRD": {
        "crd:1": [OMBREL, filer(OMBREL.name, "13F", cik="11", crd="1")],
        "cik:12": [filer("Ombrel Holdings Inc", "13F", cik="12", crd="1", day=date(2025, 1, 1))],
    },
    "a bridge with one wrong key": {
        "crd:1": [filer(OMBREL.name, "ADV", crd="1"), named(OMBREL.name, "13F", "included_manager", crd="1", cik="12")],
        "cik:12": [filer("Sarn Advisers LP", "13F", cik="12")],
    },
}


@pytest.mark.parametrize("firms", FIRMS.values(), ids=FIRMS)
def test_firms(firms):
    expected = {mention: entity_id for entity_id, mentions in firms.items() for mention in mentions}
    assert link_firms(expected, Directory()) == expected
    assert link_firms(reversed(expected), Directory()) == expected


def test_a_weaker_key_joins_only_the_one_entity_that_has_it():
    expected = {
        ("1", "A", "keel"): "1",
        (None, "A", "keel bank"): "1",
        (None, None, "keel bank"): "1",
        (None, "B", "keel"): "B",
        (None, None, "keel"): "keel",
        ("2", None, "vault"): "2",
        (None, "C", "vault"): "2",
    }
    assert link_by_keys([*expected, (None, None, None)]) == expected


def test_a_firm_shows_its_latest_name_in_mixed_case_and_keeps_the_others(made):
    former = Party(FILER, "former_name", "Zennor Partners")
    made.add(
        adv("a", "2023-01-05", filer="Old Ombrel LLC"),
        adv("b", "2024-08-01", filer="OMBREL CAPITAL LLC"),
        thirteen_f([1], filer="OMBREL CAP LLC", crd="501", also=[former], filed="2024-09-01"),
        fund_filing("N-CEN", fund("Bond Fund", "S1"), Party("S1", "adviser", "Ombrel Capital, LLC", crd="501")),
    )
    assert made.rows("SELECT entity_id, name, cik FROM entities WHERE kind = 'firm'") == [
        ("crd:501", "Ombrel Capital, LLC", "0000000011")
    ]
    assert {"Old Ombrel LLC", "Zennor Partners"} < set(made.values("SELECT name FROM entity_names WHERE kind = 'firm'"))
    assert made.values("SELECT DISTINCT party_id FROM parties WHERE form <> 'N-CEN' OR role = 'adviser'") == ["crd:501"]


def test_counterparties_are_legal_entities(made):
    swaps = [("Keel Bank plc", "A"), ("KEEL BANK PLC", None), ("Keel Securities", "B"), ("Vault", None), (None, None)]
    made.add(fund_filing("NPORT-P", fund("Bond Fund", "S1"), *(swap(line, *one) for line, one in enumerate(swaps))))
    assert made.rows("SELECT counterparty_id, counterparty FROM holdings ORDER BY line") == [
        ("counterparty:A", "Keel Bank plc"),
        ("counterparty:A", "Keel Bank plc"),
        ("counterparty:B", "Keel Securities"),
        ("counterparty:vault", "Vault"),
        (None, None),
    ]


def test_a_private_fund_is_known_by_its_id_or_by_firm_and_name(made):
    made.add(
        adv("a", "2023-03-01", also=[private_fund("1", "MACRO FUND LP")]),
        adv("b", "2024-03-01", also=[private_fund("9", "Macro Fund, L.P.", "805-1")]),
        adv("c", "2024-03-01", filer="Sarn", crd="502", also=[private_fund("1", "Macro Fund LP")]),
    )
    assert made.values("SELECT private_fund_id FROM private_funds") == [
        "private_fund:805-1",
        "private_fund:805-1",
        "private_fund:crd:502:macrofundlp",
    ]


def census(*names, **cover):
    return fund_filing("N-CEN", *(fund(name, f"S{number}") for number, name in enumerate(names, 1)), **cover)


def printed_funds(made):
    return made.rows("SELECT name, entity_id, entity FROM funds WHERE form = 'N-CSR' ORDER BY ALL")


@pytest.mark.parametrize("cover", [{}, {"number": None, "filer": "TARNWICK INDEX FUNDS, INC."}], ids=["811", "name"])
def test_a_bare_report_finds_its_funds_without_the_family_name(made, cover):
    made.add(
        census("Tarnwick Mid-Cap Value Index Fund", "Tarnwick Value Index Fund", "Tarnwick 500 Index Fund"),
        bare_report("Value Index Fund", "TARNWICK 500 INDEX FUND", filed="2025-01-01", **cover),
    )
    assert printed_funds(made) == [
        ("TARNWICK 500 INDEX FUND", "series:S3", "Tarnwick 500 Index Fund"),
        ("Value Index Fund", "series:S2", "Tarnwick Value Index Fund"),
    ]


@pytest.mark.parametrize("registrant", ["Tarnwick Index Funds", "Tarnwick Mid-Cap Funds"])
def test_a_longer_name_is_another_fund(made, registrant):
    made.add(
        census("Tarnwick Mid-Cap Value Index Fund", filer=registrant), bare_report("Value Index Fund", filer=registrant)
    )
    [(_, entity_id, _)] = printed_funds(made)
    assert made.values(f"SELECT name FROM entity_names WHERE entity_id = '{entity_id}'") == [
        "Tarnwick Value Index Fund",
        "Value Index Fund",
    ]


def test_a_name_in_another_trust_is_another_fund(made):
    made.add(census("Value Fund", filer="Sarn Trust", cik=22, number="811-22"), bare_report("Value Fund"))
    assert printed_funds(made) == [("Value Fund", "fund:811-21:valuefund", "Value Fund")]


def test_bare_reports_on_different_funds_of_one_trust_do_not_replace_each_other(made):
    made.add(bare_report("Value Fund"), bare_report("Growth Fund", filed="2024-05-02"))
    assert made.values("SELECT entity FROM reports") == ["Growth Fund", "Value Fund"]


def test_a_registrant_with_no_series_is_the_fund(made):
    cover = {"filer": "Tarnwick Venture Fund Inc."}
    made.add(
        fund_filing("NPORT-P", fund("Tarnwick Seed Fund"), period=date(2023, 3, 31), filed="2023-05-01", **cover),
        fund_filing("N-CEN", fund("Tarnwick Venture Fund"), **cover),
        bare_report("TARNWICK VENTURE FUND, INC.", **cover),
    )
    assert made.rows("SELECT entity_id, entity FROM reports") == [("fund:0000000021", "Tarnwick Venture Fund")] * 3


def test_two_funds_that_omit_their_series_ids_stay_two(made):
    made.add(fund_filing("NPORT-P", fund("Bond Fund")), fund_filing("NPORT-P", fund("Stock Fund")))
    assert made.values("SELECT entity FROM reports") == ["Bond Fund", "Stock Fund"]


def test_a_fund_with_no_name_shows_its_series_id(made):
    made.add(fund_filing("N-MFP2", fund(None, "S000000007")))
    assert made.values("SELECT entity FROM reports") == ["S000000007"]


@pytest.mark.parametrize(
    ("listed", "printed"),
    [
        ("Tarnwick(R) 500(R) Index Fund", "Tarnwick 500 Index Fund"),
        ("Tarnwick™ Bond Fund (formerly Tarnwick Note Fund)", "Bond Fund"),
        ("Tarnwick Bond Fund", "Bond"),
        ("Tarnwick Bond", "Tarnwick Bond Portfolio"),
    ],
)
def test_a_printed_name_may_differ_in_marks_and_in_its_kind(made, listed, printed):
    made.add(census(listed, "Tarnwick Bond Plus Fund"), bare_report(printed))
    assert printed_funds(made) == [(printed, "series:S1", listed)]


@pytest.mark.parametrize("listed", [("Tarnwick Bond ETF",), ("Global Bond Fund", "Global Stock Fund")])
def test_another_kind_or_a_describing_word_makes_another_fund(made, listed):
    made.add(census(*listed), bare_report("Bond Fund"))
    assert printed_funds(made)[0][1] == "fund:0000000021:bondfund"


def test_the_family_may_be_named_only_by_the_funds(made):
    made.add(census("Sarn Bond Fund", "Sarn Stock Fund"), bare_report("Bond Fund"))
    assert printed_funds(made) == [("Bond Fund", "series:S1", "Sarn Bond Fund")]
