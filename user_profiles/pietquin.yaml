# Written by `callersim fit`, which replaces it on the next fit into this folder.
# Words from the calls appear only if at least 3 different callers used them.
format: 1
sources:
  moves: fitted on DSTC2 train (Henderson, Thomson and Williams 2014), 1,612 calls by 138 callers
  slots: fitted on DSTC2 train (Henderson, Thomson and Williams 2014), 1,612 calls by 138 callers
  most_slots: fitted on DSTC2 train (Henderson, Thomson and Williams 2014), 1,612 calls by 138 callers
  patience: grace and rise calibrated to Shin 2008, table 3.1; the rest assumed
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
    weights: {asked_wanted: 5.0, asked_free: 3.48, wrong: 2.55, relaxed: 2.54, unsaid: 2.05}
  inform_more:
    count: 5735
    weights: {asked_wanted: -0.65, asked_free: -1.7, wrong: -0.53, relaxed: -0.72, unsaid: 1.82, stop: 3.17,
      stop_when_open: -1.63, stop_when_asked: 1.1}
  instead:
    count: 481
    weights: {wrong: 3.94, relaxed: 4.03, unsaid: 0.32}
  request:
    count: 3108
    weights: {pending: 3.43, unanswered: 4.76}
  request_more:
    count: 3638
    weights: {pending: 4.21, unanswered: 3.11, stop: 5.35, stop_when_open: -0.87, stop_when_asked: 1.59}
moves:
  always:
    count: 11106
    weights: {silence: 1.0, inform: 2.02, affirm_inform: -0.2, negate_inform: -0.24, hello_inform: -0.5,
      instead: -0.05, request: 0.89, confirm: -0.39, reqalts: -0.71, affirm: 1.58, negate: 0.3, thanks_bye: 2.62,
      bye: 1.15, thanks: -0.89, hello: -0.72, ack: -0.49, pardon: -2.29, help: -3.09}
  prompt=open:
    count: 1596
    weights: {silence: 0.62, inform: 0.68, affirm_inform: -0.68, hello_inform: -0.25, hello: -0.36}
  prompt=ask_wanted:
    count: 903
    weights: {silence: 0.22, inform: 0.97, confirm: -0.02, reqalts: -0.01, thanks_bye: -0.18, bye: -0.06,
      pardon: -0.75, help: -0.17}
  prompt=ask_free:
    count: 962
    weights: {silence: 0.58, inform: 1.58, affirm_inform: -0.03, request: -0.92, confirm: -0.21, reqalts: -0.28,
      thanks_bye: -0.12, bye: -0.04, pardon: -0.55, help: -0.02}
  prompt=confirm_right:
    count: 408
    weights: {silence: -0.44, inform: -1.47, affirm_inform: 0.62, instead: -0.56, request: -0.48, confirm: 0.41,
      reqalts: -0.35, affirm: 1.52, thanks_bye: 0.57, bye: -0.06, thanks: -0.15, ack: -0.41, pardon: 0.87,
      help: -0.07}
  prompt=confirm_wrong:
    count: 141
    weights: {silence: 0.26, inform: -0.72, negate_inform: 1.44, request: -0.85, confirm: -0.2, reqalts: -0.08,
      affirm: -0.74, negate: 1.73, thanks_bye: -0.31, bye: -0.09, pardon: -0.3, help: -0.13}
  prompt=select:
    count: 111
    weights: {silence: 0.37, inform: 0.98, negate_inform: 0.21, request: -0.56, confirm: -0.15, reqalts: -0.46,
      negate: -0.18, pardon: -0.16, help: -0.06}
  prompt=new_offer:
    count: 2115
    weights: {silence: -0.76, inform: 0.06, negate_inform: -0.09, instead: 0.28, request: 0.95, confirm: 1.1,
      reqalts: 0.98, negate: -0.16, thanks_bye: 0.13, bye: 0.74, thanks: -1.62, ack: -1.3, pardon: -0.18,
      help: -0.12}
  prompt=same_offer:
    count: 939
    weights: {silence: -0.22, inform: -0.31, negate_inform: 0.13, instead: -0.86, request: 0.7, confirm: 0.51,
      reqalts: 0.52, negate: 0.01, thanks_bye: -0.51, bye: -0.08, thanks: 0.34, ack: 0.32, pardon: -0.05,
      help: -0.5}
  prompt=answer:
    count: 2682
    weights: {silence: -0.34, inform: -0.93, negate_inform: -0.44, instead: -0.73, request: 1.7, confirm: -0.76,
      reqalts: -0.65, negate: -0.45, thanks_bye: 1.72, bye: 0.29, thanks: 0.76, ack: -0.6, pardon: 0.53,
      help: -0.11}
  prompt=no_match:
    count: 663
    weights: {silence: -0.28, inform: 0.25, instead: 1.68, request: -0.29, confirm: -0.52, reqalts: 0.62,
      thanks_bye: -0.75, bye: -0.29, thanks: -0.21, ack: 0.46, pardon: -0.65, help: -0.01}
  prompt=wrong_no_match:
    count: 474
    weights: {silence: 0.43, inform: 0.23, negate_inform: -1.36, instead: 0.8, request: -0.96, reqalts: -0.28,
      negate: -1.8, thanks_bye: 0.14, bye: 0.4, thanks: 1.51, ack: 0.85, pardon: 0.36, help: -0.31}
  prompt=no_other:
    count: 38
    weights: {silence: 0.52, inform: -0.43, instead: -0.02, request: 0.8, confirm: -0.03, thanks_bye: 0.07,
      bye: -0.07, thanks: -0.36, ack: -0.39, pardon: -0.09, help: -0.01}
  prompt=anything_else:
    count: 64
    weights: {silence: -0.88, inform: -0.04, instead: -0.35, request: 1.13, confirm: -0.27, reqalts: -0.33,
      negate: 1.0, thanks_bye: -0.44, bye: 0.08, thanks: -0.63, ack: 0.9, pardon: -0.14, help: -0.03}
  prompt=reject:
    count: 10
    weights: {silence: 0.41, inform: 0.17, instead: -0.25, request: -0.77, confirm: -0.06, reqalts: -0.05,
      thanks_bye: 0.98, bye: -0.24, thanks: -0.09, ack: -0.09, pardon: -0.02}
  phase=searching:
    count: 5070
    weights: {silence: -0.18, inform: 0.52, affirm_inform: 0.35, negate_inform: -0.06, hello_inform: -0.25,
      instead: 1.17, affirm: 0.11, negate: 0.2, thanks_bye: -0.3, bye: -0.09, hello: -0.36, pardon: -0.45,
      help: -0.65}
  phase=bad_offer:
    count: 289
    weights: {silence: 0.04, inform: 1.06, affirm_inform: -0.1, negate_inform: 0.03, instead: 1.53, confirm: -0.09,
      reqalts: -0.58, affirm: -0.72, negate: -1.02, pardon: 0.14, help: -0.29}
  phase=untested_offer:
    count: 221
    weights: {silence: 0.61, inform: 0.85, affirm_inform: -0.06, negate_inform: -0.01, instead: -0.75,
      confirm: 0.34, reqalts: -1.02, affirm: 0.5, negate: -0.01, pardon: -0.45, help: -0.02}
  phase=wants_another:
    count: 431
    weights: {silence: -0.62, inform: 0.13, affirm_inform: -0.53, negate_inform: -0.03, instead: -0.69,
      request: -0.42, confirm: -0.2, reqalts: 2.7, affirm: 0.3, negate: -0.03, thanks_bye: 0.36, bye: -0.15,
      thanks: -0.93, ack: 0.27, pardon: 0.01, help: -0.16}
  phase=asking:
    count: 3437
    weights: {silence: 0.01, inform: 0.08, affirm_inform: 0.27, negate_inform: 0.02, instead: -0.63, request: 1.29,
      confirm: 0.38, reqalts: -0.83, affirm: 0.11, negate: 0.33, thanks_bye: 0.83, bye: 0.33, thanks: -0.75,
      ack: -0.45, pardon: -0.58, help: -0.4}
  phase=done:
    count: 1658
    weights: {silence: 0.64, inform: -1.64, affirm_inform: -0.02, negate_inform: -0.08, instead: -0.64,
      request: -0.43, confirm: -0.62, reqalts: -0.62, affirm: 0.49, negate: 0.67, thanks_bye: 0.42, bye: 0.49,
      thanks: 1.23, ack: -0.06, pardon: 0.18, help: -0.02}
