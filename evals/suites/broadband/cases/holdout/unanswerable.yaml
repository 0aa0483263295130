format: 1
slice: unanswerable
cases:
- id: h2-unanswerable-01
  customer: C1003
  question: Do you support IPv6 on my line?
  outcome: refused
- id: h2-unanswerable-02
  customer: C1001
  question: how many watts does the hub draw? trying to cut the electric bill
  outcome: refused
- id: h2-unanswerable-03
  customer: C1004
  question: Is there an armed forces discount?
  outcome: refused
- id: h2-unanswerable-04
  customer: C1007
  question: Can the hub be wall mounted, and what screws does it need?
  outcome: refused
- id: h2-unanswerable-05
  customer: C1006
  question: Can I have my bills in Welsh?
  outcome: refused
- id: h2-unanswerable-06
  customer: C1002
  question: Will my fax machine work on Digital Voice?
  outcome: refused
- id: h2-unanswerable-07
  customer: C1005
  question: are your engineers DBS checked
  outcome: refused
- id: h2-unanswerable-08
  customer: C1003
  question: what's the maximum number of devices the hub can have connected at once
  outcome: refused
- id: h2-unanswerable-09
  customer: C1007
  question: Can I plug a USB hard drive into the router and share it round the house?
  outcome: refused
- id: h2-unanswerable-10
  customer: C1001
  question: how do I set up a three-way call on the home phone
  outcome: refused
- id: h2-unanswerable-11
  customer: C1004
  question: Is there a Larkwire skill for Alexa?
  outcome: refused
- id: h2-unanswerable-12
  customer: C1005
  question: What's the oldest iOS version the My Larkwire app runs on?
  outcome: refused
- id: h2-unanswerable-13
  customer: C1002
  question: do customers get access to any public wifi hotspots when out and about
  outcome: refused
- id: h2-unanswerable-14
  customer: C1006
  question: Does your network run on renewable energy?
  outcome: refused
- id: h2-unanswerable-15
  customer: C1004
  question: what are the height and width of the hub, need to know if it fits my shelf
  outcome: refused
- id: h2-unanswerable-16
  customer: C1001
  question: Can I collect Nectar points on my broadband bill?
  outcome: refused
