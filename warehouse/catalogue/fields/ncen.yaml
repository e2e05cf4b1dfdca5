# Form N-CEN.
form: N-CEN
of: fund

# What the form asks about each firm that serves a fund. A section names its `party`, and which of these it `has`.
parts:
  lei:
    "*Lei": text; LEI of the {party.label}; lei {party.say}
    "*RssdId": text; RSSD id of the {party.label}; rssd {party.say}
  crd:
    "*CrdN*": text; CRD of the {party.label}; crd {party.say}
  file:
    "*FileN*": text; file number of the {party.label}; file_number {party.say}, +sec
  place:
    "*StateCountry/@*State": text; state of the {party.label}; state {party.say}, +based
    "*StateCountry/@*Country | *Country": text; country of the {party.label}; country {party.say}, +based
    "*StateCountry/@*State & *Country": text; location of the {party.label}; where|based {party.say}
  other:
    "*Other": text; other identifying number of the {party.label}
    "*dNumberDesc | *DescOtherNumber | otherDesc": text; kind of the other identifying number of the {party.label}
  affiliated:
    is*Affiliated*: flag; has an affiliated {party.label}; affiliated {party.say}
  hired:
    is*Hired | *Hired/@is*Hired: flag; has a newly hired {party.label}; =change|=changed|=switch|=switched|=new {party.say}
    "*Hired/*StartDate | *Hired/@*StartDate": date; start date of the {party.label}; when start|hire {party.say}
  ended:
    "*Terminat*Date": date; termination date of the {party.label}; when {party.say}

sections:
  - of: registrant
    fields:
      "@reportEndingPeriod": date; fiscal year end; +when date day end; It is the end of the period that the N-CEN covers.
      "@isReportPeriodLt12": flag; reports on less than twelve months
      registrantFullName: text; name of the registrant; registrant_name, what_trust|which_trust|what_registrant|which_registrant|parent_trust, +belong part series
      investmentCompFileNo: text; Investment Company Act file number; file_number|811_number, +sec 811 1940
      registrantCik: text; CIK
      registrantLei: text; LEI of the registrant; lei trust
      registrantstreet1 & registrantstreet2 & registrantcity & registrantstate & registrantzipCode & registrantcountry: text; address; +based office business
      registrantcity & registrantstate & registrantcountry: text; location of the registrant; where based|office, =location, =headquarters|=hq
      registrantstreet1: text; street; +based office
      registrantstreet2: text; second line of the street address; suite|floor
      registrantcity: text; city; +based office
      registrantzipCode: text; zip code
      registrantstate: text; state of the registrant; what_state|which_state|home_state, state based|office
      registrantcountry: text; country of the registrant; country based|office
      registrantphoneNumber: text; phone number; +contact
      websites/website/@webpage: text; website; +public
      isRegistrantFirstFiling: flag; is the registrant's first filing; first_filing registrant
      isRegistrantLastFiling: flag; is its final filing; final_filing|final_report
      isRegistrantFamilyInvComp | registrantFamilyInvComp/@isRegistrantFamilyInvComp: flag; is part of a family of investment companies; ~whether part|belong family
      registrantFamilyInvComp/@familyInvCompFullName: text; name of its family of investment companies; what_family|which_family|what_fund_family|which_fund_family, +belong part
      registrantClassificationType: text; form on which the registrant is registered; registrant|investment_company type, registration_form
      registrantClassificationType = N-1A: flag; is an open-end fund; open_end|open_ended
      registrantClassificationType = N-2: flag; is a closed-end fund; closed_end|closed_ended|cef|cefs
      totalSeries: count; number of series of the registrant; ~count series, +trust
      isSecuritiesActRegistration: flag; has securities registered under the Securities Act; registered securities_act|1933_act, +1933
      isRegistrantSubmittedMatter | securityMatterSeriesInfo/@isRegistrantSubmittedMatter: flag; submitted matters to a shareholder vote; owner|proxy vote, +hold held
      isPreviousLegalProceeding | legalProceedingSeriesInfo/@isPreviousLegalProceeding: flag; had material legal proceedings; legal_proceeding|litigation|lawsuit|sued, +party involved
      isPreviousProceedingTerminated | previousProceedingTerminated/@isPreviousProceedingTerminated: flag; had an earlier legal proceeding end; proceeding terminated
      isClaimFiled | claimFiled/@isClaimFiled: flag; filed a claim under its fidelity bond; fidelity_bond claim
      claimFiled/@totalClaimAmount: dollars; amount claimed under the fidelity bond
      isCoveredByInsurancePolicy | coveredByInsurancePolicy/@isCoveredByInsurancePolicy: flag; insures its directors and officers against errors and omissions; errors_and_omissions|d_and_o|e_and_o, director|officer insurance, +policy liability covered coverage
      coveredByInsurancePolicy/@isClaimFiledDuringPeriod: flag; filed a claim under its errors and omissions policy; insurance claim
      isFinancialSupportDuringPeriod | financialSupportSeriesInfo/@isFinancialSupportDuringPeriod: flag; received financial support from an affiliate; financial_support|sponsor_support
      isExemptionFromAct | releaseNumbers/@isExemptionFromAct: flag; relied on an exemptive order; exemptive, +relief sec
      releaseNumbers/releaseNumberInfo/@releaseNumber: text; release numbers of the exemptive orders; release_number, exemptive order, +rely
      isUnderwriterHiredOrTerminated: flag; changed its principal underwriter
      isPublicAccountantChanged: flag; changed its auditor
      isMaterialWeakness: flag; had a material weakness in internal control; material_weakness, +auditor find found
      isOpinionOffered | auditOpinionSeries/@isOpinionOffered: flag; received an audit opinion other than unqualified; qualified|modified|adverse opinion, +auditor
      isMaterialChange | valuationMethodsChanges/@isMaterialChange: flag; materially changed its valuation methods; changed valuation, +methodology
      isAccountingPrincipleChange: flag; changed its accounting principles; changed accounting_principle|accounting_practice|accounting_policy
      isPaymentErrorInNetAssetValue | paymentErrorSeries/@isPaymentErrorInNetAssetValue: flag; paid shareholders for an NAV error; nav|pricing error, +payment calculation
      isPaymentDividend | paymentDividendSeries/@isPaymentDividend: flag; paid a distribution that needed a Section 19(a) notice; 19a|19_a, +dividend rule 1
      signature/@registrantSignedName: text; registrant on whose behalf it was signed
      signature/@signedDate: date; date of signing; when|date signed, +day
      signature/@signature: text; signer; who signed, +name person officer
      signature/@title: text; title of the signer; title signed, +who person job role position

  - of: registrant
    for:
      a:
        isLegalProceedings: legal proceedings
        isProvisionFinancialSupport: financial support
        isIPAReportInternalControl: the auditor's report on internal control
        isChangeAccPrinciples: a change in accounting principles
        isInfoRequiredEO: information that an exemptive order requires
        isOtherInfoRequired: other required information
        isMaterialAmendments: amendments to its organizational documents
        isInstDefiningRights: instruments that define holders' rights
        isNewOrAmendedInvAdvContracts: new or amended advisory contracts
        isInfoItem405: Item 405 of Regulation S-K
        isCodeOfEthics: a code of ethics
    fields:
      "{a.path}": flag; has an attachment on {a.label}

  - of: registrant
    for:
      s:
        securityMatterSeriesInfo: that held a shareholder vote
        legalProceedingSeriesInfo: involved in legal proceedings
        previousProceedingTerminated: whose legal proceeding ended
        financialSupportSeriesInfo: that received financial support
        auditOpinionSeries: with an opinion other than unqualified
        valuationMethodsChanges/valuationMethodsChange/valuationMethodsChangeSeries: whose valuation methods changed
        paymentErrorSeries: that had an NAV error
        paymentDividendSeries: that gave a Section 19(a) notice
    fields:
      "{s.path}/seriesInfo/@seriesName": text; names of the series {s.label}
      "{s.path}/seriesInfo/@seriesId": text; ids of the series {s.label}

  - of: registrant
    under: locationBooksRecords/locationBooksRecord
    each: {noun: keeper, columns: {keeper: officeName}}
    fields:
      officeName: text; keepers of the books and records; who book record, +keep maintain
      officeAddress1 & officeAddress2 & officeCity & officeStateCountry/@officeState & officeRecordsZipCode & officeStateCountry/@officeCountry & officeCountry: text; address of the books and records; where|based book record, +keep kept maintain
      officePhone: text; phone number for the books and records
      booksRecordsDesc: text; description of the books and records
  - of: registrant
    under: terminatedSeries/terminatedSeriesInfo
    each: {noun: series, columns: {series: "@seriesName"}}
    fields:
      "@seriesName": text; terminated series; liquidated_series
      "@seriesId": text; ids of the terminated series
      "@terminationDate": text; termination dates of the series; when series terminated
  - of: registrant
    under: directors/director
    each: {noun: director, columns: {director: directorName}}
    fields:
      directorName: text; directors; +name sit serve member
      crdNumber: text; CRD of each director; crd director
      isDirectorInterestedPerson: flag; has a director who is an interested person; =interested director, +inside
      not isDirectorInterestedPerson: flag; has an independent director; independent|disinterested|non_interested director
      fileNumbers/fileNumberInfo/@fileNumber: text; file numbers of the other registrants that each director serves
  - of: registrant
    under: chiefComplianceOfficers/chiefComplianceOfficer
    each: {noun: CCO, columns: {cco: ccoName}}
    fields:
      ccoName: text; chief compliance officer; +name
      crdNumber: text; CRD of the CCO
      ccoStreet1 & ccoStreet2 & ccoCity & ccoStateCountry/@ccoState & ccoZipCode & ccoStateCountry/@ccoCountry & ccoCountry: text; address of the CCO; where|based|city cco
      ccoPhone: text; phone number of the CCO; ; The SEC masks it in public filings.
      isCcoChangedSinceLastFiling: flag; changed its CCO; +since last filing
      ccoEmployers/ccoEmployer/@ccoEmployerName: text; other employer of the CCO; cco employer|employ
      ccoEmployers/ccoEmployer/@ccoEmployerId: text; tax id of the other employer of the CCO
  - of: registrant
    under: principalUnderwriters/principalUnderwriter
    each: {noun: underwriter, columns: {underwriter: principalUnderwriterName}}
    party: principal underwriter; underwriter
    has: lei crd file place affiliated
    fields:
      principalUnderwriterName: text; principal underwriter; who distribute|underwrite
  - of: registrant
    under: publicAccountants/publicAccountant
    each: {noun: auditor, columns: {auditor: publicAccountantName}}
    party: auditor
    has: lei place
    fields:
      publicAccountantName: text typed; auditor
      pcaobNumber: text; PCAOB number of the auditor; pcaob, +id
  - of: registrant
    under: valuationMethodsChanges/valuationMethodsChange
    each: {noun: change, columns: {changed_on: dateOfChange}}
    fields:
      dateOfChange: date; date of each change in valuation method
      changeExplanation: text; explanation of each change in valuation method
      assetType | assetTypeOtherDesc: text; asset type of each change in valuation method
      investmentType: text; investment type of each change in valuation method
      statutoryRegulatoryBasis: text; legal basis of each change in valuation method

  - fields:
      mgmtInvFundName: text; name of the series; full_name|legal_name
      mgmtInvSeriesId: text; series id; series_number, +edgar sec
      mgmtInvLei: text; LEI; +series
      isFirstFilingByFund: flag; is the fund's first filing; first_filing
      numAuthorizedClass: count; number of share classes; +authorized; It counts the classes that are authorized.
      numAddedClass: count; number of share classes added; ~count class new|launched, +during year
      numTerminatedClass: count; number of share classes terminated; ~count class closed|liquidated, +during year
      fundType | fundTypes/fundType | fundTypes/*Info/@fundType: text; type of fund; ; The form offers special types only, so an ordinary fund gives none.
      isNonDiversifiedCompany: flag; is non-diversified; non_diversified|nondiversified|undiversified, +company status
      not isNonDiversifiedCompany: flag; is diversified; +company status
      isForeignSubsidiary | foreignInvestments/@isForeignSubsidiary: flag; invests through a controlled foreign corporation; ~whether controlled_foreign_corporation|cfc|subsidiary, +non_us cayman
      isFundSecuritiesLending: flag; is authorized to lend securities; authorized|authorised|allowed|permitted|can|may|able lend security, +transaction
      didFundLendSecurities | fundLendSecurities/@didFundLendSecurities: flag; lent securities; +out portfolio during year actually
      fundLendSecurities/isFundLiquidated: flag; liquidated collateral after a borrower failed to return securities; borrower fail|default
      fundLendSecurities/isFundAdverselyImpacted: flag; was otherwise harmed by a borrower's failure; adversely impacted
      paymentToAgentManagerType | paymentToAgentManagers/paymentToAgentManagerType: text; types of payment to the securities lending agent; type|how fee|payment|paid|compensated lend agent
      paymentToAgentManagers/otherFeeDesc: text; description of other payments to the securities lending agent
      avgPortfolioSecuritiesValue: dollars; average value of securities on loan; average on_loan, average lend security, +monthly portfolio balance out
      netIncomeSecuritiesLending: dollars; net income from securities lending; lend income|revenue|earnings, how_much earn|make|made lend, +security
      relyOnRuleType | relyOnRuleTypes/relyOnRuleType: text; rules relied on; +exemption statutory
      isExpenseLimitationInPlace: flag; has an expense limitation; expense cap|limit|capped, fee_cap, +arrangement agreement
      isExpenseReducedOrWaived: flag; had expenses reduced or waived; waive, expense reduced, +fee
      isFeesWaivedRecoupable: flag; has waived fees that can be recouped; recoupable|recoupment, +subject expense
      isExpenseWaivedRecoupable: flag; had waived expenses recouped; =recouped|=recoup, +previously fee
      isTransferAgentHiredOrTerminated | isSmallTransferAgentHiredOrTerminated: flag; changed a transfer agent
      isPricingServiceHiredOrTerminated: flag; changed a pricing service; changed pricing_vendor
      isCustodianHiredOrTerminated | isSmallCustodianHiredTerminated: flag; changed a custodian
      isShareholderServiceHiredTerminated: flag; changed a shareholder servicing agent
      isAdminHiredOrTerminated | isUitAdminHiredTerminated: flag; changed an administrator
      isLiquidityHiredTerminated: flag; changed a liquidity classification service
      aggregateCommission: dollars; aggregate brokerage commissions; commission, +aggregate total overall how_much, +year; It covers all brokers, and not only the ten that the form lists.
      principalAggregatePurchase: dollars; aggregate value of principal transactions; principal_transaction|principal_trade|principal_purchase aggregate|total|amount, +purchase sale
      isBrokerageResearchPayment: flag; paid commissions for research; soft_dollar, +brokerage service
      mnthlyAvgNetAssets: dollars; monthly average net assets; average_net_assets|average_aum|average_assets|avg_net_assets, +year
      dailyAvgNetAssets: dollars; daily average net assets; ; Only money-market funds report it.
      hasLineOfCredit | lineOfCredit/@hasLineOfCredit: flag; has a line of credit; +available access
      isInterfundLending | interfundLendingDetails/@isInterfundLending: flag; engaged in interfund lending; interfund|inter_fund lend
      isInterfundBorrowing | interfundBorrowingDetails/@isInterfundBorrowing: flag; engaged in interfund borrowing; interfund|inter_fund borrow
      isSwingPricing | swingPricingDetail/@isSwingPricing: flag; used swing pricing; swing_pricing
      swingPricingDetail/@swingUpperLimit: number; upper limit of the swing factor; swing_factor

  # Every fund gives its name, which makes the answer no where it ticks no type or rule at all.
  - fields:
      fundTypes/fundType | fundType | mgmtInvFundName = Exchange-Traded Fund: flag; is an ETF; ; A fund with an exchange-traded share class answers yes.
  - for:
      t:
        Exchange-Traded Managed Fund: an exchange-traded managed fund; etmf
        Index Fund: an index fund; index_fund|passive|passively_managed|track_an_index|index_tracker
        Inverse*: a leveraged or inverse fund; leveraged|inverse
        Interval Fund: an interval fund; interval
        Fund of Funds: a fund of funds, investing in others; fund_of_funds|fof
        Master-Feeder Fund: a master or feeder fund; master_feeder
        Money Market Fund: a money-market fund by its census; ~whether a_money_market|a_money_fund
        Target Date Fund: a target date fund; target_date
        Underlying fund: an underlying fund of variable insurance contracts; variable_annuity|variable_insurance|underlying_fund
    fields:
      fundTypes/fundType | fundTypes/*Info/@fundType | fundType | mgmtInvFundName = {t.path}: flag; is {t.label}; {t.say}
  - for:
      r: {10f-3: 10f-3, 12d1-1: 12d1-1, 12d1-4: 12d1-4, 15a-4: 15a-4, 17a-6: 17a-6, 17a-7: 17a-7, 17a-8: 17a-8,
          17e-1: 17e-1, 18f-4: 18f-4, 22d-1: 22d-1, 23c-1: 23c-1, 32a-4: 32a-4, 6c-11: 6c-11}
    fields:
      relyOnRuleTypes/relyOnRuleType | relyOnRuleType | mgmtInvFundName = Rule {r.path}*: flag; relied on Rule {r.label}; {r.say}
  - for:
      when: &fees
        Before: before fees; before_fees
        After: after fees; after_fees
    under: fundTypes/indexFundInfo
    note: It is annualized, and in percent as filed.
    fields:
      indexFundReturnDiff{when.path}Expense: percent =difference; tracking difference {when.label}; tracking_difference|return_difference, tracking_difference|return_difference {when.say}, +annualized index
      indexFundReturnDailyStdev{when.path}Expense: percent =error; tracking error {when.label}; tracking_error, +annualized index
  - under: fundTypes/indexFundInfo
    fields:
      isIndexFundAffiliated: flag; tracks an index that an affiliate built; affiliated index, self_index
      isIndexFundExclusive: flag; tracks an index built exclusively for it; exclusive index
  - under: sharesOutstandings/sharesOutstanding
    each: {noun: class, columns: {class: "@sharesOutstandingClassName", symbol: "@sharesOutstandingTickerSymbol"}}
    fields:
      "@sharesOutstandingClassName": text; share classes; +name outstanding
      "@sharesOutstandingClassId": text; class ids
      "@sharesOutstandingTickerSymbol | /securityRelatedItems/securityRelatedItem/commonStocks/commonStock/@commonStockTickerSymbol": text; ticker; +trade under
  - under: fundTypes/masterFeederFundInfo/feederFunds
    each: {noun: feeder, columns: {feeder: "@feederFundName"}}
    fields:
      "@feederFundName": text; name of the feeder fund; who|what|which|name feeder
      "@*FileNo": text; file number of the feeder fund
      "@regFeederFundSeriesIdNo": text; series id of the feeder fund
      "@*Lei": text; LEI of the feeder fund
  - under: fundTypes/masterFeederFundInfo/masterFunds
    fields:
      "@masterFundName": text; name of the master fund; who|what|which|name master
      "@masterFundFileNo": text; file number of the master fund
      "@masterFundSECFileNo": text; SEC file number of the master fund's adviser
      "@masterFundLei": text; LEI of the master fund
  - under: foreignInvestments/foreignInvestment
    each: {noun: subsidiary, columns: {subsidiary: "@foreignSubsidiaryName"}}
    party: foreign subsidiary; subsidiary|cfc
    has: lei
    fields:
      "@foreignSubsidiaryName": text; foreign subsidiaries; subsidiary, name cfc|controlled_foreign_corporation
  - under: securityLendings/securityLending
    each: {noun: agent, columns: {agent: securitiesAgentName}}
    party: securities lending agent; lend agent
    has: lei affiliated
    fields:
      securitiesAgentName: text; securities lending agent; lend agent
      isSecurityAgentIdemnity | securityAgentIdemnity/@isSecurityAgentIdemnity: flag; is indemnified against borrower default; indemnify|indemnification|indemnity, +security lend agent
      securityAgentIdemnity/didIndemnificationRights: flag; exercised its indemnification rights
      securityAgentIdemnity/idemnityProviders/idemnityProvider/@idemnityProviderName: text; indemnity provider; who indemnify
      securityAgentIdemnity/idemnityProviders/idemnityProvider/@idemnityProviderLei: text; LEI of the indemnity provider
      securityAgentIdemnity/idemnityProviders/idemnityProvider/@idemnityProviderRssdId: text; RSSD id of the indemnity provider
  - under: collateralManagers/collateralManager
    each: {noun: collateral manager, columns: {collateral_manager: "@collateralManagerName"}}
    party: cash collateral manager; collateral_manager
    has: lei
    fields:
      "@collateralManagerName": text; cash collateral manager; collateral_manager
      "@isCollateralManagerAffliliated": flag; has a collateral manager affiliated with a lending agent
      "@isCollateralManagerAffliliatedWithFund": flag; has an affiliated collateral manager

  - under: investmentAdvisers/investmentAdviser
    each: {noun: adviser, columns: {adviser: investmentAdviserName}}
    party: adviser
    has: lei crd file place hired
    fields:
      investmentAdviserName: text typed; name of each adviser in the census
  - under: investmentAdvisersTerminated/investmentAdviserTerminated
    each: {noun: adviser, columns: {adviser: investmentAdviserTerminatedName}}
    party: terminated adviser; terminated|former adviser
    has: lei crd file place ended
    fields:
      investmentAdviserTerminatedName: text typed; name of each terminated adviser in the census
  - under: subAdvisers/subAdviser
    each: {noun: sub-adviser, columns: {sub_adviser: subAdviserName}}
    party: sub-adviser; sub_adviser
    has: lei crd file place affiliated hired
    fields:
      subAdviserName: text typed; name of each sub-adviser in the census
  - under: subAdvisersTerminated/subAdviserTerminated
    each: {noun: sub-adviser, columns: {sub_adviser: subAdviserTerminatedName}}
    party: terminated sub-adviser; terminated|former sub_adviser
    has: lei crd file place ended
    fields:
      subAdviserTerminatedName: text typed; name of each terminated sub-adviser in the census
  - under: transferAgents/transferAgent
    each: {noun: transfer agent, columns: {transfer_agent: transferAgentName}}
    party: transfer agent; transfer_agent
    has: lei file place affiliated
    fields:
      transferAgentName: text typed; name of each transfer agent in the census
      isTransferAgentSubAgent: flag; has a sub-transfer agent
  - under: pricingServices/pricingService
    each: {noun: pricing service, columns: {pricing_service: pricingServiceName}}
    party: pricing service; pricing_service|pricing_vendor
    has: lei place other affiliated
    fields:
      pricingServiceName: text typed; pricing services; pricing vendor|provider|agent|source
  - under: custodians/custodian
    each: {noun: custodian, columns: {custodian: custodianName, is_sub_custodian: isSubCustodian}}
    party: custodian
    has: lei place affiliated
    fields:
      custodianName: text typed; name of each custodian and sub-custodian in the census
      isSubCustodian: flag typed; has a sub-custodian; ~whether sub_custodian|subcustodian
      custodyType: text; type of custody; type custodian
      otherCustodianDesc: text; description of the other type of custody
  - under: shareholderServicingAgents/shareholderServicingAgent
    each: {noun: agent, columns: {agent: shareholderServiceAgentName}}
    party: shareholder servicing agent; servicing_agent
    has: lei place other affiliated
    fields:
      shareholderServiceAgentName: text; shareholder servicing agent; servicing_agent
      isShareholderServiceAgentSubshare: flag; has a sub-shareholder servicing agent
  - under: admins/admin
    each: {noun: administrator, columns: {administrator: adminName}}
    party: administrator; administrator|admin
    has: lei place other affiliated
    fields:
      adminName: text typed; name of each administrator in the census
      isAdminSubAdmin: flag; has a sub-administrator; sub_administrator|subadministrator|sub_admin
  - under: brokerDealers/brokerDealer
    each: {noun: broker, columns: {broker: brokerDealerName}, summed: true}
    party: affiliated broker-dealer; affiliated broker
    has: lei crd file place
    fields:
      brokerDealerName: text; affiliated broker-dealers; affiliated broker
      brokerDealerCommission: dollars; commissions paid to affiliated broker-dealers; affiliated commission, +how_much
  - under: brokers/broker
    each: {noun: broker, columns: {broker: brokerName}}
    party: broker
    has: lei crd file place
    fields:
      brokerName: text typed; name of each of the ten largest brokers in the census
      grossCommission: dollars typed; gross commissions of each of the ten largest brokers in the census
  - under: principalTransactions/principalTransaction
    each: {noun: dealer, columns: {dealer: principalName}}
    party: dealer in principal transactions; principal dealer|counterparty
    has: lei crd file place
    note: The form lists only the ten largest dealers.
    fields:
      principalName: text; name of each dealer in principal transactions
      principalTotalPurchaseSale: price; principal transactions with each dealer; principal_transaction|principal_trade, +counterparty purchase sale who
  - under: lineOfCredit/lineOfCreditDetails/lineOfCreditDetail
    each: {noun: credit line, columns: {commitment: isCreditLineCommitted}}
    fields:
      isCreditLineCommitted: text; commitment of the line of credit; credit_line committed|uncommitted
      lineOfCreditSize: price; size of the line of credit; credit_line, +limit; Several funds may share one line.
      lineOfCreditInstitutions/lineOfCreditInstitution/@creditInstitutionName: text; lenders of the line of credit; credit_line lender|bank|institution|who|provider
      soleCreditType/@creditType | sharedCreditType/@creditType: text; sharing of the line of credit; credit_line =shared|sole
      sharedCreditType/creditUser/@fundName: text; names of the other funds that may use the line of credit; credit_line other share|use
      sharedCreditType/creditUser/@secFileNo: text; file numbers of the other funds that may use the line of credit
      isCreditLineUsed | creditLineUsed/@isCreditLineUsed: flag; drew on its line of credit; credit_line draw|drew|drawn|use|tap|borrow, +down
      creditLineUsed/@averageCreditLineUsed: price; average amount drawn on the line of credit; average credit_line, +borrow outstanding use
      creditLineUsed/@daysCreditUsed: number; days on which the line of credit was used; day credit_line, +draw drawn
  - for:
      way: {Lending: lending; lend, Borrowing: borrowing; borrow}
    fields:
      interfund{way.path}Details/interfund{way.path}/@*LoanAverage: dollars; average amount of interfund {way.label}; average|amount interfund {way.say}
      interfund{way.path}Details/interfund{way.path}/@*DaysOutstanding: number; days of interfund {way.label}; +outstanding
  - under: liquidityClassifications/liquidityClassificationService
    each: {noun: service, columns: {service: liquidityName}}
    party: liquidity classification service; liquidity_classification
    has: lei place other affiliated
    fields:
      liquidityName: text; liquidity classification service; liquidity_classification, +provider vendor
      assetClassType | otherAssetDesc: text; asset classes of the liquidity classification service

  # Closed-end funds and small business investment companies
  - fields:
      isRightsOffering | rightsOfferingFunds/@isRightsOffering: flag; made a rights offering; rights_offering|rights_issue, +conduct
      rightsOfferingFunds/rightsOfferingFund/rightsOfferingTypes/rightsOffering*: text; types of security in the rights offering
      isSecondaryOffering | secondaryOfferings/@isSecondaryOffering: flag; made a secondary offering; secondary_offering, +conduct
      secondaryOfferings/*econdaryOffering*e | secondaryOfferings/otherSecondaryOfferingDesc: text; types of security in the secondary offering
      isRepurchaseSecurity | repurchaseSecurities/@isRepurchaseSecurity: flag; repurchased its own securities; ~whether repurchase|buy_back|buyback|bought_back share|security|stock, buyback
      repurchaseSecurities/repurchaseSecurityType | repurchaseSecurities/otherRepurchaseSecurityDesc: text; types of security repurchased
      isDefaultLongTermDebt | longTermDebtDefault/@isDefaultLongTermDebt: flag; is in default on long-term debt; default debt
      isDividendsInArrears | divdInArrears/@isDividendsInArrears: flag; has dividends in arrears; arrears
      isSecuritiesModified: flag; modified the terms of its securities
      managementFee: percent typed; management fee; advisory_fee; Only closed-end funds report it, as a percentage of net assets.
      netOperatingExpenses: percent typed; net annual operating expenses; operating_expenses|expense_ratio, +percent; Only closed-end funds report them, as a percentage of net assets.
      marketPricePerShare: price; market price per share at the end of the fiscal year; market_price fiscal_year_end|n_cen|ncen, +per_share
      netAssetValuePerShare: price typed; NAV per share; =nav; Only closed-end funds report it, for the end of the fiscal year.
  - fields:
      managementFee: percent; management fee rate; management_fee|advisory_fee rate|percent; Only closed-end funds report it, as a percentage of net assets.
  - under: rightsOfferingFunds/rightsOfferingFund
    each: {noun: offering}
    fields:
      rightsOfferingParticipationPercent: percent; participation in the rights offering; +percent rate
  - under: securityRelatedItems/securityRelatedItem
    each: {noun: security, columns: {security: securityClassTitle}}
    fields:
      securityClassTitle: text; titles of the securities that it has issued; security issued
      description | otherSecurityDescription: text; types of the securities that it has issued
      commonStocks/commonStock/@commonStockExchange: text; exchange of a closed-end fund's securities
  - under: longTermDebtDefault/longTermDebtDefaults/longTermDebtDefault
    each: {noun: default, columns: {nature: "@defaultNature"}}
    fields:
      "@defaultNature": text; nature of the default
      "@defaultDate": date; date of the default
      "@defaultPerThousandAmount": price; amount of the default per $1,000 of face amount
      "@defaultTotalAmount": dollars; amount of the default
  - under: divdInArrears/dividendsInArrears/dividendsInArrear
    each: {noun: issue, columns: {issue: "@dividendIssueTitle"}}
    fields:
      "@dividendIssueTitle": text; issues with dividends in arrears
      "@dividendAmountPerShareInArrear": price; dividends in arrears per share; amount arrears
  - under: smallInvestmentAdvisers/smallInvestmentAdviser
    each: {noun: adviser, columns: {adviser: smallInvestmentAdviserName}}
    party: SBIC's adviser; sbic adviser
    has: lei crd file place hired
    fields:
      smallInvestmentAdviserName: text; SBIC's adviser; sbic adviser
  - under: terminatedSmallInvAdvisers/terminatedSmallInvAdviser
    each: {noun: adviser, columns: {adviser: smallInvestmentAdviserTerminatedName}}
    party: SBIC's terminated adviser; sbic terminated adviser
    has: lei crd file place ended
    fields:
      smallInvestmentAdviserTerminatedName: text; SBIC's terminated adviser; sbic terminated adviser
  - under: smallSubAdvisers/smallSubAdviser
    each: {noun: sub-adviser, columns: {sub_adviser: smallSubAdviserName}}
    party: SBIC's sub-adviser; sbic sub_adviser
    has: lei crd file place affiliated hired
    fields:
      smallSubAdviserName: text; SBIC's sub-adviser; sbic sub_adviser
  - under: terminatedSmallSubAdvisers/terminatedSmallSubAdviser
    each: {noun: sub-adviser, columns: {sub_adviser: smallSubAdviserTerminatedName}}
    party: SBIC's terminated sub-adviser; sbic terminated sub_adviser
    has: lei crd file place ended
    fields:
      smallSubAdviserTerminatedName: text; SBIC's terminated sub-adviser; sbic terminated sub_adviser
  - under: smallTransferAgents/smallTransferAgent
    each: {noun: transfer agent, columns: {transfer_agent: smallTransferAgentName}}
    party: SBIC's transfer agent; sbic transfer_agent
    has: lei file place affiliated
    fields:
      smallTransferAgentName: text; SBIC's transfer agent; sbic transfer_agent
      isSmallTransferAgentSubAdmin: flag; is an SBIC with a sub-transfer agent
  - under: smallCustodians/smallCustodian
    each: {noun: custodian, columns: {custodian: smallCustodianName}}
    party: SBIC's custodian; sbic custodian
    has: lei place affiliated
    fields:
      smallCustodianName: text; SBIC's custodian; sbic custodian
      isSmallCustodianSub: flag; is an SBIC with a sub-custodian
      custodyType | otherSmallCustodianDesc: text; SBIC's type of custody

  # Exchange-traded funds
  - fields:
      fundName: text; name of the ETF in Part E
      etfSeriesId: text; series id of the ETF in Part E
      securityExchanges/securityExchange/@fundExchange: text; listing exchange; what_exchange|which_exchange|stock_exchange, where listed|trade, +etf share; It is the exchange's ISO market identifier code.
      securityExchanges/securityExchange/@fundsTickerSymbol: text; ticker of the ETF; +share class
      isCollateralRequired: flag; requires authorized participants to post collateral; authorized_participant collateral
      creationUnitNumOfShares: number; shares in a creation unit; creation_unit, +size etf number_of how_many
      creationUnitRedeemedNumOfShares: number; shares in a redemption unit; redemption_unit, +size number_of how_many
      averagePercentagePurchased: percent; average percentage of creation units purchased in cash; percent creation cash
      standardDeviationPurchased: percent; standard deviation of the percentage of creation units purchased in cash
      creationUnitPurchasedInKind: percent; average percentage of creation units purchased in kind; percent creation in_kind
      creationUnitPurchasedSDInKind: percent; standard deviation of the percentage of creation units purchased in kind
      averagePercentageRedeemed: percent; average percentage of creation units redeemed in cash; percent redemption cash
      percentSDRedeemed: percent; standard deviation of the percentage of creation units redeemed in cash
      creationUnitPercentageRedeemedInKind: percent; average percentage of creation units redeemed in kind; percent redemption in_kind
      creationUnitSDRedeemedInKind: percent; standard deviation of the percentage of creation units redeemed in kind
      creationUnitTransactionFeePerUnit: price; average fee per creation unit purchased; creation fee, +transaction
      creationUnitTransactionFeeManyUnits: price; average fee per order of creation units purchased
      creationUnitTransactionFeePercentagePerUnit: percent; average fee as a percentage of creation units purchased
      creationUnitTransactionFeeCashPerUnit: price; average fee per creation unit purchased with cash
      creationUnitTransactionFeeCashManyUnits: price; average fee per order of creation units purchased with cash
      creationUnitTransactionFeeCashPercentagePerUnit: percent; average fee as a percentage of creation units purchased with cash
      purchaseCreationUnitDollarPerUnit: price; average fee per creation unit redeemed; creation_unit redemption fee, +transaction
      purchaseCreationUnitDollarPerMoreUnits: price; average fee per order of creation units redeemed
      purchaseCreationUnitDollarPercentagePerUnit: percent; average fee as a percentage of creation units redeemed
      purchaseCreationUnitCashPerUnit: price; average fee per creation unit redeemed for cash
      purchaseCreationUnitCashPerMoreUnits: price; average fee per order of creation units redeemed for cash
      purchaseCreationUnitCashPercentagePerUnit: percent; average fee as a percentage of creation units redeemed for cash
      isByAffiliatedPerson: flag; is a unit trust ETF whose index an affiliate built
      isExclusiveFund: flag; is a unit trust ETF whose index was built exclusively for it
      beforeFundFeesExpensesDiff: percent; unit trust ETF's tracking difference before fees
      afterFundFeesExpensesDiff: percent; unit trust ETF's tracking difference after fees
      beforeFundFeesExpensesSd: percent; unit trust ETF's tracking error before fees
      afterFundFeesExpensesSd: percent; unit trust ETF's tracking error after fees
      isInKindETF: flag; is an in-kind ETF; in_kind_etf
  - under: authorizedParticipants/authorizedParticipant
    each: {noun: authorized participant, columns: {participant: "@authorizedParticipantName"}, summed: true}
    party: authorized participant; authorized_participant
    has: lei crd file
    fields:
      "@authorizedParticipantName": text; authorized participants; +etf
      "@authorizedParticipantPurchaseValue": dollars; purchases by authorized participants; authorized_participant creation|create, +amount share
      "@authorizedParticipantRedeemValue": dollars; redemptions by authorized participants; +amount share

  # Unit investment trusts
  - under: depositors/depositor
    each: {noun: depositor, columns: {depositor: depositorName}}
    party: depositor
    has: lei crd place
    fields:
      depositorName: text; depositor
      depositorUltimateParentname: text; ultimate parent of the depositor; parent depositor
  - under: uitAdmins/uitAdmin
    each: {noun: administrator, columns: {administrator: uitAdminName}}
    party: unit trust's administrator; uit|unit_trust administrator
    has: lei place other affiliated
    fields:
      uitAdminName: text; unit trust's administrator; uit|unit_trust administrator
      isUitAdminSubAdmin: flag; is a unit trust with a sub-administrator
  - under: notRegistrantSeparateInsuranceAccount/sponsors/sponsor
    each: {noun: sponsor, columns: {sponsor: sponsorName}}
    party: unit trust's sponsor; uit|unit_trust sponsor
    has: lei crd place
    fields:
      sponsorName: text; unit trust's sponsor; uit|unit_trust sponsor
  - under: notRegistrantSeparateInsuranceAccount/trustees/trustee
    each: {noun: trustee, columns: {trustee: trusteeName}}
    party: unit trust's trustee; uit|unit_trust trustee
    has: place
    fields:
      trusteeName: text; unit trust's trustee; uit|unit_trust trustee
  - under: notRegistrantSeparateInsuranceAccount
    fields:
      numOfExistingSeries: count; number of the unit trust's existing series
      seriesCIKs/seriesCIK/@cik: text; CIKs of the unit trust's series
      numOfNewSeriesRegistration: count; number of the unit trust's new series
      newSeriesAggregateValue: dollars; value of the unit trust's new series
      numOfSeriesCurrentProspectus: count; number of series with a current prospectus
      numOfExistingSeriesAdditionalUnits: count; number of series that registered additional units
      additionalUnitsTotalValue: dollars; value of the additional units
      unitInPortfolioValue: dollars; value of units placed in the portfolios of later series
      totalAssetsSeries: dollars; total assets of the unit trust's series
  - fields:
      "*egistrantSeparateInsuranceAccount/@isRegistrantSeparateInsuranceAccount": flag; is a separate account of an insurance company; insurance separate_account
      registrantSeparateInsuranceAccount/@separateAccountSeriesId: text; series id of the separate account
      numOfContracts: count; number of insurance contracts in force; ~count contract in_force
      isRule6C7Reliance: flag; relied on Rule 6c-7; 6c-7
      isRule11A2Reliance: flag; relied on Rule 11a-2; 11a-2
      isRule12D1Dash4Reliance: flag; is a unit trust that relied on Rule 12d1-4
      isRule12D1GReliance: flag; is a unit trust that relied on Section 12(d)(1)(G)
  - under: contractSecurities/contractSecurity
    each: {noun: contract, columns: {contract: "@separateAccountSecurityName"}, summed: true}
    fields:
      "@separateAccountSecurityName": text; insurance contracts of the separate account
      "@separateAccountContractId": text; ids of the insurance contracts
      "@separateAccountTotalAsset": dollars; total assets of the insurance contracts
      "@numContractsSold": count; number of insurance contracts sold
      "@grossPremiumReceived": dollars; gross premiums received; gross_premium
      "@grossPremiumReceivedSection1035": dollars; gross premiums received in Section 1035 exchanges; premium 1035
      "@numContractsAffected": count; number of contracts with premiums from Section 1035 exchanges
      "@contractValueRedeemed": dollars; insurance contract value redeemed
      "@contractValueRedeemedSection1035": dollars; contract value redeemed in Section 1035 exchanges; redemption 1035
      "@numContractsAffectedRedeemed": count; number of contracts redeemed in Section 1035 exchanges
  - under: divestments/divestment
    each: {noun: divestment, columns: {issuer: "@divestmentSecurityName"}}
    fields:
      "@divestmentSecurityName": text; issuers divested under Section 13(c); divested 13c
      "@divestmentSecurityTickerSymbol": text; ticker of each divestment
      "@divestmentSecurityCusipNo": text; CUSIP of each divestment
      "@divestedNumShares": number; shares in each divestment under Section 13(c)
      "@divestedDate": date; date of each divestment
      "@divestmentStatuteName": text; statute behind each divestment
  - under: registrantHeldSecurities/registrantHeldSecurity
    each: {noun: security, columns: {cusip: "@registrantHoldsSecurityCusipNo"}}
    fields:
      "@registrantHeldSecurityTickerSymbol": text; ticker of each security still held of a divested issuer
      "@registrantHoldsSecurityCusipNo": text; CUSIP of each security still held of a divested issuer
      "@registrantNumShare": number; shares still held of a divested issuer
