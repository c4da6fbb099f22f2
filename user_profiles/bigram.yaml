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
    count: 11603
    weights: {silence: 2.48, inform: 3.45, affirm_inform: -0.72, negate_inform: -0.98, hello_inform: -1.82,
      instead: 0.48, request: 2.05, confirm: -0.34, reqalts: -0.23, affirm: -0.01, negate: -0.02, thanks_bye: 2.1,
      bye: 0.31, thanks: -0.26, hello: -1.42, ack: -1.45, pardon: -1.26, restart: -2.36}
  act=open:
    count: 1610
    weights: {silence: 1.1, inform: 1.91, affirm_inform: 2.23, negate_inform: -0.92, hello_inform: 2.79,
      instead: -0.57, request: -1.7, confirm: -1.25, reqalts: -1.31, affirm: -0.34, negate: -1.07, thanks: -0.91,
      hello: 1.92, ack: -0.71, pardon: -0.79, restart: -0.39}
  act=request:
    count: 2003
    weights: {silence: 1.62, inform: 3.23, affirm_inform: -0.61, negate_inform: 0.07, hello_inform: -0.28,
      instead: -0.43, request: -0.95, confirm: -0.76, reqalts: -0.81, affirm: 0.97, negate: 0.21, thanks_bye: -0.99,
      bye: -0.65, thanks: 0.08, hello: 0.27, ack: -0.37, pardon: -0.42, restart: -0.18}
  act=confirm:
    count: 582
    weights: {silence: -0.55, inform: -0.79, affirm_inform: 2.21, negate_inform: 2.24, hello_inform: -0.53,
      instead: -1.35, request: -1.62, confirm: -0.42, reqalts: -0.3, affirm: 4.07, negate: 2.43, thanks_bye: -1.66,
      bye: -1.23, thanks: -1.25, hello: -0.68, ack: -0.67, pardon: 0.47, restart: -0.37}
  act=offer:
    count: 3268
    weights: {silence: -0.31, inform: -0.74, affirm_inform: -1.6, negate_inform: -0.74, hello_inform: -1.24,
      instead: -0.02, request: 2.26, confirm: 2.38, reqalts: 2.72, affirm: -0.97, negate: -0.79, thanks_bye: -0.5,
      bye: 0.02, thanks: 0.19, hello: -0.58, ack: 0.1, pardon: -0.06, restart: -0.15}
  act=answer:
    count: 2784
    weights: {silence: -0.42, inform: -1.85, affirm_inform: -1.04, negate_inform: -0.56, hello_inform: -0.84,
      instead: -0.51, request: 2.51, confirm: 0.33, reqalts: 0.05, affirm: -1.85, negate: -1.53, thanks_bye: 2.61,
      bye: 1.52, thanks: 1.53, hello: -0.59, ack: 0.79, pardon: 0.49, restart: -0.61}
  act=no_match:
    count: 1267
    weights: {silence: 0.21, inform: 0.85, affirm_inform: -1.19, negate_inform: -0.28, hello_inform: -0.67,
      instead: 3.48, request: -0.56, confirm: -0.25, reqalts: 0.08, affirm: -1.26, negate: -0.74, thanks_bye: -0.19,
      bye: -0.28, thanks: 0.76, hello: -0.84, ack: 0.34, pardon: -0.08, restart: 0.61}
  act=anything_else:
    count: 79
    weights: {silence: -0.66, inform: -0.74, affirm_inform: -0.32, negate_inform: -0.26, hello_inform: -0.13,
      instead: -0.2, request: 1.63, confirm: -0.15, reqalts: -0.46, affirm: -0.53, negate: 1.59, thanks_bye: 0.44,
      bye: 0.91, thanks: -0.45, hello: -0.18, ack: -0.18, pardon: -0.21, restart: -0.08}
  act=reject:
    count: 10
    weights: {silence: 0.24, inform: -0.15, affirm_inform: -0.05, negate_inform: -0.04, hello_inform: -0.02,
      instead: -0.16, request: -0.53, confirm: -0.04, reqalts: -0.08, affirm: -0.1, negate: -0.1, thanks_bye: 1.35,
      bye: -0.14, thanks: -0.08, hello: -0.03, ack: -0.03, pardon: -0.03, restart: -0.01}
