# Questions on the filings of tests/field_filings.py. An answer is its value, its rows (each as some of its cells), or a status.
firms:
  Where is Ombrel Capital based?: NEW YORK, New York, United States
  Where is Tarnwick Partners headquartered?: Haifa, L3, Israel
  Ombrel Capital's phone number: 555-0102
  Ombrel Capital's phone number in 2023: 555-0100
  What is the CRD number of Vestry Lane Advisors?: "502"
  Tarnwick Partners CIK: "0000000043"
  Who signed Tarnwick Partners' 13F?: Signer One
  Who signed Tarnwick Partners' 13F, and their title?: [[Signer One, Treasurer]]
  When was Tarnwick Partners' 13F signed?: "2024-02-14"
  How many clients does Ombrel Capital have?: 9
  How many pension clients does Ombrel Capital have?: 3
  How many accounts does Ombrel Capital manage?: 9
  How many discretionary accounts does Ombrel Capital manage?: 5
  Ombrel Capital's AUM from pension plans: 400
  Ombrel Capital's AUM from US clients: 1200
  What percent of Ombrel Capital's AUM is from non-US clients?: 25
  Change in Ombrel Capital's AUM from non-US clients from 2023 to 2024: 200
  Does Vestry Lane Advisors charge performance fees?: "No"
  Which advisers charge performance fees?: [[Ombrel Capital LLC]]
  Which adviser has the most accounts?: Ombrel Capital LLC
  Which advisers are based in York?: [[VESTRY LANE ADVISORS LTD]]
  How many advisers are based in the UK?: 1

private funds:
  What is the minimum investment in Marram Offshore?: 250000
  Where is Marram Offshore domiciled?: Cayman Islands
  What type of fund is Sedge Ventures?: Venture Capital Fund
  Is Sedge Ventures a hedge fund?: "No"
  Which of Ombrel Capital's private funds has the most investors?: Sedge Ventures LP
  Number of beneficial owners of Ombrel Capital's hedge funds: [[Marram Offshore Ltd, 12]]

months:
  Quillon Bond Fund's return in March 2024: 0.3
  Quillon Bond Fund's return in month 1: 0.1
  Monthly returns of Quillon Bond Fund: [["2024-01-31", 0.1], ["2024-03-31", 0.3]]
  Quillon Growth Fund's return in December 2023: [[Class R-5, 2], [Class R-5E, 2.5]]
  Quillon Growth Fund Class R-5 return in March 2024: 5
  What did QGREX return in February 2024?: 7
  Which share class of Quillon Growth Fund had the highest return in April 2024?: Class R-5E
  Quillon Growth Fund's redemptions in Q1 2024: 28
  Total redemptions of Quillon Growth Fund: 56
  Quillon Growth Fund's net flows in April 2024: 68
  Which fund had the largest redemptions in February 2024?: Quillon Growth Fund

funds:
  When does Quillon Bond Fund's fiscal year end?: "2024-10-31"
  LEI and series id of Quillon Bond Fund: [[TEST00FUND0000000002, S000000002]]
  Quillon Growth Fund's tickers: [[Class R-5, QGRVX], [Class R-5E, QGREX]]
  Quillon Bond Fund's borrowings: 42
  Quillon Bond Fund's bank borrowings: 30
  Quillon Bond Fund DV01: [[USD, 30], [EUR, 3]]
  Quillon Bond Fund 10-year EUR DV01: 2
  Does Quillon Growth Fund lend securities?: "Yes"
  Which funds lend securities?: [[Quillon Growth Fund]]
  Which funds do not lend securities?: [[Quillon Bond Fund]]
  Do Ombrel Capital's funds lend securities?: [[Quillon Growth Fund, "Yes"], [Quillon Bond Fund, "No"]]
  Is Quillon Bond Fund an index fund?: "No"
  Is Quillon Bond Fund diversified?: "No"
  Is Quillon Bond Fund non-diversified?: "Yes"
  Quillon Growth Fund's tracking error: [[0.05, 0.07]]
  Quillon Growth Fund's tracking error after fees: 0.07
  Total commissions paid by Ombrel Capital's funds: 75
  Who is the CCO of Quillon Bond Fund?: Officer One
  How many directors does Quillon Trust have?: 3
  Who are the independent directors of Quillon Bond Fund?: [[Director One], [Director Three]]
  CRD of each director of Quillon Bond Fund: [[Director Two, "777"]]
  How many series does Quillon Trust have?: 3

money funds:
  What kind of money fund is Quillon Reserve Fund?: Prime
  How much cash does Quillon Reserve Fund hold?: 17
  Quillon Reserve Fund's weekly liquid assets percentage: 52
  Quillon Reserve Fund's weekly liquid assets percentage on June 3, 2024: 50
  Quillon Reserve Fund's weekly liquid assets percentage in May 2024: 45
  Quillon Reserve Fund's weekly liquid assets percentage on May 10, 2024: 42
  Which money funds have weekly liquid assets above 51%?: [[Quillon Reserve Fund, 52]]
  Minimum investment for the Select class of Quillon Reserve Fund: 50000
  Quillon Reserve Fund's redemptions: 100
  Quillon Reserve Fund's redemptions by class in May 2024: [[Investor Class, 4], [Select Class, 6]]

typed datasets keep their questions:
  Which funds have hired Ombrel Capital as adviser?: [[Quillon Growth Fund], [Quillon Bond Fund], [Quillon Reserve Fund]]
  Quillon Bond Fund's net assets: 1000

blank:
  Vestry Lane Advisors' AUM from pension plans: {status: no_data}
  Does Ombrel Capital charge hourly fees?: {status: no_data}
  Which advisers charge hourly fees?: {status: no_data}
  Minimum investment in Sedge Ventures: {status: no_data}
  Quillon Bond Fund's net income from securities lending: {status: no_data}
  Does Quillon Reserve Fund lend securities?: {status: no_data}
  Quillon Bond Fund's return in February 2024: {status: no_data}
  Quillon Growth Fund's redemptions in 2024: {status: no_data}
  Quillon Reserve Fund's redemptions in Q2 2024: {status: no_data}
  Quillon Growth Fund Class R-6 return in March 2024: {status: no_data}

near misses:
  Ombrel Capital's discretionary AUM from pension plans: {status: clarify}
  How many Japanese clients does Ombrel Capital have?: {status: clarify}
  What is Ombrel Capital's performance fee?: {status: clarify}
  Quillon Bond Fund 7-year DV01: {status: clarify}
  Where is the manager of Quillon Bond Fund based?: {status: clarify}
  What are the directors of Quillon Bond Fund paid?: {status: no_data}
  Total tracking error after fees of Ombrel Capital's funds: {status: clarify}
