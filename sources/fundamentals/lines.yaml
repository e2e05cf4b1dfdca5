# What each source calls a line of the statements, the best name first. "A + B" is the sum of those that are there.
revenue:
  alpha_vantage: [totalRevenue]
  sec: [RevenuesNetOfInterestExpense, Revenues, RevenueFromContractWithCustomerExcludingAssessedTax, SalesRevenueNet,
        RevenueFromContractWithCustomerIncludingAssessedTax, Revenue, RevenueFromContractsWithCustomers]
  table: [revenues, total revenue, total revenues, net revenue, sales, net sales]
eps:
  sec: [EarningsPerShareDiluted, EarningsPerShareBasicAndDiluted, DilutedEarningsLossPerShare]
  table: [diluted eps, eps diluted, earnings per share]
street_eps:
  alpha_vantage: [reportedEPS]
  table: [adjusted eps, reported eps, actual eps]
estimated_eps:
  alpha_vantage: [estimatedEPS]
  table: [eps estimate, consensus eps]
gross_profit:
  alpha_vantage: [grossProfit]
  sec: [GrossProfit]
operating_income:
  alpha_vantage: [operatingIncome]
  sec: [OperatingIncomeLoss, ProfitLossFromOperatingActivities]
  table: [operating profit]
net_income:
  alpha_vantage: [netIncome]
  sec: [NetIncomeLoss, ProfitLossAttributableToOwnersOfParent, ProfitLoss]
  table: [net earnings, net profit]
operating_cash_flow:
  alpha_vantage: [operatingCashflow]
  sec: [NetCashProvidedByUsedInOperatingActivities, NetCashProvidedByUsedInOperatingActivitiesContinuingOperations,
        CashFlowsFromUsedInOperatingActivities]
  table: [cash from operations, cash flow from operations, ocf]
capex:
  alpha_vantage: [capitalExpenditures]
  sec: [PaymentsToAcquirePropertyPlantAndEquipment, PaymentsToAcquireProductiveAssets,
        PurchaseOfPropertyPlantAndEquipmentClassifiedAsInvestingActivities]
  table: [capital expenditure, capital expenditures]
short_term_debt:
  alpha_vantage: [currentDebt, shortTermDebt]
  sec: [DebtCurrent, LongTermDebtCurrent + ShortTermBorrowings, LongTermDebtCurrent + CommercialPaper,
        LongTermDebtAndCapitalLeaseObligationsCurrent + ShortTermBorrowings,
        CurrentPortionOfLongtermBorrowings + ShorttermBorrowings]
  table: [current debt]
long_term_debt:
  alpha_vantage: [longTermDebtNoncurrent, longTermDebt]
  sec: [LongTermDebtNoncurrent, LongTermDebtAndCapitalLeaseObligations, ConvertibleDebtNoncurrent, LongtermBorrowings]
cash:
  alpha_vantage: [cashAndCashEquivalentsAtCarryingValue]
  sec: [CashAndCashEquivalentsAtCarryingValue, CashAndCashEquivalents]
  table: [cash and equivalents, cash & equivalents, cash and cash equivalents]
current_assets:
  alpha_vantage: [totalCurrentAssets]
  sec: [AssetsCurrent, CurrentAssets]
  table: [total current assets]
current_liabilities:
  alpha_vantage: [totalCurrentLiabilities]
  sec: [LiabilitiesCurrent, CurrentLiabilities]
  table: [total current liabilities]
equity:
  alpha_vantage: [totalShareholderEquity]
  sec: [StockholdersEquity, EquityAttributableToOwnersOfParent, Equity]
  table: [shareholders equity, stockholders equity, total equity]
