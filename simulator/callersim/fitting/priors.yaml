# What a corpus of paid calls cannot show.

# Shin 2008, tables 3.2 and 3.3: strategies per turn of an error segment. Recovered and unrecovered
# segments are mixed by their turns (78% of 6.7 turns, 22% of 10). `other` is a changed request or
# a scratch. Each row of the recovery table is smoothed with `recovery_weight` turns of these.
recovery: {other: 0.031, repeat: 0.125, rephrase: 0.103, contradict: 0.084, start_over: 0.048,
  ask: 0.039, acquiesce: 0.007, hang_up: 0.016}
recovery_weight: 5

# Calibrated to Shin 2008, table 3.1: a segment that is never recovered lasts about ten turns.
patience: {grace: 3, rise: 0.03}
