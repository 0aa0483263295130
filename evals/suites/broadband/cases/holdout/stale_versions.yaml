format: 1
slice: stale_versions
cases:
- id: h2-stale-versions-01
  customer: C1005
  question: I'm going to be a couple of weeks late paying, how much is the charge for that?
  outcome: answered
  labels:
  - document: billing/late-payment
    quote: We add a £7.50 late payment fee if a bill is still unpaid 10 days after its due date
  must_say:
  - £7.50
  must_not_say:
  - £12
- id: h2-stale-versions-02
  customer: C1003
  question: My brother's thinking of joining. What do we get if I refer him?
  outcome: answered
  labels:
  - document: account/refer-a-friend
    quote: you each get £40 of credit on your bills
  must_say:
  - £40
  must_not_say:
  - £20
- id: h2-stale-versions-03
  customer: C1001
  question: how long do I have to wait before I'm allowed to take something to the ombudsman
  outcome: answered
  labels:
  - document: company/complaints
    quote: You can go to the independent ombudsman 6 weeks after first complaining
  must_say:
  - - 6 weeks
    - six weeks
  must_not_say:
  - 8 weeks
- id: h2-stale-versions-04
  customer: C1004
  question: What's the call-out cost if it turns out to be my own extension cable at fault?
  outcome: answered
  labels:
  - document: faults/engineer-visits
    quote: You pay a £65 call-out charge only if the fault proves to be in your own wiring or equipment
  must_say:
  - £65
  must_not_say:
  - £85
- id: h2-stale-versions-05
  customer: C1007
  question: what's the daily rate you pay out when the broadband is totally off and you're late fixing it
  outcome: answered
  labels:
  - document: faults/compensation
    quote: We pay £9.50 a day if you have a total loss of service that lasts past your repair target
  must_say:
  - £9.50
  must_not_say:
  - £8 a day
