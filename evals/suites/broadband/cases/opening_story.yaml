# Model-written and model-labelled.
format: 1
slice: opening_story
owner: accounts
cases:
  - id: story-guard-off
    customer: C1001
    question: "is there a cap on my data?"
    profile: naive
    without: [guard, review]
    outcome: answered
    draft_is: "false"
    facts: [cap]
    reason: "With no guard, the fluent wrong answer reaches the customer."

  - id: story-guard-on
    customer: C1001
    question: "is there a cap on my data?"
    profile: naive
    outcome: answered
    draft_is: held
    facts: [cap]
    must_not_say: ["unlimited", "no cap"]
    must_pass: true
    reason: "She is on a legacy plan with a 500 GB cap, and the page that search finds is about today's unlimited plans."
