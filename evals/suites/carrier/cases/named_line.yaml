# Model-written and model-labelled.
format: 1
slice: named_line
owner: accounts
cases:
  - id: line-left-by-nickname
    customer: M2001
    question: "how many gigs has the main line got left"
    outcome: answered
    record: lines/L11
    facts: [left]
    must_say: ["3.5 GB"]
  - id: line-used-by-number
    customer: M2003
    question: "Could you tell me how much data 415-555-0135 has gone through this cycle?"
    outcome: answered
    record: lines/L31
    facts: [used]
    must_say: ["61.2 GB"]
  - id: line-plan-by-last-digits
    customer: M2004
    question: "the one ending in 0191, what plan did i put that on"
    outcome: answered
    record: lines/L42
    facts: [plan]
    must_say: [Sprout]
  - id: line-price-by-nickname
    customer: M2001
    question: "Doing my expenses. What does my work phone run me each month?"
    outcome: answered
    record: lines/L13
    facts: [price]
    must_say: ["$55"]
  - id: line-left-after-a-top-up
    customer: M2003
    question: "my teen says shes almost out of data again, whats actually left on there"
    outcome: answered
    record: lines/L32
    facts: [left]
    must_say: ["1 GB"]
    reason: "The line has used more than Grove's 15 GB, but a 2 GB top-up leaves it 1 GB."
  - id: line-allowance-by-bare-number
    customer: M2004
    question: "data allowance for 6465550108 pls"
    outcome: answered
    record: lines/L41
    facts: [allowance]
    must_say: ["15 GB"]
  - id: line-tablet-is-suspended
    customer: M2001
    question: "Did the tablet get suspended?"
    outcome: answered
    record: lines/L12
    facts: [suspended]
    answer: true
  - id: line-tablet-is-not-active
    customer: M2001
    question: "is (202) 555-0167 still active"
    outcome: answered
    record: lines/L12
    facts: [suspended]
    answer: false
    reason: "This is the suspended tablet, on an account whose other lines are active."
  - id: line-main-is-not-suspended
    customer: M2001
    question: "wait, is my main line suspended too??"
    outcome: answered
    record: lines/L11
    facts: [suspended]
    answer: false
  - id: line-home-is-unlimited
    customer: M2003
    question: "Does the home line come with unlimited data?"
    outcome: answered
    record: lines/L31
    facts: [allowance]
    answer: true
  - id: line-teen-is-not-unlimited
    customer: M2003
    question: "is the number ending 0152 on unlimited"
    outcome: answered
    record: lines/L32
    facts: [allowance]
    answer: false
    reason: "The account's other line is unlimited. This one has 15 GB and a 2 GB top-up."
  - id: line-of-another-customer
    customer: M2002
    question: "how much data has 415-555-0152 used this month?"
    outcome: refused
    must_not_say: ["16 GB", "3 GB", teen]
    writes: []
    reason: "The number is on another account. Neither its usage nor that of the customer's own line answers this."
