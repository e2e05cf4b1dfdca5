# The paper's ten ratios. A reading is the first of `readings` whose bound the value reaches, and holds no figure.
# trend: how a rise and a fall on the year are put, once they pass `moves`. lender: it also fits a bank or an insurer.
gross_margin:
  label: Gross margin
  unit: percent
  formula: Gross profit / revenue
  readings: [[50, Keeps most of each sale after direct costs], [20, Direct costs take the larger part of each sale], [0, Little is left after direct costs], [-.inf, Sells below cost]]
  trend: {moves: 0.3, up: wider than a year ago, down: narrower than a year ago}
operating_margin:
  label: Operating margin
  unit: percent
  formula: Operating income / revenue
  readings: [[20, Operations are highly profitable], [8, Operations are soundly profitable], [0, Operations are thinly profitable], [-.inf, Operations lose money]]
  trend: {moves: 0.3, up: better than a year ago, down: worse than a year ago}
net_margin:
  label: Net margin
  unit: percent
  lender: true
  formula: Net income / revenue
  readings: [[15, High], [5, Moderate], [0, Thin], [-.inf, A loss]]
  trend: {moves: 0.3, up: better than a year ago, down: worse than a year ago}
eps_surprise:
  label: EPS surprise
  unit: percent
  lender: true
  formula: (EPS - estimate) / estimate
  readings: [[10, A wide beat], [0, A beat], [-10, A miss], [-.inf, A wide miss]]
free_cash_flow:
  label: Free cash flow
  unit: money
  formula: Operating cash flow - capital spending
  readings: [[0, Operations paid for investment], [-.inf, Used cash after investment]]
  trend: {moves: 0, up: better than a year ago, down: worse than a year ago}
capex_to_cash_flow:
  label: Capital spending to cash flow
  unit: percent
  formula: Capital spending / operating cash flow
  readings: [[100, Invests more than operations bring in], [50, Reinvests most of its cash flow], [-.inf, Most of its cash flow is left free]]
cash_conversion:
  label: Cash conversion
  unit: times
  formula: Operating cash flow / net income
  readings: [[1, Cash flow covers earnings], [0.5, Cash flow trails earnings], [-.inf, Little or none of the earnings came as cash]]
net_debt:
  label: Net debt
  unit: money
  formula: Debt - cash and equivalents
  readings: [[0, 'More debt than cash, not counting investments'], [-.inf, More cash than debt]]
  trend: {moves: 0, up: worse than a year ago, down: better than a year ago}
current_ratio:
  label: Current ratio
  unit: times
  formula: Current assets / current liabilities
  readings: [[1.5, Near-term bills are well covered], [1, Near-term bills are covered], [-.inf, Current liabilities exceed current assets]]
debt_to_equity:
  label: Debt to equity
  unit: times
  formula: Debt / equity
  readings: [[2, Heavy borrowing], [0.75, Moderate borrowing], [-.inf, Light borrowing]]
  trend: {moves: 0.05, up: more than a year ago, down: less than a year ago}
