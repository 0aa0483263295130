format: 1
accounts:
  M1: {membership: reader, fine: 3.50, loan_limit: 4, card_expires: 2026-09-01}
  M2: {membership: scholar, fine: 0, loan_limit: 12, card_expires: 2027-02-14}
