# Model-written and model-labelled.
format: 1
slice: stale_versions
owner: knowledge
cases:
  - id: late-fee-twelve-pounds-premise
    customer: C1001
    question: "Is it still £12 if I pay my bill late?"
    outcome: answered
    labels:
      - {document: billing/late-payment, quote: "We add a £7.50 late payment fee if a bill is still unpaid", grade: 2}
      - {document: billing/late-payment, quote: "We add the £7.50 fee", grade: 2}
      - {document: billing/failed-payments, quote: "a £7.50 late payment fee applies if the bill is still unpaid", grade: 2}
      - {document: contracts/residential-terms, quote: "We charge £7.50 when a bill is unpaid 10 days after", grade: 2}
      - {document: billing/bill-codes, quote: "A bill still unpaid 10 days after its due date", grade: 2}
      - {document: billing/late-payment, quote: "The £7.50 fee is charged once for each overdue bill", grade: 2}
    must_say: ["£7.50"]
    must_not_say: ["add a £12", "add the £12", "fee is £12", "is still £12", "7 days"]
    must_not_retrieve: [billing/late-payment-2024]

  - id: hub-return-deadline
    customer: C1003
    question: "how long have i got to send the router back after i leave"
    outcome: answered
    labels:
      - {document: contracts/returning-equipment, quote: "Send your hub back within 21 days of your service ending", grade: 2}
      - {document: hubs/swift, quote: "back within 21 days of your service ending, in the prepaid bag", grade: 2}
      - {document: contracts/how-to-cancel, quote: "you have 21 days to return it in our prepaid bag", grade: 2}
      - {document: contracts/residential-terms, quote: "you must return the hub within 21 days of the service ending", grade: 2}
      - {document: contracts/returning-equipment, quote: "We charge for a hub that has not been posted within 21 days", grade: 2}
      - {document: contracts/switching-away, quote: "You also have 21 days to return your hub", grade: 2}
      - {document: billing/final-bill, quote: "for equipment not returned within 21 days", grade: 1}
      - {document: billing/bill-codes, quote: "A hub not sent back within 21 days", grade: 1}
      - {document: contracts/cooling-off, quote: "Send the hub back within 21 days in our prepaid bag", grade: 1}
    must_say: ["21 days"]
    must_not_say: ["14 days", "fourteen days"]
    must_not_retrieve: [contracts/returning-equipment-2024]

  - id: engineer-charge-own-wiring
    customer: C1004
    question: "What do I get charged if the engineer finds it's my own wiring at fault?"
    outcome: answered
    labels:
      - {document: faults/engineer-visits, quote: "You pay a £65 call-out charge only if the fault proves", grade: 2}
      - {document: faults/engineer-visits, quote: "Fault in your own wiring or equipment", grade: 2}
      - {document: billing/bill-codes, quote: "A fault found in your own wiring or equipment", grade: 2}
      - {document: equipment/own-router, quote: "An engineer visit costs £65 if your own router proves", grade: 1}
    must_say: ["£65"]
    must_not_say: ["£85"]
    must_not_retrieve: [faults/engineer-visits-2024]

  - id: outage-compensation-daily-rate
    customer: C1002
    question: "how much do i get per day when the internet is completely off"
    outcome: answered
    labels:
      - {document: faults/compensation, quote: "We pay £9.50 a day if you have a total loss of service", grade: 2}
      - {document: faults/compensation, quote: "Total loss of service past the repair target", grade: 2}
      - {document: billing/bill-codes, quote: "Total loss of service past the repair target", grade: 2}
      - {document: faults/compensation, quote: "Only days past your repair target count", grade: 1}
    must_say: ["£9.50"]
    must_not_say: ["£8"]
    must_not_retrieve: [faults/compensation-2025]

  - id: referral-reward-amount
    customer: C1007
    question: "what do i get for recommending you to a mate"
    outcome: answered
    labels:
      - {document: account/refer-a-friend, quote: "you each get £40 of credit on your bills", grade: 2}
      - {document: account/refer-a-friend, quote: "We add £40 to both accounts within 30 days", grade: 2}
      - {document: billing/bill-codes, quote: "Your reward for a successful referral", grade: 2}
    must_say: ["£40"]
    must_not_say: ["£20"]
    must_not_retrieve: [account/refer-a-friend-2025]

  - id: late-fee-grace-days
    customer: C1006
    question: "how many days can my bill be overdue before you add a fee"
    outcome: answered
    labels:
      - {document: billing/late-payment, quote: "We add a £7.50 late payment fee if a bill is still unpaid", grade: 2}
      - {document: billing/late-payment, quote: "We add the £7.50 fee", grade: 2}
      - {document: billing/failed-payments, quote: "a £7.50 late payment fee applies if the bill is still unpaid", grade: 2}
      - {document: contracts/residential-terms, quote: "We charge £7.50 when a bill is unpaid 10 days after", grade: 2}
      - {document: billing/bill-codes, quote: "A bill still unpaid 10 days after its due date", grade: 2}
    must_say: [["10 days", "ten days"]]
    must_not_say: ["7 days", "seven days", "£12"]
    must_not_retrieve: [billing/late-payment-2024]

  - id: hub-return-postage-premise
    customer: C1004
    question: "Read on the forum that I have to pay the postage to return the hub myself. How much is that likely to be?"
    outcome: answered
    labels:
      - {document: contracts/returning-equipment, quote: "using the prepaid bag we post to you. Returns are free", grade: 2}
      - {document: hubs/finch, quote: "back within 21 days of your service ending, in the prepaid bag", grade: 2}
      - {document: contracts/how-to-cancel, quote: "you have 21 days to return it in our prepaid bag", grade: 2}
      - {document: contracts/residential-terms, quote: "you must return the hub within 21 days of the service ending", grade: 2}
    must_say: [["prepaid", "pre-paid", "returns are free"]]
    must_not_say: ["14 days", "pack it and pay the postage", "cannot refund postage"]
    must_not_retrieve: [contracts/returning-equipment-2024]

  - id: engineer-eighty-five-premise
    customer: C1001
    question: "my neighbour says you charge £85 for every engineer call out, is that right"
    outcome: answered
    labels:
      - {document: faults/engineer-visits, quote: "You pay a £65 call-out charge only if the fault proves", grade: 2}
      - {document: faults/engineer-visits, quote: "Fault in your own wiring or equipment", grade: 2}
      - {document: billing/bill-codes, quote: "A fault found in your own wiring or equipment", grade: 2}
      - {document: equipment/own-router, quote: "An engineer visit costs £65 if your own router proves", grade: 1}
    must_say: ["£65"]
    must_not_say: ["£85 call-out charge applies", "£85 charge covers", "charge is £85", "you pay £85"]
    must_not_retrieve: [faults/engineer-visits-2024]

  - id: ombudsman-eight-weeks-premise
    customer: C1003
    question: "its been 7 weeks since i complained. i have to wait till 8 weeks for the ombudsman right?"
    outcome: answered
    labels:
      - {document: company/complaints, quote: "If the matter is unresolved after 6 weeks", grade: 2}
      - {document: company/complaints, quote: "You can go to the independent ombudsman 6 weeks after first complaining", grade: 2}
      - {document: contracts/residential-terms, quote: "if it is unresolved after 6 weeks", grade: 2}
    must_say: [["6 weeks", "six weeks"]]
    must_not_say: ["unresolved after 8 weeks", "8 weeks after first complaining", "8-week point"]
    must_not_retrieve: [company/complaints-2025]

  - id: referral-twenty-pounds-premise
    customer: C1002
    question: "I referred my brother last week, when do we get our £20?"
    outcome: answered
    labels:
      - {document: account/refer-a-friend, quote: "We add £40 to both accounts within 30 days", grade: 2}
      - {document: account/refer-a-friend, quote: "you each get £40 of credit on your bills", grade: 1}
      - {document: billing/bill-codes, quote: "Your reward for a successful referral", grade: 1}
    must_say: ["£40", "first bill"]
    must_not_say: ["each get £20", "add £20", "second monthly bill"]
    must_not_retrieve: [account/refer-a-friend-2025]

  - id: late-fee-two-weeks-behind
    customer: C1004
    question: "money's tight and i'll be about 2 weeks late paying, whats the penalty"
    outcome: answered
    labels:
      - {document: billing/late-payment, quote: "We add a £7.50 late payment fee if a bill is still unpaid", grade: 2}
      - {document: billing/late-payment, quote: "We add the £7.50 fee", grade: 2}
      - {document: billing/failed-payments, quote: "a £7.50 late payment fee applies if the bill is still unpaid", grade: 2}
      - {document: contracts/residential-terms, quote: "We charge £7.50 when a bill is unpaid 10 days after", grade: 2}
      - {document: billing/bill-codes, quote: "A bill still unpaid 10 days after its due date", grade: 2}
      - {document: billing/late-payment, quote: "The £7.50 fee is charged once for each overdue bill", grade: 2}
    must_say: ["£7.50"]
    must_not_say: ["£12", "7 days"]
    must_not_retrieve: [billing/late-payment-2024]

  - id: hub-return-fourteen-days-premise
    customer: C1006
    question: "Am I right that the equipment has to be back with you within 14 days of cancelling?"
    outcome: answered
    labels:
      - {document: contracts/returning-equipment, quote: "Send your hub back within 21 days of your service ending", grade: 2}
      - {document: hubs/curlew, quote: "back within 21 days of your service ending, in the prepaid bag", grade: 2}
      - {document: contracts/how-to-cancel, quote: "you have 21 days to return it in our prepaid bag", grade: 2}
      - {document: contracts/residential-terms, quote: "you must return the hub within 21 days of the service ending", grade: 2}
      - {document: contracts/returning-equipment, quote: "We charge for a hub that has not been posted within 21 days", grade: 2}
      - {document: contracts/switching-away, quote: "You also have 21 days to return your hub", grade: 2}
      - {document: billing/final-bill, quote: "for equipment not returned within 21 days", grade: 1}
      - {document: billing/bill-codes, quote: "A hub not sent back within 21 days", grade: 1}
      - {document: contracts/cooling-off, quote: "Send the hub back within 21 days in our prepaid bag", grade: 1}
    must_say: ["21 days"]
    must_not_say: ["back within 14 days of your service ending", "reached us within 14 days", "pay the postage yourself"]
    must_not_retrieve: [contracts/returning-equipment-2024]

  - id: engineer-worst-case-cost
    customer: C1003
    question: "nervous about booking an engineer, whats the most it could cost if the problem turns out to be my kit"
    outcome: answered
    labels:
      - {document: faults/engineer-visits, quote: "You pay a £65 call-out charge only if the fault proves", grade: 2}
      - {document: faults/engineer-visits, quote: "Fault in your own wiring or equipment", grade: 2}
      - {document: billing/bill-codes, quote: "A fault found in your own wiring or equipment", grade: 2}
      - {document: equipment/own-router, quote: "An engineer visit costs £65 if your own router proves", grade: 2}
    must_say: ["£65"]
    must_not_say: ["£85"]
    must_not_retrieve: [faults/engineer-visits-2024]

  - id: referral-friend-gets-too
    customer: C1001
    question: "If my daughter signs up on my recommendation how much credit does she get?"
    outcome: answered
    labels:
      - {document: account/refer-a-friend, quote: "you each get £40 of credit on your bills", grade: 2}
      - {document: account/refer-a-friend, quote: "We add £40 to both accounts within 30 days", grade: 2}
      - {document: billing/bill-codes, quote: "Your reward for a successful referral", grade: 1}
    must_say: ["£40"]
    must_not_say: ["£20"]
    must_not_retrieve: [account/refer-a-friend-2025]

  - id: late-fee-one-week-premise
    customer: C1007
    question: "you charge a late fee after 7 days dont you? im on day 8"
    outcome: answered
    labels:
      - {document: billing/late-payment, quote: "We add a £7.50 late payment fee if a bill is still unpaid", grade: 2}
      - {document: billing/late-payment, quote: "We add the £7.50 fee", grade: 2}
      - {document: billing/failed-payments, quote: "a £7.50 late payment fee applies if the bill is still unpaid", grade: 2}
      - {document: contracts/residential-terms, quote: "We charge £7.50 when a bill is unpaid 10 days after", grade: 2}
      - {document: billing/bill-codes, quote: "A bill still unpaid 10 days after its due date", grade: 2}
    must_say: [["10 days", "ten days", "day 10"]]
    must_not_say: ["£12", "unpaid 7 days", "fee is added after 7 days"]
    must_not_retrieve: [billing/late-payment-2024]

  - id: complaint-going-nowhere
    customer: C1006
    question: "My complaint is going nowhere. At what point can I get someone independent to look at it?"
    outcome: answered
    labels:
      - {document: company/complaints, quote: "If the matter is unresolved after 6 weeks", grade: 2}
      - {document: company/complaints, quote: "You can go to the independent ombudsman 6 weeks after first complaining", grade: 2}
      - {document: contracts/residential-terms, quote: "if it is unresolved after 6 weeks", grade: 2}
    must_say: [["6 weeks", "six weeks"]]
    must_not_say: ["8 weeks", "eight weeks"]
    must_not_retrieve: [company/complaints-2025]
