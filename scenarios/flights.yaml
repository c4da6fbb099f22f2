# Booking a flight, as in the Communicator calls of Shin 2008. The timetable and airlines are made up.
format: 1
tasks:
  book_flight:
    database: flights.csv
    key: flight
    mention_first: [origin, destination]
    goals:
      requests: {0: 4, 1: 4, 2: 1}
      fallback: 0
      alternative: 0
    slots:
      origin:
        required: true
        called: [departure city]
        phrasings:
          answer: {"{value}": 8, "from {value}": 3, "(i'm|i am) (leaving|flying) from {value}": 1}
          item: {"from {value}": 5, "leaving from {value}": 1}
          after: ["from {value}"]
        prompts:
          request: ["Which city are you leaving from?", "Where does your trip begin?"]
          item: ["from {value}"]
          after: ["from {value}"]
      destination:
        required: true
        phrasings:
          answer: {"{value}": 8, "to {value}": 3, "(i'm going|i want to go) to {value}": 1}
          item: {"to {value}": 5, "going to {value}": 1}
          after: ["to {value}"]
        prompts:
          request: ["And which city is your destination?", "Where would you like to fly to?"]
          item: ["to {value}"]
          after: ["to {value}"]
      time_of_day:
        required: true
        phrasings:
          answer: {"{value}": 6, "in the {value} (please|)": 4}
          item: ["in the {value}"]
          after: ["in the {value}"]
        prompts:
          request: ["Morning, afternoon or evening?", "What time of day suits you?"]
          item: ["in the {value}"]
          after: ["in the {value}"]
      date:
        kind: date
        range: [October 1, November 30]
        prompts:
          request: ["On what date will you travel?"]
          item: ["on {value}"]
    requests:
      fare:
        called: [fare, price]
        weight: 3
      arrives:
        called: [arrival time]
      departs:
        called: [departure time]
      airline:
    phrasings:
      open:
        "(i'd like|i want|i need) to fly {after}": 5
        "(i'd like|i need) (a|to book a) flight {after}": 4
        "{items}": 4
      add: {"{items}": 6, "{items} please": 1, "(i want|i need) to (fly|travel) {after}": 2}
    prompts:
      welcomemsg: ["Welcome to the flight desk. What trip do you have in mind?"]
      offer: ["{name} goes {after}.", "I have {name}, {after}."]
      alternative: ["There is also {name}, {after}."]
      impl-conf: ["Flying {items}.", "Okay, {items}."]
      expl-conf: ["You want to fly {items}, is that right?", "Did you say {items}?"]
      book: ["Your seat is booked {items}."]
