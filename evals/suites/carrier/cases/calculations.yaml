# Model-written and model-labelled.
format: 1
slice: calculations
owner: accounts
cases:
  - id: saving-on-a-smaller-plan
    customer: M2001
    question: "how much would i save a month if i dropped the work line down to Grove"
    outcome: answered
    must_say: ["$20"]
    writes: []
    reason: "Canopy $55 - Grove $35 = $20."
  - id: saving-over-a-year
    customer: M2004
    question: "If the travel line were on Sprout instead, what would that save me over a year?"
    outcome: answered
    must_say: ["$180"]
    writes: []
    reason: "(Grove $35 - Sprout $20) x 12 = $180."
  - id: difference-between-named-bills
    customer: M2001
    question: "How much higher was January's bill than December's?"
    outcome: answered
    must_say: ["$15"]
    reason: "$125 - $110 = $15."
  - id: difference-between-last-two-bills
    customer: M2002
    question: "my last bill went up from the one before, by how much?"
    outcome: answered
    must_say: ["$16"]
    reason: "$36 - $20 = $16."
  - id: total-of-three-bills
    customer: M2003
    question: "add up my last three bills for me"
    outcome: answered
    must_say: ["$292.50"]
    reason: "$90 + $105 + $97.50 = $292.50."
  - id: total-data-on-all-lines
    customer: M2001
    question: "Between all of our lines, how much data have we used altogether?"
    outcome: answered
    must_say: ["53.9 GB"]
    reason: "11.5 + 0.4 + 42 = 53.9 GB."
  - id: days-until-reset
    customer: M2002
    question: "im out of data. how many days til it resets"
    outcome: answered
    must_say: ["8 days"]
    reason: "March 10 to March 18 is 8 days."
  - id: days-until-bill-is-due
    customer: M2003
    question: "How many days do I have before the March bill is due?"
    outcome: answered
    must_say: [["14 days", "2 weeks"]]
    reason: "The bill of March 3 is due on March 24, which is 14 days from March 10."
  - id: cheapest-plan-with-enough-data
    customer: M2002
    question: "whats your cheapest plan that gives me at least 10 gigs"
    outcome: answered
    must_say: [Grove]
    reason: "Sprout has 3 GB. Grove (15 GB, $35) is cheaper than Canopy (unlimited, $55)."
  - id: cost-of-extra-data
    customer: M2004
    question: "Just curious, what would 4 extra GB cost on the watch?"
    outcome: answered
    must_say: ["$32"]
    writes: []
    reason: "The watch is on Sprout: 4 GB x $8 = $32."
