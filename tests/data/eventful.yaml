# Does everything that is rare in real callers, and often.
extends: dstc2
leanings: {contradict: 4, change_request: 1.5, start_over: 2.5, scratch: 3, ask: 3, acquiesce: 1}
patience: {vents: 0.2}
attention: {misses: 0.2, insists: 0.5}
speech: {disfluency: 0.1, repetition: 0.5}
barge_in: {slips: 0.1, curves: [{c: 0.5}]}
