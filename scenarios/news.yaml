# Picking a story as long headlines are read out, as in Matsuyama and others. The news is made up.
format: 1
tasks:
  hear_news:
    database: news.csv
    key: headline
    called: [story]
    doing: [hear the news]
    read_out: {items: 8, said_as: story}
    goals: {requests: {0: 2, 1: 1}, fallback: 0, alternative: 0.1}
    slots:
      topic:
        required: true
        phrasings:
          item: {"{value}": 2, "{value} news": 2}
          before: ["{value}"]
        prompts:
          request: ["Local news, sport, business, science or culture?"]
          item: ["{value} news"]
          before: ["{value}"]
    requests:
      published:
        called: [date of the story]
        phrasings:
          request: ["when (was it published|did it come out)"]
        prompts:
          inform: ["It came out {value}."]
      length:
        phrasings:
          request: ["how long is it"]
        prompts:
          inform: ["The full story takes {value}."]
    phrasings:
      open: {"(read me|i'd like|give me) the {before} (news|headlines) {after}": 3, "{items} (please|)": 2}
      add: ["{items} (please|)"]
      choose: {"the {value} (one|story)": 3, "(the one|tell me) about the {value}": 2, "{value}": 2}
    prompts:
      welcomemsg: ["This is the news line. Which topic would you like?"]
      list: ["Here are the {before} headlines. Stop me at the one that you want."]
      offer: ["From the {before} news: {name}."]
      alternative: ["Also in the {before} news: {name}."]
