format: 1
items:
  - {id: reader, kind: tier, name: Reader, attributes: {books: 4}}
  - {id: scholar, kind: tier, name: Scholar, attributes: {books: 12}}
