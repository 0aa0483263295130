format: 1
kinds:
  room: [study room]
nodes:
  reader: {name: Reader, kind: tier, stated_in: ["guides/tiers#reader"], links: {room: [garden-room]}}
  scholar: {name: Scholar, kind: tier, stated_in: ["guides/tiers#scholar"], links: {room: [tower-room]}}
  garden-room: {name: Garden Room, kind: room, stated_in: [guides/garden-room]}
  tower-room: {name: Tower Room, kind: room, stated_in: [guides/tower-room]}
