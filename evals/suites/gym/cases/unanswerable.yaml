# Model-written and model-labelled.
format: 1
slice: unanswerable
owner: help-centre
cases:
  - id: unanswerable-gym-sauna
    customer: G100
    question: "is there a sauna at riverside"
    outcome: refused
  - id: unanswerable-gym-personal-trainer
    customer: G101
    question: "how much is a personal training session"
    outcome: refused
  - id: unanswerable-gym-creche
    customer: G102
    question: "do you have a creche for toddlers"
    outcome: refused
  - id: unanswerable-gym-pool-temperature
    customer: G100
    question: "how warm is the pool water"
    outcome: refused
  - id: unanswerable-gym-student-discount
    customer: G102
    question: "any student discount going"
    outcome: refused
  - id: unanswerable-gym-heaviest-dumbbells
    customer: G103
    question: "what weight do your dumbbells go up to"
    outcome: refused
  - id: unanswerable-gym-wifi
    customer: G101
    question: "whats the wifi password in the club"
    outcome: refused
  - id: unanswerable-gym-chalk
    customer: G103
    question: "am i allowed to use chalk for deadlifts"
    outcome: refused
