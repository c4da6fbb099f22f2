# Takes what it is given, or asks for something else, sooner than say a thing again.
format: 1
extends: dstc2
sources:
  leanings: calibrated to the retry rates of Shin 2008, section 6.3.1, as a ratio to `picky`
  interpreting: calibrated to the same rates
  attention: assumed
  slots.request: assumed; it asks for something else before it asks again
interpreting: {tolerance: 1.02}
leanings: {acquiesce: 4, change_request: 4.5, other: 0.5, contradict: -1}
attention: {misses: 0.35}
slots:
  request: {weights: {said_last: -2, unanswered: -1}}
