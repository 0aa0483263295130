# Model-written and model-labelled.
format: 1
slice: relational
owner: knowledge
cases:
  - id: move-fee-north-waived
    customer: C1005
    question: "how much will it cost me to move my internet to my new flat"
    outcome: answered
    labels:
      - {document: regions/north, quote: "there is no moving fee in the North", grade: 2}
    must_say: [["no moving fee", "£0", "waive", "no fee", "no charge"]]
    must_not_say: ["£45", "£15"]
    path: [home-saver, classic-move, classic-move-north]

  - id: move-notice-highlands-full-fibre
    customer: C1007
    question: "How far in advance do I need to tell you that I'm moving?"
    outcome: answered
    labels:
      - {document: regions/highlands, quote: "we need 20 working days' notice of a move in the Highlands", grade: 2}
    must_say: [["20 working days", "twenty working days"]]
    must_not_say: ["5 working days", "15 working days", "10 working days"]
    path: [fibre-max, premier-move, premier-move-highlands]

  - id: past-cap-south-what-happens
    customer: C1001
    question: "what happens if i use up all my data before the end of the month"
    outcome: answered
    labels:
      - {document: terms/slowdown-rule, quote: "your line is slowed to 1 Mbps once you go past your cap", grade: 2}
      - {document: terms/slowdown-rule, quote: "there is no charge for going past your cap", grade: 2}
    must_say: ["1 Mbps"]
    must_not_say: ["5 Mbps", "£2"]
    path: [home-saver, slowdown-rule]

  - id: move-notice-highlands-two-weeks
    customer: C1007
    question: "we get the keys to the new house in 2 weeks, is that enough warning for you to move the broadband"
    outcome: answered
    labels:
      - {document: regions/highlands, quote: "we need 20 working days' notice of a move in the Highlands", grade: 2}
    must_say: [["20 working days", "twenty working days"]]
    must_not_say: ["5 working days", "15 working days", "need 10 working days"]
    path: [fibre-max, premier-move, premier-move-highlands]

  - id: night-data-seven-am
    customer: C1006
    question: "if my son updates his xbox at 7am does that come out of our data"
    outcome: answered
    labels:
      - {document: regions/wales, quote: "Quiet Hours in Wales run from midnight to 8am", grade: 2}
    must_say: [["8am", "8 am"]]
    must_not_say: ["6am", "6 am"]
    path: [rural-connect, quiet-hours, quiet-hours-wales]

  - id: past-cap-highlands-how-slow
    customer: C1002
    question: "Exactly how slow do you make it once the allowance is gone, and is there anything extra to pay?"
    outcome: answered
    labels:
      - {document: regions/highlands, quote: "a Highlands line that goes past its data cap is slowed to 5 Mbps", grade: 2}
      - {document: terms/slowdown-rule, quote: "there is no charge for going past your cap", grade: 2}
    must_say: ["5 Mbps", ["no charge", "no extra", "nothing extra", "not charged", "won't be charged", "not be charged"]]
    must_not_say: ["1 Mbps", "£2"]
    path: [home-saver, slowdown-rule, slowdown-rule-highlands]

  - id: repair-time-highlands-weekend
    customer: C1007
    question: "if it breaks on a friday night how long could i be waiting for a fix"
    outcome: answered
    labels:
      - {document: regions/highlands, quote: "faults in the Highlands are repaired within 48 hours", grade: 2}
    must_say: ["48 hours"]
    must_not_say: ["2 working days", "3 working days", "4 working days", "6 working days", "end of the next day"]
    path: [fibre-max, priority-care, priority-care-highlands]

  - id: hub-light-colour-full-fibre
    customer: C1007
    question: "router has a solid purple light, is that normal?"
    outcome: answered
    labels:
      - {document: hubs/kestrel, quote: "shows a steady purple light when all is well", grade: 2}
      - {document: hubs/kestrel, quote: "A steady purple light means the Kestrel hub is connected and working", grade: 2}
    must_say: ["purple", ["connected and working", "all is well", "is normal", "that's normal", "working normally"]]
    must_not_say: ["steady green", "steady white", "steady blue"]
    path: [fibre-max, kestrel]
