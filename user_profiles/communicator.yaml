# Paid callers to air-travel systems, calibrated to Shin 2008, chapter 3. Errors are rare, but one
# leads to the next. docs/calibration.md has the settings that go with it, and the figures.
format: 1
extends: dstc2
sources:
  all that differs: calibrated by a numerical search; no one value is a finding about people
patience: {grace: 10.76, rise: 0.045, carry: 0.377}
attention: {misses: 0.327}
length: {usual: -1.47}
speech: {hyperarticulation: 0.943}
strain: {hyperarticulated: 10.37, repeat: 1.71, frustrated: 1.05, helped: 0.9}
traits: {strain: 0.35, patience: 1.27}
slots:
  inform_more: {weights: {stop: 3.32, stop_when_asked: -1.23}}
recovery:
  implicit_confirm:
    chances: {other: 0.0111, repeat: 0.0032, rephrase: 0.0152, contradict: 0.4253,
      change_request: 0.0012, start_over: 0.117, scratch: 0.4058, ask: 0.0177, acquiesce: 0.0004,
      hang_up: 0.003}
  explicit_confirm:
    chances: {other: 0.0056, repeat: 0.0218, rephrase: 0.0248, contradict: 0.692,
      change_request: 0.0023, start_over: 0.03, scratch: 0.1483, ask: 0.0358, acquiesce: 0.0321,
      hang_up: 0.0073}
  reject:
    chances: {other: 0.3794, repeat: 0.2236, rephrase: 0.0664, contradict: 0.0332,
      change_request: 0.0029, start_over: 0.1355, scratch: 0.0166, ask: 0.1396, acquiesce: 0.0017,
      hang_up: 0.0013}
  help:
    chances: {other: 0.3794, repeat: 0.2236, rephrase: 0.0664, contradict: 0.0332,
      change_request: 0.0029, start_over: 0.1355, scratch: 0.0166, ask: 0.1396, acquiesce: 0.0017,
      hang_up: 0.0013}
  system_repeat:
    chances: {other: 0.3687, repeat: 0.2173, rephrase: 0.0645, contradict: 0.0323,
      change_request: 0.0289, start_over: 0.1317, scratch: 0.0161, ask: 0.1356, acquiesce: 0.0016,
      hang_up: 0.0033}
  non_sequitur:
    chances: {other: 0.369, repeat: 0.2174, rephrase: 0.0646, contradict: 0.0323,
      change_request: 0.0028, start_over: 0.1318, scratch: 0.0161, ask: 0.1357, acquiesce: 0.0016,
      hang_up: 0.0287}
