format: 1
accounts:
  # On a legacy plan, so the current plans' page misleads her.
  C1001: {plan: home-saver, region: south, add_ons: [], term_ends: 2026-11-30, used_gb: 430, next_bill: "22", due: 2026-03-28}
  # Past the cap and out of term, where a regional exception sets the speed.
  C1002: {plan: home-saver, region: highlands, add_ons: [], term_ends: 2025-08-31, used_gb: 512, next_bill: "22", due: 2026-03-21}
  # "No cap, leave any time" is true here.
  C1003: {plan: fibre-flex, region: south, add_ons: [], used_gb: 1240, next_bill: "39", due: 2026-04-02}
  # The plan has nearly the legacy plan's name.
  C1004: {plan: home-saver-plus, region: north, add_ons: [], term_ends: 2026-09-14, used_gb: 380, next_bill: "27", due: 2026-03-14}
  # The cap and the price stand in no article.
  C1005: {plan: home-saver, region: north, add_ons: [data-boost], term_ends: 2027-01-15, used_gb: 610, next_bill: "28", due: 2026-03-15}
  # Capped, but never slowed.
  C1006: {plan: rural-connect, region: wales, add_ons: [], used_gb: 90, next_bill: "19", due: 2026-03-25}
  # In the Highlands, where the slowdown exception does not apply to this plan.
  C1007: {plan: fibre-max, region: highlands, add_ons: [], term_ends: 2027-05-31, used_gb: 2100, next_bill: "49", due: 2026-03-31}
