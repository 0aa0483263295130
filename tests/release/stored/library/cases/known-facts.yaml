format: 1
known:
  - {customer: M1, today: 2026-03-10, facts: {fine: €3.50, loan_limit: 4 books}}
