format: 1

kinds:
  hub: [which hub, hub guide, hub's guide, hub model, hub's model, router model, depends on your hub, depends on the hub]
  care_level: [care level, repair target]
  moving_terms: [moving terms, moving fee, move fee]
  price_terms: [price terms, price rise]
  pausing_terms: [pausing terms, pause]
  data_terms: [data terms]

nodes:
  home-saver:
    name: Home Saver
    kind: plan
    stated_in: [plans/home-saver]
    links:
      hub: [wren]
      care_level: [standard-care]
      moving_terms: [classic-move]
      price_terms: [price-lock]
      pausing_terms: [always-on]
      data_terms: [slowdown-rule]
      add_on: [data-boost, whole-home-wifi, anytime-calls]
  rural-connect:
    name: Rural Connect
    kind: plan
    stated_in: [plans/rural-connect]
    links:
      hub: [curlew]
      care_level: [standard-care]
      moving_terms: [classic-move]
      price_terms: [price-lock]
      pausing_terms: [away-break]
      data_terms: [extra-data-rule, quiet-hours]
      add_on: [data-boost, whole-home-wifi, anytime-calls]
  home-saver-plus:
    name: Home Saver Plus
    kind: plan
    stated_in: [plans/home-saver-plus]
    links:
      hub: [finch]
      care_level: [prompt-care]
      moving_terms: [easy-move]
      price_terms: [july-review]
      pausing_terms: [always-on]
      data_terms: [fair-use-policy]
      add_on: [static-ip, whole-home-wifi, anytime-calls]
  fibre-flex:
    name: Fibre Flex
    kind: plan
    stated_in: [plans/fibre-flex]
    links:
      hub: [swift]
      care_level: [prompt-care]
      moving_terms: [easy-move]
      price_terms: [july-review]
      pausing_terms: [away-break]
      data_terms: [fair-use-policy]
      add_on: [static-ip, whole-home-wifi, anytime-calls]
  fibre-max:
    name: Fibre Max
    kind: plan
    stated_in: [plans/fibre-max]
    links:
      hub: [kestrel]
      care_level: [priority-care]
      moving_terms: [premier-move]
      price_terms: [term-freeze]
      pausing_terms: [always-on]
      data_terms: [fair-use-policy]
      add_on: [static-ip, whole-home-wifi, anytime-calls]

  data-boost: {name: Data Boost, kind: add_on, stated_in: [add-ons/data-boost]}
  whole-home-wifi: {name: Whole Home Wi-Fi, kind: add_on, stated_in: [add-ons/whole-home-wifi]}
  static-ip: {name: Static IP, kind: add_on, stated_in: [add-ons/static-ip]}
  anytime-calls: {name: Anytime Calls, kind: add_on, stated_in: [add-ons/anytime-calls]}

  wren: {name: Wren, kind: hub, stated_in: [hubs/wren]}
  curlew: {name: Curlew, kind: hub, stated_in: [hubs/curlew]}
  finch: {name: Finch, kind: hub, stated_in: [hubs/finch]}
  swift: {name: Swift, kind: hub, stated_in: [hubs/swift]}
  kestrel: {name: Kestrel, kind: hub, stated_in: [hubs/kestrel]}

  standard-care:
    name: Standard Care
    kind: care_level
    stated_in: [terms/standard-care]
    links: {exception: [standard-care-highlands, standard-care-wales]}
  prompt-care: {name: Prompt Care, kind: care_level, stated_in: [terms/prompt-care]}
  priority-care:
    name: Priority Care
    kind: care_level
    stated_in: [terms/priority-care]
    links: {exception: [priority-care-highlands]}
  classic-move:
    name: Classic Move
    kind: moving_terms
    stated_in: [terms/classic-move]
    links: {exception: [classic-move-north]}
  easy-move: {name: Easy Move, kind: moving_terms, stated_in: [terms/easy-move]}
  premier-move:
    name: Premier Move
    kind: moving_terms
    stated_in: [terms/premier-move]
    links: {exception: [premier-move-highlands]}
  price-lock: {name: Price Lock, kind: price_terms, stated_in: [terms/price-lock]}
  july-review: {name: July Review, kind: price_terms, stated_in: [terms/july-review]}
  term-freeze: {name: Term Freeze, kind: price_terms, stated_in: [terms/term-freeze]}
  away-break:
    name: Away Break
    kind: pausing_terms
    stated_in: [terms/away-break]
    links: {exception: [away-break-wales]}
  always-on: {name: Always On, kind: pausing_terms, stated_in: [terms/always-on]}
  slowdown-rule:
    name: Slowdown rule
    kind: data_terms
    stated_in: [terms/slowdown-rule]
    links: {exception: [slowdown-rule-highlands]}
  extra-data-rule: {name: Extra Data rule, kind: data_terms, stated_in: [terms/extra-data-rule]}
  quiet-hours:
    name: Quiet Hours
    kind: data_terms
    stated_in: [terms/quiet-hours]
    links: {exception: [quiet-hours-wales]}
  fair-use-policy: {name: Fair use policy, kind: data_terms, stated_in: [terms/fair-use-policy]}

  standard-care-highlands:
    name: Standard Care in the Highlands
    kind: exception
    stated_in: ["regions/highlands#standard-care-in-the-highlands"]
    only_with: highlands
    replaces: 3 working days
  standard-care-wales:
    name: Standard Care in Wales
    kind: exception
    stated_in: ["regions/wales#standard-care-in-wales"]
    only_with: wales
    replaces: 3 working days
  priority-care-highlands:
    name: Priority Care in the Highlands
    kind: exception
    stated_in: ["regions/highlands#priority-care-in-the-highlands"]
    only_with: highlands
    replaces: by the end of the next day
  classic-move-north:
    name: Classic Move in the North
    kind: exception
    stated_in: ["regions/north#classic-move-in-the-north"]
    only_with: north
    replaces: £45
  premier-move-highlands:
    name: Premier Move in the Highlands
    kind: exception
    stated_in: ["regions/highlands#premier-move-in-the-highlands"]
    only_with: highlands
    replaces: 5 working days
  away-break-wales:
    name: Away Break in Wales
    kind: exception
    stated_in: ["regions/wales#away-break-in-wales"]
    only_with: wales
    replaces: 3 months
  slowdown-rule-highlands:
    name: Slowdown rule in the Highlands
    kind: exception
    stated_in: ["regions/highlands#slowdown-rule-in-the-highlands"]
    only_with: highlands
    replaces: 1 Mbps
  quiet-hours-wales:
    name: Quiet Hours in Wales
    kind: exception
    stated_in: ["regions/wales#quiet-hours-in-wales"]
    only_with: wales
    replaces: midnight to 6am
