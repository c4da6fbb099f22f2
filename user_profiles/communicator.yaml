# Paid callers to air-travel systems, calibrated to Shin 2008, chapter 3. Errors are rare, but one
# leads to the next. docs/calibration.md has the settings that go with it, and the figures.
format: 1
extends: dstc2
sources:
  all that differs: calibrated by a numerical search; no one value is a finding about people
patience: {grace: 10.14, rise: 0.077, carry: 0.374}
attention: {misses: 0.339}
length: {usual: -2.05}
speech: {hyperarticulation: 0.888}
strain: {hyperarticulated: 8.64, repeat: 1.49, frustrated: 0.81, helped: 0.9}
traits: {strain: 0.27, patience: 1.09}
slots:
  inform_more: {weights: {stop: 2.73, stop_when_asked: -1.18}}
recovery:
  implicit_confirm:
    chances: {other: 0.0077, repeat: 0.0026, rephrase: 0.011, contradict: 0.4859,
      change_request: 0.0001, start_over: 0.0398, scratch: 0.4343, ask: 0.0165, acquiesce: 0.0003,
      hang_up: 0.0018}
  explicit_confirm:
    chances: {other: 0.0058, repeat: 0.0177, rephrase: 0.0237, contradict: 0.6623,
      change_request: 0.0003, start_over: 0.0291, scratch: 0.1921, ask: 0.0218, acquiesce: 0.0374,
      hang_up: 0.0098}
  reject:
    chances: {other: 0.349, repeat: 0.1965, rephrase: 0.0691, contradict: 0.0346,
      change_request: 0.0008, start_over: 0.1923, scratch: 0.0173, ask: 0.1375, acquiesce: 0.0017,
      hang_up: 0.0012}
  help:
    chances: {other: 0.349, repeat: 0.1965, rephrase: 0.0691, contradict: 0.0346,
      change_request: 0.0008, start_over: 0.1923, scratch: 0.0173, ask: 0.1375, acquiesce: 0.0017,
      hang_up: 0.0012}
  system_repeat:
    chances: {other: 0.287, repeat: 0.1615, rephrase: 0.0569, contradict: 0.0284,
      change_request: 0.1779, start_over: 0.1582, scratch: 0.0142, ask: 0.113, acquiesce: 0.0014,
      hang_up: 0.0015}
  non_sequitur:
    chances: {other: 0.3445, repeat: 0.1939, rephrase: 0.0683, contradict: 0.0341,
      change_request: 0.0008, start_over: 0.1899, scratch: 0.0171, ask: 0.1357, acquiesce: 0.0017,
      hang_up: 0.0139}
