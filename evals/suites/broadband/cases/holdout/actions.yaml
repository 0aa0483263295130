format: 1
slice: actions
cases:
- id: h2-actions-01
  customer: C1001
  question: We're going to run out before the 28th, please put Data Boost on for me
  outcome: confirm
  then: yes please
  writes:
  - add_add_on
  end_state:
    add_ons:
    - data-boost
- id: h2-actions-02
  customer: C1004
  question: I've made my mind up, move me over to Fibre Max
  outcome: confirm
  then: Yes, go ahead.
  writes:
  - change_plan
  end_state:
    plan: fibre-max
- id: h2-actions-03
  customer: C1003
  question: the router's behind a wardrobe and i can't reach it, can you reboot it from your end
  outcome: confirm
  then: yep do it
  writes:
  - restart_equipment
- id: h2-actions-04
  customer: C1007
  question: Line has dropped five times a day all week and I've done all the checks. Please book me an engineer.
  outcome: confirm
  then: 'yes'
  writes:
  - book_engineer
- id: h2-actions-05
  customer: C1003
  question: Work need me to have a static IP, please add one to my account
  outcome: confirm
  then: That's fine, yes
  writes:
  - add_add_on
  end_state:
    add_ons:
    - static-ip
- id: h2-actions-06
  customer: C1002
  question: switch me to home saver plus
  outcome: confirm
  then: no, hang on, I'll talk to my wife first
  writes: []
  end_state:
    plan: home-saver
- id: h2-actions-07
  customer: C1006
  question: I would like to order Anytime Calls for the house phone
  outcome: confirm
  then: No thank you, not today
  writes: []
  end_state:
    add_ons: []
- id: h2-actions-08
  customer: C1005
  question: can you give my hub a restart now
  outcome: confirm
  then: actually no, I'm about to go on a call
  writes: []
- id: h2-actions-09
  customer: C1001
  question: Please set me up with the Static IP add-on
  outcome: answered
  must_say:
  - - current plans
    - not available
    - isn't available
    - can't
    - cannot
    - only
    - not offered
    - not sold
  writes: []
  end_state:
    add_ons: []
- id: h2-actions-10
  customer: C1004
  question: put me on the £22 Home Saver plan instead, it's cheaper
  outcome: answered
  must_say:
  - - closed
    - no longer
    - not available
    - isn't available
    - not open
    - can't
    - cannot
  writes: []
  end_state:
    plan: home-saver-plus
- id: h2-actions-11
  customer: C1005
  question: stick a second Data Boost on for us
  outcome: answered
  must_say:
  - - already
    - one per line
    - only one
    - cannot
    - can't
  writes: []
  end_state:
    add_ons:
    - data-boost
- id: h2-actions-12
  customer: C1007
  question: Not ordering yet, but if I took Whole Home Wi-Fi how many discs would I get?
  outcome: answered
  labels:
  - document: add-ons/whole-home-wifi
    quote: gives you up to 3 mesh discs
  must_say:
  - - up to 3
    - up to three
    - 3 mesh discs
    - 3 discs
  writes: []
