# New to talking to machines: wordy, hesitant, often at a loss, and cuts in only by mistake.
format: 1
extends: dstc2
sources:
  all that differs: assumed, after Komatani, Kawahara and Okuno, section 4
length: {usual: 1.0, after_error: -0.3}
speech: {disfluency: 0.05, disfluency_per_word: 0.015, repetition: 0.3, hyperarticulation: 0.8}
strain: {usual: 1.3, helped: 0.6}
attention: {misses: 0.15}
leanings: {ask: 1.5, scratch: -2, start_over: -1}
barge_in:
  slips: 0.05
  curves: [{c: 0.3, a: 0.25, b: 5}]
habit: {volunteers: 3}
moves:
  always: {weights: {silence: 0.45, pardon: 0.2}}
slots:
  inform_more: {weights: {stop: 3}}
