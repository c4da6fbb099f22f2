# Lets nothing pass, and says it again until it is right.
format: 1
extends: dstc2
sources:
  leanings: calibrated to the retry rates of Shin 2008, section 6.3.1, as a ratio to `accommodating`
  interpreting: calibrated to the same rates
  attention: assumed
  patience: assumed
interpreting: {tolerance: 0.48}
leanings: {acquiesce: -6, change_request: -4, hang_up: -1, other: -1.5, contradict: 1}
attention: {misses: 0, insists: 1}
patience: {grace: 5}
