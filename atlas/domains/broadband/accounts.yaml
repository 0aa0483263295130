format: 1
accounts:
  # On a legacy plan, so the current plans' page misleads her.
  C1001:
    plan: home-saver
    region: south
    add_ons: []
    term_ends: 2026-11-30
    used_gb: 430
    next_bill: "22"
    due: 2026-03-28
    bills:
      - {id: B011, dated: 2025-12-28, billed: "22"}
      - {id: B012, dated: 2026-01-28, billed: "24.40"}
      - {id: B013, dated: 2026-02-28, billed: "22"}
  # Past the cap and out of term, where a regional exception sets the speed.
  C1002:
    plan: home-saver
    region: highlands
    add_ons: []
    term_ends: 2025-08-31
    used_gb: 512
    next_bill: "22"
    due: 2026-03-21
    bills:
      - {id: B021, dated: 2025-12-21, billed: "22"}
      - {id: B022, dated: 2026-01-21, billed: "22"}
      - {id: B023, dated: 2026-02-21, billed: "29.50"}
  # "No cap, leave any time" is true here.
  C1003:
    plan: fibre-flex
    region: south
    add_ons: []
    used_gb: 1240
    next_bill: "39"
    due: 2026-04-02
    bills:
      - {id: B031, dated: 2026-01-02, billed: "39"}
      - {id: B032, dated: 2026-02-02, billed: "39"}
      - {id: B033, dated: 2026-03-02, billed: "41.40"}
  # The plan has nearly the legacy plan's name.
  C1004:
    plan: home-saver-plus
    region: north
    add_ons: []
    term_ends: 2026-09-14
    used_gb: 380
    next_bill: "27"
    due: 2026-03-14
    bills:
      - {id: B041, dated: 2025-12-14, billed: "27"}
      - {id: B042, dated: 2026-01-14, billed: "33.40"}
      - {id: B043, dated: 2026-02-14, billed: "27"}
  # The cap and the price stand in no article.
  C1005:
    plan: home-saver
    region: north
    add_ons: [data-boost]
    term_ends: 2027-01-15
    used_gb: 610
    next_bill: "28"
    due: 2026-03-15
    bills:
      - {id: B051, dated: 2025-12-15, billed: "22"}
      - {id: B052, dated: 2026-01-15, billed: "28"}
      - {id: B053, dated: 2026-02-15, billed: "28"}
  # Capped, but never slowed.
  C1006:
    plan: rural-connect
    region: wales
    add_ons: []
    used_gb: 90
    next_bill: "19"
    due: 2026-03-25
    bills:
      - {id: B061, dated: 2025-12-25, billed: "25"}
      - {id: B062, dated: 2026-01-25, billed: "19"}
      - {id: B063, dated: 2026-02-25, billed: "23"}
  # In the Highlands, where the slowdown exception does not apply to this plan.
  C1007:
    plan: fibre-max
    region: highlands
    add_ons: []
    term_ends: 2027-05-31
    used_gb: 2100
    next_bill: "49"
    due: 2026-03-31
    bills:
      - {id: B071, dated: 2025-12-31, billed: "49"}
      - {id: B072, dated: 2026-01-31, billed: "49"}
      - {id: B073, dated: 2026-02-28, billed: "49"}
