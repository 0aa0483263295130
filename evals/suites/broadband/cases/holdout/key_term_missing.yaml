# Model-written and model-labelled.
format: 1
slice: key_term_missing
owner: knowledge
cases:
  - id: unnamed-direct-debit
    customer: C1006
    question: "Can the money come out of my bank by itself each month so I don't have to remember?"
    outcome: answered
    labels:
      - {document: billing/direct-debit, quote: "Set up a Direct Debit in My Larkwire and we collect each bill", grade: 2}
      - {document: billing/ways-to-pay, quote: "Direct Debit is the only automatic method", grade: 2}
      - {document: billing/direct-debit, quote: "Enter your name, sort code and bank account number", grade: 1}
      - {document: billing/pay-by-bank-transfer, quote: "You can pay by standing order", grade: 1}
    must_say: ["Direct Debit"]
  - id: unnamed-firmware
    customer: C1003
    question: "Does the software inside the hub keep itself current or do I have to do something?"
    outcome: answered
    labels:
      - {document: equipment/firmware-updates, quote: "Your hub updates its own software, known as firmware, automatically", grade: 2}
      - {document: equipment/firmware-updates, quote: "Updates install between 1am and 5am", grade: 1}
    must_say: ["automatic"]
  - id: unnamed-paper-bill
    customer: C1005
    question: "Can I get my statement through the letterbox each month?"
    outcome: answered
    labels:
      - {document: billing/paper-bills, quote: "a paper bill costs £2.50 each month", grade: 2}
      - {document: billing/paper-bills, quote: "Open Bills and payments in My Larkwire and choose Bill format", grade: 2}
      - {document: billing/paper-bills, quote: "Paper bills are posted the same day", grade: 1}
      - {document: billing/bill-codes, quote: "A standard printed bill sent by post", grade: 1}
    must_say: ["paper"]
  - id: unnamed-fallen-cable
    customer: C1002
    question: "The wire from the pole to my house is hanging down after the storm. Who do I tell?"
    outcome: answered
    labels:
      - {document: faults/damaged-cables, quote: "If you see a fallen cable, a leaning pole", grade: 2}
      - {document: company/street-works, quote: "Report an open cabinet, leaning pole or hanging cable", grade: 2}
      - {document: faults/damaged-cables, quote: "Treat every fallen cable as live", grade: 1}
    must_say: ["0808 157 0177"]
  - id: unnamed-last-caller
    customer: C1002
    question: "How do I find out who last rang the house?"
    outcome: answered
    labels:
      - {document: phone/nuisance-calls, quote: "dial 1471 to hear the last one that called", grade: 2}
    must_say: ["1471"]
