format: 1
slice: relational
cases:
- id: h2-relational-01
  customer: C1002
  question: If my line goes down, how long do you have to fix it?
  outcome: answered
  labels:
  - document: regions/highlands
    quote: faults in the Highlands are repaired within 6 working days
  must_say:
  - 6 working days
  path:
  - home-saver
  - standard-care
  - standard-care-highlands
- id: h2-relational-02
  customer: C1007
  question: We're buying a house in the next village. How much notice do you need to move the broadband?
  outcome: answered
  labels:
  - document: regions/highlands
    quote: we need 20 working days' notice of a move in the Highlands
  must_say:
  - 20 working days
  path:
  - fibre-max
  - premier-move
  - premier-move-highlands
- id: h2-relational-03
  customer: C1006
  question: Between what times overnight does downloading not count against my allowance?
  outcome: answered
  labels:
  - document: regions/wales
    quote: Quiet Hours in Wales run from midnight to 8am
  must_say:
  - midnight
  - 8am
  path:
  - rural-connect
  - quiet-hours
  - quiet-hours-wales
- id: h2-relational-04
  customer: C1003
  question: what do I get charged if I leave and never send the router back
  outcome: answered
  labels:
  - document: hubs/swift
    quote: The charge for not returning the Swift hub is £50
  must_say:
  - £50
  path:
  - fibre-flex
  - swift
- id: h2-relational-05
  customer: C1004
  question: Is my price going up this year, and by how much?
  outcome: answered
  labels:
  - document: terms/july-review
    quote: your plan's monthly price rises by £1.50 a month each 1 July
  must_say:
  - £1.50
  path:
  - home-saver-plus
  - july-review
- id: h2-relational-06
  customer: C1001
  question: what's the fee for taking my broadband with me to a new flat
  outcome: answered
  labels:
  - document: terms/classic-move
    quote: the moving fee is £45 when you take your broadband with you
  must_say:
  - £45
  path:
  - home-saver
  - classic-move
- id: h2-relational-07
  customer: C1006
  question: How many seconds do I hold the button in for to factory reset my hub?
  outcome: answered
  labels:
  - document: hubs/curlew
    quote: hold the recessed Reset button for 30 seconds
  must_say:
  - 30 seconds
  path:
  - rural-connect
  - curlew
- id: h2-relational-08
  customer: C1004
  question: which days of the week could an engineer come out to me?
  outcome: answered
  labels:
  - document: terms/prompt-care
    quote: engineers visit Monday to Saturday
  must_say:
  - Monday
  - Saturday
  path:
  - home-saver-plus
  - prompt-care
