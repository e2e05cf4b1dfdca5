label: managers for whom another reports
description: The managers whose holdings a filer's 13F includes, as its own list or their notices say.
forms: {13F: "true"}
# Every filer has a row that covers nobody, so that one who reports for none is told from one that the store lacks.
source: &edges |-
  (
    SELECT report_id, filing_id, form, entity_id, period, role,
      if(role = 'included_manager', entity_id, party_id) AS reporter_id,
      if(role = 'included_manager', entity, party) AS reporter,
      if(role = 'included_manager', party_id, entity_id) AS covered_id,
      if(role = 'included_manager', party, entity) AS covered
    FROM parties WHERE form = '13F' AND role IN ('included_manager', 'reporting_manager')
    UNION ALL SELECT report_id, filing_id, form, entity_id, period, NULL, entity_id, entity, NULL, NULL FROM reports WHERE form = '13F'
  )
subject: holder
implies: [notice, holdings, portfolio, hold, firms]
lists: [covered]
segment: included_manager
needs_name: true

dimensions:
  reporter:
    terms: []
    key: reporter_id
    columns: {reporter: reporter}
    names: firm
    narrows: *edges
  covered:
    label: manager
    terms: []
    implies: [firms]
    key: covered_id
    columns: {manager: covered}

segments:
  included_manager:
    label: managers reported
    definition: These are the report's other included managers, and the filers whose notice names its filer.
    terms: [included_manager, behalf]
    sql: role IS NOT NULL
