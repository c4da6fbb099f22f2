# Asking when the next bus comes, as in Komatani, Kawahara and Okuno's system. The town is made up.
format: 1
tasks:
  find_bus:
    database: bus.csv
    key: bus
    mention_first: [stop, destination]
    goals:
      requests: {0: 3, 1: 2}
      fallback: 0
      alternative: 0
    slots:
      stop:
        firm: true
        required: true
        called: [bus stop]
        phrasings:
          answer: {"{value}": 8, "(from|i'm at) {value}": 3}
          item: ["from {value}"]
          after: ["from {value}"]
        prompts:
          request: ["Which stop will you get on at?"]
          item: ["from {value}"]
          after: ["from {value}"]
      destination:
        firm: true
        required: true
        phrasings:
          answer: {"{value}": 8, "to {value}": 3}
          item: ["to {value}"]
          after: ["to {value}"]
        prompts:
          request: ["Where do you want to get off?"]
          item: ["to {value}"]
          after: ["to {value}"]
    requests:
      wait:
        called: [wait]
        weight: 4
        phrasings:
          request: ["how long is the wait", "when (does it come|is it due)", "how far away is it"]
        prompts:
          inform: ["It will reach your stop in {value}."]
      journey_time:
        phrasings:
          request: ["how long does it take", "what is the journey time"]
        prompts:
          inform: ["The ride takes {value}."]
    phrasings:
      open:
        "{items}": 6
        "(i want|i need) (a bus|to go) {after}": 3
        "(when is|i'm looking for) the next bus {after}": 2
      add: {"{items}": 6, "(i want|i need) to go {after}": 1}
    prompts:
      welcomemsg: ["This is the city bus line. Tell me your stop and where you are going."]
      offer: ["{name} is the next one {after}."]
      alternative: ["There is also {name}, {after}."]
