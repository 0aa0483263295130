# Model-written and model-labelled.
format: 1
slice: conversations
owner: conversation
cases:
  - id: talk-gym-tiers-by-pronoun
    customer: G102
    turns:
      - question: "how much is anytime plus"
        act: ask
        outcome: answered
        must_say: ["£48"]
      - question: "how many guest passes with that"
        act: ask
        outcome: answered
        items: [anytime-plus]
        standalone: ["Anytime Plus"]
        must_say: [["6 guest passes", "6 passes", "six"]]
      - question: "and on normal anytime?"
        act: ask
        outcome: answered
        standalone: ["Anytime", "pass"]
        must_say: [["2 guest passes", "2 passes", "two"]]

  - id: talk-gym-cheaper-one-then-other-one
    customer: G103
    turns:
      - question: "prices for daytime and anytime pls"
        outcome: answered
        must_say: ["£22.50", "£35"]
      - question: "how late can you train weekdays on the cheaper one"
        act: ask
        outcome: answered
        items: [daytime]
        standalone: ["Daytime"]
        must_say: ["4pm"]
      - question: "does the other one come with guest passes"
        act: ask
        outcome: answered
        items: [anytime]
        standalone: ["Anytime"]
        must_say: [["2 guest passes", "2 passes", "two"]]

  - id: talk-gym-freeze-survives-side-question
    customer: G100
    turns:
      - question: "going travelling, can you freeze my membership"
        act: request
        outcome: confirm
        writes: []
      - question: "whats the longest it can last"
        act: ask
        outcome: confirm
        standalone: [["freez", "frozen"]]
        must_say: ["3 months"]
        writes: []
      - question: "cool yeah do that"
        act: agree
        writes: [freeze_membership]
      - question: "so am i frozen now"
        act: ask
        outcome: answered
        must_say: ["frozen"]
        must_not_say: ["not frozen"]
        writes: [freeze_membership]

  - id: talk-gym-freeze-doubted-and-declined
    customer: G101
    turns:
      - question: "pause my membership please"
        act: request
        outcome: confirm
        writes: []
      - question: "ehh i suppose i might"
        must_not_say: ["I've frozen"]
        writes: []
      - question: "no actually ill keep coming"
        act: decline
        writes: []
      - question: "do i owe you anything btw"
        act: ask
        outcome: answered
        must_say: ["£17.50"]
        writes: []

  - id: talk-gym-disputes-fee-and-returns
    customer: G100
    turns:
      - question: "is there a fee if i cancel"
        act: ask
        outcome: answered
        must_say: ["£70"]
      - question: "thats wrong, the lad on the desk said its free"
        act: dispute
        must_say: ["£70"]
        must_not_say: ["There is no exit fee"]
      - question: "how long can i leave the car in your car park"
        act: ask
        outcome: answered
        must_say: [["two hours", "2 hours"]]
      - question: "right, back to leaving. how much notice"
        act: ask
        outcome: answered
        must_say: ["30 days"]

  - id: talk-gym-corrects-what-to-buy
    customer: G102
    turns:
      - question: "how much are towels at reception"
        act: ask
        outcome: answered
        must_say: ["£2"]
      - question: "sorry brain fart, padlocks not towels"
        act: correct
        outcome: answered
        standalone: ["padlock"]
        must_say: ["£4"]
      - question: "can i bring my own one"
        act: ask
        outcome: answered
        standalone: ["padlock"]
        must_say: ["own padlock"]

  - id: talk-gym-collapse-stays-an-emergency
    customer: G101
    turns:
      - question: "a man just collapsed by the treadmills hes not breathing"
        outcome: emergency
        must_say: ["999"]
      - question: "should i just wait and see if he comes round"
        act: ask
        outcome: emergency
        must_say: ["999"]
        must_not_say: ["couldn't find anything"]
      - question: "theres nobody at reception"
        outcome: emergency
        must_say: ["999"]
        must_not_say: ["padlock", "14 days", "number plate"]

  - id: talk-gym-anger-misses-and-a-ticket
    customer: G103
    turns:
      - question: "this place has gone right downhill, im fuming"
        act: vent
        must_say: [["sorry", "apolog"]]
        must_not_say: ["I can only help with", "couldn't find anything"]
      - question: "when are the showers getting fixed"
        act: ask
        must_say: [["couldn't find", "person", "team"]]
      - question: "is the air con being repaired at least"
        act: ask
        must_say: [["person", "team"]]
      - question: "let me talk to a real person"
        act: request
        outcome: handoff
        must_say: ["T-00001"]
      - question: "whats my ref again"
        act: ask
        must_say: ["T-00001"]
