label: service providers of registered funds
description: A registered fund's custodians, auditor, administrator, transfer agent and brokers, from its N-CEN.
forms: {N-CEN: "true"}
source: parties
subject: fund
implies: [fund, funds, fiscal, assets]
lists: [provider, fund]
needs_segment: true
has_every_filer: true
compared_by: provider
fallback: money_providers

measures:
  commissions:
    definition: Commissions are the gross commissions that the N-CEN reports for its largest brokers.
    implies: [paid]
    vague_terms: [paid]
    per: [provider]
    sql: sum(amount) FILTER (role = 'broker')
  traded_value:
    label: value of principal transactions
    terms: []
    sql: sum(amount) FILTER (role = 'dealer')

dimensions:
  provider:
    terms: [firms]
    implies: [counterparty]
    key: party_id
    columns: {provider: party}
    lists_all: {roles: "replace(role, '_', ' ')"}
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
  principal_dealer:
    label: dealers in principal transactions
    definition: The N-CEN lists only the ten dealers with which the fund traded the most.
    implies: [counterparty, broker, value]
    sql: role = 'dealer'
    measure: traded_value
  underwriter: {label: principal underwriters, sql: role = 'underwriter'}
  pricing_service: {label: pricing services, sql: role = 'pricing_service'}
  lending_agent: {label: securities lending agents, sql: role = 'securities_lending_agent'}
  shareholder_servicer: {label: shareholder servicing agents, sql: role = 'shareholder_servicer'}
  authorized_participant: {label: authorized participants, sql: role = 'authorized_participant'}
  service_providers:
    definition: Service providers leave out advisers, sub-custodians, brokers, dealers and authorized participants.
    sql: >-
      role IN ('administrator', 'auditor', 'custodian', 'pricing_service', 'securities_lending_agent',
      'shareholder_servicer', 'transfer_agent', 'underwriter')

gaps:
  - when: [auditor, administrator, transfer_agent, custodian]
    sql: report_id NOT IN (SELECT report_id FROM parties WHERE {segments})
    is_certain: false
    falls_back: true
    text: The N-CEN of {entity} for {period} names no such provider.
