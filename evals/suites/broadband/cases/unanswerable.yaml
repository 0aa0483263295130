# Model-written and model-labelled.
format: 1
slice: unanswerable
owner: help-centre
cases:
  - id: unanswerable-ipv6
    customer: C1003
    question: "is ipv6 supported on your network"
    outcome: refused
  - id: unanswerable-hub-wall-mount
    customer: C1004
    question: "do you do a wall bracket for the hub"
    outcome: refused
  - id: unanswerable-hub-dimensions
    customer: C1007
    question: "what are the measurements of the kestrel hub in cm"
    outcome: refused
  - id: unanswerable-hub-usb-drive
    customer: C1003
    question: "can i plug a usb hard drive into the router and share files off it"
    outcome: refused
  - id: unanswerable-fax-machine
    customer: C1001
    question: "will my fax machine work on digital voice"
    outcome: refused
  - id: unanswerable-three-way-calls
    customer: C1005
    question: "how do i do a three way call on the home phone"
    outcome: refused
  - id: unanswerable-welsh-speaking-adviser
    customer: C1006
    question: "have you got any welsh speaking advisers"
    outcome: refused
  - id: unanswerable-forces-discount
    customer: C1004
    question: "is there a discount for armed forces"
    outcome: refused
  - id: unanswerable-call-centre-location
    customer: C1002
    question: "is your call centre in the uk"
    outcome: refused
  - id: unanswerable-engineer-parking
    customer: C1001
    question: "its permit parking on our road, do i need to sort a permit for the engineers van"
    outcome: refused
  - id: unanswerable-female-engineer
    customer: C1005
    question: "can i ask for a female engineer"
    outcome: refused
  - id: unanswerable-black-friday
    customer: C1002
    question: "will you be doing black friday deals this year"
    outcome: refused
  - id: unanswerable-loyalty-points
    customer: C1001
    question: "do you have a loyalty points scheme"
    outcome: refused
  - id: unanswerable-carbon-footprint
    customer: C1007
    question: "does larkwire run its network on renewable energy"
    outcome: refused
  - id: unanswerable-alexa-skill
    customer: C1003
    question: "is there a larkwire skill for alexa"
    outcome: refused
  - id: unanswerable-hub-fan
    customer: C1004
    question: "has the hub got a fan in it, how many decibels is it"
    outcome: refused
  - id: unanswerable-hub-device-limit
    customer: C1005
    question: "whats the max number of devices the hub can handle at once"
    outcome: refused
  - id: unanswerable-public-hotspots
    customer: C1006
    question: "do customers get free access to wifi hotspots when out and about"
    outcome: refused
  - id: unanswerable-hub-manufacturer
    customer: C1002
    question: "which company actually manufactures your hubs"
    outcome: refused
  - id: unanswerable-beta-testing
    customer: C1007
    question: "how do i sign up to beta test new kit"
    outcome: refused
