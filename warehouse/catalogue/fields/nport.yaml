# Form N-PORT's Parts A, B and E, and its signature.
form: N-PORT
of: fund
sections:
  - fields:
      regName: text; name of the registrant; registrant_name, what_trust|which_trust|what_registrant|which_registrant|parent_trust, +belong part series
      regFileNumber: text; Investment Company Act file number; file_number|811_number, +sec 811 1940
      regCik: text; CIK
      regLei: text; LEI of the registrant; lei trust
      regStreet1 & regStreet2 & regCity & regStateConditional/@regState & regZipOrPostalCode & regCountry: text; address; +based office business
      regCity & regStateConditional/@regState & regCountry: text; location of the registrant; where based|office, =location, =headquarters|=hq
      regStreet1: text; street; +based office
      regStreet2: text; second line of the street address; suite|floor
      regCity: text; city; +based office
      regStateConditional/@regState: text; state of the registrant; what_state|which_state|home_state, state based|office
      regStateConditional/@regCountry | regCountry: text; country of the registrant; country based|office
      regZipOrPostalCode: text; zip code
      regPhone: text; phone number; +contact
      seriesName: text; name of the series; full_name|legal_name
      seriesId: text; series id; series_number, +edgar sec
      seriesLei: text; LEI; +series
      repPdEnd: date; fiscal year end; +when date day end
      repPdDate: date; date of the portfolio holdings report
      isFinalFiling: flag; is its final filing; final_filing|final_report
      totAssets: dollars typed; total assets; total_assets
      totLiabs: dollars typed; total liabilities; liabilities
      netAssets: dollars typed; net assets; net_assets
      assetsAttrMiscSec: dollars; assets in miscellaneous securities; miscellaneous|misc security
      assetsInvested: dollars; assets invested in a controlled foreign corporation; controlled_foreign_corporation|cfc
      amtPay*: dollars; borrowings; amount borrow, +payable owe outstanding money; It adds up the amounts payable for borrowings, to any lender and at any term.
      amtPayOneYr*: dollars; borrowings payable within one year; borrow short_term|within_a_year|within_one_year|within_1_year, +due amount
      amtPayAftOneYr*: dollars; borrowings payable after one year; borrow long_term|after_a_year|after_one_year|after_1_year, +due amount
      delayDeliv: dollars; payables for delayed-delivery purchases; delayed_delivery|when_issued|firm_commitment, +investment basis amount
      standByCommit: dollars; payables on standby commitments; standby|stand_by commitment, +investment purchase basis amount
      liquidPref: dollars; liquidation preference of preferred stock; liquidation_preference, +outstanding issued share
      cshNotRptdInCorD: dollars typed; cash not reported among the holdings; cash, +equivalent balance hold part c d; Cash equivalents that the fund lists as holdings are not in it.
      isNonCashCollateral | aggregateCondition/@isNonCashCollateral: flag; received non-cash collateral for securities on loan; ~whether non_cash|noncash collateral

  - for:
      to:
        BanksBorr: banks; bank|financial_institution
        CtrldComp: controlled companies; controlled_company
        OthAffil: other affiliates; affiliated
        Other: others; =others|other_lender
    fields:
      amtPay*Yr{to.path}: dollars; borrowings from {to.label}; borrow|payable|owe {to.say}, +amount owe
      amtPayOneYr{to.path}: dollars; borrowings from {to.label} payable within one year; borrow|payable|owe {to.say} short_term|within_a_year|within_one_year|within_1_year, +due amount
      amtPayAftOneYr{to.path}: dollars; borrowings from {to.label} payable after one year; borrow|payable|owe {to.say} long_term|after_a_year|after_one_year|after_1_year, +due amount

  - under: curMetrics/curMetric
    each: &currency {noun: currency, columns: {currency: curCd}, keyed: true}
    fields:
      curCd: text; currencies with interest rate risk
  - for:
      t: &tenors
        3Mon: 3-month; 3_month|three_month|3m|3mo
        1Yr: 1-year; 1_year|one_year|1y|1yr|1_yr
        5Yr: 5-year; 5_year|five_year|5y|5yr|5_yr
        10Yr: 10-year; 10_year|ten_year|10y|10yr|10_yr
        30Yr: 30-year; 30_year|thirty_year|30y|30yr|30_yr
    under: curMetrics/curMetric
    each: *currency
    fields:
      intrstRtRiskdv01/@period{t.path}: dollars =dv01; {t.label} DV01; dv01 {t.say}, +interest_rate_risk tenor maturity point bucket
      intrstRtRiskdv100/@period{t.path}: dollars =dv100; {t.label} DV100; dv100 {t.say}, +interest_rate_risk tenor maturity point bucket
  - under: curMetrics/curMetric
    each: *currency
    note: It adds up the five maturities, from 3 months to 30 years.
    fields:
      intrstRtRiskdv01/@period*: dollars; DV01; interest_rate_risk|interest_rate_sensitivity
      intrstRtRiskdv100/@period*: dollars; DV100; +interest_rate_risk
  - for:
      grade: &grades
        InvstGrade: investment grade; investment_grade|ig
        NonInvstGrade: non-investment grade; non_investment_grade|high_yield|below_investment_grade|junk|hy
      t: *tenors
    fields:
      creditSprdRisk{grade.path}/@period{t.path}: dollars =spread; {t.label} credit spread risk, {grade.label}; spread_risk|cs01|cr01|sdv01|spread_dv01 {t.say} {grade.say}, spread_risk|cs01|cr01|sdv01|spread_dv01 {t.say}, +tenor maturity point bucket
  - for: {grade: *grades}
    note: It adds up the five maturities, from 3 months to 30 years.
    fields:
      creditSprdRisk{grade.path}/@period*: dollars =spread; credit spread risk, {grade.label}; spread_risk|cs01|cr01|sdv01|spread_dv01 {grade.say}, spread_risk|cs01|cr01|sdv01|spread_dv01

  - under: borrowers/borrower
    each: {noun: borrower, columns: {borrower: "@name"}, summed: true}
    fields:
      "@name": text; securities borrowers; =borrower|=borrowers, who borrow security, who|whom lend security to, lend counterparty, +lend
      "@lei": text; LEI of each securities borrower; lei =borrower|=borrowers
      "@aggrVal": dollars; value of securities on loan; on_loan, amount lend security, amount =borrower|=borrowers, ~count =borrower, +out aggregate
  - under: aggregateCondition/aggregateInfos/aggregateInfo
    each: {noun: category, columns: {category: invstCat}, summed: true}
    fields:
      invstCat | invstCatConditional/@invstCat: text; categories of non-cash collateral; type non_cash|noncash collateral
      invstCatConditional/@otherDesc: text; description of other non-cash collateral
      "@amt": dollars; principal amount of non-cash collateral; principal non_cash|noncash collateral
      "@collatrl": dollars; value of non-cash collateral; non_cash|noncash collateral, +received security lend

  - under: returnInfo/monthlyTotReturns/monthlyTotReturn
    each: &class {noun: class, columns: {class_id: "@classId"}, keyed: true}
    timing: months
    fields:
      "@rtn#": percent; monthly total return; return|performance|perform, +percent how_much; Each is for one month and one share class, and they are not compounded.
  - under: returnInfo/monthlyTotReturns/monthlyTotReturn
    each: *class
    fields:
      "@classId": text @share_class; share classes; class id, +name outstanding
  - under: returnInfo/monthlyTotReturns/monthlyTotReturn
    each: *class
    fields:
      "@classId": text typed; ticker; +trade under; It comes from a filing's header or an N-CEN, by the class's id.

  - timing: months
    fields:
      mon#Flow/@sales: dollars @sales; sales of its own shares; =sales|subscription, amount share sale, +gross amount flow investor; It leaves out reinvested distributions.
      mon#Flow/@reinvestment: dollars; reinvested distributions; reinvestment, +dividend share amount flow
      mon#Flow/@redemption: outflow; redemptions; share repurchased, +gross share amount flow investor; It is given without a sign, however it was filed.
      mon#Flow/@sales - mon#Flow/@redemption: dollars; net flows; net_flow|net_sales|net_inflow|net_outflow|net_subscription|=flows; It is sales less redemptions, and leaves out reinvested distributions.

  - for:
      gain: &gains
        netRealizedGain: net realized gain; realized|realised gain
        netUnrealizedAppr: net change in unrealized appreciation; unrealized|unrealised
    timing: months
    fields:
      returnInfo/othMon#/@{gain.path}: dollars; {gain.label} on investments other than derivatives; {gain.say} non_derivative|excluding_derivative|other_than_derivative|n_port|nport|month_by_month|month1|month2|month3, +gain depreciation
      returnInfo/monthlyReturnCats/*Contracts/mon#/@{gain.path}: dollars; {gain.label} on derivatives; {gain.say} derivative, +gain depreciation
  - for:
      gain: *gains
      risk: &contracts
        commodityContracts: commodity; commodity
        creditContracts: credit; credit
        equityContracts: equity; equity
        foreignExchgContracts: foreign exchange; foreign_exchange|fx|currency
        interestRtContracts: interest rate; interest_rate|rate
        otherContracts: other; other
    under: returnInfo/monthlyReturnCats
    timing: months
    fields:
      "{risk.path}/mon#/@{gain.path}": dollars; {gain.label} on {risk.label} contracts; {gain.say} {risk.say} contract|derivative, +gain depreciation
  - for:
      gain: *gains
      by: &instruments
        forwardCategory: forwards
        futureCategory: futures
        optionCategory: options
        swaptionCategory: swaptions
        swapCategory: swaps
        warrantCategory: warrants
        otherCategory: other instruments; other_instrument
    under: returnInfo/monthlyReturnCats
    timing: months
    fields:
      "*Contracts/{by.path}/instrMon#/@{gain.path}": dollars; {gain.label} on {by.label}; {gain.say} {by.say}, +gain depreciation contract
  - for: {gain: *gains, risk: *contracts, by: *instruments}
    under: returnInfo/monthlyReturnCats
    timing: months
    fields:
      "{risk.path}/{by.path}/instrMon#/@{gain.path}": dollars; {gain.label} on {risk.label} {by.label}; {gain.say} {risk.say} {by.say}, +gain depreciation contract

  - under: liquidInvst
    note: The SEC does not publish this item for most funds.
    fields:
      highlyLiquidInvst: percent; highly liquid investment minimum; hlim
      daysOfHolding: number; days below the highly liquid investment minimum
      isChangeRepPd | liquidInvConditional/isChangeRepPd: flag; changed its highly liquid investment minimum
      liquidInvConditional/rptPdChanges/rptPdChange: text; earlier highly liquid investment minimums
  - under: derivTrans/derivTran
    each: {noun: category, columns: {category: "@classification"}}
    fields:
      "@classification | /derivTrans/classification": text; liquidity categories of derivatives transactions
      "@fundPct": percent; percentage of highly liquid investments pledged for derivatives
  - under: derivExposureInfo
    fields:
      derivExposurePct: percent; derivatives exposure of a limited derivatives user; limited derivative exposure
      derivCurrencyExposurePct: percent; exposure from currency derivatives that hedge
      derivIntRateExposurePct: percent; exposure from interest rate derivatives that hedge
      noOfBusinessDaysInExcess: number; business days with derivatives exposure in excess of the limit
  - under: varInfo
    fields:
      medianDailyVarPct: percent; median daily VaR; var
      fundsDesignatedInfo/nameDesignatedIndex: text; designated index; designated|reference index|portfolio|benchmark, var index|benchmark, +name test relative; It is the index of the fund's relative VaR test, which need not be its benchmark.
      fundsDesignatedInfo/indexIdentifier: text; identifier of the designated index; index id
      fundsDesignatedInfo/medianVarRatioPct: percent; median VaR ratio; var_ratio
      backtestingResults: number; VaR backtesting exceptions; backtesting|backtest, +result
  - under: namesRuleInvstPolicy
    fields:
      fundsEightyPercentBasket: percent; value of the 80% basket under the names rule; 80 basket, names_rule percent
  - under: namesRuleInvstPolicy/terms/termInformation
    each: {noun: term, columns: {term: "@term"}}
    fields:
      "@term": text; terms in its name under the names rule
      "@definitionofTerm": text; definitions of the terms in its name; names_rule definition
  - under: explntrNotes/explntrNote
    each: {noun: note, columns: {item: "@noteItem"}}
    fields:
      "@noteItem": text; items that the explanatory notes concern
      "@note": text; explanatory notes; explanatory
  - under: signature
    fields:
      dateSigned: date; date of signing; when|date signed, +day
      nameOfApplicant: text; registrant on whose behalf it was signed
      signature: text; text of the signature
      signerName: text; signer; who signed, +name person officer
      title: text; title of the signer; title signed, +who person job role position
