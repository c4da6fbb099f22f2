# Does often what real callers do rarely, to find a bot's weak spots. `test --search` uses it.
format: 1
extends: dstc2
sources:
  all that differs: assumed; this is no model of real callers
leanings: {contradict: 4, change_request: 1, start_over: 2, scratch: 2, ask: 2.5, acquiesce: -3}
attention: {second_thoughts: 0.5, misses: 0}
patience: {grace: 6, vents: 0.2}
speech: {disfluency: 0.1, repetition: 0.5, off_topic: 0.7}
barge_in: {slips: 0.03, curves: [{c: 0.3}]}
