# Model-written and model-labelled.
format: 1
slice: flat_lookup
owner: knowledge
cases:
  - id: where-account-number-is-shown
    customer: C1005
    question: "Where do I find my account number?"
    outcome: answered
    labels:
      - {document: account/account-number-and-id-checks, quote: "It is at the top of every bill, in your order confirmation", grade: 2}
      - {document: account/account-number-and-id-checks, quote: "it is also the reference on your bank statement", grade: 2}
      - {document: company/contact-us, quote: "it starts with C and is at the top of your bill", grade: 2}
  - id: whole-home-wifi-disc-count
    customer: C1004
    question: "How many discs do you get with Whole Home Wi-Fi?"
    outcome: answered
    labels:
      - {document: add-ons/whole-home-wifi, quote: "gives you up to 3 mesh discs", grade: 2}
      - {document: add-ons/whole-home-wifi, quote: "post the number of discs it needs", grade: 2}
      - {document: add-ons/adding-an-add-on, quote: "Up to 3 mesh discs", grade: 2}
      - {document: wifi/weak-signal, quote: "provides up to 3 mesh discs for £8 a month", grade: 2}
      - {document: billing/bill-codes, quote: "Up to 3 mesh discs", grade: 2}
    must_say: [["up to 3", "three", "3 mesh discs", "3 discs"]]
  - id: bank-transfer-reference
    customer: C1001
    question: "What reference should I use when paying by bank transfer?"
    outcome: answered
    labels:
      - {document: billing/pay-by-bank-transfer, quote: "with your Larkwire account number as the reference", grade: 2}
      - {document: billing/pay-by-bank-transfer, quote: "Your reference is your Larkwire account number on its own", grade: 2}
    must_say: [["account number", "C1001"]]
  - id: support-line-closing-time
    customer: C1005
    question: "What time does your support line close?"
    outcome: answered
    labels:
      - {document: company/contact-us, quote: "from 8am to 8pm every day", grade: 2}
      - {document: billing/ways-to-pay, quote: "between 8am and 8pm, any day", grade: 1}
    must_say: [["8pm", "8 pm"]]
  - id: data-per-hour-of-4k
    customer: C1005
    question: "How much data does an hour of 4K video use?"
    outcome: answered
    labels:
      - {document: data/what-uses-data, quote: "7 GB an hour", grade: 2}
      - {document: using/streaming, quote: "Higher picture quality needs more speed and more data", grade: 2}
    must_say: [["7 GB", "7GB"]]
  - id: hub-error-e204
    customer: C1007
    question: "What does error E204 mean?"
    outcome: answered
    labels:
      - {document: faults/error-codes, quote: "Service not yet active", grade: 2}
    must_say: [["not yet active", "not active", "n't active", "n't yet active"]]
  - id: restart-versus-factory-reset
    customer: C1004
    question: "What's the difference between a restart and a factory reset?"
    outcome: answered
    labels:
      - {document: faults/restart-or-factory-reset, quote: "A factory reset erases every change you've made", grade: 2}
      - {document: faults/restart-or-factory-reset, quote: "Only a factory reset changes how the hub is set up", grade: 2}
    must_say: [["erase", "wipe"]]
  - id: installation-visit-length
    customer: C1001
    question: "How long does the installation take on the day?"
    outcome: answered
    labels:
      - {document: installation/install-day, quote: "most full fibre visits take two to three hours", grade: 2}
    must_say: [["two to three hours", "2 to 3 hours"]]
  - id: call-rate-australia
    customer: C1007
    question: "How much is it per minute to call Australia?"
    outcome: answered
    labels:
      - {document: phone/international-call-rates, quote: "Prices are per minute, include VAT and apply all day", grade: 2}
    must_say: ["12p", "29p"]
  - id: notice-when-provider-ends-contract
    customer: C1006
    question: "How much notice would Larkwire give me if you decided to end my contract?"
    outcome: answered
    labels:
      - {document: contracts/residential-terms, quote: "We may end the agreement on 14 days' written notice", grade: 2}
      - {document: billing/restricted-service, quote: "We write to you at least 14 days beforehand", grade: 2}
    must_say: ["14 days"]
  - id: responsibility-for-guests-use
    customer: C1001
    question: "Under your terms, am I responsible for what guests do on my connection?"
    outcome: answered
    labels:
      - {document: contracts/residential-terms, quote: "You are responsible for its use by anyone you allow to connect", grade: 2}
    must_say: ["responsible"]
  - id: mesh-disc-pairing-and-placing
    customer: C1007
    question: "How do I pair a mesh disc, and where should I put it afterwards?"
    outcome: answered
    labels:
      - {document: wifi/pair-mesh-discs, quote: "In the My Larkwire app, choose Wi-Fi, then Add a disc", grade: 2}
      - {document: wifi/pair-mesh-discs, quote: "Put the disc about halfway between the hub and the room", grade: 2}
      - {document: wifi/pair-mesh-discs, quote: "Pair each Whole Home Wi-Fi disc beside your hub", grade: 1}
      - {document: wifi/weak-signal, quote: "Put either kind partway to the dead spot", grade: 1}
    must_say: ["Add a disc", ["halfway", "partway"]]
  - id: outage-check
    customer: C1007
    question: how can I tell if there's an outage in my area
    outcome: answered
    labels:
      - {document: faults/outages, quote: To see whether Larkwire is down in your area, grade: 2}
      - {document: company/contact-us, quote: 'For known outages, check', grade: 2}
      - {document: faults/no-connection, quote: 'Using mobile data, enter your postcode', grade: 1}
      - {document: faults/overview, quote: 'Nothing works, and neighbours are off too', grade: 1}
    must_say: [status.larkwire.example]
  - id: fault-report-how
    customer: C1006
    question: how do I report a fault
    outcome: answered
    labels:
      - {document: faults/report-a-fault, quote: Report a fault in My Larkwire or call the faults line, grade: 2}
      - {document: faults/report-a-fault, quote: An online report takes about five minutes, grade: 2}
      - {document: faults/no-connection, quote: Report a fault in My Larkwire or on 0808 157 0177, grade: 2}
      - {document: company/contact-us, quote: Broadband or phone not working, grade: 1}
    must_say: [[0808 157 0177, My Larkwire]]
  - id: bank-details-new
    customer: C1005
    question: ive got a new bank account, how do i update my direct debit
    outcome: answered
    labels:
      - {document: billing/direct-debit, quote: we cancel the old instruction for you, grade: 2}
      - {document: billing/direct-debit, quote: 'Enter your name, sort code and bank account number', grade: 1}
    must_say: [[Payment method, My Larkwire]]
  - id: cancel-how
    customer: C1004
    question: how do i cancel my broadband
    outcome: answered
    labels:
      - {document: contracts/how-to-cancel, quote: 'To cancel, give us 30 days'' notice in My Larkwire', grade: 2}
      - {document: contracts/how-to-cancel, quote: Pick a last day at least 30 days away, grade: 2}
      - {document: contracts/residential-terms, quote: You may end the agreement on 30 days' notice, grade: 1}
  - id: moving-take-broadband
    customer: C1003
    question: im moving house, how do i take my broadband with me
    outcome: answered
    labels:
      - {document: moving/overview, quote: You can take your broadband with you to any address we serve, grade: 2}
      - {document: moving/book-a-move, quote: You can book up to 90 days ahead, grade: 2}
      - {document: moving/book-a-move, quote: You need the full new address and the date you get the keys, grade: 2}
    must_say: [[My Larkwire, 0808 157 0142]]
  - id: opening-hours
    customer: C1002
    question: whats your phone number and when are you open
    outcome: answered
    labels:
      - {document: company/contact-us, quote: from 8am to 8pm every day, grade: 2}
      - {document: company/contact-us, quote: Ring the team you need directly, grade: 1}
    must_say: [0808 157 0142, [8am, 8 am]]
