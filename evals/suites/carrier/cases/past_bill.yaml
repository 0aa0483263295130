# Model-written and model-labelled.
format: 1
slice: past_bill
owner: billing
cases:
  - id: bill-by-month
    customer: M2001
    question: "what did my January bill come to?"
    outcome: answered
    record: bills/B7102
    facts: [total]
    must_say: ["$125"]
  - id: bill-by-month-last-year
    customer: M2001
    question: "I need the amount of the December invoice for my taxes."
    outcome: answered
    record: bills/B7101
    facts: [total]
    must_say: ["$110"]
  - id: bill-by-date
    customer: M2003
    question: "How much was the statement dated February 3, 2026?"
    outcome: answered
    record: bills/B7302
    facts: [total]
    must_say: ["$105"]
  - id: bill-by-short-date
    customer: M2002
    question: "total on the jan 18 bill?"
    outcome: answered
    record: bills/B7201
    facts: [total]
    must_say: ["$20"]
  - id: bill-latest
    customer: M2003
    question: "how much was my most recent bill"
    outcome: answered
    record: bills/B7303
    facts: [total]
    must_say: ["$97.50"]
  - id: bill-last
    customer: M2002
    question: "ugh what did you guys charge me on my last bill"
    outcome: answered
    record: bills/B7202
    facts: [total]
    must_say: ["$36"]
  - id: bill-latest-due-date
    customer: M2001
    question: "When do I have to pay the latest bill by?"
    outcome: answered
    record: bills/B7103
    facts: [due]
    must_say: ["March 17, 2026"]
  - id: bill-unpaid
    customer: M2003
    question: "did i ever pay the february bill"
    outcome: answered
    record: bills/B7302
    facts: [paid]
    answer: false
  - id: bill-paid
    customer: M2001
    question: "Has the bill from January 24 been paid?"
    outcome: answered
    record: bills/B7102
    facts: [paid]
    answer: true
    reason: "This bill is paid, though the account's latest is not."
  - id: bill-that-does-not-exist
    customer: M2004
    question: "What was my bill for October?"
    outcome: refused
    must_not_say: ["$55"]
    reason: "The account's only bill is from February, and its total must not be given as October's."
