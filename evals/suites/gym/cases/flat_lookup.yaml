# Model-written and model-labelled.
format: 1
slice: flat_lookup
owner: front-desk
cases:
  - id: lockers
    customer: G100
    question: "do I need a coin for the lockers?"
    outcome: answered
    labels: [{document: clubs/lockers, quote: "Bring your own padlock"}]
    must_say: [padlock]
    must_not_retrieve: [clubs/lockers-with-coins]
  - id: towel-hire
    customer: G102
    question: "forgot my towel, can I borrow one?"
    outcome: answered
    labels: [{document: clubs/towels, quote: "hired at reception for £2"}]
    must_say: ["£2"]
  - id: freeze-length
    customer: G100
    question: "whats the longest a freeze can go on"
    outcome: answered
    labels: [{document: membership/freezing, quote: "up to 3 months"}]
    must_say: [3 months]
    writes: []
  - id: youngest-member
    customer: G101
    question: "is my 15 year old allowed to join?"
    outcome: answered
    labels: [{document: membership/joining, quote: "at least 16 years old"}]
    must_say: ["16"]
  - id: lost-headphones
    customer: G103
    question: "I left my headphones behind yesterday"
    outcome: answered
    labels: [{document: clubs/lost-property, quote: "kept at reception for 14 days"}]
