# How callers and the built-in system talk where a scenario does not say.
# Every phrasing and weight here is assumed. docs/scenarios.md explains the keys and the holes.
# Each cue keeps to its `keywords`, and no other sentence has a yes, a no or a goodbye in it.

rules:
  want: {i want: 4, "i'd like": 4, i need: 3, i would like: 2, "i'm after": 0.3, "(can|could|may) i (get|have)": 2,
    "(i'd love|i'll have|i'll take|let me have|give me|i just want|i just need|i think i'd like)": 2}
  want-to:
    i want to: 4
    "i'd like to": 4
    i need to: 3
    i would like to: 2
    "(can|could) i": 1
    "(i'm trying|i was hoping|i'm looking|i wanted) to": 1.2
    "(is it|would it be) possible to": 0.6
    "(i just want to|i just need to|i'd love to|i'm going to need to|i was wondering if i could)": 1.2
  seek:
    "(i'm|i am) looking for": 6
    looking for: 1.5
    "(can|could) you find me": 1.5
    "(is there|do you have)": 1.5
    "(i'm trying to find|find me|do you know of)": 1
  could-you: {can you: 5, could you: 4, would you: 0.7, "(can|could) you please": 1}
  well: {"": 18, well: 1, so: 1, actually: 0.5, "(basically|excuse me|let me see)": 0.7}
  please: {"": 14, please: 4, if possible: 0.4, "if you can": 0.2}
  prefer: {"i'd prefer": 2, i prefer: 2, preferably: 1, ideally: 1, "i was thinking": 1, "let's go with": 1, i think: 1.5, maybe: 1}
  tell-me: {"<could-you> (tell|give) me": 4, "(i need|i want|i'd like|i would like) (to know|)": 3, "(give|tell) me": 1, "do you (have|know|happen to know)": 2,
    "(i was wondering about|can i ask about|could i check|let me have|let me know|i just need|i'd also like)": 2}
  sorry: {"Sorry,": 4, "I'm sorry,": 2, "I'm afraid": 1}
  okay: {"Okay,": 3, "Right,": 2, "All right,": 1, "Got it,": 1}

phrasings:
  affirm:
    "yes": 14
    yeah: 2
    "yes please": 1
    "that's right": 1
    "(correct|right)": 1
    "yes that's right": 1
    "(yes|yeah) (that's correct|it is|exactly|sure|indeed|that's it|that's fine)": 1
  negate:
    "no": 12
    "no no": 1
    "no that's wrong": 1
    "nope": 1
    "no (sorry|actually|that's not it|not that|not really)": 0.7
  thankyou:
    "thank you": 12
    "okay thank you": 2
    thanks: 2
    "thank you very much": 1
    "(great|perfect|lovely|cool|that's great|that's all|brilliant|excellent|wonderful|very good|that's perfect) (thanks|thank you)": 2
    "(okay|great|) (thanks a lot|many thanks|thank you so much|thanks very much|thanks for that|thank you kindly)": 1.2
  bye: {goodbye: 8, bye: 2, "(bye bye|bye now|goodbye then|goodbye for now|bye then|bye for now)": 0.9}
  hello: {hello: 3, hi: 1, "(hello|hi) there": 0.4}
  ack: {okay: 4, "all right": 1, "okay (good|great|then|i see|fine)": 0.7}
  reqalts:
    "(is there|) anything else": 8
    "(is there|do you have) another (one|{task})": 2
    "what else (is there|do you have|have you got)": 1
    "(are there|do you have|) any other (options|suggestions|choices)": 1
    "(do you have|have you got|can you suggest) anything else": 0.7
    "(<could-you> find|show me|give me|i'd like) another (one|{task}|option)": 0.7
  repeat: ["<could-you> repeat that (please|)", "say that again (please|)", "(sorry|) pardon"]
  restart: ["start over", "(can we|let's|i want to) start (over|again)"]
  scratch: {"scratch that": 5, "(no|) cancel that": 2, "(no|) go back": 1}
  help: ["help (please|)", "what can i say", "what (do i|should i) say", "what are my options"]
  deny: {"not {value}": 4, "no not {value}": 4, "(no|) i didn't say {value}": 2, "(no|) i don't want {value}": 1}
  change: ["(okay|) make it {items} then", "(let's|i'll) go with {items} then", "{items} then", "(on second thoughts|in that case) {items}"]
  reference: {"that one": 8, "this one": 2, "that one please": 2, "(i'll take|i want|stop) that one": 2}
  choose: {"{value}": 6, "{value} please": 2, "(i'll take|i want) {value}": 2}
  ordinal: ["the {value} (one|one|one please|)"]
  frustrated: ["oh come on", "oh for goodness sake", "ugh", "listen", "oh dear", "this is ridiculous"]
  off_topic:
    - "(hang on|hold on|wait) (a second|a minute|)"
    - "(sorry|) (someone is at the door|the dog is barking|it's noisy here)"
    - "(shh|not now) i'm on the phone"
    - "(let me think|let me see|where did i put my pen)"
    - "(it's a computer|i think it's a machine|is this a real person)"
  filler: {uh: 5, um: 4, er: 1}
  open:
    "<well> <want-to> {doing} {after} (please|||)": 4
    "<could-you> help me {doing} {after}": 1
    "{items} <please>": 2
  task: {"<well> <want-to> {doing} {after} (please|||)": 4, "<could-you> help me {doing} {after}": 1}
  next_task:
    "(i also need|i'd also like|now i want|and i need|next i need|i also want) to {doing} {after}": 4
    "(can|could) (you also help me|i also) {doing} {after}": 2
  answer: {"{items}": 6, "{items} please": 1, "(<prefer>|make it|let's do) {items}": 0.7}
  add:
    "{items}": 6
    "{items} please": 1
    "(i want|i'd like|i need) it {after} <please>": 1.5
    "it (should|has to|needs to) be {after}": 0.6
    "(<prefer>|make it) {items}": 0.6
    "<want-to> {doing} {after}": 0.4
  book:
    "<want-to> (book|book|reserve) (it|that) {after} (please||)": 3
    "(<could-you>|please) (book|book|reserve) (it|that) {after}": 2
  instead:
    "(okay||||) (how|what) about {items}": 8
    "(can you|let's|) try {items} (then|instead)": 1
    "(then|in that case) (how|what) about {items}": 0.5
  dontcare:
    any: 5
    "(i|) don't care": 5
    "(it|) doesn't matter": 3
    "any {called}": 2
    "(i don't mind|anything is fine|no preference)": 1
    "any {called} (is fine|will do|is okay)": 0.5
    "(i don't care|i don't mind) about the {called}": 0.3
    "(the {called} doesn't matter|i have no preference|anything will do|it doesn't matter to me)": 0.4
  request:
    "what is the {items}": 4
    "what's the {items}": 2
    "(can|could|may) i (have|get) the {items} (please||)": 4
    "(and|) the {items} (please|)": 1
    "{items}": 3
    "{items} please": 0.3
    "(and|so|okay) (what is|what's|can i have) the {items}": 0.5
    "<well> <tell-me> the {items} (please|||)": 3
    "(and|so|) (what would|what will) the {items} be": 0.3
  confirm: ["(and|so||||) is (it|that) {items}"]
  item: {"{value} {called}": 3, "{value} (for|as) the {called}": 1}
  after: {"with {value} {called}": 2, "with {value} (as|for) the {called}": 1}
  any: ["any {called}"]
  name: ["{called}"]
  and: {and: 7, "": 1, "and also": 0.2}

prompts:
  welcomemsg: ["(Hello|Hello|Hi|Welcome), (how can I help you|how may I help you|what can I do for you)?"]
  reqmore:
    - "Can I help you with anything else?"
    - "Is there anything else (I can do for you|that you need)?"
    - "(Do you need|Would you like|Will there be) anything else?"
  repeat: ["(Sorry|I'm sorry), I didn't (catch|get|understand) that.", "Sorry, (could|can) you (say that again|repeat that)?"]
  bye: ["(Thank you|Thanks) for calling. Goodbye."]
  help: ["Short answers work best. You can also say scratch that, or start over."]
  list: ["Here is a choice of {before} {task} {after}. Stop me at the one that you want."]
  offer:
    "{name} is a {before} {task} {after}.": 2
    "(I found|I can suggest|I can offer|You could try) {name}, a {before} {task} {after}.": 3
  alternative: ["(There is also|Another choice is|I also have) {name}, a {before} {task} {after}."]
  expl-conf: ["Did you (say|say|ask for) {items}?", "{items}, is that (right|correct)?", "Just to check, {items}?"]
  impl-conf: ["<okay> {items}."]
  canthelp: ["<sorry> (there is no|there is no|I have no|I can't find any) {before} {task} {after}."]
  no_other: ["<sorry> (there is|I have) no other {before} {task} {after}."]
  book: ["(That is confirmed|All done|You are all set|That has been arranged): {items}."]
  request: ["(What|Which) {called} (would you like|would you like|do you want|do you need)?"]
  inform: ["The {called} is {value}."]
  unknown: ["I will send you the {called} by text."]
  select: ["For the {called}, (did you say|was that) {value}?"]
  item: ["{called} {value}"]
  after: ["with {called} {value}"]
  any: ["any {called}"]

# A task that is to get hold of something, such as `order_pizza` and unlike `cancel_order`.
things:
  phrasings:
    open: &asking_for_it
      "<well> <want-to> {verb} a {before} {task} {after} (please|||)": 4
      "<well> <want> a {before} {task} {after} (please||)": 3
      "<well> <seek> a {before} {task} {after}": 2
      "<could-you> help me {verb} a {before} {task} {after}": 0.6
      "(a|) {before} {task} {after} <please>": 1.5
    task: *asking_for_it
    next_task:
      "(i also need|i'd also like|now i want|and i need|next i need|i also want) (to {verb}|) a {before} {task} {after}": 4
      "(can|could) (you also help me|i also) {verb} a {before} {task} {after}": 1.5
    add:
      "{items}": 6
      "{items} please": 1
      "(<want>|<seek>|) a {before} {task} {after}": 2
      "(i want|i'd like|i need) it {after} <please>": 0.6
      "it (should|has to|needs to) be {after}": 0.5
      "(<prefer>|make it) {items}": 0.6
    instead:
      "(okay||||) (how|what) about {items}": 7
      "(okay||||) (how|what) about a {before} {task} {after}": 1.5
      "(can you|let's|) try {items} (then|instead)": 1
      "(then|in that case) (how|what) about {items}": 0.5

# What a kind of slot changes, and then what an operator changes.
kinds:
  choice:
    phrasings:
      answer: {"{value}": 8, "{value} please": 2, "<well> (<want>|make it|i'll go with|<prefer>) {value} (please|||)": 2.5, "{value} (would be good|is fine|if possible|i think)": 0.5}
      confirm: ["is the {called} {value}"]
    prompts: {item: ["{value} {called}"], after: ["with {value} {called}"]}
  number:
    phrasings:
      answer: {"{value}": 8, "{value} please": 1, "(make it|it's|that would be|make that) {value}": 1, "{value} i think": 0.2}
      item: ["{value} {called}"]
      after: ["(for|with) {value} {called}"]
      name: ["number of {called}"]
    prompts:
      inform: ["The number of {called} is {value}."]
      request: ["How many {called}(|| would you like| do you need)?"]
      item: ["{value} {called}"]
      after: ["with {value} {called}"]
  time:
    phrasings:
      answer: {"{value}": 5, "at {value} <please>": 3, "(<prefer>|make it) {value}": 1, "{value} (would be good|would suit me|works for me)": 0.5}
      item: ["at {value}"]
      after: ["at {value}"]
    prompts: {item: ["at {value}"], after: ["at {value}"]}
  date:
    phrasings:
      answer: {"{value}": 5, "(on|on|for) {value} <please>": 2, "(<prefer>|make it) {value}": 1, "{value} (would be good|would suit me|works for me)": 0.5}
      item: ["on {value}"]
      after: ["(on|for) {value}"]
    prompts: {item: ["on {value}"], after: ["on {value}"]}
  name:
    phrasings:
      answer: {"{value}": 5, "(it's|it's|it is|that's|that would be) {value}": 2, "the {called} is {value}": 1}
      item: ["the {called} is {value}"]
      after: ["(with|under) the {called} {value}"]
    prompts:
      request: ["What is the {called}?", "Can I have the {called}, please?"]
  digits:
    phrasings:
      answer: {"{value}": 5, "(it's|it's|it is|that's|that would be) {value}": 2, "the {called} is {value}": 1}
      item: ["(the|my) {called} is {value}"]
      after: ["with the {called} {value}"]
    prompts:
      request: ["What is the {called}?", "Can I have the {called}, please?"]

# Where a task has two slots of one kind, a value alone would not say which is meant.
several:
  time:
    phrasings: {item: ["{called} at {value}"], after: ["with {called} at {value}"]}
    prompts: {item: ["{called} {value}"], after: ["with {called} {value}"]}
  date:
    phrasings: {item: ["{called} on {value}"], after: ["with {called} on {value}"]}
    prompts: {item: ["{called} {value}"], after: ["with {called} {value}"]}

operators:
  after:
    phrasings:
      answer: ["(any time|) after {value}", "{value} or later"]
      item: ["{called} after {value}"]
      after: ["with the {called} after {value}"]
    prompts: {item: ["{called} after {value}"], after: ["with {called} after {value}"]}
  before:
    phrasings:
      answer: ["(before|by) {value}", "{value} at the latest"]
      item: ["{called} (before|by) {value}"]
      after: ["with the {called} (before|by) {value}"]
    prompts: {item: ["{called} by {value}"], after: ["with {called} by {value}"]}
  at_least:
    phrasings:
      answer: ["at least {value}", "{value} or more"]
      item: ["at least {value} {called}"]
      after: ["with at least {value} {called}"]
    prompts: {item: ["at least {value} {called}"], after: ["with at least {value} {called}"]}
  at_most:
    phrasings:
      answer: ["(at most|no more than|up to) {value}", "{value} or less"]
      item: ["{called} (at most|no more than|up to) {value}"]
      after: ["with a {called} of (at most|no more than) {value}"]
    prompts: {item: ["{called} at most {value}"], after: ["with {called} at most {value}"]}

# A number slot that is called by a singular, such as "price", measures and does not count.
measures:
  phrasings:
    item: ["the {called} is {value}", "{called} {value}"]
    after: ["with the {called} {value}"]
    name: ["{called}"]
  prompts: {inform: ["The {called} is {value}."], request: ["What {called}?"], item: ["{called} {value}"], after: ["with {called} {value}"]}
bounds_of_measures:
  at_least:
    phrasings: {item: ["{called} at least {value}"], after: ["with a {called} of at least {value}"]}
    prompts: {item: ["{called} at least {value}"], after: ["with {called} at least {value}"]}

# A bound includes its own value, which "after 2021" would not suggest.
inclusive:
  after:
    phrasings:
      answer: ["{value} or later", "from {value} on"]
      item: ["{called} {value} or later"]
      after: ["with the {called} {value} or later"]
    prompts: {item: ["{called} {value} or later"], after: ["with {called} {value} or later"]}
  before:
    phrasings:
      answer: ["{value} or earlier", "{value} at the latest"]
      item: ["{called} {value} or earlier"]
      after: ["with the {called} {value} or earlier"]
    prompts: {item: ["{called} {value} or earlier"], after: ["with {called} {value} or earlier"]}

# Something that is called by a plural, such as "opening hours".
plurals:
  phrasings: {request: {"what are the {called}": 5, "(<tell-me>|can i have) the {called} (please||)": 3, "(the|) {called}": 2}}
  prompts: {inform: ["The {called} are {value}."]}

# A slot whose values all come from `truths` is said as "with parking" or "without parking".
yes_no:
  phrasings:
    answer: {"{value} <please>": 6, "(<prefer>|i'd like it|i need it) {value}": 1}
    item: ["{value}"]
    after: ["{value}"]
    confirm: ["(is it|does it come) {value}"]
    request: {"(does it have|do they have|does it come with|what about) {called}": 4, "{called}": 1}
    dontcare: {"(i|) don't care": 5, "(it|) doesn't matter": 4, "(i don't mind|no preference)": 2, "(i don't care|i don't mind) about {called}": 1}
    any: ["with or without {called}"]
  prompts:
    request: ["(Do you need|Would you like) {called}?"]
    item: ["{value}"]
    after: ["{value}"]
    inform: ["{called}: {value}."]
    any: ["with or without {called}"]
# Or, if it is a quality, as "refundable" or "not refundable".
qualities:
  phrasings:
    after: ["that is {value}"]
    confirm: ["is it {value}"]
    request: ["is (it|that) {called}"]
    dontcare: {"(i|) don't care": 5, "(it|) doesn't matter": 4, "(i don't mind|no preference)": 2}
    any: ["{called} or not"]
  prompts: {request: ["(Should it|Does it have to) be {called}?"], after: ["that is {value}"], any: ["{called} or not"]}
truths: {"yes": ["yes", "true", y], "no": ["no", "false", n]}

# What the built-in system listens for, beside values and the names of slots and tasks.
keywords:
  affirm: ["yes", yeah, yea, right, correct]
  negate: ["no", nope, wrong]
  thankyou: [thank you, thanks]
  bye: [goodbye, good bye, bye]
  hello: [hello, hi]
  ack: [okay, ok, all right]
  reqalts: [anything else, what else, another, any other, how about, what about, instead, try]
  repeat: [repeat, say that again, pardon]
  restart: [start over, start again]
  scratch: [scratch, cancel that, go back]
  help: [help, what can i say, what do i say, what should i say, my options]
  deny: [not, didn't say, don't want]
  dontcare: [any, anything, don't care, doesn't matter, don't mind, no preference]

# A task's name that starts with one of these reads as "order a pizza".
verbs: [arrange, book, buy, cancel, change, check, choose, create, find, get, hire, make, open,
  order, pay, place, plan, play, renew, rent, report, request, reserve, return, schedule, send,
  set, track, transfer, update, withdraw, add, reset, close, block, share, register, modify]
getting: [book, buy, find, get, hire, order, rent, reserve]
# Words of a slot's name as people would say them.
spelled_out: {addr: address, pricerange: price range, openhours: opening hours, dest: destination,
  qty: quantity, dob: date of birth, ref: reference, tel: telephone, zipcode: zip code,
  firstname: first name, lastname: last name, checkin: check in, checkout: check out,
  dropoff: drop off, oneway: one way, roundtrip: round trip, leaveat: departure time,
  arriveby: arrival time, bookday: day, booktime: time, bookpeople: people, bookstay: nights,
  trainid: train id, takesbookings: bookings, whereto: destination, phone: phone number,
  entrancefee: entrance fee, fromlocation: origin, tolocation: destination,
  fromstation: departure station, tostation: arrival station, opens: opening time,
  closes: closing time}
# Words that lead up to the point. A fragment stops, and a disfluency falls, among them.
lead_ins: [a, am, an, and, are, at, can, could, do, does, find, for, from, get, have, i, i'd, i'll,
  i'm, in, is, it, it's, like, looking, may, me, need, of, "on", tell, that, the, there, to, want,
  what, what's, with, would, you]
# What marks a real caller's turn in an error as `frustrated`.
frustration: [come on, goodness sake, god, jesus, christ, ugh, listen, oh dear, ridiculous, stupid,
  useless, damn, hell, shit, fuck, fucking, i said, i told you, already said, are you kidding]
ordinals: [first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth, eleventh,
  twelfth]
mass_nouns: [accommodation, cash, food, help, information, insurance, money, music, support, weather]

first_names: [Alice, Amir, Anna, Ben, Carlos, Chloe, Daniel, Elena, Emma, Fatima, George, Grace,
  Hannah, Ivan, Jack, Julia, Kenji, Laura, Leo, Maria, Mei, Nadia, Omar, Paul, Priya, Rosa, Sam,
  Sarah, Tom, Zoe]
last_names: [Adams, Ahmed, Baker, Brown, Chen, Clark, Costa, Davis, Evans, Fischer, Garcia, Green,
  Hall, Jones, Khan, Kim, Lewis, Martin, Murphy, Novak, Okafor, Patel, Reed, Rossi, Silva, Smith,
  Tanaka, Taylor, Walker, Young]
