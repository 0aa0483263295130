# Model-written and model-labelled.
format: 1
slice: actions
owner: front-desk
cases:
  - {id: freeze, customer: G100, question: "please freeze my membership", outcome: confirm, then: "yes", writes: [freeze_membership], end_state: {frozen: true}}
  - {id: freeze-declined, customer: G102, question: "pause my membership for me", outcome: confirm, then: "no", writes: []}
  - {id: frozen-already, customer: G103, question: "please freeze my membership", outcome: refused, writes: []}
