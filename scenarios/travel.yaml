# A trip in one call: a train, a hotel and a taxi, each with a booking. Everything is made up.
format: 1
tasks_per_call: {2: 2, 3: 1}
tasks:
  book_train:
    database: trains.csv
    key: train
    mention_first: [departure, arrival]
    goals: {constraints: {2: 1, 3: 2}, requests: {0: 2, 1: 1}, dontcare: 0, fallback: 0}
    slots:
      departure:
        firm: true
        required: true
        called: [departure station]
        phrasings: {item: ["from {value}"], after: ["from {value}"]}
        prompts:
          request: ["Which station are you leaving from?"]
          item: ["from {value}"]
          after: ["from {value}"]
      arrival:
        firm: true
        required: true
        called: [arrival station]
        phrasings: {item: ["to {value}"], after: ["to {value}"]}
        prompts:
          request: ["Which station are you going to?"]
          item: ["to {value}"]
          after: ["to {value}"]
      time:
        called: [departure time]
        operator: after
        range: ["06:00", "21:00"]
        step: 60
        phrasings:
          item: ["(leaving|) after {value}"]
          after: ["(leaving|) after {value}"]
        prompts:
          request: ["From what time could you leave?"]
          item: ["at {value} or later"]
          after: ["leaving from {value}"]
      tickets: {kind: number, range: [1, 5]}
    requests:
      arrives: {called: [arrival time]}
      platform:
    prompts:
      offer: ["{name} runs {after}."]
      alternative: ["There is also {name}, {after}."]
      book: ["I have booked {items}."]

  book_hotel:
    database: hotels.csv
    goals: {constraints: {1: 1, 2: 3}, requests: {0: 2, 1: 1}, fallback: 0}
    slots:
      price:
        called: [price range]
        phrasings:
          item: ["(something|a hotel that is) {value}", "{value} price range"]
          before: ["{value}"]
          after: ["in the {value} price range"]
        prompts:
          request: ["Budget, standard or luxury?"]
          item: ["the {value} price range"]
          before: ["{value}"]
      area:
        phrasings: {item: ["in the {value}"], after: ["in the {value} (of town|)"]}
        prompts:
          request: ["Where in town would you like to stay?"]
          item: ["in the {value}"]
          after: ["in the {value}"]
      nights: {kind: number, range: [1, 7], prompts: {item: ["for {value} {called}"]}}
      guest:
        kind: name
        called: name
        prompts: {item: ["in the name of {value}"]}
    requests:
      phone: {called: [phone number], weight: 2}
      stars: {called: [star rating]}
    prompts:
      book: ["Your room is booked, {items}."]

  book_taxi:
    weight: 0.5
    goals: {requests: {0: 2, 1: 1}}
    slots:
      pickup:
        firm: true
        values: [the station, the airport, the harbour, the conference hall, the old town]
        called: pickup point
        phrasings: {item: ["from {value}"], after: ["from {value}"]}
        prompts: {request: ["Where shall the taxi pick you up?"], item: ["from {value}"]}
      pickup_time:
        kind: time
        range: ["07:00", "23:00"]
        step: 30
        prompts: {request: ["At what time?"], item: ["at {value}"]}
    requests:
      fare: {values: [9 euros, 14 euros, 22 euros]}
    prompts:
      book: ["Your taxi is booked, {items}."]

prompts:
  welcomemsg: ["Travel desk. I can book trains, hotels and taxis. What do you need?"]
