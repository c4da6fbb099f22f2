# How callers and the built-in system talk where a scenario does not say.
# Every phrasing and weight here is assumed. docs/scenarios.md explains the keys and the holes.

phrasings:
  affirm: {"yes": 14, yeah: 2, "yes please": 1, "that's right": 1, "(correct|right)": 1, "yes that's right": 1}
  negate: {"no": 12, "no no": 1, "no that's wrong": 1, "nope": 1}
  thankyou: {"thank you": 12, "okay thank you": 2, thanks: 2, "thank you very much": 1}
  bye: {goodbye: 8, bye: 2}
  hello: {hello: 3, hi: 1}
  ack: {okay: 4, "all right": 1}
  reqalts:
    "(is there|) anything else": 8
    "(is there|do you have) another (one|{task})": 2
    "what else (is there|do you have)": 1
    "any other (options|suggestions)": 1
  repeat: ["(can|could) you repeat that (please|)", "say that again (please|)", "(sorry|) pardon"]
  restart: ["start over", "(can we|let's) start (over|again)"]
  scratch: {"scratch that": 5, "(no|) cancel that": 2, "(no|) go back": 1}
  help: ["help (please|)", "what can i say", "what (do i|should i) say", "what are my options"]
  deny: {"not {value}": 4, "no not {value}": 4, "(no|) i didn't say {value}": 2, "(no|) i don't want {value}": 1}
  change: ["(okay|) make it {items} then", "(let's|i'll) go with {items} then", "{items} then"]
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
    "(i'd like|i want|i need|i would like) to {doing} {after}": 4
    "(can|could) you help me {doing} {after}": 1
    "{items} (please||)": 2
  task: ["(i'd like|i want|i need) to {doing} {after}", "(can|could) you help me {doing} {after}"]
  next_task:
    - "(i also need|i'd also like|now i want|and i need) to {doing} {after}"
    - "(can|could) you also help me {doing} {after}"
  answer: {"{items}": 6, "{items} please": 1}
  add: {"{items}": 6, "{items} please": 1, "(i want|i'd like|i need) it {after}": 2}
  book: ["(i'd like|i want) to book (it|that) {after}", "(can|could) you book (it|that) {after}"]
  instead: {"(how|what) about {items}": 8, "(can you|) try {items} (then|instead)": 1}
  dontcare:
    any: 5
    "(i|) don't care": 5
    "(it|) doesn't matter": 3
    "any {called}": 2
    "(i don't mind|anything is fine|no preference)": 1
  request:
    "what is the {items}": 4
    "what's the {items}": 2
    "(can|could|may) i (have|get) the {items} (please||)": 4
    "(and|) the {items} (please|)": 1
    "{items}": 3
    "(can|could) you tell me the {items}": 0.5
  confirm: ["is (it|that) {items}"]
  item: {"{value} {called}": 3, "{value} for the {called}": 1}
  after: {"with {value} {called}": 2, "with {value} as the {called}": 1}
  any: ["any {called}"]
  name: ["{called}"]
  and: {and: 7, "": 1}

prompts:
  welcomemsg: ["Hello, how can I help you?"]
  reqmore: ["Can I help you with anything else?", "Is there anything else I can do for you?"]
  repeat: ["Sorry, I didn't catch that.", "Sorry, could you say that again?"]
  bye: ["Thank you for calling. Goodbye."]
  help: ["Short answers work best. You can also say scratch that, or start over."]
  list: ["Here is a choice of {before} {task} {after}. Stop me at the one that you want."]
  offer: ["{name} is a {before} {task} {after}.", "I found {name}, a {before} {task} {after}."]
  alternative: ["There is also {name}, a {before} {task} {after}."]
  expl-conf: ["Did you say {items}?", "{items}, is that right?"]
  impl-conf: ["Okay, {items}.", "Right, {items}."]
  canthelp: ["Sorry, there is no {before} {task} {after}."]
  no_other: ["Sorry, there is no other {before} {task} {after}."]
  book: ["That is confirmed: {items}.", "All done: {items}."]
  request: ["(What|Which) {called} would you like?"]
  inform: ["The {called} is {value}."]
  unknown: ["I will send you the {called} by text."]
  select: ["For the {called}, did you say {value}?"]
  item: ["{called} {value}"]
  after: ["with {called} {value}"]
  any: ["any {called}"]

# What a kind of slot changes, and then what an operator changes.
kinds:
  choice:
    phrasings:
      answer: {"{value}": 8, "{value} please": 2, "(i'd like|i want|make it) {value}": 1}
      confirm: ["is the {called} {value}"]
    prompts: {item: ["{value} {called}"], after: ["with {value} {called}"]}
  number:
    phrasings:
      answer: {"{value}": 8, "{value} please": 1, "(make it|it's) {value}": 1}
      item: ["{value} {called}"]
      after: ["(for|with) {value} {called}"]
    prompts:
      request: ["How many {called}?"]
      item: ["{value} {called}"]
      after: ["with {value} {called}"]
  time:
    phrasings:
      answer: {"{value}": 5, "at {value} (please|)": 3}
      item: ["at {value}"]
      after: ["at {value}"]
  date:
    phrasings:
      answer: {"{value}": 5, "on {value} (please|)": 2}
      item: ["on {value}"]
      after: ["(on|for) {value}"]
  name:
    phrasings:
      answer: {"{value}": 5, "it's {value}": 2, "the {called} is {value}": 1}
      item: ["the {called} is {value}"]
      after: ["(with|under) the {called} {value}"]
    prompts:
      request: ["What is the {called}?", "Can I have the {called}, please?"]
  digits:
    phrasings:
      answer: {"{value}": 5, "it's {value}": 2, "the {called} is {value}": 1}
      item: ["(the|my) {called} is {value}"]
      after: ["with the {called} {value}"]
    prompts:
      request: ["What is the {called}?", "Can I have the {called}, please?"]

# Where a task has two slots of one kind, a value alone would not say which is meant.
several:
  time:
    phrasings: {item: ["{called} at {value}"], after: ["with {called} at {value}"]}
  date:
    phrasings: {item: ["{called} on {value}"], after: ["with {called} on {value}"]}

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
  prompts: {request: ["What {called}?"], item: ["{called} {value}"], after: ["with {called} {value}"]}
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

# A slot whose values all come from `truths` is said as "with parking" or "without parking".
yes_no:
  phrasings: {answer: ["{value} (please|)"], item: ["{value}"], after: ["{value}"]}
  prompts: {request: ["Do you need {called}?"], inform: ["{called}: {value}."]}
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
  set, track, transfer, update, withdraw]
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
