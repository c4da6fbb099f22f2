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
    count: 4401
    weights: {asked_wanted: 3.19, asked_free: 2.25}
  inform_more:
    count: 5738
    weights: {asked_wanted: 3.42, asked_free: 0.28, stop: 2.73, stop_when_open: -2.79, stop_when_asked: 1.15}
  request_more:
    count: 3634
    weights: {stop: 2.66, stop_when_open: -0.26, stop_when_asked: 0.59}
moves:
  always:
    count: 11305
    weights: {silence: 1.13, inform: 2.15, affirm_inform: -1.29, negate_inform: -1.07, hello_inform: -1.37,
      instead: 0.84, request: 2.41, confirm: 0.36, reqalts: 0.37, affirm: -0.76, negate: -0.91, thanks_bye: 1.86,
      bye: 0.34, thanks: 0.08, hello: -1.22, ack: -0.82, pardon: -0.87, restart: -1.21}
  act=open:
    count: 1531
    weights: {silence: -0.37, inform: 0.37, affirm_inform: -20.0, negate_inform: -20.0, hello_inform: -20.0,
      instead: -20.0, request: -20.0, confirm: -20.0, reqalts: -20.0, affirm: -20.0, negate: -20.0, thanks_bye: -20.0,
      bye: -20.0, thanks: -20.0, hello: -20.0, ack: -20.0, pardon: -20.0, restart: -20.0, deny: -20.0,
      deny_inform: -20.0, scratch: -20.0, help: -20.0, change: -20.0, carry_on: -20.0, choose: -20.0}
  act=request:
    count: 1974
    weights: {silence: -0.76, inform: 0.76, affirm_inform: -20.0, negate_inform: -20.0, hello_inform: -20.0,
      instead: -20.0, request: -20.0, confirm: -20.0, reqalts: -20.0, affirm: -20.0, negate: -20.0, thanks_bye: -20.0,
      bye: -20.0, thanks: -20.0, hello: -20.0, ack: -20.0, pardon: -20.0, restart: -20.0, deny: -20.0,
      deny_inform: -20.0, scratch: -20.0, help: -20.0, change: -20.0, carry_on: -20.0, choose: -20.0}
  act=confirm:
    count: 392
    weights: {affirm: 0.69, negate: -0.69, silence: -20.0, inform: -20.0, affirm_inform: -20.0, negate_inform: -20.0,
      hello_inform: -20.0, instead: -20.0, request: -20.0, confirm: -20.0, reqalts: -20.0, thanks_bye: -20.0,
      bye: -20.0, thanks: -20.0, hello: -20.0, ack: -20.0, pardon: -20.0, restart: -20.0, deny: -20.0,
      deny_inform: -20.0, scratch: -20.0, help: -20.0, change: -20.0, carry_on: -20.0, choose: -20.0}
  act=offer:
    count: 3268
    weights: {silence: 0.71, inform: 0.26, affirm_inform: -0.57, negate_inform: -0.46, hello_inform: -0.61,
      instead: -0.57, request: 1.6, confirm: 1.26, reqalts: 1.79, affirm: -0.35, negate: -0.16, thanks_bye: -0.53,
      bye: -0.25, thanks: -0.33, hello: -0.45, ack: -0.42, pardon: -0.39, restart: -0.53}
  act=answer:
    count: 2784
    weights: {silence: 0.39, inform: -0.95, affirm_inform: -0.35, negate_inform: -0.34, hello_inform: -0.41,
      instead: -0.9, request: 1.65, confirm: -0.16, reqalts: -0.63, affirm: -0.62, negate: -0.48, thanks_bye: 2.34,
      bye: 0.92, thanks: 0.61, hello: -0.37, ack: -0.1, pardon: -0.14, restart: -0.46}
  act=no_match:
    count: 1267
    weights: {silence: 1.04, inform: 1.68, affirm_inform: -0.31, negate_inform: -0.19, hello_inform: -0.3,
      instead: 2.63, request: -1.15, confirm: -0.64, reqalts: -0.5, affirm: -0.38, negate: -0.16, thanks_bye: -0.35,
      bye: -0.43, thanks: 0.02, hello: -0.33, ack: -0.2, pardon: -0.26, restart: -0.15}
  act=anything_else:
    count: 79
    weights: {silence: -0.02, inform: -0.06, affirm_inform: -0.05, negate_inform: -0.07, hello_inform: -0.05,
      instead: -0.25, request: 0.58, confirm: -0.07, reqalts: -0.24, affirm: -0.09, negate: 0.6, thanks_bye: 0.06,
      bye: 0.15, thanks: -0.19, hello: -0.06, ack: -0.09, pardon: -0.08, restart: -0.06}
  act=reject:
    count: 10
    weights: {silence: 0.14, inform: 0.09, affirm_inform: -0.01, negate_inform: -0.01, hello_inform: -0.01,
      instead: -0.07, request: -0.26, confirm: -0.02, reqalts: -0.04, affirm: -0.01, negate: -0.01, thanks_bye: 0.34,
      bye: -0.04, thanks: -0.03, hello: -0.01, ack: -0.01, pardon: -0.01, restart: -0.01}
