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
  - id: allowance-monthly
    customer: C1006
    question: How many gigs do I get a month?
    outcome: answered
    facts: [cap]
    must_say: ['200']
  - id: remaining-gigs
    customer: C1001
    question: how many gb till i hit my limit
    outcome: answered
    facts: [left]
    must_say: ['70']
  - id: throttled-suspect
    customer: C1001
    question: Is my line being throttled right now?
    outcome: answered
    facts: [throttled]
  - id: term-free-when
    customer: C1001
    question: When does my minimum period run out?
    outcome: answered
    facts: [term_end]
  - id: download-paying-for
    customer: C1003
    question: what download speed am i paying for
    outcome: answered
    facts: [download]
    must_say: ['150']
  - id: term-and-exit
    customer: C1007
    question: When does my contract finish, and what's the charge if I go before then?
    outcome: answered
    facts: [term_end, exit_fee]
    must_say: [£180]
  - id: plan-and-usage
    customer: C1007
    question: name of my package and usage this month please
    outcome: answered
    facts: [plan, used]
    must_say: [Fibre Max]
  - id: premise-capped-flex
    customer: C1003
    question: how much of my 500gb cap is left
    outcome: answered
    facts: [cap]
  - id: premise-term-ended
    customer: C1004
    question: My contract ended at Christmas, so I'm out of the minimum term now, correct?
    outcome: answered
    facts: [in_term, term_end]
  - id: followup-upload
    customer: C1004
    question: and the other direction?
    outcome: answered
    facts: [upload]
    must_say: ['18']
    earlier: [what download speed is my plan]
