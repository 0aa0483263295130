# Model-written and model-labelled.
format: 1
slice: casual_wording
owner: knowledge
cases:
  - id: casual-cannot-afford-bill
    customer: C1005
    question: "skint this month cant afford the bill wot can i do"
    outcome: answered
    labels:
      - {document: billing/struggling-to-pay, quote: "We can agree a payment plan that spreads what you owe", grade: 2}
      - {document: billing/struggling-to-pay, quote: "A payment plan spreads an overdue balance over up to 12 months", grade: 2}
      - {document: company/what-we-do-not-sell, quote: "we can agree a payment plan based on what you can afford", grade: 2}
      - {document: billing/struggling-to-pay, quote: "there may be other ways to pay less", grade: 1}
      - {document: billing/struggling-to-pay, quote: "all give free, confidential advice", grade: 1}
    must_say: ["payment plan"]
  - id: casual-stop-cold-callers
    customer: C1002
    question: "how do i stop them dodgy cold callers ringin the landline"
    outcome: answered
    labels:
      - {document: phone/nuisance-calls, quote: "Register with the Telephone Preference Service", grade: 2}
      - {document: phone/nuisance-calls, quote: "You can block up to 100 numbers free of charge", grade: 2}
      - {document: phone/nuisance-calls, quote: "Add the number to your list and the block starts", grade: 2}
    must_say: [["block", "Telephone Preference Service"]]
  - id: casual-vat-receipt
    customer: C1003
    question: "need a vat reciept for last yr"
    outcome: answered
    labels:
      - {document: billing/past-bills-and-vat, quote: "You can download your last 24 months of bills", grade: 2}
      - {document: billing/past-bills-and-vat, quote: "Open Bills and payments, choose Past bills and select a month", grade: 2}
      - {document: billing/past-bills-and-vat, quote: "the last page of each bill shows the breakdown and our VAT number", grade: 1}
    must_say: [["download", "Past bills"]]
  - id: casual-where-to-see-usage
    customer: C1005
    question: "how do i see how many gigs ive burned thru"
    outcome: answered
    labels:
      - {document: data/checking-usage, quote: "You can see how much data you have used under Usage", grade: 2}
      - {document: data/checking-usage, quote: "Select Usage to see the total so far", grade: 2}
    must_say: [["My Larkwire", "my.larkwire.example"]]
  - id: casual-ring-france
    customer: C1001
    question: "how much to ring france frm the house fone"
    outcome: answered
    labels:
      - {document: phone/international-call-rates, quote: "Prices are per minute, include VAT and apply all day", grade: 2}
    must_say: ["9p", "21p"]
