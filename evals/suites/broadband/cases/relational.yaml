# Model-written and model-labelled.
format: 1
slice: relational
owner: knowledge
cases:
  - id: repair-time-highlands-line-dead
    customer: C1002
    question: "line's been dead since yesterday and i've reported it. how long do you get to fix it?"
    outcome: answered
    labels:
      - {document: regions/highlands, quote: "faults in the Highlands are repaired within 6 working days", grade: 2}
    must_say: [["6 working days", "six working days"]]
    must_not_say: ["2 working days", "3 working days", "4 working days", "48 hours", "end of the next day"]
    path: [home-saver, standard-care, standard-care-highlands]

  - id: move-fee-south-legacy
    customer: C1001
    question: "We're moving house in May, is there a charge to take the broadband with us?"
    outcome: answered
    labels:
      - {document: terms/classic-move, quote: "the moving fee is £45 when you take your broadband", grade: 2}
    must_say: ["£45"]
    must_not_say: ["£15", "£0", "no moving fee"]
    path: [home-saver, classic-move]

  - id: hub-ports-wiring-office
    customer: C1007
    question: "how many things can i plug into the router with a cable"
    outcome: answered
    labels:
      - {document: hubs/kestrel, quote: "The Kestrel hub has 5 Ethernet ports for wired devices", grade: 2}
    must_say: [["5 Ethernet", "five Ethernet", "5 ports", "five ports"]]
    must_not_say: ["1 Ethernet port", "2 Ethernet ports", "3 Ethernet ports", "4 Ethernet ports"]
    path: [fibre-max, kestrel]

  - id: pause-length-winter-abroad
    customer: C1006
    question: "We spend the winter in Spain. What's the longest I can put the broadband on hold for?"
    outcome: answered
    labels:
      - {document: regions/wales, quote: "service in Wales can be paused for up to 6 months a year", grade: 2}
    must_say: [["6 months", "six months"]]
    must_not_say: ["3 months", "three months", "cannot be paused"]
    path: [rural-connect, away-break, away-break-wales]

  - id: price-rise-this-year-legacy
    customer: C1001
    question: "Is my price going up this year?"
    outcome: answered
    labels:
      - {document: terms/price-lock, quote: "monthly price never rises for as long as you keep the plan", grade: 2}
    must_say: [["never rise", "never go", "not rise", "won't rise", "not go up", "won't go up", "not going up", "no yearly increase"]]
    must_not_say: ["£1.50", "£3"]
    path: [home-saver, price-lock]

  - id: past-cap-speed-highlands
    customer: C1002
    question: "ive gone over my data, what speed do i get now"
    outcome: answered
    labels:
      - {document: regions/highlands, quote: "a Highlands line that goes past its data cap is slowed to 5 Mbps", grade: 2}
    must_say: ["5 Mbps"]
    must_not_say: ["1 Mbps", "£2"]
    path: [home-saver, slowdown-rule, slowdown-rule-highlands]

  - id: hub-reset-hold-paperclip
    customer: C1004
    question: "how long do i hold the little pin button in to wipe the router back to factory"
    outcome: answered
    labels:
      - {document: hubs/finch, quote: "hold the recessed Reset button for 15 seconds", grade: 2}
    must_say: [["15 seconds", "fifteen seconds"]]
    must_not_say: ["8 seconds", "10 seconds", "20 seconds", "button for 30 seconds"]
    path: [home-saver-plus, finch]

  - id: repair-time-wales-farm
    customer: C1006
    question: "If our internet breaks how many days before you have it mended?"
    outcome: answered
    labels:
      - {document: regions/wales, quote: "faults in Wales are repaired within 4 working days", grade: 2}
    must_say: [["4 working days", "four working days"]]
    must_not_say: ["2 working days", "3 working days", "6 working days", "48 hours", "end of the next day"]
    path: [rural-connect, standard-care, standard-care-wales]

  - id: visit-days-saturday
    customer: C1003
    question: "can an engineer come on a saturday? i work all week"
    outcome: answered
    labels:
      - {document: terms/prompt-care, quote: "engineers visit Monday to Saturday", grade: 2}
    must_say: [["Monday to Saturday", "Saturdays", "on a Saturday", "on Saturday"]]
    must_not_say: ["Monday to Friday", "every day of the week"]
    path: [fibre-flex, prompt-care]

  - id: night-data-hours-wales
    customer: C1006
    question: "is there a time of night when downloads dont count towards my allowance"
    outcome: answered
    labels:
      - {document: regions/wales, quote: "Quiet Hours in Wales run from midnight to 8am", grade: 2}
    must_say: [["8am", "8 am"]]
    must_not_say: ["6am", "6 am"]
    path: [rural-connect, quiet-hours, quiet-hours-wales]

  - id: hub-guest-network-legacy
    customer: C1005
    question: "Can I set up a separate wifi for visitors?"
    outcome: answered
    labels:
      - {document: hubs/wren, quote: "The Wren hub has no guest network", grade: 2}
    must_say: [["no guest network", "not have a guest", "doesn't have a guest", "not support a guest"]]
    must_not_say: ["has a guest network", "choose Guest network"]
    path: [home-saver, wren]

  - id: repair-time-highlands-full-fibre
    customer: C1007
    question: "I work from home. If the connection goes down how quickly will it be repaired?"
    outcome: answered
    labels:
      - {document: regions/highlands, quote: "faults in the Highlands are repaired within 48 hours", grade: 2}
    must_say: ["48 hours"]
    must_not_say: ["2 working days", "3 working days", "4 working days", "6 working days", "end of the next day"]
    path: [fibre-max, priority-care, priority-care-highlands]

  - id: move-fee-north-current-plan
    customer: C1004
    question: "moving across town next month, do i pay anything to get the line moved"
    outcome: answered
    labels:
      - {document: terms/easy-move, quote: "the moving fee is £15 when you take your broadband", grade: 2}
    must_say: ["£15"]
    must_not_say: ["£45", "£0", "no moving fee"]
    path: [home-saver-plus, easy-move]

  - id: hub-light-colour-rural
    customer: C1006
    question: "What colour should the light on the box be when everything's ok?"
    outcome: answered
    labels:
      - {document: hubs/curlew, quote: "shows a steady blue light when all is well", grade: 2}
      - {document: hubs/curlew, quote: "A steady blue light means the Curlew hub is connected and working", grade: 2}
    must_say: ["blue"]
    must_not_say: ["steady green", "steady white", "steady purple"]
    path: [rural-connect, curlew]

  - id: repair-time-highlands-neighbour
    customer: C1002
    question: "My sister in Leeds got her fault sorted in 3 days. Is that the target for mine as well?"
    outcome: answered
    labels:
      - {document: regions/highlands, quote: "faults in the Highlands are repaired within 6 working days", grade: 2}
    must_say: [["6 working days", "six working days"]]
    must_not_say: ["2 working days", "4 working days", "within 3 working days", "48 hours", "end of the next day"]
    path: [home-saver, standard-care, standard-care-highlands]

  - id: pause-travelling-cost
    customer: C1003
    question: "going travelling for a bit, can i freeze my broadband, for how long and whats it cost"
    outcome: answered
    labels:
      - {document: terms/away-break, quote: "your service can be paused for up to 3 months a year", grade: 2}
      - {document: terms/away-break, quote: "you pay a holding charge of £4 a month while paused", grade: 2}
    must_say: [["3 months", "three months"], "£4"]
    must_not_say: ["6 months", "six months", "cannot be paused"]
    path: [fibre-flex, away-break]

  - id: hub-non-return-lost
    customer: C1003
    question: "what would you charge me if i left and never sent the router back"
    outcome: answered
    labels:
      - {document: hubs/swift, quote: "The charge for not returning the Swift hub is £50", grade: 2}
    must_say: ["£50"]
    must_not_say: ["£35", "£70", "£95"]
    path: [fibre-flex, swift]

  - id: move-fee-north-budgeting
    customer: C1005
    question: "Doing a budget for our house move. Is there an admin fee from you that I should put in?"
    outcome: answered
    labels:
      - {document: regions/north, quote: "there is no moving fee in the North", grade: 2}
    must_say: [["no moving fee", "£0", "waive", "no fee", "no charge"]]
    must_not_say: ["£45", "£15"]
    path: [home-saver, classic-move, classic-move-north]

  - id: price-rise-during-contract
    customer: C1007
    question: "will my monthly cost go up while im still in contract"
    outcome: answered
    labels:
      - {document: terms/term-freeze, quote: "monthly price does not rise until your minimum term ends", grade: 2}
    must_say: [["not rise", "won't rise", "doesn't rise", "no rise", "not go up", "won't go up", "frozen"]]
    must_not_say: ["£1.50", "never rises"]
    path: [fibre-max, term-freeze]

  - id: past-cap-rural-charge
    customer: C1006
    question: "Do I get slowed down or charged if we go over the limit?"
    outcome: answered
    labels:
      - {document: terms/extra-data-rule, quote: "your line is never slowed when you go past your cap", grade: 2}
      - {document: terms/extra-data-rule, quote: "you pay £2 for each extra 10 GB", grade: 2}
    must_say: ["£2", "10 GB"]
    must_not_say: ["1 Mbps", "slowed to 5 Mbps"]
    path: [rural-connect, extra-data-rule]

  - id: repair-time-north-legacy
    customer: C1005
    question: "whats the target for fixing a fault on my line"
    outcome: answered
    labels:
      - {document: terms/standard-care, quote: "we repair faults within 3 working days", grade: 2}
    must_say: [["3 working days", "three working days"]]
    must_not_say: ["2 working days", "4 working days", "6 working days", "48 hours", "end of the next day"]
    path: [home-saver, standard-care]

  - id: hub-reset-hold-not-working
    customer: C1006
    question: "trying to factory reset the router and nothing happens, how many seconds do i need to press it for"
    outcome: answered
    labels:
      - {document: hubs/curlew, quote: "hold the recessed Reset button for 30 seconds", grade: 2}
    must_say: [["30 seconds", "thirty seconds"]]
    must_not_say: ["8 seconds", "10 seconds", "15 seconds", "20 seconds"]
    path: [rural-connect, curlew]

  - id: pause-five-months-wales
    customer: C1006
    question: "Could I suspend the service for five months while the cottage is being renovated?"
    outcome: answered
    labels:
      - {document: regions/wales, quote: "service in Wales can be paused for up to 6 months a year", grade: 2}
    must_say: [["6 months", "six months"]]
    must_not_say: ["3 months", "three months", "cannot be paused"]
    path: [rural-connect, away-break, away-break-wales]

  - id: move-fee-highlands-legacy
    customer: C1002
    question: "What's the fee for moving home and how much notice do you need?"
    outcome: answered
    labels:
      - {document: terms/classic-move, quote: "the moving fee is £45 when you take your broadband", grade: 2}
      - {document: terms/classic-move, quote: "we need 15 working days' notice of your move", grade: 2}
    must_say: ["£45", ["15 working days", "fifteen working days"]]
    must_not_say: ["£15", "no moving fee", "5 working days", "10 working days", "20 working days"]
    path: [home-saver, classic-move]

  - id: price-rise-how-much
    customer: C1004
    question: "how much does my bill go up by each year and when"
    outcome: answered
    labels:
      - {document: terms/july-review, quote: "monthly price rises by £1.50 a month each 1 July", grade: 2}
    must_say: ["£1.50", "July"]
    must_not_say: ["£3", "never rises"]
    path: [home-saver-plus, july-review]

  - id: repair-time-wales-deadline
    customer: C1006
    question: "reported a fault this morning, whats the latest it should be working again"
    outcome: answered
    labels:
      - {document: regions/wales, quote: "faults in Wales are repaired within 4 working days", grade: 2}
    must_say: [["4 working days", "four working days"]]
    must_not_say: ["2 working days", "3 working days", "6 working days", "48 hours", "end of the next day"]
    path: [rural-connect, standard-care, standard-care-wales]

  - id: hub-non-return-full-fibre
    customer: C1007
    question: "How much is the penalty for not returning the hub?"
    outcome: answered
    labels:
      - {document: hubs/kestrel, quote: "The charge for not returning the Kestrel hub is £95", grade: 2}
    must_say: ["£95"]
    must_not_say: ["£35", "£50", "£70"]
    path: [fibre-max, kestrel]

  - id: visit-days-weekend-highlands
    customer: C1002
    question: "Do your engineers come out at weekends for me or is it weekdays only?"
    outcome: answered
    labels:
      - {document: terms/standard-care, quote: "engineers visit Monday to Friday", grade: 2}
    must_say: [["Monday to Friday", "weekdays only", "only on weekdays"]]
    must_not_say: ["Monday to Saturday", "every day of the week"]
    path: [home-saver, standard-care]

  - id: pause-not-possible
    customer: C1004
    question: "im away for 2 months over summer, can i pause my broadband and not pay"
    outcome: answered
    labels:
      - {document: terms/always-on, quote: "your service cannot be paused, whatever the length of your absence", grade: 2}
      - {document: terms/always-on, quote: "you pay your plan's usual monthly price while you are away", grade: 2}
    must_say: [["cannot be paused", "can't be paused", "cannot pause", "can't pause", "not possible to pause"]]
    must_not_say: ["£4", "3 months", "6 months"]
    path: [home-saver-plus, always-on]

  - id: hub-ports-legacy
    customer: C1001
    question: "How many ethernet sockets has my router got?"
    outcome: answered
    labels:
      - {document: hubs/wren, quote: "The Wren hub has 2 Ethernet ports for wired devices", grade: 2}
    must_say: [["2 Ethernet", "two Ethernet", "2 ports", "two ports"]]
    must_not_say: ["1 Ethernet port", "3 Ethernet ports", "4 Ethernet ports", "5 Ethernet ports"]
    path: [home-saver, wren]

  - id: past-cap-north-with-boost
    customer: C1005
    question: "if we burn through the extra data as well what happens to our speed"
    outcome: answered
    labels:
      - {document: terms/slowdown-rule, quote: "your line is slowed to 1 Mbps once you go past your cap", grade: 2}
    must_say: ["1 Mbps"]
    must_not_say: ["5 Mbps", "£2"]
    path: [home-saver, slowdown-rule]

  - id: move-notice-north-legacy
    customer: C1005
    question: "how many days notice do you need for a house move"
    outcome: answered
    labels:
      - {document: terms/classic-move, quote: "we need 15 working days' notice of your move", grade: 2}
    must_say: [["15 working days", "fifteen working days"]]
    must_not_say: ["5 working days", "10 working days", "20 working days"]
    path: [home-saver, classic-move]
