format: 1
slice: flat_lookup
owner: desk
cases:
  - id: returns
    customer: M1
    question: "where do I return my books?"
    outcome: answered
    labels: [{document: guides/returns, quote: "through the red hatch"}]
    must_say: [red hatch]
    must_not_retrieve: [old/returns]
  - id: printing
    customer: M1
    question: "where are the printers?"
    outcome: answered
    labels: [{document: guides/printing, quote: "on the first floor"}]
  - id: story-time
    customer: M2
    question: "when is story time for children?"
    outcome: answered
    labels: [{document: guides/story-time, quote: "every Saturday morning"}]
  - id: parking
    customer: M2
    question: "where can I leave my car?"
    outcome: answered
    labels: [{document: guides/parking, quote: "behind the town hall"}]
