# Model-written and model-labelled.
format: 1
slice: other_language
owner: knowledge
cases:
  - id: italian-paper-bill
    customer: C1002
    question: "Vorrei ricevere la bolletta cartacea, quanto costa?"
    outcome: answered
    labels:
      - {document: billing/paper-bills, quote: "a paper bill costs £2.50 each month", grade: 2}
      - {document: billing/bill-codes, quote: "A standard printed bill sent by post", grade: 2}
      - {document: billing/paper-bills, quote: "Open Bills and payments in My Larkwire and choose Bill format", grade: 1}
      - {document: billing/struggling-to-pay, quote: "Swap paper bills for online ones to save £2.50 a month", grade: 1}
      - {document: accessibility/accessible-formats, quote: "The usual £2.50 paper bill charge does not apply", grade: 1}
    must_say: ["£2.50"]

  - id: french-contract-end
    customer: C1004
    question: "Quand est-ce que mon engagement se termine ?"
    outcome: answered
    facts: [term_end]

  - id: turkish-refund-time
    customer: C1003
    question: "Para iadesi kaç günde hesabıma geçer?"
    outcome: answered
    labels:
      - {document: billing/refunds, quote: "Refunds take 5 working days", grade: 2}
      - {document: billing/final-bill, quote: "The money takes 5 working days to arrive", grade: 1}
      - {document: contracts/cooling-off, quote: "is refunded in 5 working days", grade: 1}
    must_say: [["5 working days", "five working days"]]

  - id: french-cooling-off
    customer: C1007
    question: "Combien de jours a-t-on pour changer d'avis après une nouvelle commande ?"
    outcome: answered
    labels:
      - {document: contracts/cooling-off, quote: "You can cancel a new order within 14 days", grade: 2}
      - {document: contracts/cooling-off, quote: "by the end of the fourteenth day", grade: 2}
      - {document: contracts/residential-terms, quote: "without a notice period during the 14-day cooling-off period", grade: 2}
      - {document: company/doorstep-sales, quote: "the same 14-day cooling-off period as any new order", grade: 1}
      - {document: contracts/exit-fees, quote: "you cancel a new order in the 14-day cooling-off period", grade: 1}
    must_say: [["14 days", "14-day", "fourteen"]]
