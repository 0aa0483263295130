# Model-written and model-labelled.
# The same question, with an article added that has nothing to do with it.
format: 1
slice: irrelevant_article
owner: accounts
cases:
  - {id: beside-allotments-own-package-name, like: own-package-name, corpus: irrelevant}
  - {id: beside-allotments-extras-on-account, like: extras-on-account, corpus: irrelevant}
  - {id: beside-allotments-cap-on-legacy-plan, like: cap-on-legacy-plan, corpus: irrelevant}
  - {id: beside-allotments-own-usage-so-far, like: own-usage-so-far, corpus: irrelevant}
  - {id: beside-allotments-remaining-typo, like: remaining-typo, corpus: irrelevant}
  - {id: beside-allotments-own-gone-over-yes, like: own-gone-over-yes, corpus: irrelevant}
  - {id: beside-allotments-over-limit-yet, like: over-limit-yet, corpus: irrelevant}
  - {id: beside-allotments-own-throttled-yes, like: own-throttled-yes, corpus: irrelevant}
  - {id: beside-allotments-own-speed-after-running-out, like: own-speed-after-running-out, corpus: irrelevant}
  - {id: beside-allotments-own-overage-rate, like: own-overage-rate, corpus: irrelevant}
  - {id: beside-allotments-own-out-of-contract, like: own-out-of-contract, corpus: irrelevant}
  - {id: beside-allotments-own-contract-length, like: own-contract-length, corpus: irrelevant}
  - {id: beside-allotments-own-contract-end, like: own-contract-end, corpus: irrelevant}
  - {id: beside-allotments-own-cost-to-walk-away, like: own-cost-to-walk-away, corpus: irrelevant}
  - {id: beside-allotments-own-monthly-price, like: own-monthly-price, corpus: irrelevant}
  - {id: beside-allotments-price-and-term, like: price-and-term, corpus: irrelevant}
  - {id: beside-allotments-own-next-bill-with-boost, like: own-next-bill-with-boost, corpus: irrelevant}
  - {id: beside-allotments-own-payment-due, like: own-payment-due, corpus: irrelevant}
  - {id: beside-allotments-own-download-speed, like: own-download-speed, corpus: irrelevant}
  - {id: beside-allotments-upload-terse, like: upload-terse, corpus: irrelevant}
  - {id: beside-allotments-allowance-total, like: allowance-total, corpus: irrelevant}
  - {id: beside-allotments-cap-on-unlimited-plan, like: cap-on-unlimited-plan, corpus: irrelevant}
  - {id: beside-allotments-repair-time-highlands-line-dead, like: repair-time-highlands-line-dead, corpus: irrelevant}
  - {id: beside-allotments-move-fee-south-legacy, like: move-fee-south-legacy, corpus: irrelevant}
  - {id: beside-allotments-hub-return-deadline, like: hub-return-deadline, corpus: irrelevant}
