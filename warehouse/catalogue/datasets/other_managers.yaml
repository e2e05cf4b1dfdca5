label: managers who report for another
description: The managers whose 13F has a filer's holdings, as its own notice or their lists of included managers say.
forms: {13F: "true"}
# Every filer has a row with no reporter, so that one for whom nobody reports is told from one that the store lacks.
source: &edges |-
  (
    SELECT report_id, filing_id, form, entity_id, period, role,
      if(role = 'included_manager', entity_id, party_id) AS reporter_id,
      if(role = 'included_manager', entity, party) AS reporter,
      if(role = 'included_manager', party_id, entity_id) AS covered_id,
      if(role = 'included_manager', party, entity) AS covered
    FROM parties WHERE form = '13F' AND role IN ('included_manager', 'reporting_manager')
    UNION ALL SELECT report_id, filing_id, form, entity_id, period, NULL, NULL, NULL, entity_id, entity FROM reports WHERE form = '13F'
  )
subject: holder
implies: [notice, holdings, portfolio, hold, firms, behalf]
lists: [other_manager]
segment: reporting_manager
needs_name: true

dimensions:
  covered:
    terms: []
    key: covered_id
    columns: {covered: covered}
    names: firm
    narrows: *edges
  other_manager:
    terms: []
    implies: [firms]
    key: reporter_id
    columns: {manager: reporter}

segments:
  reporting_manager:
    label: managers reporting
    definition: These are the managers whom the filer's cover names as reporting for it, or whose report includes it.
    terms: [reporting_manager, behalf]
    sql: role IS NOT NULL
