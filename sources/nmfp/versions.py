"""The original N-MFP, used until April 2016, in the words of N-MFP1, N-MFP2 and N-MFP3."""

from lxml import etree

from ..markup import Element, Fields, local

ROWS = ("scheduleOfPortfolioSecuritiesInfo", "scheduleOfPortfolioSecurities")

_IN_THE_FUND = {
    "DocumentPeriodEndDate": "reportDate",
    "EntityCentralIndexKey": "cik",
    "EntityRegistrantName": "name",
    "seriesIdentifier": "seriesId",
    "totalClassesInSeries": "totalShareClassesInSeries",
    "isThisFinalFiling": "finalFilingFlag",
    "seriesLevelInformation": "seriesLevelInfo",
    "independentPublicAccountant": "indpPubAccountant",
    "isThisFeederFund": "feederFundFlag",
    "isThisMasterFund": "masterFundFlag",
    "masterFund": "masterFeederFund",
    "InvestmentTypeDomain": "moneyMarketFundCategory",
    "dollarWeightedAveragePortfolioMaturity": "averagePortfolioMaturity",
    "dollarWeightedAverageLifeMaturity": "averageLifeMaturity",
    "AvailableForSaleSecuritiesAmortizedCost": "amortizedCostPortfolioSecurities",
    "OtherAssets": "totalValueOtherAssets",
    "Liabilities": "totalValueLiabilities",
    "AssetsNet": "netAssetOfSeries",
    "MoneyMarketSevenDayYield": "sevenDayGrossYield",
    "classLevelInformation": "classLevelInfo",
    "classId": "classesId",
}
_IN_A_ROW = {
    "InvestmentIssuer": "nameOfIssuer",
    "InvestmentTitle": "titleOfIssuer",
    "InvestmentTypeDomain": "investmentCategory",
    "InvestmentOwnedAtFairValue": "includingValueOfAnySponsorSupport",
    "valueOfSecurityExcludingValueOfCapitalSupportAgreement": "excludingValueOfAnySponsorSupport",
    "InvestmentOwnedPercentOfNetAssets": "percentageOfMoneyMarketFundNetAssets",
}


def row_fields(row: Element) -> Fields:
    return {_IN_A_ROW.get(name := local(child.tag), name): child.text for child in row}


def modernise(root: Element) -> None:
    """Renames the original form's elements, and gathers its loose general items in a part of their own."""
    if root.find("{*}formData") is not None:
        return
    for element in root.iter():
        element.tag = _IN_THE_FUND.get(local(element.tag), element.tag)
    loose = [child for child in root if not len(child)]
    etree.SubElement(root, "generalInfo").extend(loose)
