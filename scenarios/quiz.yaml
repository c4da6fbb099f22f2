# Picking an answer as eight short choices are read out, as in Matsuyama and others.
# The call succeeds if the system takes the answer that the caller meant, right or wrong.
format: 1
tasks:
  play_quiz:
    database: quiz.csv
    key: answer
    called: [question]
    doing: [play the quiz]
    read_out: {items: 8, appeal: appeal}
    goals: {requests: {0: 1, 1: 3}, fallback: 0, alternative: 0}
    slots:
      question:
        required: true
        phrasings:
          answer: {"{value}": 5, "(ask me about|the one about) {value}": 2}
          item: ["{value}"]
          after: ["about {value}"]
          confirm: ["was the question about {value}"]
        prompts:
          request: ["Which question on your card would you like?"]
          item: ["{value}"]
          after: ["about {value}"]
    requests:
      verdict:
        phrasings:
          request: ["did i get it", "is that the answer", "(so|) how did i do"]
        prompts:
          inform: ["That answer is {value}."]
    phrasings:
      open: ["(ask me|i'd like the question|give me the one) {after}", "{items} (please|)"]
      add: ["{items} (please|)", "(ask me|the question) {after}"]
      reqalts: ["can i try another answer", "let me try another one"]
    prompts:
      welcomemsg: ["Welcome to the quiz. Which question on your card would you like?"]
      expl-conf: ["Is it the question {after}?"]
      list: ["Which of these is {items}?"]
      offer: ["{name} is your answer to the question {after}."]
      alternative: ["Another answer to the question {after} is {name}."]
