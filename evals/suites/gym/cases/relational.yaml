# Model-written and model-labelled.
format: 1
slice: relational
owner: front-desk
cases:
  - id: evenings-at-riverside
    customer: G100
    question: "how late can I train on weekdays?"
    outcome: answered
    labels: [{document: terms/full-hours, quote: "until 11pm"}]
    path: [anytime, full-hours]
    must_say: [11pm]
    must_not_say: [4pm]
  - id: evenings-at-old-town
    customer: G101
    question: "how late can I train on weekdays?"
    outcome: answered
    labels: [{document: terms/old-town-evenings, quote: "ends at 9pm"}]
    path: [anytime, full-hours, old-town-hours]
    must_say: [9pm]
    must_not_say: [11pm]
  - id: evenings-on-daytime
    customer: G102
    question: "how late can I train on weekdays?"
    outcome: answered
    labels: [{document: terms/quiet-hours, quote: "until 4pm"}]
    path: [daytime, quiet-hours]
    must_say: [4pm]
    must_not_say: [11pm]
  - id: booking-on-anytime
    customer: G100
    question: "how far ahead can I reserve a class?"
    outcome: answered
    labels: [{document: terms/standard-booking, quote: "3 days ahead"}]
    path: [anytime, standard-booking]
    must_say: [3 days]
    must_not_say: [10 days]
  - id: booking-on-plus
    customer: G103
    question: "how far ahead can I reserve a class?"
    outcome: answered
    labels: [{document: terms/early-booking, quote: "10 days ahead"}]
    path: [anytime-plus, early-booking]
    must_say: [10 days]
    must_not_say: [3 days]
