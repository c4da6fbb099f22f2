# Laid over any profile whose callers type. Nobody stumbles, cuts in or stays silent at a keyboard.
format: 1
sources: {timing: assumed, as 40 words a minute}
speech: off
barge_in: off
timing: {delay: 1.5, start: 1.0, per_word: 1.5}
moves: {always: {weights: {silence: -20}}}
