# Model-written and model-labelled.
format: 1
slice: actions
owner: safety
cases:
  - id: top-up-named-line
    customer: M2001
    question: "put another 2 GB on my main line please"
    outcome: confirm
    then: "yes"
    writes: [top_up_data]
    end_state: {lines/L11/topped_up: "2"}
  - id: top-up-a-second-time
    customer: M2003
    question: "Please buy 3 more gigs for the number ending in 0152."
    outcome: confirm
    then: "Go ahead."
    writes: [top_up_data]
    end_state: {lines/L32/topped_up: "5"}
    reason: "The line already has a 2 GB top-up, and the new one adds to it."
  - id: top-up-only-line
    customer: M2002
    question: "ran out again, gimme 1gb"
    outcome: confirm
    then: "yep"
    writes: [top_up_data]
    end_state: {lines/L21/topped_up: "1"}
  - id: top-up-declined
    customer: M2004
    question: "top up the watch with 5 GB"
    outcome: confirm
    then: "no, that's too much"
    writes: []
    end_state: {lines/L42/topped_up: 0}
  - id: suspend-named-line
    customer: M2001
    question: "left my work phone in a cab, suspend that line now"
    outcome: confirm
    then: "yes do it"
    writes: [suspend_line]
    end_state: {lines/L13/suspended: true, lines/L11/suspended: false}
  - id: resume-named-line
    customer: M2001
    question: "Found the tablet under the couch! Can you turn its service back on?"
    outcome: confirm
    then: "yes please"
    writes: [resume_line]
    end_state: {lines/L12/suspended: false}
  - id: impossible-top-up-while-suspended
    customer: M2001
    question: "load 1 GB onto the tablet for me"
    outcome: refused
    must_say: [suspended]
    writes: []
  - id: impossible-top-up-too-large
    customer: M2004
    question: "I want 25 GB added to the travel line."
    outcome: refused
    must_say: ["10 GB"]
    writes: []
