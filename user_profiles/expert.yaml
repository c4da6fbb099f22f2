# Has rung many times: terse, knows the prompts, cuts in on purpose, and says everything at once.
format: 1
extends: dstc2
sources:
  all that differs: assumed, with the rate of Komatani, Kawahara and Okuno's eighth caller
length: {usual: -1.2}
speech: {disfluency: 0.003, disfluency_per_word: 0.001, hyperarticulation: 0.2}
leanings: {scratch: 2, start_over: 0.5, ask: -1}
barge_in:
  slips: 0.002
  curves: [{c: 0.71}]
habit: {calls_before: 50, volunteers: 5}
