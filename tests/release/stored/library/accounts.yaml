format: 1
accounts:
  M1: {membership: reader, fine: 3.50, card_expires: 2026-09-01}
  M2: {membership: scholar, fine: 0, card_expires: 2027-02-14}
  M3: {membership: reader, fine: 0, card_expires: 2026-05-20}
  M4: {membership: reader, fine: 0, card_expires: 2026-06-30}
