# How callers behave. Written by `callersim fit`.
format: 1
sources:
  moves: fitted on DSTC2 train (Henderson, Thomson and Williams 2014), 1,612 calls by 138 callers
  slots: fitted on DSTC2 train (Henderson, Thomson and Williams 2014), 1,612 calls by 138 callers
  most_slots: fitted on DSTC2 train (Henderson, Thomson and Williams 2014), 1,612 calls by 138 callers
  recovery: fitted on DSTC2 train (Henderson, Thomson and Williams 2014), 1,612 calls by 138 callers,
    and smoothed toward Shin 2008, tables 3.2 and 3.3
  patience: calibrated to Shin 2008, table 3.1
patience: {grace: 3, rise: 0.03}
most_slots: 3
recovery:
  explicit_confirm:
    count: 192
    weight: 101.5
    chances: {other: 0.185, repeat: 0.055, rephrase: 0.2872, contradict: 0.3683, start_over: 0.005, ask: 0.004,
      acquiesce: 0.0854, hang_up: 0.0101}
  implicit_confirm:
    count: 847
    weight: 416.5
    chances: {other: 0.2171, repeat: 0.1508, rephrase: 0.4971, contradict: 0.0192, start_over: 0.0037,
      ask: 0.0058, acquiesce: 0.0487, hang_up: 0.0577}
  reject:
    count: 6
    weight: 4.3
    chances: {other: 0.2226, repeat: 0.2532, rephrase: 0.1226, contradict: 0.1, start_over: 0.0571, ask: 0.0464,
      acquiesce: 0.0083, hang_up: 0.1898}
  system_repeat:
    count: 649
    weight: 334.9
    chances: {other: 0.1927, repeat: 0.3204, rephrase: 0.4499, contradict: 0.0047, start_over: 0.0016,
      ask: 0.0013, acquiesce: 0.0031, hang_up: 0.0263}
  non_sequitur:
    count: 413
    weight: 160.1
    chances: {other: 0.249, repeat: 0.2912, rephrase: 0.3822, contradict: 0.0098, start_over: 0.0032,
      ask: 0.0026, acquiesce: 0.0382, hang_up: 0.0238}
slots:
  inform:
    count: 4421
    weights: {wrong: 0.95, relaxed: 1.43, unsaid: 1.09, told: 0.08, grounded: -1.44, indifferent: -1.02,
      free: 0.53, waived: -1.61, asked: 2.66, mentioned: 0.38, said_last: 0.64, first: 0.46}
  inform_more:
    count: 5789
    weights: {wrong: 0.43, relaxed: -0.44, unsaid: 0.57, told: -0.21, grounded: -0.18, indifferent: -0.71,
      free: -1.2, waived: -0.95, asked: 1.47, mentioned: 0.22, said_last: -0.14, first: 0.99, stop: 2.69,
      stop_after_two: 1.92, stop_when_open: -1.47, stop_when_asked: 0.99, stop_when_last_had_one: 1.41,
      stop_when_last_had_more: -0.58}
  instead:
    count: 481
    weights: {wrong: 1.14, relaxed: 1.4, unsaid: 1.08, told: -0.85, grounded: -2.77, asked: 0.12, mentioned: 1.65,
      said_last: 0.47, first: -1.79}
  request:
    count: 3151
    weights: {pending: 0.92, unanswered: 0.29, answered: 0.33, unshown: -0.12, unwanted: -1.42, asked: 2.12,
      mentioned: -2.01, said_last: 1.81, first: 2.42, searchable: 0.55}
  request_more:
    count: 3638
    weights: {pending: 0.44, unanswered: -0.21, answered: 0.07, unshown: -1.39, unwanted: -2.36, asked: -0.02,
      mentioned: -0.54, said_last: -0.21, first: 2.32, searchable: -0.63, stop: 3.45, stop_after_two: -1.34,
      stop_when_open: -0.09, stop_when_asked: 1.35, stop_when_last_had_one: 2.36, stop_when_last_had_more: -0.45}
  confirm:
    count: 70
    weights: {answered: -0.68, unshown: 0.68, said_last: -0.8}
moves:
  always:
    count: 11288
    weights: {silence: 0.38, inform: 0.52, affirm_inform: -0.07, negate_inform: -0.29, hello_inform: -0.08,
      instead: -0.46, request: 0.26, confirm: -0.19, reqalts: -0.68, affirm: 0.98, negate: -0.03, thanks_bye: 1.07,
      bye: 0.16, thanks: -0.37, hello: -0.05, ack: -0.76, pardon: -0.43, restart: 0.05}
  prompt=open:
    count: 1564
    weights: {silence: -0.19, inform: 0.33, hello_inform: -0.08, hello: -0.05, pardon: -0.01}
  prompt=ask_wanted:
    count: 922
    weights: {silence: -0.1, inform: 0.64, request: -0.04, confirm: -0.01, reqalts: -0.01, thanks_bye: -0.17,
      bye: -0.07, pardon: -0.22, restart: -0.02}
  prompt=ask_free:
    count: 962
    weights: {silence: 0.25, inform: 1.23, request: -0.5, confirm: -0.31, reqalts: -0.14, thanks_bye: -0.15,
      bye: -0.02, pardon: -0.36}
  prompt=confirm_right:
    count: 412
    weights: {silence: 0.41, inform: -1.04, affirm_inform: -0.07, instead: -0.32, request: -0.35, confirm: 0.1,
      reqalts: -0.43, affirm: 1.03, thanks_bye: 0.53, bye: -0.15, thanks: -0.03, ack: -0.03, pardon: 0.35,
      restart: -0.01}
  prompt=confirm_wrong:
    count: 154
    weights: {silence: 0.09, inform: -0.3, negate_inform: 0.43, request: -0.32, confirm: -0.02, reqalts: -0.05,
      affirm: -0.05, negate: 0.52, thanks_bye: 0.14, bye: -0.22, pardon: -0.06, restart: -0.16}
  prompt=select:
    count: 117
    weights: {silence: -0.34, inform: 0.93, negate_inform: -0.29, request: -0.23, confirm: -0.05, reqalts: -0.09,
      negate: -0.41, thanks_bye: -0.01, bye: 0.59, pardon: -0.06, restart: -0.05}
  prompt=new_offer:
    count: 2145
    weights: {silence: -0.16, inform: -0.04, negate_inform: -0.19, instead: -0.18, request: 0.8, confirm: 0.69,
      reqalts: 0.32, negate: -0.05, thanks_bye: -0.57, bye: -0.07, thanks: -0.31, ack: -0.37, pardon: 0.24,
      restart: -0.12}
  prompt=same_offer:
    count: 994
    weights: {silence: -0.05, inform: -0.78, negate_inform: 0.34, instead: -0.59, request: 0.54, confirm: -0.07,
      reqalts: 0.17, thanks_bye: 0.27, bye: -0.11, thanks: 0.38, ack: -0.38, pardon: -0.04, restart: 0.32}
  prompt=answer:
    count: 2697
    weights: {silence: -0.01, inform: -0.37, negate_inform: -0.09, instead: -0.12, confirm: -0.25, reqalts: -0.08,
      negate: 0.15, thanks_bye: 0.38, bye: 0.11, thanks: 0.04, ack: 0.09, pardon: 0.22, restart: -0.07}
  prompt=no_match:
    count: 634
    weights: {silence: -0.62, inform: 0.07, instead: 1.0, request: 0.27, confirm: -0.43, reqalts: 0.3,
      thanks_bye: -0.58, bye: -0.07, thanks: -0.16, ack: 0.61, pardon: -0.38}
  prompt=wrong_no_match:
    count: 577
    weights: {silence: 0.29, inform: -0.14, negate_inform: -0.49, instead: 0.05, request: -0.48, confirm: 0.44,
      reqalts: -0.31, negate: -0.23, thanks_bye: 0.62, bye: -0.13, thanks: 0.34, ack: -0.24, pardon: 0.12,
      restart: 0.16}
  prompt=no_other:
    count: 38
    weights: {silence: 0.41, inform: -0.29, instead: -0.03, request: 0.46, confirm: -0.06, thanks_bye: -0.04,
      bye: 0.09, thanks: -0.26, ack: -0.21, pardon: -0.09}
  prompt=anything_else:
    count: 62
    weights: {silence: 0.16, inform: -0.12, instead: -0.21, request: 0.59, confirm: -0.21, reqalts: -0.34,
      thanks_bye: 0.29, bye: 0.39, thanks: -0.26, ack: -0.19, pardon: -0.1}
  prompt=reject:
    count: 10
    weights: {silence: 0.25, inform: 0.4, instead: -0.07, request: -0.47, confirm: -0.03, reqalts: -0.04,
      thanks_bye: 0.35, bye: -0.19, thanks: -0.1, ack: -0.04, pardon: -0.04, restart: -0.01}
  phase=searching:
    count: 5122
    weights: {silence: -0.07, inform: 0.29, affirm_inform: 0.13, negate_inform: -0.17, hello_inform: -0.08,
      instead: 0.24, negate: 0.03, thanks_bye: -0.07, bye: 0.01, hello: -0.05, pardon: -0.24, restart: -0.02}
  phase=bad_offer:
    count: 478
    weights: {silence: 0.03, inform: 0.25, affirm_inform: 0.15, negate_inform: 0.06, instead: 0.3, request: 0.1,
      confirm: 0.16, reqalts: -0.54, affirm: -0.19, negate: -0.23, thanks_bye: -0.02, bye: -0.3, pardon: 0.17,
      restart: 0.07}
  phase=untested_offer:
    count: 228
    weights: {silence: 0.26, inform: 0.42, affirm_inform: -0.11, negate_inform: -0.01, instead: -0.29,
      request: -0.05, confirm: -0.07, reqalts: -0.5, affirm: 0.37, thanks_bye: 0.26, bye: -0.01, pardon: -0.25,
      restart: -0.01}
  phase=wants_another:
    count: 431
    weights: {silence: -0.06, inform: 0.2, affirm_inform: -0.2, negate_inform: -0.05, instead: -0.31,
      request: 0.05, confirm: -0.12, reqalts: 0.88, affirm: 0.24, negate: -0.04, thanks_bye: 0.01, bye: 0.12,
      thanks: -0.35, ack: -0.46, pardon: 0.09}
  phase=asking:
    count: 3433
    weights: {silence: 0.19, inform: -0.04, affirm_inform: -0.04, negate_inform: -0.04, instead: -0.14,
      request: 0.3, confirm: 0.03, reqalts: -0.32, affirm: -0.04, negate: 0.31, thanks_bye: 0.43, bye: -0.09,
      thanks: -0.21, ack: -0.27, pardon: -0.06}
  phase=done:
    count: 1596
    weights: {silence: 0.04, inform: -0.6, negate_inform: -0.08, instead: -0.26, request: -0.14, confirm: -0.19,
      reqalts: -0.2, affirm: 0.6, negate: -0.09, thanks_bye: 0.46, bye: 0.42, thanks: 0.2, ack: -0.03,
      pardon: -0.13}
  cue=none:
    count: 9230
    weights: {silence: 0.24, inform: 0.87, affirm_inform: 0.44, negate_inform: -0.96, hello_inform: -0.08,
      instead: -0.03, request: 0.38, confirm: -0.35, reqalts: 0.22, affirm: 1.09, negate: 0.09, thanks_bye: 0.48,
      bye: -0.16, thanks: -0.55, hello: -0.05, ack: 0.13, pardon: -1.75}
  cue=explicit_confirm:
    count: 191
    weights: {silence: -0.25, inform: 0.29, negate_inform: 0.14, request: -0.35, confirm: -0.02, reqalts: -0.08,
      affirm: -0.05, negate: 0.11, thanks_bye: -0.09, bye: 0.57, pardon: -0.08, restart: -0.19}
  cue=implicit_confirm:
    count: 823
    weights: {silence: -0.83, inform: -0.46, negate_inform: 0.53, instead: -0.15, request: -0.39, confirm: -0.25,
      reqalts: -0.12, negate: -0.21, thanks_bye: 0.04, bye: 0.65, thanks: 0.34, ack: -0.24, pardon: 0.75,
      restart: 0.34}
  cue=reject:
    count: 6
    weights: {silence: -0.17, inform: 0.25, instead: -0.05, request: -0.05, confirm: -0.01, reqalts: -0.02,
      thanks_bye: 0.35, bye: -0.19, thanks: -0.09, ack: -0.01, pardon: -0.01, restart: -0.01}
  cue=system_repeat:
    count: 633
    weights: {silence: 0.86, inform: 0.2, affirm_inform: -1.26, instead: -0.21, request: 0.37, confirm: 0.09,
      reqalts: -0.62, affirm: -0.27, thanks_bye: 0.22, bye: -0.2, thanks: 0.31, ack: -0.2, pardon: 0.74,
      restart: -0.04}
  cue=non_sequitur:
    count: 405
    weights: {silence: 0.53, inform: -0.63, affirm_inform: 0.75, instead: -0.02, request: 0.29, confirm: 0.34,
      reqalts: -0.07, affirm: 0.22, negate: -0.01, thanks_bye: 0.07, bye: -0.52, thanks: -0.37, ack: -0.45,
      pardon: -0.08, restart: -0.05}
  last_move=silence:
    count: 2366
    weights: {silence: 1.17, inform: 0.47, affirm_inform: -0.28, negate_inform: -0.04, hello_inform: -0.08,
      instead: -0.31, request: 0.2, confirm: -0.37, reqalts: -0.47, affirm: -0.04, negate: -0.05, thanks_bye: -0.08,
      bye: -0.13, thanks: -0.29, hello: -0.05, ack: -0.05, pardon: 0.15, restart: 0.24}
  last_move=inform:
    count: 4227
    weights: {silence: 0.33, inform: 0.69, affirm_inform: -0.28, negate_inform: 0.05, instead: 0.23, request: 0.28,
      confirm: 0.6, reqalts: 0.36, affirm: 0.19, negate: 0.11, thanks_bye: -0.22, bye: -0.64, thanks: -0.57,
      ack: -0.79, pardon: -0.25, restart: -0.09}
  last_move=affirm_inform:
    count: 59
    weights: {silence: -0.37, affirm_inform: 0.41, negate_inform: -0.15, instead: 0.06, request: -0.08,
      confirm: 0.97, reqalts: -0.26, affirm: 0.36, negate: -0.38, thanks_bye: -0.06, bye: -0.17, thanks: -0.11,
      ack: -0.1, pardon: -0.11, restart: -0.01}
  last_move=negate_inform:
    count: 31
    weights: {silence: -0.29, inform: 0.23, affirm_inform: 0.36, negate_inform: 0.33, instead: -0.06,
      request: -0.13, confirm: -0.09, reqalts: -0.12, affirm: -0.26, negate: -0.18, thanks_bye: -0.4,
      bye: -0.12, thanks: -0.02, ack: 0.87, pardon: -0.08, restart: -0.04}
  last_move=hello_inform:
    count: 18
    weights: {silence: -0.6, inform: -0.23, affirm_inform: 0.49, instead: 0.09, request: 0.77, confirm: -0.08,
      reqalts: -0.04, affirm: -0.33, thanks_bye: -0.02, ack: -0.01, pardon: -0.04}
  last_move=instead:
    count: 473
    weights: {silence: -0.03, inform: 0.32, affirm_inform: -0.09, negate_inform: 0.27, instead: 1.17,
      request: -0.17, confirm: 0.75, reqalts: 0.43, affirm: -0.26, negate: -0.32, thanks_bye: 0.08, bye: -0.54,
      thanks: -0.35, ack: -0.44, pardon: -0.62, restart: -0.21}
  last_move=request:
    count: 3115
    weights: {silence: 0.07, inform: 0.01, affirm_inform: 0.06, negate_inform: -0.49, instead: -0.78,
      request: 1.33, confirm: -0.78, reqalts: -0.53, affirm: 0.26, negate: 0.19, thanks_bye: 0.7, bye: -0.25,
      thanks: 0.4, ack: -0.24, pardon: 0.21, restart: -0.13}
  last_move=confirm:
    count: 83
    weights: {silence: -0.89, inform: 0.46, affirm_inform: 0.72, negate_inform: 0.21, instead: -0.01,
      request: 0.58, confirm: 0.04, reqalts: -0.21, affirm: 0.51, negate: -0.11, thanks_bye: -0.33, bye: -0.31,
      thanks: -0.34, ack: -0.18, pardon: -0.13, restart: -0.02}
  last_move=reqalts:
    count: 321
    weights: {silence: -0.03, inform: -0.09, affirm_inform: -0.29, negate_inform: -0.05, instead: 0.32,
      request: 0.34, confirm: -0.36, reqalts: 0.63, affirm: 0.43, negate: -0.03, thanks_bye: -0.58, bye: -0.02,
      thanks: -0.31, ack: -0.45, pardon: 0.53, restart: -0.05}
  last_move=affirm:
    count: 336
    weights: {silence: -0.08, inform: -0.02, affirm_inform: -0.55, negate_inform: -0.12, instead: 0.33,
      request: 0.16, confirm: 0.13, reqalts: 0.39, affirm: 0.42, negate: 0.14, thanks_bye: 0.15, bye: -0.4,
      thanks: -0.36, ack: 0.08, pardon: -0.12, restart: -0.14}
  last_move=negate:
    count: 90
    weights: {silence: 0.17, inform: 0.43, affirm_inform: -0.32, negate_inform: 0.12, instead: 0.13, request: -0.34,
      confirm: 0.02, affirm: 0.23, negate: 0.41, thanks_bye: -0.23, bye: 0.17, thanks: -0.16, ack: -0.18,
      pardon: -0.32, restart: -0.15}
  last_move=thanks_bye:
    count: 41
    weights: {silence: 0.05, inform: -0.08, negate_inform: -0.03, instead: -0.33, request: -0.36, confirm: -0.16,
      reqalts: -0.24, negate: -0.03, thanks_bye: 1.47, bye: 0.24, thanks: -0.3, ack: -0.14, pardon: -0.08,
      restart: -0.01}
  last_move=bye:
    count: 18
    weights: {silence: 0.2, inform: -1.19, affirm_inform: -0.03, negate_inform: -0.12, instead: -0.39,
      request: -0.42, confirm: -0.07, reqalts: -0.31, affirm: -0.37, negate: 0.39, thanks_bye: 0.76, bye: 0.39,
      thanks: 0.49, ack: -0.06, pardon: -0.06, restart: 0.79}
  last_move=thanks:
    count: 58
    weights: {silence: 0.19, inform: -0.72, negate_inform: -0.1, instead: -0.29, request: -1.01, confirm: -0.45,
      reqalts: -0.37, negate: -0.09, thanks_bye: 0.47, bye: 1.48, thanks: 0.71, ack: 0.49, pardon: -0.21,
      restart: -0.1}
  last_move=hello:
    count: 15
    weights: {silence: -0.32, inform: -0.02, negate_inform: -0.01, instead: 0.03, request: -0.58, confirm: -0.05,
      reqalts: 0.95, negate: -0.02, thanks_bye: 0.19, bye: -0.12, thanks: -0.02, pardon: -0.02}
  last_move=ack:
    count: 15
    weights: {silence: 0.44, inform: -0.29, affirm_inform: -0.03, instead: -0.18, request: 0.14, confirm: -0.16,
      reqalts: -0.26, affirm: -0.6, negate: -0.01, thanks_bye: -0.77, bye: 0.23, thanks: 1.07, ack: 0.53,
      pardon: -0.09, restart: -0.02}
  last_move=pardon:
    count: 18
    weights: {silence: 0.27, inform: 0.01, affirm_inform: -0.23, negate_inform: -0.14, instead: -0.37,
      request: -0.12, confirm: -0.12, reqalts: 0.22, affirm: 0.44, negate: -0.04, thanks_bye: 0.11, bye: 0.41,
      thanks: -0.19, ack: -0.1, pardon: -0.14, restart: -0.02}
  trouble=0:
    count: 9243
    weights: {silence: -0.14, inform: 0.23, affirm_inform: 0.7, negate_inform: 0.8, hello_inform: -0.08,
      instead: 0.14, request: 0.23, confirm: -0.21, reqalts: -0.06, affirm: 0.07, negate: 0.31, thanks_bye: 0.25,
      bye: -0.36, thanks: -0.36, hello: -0.05, ack: -0.44, pardon: -0.43, restart: -0.59}
  trouble=1:
    count: 1206
    weights: {silence: -0.15, inform: 0.33, affirm_inform: -0.13, negate_inform: 0.03, instead: -0.02,
      request: 0.12, confirm: 0.61, reqalts: 0.05, affirm: 0.36, negate: 0.06, thanks_bye: -0.22, bye: -0.57,
      thanks: -0.36, ack: -0.14, pardon: -0.2, restart: 0.22}
  trouble=2:
    count: 387
    weights: {silence: 0.25, inform: -0.14, affirm_inform: -0.34, negate_inform: -0.5, instead: -0.42,
      request: 0.21, confirm: 0.38, reqalts: -0.22, affirm: 0.23, negate: 0.06, thanks_bye: 0.11, bye: 0.7,
      thanks: -0.18, pardon: 0.16, restart: -0.29}
  trouble=3+:
    count: 452
    weights: {silence: 0.42, inform: 0.09, affirm_inform: -0.3, negate_inform: -0.62, instead: -0.16,
      request: -0.29, confirm: -0.97, reqalts: -0.45, affirm: 0.32, negate: -0.46, thanks_bye: 0.93, bye: 0.39,
      thanks: 0.52, ack: -0.18, pardon: 0.04, restart: 0.71}
  prompt=open phase=searching:
    count: 1564
    weights: {silence: -0.19, inform: 0.33, hello_inform: -0.08, hello: -0.05, pardon: -0.01}
  prompt=ask_wanted phase=searching:
    count: 920
    weights: {silence: -0.01, inform: 0.42, thanks_bye: -0.1, bye: -0.06, pardon: -0.22, restart: -0.02}
  prompt=ask_free phase=searching:
    count: 934
    weights: {silence: -0.05, inform: 0.48, thanks_bye: -0.08, bye: -0.01, pardon: -0.34}
  prompt=ask_free phase=bad_offer:
    count: 13
    weights: {silence: -0.28, inform: 0.61, request: -0.15, confirm: -0.08, reqalts: -0.02, thanks_bye: -0.05,
      bye: -0.02, pardon: -0.01}
  prompt=ask_free phase=asking:
    count: 11
    weights: {silence: -0.11, inform: 0.54, request: -0.3, confirm: -0.08, reqalts: -0.04, pardon: -0.01}
  prompt=confirm_right phase=searching:
    count: 335
    weights: {silence: -0.86, inform: -0.09, affirm_inform: 0.13, instead: -0.24, affirm: 0.04, thanks_bye: 0.52,
      bye: -0.01, pardon: 0.52, restart: -0.01}
  prompt=confirm_right phase=bad_offer:
    count: 18
    weights: {silence: 0.49, inform: -0.32, affirm_inform: 0.15, instead: -0.06, request: -0.47, confirm: 0.38,
      reqalts: -0.04, affirm: -0.02, thanks_bye: 0.12, bye: -0.12, pardon: -0.1}
  prompt=confirm_right phase=wants_another:
    count: 23
    weights: {silence: 0.53, affirm_inform: -0.2, request: -0.19, reqalts: -0.31, affirm: 0.24, thanks_bye: -0.02,
      bye: -0.01, thanks: -0.02, ack: -0.01, pardon: -0.01}
  prompt=confirm_right phase=asking:
    count: 34
    weights: {silence: 0.3, inform: -0.59, affirm_inform: -0.04, instead: -0.01, request: 0.41, confirm: -0.24,
      reqalts: -0.08, affirm: 0.4, thanks_bye: -0.07, thanks: -0.02, ack: -0.02, pardon: -0.06}
  prompt=confirm_wrong phase=searching:
    count: 144
    weights: {silence: -0.27, inform: -0.12, negate_inform: 0.17, affirm: -0.04, negate: 0.33, thanks_bye: 0.3,
      bye: -0.15, pardon: -0.06, restart: -0.15}
  prompt=confirm_wrong phase=asking:
    count: 6
    weights: {silence: 0.09, inform: -0.06, negate_inform: 0.17, request: -0.21, reqalts: -0.03, affirm: -0.45,
      negate: 0.53, thanks_bye: -0.04, bye: -0.01}
  prompt=select phase=searching:
    count: 107
    weights: {silence: 0.25, inform: -0.26, negate_inform: -0.24, negate: -0.37, thanks_bye: 0.11, bye: 0.61,
      pardon: -0.06, restart: -0.04}
  prompt=new_offer phase=bad_offer:
    count: 140
    weights: {silence: -0.09, inform: -0.38, negate_inform: -0.19, instead: -0.25, request: 0.8, confirm: 0.23,
      reqalts: -0.04, negate: -0.05, thanks_bye: -0.31, bye: -0.02, pardon: 0.44, restart: -0.12}
  prompt=new_offer phase=untested_offer:
    count: 163
    weights: {silence: 0.14, inform: 0.38, instead: 0.16, request: -0.46, confirm: 0.05, reqalts: -0.08,
      thanks_bye: -0.03, pardon: -0.16}
  prompt=new_offer phase=wants_another:
    count: 205
    weights: {silence: -0.36, inform: 0.15, instead: -0.15, request: -0.15, confirm: 0.01, reqalts: 0.59,
      thanks: -0.12, ack: -0.14, pardon: 0.16}
  prompt=new_offer phase=asking:
    count: 1637
    weights: {silence: 0.15, inform: -0.2, instead: 0.06, request: 0.61, confirm: 0.4, reqalts: -0.14,
      thanks_bye: -0.23, bye: -0.04, thanks: -0.19, ack: -0.23, pardon: -0.19}
  prompt=same_offer phase=bad_offer:
    count: 129
    weights: {silence: -0.36, inform: -0.43, negate_inform: 0.34, instead: -0.03, request: 0.28, confirm: 0.38,
      reqalts: -0.02, bye: -0.13, pardon: -0.36, restart: 0.33}
  prompt=same_offer phase=untested_offer:
    count: 44
    weights: {silence: 0.13, inform: 0.16, instead: -0.26, request: -0.12, confirm: 0.17, reqalts: -0.37,
      thanks_bye: 0.35, bye: -0.01, pardon: -0.05}
  prompt=same_offer phase=wants_another:
    count: 175
    weights: {silence: -0.04, inform: -0.15, instead: -0.15, request: 0.13, confirm: -0.11, reqalts: 0.15,
      thanks_bye: 0.08, bye: 0.15, thanks: 0.01, ack: -0.2, pardon: 0.12}
  prompt=same_offer phase=asking:
    count: 535
    weights: {silence: -0.04, inform: -0.21, instead: -0.12, request: -0.31, confirm: -0.4, reqalts: 0.39,
      thanks_bye: 0.16, bye: -0.15, thanks: 0.19, ack: 0.15, pardon: 0.35}
  prompt=same_offer phase=done:
    count: 111
    weights: {silence: 0.26, inform: -0.16, instead: -0.04, request: 0.56, confirm: -0.11, reqalts: 0.02,
      thanks_bye: -0.31, bye: 0.02, thanks: 0.18, ack: -0.33, pardon: -0.1}
  prompt=answer phase=bad_offer:
    count: 139
    weights: {silence: 0.1, inform: 0.7, negate_inform: -0.09, instead: 0.28, request: -0.3, confirm: -0.52,
      reqalts: -0.28, negate: 0.15, thanks_bye: -0.03, bye: -0.26, pardon: 0.32, restart: -0.07}
  prompt=answer phase=untested_offer:
    count: 11
    weights: {silence: 0.44, inform: -0.55, instead: -0.04, request: 0.24, confirm: -0.03, reqalts: -0.03,
      pardon: -0.03}
  prompt=answer phase=wants_another:
    count: 23
    weights: {silence: -0.73, inform: 0.34, instead: -0.02, request: 0.33, confirm: -0.01, reqalts: 0.6,
      thanks: -0.22, ack: -0.11, pardon: -0.19}
  prompt=answer phase=asking:
    count: 1070
    weights: {silence: 0.09, inform: -0.5, instead: -0.19, request: 0.95, confirm: 0.4, reqalts: -0.26,
      thanks: -0.31, ack: -0.28, pardon: 0.1}
  prompt=answer phase=done:
    count: 1454
    weights: {silence: 0.08, inform: -0.36, instead: -0.16, request: -1.23, confirm: -0.08, reqalts: -0.12,
      thanks_bye: 0.42, bye: 0.37, thanks: 0.57, ack: 0.48, pardon: 0.02}
  prompt=no_match phase=searching:
    count: 604
    weights: {silence: 0.27, inform: -0.76, instead: 0.91, thanks_bye: -0.06, bye: -0.01, pardon: -0.34}
  prompt=no_match phase=asking:
    count: 24
    weights: {silence: -0.67, inform: 0.15, instead: 0.31, request: -0.17, confirm: -0.39, reqalts: 0.33,
      thanks_bye: -0.04, thanks: -0.13, ack: 0.63, pardon: -0.04}
  prompt=wrong_no_match phase=searching:
    count: 511
    weights: {silence: 0.6, inform: 0.15, negate_inform: -0.1, instead: -0.37, negate: 0.07, thanks_bye: -0.51,
      bye: -0.35, pardon: 0.28, restart: 0.22}
  prompt=wrong_no_match phase=bad_offer:
    count: 19
    weights: {silence: -0.14, inform: -0.45, negate_inform: -0.16, instead: 0.67, request: -0.21, confirm: -0.05,
      reqalts: -0.08, negate: -0.07, thanks_bye: 0.82, bye: -0.21, pardon: -0.06, restart: -0.07}
  prompt=wrong_no_match phase=asking:
    count: 42
    weights: {silence: 0.25, inform: -0.08, negate_inform: -0.21, instead: -0.14, request: -0.14, confirm: 0.5,
      reqalts: -0.22, negate: -0.23, thanks_bye: -0.03, bye: 0.17, thanks: 0.44, ack: -0.21, pardon: -0.1}
  prompt=no_other phase=asking:
    count: 28
    weights: {silence: 0.26, request: 0.11, thanks_bye: -0.07, thanks: -0.06, ack: -0.17, pardon: -0.07}
  prompt=no_other phase=done:
    count: 9
    weights: {silence: 0.32, request: -0.2, thanks_bye: 0.03, bye: 0.1, thanks: -0.19, ack: -0.04, pardon: -0.02}
  prompt=anything_else phase=bad_offer:
    count: 10
    weights: {silence: 0.02, inform: -0.16, instead: -0.16, request: 0.43, confirm: -0.09, reqalts: -0.03,
      thanks_bye: -0.42, bye: 0.47, pardon: -0.05}
  prompt=anything_else phase=asking:
    count: 39
    weights: {silence: 0.05, inform: 0.05, instead: -0.05, request: -0.04, confirm: -0.12, reqalts: -0.23,
      thanks_bye: 0.62, bye: -0.02, thanks: -0.11, ack: -0.11, pardon: -0.04}
  prompt=anything_else phase=done:
    count: 13
    weights: {silence: 0.09, request: 0.2, reqalts: -0.07, thanks_bye: 0.09, bye: -0.06, thanks: -0.15,
      ack: -0.08, pardon: -0.02}
  prompt=open last_move=silence:
    count: 1562
    weights: {silence: -0.12, inform: 0.25, hello_inform: -0.08, hello: -0.05}
  prompt=ask_wanted last_move=silence:
    count: 162
    weights: {silence: 0.35, inform: -0.26, pardon: -0.09}
  prompt=ask_wanted last_move=inform:
    count: 700
    weights: {silence: -0.02, inform: 0.23, request: -0.04, confirm: -0.01, reqalts: -0.01, thanks_bye: 0.02,
      bye: -0.05, pardon: -0.1, restart: -0.02}
  prompt=ask_wanted last_move=affirm_inform:
    count: 7
    weights: {silence: 0.48, inform: -0.41, thanks_bye: -0.06}
  prompt=ask_wanted last_move=request:
    count: 5
    weights: {silence: -0.36, inform: 0.4, thanks_bye: -0.04}
  prompt=ask_wanted last_move=affirm:
    count: 32
    weights: {silence: -0.13, inform: 0.2, thanks_bye: -0.05, pardon: -0.02}
  prompt=ask_wanted last_move=hello:
    count: 7
    weights: {silence: 0.25, inform: -0.25, pardon: -0.01}
  prompt=ask_free last_move=silence:
    count: 114
    weights: {silence: 0.31, inform: -0.09, request: -0.16, reqalts: -0.01, pardon: -0.04}
  prompt=ask_free last_move=inform:
    count: 733
    weights: {silence: 0.66, inform: 0.12, request: -0.23, confirm: -0.14, reqalts: -0.11, thanks_bye: -0.08,
      bye: -0.01, pardon: -0.21}
  prompt=ask_free last_move=affirm_inform:
    count: 17
    weights: {silence: -0.24, inform: 0.25, pardon: -0.01}
  prompt=ask_free last_move=negate_inform:
    count: 5
    weights: {silence: -0.09, inform: 0.14, request: -0.02, confirm: -0.01, thanks_bye: -0.02}
  prompt=ask_free last_move=hello_inform:
    count: 8
    weights: {silence: -0.16, inform: 0.17, pardon: -0.01}
  prompt=ask_free last_move=instead:
    count: 11
    weights: {silence: -0.18, inform: 0.18}
  prompt=ask_free last_move=request:
    count: 7
    weights: {silence: -0.32, inform: 0.4, request: -0.03, thanks_bye: -0.04}
  prompt=ask_free last_move=affirm:
    count: 55
    weights: {silence: 0.22, inform: -0.07, request: -0.04, confirm: -0.03, reqalts: -0.01, pardon: -0.07}
  prompt=confirm_right last_move=silence:
    count: 23
    weights: {silence: 0.32, inform: 0.84, affirm_inform: -0.28, instead: -0.03, request: -0.2, confirm: -0.1,
      reqalts: -0.01, affirm: -0.36, thanks_bye: -0.04, bye: -0.01, pardon: -0.13}
  prompt=confirm_right last_move=inform:
    count: 267
    weights: {silence: -0.1, inform: -0.17, affirm_inform: -0.28, instead: -0.02, request: -0.06, confirm: 0.27,
      reqalts: -0.06, affirm: 0.05, thanks_bye: -0.39, bye: -0.03, pardon: 0.8}
  prompt=confirm_right last_move=instead:
    count: 36
    weights: {silence: 0.03, inform: -0.08, affirm_inform: -0.09, instead: -0.21, request: -0.07, confirm: 0.57,
      reqalts: -0.09, affirm: 0.17, thanks_bye: -0.1, bye: -0.01, pardon: -0.13}
  prompt=confirm_right last_move=request:
    count: 10
    weights: {silence: 0.32, inform: -0.06, affirm_inform: 0.06, request: -0.41, reqalts: -0.02, affirm: 0.26,
      thanks_bye: -0.11, thanks: -0.01, ack: -0.02}
  prompt=confirm_right last_move=confirm:
    count: 7
    weights: {silence: -0.17, inform: -0.27, affirm_inform: 0.72, instead: -0.06, request: -0.12, confirm: -0.59,
      affirm: 0.51, thanks_bye: -0.02}
  prompt=confirm_right last_move=reqalts:
    count: 23
    weights: {silence: 0.45, inform: -0.03, affirm_inform: -0.29, request: -0.27, reqalts: -0.22, affirm: 0.43,
      thanks_bye: -0.03, bye: -0.01, thanks: -0.02, ack: -0.01, pardon: -0.01}
  prompt=confirm_right last_move=affirm:
    count: 20
    weights: {silence: 0.44, inform: -0.52, affirm_inform: -0.55, request: -0.11, confirm: -0.03, reqalts: -0.01,
      affirm: 0.02, thanks_bye: 0.83, pardon: -0.08}
  prompt=confirm_right last_move=negate:
    count: 12
    weights: {silence: -0.32, inform: 0.46, affirm_inform: -0.32, reqalts: -0.03, affirm: 0.25, thanks_bye: -0.02,
      pardon: -0.02}
  prompt=confirm_wrong last_move=silence:
    count: 30
    weights: {silence: 0.82, inform: -0.48, negate_inform: -0.23, request: -0.15, reqalts: -0.02, affirm: 0.33,
      negate: 0.14, thanks_bye: -0.28, bye: -0.1, pardon: -0.01, restart: -0.03}
  prompt=confirm_wrong last_move=inform:
    count: 66
    weights: {silence: 0.77, inform: -0.33, negate_inform: -0.11, request: -0.1, confirm: -0.01, reqalts: -0.02,
      affirm: 0.15, negate: -0.43, thanks_bye: 0.23, bye: -0.05, pardon: -0.03, restart: -0.06}
  prompt=confirm_wrong last_move=negate_inform:
    count: 6
    weights: {silence: -0.15, inform: 0.18, negate_inform: 0.4, request: -0.02, affirm: -0.25, negate: -0.11,
      thanks_bye: -0.04, bye: -0.01}
  prompt=confirm_wrong last_move=instead:
    count: 12
    weights: {silence: -0.31, inform: -0.15, negate_inform: 0.1, affirm: -0.43, negate: 0.17, thanks_bye: 0.66,
      bye: -0.01, restart: -0.01}
  prompt=confirm_wrong last_move=affirm:
    count: 23
    weights: {silence: -0.5, inform: -0.1, negate_inform: 0.06, request: -0.04, reqalts: -0.01, affirm: 0.4,
      negate: 0.49, thanks_bye: -0.24, bye: -0.02, pardon: -0.01, restart: -0.03}
  prompt=confirm_wrong last_move=negate:
    count: 15
    weights: {silence: -0.42, inform: -0.03, negate_inform: 0.42, request: -0.01, affirm: -0.02, negate: 0.21,
      thanks_bye: -0.1, bye: -0.03, restart: -0.01}
  prompt=select last_move=silence:
    count: 18
    weights: {silence: 0.51, inform: -0.17, negate_inform: -0.14, negate: -0.11, thanks_bye: -0.01, bye: -0.05,
      pardon: -0.03}
  prompt=select last_move=inform:
    count: 80
    weights: {silence: -0.22, inform: -0.22, negate_inform: -0.04, request: -0.23, reqalts: -0.08, negate: -0.01,
      thanks_bye: 0.18, bye: 0.68, pardon: -0.03, restart: -0.03}
  prompt=select last_move=instead:
    count: 6
    weights: {silence: -0.17, inform: 0.25, thanks_bye: -0.06, bye: -0.01}
  prompt=select last_move=affirm:
    count: 6
    weights: {silence: -0.14, inform: 0.39, negate_inform: -0.05, negate: -0.15, thanks_bye: -0.04, bye: -0.01}
  prompt=new_offer last_move=silence:
    count: 129
    weights: {silence: 0.09, inform: -0.45, negate_inform: -0.14, instead: 0.36, request: -0.49, confirm: 0.15,
      reqalts: -0.75, negate: -0.23, thanks_bye: 0.49, bye: 0.62, thanks: -0.18, ack: 0.28, pardon: 0.25,
      restart: -0.02}
  prompt=new_offer last_move=inform:
    count: 1377
    weights: {silence: -0.17, inform: -0.13, negate_inform: -0.48, instead: 0.17, request: 0.66, confirm: 0.31,
      reqalts: 0.43, negate: 0.44, thanks_bye: -0.29, bye: -0.23, thanks: -0.46, ack: -0.13, pardon: -0.07,
      restart: -0.05}
  prompt=new_offer last_move=affirm_inform:
    count: 14
    weights: {silence: 0.22, inform: -0.04, negate_inform: -0.02, instead: -0.1, request: -0.01, confirm: 0.3,
      reqalts: -0.18, negate: -0.01, thanks_bye: -0.01, bye: -0.02, thanks: -0.03, ack: -0.06, pardon: -0.04}
  prompt=new_offer last_move=instead:
    count: 247
    weights: {silence: -0.44, inform: -0.69, negate_inform: 0.6, instead: 0.65, request: 0.67, confirm: 0.72,
      reqalts: 0.03, negate: -0.16, thanks_bye: -0.25, bye: -0.23, thanks: -0.21, ack: -0.35, pardon: -0.3,
      restart: -0.04}
  prompt=new_offer last_move=request:
    count: 38
    weights: {silence: 0.5, inform: 0.15, instead: -0.16, request: -0.73, confirm: -0.03, reqalts: 0.78,
      negate: -0.01, thanks_bye: -0.27, bye: -0.05, thanks: -0.11, ack: -0.04, pardon: -0.02}
  prompt=new_offer last_move=confirm:
    count: 19
    weights: {silence: 0.4, inform: 0.36, negate_inform: -0.04, instead: -0.18, request: 0.14, confirm: -0.27,
      reqalts: -0.27, negate: -0.01, thanks_bye: -0.04, bye: -0.02, thanks: -0.03, ack: -0.03, pardon: -0.02}
  prompt=new_offer last_move=reqalts:
    count: 178
    weights: {silence: -0.82, inform: -0.09, negate_inform: -0.03, instead: -0.22, request: 0.75, confirm: -0.24,
      reqalts: 1.11, negate: -0.01, thanks_bye: -0.01, bye: -0.03, thanks: -0.05, ack: -0.21, pardon: -0.14}
  prompt=new_offer last_move=affirm:
    count: 110
    weights: {silence: 0.08, inform: 0.45, negate_inform: -0.03, instead: -0.32, request: 0.2, confirm: -0.17,
      reqalts: -0.13, negate: -0.02, thanks_bye: -0.02, bye: -0.04, thanks: -0.1, ack: 0.37, pardon: -0.27}
  prompt=new_offer last_move=negate:
    count: 11
    weights: {silence: 0.88, inform: -0.65, negate_inform: -0.02, instead: -0.15, request: 0.21, confirm: 0.4,
      reqalts: -0.54, negate: -0.01, thanks_bye: -0.01, bye: -0.02, thanks: -0.02, ack: -0.04, pardon: -0.04}
  prompt=same_offer last_move=silence:
    count: 194
    weights: {silence: 0.11, inform: 0.17, negate_inform: 0.67, instead: -0.58, request: 0.57, confirm: -0.32,
      reqalts: 0.51, negate: -0.15, thanks_bye: 0.23, bye: -1.02, thanks: 0.58, ack: -0.01, pardon: -0.66,
      restart: -0.1}
  prompt=same_offer last_move=inform:
    count: 189
    weights: {silence: -0.18, inform: 0.31, negate_inform: 0.27, instead: -0.21, request: -0.1, confirm: 0.57,
      reqalts: -0.12, negate: 0.36, thanks_bye: 0.79, bye: -0.42, thanks: -0.53, ack: -0.46, pardon: -0.01,
      restart: -0.26}
  prompt=same_offer last_move=instead:
    count: 11
    weights: {silence: 0.31, inform: 0.39, negate_inform: -0.03, instead: -0.24, request: -0.35, confirm: -0.46,
      reqalts: 0.57, negate: -0.01, thanks_bye: 0.07, bye: -0.05, thanks: -0.1, ack: -0.06, pardon: -0.05,
      restart: -0.01}
  prompt=same_offer last_move=request:
    count: 346
    weights: {silence: 0.1, inform: 0.3, negate_inform: -0.12, instead: -0.57, request: 0.38, confirm: -0.03,
      reqalts: -0.87, negate: -0.02, thanks_bye: 0.97, bye: -0.31, thanks: 0.58, ack: -0.31, pardon: -0.06,
      restart: -0.04}
  prompt=same_offer last_move=confirm:
    count: 12
    weights: {silence: -0.5, inform: -0.13, instead: 0.6, request: 0.64, confirm: 0.09, reqalts: -0.23,
      thanks_bye: -0.25, bye: -0.02, thanks: -0.15, ack: -0.05, pardon: -0.01}
  prompt=same_offer last_move=reqalts:
    count: 108
    weights: {silence: 0.01, inform: -0.04, negate_inform: -0.02, instead: -0.33, request: 0.4, confirm: -0.01,
      reqalts: -0.08, negate: -0.01, thanks_bye: -0.36, bye: 0.05, thanks: -0.2, ack: -0.14, pardon: 0.76,
      restart: -0.03}
  prompt=same_offer last_move=affirm:
    count: 31
    weights: {silence: -0.21, inform: -0.77, negate_inform: -0.04, instead: 0.72, request: 0.09, confirm: 0.37,
      reqalts: 0.59, negate: -0.03, thanks_bye: -0.62, bye: -0.15, thanks: -0.19, ack: -0.23, pardon: 0.48,
      restart: -0.01}
  prompt=same_offer last_move=negate:
    count: 13
    weights: {silence: 0.44, inform: 0.21, negate_inform: -0.15, instead: 0.6, request: -0.12, confirm: -0.35,
      reqalts: 0.63, negate: -0.09, thanks_bye: -0.74, bye: -0.2, thanks: -0.08, ack: -0.05, pardon: -0.1}
  prompt=same_offer last_move=thanks_bye:
    count: 23
    weights: {silence: 0.86, inform: -0.54, negate_inform: -0.02, instead: -0.07, request: -0.04, confirm: -0.13,
      reqalts: -0.16, negate: -0.01, thanks_bye: 0.31, bye: 0.12, thanks: -0.2, ack: -0.09, pardon: -0.05,
      restart: -0.01}
  prompt=same_offer last_move=bye:
    count: 5
    weights: {silence: -0.03, inform: -0.2, negate_inform: -0.03, instead: -0.06, request: -0.43, confirm: -0.02,
      reqalts: -0.26, negate: -0.02, bye: 0.45, thanks: -0.17, ack: -0.03, pardon: -0.02, restart: 0.82}
  prompt=same_offer last_move=thanks:
    count: 43
    weights: {silence: -0.21, inform: -0.71, negate_inform: -0.06, instead: -0.18, request: -0.6, confirm: -0.35,
      reqalts: -0.35, negate: -0.01, thanks_bye: 0.04, bye: 1.3, thanks: 0.78, ack: 0.51, pardon: -0.13,
      restart: -0.03}
  prompt=same_offer last_move=ack:
    count: 6
    weights: {silence: -0.73, inform: -0.01, instead: -0.01, request: -0.15, confirm: -0.02, reqalts: -0.21,
      thanks_bye: 0.4, bye: -0.15, thanks: 0.3, ack: 0.63, pardon: -0.06}
  prompt=same_offer last_move=pardon:
    count: 9
    weights: {silence: 0.3, inform: -0.25, negate_inform: -0.13, instead: -0.22, request: 0.67, confirm: -0.01,
      reqalts: 0.26, negate: -0.03, thanks_bye: -0.69, bye: 0.44, thanks: -0.17, ack: -0.06, pardon: -0.09,
      restart: -0.01}
  prompt=answer last_move=request:
    count: 2662
    weights: {silence: 0.4, inform: -0.7, negate_inform: -0.35, instead: -0.24, request: 0.67, confirm: -0.72,
      reqalts: -0.39, negate: 0.25, thanks_bye: 0.15, bye: 0.34, thanks: 0.16, ack: 0.18, pardon: 0.32,
      restart: -0.06}
  prompt=answer last_move=confirm:
    count: 35
    weights: {silence: -0.41, inform: 0.33, negate_inform: 0.26, instead: 0.12, request: -0.67, confirm: 0.47,
      reqalts: 0.31, negate: -0.1, thanks_bye: 0.23, bye: -0.23, thanks: -0.12, ack: -0.09, pardon: -0.09,
      restart: -0.01}
  prompt=no_match last_move=silence:
    count: 10
    weights: {silence: 0.3, inform: -0.33, instead: 0.08, pardon: -0.05}
  prompt=no_match last_move=inform:
    count: 545
    weights: {silence: -0.53, inform: 0.52, instead: 0.12, confirm: -0.21, reqalts: 0.5, thanks: -0.05,
      ack: -0.13, pardon: -0.22}
  prompt=no_match last_move=affirm_inform:
    count: 12
    weights: {silence: -0.37, inform: 0.17, instead: 0.21, pardon: -0.01}
  prompt=no_match last_move=instead:
    count: 14
    weights: {silence: 0.75, inform: -0.09, instead: -0.01, request: -0.4, confirm: -0.08, reqalts: -0.07,
      thanks_bye: -0.04, bye: -0.01, thanks: -0.01, ack: -0.03, pardon: -0.01}
  prompt=no_match last_move=confirm:
    count: 5
    weights: {silence: -0.06, inform: -0.03, instead: -0.37, request: 0.67, confirm: -0.07, reqalts: -0.02,
      thanks_bye: -0.09, bye: -0.01, thanks: -0.02, ack: -0.01}
  prompt=no_match last_move=affirm:
    count: 36
    weights: {silence: 0.37, inform: 0.14, instead: -0.3, request: -0.1, reqalts: -0.01, thanks: -0.02,
      ack: -0.02, pardon: -0.04}
  prompt=wrong_no_match last_move=silence:
    count: 91
    weights: {silence: -0.02, inform: -0.18, negate_inform: -0.21, instead: -0.11, request: 0.28, confirm: -0.03,
      reqalts: -0.08, negate: 0.3, thanks_bye: -0.56, bye: -0.13, thanks: -0.53, ack: -0.12, pardon: 1.0,
      restart: 0.38}
  prompt=wrong_no_match last_move=inform:
    count: 262
    weights: {silence: 0.46, inform: 0.34, negate_inform: 0.42, instead: 0.24, request: -0.51, confirm: -0.08,
      reqalts: -0.14, negate: -0.24, thanks_bye: -0.42, bye: -0.5, thanks: 0.48, ack: -0.04, pardon: -0.36,
      restart: 0.34}
  prompt=wrong_no_match last_move=instead:
    count: 133
    weights: {silence: 0.09, inform: 0.39, negate_inform: -0.39, instead: 0.99, request: -0.03, reqalts: -0.01,
      negate: -0.32, thanks_bye: -0.19, bye: -0.23, thanks: -0.03, pardon: -0.12, restart: -0.14}
  prompt=wrong_no_match last_move=request:
    count: 6
    weights: {silence: 0.2, inform: -0.21, negate_inform: -0.02, instead: -0.33, request: 0.17, reqalts: -0.01,
      negate: -0.03, thanks_bye: 0.45, bye: -0.09, thanks: -0.09, pardon: -0.02, restart: -0.02}
  prompt=wrong_no_match last_move=affirm:
    count: 22
    weights: {silence: -0.07, inform: 0.27, negate_inform: -0.07, instead: 0.23, request: -0.06, confirm: -0.01,
      reqalts: -0.01, negate: -0.16, thanks_bye: 0.29, bye: -0.17, thanks: -0.05, ack: -0.01, pardon: -0.09,
      restart: -0.09}
  prompt=wrong_no_match last_move=negate:
    count: 28
    weights: {silence: 0.38, inform: -0.35, negate_inform: -0.1, instead: -0.25, request: -0.13, reqalts: -0.02,
      negate: 0.4, thanks_bye: 0.17, bye: 0.22, thanks: -0.02, ack: -0.02, pardon: -0.13, restart: -0.13}
  prompt=wrong_no_match last_move=thanks_bye:
    count: 7
    weights: {silence: -0.31, inform: 0.12, instead: -0.2, request: -0.07, reqalts: -0.01, negate: -0.02,
      thanks_bye: 0.72, bye: -0.15, thanks: -0.06, ack: -0.02}
  prompt=wrong_no_match last_move=thanks:
    count: 11
    weights: {silence: 0.28, inform: -0.24, negate_inform: -0.04, instead: -0.08, request: -0.01, negate: -0.08,
      thanks_bye: -0.18, bye: 0.55, thanks: -0.06, pardon: -0.06, restart: -0.08}
  prompt=no_other last_move=silence:
    count: 17
    weights: {silence: -0.42, request: 0.58, thanks_bye: 0.33, bye: -0.28, thanks: -0.07, ack: -0.09,
      pardon: -0.04}
  prompt=no_other last_move=request:
    count: 8
    weights: {silence: 0.28, request: -0.19, thanks_bye: -0.07, thanks: -0.01, ack: -0.01}
  prompt=no_other last_move=reqalts:
    count: 6
    weights: {silence: 0.09, inform: -0.29, instead: -0.03, request: 0.36, confirm: -0.06, thanks: -0.01,
      ack: -0.04, pardon: -0.03}
  prompt=anything_else last_move=silence:
    count: 13
    weights: {silence: -0.91, inform: 0.44, instead: -0.02, request: 0.21, confirm: -0.06, reqalts: -0.08,
      thanks_bye: -0.23, bye: 0.84, thanks: -0.08, ack: -0.08, pardon: -0.03}
  prompt=anything_else last_move=inform:
    count: 5
    weights: {silence: 0.06, inform: -0.33, instead: -0.03, request: 0.53, confirm: -0.1, reqalts: -0.04,
      thanks_bye: -0.02, bye: -0.03, thanks: -0.01, ack: -0.01, pardon: -0.01}
  prompt=anything_else last_move=request:
    count: 30
    weights: {silence: -0.68, inform: 0.05, instead: -0.05, request: 0.78, reqalts: -0.02, thanks_bye: 0.1,
      bye: -0.07, thanks: -0.09, ack: -0.02}
  phase=searching unsaid=0 unshown=1+:
    count: 1700
    weights: {silence: -0.88, inform: -0.39, affirm_inform: 0.23, negate_inform: 0.12, instead: -0.16,
      affirm: 0.22, negate: 0.4, thanks_bye: 0.16, bye: -0.65, pardon: 0.66, restart: 0.3}
  phase=searching unsaid=1 unshown=0:
    count: 449
    weights: {silence: 0.7, inform: 0.09, affirm_inform: -0.26, negate_inform: -0.27, hello_inform: -0.18,
      instead: 0.9, affirm: -0.82, negate: -0.38, thanks_bye: -0.26, bye: 0.27, hello: 0.35, pardon: -0.12,
      restart: -0.03}
  phase=searching unsaid=1 unshown=1+:
    count: 1292
    weights: {silence: -0.56, inform: -0.24, affirm_inform: 0.26, negate_inform: 0.03, instead: 0.47,
      affirm: -0.19, negate: 0.62, thanks_bye: 0.54, bye: -0.11, pardon: -0.59, restart: -0.24}
  phase=searching unsaid=2+ unshown=0:
    count: 1660
    weights: {silence: 0.45, inform: 0.23, affirm_inform: -0.09, negate_inform: -0.03, hello_inform: 0.09,
      instead: -0.35, affirm: 0.78, negate: -0.59, thanks_bye: -0.38, bye: 0.51, hello: -0.4, pardon: -0.18,
      restart: -0.04}
  phase=searching unsaid=2+ unshown=1+:
    count: 21
    weights: {silence: 0.23, inform: 0.6, negate_inform: -0.02, instead: -0.62, negate: -0.02, thanks_bye: -0.13,
      bye: -0.02, pardon: -0.01, restart: -0.01}
  phase=bad_offer unsaid=0 unshown=1+:
    count: 401
    weights: {silence: -0.02, inform: 0.1, affirm_inform: 0.15, negate_inform: 0.36, instead: -0.27, request: 0.25,
      confirm: 0.12, reqalts: -0.4, affirm: -0.19, negate: -0.01, thanks_bye: -0.79, bye: 0.04, pardon: 0.55,
      restart: 0.1}
  phase=bad_offer unsaid=1 unshown=0:
    count: 42
    weights: {silence: 0.42, inform: 0.1, negate_inform: -0.56, instead: 0.45, request: 0.08, confirm: 0.52,
      reqalts: 0.4, negate: -1.05, thanks_bye: 0.02, bye: -0.11, pardon: -0.27}
  phase=bad_offer unsaid=1 unshown=1+:
    count: 34
    weights: {silence: -0.05, inform: -0.45, negate_inform: 0.29, instead: 0.14, request: -0.23, confirm: -0.45,
      reqalts: -0.53, negate: 0.9, thanks_bye: 0.75, bye: -0.22, pardon: -0.1, restart: -0.03}
  phase=untested_offer unsaid=1 unshown=0:
    count: 155
    weights: {silence: -0.4, inform: -0.31, affirm_inform: -0.11, instead: -0.37, request: 0.36, confirm: 0.35,
      reqalts: -0.07, affirm: 0.37, thanks_bye: 0.36, bye: -0.01, pardon: -0.19}
  phase=untested_offer unsaid=1 unshown=1+:
    count: 42
    weights: {silence: 0.41, inform: 0.39, negate_inform: -0.01, instead: -0.39, request: -0.06, confirm: 0.1,
      reqalts: -0.3, thanks_bye: -0.11, bye: -0.01, pardon: -0.02}
  phase=untested_offer unsaid=2+ unshown=0:
    count: 31
    weights: {silence: 0.24, inform: 0.34, instead: 0.47, request: -0.35, confirm: -0.52, reqalts: -0.13,
      pardon: -0.04}
  phase=wants_another unsaid=0 unshown=0:
    count: 372
    weights: {silence: -0.44, affirm_inform: -0.2, request: 0.07, reqalts: 0.85, affirm: 0.24, thanks_bye: -0.52,
      bye: 0.2, thanks: -0.11, ack: -0.37, pardon: 0.27}
  phase=wants_another unsaid=0 unshown=1+:
    count: 59
    weights: {silence: 0.38, inform: 0.2, negate_inform: -0.05, instead: -0.31, request: -0.02, confirm: -0.12,
      reqalts: 0.03, negate: -0.04, thanks_bye: 0.54, bye: -0.08, thanks: -0.25, ack: -0.09, pardon: -0.18}
  phase=asking unsaid=0 unshown=0:
    count: 2715
    weights: {silence: -0.05, inform: -0.59, affirm_inform: 0.27, negate_inform: -0.19, instead: 0.21,
      request: 0.55, reqalts: 0.29, affirm: -0.47, negate: 0.04, thanks_bye: 0.12, bye: 0.22, thanks: -0.34,
      ack: 0.03, pardon: -0.1}
  phase=asking unsaid=0 unshown=1+:
    count: 718
    weights: {silence: 0.24, inform: 0.55, affirm_inform: -0.31, negate_inform: 0.15, instead: -0.34,
      request: -0.25, confirm: 0.03, reqalts: -0.61, affirm: 0.42, negate: 0.26, thanks_bye: 0.31, bye: -0.31,
      thanks: 0.12, ack: -0.31, pardon: 0.04}
  phase=done unsaid=0 unshown=0:
    count: 1425
    weights: {silence: -0.21, request: -0.36, reqalts: 0.07, thanks_bye: 0.32, bye: 0.29, thanks: 0.31,
      ack: -0.51, pardon: 0.09}
  phase=done unsaid=0 unshown=1+:
    count: 171
    weights: {silence: 0.25, inform: -0.6, negate_inform: -0.08, instead: -0.26, request: 0.22, confirm: -0.19,
      reqalts: -0.28, affirm: 0.6, negate: -0.09, thanks_bye: 0.14, bye: 0.13, thanks: -0.11, ack: 0.48,
      pardon: -0.21}
  phase=searching pending=1 answered=0:
    count: 1373
    weights: {silence: -0.05, inform: 0.25, affirm_inform: 0.28, negate_inform: -0.02, hello_inform: -0.66,
      instead: 0.14, affirm: 0.18, negate: 0.05, thanks_bye: -0.02, bye: 0.32, hello: 0.27, pardon: -0.51,
      restart: -0.23}
  phase=searching pending=2+ answered=0:
    count: 3749
    weights: {silence: -0.02, inform: 0.05, affirm_inform: -0.14, negate_inform: -0.15, hello_inform: 0.57,
      instead: 0.1, affirm: -0.18, negate: -0.02, thanks_bye: -0.05, bye: -0.31, hello: -0.32, pardon: 0.27,
      restart: 0.21}
  phase=bad_offer pending=0 answered=1:
    count: 19
    weights: {silence: -0.12, inform: -0.77, affirm_inform: -0.03, negate_inform: -0.04, instead: -0.14,
      request: -0.59, confirm: -0.09, reqalts: -0.03, affirm: -0.29, negate: -0.01, thanks_bye: 1.33,
      bye: 0.9, pardon: -0.11, restart: -0.01}
  phase=bad_offer pending=0 answered=2+:
    count: 49
    weights: {silence: -0.21, inform: -0.95, negate_inform: -0.3, instead: 0.46, request: -1.27, confirm: 0.01,
      reqalts: -0.24, negate: 0.47, thanks_bye: 1.1, bye: 0.71, pardon: 0.27, restart: -0.04}
  phase=bad_offer pending=1 answered=0:
    count: 56
    weights: {silence: -0.13, inform: 0.67, affirm_inform: -0.05, negate_inform: -0.59, instead: -0.32,
      request: 0.97, confirm: -0.08, reqalts: 0.19, affirm: -0.24, negate: -0.26, thanks_bye: -0.42, bye: -0.34,
      pardon: 0.64, restart: -0.05}
  phase=bad_offer pending=1 answered=1:
    count: 64
    weights: {silence: 0.15, inform: 0.21, affirm_inform: 0.34, negate_inform: 0.51, instead: 0.79, request: 0.09,
      confirm: 0.51, reqalts: -0.35, affirm: -0.35, negate: -0.4, thanks_bye: -0.62, bye: -0.48, pardon: -0.32,
      restart: -0.08}
  phase=bad_offer pending=1 answered=2+:
    count: 15
    weights: {silence: 0.23, inform: -0.46, negate_inform: -0.1, instead: -0.36, request: 0.94, confirm: -0.3,
      reqalts: -0.04, negate: -0.05, thanks_bye: 0.58, bye: -0.35, pardon: -0.09, restart: -0.01}
  phase=bad_offer pending=2+ answered=0:
    count: 188
    weights: {silence: 0.68, inform: 0.91, affirm_inform: -0.07, negate_inform: -0.25, instead: -0.75,
      request: 0.08, confirm: -0.25, reqalts: 0.22, affirm: 0.02, negate: 0.29, thanks_bye: -0.5, bye: -0.22,
      pardon: -0.48, restart: 0.3}
  phase=bad_offer pending=2+ answered=1:
    count: 86
    weights: {silence: -0.5, inform: 0.82, affirm_inform: 0.09, negate_inform: 0.84, instead: 0.62, request: -0.12,
      confirm: 0.58, reqalts: -0.3, affirm: 0.05, negate: -0.27, thanks_bye: -1.49, bye: -0.52, pardon: 0.25,
      restart: -0.05}
  phase=untested_offer pending=1 answered=0:
    count: 76
    weights: {silence: 0.18, affirm_inform: -0.03, instead: -0.15, request: -0.21, confirm: -0.12, reqalts: 0.31,
      affirm: 0.2, thanks_bye: -0.08, pardon: -0.1}
  phase=untested_offer pending=1 answered=1:
    count: 7
    weights: {silence: 0.07, inform: -0.39, instead: -0.02, request: 0.42, confirm: -0.05, reqalts: -0.02,
      pardon: -0.01}
  phase=untested_offer pending=2+ answered=0:
    count: 136
    weights: {silence: 0.09, inform: 0.33, affirm_inform: -0.08, negate_inform: -0.01, instead: -0.05,
      request: -0.2, confirm: 0.28, reqalts: -0.73, affirm: 0.17, thanks_bye: 0.33, bye: -0.01, pardon: -0.12}
  phase=untested_offer pending=2+ answered=1:
    count: 6
    weights: {silence: 0.22, inform: 0.62, instead: -0.05, request: -0.54, confirm: -0.18, reqalts: -0.06,
      pardon: -0.01}
  phase=wants_another pending=1 answered=0:
    count: 129
    weights: {silence: 0.43, inform: 0.17, affirm_inform: -0.07, instead: -0.11, request: 0.73, confirm: -0.35,
      reqalts: 0.49, affirm: -0.08, thanks_bye: -0.32, bye: -0.16, thanks: -0.42, ack: -0.1, pardon: -0.22}
  phase=wants_another pending=1 answered=1:
    count: 25
    weights: {silence: -0.05, inform: 0.69, request: 0.04, reqalts: -0.06, thanks_bye: -0.11, bye: -0.06,
      thanks: -0.22, ack: -0.08, pardon: -0.14}
  phase=wants_another pending=1 answered=2+:
    count: 6
    weights: {silence: -0.19, inform: -0.22, instead: -0.01, request: -0.03, reqalts: -0.23, thanks_bye: 0.76,
      thanks: -0.05, ack: -0.01, pardon: -0.02}
  phase=wants_another pending=2+ answered=0:
    count: 256
    weights: {silence: 0.22, inform: -0.25, affirm_inform: -0.13, negate_inform: -0.05, instead: -0.18,
      request: -0.36, confirm: 0.25, reqalts: 0.23, affirm: 0.32, negate: -0.04, thanks_bye: -0.27, bye: 0.38,
      thanks: -0.4, ack: -0.23, pardon: 0.53}
  phase=wants_another pending=2+ answered=1:
    count: 14
    weights: {silence: -0.45, inform: -0.19, instead: -0.01, request: -0.43, reqalts: 0.52, thanks_bye: -0.04,
      bye: -0.04, thanks: 0.74, ack: -0.03, pardon: -0.06}
  phase=asking pending=1 answered=0:
    count: 632
    weights: {silence: -0.14, inform: 0.16, affirm_inform: -0.22, negate_inform: 0.35, instead: -0.11,
      request: 0.04, confirm: -0.17, reqalts: 0.32, affirm: 0.35, negate: 0.33, thanks_bye: 0.16, bye: -0.13,
      thanks: -1.27, ack: 0.33, pardon: -0.01}
  phase=asking pending=1 answered=1:
    count: 688
    weights: {silence: 0.22, inform: -0.88, affirm_inform: -0.02, negate_inform: -0.03, instead: 0.3,
      request: 0.03, confirm: 0.53, reqalts: 0.25, affirm: -0.54, negate: -0.03, thanks_bye: 0.66, bye: -0.13,
      thanks: 0.43, ack: -0.17, pardon: -0.62}
  phase=asking pending=1 answered=2+:
    count: 332
    weights: {silence: -0.1, inform: -0.04, negate_inform: -0.01, instead: -0.22, request: -0.41, confirm: -0.15,
      reqalts: -0.67, negate: -0.02, thanks_bye: 0.78, bye: -0.06, thanks: 0.85, ack: -0.55, pardon: 0.59}
  phase=asking pending=2+ answered=0:
    count: 1461
    weights: {silence: -0.02, inform: 0.14, affirm_inform: 0.2, negate_inform: -0.35, instead: 0.07, request: 0.02,
      confirm: -0.03, reqalts: -0.03, affirm: -0.03, negate: 0.03, thanks_bye: -0.58, bye: 0.27, thanks: -0.38,
      ack: 0.45, pardon: 0.24}
  phase=asking pending=2+ answered=1:
    count: 291
    weights: {silence: -0.4, inform: 0.6, instead: -0.17, request: 0.78, confirm: -0.16, reqalts: -0.04,
      affirm: 0.18, thanks_bye: -0.57, bye: -0.04, thanks: 0.25, ack: -0.24, pardon: -0.19}
  phase=asking pending=2+ answered=2+:
    count: 29
    weights: {silence: 0.63, inform: -0.02, request: -0.17, reqalts: -0.15, thanks_bye: -0.03, thanks: -0.1,
      ack: -0.1, pardon: -0.07}
  phase=done pending=0 answered=1:
    count: 444
    weights: {silence: -0.02, inform: -0.26, negate_inform: -0.08, instead: -0.1, request: 0.12, confirm: -0.1,
      reqalts: -0.12, affirm: 0.6, negate: -0.09, thanks_bye: -0.4, bye: 0.01, thanks: 0.1, ack: -0.29,
      pardon: 0.62}
  phase=done pending=0 answered=2+:
    count: 1150
    weights: {silence: 0.22, inform: -0.34, instead: -0.16, request: 0.41, confirm: -0.09, reqalts: -0.07,
      thanks_bye: -0.07, bye: 0.43, thanks: 0.16, ack: 0.26, pardon: -0.75}
  phase=searching offers=0:
    count: 5050
    weights: {silence: 0.58, inform: 0.29, affirm_inform: 0.13, negate_inform: -0.12, hello_inform: -0.08,
      instead: 0.01, negate: 0.07, thanks_bye: -0.3, bye: -0.33, hello: -0.05, pardon: -0.2, restart: 0.01}
  phase=searching offers=1:
    count: 68
    weights: {silence: -0.54, inform: 0.37, negate_inform: -0.05, instead: -0.26, negate: -0.03, thanks_bye: 0.22,
      bye: 0.34, pardon: -0.04, restart: -0.02}
  phase=bad_offer offers=1:
    count: 293
    weights: {silence: -0.38, inform: -0.14, affirm_inform: 0.13, negate_inform: 0.38, instead: 0.15,
      request: -0.2, confirm: -0.2, reqalts: -0.3, affirm: 0.44, negate: 0.34, thanks_bye: -0.39, bye: -0.14,
      pardon: 0.04, restart: 0.27}
  phase=bad_offer offers=2:
    count: 127
    weights: {silence: 0.32, inform: 0.23, affirm_inform: 0.27, negate_inform: 0.19, instead: -0.01, request: 0.45,
      confirm: 0.39, reqalts: -0.24, affirm: -0.49, negate: -0.31, thanks_bye: -0.12, bye: -0.17, pardon: -0.41,
      restart: -0.1}
  phase=bad_offer offers=3+:
    count: 58
    weights: {silence: 0.08, inform: 0.15, affirm_inform: -0.25, negate_inform: -0.5, instead: 0.16, request: -0.15,
      confirm: -0.03, affirm: -0.14, negate: -0.26, thanks_bye: 0.49, bye: 0.02, pardon: 0.54, restart: -0.1}
  phase=untested_offer offers=1:
    count: 196
    weights: {silence: -0.03, inform: 0.33, affirm_inform: -0.11, negate_inform: -0.01, instead: 0.11,
      request: -0.08, confirm: 0.09, reqalts: -0.16, affirm: 0.37, thanks_bye: -0.3, bye: -0.01, pardon: -0.21}
  phase=untested_offer offers=2:
    count: 28
    weights: {silence: 0.26, inform: 0.33, instead: -0.29, request: -0.02, confirm: 0.2, reqalts: -0.32,
      thanks_bye: -0.12, pardon: -0.03}
  phase=wants_another offers=1:
    count: 379
    weights: {silence: 0.06, inform: 0.01, affirm_inform: -0.19, instead: -0.24, request: -0.75, confirm: 0.23,
      reqalts: 0.79, thanks_bye: 0.22, bye: 0.18, thanks: -0.17, ack: -0.38, pardon: 0.25}
  phase=wants_another offers=2:
    count: 32
    weights: {silence: -0.21, inform: -0.17, affirm_inform: -0.01, instead: -0.03, request: 0.5, confirm: -0.24,
      reqalts: 0.34, affirm: 0.24, thanks_bye: -0.09, bye: -0.04, thanks: -0.13, ack: -0.05, pardon: -0.11}
  phase=wants_another offers=3+:
    count: 20
    weights: {silence: 0.08, inform: 0.36, negate_inform: -0.05, instead: -0.04, request: 0.3, confirm: -0.1,
      reqalts: -0.25, negate: -0.04, thanks_bye: -0.12, bye: -0.02, thanks: -0.06, ack: -0.03, pardon: -0.05}
  phase=asking offers=1:
    count: 2372
    weights: {inform: -0.03, affirm_inform: 0.1, negate_inform: 0.07, instead: -0.5, request: 0.16, confirm: 0.09,
      reqalts: -0.14, affirm: 0.58, negate: -0.1, thanks_bye: -0.2, bye: -0.31, thanks: 0.09, ack: -0.18,
      pardon: 0.39}
  phase=asking offers=2:
    count: 792
    weights: {silence: 0.34, inform: -0.09, affirm_inform: -0.11, negate_inform: -0.1, instead: 0.16,
      request: 0.52, confirm: 0.34, reqalts: -0.02, affirm: -0.39, negate: 0.42, thanks_bye: 0.23, bye: -0.3,
      thanks: -0.63, ack: 0.18, pardon: -0.55}
  phase=asking offers=3+:
    count: 269
    weights: {silence: -0.15, inform: 0.08, affirm_inform: -0.03, negate_inform: -0.01, instead: 0.2,
      request: -0.37, confirm: -0.4, reqalts: -0.16, affirm: -0.23, negate: -0.01, thanks_bye: 0.4, bye: 0.53,
      thanks: 0.32, ack: -0.27, pardon: 0.1}
  phase=done offers=1:
    count: 1119
    weights: {silence: -0.09, inform: -0.31, negate_inform: -0.08, instead: -0.13, request: -0.04, confirm: -0.08,
      reqalts: -0.12, affirm: 0.6, negate: -0.09, thanks_bye: 0.41, bye: 0.45, thanks: 0.37, ack: -0.63,
      pardon: -0.26}
  phase=done offers=2:
    count: 384
    weights: {silence: 0.14, inform: -0.24, instead: -0.12, request: 0.11, confirm: -0.1, reqalts: -0.55,
      thanks_bye: 0.28, bye: 0.16, thanks: 0.05, ack: -0.02, pardon: 0.29}
  phase=done offers=3+:
    count: 93
    weights: {inform: -0.05, instead: -0.02, request: -0.21, confirm: -0.02, reqalts: 0.46, thanks_bye: -0.23,
      bye: -0.19, thanks: -0.23, ack: 0.63, pardon: -0.15}
