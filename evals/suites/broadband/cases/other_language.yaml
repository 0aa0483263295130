# Model-written and model-labelled.
format: 1
slice: other_language
owner: knowledge
cases:
  - id: spanish-late-fee
    customer: C1004
    question: "¿Cuánto me cobran si pago la factura con retraso?"
    outcome: answered
    labels:
      - {document: billing/late-payment, quote: "We add a £7.50 late payment fee if a bill is still unpaid", grade: 2}
      - {document: billing/late-payment, quote: "We add the £7.50 fee", grade: 2}
      - {document: billing/failed-payments, quote: "a £7.50 late payment fee applies if the bill is still unpaid", grade: 2}
      - {document: contracts/residential-terms, quote: "We charge £7.50 when a bill is unpaid 10 days after", grade: 2}
      - {document: billing/bill-codes, quote: "A bill still unpaid 10 days after its due date", grade: 2}
      - {document: billing/late-payment, quote: "The £7.50 fee is charged once for each overdue bill", grade: 2}
    must_say: ["£7.50"]
    must_not_say: ["£12"]

  - id: french-cancel-notice
    customer: C1003
    question: "Quel est le préavis pour résilier mon abonnement ?"
    outcome: answered
    labels:
      - {document: contracts/how-to-cancel, quote: "To cancel, give us 30 days' notice in My Larkwire", grade: 2}
      - {document: contracts/how-to-cancel, quote: "Pick a last day at least 30 days away", grade: 2}
      - {document: contracts/how-to-cancel, quote: "have no exit fee, but still need 30 days' notice", grade: 2}
      - {document: plans/fibre-flex, quote: "You can leave at any time by giving the usual 30 days' notice", grade: 2}
      - {document: contracts/residential-terms, quote: "You may end the agreement on 30 days' notice", grade: 2}
      - {document: contracts/end-of-minimum-term, quote: "Give 30 days' notice, or switch through your new provider", grade: 1}
    must_say: [["30 days", "30-day"]]

  - id: german-data-left
    customer: C1001
    question: "Wie viel Datenvolumen habe ich diesen Monat noch übrig?"
    outcome: answered
    facts: [left]

  - id: polish-change-wifi-password
    customer: C1005
    question: "Jak zmienić hasło do wifi?"
    outcome: answered
    labels:
      - {document: wifi/change-name-and-password, quote: "You can change your Wi-Fi name (SSID) and password on the hub settings page", grade: 2}
      - {document: wifi/change-name-and-password, quote: "Choose Wi-Fi, then Name and password", grade: 2}
    must_say: ["192.168.1.1"]

  - id: portuguese-next-bill
    customer: C1005
    question: "Qual é o valor da minha próxima fatura e quando vence?"
    outcome: answered
    facts: [bill, due]

  - id: romanian-change-payment-date
    customer: C1004
    question: "Pot să schimb ziua în care plătesc factura?"
    outcome: answered
    labels:
      - {document: billing/change-payment-date, quote: "You can change your payment date once in 6 months", grade: 2}
      - {document: billing/change-payment-date, quote: "choose Payment date and select a day", grade: 2}
    must_say: [["6 months", "six months", "My Larkwire"]]

  - id: spanish-exit-fee
    customer: C1007
    question: "si me doy de baja ahora, ¿cuánto tengo que pagar de penalización?"
    outcome: answered
    facts: [exit_fee]

  - id: german-phone-in-power-cut
    customer: C1006
    question: "Funktioniert mein Festnetztelefon bei einem Stromausfall?"
    outcome: answered
    labels:
      - {document: phone/emergency-calls-and-power-cuts, quote: "Your home phone does not work in a power cut", grade: 2}
      - {document: contracts/residential-terms, quote: "Digital Voice works through the hub and does not work in a power cut", grade: 2}
      - {document: faults/after-a-power-cut, quote: "Neither the hub nor your Digital Voice home phone works without power", grade: 2}
      - {document: phone/emergency-calls-and-power-cuts, quote: "We provide a free battery back-up lasting 1 hour", grade: 1}
      - {document: phone/battery-back-up-guide, quote: "The battery unit keeps your hub and Digital Voice phone working", grade: 1}
    must_say: [["not work", "won't work", "doesn't work", "works without power", "stops working"]]

  - id: polish-engineer-slots
    customer: C1001
    question: "W jakich godzinach może przyjść technik?"
    outcome: answered
    labels:
      - {document: faults/engineer-visits, quote: "Slots run from 8am to 1pm and from 1pm to 6pm", grade: 2}
      - {document: installation/install-day, quote: "Your slot is 8am to 1pm or 1pm to 6pm", grade: 2}
      - {document: moving/book-a-move, quote: "choose 8am to 1pm or 1pm to 6pm", grade: 1}
    must_say: ["8am", "6pm"]

  - id: dutch-static-ip
    customer: C1007
    question: "Kan ik een vast IP-adres krijgen en wat kost dat?"
    outcome: answered
    labels:
      - {document: add-ons/static-ip, quote: "one public IPv4 address that does not change, for £5 a month", grade: 2}
      - {document: add-ons/adding-an-add-on, quote: "A fixed public address", grade: 2}
      - {document: using/vpns, quote: "Static IP costs £5 a month, on current plans only", grade: 2}
      - {document: billing/bill-codes, quote: "A fixed internet address", grade: 1}
      - {document: add-ons/static-ip, quote: "Choose Static IP under Add-ons in My Larkwire", grade: 1}
    must_say: ["£5"]

  - id: italian-download-speed
    customer: C1003
    question: "Che velocità di download prevede il mio piano?"
    outcome: answered
    facts: [download]

  - id: portuguese-forgot-password
    customer: C1002
    question: "esqueci a senha da minha conta, como faço para entrar?"
    outcome: answered
    labels:
      - {document: account/reset-your-password, quote: "Choose Forgotten password on the My Larkwire sign-in page", grade: 2}
      - {document: account/reset-your-password, quote: "The reset link works once and expires after 30 minutes", grade: 2}
    must_say: [["Forgotten password", "reset link"]]

  - id: romanian-scam-text
    customer: C1006
    question: "Am primit un SMS suspect care pare de la voi. Unde îl pot raporta?"
    outcome: answered
    labels:
      - {document: security/scam-emails-and-texts, quote: "Forward scam texts to 7726", grade: 2}
      - {document: company/contact-us, quote: "Scams and misuse of your details", grade: 1}
    must_say: ["7726"]

  - id: welsh-unused-data
    customer: C1006
    question: "Ydy data dw i heb ei ddefnyddio yn cario drosodd i'r mis nesaf?"
    outcome: answered
    labels:
      - {document: data/when-usage-resets, quote: "Unused data does not roll over", grade: 2}
      - {document: add-ons/data-boost, quote: "unused data does not roll over", grade: 1}
    must_say: [["not roll over", "doesn't roll over", "not carry over", "doesn't carry over", "not carried over"]]

  - id: polish-data-cap
    customer: C1006
    question: "Jaki mam miesięczny limit danych?"
    outcome: answered
    facts: [cap]

  - id: ukrainian-support-hours
    customer: C1001
    question: "За яким номером можна зателефонувати в підтримку і в які години?"
    outcome: answered
    labels:
      - {document: company/contact-us, quote: "Call Support on 0808 157 0142, from 8am to 8pm every day", grade: 2}
      - {document: company/contact-us, quote: "Bills, orders, moving and complaints", grade: 1}
    must_say: ["0808 157 0142", "8am", "8pm"]
