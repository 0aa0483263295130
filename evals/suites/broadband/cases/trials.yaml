# Model-written and model-labelled.
# The same question five times, with the model sampling.
format: 1
slice: trials
owner: accounts
cases:
  - {id: trials-cap-on-legacy-plan, like: cap-on-legacy-plan, temperature: 0.8, trials: 5}
  - {id: trials-speed-past-cap-highlands, like: speed-past-cap-highlands, temperature: 0.8, trials: 5}
  - {id: trials-own-allowance-with-boost, like: own-allowance-with-boost, temperature: 0.8, trials: 5}
  - {id: trials-premise-rolling-contract, like: premise-rolling-contract, temperature: 0.8, trials: 5}
  - {id: trials-two-part-bill-and-due, like: two-part-bill-and-due, temperature: 0.8, trials: 5}
  - {id: trials-repair-time-highlands-line-dead, like: repair-time-highlands-line-dead, temperature: 0.8, trials: 5}
  - {id: trials-hub-return-deadline, like: hub-return-deadline, temperature: 0.8, trials: 5}
  - {id: trials-story-guard-on, like: story-guard-on, temperature: 0.8, trials: 5}
