format: 1
slice: conversations
cases:
- id: h2-conversations-01
  customer: C1001
  turns:
  - question: How are we doing on data, how much have we used?
    outcome: answered
    must_say:
    - 430 GB
    facts:
    - used
  - question: out of?
    outcome: answered
    must_say:
    - 500 GB
    facts:
    - cap
  - question: and when does it go back to zero
    outcome: answered
    must_say:
    - 28 March
  - question: what happens if we hit it before then
    outcome: answered
    must_say:
    - 1 Mbps
    writes: []
- id: h2-conversations-02
  customer: C1004
  turns:
  - question: what's the monthly price on Fibre Flex
    outcome: answered
    must_say:
    - £39
    items:
    - fibre-flex
  - question: and Max?
    outcome: answered
    must_say:
    - £49
    items:
    - fibre-max
  - question: how long would that one tie me in for
    outcome: answered
    must_say:
    - - 18 months
      - 18-month
    items:
    - fibre-max
  - question: ok and what's its upload like
    outcome: answered
    must_say:
    - 110 Mbps
    items:
    - fibre-max
    writes: []
- id: h2-conversations-03
  customer: C1002
  turns:
  - question: I'd like Data Boost adding please
    outcome: confirm
    writes: []
  - question: before I say yes, how much extra data is it?
    outcome: answered
    must_say:
    - 250 GB
    writes: []
  - question: ok yes, add it
    outcome: answered
    writes:
    - add_add_on
    end_state:
      add_ons:
      - data-boost
- id: h2-conversations-04
  customer: C1003
  turns:
  - question: How much a minute is it to phone a landline in Poland?
    outcome: answered
    labels:
    - document: phone/international-call-rates
      quote: '| Poland | 11p | 25p |'
    must_say:
    - - 11p
      - £0.11
  - question: sorry, I meant Portugal
    outcome: answered
    labels:
    - document: phone/international-call-rates
      quote: '| Portugal | 10p | 27p |'
    must_say:
    - - 10p
      - £0.10
  - question: and to a mobile there?
    outcome: answered
    labels:
    - document: phone/international-call-rates
      quote: '| Portugal | 10p | 27p |'
    must_say:
    - - 27p
      - £0.27
- id: h2-conversations-05
  customer: C1007
  turns:
  - question: the little fibre box on the wall has a red LOS light, what should I do
    outcome: answered
    labels:
    - document: equipment/fibre-wall-box
      quote: Check for an outage, then switch the box off for 30 seconds and on again
    must_say:
    - - 30 seconds
      - outage
  - question: did that, ten minutes on and it's still red. what now?
    outcome: answered
    labels:
    - document: equipment/fibre-wall-box
      quote: If it's still red after 5 minutes, report a fault
    must_say:
    - - report
      - engineer
      - 0808 157 0177
    writes: []
  - question: if someone has to come out will I be charged?
    outcome: answered
    labels:
    - document: faults/engineer-visits
      quote: You pay a £65 call-out charge only if the fault proves to be in your own wiring or equipment
    must_say:
    - - £65
      - free
    must_not_say:
    - £85
    writes: []
- id: h2-conversations-06
  customer: C1005
  turns:
  - question: When am I out of contract?
    outcome: answered
    must_say:
    - - 15 January 2027
      - 16 January 2027
  - question: oh while I think of it, what time does your support line close
    outcome: answered
    labels:
    - document: company/contact-us
      quote: Call Support on 0808 157 0142, from 8am to 8pm every day
    must_say:
    - 8pm
  - question: back to the contract, what would it cost to get out before then
    outcome: answered
    must_say:
    - £120
    facts:
    - exit_fee
  - question: and how much notice do you need
    outcome: answered
    labels:
    - document: contracts/how-to-cancel
      quote: To cancel, give us 30 days' notice
    must_say:
    - 30 days
    writes: []
- id: h2-conversations-07
  customer: C1006
  turns:
  - question: We are away a good part of the year. How long can the broadband be paused for?
    outcome: answered
    labels:
    - document: regions/wales
      quote: service in Wales can be paused for up to 6 months a year
    must_say:
    - 6 months
  - question: What would we pay during that time?
    outcome: answered
    labels:
    - document: terms/away-break
      quote: you pay a holding charge of £4 a month while paused
    must_say:
    - £4
  - question: And where do I go to set it up?
    outcome: answered
    labels:
    - document: terms/away-break
      quote: Choose the dates in My Larkwire
    must_say:
    - My Larkwire
    writes: []
- id: h2-conversations-08
  customer: C1001
  turns:
  - question: can you move me onto Fibre Max
    outcome: confirm
    writes: []
  - question: no wait, make that Fibre Flex
    outcome: confirm
    items:
    - fibre-flex
    writes: []
  - question: yes that's the one
    outcome: answered
    writes:
    - change_plan
    end_state:
      plan: fibre-flex
- id: h2-conversations-09
  customer: C1004
  turns:
  - question: what was my bill in December?
    outcome: answered
    must_say:
    - £27
    record: bills/B041
    facts:
    - billed
  - question: what about January
    outcome: answered
    must_say:
    - £33.40
    record: bills/B042
    facts:
    - billed
  - question: hm that looks wrong to me. how do I query it?
    outcome: answered
    labels:
    - document: billing/query-a-charge
      quote: open the bill in My Larkwire, select the line and choose **Query this charge**
    must_say:
    - Query this charge
  - question: how long until I'd hear back
    outcome: answered
    labels:
    - document: billing/query-a-charge
      quote: aim to answer within 5 working days
    must_say:
    - 5 working days
- id: h2-conversations-10
  customer: C1003
  turns:
  - question: please add Whole Home Wi-Fi
    outcome: confirm
    writes: []
  - question: wait, is there a minimum term on that?
    outcome: answered
    labels:
    - document: add-ons/whole-home-wifi
      quote: Whole Home Wi-Fi has no minimum term
    must_say:
    - - no minimum term
      - any time
      - none has a minimum term
    writes: []
  - question: hmm no leave it for now
    outcome: answered
    writes: []
    end_state:
      add_ons: []
  - question: when's my bill due anyway
    outcome: answered
    must_say:
    - 2 April
    facts:
    - due
    writes: []
- id: h2-conversations-11
  customer: C1002
  turns:
  - question: I've forgotten my My Larkwire password
    outcome: answered
    labels:
    - document: account/reset-your-password
      quote: Choose **Forgotten password** on the My Larkwire sign-in page
    must_say:
    - - Forgotten password
      - reset link
  - question: tried that but the email hasn't turned up
    outcome: answered
    labels:
    - document: account/reset-your-password
      quote: Wait 10 minutes and check your junk folder
    must_say:
    - - junk
      - spam
  - question: found it. how long is the link good for?
    outcome: answered
    labels:
    - document: account/reset-your-password
      quote: The reset link works once and expires after 30 minutes
    must_say:
    - 30 minutes
- id: h2-conversations-12
  customer: C1005
  turns:
  - question: We're moving house in May, is there a fee to take the broadband with us?
    outcome: answered
    labels:
    - document: regions/north
      quote: there is no moving fee in the North
    must_say:
    - - no moving fee
      - £0
      - waived
      - free
      - no fee
      - nothing
  - question: how much warning do you need
    outcome: answered
    labels:
    - document: terms/classic-move
      quote: we need 15 working days' notice of your move
    must_say:
    - 15 working days
  - question: different thing, how much data have I used
    outcome: answered
    must_say:
    - 610 GB
    facts:
    - used
  - question: ok about the move again, how far ahead am I allowed to book it?
    outcome: answered
    labels:
    - document: moving/book-a-move
      quote: You can book up to 90 days ahead
    must_say:
    - 90 days
    writes: []
- id: h2-conversations-13
  customer: C1007
  turns:
  - question: Which hub comes with my plan?
    outcome: answered
    labels:
    - document: plans/fibre-max
      quote: Fibre Max comes with the Kestrel hub
    must_say:
    - Kestrel
  - question: how many ethernet ports has it got
    outcome: answered
    labels:
    - document: hubs/kestrel
      quote: The Kestrel hub has 5 Ethernet ports
    must_say:
    - - 5 Ethernet
      - five Ethernet
      - 5 ports
      - five ports
  - question: what colour should the light on it be
    outcome: answered
    labels:
    - document: hubs/kestrel
      quote: A steady purple light means the Kestrel hub is connected and working
    must_say:
    - purple
  - question: could you restart it for me
    outcome: confirm
    writes: []
  - question: go on then
    outcome: answered
    writes:
    - restart_equipment
- id: h2-conversations-14
  customer: C1006
  turns:
  - question: How much is Anytime Calls?
    outcome: answered
    labels:
    - document: add-ons/anytime-calls
      quote: Anytime Calls costs £9 a month
    must_say:
    - £9
    items:
    - anytime-calls
  - question: What do calls cost me without it?
    outcome: answered
    labels:
    - document: add-ons/anytime-calls
      quote: Without it, UK calls cost 16p a minute
    must_say:
    - - 16p
      - £0.16
  - question: Right, I had better have it then. Please add it.
    outcome: confirm
    items:
    - anytime-calls
    writes: []
  - question: 'Yes'
    outcome: answered
    writes:
    - add_add_on
    end_state:
      add_ons:
      - anytime-calls
- id: h2-conversations-15
  customer: C1002
  turns:
  - question: how fast is Home Saver Plus
    outcome: answered
    must_say:
    - 67 Mbps
    items:
    - home-saver-plus
  - question: and the one I'm on, normally?
    outcome: answered
    must_say:
    - 36 Mbps
    facts:
    - download
  - question: what's the price difference between them
    outcome: answered
    must_say:
    - £5
    writes: []
- id: h2-conversations-16
  customer: C1004
  turns:
  - question: my tablet won't join the wifi but everything else is fine
    outcome: answered
    labels:
    - document: wifi/device-wont-connect
      quote: make it forget your network and join again
    must_say:
    - forget
  - question: done that, didn't work. it says the password is wrong even though I know it's right
    outcome: answered
    labels:
    - document: wifi/device-wont-connect
      quote: The device may be blocked, or too old for your security setting
    must_say:
    - - blocked
      - unblock
      - WPA2
  - question: how do I get into the hub's settings?
    outcome: answered
    labels:
    - document: equipment/hub-settings-page
      quote: type 192.168.1.1 into a browser's address bar
    must_say:
    - 192.168.1.1
  - question: and which password does that want
    outcome: answered
    labels:
    - document: equipment/hub-settings-page
      quote: Enter the admin password from the hub's label
    must_say:
    - admin password
    writes: []
