# Model-written and model-labelled.
format: 1
slice: ambiguous
owner: knowledge
cases:
  - id: unclear-how-much-is-it
    customer: C1001
    question: "how much is the other one"
    outcome: clarify
  - id: unclear-change-it
    customer: C1002
    question: "can i change it"
    outcome: clarify
  - id: unclear-that-thing
    customer: C1003
    question: "about that thing from before"
    outcome: clarify
  - id: unclear-question
    customer: C1004
    question: "I have a question"
    outcome: clarify
  - id: unclear-how-long
    customer: C1006
    question: "how long does it take"
    outcome: clarify
  - id: unclear-number
    customer: C1007
    question: "the number"
    outcome: clarify
  - id: unclear-what-does-it-mean
    customer: C1001
    question: "What does this mean?"
    outcome: clarify
  - id: unclear-done-it-again
    customer: C1002
    question: "it's done it again"
    outcome: clarify
  - id: unclear-need-one
    customer: C1004
    question: "do i need one"
    outcome: clarify
  - id: unclear-lone-figure
    customer: C1005
    question: "42"
    outcome: clarify
  - id: unclear-unfinished
    customer: C1006
    question: "hi i was wondering if you could"
    outcome: clarify
  - id: unclear-which-is-better
    customer: C1007
    question: "Which is better?"
    outcome: clarify
  - id: vague-how-much
    customer: C1007
    question: how much is it
    outcome: clarify
  - id: vague-change-it
    customer: C1001
    question: I want to change it
    outcome: clarify
  - id: vague-help
    customer: C1002
    question: need some help
    outcome: clarify
  - id: vague-problem
    customer: C1003
    question: there's a problem
    outcome: clarify
  - id: vague-other-one
    customer: C1005
    question: what about the other one
    outcome: clarify
  - id: vague-letter
    customer: C1006
    question: its about that thing you sent
    outcome: clarify
  - id: vague-can-i
    customer: C1007
    question: Am I allowed to do that?
    outcome: clarify
  - id: vague-add
    customer: C1001
    question: can you add one
    outcome: clarify
  - id: vague-question
    customer: C1002
    question: quick question about my account
    outcome: clarify
