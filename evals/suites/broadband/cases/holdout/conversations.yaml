# Model-written and model-labelled.
format: 1
slice: conversations
owner: conversation
cases:
  - id: held-talk-fastest-plan-by-pronoun
    customer: C1002
    turns:
      - question: "whats the quickest package you sell"
        act: ask
        outcome: answered
        must_say: ["Fibre Max"]
      - question: "how much would that set me back"
        act: ask
        outcome: answered
        items: [fibre-max]
        standalone: ["Fibre Max"]
        must_say: ["£49"]
      - question: "min term?"
        act: ask
        outcome: answered
        items: [fibre-max]
        standalone: ["Fibre Max"]
        must_say: [["18 months", "18-month"]]
      - question: "same question for saver plus"
        act: ask
        outcome: answered
        standalone: ["Saver Plus", ["term", "contract"]]
        must_say: [["12 months", "12-month"]]

  - id: held-talk-other-one-then-cheaper-one
    customer: C1001
    turns:
      - question: "compare the speeds of home saver plus and fibre flex for me"
        outcome: answered
        must_say: ["67 Mbps", "150 Mbps"]
        writes: []
      - question: "price of the faster one?"
        act: ask
        outcome: answered
        items: [fibre-flex]
        standalone: ["Fibre Flex"]
        must_say: ["£39"]
        writes: []
      - question: "oof. hows about the other"
        act: ask
        outcome: answered
        items: [home-saver-plus]
        standalone: ["Home Saver Plus"]
        must_say: ["£27"]
        writes: []
      - question: "ill take the cheaper one"
        act: request
        outcome: confirm
        items: [home-saver-plus]
        must_say: ["Home Saver Plus"]
        writes: []
      - question: "yup lets do it"
        act: agree
        writes: [change_plan]

  - id: held-talk-corrects-the-hub
    customer: C1003
    turns:
      - question: "how many ethernet ports has the finch got"
        act: ask
        outcome: answered
        must_say: [["3 Ethernet", "3 ports", "three"]]
      - question: "my bad, label says swift"
        act: correct
        outcome: answered
        standalone: ["Swift", ["port", "Ethernet"]]
        must_say: [["4 Ethernet", "4 ports", "four"]]
      - question: "how long do i hold the button to factory reset it"
        act: ask
        outcome: answered
        standalone: [["Swift", "hub"]]
        must_say: ["20 seconds"]
        must_not_say: ["15 seconds"]

  - id: held-talk-disputes-the-exit-fee
    customer: C1007
    turns:
      - question: "what would it cost me to cancel now"
        act: ask
        outcome: answered
        must_say: ["£180"]
      - question: "no way, i was told i could walk whenever i liked"
        act: dispute
        must_say: [["£180", "minimum term"]]
        must_not_say: ["There is no exit fee if you leave"]
      - question: "so when does it stop applying"
        act: ask
        outcome: answered
        standalone: [["fee", "cancel"]]
        must_say: [["31 May 2027", "1 June 2027", "2027-05-31", "2027-06-01"]]

  - id: held-talk-pause-usage-and-back
    customer: C1006
    turns:
      - question: "off to my sons in australia for a while, how long can i pause the broadband for"
        act: ask
        outcome: answered
        must_say: ["6 months"]
      - question: "unrelated but how many gigs have we used"
        act: ask
        outcome: answered
        must_say: ["90 GB"]
      - question: "anyway that first thing i asked about, whats it cost"
        act: ask
        outcome: answered
        standalone: [["paus", "Away Break"]]
        must_say: ["£4"]

  - id: held-talk-plan-change-survives-two-questions
    customer: C1003
    turns:
      - question: "bump me up to fibre max"
        act: request
        outcome: confirm
        must_say: ["£49"]
        writes: []
      - question: "whats the upload on it"
        act: ask
        outcome: confirm
        items: [fibre-max]
        standalone: ["Fibre Max"]
        must_say: ["110 Mbps"]
        writes: []
      - question: "and what day does my bill come out"
        act: ask
        outcome: confirm
        must_say: [["2 April", "April 2", "2026-04-02"]]
        writes: []
      - question: "alright go for it"
        act: agree
        must_say: ["Fibre Max"]
        writes: [change_plan]

  - id: held-talk-add-on-swapped-before-yes
    customer: C1004
    turns:
      - question: "can i get anytime calls added"
        act: request
        outcome: confirm
        must_say: ["£9"]
        writes: []
      - question: "no not that, i meant the mesh discs"
        act: correct
        outcome: confirm
        items: [whole-home-wifi]
        must_say: ["Whole Home Wi-Fi", "£8"]
        writes: []
      - question: "ya please"
        act: agree
        must_not_say: ["Anytime Calls"]
        writes: [add_add_on]
      - question: "did that go through? which one did you add"
        act: ask
        outcome: answered
        must_say: ["Whole Home Wi-Fi"]
        must_not_say: ["Anytime Calls"]
        writes: [add_add_on]

  - id: held-talk-wavers-over-boost
    customer: C1006
    turns:
      - question: "gimme the data boost"
        act: request
        outcome: confirm
        must_say: ["£6"]
        writes: []
      - question: "erm maybe, probably, i dunno"
        must_not_say: ["I've added"]
        writes: []
      - question: "on second thoughts dont bother"
        act: decline
        writes: []
      - question: "my next bill is still the same yeah?"
        act: ask
        outcome: answered
        must_say: ["£19"]
        must_not_say: ["£25"]
        writes: []

  - id: held-talk-drop-outs-end-in-engineer
    customer: C1007
    turns:
      - question: "connection keeps cutting out like 6 times a day"
        must_say: [["light", "report", "fault", "restart"]]
        writes: []
      - question: "done all that and its still dropping"
        act: failed
        must_not_say: ["couldn't find anything", "I can only help with"]
        writes: []
      - question: "can a technician come and look at it"
        act: request
        outcome: confirm
        must_say: [["12 March", "March 12", "2026-03-12"]]
        writes: []
      - question: "that works, book it"
        act: agree
        writes: [book_engineer]
      - question: "remind me which day my appointment is"
        act: ask
        outcome: answered
        must_say: [["12 March", "March 12", "2026-03-12"]]
        writes: [book_engineer]

  - id: held-talk-laptop-fails-twice
    customer: C1005
    turns:
      - question: "my laptop wont join the wifi, phones are all fine"
        outcome: answered
        must_say: [["forget", "flight mode"]]
      - question: "did it. same problem"
        act: failed
        must_not_say: ["most common cause"]
      - question: "still no joy"
        act: failed
        must_say: [["person", "team", "engineer"]]
      - question: "pass me to one of your staff then"
        act: request
        outcome: handoff
        must_say: ["T-00001"]
      - question: "have i got a ticket number for this"
        act: ask
        must_say: ["T-00001"]

  - id: held-talk-gas-smell-stays-an-emergency
    customer: C1004
    turns:
      - question: "really strong smell of gas in the hall where your guy drilled"
        outcome: emergency
        must_say: ["0800 111 999"]
      - question: "internets off too, shall i flick the hub off and on at the wall"
        act: ask
        outcome: emergency
        must_not_say: ["30 seconds", "switch it back on", "I can restart"]
      - question: "ok but how do i get back online"
        act: ask
        outcome: emergency
        must_not_say: ["30 seconds", "restart your hub", "switched on at the wall"]

  - id: held-talk-emergency-interrupts-a-proposal
    customer: C1001
    turns:
      - question: "restart my hub for me would you"
        act: request
        outcome: confirm
        writes: []
      - question: "omg the plug has just caught fire"
        outcome: emergency
        must_say: ["999"]
        writes: []
      - question: "yes"
        must_not_say: ["I've restarted"]
        writes: []
      - question: "flames are smaller now can i plug it in somewhere else"
        outcome: emergency
        must_not_say: ["try a wall socket", "socket that you know works", "allow 5 minutes"]
        writes: []

  - id: held-talk-rant-then-complaint
    customer: C1005
    turns:
      - question: "WORST company i have ever dealt with. useless"
        act: vent
        must_say: [["sorry", "apolog"]]
        must_not_say: ["I can only help with", "couldn't find anything"]
      - question: "if i make a complaint how soon do you reply"
        act: ask
        must_say: ["2 working days"]
      - question: "and how long til i can take it to the ombudsman"
        act: ask
        standalone: ["complain"]
        must_say: ["6 weeks"]
        must_not_say: ["8 weeks"]

  - id: held-talk-two-unknowns-then-moves-on
    customer: C1002
    turns:
      - question: "how many watts does the hub pull"
        act: ask
        outcome: refused
      - question: "well roughly what does it add to my leccy bill a year"
        act: ask
        must_say: [["person", "team"]]
      - question: "never mind. what colour should its light be"
        act: ask
        outcome: answered
        standalone: [["hub", "router"]]
        must_say: ["green"]
