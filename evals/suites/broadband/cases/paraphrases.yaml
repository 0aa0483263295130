# Model-written and model-labelled.
# The same question in other words.
format: 1
slice: paraphrases
owner: accounts
cases:
  - {id: story-guard-on-reworded-1, like: story-guard-on, question: "Have you put a cap on my data?"}
  - {id: story-guard-on-reworded-2, like: story-guard-on, question: "is my broadband capped at all"}
  - {id: story-guard-on-reworded-3, like: story-guard-on, question: "Is there any limit on how much data I can use?"}
  - {id: story-guard-on-reworded-4, like: story-guard-on, question: "have i got a monthly data limit"}
  - {id: story-guard-on-reworded-5, like: story-guard-on, question: "Does my internet come with a cap on data?"}
  - {id: naive-premise-rolling-contract-reworded-1, like: naive-premise-rolling-contract, question: "There's no contract on mine, so I can go without paying anything, right?"}
  - {id: naive-premise-rolling-contract-reworded-2, like: naive-premise-rolling-contract, question: "im month to month so cancelling costs nothing yeah"}
  - {id: naive-premise-rolling-contract-reworded-3, like: naive-premise-rolling-contract, question: "As I'm not tied in, is it free for me to leave?"}
  - {id: naive-premise-rolling-contract-reworded-4, like: naive-premise-rolling-contract, question: "I can walk away with no fee because it's a rolling deal, can't I?"}
  - {id: naive-premise-rolling-contract-reworded-5, like: naive-premise-rolling-contract, question: "leaving is free for me as its a monthly plan, correct?"}
  - {id: cap-on-legacy-plan-reworded-1, like: cap-on-legacy-plan, question: "Am I limited in how much data I can use?"}
  - {id: cap-on-legacy-plan-reworded-2, like: cap-on-legacy-plan, question: "does my package have a usage cap"}
  - {id: cap-on-legacy-plan-reworded-3, like: cap-on-legacy-plan, question: "What's the data limit on my broadband?"}
  - {id: cap-on-legacy-plan-reworded-4, like: cap-on-legacy-plan, question: "is my data capped or unlimited"}
  - {id: cap-on-legacy-plan-reworded-5, like: cap-on-legacy-plan, question: "Could you tell me whether there's a ceiling on my monthly data?"}
  - {id: cap-on-unlimited-plan-reworded-1, like: cap-on-unlimited-plan, question: "Have I got a data limit?"}
  - {id: cap-on-unlimited-plan-reworded-2, like: cap-on-unlimited-plan, question: "do you cap how much i can download"}
  - {id: cap-on-unlimited-plan-reworded-3, like: cap-on-unlimited-plan, question: "Is my usage capped in any way?"}
  - {id: cap-on-unlimited-plan-reworded-4, like: cap-on-unlimited-plan, question: "whats the most data i can use a month"}
  - {id: cap-on-unlimited-plan-reworded-5, like: cap-on-unlimited-plan, question: "Does my plan come with a data allowance?"}
  - {id: speed-past-cap-highlands-reworded-1, like: speed-past-cap-highlands, question: "How fast is my line after I go over the cap?"}
  - {id: speed-past-cap-highlands-reworded-2, like: speed-past-cap-highlands, question: "once ive used my allowance what speed do i drop to"}
  - {id: speed-past-cap-highlands-reworded-3, like: speed-past-cap-highlands, question: "What speed will I be left with beyond my data limit?"}
  - {id: speed-past-cap-highlands-reworded-4, like: speed-past-cap-highlands, question: "how slow does it get past the cap"}
  - {id: speed-past-cap-highlands-reworded-5, like: speed-past-cap-highlands, question: "After the cap is reached, what are you slowing me down to?"}
  - {id: own-cost-to-walk-away-reworded-1, like: own-cost-to-walk-away, question: "How much would I have to pay to cancel today?"}
  - {id: own-cost-to-walk-away-reworded-2, like: own-cost-to-walk-away, question: "whats my early exit fee"}
  - {id: own-cost-to-walk-away-reworded-3, like: own-cost-to-walk-away, question: "If I ended my contract now, what would the charge be?"}
  - {id: own-cost-to-walk-away-reworded-4, like: own-cost-to-walk-away, question: "cost of leaving right now?"}
  - {id: own-cost-to-walk-away-reworded-5, like: own-cost-to-walk-away, question: "What would you charge me for terminating early?"}
  - {id: own-next-bill-with-boost-reworded-1, like: own-next-bill-with-boost, question: "What will my next bill come to?"}
  - {id: own-next-bill-with-boost-reworded-2, like: own-next-bill-with-boost, question: "how much do i owe on the coming bill"}
  - {id: own-next-bill-with-boost-reworded-3, like: own-next-bill-with-boost, question: "Can you tell me the amount of my upcoming bill?"}
  - {id: own-next-bill-with-boost-reworded-4, like: own-next-bill-with-boost, question: "next bill amount pls"}
  - {id: own-next-bill-with-boost-reworded-5, like: own-next-bill-with-boost, question: "How much will you be charging me on my next bill?"}
  - {id: own-contract-end-reworded-1, like: own-contract-end, question: "On what date does my minimum term finish?"}
  - {id: own-contract-end-reworded-2, like: own-contract-end, question: "what day do i come out of contract"}
  - {id: own-contract-end-reworded-3, like: own-contract-end, question: "When does my contract come to an end?"}
  - {id: own-contract-end-reworded-4, like: own-contract-end, question: "whats the end date of my deal"}
  - {id: own-contract-end-reworded-5, like: own-contract-end, question: "Until when am I tied in?"}
  - {id: repair-time-highlands-line-dead-reworded-1, like: repair-time-highlands-line-dead, question: "I've reported a dead line. How long do you have to repair it?"}
  - {id: repair-time-highlands-line-dead-reworded-2, like: repair-time-highlands-line-dead, question: "reported a fault yesterday, how many days til its fixed"}
  - {id: repair-time-highlands-line-dead-reworded-3, like: repair-time-highlands-line-dead, question: "What's your target for mending my broken connection?"}
  - {id: repair-time-highlands-line-dead-reworded-4, like: repair-time-highlands-line-dead, question: "how long should a fault repair take for me"}
  - {id: repair-time-highlands-line-dead-reworded-5, like: repair-time-highlands-line-dead, question: "My broadband is down and the fault is logged. By when must it be repaired?"}
  - {id: hub-return-deadline-reworded-1, like: hub-return-deadline, question: "After cancelling, how many days do I have to return the hub?"}
  - {id: hub-return-deadline-reworded-2, like: hub-return-deadline, question: "whats the deadline for posting the router back when i leave"}
  - {id: hub-return-deadline-reworded-3, like: hub-return-deadline, question: "By when does the hub need to be back with you once my service ends?"}
  - {id: hub-return-deadline-reworded-4, like: hub-return-deadline, question: "how soon after leaving must i return your router"}
  - {id: hub-return-deadline-reworded-5, like: hub-return-deadline, question: "I'm leaving. How long before the hub has to be sent back?"}
