format: 1
items:
  - {id: reader, kind: tier, name: Reader, attributes: {loan_limit: 4}}
  - {id: scholar, kind: tier, name: Scholar, attributes: {loan_limit: 12}}
