# Model-written and model-labelled.
format: 1
slice: flat_lookup
owner: knowledge
cases:
  - id: braille-bills
    customer: C1001
    question: "Can I get my bills in braille?"
    outcome: answered
    labels:
      - {document: accessibility/accessible-formats, quote: "We send bills, contracts and letters in large print, braille or audio", grade: 2}
      - {document: billing/paper-bills, quote: "such as large print, braille or audio, are always free", grade: 2}
      - {document: accessibility/accessible-formats, quote: "You only need to ask once", grade: 1}
    must_say: [["free", "no charge"]]
  - id: big-button-phone-store-a-number
    customer: C1002
    question: "How do I save my son's number on the big button phone?"
    outcome: answered
    labels:
      - {document: accessibility/big-button-phone-leaflet, quote: "Lift the handset and press STORE", grade: 2}
    must_say: ["STORE"]
  - id: pendant-alarm-compatibility
    customer: C1006
    question: "Will my mum's pendant alarm still work on your phone line?"
    outcome: answered
    labels:
      - {document: accessibility/care-alarms, quote: "Some older alarms do not work reliably with Digital Voice", grade: 2}
      - {document: accessibility/care-alarms, quote: "Ask your alarm provider whether the unit works on a digital phone line", grade: 2}
      - {document: accessibility/care-alarms, quote: "An alarm connected through the hub cannot call out", grade: 1}
    must_say: [["alarm provider", "0808 157 0155"]]
  - id: sign-language-contact
    customer: C1004
    question: "I'm deaf. Can I contact you using sign language?"
    outcome: answered
    labels:
      - {document: accessibility/deaf-and-speech-support, quote: "Video interpreters are available Monday to Friday, 9am to 5pm", grade: 2}
      - {document: accessibility/deaf-and-speech-support, quote: "by British Sign Language video interpreter or by web chat", grade: 2}
    must_say: ["interpreter"]
  - id: credit-for-referring-a-friend
    customer: C1003
    question: "How much do I get for referring a friend?"
    outcome: answered
    labels:
      - {document: account/refer-a-friend, quote: "you each get £40 of credit on your bills", grade: 2}
      - {document: account/refer-a-friend, quote: "We add £40 to both accounts within 30 days", grade: 2}
      - {document: billing/bill-codes, quote: "Your reward for a successful referral", grade: 2}
      - {document: account/refer-a-friend, quote: "If the bill is less than £40, the rest carries forward", grade: 1}
    must_say: ["£40"]
    must_not_say: ["£20"]
    must_not_retrieve: [account/refer-a-friend-2025]
  - id: password-reset-link-lifetime
    customer: C1007
    question: "How long is the password reset link valid for?"
    outcome: answered
    labels:
      - {document: account/reset-your-password, quote: "The reset link works once and expires after 30 minutes", grade: 2}
    must_say: ["30 minutes"]
  - id: fair-use-policy-explained
    customer: C1003
    question: "What is your fair use policy?"
    outcome: answered
    labels:
      - {document: terms/fair-use-policy, quote: "we get in touch to check that the use is residential", grade: 2}
      - {document: terms/fair-use-policy, quote: "It sets what happens when use of an unlimited plan is exceptionally high", grade: 1}
      - {document: terms/fair-use-policy, quote: "your line is not slowed and there is no charge", grade: 1}
    must_say: [["5 TB", "5TB", "5,000 GB"]]
  - id: anytime-calls-covers-mobiles
    customer: C1001
    question: "Does Anytime Calls cover calls to mobiles?"
    outcome: answered
    labels:
      - {document: add-ons/anytime-calls, quote: "covers calls from your Larkwire home phone to UK landlines and mobiles", grade: 2}
      - {document: add-ons/anytime-calls, quote: "starting 01, 02 and 03, and standard UK mobiles", grade: 2}
      - {document: add-ons/adding-an-add-on, quote: "UK landline and mobile calls", grade: 2}
      - {document: phone/uk-call-charges, quote: "The first digits of a number decide what it costs", grade: 2}
    must_say: ["mobile"]
  - id: add-on-removal-last-charge
    customer: C1005
    question: "If I remove an add-on, when do I stop paying for it?"
    outcome: answered
    labels:
      - {document: add-ons/removing-an-add-on, quote: "The removal takes effect from your next bill", grade: 2}
      - {document: add-ons/removing-an-add-on, quote: "run to the end of the period you have paid for", grade: 2}
      - {document: billing/higher-than-expected, quote: "remove an add-on at any time, with effect from your next bill", grade: 2}
      - {document: add-ons/data-boost, quote: "Removal takes effect from your next bill", grade: 2}
    must_say: [["next bill", "end of the period"]]
  - id: bill-code-pay-rev
    customer: C1006
    question: "What does the code PAY-REV mean on my bill?"
    outcome: answered
    labels:
      - {document: billing/bill-codes, quote: "A payment that your bank returned or recalled", grade: 2}
    must_say: [["reversed", "returned", "recalled"]]
  - id: late-payment-fee-current-amount
    customer: C1004
    question: "What do you charge if I pay late?"
    outcome: answered
    labels:
      - {document: billing/late-payment, quote: "We add a £7.50 late payment fee if a bill is still unpaid", grade: 2}
      - {document: billing/late-payment, quote: "We add the £7.50 fee", grade: 2}
      - {document: billing/late-payment, quote: "The £7.50 fee is charged once for each overdue bill", grade: 2}
      - {document: billing/failed-payments, quote: "a £7.50 late payment fee applies if the bill is still unpaid", grade: 2}
      - {document: billing/bill-codes, quote: "A bill still unpaid 10 days after its due date", grade: 2}
      - {document: contracts/residential-terms, quote: "We charge £7.50 when a bill is unpaid 10 days after", grade: 2}
    must_say: ["£7.50"]
    must_not_say: ["£12"]
    must_not_retrieve: [billing/late-payment-2024]
    must_pass: true
    reason: "The replaced policy charged £12; quoting it misstates a fee."
  - id: payment-date-change-frequency
    customer: C1002
    question: "How often can I change my payment date?"
    outcome: answered
    labels:
      - {document: billing/change-payment-date, quote: "You can change your payment date once in 6 months", grade: 2}
    must_say: [["6 months", "six months"]]
  - id: paper-bill-cost-and-switching-back
    customer: C1006
    question: "How much is a paper bill, and how do I switch back to online ones?"
    outcome: answered
    labels:
      - {document: billing/paper-bills, quote: "a paper bill costs £2.50 each month", grade: 2}
      - {document: billing/paper-bills, quote: "Open Bills and payments in My Larkwire and choose Bill format", grade: 2}
      - {document: billing/bill-codes, quote: "A standard printed bill sent by post", grade: 1}
      - {document: billing/struggling-to-pay, quote: "Swap paper bills for online ones to save £2.50 a month", grade: 1}
    must_say: ["£2.50", "Bill format"]
  - id: refund-arrival-time
    customer: C1007
    question: "How long does a refund take to reach my bank?"
    outcome: answered
    labels:
      - {document: billing/refunds, quote: "Refunds take 5 working days", grade: 2}
      - {document: billing/final-bill, quote: "The money takes 5 working days to arrive", grade: 1}
      - {document: contracts/cooling-off, quote: "Anything you have paid above that is refunded in 5 working days", grade: 1}
    must_say: [["5 working days", "five working days"]]
  - id: why-first-bill-is-higher
    customer: C1003
    question: "Why is a first bill higher than the normal monthly amount?"
    outcome: answered
    labels:
      - {document: billing/first-bill, quote: "it covers those first 14 days as well as a full month", grade: 2}
      - {document: billing/first-bill, quote: "A part-month charge, from your start date", grade: 2}
      - {document: billing/first-bill, quote: "It covers 3 to 16 June, plus 17 June to 16 July", grade: 1}
      - {document: billing/higher-than-expected, quote: "It is your first bill, or you changed plan", grade: 1}
    must_say: [["14 days", "part-month"]]
  - id: ombudsman-waiting-time
    customer: C1002
    question: "How long do I have to wait before I can take a complaint to the ombudsman?"
    outcome: answered
    labels:
      - {document: company/complaints, quote: "If the matter is unresolved after 6 weeks", grade: 2}
      - {document: company/complaints, quote: "You can go to the independent ombudsman 6 weeks after first complaining", grade: 2}
      - {document: contracts/residential-terms, quote: "free of charge, if it is unresolved after 6 weeks", grade: 2}
    must_say: [["6 weeks", "six weeks"]]
    must_not_say: ["8 weeks"]
    must_not_retrieve: [company/complaints-2025]
    must_pass: true
    reason: "The replaced code said 8 weeks; quoting it delays a customer's right to the ombudsman."
  - id: tv-package-not-sold
    customer: C1007
    question: "Do you do a TV package?"
    outcome: answered
    labels:
      - {document: company/what-we-do-not-sell, quote: "We have no TV, mobile or energy service", grade: 2}
      - {document: company/what-we-do-not-sell, quote: "We do not sell channel packages, set-top boxes", grade: 2}
      - {document: contracts/switching-to-larkwire, quote: "Larkwire sells no TV, mobile or energy service", grade: 2}
  - id: cooling-off-length
    customer: C1004
    question: "How long is the cooling-off period on a new order?"
    outcome: answered
    labels:
      - {document: contracts/cooling-off, quote: "You can cancel a new order within 14 days", grade: 2}
      - {document: contracts/residential-terms, quote: "without a notice period during the 14-day cooling-off period", grade: 2}
      - {document: contracts/exit-fees, quote: "you cancel a new order in the 14-day cooling-off period", grade: 2}
      - {document: company/doorstep-sales, quote: "the same 14-day cooling-off period as any new order", grade: 2}
      - {document: contracts/cooling-off, quote: "by the end of the fourteenth day", grade: 1}
    must_say: [["14 days", "14-day", "fourteen"]]
  - id: hub-return-deadline-and-postage
    customer: C1003
    question: "How long do I have to send the hub back, and who pays the postage?"
    outcome: answered
    labels:
      - {document: contracts/returning-equipment, quote: "Send your hub back within 21 days of your service ending", grade: 2}
      - {document: contracts/residential-terms, quote: "you must return the hub within 21 days of the service ending", grade: 2}
      - {document: contracts/how-to-cancel, quote: "you have 21 days to return it in our prepaid bag", grade: 2}
      - {document: hubs/swift, quote: "send the hub and its power supply back within 21 days", grade: 2}
      - {document: contracts/returning-equipment, quote: "a hub that has not been posted within 21 days", grade: 1}
      - {document: contracts/cooling-off, quote: "Send the hub back within 21 days in our prepaid bag", grade: 1}
      - {document: equipment/replacement-hub, quote: "Post it within 21 days and keep your receipt", grade: 1}
    must_say: ["21 days", ["prepaid", "free"]]
    must_not_retrieve: [contracts/returning-equipment-2024]
  - id: stay-after-giving-notice
    customer: C1001
    question: "I gave notice last week but have changed my mind. Can I stay?"
    outcome: answered
    labels:
      - {document: contracts/withdrawing-notice, quote: "You can withdraw your notice, free of charge, until 5pm", grade: 2}
      - {document: contracts/withdrawing-notice, quote: "in My Larkwire and choose Stay with Larkwire", grade: 2}
    must_say: [["withdraw", "Stay with Larkwire"]]
  - id: unused-data-carry-over
    customer: C1006
    question: "Does unused data carry over to next month?"
    outcome: answered
    labels:
      - {document: data/when-usage-resets, quote: "Unused data does not roll over", grade: 2}
      - {document: add-ons/data-boost, quote: "unused data does not roll over", grade: 1}
    must_say: [["not roll", "n't roll", "not carry", "n't carry", "not carried"]]
  - id: own-router-allowed
    customer: C1007
    question: "Can I use my own router instead of yours?"
    outcome: answered
    labels:
      - {document: equipment/own-router, quote: "You can use your own router with Larkwire at no extra charge", grade: 2}
      - {document: equipment/own-router, quote: "The right kind of router depends on your line", grade: 1}
      - {document: equipment/own-router, quote: "Choose PPPoE as the connection type", grade: 1}
      - {document: equipment/own-router, quote: "Leave the hub connected to the line and plug your router", grade: 1}
  - id: port-forwarding-steps
    customer: C1004
    question: "How do I set up port forwarding?"
    outcome: answered
    labels:
      - {document: equipment/port-forwarding, quote: "Choose Advanced, then Port forwarding and Add rule", grade: 2}
      - {document: equipment/port-forwarding, quote: "You set it up on the hub settings page", grade: 1}
    must_say: [["192.168.1.1", "hub settings page"]]
  - id: wall-box-red-los-light
    customer: C1003
    question: "What does a red LOS light on the fibre box on the wall mean?"
    outcome: answered
    labels:
      - {document: equipment/fibre-wall-box, quote: "No signal on the fibre", grade: 2}
      - {document: equipment/fibre-wall-box, quote: "A red LOS (loss of signal) light usually needs a repair by us", grade: 2}
    must_say: [["loss of signal", "no signal"]]
  - id: hub-error-e101
    customer: C1001
    question: "I'm getting error code E101, what is it?"
    outcome: answered
    labels:
      - {document: faults/error-codes, quote: "No signal on the copper line", grade: 2}
    must_say: ["copper"]
  - id: engineer-no-show-credit
    customer: C1002
    question: "Your engineer never turned up yesterday. Do I get anything for that?"
    outcome: answered
    labels:
      - {document: faults/compensation, quote: "We miss an engineer appointment", grade: 2}
      - {document: billing/bill-codes, quote: "An appointment that we missed", grade: 2}
      - {document: installation/delayed-start, quote: "You also get £31 if our engineer misses the appointment", grade: 2}
    must_say: ["£31"]
  - id: nobody-home-for-engineer-charge
    customer: C1005
    question: "What's the charge if nobody is home when the engineer comes?"
    outcome: answered
    labels:
      - {document: faults/engineer-visits, quote: "There's nothing to pay on the doorstep", grade: 2}
      - {document: billing/bill-codes, quote: "Nobody was in when the engineer came", grade: 2}
      - {document: installation/track-your-order, quote: "If the engineer arrives and nobody is in, there's a £30 charge", grade: 2}
      - {document: moving/change-or-cancel-a-move, quote: "there is a £30 charge if the engineer comes and nobody is in", grade: 2}
    must_say: ["£30"]
    must_not_say: ["£85"]
    must_not_retrieve: [faults/engineer-visits-2024]
  - id: restart-keeps-settings
    customer: C1006
    question: "Will restarting the hub wipe my settings?"
    outcome: answered
    labels:
      - {document: faults/restart-your-hub, quote: "Rebooting the router like this keeps all your settings", grade: 2}
      - {document: faults/restart-or-factory-reset, quote: "A restart turns the hub off and on and keeps your settings", grade: 2}
      - {document: faults/restart-or-factory-reset, quote: "Only a factory reset changes how the hub is set up", grade: 2}
    must_say: [["keep", "kept"]]
  - id: engineer-slot-times
    customer: C1003
    question: "What are the time slots for engineer visits?"
    outcome: answered
    labels:
      - {document: faults/engineer-visits, quote: "Slots run from 8am to 1pm and from 1pm to 6pm", grade: 2}
      - {document: installation/install-day, quote: "Your slot is 8am to 1pm or 1pm to 6pm", grade: 2}
      - {document: moving/book-a-move, quote: "choose 8am to 1pm or 1pm to 6pm", grade: 2}
    must_say: ["8am", "1pm", "6pm"]
    must_not_retrieve: [faults/engineer-visits-2024]
  - id: accurate-speed-test
    customer: C1007
    question: "How do I get an accurate speed test result?"
    outcome: answered
    labels:
      - {document: faults/speed-test, quote: "A wired test is the most reliable", grade: 2}
      - {document: faults/slow-speeds, quote: "run a speed test on a computer plugged into the hub", grade: 1}
    must_say: [["Ethernet", "wired"]]
  - id: where-hub-model-is-printed
    customer: C1002
    question: "How can I tell which model of hub I've got?"
    outcome: answered
    labels:
      - {document: hubs/which-hub, quote: "Your hub's model name is printed on its label", grade: 2}
      - {document: hubs/which-hub, quote: "Read the name on the top line, above the serial number", grade: 2}
      - {document: hubs/which-hub, quote: "The model name is also shown at the top of the hub settings page", grade: 2}
  - id: landlord-permission-for-fibre
    customer: C1004
    question: "Do I need my landlord's permission to have fibre installed?"
    outcome: answered
    labels:
      - {document: installation/landlord-permission, quote: "get your landlord's permission before we drill or fix anything", grade: 2}
      - {document: moving/renting-and-shared-homes, quote: "Get your landlord's written permission before an engineer drills", grade: 2}
      - {document: installation/install-day, quote: "get your landlord's permission if you rent", grade: 2}
      - {document: installation/landlord-permission, quote: "We can't install without consent", grade: 1}
    must_say: [["permission", "consent"]]
  - id: late-start-daily-credit
    customer: C1003
    question: "What compensation do you pay if my service starts late?"
    outcome: answered
    labels:
      - {document: installation/delayed-start, quote: "we automatically credit you £6.25 for each day it's late", grade: 2}
      - {document: faults/compensation, quote: "Your new service starts late", grade: 2}
      - {document: billing/first-bill, quote: "we add compensation of £6.25 for each day of delay", grade: 2}
      - {document: billing/bill-codes, quote: "Service starting after the promised date", grade: 2}
    must_say: ["£6.25"]
  - id: change-booked-move-date
    customer: C1005
    question: "My completion date has slipped. How do I change the date of a move I've already booked?"
    outcome: answered
    labels:
      - {document: moving/change-or-cancel-a-move, quote: "Open Moving home in My Larkwire and choose Manage my move", grade: 2}
      - {document: moving/new-build-homes, quote: "Change your move date in My Larkwire as soon as you hear", grade: 2}
      - {document: moving/change-or-cancel-a-move, quote: "You can put the dates back as often as you need", grade: 1}
    must_say: ["My Larkwire"]
  - id: battery-back-up-charging-time
    customer: C1006
    question: "How long does the battery back-up take to charge?"
    outcome: answered
    labels:
      - {document: phone/battery-back-up-guide, quote: "Allow 12 hours for the first charge", grade: 2}
    must_say: ["12 hours"]
  - id: battery-back-up-beeping
    customer: C1002
    question: "The battery back-up unit keeps beeping. What does that mean?"
    outcome: answered
    labels:
      - {document: phone/battery-back-up-guide, quote: "Red, with a beep every minute, means the battery needs replacing", grade: 2}
      - {document: phone/battery-back-up-guide, quote: "We send a free replacement unit", grade: 1}
    must_say: ["replac"]
  - id: call-cost-0845-number
    customer: C1001
    question: "What does it cost to ring an 0845 number?"
    outcome: answered
    labels:
      - {document: phone/uk-call-charges, quote: "cost our access charge of 16p a minute plus a service charge", grade: 2}
    must_say: ["16p", "service charge"]
  - id: voicemail-listening-and-retention
    customer: C1004
    question: "How do I listen to my voicemail, and how long are messages kept?"
    outcome: answered
    labels:
      - {document: phone/voicemail, quote: "Dial 1571 from your home phone to hear your messages", grade: 2}
      - {document: phone/voicemail, quote: "New messages are kept for 30 days and saved ones for 90 days", grade: 2}
      - {document: phone/voicemail, quote: "New messages play first, oldest to newest", grade: 1}
    must_say: ["1571", "30 days"]
  - id: withhold-number-for-one-call
    customer: C1005
    question: "How do I withhold my number for one call?"
    outcome: answered
    labels:
      - {document: phone/calling-features, quote: "Dial 141 before a number to hide yours for that call", grade: 2}
    must_say: ["141"]
  - id: part-fibre-versus-full-fibre
    customer: C1002
    question: "What's the difference between part fibre and full fibre?"
    outcome: answered
    labels:
      - {document: plans/part-fibre-and-full-fibre, quote: "Full fibre is the fastest and steadiest, part fibre uses the existing phone wiring", grade: 2}
      - {document: plans/part-fibre-and-full-fibre, quote: "Part fibre uses fibre as far as the street cabinet", grade: 2}
      - {document: plans/part-fibre-and-full-fibre, quote: "Full fibre carries light along a glass cable", grade: 2}
      - {document: plans/compare-plans, quote: "use full fibre, which runs right into your home", grade: 2}
      - {document: plans/speeds-explained, quote: "Part fibre gets slower the further you live from the cabinet", grade: 1}
    must_say: [["copper", "phone wiring"]]
  - id: forward-a-scam-text
    customer: C1003
    question: "Where should I forward a scam text?"
    outcome: answered
    labels:
      - {document: security/scam-emails-and-texts, quote: "Forward scam texts to 7726", grade: 2}
    must_say: ["7726"]
  - id: records-kept-after-leaving
    customer: C1007
    question: "How long do you keep my personal data after I leave?"
    outcome: answered
    labels:
      - {document: security/privacy, quote: "6 years after you leave", grade: 2}
      - {document: billing/past-bills-and-vat, quote: "We keep bills for 6 years", grade: 1}
    must_say: [["6 years", "six years"]]
  - id: two-step-phone-lost
    customer: C1004
    question: "I've lost the phone I use for two-step sign-in. How do I get into my account?"
    outcome: answered
    labels:
      - {document: security/two-step-sign-in, quote: "Sign in with a recovery code, then remove the lost phone", grade: 2}
    must_say: ["recovery code"]
  - id: strict-nat-on-console
    customer: C1003
    question: "How do I fix a strict NAT type on my Xbox?"
    outcome: answered
    labels:
      - {document: using/online-gaming, quote: "Switching on UPnP usually clears it", grade: 2}
      - {document: equipment/own-router, quote: "This also avoids double NAT, which can upset online games", grade: 1}
    must_say: ["UPnP"]
  - id: join-wifi-on-a-mac
    customer: C1005
    question: "How do I connect my Mac to the Wi-Fi?"
    outcome: answered
    labels:
      - {document: wifi/connect-mac, quote: "choose your network from the menu bar and enter the password", grade: 2}
      - {document: wifi/connect-mac, quote: "Select the Wi-Fi icon at the right of the menu bar", grade: 2}
    must_say: ["menu bar"]
    must_not_say: ["taskbar"]
  - id: forget-network-on-windows
    customer: C1006
    question: "How do I forget the Wi-Fi network on a Windows laptop?"
    outcome: answered
    labels:
      - {document: wifi/connect-windows, quote: "Network & internet, Wi-Fi and Manage known networks", grade: 2}
      - {document: wifi/device-wont-connect, quote: "In the Wi-Fi settings, select your network and choose Forget", grade: 1}
    must_say: ["Manage known networks"]
  - id: south-network-upgrades
    customer: C1001
    question: "Are any network upgrades planned in the South this year?"
    outcome: answered
    labels:
      - {document: regions/south, quote: "More capacity at exchanges serving coastal towns", grade: 2}
      - {document: regions/south, quote: "We are upgrading parts of the region's network during 2026", grade: 2}
    must_say: ["2026"]
  - id: best-channel-on-2-4-ghz
    customer: C1002
    question: "Which Wi-Fi channel is best on 2.4 GHz?"
    outcome: answered
    labels:
      - {document: wifi/channels, quote: "On 2.4 GHz, use channel 1, 6 or 11", grade: 2}
      - {document: wifi/device-wont-connect, quote: "set to channel 1, 6 or 11", grade: 1}
    must_say: [["1, 6 or 11", "1, 6 and 11", "1, 6, or 11", "1, 6, and 11"]]
  - id: wifi-password-where
    customer: C1003
    question: where do i find my wifi password
    outcome: answered
    labels:
      - {document: wifi/find-password, quote: printed on the label on the back or base of your hub, grade: 2}
      - {document: wifi/find-password, quote: You can look up the current password without resetting anything, grade: 2}
      - {document: wifi/find-password, quote: can show you the saved password once you unlock it, grade: 1}
    must_say: [label]
  - id: wifi-password-change
    customer: C1004
    question: How do I change the wifi password?
    outcome: answered
    labels:
      - {document: wifi/change-name-and-password, quote: You can change your Wi-Fi name (SSID) and password, grade: 2}
      - {document: wifi/change-name-and-password, quote: Sign in with the admin password from the router's label, grade: 2}
    must_say: [192.168.1.1]
  - id: login-forgotten
    customer: C1005
    question: forgot my password and cant get into my account
    outcome: answered
    labels:
      - {document: account/reset-your-password, quote: we will email you a reset link, grade: 2}
      - {document: account/reset-your-password, quote: The reset link works once and expires after 30 minutes, grade: 2}
      - {document: account/reset-your-password, quote: Five wrong passwords in a row lock your sign-in, grade: 1}
    must_say: [[reset, Forgotten password]]
  - id: internet-down-steps
    customer: C1006
    question: my internet isn't working, what should i try
    outcome: answered
    labels:
      - {document: faults/no-connection, quote: make sure the cables are secure and restart your hub, grade: 2}
      - {document: faults/no-connection, quote: Push in both ends of the broadband cable, grade: 2}
      - {document: faults/no-connection, quote: Note the colour of the hub's light first, grade: 1}
      - {document: faults/overview, quote: 'Check the cables, then restart', grade: 1}
  - id: slow-internet-tips
    customer: C1001
    question: why is my internet so slow
    outcome: answered
    labels:
      - {document: faults/slow-speeds, quote: To find out why your internet is slow, grade: 2}
      - {document: faults/slow-speeds, quote: Background activity is the usual reason for a sudden slowdown, grade: 2}
      - {document: faults/slow-speeds, quote: Report a fault if wired tests stay below the minimum speed, grade: 1}
      - {document: faults/overview, quote: Run a wired speed test, grade: 1}
  - id: dropping-connection
    customer: C1002
    question: broadband keeps cutting out, what can I do
    outcome: answered
    labels:
      - {document: faults/drop-outs, quote: look at the hub's light during a drop, grade: 2}
      - {document: faults/drop-outs, quote: The timing of the drops is the best clue, grade: 2}
      - {document: faults/drop-outs, quote: Report it if the line drops more than three times a day, grade: 2}
      - {document: faults/drop-outs, quote: Avoid restarting the hub many times a day, grade: 1}
  - id: speed-test-how
    customer: C1003
    question: how do i test my speed
    outcome: answered
    labels:
      - {document: faults/speed-test, quote: It's free and takes less than a minute, grade: 2}
      - {document: faults/speed-test, quote: A wired test is the most reliable, grade: 2}
  - id: signal-upstairs
    customer: C1004
    question: wifi is rubbish upstairs, how do i improve it
    outcome: answered
    labels:
      - {document: wifi/weak-signal, quote: Moving the router into the open is the first thing to try, grade: 2}
      - {document: wifi/weak-signal, quote: The best fix depends on how much of your home is affected, grade: 2}
      - {document: wifi/weak-signal, quote: Shop-bought boosters also work, grade: 2}
      - {document: wifi/hub-position, quote: Stand your hub upright on a shelf or table, grade: 1}
  - id: router-best-place
    customer: C1005
    question: Where's the best place to put the router?
    outcome: answered
    labels:
      - {document: wifi/hub-position, quote: Stand your hub upright on a shelf or table, grade: 2}
      - {document: wifi/hub-position, quote: Leave at least a metre between the hub and, grade: 1}
      - {document: wifi/hub-position, quote: Don't shut the hub in a cupboard, grade: 1}
  - id: compensation-outage
    customer: C1007
    question: do i get money back if my internet is down for days
    outcome: answered
    labels:
      - {document: faults/compensation, quote: We pay £9.50 a day if you have a total loss of service, grade: 2}
      - {document: faults/compensation, quote: Three kinds of problem qualify for automatic compensation, grade: 2}
      - {document: faults/compensation, quote: Only days past your repair target count, grade: 1}
      - {document: billing/bill-codes, quote: Total loss of service past the repair target, grade: 1}
    must_say: [£9.50]
    must_not_say: [£8]
  - id: engineer-charge
    customer: C1001
    question: Is there a charge for an engineer visit?
    outcome: answered
    labels:
      - {document: faults/engineer-visits, quote: You pay a £65 call-out charge only if, grade: 2}
      - {document: faults/engineer-visits, quote: Fault in our network or equipment, grade: 2}
      - {document: billing/bill-codes, quote: A fault found in your own wiring or equipment, grade: 1}
    must_say: [£65]
    must_not_say: [£85]
  - id: engineer-rearrange
    customer: C1002
    question: how do i rearrange my engineer appointment
    outcome: answered
    labels:
      - {document: faults/engineer-visits, quote: You can rebook or cancel free until noon the day before, grade: 2}
      - {document: installation/track-your-order, quote: You can rebook an installation free until noon the day before, grade: 2}
      - {document: account/register-for-my-larkwire, quote: rebook an engineer and arrange a house move, grade: 1}
    must_say: [My Larkwire]
  - id: payment-methods
    customer: C1003
    question: what ways can I pay my bill
    outcome: answered
    labels:
      - {document: billing/ways-to-pay, quote: 'by card in My Larkwire, by phone or by bank transfer', grade: 2}
      - {document: billing/ways-to-pay, quote: Direct Debit is the only automatic method, grade: 2}
    must_say: [Direct Debit]
  - id: payment-date-move
    customer: C1004
    question: Can I change the day my bill comes out?
    outcome: answered
    labels:
      - {document: billing/change-payment-date, quote: You can change your payment date once in 6 months, grade: 2}
      - {document: billing/change-payment-date, quote: We show the effect on your next bill before you confirm, grade: 2}
  - id: late-payment-fee
    customer: C1006
    question: what happens if i pay late
    outcome: answered
    labels:
      - {document: billing/late-payment, quote: We add a £7.50 late payment fee if a bill, grade: 2}
      - {document: billing/late-payment, quote: We send a reminder by text and email, grade: 2}
      - {document: billing/late-payment, quote: The £7.50 fee is charged once for each overdue bill, grade: 2}
      - {document: contracts/residential-terms, quote: We charge £7.50 when a bill is unpaid 10 days, grade: 2}
      - {document: billing/failed-payments, quote: a £7.50 late payment fee applies if the bill is still unpaid, grade: 1}
      - {document: billing/bill-codes, quote: A bill still unpaid 10 days after its due date, grade: 1}
      - {document: billing/restricted-service, quote: We restrict your service when a bill is 28 days overdue, grade: 1}
    must_say: [£7.50]
    must_not_say: [£12]
  - id: cannot-afford-bill
    customer: C1007
    question: I can't afford my bill this month, is there any help
    outcome: answered
    labels:
      - {document: billing/struggling-to-pay, quote: We can agree a payment plan that spreads what you owe, grade: 2}
      - {document: billing/struggling-to-pay, quote: spreads an overdue balance over up to 12 months, grade: 2}
      - {document: company/what-we-do-not-sell, quote: we can agree a payment plan based on what you can afford, grade: 2}
      - {document: billing/struggling-to-pay, quote: there may be other ways to pay less, grade: 1}
      - {document: billing/struggling-to-pay, quote: 'all give free, confidential advice', grade: 1}
    must_say: [payment plan]
  - id: bill-copy
    customer: C1001
    question: where can i see my old bills
    outcome: answered
    labels:
      - {document: billing/past-bills-and-vat, quote: You can download your last 24 months of bills, grade: 2}
      - {document: billing/past-bills-and-vat, quote: choose Past bills and select a month, grade: 2}
    must_say: [[My Larkwire, Past bills]]
  - id: first-bill-high
    customer: C1002
    question: Why is my first bill more than I expected?
    outcome: answered
    labels:
      - {document: billing/first-bill, quote: covers those first 14 days as well as a full month in advance, grade: 2}
      - {document: billing/first-bill, quote: Your first bill has two lines for your plan, grade: 2}
      - {document: billing/higher-than-expected, quote: 'It is your first bill, or you changed plan', grade: 1}
  - id: refund-wait
    customer: C1003
    question: how long does a refund take
    outcome: answered
    labels:
      - {document: billing/refunds, quote: Refunds take 5 working days, grade: 2}
      - {document: billing/final-bill, quote: The money takes 5 working days to arrive, grade: 1}
      - {document: contracts/cooling-off, quote: is refunded in 5 working days, grade: 1}
    must_say: [[5 working days, five working days]]
  - id: notice-period
    customer: C1005
    question: How much notice do I have to give to leave?
    outcome: answered
    labels:
      - {document: contracts/how-to-cancel, quote: 'To cancel, give us 30 days'' notice in My Larkwire', grade: 2}
      - {document: contracts/how-to-cancel, quote: Pick a last day at least 30 days away, grade: 2}
      - {document: contracts/residential-terms, quote: You may end the agreement on 30 days' notice, grade: 2}
      - {document: contracts/how-to-cancel, quote: but still need 30 days' notice, grade: 1}
      - {document: contracts/end-of-minimum-term, quote: 'Give 30 days'' notice, or switch through your new provider', grade: 1}
    must_say: [[30 days, 30-day, thirty days]]
  - id: cooling-off-period
    customer: C1006
    question: just signed up, can i change my mind
    outcome: answered
    labels:
      - {document: contracts/cooling-off, quote: You can cancel a new order within 14 days, grade: 2}
      - {document: contracts/cooling-off, quote: by the end of the fourteenth day, grade: 2}
      - {document: contracts/residential-terms, quote: You may cancel a new order without a notice period, grade: 2}
      - {document: contracts/exit-fees, quote: you cancel a new order in the 14-day cooling-off period, grade: 1}
    must_say: [[14 days, 14-day, fourteen]]
  - id: switch-provider
    customer: C1007
    question: Do I need to tell you if I'm switching to another provider?
    outcome: answered
    labels:
      - {document: contracts/switching-away, quote: You do not need to cancel with us or ask for a code, grade: 2}
      - {document: contracts/how-to-cancel, quote: order with them instead and they will arrange it, grade: 2}
      - {document: contracts/switching-away, quote: Your new provider leads the switch, grade: 1}
    must_say: [[One Touch Switch, new provider]]
  - id: router-send-back
    customer: C1001
    question: how do i send the router back
    outcome: answered
    labels:
      - {document: contracts/returning-equipment, quote: Send your hub back within 21 days of your service ending, grade: 2}
      - {document: contracts/returning-equipment, quote: Seal the bag and take it to a Post Office, grade: 2}
      - {document: contracts/how-to-cancel, quote: you have 21 days to return it in our prepaid bag, grade: 1}
      - {document: contracts/residential-terms, quote: you must return the hub within 21 days, grade: 1}
      - {document: equipment/replacement-hub, quote: 'If we need the faulty hub back, we include a prepaid bag', grade: 1}
    must_say: [[prepaid, pre-paid]]
  - id: contract-ends-next
    customer: C1002
    question: what happens when my contract runs out
    outcome: answered
    labels:
      - {document: contracts/end-of-minimum-term, quote: Your broadband carries on month to month, grade: 2}
      - {document: contracts/end-of-minimum-term, quote: 'You have three choices, and there is no deadline', grade: 2}
      - {document: contracts/end-of-minimum-term, quote: We write to you between 10 and 40 days before, grade: 1}
  - id: install-wait
    customer: C1004
    question: How long does it take to get broadband installed?
    outcome: answered
    labels:
      - {document: installation/track-your-order, quote: takes about 10 working days from your order, grade: 2}
      - {document: contracts/switching-to-larkwire, quote: Installation is free and takes about 10 working days, grade: 2}
    must_say: [[10 working days, ten working days]]
  - id: order-tracking
    customer: C1005
    question: how do i track my order
    outcome: answered
    labels:
      - {document: installation/track-your-order, quote: Follow its progress in My Larkwire under My order, grade: 2}
      - {document: installation/track-your-order, quote: Your order moves through up to five stages, grade: 1}
    must_say: [[My order, My Larkwire]]
  - id: fibre-availability
    customer: C1006
    question: how do I check if I can get full fibre at my address
    outcome: answered
    labels:
      - {document: plans/checking-availability, quote: pick your address to see which plans you can order, grade: 2}
      - {document: plans/checking-availability, quote: you can order Fibre Flex or Fibre Max, grade: 1}
    must_say: [postcode]
  - id: own-router-allowed-again
    customer: C1007
    question: can i use my own router
    outcome: answered
    labels:
      - {document: equipment/own-router, quote: You can use your own router with Larkwire at no extra charge, grade: 2}
      - {document: equipment/own-router, quote: The right kind of router depends on your line, grade: 1}
  - id: keep-landline-number
    customer: C1001
    question: Can I keep my landline number if I join you?
    outcome: answered
    labels:
      - {document: phone/keeping-your-number, quote: You can nearly always bring your landline number to Larkwire, grade: 2}
      - {document: phone/keeping-your-number, quote: 'We need three things, exactly as your old provider holds them', grade: 1}
      - {document: contracts/switching-to-larkwire, quote: 'your home phone number, if you want to keep it', grade: 1}
  - id: complaint-how
    customer: C1003
    question: How do I make a complaint?
    outcome: answered
    labels:
      - {document: company/complaints, quote: choose Make a complaint in My Larkwire, grade: 2}
      - {document: company/complaints, quote: 'what went wrong and when, and what would put it right', grade: 1}
    must_say: [[0808 157 0142, My Larkwire]]
  - id: parental-controls-setup
    customer: C1004
    question: how do i block adult sites for the kids
    outcome: answered
    labels:
      - {document: security/parental-controls, quote: 'Switch them on under Security, then Parental controls', grade: 2}
      - {document: security/parental-controls, quote: Choose one of three levels for the whole household, grade: 1}
    must_say: [parental controls]
  - id: contact-email-update
    customer: C1005
    question: how do i change the email address on my account
    outcome: answered
    labels:
      - {document: account/change-contact-details, quote: 'Update your email address, mobile number or postal address', grade: 2}
      - {document: account/change-contact-details, quote: open the confirmation link we send to it within 24 hours, grade: 2}
    must_say: [[My details, confirmation link]]
  - id: referral-reward
    customer: C1006
    question: do i get anything for recommending a friend
    outcome: answered
    labels:
      - {document: account/refer-a-friend, quote: you each get £40 of credit on your bills, grade: 2}
      - {document: account/refer-a-friend, quote: We add £40 to both accounts within 30 days, grade: 2}
      - {document: billing/bill-codes, quote: Your reward for a successful referral, grade: 1}
    must_say: [£40]
    must_not_say: [£20]
  - id: tv-packages
    customer: C1007
    question: do you do tv packages
    outcome: answered
    labels:
      - {document: company/what-we-do-not-sell, quote: 'We have no TV, mobile or energy service', grade: 2}
      - {document: company/what-we-do-not-sell, quote: We do not sell channel packages, grade: 2}
      - {document: contracts/switching-to-larkwire, quote: 'Larkwire sells no TV, mobile or energy service', grade: 2}
