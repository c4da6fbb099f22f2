# A form with every kind of slot, and no database.
tasks:
  book_taxi:
    slots:
      pickup:
        values: &places [the airport, the station, the hospital, the harbour, the university]
        called: pickup point
        phrasings: {item: ["from {value}"], after: ["from {value}"]}
        prompts: {request: ["Where from?"], item: ["from {value}"]}
      destination:
        values: *places
        synonyms: {the station: [the train station]}
        phrasings: {item: ["to {value}"], after: ["to {value}"]}
        prompts: {request: ["Where to?"], item: ["to {value}"]}
      date: {kind: date}
      time: {kind: time, range: ["06:00", "23:30"], step: 30}
      passengers: {kind: number, range: [1, 6], optional: 0.3}
      name: {kind: name}
      phone: {kind: digits, length: 7, called: phone number}
    requests:
      fare: {values: [12 pounds, 18 pounds, 25 pounds]}
    goals:
      requests: {0: 1, 1: 1}
