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
    count: 4407
    weights: {asked_wanted: 3.98, asked_free: 2.3}
  inform_more:
    count: 5732
    weights: {asked_wanted: -0.96, asked_free: -2.16, stop: 2.78, stop_when_open: -2.84, stop_when_asked: 0.79}
  request_more:
    count: 3640
    weights: {stop: 2.66, stop_when_open: -0.43, stop_when_asked: 1.4}
moves:
  always:
    count: 11305
    weights: {silence: 1.9, inform: 2.92, affirm_inform: -2.26, negate_inform: -1.38, hello_inform: -2.88,
      instead: 1.13, request: 3.03, confirm: 0.52, reqalts: 0.5, affirm: -1.16, negate: -0.63, thanks_bye: 2.71,
      bye: 0.84, thanks: 0.37, hello: -1.97, ack: -0.81, pardon: -0.94, restart: -1.88}
  act=open:
    count: 1531
    weights: {silence: -0.38, inform: 0.38, affirm_inform: -20.0, negate_inform: -20.0, hello_inform: -20.0,
      instead: -20.0, request: -20.0, confirm: -20.0, reqalts: -20.0, affirm: -20.0, negate: -20.0, thanks_bye: -20.0,
      bye: -20.0, thanks: -20.0, hello: -20.0, ack: -20.0, pardon: -20.0, restart: -20.0, deny: -20.0,
      deny_inform: -20.0, scratch: -20.0, help: -20.0, change: -20.0, carry_on: -20.0, choose: -20.0}
  act=request:
    count: 1974
    weights: {silence: -0.77, inform: 0.77, affirm_inform: -20.0, negate_inform: -20.0, hello_inform: -20.0,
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
    weights: {silence: 0.33, inform: -0.15, affirm_inform: -0.52, negate_inform: -0.36, hello_inform: -0.69,
      instead: -0.59, request: 1.35, confirm: 1.61, reqalts: 2.06, affirm: 0.14, negate: -0.17, thanks_bye: -1.03,
      bye: -0.43, thanks: -0.35, hello: -0.1, ack: -0.39, pardon: -0.28, restart: -0.44}
  act=answer:
    count: 2784
    weights: {silence: 0.26, inform: -1.23, affirm_inform: -0.06, negate_inform: -0.21, hello_inform: -0.4,
      instead: -1.03, request: 1.64, confirm: -0.16, reqalts: -0.53, affirm: -1.11, negate: -1.04, thanks_bye: 2.11,
      bye: 1.1, thanks: 1.01, hello: -0.21, ack: 0.33, pardon: 0.31, restart: -0.77}
  act=no_match:
    count: 1267
    weights: {silence: 0.91, inform: 1.51, affirm_inform: -0.46, negate_inform: 0.08, hello_inform: -0.29,
      instead: 2.95, request: -1.39, confirm: -0.85, reqalts: -0.45, affirm: -0.43, negate: -0.17, thanks_bye: -0.66,
      bye: -0.64, thanks: 0.29, hello: -0.56, ack: -0.03, pardon: -0.21, restart: 0.4}
  act=anything_else:
    count: 79
    weights: {silence: -0.07, inform: -0.14, affirm_inform: -0.08, negate_inform: -0.17, hello_inform: -0.04,
      instead: -0.51, request: 0.79, confirm: -0.27, reqalts: -0.68, affirm: -0.21, negate: 2.18, thanks_bye: -0.02,
      bye: 0.59, thanks: -0.63, hello: -0.1, ack: -0.27, pardon: -0.25, restart: -0.11}
  act=reject:
    count: 10
    weights: {silence: 0.66, inform: 0.33, affirm_inform: -0.01, negate_inform: -0.03, hello_inform: -0.01,
      instead: -0.25, request: -0.89, confirm: -0.08, reqalts: -0.15, affirm: -0.03, negate: -0.05, thanks_bye: 0.95,
      bye: -0.2, thanks: -0.13, hello: -0.01, ack: -0.04, pardon: -0.04, restart: -0.02}
