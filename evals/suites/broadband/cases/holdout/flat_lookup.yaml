format: 1
slice: flat_lookup
cases:
- id: h2-flat-lookup-01
  customer: C1001
  question: I've asked for my credit balance back, when should I expect to see the money?
  outcome: answered
  labels:
  - document: billing/refunds
    quote: Refunds take 5 working days
  must_say:
  - 5 working days
- id: h2-flat-lookup-02
  customer: C1003
  question: Setting up my own TP-Link router. What MTU do I put in?
  outcome: answered
  labels:
  - document: equipment/own-router
    quote: set the MTU to 1492
  must_say:
  - '1492'
- id: h2-flat-lookup-03
  customer: C1006
  question: How do I stop my number showing up when I ring somebody?
  outcome: answered
  labels:
  - document: phone/calling-features
    quote: Dial 141 before a number to hide yours for that call
  must_say:
  - - '141'
    - Always withhold
- id: h2-flat-lookup-04
  customer: C1004
  question: hub page is showing E305, what's that mean
  outcome: answered
  labels:
  - document: faults/error-codes
    quote: Hub overheating
  must_say:
  - - overheating
    - overheated
    - too hot
- id: h2-flat-lookup-05
  customer: C1002
  question: What do you charge if the engineer turns up and we're out?
  outcome: answered
  labels:
  - document: faults/engineer-visits
    quote: '| Nobody in | £30 |'
  must_say:
  - £30
- id: h2-flat-lookup-06
  customer: C1005
  question: I'd like my daughter and son to be able to deal with the account. How many people can I put on it?
  outcome: answered
  labels:
  - document: account/authorised-users
    quote: You can name up to two people to deal with us on your behalf
  must_say:
  - - two people
    - 2 people
    - up to two
    - up to 2
- id: h2-flat-lookup-07
  customer: C1007
  question: accountant wants old bills, how far back can I download them
  outcome: answered
  labels:
  - document: billing/past-bills-and-vat
    quote: You can download your last 24 months of bills
  must_say:
  - - 24 months
    - 2 years
    - two years
- id: h2-flat-lookup-08
  customer: C1001
  question: Is there a number I can forward a dodgy text to?
  outcome: answered
  labels:
  - document: security/scam-emails-and-texts
    quote: Forward scam texts to 7726
  must_say:
  - '7726'
- id: h2-flat-lookup-09
  customer: C1004
  question: which parental control level do I need to keep my teenager off gambling sites
  outcome: answered
  labels:
  - document: security/parental-controls
    quote: '| Moderate | Also gambling, dating, drugs and file sharing |'
  must_say:
  - Moderate
- id: h2-flat-lookup-10
  customer: C1003
  question: my xbox says NAT type strict, how do I sort that
  outcome: answered
  labels:
  - document: using/online-gaming
    quote: Switching on UPnP usually clears it
  must_say:
  - UPnP
- id: h2-flat-lookup-11
  customer: C1002
  question: I get paid on a different day now. How often am I allowed to move my payment date?
  outcome: answered
  labels:
  - document: billing/change-payment-date
    quote: You can change your payment date once in 6 months
  must_say:
  - - 6 months
    - six months
- id: h2-flat-lookup-12
  customer: C1005
  question: What hours can I get a BSL interpreter?
  outcome: answered
  labels:
  - document: accessibility/deaf-and-speech-support
    quote: Video interpreters are available Monday to Friday, 9am to 5pm
  must_say:
  - 9am
  - 5pm
- id: h2-flat-lookup-13
  customer: C1007
  question: What time of night does the router do its software updates? I work late
  outcome: answered
  labels:
  - document: equipment/firmware-updates
    quote: Updates install between 1am and 5am
  must_say:
  - 1am
  - 5am
- id: h2-flat-lookup-14
  customer: C1006
  question: If I pay from my online banking what should I put as the reference?
  outcome: answered
  labels:
  - document: billing/pay-by-bank-transfer
    quote: with your Larkwire account number as the reference
  must_say:
  - - account number
    - C1006
- id: h2-flat-lookup-15
  customer: C1001
  question: just got married, what proof do you need to update my surname
  outcome: answered
  labels:
  - document: account/change-your-name
    quote: '| Marriage or civil partnership | The certificate |'
  must_say:
  - certificate
- id: h2-flat-lookup-16
  customer: C1004
  question: There's a line on my bill that says FEE-PPR. What is it?
  outcome: answered
  labels:
  - document: billing/bill-codes
    quote: '| FEE-PPR | Paper bill | A standard printed bill sent by post | £2.50 a bill |'
  must_say:
  - - paper bill
    - printed bill
- id: h2-flat-lookup-17
  customer: C1005
  question: ordered the big button phone for my dad, how long does it take to come
  outcome: answered
  labels:
  - document: accessibility/big-button-phone-leaflet
    quote: It arrives within 5 working
  must_say:
  - 5 working days
- id: h2-flat-lookup-18
  customer: C1003
  question: How long do you hang on to recordings of my phone calls with your staff?
  outcome: answered
  labels:
  - document: security/privacy
    quote: '| Recordings of calls to our advisers | 6 months |'
  must_say:
  - - 6 months
    - six months
