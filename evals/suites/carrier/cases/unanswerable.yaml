# Model-written and model-labelled.
format: 1
slice: unanswerable
owner: help-centre
cases:
  - id: unanswerable-carrier-trade-in
    customer: M2001
    question: "whats my old iphone worth as a trade in"
    outcome: refused
  - id: unanswerable-carrier-device-insurance
    customer: M2003
    question: "do you sell insurance for cracked screens"
    outcome: refused
  - id: unanswerable-carrier-military-discount
    customer: M2002
    question: "is there a veterans discount"
    outcome: refused
  - id: unanswerable-carrier-referral
    customer: M2004
    question: "do i get anything for referring a friend"
    outcome: refused
  - id: unanswerable-carrier-host-network
    customer: M2002
    question: "whose towers do you guys use"
    outcome: refused
  - id: unanswerable-carrier-store
    customer: M2001
    question: "wheres your closest retail store"
    outcome: refused
  - id: unanswerable-carrier-caller-id-name
    customer: M2003
    question: "how do i change the name that shows on caller id"
    outcome: refused
  - id: unanswerable-carrier-streaming-perk
    customer: M2004
    question: "can i bundle netflix with my service"
    outcome: refused
