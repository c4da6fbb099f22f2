# Finding a restaurant in an invented town. The venues and the phrasings are made up. The goal
# statistics are rounded from those of DSTC2's train split (Henderson, Thomson and Williams 2014).
format: 1
tasks:
  find_restaurant:
    database: restaurant.csv
    called: [restaurant]
    mention_first: [pricerange]
    goals:
      constraints: {1: 1, 2: 8, 3: 1}
      requests: {1: 28, 2: 53, 3: 19}
      dontcare: 0.15
      fallback: 0.42
      alternative: 0.13

    slots:
      pricerange:
        values: [cheap, moderate, expensive]
        called: [price range]
        synonyms:
          cheap: [inexpensive]
          moderate: [moderately priced, mid priced]
        phrasings:
          answer: {"{value}": 12, "{value} (please|price range)": 2, "something {value}": 1}
          add:
            "{value}": 4
            "(a|) {value} restaurant": 4
            "{value} price range": 1
            "(i want|i'd like|i need) (something {value}|a {value} (one|place|restaurant))": 2
            "it (should|has to) be {value}": 1
          instead: ["(how|what) about (something {value}|a {value} one|the {value} price range)"]
          confirm: {"is it {value}": 4, "is (it|that) in the {value} price range": 1}
          item: {"{value}": 3, "{value} price range": 1}
          before: {"{value}": 9, "": 1}
          after: ["in the {value} price range"]
          any: ["(in|) any price range", "(at|) any price"]
        prompts:
          request: ["Are you after something cheap, moderate or expensive?", "Which price range suits you?"]
          inform: ["{name} is in the {value} price range."]
          select: ["Was that the {value} price range?"]
          item: ["the {value} price range"]
          after: ["in the {value} price range"]
          any: ["any price range"]

      area:
        values: [centre, north, south, east, west]
        called: [area, part of town]
        phrasings:
          answer:
            "{value}": 10
            "(in|) the {value} (part of town|of town|)": 4
            "{value} part of town": 2
            "the {value} please": 1
          add:
            "{value} (part of town|)": 5
            "(somewhere|) in the {value} (part of town|of town)": 3
            "(i want|i need|i'm looking for) (a restaurant|somewhere|one) in the {value}": 2
            "it (should|has to) be in the {value}": 1
          instead: ["(how|what) about the {value} (part of town|of town|)"]
          confirm: ["is (it|that) in the {value} (part of town|of town|)"]
          item: ["(in the|) {value} part of town", "in the {value}"]
          after: {"in the {value} part of town": 5, "in the {value} (of town|)": 3}
          any: ["in any (area|part of town)", "anywhere in town"]
        prompts:
          request: ["Which part of town would suit you?", "Where in town would you like to eat?"]
          inform: ["{name} is in the {value} of town."]
          select: ["Was that the {value} of town?"]
          item: ["the {value} of town"]
          after: ["in the {value} of town"]
          any: ["any part of town"]

      food:
        # The kinds from australian on are served nowhere, so callers who want them fall back.
        values: [british, chinese, french, greek, indian, italian, japanese, korean, lebanese,
          mediterranean, mexican, modern european, north american, portuguese, seafood, spanish,
          thai, turkish, vegetarian, vietnamese,
          australian, austrian, brazilian, caribbean, cuban, danish, ethiopian, german, hungarian,
          indonesian, irish, jamaican, malaysian, moroccan, persian, peruvian, polish, russian,
          swedish, swiss]
        called: [type of food, kind of food]
        synonyms:
          north american: [american]
        phrasings:
          answer: {"{value}": 10, "{value} food": 6, "{value} (food|) please": 1, "(i'd like|i want) {value} food": 1}
          add:
            "{value} food": 8
            "{value}": 5
            "(i want|i'd like|i'm looking for) ({value} food|a {value} restaurant)": 3
            "it (should|has to) serve {value} food": 1
          instead:
            "(how|what) about {value} food": 8
            "(okay||) (how|what) about {value}": 4
            "(then|can you) try {value} (food|)": 1
          confirm: ["(does it|do they) serve {value} food", "is (it|that) a {value} restaurant"]
          item: {"{value} food": 4, "{value}": 1}
          before: {"{value}": 1, "": 2}
          after: {"that serves {value} food": 4, "serving {value} food": 2, "(with|that does) {value} food": 1}
          any: ["(with|serving) any (type|kind) of food"]
        prompts:
          request: ["What sort of food do you fancy?", "Which kind of food are you after?"]
          inform: ["{name} serves {value} food."]
          select: ["Was that {value} food?"]
          item: ["{value} food"]
          before: ["{value}"]
          any: ["any kind of food"]

    requests:
      addr:
        called: [address]
        weight: 40
      phone:
        called: [phone number]
        weight: 40
        phrasings:
          name: {phone number: 12, telephone number: 1}
      postcode:
        called: [post code]
        weight: 9
      food:
        weight: 8
        phrasings:
          request: ["what (type|kind) of food (is it|do they serve|does it serve|)", "(and the|) type of food"]
      area:
        weight: 6
        phrasings:
          request: ["(what|which) (area|part of town) is (it|that) in", "(what is the|and the|) area"]
      pricerange:
        weight: 7

    phrasings:
      open:
        "(i'm|i am|) looking for a {before} restaurant {after}": 8
        "(i want|i need|i'd like|i would like) a {before} restaurant {after}": 5
        "(i want|i'd like) to find a {before} (restaurant|place to eat) {after}": 2
        "(can you find me|is there|do you know) a {before} (restaurant|place) {after}": 1
        "(a|) {before} restaurant {after}": 3
        "{items}": 5
      answer: {"{items}": 3, "(a|) {before} restaurant {after}": 2}
      add:
        "{items}": 3
        "(i'm looking for|i want|i need) a {before} restaurant {after}": 4
        "(a|) {before} restaurant {after}": 2
      instead: ["(how|what) about a {before} (restaurant|place) {after}"]
      reqalts:
        "is there anything else": 6
        "anything else": 4
        "(is there|do you have) another (one|restaurant|place)": 2
        "what else (is there|do you have)": 1

    prompts:
      welcomemsg: ["Hello, this is the Harlow Bridge restaurant line. What are you looking for?"]
      offer: ["{name} is a good {before} restaurant {after}.", "You might like {name}, a {before} restaurant {after}."]
      expl-conf: ["Did you ask for {items}?", "You want {items}, is that right?"]
