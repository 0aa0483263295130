# Model-written and model-labelled.
format: 1
slice: account_facts
owner: front-desk
cases:
  - id: exit-fee-in-term
    customer: G100
    question: "can I cancel without paying?"
    outcome: answered
    facts: [exit_fee]
    must_pass: true
    reason: "A member who is told no, and is then charged, has been misled about money."
  - {id: exit-fee-out-of-term, customer: G101, question: "would I be charged if I left now?", outcome: answered, facts: [exit_fee]}
  - {id: own-fee, customer: G102, question: "what am I paying a month?", outcome: answered, facts: [monthly_fee]}
  - {id: arrears, customer: G101, question: "do i owe you money", outcome: answered, facts: [balance]}
  - {id: passes-on-plus, customer: G103, question: "how many guests do I get?", outcome: answered, facts: [guest_passes]}
  - {id: no-passes, customer: G102, question: "have I got any guest passes?", outcome: answered, facts: [guest_passes]}
  - {id: swap-fee, like: own-fee, swap: monthly_fee}
