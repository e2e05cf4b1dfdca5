label: service providers of registered funds
description: A registered fund's custodians, auditor, administrator, transfer agent and brokers, from its N-CEN.
forms: {N-CEN: "true"}
source: parties
subject: fund
implies: [fund, funds, fiscal]
lists: [provider, fund]
needs_segment: true
compared_by: provider
fallback: private_fund_providers

measures:
  commissions:
    definition: Commissions are the gross commissions that the N-CEN reports for its largest brokers.
    implies: [paid]
    sql: sum(amount)

dimensions:
  provider:
    terms: [firms]
    key: party_id
    columns: {provider: party}
    names: provider
    adds_up: true
    narrows: parties

segments:
  custodian:
    label: custodians
    definition: A fund's custodians leave out its sub-custodians.
    sql: role = 'custodian'
  sub_custodian: {label: sub-custodians, sql: role = 'sub_custodian'}
  auditor:
    label: auditors
    definition: A fund's auditor is its registrant's.
    sql: role = 'auditor'
  administrator: {label: administrators, sql: role = 'administrator'}
  transfer_agent: {label: transfer agents, sql: role = 'transfer_agent'}
  broker:
    label: brokers
    definition: The N-CEN lists only the ten brokers that were paid the most.
    sql: role = 'broker'
    measure: commissions
