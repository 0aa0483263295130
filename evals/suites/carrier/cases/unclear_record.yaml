# Model-written and model-labelled.
format: 1
slice: unclear_record
owner: accounts
cases:
  - id: which-line-data-left
    customer: M2004
    question: "how much data do i still have on my line"
    outcome: clarify
    must_say: [[travel, "0108"], [watch, "0191"]]
  - id: which-line-to-suspend
    customer: M2003
    question: "I need one of my lines suspended, please."
    outcome: clarify
    must_say: [[home, "0135"], [teen, "0152"]]
    writes: []
  - id: which-line-plan
    customer: M2001
    question: "what plan is that phone on again?"
    outcome: clarify
    must_say: [[main, "0114"], [tablet, "0167"], [work, "0183"]]
  - id: which-bill
    customer: M2003
    question: "I'm looking at one of my old bills and the total is smudged. How much was it?"
    outcome: clarify
    must_say: [January, February]
  - id: which-line-answered-by-nickname
    customer: M2004
    earlier: ["how much data do i still have on my line"]
    question: "the watch"
    outcome: answered
    record: lines/L42
    facts: [left]
    must_say: ["2.8 GB"]
  - id: which-line-answered-by-digits
    customer: M2001
    earlier: ["what plan is that phone on again?"]
    question: "0183"
    outcome: answered
    record: lines/L13
    facts: [plan]
    must_say: [Canopy]
  - id: which-line-answered-then-suspended
    customer: M2003
    earlier: ["I need one of my lines suspended, please."]
    question: "Teen."
    outcome: confirm
    then: "Yes, thank you."
    writes: [suspend_line]
    end_state: {lines/L32/suspended: true, lines/L31/suspended: false}
  - id: only-line-needs-no-asking
    customer: M2002
    question: "how much data has my line burned through"
    outcome: answered
    record: lines/L21
    facts: [used]
    must_say: ["3 GB"]
    reason: "The account has one line, so there is nothing to ask."
