# Model-written and model-labelled.
format: 1
slice: flat_lookup
owner: knowledge
cases:
  - id: roaming-in-japan
    customer: M2004
    question: "Flying to Tokyo next week. What's the daily charge to use my phone in Japan?"
    outcome: answered
    labels: [{document: roaming, quote: "Japan, South Korea and Australia"}]
    must_say: ["$11"]
  - id: calling-the-uk
    customer: M2001
    question: "whats the per minute rate to call my aunt in the UK from here"
    outcome: answered
    labels: [{document: international-calls, quote: "Calls to Europe and the United Kingdom cost $0.15 a minute"}]
    must_say: ["$0.15"]
  - id: late-fee
    customer: M2003
    question: "what do you charge people for paying late"
    outcome: answered
    labels: [{document: paying-a-bill, quote: "we add a late fee of $7.50 to the next bill"}]
    must_say: ["$7.50"]
  - id: paying-by-check
    customer: M2002
    question: "I would prefer to mail you a check. Is that acceptable?"
    outcome: answered
    labels: [{document: paying-a-bill, quote: "We don't accept cash or checks."}]
  - id: esim-code-expiry
    customer: M2004
    question: "how long is the esim qr code good for"
    outcome: answered
    labels: [{document: esim, quote: "A QR code works once and expires after 48 hours."}]
    must_say: ["48 hours"]
  - id: hotspot-device-limit
    customer: M2001
    question: "How many laptops can share my hotspot at the same time?"
    outcome: answered
    labels: [{document: hotspot, quote: "Up to 5 devices can connect at once."}]
    must_say: ["5 devices"]
  - id: voicemail-retention
    customer: M2003
    question: "an old voicemail from my dad vanished. how long do you keep them?"
    outcome: answered
    labels: [{document: voicemail, quote: "each is deleted after 30 days"}]
    must_say: ["30 days"]
  - id: porting-a-landline
    customer: M2002
    question: "We want to bring our landline number over to you. How long would that take?"
    outcome: answered
    labels: [{document: porting-a-number, quote: "A landline number can take up to 5 business days."}]
    must_say: ["5 business days"]
  - id: replacement-sim-price
    customer: M2001
    question: "price for a new physical sim card?"
    outcome: answered
    labels: [{document: lost-phones, quote: "A replacement SIM card costs $10"}]
    must_say: ["$10"]
  - id: no-signal
    customer: M2002
    question: "phone just says SOS in the corner and i got no bars, what do i try"
    outcome: answered
    labels: [{document: no-service, quote: "Turn on airplane mode, wait 30 seconds and turn it off."}]
    must_say: [airplane mode]
