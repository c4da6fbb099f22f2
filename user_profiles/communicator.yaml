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
    chances: {other: 0.0005, repeat: 0.003, rephrase: 0.0018, contradict: 0.8058, change_request: 0,
      start_over: 0.0031, scratch: 0.1784, ask: 0.0065, acquiesce: 0.0003, hang_up: 0.0006}
  explicit_confirm:
    chances: {other: 0.0028, repeat: 0.0037, rephrase: 0.0071, contradict: 0.6012,
      change_request: 0.0002, start_over: 0.0071, scratch: 0.3307, ask: 0.0034, acquiesce: 0.0319,
      hang_up: 0.0119}
  reject:
    chances: {other: 0.2534, repeat: 0.1307, rephrase: 0.014, contradict: 0.0034,
      change_request: 0.0009, start_over: 0.4363, scratch: 0.0077, ask: 0.1524, acquiesce: 0.0001,
      hang_up: 0.0011}
  help:
    chances: {other: 0.2534, repeat: 0.1307, rephrase: 0.014, contradict: 0.0034,
      change_request: 0.0009, start_over: 0.4363, scratch: 0.0077, ask: 0.1524, acquiesce: 0.0001,
      hang_up: 0.0011}
  system_repeat:
    chances: {other: 0.1894, repeat: 0.0977, rephrase: 0.0105, contradict: 0.0026,
      change_request: 0.2532, start_over: 0.3264, scratch: 0.0057, ask: 0.1139, acquiesce: 0.0001,
      hang_up: 0.0005}
  non_sequitur:
    chances: {other: 0.2534, repeat: 0.1308, rephrase: 0.014, contradict: 0.0034,
      change_request: 0.0009, start_over: 0.4364, scratch: 0.0076, ask: 0.1524, acquiesce: 0.0001,
      hang_up: 0.001}
