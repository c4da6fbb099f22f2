# Written by `callersim fit`, which replaces it on the next fit into this folder.
# Words from the calls appear only if at least 3 different callers used them.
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
    count: 814
    weight: 400.5
    chances: {other: 0.2197, repeat: 0.159, rephrase: 0.4823, contradict: 0.0199, start_over: 0.0039,
      ask: 0.006, acquiesce: 0.0505, hang_up: 0.0588}
  reject:
    count: 1
    weight: 1.0
    chances: {other: 0.0573, repeat: 0.3934, rephrase: 0.1905, contradict: 0.1553, start_over: 0.0888,
      ask: 0.0721, acquiesce: 0.0129, hang_up: 0.0296}
  system_repeat:
    count: 654
    weight: 336.8
    chances: {other: 0.1971, repeat: 0.3187, rephrase: 0.4475, contradict: 0.0047, start_over: 0.0016,
      ask: 0.0013, acquiesce: 0.0031, hang_up: 0.0261}
  non_sequitur:
    count: 413
    weight: 160.1
    chances: {other: 0.249, repeat: 0.2912, rephrase: 0.3822, contradict: 0.0098, start_over: 0.0032,
      ask: 0.0026, acquiesce: 0.0382, hang_up: 0.0238}
slots:
  inform:
    count: 4421
    weights: {asked_wanted: 3.1, asked_free: 2.42, wrong: 0.47, relaxed: 0.68, unsaid: 0.55, told: -0.77,
      grounded: -1.98, indifferent: -2.18, waived: -2.29, checked: -0.61, mentioned: 0.68, said_last: 0.57,
      first: 0.45}
  inform_more:
    count: 5787
    weights: {asked_wanted: 2.85, asked_free: 0.02, wrong: 0.08, relaxed: -0.81, unsaid: 0.07, told: -0.9,
      grounded: -0.84, indifferent: -1.49, waived: -0.94, checked: -0.27, mentioned: 0.3, said_last: -0.1,
      first: 0.71, stop: 1.96, stop_after_two: 1.38, stop_when_open: -1.51, stop_when_asked: 1.1, stop_when_last_had_one: 1.41,
      stop_when_last_had_more: -0.53}
  instead:
    count: 481
    weights: {wrong: 1.11, relaxed: 1.53, unsaid: 0.42, told: -0.79, grounded: -2.28, checked: 0.05, mentioned: 1.39,
      said_last: 0.48, first: -1.09}
  request:
    count: 3090
    weights: {pending: 1.11, unanswered: 0.67, answered: -0.72, unshown: 0.19, unwanted: -1.25, checked: -0.03,
      mentioned: -1.31, said_last: 1.45, first: 2.46, searchable: 0.75}
  request_more:
    count: 3634
    weights: {pending: 0.61, unanswered: 0.01, answered: -0.98, unshown: -0.99, unwanted: -2.13, mentioned: -1.08,
      said_last: -0.33, first: 2.18, searchable: -0.58, stop: 3.48, stop_after_two: -1.27, stop_when_open: -0.05,
      stop_when_asked: 0.71, stop_when_last_had_one: 2.34, stop_when_last_had_more: -0.42}
  confirm:
    count: 70
    weights: {answered: -0.34, unshown: 0.34, said_last: -0.51}
moves:
  always:
    count: 11248
    weights: {silence: 0.16, inform: 0.38, affirm_inform: 0.01, negate_inform: -0.04, hello_inform: -0.12,
      instead: -0.2, request: 0.23, confirm: -0.1, reqalts: -0.38, affirm: 0.54, negate: 0.14, thanks_bye: 0.67,
      bye: 0.11, thanks: -0.29, hello: -0.13, ack: -0.54, pardon: -0.5, restart: 0.06}
  prompt=open:
    count: 1564
    weights: {silence: -0.04, inform: 0.29, hello_inform: -0.12, hello: -0.13}
  prompt=ask_wanted:
    count: 922
    weights: {silence: -0.12, inform: 0.26, request: -0.02, confirm: -0.01, thanks_bye: 0.08, bye: -0.01,
      pardon: -0.18, restart: -0.01}
  prompt=ask_free:
    count: 962
    weights: {inform: 0.72, affirm_inform: -0.04, request: -0.25, confirm: -0.11, reqalts: -0.05, thanks_bye: -0.02,
      bye: -0.01, pardon: -0.24}
  prompt=confirm_right:
    count: 411
    weights: {silence: 0.2, inform: -0.49, affirm_inform: 0.05, instead: -0.08, request: -0.3, confirm: 0.02,
      reqalts: -0.21, affirm: 0.65, thanks_bye: 0.04, bye: -0.02, thanks: -0.02, ack: -0.01, pardon: 0.16}
  prompt=confirm_wrong:
    count: 153
    weights: {silence: 0.08, inform: -0.23, negate_inform: 0.16, request: -0.12, reqalts: -0.02, affirm: -0.11,
      negate: 0.28, thanks_bye: 0.03, bye: -0.02, pardon: -0.01, restart: -0.04}
  prompt=select:
    count: 115
    weights: {silence: 0.01, inform: 0.44, negate_inform: -0.12, request: -0.05, confirm: -0.02, reqalts: -0.03,
      negate: -0.18, thanks_bye: -0.03, bye: -0.01, pardon: -0.01, restart: -0.01}
  prompt=new_offer:
    count: 2144
    weights: {silence: -0.08, inform: 0.05, negate_inform: -0.06, instead: -0.16, request: 0.53, confirm: 0.41,
      reqalts: 0.22, negate: -0.04, thanks_bye: -0.05, bye: -0.03, thanks: -0.4, ack: -0.25, pardon: -0.09,
      restart: -0.03}
  prompt=same_offer:
    count: 981
    weights: {silence: 0.02, inform: -0.41, negate_inform: 0.16, instead: -0.39, request: 0.32, confirm: 0.03,
      reqalts: 0.06, negate: 0.02, thanks_bye: 0.12, bye: 0.06, thanks: 0.18, ack: -0.19, pardon: -0.07,
      restart: 0.09}
  prompt=answer:
    count: 2694
    weights: {silence: 0.02, inform: -0.12, negate_inform: -0.03, instead: -0.05, request: 0.23, confirm: -0.28,
      reqalts: -0.18, negate: -0.02, thanks_bye: 0.31, bye: 0.06, thanks: 0.06, ack: -0.02, pardon: 0.03,
      restart: -0.02}
  prompt=no_match:
    count: 663
    weights: {silence: -0.27, inform: 0.07, instead: 0.6, request: -0.06, confirm: -0.14, reqalts: 0.04,
      thanks_bye: -0.08, bye: -0.01, thanks: -0.04, ack: 0.09, pardon: -0.2}
  prompt=wrong_no_match:
    count: 526
    weights: {silence: 0.26, inform: -0.13, negate_inform: -0.15, instead: -0.02, request: -0.32, confirm: 0.08,
      reqalts: -0.09, negate: -0.13, thanks_bye: 0.19, thanks: 0.12, ack: -0.05, pardon: 0.17, restart: 0.08}
  prompt=no_other:
    count: 38
    weights: {silence: 0.13, inform: -0.05, request: 0.12, confirm: -0.01, thanks_bye: -0.04, bye: -0.01,
      thanks: -0.07, ack: -0.04, pardon: -0.03}
  prompt=anything_else:
    count: 67
    weights: {silence: -0.1, inform: -0.1, instead: -0.07, request: 0.25, confirm: -0.07, reqalts: -0.11,
      negate: 0.21, thanks_bye: 0.03, bye: 0.13, thanks: -0.1, ack: -0.04, pardon: -0.03}
  prompt=reject:
    count: 8
    weights: {silence: 0.06, inform: 0.07, instead: -0.03, request: -0.11, reqalts: -0.01, thanks_bye: 0.09,
      bye: -0.04, thanks: -0.01, ack: -0.01, pardon: -0.01}
  phase=searching:
    count: 5105
    weights: {silence: 0.04, inform: 0.22, affirm_inform: 0.07, negate_inform: -0.13, hello_inform: -0.12,
      instead: 0.22, affirm: 0.05, negate: -0.01, thanks_bye: 0.09, bye: -0.06, hello: -0.13, pardon: -0.26,
      restart: 0.03}
  phase=bad_offer:
    count: 466
    weights: {silence: -0.11, inform: 0.09, affirm_inform: 0.06, negate_inform: 0.1, instead: 0.15, request: 0.14,
      confirm: 0.02, reqalts: -0.42, affirm: -0.1, negate: -0.14, thanks_bye: 0.1, bye: 0.03, pardon: 0.03,
      restart: 0.04}
  phase=untested_offer:
    count: 228
    weights: {silence: 0.13, inform: 0.36, affirm_inform: -0.02, instead: -0.16, request: -0.15, confirm: 0.03,
      reqalts: -0.31, affirm: 0.12, thanks_bye: 0.1, pardon: -0.1}
  phase=wants_another:
    count: 430
    weights: {silence: -0.11, inform: 0.04, affirm_inform: -0.09, negate_inform: -0.01, instead: -0.12,
      request: -0.14, confirm: -0.06, reqalts: 0.89, affirm: 0.19, negate: -0.01, thanks_bye: -0.1, bye: 0.05,
      thanks: -0.27, ack: -0.25}
  phase=asking:
    count: 3416
    weights: {silence: 0.13, inform: -0.02, affirm_inform: -0.01, negate_inform: 0.01, instead: -0.19,
      request: 0.44, reqalts: -0.32, affirm: 0.16, negate: 0.11, thanks_bye: 0.42, bye: -0.05, thanks: -0.28,
      ack: -0.29, pardon: -0.14}
  phase=done:
    count: 1603
    weights: {silence: 0.08, inform: -0.31, negate_inform: -0.01, instead: -0.11, request: -0.06, confirm: -0.09,
      reqalts: -0.22, affirm: 0.12, negate: 0.18, thanks_bye: 0.06, bye: 0.14, thanks: 0.25, pardon: -0.04}
  cue=none:
    count: 9260
    weights: {silence: -0.01, inform: 0.63, affirm_inform: 0.16, negate_inform: -0.3, hello_inform: -0.12,
      instead: 0.12, request: 0.07, confirm: -0.14, reqalts: 0.23, affirm: 0.53, negate: 0.17, thanks_bye: 0.35,
      bye: 0.07, thanks: -0.39, hello: -0.13, ack: -0.27, pardon: -0.98}
  cue=explicit_confirm:
    count: 189
    weights: {inform: 0.18, negate_inform: 0.04, request: -0.12, reqalts: -0.03, affirm: -0.11, negate: 0.1,
      thanks_bye: 0.02, bye: -0.02, pardon: -0.01, restart: -0.04}
  cue=implicit_confirm:
    count: 766
    weights: {silence: -0.33, inform: -0.17, negate_inform: 0.21, instead: -0.05, request: -0.16, confirm: 0.01,
      reqalts: -0.18, negate: -0.14, thanks_bye: 0.06, bye: 0.17, thanks: 0.12, ack: -0.05, pardon: 0.38,
      restart: 0.14}
  cue=system_repeat:
    count: 635
    weights: {silence: 0.36, inform: 0.04, affirm_inform: -0.26, instead: -0.15, request: 0.19, confirm: -0.01,
      reqalts: -0.28, affirm: -0.1, thanks_bye: 0.11, bye: 0.01, thanks: 0.08, ack: -0.09, pardon: 0.12,
      restart: -0.02}
  cue=non_sequitur:
    count: 397
    weights: {silence: 0.14, inform: -0.32, affirm_inform: 0.11, instead: -0.1, request: 0.26, confirm: 0.05,
      reqalts: -0.13, affirm: 0.22, thanks_bye: 0.14, bye: -0.11, thanks: -0.1, ack: -0.13, pardon: -0.01,
      restart: -0.01}
  last_move=silence:
    count: 2361
    weights: {silence: 1.06, inform: 0.4, affirm_inform: -0.07, negate_inform: -0.11, hello_inform: -0.12,
      instead: -0.35, request: 0.15, confirm: -0.2, reqalts: -0.18, affirm: -0.11, negate: -0.1, thanks_bye: -0.08,
      bye: -0.23, thanks: -0.03, hello: -0.13, pardon: 0.01, restart: 0.09}
  last_move=inform:
    count: 4217
    weights: {silence: 0.05, inform: 0.61, affirm_inform: -0.08, negate_inform: 0.06, instead: -0.02,
      request: 0.09, confirm: 0.27, reqalts: 0.18, affirm: 0.18, negate: -0.02, thanks_bye: -0.12, bye: -0.21,
      thanks: -0.38, ack: -0.33, pardon: -0.26, restart: -0.01}
  last_move=affirm_inform:
    count: 59
    weights: {silence: -0.14, inform: -0.01, affirm_inform: 0.04, negate_inform: -0.02, instead: 0.08,
      request: -0.02, confirm: 0.19, reqalts: -0.05, affirm: 0.06, negate: -0.06, thanks_bye: 0.02, bye: -0.03,
      thanks: -0.02, ack: -0.01, pardon: -0.03}
  last_move=negate_inform:
    count: 31
    weights: {silence: -0.15, inform: 0.15, affirm_inform: 0.09, negate_inform: 0.11, instead: 0.04, request: -0.06,
      confirm: -0.03, reqalts: -0.03, affirm: -0.1, negate: -0.06, thanks_bye: -0.05, bye: -0.01, ack: 0.12,
      pardon: -0.01}
  last_move=hello_inform:
    count: 18
    weights: {silence: -0.12, inform: -0.04, affirm_inform: 0.07, instead: 0.02, request: 0.13, confirm: -0.01,
      reqalts: -0.01, affirm: -0.03, pardon: -0.01}
  last_move=instead:
    count: 470
    weights: {silence: -0.44, inform: -0.09, affirm_inform: 0.08, negate_inform: 0.1, instead: 0.7, request: -0.11,
      confirm: 0.39, reqalts: 0.05, affirm: -0.15, negate: -0.15, thanks_bye: 0.12, bye: -0.04, thanks: -0.13,
      ack: -0.12, pardon: -0.16, restart: -0.06}
  last_move=request:
    count: 3103
    weights: {silence: 0.06, inform: -0.28, affirm_inform: 0.01, negate_inform: -0.1, instead: -0.42,
      request: 0.73, confirm: -0.32, reqalts: -0.49, affirm: 0.07, negate: 0.01, thanks_bye: 0.7, bye: -0.03,
      thanks: 0.19, ack: -0.14, pardon: 0.04, restart: -0.02}
  last_move=confirm:
    count: 83
    weights: {silence: -0.39, inform: 0.15, affirm_inform: 0.16, negate_inform: 0.05, instead: 0.05, request: 0.18,
      confirm: -0.01, reqalts: -0.07, affirm: 0.12, negate: -0.06, thanks_bye: 0.01, bye: -0.04, thanks: -0.08,
      ack: -0.04, pardon: -0.03}
  last_move=reqalts:
    count: 321
    weights: {silence: -0.08, inform: -0.16, affirm_inform: -0.1, negate_inform: -0.01, instead: -0.01,
      request: 0.31, confirm: -0.1, reqalts: 0.29, affirm: 0.2, negate: -0.01, thanks_bye: -0.15, bye: 0.03,
      thanks: -0.13, ack: -0.14, pardon: 0.06}
  last_move=affirm:
    count: 333
    weights: {silence: -0.27, inform: 0.04, affirm_inform: -0.09, negate_inform: -0.07, instead: 0.16,
      request: 0.02, confirm: -0.02, reqalts: 0.17, affirm: 0.29, negate: 0.1, thanks_bye: -0.11, bye: -0.06,
      thanks: -0.12, ack: 0.02, pardon: -0.06, restart: -0.02}
  last_move=negate:
    count: 91
    weights: {silence: 0.07, inform: 0.15, affirm_inform: -0.07, instead: -0.08, request: -0.17, confirm: -0.02,
      reqalts: -0.03, affirm: 0.06, negate: 0.17, thanks_bye: 0.01, bye: 0.08, thanks: -0.04, ack: -0.03,
      pardon: -0.06, restart: -0.02}
  last_move=thanks_bye:
    count: 36
    weights: {silence: 0.11, inform: -0.06, negate_inform: -0.01, instead: -0.09, request: -0.2, confirm: -0.04,
      reqalts: -0.06, negate: -0.04, thanks_bye: 0.54, bye: -0.04, thanks: -0.08, ack: -0.02, pardon: -0.02}
  last_move=bye:
    count: 18
    weights: {silence: 0.11, inform: -0.28, affirm_inform: -0.01, negate_inform: -0.02, instead: -0.07,
      request: -0.18, confirm: -0.03, reqalts: -0.05, affirm: -0.05, negate: 0.31, thanks_bye: 0.1, bye: -0.03,
      thanks: 0.08, ack: -0.01, pardon: -0.01, restart: 0.12}
  last_move=thanks:
    count: 56
    weights: {silence: 0.06, inform: -0.36, negate_inform: -0.02, instead: -0.15, request: -0.49, confirm: -0.09,
      reqalts: -0.11, negate: 0.08, thanks_bye: 0.03, bye: 0.7, thanks: 0.31, ack: 0.08, pardon: -0.04,
      restart: -0.01}
  last_move=hello:
    count: 15
    weights: {silence: -0.06, inform: 0.03, request: -0.08, confirm: -0.01, reqalts: 0.12, negate: -0.01,
      thanks_bye: 0.05, bye: -0.02, pardon: -0.01}
  last_move=ack:
    count: 15
    weights: {silence: 0.14, inform: -0.05, instead: -0.03, request: -0.01, confirm: -0.04, reqalts: -0.04,
      affirm: -0.09, negate: -0.03, thanks_bye: -0.17, bye: 0.03, thanks: 0.2, ack: 0.1, pardon: -0.01}
  last_move=pardon:
    count: 17
    weights: {silence: 0.11, inform: 0.07, affirm_inform: -0.02, instead: -0.02, request: -0.03, confirm: -0.03,
      reqalts: 0.04, affirm: 0.07, thanks_bye: -0.17, bye: 0.05, thanks: -0.04, ack: -0.02, pardon: -0.02}
  trouble=0:
    count: 9495
    weights: {silence: -0.26, inform: 0.07, affirm_inform: 0.2, negate_inform: 0.25, hello_inform: -0.12,
      instead: -0.05, request: 0.25, confirm: -0.18, reqalts: -0.22, affirm: 0.16, negate: -0.04, thanks_bye: 0.61,
      bye: 0.31, thanks: -0.1, hello: -0.13, ack: -0.23, pardon: -0.49, restart: -0.06}
  trouble=1:
    count: 1099
    weights: {silence: -0.12, inform: 0.19, affirm_inform: -0.06, negate_inform: -0.03, instead: -0.09,
      request: 0.06, confirm: 0.25, reqalts: -0.03, affirm: 0.31, negate: 0.13, thanks_bye: -0.09, thanks: -0.15,
      ack: -0.19, pardon: -0.1, restart: -0.06}
  trouble=2:
    count: 344
    weights: {silence: 0.28, inform: 0.03, affirm_inform: -0.07, negate_inform: -0.16, instead: -0.13,
      request: 0.09, confirm: -0.02, reqalts: 0.21, affirm: 0.04, negate: 0.14, thanks_bye: -0.1, bye: -0.13,
      thanks: -0.05, ack: -0.1, pardon: -0.02, restart: -0.03}
  trouble=3+:
    count: 310
    weights: {silence: 0.26, inform: 0.08, affirm_inform: -0.07, negate_inform: -0.11, instead: 0.06,
      request: -0.17, confirm: -0.15, reqalts: -0.34, affirm: 0.03, negate: -0.09, thanks_bye: 0.25, bye: -0.07,
      thanks: 0.01, ack: -0.01, pardon: 0.11, restart: 0.21}
  turn=0:
    count: 1562
    weights: {silence: -0.02, inform: 0.27, hello_inform: -0.12, hello: -0.13}
  turn=1:
    count: 1594
    weights: {silence: -0.08, inform: 0.06, affirm_inform: 0.3, negate_inform: 0.11, instead: 0.24, request: 0.03,
      reqalts: -0.16, affirm: -0.03, negate: -0.05, thanks: -0.06, ack: -0.09, pardon: -0.25, restart: -0.02}
  turn=2+:
    count: 8092
    weights: {silence: 0.26, inform: 0.04, affirm_inform: -0.29, negate_inform: -0.15, instead: -0.44,
      request: 0.2, confirm: -0.1, reqalts: -0.22, affirm: 0.57, negate: 0.19, thanks_bye: 0.67, bye: 0.11,
      thanks: -0.23, ack: -0.44, pardon: -0.25, restart: 0.08}
  prompt=open phase=searching:
    count: 1564
    weights: {silence: -0.04, inform: 0.29, hello_inform: -0.12, hello: -0.13}
  prompt=ask_wanted phase=searching:
    count: 920
    weights: {silence: -0.1, inform: 0.22, thanks_bye: 0.08, bye: -0.01, pardon: -0.18, restart: -0.01}
  prompt=ask_free phase=searching:
    count: 934
    weights: {silence: 0.01, inform: 0.26, affirm_inform: -0.04, pardon: -0.23}
  prompt=ask_free phase=bad_offer:
    count: 13
    weights: {silence: -0.08, inform: 0.26, request: -0.08, confirm: -0.04, reqalts: -0.02, thanks_bye: -0.02,
      bye: -0.01, pardon: -0.01}
  prompt=ask_free phase=asking:
    count: 11
    weights: {silence: -0.02, inform: 0.22, request: -0.14, confirm: -0.03, reqalts: -0.02}
  prompt=confirm_right phase=searching:
    count: 334
    weights: {silence: -0.25, inform: -0.17, affirm_inform: 0.11, instead: -0.05, affirm: 0.18, thanks_bye: -0.01,
      pardon: 0.18}
  prompt=confirm_right phase=bad_offer:
    count: 18
    weights: {silence: 0.19, inform: -0.12, affirm_inform: 0.06, instead: -0.02, request: -0.14, confirm: 0.09,
      reqalts: -0.02, affirm: -0.07, thanks_bye: 0.05, bye: -0.01, pardon: -0.01}
  prompt=confirm_right phase=wants_another:
    count: 23
    weights: {silence: 0.15, affirm_inform: -0.09, request: -0.07, reqalts: -0.16, affirm: 0.19, thanks: -0.01,
      ack: -0.01}
  prompt=confirm_right phase=asking:
    count: 34
    weights: {silence: 0.11, inform: -0.18, affirm_inform: -0.01, request: -0.05, confirm: -0.05, reqalts: -0.02,
      affirm: 0.23, thanks: -0.01, ack: -0.01, pardon: -0.01}
  prompt=confirm_wrong phase=searching:
    count: 143
    weights: {silence: 0.01, inform: -0.2, negate_inform: 0.07, affirm: -0.13, negate: 0.23, thanks_bye: 0.06,
      bye: -0.01, pardon: -0.01, restart: -0.03}
  prompt=confirm_wrong phase=asking:
    count: 6
    weights: {silence: 0.01, inform: -0.03, negate_inform: 0.04, request: -0.09, reqalts: -0.01, affirm: -0.07,
      negate: 0.15}
  prompt=select phase=searching:
    count: 105
    weights: {silence: 0.1, inform: 0.21, negate_inform: -0.11, negate: -0.16, thanks_bye: -0.02, pardon: -0.01,
      restart: -0.01}
  prompt=new_offer phase=bad_offer:
    count: 138
    weights: {silence: -0.06, inform: -0.24, negate_inform: -0.06, instead: -0.09, request: 0.45, confirm: 0.08,
      reqalts: -0.08, negate: -0.04, bye: -0.02, pardon: 0.09, restart: -0.03}
  prompt=new_offer phase=untested_offer:
    count: 163
    weights: {silence: 0.08, inform: 0.37, instead: -0.01, request: -0.26, confirm: 0.06, reqalts: -0.17,
      pardon: -0.06}
  prompt=new_offer phase=wants_another:
    count: 205
    weights: {silence: -0.18, inform: 0.03, instead: -0.05, request: -0.2, confirm: -0.05, reqalts: 0.62,
      thanks: -0.1, ack: -0.09, pardon: 0.02}
  prompt=new_offer phase=asking:
    count: 1638
    weights: {silence: 0.08, inform: -0.11, instead: -0.01, request: 0.54, confirm: 0.31, reqalts: -0.15,
      thanks_bye: -0.05, thanks: -0.31, ack: -0.17, pardon: -0.14}
  prompt=same_offer phase=bad_offer:
    count: 124
    weights: {silence: -0.14, inform: -0.23, negate_inform: 0.16, instead: -0.09, request: 0.16, confirm: 0.17,
      reqalts: -0.12, negate: 0.02, thanks_bye: 0.05, bye: -0.03, pardon: -0.07, restart: 0.1}
  prompt=same_offer phase=untested_offer:
    count: 44
    weights: {silence: 0.05, inform: 0.06, instead: -0.08, request: -0.06, confirm: 0.07, reqalts: -0.11,
      thanks_bye: 0.1, pardon: -0.03}
  prompt=same_offer phase=wants_another:
    count: 174
    weights: {silence: 0.06, inform: -0.1, instead: -0.06, request: 0.09, reqalts: 0.23, thanks_bye: -0.1,
      bye: 0.05, thanks: -0.07, ack: -0.12, pardon: 0.02}
  prompt=same_offer phase=asking:
    count: 527
    weights: {silence: 0.03, inform: -0.06, instead: -0.14, request: -0.29, confirm: -0.18, reqalts: 0.13,
      thanks_bye: 0.24, bye: -0.03, thanks: 0.22, ack: 0.02, pardon: 0.05}
  prompt=same_offer phase=done:
    count: 112
    weights: {silence: 0.01, inform: -0.09, instead: -0.02, request: 0.41, confirm: -0.03, reqalts: -0.07,
      thanks_bye: -0.17, bye: 0.07, thanks: 0.03, ack: -0.09, pardon: -0.05}
  prompt=answer phase=bad_offer:
    count: 135
    weights: {silence: -0.01, inform: 0.41, negate_inform: -0.03, instead: 0.13, request: -0.17, confirm: -0.2,
      reqalts: -0.11, negate: -0.02, thanks_bye: -0.02, bye: -0.01, pardon: 0.04, restart: -0.02}
  prompt=answer phase=untested_offer:
    count: 11
    weights: {silence: 0.07, inform: -0.16, instead: -0.02, request: 0.16, confirm: -0.03, reqalts: -0.01,
      pardon: -0.01}
  prompt=answer phase=wants_another:
    count: 23
    weights: {silence: -0.21, inform: 0.07, instead: -0.01, request: 0.07, confirm: -0.01, reqalts: 0.24,
      thanks: -0.08, ack: -0.04, pardon: -0.04}
  prompt=answer phase=asking:
    count: 1070
    weights: {silence: 0.01, inform: -0.27, instead: -0.08, request: 0.85, confirm: 0.01, reqalts: -0.19,
      thanks: -0.21, ack: -0.13, pardon: 0.01}
  prompt=answer phase=done:
    count: 1455
    weights: {silence: 0.16, inform: -0.18, instead: -0.07, request: -0.67, confirm: -0.06, reqalts: -0.11,
      thanks_bye: 0.33, bye: 0.08, thanks: 0.36, ack: 0.14, pardon: 0.03}
  prompt=no_match phase=searching:
    count: 633
    weights: {silence: -0.04, inform: -0.37, instead: 0.6, pardon: -0.19}
  prompt=no_match phase=asking:
    count: 24
    weights: {silence: -0.2, inform: 0.29, instead: 0.06, request: -0.13, confirm: -0.12, reqalts: 0.05,
      thanks: -0.03, ack: 0.1, pardon: -0.01}
  prompt=wrong_no_match phase=searching:
    count: 469
    weights: {silence: 0.31, inform: -0.03, negate_inform: -0.1, instead: -0.3, negate: -0.08, thanks_bye: -0.02,
      bye: -0.04, pardon: 0.18, restart: 0.09}
  prompt=wrong_no_match phase=bad_offer:
    count: 18
    weights: {silence: -0.04, inform: -0.11, negate_inform: -0.02, instead: 0.29, request: -0.06, confirm: -0.01,
      reqalts: -0.03, negate: -0.01, thanks_bye: 0.02, bye: -0.02, restart: -0.01}
  prompt=wrong_no_match phase=asking:
    count: 34
    weights: {silence: 0.07, negate_inform: -0.03, instead: 0.01, request: -0.24, confirm: 0.09, reqalts: -0.05,
      negate: -0.03, thanks_bye: 0.11, bye: -0.01, thanks: 0.13, ack: -0.04}
  prompt=no_other phase=asking:
    count: 28
    weights: {silence: 0.07, request: 0.03, thanks_bye: -0.01, thanks: -0.03, ack: -0.03, pardon: -0.02}
  prompt=no_other phase=done:
    count: 9
    weights: {silence: 0.08, thanks_bye: -0.02, bye: -0.01, thanks: -0.04, ack: -0.01, pardon: -0.01}
  prompt=anything_else phase=bad_offer:
    count: 10
    weights: {silence: -0.02, inform: -0.07, instead: -0.04, request: 0.05, confirm: -0.04, reqalts: -0.02,
      thanks_bye: 0.02, bye: 0.14, pardon: -0.01}
  prompt=anything_else phase=asking:
    count: 39
    weights: {silence: -0.04, inform: -0.03, instead: -0.02, request: 0.1, confirm: -0.02, reqalts: -0.06,
      thanks_bye: 0.15, thanks: -0.04, ack: -0.02, pardon: -0.01}
  prompt=anything_else phase=done:
    count: 18
    weights: {silence: -0.05, request: 0.11, reqalts: -0.03, negate: 0.21, thanks_bye: -0.14, bye: -0.01,
      thanks: -0.06, ack: -0.02, pardon: -0.01}
  prompt=open last_move=silence:
    count: 1562
    weights: {silence: -0.02, inform: 0.27, hello_inform: -0.12, hello: -0.13}
  prompt=ask_wanted last_move=silence:
    count: 162
    weights: {silence: 0.2, inform: -0.15, pardon: -0.06}
  prompt=ask_wanted last_move=inform:
    count: 700
    weights: {silence: -0.17, inform: 0.21, request: -0.02, confirm: -0.01, thanks_bye: 0.09, pardon: -0.1,
      restart: -0.01}
  prompt=ask_wanted last_move=affirm_inform:
    count: 7
    weights: {silence: 0.08, inform: -0.08}
  prompt=ask_wanted last_move=request:
    count: 5
    weights: {silence: -0.08, inform: 0.08}
  prompt=ask_wanted last_move=affirm:
    count: 32
    weights: {silence: -0.09, inform: 0.12, thanks_bye: -0.01, pardon: -0.02}
  prompt=ask_wanted last_move=hello:
    count: 7
    weights: {silence: 0.03, inform: -0.03}
  prompt=ask_free last_move=silence:
    count: 114
    weights: {silence: 0.08, inform: 0.01, request: -0.06, pardon: -0.03}
  prompt=ask_free last_move=inform:
    count: 733
    weights: {silence: 0.27, inform: 0.13, request: -0.13, confirm: -0.06, reqalts: -0.04, thanks_bye: -0.02,
      bye: -0.01, pardon: -0.14}
  prompt=ask_free last_move=affirm_inform:
    count: 17
    weights: {silence: -0.09, inform: 0.1, pardon: -0.01}
  prompt=ask_free last_move=negate_inform:
    count: 5
    weights: {silence: -0.03, inform: 0.07, request: -0.02, confirm: -0.01}
  prompt=ask_free last_move=hello_inform:
    count: 8
    weights: {silence: -0.05, inform: 0.05}
  prompt=ask_free last_move=instead:
    count: 11
    weights: {silence: -0.06, inform: 0.08, affirm_inform: -0.01, pardon: -0.01}
  prompt=ask_free last_move=request:
    count: 7
    weights: {silence: -0.08, inform: 0.13, affirm_inform: -0.03, request: -0.01}
  prompt=ask_free last_move=affirm:
    count: 55
    weights: {silence: -0.01, inform: 0.08, request: -0.02, confirm: -0.01, pardon: -0.04}
  prompt=confirm_right last_move=silence:
    count: 23
    weights: {silence: 0.08, inform: 0.27, affirm_inform: -0.07, request: -0.05, confirm: -0.01, affirm: -0.2,
      pardon: -0.02}
  prompt=confirm_right last_move=inform:
    count: 267
    weights: {silence: 0.02, inform: -0.32, affirm_inform: -0.08, instead: -0.01, request: -0.06, confirm: 0.04,
      reqalts: -0.02, affirm: 0.23, thanks_bye: -0.03, bye: -0.01, pardon: 0.23}
  prompt=confirm_right last_move=instead:
    count: 36
    weights: {inform: -0.04, affirm_inform: 0.09, instead: -0.05, request: -0.03, confirm: 0.09, reqalts: -0.02,
      affirm: -0.01, pardon: -0.03}
  prompt=confirm_right last_move=request:
    count: 10
    weights: {silence: 0.06, inform: -0.02, affirm_inform: 0.04, request: -0.13, affirm: 0.07, thanks: -0.01}
  prompt=confirm_right last_move=confirm:
    count: 7
    weights: {silence: -0.04, inform: -0.1, affirm_inform: 0.16, instead: -0.02, request: -0.03, confirm: -0.09,
      affirm: 0.12}
  prompt=confirm_right last_move=reqalts:
    count: 23
    weights: {silence: 0.14, inform: -0.01, affirm_inform: -0.1, request: -0.08, reqalts: -0.14, affirm: 0.2,
      thanks: -0.01, ack: -0.01}
  prompt=confirm_right last_move=affirm:
    count: 19
    weights: {silence: 0.07, inform: -0.13, affirm_inform: -0.09, request: -0.03, confirm: -0.01, affirm: 0.2,
      pardon: -0.01}
  prompt=confirm_right last_move=negate:
    count: 12
    weights: {silence: -0.07, inform: 0.08, affirm_inform: -0.07, reqalts: -0.01, affirm: 0.08, pardon: -0.01}
  prompt=confirm_wrong last_move=silence:
    count: 30
    weights: {silence: 0.27, inform: -0.23, negate_inform: -0.1, request: -0.06, affirm: 0.09, negate: 0.08,
      thanks_bye: -0.03, bye: -0.01, restart: -0.01}
  prompt=confirm_wrong last_move=inform:
    count: 65
    weights: {silence: 0.26, inform: -0.12, negate_inform: 0.05, request: -0.03, reqalts: -0.01, affirm: -0.05,
      negate: -0.06, thanks_bye: -0.02, restart: -0.02}
  prompt=confirm_wrong last_move=negate_inform:
    count: 6
    weights: {silence: -0.05, inform: 0.05, negate_inform: 0.13, request: -0.01, affirm: -0.06, negate: -0.04}
  prompt=confirm_wrong last_move=instead:
    count: 12
    weights: {silence: -0.08, inform: 0.02, negate_inform: 0.08, affirm: -0.14, negate: 0.01, thanks_bye: 0.12}
  prompt=confirm_wrong last_move=affirm:
    count: 23
    weights: {silence: -0.15, inform: -0.08, negate_inform: -0.03, request: -0.01, affirm: 0.1, negate: 0.2,
      thanks_bye: -0.01, restart: -0.01}
  prompt=confirm_wrong last_move=negate:
    count: 15
    weights: {silence: -0.14, inform: 0.05, negate_inform: 0.06, request: -0.01, affirm: -0.03, negate: 0.1,
      thanks_bye: -0.02}
  prompt=select last_move=silence:
    count: 18
    weights: {silence: 0.13, inform: -0.02, negate_inform: -0.04, negate: -0.05, pardon: -0.01}
  prompt=select last_move=inform:
    count: 78
    weights: {silence: 0.01, inform: 0.17, negate_inform: -0.04, request: -0.05, reqalts: -0.03, negate: -0.03,
      thanks_bye: -0.02, restart: -0.01}
  prompt=select last_move=instead:
    count: 6
    weights: {silence: -0.03, inform: 0.03}
  prompt=select last_move=affirm:
    count: 6
    weights: {silence: -0.03, inform: 0.1, negate_inform: -0.01, negate: -0.05}
  prompt=new_offer last_move=silence:
    count: 128
    weights: {silence: 0.34, inform: 0.03, negate_inform: -0.03, instead: 0.08, request: -0.26, confirm: -0.01,
      reqalts: -0.25, negate: -0.05, thanks_bye: 0.07, bye: -0.01, thanks: -0.04, ack: 0.07, pardon: 0.06}
  prompt=new_offer last_move=inform:
    count: 1377
    weights: {silence: -0.18, inform: -0.07, negate_inform: -0.13, instead: -0.13, request: 0.51, confirm: 0.14,
      reqalts: 0.3, negate: 0.1, thanks_bye: -0.01, thanks: -0.25, ack: -0.19, pardon: -0.07, restart: -0.01}
  prompt=new_offer last_move=affirm_inform:
    count: 14
    weights: {silence: 0.03, inform: 0.01, instead: -0.03, request: -0.02, confirm: 0.08, reqalts: -0.04,
      thanks: -0.01, ack: -0.01, pardon: -0.01}
  prompt=new_offer last_move=instead:
    count: 247
    weights: {silence: -0.26, inform: -0.34, negate_inform: 0.14, instead: 0.23, request: 0.22, confirm: 0.4,
      reqalts: -0.05, negate: -0.04, thanks: -0.09, ack: -0.1, pardon: -0.08, restart: -0.01}
  prompt=new_offer last_move=request:
    count: 38
    weights: {silence: 0.26, inform: 0.07, instead: -0.05, request: -0.28, confirm: -0.01, reqalts: 0.1,
      thanks_bye: -0.06, thanks: -0.01, ack: -0.01}
  prompt=new_offer last_move=confirm:
    count: 19
    weights: {silence: 0.03, inform: 0.1, instead: -0.03, request: 0.06, confirm: -0.03, reqalts: -0.11,
      thanks: -0.01, ack: -0.01, pardon: -0.01}
  prompt=new_offer last_move=reqalts:
    count: 178
    weights: {silence: -0.39, inform: -0.06, negate_inform: -0.01, instead: -0.05, request: 0.32, confirm: -0.08,
      reqalts: 0.42, negate: -0.01, thanks: -0.04, ack: -0.05, pardon: -0.04}
  prompt=new_offer last_move=affirm:
    count: 110
    weights: {silence: -0.02, inform: 0.22, negate_inform: -0.01, instead: -0.09, request: 0.05, confirm: -0.06,
      reqalts: -0.01, negate: -0.02, thanks_bye: -0.01, thanks: -0.05, ack: 0.06, pardon: -0.05}
  prompt=new_offer last_move=negate:
    count: 11
    weights: {silence: 0.21, inform: -0.13, instead: -0.03, request: 0.02, confirm: 0.06, reqalts: -0.12,
      thanks: -0.01, ack: -0.01, pardon: -0.01}
  prompt=same_offer last_move=silence:
    count: 193
    weights: {silence: 0.15, inform: 0.04, negate_inform: 0.1, instead: -0.14, request: 0.39, confirm: -0.16,
      reqalts: 0.14, negate: -0.02, thanks_bye: -0.08, bye: -0.38, thanks: 0.13, ack: -0.02, pardon: -0.13}
  prompt=same_offer last_move=inform:
    count: 187
    weights: {silence: -0.09, inform: 0.22, negate_inform: 0.13, instead: -0.13, request: -0.03, confirm: 0.26,
      reqalts: -0.04, negate: 0.05, thanks_bye: 0.05, bye: -0.1, thanks: -0.19, ack: -0.1, pardon: -0.01,
      restart: -0.02}
  prompt=same_offer last_move=instead:
    count: 11
    weights: {silence: 0.08, inform: 0.12, request: -0.19, confirm: -0.08, reqalts: 0.14, thanks_bye: 0.01,
      bye: -0.02, thanks: -0.03, ack: -0.01, pardon: -0.01}
  prompt=same_offer last_move=request:
    count: 337
    weights: {silence: -0.14, inform: -0.1, negate_inform: -0.01, instead: -0.19, request: 0.36, confirm: -0.01,
      reqalts: -0.3, negate: -0.01, thanks_bye: 0.43, bye: -0.08, thanks: 0.15, ack: -0.1, pardon: -0.01,
      restart: -0.01}
  prompt=same_offer last_move=confirm:
    count: 12
    weights: {silence: -0.15, inform: -0.12, instead: 0.07, request: 0.28, confirm: 0.05, reqalts: -0.04,
      thanks_bye: -0.03, thanks: -0.03, ack: -0.01}
  prompt=same_offer last_move=reqalts:
    count: 108
    weights: {silence: 0.13, inform: -0.07, instead: -0.09, request: 0.13, reqalts: 0.02, thanks_bye: -0.14,
      bye: 0.03, thanks: -0.06, ack: -0.07, pardon: 0.12}
  prompt=same_offer last_move=affirm:
    count: 31
    weights: {silence: -0.12, inform: -0.2, instead: 0.1, request: 0.05, confirm: 0.07, reqalts: 0.21,
      thanks_bye: -0.06, bye: -0.02, thanks: -0.06, ack: -0.03, pardon: 0.08}
  prompt=same_offer last_move=negate:
    count: 13
    weights: {silence: 0.08, inform: 0.08, negate_inform: -0.03, instead: 0.1, request: -0.1, confirm: -0.08,
      reqalts: 0.12, negate: 0.01, thanks_bye: -0.1, bye: -0.03, thanks: -0.02, ack: -0.01, pardon: -0.02}
  prompt=same_offer last_move=thanks_bye:
    count: 23
    weights: {silence: 0.24, inform: -0.12, negate_inform: -0.01, instead: -0.02, request: -0.1, confirm: -0.03,
      reqalts: -0.04, thanks_bye: 0.23, bye: -0.07, thanks: -0.05, ack: -0.02, pardon: -0.01}
  prompt=same_offer last_move=bye:
    count: 5
    weights: {silence: 0.03, inform: -0.06, instead: -0.02, request: -0.08, confirm: -0.01, reqalts: -0.03,
      thanks_bye: 0.01, bye: 0.07, thanks: -0.02, restart: 0.12}
  prompt=same_offer last_move=thanks:
    count: 42
    weights: {silence: -0.1, inform: -0.21, negate_inform: -0.01, instead: -0.05, request: -0.41, confirm: -0.08,
      reqalts: -0.1, thanks_bye: -0.09, bye: 0.69, thanks: 0.32, ack: 0.08, pardon: -0.03}
  prompt=same_offer last_move=ack:
    count: 6
    weights: {silence: -0.1, inform: -0.01, request: -0.04, confirm: -0.01, reqalts: -0.03, thanks_bye: 0.03,
      bye: -0.04, thanks: 0.09, ack: 0.11, pardon: -0.01}
  prompt=same_offer last_move=pardon:
    count: 9
    weights: {silence: 0.07, inform: -0.03, request: 0.11, confirm: -0.01, reqalts: 0.05, thanks_bye: -0.17,
      bye: 0.05, thanks: -0.04, ack: -0.01, pardon: -0.01}
  prompt=answer last_move=request:
    count: 2659
    weights: {silence: 0.18, inform: -0.33, negate_inform: -0.08, instead: -0.11, request: 0.42, confirm: -0.31,
      reqalts: -0.26, negate: 0.03, thanks_bye: 0.24, bye: 0.1, thanks: 0.1, ack: -0.01, pardon: 0.05,
      restart: -0.01}
  prompt=answer last_move=confirm:
    count: 35
    weights: {silence: -0.16, inform: 0.21, negate_inform: 0.05, instead: 0.06, request: -0.19, confirm: 0.03,
      reqalts: 0.09, negate: -0.06, thanks_bye: 0.07, bye: -0.03, thanks: -0.03, ack: -0.02, pardon: -0.02}
  prompt=no_match last_move=silence:
    count: 29
    weights: {silence: 0.06, inform: 0.19, instead: -0.23, pardon: -0.02}
  prompt=no_match last_move=inform:
    count: 552
    weights: {silence: -0.31, inform: 0.22, instead: 0.34, request: -0.07, confirm: -0.08, reqalts: 0.07,
      thanks: -0.02, ack: -0.01, pardon: -0.14}
  prompt=no_match last_move=affirm_inform:
    count: 12
    weights: {silence: -0.07, inform: -0.03, instead: 0.11, pardon: -0.01}
  prompt=no_match last_move=instead:
    count: 16
    weights: {silence: 0.14, inform: -0.08, instead: 0.1, request: -0.11, confirm: -0.03, reqalts: -0.01,
      thanks: -0.01, pardon: -0.01}
  prompt=no_match last_move=confirm:
    count: 5
    weights: {silence: -0.03, inform: -0.04, instead: 0.01, request: 0.08, confirm: -0.01}
  prompt=no_match last_move=affirm:
    count: 36
    weights: {silence: 0.13, inform: -0.16, instead: 0.1, request: -0.03, pardon: -0.02}
  prompt=wrong_no_match last_move=silence:
    count: 69
    weights: {silence: 0.05, inform: -0.24, negate_inform: -0.04, instead: -0.04, request: -0.01, reqalts: -0.02,
      negate: 0.06, thanks_bye: -0.07, bye: 0.06, thanks: -0.05, ack: -0.02, pardon: 0.23, restart: 0.1}
  prompt=wrong_no_match last_move=inform:
    count: 250
    weights: {silence: 0.24, inform: 0.19, negate_inform: 0.06, instead: -0.07, request: -0.19, confirm: -0.01,
      reqalts: -0.04, negate: -0.08, thanks_bye: -0.14, bye: -0.07, thanks: 0.09, ack: -0.01, pardon: -0.03,
      restart: 0.06}
  prompt=wrong_no_match last_move=instead:
    count: 128
    weights: {silence: -0.21, inform: 0.1, negate_inform: -0.11, instead: 0.43, negate: -0.11, thanks_bye: -0.01,
      bye: -0.02, pardon: -0.02, restart: -0.04}
  prompt=wrong_no_match last_move=request:
    count: 5
    weights: {silence: 0.03, inform: -0.08, instead: -0.06, request: 0.01, negate: -0.01, thanks_bye: 0.14,
      bye: -0.01}
  prompt=wrong_no_match last_move=affirm:
    count: 20
    weights: {silence: -0.03, inform: 0.1, negate_inform: -0.01, instead: 0.06, request: -0.02, negate: -0.03,
      thanks_bye: -0.02, bye: -0.03, restart: -0.01}
  prompt=wrong_no_match last_move=negate:
    count: 28
    weights: {silence: 0.14, inform: -0.1, negate_inform: -0.02, instead: -0.14, request: -0.03, negate: 0.07,
      thanks_bye: 0.05, bye: 0.05, pardon: -0.01, restart: -0.01}
  prompt=wrong_no_match last_move=thanks:
    count: 9
    weights: {silence: 0.13, inform: -0.17, negate_inform: -0.01, instead: -0.09, request: -0.01, negate: -0.02,
      thanks_bye: 0.11, bye: 0.07, thanks: -0.01, restart: -0.01}
  prompt=no_other last_move=silence:
    count: 17
    weights: {silence: -0.09, request: 0.18, thanks_bye: 0.04, bye: -0.06, thanks: -0.04, ack: -0.02,
      pardon: -0.01}
  prompt=no_other last_move=request:
    count: 8
    weights: {silence: 0.07, request: -0.04, thanks_bye: -0.01, thanks: -0.01}
  prompt=no_other last_move=reqalts:
    count: 6
    weights: {silence: 0.01, inform: -0.05, request: 0.07, confirm: -0.01, thanks: -0.01, ack: -0.01,
      pardon: -0.01}
  prompt=anything_else last_move=silence:
    count: 13
    weights: {silence: -0.18, inform: 0.1, instead: -0.01, request: 0.11, confirm: -0.01, reqalts: -0.03,
      negate: -0.1, bye: 0.17, thanks: -0.03, ack: -0.01, pardon: -0.01}
  prompt=anything_else last_move=inform:
    count: 5
    weights: {silence: 0.04, inform: -0.07, instead: -0.01, request: 0.12, confirm: -0.02, reqalts: -0.01,
      thanks_bye: -0.02, bye: -0.01, thanks: -0.01}
  prompt=anything_else last_move=request:
    count: 30
    weights: {silence: -0.16, inform: -0.04, instead: -0.02, request: 0.27, reqalts: -0.01, thanks_bye: 0.04,
      bye: -0.02, thanks: -0.03, ack: -0.01}
  prompt=anything_else last_move=bye:
    count: 5
    weights: {silence: 0.07, inform: -0.03, instead: -0.01, request: -0.06, confirm: -0.01, reqalts: -0.01,
      negate: 0.26, thanks_bye: -0.12, bye: -0.07, thanks: -0.01, pardon: -0.01}
  phase=searching unsaid=0 unshown=1+:
    count: 1683
    weights: {silence: -0.52, inform: -0.11, affirm_inform: 0.1, negate_inform: 0.01, instead: 0.11, affirm: 0.24,
      negate: 0.11, thanks_bye: -0.09, bye: -0.1, pardon: 0.19, restart: 0.07}
  phase=searching unsaid=1 unshown=0:
    count: 448
    weights: {silence: 0.43, inform: -0.13, affirm_inform: -0.06, negate_inform: -0.05, hello_inform: -0.16,
      instead: 0.33, affirm: -0.26, negate: -0.09, hello: 0.07, pardon: -0.06}
  phase=searching unsaid=1 unshown=1+:
    count: 1294
    weights: {silence: -0.39, inform: -0.08, affirm_inform: 0.08, negate_inform: -0.03, instead: 0.42,
      affirm: -0.15, negate: 0.21, thanks_bye: 0.2, bye: 0.05, pardon: -0.29, restart: -0.03}
  phase=searching unsaid=2+ unshown=0:
    count: 1659
    weights: {silence: 0.51, inform: 0.32, affirm_inform: -0.06, negate_inform: -0.06, hello_inform: 0.04,
      instead: -0.42, affirm: 0.22, negate: -0.24, thanks_bye: -0.01, hello: -0.2, pardon: -0.09, restart: -0.01}
  phase=searching unsaid=2+ unshown=1+:
    count: 21
    weights: {silence: 0.01, inform: 0.22, instead: -0.22}
  phase=bad_offer unsaid=0 unshown=1+:
    count: 389
    weights: {silence: -0.12, inform: 0.07, affirm_inform: 0.06, negate_inform: 0.3, instead: -0.09, request: 0.17,
      confirm: 0.05, reqalts: -0.3, affirm: -0.1, negate: -0.07, thanks_bye: -0.19, bye: 0.09, pardon: 0.1,
      restart: 0.05}
  phase=bad_offer unsaid=1 unshown=0:
    count: 42
    weights: {silence: 0.07, inform: 0.18, negate_inform: -0.2, instead: 0.11, request: 0.07, confirm: 0.1,
      reqalts: 0.01, negate: -0.29, thanks_bye: 0.04, bye: -0.03, pardon: -0.05}
  phase=bad_offer unsaid=1 unshown=1+:
    count: 34
    weights: {silence: -0.01, inform: -0.23, negate_inform: 0.01, instead: 0.14, request: -0.1, confirm: -0.12,
      reqalts: -0.12, negate: 0.24, thanks_bye: 0.25, bye: -0.03, pardon: -0.02, restart: -0.01}
  phase=untested_offer unsaid=1 unshown=0:
    count: 155
    weights: {silence: -0.11, inform: -0.14, affirm_inform: -0.02, instead: -0.14, request: 0.23, confirm: 0.2,
      reqalts: -0.16, affirm: 0.12, thanks_bye: 0.1, pardon: -0.07}
  phase=untested_offer unsaid=1 unshown=1+:
    count: 42
    weights: {silence: 0.13, inform: 0.28, instead: -0.09, request: -0.18, confirm: -0.03, reqalts: -0.1,
      pardon: -0.01}
  phase=untested_offer unsaid=2+ unshown=0:
    count: 31
    weights: {silence: 0.11, inform: 0.23, instead: 0.08, request: -0.2, confirm: -0.14, reqalts: -0.05,
      pardon: -0.01}
  phase=wants_another unsaid=0 unshown=0:
    count: 372
    weights: {silence: -0.35, affirm_inform: -0.09, request: -0.19, reqalts: 0.85, affirm: 0.19, thanks_bye: -0.09,
      bye: 0.05, thanks: -0.2, ack: -0.22, pardon: 0.03}
  phase=wants_another unsaid=0 unshown=1+:
    count: 58
    weights: {silence: 0.24, inform: 0.04, negate_inform: -0.01, instead: -0.12, request: 0.04, confirm: -0.06,
      reqalts: 0.04, negate: -0.01, thanks_bye: -0.01, thanks: -0.07, ack: -0.04, pardon: -0.03}
  phase=asking unsaid=0 unshown=0:
    count: 2706
    weights: {silence: -0.12, inform: -0.23, affirm_inform: 0.05, negate_inform: -0.03, instead: 0.04,
      request: 0.55, reqalts: 0.05, affirm: -0.05, negate: 0.05, thanks_bye: 0.29, bye: -0.02, thanks: -0.3,
      ack: -0.15, pardon: -0.13}
  phase=asking unsaid=0 unshown=1+:
    count: 710
    weights: {silence: 0.26, inform: 0.21, affirm_inform: -0.06, negate_inform: 0.05, instead: -0.22,
      request: -0.11, reqalts: -0.37, affirm: 0.21, negate: 0.07, thanks_bye: 0.13, bye: -0.02, thanks: 0.02,
      ack: -0.13, pardon: -0.01}
  phase=done unsaid=0 unshown=0:
    count: 1432
    weights: {silence: -0.13, inform: -0.01, request: -0.29, reqalts: -0.14, negate: 0.21, thanks_bye: 0.09,
      bye: 0.13, thanks: 0.28, ack: -0.14, pardon: 0.01}
  phase=done unsaid=0 unshown=1+:
    count: 171
    weights: {silence: 0.2, inform: -0.3, negate_inform: -0.01, instead: -0.11, request: 0.24, confirm: -0.09,
      reqalts: -0.07, affirm: 0.12, negate: -0.02, thanks_bye: -0.03, bye: 0.01, thanks: -0.02, ack: 0.14,
      pardon: -0.04}
  phase=searching pending=1 answered=0:
    count: 1371
    weights: {silence: -0.07, inform: 0.13, affirm_inform: 0.05, negate_inform: -0.03, hello_inform: -0.34,
      instead: 0.05, affirm: 0.09, negate: -0.02, thanks_bye: 0.26, bye: 0.06, hello: 0.06, pardon: -0.2,
      restart: -0.05}
  phase=searching pending=2+ answered=0:
    count: 3734
    weights: {silence: 0.11, inform: 0.1, affirm_inform: 0.02, negate_inform: -0.11, hello_inform: 0.22,
      instead: 0.17, affirm: -0.05, thanks_bye: -0.17, bye: -0.12, hello: -0.19, pardon: -0.05, restart: 0.07}
  phase=bad_offer pending=0 answered=1:
    count: 19
    weights: {silence: 0.04, inform: -0.13, affirm_inform: -0.01, instead: -0.03, request: -0.02, confirm: -0.02,
      reqalts: -0.01, affirm: -0.03, thanks_bye: 0.12, bye: 0.1, pardon: -0.01}
  phase=bad_offer pending=0 answered=2+:
    count: 47
    weights: {silence: 0.09, inform: -0.24, negate_inform: -0.02, instead: 0.2, request: -0.27, confirm: 0.01,
      reqalts: -0.05, negate: 0.1, thanks_bye: 0.17, bye: 0.04, pardon: -0.03}
  phase=bad_offer pending=1 answered=0:
    count: 56
    weights: {silence: -0.19, inform: -0.05, affirm_inform: -0.01, negate_inform: -0.1, instead: -0.08,
      request: 0.49, confirm: -0.01, reqalts: -0.04, affirm: -0.01, negate: -0.07, bye: -0.02, pardon: 0.11,
      restart: -0.01}
  phase=bad_offer pending=1 answered=1:
    count: 62
    weights: {silence: 0.05, inform: -0.07, affirm_inform: 0.08, negate_inform: 0.09, instead: 0.24, request: -0.03,
      confirm: 0.11, reqalts: -0.12, affirm: -0.15, negate: -0.13, thanks_bye: 0.01, bye: -0.04, pardon: -0.04,
      restart: -0.01}
  phase=bad_offer pending=1 answered=2+:
    count: 11
    weights: {silence: 0.02, inform: -0.09, instead: -0.05, request: 0.22, confirm: -0.06, reqalts: -0.01,
      pardon: -0.01}
  phase=bad_offer pending=2+ answered=0:
    count: 184
    weights: {silence: 0.19, inform: 0.31, affirm_inform: -0.01, negate_inform: -0.01, instead: -0.31,
      request: 0.01, confirm: -0.09, reqalts: -0.07, affirm: -0.01, negate: 0.08, thanks_bye: -0.07, bye: -0.03,
      pardon: -0.06, restart: 0.08}
  phase=bad_offer pending=2+ answered=1:
    count: 86
    weights: {silence: -0.3, inform: 0.39, affirm_inform: 0.04, negate_inform: 0.14, instead: 0.19, request: -0.27,
      confirm: 0.1, reqalts: -0.12, affirm: 0.01, negate: -0.1, thanks_bye: -0.12, bye: -0.02, pardon: 0.07,
      restart: -0.01}
  phase=untested_offer pending=1 answered=0:
    count: 76
    weights: {silence: 0.1, inform: 0.06, affirm_inform: -0.01, instead: -0.06, request: -0.09, confirm: -0.03,
      affirm: 0.06, pardon: -0.04}
  phase=untested_offer pending=1 answered=1:
    count: 7
    weights: {inform: -0.11, instead: -0.01, request: 0.16, confirm: -0.02, reqalts: -0.01, pardon: -0.01}
  phase=untested_offer pending=2+ answered=0:
    count: 136
    weights: {silence: 0.02, inform: 0.3, affirm_inform: -0.01, instead: -0.06, request: -0.2, confirm: 0.13,
      reqalts: -0.28, affirm: 0.06, thanks_bye: 0.1, pardon: -0.05}
  phase=untested_offer pending=2+ answered=1:
    count: 6
    weights: {silence: 0.05, inform: 0.15, instead: -0.01, request: -0.13, confirm: -0.04, reqalts: -0.02}
  phase=wants_another pending=1 answered=0:
    count: 129
    weights: {silence: 0.08, inform: 0.03, affirm_inform: -0.03, instead: -0.05, request: 0.14, confirm: -0.12,
      reqalts: 0.28, affirm: -0.01, thanks_bye: -0.06, bye: -0.02, thanks: -0.13, ack: -0.07, pardon: -0.06}
  phase=wants_another pending=1 answered=1:
    count: 25
    weights: {silence: -0.08, inform: 0.11, request: 0.1, reqalts: 0.02, thanks_bye: -0.02, bye: -0.01,
      thanks: -0.07, ack: -0.03, pardon: -0.02}
  phase=wants_another pending=1 answered=2+:
    count: 5
    weights: {silence: -0.04, inform: -0.02, request: 0.15, reqalts: -0.06, thanks: -0.01, ack: -0.01}
  phase=wants_another pending=2+ answered=0:
    count: 256
    weights: {silence: 0.07, inform: -0.07, affirm_inform: -0.06, negate_inform: -0.01, instead: -0.06,
      request: -0.45, confirm: 0.06, reqalts: 0.43, affirm: 0.2, negate: -0.01, thanks_bye: -0.01, bye: 0.08,
      thanks: -0.14, ack: -0.13, pardon: 0.1}
  phase=wants_another pending=2+ answered=1:
    count: 14
    weights: {silence: -0.13, inform: -0.02, request: -0.13, reqalts: 0.23, thanks_bye: -0.01, thanks: 0.09,
      ack: -0.01, pardon: -0.01}
  phase=asking pending=1 answered=0:
    count: 629
    weights: {silence: -0.09, inform: 0.17, affirm_inform: -0.03, negate_inform: 0.08, instead: -0.13,
      request: 0.09, confirm: -0.03, reqalts: 0.13, affirm: 0.1, negate: 0.05, thanks_bye: 0.15, bye: -0.02,
      thanks: -0.39, ack: -0.03, pardon: -0.05}
  phase=asking pending=1 answered=1:
    count: 683
    weights: {silence: 0.22, inform: -0.36, instead: 0.06, request: 0.14, confirm: 0.06, reqalts: -0.01,
      affirm: -0.09, thanks_bye: 0.12, thanks: 0.08, ack: -0.07, pardon: -0.14}
  phase=asking pending=1 answered=2+:
    count: 330
    weights: {silence: 0.05, inform: -0.11, instead: -0.06, request: -0.16, confirm: -0.05, reqalts: -0.18,
      thanks_bye: 0.2, thanks: 0.3, ack: -0.12, pardon: 0.13}
  phase=asking pending=2+ answered=0:
    count: 1454
    weights: {silence: 0.03, inform: 0.12, affirm_inform: 0.03, negate_inform: -0.06, instead: -0.02,
      request: 0.04, confirm: 0.09, reqalts: -0.16, affirm: 0.12, negate: 0.07, bye: -0.02, thanks: -0.24,
      ack: 0.01, pardon: -0.03}
  phase=asking pending=2+ answered=1:
    count: 291
    weights: {silence: -0.32, inform: 0.16, instead: -0.05, request: 0.5, confirm: -0.06, reqalts: -0.07,
      affirm: 0.03, thanks_bye: -0.06, thanks: -0.01, ack: -0.06, pardon: -0.05}
  phase=asking pending=2+ answered=2+:
    count: 29
    weights: {silence: 0.25, inform: -0.01, request: -0.16, reqalts: -0.03, thanks: -0.02, ack: -0.01,
      pardon: -0.01}
  phase=done pending=0 answered=1:
    count: 445
    weights: {silence: 0.03, inform: -0.12, negate_inform: -0.01, instead: -0.04, request: -0.02, confirm: -0.04,
      reqalts: -0.07, affirm: 0.12, negate: 0.01, thanks_bye: -0.09, thanks: 0.18, ack: -0.07, pardon: 0.11}
  phase=done pending=0 answered=2+:
    count: 1156
    weights: {silence: 0.07, inform: -0.19, instead: -0.07, request: 0.05, confirm: -0.05, reqalts: -0.14,
      negate: 0.18, thanks_bye: 0.01, bye: 0.15, thanks: 0.08, ack: 0.08, pardon: -0.15}
