# How English says the usual kinds of slot: "from Leeds", "for two people", "a large pizza".
# All of it is assumed. A slot takes the first role that suits it, unless another slot of its task
# would take the same. A role asks for one of its `kinds`; for one of its `names` as words of the
# slot's name, if it lists any; and for mostly its `values`, if it lists any. With an operator, it
# must have that under `operators`.
format: 1
roles:
  weekday:
    kinds: [choice]
    values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday, mon, tue, wed, thu, fri, sat, sun]
    phrasings:
      answer: {"{value}": 6, "(on|on|for) {value} <please>": 3, "(<prefer>|make it) {value}": 1}
      item: {"on {value}": 3, "{value}": 1}
      after: {"on {value}": 3, "for {value}": 1}
      confirm: ["is (it|that) on {value}"]
    prompts: {request: ["(Which|For which|What) day?", "Which day (would you like|suits you)?"], item: ["on {value}"], after: ["on {value}"]}
  quarter:
    kinds: [choice]
    values: [north, south, east, west, centre, center, middle, northeast, northwest, southeast, southwest, city centre, city center, old town, suburbs]
    phrasings:
      answer: {"{value}": 6, "(in|) the {value} <please>": 3, "(somewhere in|<prefer>) the {value}": 1, "the {value} (of town|part of town|{called})": 1.5}
      item: {"in the {value}": 3, "(the|) {value} {called}": 1, "the {value} (of town|part of town)": 1}
      after: {"in the {value}": 4, "in the {value} (of town|part of town|{called})": 3}
      confirm: ["is (it|that) in the {value}"]
      any: ["in any {called}"]
    prompts: {item: ["in the {value}"], after: ["in the {value}"], inform: ["It is in the {value}.", "The {called} is the {value}."]}
  origin:
    kinds: [choice]
    names: [origin, from, departure, source, pickup, pick up]
    unless: [day, date, time, type, method, gate, terminal]
    phrasings:
      answer: {"{value}": 6, "from {value} <please>": 4, "(i'm leaving|i'll be leaving|leaving|starting) from {value}": 1}
      item: ["from {value}"]
      after: ["from {value}"]
      confirm: ["is (it|that) from {value}"]
      any: ["from any {called}"]
    prompts: {request: ["From where?", "Where from?", "What is the {called}?"], item: ["from {value}"], after: ["from {value}"]}
  destination:
    kinds: [choice]
    names: [destination, to, arrival, drop off, recipient, payee]
    unless: [day, date, time, type, method, gate, terminal]
    phrasings:
      answer: {"{value}": 6, "to {value} <please>": 4, "(it's|that's|going) to {value}": 1}
      item: ["to {value}"]
      after: ["to {value}"]
      confirm: ["is (it|that) to {value}"]
      any: ["to any {called}"]
    prompts: {request: ["Where to?", "To where?", "What is the {called}?"], item: ["to {value}"], after: ["to {value}"]}
  place:
    kinds: [choice]
    names: [city, town, location, area, region, district, neighbourhood, neighborhood, country, borough]
    unless: [type, code]
    phrasings:
      answer: {"{value}": 7, "in {value} <please>": 3, "(somewhere in|<prefer>) {value}": 1.5}
      item: {"in {value}": 3, "{value}": 1}
      after: ["in {value}"]
      confirm: ["is (it|that) in {value}"]
      any: ["in any {called}"]
    prompts: {item: ["in {value}"], after: ["in {value}"]}
  price_level:
    kinds: [choice]
    values: [cheap, inexpensive, affordable, budget, economy, moderate, mid range, mid-range, standard, expensive, very expensive, pricey, premium, luxury, high-end, free]
    names: [price, cost, budget]
    phrasings:
      answer: {"{value}": 8, "{value} (please|{called})": 2, "(<want>|<prefer>|) something {value}": 1.5}
      item: {"{value}": 2, "something {value}": 1, "{value} {called}": 1}
      before: {"{value}": 5, "": 1}
      after: ["in the {value} price range"]
      confirm: ["is (it|that) {value}"]
    prompts: {item: ["{value} {called}"], before: ["{value}"]}
  food:
    kinds: [choice]
    names: [food, cuisine]
    phrasings:
      answer: {"{value}": 7, "{value} {called} (please|||)": 4, "(<want>|<prefer>|i feel like) {value} ({called}|)": 1.5}
      item: {"{value} {called}": 4, "{value}": 1}
      before: ["{value}", ""]
      after: ["(that serves|serving|with) {value} {called}"]
      confirm: ["(does it|do they) serve {value} {called}"]
      any: ["with any (kind of|type of|) {called}"]
    prompts:
      request: ["(What|Which) (kind|type) of {called} would you like?"]
      before: ["{value}"]
      inform: ["It serves {value} {called}."]
  size:
    kinds: [choice]
    names: [size]
    phrasings:
      item: {"{value}": 2, "{value} {called}": 2}
      before: {"{value}": 6, "": 1}
      after: ["in (a|the) {value} {called}"]
      confirm: ["is (it|that) {value}"]
    prompts: {before: ["{value}"]}
  colour:
    kinds: [choice]
    names: [colour, color]
    phrasings: {item: {"{value}": 2, "in {value}": 2}, before: {"{value}": 3, "": 1}, after: ["in {value}"], confirm: ["is (it|that) {value}"]}
    prompts: {item: ["in {value}"], before: ["{value}"]}
  brand:
    kinds: [choice]
    names: [make, brand, manufacturer]
    phrasings: {item: {"{value}": 3, "by {value}": 1}, before: {"{value}": 3, "": 1}, after: ["(by|made by) {value}"]}
    prompts: {item: ["by {value}"], before: ["{value}"]}
  style:
    kinds: [choice]
    names: [genre, style, flavour, flavor, material]
    phrasings: {item: {"{value}": 2, "{value} {called}": 1}, before: {"{value}": 3, "": 1}}
    prompts: {before: ["{value}"]}
  sort:
    kinds: [choice]
    names: [type, kind, category]
    phrasings:
      item: {"{value} {called}": 2, "{value}": 1}
      after: ["(of the {value} {called}|with {value} as the {called})"]
    prompts: {after: ["of the {value} {called}"]}
  extra:
    kinds: [choice]
    names: [topping, toppings, filling, sauce, dressing, extra, extras, side]
    phrasings:
      item: {"{value}": 2, "with {value}": 2, "{value} {called}": 1}
      after: {"with {value}": 4, "with {value} {called}": 1}
  maker:
    kinds: [choice, name]
    names: [artist, author, director, directed by, composer, singer, band]
    phrasings: {answer: {"{value}": 6, "(something|) by {value} <please>": 3}, item: ["by {value}"], after: ["by {value}"]}
    prompts: {request: ["By whom?", "Which {called} would you like?"], item: ["by {value}"], after: ["by {value}"]}
  provider:
    kinds: [choice, name]
    names: [doctor, dentist, stylist, therapist, agent, airline, airlines, carrier]
    unless: [type]
    phrasings: {answer: {"{value}": 6, "with {value} <please>": 3}, item: ["with {value}"], after: ["with {value}"]}
    prompts: {item: ["with {value}"], after: ["with {value}"]}
  venue:
    kinds: [choice]
    names: [restaurant name, hotel name, theater name, theatre name, property name, place name, venue, branch, store]
    phrasings: {answer: {"{value}": 6, "(at|it's|it's called) {value}": 3}, item: ["at {value}"], after: ["at {value}"]}
    prompts: {request: ["What is the {called}?"], item: ["at {value}"], after: ["at {value}"]}
  address:
    kinds: [choice]
    names: [address, street]
    unless: [email, type]
    phrasings: {answer: {"{value}": 6, "(it's|the {called} is) {value}": 3}, item: ["the {called} is {value}"], after: ["at {value}"]}
    prompts: {request: ["What is the {called}?", "Can I have the {called}, please?"]}
  recipient:
    kinds: [name]
    names: [recipient, payee, receiver]
    phrasings: {answer: {"{value}": 5, "(it's|) to {value}": 3}, item: ["to {value}"], after: ["to {value}"]}
    prompts: {request: ["Who is it for?", "What is the {called}?"], item: ["to {value}"], after: ["to {value}"]}
  people:
    kinds: [number]
    names: [people, persons, party size, group size, headcount, covers]
    counts: people
    phrasings:
      answer: {"{value}": 6, "(for|) {value} people <please>": 4, "(for|make it|a party of) {value}": 1.5}
      item: ["(for|) {value} people"]
      after: ["for {value} people"]
      dontcare: ["(i don't care|it doesn't matter|i don't mind|any number)"]
    prompts: {request: ["(For how|How) many people?"], item: ["{value} people"], after: ["for {value} people"]}
  nights:
    kinds: [number]
    names: [nights, stay]
    counts: nights
    phrasings:
      answer: {"{value}": 5, "(for|) {value} nights <please>": 4}
      item: ["(for|) {value} nights"]
      after: ["for {value} nights"]
    prompts: {request: ["(For how|How) many nights?"], item: ["{value} nights"], after: ["for {value} nights"]}
  days:
    kinds: [number]
    names: [days]
    counts: days
    phrasings: {answer: {"{value}": 5, "(for|) {value} days <please>": 4}, item: ["(for|) {value} days"], after: ["for {value} days"]}
    prompts: {after: ["for {value} days"]}
  stars:
    kinds: [number]
    names: [stars, star]
    counts: stars
    phrasings:
      answer: {"{value}": 4, "{value} stars <please>": 4, "(<prefer>|make it) {value} stars": 1}
      item: ["{value} stars"]
      before: ["{value} star", ""]
      after: ["with {value} stars"]
      confirm: ["does it have {value} stars"]
      request: ["how many stars (does it have|has it got|is it)", "(what is|what's) the star rating"]
      dontcare: {"(i|) don't care": 5, "(it|) doesn't matter": 3, "any (number|rating|number of stars)": 3}
      any: ["any number of stars"]
    prompts:
      request: ["How many stars (would you like|should it have)?"]
      item: ["{value} stars"]
      after: ["with {value} stars"]
      inform: ["It has {value} stars."]
      any: ["any number of stars"]
    operators:
      at_least:
        phrasings: {before: [""], item: ["at least {value} stars"], after: ["with at least {value} stars", "with {value} stars or more"], confirm: ["does it have at least {value} stars"]}
        prompts: {item: ["at least {value} stars"], after: ["with at least {value} stars"]}
  cost:
    kinds: [number]
    names: [price, cost, rent, fare, budget, fee]
    phrasings: {item: ["for {value}"], after: ["for {value}"]}
    prompts: {request: ["What {called} do you have in mind?"], item: ["{called} {value}"], after: ["for {value}"]}
    operators:
      at_most:
        phrasings:
          item: ["(at most|no more than|up to) {value}", "a {called} of {value} or less"]
          after: ["(for|costing) (at most|no more than|up to) {value}", "for {value} or less"]
        prompts: {request: ["What is the highest {called} that you would take?"], after: ["for at most {value}"]}
  amount:
    kinds: [number]
    names: [amount, sum]
    phrasings: {item: ["{value}", "the {called} is {value}"], after: ["(with an|in the) amount of {value}"]}
    prompts: {request: ["How much?", "What is the {called}?"]}
  leaving:
    kinds: [time]
    names: [leave, leaves, leaving, depart, departs, departure]
    unless: [inbound, return]
    phrasings: {item: ["leaving at {value}"], after: ["(leaving|departing) at {value}"]}
    prompts: {request: ["(When|At what time) would you like to leave?"], item: ["leaving at {value}"], after: ["leaving at {value}"]}
    operators:
      after:
        phrasings: {item: ["leaving after {value}"], after: ["(leaving|departing|that leaves) after {value}"]}
        prompts: {item: ["leaving after {value}"], after: ["leaving after {value}"]}
  arriving:
    kinds: [time]
    names: [arrive, arrives, arriving, arrival]
    unless: [inbound, return]
    phrasings: {item: ["arriving at {value}"], after: ["arriving at {value}"]}
    prompts: {request: ["(When|By what time) (would you like|do you need) to arrive?"], item: ["arriving at {value}"], after: ["arriving at {value}"]}
    operators:
      before:
        phrasings: {item: ["arriving (by|before) {value}"], after: ["(arriving|that arrives|getting in) (by|before) {value}"]}
        prompts: {item: ["arriving by {value}"], after: ["arriving by {value}"]}
  returning:
    kinds: [date]
    names: [return]
    phrasings: {item: ["returning on {value}"], after: ["returning on {value}"]}
    prompts: {item: ["returning on {value}"], after: ["returning on {value}"]}
  setting_out:
    kinds: [date]
    names: [leave, leaving, depart, departure]
    phrasings: {item: ["leaving on {value}"], after: ["leaving on {value}"]}
    prompts: {item: ["leaving on {value}"], after: ["leaving on {value}"]}
