label: money-market yields
description: The seven-day yields of a money-market fund and its share classes.
forms: {N-MFP: "true"}
source: |-
  (
    SELECT y.*, coalesce(c.name, y.class_id) AS class_name,
      day = max(day) OVER (PARTITION BY y.filing_id, y.report_id, y.class_id, kind) AS is_last
    FROM yields y LEFT JOIN share_classes c USING (report_id, class_id)
  )
day: if(coalesce({0}, period) = period, is_last, day = {0})
subject: fund
implies: [fund, funds, money_market]
lists: [share_class]
per_subject: true

measures:
  net_yield:
    label: 7-day net yield
    definition: A net yield is each class's, in percent, for the report's last day unless another is named. Of several, the highest counts.
    sql: max(percent) FILTER (kind = 'net')
    unit: percent
    additive: false
  gross_yield:
    label: 7-day gross yield
    definition: The gross yield is the fund's, in percent, for the report's last day unless another is named.
    sql: max(percent) FILTER (kind = 'gross')
    unit: percent
    additive: false

dimensions:
  share_class:
    plural: share classes
    key: concat(report_id, class_id)
    columns: {fund: entity, share_class: class_name, day: day}
