label: other 13F managers
description: The managers who report holdings on behalf of a 13F filer, as its notice or combination report names them.
forms: {13F: "true"}
source: parties
subject: firm
implies: [notice, holdings, portfolio, hold]
lists: [other_manager]
segment: reporting_manager
needs_name: true

dimensions:
  other_manager:
    terms: []
    key: party_id
    columns: {manager: party}

segments:
  reporting_manager:
    label: managers reporting
    definition: These are the other managers whom the cover names as reporting for the filer.
    sql: role = 'reporting_manager'
