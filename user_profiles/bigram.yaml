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
    count: 11603
    weights: {silence: 2.32, inform: 3.39, affirm_inform: -0.76, negate_inform: -1.03, hello_inform: -1.86,
      instead: 0.43, request: 1.97, confirm: -0.38, reqalts: -0.28, affirm: -0.06, negate: -0.07, thanks_bye: 2.04,
      bye: 0.25, thanks: -0.31, hello: -1.46, ack: -0.46, pardon: -1.31, restart: -2.41}
  act=open:
    count: 1610
    weights: {silence: 1.27, inform: 1.97, affirm_inform: 2.28, negate_inform: -0.9, hello_inform: 2.83,
      instead: -0.53, request: -1.85, confirm: -1.22, reqalts: -1.28, affirm: -0.3, negate: -1.03, thanks: -0.87,
      hello: 1.96, ack: -1.18, pardon: -0.77, restart: -0.38}
  act=request:
    count: 2003
    weights: {silence: 1.75, inform: 3.25, affirm_inform: -0.6, negate_inform: 0.08, hello_inform: -0.28,
      instead: -0.41, request: -0.9, confirm: -0.76, reqalts: -0.8, affirm: 0.99, negate: 0.23, thanks_bye: -0.96,
      bye: -0.63, thanks: 0.09, hello: 0.28, ack: -0.72, pardon: -0.42, restart: -0.18}
  act=confirm:
    count: 582
    weights: {silence: -0.41, inform: -0.76, affirm_inform: 2.23, negate_inform: 2.26, hello_inform: -0.53,
      instead: -1.33, request: -1.57, confirm: -0.41, reqalts: -0.28, affirm: 4.09, negate: 2.46, thanks_bye: -1.63,
      bye: -1.2, thanks: -1.23, hello: -0.68, ack: -1.15, pardon: 0.49, restart: -0.36}
  act=offer:
    count: 3268
    weights: {silence: -0.42, inform: -0.78, affirm_inform: -1.64, negate_inform: -0.78, hello_inform: -1.27,
      instead: -0.06, request: 2.25, confirm: 2.33, reqalts: 2.67, affirm: -1.01, negate: -0.83, thanks_bye: -0.53,
      bye: -0.01, thanks: 0.15, hello: -0.62, ack: 0.85, pardon: -0.1, restart: -0.18}
  act=answer:
    count: 2784
    weights: {silence: -0.28, inform: -1.81, affirm_inform: -1.02, negate_inform: -0.53, hello_inform: -0.82,
      instead: -0.47, request: 2.59, confirm: 0.36, reqalts: 0.09, affirm: -1.83, negate: -1.5, thanks_bye: 2.67,
      bye: 1.58, thanks: 1.57, hello: -0.57, ack: 0.05, pardon: 0.53, restart: -0.59}
  act=no_match:
    count: 1267
    weights: {silence: 0.17, inform: 0.81, affirm_inform: -1.22, negate_inform: -0.31, hello_inform: -0.69,
      instead: 3.43, request: -0.57, confirm: -0.29, reqalts: 0.04, affirm: -1.29, negate: -0.78, thanks_bye: -0.22,
      bye: -0.31, thanks: 0.71, hello: -0.86, ack: 0.93, pardon: -0.12, restart: 0.58}
  act=anything_else:
    count: 79
    weights: {silence: -1.21, inform: -0.83, affirm_inform: -0.35, negate_inform: -0.29, hello_inform: -0.14,
      instead: -0.26, request: 1.56, confirm: -0.16, reqalts: -0.49, affirm: -0.57, negate: 1.51, thanks_bye: 0.35,
      bye: 0.84, thanks: -0.48, hello: -0.2, ack: 1.06, pardon: -0.23, restart: -0.09}
  act=reject:
    count: 10
    weights: {silence: 0.3, inform: -0.15, affirm_inform: -0.05, negate_inform: -0.04, hello_inform: -0.02,
      instead: -0.16, request: -0.52, confirm: -0.04, reqalts: -0.09, affirm: -0.11, negate: -0.1, thanks_bye: 1.35,
      bye: -0.14, thanks: -0.08, hello: -0.03, ack: -0.07, pardon: -0.03, restart: -0.01}
