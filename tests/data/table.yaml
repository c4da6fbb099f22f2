tasks:
  book_table:
    slots:
      day: [monday, tuesday, wednesday, thursday, friday, saturday]
      time: {kind: time, values: ["18:00", "19:00", "20:00", "21:00"]}
      people: {kind: number, range: [2, 6]}
    requests: [reference]
