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
    count: 4401
    weights: {asked_wanted: 4.09, asked_free: 3.32, wrong: 2.27, relaxed: 2.38, unsaid: 1.96}
  inform_more:
    count: 5738
    weights: {asked_wanted: 3.97, asked_free: 0.76, wrong: 1.03, relaxed: -0.39, unsaid: 1.71, stop: 3.18,
      stop_when_open: -1.74, stop_when_asked: 1.32}
  instead:
    count: 481
    weights: {wrong: 3.18, relaxed: 3.51, unsaid: 0.06}
  request:
    count: 3090
    weights: {pending: 3.33, unanswered: 4.61}
  request_more:
    count: 3634
    weights: {pending: 4.23, unanswered: 2.91, stop: 5.37, stop_when_open: -0.22, stop_when_asked: 0.71}
moves:
  always:
    count: 11087
    weights: {silence: 0.57, inform: 1.63, affirm_inform: 0.17, negate_inform: -0.19, hello_inform: -0.43,
      instead: 0.3, request: 0.81, confirm: -0.06, reqalts: -0.31, affirm: 1.1, negate: 0.15, thanks_bye: 1.2,
      bye: 0.46, thanks: -0.61, hello: -0.54, ack: -1.15, pardon: -1.69, help: -1.4}
  prompt=open:
    count: 1564
    weights: {silence: 0.43, inform: 0.55, hello_inform: -0.43, hello: -0.54}
  prompt=ask_wanted:
    count: 903
    weights: {silence: -0.11, inform: 0.68, confirm: -0.01, pardon: -0.35, help: -0.21}
  prompt=ask_free:
    count: 962
    weights: {silence: -0.04, inform: 0.99, affirm_inform: -0.01, request: -0.42, confirm: -0.09, reqalts: -0.1,
      pardon: -0.3, help: -0.03}
  prompt=confirm_right:
    count: 413
    weights: {silence: -0.21, inform: -0.99, affirm_inform: 0.19, instead: -0.12, request: -0.41, confirm: 0.06,
      reqalts: -0.21, affirm: 1.57, thanks_bye: 0.08, bye: -0.01, thanks: -0.04, ack: -0.03, pardon: 0.16,
      help: -0.05}
  prompt=confirm_wrong:
    count: 141
    weights: {silence: 0.03, inform: -0.77, negate_inform: 0.67, request: -0.29, confirm: -0.05, reqalts: -0.03,
      affirm: -0.48, negate: 1.23, thanks_bye: -0.05, bye: -0.01, pardon: -0.11, help: -0.15}
  prompt=select:
    count: 111
    weights: {silence: 0.01, inform: 0.61, negate_inform: -0.03, request: -0.17, confirm: -0.04, reqalts: -0.12,
      negate: -0.13, pardon: -0.06, help: -0.08}
  prompt=new_offer:
    count: 2110
    weights: {silence: -0.4, inform: 0.35, negate_inform: -0.07, instead: 0.06, request: 0.73, confirm: 0.67,
      reqalts: 0.69, negate: -0.15, thanks: -0.88, ack: -0.52, pardon: -0.37, help: -0.1}
  prompt=same_offer:
    count: 944
    weights: {silence: 0.37, inform: 0.04, negate_inform: 0.02, instead: -0.54, request: 0.53, confirm: 0.16,
      reqalts: 0.36, negate: -0.07, thanks_bye: -0.22, bye: 0.21, thanks: 0.08, ack: -0.31, pardon: -0.23,
      help: -0.41}
  prompt=answer:
    count: 2682
    weights: {silence: -0.23, inform: -0.53, negate_inform: -0.15, instead: -0.42, request: 1.2, confirm: -0.5,
      reqalts: -0.77, negate: -0.22, thanks_bye: 1.58, bye: 0.22, thanks: 0.27, ack: -0.24, pardon: -0.13,
      help: -0.08}
  prompt=no_match:
    count: 663
    weights: {silence: -0.36, inform: 0.13, instead: 0.95, request: -0.31, confirm: -0.15, reqalts: 0.07,
      thanks_bye: -0.11, bye: -0.03, thanks: -0.04, ack: 0.1, pardon: -0.26, help: -0.01}
  prompt=wrong_no_match:
    count: 484
    weights: {silence: 0.81, inform: 0.54, negate_inform: -0.64, instead: 0.52, request: -0.48, confirm: -0.03,
      reqalts: -0.07, negate: -0.88, thanks_bye: 0.05, bye: 0.08, thanks: 0.31, ack: -0.02, pardon: 0.04,
      help: -0.23}
  prompt=no_other:
    count: 38
    weights: {silence: 0.23, inform: -0.07, instead: -0.01, request: 0.1, confirm: -0.01, thanks_bye: -0.02,
      bye: -0.02, thanks: -0.11, ack: -0.05, pardon: -0.03, help: -0.01}
  prompt=anything_else:
    count: 64
    weights: {silence: -0.09, inform: 0.01, instead: -0.07, request: 0.5, confirm: -0.07, reqalts: -0.12,
      negate: 0.37, thanks_bye: -0.26, bye: 0.06, thanks: -0.18, ack: -0.07, pardon: -0.05, help: -0.03}
  prompt=reject:
    count: 8
    weights: {silence: 0.12, inform: 0.08, instead: -0.06, request: -0.17, confirm: -0.01, reqalts: -0.01,
      thanks_bye: 0.14, bye: -0.04, thanks: -0.02, ack: -0.01, pardon: -0.01}
  phase=searching:
    count: 5053
    weights: {silence: -0.03, inform: 0.58, affirm_inform: 0.24, negate_inform: -0.07, hello_inform: -0.43,
      instead: 1.07, affirm: 0.4, negate: 0.19, hello: -0.54, pardon: -0.75, help: -0.66}
  phase=bad_offer:
    count: 294
    weights: {silence: 0.11, inform: 0.88, negate_inform: -0.13, instead: 0.79, confirm: -0.22, reqalts: -0.48,
      affirm: -0.14, negate: -0.53, pardon: -0.03, help: -0.25}
  phase=untested_offer:
    count: 226
    weights: {silence: 0.45, inform: 0.63, affirm_inform: -0.01, instead: -0.55, request: 0.04, confirm: 0.11,
      reqalts: -0.6, affirm: 0.1, pardon: -0.14, help: -0.01}
  phase=wants_another:
    count: 430
    weights: {silence: -0.34, inform: 0.04, affirm_inform: -0.13, instead: -0.24, request: -0.37, confirm: -0.12,
      reqalts: 2.18, affirm: 0.31, negate: -0.01, thanks: -0.56, ack: -0.45, pardon: -0.15, help: -0.16}
  phase=asking:
    count: 3426
    weights: {silence: 0.22, inform: 0.28, affirm_inform: 0.08, negate_inform: 0.02, instead: -0.47, request: 1.69,
      confirm: 0.41, reqalts: -0.77, affirm: 0.37, negate: 0.16, thanks: -0.65, ack: -0.59, pardon: -0.46,
      help: -0.29}
  phase=done:
    count: 1658
    weights: {silence: 0.17, inform: -0.77, affirm_inform: -0.01, negate_inform: -0.01, instead: -0.29,
      request: -0.56, confirm: -0.24, reqalts: -0.64, affirm: 0.06, negate: 0.33, thanks_bye: 1.2, bye: 0.46,
      thanks: 0.6, ack: -0.12, pardon: -0.16, help: -0.03}
