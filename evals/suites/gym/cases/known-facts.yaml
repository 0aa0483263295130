format: 1
known:
  - {customer: G100, today: 2026-10-31, facts: {exit_fee: £70, monthly_fee: £35}}
  - {customer: G100, today: 2026-11-01, facts: {exit_fee: false}}
  - {customer: G101, facts: {balance: £17.50, frozen: false}}
