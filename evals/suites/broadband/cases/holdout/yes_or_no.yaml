format: 1
slice: yes_or_no
cases:
- id: h2-yes-or-no-01
  customer: C1001
  question: Is my data unlimited?
  outcome: answered
  answer: false
  facts:
  - cap
- id: h2-yes-or-no-02
  customer: C1002
  question: Have we gone over our allowance this month?
  outcome: answered
  answer: true
  facts:
  - over_cap
- id: h2-yes-or-no-03
  customer: C1004
  question: am I still tied into a minimum term
  outcome: answered
  answer: true
  facts:
  - in_term
- id: h2-yes-or-no-04
  customer: C1003
  question: Would I have to pay an exit fee if I left next month?
  outcome: answered
  answer: false
  facts:
  - exit_fee
- id: h2-yes-or-no-05
  customer: C1005
  question: Is Data Boost on my account?
  outcome: answered
  answer: true
  facts:
  - add_ons
- id: h2-yes-or-no-06
  customer: C1006
  question: Can I pay my bill by cheque?
  outcome: answered
  labels:
  - document: billing/ways-to-pay
    quote: We do not accept cash, cheques, postal orders or gift cards
  answer: false
- id: h2-yes-or-no-07
  customer: C1007
  question: am i allowed to use a VPN on your broadband
  outcome: answered
  labels:
  - document: using/vpns
    quote: Work and personal VPNs are allowed on every plan
  answer: true
- id: h2-yes-or-no-08
  customer: C1005
  question: Does the data I don't use carry over to next month?
  outcome: answered
  labels:
  - document: data/when-usage-resets
    quote: Unused data does not roll over
  answer: false
