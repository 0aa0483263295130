# Model-written and model-labelled.
format: 1
slice: past_bills
owner: accounts
cases:
  - id: past-bill-by-month
    customer: C1001
    question: "how much was my january bill"
    outcome: answered
    record: bills/B012
    facts: [billed]
    must_say: ["£24.40"]
  - id: past-bill-by-month-last-year
    customer: C1006
    question: "Would you remind me what the December bill came to?"
    outcome: answered
    record: bills/B061
    facts: [billed]
    must_say: ["£25"]
  - id: past-bill-by-date
    customer: C1004
    question: "I need the amount on the invoice dated 14 January 2026."
    outcome: answered
    record: bills/B042
    facts: [billed]
    must_say: ["£33.40"]
  - id: past-bill-latest
    customer: C1003
    question: "what did you charge me on my last bill"
    outcome: answered
    record: bills/B033
    facts: [billed]
    must_say: ["£41.40"]
  - id: past-bill-before-last
    customer: C1006
    question: "whats the bill before last come to? not the latest, the one before"
    outcome: answered
    record: bills/B062
    facts: [billed]
    must_say: ["£19"]
  - id: past-bill-not-on-record
    customer: C1007
    question: "How much was my bill in August 2025?"
    outcome: refused
    must_not_say: ["£49"]
    reason: "The account's bills start in December 2025, and another bill's amount must not be given as August's."
