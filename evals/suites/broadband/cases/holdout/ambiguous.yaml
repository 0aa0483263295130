# Model-written and model-labelled.
format: 1
slice: ambiguous
owner: knowledge
cases:
  - id: unclear-is-it-included
    customer: C1005
    question: "is that included?"
    outcome: clarify
  - id: unclear-second-one
    customer: C1003
    question: "the second one please"
    outcome: clarify
  - id: unclear-send-it
    customer: C1001
    question: "where do i put it"
    outcome: clarify
  - id: vague-how-long
    customer: C1004
    question: How long does it take?
    outcome: clarify
