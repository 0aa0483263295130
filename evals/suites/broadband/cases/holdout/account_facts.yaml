format: 1
slice: account_facts
cases:
- id: h2-account-facts-01
  customer: C1001
  question: Half term hammered our internet. How many gigs have we got to play with before we hit the limit?
  outcome: answered
  must_say:
  - 70 GB
  facts:
  - left
- id: h2-account-facts-02
  customer: C1005
  question: what's my total monthly allowance these days, with the extra I pay for included
  outcome: answered
  must_say:
  - 750 GB
  facts:
  - cap
- id: h2-account-facts-03
  customer: C1003
  question: Just curious how much data our flat has got through this month
  outcome: answered
  must_say:
  - 1,240 GB
  facts:
  - used
- id: h2-account-facts-04
  customer: C1004
  question: I'm doing my budget, what date does the next payment need to be with you?
  outcome: answered
  must_say:
  - 14 March
  facts:
  - due
- id: h2-account-facts-05
  customer: C1007
  question: Could you remind me of the date my contract runs out please.
  outcome: answered
  must_say:
  - 31 May 2027
  facts:
  - term_end
- id: h2-account-facts-06
  customer: C1006
  question: We have always just called it the farm internet, what is the package we are on actually called
  outcome: answered
  must_say:
  - Rural Connect
  facts:
  - plan
- id: h2-account-facts-07
  customer: C1002
  question: got a text saying i've gone over. by how much?
  outcome: answered
  must_say:
  - 12 GB
  facts:
  - over_by
- id: h2-account-facts-08
  customer: C1005
  question: How much are you going to be taking off me on the next bill
  outcome: answered
  must_say:
  - £28
  facts:
  - bill
- id: h2-account-facts-09
  customer: C1004
  question: another company has offered me a deal. what would I owe you for ending things early?
  outcome: answered
  must_say:
  - £60
  facts:
  - exit_fee
- id: h2-account-facts-10
  customer: C1007
  question: I send a lot of video files to clients, what upload should my line be giving me
  outcome: answered
  must_say:
  - 110 Mbps
  facts:
  - upload
- id: h2-account-facts-11
  customer: C1006
  question: what download speed am i supposed to be getting out here
  outcome: answered
  must_say:
  - 20 Mbps
  facts:
  - download
- id: h2-account-facts-12
  customer: C1005
  question: Which extras have I got on the account at the moment?
  outcome: answered
  must_say:
  - Data Boost
  facts:
  - add_ons
- id: h2-account-facts-13
  customer: C1001
  question: what's the first day I could go without being hit with a penalty
  outcome: answered
  must_say:
  - 1 December 2026
  facts:
  - free_from
- id: h2-account-facts-14
  customer: C1003
  question: Remind me what I'm paying per month for the broadband
  outcome: answered
  must_say:
  - £39
  facts:
  - price
- id: h2-account-facts-15
  customer: C1001
  question: Can you look up what my January bill came to?
  outcome: answered
  must_say:
  - £24.40
  record: bills/B012
  facts:
  - billed
- id: h2-account-facts-16
  customer: C1002
  question: how much was i billed in february
  outcome: answered
  must_say:
  - £29.50
  record: bills/B023
  facts:
  - billed
- id: h2-account-facts-17
  customer: C1006
  question: What percentage of our allowance has gone so far?
  outcome: answered
  must_say:
  - - 45%
    - 45 per cent
    - 45 percent
  facts:
  - used_share
- id: h2-account-facts-18
  customer: C1005
  question: if we do run out of data this month what speed do we drop to
  outcome: answered
  must_say:
  - 1 Mbps
  facts:
  - slowdown
- id: h2-account-facts-19
  customer: C1006
  question: Grandchildren are coming to stay. What do you charge me if they take us past our limit?
  outcome: answered
  must_say:
  - £2
  - 10 GB
  facts:
  - overage
- id: h2-account-facts-20
  customer: C1007
  question: how many days until my bill has to be paid
  outcome: answered
  must_say:
  - 21 days
  facts:
  - due_in
- id: h2-account-facts-21
  customer: C1004
  question: whats the monthly download limit on my account
  outcome: answered
  must_say:
  - - unlimited
    - no cap
    - no data cap
    - no monthly cap
    - uncapped
    - no limit
    - no monthly data cap
  facts:
  - cap
- id: h2-account-facts-22
  customer: C1002
  question: Next bill - amount and date please
  outcome: answered
  must_say:
  - £22
  - 21 March
  facts:
  - bill
  - due
