format: 1
kinds:
  access: [access hours]
  booking: [booking window]
nodes:
  daytime: {name: Daytime, kind: tier, stated_in: ["membership/tiers#daytime"], links: {access: [quiet-hours], booking: [standard-booking]}}
  anytime: {name: Anytime, kind: tier, stated_in: ["membership/tiers#anytime"], links: {access: [full-hours], booking: [standard-booking]}}
  anytime-plus: {name: Anytime Plus, kind: tier, stated_in: ["membership/tiers#anytime-plus"], links: {access: [full-hours], booking: [early-booking]}}
  quiet-hours: {name: Quiet Hours, kind: access, stated_in: [terms/quiet-hours]}
  full-hours: {name: Full Hours, kind: access, stated_in: [terms/full-hours], links: {exception: [old-town-hours]}}
  old-town-hours: {name: Old Town evenings, kind: exception, stated_in: [terms/old-town-evenings], only_with: old-town, replaces: until 11pm}
  standard-booking: {name: Standard Booking, kind: booking, stated_in: [terms/standard-booking]}
  early-booking: {name: Early Booking, kind: booking, stated_in: [terms/early-booking]}
