# Model-written and model-labelled.
format: 1
slice: key_term_missing
owner: knowledge
cases:
  - id: unnamed-parental-controls
    customer: C1004
    question: "How do I stop my kids seeing adult websites?"
    outcome: answered
    labels:
      - {document: security/parental-controls, quote: "Parental controls are free and filter websites on every device", grade: 2}
      - {document: security/parental-controls, quote: "Pornography, self-harm, hate and extreme violence", grade: 2}
      - {document: security/parental-controls, quote: "The filter does not cover mobile data", grade: 1}
    must_say: [["parental controls", "filter"]]
  - id: unnamed-authorised-user
    customer: C1002
    question: "I'd like my daughter to be able to ring you and sort things out for me. How do I set that up?"
    outcome: answered
    labels:
      - {document: account/authorised-users, quote: "You can name up to two people to deal with us", grade: 2}
      - {document: account/authorised-users, quote: "choose Authorised users and enter their name and email address", grade: 2}
      - {document: account/authorised-users, quote: "An authorised user can handle everyday matters", grade: 1}
      - {document: account/authorised-users, quote: "Someone can speak for you on one call without being added", grade: 1}
    must_say: ["authorised user"]
  - id: unnamed-static-ip
    customer: C1003
    question: "Is there something I can get so my home's address on the internet never changes?"
    outcome: answered
    labels:
      - {document: add-ons/static-ip, quote: "Static IP gives your line one public IPv4 address that does not change", grade: 2}
      - {document: add-ons/static-ip, quote: "Your address stays the same through restarts and hub replacements", grade: 2}
      - {document: add-ons/adding-an-add-on, quote: "A fixed public address", grade: 2}
      - {document: equipment/port-forwarding, quote: "you can take the Static IP add-on if your plan is eligible", grade: 2}
      - {document: using/vpns, quote: "Static IP costs £5 a month, on current plans only", grade: 1}
      - {document: billing/bill-codes, quote: "A fixed internet address", grade: 1}
    must_say: ["Static IP"]
  - id: unnamed-complaint
    customer: C1005
    question: "I'm unhappy with how I've been treated and want to take it further formally. How?"
    outcome: answered
    labels:
      - {document: company/complaints, quote: "or choose Make a complaint in My Larkwire", grade: 2}
      - {document: company/complaints, quote: "what went wrong and when, and what would put it right", grade: 1}
      - {document: company/complaints, quote: "you can ask for a manager's review", grade: 1}
      - {document: company/complaints, quote: "You can go to the independent ombudsman 6 weeks after first complaining", grade: 1}
      - {document: contracts/residential-terms, quote: "We will send a first reply to a complaint within 2 working days", grade: 1}
    must_say: ["complain"]
    must_not_say: ["8 weeks"]
    must_not_retrieve: [company/complaints-2025]
  - id: unnamed-voicemail
    customer: C1007
    question: "Can callers leave a recording when I don't pick up the house phone?"
    outcome: answered
    labels:
      - {document: phone/voicemail, quote: "Voicemail is free with Digital Voice, and answers when you are out", grade: 2}
      - {document: phone/voicemail, quote: "Voicemail normally answers after 20 seconds", grade: 1}
    must_say: ["voicemail"]
  - id: unnamed-call-barring
    customer: C1001
    question: "How do I stop anyone in the house from dialling expensive numbers?"
    outcome: answered
    labels:
      - {document: phone/call-barring, quote: "by barring types of number or setting a monthly limit", grade: 2}
      - {document: phone/call-barring, quote: "You can bar premium rate, directory enquiry, international and mobile numbers separately", grade: 2}
      - {document: phone/call-barring, quote: "Choose a limit from £10 to £100", grade: 1}
    must_say: [["barring", "bar premium"]]
  - id: unnamed-powerline
    customer: C1004
    question: "Can I send the internet to another room through the electric sockets?"
    outcome: answered
    labels:
      - {document: equipment/ethernet-and-powerline, quote: "Powerline adapters carry your connection over the mains wiring", grade: 2}
      - {document: wifi/weak-signal, quote: "An Ethernet cable or powerline adapters", grade: 1}
    must_say: ["powerline"]
  - id: unnamed-two-step-sign-in
    customer: C1007
    question: "Can I make logging in ask for a code from my mobile as well?"
    outcome: answered
    labels:
      - {document: security/two-step-sign-in, quote: "Two-step sign-in asks for a six-digit code", grade: 2}
      - {document: security/two-step-sign-in, quote: "You can get codes from an authenticator app, by text", grade: 2}
    must_say: ["two-step"]
  - id: unnamed-cooling-off
    customer: C1003
    question: "I only signed up five days ago and regret it. Can I back out?"
    outcome: answered
    labels:
      - {document: contracts/cooling-off, quote: "You can cancel a new order within 14 days", grade: 2}
      - {document: contracts/cooling-off, quote: "by the end of the fourteenth day", grade: 2}
      - {document: contracts/residential-terms, quote: "without a notice period during the 14-day cooling-off period", grade: 2}
      - {document: contracts/cooling-off, quote: "You pay only for the days you were connected", grade: 1}
      - {document: contracts/exit-fees, quote: "you cancel a new order in the 14-day cooling-off period", grade: 1}
    must_say: [["14 days", "14-day", "fourteenth day"]]
  - id: unnamed-compensation
    customer: C1002
    question: "Do I get money off for the days the internet was completely dead?"
    outcome: answered
    labels:
      - {document: faults/compensation, quote: "We pay £9.50 a day if you have a total loss of service", grade: 2}
      - {document: faults/compensation, quote: "Total loss of service past the repair target", grade: 2}
      - {document: billing/bill-codes, quote: "Total loss of service past the repair target", grade: 2}
      - {document: faults/compensation, quote: "Only days past your repair target count", grade: 1}
      - {document: faults/compensation, quote: "We credit your account within 30 days", grade: 1}
    must_say: ["£9.50"]
    must_not_say: ["£8"]
    must_not_retrieve: [faults/compensation-2025]
  - id: unnamed-emergency-call-in-power-cut
    customer: C1006
    question: "Will I still be able to ring an ambulance if the electricity goes off?"
    outcome: answered
    labels:
      - {document: phone/emergency-calls-and-power-cuts, quote: "Your home phone does not work in a power cut", grade: 2}
      - {document: phone/emergency-calls-and-power-cuts, quote: "Use a mobile to ring 999 or 112", grade: 2}
      - {document: faults/after-a-power-cut, quote: "Neither the hub nor your Digital Voice home phone works without power", grade: 2}
      - {document: contracts/residential-terms, quote: "does not work in a power cut, even for emergency calls", grade: 2}
      - {document: phone/emergency-calls-and-power-cuts, quote: "We provide a free battery back-up lasting 1 hour", grade: 1}
      - {document: phone/battery-back-up-guide, quote: "keeps your hub and Digital Voice phone working for 1 hour", grade: 1}
    must_say: [["mobile", "battery"]]
  - id: unnamed-large-print
    customer: C1001
    question: "My eyesight is poor and I can't make out the writing on your letters. Can you make it bigger?"
    outcome: answered
    labels:
      - {document: accessibility/accessible-formats, quote: "We send bills, contracts and letters in large print", grade: 2}
      - {document: accessibility/accessible-formats, quote: "18 or 24 point", grade: 2}
      - {document: accessibility/accessible-formats, quote: "the choice covers everything we post from your next bill onwards", grade: 2}
      - {document: billing/paper-bills, quote: "such as large print, braille or audio, are always free", grade: 1}
      - {document: billing/paper-bills, quote: "we will use it for our letters as well", grade: 1}
    must_say: ["large print"]
  - id: unnamed-account-transfer
    customer: C1004
    question: "My partner is moving out and I'm staying. Can the broadband go from his name into mine?"
    outcome: answered
    labels:
      - {document: account/transfer-your-account, quote: "You can transfer your account, free of charge, to another adult", grade: 2}
      - {document: account/transfer-your-account, quote: "The current holder calls 0808 157 0142 with the new holder's name", grade: 2}
      - {document: account/transfer-your-account, quote: "If the account holder has left and will not agree", grade: 1}
      - {document: account/transfer-your-account, quote: "The new holder takes over the plan, add-ons, hub", grade: 1}
      - {document: account/change-your-name, quote: "Putting the account in a different person's name needs a transfer instead", grade: 1}
      - {document: moving/renting-and-shared-homes, quote: "transfer it to someone who is staying", grade: 1}
    must_say: ["transfer"]
  - id: unnamed-usage-alerts
    customer: C1005
    question: "Will you warn me before I run out of gigabytes?"
    outcome: answered
    labels:
      - {document: data/usage-alerts, quote: "We alert you when you have used 80% of your monthly data cap", grade: 2}
      - {document: data/usage-alerts, quote: "The 80% alert is an early warning", grade: 2}
      - {document: billing/higher-than-expected, quote: "we alert you at 80% and 100% of the cap", grade: 2}
      - {document: account/message-preferences, quote: "Data alerts at 80% and 100% of a cap", grade: 2}
      - {document: data/usage-alerts, quote: "With Data Boost, both alerts are measured against your raised cap", grade: 1}
    must_say: ["80%"]
  - id: unnamed-hub-position
    customer: C1007
    question: "Where in the house should the box go to get the best coverage?"
    outcome: answered
    labels:
      - {document: wifi/hub-position, quote: "as near the middle of your home as its cable allows", grade: 2}
      - {document: wifi/hub-position, quote: "Metal, water and other electronics do the most harm", grade: 1}
      - {document: wifi/hub-position, quote: "Don't shut the hub in a cupboard", grade: 1}
      - {document: wifi/weak-signal, quote: "Moving the router into the open is the first thing to try", grade: 1}
    must_say: [["middle", "central", "centre"]]
  - id: unnamed-call-divert
    customer: C1006
    question: "Can calls to the house be sent on to my mobile when I'm out?"
    outcome: answered
    labels:
      - {document: phone/calling-features, quote: "You can send calls to any UK landline or mobile", grade: 2}
      - {document: phone/calling-features, quote: "call waiting and call divert come with Digital Voice", grade: 1}
    must_say: ["divert"]
  - id: unnamed-personal-information-request
    customer: C1003
    question: "How can I get a copy of everything you hold about me?"
    outcome: answered
    labels:
      - {document: security/privacy, quote: "Ask for a free copy of your information under Profile, then Privacy", grade: 2}
    must_say: ["Privacy"]
  - id: unnamed-payment-date
    customer: C1004
    question: "My wages now arrive at the end of the month. Can you take the money later?"
    outcome: answered
    labels:
      - {document: billing/change-payment-date, quote: "Pick any day of the month, such as the day after you are paid", grade: 2}
      - {document: billing/change-payment-date, quote: "choose Payment date and select a day", grade: 2}
      - {document: billing/change-payment-date, quote: "it covers the days between your old and new dates", grade: 1}
    must_say: ["payment date"]
  - id: unnamed-dementia-safeguards
    customer: C1001
    question: "My husband keeps forgetting things and I'm worried he'll agree to something on the phone. Can you help?"
    outcome: answered
    labels:
      - {document: accessibility/memory-loss-and-dementia, quote: "any new order waits 3 working days while we check it", grade: 2}
      - {document: accessibility/memory-loss-and-dementia, quote: "We can make the phone and the account safer", grade: 2}
      - {document: accessibility/memory-loss-and-dementia, quote: "This free setting lets up to 30 chosen numbers ring the phone", grade: 2}
      - {document: accessibility/extra-support-register, quote: "dementia or a mental health condition", grade: 1}
    must_say: [["0808 157 0155", "3 working days", "trusted callers", "chosen numbers"]]
