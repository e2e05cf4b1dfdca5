# Form N-MFP's general, series and class parts, in all its versions. N-MFP3 gives days where earlier ones give Fridays.
form: N-MFP
of: fund
sections:
  - fields:
      reportDate: date; date of the monthly report
      registrantFullName | name: text; name of the registrant; registrant_name, what_trust|which_trust|what_registrant|which_registrant|parent_trust, +belong part series
      cik: text; CIK
      registrantLEIId: text; LEI of the registrant; lei trust
      nameOfSeries: text; name of the series; full_name|legal_name
      leiOfSeries: text; LEI; +series
      seriesId: text; series id; series_number, +edgar sec
      totalShareClassesInSeries: count; number of share classes
      finalFilingFlag: flag; is its final filing; final_filing|final_report
      fundLiquidatingFlag: flag; is liquidating; =liquidating|=liquidation|=liquidated
      fundMrgOrAcqrdByOthrFlag: flag; is merging into another fund; being_acquired|=merging
      fundAcqrdOrMrgdWthAnthrFlag: flag; acquired or merged with another fund; =acquired|=acquire|=merged|=merge
      contact2/contactName: text; contact person
      contact2/contactPhoneNumber: text; phone number of the contact person
      contact2/contactEmailAddress: text; email of the contact person; email, +address
      securitiesActFileNumber: text; Securities Act file number; file_number, +sec 1933
      indpPubAccountant/name: text typed; auditor
      indpPubAccountant/city: text; city of the auditor; where auditor, +based
      indpPubAccountant/stateCountry: text; state or country of the auditor; state|country auditor, +based
      administrator/administratorName: text typed; administrator
      feederFundFlag: flag; is a feeder fund; ~whether feeder
      masterFundFlag: flag; is a master fund; ~whether master
      seriesFundInsuCmpnySepAccntFlag: flag; funds insurance company separate accounts; insurance separate_account
      moneyMarketFundCategory: text; money-market category; type, +money_market
      moneyMarketFundCategory = Prime: flag; is a prime fund; ~whether prime, prime_money|prime_fund
      moneyMarketFundCategory = *Government*: flag; is in a government category; ~whether government|govt, government_money|government_fund
      moneyMarketFundCategory = Single State: flag; is a single state fund; single_state
      fundRetailMoneyMarketFlag | fundExemptRetailFlag: flag; is a retail fund; retail, +exempt
      not fundRetailMoneyMarketFlag | fundExemptRetailFlag: flag; is an institutional fund, and not retail; ~whether institutional, institutional_fund|institutional_money
      govMoneyMrktFundFlag: flag; invests at least 80% in Treasuries and their repos; ~whether treasury_fund|treasury_money
      averagePortfolioMaturity: number typed; weighted average maturity in days; wam|average_maturity
      averageLifeMaturity: number typed; weighted average life in days; wal|average_life
      cash: dollars; cash; +balance
      totalValuePortfolioSecurities: dollars; value of portfolio securities
      amortizedCostPortfolioSecurities: dollars; amortized cost of portfolio securities; amortized_cost|amortised_cost
      totalValueOtherAssets: dollars; other assets; other_assets
      totalValueLiabilities: dollars typed; total liabilities; liabilities
      netAssetOfSeries: dollars typed; net assets; net_assets
      numberOfSharesOutstanding: count; shares outstanding; +number_of
      seekStablePricePerShare: flag; seeks a stable price per share; ~whether stable|constant nav|per_share|price, +maintain
      stablePricePerShare: price; stable price per share; stable nav|price, +seek maintain
      cashMgmtVehicleAffliatedFundFlag: flag; is a cash management vehicle for affiliated funds; cash_management, +internal
      liquidityFeeFundApplyFlag: flag; applied a liquidity fee; liquidity_fee
      sevenDayGrossYield: fraction typed; 7-day gross yield on the last day

  - for:
      p:
        successorFund: successor fund; successor
        acquiredMergedFund: fund acquired; acquired_fund
        masterFeederFund: master fund; master
        feederFund: feeder fund; feeder
    fields:
      "{p.path}/cik": text; CIK of the {p.label}; cik {p.say}
      "{p.path}/name": text; name of the {p.label}; who|what|which|name {p.say}
      "{p.path}/fileNumber": text; file number of the {p.label}; file_number {p.say}
      "{p.path}/seriesId": text; series id of the {p.label}; series id {p.say}
  - under: adviser
    each: {noun: adviser, columns: {adviser: adviserName}}
    fields:
      adviserName: text typed; name of each adviser in the monthly report
      adviserFileNumber: text; file number of the adviser; +sec
  - under: subAdviser
    each: {noun: sub-adviser, columns: {sub_adviser: adviserName}}
    fields:
      adviserName: text typed; name of each sub-adviser in the monthly report
      adviserFileNumber: text; file number of the sub-adviser; +sec
  - under: transferAgent
    each: {noun: transfer agent, columns: {transfer_agent: name}}
    fields:
      name: text typed; transfer agents
      cik: text; CIK of the transfer agent
      fileNumber: text; file number of the transfer agent; +sec

  - timing: days
    day: liquidAssetsDetails/totalLiquidAssetsNearPercentDate
    note: &last_day Unless a day is named, it is for the last day that the report gives.
    fields:
      liquidAssetsDetails/totalValueDailyLiquidAssets | totalValueDailyLiquidAssets/fridayDay#: dollars; daily liquid assets; daily_liquid|daily_liquidity|dla, +amount
      liquidAssetsDetails/totalValueWeeklyLiquidAssets | totalValueWeeklyLiquidAssets/fridayWeek#: dollars; weekly liquid assets; weekly_liquid|weekly_liquidity|wla, +amount
      liquidAssetsDetails/percentageDailyLiquidAssets | percentageDailyLiquidAssets/fridayDay#: fraction; percentage of total assets in daily liquid assets; percent daily_liquid|daily_liquidity|dla, +portfolio
      liquidAssetsDetails/percentageWeeklyLiquidAssets | percentageWeeklyLiquidAssets/fridayWeek#: fraction; percentage of total assets in weekly liquid assets; percent weekly_liquid|weekly_liquidity|wla, +portfolio
  - timing: days
    day: dailyNetAssetValuePerShareSeries/dailyNetAssetValuePerShareDateSeries
    note: *last_day
    fields:
      dailyNetAssetValuePerShareSeries/dailyNetAssetValuePerShareSeries | netAssetValue/fridayWeek#: price; NAV per share; =nav|shadow_price, +market shadow based
  - under: sevenDayGrossYield
    timing: days
    day: sevenDayGrossYieldDate
    fields:
      sevenDayGrossYieldValue: fraction typed; 7-day gross yield; gross yield day_by_day
  - under: liquidityFeeReportingPeriod
    each: {noun: fee, columns: {applied_on: liquidityFeeApplyDate}}
    fields:
      liquidityFeeApplyDate: date; dates of the liquidity fees; when liquidity_fee
      liquidityFeeTypeForReportingPeriod: text; type of each liquidity fee; type liquidity_fee
      liquidityFeeAmountApplyToRedemption: dollars; amount of liquidity fees
      liquidityFeePercentSharesRedeemed: fraction; liquidity fee as a percentage of the shares redeemed; percent liquidity_fee

  - under: classLevelInfo
    each: &class {path: classLevelInfo, noun: class, columns: {class_id: classesId}, keyed: true}
    fields:
      classesId: text @share_class; share classes; class id, +name
      classFullName: text; full name of each share class
      minInitialInvestment: price; minimum initial investment; minimum invest|purchase, =minimum|=minimums, +amount open account
      netAssetsOfClass: dollars; net assets of each share class; class aum|size, +net
      numberOfSharesOutstanding: count; shares outstanding of each share class; class share outstanding, +number_of
      personPayForFundFlag: flag; had fees waived or expenses paid by another; waive, +fee expense
      nameOfPersonDescExpensePay: text; fees waived or expenses paid by another; amount|who waive, +fee expense
      sevenDayNetYield: fraction typed; 7-day net yield on the last day
      shareCancellationReportingPeriod: flag; cancelled shares; share cancellation|cancel
      otherInvestorTypeDescription: text; description of the other investors
  - under: classLevelInfo
    each: *class
    fields:
      classesId: text; ticker; +trade under; It comes from a filing's header or an N-CEN, by the class's id.
  - for:
      t:
        NonFinancialCorp: non-financial corporations; corporation
        PensionPlan: pension plans; pension
        NonProfit: non-profits; non_profit|nonprofit|charity
        Municipal: state or municipal governments; municipal_government|municipality|government_entity
        RegInvestment: registered investment companies; investment_company
        PrivateFunds: private funds; private_fund
        DepositoryInst: depository institutions; depository|bank
        SovereignFund: sovereign wealth funds; sovereign_wealth
        BrokerDealer: broker-dealers; broker_dealer
        Insurance: insurance companies; insurance|insurer
        Other: other investors; other_investor
    under: classLevelInfo
    each: *class
    fields:
      percentShareHolderComp{t.path}: fraction; percentage of shareholders that are {t.label}; percent owner|owned {t.say}, +composition
  - under: classLevelInfo
    each: *class
    timing: days
    day: dailyNetAssetValuePerShareClass/dailyNetAssetValuePerShareDateClass
    note: *last_day
    fields:
      dailyNetAssetValuePerShareClass/dailyNetAssetValuePerShareClass | netAssetPerShare/fridayWeek#: price; NAV per share of each share class; nav class
  - under: classLevelInfo/sevenDayNetYield
    each: *class
    timing: days
    day: sevenDayNetYieldDate
    fields:
      sevenDayNetYieldValue: fraction typed; 7-day net yield; yield day_by_day
  - under: classLevelInfo
    each: &classes {path: classLevelInfo, noun: class, columns: {class_id: classesId}, keyed: true, summed: true}
    timing: month
    fields:
      monthlyShareholderFlowReported/totalGrossSubscriptions | totalForTheMonthReported/weeklyGrossSubscriptions: dollars; gross subscriptions; subscription|=sales, +month amount investor
      monthlyShareholderFlowReported/totalGrossRedemptions | totalForTheMonthReported/weeklyGrossRedemptions: outflow; gross redemptions; redemption, +month amount investor
      "*onth*Reported/*GrossSubscriptions - *onth*Reported/*GrossRedemptions": dollars; net flows; net_flow|net_sales|net_inflow|net_outflow|net_subscription|=flows, +month; It is the month's gross subscriptions less its gross redemptions.
  - under: classLevelInfo/dialyShareholderFlowReported
    each: *classes
    timing: days
    day: dailyShareHolderFlowDate
    fields:
      dailyGrossSubscriptions: dollars flow; daily gross subscriptions; daily|day_by_day|~day subscription
      dailyGrossRedemptions: outflow flow; daily gross redemptions; daily|day_by_day|~day redemption
  - under: classLevelInfo
    each: *classes
    timing: days
    note: Each is for the week that ends on that Friday.
    fields:
      fridayWeek#/weeklyGrossSubscriptions: dollars flow; weekly gross subscriptions; weekly|each_week|by_week subscription
      fridayWeek#/weeklyGrossRedemptions: outflow flow; weekly gross redemptions; weekly|each_week|by_week redemption
  - under: classLevelInfo/cancelledSharesPerBusinessDay
    each: *classes
    timing: days
    day: cancelledShareDate
    fields:
      cancelledShareDollarValue: dollars flow; value of cancelled shares
      cancelledShareNumber: count flow; number of cancelled shares
  - under: classLevelInfo/beneficialRecordOwnerCategory
    each: {noun: owner, columns: {owner: beneficialRecordOwnerCategoryType}}
    note: The form lists each owner of 5% or more of a share class, by type.
    fields:
      beneficialRecordOwnerCategoryType: text; types of large shareholder; type owner, +5 %
      otherInvestorCategory: text; description of the other large shareholders
      percentOutstandingSharesRecord: fraction; percentage of a class owned of record by each large shareholder; record owner|ownership, owner concentration, +percent share
      percentOutstandingSharesBeneficial: fraction; percentage of a class owned beneficially by each large shareholder; percent beneficially, +share

  - for:
      t:
        depositionUSTreasuryDebt: Treasury debt; treasury
        govtAgencyCouponPayingDebt: coupon-paying agency debt; agency coupon
        govtAgencyNonCouponPayingDebt: agency discount notes; agency discount|no_coupon|non_coupon
        nonUSSovereignSupraNationalDebt: non-US sovereign and supranational debt; sovereign|supranational
        certificateDeposit: certificates of deposit; certificate deposit
        nonNegotiableTimeDeposit: time deposits; time_deposit
        variableRateDemandNote: variable rate demand notes; demand_note|vrdn|vrdns
        otherMunicipalSecurity: other municipal securities; other municipal
        assetBackedCommercialPaper: asset-backed commercial paper; asset_backed_commercial_paper|abcp
        otherAssetBackedSecurities: other asset-backed securities; other asset_backed
        usTreasuryRepurchaseAgreement: Treasury repos; treasury repo|repurchase
        usGovtAgencyRepurchaseAgreement: agency repos; agency repo|repurchase
        otherRepurchaseAgreement: other repos; other repo|repurchase
        insuranceCompanyFundAgreement: insurance company funding agreements; funding_agreement
        investmentCompany: investment company shares; investment_company
        financialCompanyCommercial: financial company commercial paper; financial commercial_paper
        nonFinancialCompanyCommercial: non-financial company commercial paper; non_financial commercial_paper
        tenderOptionBond: tender option bonds; tender_option_bond
        otherInstrument: other instruments; other_instrument
    under: dispositionOfPortfolioSecurities
    timing: month
    note: Only prime funds report it.
    fields:
      "{t.path}Amt": dollars; dispositions of {t.label}; disposition|dispose {t.say}, +amount
  - fields:
      dispositionOfPortfolioSecurities/otherInstrumentBriefDescription: text; description of the other instruments disposed of
  - under: signature
    fields:
      signatureDate: date; date of signing; when|date signed, +day
      registrant: text; registrant on whose behalf it was signed
      signature: text; text of the signature
      nameOfSigningOfficer: text; signer; who signed, +name person officer
      titleOfSigningOfficer: text; title of the signer; title signed, +who person job role position
