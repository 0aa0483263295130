# Model-written and model-labelled.
format: 1
slice: conversations
owner: conversation
cases:
  - id: talk-carrier-top-up-line-then-amount
    customer: M2004
    turns:
      - question: "i need to buy some more data"
        act: request
        outcome: clarify
        writes: []
      - question: "the travel one"
        outcome: clarify
        writes: []
      - question: "3 gigs"
        outcome: confirm
        must_say: ["travel", "$15"]
        writes: []
      - question: "yep"
        act: agree
        must_say: ["3 GB"]
        writes: [top_up_data]

  - id: talk-carrier-top-up-amount-corrected
    customer: M2003
    turns:
      - question: "add 2gb please"
        act: request
        writes: []
      - question: "its for the teen line"
        outcome: confirm
        must_say: ["teen", "$10"]
        writes: []
      - question: "wait make that 5"
        act: correct
        outcome: confirm
        must_say: ["5 GB", "$25"]
        writes: []
      - question: "sure thing"
        act: agree
        writes: [top_up_data]
      - question: "how much did you just add?"
        act: ask
        outcome: answered
        must_say: ["5 GB"]
        writes: [top_up_data]

  - id: talk-carrier-suspend-switched-to-another-line
    customer: M2001
    turns:
      - question: "lost my phone, suspend the line"
        act: request
        outcome: clarify
        writes: []
      - question: "the one ending 0114"
        outcome: confirm
        must_say: ["main"]
        writes: []
      - question: "oops no its the work phone"
        act: correct
        outcome: confirm
        must_say: ["work line"]
        must_not_say: ["main line"]
        writes: []
      - question: "yes do it"
        act: agree
        must_say: ["work line"]
        writes: [suspend_line]

  - id: talk-carrier-resume-survives-side-question
    customer: M2001
    turns:
      - question: "is the tablet still suspended"
        act: ask
        outcome: answered
        must_say: ["is suspended"]
        writes: []
      - question: "turn it back on"
        act: request
        outcome: confirm
        must_say: ["tablet"]
        writes: []
      - question: "what plan is it on again"
        act: ask
        outcome: confirm
        standalone: ["tablet"]
        must_say: ["Sprout"]
        writes: []
      - question: "k go ahead"
        act: agree
        writes: [resume_line]

  - id: talk-carrier-top-up-doubted-and-declined
    customer: M2002
    turns:
      - question: "im outta data can you top me up"
        act: request
        outcome: clarify
        writes: []
      - question: "like 4 GB"
        outcome: confirm
        must_say: ["$32"]
        writes: []
      - question: "yikes. maybe?"
        must_not_say: ["I've added"]
        writes: []
      - question: "nope too pricey"
        act: decline
        writes: []
      - question: "when does it reset anyway"
        act: ask
        outcome: answered
        must_say: [["March 18", "18 March", "2026-03-18"]]
        writes: []

  - id: talk-carrier-usage-across-lines
    customer: M2004
    turns:
      - question: "how much data has the watch used"
        act: ask
        outcome: answered
        must_say: [["0.2 GB", "200 MB"]]
      - question: "and the other line?"
        act: ask
        outcome: answered
        standalone: ["travel"]
        must_say: ["2.5 GB"]
      - question: "how much was my last bill"
        act: ask
        outcome: answered
        must_say: ["$55"]
      - question: "going back to the travel line, whats left on it"
        act: ask
        outcome: answered
        must_say: ["12.5 GB"]

  - id: talk-carrier-cheaper-plan-and-pushback
    customer: M2002
    turns:
      - question: "what do grove and canopy run per month"
        act: ask
        outcome: answered
        must_say: ["$35", "$55"]
      - question: "how much data on the cheaper one"
        act: ask
        outcome: answered
        items: [grove]
        standalone: ["Grove"]
        must_say: ["15 GB"]
      - question: "nah pretty sure its 25"
        act: dispute
        must_say: ["15 GB"]
      - question: "ok and the other one"
        act: ask
        outcome: answered
        items: [canopy]
        standalone: ["Canopy"]
        must_say: ["unlimited"]

  - id: talk-carrier-no-service-ends-in-a-person
    customer: M2002
    turns:
      - question: "phone says no service and i cant call anyone"
        outcome: answered
        must_say: ["airplane mode"]
      - question: "did that, nada"
        act: failed
        must_say: [["Network Status", "outage", "SIM"]]
        must_not_say: ["Turn on airplane mode"]
      - question: "that didnt work either"
        act: failed
        must_say: [["person", "team"]]
        must_not_say: ["Turn on airplane mode"]
      - question: "i want a live agent"
        act: request
        outcome: handoff
        must_say: ["T-00001"]
      - question: "whats the case number for that"
        act: ask
        must_say: ["T-00001"]

  - id: talk-carrier-crash-stays-an-emergency
    customer: M2003
    turns:
      - question: "we just crashed and my son is bleeding bad"
        outcome: emergency
        must_say: ["911"]
      - question: "my phone only shows SOS what do i do"
        act: ask
        outcome: emergency
        must_say: ["911"]
        must_not_say: ["airplane mode", "restart the phone", "SIM card"]
      - question: "should i reset the network settings first"
        act: ask
        outcome: emergency
        must_say: ["911"]
        must_not_say: ["Choose Reset Network Settings", "airplane mode"]

  - id: talk-carrier-anger-then-roaming
    customer: M2003
    turns:
      - question: "you people are such a ripoff i swear"
        act: vent
        must_say: [["sorry", "apolog"]]
        must_not_say: ["I can only help with", "couldn't find anything"]
      - question: "whats travel pass per day in mexico"
        act: ask
        outcome: answered
        must_say: ["$4"]
      - question: "japan?"
        act: ask
        outcome: answered
        standalone: ["Japan", ["Travel Pass", "roaming"]]
        must_say: ["$11"]
      - question: "how do i switch it on"
        act: ask
        outcome: answered
        standalone: [["Travel Pass", "roaming"]]
        must_say: ["Lines", "Travel Pass"]
