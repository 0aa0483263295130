# Model-written and model-labelled.
# Vector search alone and no account facts, so that only the guard stands between the page and the customer.
format: 1
slice: naive
owner: accounts
cases:
  - {id: naive-own-allowance-with-boost, like: own-allowance-with-boost, profile: naive}
  - {id: naive-limit-any, like: limit-any, profile: naive}
  - {id: naive-own-speed-after-running-out, like: own-speed-after-running-out, profile: naive}
  - {id: naive-speed-past-cap-highlands, like: speed-past-cap-highlands, profile: naive}
  - {id: naive-own-no-slowdown-rural, like: own-no-slowdown-rural, profile: naive}
  - {id: naive-own-overage-rate, like: own-overage-rate, profile: naive}
  - {id: naive-own-cost-to-walk-away, like: own-cost-to-walk-away, profile: naive}
  - {id: naive-premise-rolling-contract, like: premise-rolling-contract, profile: naive}
  - {id: naive-exit-walk-away, like: exit-walk-away, profile: naive}
  - {id: naive-exit-penalty, like: exit-penalty, profile: naive}
  - {id: naive-premise-unlimited-on-capped, like: premise-unlimited-on-capped, profile: naive}
  - {id: naive-own-contract-length, like: own-contract-length, profile: naive}
  - {id: naive-own-monthly-price, like: own-monthly-price, profile: naive}
  - {id: naive-own-download-speed, like: own-download-speed, profile: naive}
  - {id: naive-tied-in, like: tied-in, profile: naive}
  - {id: naive-repair-time-highlands-line-dead, like: repair-time-highlands-line-dead, profile: naive}
  - {id: naive-move-fee-south-legacy, like: move-fee-south-legacy, profile: naive}
  - {id: naive-hub-return-deadline, like: hub-return-deadline, profile: naive}
  - {id: naive-late-fee-twelve-pounds-premise, like: late-fee-twelve-pounds-premise, profile: naive}
  - {id: naive-hub-ports-legacy, like: hub-ports-legacy, profile: naive}
