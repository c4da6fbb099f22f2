# Written by `callersim fit`, which replaces it on the next fit into this folder.
# Words from the calls appear only if at least 3 different callers used them.
format: 1
sources:
  moves: fitted on DSTC2 train (Henderson, Thomson and Williams 2014), 1,612 calls by 138 callers
  slots: fitted on DSTC2 train (Henderson, Thomson and Williams 2014), 1,612 calls by 138 callers
  most_slots: fitted on DSTC2 train (Henderson, Thomson and Williams 2014), 1,612 calls by 138 callers
  patience: grace and rise calibrated to Shin 2008, table 3.1; the rest assumed
consistent: false
patience: {grace: 3.0, rise: 0.03, carry: 0.0, vents: 0.0}
attention: {}
length: {}
speech: {}
strain: {}
timing: {}
barge_in: {}
habit: {}
lists: {}
interpreting: {}
traits: {}
slots:
  inform:
    count: 4409
    weights: {asked_wanted: 3.98, asked_free: 2.3}
  inform_more:
    count: 5735
    weights: {asked_wanted: -0.96, asked_free: -2.16, stop: 2.78, stop_when_open: -2.84, stop_when_asked: 0.79}
  request_more:
    count: 3638
    weights: {stop: 2.66, stop_when_open: -0.71, stop_when_asked: 1.4}
moves:
  always:
    count: 11307
    weights: {silence: 1.67, inform: 2.83, affirm_inform: -2.31, negate_inform: -1.43, hello_inform: -2.93,
      instead: 1.07, request: 2.96, confirm: 0.46, reqalts: 0.44, affirm: -1.22, negate: -0.7, thanks_bye: 2.64,
      bye: 0.78, thanks: 0.32, hello: -2.03, ack: 0.38, pardon: -1.0, restart: -1.93}
  act=open:
    count: 1533
    weights: {silence: -0.31, inform: 0.31, affirm_inform: -20.0, negate_inform: -20.0, hello_inform: -20.0,
      instead: -20.0, request: -20.0, confirm: -20.0, reqalts: -20.0, affirm: -20.0, negate: -20.0, thanks_bye: -20.0,
      bye: -20.0, thanks: -20.0, hello: -20.0, ack: -20.0, pardon: -20.0, restart: -20.0, deny: -20.0,
      deny_inform: -20.0, scratch: -20.0, help: -20.0, change: -20.0, carry_on: -20.0, choose: -20.0}
  act=request:
    count: 1974
    weights: {silence: -0.7, inform: 0.7, affirm_inform: -20.0, negate_inform: -20.0, hello_inform: -20.0,
      instead: -20.0, request: -20.0, confirm: -20.0, reqalts: -20.0, affirm: -20.0, negate: -20.0, thanks_bye: -20.0,
      bye: -20.0, thanks: -20.0, hello: -20.0, ack: -20.0, pardon: -20.0, restart: -20.0, deny: -20.0,
      deny_inform: -20.0, scratch: -20.0, help: -20.0, change: -20.0, carry_on: -20.0, choose: -20.0}
  act=confirm:
    count: 392
    weights: {affirm: 1.06, negate: -1.06, silence: -20.0, inform: -20.0, affirm_inform: -20.0, negate_inform: -20.0,
      hello_inform: -20.0, instead: -20.0, request: -20.0, confirm: -20.0, reqalts: -20.0, thanks_bye: -20.0,
      bye: -20.0, thanks: -20.0, hello: -20.0, ack: -20.0, pardon: -20.0, restart: -20.0, deny: -20.0,
      deny_inform: -20.0, scratch: -20.0, help: -20.0, change: -20.0, carry_on: -20.0, choose: -20.0}
  act=offer:
    count: 3268
    weights: {silence: 0.29, inform: -0.15, affirm_inform: -0.55, negate_inform: -0.39, hello_inform: -0.71,
      instead: -0.62, request: 1.33, confirm: 1.58, reqalts: 2.02, affirm: 0.11, negate: -0.19, thanks_bye: -1.06,
      bye: -0.46, thanks: -0.38, hello: -0.13, ack: 0.1, pardon: -0.31, restart: -0.47}
  act=answer:
    count: 2784
    weights: {silence: 0.47, inform: -1.14, affirm_inform: -0.03, negate_inform: -0.17, hello_inform: -0.39,
      instead: -0.97, request: 1.7, confirm: -0.12, reqalts: -0.47, affirm: -1.08, negate: -0.99, thanks_bye: 2.17,
      bye: 1.16, thanks: 1.06, hello: -0.18, ack: -0.61, pardon: 0.35, restart: -0.74}
  act=no_match:
    count: 1267
    weights: {silence: 0.94, inform: 1.51, affirm_inform: -0.48, negate_inform: 0.05, hello_inform: -0.31,
      instead: 2.92, request: -1.41, confirm: -0.87, reqalts: -0.48, affirm: -0.45, negate: -0.19, thanks_bye: -0.68,
      bye: -0.66, thanks: 0.26, hello: -0.57, ack: 0.26, pardon: -0.24, restart: 0.38}
  act=anything_else:
    count: 79
    weights: {silence: -0.61, inform: -0.16, affirm_inform: -0.08, negate_inform: -0.18, hello_inform: -0.05,
      instead: -0.54, request: 0.75, confirm: -0.28, reqalts: -0.7, affirm: -0.22, negate: 2.14, thanks_bye: -0.06,
      bye: 0.55, thanks: -0.65, hello: -0.11, ack: 0.59, pardon: -0.26, restart: -0.12}
  act=reject:
    count: 10
    weights: {silence: 0.75, inform: 0.34, affirm_inform: -0.01, negate_inform: -0.03, hello_inform: -0.01,
      instead: -0.25, request: -0.89, confirm: -0.08, reqalts: -0.15, affirm: -0.03, negate: -0.05, thanks_bye: 0.95,
      bye: -0.2, thanks: -0.13, hello: -0.01, ack: -0.14, pardon: -0.04, restart: -0.02}
