# What changes in English when it is typed. All of it is assumed.
format: 1
phrasings:
  affirm: {"yes": 10, yeah: 2, "yes please": 2, "(correct|that's right|yes that's right)": 2}
  thankyou: {thanks: 6, "thank you": 5, "(ok|great|perfect) thanks": 3, "(thanks a lot|many thanks)": 1}
  bye: {bye: 7, goodbye: 3}
  hello: {hi: 4, hello: 3, "hi there": 1}
  ack: {ok: 5, okay: 2, "ok (good|great|cool)": 1}
  repeat: ["<could-you> repeat that", "(sorry|) (what|i don't understand)", "what do you mean"]
  frustrated: ["come on", "ugh", "seriously", "this is ridiculous"]
prompts:
  repeat: ["(Sorry|I'm sorry), I didn't (get|understand|follow) that.", "Sorry, (could|can) you rephrase that?"]
  bye: ["(Thank you|Thanks) for your message. Goodbye."]
  help: ["Short answers work best. You can also type scratch that, or start over."]
  list: ["Here is a choice of {before} {task} {after}. Tell me which one you want."]
  expl-conf: ["Did you (mean|ask for) {items}?", "{items}, is that (right|correct)?", "Just to check, {items}?"]
  select: ["For the {called}, (did you mean|was that) {value}?"]

# The share of people who use capitals and a closing mark. The others type in lower case.
tidy: 0.6
# A sentence is a question if it starts with one of `asking`, after any of `leading`.
asking: [what, what's, how, which, where, when, is, are, do, does, can, could, may, would, have, anything]
leading: [hi, hello, there, "yes", yeah, "no", nope, ok, okay, and, so, well, actually, then, sorry, please]
