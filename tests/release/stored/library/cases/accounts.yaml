format: 1
slice: accounts
owner: desk
cases:
  - id: fine-owed
    customer: M1
    question: "have I got a fine to pay?"
    outcome: answered
    facts: [fine]
    must_say: ["€3.50"]
    must_pass: true
    reason: "Money owed must be right."
  - id: renewal
    customer: M2
    question: "renew my library card please"
    outcome: confirm
    then: "yes"
    writes: [renew_card]
    end_state: {card_expires: "2028-01-01"}
