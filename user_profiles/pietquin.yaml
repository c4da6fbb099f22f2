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
    count: 4407
    weights: {asked_wanted: 5.0, asked_free: 3.48, wrong: 2.55, relaxed: 2.54, unsaid: 2.05}
  inform_more:
    count: 5732
    weights: {asked_wanted: -0.65, asked_free: -1.7, wrong: -0.53, relaxed: -0.72, unsaid: 1.82, stop: 3.17,
      stop_when_open: -1.63, stop_when_asked: 1.1}
  instead:
    count: 481
    weights: {wrong: 3.94, relaxed: 4.03, unsaid: 0.32}
  request:
    count: 3110
    weights: {pending: 3.42, unanswered: 4.76}
  request_more:
    count: 3640
    weights: {pending: 4.21, unanswered: 3.11, stop: 5.35, stop_when_open: -0.55, stop_when_asked: 1.59}
moves:
  always:
    count: 11124
    weights: {silence: 1.23, inform: 2.11, affirm_inform: -0.15, negate_inform: -0.17, hello_inform: -0.46,
      instead: 0.02, request: 0.97, confirm: -0.32, reqalts: -0.65, affirm: 1.64, negate: 0.38, thanks_bye: 2.66,
      bye: 1.18, thanks: -0.83, hello: -0.68, ack: -1.65, pardon: -2.23, help: -3.02}
  prompt=open:
    count: 1594
    weights: {silence: 0.55, inform: 0.68, affirm_inform: -0.65, hello_inform: -0.23, hello: -0.34}
  prompt=ask_wanted:
    count: 903
    weights: {silence: 0.17, inform: 1.0, confirm: -0.02, reqalts: -0.01, thanks_bye: -0.17, bye: -0.05,
      pardon: -0.74, help: -0.17}
  prompt=ask_free:
    count: 962
    weights: {silence: 0.52, inform: 1.59, affirm_inform: -0.03, request: -0.9, confirm: -0.21, reqalts: -0.27,
      thanks_bye: -0.11, bye: -0.03, pardon: -0.54, help: -0.02}
  prompt=confirm_right:
    count: 408
    weights: {silence: -0.57, inform: -1.52, affirm_inform: 0.61, instead: -0.58, request: -0.51, confirm: 0.4,
      reqalts: -0.39, affirm: 1.51, thanks_bye: 0.57, bye: -0.06, thanks: -0.15, ack: -0.08, pardon: 0.84,
      help: -0.07}
  prompt=confirm_wrong:
    count: 141
    weights: {silence: 0.2, inform: -0.71, negate_inform: 1.43, request: -0.84, confirm: -0.19, reqalts: -0.08,
      affirm: -0.7, negate: 1.71, thanks_bye: -0.3, bye: -0.09, pardon: -0.3, help: -0.13}
  prompt=select:
    count: 111
    weights: {silence: 0.32, inform: 1.0, negate_inform: 0.21, request: -0.55, confirm: -0.14, reqalts: -0.43,
      negate: -0.18, pardon: -0.16, help: -0.06}
  prompt=new_offer:
    count: 2117
    weights: {silence: -0.89, inform: -0.02, negate_inform: -0.12, instead: 0.22, request: 0.88, confirm: 1.04,
      reqalts: 0.95, negate: -0.19, thanks_bye: 0.12, bye: 0.74, thanks: -1.66, ack: -0.73, pardon: -0.21,
      help: -0.13}
  prompt=same_offer:
    count: 947
    weights: {silence: -0.02, inform: -0.3, negate_inform: 0.13, instead: -0.86, request: 0.75, confirm: 0.55,
      reqalts: 0.58, negate: 0.01, thanks_bye: -0.45, bye: -0.03, thanks: 0.4, ack: -0.27, help: -0.48}
  prompt=answer:
    count: 2682
    weights: {silence: -0.48, inform: -0.98, negate_inform: -0.45, instead: -0.75, request: 1.63, confirm: -0.78,
      reqalts: -0.69, negate: -0.45, thanks_bye: 1.63, bye: 0.19, thanks: 0.69, ack: 0.08, pardon: 0.48,
      help: -0.11}
  prompt=no_match:
    count: 663
    weights: {silence: -0.39, inform: 0.21, instead: 1.64, request: -0.33, confirm: -0.53, reqalts: 0.61,
      thanks_bye: -0.77, bye: -0.3, thanks: -0.21, ack: 0.76, pardon: -0.67, help: -0.01}
  prompt=wrong_no_match:
    count: 484
    weights: {silence: 0.64, inform: 0.34, negate_inform: -1.29, instead: 0.92, request: -0.87, confirm: 0.06,
      reqalts: -0.25, negate: -1.73, thanks_bye: 0.17, bye: 0.42, thanks: 1.57, ack: -0.12, pardon: 0.43,
      help: -0.29}
  prompt=no_other:
    count: 38
    weights: {silence: 0.43, inform: -0.42, instead: -0.02, request: 0.76, confirm: -0.03, thanks_bye: 0.02,
      bye: -0.1, thanks: -0.38, ack: -0.17, pardon: -0.09, help: -0.01}
  prompt=anything_else:
    count: 64
    weights: {silence: -0.23, inform: 0.03, instead: -0.32, request: 1.23, confirm: -0.25, reqalts: -0.3,
      negate: 1.02, thanks_bye: -0.35, bye: 0.15, thanks: -0.59, ack: -0.25, pardon: -0.12, help: -0.03}
  prompt=reject:
    count: 10
    weights: {silence: 0.37, inform: 0.17, instead: -0.25, request: -0.77, confirm: -0.05, reqalts: -0.05,
      thanks_bye: 0.97, bye: -0.24, thanks: -0.09, ack: -0.03, pardon: -0.02}
  phase=searching:
    count: 5078
    weights: {silence: -0.26, inform: 0.51, affirm_inform: 0.34, negate_inform: -0.04, hello_inform: -0.23,
      instead: 1.17, affirm: 0.09, negate: 0.22, thanks_bye: -0.29, bye: -0.09, hello: -0.34, pardon: -0.43,
      help: -0.64}
  phase=bad_offer:
    count: 294
    weights: {silence: 0.06, inform: 1.06, affirm_inform: -0.09, negate_inform: 0.03, instead: 1.53, confirm: -0.1,
      reqalts: -0.59, affirm: -0.71, negate: -1.03, pardon: 0.15, help: -0.3}
  phase=untested_offer:
    count: 226
    weights: {silence: 0.65, inform: 0.85, affirm_inform: -0.06, negate_inform: -0.01, instead: -0.75,
      request: -0.01, confirm: 0.33, reqalts: -1.04, affirm: 0.51, negate: -0.01, pardon: -0.45, help: -0.01}
  phase=wants_another:
    count: 431
    weights: {silence: -0.21, inform: 0.24, affirm_inform: -0.51, negate_inform: -0.02, instead: -0.64,
      request: -0.31, confirm: -0.12, reqalts: 2.81, affirm: 0.35, negate: -0.03, thanks_bye: 0.39, bye: -0.14,
      thanks: -0.85, ack: -0.88, pardon: 0.08, help: -0.16}
  phase=asking:
    count: 3437
    weights: {silence: -0.04, inform: 0.09, affirm_inform: 0.27, negate_inform: 0.04, instead: -0.62,
      request: 1.29, confirm: 0.38, reqalts: -0.84, affirm: 0.1, negate: 0.35, thanks_bye: 0.83, bye: 0.34,
      thanks: -0.73, ack: -0.49, pardon: -0.58, help: -0.38}
  phase=done:
    count: 1658
    weights: {silence: 0.42, inform: -1.69, affirm_inform: -0.02, negate_inform: -0.08, instead: -0.67,
      request: -0.5, confirm: -0.65, reqalts: -0.67, affirm: 0.48, negate: 0.68, thanks_bye: 0.39, bye: 0.48,
      thanks: 1.17, ack: 0.54, pardon: 0.12, help: -0.02}
