# What a consultation has unless its file says otherwise. The weights are calibrated to the lengths in
# Shin 2008, tables 5.6 and 5.8, and the rest is assumed.
consultation:
  shows: 0.52
  strays: 0.04
  plain_question: do you have {symptom}
  questions:
    "{symptom}": 0.6
    "(and|what about|how about) {symptom}": 2
    "(do you have|you have|have you had) {symptom}": 5
    "(have you noticed|are you getting|do you get) {symptom}": 2
    "(do you have|have you had) {symptom} (today|lately|at night|this week)": 2
    "do you (often|sometimes|still) (have|get) {symptom}": 1
    "(tell me|and now) do you have {symptom}": 0.5
  answers:
    "yes":
      "yes": 3
      "yes (i do|a little|sometimes|very much|at night|for two days)": 4
      "yes i have {symptom}": 1.5
    "no":
      "no": 3
      "no (i don't|not at all|never|not really)": 4
      "no i don't have {symptom}": 1.2
    pardon:
      "(sorry|what did you say|i didn't understand|say that again please)": 1
  cues:
    "yes": ["yes", yeah]
    "no": ["no", not, don't, never]
    pardon: [sorry, what, understand, again]
