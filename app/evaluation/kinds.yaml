# What a gold line means by its `kind`, where it does not give these fields itself. The longest prefix counts.
#   difficulty  as in Table 2 of the FISHNET paper
#   template    the paper's words for the kind. A whole sentence that has them is templated, and any other variegated
#   agents      the forms that hold the figure, and `tables` their datasets. Any one of them is a right route

paper/cash_equity:
  {difficulty: easy, template: aggregate cash equity|cash equity positions, agents: [13F], tables: [positions]}
paper/options: {difficulty: easy, template: option positions, agents: [13F], tables: [positions]}
paper/raum: {difficulty: easy, template: regulatory AUM, agents: [ADV], tables: [advisers]}
paper/adviser_funds: {difficulty: easy, template: managed by, agents: [N-CEN], tables: [mandates]}
paper/prime_brokers: {difficulty: easy, template: prime brokers, agents: [ADV], tables: [private_fund_providers]}
paper/country_aum: {difficulty: easy, template: country-level AUM, agents: [N-PORT], tables: [holdings]}
paper/money_market: {difficulty: easy, template: money.market net assets, agents: [N-MFP], tables: [fund_sizes]}
paper/instrument_holdings: {difficulty: hard, template: holdings, agents: [N-PORT], tables: [holdings]}
paper/counterparty_split: {difficulty: hard, template: counterparty split, agents: [N-PORT], tables: [holdings]}
paper/custom_baskets: {difficulty: hard, template: custom baskets.* expir, agents: [N-PORT], tables: [holdings]}
paper/annual_total_assets:
  {difficulty: hard, template: total assets.* annual report, agents: [N-CSR], tables: [statements]}
# The paper's worked example, which its Table 2 lacks. It needs two agents, as its hard kinds do.
paper/wallet_share: {difficulty: hard, template: wallet share, agents: [N-PORT], tables: [holdings]}

decline: {difficulty: decline}
old_13f: {difficulty: open, agents: [13F], tables: [positions]}
open/: {difficulty: open}
open/portfolio_value: {difficulty: open, agents: [13F], tables: [positions]}
open/top_positions: &held {difficulty: open, agents: [13F, N-PORT], tables: [positions, holdings]}
open/shares_held: *held
open/weight: *held
open/new_and_exited: *held
open/threshold: *held
open/who_holds: {difficulty: open, agents: [13F, N-PORT, N-MFP], tables: [owners]}
open/service_providers:
  difficulty: open
  agents: [N-CEN, N-MFP, ADV]
  tables: [fund_providers, mandates, money_providers, private_fund_providers]
open/fund_size: {difficulty: open, agents: [N-PORT, N-MFP], tables: [fund_sizes]}
open/money_market_stats: {difficulty: open, agents: [N-MFP], tables: [fund_sizes, yields]}
open/private_funds: {difficulty: open, agents: [ADV], tables: [private_funds, private_fund_providers]}
open/annual_report: {difficulty: open, agents: [N-CSR], tables: [statements, statement_lines]}
open/notice: {difficulty: open, agents: [13F], tables: [other_managers]}
