format: 1
slice: casual_wording
cases:
- id: h2-casual-wording-01
  customer: C1005
  question: yo how many gigs we got left lol
  outcome: answered
  must_say:
  - 140 GB
  facts:
  - left
- id: h2-casual-wording-02
  customer: C1007
  question: whats the damage if i bin u off tomoz
  outcome: answered
  must_say:
  - £180
  facts:
  - exit_fee
- id: h2-casual-wording-03
  customer: C1003
  question: wheres the wifi pw at?? mates round n i aint got a clue
  outcome: answered
  labels:
  - document: wifi/find-password
    quote: Your Wi-Fi name and password are printed on the label on the back or base of your hub
  must_say:
  - label
- id: h2-casual-wording-04
  customer: C1002
  question: wen do u lot want paying nxt
  outcome: answered
  must_say:
  - 21 March
  facts:
  - due
- id: h2-casual-wording-05
  customer: C1004
  question: hiya hun how much r them mesh disc thingys x
  outcome: answered
  labels:
  - document: add-ons/whole-home-wifi
    quote: Whole Home Wi-Fi costs £8 a month
  must_say:
  - £8
- id: h2-casual-wording-06
  customer: C1006
  question: wot number do i ring to get me voicemails
  outcome: answered
  labels:
  - document: phone/voicemail
    quote: Dial 1571 from your home phone to hear your messages
  must_say:
  - '1571'
