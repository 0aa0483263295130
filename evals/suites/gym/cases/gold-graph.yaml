format: 1
edges:
  - [daytime, access, quiet-hours]
  - [anytime, access, full-hours]
  - [full-hours, exception, old-town-hours]
  - [anytime, booking, standard-booking]
  - [anytime-plus, booking, early-booking]
