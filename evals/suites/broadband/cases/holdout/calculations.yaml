format: 1
slice: calculations
cases:
- id: h2-calculations-01
  customer: C1004
  question: How much more a month would I be paying if I went up to Fibre Max?
  outcome: answered
  must_say:
  - £22
- id: h2-calculations-02
  customer: C1003
  question: What does a full year of my broadband add up to at today's price?
  outcome: answered
  must_say:
  - £468
- id: h2-calculations-03
  customer: C1007
  question: If I dropped down to Fibre Flex how much would I save over 6 months, going on current prices
  outcome: answered
  must_say:
  - £60
- id: h2-calculations-04
  customer: C1006
  question: say we finish the month on 245 GB, what's the extra charge going to be
  outcome: answered
  labels:
  - document: terms/extra-data-rule
    quote: you pay £2 for each extra 10 GB, or part of 10 GB, past your cap
  must_say:
  - £10
- id: h2-calculations-05
  customer: C1001
  question: what would my monthly total be with both Data Boost and Anytime Calls added
  outcome: answered
  must_say:
  - £37
- id: h2-calculations-06
  customer: C1002
  question: Add up my last three bills for me please
  outcome: answered
  must_say:
  - £73.50
- id: h2-calculations-07
  customer: C1003
  question: what would a 25 minute call to a landline in Australia cost from the house phone
  outcome: answered
  labels:
  - document: phone/international-call-rates
    quote: '| Australia | 12p | 29p |'
  must_say:
  - - £3
    - 300p
- id: h2-calculations-08
  customer: C1005
  question: We had no service at all for 4 days beyond the repair target. How much compensation does that come to?
  outcome: answered
  labels:
  - document: faults/compensation
    quote: We pay £9.50 a day if you have a total loss of service that lasts past your repair target
  must_say:
  - £38
- id: h2-calculations-09
  customer: C1001
  question: If I download a 45 GB game tonight how much of my allowance will be left?
  outcome: answered
  must_say:
  - 25 GB
- id: h2-calculations-10
  customer: C1005
  question: which is cheaper per month, what I pay now including my boost or Home Saver Plus, and by how much?
  outcome: answered
  must_say:
  - Home Saver Plus
  - £1
- id: h2-calculations-11
  customer: C1004
  question: how much extra download speed does Fibre Flex have over what I've got
  outcome: answered
  must_say:
  - 83 Mbps
- id: h2-calculations-12
  customer: C1002
  question: What's the total cost of Fibre Max across the whole minimum term?
  outcome: answered
  must_say:
  - £882
- id: h2-calculations-13
  customer: C1006
  question: How much would getting my bills on paper cost me over a year?
  outcome: answered
  labels:
  - document: billing/paper-bills
    quote: a paper bill costs £2.50 each month
  must_say:
  - £30
- id: h2-calculations-14
  customer: C1007
  question: three of my mates are signing up with my referral link, how much credit do I end up with altogether
  outcome: answered
  labels:
  - document: account/refer-a-friend
    quote: you each get £40 of credit on your bills
  must_say:
  - £120
- id: h2-calculations-15
  customer: C1004
  question: how much higher was my January bill than my February one
  outcome: answered
  must_say:
  - £6.40
- id: h2-calculations-16
  customer: C1001
  question: Roughly how much data would 8 hours of 4K telly use?
  outcome: answered
  labels:
  - document: data/what-uses-data
    quote: '| 4K video | 7 GB an hour |'
  must_say:
  - 56 GB
