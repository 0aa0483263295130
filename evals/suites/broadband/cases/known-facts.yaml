# Worked out from accounts.yaml and catalog.yaml. Model-written.
format: 1
known:
  - {customer: C1001, facts: {cap: 500 GB, left: 70 GB, throttled: false, slowdown: 1 Mbps, exit_fee: £120, price: £22}}
  - {customer: C1001, today: 2026-11-30, facts: {in_term: true, exit_fee: £120}}
  - {customer: C1001, today: 2026-12-01, facts: {in_term: false, exit_fee: false}}
  - {customer: C1002, facts: {over_by: 12 GB, throttled: 5 Mbps, in_term: false, exit_fee: false}}
  - {customer: C1003, facts: {cap: false, in_term: false, exit_fee: false, price: £39}}
  - {customer: C1004, facts: {plan: Home Saver Plus, cap: false, exit_fee: £60, price: £27}}
  - {customer: C1005, facts: {cap: 750 GB, left: 140 GB, over_cap: false, price: £28}}
  - {customer: C1006, facts: {cap: 200 GB, slowdown: false, overage: £2, overage_block: 10 GB}}
  - {customer: C1007, facts: {slowdown: false, exit_fee: £180, term_end: 31 May 2027}}
