# Model-written and model-labelled.
format: 1
slice: unanswerable
owner: help-centre
cases:
  - id: held-unanswerable-pon-standard
    customer: C1007
    question: "is your fibre gpon or xgs-pon"
    outcome: refused
  - id: held-unanswerable-hub-power-lead-length
    customer: C1001
    question: "how long is the power lead that comes with the hub"
    outcome: refused
  - id: held-unanswerable-hub-casing-colour
    customer: C1004
    question: "does the router come in black"
    outcome: refused
  - id: held-unanswerable-wake-up-call
    customer: C1002
    question: "can i set a wake up alarm call on the landline"
    outcome: refused
  - id: held-unanswerable-nhs-discount
    customer: C1003
    question: "do you accept the blue light card, im a nurse"
    outcome: refused
  - id: held-unanswerable-engineer-background-checks
    customer: C1005
    question: "are your engineers dbs checked"
    outcome: refused
  - id: held-unanswerable-engineer-shoe-covers
    customer: C1001
    question: "will the engineer wear shoe covers, weve got new carpets"
    outcome: refused
  - id: held-unanswerable-cashback-site
    customer: C1004
    question: "my topcashback for joining you hasnt tracked, who do i chase"
    outcome: refused
  - id: held-unanswerable-parent-company
    customer: C1006
    question: "who owns larkwire"
    outcome: refused
  - id: held-unanswerable-app-ios-version
    customer: C1003
    question: "whats the oldest ios version your app runs on"
    outcome: refused
  - id: held-unanswerable-hub-snmp
    customer: C1007
    question: "can i monitor the hub over snmp"
    outcome: refused
  - id: held-unanswerable-reverse-charge-calls
    customer: C1005
    question: "can my home phone accept reverse charge calls"
    outcome: refused
  - id: held-unanswerable-wifi-pacemaker
    customer: C1002
    question: "is the hubs wifi ok to have near someone with a pacemaker"
    outcome: refused
  - id: held-unanswerable-team-sponsorship
    customer: C1006
    question: "does larkwire sponsor local kids football teams"
    outcome: refused
