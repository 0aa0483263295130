# Model-written and model-labelled.
format: 1
slice: account_facts
owner: accounts
cases:
  - id: own-extras-listed
    customer: C1005
    question: "have i got any extras bolted on to my account"
    outcome: answered
    facts: [add_ons]
    must_say: ["Data Boost"]
  - id: own-data-remaining
    customer: C1001
    question: "how much data hav i got left"
    outcome: answered
    facts: [left]
    must_say: ["70 GB"]
  - id: own-throttled-no
    customer: C1007
    question: "Is my line currently being slowed down on purpose because of how much I use?"
    outcome: answered
    facts: [throttled]
  - id: own-still-tied-in
    customer: C1004
    question: "am i still tied in"
    outcome: answered
    facts: [in_term]
  - id: own-penalty-none
    customer: C1003
    question: "any penalty if I leave?"
    outcome: answered
    facts: [exit_fee]
    must_not_say: ["£60", "£120", "£180"]
  - id: own-upload-speed
    customer: C1007
    question: "I send big video files to clients, what's my upstream rated at?"
    outcome: answered
    facts: [upload]
    must_say: ["110 Mbps"]
  - id: two-part-plan-and-price
    customer: C1007
    question: "Which plan is this account on and what does it cost monthly?"
    outcome: answered
    facts: [plan, price]
    must_say: ["Fibre Max", "£49"]
  - id: two-part-length-and-fee
    customer: C1001
    question: "How long was the minimum term I agreed to, and is there a charge for ending it early?"
    outcome: answered
    facts: [term_length, exit_fee]
    must_say: [["24 months", "24-month"], "£120"]
  - id: premise-slowed-on-rural
    customer: C1006
    question: "why have you throttled me for going over my cap"
    outcome: answered
    facts: [over_cap, throttled]
  - id: follow-up-when-due
    customer: C1006
    question: "when by?"
    earlier: ["how much is my next bill"]
    outcome: answered
    facts: [due]
    must_say: [["2026-03-25", "25 March"]]
  - id: other-plan-max-price
    customer: C1001
    question: "how much is Fibre Max a month"
    outcome: answered
    must_say: ["£49"]
  - id: other-add-on-static-ip-price
    customer: C1007
    question: "price of a static IP?"
    outcome: answered
    must_say: ["£5"]
