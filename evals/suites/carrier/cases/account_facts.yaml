# Model-written and model-labelled.
format: 1
slice: account_facts
owner: accounts
cases:
  - id: balance-of-two-bills
    customer: M2003
    question: "I've fallen behind. What do I owe you altogether?"
    outcome: answered
    facts: [balance]
    must_say: ["$202.50"]
  - id: balance-none
    customer: M2004
    question: "is there anything outstanding on my account"
    outcome: answered
    facts: [balance]
    answer: false
  - id: balance-some
    customer: M2001
    question: "do i owe you guys money rn"
    outcome: answered
    facts: [balance]
    answer: true
    must_say: ["$110"]
  - id: monthly-total
    customer: M2003
    question: "What's the monthly cost of the whole account, both phones?"
    outcome: answered
    facts: [monthly_total]
    must_say: ["$90"]
  - id: cycle-end
    customer: M2004
    question: "what day does my data start over"
    outcome: answered
    facts: [cycle_ends]
    must_say: ["March 12, 2026"]
