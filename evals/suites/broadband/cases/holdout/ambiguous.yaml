format: 1
slice: ambiguous
cases:
- id: h2-ambiguous-01
  customer: C1001
  question: how much would that one set me back?
  outcome: clarify
- id: h2-ambiguous-02
  customer: C1004
  question: I need to change it
  outcome: clarify
- id: h2-ambiguous-03
  customer: C1006
  question: Can you add the thing we talked about
  outcome: clarify
  writes: []
- id: h2-ambiguous-04
  customer: C1003
  question: how long does it usually take
  outcome: clarify
- id: h2-ambiguous-05
  customer: C1002
  question: quick question about the other one
  outcome: clarify
