format: 1
edges:
  - [reader, room, garden-room]
  - [scholar, room, tower-room]
