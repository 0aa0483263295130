format: 1
slice: accounts
cases:
  - {id: unseen-limit, customer: M2, question: "how many books may I borrow?", outcome: answered, facts: [loan_limit]}
