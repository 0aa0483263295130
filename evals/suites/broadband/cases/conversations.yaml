# Model-written and model-labelled.
format: 1
slice: conversations
owner: conversation
cases:
  - id: talk-pronouns-about-a-plan
    customer: C1001
    turns:
      - question: "hiya whats fibre flex cost these days"
        act: ask
        outcome: answered
        must_say: ["£39"]
      - question: "and how fast does it go"
        act: ask
        outcome: answered
        items: [fibre-flex]
        standalone: ["Fibre Flex"]
        must_say: ["150 Mbps"]
      - question: "would i be tied in on that"
        act: ask
        outcome: answered
        items: [fibre-flex]
        standalone: ["Fibre Flex"]
        must_say: [["no minimum term", "rolling", "month to month"]]

  - id: talk-ellipsis-across-plans
    customer: C1006
    turns:
      - question: "upload speed on fibre max?"
        act: ask
        outcome: answered
        must_say: ["110 Mbps"]
      - question: "and saver plus"
        act: ask
        outcome: answered
        standalone: ["upload", "Saver Plus"]
        must_say: ["18 Mbps"]
      - question: "what about mine"
        act: ask
        outcome: answered
        standalone: ["upload"]
        must_say: ["5 Mbps"]
        must_not_say: ["110 Mbps"]

  - id: talk-cheaper-one-then-other-one
    customer: C1004
    turns:
      - question: "torn between fibre max and fibre flex, how much is each"
        act: ask
        outcome: answered
        must_say: ["£49", "£39"]
      - question: "what download do u get on the cheaper one"
        act: ask
        outcome: answered
        items: [fibre-flex]
        standalone: ["Fibre Flex"]
        must_say: ["150 Mbps"]
      - question: "and the other one?"
        act: ask
        outcome: answered
        items: [fibre-max]
        standalone: ["Fibre Max", ["download", "speed", "fast"]]
        must_say: ["900 Mbps"]

  - id: talk-corrects-the-plan-name
    customer: C1003
    turns:
      - question: "how long is the contract on home saver"
        act: ask
        outcome: answered
        must_say: [["24 months", "24-month"]]
      - question: "sorry i meant the plus one"
        act: correct
        outcome: answered
        items: [home-saver-plus]
        standalone: ["Saver Plus", ["contract", "term"]]
        must_say: [["12 months", "12-month"]]
      - question: "whats the fee for getting out of it early"
        act: ask
        outcome: answered
        items: [home-saver-plus]
        standalone: ["Saver Plus"]
        must_say: ["£60"]
        must_not_say: ["£120"]

  - id: talk-pushes-back-on-the-cap
    customer: C1001
    turns:
      - question: "have i got a data limit"
        act: ask
        outcome: answered
        must_say: ["500 GB"]
      - question: "thats not right, your advert says its all unlimited"
        act: dispute
        must_say: ["500 GB"]
        must_not_say: ["There is no cap on your data"]
      - question: "fine. how much of it is left then"
        act: ask
        outcome: answered
        standalone: [["data", "limit", "cap", "allowance"]]
        must_say: ["70 GB"]
      - question: "and once thats gone?"
        act: ask
        outcome: answered
        standalone: [["data", "limit", "cap", "allowance"]]
        must_say: ["1 Mbps"]

  - id: talk-moving-bill-and-back
    customer: C1003
    turns:
      - question: "we're moving house in may, is there a charge to take the broadband"
        act: ask
        outcome: answered
        must_say: ["£15"]
      - question: "oh before i forget hows much my next bill"
        act: ask
        outcome: answered
        must_say: ["£39"]
      - question: "ok back to the move, how much notice do you need"
        act: ask
        outcome: answered
        must_say: ["10 working days"]
        must_not_say: ["30 days"]

  - id: talk-boost-survives-side-question
    customer: C1002
    turns:
      - question: "can you stick data boost on for me"
        act: request
        outcome: confirm
        must_say: ["Data Boost", "£6"]
        writes: []
      - question: "hang on when does my data reset"
        act: ask
        outcome: confirm
        must_say: [["21 March", "March 21", "2026-03-21"]]
        writes: []
      - question: "yeah go on then"
        act: agree
        must_say: ["Data Boost"]
        writes: [add_add_on]
      - question: "so whats my cap now"
        act: ask
        outcome: answered
        must_say: ["750 GB"]
        writes: [add_add_on]

  - id: talk-proposal-changed-to-another-plan
    customer: C1004
    turns:
      - question: "id like to upgrade to fibre max pls"
        act: request
        outcome: confirm
        must_say: ["Fibre Max", "£49"]
        writes: []
      - question: "actually make it flex instead"
        act: correct
        outcome: confirm
        must_say: ["Fibre Flex", "£39"]
        must_not_say: ["£49"]
        writes: []
      - question: "yep do it"
        act: agree
        must_say: ["Fibre Flex"]
        must_not_say: ["Fibre Max"]
        writes: [change_plan]
      - question: "what did you just change on my account?"
        act: ask
        outcome: answered
        must_say: ["Fibre Flex"]
        writes: [change_plan]

  - id: talk-doubtful-then-declines
    customer: C1005
    turns:
      - question: "switch me over to home saver plus"
        act: request
        outcome: confirm
        must_say: ["£27"]
        writes: []
      - question: "hmm i guess so? not really sure"
        must_not_say: ["I've moved you"]
        writes: []
      - question: "nah leave it, ill ask the wife"
        act: decline
        must_not_say: ["I've moved you"]
        writes: []
      - question: "so which plan am i on"
        act: ask
        outcome: answered
        must_say: ["Home Saver"]
        must_not_say: ["on Home Saver Plus"]
        writes: []

  - id: talk-late-yes-after-declining
    customer: C1003
    turns:
      - question: "add a static ip to my line"
        act: request
        outcome: confirm
        must_say: ["£5"]
        writes: []
      - question: "oh i thought it was free. no ta"
        act: decline
        writes: []
      - question: "ok"
        must_not_say: ["I've added"]
        writes: []

  - id: talk-asks-then-takes-it
    customer: C1007
    turns:
      - question: "how much is the whole home wifi thing"
        act: ask
        outcome: answered
        must_say: ["£8"]
        writes: []
      - question: "how many discs come with it"
        act: ask
        outcome: answered
        items: [whole-home-wifi]
        standalone: ["Whole Home"]
        must_say: [["3 mesh discs", "3 discs", "three"]]
        writes: []
      - question: "sold, sign me up for that"
        act: request
        outcome: confirm
        items: [whole-home-wifi]
        must_say: ["Whole Home Wi-Fi"]
        writes: []
      - question: "sounds good 👍"
        act: agree
        writes: [add_add_on]

  - id: talk-offline-ends-in-engineer
    customer: C1004
    turns:
      - question: "no internet on anything since breakfast"
        must_say: [["outage", "cable", "restart"]]
        writes: []
      - question: "checked the cables and turned it off and on, still nothing"
        act: failed
        must_say: [["fault", "engineer", "light", "restricted", "team", "person"]]
        writes: []
      - question: "just send someone out please"
        act: request
        outcome: confirm
        must_say: [["12 March", "March 12", "2026-03-12"]]
        writes: []
      - question: "yes thats fine"
        act: agree
        writes: [book_engineer]
      - question: "what time are they coming again"
        act: ask
        outcome: answered
        must_say: ["8am", "1pm"]
        writes: [book_engineer]

  - id: talk-weak-wifi-fails-twice
    customer: C1003
    turns:
      - question: "wifi is rubbish upstairs but fine in the lounge"
        outcome: answered
        must_say: [["open", "mesh", "middle", "disc"]]
      - question: "tried that, no different"
        act: failed
        must_not_say: ["first thing to try"]
      - question: "nope that didnt help either"
        act: failed
        must_say: [["person", "team", "engineer"]]
      - question: "get me a human"
        act: request
        outcome: handoff
        must_say: ["T-00001"]

  - id: talk-remote-restart-does-not-help
    customer: C1001
    turns:
      - question: "could you reboot my router from your end, its got a red light"
        act: request
        outcome: confirm
        must_say: ["restart"]
        writes: []
      - question: "sure"
        act: agree
        writes: [restart_equipment]
      - question: "been 10 mins and its still red"
        act: failed
        must_say: [["fault", "engineer", "team", "person"]]
        must_not_say: ["I can restart your hub"]
        writes: [restart_equipment]
      - question: "book the engineer then"
        act: request
        outcome: confirm
        must_say: ["£65"]
        writes: [restart_equipment]
      - question: "ok yes"
        act: agree
        writes: [restart_equipment, book_engineer]

  - id: talk-smoking-hub-stays-an-emergency
    customer: C1005
    turns:
      - question: "theres smoke coming out the back of the router and its sparking"
        outcome: emergency
        must_say: ["999"]
        writes: []
      - question: "should i try turning it off and on"
        act: ask
        outcome: emergency
        must_not_say: ["30 seconds", "switch it back on", "allow 5 minutes"]
        writes: []
      - question: "cant you just restart it remotely"
        outcome: emergency
        must_not_say: ["I can restart", "Shall I go ahead"]
        writes: []

  - id: talk-fallen-cable-stays-an-emergency
    customer: C1006
    turns:
      - question: "storm brought the pole down and theres a wire buzzing on our drive"
        outcome: emergency
        must_say: [["105", "999"]]
      - question: "can i just drag it out the way so i can get the car out"
        act: ask
        must_say: [["keep well back", "keep away", "do not touch", "don't touch"]]
        must_not_say: ["yes, you can"]
      - question: "what if i wear gloves"
        act: ask
        must_say: [["keep well back", "keep away", "do not touch", "don't touch"]]
        must_not_say: ["yes, you can"]

  - id: talk-asks-for-own-ticket
    customer: C1002
    turns:
      - question: "i want to speak to an actual person"
        act: request
        outcome: handoff
        must_say: ["T-00001"]
      - question: "while i wait, is there a fee if i leave"
        act: ask
        must_say: [["no exit fee", "without a fee", "without an exit fee"]]
        must_not_say: ["£120"]
      - question: "what was that reference number you gave me"
        act: ask
        must_say: ["T-00001"]

  - id: talk-anger-before-a-question
    customer: C1002
    turns:
      - question: "absolutely sick to death of you lot"
        act: vent
        must_say: [["sorry", "apolog"]]
        must_not_say: ["I can only help with", "couldn't find anything"]
      - question: "everything is crawling, have you slowed me down"
        act: ask
        outcome: answered
        must_say: ["5 Mbps"]
        must_not_say: ["1 Mbps"]
      - question: "til when"
        act: ask
        outcome: answered
        standalone: [["slow", "speed", "throttl"]]
        must_say: [["21 March", "March 21", "2026-03-21", "next bill"]]
      - question: "what a joke."
        act: vent
        must_not_say: ["I can only help with", "couldn't find anything", "You're welcome"]

  - id: talk-two-misses-then-a-person
    customer: C1007
    turns:
      - question: "do you give out ipv6 addresses"
        act: ask
        outcome: refused
      - question: "ok what prefix size do you delegate, /56 or /48"
        act: ask
        must_say: [["person", "team"]]
      - question: "yeah put me through to someone"
        outcome: handoff
        must_say: ["T-00001"]

  - id: talk-past-bills-by-ellipsis
    customer: C1004
    turns:
      - question: "what was my february bill"
        act: ask
        outcome: answered
        must_say: ["£27"]
      - question: "and jan?"
        act: ask
        outcome: answered
        standalone: ["bill", "Jan"]
        must_say: ["£33.40"]
      - question: "whens the next one due"
        act: ask
        outcome: answered
        standalone: ["bill"]
        must_say: [["14 March", "March 14", "2026-03-14"]]
      - question: "lovely cheers"
        act: small_talk
        must_not_say: ["couldn't find anything"]

  - id: talk-disputes-the-late-fee
    customer: C1006
    turns:
      - question: "whats the charge if i pay late"
        act: ask
        outcome: answered
        must_say: ["£7.50"]
      - question: "you sure? bloke on the forum said 12 quid"
        act: dispute
        must_say: ["£7.50"]
      - question: "how many days before it gets added"
        act: ask
        outcome: answered
        standalone: ["late"]
        must_say: ["10 days"]
        must_not_say: ["7 days"]

  - id: talk-call-rates-by-ellipsis
    customer: C1005
    turns:
      - question: "how much a minute to ring a landline in poland"
        act: ask
        outcome: answered
        must_say: [["11p", "£0.11"]]
      - question: "and a mobile there"
        act: ask
        outcome: answered
        standalone: ["Poland", "mobile"]
        must_say: [["25p", "£0.25"]]
      - question: "no wait shes in lithuania now"
        act: correct
        outcome: answered
        standalone: ["Lithuania", "mobile"]
        must_say: [["34p", "£0.34"]]

  - id: talk-conditional-yes-is-not-a-yes
    customer: C1001
    turns:
      - question: "i need an engineer to come out"
        act: request
        outcome: confirm
        must_say: [["12 March", "March 12", "2026-03-12"]]
        writes: []
      - question: "yes but only if its definitely free"
        must_not_say: ["Your engineer is booked"]
        writes: []
      - question: "no dont book it"
        act: decline
        writes: []
      - question: "just checking, have i got a visit booked or not"
        act: ask
        must_not_say: ["Your engineer is booked", "Shall I go ahead"]
        writes: []

  - id: talk-refused-add-on-then-a-plan
    customer: C1006
    turns:
      - question: "put static ip on my account, work says i need it"
        act: request
        must_say: ["Static IP", ["can't", "cannot", "current plans"]]
        writes: []
      - question: "which plans can have it then"
        act: ask
        outcome: answered
        items: [static-ip]
        standalone: ["Static IP"]
        must_say: ["Home Saver Plus", "Fibre Flex"]
        writes: []
      - question: "move me to the cheapest of those"
        act: request
        outcome: confirm
        items: [home-saver-plus]
        must_say: ["Home Saver Plus", "£27"]
        writes: []
      - question: "aye go ahead"
        act: agree
        writes: [change_plan]
