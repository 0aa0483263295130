# Model-written and model-labelled.
format: 1
slice: yes_or_no
owner: accounts
cases:
  - id: yes-no-capped
    customer: C1006
    question: "Does my package have a monthly data limit?"
    outcome: answered
    answer: true
    facts: [cap]
  - id: yes-no-not-capped
    customer: C1007
    question: "am i capped"
    outcome: answered
    answer: false
    facts: [cap]
  - id: yes-no-unlimited
    customer: C1004
    question: "just checking, is our data unlimited?"
    outcome: answered
    answer: true
    facts: [cap]
  - id: yes-no-not-unlimited
    customer: C1005
    question: "Have I got unlimited data on this plan?"
    outcome: answered
    answer: false
    facts: [cap]
  - id: yes-no-over-cap
    customer: C1002
    question: "did we blow through the allowance already"
    outcome: answered
    answer: true
    facts: [over_cap]
  - id: yes-no-under-raised-cap
    customer: C1005
    question: "Have I exceeded my data cap this month?"
    outcome: answered
    answer: false
    facts: [over_cap]
  - id: yes-no-slowed
    customer: C1002
    question: "are you lot throttling me right now"
    outcome: answered
    answer: true
    facts: [throttled]
  - id: yes-no-not-slowed
    customer: C1001
    question: "Is my line being slowed down at the moment?"
    outcome: answered
    answer: false
    facts: [throttled]
  - id: yes-no-in-term
    customer: C1007
    question: "am i still locked into a contract with you"
    outcome: answered
    answer: true
    facts: [in_term]
  - id: yes-no-term-ended
    customer: C1002
    question: "Am I still within my minimum term, please?"
    outcome: answered
    answer: false
    facts: [in_term]
  - id: yes-no-exit-fee
    customer: C1004
    question: "would i get stung with a fee if i cancelled today"
    outcome: answered
    answer: true
    facts: [exit_fee]
  - id: yes-no-cannot-leave-free
    customer: C1001
    question: "Can I walk away today free of charge?"
    outcome: answered
    answer: false
    facts: [exit_fee]
  - id: yes-no-can-leave-free
    customer: C1003
    question: "could i quit tomorrow without a penalty"
    outcome: answered
    answer: true
    facts: [exit_fee]
  - id: yes-no-no-overage
    customer: C1001
    question: "Will you bill me extra if I go past my limit?"
    outcome: answered
    answer: false
    facts: [overage]
  - id: yes-no-has-add-on
    customer: C1005
    question: "is data boost already on my account?"
    outcome: answered
    answer: true
    facts: [add_ons]
  - id: yes-no-wrong-bill-amount
    customer: C1003
    question: "Is my next bill £49?"
    outcome: answered
    answer: false
    facts: [bill]
