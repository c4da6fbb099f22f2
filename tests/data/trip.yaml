tasks_per_call: {1: 1, 2: 2}
tasks:
  find_hotel:
    database: hotels.csv
    slots:
      area:
      stars: {operator: at_least}
      parking:
      nights: {kind: number, range: [1, 5]}
      guest: {kind: name, called: name}
    requests: [phone]
  book_train:
    database: trains.csv
    slots:
      origin:
      destination:
      leaves: {operator: after, called: departure time}
      people: [1, 2, 3, 4]
    requests: [fare, reference]
