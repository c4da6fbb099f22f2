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
  length: steadiness fitted on DSTC2 train (Henderson, Thomson and Williams 2014), 1,612 calls by 138
    callers; the rest calibrated to the lengths in DSTC2 train
  speech: fitted on DSTC2 train (Henderson, Thomson and Williams 2014), 1,612 calls by 138 callers; disfluency_when_careful
    from Oviatt, by way of Shin 2008, section 2.2.2; hyperarticulation assumed
  strain: disfluent and off_topic calibrated to their word error rates in DSTC2 train; the rest assumed
  timing: counted in DSTC2 train, where jitter spans about four utterances in five; hyperarticulated from
    Oviatt, by way of Shin 2008; delay assumed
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
length: {after_error: -1.0, after_success: 0.2, steadiness: 0.52, steadiness_asking: 0.78}
speech: {hyperarticulation: 0.5, disfluency: 0.0099, disfluency_per_word: 0.0032, disfluency_when_careful: 0.47,
  repetition: 0.0, off_topic: 0.27}
strain: {hyperarticulated: 1.3, disfluent: 1.5, frustrated: 1.3, off_topic: 3.8, fragment: 1.5, barge_in: 1.15,
  helped: 0.7}
timing: {jitter: 0.5, hyperarticulated: 1.12}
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
  tells_more: 1.3
  asks_more: 2.05
  patience: 0.4
  reference: 1.2
  moves: {silence: 0.5, bye: 1.55, instead: 0.75, confirm: 1.15, reqalts: 0.8, thanks: 0.95}
recovery:
  explicit_confirm:
    count: 195
    weight: 104.8
    chances: {other: 0.4135, repeat: 0.0751, rephrase: 0.3915, contradict: 0.0163, change_request: 0.0183,
      start_over: 0.0044, scratch: 0.0282, ask: 0.0036, acquiesce: 0.0398, hang_up: 0.0094}
  implicit_confirm:
    count: 862
    weight: 424.9
    chances: {other: 0.2363, repeat: 0.1498, rephrase: 0.439, contradict: 0.0048, change_request: 0.0359,
      start_over: 0.0035, scratch: 0.0282, ask: 0.0104, acquiesce: 0.0324, hang_up: 0.0598}
  reject:
    count: 1
    weight: 1.0
    chances: {other: 0.0518, repeat: 0.3773, rephrase: 0.1778, contradict: 0.145, change_request: 0.0293,
      start_over: 0.0829, scratch: 0.0288, ask: 0.0673, acquiesce: 0.0121, hang_up: 0.0276}
  system_repeat:
    count: 671
    weight: 350.5
    chances: {other: 0.1676, repeat: 0.3053, rephrase: 0.4291, contradict: 0.0024, change_request: 0.0392,
      start_over: 0.0014, scratch: 0.0282, ask: 0.0011, acquiesce: 0.0002, hang_up: 0.0255}
  non_sequitur:
    count: 447
    weight: 183.1
    chances: {other: 0.2935, repeat: 0.2682, rephrase: 0.3507, contradict: 0.0045, change_request: 0.0009,
      start_over: 0.0026, scratch: 0.0282, ask: 0.0021, acquiesce: 0.0106, hang_up: 0.0388}
  help:
    count: 0
    weight: 0.0
    chances: {other: 0.0621, repeat: 0.2588, rephrase: 0.2133, contradict: 0.1739, change_request: 0.0352,
      start_over: 0.0994, scratch: 0.029, ask: 0.0807, acquiesce: 0.0145, hang_up: 0.0331}
slots:
  inform:
    count: 4409
    weights: {asked_wanted: 3.31, asked_free: 1.92, wrong: 0.78, relaxed: 0.42, unsaid: -0.55, told: -0.25,
      grounded: -1.56, indifferent: -2.58, waived: -1.48, checked: 0.02, mentioned: 0.25, said_last: 0.41,
      first: 0.58}
  inform_more:
    count: 5735
    weights: {asked_wanted: -0.56, asked_free: -1.3, wrong: -0.36, relaxed: -0.19, unsaid: -0.55, told: 0.19,
      grounded: 0.29, indifferent: -0.2, waived: -0.46, checked: -1.93, mentioned: 0.74, said_last: -0.18,
      first: 1.41, stop: 3.13, stop_after_two: 1.33, stop_when_open: -0.91, stop_when_asked: 1.14, stop_when_last_had_one: 0.31,
      stop_when_last_had_more: -0.2}
  instead:
    count: 481
    weights: {wrong: 1.28, relaxed: 1.14, unsaid: 0.8, told: -0.51, grounded: -2.3, indifferent: -0.42,
      checked: 0.13, mentioned: 2.13, said_last: -0.03, first: -1.55}
  request:
    count: 3108
    weights: {pending: 1.05, unanswered: 0.81, answered: 0.06, volunteered: -0.48, unshown: -0.44, unwanted: -1.0,
      checked: -0.11, mentioned: -1.24, said_last: 1.32, first: 0.42, searchable: 0.9}
  request_more:
    count: 3638
    weights: {pending: -0.2, unanswered: -0.6, answered: -1.51, volunteered: 0.56, unshown: -0.86, unwanted: -0.84,
      mentioned: -1.18, said_last: 0.16, first: 1.28, searchable: -0.4, stop: 3.44, stop_after_two: -0.29,
      stop_when_open: -0.12, stop_when_asked: 1.1, stop_when_last_had_one: 2.31, stop_when_last_had_more: 0.44}
  confirm:
    count: 70
    weights: {answered: -0.67, unshown: 0.67, said_last: -0.73}
  inform prompt=open:
    count: 1356
    weights: {wrong: 0.14, unsaid: 0.05, told: -0.1, indifferent: -0.05, waived: -0.04, said_last: 0.04,
      first: 0.53}
  inform prompt=ask_wanted:
    count: 851
    weights: {asked_wanted: 0.72, wrong: -0.08, relaxed: -0.2, unsaid: 0.09, told: -0.45, grounded: -0.03,
      indifferent: -0.03, waived: -0.03, said_last: -0.36, first: 0.1}
  inform prompt=ask_free:
    count: 901
    weights: {asked_free: 0.04, wrong: -0.04, relaxed: -0.87, unsaid: 0.35, told: -0.12, grounded: 0.55,
      indifferent: -0.15, waived: 0.25, mentioned: -0.03, said_last: -0.46, first: 0.54}
  inform prompt=confirm_right:
    count: 68
    weights: {wrong: -0.73, relaxed: 0.43, unsaid: 0.4, told: -0.22, grounded: 0.23, indifferent: -0.06,
      waived: -0.04, checked: -0.4, mentioned: -0.4, said_last: -0.39, first: -0.01}
  inform prompt=confirm_wrong:
    count: 56
    weights: {wrong: 0.16, relaxed: -0.05, unsaid: -0.19, told: 0.21, grounded: -0.06, indifferent: -0.03,
      waived: -0.05, checked: 0.41, mentioned: 0.41, said_last: 0.6, first: -0.18}
  inform prompt=select:
    count: 97
    weights: {asked_wanted: -0.39, asked_free: 0.16, wrong: -0.07, relaxed: -0.01, unsaid: 0.12, told: 0.25,
      grounded: -0.05, mentioned: -0.23, said_last: 0.62, first: 0.12}
  inform prompt=new_offer:
    count: 272
    weights: {wrong: 0.54, relaxed: 0.07, unsaid: 0.01, told: 0.05, grounded: -1.31, indifferent: 0.74,
      waived: -0.1, mentioned: -0.8, said_last: -0.21}
  inform prompt=same_offer:
    count: 127
    weights: {wrong: 0.33, relaxed: 0.03, unsaid: 0.1, told: 0.52, grounded: -0.42, indifferent: -0.44,
      waived: -0.12, mentioned: -0.14, said_last: 0.05, first: -0.11}
  inform prompt=answer:
    count: 52
    weights: {wrong: -0.14, told: 0.04, grounded: 0.26, indifferent: -0.13, waived: -0.02, mentioned: -0.18,
      said_last: -0.18}
  inform prompt=no_match:
    count: 313
    weights: {wrong: 0.11, relaxed: 0.47, unsaid: -0.73, told: -0.4, grounded: 0.55, mentioned: 0.81,
      said_last: 0.39, first: -0.7}
  inform prompt=wrong_no_match:
    count: 302
    weights: {relaxed: 0.18, unsaid: -0.26, told: 0.01, grounded: 0.06, mentioned: 0.59, said_last: 0.19,
      first: -0.22}
  inform prompt=anything_else:
    count: 11
    weights: {wrong: -0.19, told: 0.07, grounded: 0.22, indifferent: -0.1, said_last: -0.26}
  inform_more prompt=open:
    count: 2074
    weights: {unsaid: -0.18, indifferent: 0.28, waived: -0.01, first: -0.07, stop: -0.09, stop_after_two: 0.33,
      stop_when_open: -0.09}
  inform_more prompt=ask_wanted:
    count: 861
    weights: {asked_wanted: -0.05, wrong: -0.01, relaxed: -0.02, unsaid: 0.33, told: -0.11, grounded: -0.1,
      indifferent: -0.07, waived: -0.05, said_last: -0.32, first: 0.33, stop: 0.08, stop_when_asked: 0.08,
      stop_when_last_had_one: 0.17, stop_when_last_had_more: 0.32}
  inform_more prompt=ask_free:
    count: 935
    weights: {asked_free: -0.12, wrong: -0.02, relaxed: -0.09, unsaid: 0.48, told: 0.48, grounded: -0.38,
      indifferent: -0.14, waived: -0.06, mentioned: -0.01, said_last: -0.69, first: 0.53, stop: -0.15,
      stop_after_two: 0.07, stop_when_asked: -0.15, stop_when_last_had_one: -0.05, stop_when_last_had_more: 0.41}
  inform_more prompt=confirm_right:
    count: 75
    weights: {wrong: -0.02, unsaid: -0.21, told: 0.38, grounded: 0.09, indifferent: -0.15, waived: 0.23,
      checked: -0.16, mentioned: -0.16, said_last: 0.54, first: -0.21, stop: -0.31, stop_after_two: 0.01,
      stop_when_last_had_one: -0.69, stop_when_last_had_more: -0.16}
  inform_more prompt=confirm_wrong:
    count: 63
    weights: {wrong: -0.03, unsaid: 0.09, told: -0.33, grounded: 0.23, indifferent: -0.1, waived: -0.05,
      checked: -0.03, mentioned: -0.03, said_last: -0.1, first: 0.12, stop: 0.19, stop_when_last_had_one: 0.11,
      stop_when_last_had_more: 0.03}
  inform_more prompt=select:
    count: 101
    weights: {asked_free: -0.01, unsaid: 0.02, told: -0.09, grounded: -0.06, indifferent: -0.01, waived: -0.01,
      mentioned: -0.01, said_last: -0.06, first: 0.02, stop: 0.16, stop_when_asked: 0.16, stop_when_last_had_one: 0.13,
      stop_when_last_had_more: 0.03}
  inform_more prompt=new_offer:
    count: 321
    weights: {wrong: 0.58, unsaid: 0.01, told: 0.17, grounded: -0.27, indifferent: -0.24, waived: -0.08,
      mentioned: 0.28, said_last: 0.03, first: 0.01, stop: -0.17, stop_when_last_had_one: 0.27, stop_when_last_had_more: 0.48}
  inform_more prompt=same_offer:
    count: 147
    weights: {wrong: -0.06, unsaid: -0.32, told: -0.14, grounded: -0.17, indifferent: 0.18, waived: -0.01,
      mentioned: 0.03, said_last: 0.53, first: -0.32, stop: 0.53, stop_when_last_had_one: 0.3}
  inform_more prompt=answer:
    count: 74
    weights: {wrong: -0.1, told: -0.13, grounded: -0.04, indifferent: 0.24, waived: -0.01, mentioned: 0.21,
      said_last: 0.21, stop: 0.03, stop_after_two: 0.01}
  inform_more prompt=no_match:
    count: 650
    weights: {relaxed: -0.12, unsaid: -0.21, told: -0.15, grounded: -0.27, mentioned: 0.05, said_last: -0.18,
      first: -0.21, stop: 0.75, stop_after_two: 0.06, stop_when_last_had_one: -0.52, stop_when_last_had_more: -0.47}
  inform_more prompt=wrong_no_match:
    count: 418
    weights: {wrong: -0.35, relaxed: 0.22, unsaid: -0.06, told: -0.05, grounded: 0.34, mentioned: -0.29,
      said_last: 0.03, first: -0.06, stop: -0.09, stop_after_two: -0.34, stop_when_asked: 0.01, stop_when_last_had_one: 0.29,
      stop_when_last_had_more: -0.65}
  inform_more prompt=anything_else:
    count: 13
    weights: {wrong: -0.02, told: -0.02, grounded: 0.72, indifferent: -0.01, said_last: -0.02, stop: -0.67,
      stop_when_last_had_one: 0.02}
  instead prompt=open:
    count: 6
    weights: {first: -0.18}
  instead prompt=new_offer:
    count: 29
    weights: {wrong: -0.12, relaxed: 0.17, unsaid: 0.18, told: 0.22, grounded: -0.46, mentioned: -0.57,
      said_last: 0.4, first: 0.13}
  instead prompt=same_offer:
    count: 13
    weights: {wrong: 0.09, unsaid: -0.03, told: -0.04, grounded: -0.03, mentioned: 0.15, said_last: 0.27,
      first: -0.03}
  instead prompt=answer:
    count: 11
    weights: {wrong: 0.01, relaxed: 0.04, grounded: -0.01, indifferent: -0.04, mentioned: 0.01, said_last: 0.01}
  instead prompt=no_match:
    count: 308
    weights: {relaxed: 0.15, unsaid: -0.26, told: -0.21, grounded: 0.32, mentioned: 0.52, said_last: -0.43,
      first: -0.26}
  instead prompt=wrong_no_match:
    count: 111
    weights: {wrong: 0.13, unsaid: -0.06, told: -0.02, grounded: -0.06, mentioned: 0.1, first: -0.06}
  request prompt=open:
    count: 5
    weights: {pending: 0.06, unshown: -0.25, unwanted: 0.19, first: 0.21, searchable: 0.03}
  request prompt=ask_wanted:
    count: 5
    weights: {pending: -0.26, unshown: 0.38, unwanted: -0.12, said_last: -0.02, first: -0.4, searchable: 0.71}
  request prompt=confirm_right:
    count: 6
    weights: {pending: -0.18, unanswered: 0.02, unshown: 0.2, unwanted: -0.04, checked: -0.01, mentioned: -0.01,
      said_last: 0.32, first: 0.23, searchable: 0.05}
  request prompt=new_offer:
    count: 1496
    weights: {pending: 0.09, unanswered: -0.1, volunteered: -0.04, unshown: 0.25, unwanted: -0.21, mentioned: -0.04,
      said_last: 0.38, first: 0.74, searchable: 0.52}
  request prompt=same_offer:
    count: 430
    weights: {pending: -0.22, unanswered: 0.22, volunteered: 0.16, unshown: -0.26, unwanted: 0.1, mentioned: -0.06,
      said_last: -0.1, first: 0.22, searchable: -0.12}
  request prompt=answer:
    count: 1101
    weights: {pending: 0.37, unanswered: 0.41, answered: 0.01, volunteered: -0.15, unshown: 0.18, unwanted: -0.81,
      mentioned: 0.14, said_last: -0.61, first: -0.36, searchable: -0.95}
  request prompt=no_match:
    count: 5
    weights: {pending: 0.19, unshown: -0.14, unwanted: -0.05, mentioned: -0.08, said_last: -0.04, first: 0.13,
      searchable: 0.1}
  request prompt=no_other:
    count: 21
    weights: {pending: -0.42, unanswered: -0.01, volunteered: -0.02, unshown: -0.15, unwanted: 0.59, mentioned: -0.02,
      said_last: -0.31, first: -0.42}
  request prompt=anything_else:
    count: 34
    weights: {pending: 0.45, unanswered: -0.51, unshown: -0.21, unwanted: 0.28, said_last: 0.49, first: -0.51,
      searchable: -0.18}
  request_more prompt=open:
    count: 7
    weights: {pending: -0.03, unshown: 0.15, unwanted: -0.11, first: 0.01, searchable: 0.13, stop: -0.01,
      stop_after_two: -0.16, stop_when_open: -0.01}
  request_more prompt=ask_wanted:
    count: 5
    weights: {pending: -0.07, unshown: -0.01, unwanted: -0.03, first: -0.06, searchable: -0.02, stop: 0.11,
      stop_when_asked: 0.11}
  request_more prompt=confirm_right:
    count: 9
    weights: {pending: -0.06, unanswered: 0.11, unwanted: -0.03, said_last: 0.11, first: 0.1, searchable: -0.03,
      stop: -0.02, stop_after_two: -0.1, stop_when_last_had_more: -0.09}
  request_more prompt=new_offer:
    count: 1883
    weights: {pending: -0.05, unanswered: -0.1, volunteered: 0.09, unshown: -0.1, unwanted: -0.01, mentioned: 0.09,
      said_last: -0.58, first: 0.29, searchable: 0.3, stop: 0.18, stop_after_two: -0.2, stop_when_last_had_one: 0.18}
  request_more prompt=same_offer:
    count: 488
    weights: {pending: -0.18, volunteered: 0.07, unshown: -0.09, unwanted: 0.12, mentioned: -0.05, said_last: 0.27,
      first: -0.46, searchable: -0.39, stop: 0.07, stop_after_two: 0.44, stop_when_last_had_one: 0.48,
      stop_when_last_had_more: -0.23}
  request_more prompt=answer:
    count: 1167
    weights: {pending: 0.38, unanswered: 0.07, answered: -0.15, volunteered: -0.1, unshown: -0.03, unwanted: -0.18,
      mentioned: -0.15, said_last: 0.23, first: 0.38, searchable: -0.5, stop: 0.01, stop_after_two: 0.01,
      stop_when_last_had_one: -0.52, stop_when_last_had_more: 0.36}
  request_more prompt=no_match:
    count: 7
    weights: {pending: -0.1, unwanted: -0.01, first: -0.1, stop: 0.1}
  request_more prompt=no_other:
    count: 24
    weights: {pending: -0.27, unanswered: -0.11, unwanted: -0.04, first: -0.36, searchable: -0.05, stop: 0.42,
      stop_when_last_had_one: 0.02}
  request_more prompt=anything_else:
    count: 43
    weights: {pending: 0.36, unanswered: -0.03, unwanted: 0.21, said_last: -0.02, first: 0.33, searchable: 0.52,
      stop: -0.54, stop_after_two: -0.02, stop_when_last_had_one: 0.07}
  confirm prompt=new_offer:
    count: 48
    weights: {said_last: -0.28}
  confirm prompt=same_offer:
    count: 16
    weights: {answered: -0.07, unshown: 0.07, said_last: -0.11}
  inform style=unknown:
    count: 1589
    weights: {asked_wanted: -0.46, asked_free: -0.38, wrong: 0.4, unsaid: 0.03, grounded: -0.01, indifferent: 0.41,
      checked: 0.17, mentioned: 0.2, first: 0.52}
  inform style=terse:
    count: 1020
    weights: {asked_wanted: 0.47, asked_free: 0.39, wrong: -0.5, relaxed: -0.53, unsaid: -0.03, told: 0.18,
      grounded: 0.17, indifferent: -0.26, waived: 0.11, checked: 0.34, mentioned: -0.16, said_last: 0.09,
      first: -0.12}
  inform style=plain:
    count: 645
    weights: {asked_wanted: 0.1, asked_free: -0.27, wrong: -0.05, relaxed: 0.5, unsaid: 0.23, grounded: -0.3,
      indifferent: -0.3, waived: 0.1, checked: -0.02, mentioned: 0.05, said_last: 0.2, first: -0.06}
  inform style=wordy:
    count: 1155
    weights: {asked_wanted: 0.22, asked_free: 0.45, wrong: 0.23, relaxed: 0.07, unsaid: -0.29, told: -0.2,
      grounded: -0.02, indifferent: -0.11, waived: -0.36, checked: -0.49, mentioned: -0.07, said_last: -0.25,
      first: -0.29}
  inform_more style=unknown:
    count: 2358
    weights: {asked_wanted: -0.05, asked_free: -0.07, wrong: -0.02, unsaid: 0.13, indifferent: -0.02,
      mentioned: -0.03, first: 0.31, stop: 0.03, stop_after_two: 0.33, stop_when_open: -0.1, stop_when_asked: -0.18}
  inform_more style=terse:
    count: 1039
    weights: {asked_free: -0.02, wrong: -0.16, relaxed: -0.09, unsaid: 0.05, grounded: -0.28, indifferent: 0.21,
      waived: -0.05, checked: -0.01, mentioned: 0.17, said_last: 0.32, first: 0.06, stop: 0.34, stop_after_two: 0.05,
      stop_when_asked: -0.65, stop_when_last_had_one: 0.19, stop_when_last_had_more: -0.36}
  inform_more style=plain:
    count: 780
    weights: {asked_free: -0.02, wrong: 0.34, relaxed: 0.17, unsaid: -0.33, told: -0.46, grounded: -0.07,
      indifferent: 0.12, waived: 0.19, checked: -0.11, mentioned: 0.01, said_last: -0.18, first: -0.32,
      stop: 0.06, stop_after_two: 0.05, stop_when_open: 0.01, stop_when_asked: 0.51, stop_when_last_had_one: -0.46,
      stop_when_last_had_more: 0.39}
  inform_more style=wordy:
    count: 1558
    weights: {asked_free: -0.02, wrong: -0.2, relaxed: -0.11, unsaid: 0.09, told: 0.48, grounded: 0.39,
      indifferent: -0.32, waived: -0.19, checked: -0.08, mentioned: -0.07, said_last: -0.16, first: 0.09,
      stop: -0.12, stop_after_two: -0.3, stop_when_asked: 0.43, stop_when_last_had_one: 0.3, stop_when_last_had_more: -0.06}
  instead style=unknown:
    count: 6
    weights: {first: -0.18}
  instead style=terse:
    count: 18
    weights: {wrong: 0.01, relaxed: 0.04, unsaid: -0.08, told: -0.01, grounded: 0.04, mentioned: 0.09,
      said_last: 0.09, first: -0.08}
  instead style=plain:
    count: 122
    weights: {wrong: 0.16, relaxed: 0.04, unsaid: -0.04, told: -0.1, grounded: -0.02, indifferent: -0.04,
      mentioned: 0.17, said_last: -0.2, first: -0.09}
  instead style=wordy:
    count: 335
    weights: {wrong: -0.04, relaxed: 0.03, unsaid: 0.2, told: 0.06, grounded: -0.25, checked: 0.01, mentioned: -0.05,
      said_last: 0.1, first: 0.2}
  request style=unknown:
    count: 6
    weights: {pending: -0.23, unshown: 0.08, unwanted: 0.15, first: -0.08, searchable: 0.34}
  request style=terse:
    count: 767
    weights: {pending: 0.47, unanswered: -0.19, answered: 0.16, volunteered: -0.22, unshown: -0.4, unwanted: 0.19,
      mentioned: -0.19, said_last: -0.04, first: 0.02, searchable: 0.11}
  request style=plain:
    count: 982
    weights: {pending: 0.13, unanswered: 0.03, answered: 0.26, volunteered: -0.34, unshown: 0.28, unwanted: -0.36,
      mentioned: -0.1, said_last: 0.17, first: -0.03, searchable: -0.26}
  request style=wordy:
    count: 1353
    weights: {pending: -0.26, unanswered: 0.24, answered: -0.41, volunteered: 0.52, unshown: -0.01, unwanted: -0.08,
      checked: -0.01, mentioned: 0.17, first: 0.13, searchable: -0.1}
  request_more style=unknown:
    count: 8
    weights: {pending: -0.04, unshown: 0.15, unwanted: -0.11, searchable: 0.13, stop_after_two: -0.16,
      stop_when_open: -0.01}
  request_more style=terse:
    count: 823
    weights: {pending: -0.19, unanswered: 0.09, volunteered: -0.34, unshown: -0.17, unwanted: 0.12, mentioned: -0.32,
      said_last: -0.01, first: -0.19, searchable: 0.28, stop: 0.48, stop_after_two: -0.34, stop_when_asked: 0.06,
      stop_when_last_had_one: 0.11, stop_when_last_had_more: -0.21}
  request_more style=plain:
    count: 1155
    weights: {pending: -0.01, unanswered: 0.08, answered: -0.1, volunteered: -0.05, unshown: 0.1, unwanted: -0.06,
      mentioned: 0.03, said_last: 0.36, first: 0.15, searchable: -0.12, stop: 0.04, stop_after_two: -0.04,
      stop_when_last_had_one: 0.12, stop_when_last_had_more: 0.04}
  request_more style=wordy:
    count: 1652
    weights: {pending: 0.21, unanswered: -0.23, answered: -0.05, volunteered: 0.44, unshown: -0.17, unwanted: -0.03,
      mentioned: 0.17, said_last: -0.34, first: 0.16, searchable: -0.33, stop: -0.17, stop_after_two: 0.51,
      stop_when_asked: 0.05, stop_when_last_had_more: 0.21}
  confirm style=plain:
    count: 19
    weights: {said_last: -0.11}
  confirm style=wordy:
    count: 47
    weights: {answered: -0.07, unshown: 0.07, said_last: 0.04}
  inform unsaid=0:
    count: 1589
    weights: {asked_wanted: 0.53, asked_free: 0.48, wrong: 0.01, relaxed: 0.17, told: 0.09, grounded: -0.28,
      indifferent: -0.62, waived: -0.37, checked: -0.49, mentioned: -0.01, said_last: -0.11}
  inform unsaid=1:
    count: 1389
    weights: {asked_wanted: -0.05, asked_free: 0.34, wrong: -0.34, relaxed: 0.15, unsaid: -0.05, told: -0.29,
      grounded: -0.35, indifferent: 0.37, waived: 0.23, checked: 0.23, said_last: 0.29, first: -0.05}
  inform unsaid=2+:
    count: 1431
    weights: {asked_wanted: -0.15, asked_free: -0.63, wrong: 0.4, relaxed: -0.28, told: 0.18, grounded: 0.47,
      checked: 0.26, mentioned: 0.03, said_last: -0.13, first: 0.11}
  inform_more unsaid=0:
    count: 1786
    weights: {asked_free: -0.02, wrong: 0.09, relaxed: -0.07, told: -0.33, grounded: -0.07, indifferent: 0.02,
      checked: -0.12, mentioned: 0.16, said_last: 0.27, stop: 0.38, stop_after_two: -0.27, stop_when_open: 0.01,
      stop_when_asked: 0.41, stop_when_last_had_one: 0.54, stop_when_last_had_more: 0.15}
  inform_more unsaid=1:
    count: 1753
    weights: {asked_free: -0.06, wrong: -0.1, relaxed: 0.1, unsaid: -0.34, told: 0.38, grounded: 0.09,
      indifferent: -0.04, waived: -0.04, checked: -0.07, mentioned: 0.06, said_last: -0.15, first: -0.34,
      stop: 0.02, stop_after_two: 0.09, stop_when_open: 0.21, stop_when_asked: 0.04, stop_when_last_had_one: -0.28,
      stop_when_last_had_more: -0.17}
  inform_more unsaid=2+:
    count: 2196
    weights: {asked_wanted: -0.05, asked_free: -0.04, wrong: -0.03, relaxed: -0.05, unsaid: 0.29, told: -0.03,
      mentioned: -0.14, said_last: -0.14, first: 0.49, stop: -0.09, stop_after_two: 0.31, stop_when_open: -0.31,
      stop_when_asked: -0.33, stop_when_last_had_one: -0.23}
  instead unsaid=0:
    count: 163
    weights: {wrong: -0.01, relaxed: 0.24, told: -0.01, grounded: -0.19, indifferent: -0.04, checked: 0.01,
      mentioned: -0.06, said_last: 0.26}
  instead unsaid=1:
    count: 297
    weights: {wrong: 0.12, relaxed: -0.15, unsaid: 0.12, told: -0.04, grounded: -0.04, mentioned: 0.25,
      said_last: -0.28, first: 0.12}
  instead unsaid=2+:
    count: 21
    weights: {wrong: 0.02, relaxed: 0.02, unsaid: -0.04, mentioned: 0.02, said_last: 0.02, first: -0.28}
  request unsaid=0:
    count: 3041
    weights: {pending: 0.16, unanswered: 0.05, answered: -0.1, volunteered: 0.1, unshown: -0.14, unwanted: -0.06,
      checked: -0.01, mentioned: -0.11, said_last: 0.18, first: 0.91, searchable: -0.06}
  request unsaid=1:
    count: 59
    weights: {pending: 0.07, unanswered: 0.04, answered: 0.12, volunteered: -0.14, unshown: 0.11, unwanted: -0.18,
      mentioned: 0.01, said_last: -0.02, first: -0.71, searchable: -0.41}
  request unsaid=2+:
    count: 8
    weights: {pending: -0.13, answered: -0.01, unshown: -0.01, unwanted: 0.14, mentioned: -0.03, said_last: -0.03,
      first: -0.16, searchable: 0.55}
  request_more unsaid=0:
    count: 3562
    weights: {pending: 0.62, unanswered: -0.05, answered: -0.15, volunteered: 0.13, unshown: -0.4, unwanted: -0.82,
      mentioned: -0.1, said_last: 0.06, first: 0.68, searchable: -0.2, stop: 0.66, stop_after_two: 0.2,
      stop_when_last_had_one: 0.09, stop_when_last_had_more: 0.04}
  request_more unsaid=1:
    count: 66
    weights: {pending: -0.58, unanswered: -0.01, volunteered: -0.07, unshown: 0.16, unwanted: 0.84, mentioned: -0.02,
      said_last: -0.04, first: -0.53, searchable: 0.03, stop: -0.34, stop_after_two: -0.07, stop_when_asked: 0.11,
      stop_when_last_had_one: 0.14}
  request_more unsaid=2+:
    count: 10
    weights: {pending: -0.06, unshown: 0.15, unwanted: -0.11, first: -0.02, searchable: 0.13, stop: 0.02,
      stop_after_two: -0.16, stop_when_open: -0.01}
  confirm unsaid=0:
    count: 47
    weights: {answered: -0.07, unshown: 0.07, said_last: -0.23}
  confirm unsaid=1:
    count: 23
    weights: {said_last: 0.15}
  inform trouble=0:
    count: 3809
    weights: {asked_wanted: 0.18, asked_free: 0.2, wrong: -0.14, relaxed: 0.19, unsaid: 0.27, told: -0.53,
      grounded: 0.19, indifferent: 0.22, waived: -0.58, checked: -0.67, mentioned: -0.03, said_last: 0.27,
      first: 0.3}
  inform trouble=1:
    count: 420
    weights: {asked_wanted: -0.02, asked_free: -0.16, wrong: -0.34, relaxed: -0.36, unsaid: 0.25, told: 0.03,
      grounded: 0.23, indifferent: -0.12, waived: 0.49, checked: 0.67, mentioned: -0.19, first: 0.33}
  inform trouble=2:
    count: 101
    weights: {asked_wanted: 0.12, asked_free: 0.3, wrong: 0.14, relaxed: 0.12, unsaid: -0.36, told: 0.27,
      grounded: -0.28, indifferent: -0.27, waived: -0.04, checked: -0.12, mentioned: -0.07, said_last: 0.24,
      first: -0.36}
  inform trouble=3+:
    count: 79
    weights: {asked_wanted: 0.06, asked_free: -0.15, wrong: 0.42, relaxed: 0.09, unsaid: -0.22, told: 0.21,
      grounded: -0.31, indifferent: -0.08, waived: -0.02, checked: 0.13, mentioned: 0.31, said_last: -0.46,
      first: -0.22}
  inform_more trouble=0:
    count: 5068
    weights: {asked_wanted: -0.06, asked_free: -0.11, wrong: 0.19, relaxed: -0.17, unsaid: 0.12, told: 0.05,
      grounded: -0.07, indifferent: -0.09, waived: -0.29, checked: -0.11, mentioned: -0.15, said_last: 0.19,
      first: 0.29, stop: 0.42, stop_after_two: -0.01, stop_when_open: -0.09, stop_when_asked: 0.17, stop_when_last_had_one: 0.2,
      stop_when_last_had_more: -0.4}
  inform_more trouble=1:
    count: 447
    weights: {asked_free: -0.02, wrong: -0.12, relaxed: -0.06, unsaid: -0.11, told: 0.36, grounded: 0.1,
      indifferent: -0.13, waived: -0.07, checked: -0.02, mentioned: -0.25, said_last: -0.19, first: -0.08,
      stop: 0.06, stop_after_two: 0.08, stop_when_asked: 0.06, stop_when_last_had_one: 0.05, stop_when_last_had_more: 0.28}
  inform_more trouble=2:
    count: 120
    weights: {wrong: -0.09, relaxed: 0.23, unsaid: 0.24, told: -0.34, grounded: -0.15, indifferent: 0.26,
      waived: 0.33, checked: -0.06, mentioned: 0.54, said_last: 0.08, first: 0.24, stop: -0.48, stop_after_two: 0.06,
      stop_when_asked: -0.18, stop_when_last_had_one: -0.33, stop_when_last_had_more: 0.09}
  inform_more trouble=3+:
    count: 100
    weights: {wrong: -0.02, relaxed: -0.01, unsaid: -0.31, told: -0.05, grounded: 0.15, indifferent: -0.06,
      waived: -0.02, checked: -0.01, mentioned: -0.08, said_last: -0.09, first: -0.31, stop: 0.32, stop_when_asked: 0.05,
      stop_when_last_had_one: 0.12, stop_when_last_had_more: 0.01}
  instead trouble=0:
    count: 428
    weights: {wrong: -0.08, relaxed: 0.34, unsaid: -0.11, told: 0.23, grounded: -0.34, indifferent: -0.04,
      mentioned: -0.25, said_last: 0.3, first: -0.34}
  instead trouble=1:
    count: 26
    weights: {wrong: 0.09, relaxed: -0.23, unsaid: 0.2, told: -0.21, grounded: 0.16, mentioned: 0.33,
      said_last: -0.38, first: 0.2}
  instead trouble=2:
    count: 11
    weights: {wrong: 0.08, unsaid: -0.01, told: -0.06, mentioned: 0.09, said_last: 0.04, first: -0.01}
  instead trouble=3+:
    count: 16
    weights: {wrong: 0.05, told: -0.01, grounded: -0.04, checked: 0.01, mentioned: 0.03, said_last: 0.03}
  request trouble=0:
    count: 2613
    weights: {pending: -0.19, unanswered: -0.28, answered: 0.01, volunteered: -0.15, unshown: 0.55, unwanted: 0.07,
      checked: -0.01, mentioned: -0.06, said_last: -0.78, first: 1.07, searchable: 0.13}
  request trouble=1:
    count: 344
    weights: {pending: -0.1, unanswered: -0.52, volunteered: 0.13, unshown: 0.15, unwanted: 0.33, mentioned: -0.06,
      said_last: 1.06, first: 0.08, searchable: 0.15}
  request trouble=2:
    count: 89
    weights: {pending: 0.52, unanswered: 0.26, volunteered: -0.03, unshown: -0.21, unwanted: -0.53, said_last: 0.55,
      first: -0.31, searchable: 0.19}
  request trouble=3+:
    count: 62
    weights: {pending: -0.12, unanswered: 0.62, unshown: -0.54, unwanted: 0.04, said_last: -0.7, first: -0.8,
      searchable: -0.38}
  request_more trouble=0:
    count: 3085
    weights: {pending: 0.26, unanswered: 0.35, answered: -0.15, volunteered: -0.24, unwanted: -0.57, mentioned: -0.12,
      said_last: -0.37, first: 0.34, searchable: -0.21, stop: 0.36, stop_after_two: -0.15, stop_when_open: -0.01,
      stop_when_asked: 0.11, stop_when_last_had_one: 0.27, stop_when_last_had_more: 0.19}
  request_more trouble=1:
    count: 381
    weights: {pending: -0.53, unanswered: -0.04, volunteered: 0.31, unshown: -0.06, unwanted: 0.4, said_last: 0.41,
      first: -0.13, searchable: 0.29, stop: -0.08, stop_after_two: -0.01, stop_when_last_had_one: -0.33,
      stop_when_last_had_more: -0.15}
  request_more trouble=2:
    count: 104
    weights: {pending: 0.18, unanswered: -0.2, volunteered: -0.01, unshown: -0.03, unwanted: 0.15, said_last: -0.01,
      first: 0.01, searchable: -0.09, stop: -0.09, stop_after_two: 0.12, stop_when_last_had_one: 0.14}
  request_more trouble=3+:
    count: 68
    weights: {pending: 0.07, unanswered: -0.17, unwanted: -0.06, said_last: -0.01, first: -0.09, searchable: -0.03,
      stop: 0.16, stop_after_two: 0.01, stop_when_last_had_one: 0.15}
  confirm trouble=0:
    count: 53
    weights: {answered: -0.07, unshown: 0.07, said_last: 0.04}
  confirm trouble=1:
    count: 14
    weights: {said_last: -0.11}
moves:
  always:
    count: 11189
    weights: {silence: 0.46, inform: 0.85, affirm_inform: -0.19, negate_inform: -0.87, hello_inform: -0.09,
      instead: -0.23, request: 0.5, confirm: -0.59, reqalts: -0.92, affirm: 1.38, negate: 0.06, thanks_bye: 0.94,
      bye: -0.13, thanks: -0.46, hello: -0.09, ack: -0.4, pardon: -0.31, restart: 0.23, deny: -0.13, deny_inform: -0.13,
      help: -0.57, change: 0.69, carry_on: -0.01}
  prompt=open:
    count: 1582
    weights: {silence: -0.18, inform: 0.45, affirm_inform: -0.16, hello_inform: -0.04, hello: -0.05, change: -0.01}
  prompt=ask_wanted:
    count: 918
    weights: {silence: -0.26, inform: 0.81, request: -0.04, thanks_bye: 0.26, bye: -0.4, pardon: -0.43,
      restart: -0.04, help: -0.01, change: 0.11}
  prompt=ask_free:
    count: 958
    weights: {silence: 0.73, inform: 1.8, affirm_inform: -0.08, request: -1.08, confirm: -0.57, reqalts: -0.24,
      thanks_bye: -0.11, bye: -0.01, pardon: -0.43}
  prompt=confirm_right:
    count: 407
    weights: {silence: 0.36, inform: -1.2, affirm_inform: 0.15, instead: -0.35, request: -0.81, confirm: 0.2,
      reqalts: -0.76, affirm: 0.96, thanks_bye: 0.17, bye: 0.82, thanks: -0.05, ack: -0.13, pardon: 0.89,
      restart: -0.01, help: -0.01, change: -0.22}
  prompt=confirm_wrong:
    count: 150
    weights: {silence: 0.05, inform: -0.6, negate_inform: 1.07, request: -0.53, confirm: -0.05, reqalts: -0.12,
      affirm: -0.27, negate: 0.89, thanks_bye: 0.08, bye: -0.06, pardon: -0.04, restart: -0.16, deny: -0.03,
      deny_inform: -0.03, help: -0.02, change: -0.19}
  prompt=select:
    count: 114
    weights: {silence: -0.01, inform: 0.79, negate_inform: -0.03, request: -0.28, confirm: -0.22, reqalts: -0.14,
      negate: -0.43, thanks_bye: -0.19, bye: -0.04, pardon: -0.05, restart: -0.04, change: 0.68}
  prompt=new_offer:
    count: 2133
    weights: {silence: -0.12, inform: 0.12, negate_inform: -0.39, instead: -0.12, request: 1.0, confirm: 0.73,
      reqalts: 0.64, negate: -0.09, thanks_bye: -0.54, bye: 0.03, thanks: -0.64, ack: -0.6, pardon: 0.19,
      restart: -0.14, deny: -0.01, deny_inform: -0.01, help: -0.03, change: -0.02}
  prompt=same_offer:
    count: 959
    weights: {silence: -0.13, inform: -0.62, negate_inform: 0.09, instead: -0.68, request: 0.54, confirm: 0.19,
      reqalts: 0.42, negate: 0.04, thanks_bye: -0.01, bye: -0.43, thanks: 0.57, ack: 0.07, pardon: 0.11,
      restart: 0.46, deny: -0.01, deny_inform: -0.01, help: -0.05, change: -0.54}
  prompt=answer:
    count: 2681
    weights: {silence: 0.36, inform: -0.53, negate_inform: -0.15, instead: -0.13, request: 0.34, confirm: -0.47,
      reqalts: 0.04, negate: -0.11, thanks_bye: 0.3, bye: 0.16, thanks: 0.32, ack: 0.04, pardon: 0.35,
      restart: -0.11, help: -0.02, change: -0.39}
  prompt=no_match:
    count: 659
    weights: {silence: -0.42, inform: 0.2, instead: 1.37, request: 0.2, confirm: -0.4, reqalts: 0.31,
      thanks_bye: -0.56, bye: -0.03, thanks: -0.17, ack: 0.23, pardon: -0.68, change: -0.04}
  prompt=wrong_no_match:
    count: 515
    weights: {silence: 0.19, inform: -0.54, negate_inform: -1.04, instead: 0.1, request: -0.48, confirm: 0.54,
      reqalts: -0.33, negate: -0.89, thanks_bye: 0.51, bye: -0.01, thanks: 0.54, ack: 0.21, pardon: 0.17,
      restart: 0.22, deny: -0.02, deny_inform: -0.02, help: -0.14, change: 0.99}
  prompt=no_other:
    count: 37
    weights: {silence: 0.42, inform: -0.41, request: 0.57, confirm: -0.01, thanks_bye: 0.12, bye: 0.15,
      thanks: -0.26, ack: -0.45, pardon: -0.11}
  prompt=anything_else:
    count: 67
    weights: {silence: -0.92, inform: -0.15, instead: -0.28, request: 1.05, confirm: -0.2, reqalts: -0.23,
      negate: 0.63, thanks_bye: -0.08, bye: 0.02, thanks: -0.51, ack: 0.77, pardon: -0.09}
  prompt=reject:
    count: 9
    weights: {silence: 0.18, inform: 0.32, instead: -0.02, request: -0.23, confirm: -0.03, reqalts: -0.05,
      thanks_bye: 0.53, bye: -0.26, thanks: -0.04, ack: -0.33, pardon: -0.02, restart: -0.05}
  phase=searching:
    count: 5106
    weights: {silence: 0.2, inform: 0.39, affirm_inform: 0.44, negate_inform: -0.3, hello_inform: -0.04,
      instead: 0.15, affirm: -0.1, negate: -0.02, thanks_bye: 0.07, bye: -0.23, hello: -0.05, pardon: -0.17,
      restart: -0.01, deny: -0.05, deny_inform: -0.05, help: -0.16, change: -0.08}
  phase=bad_offer:
    count: 345
    weights: {silence: -0.22, inform: 0.13, affirm_inform: -0.11, negate_inform: -0.11, instead: 0.53,
      request: 0.73, confirm: 0.86, reqalts: -0.98, affirm: -0.39, negate: -0.77, thanks_bye: 0.08, bye: 0.01,
      pardon: 0.24, restart: 0.13, deny: -0.02, deny_inform: -0.02, help: -0.1}
  phase=untested_offer:
    count: 221
    weights: {silence: -0.11, inform: 0.62, affirm_inform: -0.18, negate_inform: -0.01, instead: -0.05,
      request: -0.47, confirm: 0.04, reqalts: -0.78, affirm: 0.41, thanks_bye: 0.47, pardon: -0.36, restart: -0.01,
      change: 0.42}
  phase=wants_another:
    count: 430
    weights: {silence: -0.18, inform: 0.21, affirm_inform: -0.45, negate_inform: -0.04, instead: -0.17,
      request: -0.5, confirm: -0.37, reqalts: 2.14, affirm: 0.36, negate: -0.03, thanks_bye: -0.45, bye: 0.03,
      thanks: -0.6, ack: -0.05, pardon: 0.13, help: -0.01}
  phase=asking:
    count: 3434
    weights: {silence: 0.21, inform: 0.1, affirm_inform: 0.24, negate_inform: 0.09, instead: -0.25, request: 0.37,
      confirm: -0.43, reqalts: -0.56, affirm: 0.01, negate: 0.42, thanks_bye: 0.52, thanks: -0.49, ack: -0.13,
      pardon: -0.09, help: -0.02}
  phase=done:
    count: 1653
    weights: {silence: 0.33, inform: -1.02, affirm_inform: -0.03, negate_inform: -0.06, instead: -0.33,
      request: 0.12, confirm: -0.38, reqalts: -0.29, affirm: 0.4, negate: 0.43, thanks_bye: -0.21, bye: 0.13,
      thanks: 0.86, ack: -0.02, pardon: 0.09}
  cue=none:
    count: 9240
    weights: {silence: 0.03, inform: 0.51, affirm_inform: 0.1, negate_inform: -0.71, hello_inform: -0.04,
      instead: -0.1, request: 0.16, confirm: 0.4, reqalts: 0.5, affirm: 0.54, negate: 0.91, thanks_bye: 0.42,
      bye: 0.18, thanks: -0.84, hello: -0.05, ack: -0.12, pardon: -1.86, help: -0.03}
  cue=explicit_confirm:
    count: 185
    weights: {silence: -0.62, inform: 0.19, negate_inform: 1.04, request: -0.56, confirm: -0.05, reqalts: -0.23,
      affirm: -0.27, negate: 0.46, thanks_bye: 0.05, bye: -0.07, pardon: -0.05, restart: -0.19, deny: -0.03,
      deny_inform: -0.03, help: -0.02, change: 0.36}
  cue=implicit_confirm:
    count: 737
    weights: {silence: -0.35, inform: 0.34, negate_inform: -0.76, instead: 0.63, request: -0.36, confirm: -0.73,
      reqalts: 0.35, negate: -1.22, thanks_bye: -0.15, bye: 0.32, thanks: 0.54, ack: 0.21, pardon: 0.99,
      restart: 0.45, deny: -0.04, deny_inform: -0.04, help: -0.21, change: 0.04}
  cue=system_repeat:
    count: 631
    weights: {silence: 0.64, inform: -0.3, affirm_inform: -0.99, instead: -0.47, request: 0.33, confirm: -0.06,
      reqalts: -0.82, affirm: 0.33, negate: -0.04, thanks_bye: 0.05, bye: -0.04, thanks: 0.28, ack: 0.39,
      pardon: 0.82, restart: -0.07, help: -0.01, change: -0.06}
  cue=non_sequitur:
    count: 395
    weights: {silence: 0.54, inform: -0.4, affirm_inform: 0.8, instead: -0.17, request: 0.68, confirm: 0.15,
      reqalts: -0.27, affirm: 0.08, negate: -0.09, thanks_bye: 0.11, bye: -0.45, thanks: -0.21, ack: -0.68,
      pardon: -0.05, restart: -0.02, help: -0.01}
  last_move=silence:
    count: 2311
    weights: {silence: 1.01, inform: 0.32, affirm_inform: -0.31, negate_inform: -0.28, hello_inform: -0.04,
      instead: -0.76, request: 0.54, confirm: -0.26, reqalts: -0.55, affirm: -0.55, negate: -0.4, thanks_bye: -0.22,
      bye: 0.17, thanks: 0.11, hello: -0.05, ack: 0.42, pardon: 0.52, restart: 0.57, help: -0.03, change: -0.21}
  last_move=inform:
    count: 4136
    weights: {silence: 0.1, inform: 0.48, affirm_inform: -0.5, negate_inform: 0.17, instead: 0.2, request: 0.23,
      confirm: 0.73, reqalts: 0.51, affirm: -0.09, negate: -0.08, thanks_bye: -0.47, bye: -0.78, thanks: -0.81,
      ack: -0.23, pardon: -0.19, restart: -0.13, deny: -0.03, deny_inform: -0.03, help: -0.11, change: 1.06}
  last_move=affirm_inform:
    count: 59
    weights: {silence: 0.05, inform: 0.12, affirm_inform: 0.19, negate_inform: -0.37, instead: 0.29, request: -0.01,
      confirm: 0.75, reqalts: -0.26, affirm: -0.13, negate: -0.25, thanks_bye: 0.4, bye: -0.36, thanks: -0.03,
      ack: -0.13, pardon: -0.09, change: -0.18}
  last_move=negate_inform:
    count: 30
    weights: {silence: -0.19, inform: 0.41, affirm_inform: 0.47, negate_inform: 0.49, instead: -0.22,
      request: -0.14, confirm: -0.13, reqalts: -0.06, affirm: -0.53, negate: -0.21, thanks_bye: -0.3,
      bye: -0.21, thanks: -0.02, ack: 0.83, pardon: -0.06, restart: -0.03, change: -0.1}
  last_move=hello_inform:
    count: 18
    weights: {silence: -0.48, inform: -0.28, affirm_inform: 0.28, instead: 0.12, request: 0.73, confirm: -0.16,
      reqalts: -0.04, affirm: -0.07, ack: -0.01, pardon: -0.04, change: -0.05}
  last_move=instead:
    count: 466
    weights: {silence: 0.01, inform: 0.16, affirm_inform: 0.15, negate_inform: 0.17, instead: 0.91, request: -0.06,
      confirm: 0.88, reqalts: 0.6, affirm: -0.43, negate: -0.54, thanks_bye: 0.53, bye: -0.23, thanks: -0.33,
      ack: -0.77, pardon: -0.69, restart: -0.5, deny: -0.02, deny_inform: -0.02, help: -0.05, change: 0.23}
  last_move=request:
    count: 3085
    weights: {silence: 0.36, inform: 0.23, affirm_inform: -0.08, negate_inform: -0.44, instead: -0.49,
      request: 1.1, confirm: -0.86, reqalts: -0.66, affirm: 0.2, negate: -0.06, thanks_bye: 1.13, bye: -0.26,
      thanks: 0.67, ack: -0.77, pardon: 0.41, restart: -0.1, help: -0.03, change: -0.36}
  last_move=confirm:
    count: 82
    weights: {silence: -1.18, inform: 0.73, affirm_inform: 1.11, negate_inform: 0.19, request: 0.55, confirm: -0.49,
      reqalts: -0.18, affirm: 0.5, negate: -0.21, thanks_bye: -0.09, bye: -0.11, thanks: -0.16, ack: -0.34,
      pardon: -0.2, restart: -0.05, help: -0.01, change: -0.06}
  last_move=reqalts:
    count: 318
    weights: {silence: -0.3, inform: -0.08, affirm_inform: -0.52, negate_inform: -0.05, instead: 0.11,
      request: 0.6, confirm: -0.35, reqalts: 0.69, affirm: 0.5, negate: -0.04, thanks_bye: -0.54, bye: 0.05,
      thanks: -0.32, ack: -0.07, pardon: 0.4, restart: -0.04, help: -0.01, change: -0.03}
  last_move=affirm:
    count: 331
    weights: {silence: -0.06, inform: 0.07, affirm_inform: -0.37, negate_inform: -0.02, instead: 0.42,
      request: 0.02, reqalts: 0.16, affirm: 0.55, negate: 0.28, thanks_bye: -0.54, bye: -0.55, thanks: -0.32,
      ack: -0.33, pardon: 0.08, restart: -0.13, help: -0.01, change: 0.74}
  last_move=negate:
    count: 78
    weights: {silence: 0.1, inform: 0.44, affirm_inform: -0.21, negate_inform: 0.61, instead: 0.08, request: -0.42,
      confirm: 0.31, reqalts: -0.39, affirm: -0.04, negate: 0.15, thanks_bye: 0.21, bye: 0.47, thanks: -0.18,
      ack: -0.52, pardon: -0.31, restart: -0.12, deny: -0.01, deny_inform: -0.01, help: -0.01, change: -0.18}
  last_move=thanks_bye:
    count: 46
    weights: {silence: 0.82, inform: 0.05, negate_inform: -0.01, instead: -0.09, request: -0.52, confirm: -0.2,
      reqalts: -0.26, negate: 0.24, thanks_bye: 1.0, bye: -0.27, thanks: -0.37, ack: -0.27, pardon: -0.05,
      change: -0.06}
  last_move=bye:
    count: 26
    weights: {silence: 0.28, inform: -0.83, affirm_inform: -0.03, negate_inform: -0.1, instead: -0.33,
      request: -0.5, confirm: -0.03, reqalts: -0.33, affirm: -0.39, negate: 0.92, thanks_bye: 0.05, bye: -0.35,
      thanks: 0.61, ack: 0.38, pardon: -0.06, restart: 0.81, change: -0.08}
  last_move=thanks:
    count: 53
    weights: {silence: -0.12, inform: -0.76, negate_inform: -0.11, instead: -0.41, request: -1.34, confirm: -0.49,
      reqalts: -0.44, negate: 0.48, thanks_bye: 0.49, bye: 2.61, thanks: 0.45, ack: 0.09, pardon: -0.17,
      restart: -0.08, help: -0.01, change: -0.2}
  last_move=hello:
    count: 15
    weights: {silence: -0.27, inform: -0.32, negate_inform: -0.02, instead: 0.46, request: -0.25, reqalts: 0.35,
      thanks_bye: 0.16, bye: -0.08, thanks: -0.01, ack: -0.01, pardon: -0.01}
  last_move=ack:
    count: 60
    weights: {silence: 0.06, inform: -0.02, affirm_inform: -0.1, negate_inform: -0.34, instead: -0.38,
      request: -0.26, confirm: 0.21, reqalts: 0.05, affirm: -0.45, negate: 0.26, bye: -0.47, thanks: 0.75,
      ack: 1.17, pardon: -0.36, restart: -0.04, help: -0.01, change: -0.07}
  last_move=pardon:
    count: 17
    weights: {silence: 0.53, inform: 0.23, affirm_inform: -0.09, negate_inform: -0.01, instead: -0.05,
      request: -0.15, confirm: -0.09, reqalts: 0.56, affirm: 0.4, thanks_bye: -0.99, bye: 0.32, thanks: -0.18,
      ack: -0.34, pardon: -0.12, change: -0.01}
  last_move=deny:
    count: 5
    weights: {silence: -0.46, inform: -0.38, affirm_inform: -0.01, instead: -0.01, request: -0.09, confirm: -0.07,
      reqalts: 0.21, affirm: 0.1, thanks: -0.05, ack: 0.8, pardon: -0.05}
  last_move=change:
    count: 47
    weights: {silence: -0.53, inform: -0.01, affirm_inform: -0.08, negate_inform: -0.27, instead: -0.36,
      request: 0.54, confirm: -0.04, reqalts: 0.33, affirm: 1.12, negate: -0.45, thanks: -0.02, ack: -0.07,
      pardon: -0.1, restart: -0.03, change: -0.03}
  trouble=0:
    count: 9471
    weights: {silence: -0.25, inform: 0.1, affirm_inform: 0.34, negate_inform: 0.55, hello_inform: -0.04,
      instead: -0.28, request: 0.29, confirm: -0.41, reqalts: -0.23, affirm: 0.08, negate: 0.09, thanks_bye: 0.6,
      bye: 0.18, thanks: 0.18, hello: -0.05, ack: -0.19, pardon: -0.48, restart: -0.33, deny: -0.04, deny_inform: -0.04,
      help: -0.16, change: 0.08}
  trouble=1:
    count: 1085
    weights: {silence: -0.04, inform: 0.12, affirm_inform: -0.07, negate_inform: -0.18, instead: -0.3,
      request: -0.03, confirm: 0.72, reqalts: 0.05, affirm: 0.4, negate: 0.13, thanks_bye: -0.14, bye: 0.1,
      thanks: -0.33, ack: -0.76, pardon: -0.13, restart: -0.44, deny: -0.02, deny_inform: -0.02, help: -0.07,
      change: 1.03}
  trouble=2:
    count: 326
    weights: {silence: 0.23, inform: 0.12, affirm_inform: -0.14, negate_inform: -0.52, instead: -0.11,
      request: 0.22, confirm: -0.01, reqalts: 0.48, affirm: -0.07, negate: 0.22, thanks_bye: -0.14, bye: -0.11,
      thanks: -0.12, ack: 0.5, pardon: 0.04, restart: -0.22, deny: -0.01, deny_inform: -0.01, help: -0.03,
      change: -0.32}
  trouble=3+:
    count: 307
    weights: {silence: 0.29, inform: 0.1, affirm_inform: -0.23, negate_inform: -0.28, instead: 0.58, request: -0.23,
      confirm: -0.59, reqalts: -0.76, affirm: 0.27, negate: -0.41, thanks_bye: 0.14, bye: -0.23, thanks: 0.04,
      ack: 0.24, pardon: 0.42, restart: 1.12, help: -0.03, change: -0.44}
  turn=0:
    count: 1580
    weights: {silence: 0.02, inform: 0.23, affirm_inform: -0.16, hello_inform: -0.04, hello: -0.05}
  turn=1:
    count: 1584
    weights: {silence: 0.26, inform: 0.26, affirm_inform: 0.44, negate_inform: 0.01, instead: 0.19, request: 0.16,
      confirm: -0.05, reqalts: -0.18, affirm: 0.24, negate: -0.17, thanks_bye: -0.29, bye: -0.37, thanks: -0.11,
      ack: -0.4, pardon: -0.18, restart: -0.04, help: -0.01, change: 0.24}
  turn=2+:
    count: 8025
    weights: {silence: -0.05, inform: -0.07, affirm_inform: -0.37, negate_inform: -0.45, instead: -0.3,
      request: 0.08, confirm: -0.24, reqalts: -0.28, affirm: 0.45, negate: 0.2, thanks_bye: 0.76, bye: 0.31,
      thanks: -0.12, ack: 0.2, pardon: 0.02, restart: 0.16, deny: -0.06, deny_inform: -0.06, help: -0.27,
      change: 0.11}
  style=unknown:
    count: 1904
    weights: {silence: 0.46, inform: 0.59, affirm_inform: -0.22, negate_inform: 0.23, hello_inform: -0.04,
      instead: -0.31, request: -0.38, confirm: -0.49, reqalts: -0.09, affirm: 1.08, negate: 0.06, thanks_bye: -0.29,
      bye: -0.37, hello: -0.05, pardon: -0.17, restart: -0.01}
  style=terse:
    count: 2423
    weights: {silence: 0.21, inform: 0.36, affirm_inform: -0.6, negate_inform: -0.85, instead: -0.99,
      request: 0.38, confirm: -0.76, reqalts: -0.42, affirm: 0.18, negate: 0.41, thanks_bye: 0.64, bye: 0.84,
      thanks: 0.47, ack: -0.26, pardon: 0.05, restart: -0.39, deny: -0.02, deny_inform: -0.02, help: -0.07,
      change: 0.84}
  style=plain:
    count: 2753
    weights: {silence: -0.06, inform: -0.28, affirm_inform: 0.48, negate_inform: -0.67, instead: 0.23,
      request: 0.26, confirm: 0.35, reqalts: 0.43, affirm: -0.03, negate: -0.49, thanks_bye: 0.22, bye: -0.11,
      thanks: -0.16, ack: 0.19, pardon: -0.21, restart: 0.14, deny: -0.03, deny_inform: -0.03, help: -0.1,
      change: -0.15}
  style=wordy:
    count: 4109
    weights: {silence: -0.38, inform: -0.24, affirm_inform: 0.24, negate_inform: 0.85, instead: 0.96,
      request: -0.01, confirm: 0.6, reqalts: -0.37, affirm: -0.55, negate: 0.04, thanks_bye: -0.1, bye: -0.42,
      thanks: -0.54, ack: -0.13, pardon: 0.18, restart: 0.38, deny: -0.02, deny_inform: -0.02, help: -0.12,
      change: -0.35}
  fallback=none:
    count: 6324
    weights: {silence: 0.22, inform: 0.15, affirm_inform: 0.03, negate_inform: 0.31, hello_inform: 0.21,
      instead: -1.04, request: 0.05, confirm: -0.06, reqalts: 0.49, affirm: -0.32, negate: -0.14, thanks_bye: 0.35,
      bye: -0.05, thanks: 0.17, hello: -0.41, ack: 0.63, pardon: 0.4, restart: -0.37, deny: -0.03, deny_inform: -0.03,
      help: -0.1, change: -0.46}
  fallback=held:
    count: 1769
    weights: {silence: 0.28, inform: 0.08, affirm_inform: 0.4, negate_inform: 0.37, hello_inform: -0.25,
      instead: 0.23, request: -0.28, confirm: 0.02, reqalts: -0.75, affirm: 0.28, negate: -0.09, thanks_bye: 0.36,
      bye: -0.24, thanks: 0.03, hello: 0.36, ack: -0.74, pardon: -0.75, restart: -0.18, help: -0.04, change: 0.92}
  fallback=due:
    count: 625
    weights: {silence: -0.13, inform: 0.13, affirm_inform: -0.11, negate_inform: -0.29, instead: 1.05,
      request: 0.35, confirm: -0.09, reqalts: -0.07, affirm: 0.79, negate: -0.11, thanks_bye: -0.68, bye: 0.16,
      thanks: -0.36, ack: -0.08, pardon: 0.33, restart: -0.02, deny: -0.01, deny_inform: -0.01, change: -0.85}
  fallback=told:
    count: 2471
    weights: {silence: -0.14, inform: 0.07, affirm_inform: -0.41, negate_inform: -0.83, instead: -0.36,
      request: 0.13, confirm: -0.15, reqalts: -0.12, affirm: -0.06, negate: 0.36, thanks_bye: 0.44, bye: 0.06,
      thanks: -0.06, ack: -0.02, pardon: -0.14, restart: 0.68, deny: -0.03, deny_inform: -0.03, help: -0.14,
      change: 0.75}
  silences=0:
    count: 8327
    weights: {silence: -0.24, inform: 0.13, affirm_inform: 0.27, negate_inform: 0.55, hello_inform: -0.04,
      instead: -0.44, request: 0.2, confirm: -0.05, reqalts: -0.22, affirm: 0.23, negate: -0.27, thanks_bye: 0.37,
      bye: 0.52, thanks: -0.34, hello: -0.05, ack: -0.28, pardon: -0.2, restart: 0.21, deny: -0.03, deny_inform: -0.03,
      help: -0.17, change: -0.13}
  silences=1:
    count: 1795
    weights: {silence: 0.05, inform: 0.13, affirm_inform: -0.24, negate_inform: -0.79, instead: 0.04,
      request: 0.1, confirm: -0.25, reqalts: -0.19, affirm: -0.05, negate: 0.28, thanks_bye: 0.01, bye: -0.15,
      thanks: 0.03, ack: 0.36, pardon: 0.31, restart: 0.25, deny: -0.03, deny_inform: -0.03, help: -0.06,
      change: 0.24}
  silences=2+:
    count: 1067
    weights: {silence: 0.43, inform: 0.17, affirm_inform: -0.12, negate_inform: -0.2, instead: 0.28, request: -0.05,
      confirm: 0.01, reqalts: -0.05, affirm: 0.51, negate: 0.02, thanks_bye: 0.09, bye: -0.44, thanks: 0.08,
      ack: -0.28, pardon: -0.27, restart: -0.34, deny: -0.01, deny_inform: -0.01, help: -0.05, change: 0.24}
  phase=searching volunteered=0:
    count: 5106
    weights: {silence: 0.03, inform: 0.07, affirm_inform: 0.07, negate_inform: -0.05, hello_inform: -0.01,
      instead: 0.03, affirm: -0.02, thanks_bye: 0.01, bye: -0.04, hello: -0.01, pardon: -0.03, deny: -0.01,
      deny_inform: -0.01, help: -0.03, change: -0.01}
  phase=bad_offer volunteered=0:
    count: 317
    weights: {silence: 0.12, inform: 0.09, affirm_inform: -0.02, negate_inform: 0.1, instead: -0.03, request: 0.18,
      reqalts: -0.07, affirm: -0.07, negate: -0.11, thanks_bye: -0.12, bye: 0.02, pardon: 0.06, restart: 0.03,
      help: -0.02, change: -0.15}
  phase=bad_offer volunteered=1+:
    count: 28
    weights: {silence: -0.15, inform: -0.07, negate_inform: -0.12, instead: 0.12, request: -0.05, confirm: 0.15,
      reqalts: -0.09, negate: -0.02, thanks_bye: 0.14, bye: -0.02, pardon: -0.02, restart: -0.01, change: 0.15}
  phase=untested_offer volunteered=0:
    count: 208
    weights: {silence: 0.05, inform: 0.11, affirm_inform: -0.03, instead: 0.04, request: -0.13, confirm: -0.09,
      reqalts: -0.11, affirm: 0.07, thanks_bye: 0.08, pardon: -0.06, change: 0.07}
  phase=untested_offer volunteered=1+:
    count: 13
    weights: {silence: -0.07, instead: -0.05, request: 0.06, confirm: 0.09, reqalts: -0.02}
  phase=wants_another volunteered=0:
    count: 412
    weights: {silence: 0.04, inform: 0.08, affirm_inform: -0.08, negate_inform: -0.01, instead: -0.03,
      request: -0.03, confirm: -0.05, reqalts: 0.17, affirm: 0.06, negate: -0.01, thanks_bye: -0.07, bye: 0.01,
      thanks: -0.09, ack: -0.04, pardon: 0.04}
  phase=wants_another volunteered=1+:
    count: 18
    weights: {silence: -0.07, inform: -0.05, request: -0.05, confirm: -0.01, reqalts: 0.18, thanks: -0.01,
      ack: 0.04, pardon: -0.01}
  phase=asking volunteered=0:
    count: 3313
    weights: {silence: -0.22, inform: -0.04, affirm_inform: 0.04, negate_inform: 0.02, instead: -0.01,
      request: 0.01, confirm: 0.09, reqalts: -0.07, affirm: 0.11, negate: 0.07, thanks_bye: 0.09, bye: 0.01,
      thanks: 0.05, ack: -0.16, pardon: 0.02}
  phase=asking volunteered=1+:
    count: 121
    weights: {silence: 0.25, inform: 0.06, instead: -0.03, request: 0.05, confirm: -0.16, reqalts: -0.02,
      affirm: -0.11, bye: -0.01, thanks: -0.13, ack: 0.14, pardon: -0.03}
  phase=done volunteered=0:
    count: 1579
    weights: {silence: 0.01, inform: -0.16, negate_inform: -0.01, instead: -0.05, request: -0.52, confirm: -0.06,
      reqalts: -0.01, affirm: 0.07, negate: 0.12, thanks_bye: 0.23, bye: 0.22, thanks: 0.08, ack: 0.06,
      pardon: 0.04}
  phase=done volunteered=1+:
    count: 74
    weights: {silence: 0.05, inform: -0.01, request: 0.54, confirm: -0.01, reqalts: -0.03, negate: -0.04,
      thanks_bye: -0.26, bye: -0.2, thanks: 0.06, ack: -0.06, pardon: -0.03}
  prompt=open phase=searching:
    count: 1582
    weights: {silence: -0.03, inform: 0.07, affirm_inform: -0.03, hello_inform: -0.01, hello: -0.01}
  prompt=ask_wanted phase=searching:
    count: 916
    weights: {silence: -0.03, inform: 0.1, thanks_bye: 0.04, bye: -0.07, pardon: -0.07, restart: -0.01,
      change: 0.03}
  prompt=ask_free phase=searching:
    count: 931
    weights: {silence: -0.01, inform: 0.12, affirm_inform: -0.01, thanks_bye: -0.01, pardon: -0.07}
  prompt=ask_free phase=bad_offer:
    count: 11
    weights: {silence: -0.03, inform: 0.07, confirm: -0.03}
  prompt=ask_free phase=asking:
    count: 12
    weights: {silence: 0.02, inform: 0.21, request: -0.17, confirm: -0.06}
  prompt=confirm_right phase=searching:
    count: 333
    weights: {silence: -0.5, inform: 0.12, affirm_inform: 0.11, instead: -0.04, affirm: 0.05, thanks_bye: -0.04,
      bye: 0.16, pardon: 0.17, change: -0.04}
  prompt=confirm_right phase=bad_offer:
    count: 16
    weights: {silence: 0.22, inform: -0.17, affirm_inform: -0.02, instead: -0.02, request: -0.05, confirm: 0.12,
      reqalts: -0.01, affirm: -0.05, thanks_bye: -0.03}
  prompt=confirm_right phase=wants_another:
    count: 23
    weights: {silence: 0.21, affirm_inform: -0.08, request: -0.07, reqalts: -0.1, affirm: 0.06, ack: -0.01}
  prompt=confirm_right phase=asking:
    count: 32
    weights: {silence: 0.14, inform: -0.14, affirm_inform: 0.04, confirm: -0.09, reqalts: -0.02, affirm: 0.1,
      ack: -0.01, pardon: -0.02}
  prompt=confirm_wrong phase=searching:
    count: 140
    weights: {silence: -0.07, inform: -0.07, negate_inform: 0.06, affirm: -0.07, negate: 0.14, thanks_bye: 0.09,
      bye: -0.01, pardon: -0.01, restart: -0.03, change: -0.03}
  prompt=confirm_wrong phase=asking:
    count: 6
    weights: {silence: 0.02, inform: -0.02, negate_inform: 0.05, request: -0.07, affirm: -0.1, negate: 0.12,
      thanks_bye: -0.01}
  prompt=select phase=searching:
    count: 104
    weights: {silence: 0.08, inform: 0.04, negate: -0.07, thanks_bye: -0.02, pardon: -0.01, restart: -0.01,
      change: -0.01}
  prompt=new_offer phase=bad_offer:
    count: 125
    weights: {silence: -0.1, inform: -0.2, negate_inform: -0.06, instead: -0.05, request: 0.47, confirm: -0.04,
      reqalts: 0.08, negate: -0.02, thanks_bye: -0.08, bye: -0.04, pardon: 0.09, restart: -0.02, help: -0.01}
  prompt=new_offer phase=untested_offer:
    count: 160
    weights: {silence: 0.08, inform: 0.28, instead: 0.09, request: -0.32, confirm: -0.03, reqalts: -0.07,
      pardon: -0.03}
  prompt=new_offer phase=wants_another:
    count: 206
    weights: {silence: -0.23, inform: 0.11, instead: -0.01, request: -0.19, reqalts: 0.23, thanks_bye: 0.1,
      thanks: -0.03, ack: -0.04, pardon: 0.06}
  prompt=new_offer phase=asking:
    count: 1642
    weights: {silence: 0.23, inform: -0.17, instead: -0.05, request: 0.21, confirm: 0.2, reqalts: -0.12,
      thanks_bye: -0.12, bye: 0.04, thanks: -0.08, ack: -0.06, pardon: -0.08}
  prompt=same_offer phase=bad_offer:
    count: 88
    weights: {silence: 0.01, inform: -0.18, negate_inform: 0.02, instead: 0.08, request: -0.15, confirm: 0.32,
      reqalts: -0.14, negate: 0.01, thanks_bye: 0.13, bye: -0.01, pardon: -0.07, restart: 0.08, help: -0.01,
      change: -0.09}
  prompt=same_offer phase=untested_offer:
    count: 40
    weights: {silence: -0.19, inform: 0.11, instead: -0.07, request: 0.07, confirm: 0.07, reqalts: -0.04,
      thanks_bye: 0.08, pardon: -0.01}
  prompt=same_offer phase=wants_another:
    count: 172
    weights: {silence: 0.01, inform: -0.12, instead: -0.02, request: 0.11, confirm: -0.05, reqalts: 0.12,
      thanks_bye: -0.18, bye: 0.01, ack: 0.1, pardon: 0.03}
  prompt=same_offer phase=asking:
    count: 538
    weights: {silence: 0.05, inform: 0.12, instead: -0.1, request: -0.35, confirm: -0.26, reqalts: 0.15,
      thanks_bye: -0.05, bye: -0.05, thanks: 0.22, ack: 0.17, pardon: 0.12}
  prompt=same_offer phase=done:
    count: 121
    weights: {silence: 0.11, inform: -0.04, instead: -0.01, request: 0.42, confirm: -0.04, reqalts: -0.01,
      thanks_bye: 0.02, bye: -0.01, thanks: -0.13, ack: -0.26, pardon: -0.05}
  prompt=answer phase=bad_offer:
    count: 73
    weights: {silence: -0.03, inform: 0.45, negate_inform: -0.03, instead: 0.08, request: -0.29, confirm: -0.14,
      reqalts: -0.04, negate: -0.02, thanks_bye: -0.02, bye: 0.07, pardon: 0.04, restart: -0.02, change: -0.06}
  prompt=answer phase=untested_offer:
    count: 11
    weights: {silence: 0.14, inform: -0.25, instead: -0.01, request: 0.15, confirm: -0.01, reqalts: -0.01,
      pardon: -0.01}
  prompt=answer phase=wants_another:
    count: 24
    weights: {silence: -0.16, inform: 0.09, request: 0.09, reqalts: 0.17, thanks: -0.07, ack: -0.06, pardon: -0.06}
  prompt=answer phase=asking:
    count: 1085
    weights: {silence: 0.03, inform: -0.27, instead: -0.06, request: 0.73, confirm: 0.1, reqalts: -0.1,
      thanks: -0.19, ack: -0.24, pardon: 0.01}
  prompt=answer phase=done:
    count: 1488
    weights: {silence: 0.08, inform: -0.1, instead: -0.04, request: -0.62, confirm: -0.02, reqalts: -0.01,
      thanks_bye: 0.07, bye: -0.05, thanks: 0.31, ack: 0.3, pardon: 0.08}
  prompt=no_match phase=searching:
    count: 635
    weights: {silence: 0.21, inform: -0.31, instead: 0.21, pardon: -0.11, change: -0.01}
  prompt=no_match phase=asking:
    count: 18
    weights: {silence: -0.19, inform: 0.2, instead: 0.09, request: -0.12, confirm: -0.06, reqalts: 0.06,
      thanks: -0.02, ack: 0.04}
  prompt=wrong_no_match phase=searching:
    count: 462
    weights: {silence: 0.33, inform: 0.04, negate_inform: -0.11, instead: -0.14, negate: -0.08, thanks_bye: -0.04,
      bye: -0.12, pardon: 0.07, restart: 0.05, help: -0.02, change: 0.04}
  prompt=wrong_no_match phase=bad_offer:
    count: 18
    weights: {silence: -0.04, inform: 0.06, negate_inform: -0.02, instead: 0.08, request: -0.06, confirm: -0.03,
      reqalts: -0.02, negate: -0.01, thanks_bye: 0.02, bye: -0.02, pardon: -0.02, restart: -0.01, change: 0.05}
  prompt=wrong_no_match phase=asking:
    count: 29
    weights: {silence: -0.21, inform: -0.13, negate_inform: -0.03, instead: 0.1, confirm: 0.12, reqalts: -0.03,
      negate: -0.06, thanks_bye: 0.15, bye: 0.02, thanks: 0.02, ack: 0.07, pardon: -0.02}
  prompt=no_other phase=asking:
    count: 28
    weights: {silence: 0.13, request: -0.02, thanks_bye: -0.03, thanks: -0.01, ack: -0.05, pardon: -0.01}
  prompt=no_other phase=done:
    count: 8
    weights: {silence: -0.05, request: 0.03, thanks_bye: 0.05, bye: 0.03, thanks: -0.03, ack: -0.02}
  prompt=anything_else phase=asking:
    count: 38
    weights: {silence: -0.12, inform: 0.03, instead: -0.01, request: -0.08, confirm: -0.02, reqalts: -0.02,
      thanks_bye: 0.12, thanks: -0.02, ack: 0.12, pardon: -0.01}
  prompt=anything_else phase=done:
    count: 25
    weights: {silence: 0.07, request: 0.03, reqalts: -0.02, negate: 0.1, thanks_bye: -0.13, bye: 0.01,
      thanks: -0.07, ack: 0.01, pardon: -0.01}
  prompt=open last_move=silence:
    count: 1580
    weights: {inform: 0.04, affirm_inform: -0.03, hello_inform: -0.01, hello: -0.01}
  prompt=ask_wanted last_move=silence:
    count: 160
    weights: {silence: 0.25, inform: -0.22, pardon: -0.02}
  prompt=ask_wanted last_move=inform:
    count: 694
    weights: {silence: -0.17, inform: -0.04, request: -0.01, thanks_bye: 0.1, pardon: -0.05, restart: -0.01,
      change: 0.17}
  prompt=ask_wanted last_move=affirm_inform:
    count: 7
    weights: {silence: 0.12, inform: -0.1, change: -0.02}
  prompt=ask_wanted last_move=request:
    count: 5
    weights: {silence: -0.07, inform: 0.07}
  prompt=ask_wanted last_move=affirm:
    count: 31
    weights: {silence: -0.19, inform: 0.31, change: -0.11}
  prompt=ask_wanted last_move=hello:
    count: 7
    weights: {silence: 0.08, inform: -0.08}
  prompt=ask_wanted last_move=change:
    count: 5
    weights: {silence: -0.03, inform: 0.03}
  prompt=ask_free last_move=silence:
    count: 112
    weights: {silence: -0.02, inform: 0.05, request: -0.02, pardon: -0.01}
  prompt=ask_free last_move=inform:
    count: 723
    weights: {silence: 0.23, inform: -0.01, affirm_inform: -0.01, request: -0.03, confirm: -0.09, reqalts: -0.04,
      pardon: -0.05}
  prompt=ask_free last_move=affirm_inform:
    count: 17
    weights: {silence: -0.07, inform: 0.07}
  prompt=ask_free last_move=negate_inform:
    count: 5
    weights: {silence: -0.02, inform: 0.02}
  prompt=ask_free last_move=hello_inform:
    count: 8
    weights: {silence: -0.04, inform: 0.04}
  prompt=ask_free last_move=instead:
    count: 11
    weights: {silence: -0.05, inform: 0.06, affirm_inform: -0.01}
  prompt=ask_free last_move=request:
    count: 6
    weights: {silence: -0.08, inform: 0.2, request: -0.12}
  prompt=ask_free last_move=affirm:
    count: 55
    weights: {silence: 0.01, inform: 0.01, pardon: -0.01}
  prompt=ask_free last_move=change:
    count: 9
    weights: {silence: 0.13, inform: -0.13}
  prompt=confirm_right last_move=silence:
    count: 21
    weights: {silence: -0.06, inform: 0.34, affirm_inform: -0.02, instead: -0.01, request: -0.06, confirm: -0.01,
      affirm: -0.26, thanks_bye: -0.04, bye: 0.16, ack: -0.01, pardon: -0.04}
  prompt=confirm_right last_move=inform:
    count: 259
    weights: {silence: -0.12, inform: -0.19, affirm_inform: -0.08, confirm: 0.11, reqalts: -0.01, affirm: 0.1,
      thanks_bye: -0.03, pardon: 0.25, change: -0.03}
  prompt=confirm_right last_move=instead:
    count: 36
    weights: {silence: -0.01, inform: -0.06, affirm_inform: 0.03, instead: -0.05, request: -0.01, confirm: 0.13,
      reqalts: -0.02, affirm: 0.01, pardon: -0.02}
  prompt=confirm_right last_move=request:
    count: 10
    weights: {silence: 0.07, inform: -0.01, affirm_inform: -0.01, request: -0.07, affirm: 0.03}
  prompt=confirm_right last_move=confirm:
    count: 7
    weights: {silence: -0.02, inform: -0.03, affirm_inform: 0.19, request: -0.05, confirm: -0.17, affirm: 0.08}
  prompt=confirm_right last_move=reqalts:
    count: 23
    weights: {silence: 0.2, affirm_inform: -0.09, request: -0.1, reqalts: -0.08, affirm: 0.08, ack: -0.01}
  prompt=confirm_right last_move=affirm:
    count: 20
    weights: {silence: 0.12, inform: -0.09, affirm_inform: -0.06, request: -0.01, confirm: -0.01, affirm: 0.06,
      pardon: -0.01}
  prompt=confirm_right last_move=negate:
    count: 10
    weights: {silence: -0.05, inform: 0.03, affirm_inform: -0.03, affirm: 0.06, pardon: -0.01}
  prompt=confirm_wrong last_move=silence:
    count: 27
    weights: {silence: 0.13, inform: -0.2, negate_inform: 0.02, request: -0.05, affirm: 0.17, negate: 0.01,
      thanks_bye: -0.07}
  prompt=confirm_wrong last_move=inform:
    count: 63
    weights: {silence: 0.33, inform: -0.05, negate_inform: 0.02, request: -0.02, confirm: -0.01, reqalts: -0.02,
      affirm: -0.12, negate: -0.09, thanks_bye: -0.03, restart: -0.01}
  prompt=confirm_wrong last_move=negate_inform:
    count: 6
    weights: {silence: -0.04, inform: 0.05, negate_inform: 0.1, request: -0.01, affirm: -0.07, negate: -0.03}
  prompt=confirm_wrong last_move=instead:
    count: 12
    weights: {silence: -0.09, inform: -0.02, negate_inform: 0.02, affirm: -0.08, negate: 0.02, thanks_bye: 0.15}
  prompt=confirm_wrong last_move=affirm:
    count: 22
    weights: {silence: -0.17, inform: 0.01, negate_inform: 0.03, request: -0.01, affirm: 0.03, negate: 0.15,
      thanks_bye: -0.01, change: -0.02}
  prompt=confirm_wrong last_move=negate:
    count: 15
    weights: {silence: -0.13, inform: 0.08, negate_inform: 0.12, affirm: -0.07, negate: 0.03, thanks_bye: -0.02,
      change: -0.01}
  prompt=select last_move=silence:
    count: 18
    weights: {silence: 0.12, inform: -0.08, negate_inform: -0.02, negate: -0.02, pardon: -0.01}
  prompt=select last_move=inform:
    count: 77
    weights: {silence: 0.03, inform: 0.12, negate_inform: 0.04, request: -0.05, reqalts: -0.02, negate: 0.01,
      thanks_bye: -0.02, bye: -0.01, change: -0.08}
  prompt=select last_move=instead:
    count: 6
    weights: {silence: -0.03, inform: 0.04}
  prompt=select last_move=affirm:
    count: 6
    weights: {silence: -0.04, inform: -0.13, negate_inform: -0.01, negate: -0.04, change: 0.22}
  prompt=new_offer last_move=silence:
    count: 121
    weights: {silence: 0.13, inform: -0.04, negate_inform: -0.01, instead: 0.12, request: -0.46, confirm: -0.01,
      reqalts: -0.26, negate: -0.02, thanks_bye: 0.14, thanks: -0.04, ack: 0.39, pardon: 0.08, change: -0.01}
  prompt=new_offer last_move=inform:
    count: 1347
    weights: {silence: -0.19, inform: -0.08, negate_inform: -0.17, instead: 0.08, request: 0.28, confirm: -0.02,
      reqalts: 0.33, negate: 0.08, bye: -0.02, thanks: -0.11, ack: -0.25, pardon: -0.01, restart: -0.01,
      change: 0.08}
  prompt=new_offer last_move=affirm_inform:
    count: 14
    weights: {silence: 0.07, inform: 0.01, instead: -0.01, request: -0.02, reqalts: -0.03, ack: -0.01,
      pardon: -0.01, change: -0.01}
  prompt=new_offer last_move=instead:
    count: 245
    weights: {silence: -0.06, inform: -0.22, negate_inform: 0.16, request: 0.22, confirm: 0.12, reqalts: 0.01,
      negate: -0.02, thanks: -0.03, ack: -0.08, pardon: -0.04, restart: -0.01, change: -0.04}
  prompt=new_offer last_move=request:
    count: 37
    weights: {silence: 0.23, inform: 0.15, instead: -0.01, request: -0.41, reqalts: 0.16, thanks_bye: -0.08,
      bye: -0.01, thanks: -0.01, change: -0.01}
  prompt=new_offer last_move=confirm:
    count: 18
    weights: {silence: -0.02, inform: 0.13, negate_inform: -0.01, instead: -0.02, request: 0.08, confirm: -0.04,
      reqalts: -0.1, ack: -0.01, pardon: -0.01}
  prompt=new_offer last_move=reqalts:
    count: 177
    weights: {silence: -0.22, inform: -0.01, instead: -0.02, request: 0.2, confirm: -0.05, reqalts: 0.3,
      thanks: -0.02, ack: -0.11, pardon: -0.06, change: -0.01}
  prompt=new_offer last_move=affirm:
    count: 110
    weights: {silence: 0.06, inform: 0.18, negate_inform: -0.01, instead: -0.09, request: -0.02, confirm: -0.03,
      reqalts: -0.04, negate: -0.03, bye: -0.01, thanks: -0.02, ack: 0.08, pardon: -0.05, change: -0.01}
  prompt=new_offer last_move=negate:
    count: 9
    weights: {silence: 0.17, inform: -0.14, instead: -0.04, request: 0.06, confirm: 0.15, reqalts: -0.17,
      negate: -0.01, ack: -0.01}
  prompt=new_offer last_move=thanks_bye:
    count: 8
    weights: {silence: -0.08, inform: 0.05, request: 0.11, confirm: -0.01, reqalts: -0.02, thanks_bye: 0.03,
      bye: -0.06}
  prompt=new_offer last_move=ack:
    count: 9
    weights: {silence: -0.1, inform: 0.02, instead: -0.01, request: -0.08, confirm: 0.12, reqalts: -0.05,
      thanks: 0.16, ack: -0.05}
  prompt=new_offer last_move=change:
    count: 19
    weights: {silence: -0.06, inform: -0.02, negate_inform: -0.02, instead: -0.01, request: 0.09, confirm: -0.01,
      reqalts: 0.06, ack: -0.01, pardon: -0.01}
  prompt=same_offer last_move=silence:
    count: 156
    weights: {silence: -0.04, inform: 0.03, negate_inform: -0.01, instead: -0.04, request: 0.39, confirm: -0.01,
      reqalts: 0.19, negate: -0.02, thanks_bye: -0.04, bye: -0.27, thanks: 0.18, ack: -0.23, pardon: -0.12}
  prompt=same_offer last_move=inform:
    count: 179
    weights: {silence: -0.21, inform: 0.25, negate_inform: 0.08, instead: -0.11, request: -0.01, confirm: 0.21,
      reqalts: -0.24, negate: 0.08, thanks_bye: 0.16, bye: -0.04, thanks: -0.13, ack: 0.07, pardon: 0.01,
      restart: -0.04, change: -0.08}
  prompt=same_offer last_move=instead:
    count: 11
    weights: {silence: 0.17, inform: 0.12, negate_inform: -0.02, instead: -0.02, request: -0.16, confirm: -0.09,
      reqalts: 0.12, thanks_bye: -0.04, bye: -0.01, thanks: -0.02, ack: -0.04, pardon: -0.01}
  prompt=same_offer last_move=request:
    count: 335
    weights: {silence: -0.15, inform: 0.05, instead: -0.07, request: 0.14, reqalts: -0.19, thanks_bye: 0.29,
      bye: -0.05, thanks: 0.11, ack: -0.12, pardon: -0.01}
  prompt=same_offer last_move=confirm:
    count: 12
    weights: {silence: -0.07, inform: -0.13, instead: 0.06, request: 0.22, confirm: -0.01, reqalts: -0.01,
      thanks_bye: -0.04, thanks: -0.01, ack: -0.01}
  prompt=same_offer last_move=reqalts:
    count: 107
    weights: {silence: -0.06, inform: -0.03, instead: -0.03, request: 0.02, reqalts: -0.06, thanks_bye: -0.08,
      bye: 0.01, thanks: -0.03, ack: 0.13, pardon: 0.14}
  prompt=same_offer last_move=affirm:
    count: 31
    weights: {silence: 0.04, inform: -0.24, instead: 0.12, request: 0.07, confirm: 0.05, reqalts: 0.08,
      thanks_bye: -0.06, bye: -0.04, thanks: -0.02, ack: -0.11, pardon: 0.12}
  prompt=same_offer last_move=negate:
    count: 9
    weights: {silence: 0.03, inform: 0.01, instead: 0.12, request: -0.04, confirm: -0.09, reqalts: 0.11,
      negate: -0.03, thanks_bye: -0.04, ack: -0.04, pardon: -0.02}
  prompt=same_offer last_move=thanks_bye:
    count: 22
    weights: {silence: 0.39, inform: -0.02, request: -0.14, confirm: -0.02, reqalts: -0.01, thanks_bye: -0.11,
      bye: -0.01, thanks: -0.04, ack: -0.02}
  prompt=same_offer last_move=bye:
    count: 7
    weights: {silence: 0.07, inform: -0.04, negate_inform: -0.01, instead: -0.03, request: -0.07, reqalts: -0.05,
      thanks_bye: 0.08, bye: -0.01, thanks: -0.04, ack: -0.03, pardon: -0.01, restart: 0.14}
  prompt=same_offer last_move=thanks:
    count: 41
    weights: {silence: -0.03, inform: -0.18, negate_inform: -0.01, instead: -0.04, request: -0.15, confirm: -0.04,
      reqalts: -0.07, thanks_bye: -0.06, bye: 0.46, thanks: 0.13, ack: 0.03, pardon: -0.02}
  prompt=same_offer last_move=ack:
    count: 34
    weights: {silence: -0.13, inform: 0.18, negate_inform: -0.01, instead: -0.03, request: -0.2, confirm: -0.06,
      reqalts: 0.07, negate: -0.01, thanks_bye: 0.03, bye: -0.11, thanks: 0.01, ack: 0.31, pardon: -0.05,
      change: -0.01}
  prompt=same_offer last_move=pardon:
    count: 9
    weights: {silence: 0.05, inform: -0.03, instead: -0.01, request: 0.09, reqalts: 0.1, thanks_bye: -0.16,
      bye: 0.05, thanks: -0.03, ack: -0.05, pardon: -0.01}
  prompt=answer last_move=request:
    count: 2646
    weights: {silence: 0.13, inform: -0.32, negate_inform: -0.07, instead: 0.03, request: 0.29, confirm: -0.14,
      reqalts: -0.08, negate: 0.02, thanks_bye: -0.01, bye: 0.04, thanks: 0.07, ack: 0.03, pardon: 0.08,
      restart: -0.01, change: -0.05}
  prompt=answer last_move=confirm:
    count: 35
    weights: {silence: -0.07, inform: 0.23, negate_inform: 0.04, instead: -0.05, request: -0.23, confirm: 0.06,
      reqalts: 0.08, negate: -0.03, thanks_bye: 0.06, bye: -0.01, thanks: -0.01, ack: -0.03, pardon: -0.02,
      change: -0.01}
  prompt=no_match last_move=silence:
    count: 28
    weights: {silence: 0.04, inform: 0.17, instead: -0.19, pardon: -0.02}
  prompt=no_match last_move=inform:
    count: 549
    weights: {silence: -0.11, inform: 0.14, instead: 0.12, request: -0.06, confirm: -0.04, reqalts: 0.11,
      thanks: -0.01, ack: -0.06, pardon: -0.07, change: -0.01}
  prompt=no_match last_move=affirm_inform:
    count: 12
    weights: {silence: -0.06, inform: -0.03, instead: 0.09}
  prompt=no_match last_move=instead:
    count: 15
    weights: {silence: 0.11, instead: -0.02, request: -0.06, confirm: -0.01, reqalts: -0.01}
  prompt=no_match last_move=confirm:
    count: 5
    weights: {silence: -0.01, inform: -0.1, instead: 0.04, request: 0.08, confirm: -0.01}
  prompt=no_match last_move=affirm:
    count: 35
    weights: {silence: 0.21, inform: -0.1, instead: -0.04, request: -0.03, reqalts: -0.01, ack: -0.01,
      pardon: -0.01}
  prompt=wrong_no_match last_move=silence:
    count: 59
    weights: {silence: -0.13, inform: -0.14, negate_inform: -0.03, instead: -0.01, request: 0.15, reqalts: -0.01,
      negate: 0.11, thanks_bye: -0.19, bye: 0.08, thanks: -0.07, ack: -0.09, pardon: 0.24, restart: 0.11,
      change: -0.02}
  prompt=wrong_no_match last_move=inform:
    count: 237
    weights: {silence: 0.28, inform: 0.01, negate_inform: 0.06, instead: -0.01, request: -0.15, confirm: -0.02,
      reqalts: -0.03, negate: -0.08, thanks_bye: -0.24, bye: -0.06, thanks: 0.11, ack: 0.08, pardon: -0.11,
      restart: 0.05, help: -0.01, change: 0.12}
  prompt=wrong_no_match last_move=instead:
    count: 127
    weights: {silence: -0.02, inform: 0.07, negate_inform: -0.14, instead: 0.23, negate: -0.09, thanks_bye: -0.02,
      bye: -0.03, pardon: -0.03, restart: -0.06, help: -0.01, change: 0.09}
  prompt=wrong_no_match last_move=request:
    count: 5
    weights: {silence: 0.06, inform: -0.12, instead: -0.02, request: 0.01, thanks_bye: 0.09, thanks: -0.01,
      ack: -0.01}
  prompt=wrong_no_match last_move=affirm:
    count: 20
    weights: {silence: -0.04, inform: 0.07, negate_inform: -0.01, instead: 0.08, request: -0.02, reqalts: -0.01,
      negate: -0.04, thanks_bye: -0.01, bye: -0.03, thanks: -0.01, ack: -0.01, pardon: -0.02, restart: -0.01,
      change: 0.05}
  prompt=wrong_no_match last_move=negate:
    count: 24
    weights: {silence: 0.1, inform: -0.06, negate_inform: -0.01, instead: -0.07, request: -0.01, negate: 0.04,
      thanks_bye: 0.06, bye: 0.01, thanks: -0.01, pardon: -0.02, restart: -0.02, change: -0.01}
  prompt=wrong_no_match last_move=thanks_bye:
    count: 7
    weights: {silence: -0.14, inform: -0.03, instead: -0.01, request: -0.01, negate: -0.01, thanks_bye: 0.25,
      bye: -0.02, thanks: -0.01, ack: -0.01, change: -0.01}
  prompt=wrong_no_match last_move=bye:
    count: 5
    weights: {silence: -0.12, inform: -0.06, instead: -0.03, request: -0.01, negate: -0.01, thanks_bye: 0.06,
      bye: 0.03, thanks: 0.16, change: -0.01}
  prompt=wrong_no_match last_move=thanks:
    count: 7
    weights: {silence: -0.05, inform: 0.01, instead: -0.02, negate: -0.02, thanks_bye: 0.11, bye: 0.08,
      thanks: -0.05, pardon: -0.01, restart: -0.01, change: -0.03}
  prompt=wrong_no_match last_move=ack:
    count: 6
    weights: {silence: 0.15, inform: -0.2, instead: -0.02, request: -0.02, reqalts: -0.01, negate: -0.02,
      thanks_bye: 0.09, bye: -0.01, thanks: -0.03, ack: 0.07}
  prompt=wrong_no_match last_move=change:
    count: 6
    weights: {silence: -0.06, inform: 0.13, negate_inform: -0.01, instead: -0.04, negate: -0.01, pardon: -0.01}
  prompt=no_other last_move=silence:
    count: 17
    weights: {silence: -0.13, request: 0.18, thanks_bye: 0.08, bye: -0.04, thanks: -0.03, ack: -0.04,
      pardon: -0.01}
  prompt=no_other last_move=request:
    count: 8
    weights: {silence: 0.08, request: -0.05, thanks_bye: -0.03}
  prompt=no_other last_move=reqalts:
    count: 6
    weights: {silence: 0.07, inform: -0.07, request: 0.01, ack: -0.01, pardon: -0.01}
  prompt=anything_else last_move=silence:
    count: 12
    weights: {silence: -0.12, inform: 0.11, request: -0.05, confirm: -0.02, reqalts: -0.01, negate: -0.13,
      thanks_bye: 0.08, bye: 0.12, thanks: -0.02, ack: 0.04, pardon: -0.01}
  prompt=anything_else last_move=inform:
    count: 5
    weights: {silence: -0.03, inform: -0.1, instead: -0.04, request: 0.07, confirm: -0.02, thanks_bye: -0.01,
      ack: 0.13}
  prompt=anything_else last_move=request:
    count: 30
    weights: {silence: -0.11, inform: -0.01, instead: -0.01, request: 0.19, negate: -0.02, thanks_bye: 0.03,
      bye: -0.02, thanks: -0.03, ack: -0.03}
  prompt=anything_else last_move=thanks_bye:
    count: 5
    weights: {silence: -0.02, request: -0.03, reqalts: -0.01, negate: 0.05, thanks_bye: -0.05, bye: 0.08,
      ack: -0.01}
  prompt=anything_else last_move=bye:
    count: 5
    weights: {silence: -0.01, request: -0.05, negate: 0.14, thanks_bye: -0.08, bye: -0.09, thanks: -0.01,
      ack: 0.11}
  phase=searching unsaid=0 unshown=0:
    count: 5
    weights: {silence: 0.2, inform: -0.14, affirm: -0.06}
  phase=searching unsaid=0 unshown=1+:
    count: 1690
    weights: {silence: -0.47, inform: -0.09, affirm_inform: 0.03, negate_inform: -0.08, instead: 0.09,
      affirm: 0.36, negate: 0.05, thanks_bye: -0.09, bye: -0.06, pardon: 0.24, restart: 0.05, deny: -0.01,
      deny_inform: -0.01, help: -0.02, change: -0.01}
  phase=searching unsaid=1 unshown=0:
    count: 448
    weights: {silence: 0.36, inform: -0.07, affirm_inform: -0.04, negate_inform: -0.05, hello_inform: -0.1,
      instead: 0.19, affirm: -0.29, negate: -0.1, thanks_bye: -0.01, hello: 0.15, pardon: -0.03}
  phase=searching unsaid=1 unshown=1+:
    count: 1280
    weights: {silence: -0.37, inform: -0.09, affirm_inform: 0.13, negate_inform: 0.1, instead: 0.11, affirm: -0.14,
      negate: 0.16, thanks_bye: 0.18, bye: 0.08, pardon: -0.21, restart: -0.04, change: 0.09}
  phase=searching unsaid=2+ unshown=0:
    count: 1662
    weights: {silence: 0.32, inform: 0.22, affirm_inform: -0.05, negate_inform: -0.02, hello_inform: 0.1,
      instead: -0.26, affirm: 0.12, negate: -0.11, thanks_bye: -0.06, bye: -0.06, hello: -0.16, pardon: -0.03}
  phase=searching unsaid=2+ unshown=1+:
    count: 21
    weights: {silence: -0.01, inform: 0.23, instead: -0.11, change: -0.09}
  phase=bad_offer unsaid=0 unshown=1+:
    count: 287
    weights: {silence: 0.07, inform: -0.05, affirm_inform: -0.02, negate_inform: 0.01, instead: -0.19,
      request: -0.01, confirm: 0.3, reqalts: -0.05, affirm: -0.07, negate: -0.14, thanks_bye: -0.16, bye: 0.01,
      pardon: 0.12, restart: 0.03, help: -0.02, change: 0.15}
  phase=bad_offer unsaid=1 unshown=0:
    count: 33
    weights: {silence: 0.01, inform: 0.15, negate_inform: -0.1, instead: 0.12, request: 0.21, confirm: -0.03,
      reqalts: -0.05, negate: -0.21, thanks_bye: -0.04, pardon: -0.06}
  phase=bad_offer unsaid=1 unshown=1+:
    count: 24
    weights: {silence: -0.03, inform: -0.18, negate_inform: 0.06, instead: 0.16, request: -0.08, confirm: -0.12,
      reqalts: -0.06, negate: 0.22, thanks_bye: 0.21, bye: -0.01, pardon: -0.02, restart: -0.01, change: -0.15}
  phase=untested_offer unsaid=1 unshown=0:
    count: 151
    weights: {silence: -0.14, inform: -0.24, affirm_inform: -0.03, instead: -0.08, request: 0.26, confirm: 0.16,
      reqalts: -0.03, affirm: 0.07, thanks_bye: 0.08, pardon: -0.04}
  phase=untested_offer unsaid=1 unshown=1+:
    count: 40
    weights: {silence: 0.15, inform: 0.18, instead: -0.06, request: -0.21, confirm: -0.07, reqalts: -0.05,
      pardon: -0.01, change: 0.07}
  phase=untested_offer unsaid=2+ unshown=0:
    count: 30
    weights: {silence: -0.03, inform: 0.17, instead: 0.13, request: -0.13, confirm: -0.08, reqalts: -0.05,
      pardon: -0.01}
  phase=wants_another unsaid=0 unshown=0:
    count: 372
    weights: {silence: -0.16, affirm_inform: -0.08, request: -0.13, reqalts: 0.67, affirm: 0.06, thanks_bye: -0.09,
      bye: 0.01, thanks: -0.06, ack: -0.28, pardon: 0.05}
  phase=wants_another unsaid=0 unshown=1+:
    count: 58
    weights: {silence: 0.13, inform: 0.03, negate_inform: -0.01, instead: -0.03, request: 0.05, confirm: -0.06,
      reqalts: -0.32, negate: -0.01, thanks_bye: 0.02, bye: -0.01, thanks: -0.04, ack: 0.27, pardon: -0.03}
  phase=asking unsaid=0 unshown=0:
    count: 2740
    weights: {inform: -0.14, affirm_inform: 0.13, negate_inform: -0.02, request: 0.42, reqalts: 0.11,
      affirm: -0.12, negate: 0.02, thanks_bye: -0.04, bye: 0.05, thanks: -0.18, ack: -0.16, pardon: -0.07}
  phase=asking unsaid=0 unshown=1+:
    count: 694
    weights: {silence: 0.04, inform: 0.15, affirm_inform: -0.09, negate_inform: 0.03, instead: -0.04,
      request: -0.36, confirm: -0.07, reqalts: -0.21, affirm: 0.12, negate: 0.05, thanks_bye: 0.12, bye: -0.05,
      thanks: 0.1, ack: 0.14, pardon: 0.05}
  phase=done unsaid=0 unshown=0:
    count: 1477
    weights: {silence: -0.04, request: -0.26, affirm: -0.06, negate: 0.1, thanks_bye: 0.12, bye: -0.12,
      thanks: 0.34, ack: -0.14, pardon: 0.07}
  phase=done unsaid=0 unshown=1+:
    count: 176
    weights: {silence: 0.1, inform: -0.17, negate_inform: -0.01, instead: -0.06, request: 0.28, confirm: -0.06,
      reqalts: -0.05, affirm: 0.13, negate: -0.03, thanks_bye: -0.16, bye: 0.14, thanks: -0.2, ack: 0.13,
      pardon: -0.05}
  phase=searching pending=1 answered=0:
    count: 1372
    weights: {silence: -0.07, inform: 0.03, affirm_inform: 0.1, negate_inform: -0.03, hello_inform: -0.36,
      instead: -0.03, affirm: 0.09, negate: 0.02, thanks_bye: 0.24, bye: 0.02, hello: 0.12, pardon: -0.16,
      restart: -0.08, help: -0.01, change: 0.1}
  phase=searching pending=2+ answered=0:
    count: 3734
    weights: {silence: 0.1, inform: 0.03, affirm_inform: -0.03, negate_inform: -0.02, hello_inform: 0.35,
      instead: 0.05, affirm: -0.11, negate: -0.02, thanks_bye: -0.23, bye: -0.06, hello: -0.13, pardon: 0.13,
      restart: 0.08, deny: -0.01, deny_inform: -0.01, help: -0.02, change: -0.12}
  phase=bad_offer pending=0 answered=2+:
    count: 11
    weights: {silence: -0.02, inform: -0.22, negate_inform: -0.03, instead: 0.08, request: -0.13, confirm: 0.08,
      reqalts: -0.01, negate: 0.15, thanks_bye: 0.05, bye: 0.06, pardon: -0.02, change: -0.01}
  phase=bad_offer pending=1 answered=0:
    count: 49
    weights: {silence: -0.07, inform: -0.17, affirm_inform: -0.01, negate_inform: -0.13, instead: 0.01,
      request: 0.56, confirm: 0.05, reqalts: -0.09, affirm: -0.06, negate: -0.06, thanks_bye: 0.06, bye: -0.02,
      pardon: 0.12, restart: -0.01, change: -0.19}
  phase=bad_offer pending=1 answered=1:
    count: 37
    weights: {silence: 0.21, inform: -0.05, affirm_inform: -0.01, negate_inform: -0.02, instead: 0.36,
      request: -0.13, confirm: 0.11, reqalts: -0.08, affirm: -0.14, negate: -0.1, thanks_bye: -0.02, bye: -0.01,
      pardon: -0.04, restart: -0.01, change: -0.06}
  phase=bad_offer pending=2+ answered=0:
    count: 163
    weights: {silence: 0.02, inform: 0.14, affirm_inform: -0.02, negate_inform: 0.05, instead: -0.43,
      request: -0.01, confirm: 0.03, reqalts: 0.07, affirm: -0.01, negate: 0.06, thanks_bye: 0.02, bye: -0.06,
      pardon: -0.1, restart: 0.06, help: -0.01, change: 0.18}
  phase=bad_offer pending=2+ answered=1:
    count: 79
    weights: {silence: -0.15, inform: 0.34, affirm_inform: 0.03, negate_inform: 0.15, instead: 0.1, request: -0.3,
      confirm: -0.01, reqalts: -0.05, affirm: 0.06, negate: -0.17, thanks_bye: -0.09, bye: -0.02, pardon: 0.07,
      restart: -0.01, change: 0.08}
  phase=untested_offer pending=1 answered=0:
    count: 71
    weights: {silence: -0.06, affirm_inform: -0.01, instead: -0.03, confirm: -0.03, reqalts: 0.11, affirm: 0.03,
      pardon: -0.02}
  phase=untested_offer pending=1 answered=1:
    count: 7
    weights: {silence: 0.03, inform: -0.16, request: 0.16, confirm: -0.02, reqalts: -0.01, pardon: -0.01}
  phase=untested_offer pending=2+ answered=0:
    count: 134
    weights: {silence: -0.04, inform: 0.16, affirm_inform: -0.02, instead: 0.03, request: -0.17, confirm: 0.11,
      reqalts: -0.22, affirm: 0.04, thanks_bye: 0.08, pardon: -0.03, change: 0.07}
  phase=untested_offer pending=2+ answered=1:
    count: 6
    weights: {silence: 0.09, inform: 0.15, instead: -0.01, request: -0.17, confirm: -0.05, reqalts: -0.02}
  phase=wants_another pending=1 answered=0:
    count: 130
    weights: {silence: 0.28, inform: 0.04, affirm_inform: -0.02, instead: -0.01, request: 0.19, confirm: -0.15,
      reqalts: 0.03, affirm: -0.05, thanks_bye: -0.02, bye: -0.03, thanks: -0.1, ack: -0.11, pardon: -0.06}
  phase=wants_another pending=1 answered=1:
    count: 25
    weights: {silence: -0.08, inform: 0.15, request: 0.11, reqalts: 0.01, thanks_bye: -0.02, thanks: -0.05,
      ack: -0.07, pardon: -0.03}
  phase=wants_another pending=1 answered=2+:
    count: 6
    weights: {silence: 0.07, inform: -0.03, request: 0.09, reqalts: -0.08, thanks_bye: -0.01, thanks: -0.02,
      ack: -0.01, pardon: -0.01}
  phase=wants_another pending=2+ answered=0:
    count: 254
    weights: {silence: -0.18, inform: -0.09, affirm_inform: -0.05, negate_inform: -0.01, instead: -0.02,
      request: -0.41, confirm: 0.08, reqalts: 0.23, affirm: 0.11, negate: -0.01, thanks_bye: -0.02, bye: 0.04,
      thanks: -0.06, ack: 0.24, pardon: 0.14}
  phase=wants_another pending=2+ answered=1:
    count: 14
    weights: {silence: -0.12, inform: -0.03, request: -0.13, reqalts: 0.22, thanks_bye: -0.01, thanks: 0.13,
      ack: -0.05, pardon: -0.02}
  phase=asking pending=1 answered=0:
    count: 619
    weights: {silence: -0.22, inform: 0.04, affirm_inform: -0.05, negate_inform: 0.08, instead: 0.01,
      request: 0.01, confirm: -0.11, reqalts: 0.15, affirm: 0.13, negate: 0.04, thanks_bye: 0.05, bye: -0.05,
      thanks: -0.36, ack: 0.29, pardon: -0.02}
  phase=asking pending=1 answered=1:
    count: 699
    weights: {silence: 0.07, inform: -0.32, affirm_inform: 0.1, instead: -0.02, request: -0.01, confirm: 0.07,
      reqalts: 0.04, affirm: -0.21, thanks_bye: 0.19, bye: -0.01, thanks: 0.06, ack: 0.23, pardon: -0.17}
  phase=asking pending=1 answered=2+:
    count: 336
    weights: {silence: -0.04, inform: -0.1, instead: -0.02, request: -0.23, confirm: -0.05, reqalts: -0.17,
      thanks_bye: 0.31, bye: -0.02, thanks: 0.43, ack: -0.25, pardon: 0.17}
  phase=asking pending=2+ answered=0:
    count: 1457
    weights: {silence: 0.28, inform: 0.09, affirm_inform: -0.01, negate_inform: -0.06, instead: 0.09,
      request: 0.06, confirm: 0.07, reqalts: -0.08, affirm: 0.04, negate: 0.04, thanks_bye: -0.33, bye: 0.08,
      thanks: -0.21, ack: -0.12, pardon: 0.08}
  phase=asking pending=2+ answered=1:
    count: 294
    weights: {silence: -0.42, inform: 0.31, instead: -0.1, request: 0.52, confirm: -0.05, affirm: 0.04,
      thanks_bye: -0.13, thanks: 0.02, ack: -0.12, pardon: -0.05}
  phase=asking pending=2+ answered=2+:
    count: 29
    weights: {silence: 0.38, inform: -0.01, request: -0.27, reqalts: -0.02, thanks: -0.02, ack: -0.05,
      pardon: -0.02}
  phase=done pending=0 answered=1:
    count: 461
    weights: {silence: 0.06, inform: -0.06, negate_inform: -0.01, instead: -0.01, request: 0.07, confirm: -0.03,
      affirm: 0.07, negate: -0.01, thanks_bye: -0.17, bye: -0.11, thanks: 0.16, ack: -0.13, pardon: 0.17}
  phase=done pending=0 answered=2+:
    count: 1190
    weights: {silence: 0.05, inform: -0.11, instead: -0.04, request: 0.13, confirm: -0.03, reqalts: -0.05,
      negate: 0.08, thanks_bye: -0.12, bye: 0.13, thanks: -0.02, ack: 0.13, pardon: -0.15}
