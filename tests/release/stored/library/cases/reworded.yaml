format: 1
slice: reworded
cases:
  - {id: fine-reworded, like: fine-owed, question: "must I pay the library any fine?"}
