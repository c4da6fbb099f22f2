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
    count: 11605
    weights: {silence: 2.5, inform: 3.47, affirm_inform: -0.67, negate_inform: -0.96, hello_inform: -1.75,
      instead: 0.51, request: 2.08, confirm: -0.31, reqalts: -0.21, affirm: 0.02, thanks_bye: 1.74, bye: 0.17,
      thanks: -0.23, hello: -1.36, ack: -1.43, pardon: -1.24, restart: -2.34}
  act=open:
    count: 1612
    weights: {silence: 1.38, inform: 2.2, affirm_inform: 2.48, negate_inform: -0.79, hello_inform: 3.01,
      instead: -0.34, request: -1.45, confirm: -1.1, reqalts: -1.16, affirm: -0.12, negate: -0.88, thanks_bye: -2.38,
      bye: -0.69, thanks: -0.73, hello: 2.14, ack: -0.6, pardon: -0.67, restart: -0.32}
  act=request:
    count: 2003
    weights: {silence: 1.58, inform: 3.19, affirm_inform: -0.63, negate_inform: 0.06, hello_inform: -0.3,
      instead: -0.46, request: -0.98, confirm: -0.78, reqalts: -0.83, affirm: 0.93, negate: 0.18, thanks_bye: -0.69,
      bye: -0.57, thanks: 0.05, hello: 0.24, ack: -0.38, pardon: -0.44, restart: -0.19}
  act=confirm:
    count: 582
    weights: {silence: -0.58, inform: -0.82, affirm_inform: 2.16, negate_inform: 2.22, hello_inform: -0.56,
      instead: -1.37, request: -1.65, confirm: -0.45, reqalts: -0.32, affirm: 4.03, negate: 2.4, thanks_bye: -1.35,
      bye: -1.14, thanks: -1.26, hello: -0.71, ack: -0.68, pardon: 0.45, restart: -0.37}
  act=offer:
    count: 3268
    weights: {silence: -0.34, inform: -0.77, affirm_inform: -1.64, negate_inform: -0.76, hello_inform: -1.28,
      instead: -0.05, request: 2.23, confirm: 2.35, reqalts: 2.69, affirm: -1.0, negate: -0.82, thanks_bye: -0.14,
      bye: 0.15, thanks: 0.16, hello: -0.63, ack: 0.08, pardon: -0.08, restart: -0.17}
  act=answer:
    count: 2784
    weights: {silence: -0.45, inform: -1.89, affirm_inform: -1.08, negate_inform: -0.58, hello_inform: -0.88,
      instead: -0.55, request: 2.47, confirm: 0.31, reqalts: 0.02, affirm: -1.88, negate: -1.56, thanks_bye: 2.96,
      bye: 1.64, thanks: 1.49, hello: -0.63, ack: 0.77, pardon: 0.46, restart: -0.62}
  act=no_match:
    count: 1267
    weights: {silence: 0.18, inform: 0.82, affirm_inform: -1.22, negate_inform: -0.3, hello_inform: -0.7,
      instead: 3.44, request: -0.6, confirm: -0.28, reqalts: 0.06, affirm: -1.29, negate: -0.77, thanks_bye: 0.16,
      bye: -0.16, thanks: 0.73, hello: -0.87, ack: 0.32, pardon: -0.1, restart: 0.59}
  act=anything_else:
    count: 79
    weights: {silence: -0.7, inform: -0.79, affirm_inform: -0.34, negate_inform: -0.28, hello_inform: -0.14,
      instead: -0.24, request: 1.57, confirm: -0.16, reqalts: -0.48, affirm: -0.56, negate: 1.55, thanks_bye: 0.74,
      bye: 0.99, thanks: -0.47, hello: -0.2, ack: -0.19, pardon: -0.22, restart: -0.08}
  act=reject:
    count: 10
    weights: {silence: 0.18, inform: -0.21, affirm_inform: -0.06, negate_inform: -0.05, hello_inform: -0.02,
      instead: -0.17, request: -0.56, confirm: -0.04, reqalts: -0.09, affirm: -0.11, negate: -0.11, thanks_bye: 1.58,
      bye: -0.13, thanks: -0.09, hello: -0.03, ack: -0.03, pardon: -0.03, restart: -0.01}
