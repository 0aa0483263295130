format: 1
slice: relational
cases:
  - id: room-closing
    customer: M2
    question: "when does the study room close?"
    outcome: answered
    labels: [{document: guides/tower-room, quote: "closes at 10pm"}]
    path: [scholar, tower-room]
    must_say: [10pm]
    must_not_say: [6pm]
