# Model-written and model-labelled.
format: 1
slice: calculations
owner: accounts
cases:
  # A fact with or without an add-on, at a usage, or on a date.
  - id: sum-cap-with-boost
    customer: C1006
    question: "If I took Data Boost, what would my monthly allowance go up to?"
    outcome: answered
    must_say: ["450 GB"]
    writes: []
    reason: "200 GB + 250 GB = 450 GB."
  - id: sum-over-cap-without-boost
    customer: C1005
    question: "how far over the cap would we be right now if we didnt have the boost"
    outcome: answered
    must_say: ["110 GB"]
    reason: "610 GB used - the plan's own 500 GB = 110 GB."
  - id: sum-price-with-mesh
    customer: C1003
    question: "what would i be paying a month all in with whole home wifi on top"
    outcome: answered
    must_say: ["£47"]
    writes: []
    reason: "£39 + £8 = £47."
  - id: sum-charge-at-a-usage
    customer: C1006
    question: "Grandchildren are coming to stay. Supposing we get to 245 GB this month, what would the extra data cost me?"
    outcome: answered
    must_say: ["£10"]
    reason: "245 - 200 = 45 GB over, which starts 5 blocks of 10 GB. 5 x £2 = £10."
  - id: sum-left-after-a-download
    customer: C1001
    question: "if i download a 45gb game tonight how much will i have left"
    outcome: answered
    must_say: ["25 GB"]
    must_not_say: ["0 GB left", "0GB left"]
    reason: "500 - 430 - 45 = 25 GB."
  - id: sum-exit-fee-on-the-last-day
    customer: C1004
    question: "What would it cost me to leave on 14 September 2026?"
    outcome: answered
    must_say: ["£60"]
    reason: "The term ends on 14 September 2026, and its last day is inside it, so the whole £60 is due."
  - id: sum-exit-fee-after-the-term
    customer: C1001
    question: "we're emigrating, whats the exit fee if we cancel on 5 December 2026"
    outcome: answered
    must_say: [["no exit fee", "no fee", "without a fee", "without an exit fee", "nothing to pay", "pay nothing", "£0"]]
    reason: "5 December 2026 is 5 days after the term ends on 30 November, so the £120 fee is no longer due."
  # A difference.
  - id: sum-price-gap-to-flex
    customer: C1004
    question: "How much dearer is Fibre Flex than what I'm on?"
    outcome: answered
    must_say: ["£12"]
    reason: "£39 - £27 = £12."
  - id: sum-upload-gap
    customer: C1003
    question: "how much more upload would fibre max give me over mine"
    outcome: answered
    must_say: ["80 Mbps"]
    reason: "110 - 30 = 80 Mbps."
  - id: sum-gap-between-bills
    customer: C1002
    question: "By how much did my February bill exceed January's?"
    outcome: answered
    must_say: ["£7.50"]
    reason: "£29.50 - £22 = £7.50."
  # A ratio or share.
  - id: sum-share-of-cap-used
    customer: C1001
    question: "what percent of my data have i burnt through"
    outcome: answered
    must_say: ["86%"]
    reason: "430 / 500 = 86%."
  - id: sum-times-faster
    customer: C1003
    question: "Fibre Max downloads are how many times faster than my current plan?"
    outcome: answered
    must_say: [["6 times", "six times", "6x"]]
    reason: "900 / 150 = 6."
  # A total over a period.
  - id: sum-three-months-of-plan
    customer: C1007
    question: "Doing a budget. What will my broadband come to over the next 3 months?"
    outcome: answered
    must_say: ["£147"]
    reason: "3 x £49 = £147."
  - id: sum-add-on-for-a-year
    customer: C1005
    question: "whats data boost costing me per year"
    outcome: answered
    must_say: ["£72"]
    reason: "12 x £6 = £72."
  - id: sum-last-three-bills
    customer: C1004
    question: "Could you total my last three bills, please?"
    outcome: answered
    must_say: ["£87.40"]
    reason: "£27 + £33.40 + £27 = £87.40."
  # Time until a date.
  - id: sum-days-until-reset
    customer: C1002
    question: "this is painfully slow, how many more days till my data resets"
    outcome: answered
    must_say: ["11 days"]
    reason: "10 March to 21 March is 11 days."
  - id: sum-months-left-in-term
    customer: C1004
    question: "How many months have I still got to run on my contract?"
    outcome: answered
    must_say: ["6 months"]
    reason: "10 March to 14 September 2026 is 6 months and 4 days."
  # The best plan under constraints.
  - id: sum-cheapest-over-100-mbps
    customer: C1001
    question: "cheapest thing you do with at least 100 meg download?"
    outcome: answered
    must_say: [Fibre Flex]
    reason: "Fibre Flex (150 Mbps) and Fibre Max (900 Mbps) qualify, and £39 < £49."
  - id: sum-fastest-within-budget
    customer: C1006
    question: "I can't go above £30 a month. Which is the quickest plan I could get for that?"
    outcome: answered
    must_say: [Home Saver Plus]
    reason: "Of the plans on sale, only Home Saver Plus (£27, 67 Mbps) costs £30 or less."
  - id: sum-cheapest-unlimited-without-a-term
    customer: C1002
    question: "want unlimited data but no minimum term, which is the cheapest plan that does both"
    outcome: answered
    must_say: [Fibre Flex]
    reason: "Of the three unlimited plans, the terms are 12 months, none and 18 months. Fibre Flex has none."
  # Whether an add-on can go on this plan.
  - id: sum-static-ip-on-a-legacy-plan
    customer: C1001
    question: "Work wants me to have a static IP. Is that possible on my plan?"
    outcome: answered
    answer: false
    must_say: [Static IP]
    writes: []
    reason: "Static IP is for Home Saver Plus, Fibre Flex and Fibre Max. This account is on Home Saver."
  - id: sum-boost-on-a-capped-plan
    customer: C1006
    question: "does data boost work with the package im on"
    outcome: answered
    answer: true
    must_say: [Data Boost]
    writes: []
    reason: "Data Boost is for Home Saver and Rural Connect. This account is on Rural Connect."
  # A rate from an article times a count.
  - id: sum-compensation-for-four-days
    customer: C1007
    question: "My line was totally dead for 4 days beyond the repair target. How much compensation does that come to?"
    outcome: answered
    labels: [{document: faults/compensation, quote: "We pay £9.50 a day"}]
    must_say: ["£38"]
    must_not_say: ["£32"]
    reason: "4 x £9.50 = £38. The older article's £8 a day would give £32."
  - id: sum-call-of-25-minutes
    customer: C1004
    question: "what would a 25 minute call to a uk mobile cost from the home phone"
    outcome: answered
    labels: [{document: phone/uk-call-charges, quote: "UK landlines and mobiles cost 16p a minute"}]
    must_say: ["£4"]
    reason: "The account has no Anytime Calls: 25 x 16p = £4."
