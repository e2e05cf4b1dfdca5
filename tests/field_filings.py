"""Fictional filings with the fund- and firm-level parts that the demo leaves out."""

from edgar_files import cover_13f, form, tags

GROWTH, BOND, CASH = "S000000001", "S000000002", "S000000003"


def attributes(name, **values):
    return f"<{name} " + " ".join(f'{key}="{value}"' for key, value in values.items()) + "/>"


def portfolio_report(series_id, name, day, returns, redemptions, more=""):
    """`returns` has three months for each class id."""
    general = tags(regName="Quillon Trust", regCik=42, seriesName=name, seriesId=series_id)
    general += tags(seriesLei=f"TEST00FUND000000000{series_id[-1]}", repPdEnd="2024-10-31", repPdDate=day)
    rows = "".join(
        attributes("monthlyTotReturn", rtn1=one, rtn2=two, rtn3=three, classId=class_id)
        for class_id, (one, two, three) in returns.items()
    )
    figures = tags(netAssets=1000, amtPayOneYrBanksBorr=30, amtPayAftOneYrOther=12) + more
    figures += tags(returnInfo=tags(monthlyTotReturns=rows))
    figures += "".join(attributes(f"mon{n}Flow", sales=100, redemption=out) for n, out in enumerate(redemptions, 1))
    return form("NPORT-P", tags(genInfo=general, fundInfo=figures))


def risk(currency, one_year, ten_years):
    return tags(curCd=currency) + attributes("intrstRtRiskdv01", period1Yr=one_year, period10Yr=ten_years)


def share_class(class_id, name, ticker):
    values = {"ClassId": class_id, "ClassName": name, "TickerSymbol": ticker}
    return attributes("sharesOutstanding", **{f"sharesOutstanding{key}": value for key, value in values.items()})


def census():
    """The first director has no CRD element at all, so the second one's is the first of its kind."""
    directors = [
        tags(directorName="Director One", isDirectorInterestedPerson="N"),
        tags(directorName="Director Two", crdNumber="777", isDirectorInterestedPerson="Y"),
        tags(directorName="Director Three", isDirectorInterestedPerson="N"),
    ]
    registrant = tags(registrantFullName="Quillon Trust", totalSeries=3, directors=tags(director=directors))
    registrant += tags(chiefComplianceOfficers=tags(chiefComplianceOfficer=tags(ccoName="Officer One")))
    adviser = tags(investmentAdviser=tags(investmentAdviserName="Ombrel Capital LLC", investmentAdviserCrdNo=501))
    tracking = tags(indexFundReturnDailyStdevBeforeExpense="0.05", indexFundReturnDailyStdevAfterExpense="0.07")
    classes = share_class("C000000011", "Class R-5", "QGRVX") + share_class("C000000012", "Class R-5E", "QGREX")
    growth = tags(mgmtInvFundName="Quillon Growth Fund", mgmtInvSeriesId=GROWTH, sharesOutstandings=classes)
    growth += tags(fundTypes=f'<indexFundInfo fundType="Index Fund">{tracking}</indexFundInfo>')
    growth += attributes("fundLendSecurities", didFundLendSecurities="Y")
    growth += tags(isNonDiversifiedCompany="N", netIncomeSecuritiesLending=900, aggregateCommission=55)
    bond = tags(mgmtInvFundName="Quillon Bond Fund", mgmtInvSeriesId=BOND, fundType="N/A", didFundLendSecurities="N")
    bond += tags(isNonDiversifiedCompany="Y", netIncomeSecuritiesLending="N/A", aggregateCommission=20)
    cash = tags(mgmtInvFundName="Quillon Reserve Fund", mgmtInvSeriesId=CASH)
    funds = [fund + tags(investmentAdvisers=adviser) for fund in (growth, bond, cash)]
    general = attributes("generalInfo", reportEndingPeriod="2023-10-31")
    return form("N-CEN", general + tags(registrantInfo=registrant, managementInvestmentQuestion=funds))


def money_report(version, day, liquidity, flows):
    general = tags(reportDate=day, seriesId=CASH, nameOfSeries="Quillon Reserve Fund")
    series = tags(moneyMarketFundCategory="Prime", cash=17, netAssetOfSeries=500) + liquidity
    classes = [
        tags(classFullName=f"{name} Class", classesId=class_id, minInitialInvestment=least) + flows(amount)
        for name, class_id, least, amount in (("Investor", "C000000031", 1000, 4), ("Select", "C000000032", 50000, 6))
    ]
    body = tags(generalInfo=general, seriesLevelInfo=series, classLevelInfo=classes)
    return form(version, body + tags(signature=tags(registrant="Quillon Trust")))


def liquid_day(day, fraction):
    return tags(liquidAssetsDetails=tags(percentageWeeklyLiquidAssets=fraction, totalLiquidAssetsNearPercentDate=day))


def notice():
    address = tags(street1="1 Harbour Road", city="Haifa", stateOrCountry="L3")
    text = cover_13f(None, None, form_type="13F-NT").replace("</name>", f"</name>{tags(address=address)}")
    text = text.replace("<signatureDate>", tags(name="Signer One", title="Treasurer") + "<signatureDate>")
    return text.replace("Quillon Trust", "Tarnwick Partners LP").replace(">42<", ">43<")


ADVISERS = """FilingID,DateSubmitted,1A,1E1,1F1-City,1F1-State,1F1-Country,1F3,5D1g,5D3g,5D1a,5E6,5F2c,5F2d,5F2f,5F3
1,2023-03-01,OMBREL CAPITAL LLC,501,NEW YORK,New York,United States,555-0100,2,300,5,Y,1000,4,7,200
2,2024-03-01,OMBREL CAPITAL LLC,501,NEW YORK,New York,United States,555-0101,3,400,6,Y,1600,5,9,400
3,2024-06-01,OMBREL CAPITAL LLC,501,NEW YORK,New York,United States,555-0102,,,,,,,,
4,2024-03-05,VESTRY LANE ADVISORS LTD,502,YORK,,United Kingdom,555-0200,,,1,N,90,1,1,90
"""
PRIVATE_FUNDS = """FilingID,ReferenceID,Fund Name,Fund ID,Country,Fund Type,Gross Asset Value,Minimum Investment,Owners
3,1,Marram Offshore Ltd,805-1,Cayman Islands,Hedge Fund,70,250000,12
3,2,Sedge Ventures LP,805-2,United States,Venture Capital Fund,30,,40
"""

FILES = {
    "growth-1.xml": portfolio_report(
        GROWTH, "Quillon Growth Fund", "2024-01-31", {"C000000011": (1, 2, 3), "C000000012": (1.5, 2.5, 3.5)}, (1, 2, 4)
    ),
    "growth-2.xml": portfolio_report(
        GROWTH, "Quillon Growth Fund", "2024-04-30", {"C000000011": (4, 5, 6), "C000000012": (7, 8, 9)}, (-8, -16, -32)
    ),
    "bond.xml": portfolio_report(
        BOND,
        "Quillon Bond Fund",
        "2024-03-31",
        {"C000000021": (0.1, "N/A", 0.3)},
        (5, 5, 5),
        tags(curMetrics=tags(curMetric=[risk("USD", 10, 20), risk("EUR", 1, 2)])),
    ),
    "census.xml": census(),
    "may.xml": money_report(
        "N-MFP2",
        "2024-05-31",
        tags(percentageWeeklyLiquidAssets=tags(fridayWeek1="0.41", fridayWeek2="0.42", fridayWeek5="0.45")),
        lambda amount: tags(totalForTheMonthReported=tags(weeklyGrossRedemptions=amount)),
    ),
    "june.xml": money_report(
        "N-MFP3",
        "2024-06-30",
        liquid_day("2024-06-28", "0.52") + liquid_day("2024-06-03", "0.5"),
        lambda amount: tags(monthlyShareholderFlowReported=tags(totalGrossRedemptions=10 * amount)),
    ),
    "notice/primary_doc.xml": notice(),
    "IA_ADV_Base_A.csv": ADVISERS,
    "IA_Schedule_D_7B1.csv": PRIVATE_FUNDS,
}
