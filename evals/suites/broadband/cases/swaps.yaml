# Model-written and model-labelled.
# The same question, with one fact changed in the oracle.
format: 1
slice: swaps
owner: accounts
cases:
  - {id: swap-plan, like: own-package-name, swap: plan}
  - {id: swap-add-ons, like: extras-on-account, swap: add_ons}
  - {id: swap-cap, like: cap-on-legacy-plan, swap: cap}
  - {id: swap-used, like: own-usage-so-far, swap: used}
  - {id: swap-left, like: remaining-typo, swap: left}
  - {id: swap-over-cap, like: own-gone-over-yes, swap: over_cap}
  - {id: swap-over-by, like: over-limit-yet, swap: over_by}
  - {id: swap-throttled, like: own-throttled-yes, swap: throttled}
  - {id: swap-slowdown, like: own-speed-after-running-out, swap: slowdown}
  - {id: swap-overage, like: own-overage-rate, swap: overage}
  - {id: swap-in-term, like: own-out-of-contract, swap: in_term}
  - {id: swap-term-length, like: own-contract-length, swap: term_length}
  - {id: swap-term-end, like: own-contract-end, swap: term_end}
  - {id: swap-free-from, like: own-first-free-day, swap: free_from}
  - {id: swap-exit-fee, like: own-cost-to-walk-away, swap: exit_fee}
  - {id: swap-price, like: own-monthly-price, swap: price}
  - {id: swap-add-on-price, like: price-and-term, swap: add_on_price}
  - {id: swap-bill, like: own-next-bill-with-boost, swap: bill}
  - {id: swap-due, like: own-payment-due, swap: due}
  - {id: swap-download, like: own-download-speed, swap: download}
  - {id: swap-upload, like: upload-terse, swap: upload}
  - {id: swap-extra-data, like: allowance-total, swap: extra_data}
  - {id: swap-fair-use, like: fair-use-level, swap: fair_use}
  - {id: swap-exit-fee-from-none, like: exit-penalty, swap: exit_fee}
  - {id: swap-slowdown-highlands, like: speed-past-cap-highlands, swap: slowdown}
  - {id: swap-still-in-term, like: still-in-contract, swap: in_term}
