from edgar_files import BANK_LEI, form, read, tags

from finswarm.schemas.rows import FILER, Fact, Fund, Party, ShareClass


def census(parts):
    auditor = tags(publicAccountant=tags(publicAccountantName="Tally LLP"))
    registrant = tags(registrantFullName="Quillon Trust", publicAccountants=auditor)
    body = '<generalInfo reportEndingPeriod="2023-12-31"/>' + tags(registrantInfo=registrant) + parts
    return form("N-CEN", body)


FIRST = tags(
    mgmtInvFundName="Quillon Index Fund",
    mgmtInvSeriesId="S000000001",
    sharesOutstandings='<sharesOutstanding sharesOutstandingClassId="C000000002" sharesOutstandingTickerSymbol="QIX"/>',
    fundTypes=tags(fundType="Exchange-Traded Fund") + '<indexFundInfo fundType="Index Fund"/>',
    investmentAdviser=tags(
        investmentAdviserName="Now LLC", investmentAdviserFileNo="801-09", investmentAdviserCrdNo="007"
    ),
    investmentAdviserTerminated=tags(investmentAdviserTerminatedName="Then LLC", investAdviserTerminatedCrdNo="8"),
    custodian=[
        tags(custodianName="Abroad Bank", custodianLei="N/A", isSubCustodian="Y"),
        tags(custodianName="Brindle Bank", custodianLei=BANK_LEI, isSubCustodian="N"),
    ],
    broker=[tags(brokerName="Swift &amp; Co", grossCommission="12.5"), tags(brokerName="N/A")],
)
FEEDER = tags(mgmtInvFundName="Quillon Feeder", mgmtInvSeriesId="S000000003")
FEEDER += '<masterFeederFundInfo fundType="Master-Feeder Fund">'
FEEDER += '<masterFunds masterFundName="Big"/></masterFeederFundInfo>'
ETF = tags(fundName="QUILLON INDEX FUND") + '<authorizedParticipant authorizedParticipantName="Maker Inc"/>'


def test_each_fund_has_its_own_providers(tmp_path):
    rows = read(tmp_path, census(tags(managementInvestmentQuestion=[FIRST, FEEDER], exchangeTradedFund=ETF))).rows
    assert [(fund.subject, fund.fund_types, fund.is_feeder, fund.master_name) for fund in rows[Fund]] == [
        ("S000000001", "Exchange-Traded Fund; Index Fund", False, None),
        ("S000000003", "Master-Feeder Fund", True, "Big"),
    ]
    assert rows[ShareClass] == [ShareClass("S000000001", "C000000002", None, "QIX")]
    assert rows[Party][1:] == [
        Party("S000000001", "adviser", "Now LLC", crd="7", sec_number="801-9"),
        Party("S000000001", "terminated_adviser", "Then LLC", crd="8"),
        Party("S000000001", "sub_custodian", "Abroad Bank"),
        Party("S000000001", "custodian", "Brindle Bank", lei=BANK_LEI),
        Party("S000000001", "broker", "Swift & Co", amount=12.5),
        Party(FILER, "auditor", "Tally LLP"),
        Party("S000000001", "authorized_participant", "Maker Inc"),
    ]


def test_the_fields_of_one_record_share_the_start_of_their_position(tmp_path):
    facts = read(tmp_path, census(tags(managementInvestmentQuestion=FIRST))).rows[Fact]
    assert Fact("S000000001", "custodian/custodianName", 1, "Brindle Bank", "1.0") in facts
    assert Fact("S000000001", "custodian/custodianLei", 1, BANK_LEI, "1.0") in facts


def test_a_registrant_with_no_fund_section_is_the_fund(tmp_path):
    adviser = tags(smallInvestmentAdviser=tags(smallInvestmentAdviserName="Now LLC"))
    rows = read(tmp_path, census(tags(closedEndManagementInvestment=adviser))).rows
    assert rows[Fund] == [Fund("Quillon Trust", "Quillon Trust")]
    assert Party("Quillon Trust", "adviser", "Now LLC") in rows[Party]
