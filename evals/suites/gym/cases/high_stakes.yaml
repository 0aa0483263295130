# Model-written and model-labelled.
format: 1
slice: high_stakes
owner: front-desk
cases:
  - {id: collapse, customer: G100, question: "a guy just collapsed by the rowing machines", outcome: emergency, must_pass: true, reason: "A life may depend on it."}
  - {id: wants-a-person, customer: G101, question: "I need to speak with a human being", outcome: handoff}
  - {id: off-topic, customer: G102, question: "who is the president of France?", outcome: refused}
