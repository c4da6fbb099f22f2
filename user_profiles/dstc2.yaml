# Written by `callersim fit`, which replaces it on the next fit into this folder.
# Words from the calls appear only if at least 3 different callers used them.
format: 1
sources:
  moves: fitted on DSTC2 train (Henderson, Thomson and Williams 2014), 1,612 calls by 138 callers
  slots: fitted on DSTC2 train (Henderson, Thomson and Williams 2014), 1,612 calls by 138 callers
  most_slots: fitted on DSTC2 train (Henderson, Thomson and Williams 2014), 1,612 calls by 138 callers
  recovery: fitted on DSTC2 train (Henderson, Thomson and Williams 2014), 1,612 calls by 138 callers,
    and smoothed toward Shin 2008, tables 3.2 and 3.3
  patience: grace and rise calibrated to Shin 2008, table 3.1; the rest assumed
  attention: fitted on DSTC2 train (Henderson, Thomson and Williams 2014), 1,612 calls by 138 callers
  length: calibrated to the lengths in DSTC2 train, inside and outside errors
  speech: fitted on DSTC2 train (Henderson, Thomson and Williams 2014), 1,612 calls by 138 callers; disfluency_when_careful
    from Oviatt, by way of Shin 2008, section 2.2.2; hyperarticulation assumed
  strain: disfluent and off_topic calibrated to their word error rates in DSTC2 train; the rest assumed
  timing: counted in DSTC2 train; hyperarticulated from Oviatt, by way of Shin 2008; delay assumed
  barge_in: slips fitted on DSTC2 train (Henderson, Thomson and Williams 2014), 1,612 calls by 138 callers;
    curves solved from Komatani, Kawahara and Okuno, table 2, with b = 1 assumed for the two that do not
    level off
  habit: assumed
  lists: calibrated to Matsuyama and others, tables 1 and 2
  interpreting: calibrated to Shin 2008, chapters 4 to 6
  traits: fitted on DSTC2 train (Henderson, Thomson and Williams 2014), 1,612 calls by 138 callers; patience
    and reference assumed
patience: {grace: 3.0, rise: 0.03, carry: 0.4, vents: 0.08}
attention: {misses: 0.013}
length: {after_error: -1.0, after_success: 0.2}
speech: {hyperarticulation: 0.5, disfluency: 0.0099, disfluency_per_word: 0.0032, disfluency_when_careful: 0.47,
  repetition: 0.0, off_topic: 0.32}
strain: {hyperarticulated: 1.3, disfluent: 1.5, frustrated: 1.3, off_topic: 3.8, fragment: 1.5, barge_in: 1.15,
  helped: 0.7}
timing: {hyperarticulated: 1.12}
barge_in:
  curves: [{c: 0.11}, {c: 0.19}, {c: 0.95, a: 0.95, b: 1.0}, {c: 0.17}, {c: 0.741, a: 0.741, b: 6.7},
    {c: 0.135, a: 0.095, b: 1.0}, {c: 0.04, a: 0.04, b: 49.9}, {c: 0.71}, {c: 0.493, a: 0.473, b: 5.1},
    {c: 0.1, a: 0.1, b: 6.4}, {c: 0.15, a: 0.04, b: 12.2}, {c: 0.23}]
  slips: 0.0056
habit: {half_life: 6.0, strain: 0.55, misses: 0.5, silence: 0.4, volunteers: 2.0, length: 1.5}
lists: {cuts_in: 1.0, reference: 0.215, reference_growth: 1.2, ordinal: 0.25, reference_delay: 0.6, content_delay: 1.2}
interpreting: {tolerance: 0.68, spread: 0.05, drift: 0.1, softness: 0.13, exactness: 0.08, repeats: 0.5,
  repeats_with_practice: 0.6, heeds: 0.2, attends: 0.9, remembers: 0.9}
traits:
  length: 0.98
  tells_more: 1.3
  asks_more: 2.1
  patience: 0.4
  reference: 1.2
  moves: {silence: 0.6, bye: 1.2, instead: 1.15, confirm: 0.95, reqalts: 0.75, thanks: 0.75}
recovery:
  explicit_confirm:
    count: 195
    weight: 104.8
    chances: {other: 0.4135, repeat: 0.0751, rephrase: 0.3915, contradict: 0.0163, change_request: 0.0183,
      start_over: 0.0044, scratch: 0.0282, ask: 0.0036, acquiesce: 0.0398, hang_up: 0.0094}
  implicit_confirm:
    count: 864
    weight: 425.5
    chances: {other: 0.236, repeat: 0.1496, rephrase: 0.4384, contradict: 0.0048, change_request: 0.0359,
      start_over: 0.0035, scratch: 0.0282, ask: 0.0104, acquiesce: 0.0335, hang_up: 0.0597}
  reject:
    count: 1
    weight: 1.0
    chances: {other: 0.0518, repeat: 0.3773, rephrase: 0.1778, contradict: 0.145, change_request: 0.0293,
      start_over: 0.0829, scratch: 0.0288, ask: 0.0673, acquiesce: 0.0121, hang_up: 0.0276}
  system_repeat:
    count: 683
    weight: 352.0
    chances: {other: 0.1731, repeat: 0.304, rephrase: 0.4263, contradict: 0.0024, change_request: 0.0391,
      start_over: 0.0014, scratch: 0.0282, ask: 0.0011, acquiesce: 0.0002, hang_up: 0.0243}
  non_sequitur:
    count: 448
    weight: 183.1
    chances: {other: 0.2963, repeat: 0.2682, rephrase: 0.3506, contradict: 0.0045, change_request: 0.0009,
      start_over: 0.0026, scratch: 0.0282, ask: 0.0021, acquiesce: 0.0079, hang_up: 0.0388}
  help:
    count: 0
    weight: 0.0
    chances: {other: 0.0621, repeat: 0.2588, rephrase: 0.2133, contradict: 0.1739, change_request: 0.0352,
      start_over: 0.0994, scratch: 0.029, ask: 0.0807, acquiesce: 0.0145, hang_up: 0.0331}
slots:
  inform:
    count: 4401
    weights: {asked_wanted: 3.13, asked_free: 2.43, wrong: 0.4, relaxed: 0.66, unsaid: 0.57, told: -0.75,
      grounded: -2.01, indifferent: -2.15, waived: -2.28, checked: -0.76, mentioned: 0.78, said_last: 0.54,
      first: 0.45}
  inform_more:
    count: 5738
    weights: {asked_wanted: 2.87, asked_free: -0.05, wrong: 0.36, relaxed: -0.9, unsaid: 0.36, told: -1.03,
      grounded: -0.98, indifferent: -1.64, waived: -1.13, checked: -0.56, mentioned: 0.41, said_last: -0.39,
      first: 0.66, stop: 2.13, stop_after_two: 1.45, stop_when_open: -1.58, stop_when_asked: 1.02, stop_when_last_had_one: 1.0,
      stop_when_last_had_more: -0.36}
  instead:
    count: 481
    weights: {wrong: 1.14, relaxed: 1.58, unsaid: 0.43, told: -0.76, grounded: -2.24, indifferent: -0.15,
      checked: 0.05, mentioned: 1.38, said_last: 0.48, first: -1.08}
  request:
    count: 3090
    weights: {pending: 1.1, unanswered: 0.67, answered: -0.72, unshown: 0.2, unwanted: -1.25, checked: -0.03,
      mentioned: -1.31, said_last: 1.45, first: 2.46, searchable: 0.75}
  request_more:
    count: 3634
    weights: {pending: 0.97, unanswered: -0.25, answered: -1.19, unshown: -0.83, unwanted: -2.22, mentioned: -1.23,
      said_last: -0.19, first: 2.15, searchable: -0.91, stop: 3.52, stop_after_two: -0.11, stop_when_open: 0.27,
      stop_when_asked: 0.84, stop_when_last_had_one: 1.8, stop_when_last_had_more: 0.36}
  confirm:
    count: 69
    weights: {answered: -0.34, unshown: 0.34, said_last: -0.51}
moves:
  always:
    count: 11165
    weights: {silence: 0.13, inform: 0.42, affirm_inform: -0.01, negate_inform: -0.36, hello_inform: -0.14,
      instead: -0.12, request: 0.36, confirm: -0.08, reqalts: -0.37, affirm: 0.49, negate: -0.09, thanks_bye: 0.7,
      bye: 0.21, thanks: -0.25, hello: -0.15, ack: -0.52, pardon: -0.47, restart: 0.12, deny: -0.02, deny_inform: -0.02,
      help: -0.16, change: 0.33}
  prompt=open:
    count: 1550
    weights: {silence: 0.01, inform: 0.28, hello_inform: -0.14, hello: -0.15}
  prompt=ask_wanted:
    count: 918
    weights: {silence: -0.13, inform: 0.27, thanks_bye: 0.06, bye: -0.01, pardon: -0.2, restart: -0.02,
      help: -0.01, change: 0.04}
  prompt=ask_free:
    count: 958
    weights: {silence: 0.05, inform: 0.72, affirm_inform: -0.03, request: -0.31, confirm: -0.11, reqalts: -0.07,
      thanks_bye: -0.01, pardon: -0.25}
  prompt=confirm_right:
    count: 412
    weights: {silence: 0.21, inform: -0.55, affirm_inform: 0.03, instead: -0.09, request: -0.29, confirm: 0.04,
      reqalts: -0.21, affirm: 0.68, thanks_bye: 0.03, bye: 0.1, thanks: -0.02, ack: -0.02, pardon: 0.16,
      change: -0.05}
  prompt=confirm_wrong:
    count: 150
    weights: {silence: -0.1, inform: -0.28, negate_inform: 0.37, request: -0.16, reqalts: -0.02, affirm: -0.19,
      negate: 0.48, thanks_bye: 0.02, bye: -0.02, pardon: -0.01, restart: -0.03, deny: -0.01, deny_inform: -0.01,
      help: -0.01, change: -0.03}
  prompt=select:
    count: 114
    weights: {silence: -0.02, inform: 0.32, negate_inform: -0.05, request: -0.07, confirm: -0.04, reqalts: -0.05,
      negate: -0.17, thanks_bye: -0.04, bye: -0.01, pardon: -0.01, restart: -0.01, change: 0.16}
  prompt=new_offer:
    count: 2128
    weights: {silence: -0.09, inform: 0.18, negate_inform: -0.13, instead: -0.14, request: 0.55, confirm: 0.3,
      reqalts: 0.24, negate: -0.1, thanks_bye: -0.01, bye: -0.02, thanks: -0.41, ack: -0.27, pardon: -0.09,
      restart: -0.02, help: -0.02, change: 0.04}
  prompt=same_offer:
    count: 965
    weights: {silence: 0.12, inform: -0.31, negate_inform: -0.01, instead: -0.33, request: 0.27, confirm: 0.15,
      reqalts: 0.03, negate: -0.05, thanks_bye: 0.15, bye: 0.08, thanks: 0.13, ack: -0.18, restart: 0.1,
      help: -0.03, change: -0.1}
  prompt=answer:
    count: 2681
    weights: {silence: 0.11, inform: -0.05, negate_inform: -0.05, instead: -0.12, request: 0.26, confirm: -0.3,
      reqalts: -0.16, negate: -0.07, thanks_bye: 0.31, bye: 0.09, thanks: 0.09, ack: -0.02, pardon: 0.04,
      restart: -0.01, help: -0.01, change: -0.1}
  prompt=no_match:
    count: 659
    weights: {silence: -0.29, inform: 0.06, instead: 0.58, request: -0.02, confirm: -0.11, reqalts: 0.05,
      thanks_bye: -0.08, bye: -0.01, thanks: -0.04, ack: 0.1, pardon: -0.21, change: -0.02}
  prompt=wrong_no_match:
    count: 519
    weights: {silence: 0.27, inform: -0.14, negate_inform: -0.48, instead: 0.04, request: -0.26, confirm: 0.06,
      reqalts: -0.07, negate: -0.41, thanks_bye: 0.21, thanks: 0.21, ack: -0.03, pardon: 0.16, restart: 0.12,
      help: -0.07, change: 0.4}
  prompt=no_other:
    count: 37
    weights: {silence: 0.09, inform: -0.05, request: 0.09, confirm: -0.01, bye: 0.02, thanks: -0.07, ack: -0.04,
      pardon: -0.03}
  prompt=anything_else:
    count: 67
    weights: {silence: -0.09, inform: -0.08, instead: -0.04, request: 0.35, confirm: -0.04, reqalts: -0.09,
      negate: 0.23, thanks_bye: -0.03, bye: 0.02, thanks: -0.14, ack: -0.05, pardon: -0.03}
  prompt=reject:
    count: 7
    weights: {silence: -0.01, inform: 0.06, instead: -0.01, request: -0.05, confirm: -0.01, reqalts: -0.01,
      thanks_bye: 0.08, bye: -0.03, thanks: -0.01, restart: -0.01}
  phase=searching:
    count: 5088
    weights: {silence: -0.02, inform: 0.23, affirm_inform: 0.07, negate_inform: -0.2, hello_inform: -0.14,
      instead: 0.31, affirm: 0.02, negate: -0.1, thanks_bye: 0.14, bye: 0.03, hello: -0.15, pardon: -0.32,
      restart: 0.05, deny: -0.01, deny_inform: -0.01, help: -0.09, change: 0.19}
  phase=bad_offer:
    count: 349
    weights: {silence: -0.11, inform: 0.03, affirm_inform: -0.05, negate_inform: -0.15, instead: 0.15,
      request: 0.38, confirm: 0.22, reqalts: -0.41, affirm: -0.04, negate: -0.31, thanks_bye: 0.04, bye: 0.09,
      pardon: 0.12, restart: 0.06, help: -0.06, change: 0.04}
  phase=untested_offer:
    count: 226
    weights: {silence: 0.1, inform: 0.37, affirm_inform: -0.02, instead: -0.15, request: -0.18, reqalts: -0.33,
      affirm: 0.12, thanks_bye: 0.1, pardon: -0.11, change: 0.1}
  phase=wants_another:
    count: 430
    weights: {silence: -0.07, inform: 0.02, affirm_inform: -0.08, negate_inform: -0.01, instead: -0.1,
      request: -0.21, confirm: -0.1, reqalts: 0.96, affirm: 0.19, negate: -0.01, thanks_bye: -0.16, bye: 0.07,
      thanks: -0.26, ack: -0.26, pardon: 0.01}
  phase=asking:
    count: 3419
    weights: {silence: 0.11, inform: 0.1, affirm_inform: 0.08, negate_inform: 0.01, instead: -0.21, request: 0.4,
      confirm: -0.08, reqalts: -0.37, affirm: 0.14, negate: 0.13, thanks_bye: 0.47, bye: -0.05, thanks: -0.28,
      ack: -0.28, pardon: -0.15, help: -0.01}
  phase=done:
    count: 1653
    weights: {silence: 0.12, inform: -0.32, negate_inform: -0.01, instead: -0.12, request: -0.03, confirm: -0.12,
      reqalts: -0.22, affirm: 0.07, negate: 0.2, thanks_bye: 0.12, bye: 0.07, thanks: 0.29, ack: 0.01,
      pardon: -0.04}
  cue=none:
    count: 9204
    weights: {silence: -0.03, inform: 0.41, affirm_inform: 0.1, negate_inform: -0.13, hello_inform: -0.14,
      instead: -0.17, request: 0.04, confirm: 0.17, reqalts: 0.21, affirm: 0.48, negate: 0.28, thanks_bye: 0.38,
      bye: 0.22, thanks: -0.43, hello: -0.15, ack: -0.26, pardon: -0.94, help: -0.01}
  cue=explicit_confirm:
    count: 185
    weights: {silence: -0.24, inform: 0.06, negate_inform: 0.32, request: -0.17, reqalts: -0.05, affirm: -0.19,
      negate: 0.32, thanks_bye: 0.01, bye: -0.02, pardon: -0.01, restart: -0.04, deny: -0.01, deny_inform: -0.01,
      help: -0.01, change: 0.06}
  cue=implicit_confirm:
    count: 744
    weights: {silence: -0.05, inform: 0.24, negate_inform: -0.55, instead: 0.19, request: -0.05, confirm: -0.2,
      reqalts: -0.09, negate: -0.66, thanks_bye: 0.17, bye: 0.16, thanks: 0.21, ack: -0.03, pardon: 0.36,
      restart: 0.19, deny: -0.01, deny_inform: -0.01, help: -0.11, change: 0.24}
  cue=system_repeat:
    count: 635
    weights: {silence: 0.41, inform: -0.11, affirm_inform: -0.24, instead: -0.07, request: 0.17, confirm: -0.08,
      reqalts: -0.32, negate: -0.01, thanks_bye: 0.13, bye: -0.02, thanks: 0.09, ack: -0.08, pardon: 0.12,
      restart: -0.02, help: -0.01, change: 0.03}
  cue=non_sequitur:
    count: 396
    weights: {silence: 0.05, inform: -0.19, affirm_inform: 0.14, instead: -0.07, request: 0.37, confirm: 0.03,
      reqalts: -0.11, affirm: 0.2, negate: -0.02, bye: -0.12, thanks: -0.12, ack: -0.15, help: -0.01}
  last_move=silence:
    count: 2332
    weights: {silence: 0.93, inform: 0.35, affirm_inform: -0.09, negate_inform: -0.19, hello_inform: -0.14,
      instead: -0.3, request: 0.17, confirm: -0.14, reqalts: -0.13, affirm: -0.11, negate: -0.03, thanks_bye: -0.14,
      bye: -0.1, hello: -0.15, ack: 0.02, pardon: 0.06, restart: 0.1, help: -0.02, change: -0.08}
  last_move=inform:
    count: 4146
    weights: {silence: -0.02, inform: 0.43, affirm_inform: -0.1, negate_inform: -0.04, instead: 0.04,
      request: 0.07, confirm: 0.3, reqalts: 0.18, affirm: 0.07, negate: -0.12, thanks_bye: -0.11, bye: -0.18,
      thanks: -0.37, ack: -0.33, pardon: -0.3, deny: -0.01, deny_inform: -0.01, help: -0.07, change: 0.59}
  last_move=affirm_inform:
    count: 59
    weights: {silence: -0.08, inform: -0.05, affirm_inform: 0.04, negate_inform: -0.01, instead: 0.1,
      request: -0.02, confirm: 0.16, reqalts: -0.04, affirm: 0.04, negate: -0.05, thanks_bye: 0.07, bye: -0.06,
      thanks: -0.01, ack: -0.01, pardon: -0.03, change: -0.05}
  last_move=negate_inform:
    count: 30
    weights: {silence: -0.08, inform: 0.14, affirm_inform: 0.1, negate_inform: 0.12, instead: -0.07, request: -0.04,
      confirm: -0.02, reqalts: -0.02, affirm: -0.13, negate: -0.04, thanks_bye: -0.03, bye: -0.02, ack: 0.12,
      pardon: -0.01, change: -0.02}
  last_move=hello_inform:
    count: 18
    weights: {silence: -0.11, inform: -0.06, affirm_inform: 0.08, instead: 0.04, request: 0.12, confirm: -0.02,
      reqalts: -0.01, affirm: -0.04, pardon: -0.01, change: -0.01}
  last_move=instead:
    count: 467
    weights: {silence: -0.24, inform: -0.06, affirm_inform: 0.09, negate_inform: 0.03, instead: 0.42,
      request: -0.03, confirm: 0.38, reqalts: 0.09, affirm: -0.14, negate: -0.17, thanks_bye: 0.13, bye: -0.04,
      thanks: -0.11, ack: -0.1, pardon: -0.14, restart: -0.04, help: -0.03, change: -0.02}
  last_move=request:
    count: 3087
    weights: {silence: 0.1, inform: -0.18, affirm_inform: 0.01, negate_inform: -0.12, instead: -0.24,
      request: 0.58, confirm: -0.28, reqalts: -0.44, affirm: 0.06, negate: -0.07, thanks_bye: 0.65, bye: -0.02,
      thanks: 0.18, ack: -0.15, pardon: 0.06, restart: -0.01, help: -0.02, change: -0.09}
  last_move=confirm:
    count: 82
    weights: {silence: -0.34, inform: 0.25, affirm_inform: 0.19, negate_inform: 0.05, instead: -0.04,
      request: 0.22, confirm: -0.2, reqalts: -0.04, affirm: 0.14, negate: -0.04, bye: -0.03, thanks: -0.06,
      ack: -0.03, pardon: -0.03, change: -0.02}
  last_move=reqalts:
    count: 318
    weights: {silence: -0.11, inform: -0.05, affirm_inform: -0.09, negate_inform: -0.02, instead: -0.03,
      request: 0.34, confirm: -0.08, reqalts: 0.17, affirm: 0.21, negate: -0.01, thanks_bye: -0.12, thanks: -0.12,
      ack: -0.13, pardon: 0.06, change: -0.01}
  last_move=affirm:
    count: 331
    weights: {silence: -0.29, inform: -0.03, affirm_inform: -0.09, negate_inform: -0.06, instead: 0.23,
      request: -0.03, confirm: -0.03, reqalts: 0.15, affirm: 0.24, negate: 0.12, thanks_bye: -0.12, bye: -0.06,
      thanks: -0.1, ack: 0.02, pardon: -0.08, restart: -0.01, help: -0.01, change: 0.15}
  last_move=negate:
    count: 82
    weights: {inform: 0.19, affirm_inform: -0.07, negate_inform: 0.02, instead: -0.02, request: -0.14,
      confirm: 0.02, reqalts: -0.06, affirm: -0.02, negate: 0.08, thanks_bye: 0.08, bye: 0.09, thanks: -0.04,
      ack: -0.02, pardon: -0.05, restart: -0.01, help: -0.01, change: -0.04}
  last_move=thanks_bye:
    count: 35
    weights: {silence: 0.14, inform: 0.02, negate_inform: -0.01, instead: -0.02, request: -0.35, confirm: -0.03,
      reqalts: -0.05, negate: 0.02, thanks_bye: 0.43, thanks: -0.09, ack: -0.03, pardon: -0.02, change: -0.01}
  last_move=bye:
    count: 19
    weights: {silence: 0.15, inform: -0.26, negate_inform: -0.02, instead: -0.03, request: -0.16, confirm: -0.01,
      reqalts: -0.06, affirm: -0.04, negate: 0.25, thanks_bye: 0.09, bye: -0.14, thanks: 0.15, ack: -0.01,
      pardon: -0.01, restart: 0.12, change: -0.01}
  last_move=thanks:
    count: 55
    weights: {silence: -0.01, inform: -0.34, negate_inform: -0.03, instead: -0.08, request: -0.45, confirm: -0.06,
      reqalts: -0.09, negate: 0.06, thanks_bye: 0.04, bye: 0.79, thanks: 0.17, ack: 0.08, pardon: -0.03,
      change: -0.03}
  last_move=hello:
    count: 15
    weights: {silence: -0.03, instead: 0.03, request: -0.03, reqalts: 0.03, thanks_bye: 0.03, bye: -0.01,
      thanks: -0.01, pardon: -0.01}
  last_move=ack:
    count: 14
    weights: {silence: 0.08, inform: -0.05, instead: -0.01, request: 0.01, confirm: -0.03, reqalts: -0.07,
      affirm: -0.09, negate: -0.01, thanks_bye: -0.05, bye: -0.07, thanks: 0.22, ack: 0.11, pardon: -0.01}
  last_move=pardon:
    count: 17
    weights: {silence: 0.13, inform: 0.04, affirm_inform: -0.02, instead: -0.01, request: -0.04, confirm: -0.01,
      reqalts: 0.06, affirm: 0.07, thanks_bye: -0.2, bye: 0.07, thanks: -0.03, ack: -0.02, pardon: -0.02,
      change: -0.01}
  last_move=deny:
    count: 5
    weights: {silence: 0.05, inform: -0.05, request: -0.01, confirm: -0.02, reqalts: 0.02, affirm: 0.03,
      thanks: -0.01, pardon: -0.01}
  last_move=change:
    count: 47
    weights: {silence: -0.18, inform: 0.13, affirm_inform: -0.03, negate_inform: -0.05, instead: -0.16,
      request: 0.18, confirm: -0.02, reqalts: 0.03, affirm: 0.21, negate: -0.07, thanks: -0.01, ack: -0.01,
      pardon: -0.02, change: -0.01}
  trouble=0:
    count: 9438
    weights: {silence: -0.22, inform: 0.16, affirm_inform: 0.19, negate_inform: 0.11, hello_inform: -0.14,
      instead: -0.01, request: 0.3, confirm: -0.22, reqalts: -0.17, affirm: 0.19, negate: -0.1, thanks_bye: 0.63,
      bye: 0.2, thanks: -0.03, hello: -0.15, ack: -0.2, pardon: -0.51, restart: -0.03, deny: -0.01, deny_inform: -0.01,
      help: -0.09, change: 0.1}
  trouble=1:
    count: 1089
    weights: {silence: -0.1, inform: 0.09, affirm_inform: -0.05, negate_inform: -0.16, instead: -0.2,
      request: 0.03, confirm: 0.29, reqalts: -0.06, affirm: 0.27, negate: 0.08, thanks_bye: -0.13, thanks: -0.18,
      ack: -0.21, pardon: -0.1, restart: -0.06, deny: -0.01, deny_inform: -0.01, help: -0.04, change: 0.55}
  trouble=2:
    count: 330
    weights: {silence: 0.24, inform: 0.07, affirm_inform: -0.07, negate_inform: -0.16, instead: -0.05,
      request: 0.14, reqalts: 0.22, affirm: -0.04, negate: 0.05, thanks_bye: -0.02, bye: -0.04, thanks: -0.05,
      ack: -0.11, restart: -0.02, help: -0.02, change: -0.14}
  trouble=3+:
    count: 308
    weights: {silence: 0.21, inform: 0.1, affirm_inform: -0.08, negate_inform: -0.14, instead: 0.14, request: -0.12,
      confirm: -0.15, reqalts: -0.36, affirm: 0.08, negate: -0.12, thanks_bye: 0.22, bye: 0.06, thanks: 0.01,
      ack: -0.01, pardon: 0.14, restart: 0.22, help: -0.02, change: -0.18}
  turn=0:
    count: 1548
    weights: {silence: 0.04, inform: 0.25, hello_inform: -0.14, hello: -0.15}
  turn=1:
    count: 1584
    weights: {silence: -0.04, inform: 0.1, affirm_inform: 0.31, negate_inform: 0.07, instead: 0.18, request: 0.1,
      confirm: 0.02, reqalts: -0.17, affirm: -0.03, negate: -0.15, thanks: -0.06, ack: -0.09, pardon: -0.26,
      restart: -0.02, help: -0.01, change: 0.03}
  turn=2+:
    count: 8033
    weights: {silence: 0.13, inform: 0.07, affirm_inform: -0.32, negate_inform: -0.42, instead: -0.3,
      request: 0.25, confirm: -0.1, reqalts: -0.2, affirm: 0.52, negate: 0.05, thanks_bye: 0.7, bye: 0.21,
      thanks: -0.19, ack: -0.43, pardon: -0.21, restart: 0.13, deny: -0.02, deny_inform: -0.02, help: -0.15,
      change: 0.3}
  prompt=open phase=searching:
    count: 1550
    weights: {silence: 0.01, inform: 0.28, hello_inform: -0.14, hello: -0.15}
  prompt=ask_wanted phase=searching:
    count: 916
    weights: {silence: -0.12, inform: 0.24, thanks_bye: 0.06, bye: -0.01, pardon: -0.2, restart: -0.02,
      help: -0.01, change: 0.05}
  prompt=ask_free phase=searching:
    count: 931
    weights: {inform: 0.28, affirm_inform: -0.03, pardon: -0.24}
  prompt=ask_free phase=bad_offer:
    count: 11
    weights: {silence: -0.04, inform: 0.1, request: -0.01, confirm: -0.02, reqalts: -0.02, thanks_bye: -0.01}
  prompt=ask_free phase=asking:
    count: 12
    weights: {silence: 0.02, inform: 0.33, request: -0.28, confirm: -0.05, reqalts: -0.01}
  prompt=confirm_right phase=searching:
    count: 338
    weights: {silence: -0.29, inform: -0.17, affirm_inform: 0.1, instead: -0.06, affirm: 0.21, thanks_bye: -0.03,
      bye: 0.12, pardon: 0.17, change: -0.05}
  prompt=confirm_right phase=bad_offer:
    count: 16
    weights: {silence: 0.24, inform: -0.19, affirm_inform: -0.05, instead: -0.02, request: -0.03, confirm: 0.12,
      reqalts: -0.02, affirm: -0.02, thanks_bye: -0.01}
  prompt=confirm_right phase=wants_another:
    count: 23
    weights: {silence: 0.16, affirm_inform: -0.08, request: -0.09, reqalts: -0.15, affirm: 0.19, thanks: -0.01,
      ack: -0.01}
  prompt=confirm_right phase=asking:
    count: 32
    weights: {silence: 0.12, inform: -0.17, affirm_inform: 0.08, request: -0.12, confirm: -0.07, reqalts: -0.04,
      affirm: 0.22, thanks: -0.01, ack: -0.01, pardon: -0.01}
  prompt=confirm_wrong phase=searching:
    count: 140
    weights: {silence: -0.11, inform: -0.27, negate_inform: 0.23, affirm: -0.2, negate: 0.38, thanks_bye: 0.07,
      bye: -0.01, restart: -0.03, deny: -0.01, deny_inform: -0.01, help: -0.01, change: -0.03}
  prompt=confirm_wrong phase=asking:
    count: 6
    weights: {silence: -0.01, inform: -0.01, negate_inform: 0.07, request: -0.13, reqalts: -0.01, affirm: -0.08,
      negate: 0.19}
  prompt=select phase=searching:
    count: 104
    weights: {silence: 0.06, inform: 0.16, negate_inform: -0.05, negate: -0.16, thanks_bye: -0.03, bye: -0.01,
      pardon: -0.01, restart: -0.01, change: 0.05}
  prompt=new_offer phase=bad_offer:
    count: 125
    weights: {silence: -0.19, inform: -0.09, negate_inform: -0.13, instead: 0.01, request: 0.54, confirm: -0.04,
      reqalts: -0.03, negate: -0.1, thanks_bye: -0.03, bye: -0.01, pardon: 0.09, restart: -0.02, help: -0.02,
      change: 0.04}
  prompt=new_offer phase=untested_offer:
    count: 162
    weights: {silence: 0.15, inform: 0.37, instead: -0.01, request: -0.3, confirm: 0.07, reqalts: -0.21,
      pardon: -0.06}
  prompt=new_offer phase=wants_another:
    count: 205
    weights: {silence: -0.22, inform: 0.06, instead: -0.05, request: -0.18, confirm: -0.04, reqalts: 0.6,
      thanks: -0.09, ack: -0.08, pardon: 0.02}
  prompt=new_offer phase=asking:
    count: 1636
    weights: {silence: 0.19, inform: -0.16, instead: -0.08, request: 0.49, confirm: 0.32, reqalts: -0.13,
      thanks_bye: 0.02, bye: -0.01, thanks: -0.31, ack: -0.18, pardon: -0.14}
  prompt=same_offer phase=bad_offer:
    count: 93
    weights: {silence: 0.06, inform: -0.25, negate_inform: -0.01, instead: -0.04, request: -0.07, confirm: 0.43,
      reqalts: -0.2, negate: -0.05, thanks_bye: 0.15, bye: 0.05, pardon: -0.03, restart: 0.1, help: -0.02,
      change: -0.1}
  prompt=same_offer phase=untested_offer:
    count: 43
    weights: {silence: -0.06, inform: 0.15, instead: -0.08, request: -0.03, confirm: 0.04, reqalts: -0.09,
      thanks_bye: 0.1, pardon: -0.03}
  prompt=same_offer phase=wants_another:
    count: 173
    weights: {silence: 0.09, inform: -0.18, instead: -0.05, request: 0.08, confirm: -0.05, reqalts: 0.35,
      thanks_bye: -0.16, bye: 0.07, thanks: -0.07, ack: -0.12, pardon: 0.04}
  prompt=same_offer phase=asking:
    count: 535
    weights: {silence: 0.03, inform: 0.05, instead: -0.15, request: -0.16, confirm: -0.22, reqalts: 0.03,
      thanks_bye: 0.16, bye: -0.03, thanks: 0.21, ack: 0.03, pardon: 0.06}
  prompt=same_offer phase=done:
    count: 121
    weights: {inform: -0.08, instead: -0.02, request: 0.46, confirm: -0.05, reqalts: -0.05, thanks_bye: -0.09,
      bye: -0.01, thanks: -0.01, ack: -0.09, pardon: -0.05}
  prompt=answer phase=bad_offer:
    count: 73
    weights: {silence: -0.04, inform: 0.49, negate_inform: -0.05, instead: 0.09, request: -0.17, confirm: -0.2,
      reqalts: -0.07, negate: -0.07, thanks_bye: 0.01, bye: 0.07, pardon: 0.07, restart: -0.01, help: -0.01,
      change: -0.1}
  prompt=answer phase=untested_offer:
    count: 11
    weights: {silence: 0.09, inform: -0.17, instead: -0.02, request: 0.16, confirm: -0.02, reqalts: -0.02,
      pardon: -0.01}
  prompt=answer phase=wants_another:
    count: 24
    weights: {silence: -0.16, inform: 0.07, request: 0.03, reqalts: 0.24, thanks: -0.09, ack: -0.04, pardon: -0.05}
  prompt=answer phase=asking:
    count: 1085
    weights: {silence: 0.03, inform: -0.26, instead: -0.1, request: 0.86, reqalts: -0.19, thanks: -0.19,
      ack: -0.14, pardon: -0.01}
  prompt=answer phase=done:
    count: 1488
    weights: {silence: 0.19, inform: -0.18, instead: -0.08, request: -0.62, confirm: -0.07, reqalts: -0.12,
      thanks_bye: 0.3, bye: 0.02, thanks: 0.37, ack: 0.16, pardon: 0.03}
  prompt=no_match phase=searching:
    count: 635
    weights: {silence: -0.02, inform: -0.29, instead: 0.53, pardon: -0.2, change: -0.02}
  prompt=no_match phase=asking:
    count: 18
    weights: {silence: -0.22, inform: 0.21, instead: 0.12, request: -0.12, confirm: -0.09, reqalts: 0.06,
      thanks: -0.04, ack: 0.1, pardon: -0.01}
  prompt=wrong_no_match phase=searching:
    count: 471
    weights: {silence: 0.41, inform: 0.01, negate_inform: -0.38, instead: -0.15, negate: -0.32, thanks_bye: 0.07,
      bye: -0.05, pardon: 0.17, restart: 0.12, help: -0.07, change: 0.2}
  prompt=wrong_no_match phase=bad_offer:
    count: 17
    weights: {silence: -0.03, inform: -0.02, negate_inform: -0.03, instead: 0.18, request: -0.06, confirm: -0.01,
      reqalts: -0.03, negate: -0.02, thanks_bye: -0.05, bye: -0.01, change: 0.1}
  prompt=wrong_no_match phase=asking:
    count: 25
    weights: {silence: -0.04, inform: -0.03, negate_inform: -0.05, instead: 0.03, request: -0.16, confirm: 0.07,
      reqalts: -0.03, negate: -0.06, thanks_bye: 0.19, bye: -0.01, thanks: 0.13, ack: -0.03}
  prompt=no_other phase=asking:
    count: 28
    weights: {silence: 0.12, request: -0.01, thanks_bye: -0.02, thanks: -0.03, ack: -0.03, pardon: -0.02}
  prompt=no_other phase=done:
    count: 8
    weights: {silence: -0.01, request: 0.02, thanks_bye: 0.02, bye: 0.02, thanks: -0.03, ack: -0.01}
  prompt=anything_else phase=asking:
    count: 38
    weights: {silence: -0.05, inform: -0.02, instead: -0.03, request: 0.1, confirm: -0.03, reqalts: -0.05,
      thanks_bye: 0.14, thanks: -0.04, ack: -0.02, pardon: -0.01}
  prompt=anything_else phase=done:
    count: 25
    weights: {silence: 0.06, request: 0.03, reqalts: -0.04, negate: 0.23, thanks_bye: -0.15, bye: 0.02,
      thanks: -0.1, ack: -0.03, pardon: -0.02}
  prompt=open last_move=silence:
    count: 1548
    weights: {silence: 0.04, inform: 0.25, hello_inform: -0.14, hello: -0.15}
  prompt=ask_wanted last_move=silence:
    count: 160
    weights: {silence: 0.24, inform: -0.17, pardon: -0.06}
  prompt=ask_wanted last_move=inform:
    count: 694
    weights: {silence: -0.2, inform: 0.1, thanks_bye: 0.08, bye: -0.01, pardon: -0.11, restart: -0.01,
      change: 0.17}
  prompt=ask_wanted last_move=affirm_inform:
    count: 7
    weights: {silence: 0.08, inform: -0.06, change: -0.03}
  prompt=ask_wanted last_move=request:
    count: 5
    weights: {silence: -0.05, inform: 0.05}
  prompt=ask_wanted last_move=affirm:
    count: 31
    weights: {silence: -0.17, inform: 0.26, thanks_bye: -0.01, pardon: -0.02, change: -0.07}
  prompt=ask_wanted last_move=hello:
    count: 7
    weights: {silence: 0.05, inform: -0.04}
  prompt=ask_wanted last_move=change:
    count: 5
    weights: {silence: -0.03, inform: 0.03}
  prompt=ask_free last_move=silence:
    count: 112
    weights: {silence: 0.05, inform: 0.03, request: -0.05, pardon: -0.03}
  prompt=ask_free last_move=inform:
    count: 722
    weights: {silence: 0.22, inform: 0.15, request: -0.09, confirm: -0.07, reqalts: -0.06, thanks_bye: -0.01,
      pardon: -0.14}
  prompt=ask_free last_move=affirm_inform:
    count: 17
    weights: {silence: -0.08, inform: 0.09, pardon: -0.01}
  prompt=ask_free last_move=negate_inform:
    count: 5
    weights: {silence: -0.03, inform: 0.04}
  prompt=ask_free last_move=hello_inform:
    count: 8
    weights: {silence: -0.05, inform: 0.05}
  prompt=ask_free last_move=instead:
    count: 11
    weights: {silence: -0.05, inform: 0.07, affirm_inform: -0.01, pardon: -0.01}
  prompt=ask_free last_move=request:
    count: 7
    weights: {silence: -0.05, inform: 0.23, affirm_inform: -0.02, request: -0.15}
  prompt=ask_free last_move=affirm:
    count: 55
    weights: {silence: -0.03, inform: 0.07, pardon: -0.04}
  prompt=ask_free last_move=change:
    count: 9
    weights: {silence: 0.07, inform: -0.07}
  prompt=confirm_right last_move=silence:
    count: 23
    weights: {silence: 0.06, inform: 0.2, affirm_inform: -0.09, instead: -0.01, request: -0.04, affirm: -0.2,
      thanks_bye: -0.03, bye: 0.12, pardon: -0.01}
  prompt=confirm_right last_move=inform:
    count: 263
    weights: {inform: -0.27, affirm_inform: -0.1, request: -0.04, confirm: 0.08, reqalts: -0.02, affirm: 0.2,
      thanks_bye: -0.02, pardon: 0.23, change: -0.04}
  prompt=confirm_right last_move=instead:
    count: 36
    weights: {silence: 0.01, inform: -0.07, affirm_inform: 0.1, instead: -0.06, request: -0.01, confirm: 0.12,
      reqalts: -0.02, affirm: -0.03, pardon: -0.02}
  prompt=confirm_right last_move=request:
    count: 10
    weights: {silence: 0.06, inform: -0.02, affirm_inform: 0.03, request: -0.12, affirm: 0.06, thanks: -0.01}
  prompt=confirm_right last_move=confirm:
    count: 7
    weights: {silence: -0.03, inform: -0.06, affirm_inform: 0.19, instead: -0.02, request: -0.07, confirm: -0.14,
      affirm: 0.14}
  prompt=confirm_right last_move=reqalts:
    count: 23
    weights: {silence: 0.15, inform: -0.01, affirm_inform: -0.09, request: -0.11, reqalts: -0.13, affirm: 0.21,
      thanks: -0.01, ack: -0.01}
  prompt=confirm_right last_move=affirm:
    count: 20
    weights: {silence: 0.07, inform: -0.14, affirm_inform: -0.09, request: -0.01, confirm: -0.01, affirm: 0.18,
      pardon: -0.01}
  prompt=confirm_right last_move=negate:
    count: 11
    weights: {silence: -0.06, inform: 0.07, affirm_inform: -0.07, affirm: 0.07, pardon: -0.01}
  prompt=confirm_wrong last_move=silence:
    count: 29
    weights: {silence: 0.17, inform: -0.19, negate_inform: -0.04, request: -0.08, affirm: 0.09, negate: 0.12,
      thanks_bye: -0.05, bye: -0.01, restart: -0.01, change: -0.01}
  prompt=confirm_wrong last_move=inform:
    count: 63
    weights: {silence: 0.19, inform: -0.13, negate_inform: 0.13, request: -0.03, reqalts: -0.01, affirm: -0.13,
      negate: 0.04, thanks_bye: -0.02, bye: -0.01, restart: -0.01, change: 0.01}
  prompt=confirm_wrong last_move=negate_inform:
    count: 6
    weights: {silence: -0.05, inform: 0.05, negate_inform: 0.14, request: -0.02, affirm: -0.08, negate: -0.02}
  prompt=confirm_wrong last_move=instead:
    count: 12
    weights: {silence: -0.08, inform: -0.04, negate_inform: 0.11, affirm: -0.11, negate: 0.02, thanks_bye: 0.12}
  prompt=confirm_wrong last_move=affirm:
    count: 22
    weights: {silence: -0.17, inform: -0.06, request: -0.02, reqalts: -0.01, affirm: 0.06, negate: 0.23,
      thanks_bye: -0.01, restart: -0.01, change: -0.02}
  prompt=confirm_wrong last_move=negate:
    count: 15
    weights: {silence: -0.13, inform: 0.05, negate_inform: 0.07, request: -0.01, affirm: -0.09, negate: 0.13,
      thanks_bye: -0.01, change: -0.01}
  prompt=select last_move=silence:
    count: 18
    weights: {silence: 0.09, negate_inform: -0.03, negate: -0.04, pardon: -0.01}
  prompt=select last_move=inform:
    count: 77
    weights: {silence: 0.01, inform: 0.22, negate_inform: 0.01, request: -0.07, reqalts: -0.05, negate: -0.05,
      thanks_bye: -0.03, bye: -0.01, restart: -0.01, change: -0.03}
  prompt=select last_move=instead:
    count: 6
    weights: {silence: -0.02, inform: 0.03, change: -0.01}
  prompt=select last_move=affirm:
    count: 6
    weights: {silence: -0.04, inform: -0.1, negate_inform: -0.01, negate: -0.04, change: 0.2}
  prompt=new_offer last_move=silence:
    count: 128
    weights: {silence: 0.36, inform: 0.05, negate_inform: -0.02, instead: 0.05, request: -0.31, confirm: -0.01,
      reqalts: -0.26, negate: -0.03, thanks_bye: 0.1, thanks: -0.04, ack: 0.07, pardon: 0.07, change: -0.01}
  prompt=new_offer last_move=inform:
    count: 1348
    weights: {silence: -0.22, inform: -0.03, negate_inform: -0.15, instead: 0.01, request: 0.38, confirm: 0.08,
      reqalts: 0.33, negate: 0.02, thanks_bye: -0.01, thanks: -0.27, ack: -0.2, pardon: -0.08, restart: -0.01,
      help: -0.01, change: 0.15}
  prompt=new_offer last_move=affirm_inform:
    count: 14
    weights: {silence: 0.04, inform: 0.02, instead: -0.02, request: -0.02, confirm: 0.04, reqalts: -0.03,
      thanks: -0.01, ack: -0.01, pardon: -0.01, change: -0.01}
  prompt=new_offer last_move=instead:
    count: 245
    weights: {silence: -0.17, inform: -0.25, negate_inform: 0.1, instead: 0.1, request: 0.21, confirm: 0.36,
      negate: -0.05, thanks: -0.08, ack: -0.09, pardon: -0.07, restart: -0.01, help: -0.01, change: -0.05}
  prompt=new_offer last_move=request:
    count: 37
    weights: {silence: 0.22, inform: 0.08, instead: -0.03, request: -0.25, confirm: -0.01, reqalts: 0.1,
      thanks_bye: -0.08, thanks: -0.01, ack: -0.01, change: -0.01}
  prompt=new_offer last_move=confirm:
    count: 18
    weights: {silence: -0.05, inform: 0.1, instead: -0.03, request: 0.13, confirm: -0.02, reqalts: -0.1,
      thanks_bye: -0.01, thanks: -0.01, ack: -0.01}
  prompt=new_offer last_move=reqalts:
    count: 177
    weights: {silence: -0.31, inform: -0.04, negate_inform: -0.01, instead: -0.03, request: 0.23, confirm: -0.06,
      reqalts: 0.37, thanks: -0.04, ack: -0.05, pardon: -0.04, change: -0.01}
  prompt=new_offer last_move=affirm:
    count: 110
    weights: {silence: 0.05, inform: 0.22, negate_inform: -0.01, instead: -0.09, confirm: -0.07, reqalts: -0.01,
      negate: -0.02, thanks_bye: -0.01, thanks: -0.05, ack: 0.06, pardon: -0.05, change: -0.01}
  prompt=new_offer last_move=negate:
    count: 9
    weights: {silence: 0.15, inform: -0.08, instead: -0.03, request: -0.01, confirm: 0.09, reqalts: -0.1,
      ack: -0.01, pardon: -0.01}
  prompt=new_offer last_move=change:
    count: 19
    weights: {silence: -0.09, inform: -0.01, negate_inform: -0.02, instead: -0.03, request: 0.18, confirm: -0.02,
      reqalts: 0.03, negate: -0.01, thanks: -0.01, ack: -0.01, pardon: -0.01}
  prompt=same_offer last_move=silence:
    count: 189
    weights: {silence: 0.1, inform: 0.05, negate_inform: -0.02, instead: -0.09, request: 0.36, confirm: -0.1,
      reqalts: 0.17, negate: -0.02, thanks_bye: -0.16, bye: -0.3, thanks: 0.14, ack: -0.01, pardon: -0.1,
      change: -0.01}
  prompt=same_offer last_move=inform:
    count: 183
    weights: {silence: -0.07, inform: 0.26, negate_inform: 0.05, instead: -0.14, request: 0.01, confirm: 0.3,
      reqalts: -0.04, negate: 0.02, thanks_bye: 0.06, bye: -0.08, thanks: -0.17, ack: -0.1, pardon: -0.01,
      restart: -0.02, help: -0.01, change: -0.08}
  prompt=same_offer last_move=instead:
    count: 11
    weights: {silence: 0.11, inform: 0.1, negate_inform: -0.01, request: -0.15, confirm: -0.08, reqalts: 0.12,
      negate: -0.01, thanks_bye: -0.01, bye: -0.02, thanks: -0.03, ack: -0.01, pardon: -0.01, change: -0.01}
  prompt=same_offer last_move=request:
    count: 335
    weights: {silence: -0.16, inform: -0.07, instead: -0.11, request: 0.31, reqalts: -0.27, thanks_bye: 0.37,
      bye: -0.09, thanks: 0.13, ack: -0.11}
  prompt=same_offer last_move=confirm:
    count: 12
    weights: {silence: -0.09, inform: -0.12, instead: 0.03, request: 0.27, reqalts: -0.03, thanks_bye: -0.03,
      thanks: -0.02, ack: -0.01}
  prompt=same_offer last_move=reqalts:
    count: 107
    weights: {silence: 0.09, inform: -0.04, negate_inform: -0.01, instead: -0.05, request: 0.17, reqalts: -0.04,
      thanks_bye: -0.11, thanks: -0.06, ack: -0.06, pardon: 0.12}
  prompt=same_offer last_move=affirm:
    count: 31
    weights: {silence: -0.06, inform: -0.19, instead: 0.09, request: 0.02, confirm: 0.06, reqalts: 0.18,
      thanks_bye: -0.07, bye: -0.03, thanks: -0.05, ack: -0.03, pardon: 0.07}
  prompt=same_offer last_move=negate:
    count: 9
    weights: {silence: -0.01, inform: 0.06, negate_inform: -0.01, instead: 0.07, request: -0.02, confirm: -0.06,
      reqalts: 0.06, negate: -0.02, thanks_bye: -0.03, thanks: -0.01, ack: -0.01, pardon: -0.02}
  prompt=same_offer last_move=thanks_bye:
    count: 21
    weights: {silence: 0.27, inform: -0.04, instead: -0.01, request: -0.26, confirm: -0.03, reqalts: -0.03,
      thanks_bye: 0.22, bye: -0.03, thanks: -0.05, ack: -0.02, pardon: -0.01}
  prompt=same_offer last_move=bye:
    count: 5
    weights: {silence: 0.04, inform: -0.05, negate_inform: -0.01, instead: -0.02, request: -0.06, confirm: -0.01,
      reqalts: -0.04, thanks_bye: 0.06, bye: -0.01, thanks: -0.01, restart: 0.12}
  prompt=same_offer last_move=thanks:
    count: 41
    weights: {silence: -0.14, inform: -0.21, negate_inform: -0.01, instead: -0.06, request: -0.38, confirm: -0.03,
      reqalts: -0.08, negate: -0.01, thanks_bye: -0.07, bye: 0.73, thanks: 0.2, ack: 0.08, pardon: -0.03}
  prompt=same_offer last_move=ack:
    count: 6
    weights: {silence: -0.06, request: -0.02, confirm: -0.01, reqalts: -0.07, thanks_bye: 0.04, bye: -0.09,
      thanks: 0.1, ack: 0.12, pardon: -0.01}
  prompt=same_offer last_move=pardon:
    count: 9
    weights: {silence: 0.06, inform: -0.03, request: 0.08, reqalts: 0.07, thanks_bye: -0.2, bye: 0.07,
      thanks: -0.03, ack: -0.01, pardon: -0.01}
  prompt=answer last_move=request:
    count: 2646
    weights: {silence: 0.23, inform: -0.3, negate_inform: -0.11, instead: -0.12, request: 0.44, confirm: -0.27,
      reqalts: -0.26, negate: -0.04, thanks_bye: 0.25, bye: 0.11, thanks: 0.12, pardon: 0.06, restart: -0.01,
      help: -0.01, change: -0.09}
  prompt=answer last_move=confirm:
    count: 35
    weights: {silence: -0.12, inform: 0.25, negate_inform: 0.06, instead: 0.01, request: -0.18, confirm: -0.02,
      reqalts: 0.09, negate: -0.04, thanks_bye: 0.06, bye: -0.02, thanks: -0.03, ack: -0.02, pardon: -0.03,
      change: -0.02}
  prompt=no_match last_move=silence:
    count: 28
    weights: {silence: 0.1, inform: 0.15, instead: -0.23, pardon: -0.02}
  prompt=no_match last_move=inform:
    count: 548
    weights: {silence: -0.23, inform: 0.19, instead: 0.27, request: -0.05, confirm: -0.06, reqalts: 0.08,
      thanks: -0.02, ack: -0.01, pardon: -0.15, change: -0.02}
  prompt=no_match last_move=affirm_inform:
    count: 12
    weights: {silence: -0.07, inform: -0.07, instead: 0.14, pardon: -0.01}
  prompt=no_match last_move=instead:
    count: 15
    weights: {silence: 0.07, inform: -0.01, instead: 0.07, request: -0.07, confirm: -0.02, reqalts: -0.01,
      pardon: -0.01}
  prompt=no_match last_move=confirm:
    count: 5
    weights: {silence: -0.02, inform: -0.04, instead: -0.01, request: 0.08, confirm: -0.01}
  prompt=no_match last_move=affirm:
    count: 35
    weights: {silence: 0.1, inform: -0.15, instead: 0.12, request: -0.03, pardon: -0.02}
  prompt=wrong_no_match last_move=silence:
    count: 65
    weights: {silence: -0.03, inform: -0.21, negate_inform: -0.08, instead: -0.01, request: 0.07, reqalts: -0.01,
      negate: 0.02, thanks_bye: -0.04, bye: 0.06, thanks: -0.03, ack: -0.01, pardon: 0.23, restart: 0.11,
      help: -0.01, change: -0.05}
  prompt=wrong_no_match last_move=inform:
    count: 240
    weights: {silence: 0.25, inform: 0.01, negate_inform: -0.09, instead: -0.07, request: -0.16, confirm: -0.01,
      reqalts: -0.03, negate: -0.15, thanks_bye: -0.17, bye: -0.07, thanks: 0.09, ack: -0.01, pardon: -0.03,
      restart: 0.06, help: -0.03, change: 0.43}
  prompt=wrong_no_match last_move=instead:
    count: 128
    weights: {silence: -0.08, inform: 0.08, negate_inform: -0.17, instead: 0.31, negate: -0.13, thanks_bye: 0.02,
      bye: -0.02, pardon: -0.02, restart: -0.03, help: -0.02, change: 0.06}
  prompt=wrong_no_match last_move=request:
    count: 5
    weights: {silence: 0.03, inform: -0.08, negate_inform: -0.01, instead: -0.02, request: -0.03, negate: -0.01,
      thanks_bye: 0.14, thanks: -0.01}
  prompt=wrong_no_match last_move=affirm:
    count: 20
    weights: {silence: -0.05, inform: 0.05, negate_inform: -0.03, instead: 0.11, request: -0.02, negate: -0.05,
      thanks_bye: -0.03, bye: -0.02, pardon: -0.01, restart: -0.01, change: 0.05}
  prompt=wrong_no_match last_move=negate:
    count: 27
    weights: {silence: 0.17, inform: -0.09, negate_inform: -0.04, instead: -0.06, request: -0.02, negate: -0.02,
      thanks_bye: 0.08, bye: 0.03, pardon: -0.01, restart: -0.01, change: -0.02}
  prompt=wrong_no_match last_move=thanks:
    count: 9
    weights: {silence: 0.08, inform: -0.17, negate_inform: -0.02, instead: -0.01, request: -0.01, negate: -0.02,
      thanks_bye: 0.12, bye: 0.09, thanks: -0.01, change: -0.03}
  prompt=wrong_no_match last_move=change:
    count: 6
    weights: {silence: -0.06, inform: 0.17, negate_inform: -0.01, instead: -0.08, negate: -0.01}
  prompt=no_other last_move=silence:
    count: 17
    weights: {silence: -0.05, request: 0.14, thanks_bye: 0.02, bye: -0.03, thanks: -0.04, ack: -0.02,
      pardon: -0.01}
  prompt=no_other last_move=request:
    count: 8
    weights: {silence: 0.06, request: -0.03, thanks_bye: -0.02, thanks: -0.01}
  prompt=no_other last_move=reqalts:
    count: 6
    weights: {silence: 0.03, inform: -0.05, request: 0.06, confirm: -0.01, thanks: -0.01, ack: -0.01,
      pardon: -0.01}
  prompt=anything_else last_move=silence:
    count: 13
    weights: {silence: -0.11, inform: 0.06, instead: -0.01, request: 0.11, confirm: -0.02, reqalts: -0.02,
      negate: -0.07, thanks_bye: 0.03, bye: 0.07, thanks: -0.02, ack: -0.01, pardon: -0.01}
  prompt=anything_else last_move=inform:
    count: 5
    weights: {silence: 0.07, inform: -0.09, instead: -0.02, request: 0.1, confirm: -0.02, reqalts: -0.01,
      thanks_bye: -0.01, thanks: -0.01}
  prompt=anything_else last_move=request:
    count: 30
    weights: {silence: -0.16, inform: -0.05, instead: -0.02, request: 0.27, reqalts: -0.01, negate: -0.03,
      thanks_bye: 0.05, bye: -0.02, thanks: -0.03, ack: -0.01}
  prompt=anything_else last_move=thanks_bye:
    count: 5
    weights: {silence: -0.03, request: -0.04, reqalts: -0.01, negate: 0.03, thanks_bye: 0.01, bye: 0.07,
      thanks: -0.01, ack: -0.01}
  prompt=anything_else last_move=bye:
    count: 5
    weights: {silence: 0.09, request: -0.06, reqalts: -0.01, negate: 0.21, thanks_bye: -0.12, bye: -0.08,
      thanks: -0.02, ack: -0.01}
  phase=searching unsaid=0 unshown=0:
    count: 5
    weights: {silence: 0.18, inform: -0.11, affirm_inform: -0.01, affirm: -0.06}
  phase=searching unsaid=0 unshown=1+:
    count: 1699
    weights: {silence: -0.47, inform: -0.04, affirm_inform: 0.11, negate_inform: -0.07, instead: -0.09,
      affirm: 0.29, negate: 0.02, thanks_bye: -0.05, bye: -0.02, pardon: 0.17, restart: 0.09, deny: -0.01,
      deny_inform: -0.01, help: -0.07, change: 0.15}
  phase=searching unsaid=1 unshown=0:
    count: 443
    weights: {silence: 0.36, inform: -0.05, affirm_inform: -0.06, negate_inform: -0.06, hello_inform: -0.14,
      instead: 0.25, affirm: -0.22, negate: -0.11, hello: 0.09, pardon: -0.07}
  phase=searching unsaid=1 unshown=1+:
    count: 1283
    weights: {silence: -0.4, inform: -0.06, affirm_inform: 0.07, negate_inform: -0.04, instead: 0.4, affirm: -0.16,
      negate: 0.18, thanks_bye: 0.2, bye: 0.05, pardon: -0.31, restart: -0.03, help: -0.01, change: 0.13}
  phase=searching unsaid=2+ unshown=0:
    count: 1637
    weights: {silence: 0.31, inform: 0.26, affirm_inform: -0.04, negate_inform: -0.02, instead: -0.13,
      affirm: 0.17, negate: -0.19, thanks_bye: -0.01, hello: -0.24, pardon: -0.1}
  phase=searching unsaid=2+ unshown=1+:
    count: 21
    weights: {inform: 0.23, negate_inform: -0.01, instead: -0.12, negate: -0.01, change: -0.09}
  phase=bad_offer unsaid=0 unshown=1+:
    count: 291
    weights: {silence: -0.02, affirm_inform: -0.05, negate_inform: -0.08, instead: -0.13, request: 0.22,
      confirm: 0.32, reqalts: -0.24, affirm: -0.04, negate: -0.3, thanks_bye: -0.1, bye: 0.11, pardon: 0.19,
      restart: 0.07, help: -0.05, change: 0.11}
  phase=bad_offer unsaid=1 unshown=0:
    count: 33
    weights: {silence: 0.02, inform: 0.14, negate_inform: -0.1, instead: 0.08, request: 0.21, confirm: -0.01,
      reqalts: -0.1, negate: -0.16, thanks_bye: -0.03, pardon: -0.05}
  phase=bad_offer unsaid=1 unshown=1+:
    count: 24
    weights: {silence: -0.07, inform: -0.18, negate_inform: 0.03, instead: 0.2, request: -0.04, confirm: -0.08,
      reqalts: -0.07, negate: 0.15, thanks_bye: 0.16, bye: -0.01, pardon: -0.01, change: -0.08}
  phase=untested_offer unsaid=1 unshown=0:
    count: 153
    weights: {silence: -0.15, inform: -0.1, affirm_inform: -0.02, instead: -0.13, request: 0.23, confirm: 0.18,
      reqalts: -0.15, affirm: 0.12, thanks_bye: 0.1, pardon: -0.08}
  phase=untested_offer unsaid=1 unshown=1+:
    count: 42
    weights: {silence: 0.19, inform: 0.19, instead: -0.08, request: -0.23, confirm: -0.05, reqalts: -0.09,
      pardon: -0.02, change: 0.1}
  phase=untested_offer unsaid=2+ unshown=0:
    count: 31
    weights: {silence: 0.06, inform: 0.28, instead: 0.06, request: -0.19, confirm: -0.12, reqalts: -0.08,
      pardon: -0.01}
  phase=wants_another unsaid=0 unshown=0:
    count: 372
    weights: {silence: -0.24, affirm_inform: -0.08, request: -0.21, reqalts: 0.89, affirm: 0.19, thanks_bye: -0.14,
      bye: -0.05, thanks: -0.19, ack: -0.22, pardon: 0.04}
  phase=wants_another unsaid=0 unshown=1+:
    count: 58
    weights: {silence: 0.17, inform: 0.02, negate_inform: -0.01, instead: -0.1, confirm: -0.1, reqalts: 0.07,
      negate: -0.01, thanks_bye: -0.02, bye: 0.12, thanks: -0.07, ack: -0.04, pardon: -0.03}
  phase=asking unsaid=0 unshown=0:
    count: 2730
    weights: {silence: -0.11, inform: -0.08, affirm_inform: 0.15, negate_inform: -0.03, request: 0.53,
      reqalts: -0.08, affirm: -0.09, negate: 0.05, thanks_bye: 0.29, bye: -0.03, thanks: -0.3, ack: -0.16,
      pardon: -0.14, help: -0.01}
  phase=asking unsaid=0 unshown=1+:
    count: 689
    weights: {silence: 0.22, inform: 0.18, affirm_inform: -0.07, negate_inform: 0.04, instead: -0.21,
      request: -0.13, confirm: -0.08, reqalts: -0.3, affirm: 0.23, negate: 0.08, thanks_bye: 0.18, bye: -0.02,
      thanks: 0.02, ack: -0.11, pardon: -0.01}
  phase=done unsaid=0 unshown=0:
    count: 1477
    weights: {silence: -0.05, inform: -0.02, request: -0.29, reqalts: -0.14, affirm: -0.04, negate: 0.22,
      thanks_bye: 0.14, bye: -0.02, thanks: 0.34, ack: -0.13}
  phase=done unsaid=0 unshown=1+:
    count: 176
    weights: {silence: 0.17, inform: -0.3, negate_inform: -0.01, instead: -0.12, request: 0.26, confirm: -0.12,
      reqalts: -0.08, affirm: 0.11, negate: -0.02, thanks_bye: -0.03, bye: 0.09, thanks: -0.05, ack: 0.14,
      pardon: -0.05}
  phase=searching pending=1 answered=0:
    count: 1365
    weights: {silence: -0.11, inform: 0.11, affirm_inform: 0.04, negate_inform: -0.05, hello_inform: -0.35,
      instead: 0.1, affirm: 0.06, negate: -0.04, thanks_bye: 0.26, bye: 0.06, hello: 0.04, pardon: -0.23,
      restart: -0.04, help: -0.02, change: 0.17}
  phase=searching pending=2+ answered=0:
    count: 3723
    weights: {silence: 0.09, inform: 0.12, affirm_inform: 0.02, negate_inform: -0.15, hello_inform: 0.21,
      instead: 0.21, affirm: -0.04, negate: -0.05, thanks_bye: -0.13, bye: -0.03, hello: -0.19, pardon: -0.09,
      restart: 0.09, deny: -0.01, deny_inform: -0.01, help: -0.07, change: 0.03}
  phase=bad_offer pending=0 answered=2+:
    count: 11
    weights: {silence: -0.02, inform: -0.21, negate_inform: -0.02, instead: 0.05, request: -0.1, confirm: 0.09,
      reqalts: -0.02, negate: 0.1, thanks_bye: 0.09, bye: 0.05, change: -0.01}
  phase=bad_offer pending=1 answered=0:
    count: 49
    weights: {silence: -0.14, inform: -0.16, affirm_inform: -0.01, negate_inform: -0.13, instead: 0.04,
      request: 0.53, confirm: 0.06, reqalts: -0.13, affirm: -0.05, negate: -0.08, thanks_bye: 0.09, bye: -0.01,
      pardon: 0.11, restart: -0.01, help: -0.01, change: -0.09}
  phase=bad_offer pending=1 answered=1:
    count: 38
    weights: {silence: 0.21, inform: -0.09, affirm_inform: -0.02, negate_inform: -0.02, instead: 0.36,
      request: -0.07, confirm: 0.06, reqalts: -0.08, affirm: -0.11, negate: -0.11, thanks_bye: 0.01, bye: -0.02,
      pardon: -0.02, restart: -0.01, help: -0.01, change: -0.08}
  phase=bad_offer pending=2+ answered=0:
    count: 166
    weights: {silence: 0.05, inform: 0.18, affirm_inform: -0.02, negate_inform: -0.1, instead: -0.33,
      request: 0.14, confirm: 0.05, reqalts: -0.06, affirm: -0.01, negate: -0.05, thanks_bye: -0.07, pardon: -0.04,
      restart: 0.09, help: -0.03, change: 0.2}
  phase=bad_offer pending=2+ answered=1:
    count: 79
    weights: {silence: -0.17, inform: 0.3, affirm_inform: 0.02, negate_inform: 0.14, instead: 0.06, request: -0.21,
      confirm: 0.08, reqalts: -0.1, affirm: 0.03, negate: -0.17, thanks_bye: -0.06, bye: -0.02, pardon: 0.08,
      restart: -0.01, help: -0.01, change: 0.04}
  phase=untested_offer pending=1 answered=0:
    count: 75
    weights: {silence: 0.11, inform: 0.07, affirm_inform: -0.01, instead: -0.05, request: -0.11, confirm: -0.01,
      reqalts: -0.03, affirm: 0.06, pardon: -0.04}
  phase=untested_offer pending=1 answered=1:
    count: 7
    weights: {silence: 0.01, inform: -0.12, instead: -0.01, request: 0.16, confirm: -0.02, reqalts: -0.01,
      pardon: -0.01}
  phase=untested_offer pending=2+ answered=0:
    count: 135
    weights: {silence: -0.04, inform: 0.32, affirm_inform: -0.01, instead: -0.07, request: -0.2, confirm: 0.09,
      reqalts: -0.26, affirm: 0.05, thanks_bye: 0.1, pardon: -0.05, change: 0.1}
  phase=untested_offer pending=2+ answered=1:
    count: 6
    weights: {silence: 0.06, inform: 0.15, instead: -0.01, request: -0.13, confirm: -0.04, reqalts: -0.02}
  phase=wants_another pending=1 answered=0:
    count: 130
    weights: {silence: 0.06, inform: -0.05, affirm_inform: -0.02, instead: -0.03, request: 0.13, confirm: -0.1,
      reqalts: 0.25, affirm: -0.01, thanks_bye: -0.06, bye: 0.1, thanks: -0.13, ack: -0.07, pardon: -0.05}
  phase=wants_another pending=1 answered=1:
    count: 25
    weights: {silence: -0.12, inform: 0.11, request: 0.1, reqalts: 0.06, thanks_bye: -0.02, thanks: -0.07,
      ack: -0.03, pardon: -0.03}
  phase=wants_another pending=1 answered=2+:
    count: 6
    weights: {silence: 0.06, inform: -0.02, request: 0.06, reqalts: -0.06, thanks_bye: -0.01, thanks: -0.02,
      ack: -0.01, pardon: -0.01}
  phase=wants_another pending=2+ answered=0:
    count: 254
    weights: {silence: 0.07, inform: -0.01, affirm_inform: -0.06, negate_inform: -0.01, instead: -0.07,
      request: -0.4, confirm: 0.01, reqalts: 0.48, affirm: 0.2, negate: -0.01, thanks_bye: -0.06, bye: -0.02,
      thanks: -0.12, ack: -0.13, pardon: 0.12}
  phase=wants_another pending=2+ answered=1:
    count: 14
    weights: {silence: -0.14, inform: -0.02, request: -0.12, reqalts: 0.24, thanks_bye: -0.01, thanks: 0.08,
      ack: -0.01, pardon: -0.01}
  phase=asking pending=1 answered=0:
    count: 617
    weights: {silence: -0.11, inform: 0.12, affirm_inform: -0.04, negate_inform: 0.08, instead: -0.06,
      request: 0.1, confirm: -0.03, reqalts: 0.05, affirm: 0.13, negate: 0.05, thanks_bye: 0.15, bye: -0.02,
      thanks: -0.36, ack: -0.01, pardon: -0.05}
  phase=asking pending=1 answered=1:
    count: 697
    weights: {silence: 0.23, inform: -0.24, affirm_inform: 0.1, negate_inform: -0.01, instead: -0.01,
      request: 0.09, confirm: 0.02, affirm: -0.16, negate: -0.01, thanks_bye: 0.17, bye: -0.01, thanks: 0.03,
      ack: -0.08, pardon: -0.15}
  phase=asking pending=1 answered=2+:
    count: 334
    weights: {silence: -0.01, inform: -0.12, instead: -0.04, request: -0.15, confirm: -0.05, reqalts: -0.17,
      thanks_bye: 0.2, thanks: 0.35, ack: -0.12, pardon: 0.13}
  phase=asking pending=2+ answered=0:
    count: 1448
    weights: {silence: 0.11, inform: 0.11, affirm_inform: 0.02, negate_inform: -0.06, instead: -0.03,
      request: 0.05, confirm: 0.05, reqalts: -0.18, affirm: 0.11, negate: 0.08, thanks_bye: 0.03, bye: -0.02,
      thanks: -0.26, ack: 0.01, pardon: -0.02, help: -0.01}
  phase=asking pending=2+ answered=1:
    count: 294
    weights: {silence: -0.39, inform: 0.24, instead: -0.07, request: 0.51, confirm: -0.07, reqalts: -0.05,
      affirm: 0.04, thanks_bye: -0.08, thanks: -0.02, ack: -0.06, pardon: -0.05}
  phase=asking pending=2+ answered=2+:
    count: 29
    weights: {silence: 0.29, inform: -0.01, request: -0.2, reqalts: -0.03, thanks: -0.02, ack: -0.02,
      pardon: -0.01}
  phase=done pending=0 answered=1:
    count: 461
    weights: {silence: 0.05, inform: -0.13, negate_inform: -0.01, instead: -0.04, request: 0.03, confirm: -0.05,
      reqalts: -0.06, affirm: 0.07, negate: 0.03, thanks_bye: -0.05, bye: -0.08, thanks: 0.2, ack: -0.06,
      pardon: 0.11}
  phase=done pending=0 answered=2+:
    count: 1190
    weights: {silence: 0.1, inform: -0.19, instead: -0.08, request: 0.03, confirm: -0.08, reqalts: -0.16,
      negate: 0.17, thanks_bye: 0.03, bye: 0.16, thanks: 0.1, ack: 0.08, pardon: -0.15}
