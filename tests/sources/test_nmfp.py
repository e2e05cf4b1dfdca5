from datetime import date

import pytest
from edgar_files import SERIES, form, read, submission, tags

from finswarm.schemas.rows import Fund, MoneyHolding, Note, Party, ShareClass, Yield

ADVISER = tags(adviserName="Now LLC", adviserFileNumber="801-009")
DAY = date(2015, 6, 30)


def later(version, gross, net):
    series = tags(adviser=ADVISER, feederFundFlag="Y", masterFeederFund=tags(name="Big", seriesId="S000000009"))
    series += tags(averagePortfolioMaturity=30, totalValueLiabilities=5, netAssetOfSeries=95, sevenDayGrossYield=gross)
    security = tags(nameOfIssuer="Acme", repurchaseAgreement=tags(CUSIPMember="999999999"), investmentCategory="Repo")
    security += tags(includingValueOfAnySponsorSupport=7, percentageOfMoneyMarketFundNetAssets="0.0737")
    body = tags(
        generalInfo=tags(reportDate=DAY, seriesId="S000000007"),
        seriesLevelInfo=series,
        classLevelInfo=tags(classesId="C000000008", netAssetsOfClass=95, sevenDayNetYield=net),
        scheduleOfPortfolioSecuritiesInfo=security,
        signature=tags(registrant="Quillon Trust"),
    )
    return form(version, body)


def original():
    series = tags(investmentAdviserList=tags(adviser=ADVISER), isThisFeederFund="Y")
    series += tags(masterFund=tags(EntityRegistrantName="Big", seriesIdentifier="S000000009"))
    series += tags(dollarWeightedAveragePortfolioMaturity=30, Liabilities=5, AssetsNet=95)
    security = tags(InvestmentIssuer="Acme", repurchaseAgreementList=tags(InvestmentIssuer="Collateral"))
    security += tags(
        InvestmentTypeDomain="Repo", InvestmentOwnedAtFairValue=7, InvestmentOwnedPercentOfNetAssets=0.0737
    )
    share_class = tags(classId="C000000008", netAssetsOfClass=95, sevenDayNetYield="0.0355")
    body = tags(submissionType="N-MFP", DocumentPeriodEndDate=DAY, EntityCentralIndexKey=42, seriesId="S000000007")
    body += tags(
        seriesLevelInformation=series + tags(MoneyMarketSevenDayYield="0.0378"),
        classLevelInformationList=tags(classLevelInformation=share_class),
        scheduleOfPortfolioSecuritiesList=tags(scheduleOfPortfolioSecurities=security),
    )
    return tags(edgarSubmission=body)


VERSIONS = {
    "N-MFP": original(),
    "N-MFP1": later("N-MFP1", "0.0378", "0.0355"),
    "N-MFP2/A": later("N-MFP2/A", "0.0378", "0.0355"),
    "N-MFP3": later(
        "N-MFP3",
        tags(sevenDayGrossYieldValue="0.0378", sevenDayGrossYieldDate=DAY),
        tags(sevenDayNetYieldValue="0.0355", sevenDayNetYieldDate=DAY),
    ),
}


@pytest.mark.parametrize("version", VERSIONS)
def test_every_version_gives_the_same_rows(tmp_path, version):
    filing = read(tmp_path, submission(version, VERSIONS[version], extra=SERIES))
    rows, subject = filing.rows, "S000000007"
    assert (filing.cover.form_type, filing.cover.period, filing.cover.cik) == (version, DAY, "0000000042")
    assert rows[Fund] == [
        Fund(subject, "Quillon Cash Fund", subject, None, None, False, True, "S000000009", "Big", 100, 5, 95, 30)
    ]
    assert rows[ShareClass] == [ShareClass(subject, "C000000008", "Class A", "QCAXX", 95)]
    assert rows[Yield] == [Yield(subject, None, "gross", DAY, 3.78), Yield(subject, "C000000008", "net", DAY, 3.55)]
    assert rows[MoneyHolding] == [MoneyHolding("Acme", None, None, None, None, "Repo", None, None, 7, 7.37)]
    assert rows[Party][1:] == [Party(subject, "adviser", "Now LLC", sec_number="801-9")]
    assert rows[Note] == []


def test_a_bare_older_report_has_no_fund_name(tmp_path):
    filing = read(tmp_path, VERSIONS["N-MFP1"])
    assert (filing.cover.filer, filing.rows[Fund][0].name) == ("Quillon Trust", None)


def test_a_yield_written_as_a_percentage_is_doubted(tmp_path):
    assert "378%" in read(tmp_path, later("N-MFP2", "3.78", "3.55")).rows[Note][0].text
