label: service providers of money-market funds
description: The auditor, administrator and transfer agent that a money-market fund's N-MFP names.
forms: {N-MFP: "true"}
source: parties
subject: fund
implies: [fund, funds, money_market]
lists: [provider, fund]
needs_segment: true
compared_by: provider
fallback: private_fund_providers

dimensions:
  provider:
    terms: [firms]
    key: party_id
    columns: {provider: party}
    lists_all: {roles: "replace(role, '_', ' ')"}
    names: provider
    adds_up: true
    narrows: parties

segments:
  auditor: {label: auditors, sql: role = 'auditor'}
  administrator: {label: administrators, sql: role = 'administrator'}
  transfer_agent: {label: transfer agents, sql: role = 'transfer_agent'}
