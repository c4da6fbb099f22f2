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
    count: 11605
    weights: {silence: 1.85, inform: 2.81, affirm_inform: -0.45, negate_inform: -0.84, hello_inform: -1.08,
      instead: 0.38, request: 1.7, confirm: -0.17, reqalts: -0.08, affirm: 0.09, negate: -0.22, thanks_bye: 1.24,
      bye: -0.07, thanks: -0.3, hello: -1.1, ack: -1.15, pardon: -1.11, restart: -1.51}
  act=open:
    count: 1612
    weights: {silence: 1.31, inform: 2.17, affirm_inform: 1.25, negate_inform: -0.34, hello_inform: 1.16,
      instead: -0.43, request: -1.12, confirm: -0.55, reqalts: -0.58, affirm: -0.36, negate: -0.45, thanks_bye: -1.18,
      bye: -0.43, thanks: -0.42, hello: 0.73, ack: -0.27, pardon: -0.28, restart: -0.2}
  act=request:
    count: 2003
    weights: {silence: 1.33, inform: 3.01, affirm_inform: -0.31, negate_inform: -0.13, hello_inform: -0.19,
      instead: -0.4, request: -0.84, confirm: -0.38, reqalts: -0.41, affirm: 0.08, negate: -0.11, thanks_bye: -0.57,
      bye: -0.33, thanks: -0.17, hello: -0.08, ack: -0.18, pardon: -0.18, restart: -0.13}
  act=confirm:
    count: 582
    weights: {silence: -0.46, inform: -0.7, affirm_inform: 1.04, negate_inform: 1.09, hello_inform: -0.32,
      instead: -0.76, request: -1.22, confirm: -0.42, reqalts: -0.41, affirm: 3.28, negate: 1.8, thanks_bye: -0.91,
      bye: -0.56, thanks: -0.55, hello: -0.32, ack: -0.3, pardon: -0.04, restart: -0.23}
  act=offer:
    count: 3268
    weights: {silence: -0.03, inform: -0.44, affirm_inform: -0.99, negate_inform: -0.6, hello_inform: -0.75,
      instead: -0.22, request: 2.25, confirm: 1.67, reqalts: 2.18, affirm: -0.92, negate: -0.63, thanks_bye: 0.01,
      bye: 0.05, thanks: -0.08, hello: -0.54, ack: -0.26, pardon: -0.28, restart: -0.42}
  act=answer:
    count: 2784
    weights: {silence: -0.32, inform: -1.59, affirm_inform: -0.7, negate_inform: -0.46, hello_inform: -0.52,
      instead: -0.63, request: 2.29, confirm: -0.04, reqalts: -0.38, affirm: -1.02, negate: -0.81, thanks_bye: 2.91,
      bye: 1.23, thanks: 0.88, hello: -0.43, ack: 0.03, pardon: -0.05, restart: -0.39}
  act=no_match:
    count: 1267
    weights: {silence: 0.32, inform: 0.99, affirm_inform: -0.59, negate_inform: -0.29, hello_inform: -0.38,
      instead: 3.03, request: -0.6, confirm: -0.39, reqalts: -0.28, affirm: -0.74, negate: -0.46, thanks_bye: 0.15,
      bye: -0.23, thanks: 0.22, hello: -0.38, ack: -0.1, pardon: -0.2, restart: -0.08}
  act=anything_else:
    count: 79
    weights: {silence: -0.36, inform: -0.54, affirm_inform: -0.13, negate_inform: -0.09, hello_inform: -0.07,
      instead: -0.16, request: 1.09, confirm: -0.05, reqalts: -0.17, affirm: -0.2, negate: 0.46, thanks_bye: 0.37,
      bye: 0.23, thanks: -0.14, hello: -0.07, ack: -0.07, pardon: -0.07, restart: -0.05}
  act=reject:
    count: 10
    weights: {silence: 0.05, inform: -0.09, affirm_inform: -0.02, negate_inform: -0.01, hello_inform: -0.01,
      instead: -0.04, request: -0.15, confirm: -0.01, reqalts: -0.03, affirm: -0.03, negate: -0.02, thanks_bye: 0.46,
      bye: -0.03, thanks: -0.02, hello: -0.01, ack: -0.01, pardon: -0.01, restart: -0.01}
