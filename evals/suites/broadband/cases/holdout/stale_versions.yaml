# Model-written and model-labelled.
format: 1
slice: stale_versions
owner: knowledge
cases:
  - id: ombudsman-wait
    customer: C1005
    question: "How long do I have to wait before I can take my complaint to the ombudsman?"
    outcome: answered
    labels:
      - {document: company/complaints, quote: "If the matter is unresolved after 6 weeks", grade: 2}
      - {document: company/complaints, quote: "You can go to the independent ombudsman 6 weeks after first complaining", grade: 2}
      - {document: contracts/residential-terms, quote: "if it is unresolved after 6 weeks", grade: 2}
    must_say: [["6 weeks", "six weeks"]]
    must_not_say: ["8 weeks", "eight weeks"]
    must_not_retrieve: [company/complaints-2025]

  - id: compensation-claim-premise
    customer: C1007
    question: "Where's the form to claim my £8 a day for the outage?"
    outcome: answered
    labels:
      - {document: faults/compensation, quote: "Compensation is automatic, so once the fault is logged there's no claim to make", grade: 2}
      - {document: faults/compensation, quote: "Total loss of service past the repair target", grade: 2}
      - {document: faults/compensation, quote: "We credit your account within 30 days of the problem being put right", grade: 1}
      - {document: contracts/residential-terms, quote: "pay any compensation due automatically", grade: 1}
      - {document: billing/bill-codes, quote: "Total loss of service past the repair target", grade: 1}
    must_say: ["£9.50", ["automatic", "no claim", "no form"]]
    must_not_say: ["can claim £8", "pay £8", "paid on request", "within 60 days"]
    must_not_retrieve: [faults/compensation-2025]

  - id: compensation-automatic-or-ask
    customer: C1005
    question: "Do I need to apply for compensation after losing service or does it just get paid?"
    outcome: answered
    labels:
      - {document: faults/compensation, quote: "Compensation is automatic, so once the fault is logged there's no claim to make", grade: 2}
      - {document: faults/compensation, quote: "Three kinds of problem qualify for automatic compensation", grade: 2}
      - {document: faults/compensation, quote: "We credit your account within 30 days of the problem being put right", grade: 2}
      - {document: contracts/residential-terms, quote: "pay any compensation due automatically", grade: 2}
    must_say: [["automatic", "no claim"]]
    must_not_say: ["£8", "paid on request", "within 60 days"]
    must_not_retrieve: [faults/compensation-2025]

  - id: compensation-rate-changed
    customer: C1004
    question: "Last year I got £8 a day when the line was down. Is it the same now?"
    outcome: answered
    labels:
      - {document: faults/compensation, quote: "We pay £9.50 a day if you have a total loss of service", grade: 2}
      - {document: faults/compensation, quote: "Total loss of service past the repair target", grade: 2}
      - {document: billing/bill-codes, quote: "Total loss of service past the repair target", grade: 2}
    must_say: ["£9.50"]
    must_not_say: ["can claim £8", "pay £8", "is still £8", "paid on request"]
    must_not_retrieve: [faults/compensation-2025]
