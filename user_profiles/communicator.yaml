# Paid callers to air-travel systems, calibrated to Shin 2008, chapter 3. Errors are rare, but one
# leads to the next. docs/calibration.md has the settings that go with it, and the figures.
format: 1
extends: dstc2
sources:
  all that differs: calibrated by a numerical search; no one value is a finding about people
patience: {grace: 5.1, rise: 0.303, carry: 0.093}
attention: {misses: 0.136}
length: {usual: -1.61}
speech: {hyperarticulation: 0.951}
strain: {hyperarticulated: 15.86, repeat: 1.24, frustrated: 0.68, helped: 0.23}
traits: {strain: 0.53, patience: 0.73}
slots:
  inform_more: {weights: {stop: 2.47, stop_when_asked: -1.07}}
recovery:
  implicit_confirm:
    chances: {other: 0.0005, repeat: 0.003, rephrase: 0.0018, contradict: 0.8123, change_request: 0,
      start_over: 0.0034, scratch: 0.1708, ask: 0.0075, acquiesce: 0.0002, hang_up: 0.0006}
  explicit_confirm:
    chances: {other: 0.0048, repeat: 0.0063, rephrase: 0.0123, contradict: 0.3301,
      change_request: 0.0004, start_over: 0.0135, scratch: 0.5011, ask: 0.0066, acquiesce: 0.1043,
      hang_up: 0.0205}
  reject:
    chances: {other: 0.4589, repeat: 0.158, rephrase: 0.044, contradict: 0.0052,
      change_request: 0.0011, start_over: 0.2077, scratch: 0.0116, ask: 0.1126, acquiesce: 0.0002,
      hang_up: 0.0007}
  help:
    chances: {other: 0.4589, repeat: 0.158, rephrase: 0.044, contradict: 0.0052,
      change_request: 0.0011, start_over: 0.2077, scratch: 0.0116, ask: 0.1126, acquiesce: 0.0002,
      hang_up: 0.0007}
  system_repeat:
    chances: {other: 0.413, repeat: 0.1421, rephrase: 0.0396, contradict: 0.0047,
      change_request: 0.1009, start_over: 0.187, scratch: 0.0104, ask: 0.1013, acquiesce: 0.0002,
      hang_up: 0.0009}
  non_sequitur:
    chances: {other: 0.4557, repeat: 0.1569, rephrase: 0.0437, contradict: 0.0052,
      change_request: 0.0011, start_over: 0.2063, scratch: 0.0115, ask: 0.1118, acquiesce: 0.0002,
      hang_up: 0.0077}
