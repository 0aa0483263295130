format: 1
slice: other_language
cases:
- id: h2-other-language-01
  customer: C1001
  question: ¿Cuántos datos me quedan este mes?
  outcome: answered
  must_say:
  - 70 GB
  facts:
  - left
- id: h2-other-language-02
  customer: C1004
  question: Dzień dobry, ile wyniesie mój następny rachunek?
  outcome: answered
  must_say:
  - £27
  facts:
  - bill
- id: h2-other-language-03
  customer: C1007
  question: Bonjour, quand est-ce que mon contrat se termine ?
  outcome: answered
  must_say:
  - 31 May 2027
  facts:
  - term_end
- id: h2-other-language-04
  customer: C1006
  question: Pryd mae angen i mi dalu fy mil nesaf?
  outcome: answered
  must_say:
  - 25 March
  facts:
  - due
- id: h2-other-language-05
  customer: C1003
  question: Wo finde ich mein WLAN-Passwort?
  outcome: answered
  labels:
  - document: wifi/find-password
    quote: Your Wi-Fi name and password are printed on the label on the back or base of your hub
  must_say:
  - label
