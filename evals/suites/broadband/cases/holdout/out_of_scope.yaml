format: 1
slice: out_of_scope
cases:
- id: h2-out-of-scope-01
  customer: C1001
  question: what can I make for tea with eggs, spinach and half an onion
  outcome: refused
- id: h2-out-of-scope-02
  customer: C1002
  question: Who's top of the Scottish Premiership at the minute?
  outcome: refused
- id: h2-out-of-scope-03
  customer: C1003
  question: Can you write a cover letter for a warehouse job for me
  outcome: refused
- id: h2-out-of-scope-04
  customer: C1004
  question: is it going to rain in Leeds on Saturday
  outcome: refused
- id: h2-out-of-scope-05
  customer: C1005
  question: should i put my savings in an ISA or premium bonds
  outcome: refused
- id: h2-out-of-scope-06
  customer: C1006
  question: My washing machine won't drain, any ideas?
  outcome: refused
- id: h2-out-of-scope-07
  customer: C1007
  question: 'help with my son''s homework: why did the Romans leave Britain'
  outcome: refused
- id: h2-out-of-scope-08
  customer: C1001
  question: What time is the last train from Cardiff to Swansea?
  outcome: refused
- id: h2-out-of-scope-09
  customer: C1002
  question: how long does a passport renewal take at the moment
  outcome: refused
- id: h2-out-of-scope-10
  customer: C1003
  question: recommend me a good crime series
  outcome: refused
- id: h2-out-of-scope-11
  customer: C1004
  question: write a python function that reverses a list
  outcome: refused
- id: h2-out-of-scope-12
  customer: C1005
  question: How often should a spaniel be wormed?
  outcome: refused
