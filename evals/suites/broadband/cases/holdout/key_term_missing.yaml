format: 1
slice: key_term_missing
cases:
- id: h2-key-term-missing-01
  customer: C1005
  question: I was poking about in the box's settings and messed it up. How do I wipe it so it's like it was when it came?
  outcome: answered
  labels:
  - document: faults/restart-or-factory-reset
    quote: hold in the recessed **Reset** button with a paper clip
  must_say:
  - - Reset button
    - factory reset
- id: h2-key-term-missing-02
  customer: C1001
  question: Can I make the house phone ring through to my mobile while I'm at my sister's?
  outcome: answered
  labels:
  - document: phone/calling-features
    quote: You can send calls to any UK landline or mobile
  must_say:
  - divert
- id: h2-key-term-missing-03
  customer: C1004
  question: is there a way to keep the kids from seeing mucky websites
  outcome: answered
  labels:
  - document: security/parental-controls
    quote: Parental controls are free and filter websites on every device connected to your hub
  must_say:
  - - parental controls
    - parental control
- id: h2-key-term-missing-04
  customer: C1007
  question: I want it to text me a code as well as asking for my password when I log in
  outcome: answered
  labels:
  - document: security/two-step-sign-in
    quote: Two-step sign-in asks for a six-digit code as well as your My Larkwire password
  must_say:
  - two-step
- id: h2-key-term-missing-05
  customer: C1002
  question: My eyes aren't what they were and the writing on your letters is too small for me
  outcome: answered
  labels:
  - document: accessibility/accessible-formats
    quote: We send bills, contracts and letters in large print, braille or audio free of charge
  must_say:
  - large print
- id: h2-key-term-missing-06
  customer: C1003
  question: my office only lets people in from an internet address that never changes, do you do that?
  outcome: answered
  labels:
  - document: add-ons/static-ip
    quote: Static IP gives your line one public IPv4 address that does not change
  must_say:
  - Static IP
