# A train timetable with the four slots of the OVIS system. The timetable is made up.
format: 1
tasks:
  find_train:
    database: trains.csv
    key: train
    mention_first: [departure, arrival]
    goals:
      fallback: 0
      alternative: 0.15
      requests: {0: 2, 1: 3, 2: 1}
    slots:
      departure:
        firm: true
        required: true
        called: [departure station]
        phrasings:
          answer: {"{value}": 8, "from {value}": 4}
          item: ["from {value}"]
          after: ["from {value}"]
        prompts:
          request: ["Which station are you leaving from?"]
          item: ["from {value}"]
          after: ["from {value}"]
      arrival:
        firm: true
        required: true
        called: [arrival station]
        phrasings:
          answer: {"{value}": 8, "to {value}": 4}
          item: ["to {value}"]
          after: ["to {value}"]
        prompts:
          request: ["Which station are you going to?"]
          item: ["to {value}"]
          after: ["to {value}"]
      time:
        required: true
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
      day:
        values: [today, tomorrow, on Monday, on Tuesday, on Wednesday, on Thursday, on Friday,
          on Saturday, on Sunday]
        synonyms: {on Monday: Monday, on Tuesday: Tuesday, on Wednesday: Wednesday,
          on Thursday: Thursday, on Friday: Friday, on Saturday: Saturday, on Sunday: Sunday}
        phrasings:
          answer: {"{value}": 6, "{value} please": 2, "(i want to|i'd like to) travel {value}": 1}
          item: ["{value}"]
          after: ["{value}"]
        prompts:
          request: ["Which day will you travel?"]
          item: ["{value}"]
    requests:
      arrives:
        called: [arrival time]
        weight: 2
      platform:
    phrasings:
      open:
        "(i'd like|i want) to (go|travel) {after}": 5
        "(i need|i'm looking for|is there) a train {after}": 3
        "{items}": 4
      add: {"{items}": 6, "(i want|i need) to (go|travel) {after}": 2}
      book: ["(i want|i'd like) to (go|travel) {after}", "{items}"]
    prompts:
      welcomemsg: ["Train timetable. Where do you want to travel from, and where to?"]
      offer: ["{name} runs {after}."]
      alternative: ["There is also {name}, {after}."]
      impl-conf: ["Travelling {items}."]
      expl-conf: ["So you want to travel {items}?"]
      book: ["That train runs {items}, and I have noted it for you."]
