# Form ADV Part 1A, under the column names of the SEC's bulk files.
form: ADV
of: firm
sections:
  - fields:
      FilingID: text; IARD filing id
      FormVersion: text; version of the form; adv version
      1A: text; legal name; full_name, +full
      1B1: text; business name; dba, doing_business_as, trade_name, trading_name, +primary
      1B2: flag; files an umbrella registration; umbrella_registration, relying_adviser
      1C-Legal: flag; changed its legal name
      1C-Business: flag; changed its business name
      1C-New Name: text; new name
      1D: text; SEC file number; file_number, sec_number, 801_number, +sec 801
      1D3 | 1N-CIK: text; CIK
      1E1: text; CRD
      1F1-Street 1 & 1F1-Street 2 & 1F1-City & 1F1-State & 1F1-Postal & 1F1-Country: text; address; +based office business
      1F1-City & 1F1-State & 1F1-Country: text place; location of the principal office; where|~place based|office, =location, =headquarters|=hq, +place_of_business
      1F1-Street 1: text; street; +based office
      1F1-Street 2: text; second line of the street address; suite|floor
      1F1-City: text; city; +based office
      1F1-State: text; state of the principal office; what_state|which_state|home_state, state based|office
      1F1-Country: text; country of the principal office; what_country|which_country|home_country based|office|from|~whether, country based|office
      1F1-Postal: text; zip code; +based office
      1F1-Private: flag; has its principal office in a private residence; private_residence
      1F2-M-F: text; business days are Monday to Friday
      1F2-Other: text; other business days
      1F2-Hours: text; business hours; office_hours|opening_hours
      1F3: text; phone number; +based office main contact
      1F4: text; fax number; +office
      1F5: count; number of other offices; ~count office|branch, +additional branch besides
      1G-Street 1 & 1G-Street 2 & 1G-City & 1G-State & 1G-Postal & 1G-Country: text; mailing address
      1G-Private: flag; has its mailing address in a private residence
      1I: flag; has a website or a social media account; ~whether website|social_media
      1L: flag; keeps books and records away from its principal office; book record, +elsewhere somewhere other location
      1M: flag; is registered with a foreign financial regulator; non_us regulator|regulatory_authority|regulated, registered abroad|overseas
      1N: flag; is a public reporting company; public_company|publicly_traded|public_reporting
      1O: flag; has $1 billion or more of assets of its own; billion balance_sheet|own_assets
      1OAmount: text; range of its own assets
      1P: text; LEI
      5A: count typed; number of employees; =headcount
      5B1: count; number of employees in advisory functions; ~count employee advisory|research, ~count investment_professional|advisory_personnel, +perform investment including role
      5B2: count; number of registered representatives of a broker-dealer; ~count registered_representative|registered_rep, +employee
      5B3: count; number of investment adviser representatives; ~count iar|adviser_rep, +employee registered state
      5B4: count; number of representatives of another adviser; +employee registered state investment
      5B5: count; number of licensed insurance agents; ~count insurance agent, +employee
      5B6: count; number of solicitors; ~count solicit client, +firm person
      5C1: count; number of clients with no regulatory AUM; ~count client without|no aum
      5C2: percent; percentage of clients who are non-US persons; percent client non_us, +base
      5D1* Other: text; description of the other clients
      5D1a + 5D1b + 5D1c + 5D1d + 5D1e + 5D1f + 5D1g + 5D1h + 5D1i + 5D1j + 5D1k + 5D1l + 5D1m + 5D1n: >-
        count; number of clients; +advisory; It adds up Item 5.D's types of client. A type with fewer than five may
        give no number, and then adds nothing.
      5E7-Other: text; description of the other compensation
      5F1: flag; provides continuous management of securities portfolios; continuous supervisory|management, +regular service
      5F2a: dollars typed; discretionary regulatory AUM; discretionary aum
      5F2b: dollars typed; non-discretionary regulatory AUM; non_discretionary aum
      5F2c: dollars typed; regulatory AUM; =aum|=raum
      5F2a / 5F2c: fraction; percentage of AUM that is discretionary; +managed basis
      5F2b / 5F2c: fraction; percentage of AUM that is non-discretionary; +managed basis
      5F2d: count; number of discretionary accounts; +client
      5F2e: count; number of non-discretionary accounts; +client
      5F2f: count; number of accounts; total_account, +client under_management advisory
      5F3: dollars; AUM of non-US clients; aum|how_much non_us client|person|investor, +belong manage money
      5F2c - 5F3: dollars; AUM of US clients; aum us_client|domestic_client|american_client|us_person|us_investor; It is all regulatory AUM less that of non-US clients.
      5F3 / 5F2c: fraction; percentage of AUM from non-US clients; percent aum non_us client|person|investor, +belong
      5G12-Other: text; description of the other advisory services
      5H: text; range of the number of financial planning clients; ~count financial_planning client
      5H-Other: count; financial planning clients beyond 500
      5I1: flag; takes part in a wrap fee program; wrap, +participate fee
      5I2a: dollars; AUM as sponsor of a wrap fee program; aum wrap sponsor
      5I2b: dollars; AUM as portfolio manager of a wrap fee program; aum wrap portfolio_manager
      5I2c: dollars; AUM as both sponsor and portfolio manager of a wrap fee program
      5J1: flag; advises only on limited types of investment
      5J2: flag; computes client assets otherwise in its brochure; brochure different method
      5K1: flag; has separately managed accounts; separately_managed_account|sma|smas|separate_account, +client
      5K2: flag; borrows for separately managed accounts; borrow|leverage separately_managed_account|sma|smas, +client behalf transaction
      5K3: flag; uses derivatives in separately managed accounts; derivative separately_managed_account|sma|smas, +client behalf transaction
      5K4: flag; has a custodian that holds a tenth of its separately managed accounts
      5L1a: flag; advertises performance results; advertise|marketing performance, +include material
      5L1b: flag; advertises specific investment advice
      5L1c: flag; advertises testimonials; testimonial, +include marketing
      5L1d: flag; advertises endorsements; endorsement, +include marketing
      5L1e: flag; advertises third-party ratings; third_party rating, +include marketing
      5L2: flag; pays for testimonials, endorsements or ratings; pay|paid|compensate testimonial|endorsement|rating
      5L3: flag; advertises hypothetical performance; hypothetical performance, +include marketing
      5L4: flag; advertises predecessor performance; predecessor performance, +include marketing
      6A14-Other: text; description of the other financial business
      6B1: flag; is engaged in a business that the form does not list; other_business
      6B2: flag; has that other business as its primary business; primary_business
      6B3: flag; sells other products or services to its clients
      7B: flag; advises private funds; ~whether advise|manage|run private_fund
      8A1: flag; trades with clients as principal; principal_transaction|principal_trade
      8A2: flag; trades for itself in securities that it recommends
      8A3: flag; recommends securities in which it has a proprietary interest; proprietary_interest
      8B1: flag; executes agency cross transactions; agency_cross
      8B2: flag; recommends securities that it underwrites
      8B3: flag; recommends securities in which it has a sales interest; sales_interest
      8C1: flag; has discretion over which securities are traded
      8C2: flag; has discretion over the amount traded
      8C3: flag; has discretion over which broker is used
      8C4: flag; has discretion over commission rates
      8D: flag; chooses brokers that are related persons
      8E: flag; recommends brokers to clients
      8F: flag; recommends brokers that are related persons
      8G1: flag; receives soft dollar benefits; soft_dollar, +research
      8G2: flag; receives only soft dollars that Section 28(e) covers
      8H | 8H1: flag; pays others for client referrals; pay|compensate referral
      8H2: flag; pays its employees for obtaining clients
      8I: flag; is paid for client referrals; receive compensation referral
      9A1a: flag; has custody of clients' cash; custody cash, +bank_account
      9A1b: flag; has custody of clients' securities; custody security
      9A1a | 9A1b: flag; has custody of client assets; ~whether custody client
      9A2a: dollars; amount of client assets in its custody; amount|aum custody, +client
      9A2b: count; number of clients whose assets are in its custody; ~count client custody
      9B1a: flag; has a related person with custody of clients' cash
      9B1b: flag; has a related person with custody of clients' securities
      9B2a: dollars; amount of client assets in a related person's custody
      9B2b: count; number of clients whose assets are in a related person's custody
      9C1: flag; has a qualified custodian send quarterly statements
      9C2: flag; has its pooled vehicles audited each year
      9C3: flag; undergoes a surprise examination; surprise exam|examination|audit, +annual
      9C4: flag; obtains an internal control report
      9D1: flag; acts as a qualified custodian
      9D2: flag; has a related person that acts as a qualified custodian
      9E: text; date on which the surprise examination began
      9F: count; number of qualified custodians
      10A: flag; has a control person that the form does not name
      "11": flag; has disciplinary events involving it or its supervised persons; disciplinary, +history disclosure record

  - for:
      t:
        a: individuals; =individuals|individual_client|individual_investor|retail
        b: high net worth individuals; high_net_worth|hnw|hnwi|wealthy
        c: banks and thrifts; bank|thrift
        d: investment companies; investment_company|mutual_fund_client
        e: business development companies; business_development_company|bdc|bdcs
        f: pooled investment vehicles; pooled
        g: pension and profit sharing plans; pension|retirement_plan|profit_sharing
        h: charitable organizations; charity|charitable|nonprofit|non_profit
        i: state or municipal government entities; government_entity|government_client|municipality|municipal_government|municipal_client
        j: other investment advisers; other_adviser|other_investment_adviser
        k: insurance companies; insurance|insurer
        l: sovereign wealth funds and foreign official institutions; sovereign_wealth|swf|swfs
        m: corporations and other businesses; corporation|corporate_client
        n: clients of other types; other_client|other_type
    fields:
      5D1{t.path}: count; number of clients that are {t.label}; ~count {t.say}, +client
      5D2{t.path}: flag; has fewer than five clients that are {t.label}
      5D3{t.path}: dollars; AUM of {t.label}; aum {t.say}, how_much manage|client {t.say}, +money
      5D3{t.path} / 5F2c: fraction; percentage of AUM from {t.label}; percent aum {t.say}, +client

  - for:
      n:
        1: a percentage of assets under management; asset_based|percentage_of_aum|percentage_of_assets|management_fee
        2: hourly fees; hourly|by_the_hour
        3: subscription fees; subscription_fee
        4: fixed fees; fixed_fee|flat_fee
        5: commissions; charge_commission|by_commission
        6: performance-based fees; performance_fee|performance_based|incentive_fee|carried_interest
        7: other compensation; other_compensation|other_fee
    fields:
      5E{n.path}: flag; charges {n.label}; {n.say}, +compensated compensation fee client

  - for:
      n:
        1: financial planning
        2: portfolio management for individuals or small businesses; portfolio_management individual
        3: portfolio management for investment companies
        4: portfolio management for pooled investment vehicles; portfolio_management pooled
        5: portfolio management for businesses or institutional clients; portfolio_management institutional
        6: pension consulting
        7: selection of other advisers
        8: periodicals or newsletters; newsletter|periodical
        9: security ratings or pricing; security_rating
        10: market timing
        11: educational seminars or workshops; seminar|workshop
        12: other advisory services; other_advisory_service
    fields:
      5G{n.path}: flag; provides {n.label}; {n.say}, +service publish

  - for:
      n:
        1: a broker-dealer; broker_dealer
        2: a registered representative of a broker-dealer; registered_representative
        3: a commodity pool operator or trading advisor; commodity_pool_operator|commodity_trading_advisor|cpo|cta
        4: a futures commission merchant; futures_commission_merchant|fcm
        5: a real estate broker; real_estate broker|agent
        6: an insurance broker; insurance_broker|insurance_agent
        7: a bank; a_bank
        8: a trust company; trust_company
        9: a municipal advisor; municipal_advisor
        10: a security-based swap dealer; swap_dealer
        11: a major security-based swap participant; swap_participant
        12: an accounting firm; accounting_firm
        13: a law firm; law_firm|lawyer
        14: another seller of financial products; financial_product
    fields:
      6A{n.path}: flag; is also in business as {n.label}; ~whether also|registered_as|act_as {n.say}

  - for:
      n:
        1: a broker-dealer; broker_dealer
        2: another investment adviser; adviser
        3: a municipal advisor; municipal_advisor
        4: a security-based swap dealer; swap_dealer
        5: a major security-based swap participant; swap_participant
        6: a commodity pool operator or trading advisor; commodity_pool_operator|commodity_trading_advisor|cpo|cta
        7: a futures commission merchant; futures_commission_merchant|fcm
        8: a bank or thrift; bank|thrift
        9: a trust company; trust_company
        10: an accounting firm; accounting_firm
        11: a law firm; law_firm|lawyer
        12: an insurance company or agency; insurance
        13: a pension consultant; pension_consultant
        14: a real estate broker; real_estate broker
        15: a sponsor of limited partnerships; sponsor limited_partnership
        16: a sponsor or general partner of pooled vehicles; general_partner pooled
    fields:
      7A{n.path}: flag; has a related person that is {n.label}; affiliated {n.say}

  - for:
      n:
        A1: was convicted of a felony
        A2: was charged with a felony
        B1: was convicted of an investment-related misdemeanor
        B2: was charged with an investment-related misdemeanor
        C1: was found by the SEC or CFTC to have made a false statement
        C2: was found by the SEC or CFTC to have violated its rules
        C3: was found by the SEC or CFTC to have cost a business its authorization
        C4: had an order entered against it by the SEC or CFTC
        C5: was fined or told to cease and desist by the SEC or CFTC
        D1: was found by another regulator to have been dishonest
        D2: was found by another regulator to have violated its rules
        D3: was found by another regulator to have cost a business its authorization
        D4: had an order entered against it by another regulator
        D5: had a license denied, suspended or revoked by another regulator
        E1: was found by a self-regulatory organization to have made a false statement
        E2: was found by a self-regulatory organization to have violated its rules
        E3: was found by a self-regulatory organization to have cost a business its authorization
        E4: was expelled, suspended or barred by a self-regulatory organization
        F: lost its authorization as an attorney, accountant or federal contractor
        G: faces a pending regulatory proceeding
        H1a: was enjoined by a court
        H1b: was found by a court to have violated investment rules
        H1c: settled a civil action that a financial regulator brought
        H2: faces a pending civil proceeding
    note: The question covers the firm and its advisory affiliates.
    fields:
      11{n.path}: flag; {n.label}

  - of: private_fund
    for:
      t:
        Hedge: hedge fund; hedge_fund
        Liquidity: private liquidity fund; private_liquidity_fund
        Private Equity: private equity fund; private_equity|pe_fund|buyout
        Real Estate: real estate fund; real_estate_fund
        Securitized Asset: securitized asset fund; securitized
        Venture Capital: venture capital fund; venture_capital|vc|venture_fund
    fields:
      Fund Type = {t.path} Fund: flag typed; is a {t.label}; {t.say}

  - of: private_fund
    fields:
      Fund Name: text typed; name of the private fund in Schedule D
      Fund ID: text; private fund identification number; id, 805_number, +805
      State & Country: text place; domicile; where|~place based|registered, +law located
      State: text; state of organization; state domicile|based|registered, +law
      Country: text; country of organization; country domicile|based|registered, +law
      3(c)(1) Exclusion: flag; relies on the 3(c)(1) exclusion; 3c1|3_c_1, +section exemption qualify
      3(c)(7) Exclusion: flag; relies on the 3(c)(7) exclusion; 3c7|3_c_7, +section exemption qualify
      Master Fund: flag; is a master fund; ~whether master
      Feeder Fund: flag; is a feeder fund; ~whether feeder
      Master Fund Name: text; name of its master fund; master feed|invest, +into
      Master Fund ID: text; identification number of its master fund
      Fund of Funds: flag; is a fund of funds, investing in others; fund_of_funds|fof
      Fund Invested Self or Related: flag; invests in funds that the adviser or a related person manages
      Fund Invested in Securities: flag; invested in registered investment companies
      Fund Type: text; type of fund; strategy_type
      Fund Type Other: text; description of the other type of fund
      Gross Asset Value: dollars typed; gross asset value; gav|gross_assets
      Minimum Investment: price; minimum investment; minimum commitment|ticket|subscription|invest|put, =minimum|=minimums, +owner initial size amount can
      Owners: count; number of beneficial owners; +invested
      "%Owned You or Related": percent; percentage owned by the adviser and related persons; percent own adviser|affiliated|insider|manager|gp, insider|gp|adviser ownership, +beneficially
      "%Owned Funds": percent; percentage owned by funds of funds; percent fund_of_funds, fund_of_funds ownership, +beneficially held
      "%Owned Non-US": percent; percentage owned by non-US persons; percent non_us, non_us ownership, how_much non_us own, +beneficially owner held
      Sales Limited: flag; limits sales to qualified clients; qualified_client
      Subadviser: flag; has the firm as a sub-adviser only
      Other IAs Advise: flag; has other advisers too; other_adviser|other_investment_adviser, +advise
      Clients Solicited: flag; is offered to the adviser's clients; client solicited, +invest
      Percentage Invested: percent; percentage of the adviser's clients who invest in it; percent client invest
      Exempt from Registration: flag; has relied on Regulation D; regulation_d|reg_d|form_d, +exemption
      Annual Audit: flag; is audited each year; ~whether =audited|annual_audit, +annual annually financial_statement subject
      GAAP: flag; has statements prepared under US GAAP; gaap, +financial accordance
      FS Distributed: flag; sends its audited statements to investors; audited distributed|sent, +financial
      Unqualified Opinion: text; answer on whether its audit opinion is unqualified; unqualified|clean opinion
      Prime Brokers: flag typed; uses a prime broker; ~whether prime_broker
      Custodians: flag typed; uses a custodian; ~whether custodian
      Administrator: flag typed; uses an outside administrator; ~whether administrator
      "% Assets Valued": percent; percentage of assets valued by an outsider; percent valued third_party|independent|independently|administrator|externally
      Marketing: flag; uses a marketer; ~whether marketer|placement_agent, +third_party
