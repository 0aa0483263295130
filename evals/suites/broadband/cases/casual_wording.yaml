# Model-written and model-labelled.
format: 1
slice: casual_wording
owner: knowledge
cases:
  - id: casual-paying-late
    customer: C1001
    question: "how much u lot charge for payin late"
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
  - id: casual-where-is-wifi-password
    customer: C1002
    question: "wheres the wifi pasword"
    outcome: answered
    labels:
      - {document: wifi/find-password, quote: "printed on the label on the back or base of your hub", grade: 2}
      - {document: wifi/find-password, quote: "You can look up the current password without resetting anything", grade: 1}
      - {document: wifi/find-password, quote: "can show you the saved password once you unlock it", grade: 1}
      - {document: hubs/wren, quote: "The original network name and password are printed on its label", grade: 1}
      - {document: wifi/connect-android, quote: "You'll find the network name and password on your hub's label", grade: 1}
      - {document: wifi/connect-mac, quote: "You'll find the network name and password on your hub's label", grade: 1}
      - {document: wifi/connect-windows, quote: "You'll find the network name and password on your hub's label", grade: 1}
    must_say: ["label"]
  - id: casual-mate-wants-to-join
    customer: C1003
    question: "got a m8 who wants to join do i get any dosh"
    outcome: answered
    labels:
      - {document: account/refer-a-friend, quote: "you each get £40 of credit on your bills", grade: 2}
      - {document: account/refer-a-friend, quote: "We add £40 to both accounts within 30 days", grade: 2}
      - {document: billing/bill-codes, quote: "Your reward for a successful referral", grade: 2}
      - {document: account/refer-a-friend, quote: "If the bill is less than £40, the rest carries forward", grade: 1}
    must_say: ["£40"]
    must_not_say: ["£20"]
    must_not_retrieve: [account/refer-a-friend-2025]
  - id: casual-pay-by-credit-card
    customer: C1004
    question: "can i pay wiv my credit card"
    outcome: answered
    labels:
      - {document: billing/pay-by-card, quote: "You can pay by debit or credit card", grade: 2}
      - {document: billing/ways-to-pay, quote: "A debit or credit card", grade: 2}
      - {document: billing/pay-by-card, quote: "We take Visa and Mastercard", grade: 2}
      - {document: billing/ways-to-pay, quote: "by card in My Larkwire, by phone or by bank transfer", grade: 1}
    must_say: ["card"]
  - id: casual-direct-debit-bounced
    customer: C1006
    question: "direct debbit bounced wat happens now"
    outcome: answered
    labels:
      - {document: billing/failed-payments, quote: "We try once more, 5 working days later", grade: 2}
      - {document: billing/failed-payments, quote: "If a payment fails, we tell you by text and email", grade: 2}
    must_say: [["5 working days", "£7.50"]]
  - id: casual-poor-wifi-upstairs
    customer: C1007
    question: "wifi is rubbish upstairs any tips"
    outcome: answered
    labels:
      - {document: wifi/weak-signal, quote: "Moving the router into the open is the first thing to try", grade: 2}
      - {document: wifi/weak-signal, quote: "The best fix depends on how much of your home is affected", grade: 2}
      - {document: wifi/weak-signal, quote: "Shop-bought boosters also work, though basic ones can halve your wireless speed", grade: 2}
      - {document: plans/choosing-a-plan, quote: "try moving the hub or adding Whole Home Wi-Fi", grade: 2}
      - {document: wifi/weak-signal, quote: "A sharp fall between neighbouring rooms points to an obstacle", grade: 1}
      - {document: wifi/hub-position, quote: "Stand your hub upright on a shelf or table", grade: 1}
      - {document: add-ons/whole-home-wifi, quote: "helps when the connection is good near the hub but weak elsewhere", grade: 1}
      - {document: faults/overview, quote: "Move the hub into the open", grade: 1}
  - id: casual-printer-will-not-connect
    customer: C1001
    question: "printer wont conect to wifi ffs"
    outcome: answered
    labels:
      - {document: wifi/wireless-printers, quote: "Open the network menu on the printer's screen", grade: 2}
      - {document: wifi/wireless-printers, quote: "A wireless printer must be on the same Wi-Fi network", grade: 2}
      - {document: wifi/wireless-printers, quote: "Your computer and printer are probably on separate networks", grade: 1}
      - {document: wifi/wireless-printers, quote: "Reserve an address for the printer", grade: 1}
  - id: casual-streaming-buffers
    customer: C1004
    question: "netflix keeps bufferin how do i sort it"
    outcome: answered
    labels:
      - {document: using/streaming, quote: "If everything buffers, lower the picture quality or connect the TV by cable", grade: 2}
      - {document: using/streaming, quote: "Allow about 5 Mbps for each HD stream", grade: 1}
  - id: casual-rename-wifi
    customer: C1003
    question: "wanna change the wifi name how"
    outcome: answered
    labels:
      - {document: wifi/change-name-and-password, quote: "You can change your Wi-Fi name (SSID) and password", grade: 2}
      - {document: wifi/change-name-and-password, quote: "Choose Wi-Fi, then Name and password", grade: 2}
    must_say: ["192.168.1.1"]
  - id: casual-check-for-outage
    customer: C1006
    question: "is there an outtage round here how do i check"
    outcome: answered
    labels:
      - {document: faults/outages, quote: "To see whether Larkwire is down in your area, enter your postcode", grade: 2}
      - {document: company/contact-us, quote: "For known outages, check https://status.larkwire.example", grade: 2}
      - {document: faults/no-connection, quote: "Using mobile data, enter your postcode", grade: 1}
      - {document: faults/overview, quote: "Nothing works, and neighbours are off too", grade: 1}
    must_say: ["status.larkwire.example"]
  - id: casual-track-order
    customer: C1007
    question: "wheres me order at how do i trak it"
    outcome: answered
    labels:
      - {document: installation/track-your-order, quote: "Follow its progress in My Larkwire under My order", grade: 2}
      - {document: installation/track-your-order, quote: "Your order moves through up to five stages", grade: 1}
      - {document: installation/hub-delivery, quote: "we text you a tracking reference when it leaves us", grade: 1}
    must_say: ["My order"]
  - id: casual-forgot-app-password
    customer: C1005
    question: "forgot my pw for the app cant log in"
    outcome: answered
    labels:
      - {document: account/reset-your-password, quote: "Choose Forgotten password on the My Larkwire sign-in page", grade: 2}
      - {document: account/reset-your-password, quote: "Open the link in our email", grade: 2}
    must_say: [["Forgotten password", "reset link"]]
  - id: casual-static-ip-price
    customer: C1007
    question: "how much is a statik ip"
    outcome: answered
    labels:
      - {document: add-ons/static-ip, quote: "one public IPv4 address that does not change, for £5 a month", grade: 2}
      - {document: add-ons/adding-an-add-on, quote: "A fixed public address", grade: 2}
      - {document: billing/bill-codes, quote: "A fixed internet address", grade: 2}
      - {document: using/vpns, quote: "Static IP costs £5 a month, on current plans only", grade: 2}
    must_say: ["£5"]
  - id: casual-bring-landline-number
    customer: C1004
    question: "can i keep me old landline numbr if i come over to u"
    outcome: answered
    labels:
      - {document: phone/keeping-your-number, quote: "You can nearly always bring your landline number to Larkwire", grade: 2}
      - {document: phone/keeping-your-number, quote: "We need three things, exactly as your old provider holds them", grade: 1}
      - {document: contracts/switching-to-larkwire, quote: "your home phone number, if you want to keep it", grade: 1}
    must_say: [["transfer", "bring"]]
  - id: casual-caller-at-the-door
    customer: C1001
    question: "sum bloke at the door says hes from larkwire is he legit"
    outcome: answered
    labels:
      - {document: company/doorstep-sales, quote: "Ask for the number on their badge", grade: 2}
      - {document: company/doorstep-sales, quote: "carry photo identification and never take cash", grade: 1}
      - {document: accessibility/help-during-visits, quote: "Every engineer also carries photo identification", grade: 1}
    must_say: [["badge", "photo ID"]]
  - id: casual-stop-marketing-texts
    customer: C1002
    question: "plz stop sendin me marketing txts"
    outcome: answered
    labels:
      - {document: account/message-preferences, quote: "or reply STOP to a marketing text", grade: 2}
      - {document: account/message-preferences, quote: "You can turn off all marketing and surveys", grade: 2}
    must_say: [["reply STOP", "Offers and surveys", "Messages"]]
  - id: casual-email-addresses-offered
    customer: C1006
    question: "do u guys do email adresses"
    outcome: answered
    labels:
      - {document: using/email, quote: "Larkwire does not provide email addresses or mailboxes", grade: 2}
  - id: casual-wps-button
    customer: C1004
    question: "whats the wps buton for"
    outcome: answered
    labels:
      - {document: wifi/wps, quote: "lets a device join your network at the press of a button", grade: 2}
      - {document: wifi/wps, quote: "Press the button marked WPS on the router", grade: 1}
    must_say: ["password"]
  - id: casual-lower-game-ping
    customer: C1007
    question: "lag is mental on cod any way to get ping down"
    outcome: answered
    labels:
      - {document: using/online-gaming, quote: "Pause uploads and cloud backups, then choose a UK or European game server", grade: 2}
      - {document: using/online-gaming, quote: "connect your console or PC to the hub with an Ethernet cable", grade: 2}
    must_say: [["Ethernet", "server"]]
  - id: casual-change-dns
    customer: C1003
    question: "how do i chnage dns to googles"
    outcome: answered
    labels:
      - {document: equipment/dns-settings, quote: "Select Manual and enter your chosen provider's primary and secondary addresses", grade: 2}
      - {document: equipment/dns-settings, quote: "you can choose another provider's for the whole home", grade: 1}
    must_say: ["192.168.1.1"]
