# Paid callers to air-travel systems, calibrated to Shin 2008, chapter 3. Errors are rare, but one
# leads to the next. docs/calibration.md has the settings that go with it, and the figures.
format: 1
extends: dstc2
sources:
  all that differs: calibrated by a numerical search; no one value is a finding about people
patience: {grace: 8.352, rise: 0.28, carry: 0.093}
attention: {misses: 0.261}
length: {usual: -2.81}
speech: {hyperarticulation: 0.951}
strain: {hyperarticulated: 20.185, repeat: 0.696, frustrated: 0.68, helped: 0.148}
traits: {strain: 1.399, patience: 0.73}
slots:
  inform_more: {weights: {stop: 3.61, stop_when_asked: -1.38}}
recovery:
  implicit_confirm:
    chances: {other: 0.0005, repeat: 0.003, rephrase: 0.0018, contradict: 0.8048, change_request: 0,
      start_over: 0.0034, scratch: 0.1782, ask: 0.0074, acquiesce: 0.0003, hang_up: 0.0006}
  explicit_confirm:
    chances: {other: 0.0028, repeat: 0.0037, rephrase: 0.0072, contradict: 0.606,
      change_request: 0.0002, start_over: 0.0079, scratch: 0.3333, ask: 0.0039, acquiesce: 0.023,
      hang_up: 0.012}
  reject:
    chances: {other: 0.237, repeat: 0.1223, rephrase: 0.0131, contradict: 0.0032,
      change_request: 0.0007, start_over: 0.4535, scratch: 0.0072, ask: 0.162, acquiesce: 0.0001,
      hang_up: 0.001}
  help:
    chances: {other: 0.237, repeat: 0.1223, rephrase: 0.0131, contradict: 0.0032,
      change_request: 0.0007, start_over: 0.4535, scratch: 0.0072, ask: 0.162, acquiesce: 0.0001,
      hang_up: 0.001}
  system_repeat:
    chances: {other: 0.1876, repeat: 0.0968, rephrase: 0.0104, contradict: 0.0026,
      change_request: 0.209, start_over: 0.3592, scratch: 0.0056, ask: 0.1282, acquiesce: 0.0001,
      hang_up: 0.0005}
  non_sequitur:
    chances: {other: 0.237, repeat: 0.1223, rephrase: 0.0131, contradict: 0.0032,
      change_request: 0.0007, start_over: 0.4536, scratch: 0.0071, ask: 0.162, acquiesce: 0.0001,
      hang_up: 0.0009}
