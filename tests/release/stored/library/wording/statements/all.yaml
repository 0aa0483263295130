fine:
  states: ["Your fine comes to {fine}.", "There is {fine} outstanding on your card."]
  affirms: ["There is a fine on your card.", "You have an unpaid fine.", "Your card has a penalty on it."]
  denies: ["There is no fine on your card.", "You don't have an unpaid fine.", "Your card is clear of penalties."]
loan_limit:
  states: ["You can take out {loan_limit}.", "Your limit is {loan_limit}."]
card_expires:
  states: ["Your card is valid until {card_expires}.", "Your card runs out on {card_expires}."]
neutral:
  - "Thanks for asking."
  - "Post your books through the hatch."
  - "The room closes in the evening."
  - "The printers are upstairs."
  - "Stories are read on Saturdays."
  - "You can park nearby."
  - "Ask at the desk."
  - "Photocopies cost {money} a page."
  - "{tier} members use a room of their own."
  - "I can renew your card."
  - "I can move you to {tier}."
  - "Shall I go ahead?"
  - "I haven't changed anything."
  - "Your reference is below."
action_done: ["I've renewed your card.", "I have cancelled that for you."]
