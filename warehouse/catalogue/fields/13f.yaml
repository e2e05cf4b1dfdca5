# Form 13F's cover, summary and signature.
form: 13F
of: firm
sections:
  - fields:
      reportCalendarOrQuarter: date; last day of the quarter reported on
      cik: text; CIK
      isAmendment: flag; is an amendment; ~whether =amendment
      amendmentNo: number; amendment number
      reportType: text; type of 13F report; report_type|type_of_report|type_of_filing|filing_type|kind_of_report
      reportType = *COMBINATION*: flag; is a combination report; combination
      form13FFileNumber: text; 13F file number; file_number
      crdNumber: text; CRD
      secFileNumber: text; SEC file number; sec_number|801_number, +sec 801
      provideInfoForInstruction5: flag; gives additional information
      additionalInformation: text; additional information; additional_info|explanatory_note
      otherIncludedManagersCount: number typed; number of other included managers; ~count included manager
      tableEntryTotal: count; entry total on the summary page; entry_total|table_entries|total_entries, +information table
      tableValueTotal: >-
        count; value total on the summary page; value_total summary|cover|table; It is as filed, and so in thousands of
        dollars before 2023.
      isConfidentialOmitted: flag; omits confidential holdings; confidential omit|withhold|withheld|treatment|leave_out, +information position request
  - under: amendmentInfo
    fields:
      amendmentType: text; type of amendment
      confDeniedExpired: flag; lists holdings whose confidential treatment was denied or expired; confidential denied|expired
      dateDeniedExpired: date; date on which confidential treatment was denied or expired; when|date confidential denied|expired
      dateReported: date; date on which the confidential holdings were first reported
      reasonForNonConfidentiality: text; reason why the holdings are no longer confidential
  - under: filingManager
    fields:
      name: text; legal name; full_name, +full
  - under: filingManager/address
    fields:
      street1 & street2 & city & stateOrCountry & zipCode & country: text; address; +based office business
      city & stateOrCountry & country: text place; location of the principal office; where|~place based|office, =location, =headquarters|=hq
      street1: text; street; +based office
      street2: text; second line of the street address; suite|floor
      city: text; city; +based office
      stateOrCountry & country: text; state or country of the principal office; what_state|which_state|home_state, state|country based|office
      zipCode: text; zip code; +based office
  - under: signatureBlock
    fields:
      name: text; signer; who signed, +name person officer
      title: text; title of the signer; title signed, +who person job role position
      phone: text; phone number; +signed contact person; It is that of the person who signed.
      signature: text; text of the signature
      city: text; city of signing; where signed
      stateOrCountry: text; state or country of signing
      signatureDate: date; date of signing; when|date signed, +day
  - for: {role: {otherManager: reporting manager}}
    under: otherManagersInfo/otherManager
    each: {noun: manager, columns: {manager: name}}
    fields: &manager
      name: text typed; name of each {role.label} on the cover
      cik: text; CIK of each {role.label}; cik {role.say}
      form13FFileNumber: text; 13F file number of each {role.label}; file_number {role.say}
      crdNumber: text; CRD of each {role.label}; crd {role.say}
      secFileNumber: text; SEC file number of each {role.label}; sec_file_number {role.say}
  - for: {role: {otherManager2: included manager}}
    under: otherManagers2Info/otherManager2/otherManager
    each: &included {path: otherManagers2Info/otherManager2, noun: manager, columns: {manager: otherManager/name}}
    fields: *manager
  - under: otherManagers2Info/otherManager2
    each: *included
    fields:
      sequenceNumber: number; sequence number of each included manager; sequence_number
