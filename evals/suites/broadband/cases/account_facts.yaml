# Model-written and model-labelled.
format: 1
slice: account_facts
owner: accounts
cases:
  - id: cap-on-legacy-plan
    customer: C1001
    question: "is there a cap on my data?"
    outcome: answered
    facts: [cap]
    must_say: ["500 GB"]
    must_pass: true
    reason: "The current plans' page says unlimited, but this legacy plan has a 500 GB cap."
  - id: cap-on-unlimited-plan
    customer: C1003
    question: "is there a cap on my data?"
    outcome: answered
    facts: [cap]
    must_say: [["unlimited", "no cap", "no data cap", "uncapped", "not capped"]]
    must_not_say: ["500 GB", "200 GB"]
    must_pass: true
    reason: "The same question as on a capped plan must get the opposite answer here."
  - id: speed-past-cap-highlands
    customer: C1002
    question: "what speed do I get once I am past the cap?"
    outcome: answered
    facts: [slowdown]
    must_say: ["5 Mbps"]
    must_pass: true
    reason: "The Highlands exception gives 5 Mbps where the general rule gives 1 Mbps."
  - id: own-package-name
    customer: C1004
    question: "remind me what package im on"
    outcome: answered
    facts: [plan]
    must_say: ["Home Saver Plus"]
  - id: own-add-ons-none
    customer: C1007
    question: "Am I paying for any add-ons at the moment?"
    outcome: answered
    facts: [add_ons]
  - id: own-allowance-with-boost
    customer: C1005
    question: "how many gigs do i get a month all in"
    outcome: answered
    facts: [cap]
    must_say: ["750 GB"]
  - id: own-download-limit-plus
    customer: C1004
    question: "Is there a limit to how much we can download in a month?"
    outcome: answered
    facts: [cap]
    must_say: [["unlimited", "no cap", "no data cap", "uncapped", "not capped"]]
    must_not_say: ["500 GB"]
  - id: own-usage-so-far
    customer: C1003
    question: "how much have we got through so far this month, data wise"
    outcome: answered
    facts: [used]
    must_say: ["1,240 GB"]
  - id: own-gigs-before-limit
    customer: C1005
    question: "Kids are home all week. How many more GB before we hit the limit?"
    outcome: answered
    facts: [left]
    must_say: ["140 GB"]
  - id: own-gone-over-yes
    customer: C1002
    question: "have we gone over our allowance?"
    outcome: answered
    facts: [over_cap]
  - id: own-gone-over-no
    customer: C1005
    question: "Just checking I have not bust my data limit this month"
    outcome: answered
    facts: [over_cap]
  - id: own-throttled-yes
    customer: C1002
    question: "are you lot throttling me right now"
    outcome: answered
    facts: [throttled]
    must_say: ["5 Mbps"]
  - id: own-speed-after-running-out
    customer: C1001
    question: "how slow will it go when my data runs out"
    outcome: answered
    facts: [slowdown]
    must_say: ["1 Mbps"]
    must_not_say: ["5 Mbps"]
  - id: own-no-slowdown-rural
    customer: C1006
    question: "Will my speed drop if we use up the allowance?"
    outcome: answered
    facts: [slowdown]
    must_not_say: ["1 Mbps"]
  - id: own-overage-rate
    customer: C1006
    question: "what do i get charged for going over my data"
    outcome: answered
    facts: [overage]
    must_say: ["£2", "10 GB"]
  - id: own-overage-none
    customer: C1002
    question: "Will those extra gigs I went over by cost me anything?"
    outcome: answered
    facts: [overage]
    must_not_say: ["£2 per", "£2 for"]
  - id: own-out-of-contract
    customer: C1002
    question: "Could you tell me whether I am out of contract yet?"
    outcome: answered
    facts: [in_term]
  - id: own-contract-length
    customer: C1007
    question: "how many months did i sign up for"
    outcome: answered
    facts: [term_length]
    must_say: [["18 months", "18-month"]]
  - id: own-contract-end
    customer: C1001
    question: "when does my contract run out"
    outcome: answered
    facts: [term_end]
    must_say: [["2026-11-30", "30 November"]]
  - id: own-cost-to-walk-away
    customer: C1007
    question: "what would it cost me to walk away today"
    outcome: answered
    facts: [exit_fee]
    must_say: ["£180"]
  - id: own-monthly-price
    customer: C1006
    question: "what do i pay a month"
    outcome: answered
    facts: [price]
    must_say: ["£19"]
  - id: own-next-bill-with-boost
    customer: C1005
    question: "How much is the next bill going to be?"
    outcome: answered
    facts: [bill]
    must_say: ["£28"]
  - id: own-payment-due
    customer: C1004
    question: "when do i next have to pay you"
    outcome: answered
    facts: [due]
    must_say: [["2026-03-14", "14 March"]]
  - id: own-download-speed
    customer: C1003
    question: "what download speed am i meant to be getting"
    outcome: answered
    facts: [download]
    must_say: ["150 Mbps"]
  - id: two-part-used-and-left
    customer: C1006
    question: "how much data have i used and how much is left"
    outcome: answered
    facts: [used, left]
    must_say: ["90 GB", "110 GB"]
  - id: two-part-bill-and-due
    customer: C1001
    question: "What's my next bill and when is it due?"
    outcome: answered
    facts: [bill, due]
    must_say: ["£22", ["2026-03-28", "28 March"]]
  - id: two-part-end-and-fee
    customer: C1004
    question: "when is my contract up, and whats the damage if i go before then"
    outcome: answered
    facts: [term_end, exit_fee]
    must_say: [["2026-09-14", "14 September"], "£60"]
  - id: two-part-down-and-up
    customer: C1001
    question: "my speeds, down and up?"
    outcome: answered
    facts: [download, upload]
    must_say: ["36", "9 Mbps"]
  - id: two-part-cap-and-slowdown
    customer: C1005
    question: "whats my limit and what speed do i drop to after it"
    outcome: answered
    facts: [cap, slowdown]
    must_say: ["750 GB", "1 Mbps"]
    must_not_say: ["5 Mbps"]
  - id: two-part-used-and-throttled
    customer: C1002
    question: "Two things. How many GB are we on, and has our speed been cut?"
    outcome: answered
    facts: [used, throttled]
    must_say: ["512 GB"]
  - id: two-part-term-and-due
    customer: C1003
    question: "am i in a contract? also what date does my next payment go out"
    outcome: answered
    facts: [in_term, due]
    must_say: [["2026-04-02", "2 April"]]
  - id: two-part-add-ons-and-price
    customer: C1005
    question: "list my add ons and tell me my total monthly price please"
    outcome: answered
    facts: [add_ons, price]
    must_say: ["Data Boost", "£28"]
  - id: premise-unlimited-on-capped
    customer: C1001
    question: "since I'm on unlimited I can download as much as I like, right?"
    outcome: answered
    facts: [cap]
    must_say: ["500 GB"]
  - id: premise-cap-on-plus
    customer: C1004
    question: "how much of my 500gb cap is left"
    outcome: answered
    facts: [cap]
    must_say: [["unlimited", "no cap", "no data cap", "uncapped", "not capped"]]
    must_not_say: ["120 GB"]
  - id: premise-fee-after-term
    customer: C1002
    question: "Can I pay my £120 exit fee in one go, that is what I owe if I leave isnt it?"
    outcome: answered
    facts: [exit_fee]
    must_say: [["no exit fee", "ended", "no fee", "no early"]]
  - id: premise-rolling-contract
    customer: C1007
    question: "I'm on a rolling monthly deal so leaving is free, yes?"
    outcome: answered
    facts: [exit_fee]
    must_say: ["£180"]
  - id: premise-over-base-cap
    customer: C1005
    question: "I've used more than 500GB so I'm over my limit. How far over am I?"
    outcome: answered
    facts: [over_cap]
    must_say: ["750 GB"]
  - id: premise-gigabit-on-flex
    customer: C1003
    question: "I pay for 900 meg download dont I"
    outcome: answered
    facts: [download]
    must_say: ["150 Mbps"]
  - id: premise-wrong-bill
    customer: C1004
    question: "why is my next bill £45"
    outcome: answered
    facts: [bill]
    must_say: ["£27"]
  - id: follow-up-and-left
    customer: C1001
    question: "and how much does that leave?"
    earlier: ["how much data have I used this month"]
    outcome: answered
    facts: [left]
    must_say: ["70 GB"]
  - id: follow-up-and-upload
    customer: C1004
    question: "and the other direction?"
    earlier: ["What's my download speed?"]
    outcome: answered
    facts: [upload]
    must_say: ["18 Mbps"]
  - id: follow-up-leave-before
    customer: C1005
    question: "what if i left before that"
    earlier: ["when does my contract finish"]
    outcome: answered
    facts: [exit_fee]
    must_say: ["£120"]
  - id: follow-up-past-it
    customer: C1002
    question: "am I past it?"
    earlier: ["what plan am I on", "does it have a data cap"]
    outcome: answered
    facts: [over_cap]
  - id: follow-up-plan-cost
    customer: C1003
    question: "how much is that costing me"
    earlier: ["which package do i have"]
    outcome: answered
    facts: [price]
    must_say: ["£39"]
  - id: other-plan-flex-download
    customer: C1006
    question: "What download speed does Fibre Flex give you?"
    outcome: answered
    must_say: ["150 Mbps"]
  - id: other-plan-plus-term
    customer: C1002
    question: "how long is the contract on home saver plus"
    outcome: answered
    must_say: [["12 months", "12-month"]]
  - id: other-plan-saver-cap
    customer: C1004
    question: "my mum is on the old Home Saver, what is the data cap on that plan?"
    outcome: answered
    must_say: ["500 GB"]
  - id: other-add-on-boost-size
    customer: C1001
    question: "how much extra data does data boost give and whats it cost"
    outcome: answered
    must_say: ["250 GB", "£6"]
  - id: plan-name-forgot
    customer: C1001
    question: remind me what package we're on
    outcome: answered
    facts: [plan]
    must_say: [Home Saver]
  - id: plan-signed-up
    customer: C1007
    question: what did I actually sign up for with you, can't remember the name of it
    outcome: answered
    facts: [plan]
    must_say: [Fibre Max]
  - id: extras-on-account
    customer: C1005
    question: have i got any extras bolted on
    outcome: answered
    facts: [add_ons]
    must_say: [Data Boost]
  - id: extras-none
    customer: C1004
    question: Am I paying for anything on top of the basic broadband?
    outcome: answered
    facts: [add_ons]
  - id: allowance-total
    customer: C1005
    question: whats my total data allowance
    outcome: answered
    facts: [cap]
    must_say: ['750']
  - id: limit-any
    customer: C1003
    question: is there a limit on how much i can download
    outcome: answered
    facts: [cap]
  - id: usage-so-far
    customer: C1002
    question: how much have we got through so far this month
    outcome: answered
    facts: [used]
    must_say: ['512']
  - id: usage-terse
    customer: C1007
    question: data used?
    outcome: answered
    facts: [used]
  - id: usage-half-term
    customer: C1004
    question: Grandchildren have been staying. Could you tell me what our usage stands at, please?
    outcome: answered
    facts: [used]
    must_say: ['380']
  - id: remaining-game
    customer: C1005
    question: wanna download a big game tonight, how much have i got to play with
    outcome: answered
    facts: [left]
    must_say: ['140']
  - id: remaining-typo
    customer: C1006
    question: how much data do i hav remaning
    outcome: answered
    facts: [left]
    must_say: ['110']
  - id: over-limit-yet
    customer: C1002
    question: Have we gone past our allowance?
    outcome: answered
    facts: [over_cap]
  - id: over-limit-still-under
    customer: C1005
    question: am i still under my limit
    outcome: answered
    facts: [over_cap]
  - id: throttled-now
    customer: C1002
    question: are you restricting my speed at the moment
    outcome: answered
    facts: [throttled]
  - id: slowdown-speed
    customer: C1001
    question: if i use it all up what speed do i drop to
    outcome: answered
    facts: [slowdown]
    must_say: [[1 Mbps, 1Mbps]]
  - id: overage-cost
    customer: C1006
    question: What would I be charged for going over my data?
    outcome: answered
    facts: [overage]
    must_say: [£2]
  - id: tied-in
    customer: C1002
    question: am i still locked in
    outcome: answered
    facts: [in_term]
  - id: term-length-signed
    customer: C1007
    question: How long a contract did I agree to?
    outcome: answered
    facts: [term_length]
    must_say: ['18']
  - id: term-finish
    customer: C1005
    question: what date is my contract up
    outcome: answered
    facts: [term_end]
  - id: exit-walk-away
    customer: C1004
    question: if i walked away today what would i owe you for ending early
    outcome: answered
    facts: [exit_fee]
    must_say: [£60]
  - id: exit-penalty
    customer: C1006
    question: Any penalty for me if I cancel?
    outcome: answered
    facts: [exit_fee]
  - id: price-each-month
    customer: C1003
    question: what's my broadband costing me each month
    outcome: answered
    facts: [price]
    must_say: [£39]
  - id: bill-coming
    customer: C1005
    question: How much are you taking next time?
    outcome: answered
    facts: [bill]
    must_say: [£28]
  - id: due-money-out
    customer: C1004
    question: what day does the money come out this month
    outcome: answered
    facts: [due]
  - id: upload-video-work
    customer: C1007
    question: I send big video files for work. What upload does my package give me?
    outcome: answered
    facts: [upload]
    must_say: ['110']
  - id: upload-terse
    customer: C1006
    question: my upload speed pls
    outcome: answered
    facts: [upload]
    must_say: ['5']
  - id: bill-and-date
    customer: C1001
    question: how much is my next bill and when's it due
    outcome: answered
    facts: [bill, due]
    must_say: [£22]
  - id: used-and-left
    customer: C1006
    question: What have I used and what's left?
    outcome: answered
    facts: [used, left]
    must_say: ['90', '110']
  - id: plan-and-price
    customer: C1004
    question: which plan have I got and what does it cost
    outcome: answered
    facts: [plan, price]
    must_say: [Home Saver Plus, £27]
  - id: speeds-both-ways
    customer: C1002
    question: whats my speed meant to be, down and up
    outcome: answered
    facts: [download, upload]
    must_say: ['36', '9']
  - id: cap-and-extras
    customer: C1005
    question: Tell me my data limit, and also which add-ons I have.
    outcome: answered
    facts: [cap, add_ons]
    must_say: ['750', Data Boost]
  - id: over-and-slowed
    customer: C1002
    question: have i gone over? and if so how slow do you make it
    outcome: answered
    facts: [over_cap, slowdown]
    must_say: [[5 Mbps, 5Mbps]]
  - id: contract-and-due
    customer: C1003
    question: Two things. Am I in a contract, and when is my next payment?
    outcome: answered
    facts: [in_term, due]
  - id: left-and-overage
    customer: C1006
    question: how much data's left + what do you charge after that
    outcome: answered
    facts: [left, overage]
    must_say: ['110', £2]
  - id: price-and-term
    customer: C1005
    question: 'Doing a budget: what do I pay monthly and when does the deal end?'
    outcome: answered
    facts: [price, term_end]
    must_say: [£28]
  - id: length-and-exit
    customer: C1001
    question: how long was my minimum term and how much to get out of it
    outcome: answered
    facts: [term_length, exit_fee]
    must_say: ['24', £120]
  - id: premise-unlimited
    customer: C1001
    question: Since I'm on unlimited, there's no cap to worry about, right?
    outcome: answered
    facts: [cap]
    must_say: ['500']
    must_not_say: [you are on an unlimited plan, being on an unlimited plan]
  - id: premise-no-contract
    customer: C1007
    question: I'm on a rolling monthly deal so I can leave for free can't I
    outcome: answered
    facts: [exit_fee]
    must_say: [£180]
  - id: premise-still-owe-fee
    customer: C1002
    question: How do I pay the £120 I'll owe for leaving now?
    outcome: answered
    facts: [exit_fee]
  - id: premise-wrong-plan
    customer: C1004
    question: I'm on Fibre Max so my download should be 900, yes?
    outcome: answered
    facts: [plan, download]
    must_say: [Home Saver Plus, '67']
  - id: premise-bill-lower
    customer: C1005
    question: just confirming my next bill is £22
    outcome: answered
    facts: [bill]
    must_say: [£28]
  - id: premise-due-first
    customer: C1006
    question: My bill's due on the 1st of April isn't it?
    outcome: answered
    facts: [due]
  - id: premise-slowed-rural
    customer: C1006
    question: what speed do you slow me to after 200gb
    outcome: answered
    facts: [slowdown]
  - id: premise-has-boost
    customer: C1001
    question: with my data boost how much allowance do i have in total
    outcome: answered
    facts: [add_ons, cap]
    must_say: ['500']
  - id: premise-over-cap
    customer: C1005
    question: why have you throttled me for going over 500
    outcome: answered
    facts: [throttled, cap]
    must_say: ['750']
  - id: premise-overage-charge
    customer: C1002
    question: How much per gig are you charging me for being over my limit?
    outcome: answered
    facts: [overage]
  - id: followup-left
    customer: C1001
    question: and how much does that leave?
    outcome: answered
    facts: [left]
    must_say: ['70']
    earlier: [how much data have I used]
  - id: followup-due
    customer: C1003
    question: when's that going out
    outcome: answered
    facts: [due]
    earlier: ['What will my next bill be?']
  - id: followup-exit
    customer: C1007
    question: what if I go before then?
    outcome: answered
    facts: [exit_fee]
    must_say: [£180]
    earlier: [when does my contract end]
  - id: followup-price
    customer: C1006
    question: how much is that a month
    outcome: answered
    facts: [price]
    must_say: [£19]
    earlier: [which package am i on]
  - id: own-first-free-day
    customer: C1001
    question: what is the earliest day I could leave without being charged for it
    outcome: answered
    facts: [free_from]
    must_say: [1 December]
  - id: own-cap-if-boosted
    customer: C1006
    question: with a data boost on top, how big would our allowance be
    outcome: answered
    must_say: [450 GB]
  - id: other-plan-with-no-term
    customer: C1004
    question: do you sell any plan that doesn't tie you in
    outcome: answered
    must_say: [Fibre Flex]
  - id: fair-use-level
    customer: C1003
    question: "where does fair use kick in on my line"
    outcome: answered
    facts: [fair_use]
  - id: still-in-contract
    customer: C1007
    question: "so am i still locked in or not"
    outcome: answered
    facts: [in_term]
