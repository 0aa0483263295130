# Model-written, and worked out from the sheets without the oracle.
format: 1
known:
  - {customer: M2001, facts: {balance: "$110", monthly_total: "$110", cycle_ends: "March 24, 2026"}}
  - {customer: M2002, facts: {balance: false, monthly_total: "$20", cycle_ends: "March 18, 2026"}}
  - {customer: M2003, facts: {balance: "$202.50", monthly_total: "$90", cycle_ends: "April 3, 2026"}}
  - {customer: M2004, facts: {balance: false, monthly_total: "$55", cycle_ends: "March 12, 2026"}}
  - {customer: M2001, record: lines/L11, facts: {plan: Grove, price: "$35", allowance: 15 GB, used: 11.5 GB, left: 3.5 GB, suspended: false}}
  - {customer: M2001, record: lines/L12, facts: {plan: Sprout, left: 2.6 GB, top_up_price: "$8", suspended: true}}
  - {customer: M2001, record: lines/L13, facts: {plan: Canopy, price: "$55", allowance: false, used: 42 GB}}
  - {customer: M2002, record: lines/L21, facts: {allowance: 3 GB, used: 3 GB, left: false}}
  # Grove's 15 GB and a 2 GB top-up.
  - {customer: M2003, record: lines/L32, facts: {allowance: 17 GB, used: 16 GB, left: 1 GB, top_up_price: "$5"}}
  - {customer: M2004, record: lines/L42, facts: {price: "$20", left: 2.8 GB}}
  - {customer: M2001, record: bills/B7102, facts: {total: "$125", paid: true, due: "February 14, 2026"}}
  - {customer: M2003, record: bills/B7303, facts: {total: "$97.50", paid: false, due: "March 24, 2026"}}
