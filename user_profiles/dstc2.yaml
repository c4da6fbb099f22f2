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
  moves: {silence: 0.5, bye: 1.55, instead: 0.8, confirm: 1.15, reqalts: 0.8, thanks: 0.95}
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
    count: 4407
    weights: {asked_wanted: 3.31, asked_free: 1.92, wrong: 0.79, relaxed: 0.43, unsaid: -0.58, told: -0.25,
      grounded: -1.55, indifferent: -2.59, waived: -1.48, checked: 0.05, mentioned: 0.21, said_last: 0.41,
      first: 0.59}
  inform_more:
    count: 5732
    weights: {asked_wanted: -0.56, asked_free: -1.29, wrong: -0.43, unsaid: -0.59, told: 0.21, grounded: 0.25,
      indifferent: -0.17, waived: -0.5, checked: -1.86, mentioned: 0.65, said_last: -0.2, first: 1.44,
      stop: 3.09, stop_after_two: 1.32, stop_when_open: -0.93, stop_when_asked: 1.16, stop_when_last_had_one: 0.26,
      stop_when_last_had_more: -0.21}
  instead:
    count: 481
    weights: {wrong: 1.28, relaxed: 1.14, unsaid: 0.8, told: -0.51, grounded: -2.3, indifferent: -0.42,
      checked: 0.13, mentioned: 2.13, said_last: -0.03, first: -1.55}
  request:
    count: 3110
    weights: {pending: 0.97, unanswered: 0.81, answered: 0.05, volunteered: -0.48, unshown: -0.46, unwanted: -0.9,
      checked: -0.1, mentioned: -1.24, said_last: 1.32, first: 0.37, searchable: 0.73}
  request_more:
    count: 3640
    weights: {pending: -0.19, unanswered: -0.56, answered: -1.55, volunteered: 0.47, unshown: -0.88, unwanted: -0.82,
      mentioned: -1.1, said_last: 0.16, first: 1.26, searchable: -0.37, stop: 3.51, stop_after_two: -0.53,
      stop_when_open: 0.08, stop_when_asked: 1.11, stop_when_last_had_one: 2.26, stop_when_last_had_more: 0.4}
  confirm:
    count: 70
    weights: {answered: -0.67, unshown: 0.67, said_last: -0.73}
  inform prompt=open:
    count: 1354
    weights: {wrong: 0.14, unsaid: 0.05, told: -0.1, indifferent: -0.05, waived: -0.04, said_last: 0.04,
      first: 0.53}
  inform prompt=ask_wanted:
    count: 851
    weights: {asked_wanted: 0.71, wrong: -0.09, relaxed: -0.2, unsaid: 0.1, told: -0.44, grounded: -0.03,
      indifferent: -0.03, waived: -0.03, said_last: -0.36, first: 0.1}
  inform prompt=ask_free:
    count: 901
    weights: {asked_free: 0.03, wrong: -0.05, relaxed: -0.88, unsaid: 0.36, told: -0.11, grounded: 0.55,
      indifferent: -0.15, waived: 0.25, mentioned: -0.11, said_last: -0.46, first: 0.54}
  inform prompt=confirm_right:
    count: 68
    weights: {wrong: -0.73, relaxed: 0.43, unsaid: 0.4, told: -0.22, grounded: 0.23, indifferent: -0.06,
      waived: -0.04, checked: -0.4, mentioned: -0.4, said_last: -0.39, first: -0.01}
  inform prompt=confirm_wrong:
    count: 56
    weights: {wrong: 0.16, relaxed: -0.05, unsaid: -0.19, told: 0.22, grounded: -0.06, indifferent: -0.03,
      waived: -0.05, checked: 0.41, mentioned: 0.41, said_last: 0.6, first: -0.18}
  inform prompt=select:
    count: 97
    weights: {asked_wanted: -0.38, asked_free: 0.16, wrong: -0.08, relaxed: -0.01, unsaid: 0.11, told: 0.25,
      grounded: -0.05, mentioned: -0.22, said_last: 0.62, first: 0.11}
  inform prompt=new_offer:
    count: 272
    weights: {wrong: 0.54, relaxed: 0.06, unsaid: 0.01, told: 0.05, grounded: -1.3, indifferent: 0.73,
      waived: -0.1, mentioned: -0.79, said_last: -0.21}
  inform prompt=same_offer:
    count: 127
    weights: {wrong: 0.34, relaxed: 0.03, unsaid: 0.1, told: 0.52, grounded: -0.42, indifferent: -0.44,
      waived: -0.12, mentioned: -0.12, said_last: 0.05, first: -0.11}
  inform prompt=answer:
    count: 52
    weights: {wrong: -0.13, told: 0.04, grounded: 0.25, indifferent: -0.13, waived: -0.03, mentioned: -0.17,
      said_last: -0.17}
  inform prompt=no_match:
    count: 313
    weights: {wrong: 0.11, relaxed: 0.48, unsaid: -0.73, told: -0.4, grounded: 0.55, mentioned: 0.83,
      said_last: 0.39, first: -0.7}
  inform prompt=wrong_no_match:
    count: 302
    weights: {relaxed: 0.18, unsaid: -0.26, told: 0.01, grounded: 0.07, mentioned: 0.6, said_last: 0.19,
      first: -0.23}
  inform prompt=anything_else:
    count: 11
    weights: {wrong: -0.19, told: 0.07, grounded: 0.22, indifferent: -0.1, said_last: -0.26}
  inform_more prompt=open:
    count: 2071
    weights: {unsaid: -0.2, indifferent: 0.3, waived: -0.01, first: -0.09, stop: -0.09, stop_after_two: 0.33,
      stop_when_open: -0.09}
  inform_more prompt=ask_wanted:
    count: 861
    weights: {asked_wanted: -0.05, wrong: -0.01, relaxed: -0.02, unsaid: 0.33, told: -0.1, grounded: -0.1,
      indifferent: -0.1, waived: -0.03, said_last: -0.39, first: 0.34, stop: 0.08, stop_when_asked: 0.08,
      stop_when_last_had_one: 0.13, stop_when_last_had_more: 0.3}
  inform_more prompt=ask_free:
    count: 935
    weights: {asked_free: -0.12, wrong: -0.02, relaxed: -0.1, unsaid: 0.47, told: 0.49, grounded: -0.37,
      indifferent: -0.15, waived: -0.06, mentioned: -0.16, said_last: -0.74, first: 0.52, stop: -0.13,
      stop_after_two: 0.06, stop_when_asked: -0.13, stop_when_last_had_one: -0.08, stop_when_last_had_more: 0.42}
  inform_more prompt=confirm_right:
    count: 75
    weights: {wrong: -0.02, unsaid: -0.2, told: 0.34, grounded: 0.09, indifferent: -0.16, waived: 0.22,
      checked: -0.16, mentioned: -0.16, said_last: 0.56, first: -0.2, stop: -0.27, stop_after_two: 0.01,
      stop_when_last_had_one: -0.68, stop_when_last_had_more: -0.11}
  inform_more prompt=confirm_wrong:
    count: 63
    weights: {wrong: -0.03, unsaid: 0.11, told: -0.29, grounded: 0.25, indifferent: -0.1, waived: -0.05,
      checked: -0.03, mentioned: -0.03, said_last: -0.09, first: 0.14, stop: 0.13, stop_when_last_had_one: 0.13,
      stop_when_last_had_more: 0.02}
  inform_more prompt=select:
    count: 101
    weights: {asked_free: -0.01, unsaid: 0.04, told: -0.1, grounded: -0.06, indifferent: -0.01, waived: -0.02,
      mentioned: -0.01, said_last: -0.07, first: 0.05, stop: 0.16, stop_when_asked: 0.16, stop_when_last_had_one: 0.15,
      stop_when_last_had_more: 0.03}
  inform_more prompt=new_offer:
    count: 321
    weights: {wrong: 0.63, unsaid: -0.02, told: 0.2, grounded: -0.28, indifferent: -0.25, waived: -0.08,
      mentioned: 0.33, said_last: -0.01, first: -0.02, stop: -0.2, stop_when_last_had_one: 0.25, stop_when_last_had_more: 0.41}
  inform_more prompt=same_offer:
    count: 147
    weights: {wrong: -0.06, unsaid: -0.32, told: -0.14, grounded: -0.18, indifferent: 0.18, waived: -0.01,
      mentioned: 0.07, said_last: 0.51, first: -0.32, stop: 0.54, stop_when_last_had_one: 0.32}
  inform_more prompt=answer:
    count: 74
    weights: {wrong: -0.12, told: -0.12, grounded: -0.04, indifferent: 0.3, waived: -0.01, mentioned: 0.26,
      said_last: 0.26, stop_after_two: 0.01}
  inform_more prompt=no_match:
    count: 650
    weights: {relaxed: -0.19, unsaid: -0.21, told: -0.16, grounded: -0.24, mentioned: 0.08, said_last: -0.14,
      first: -0.2, stop: 0.79, stop_after_two: 0.05, stop_when_last_had_one: -0.54, stop_when_last_had_more: -0.46}
  inform_more prompt=wrong_no_match:
    count: 418
    weights: {wrong: -0.38, relaxed: 0.32, unsaid: -0.06, told: -0.08, grounded: 0.3, mentioned: -0.31,
      said_last: 0.11, first: -0.06, stop: -0.1, stop_after_two: -0.34, stop_when_asked: 0.01, stop_when_last_had_one: 0.32,
      stop_when_last_had_more: -0.63}
  inform_more prompt=anything_else:
    count: 13
    weights: {wrong: -0.03, told: -0.02, grounded: 0.7, indifferent: -0.01, said_last: -0.02, stop: -0.64,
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
    count: 7
    weights: {pending: -0.02, unshown: -0.29, unwanted: 0.31, first: 0.17, searchable: -0.16}
  request prompt=ask_wanted:
    count: 5
    weights: {pending: -0.26, unshown: 0.39, unwanted: -0.12, said_last: -0.01, first: -0.4, searchable: 0.72}
  request prompt=confirm_right:
    count: 6
    weights: {pending: -0.18, unanswered: 0.02, unshown: 0.2, unwanted: -0.04, checked: -0.01, mentioned: -0.01,
      said_last: 0.32, first: 0.23, searchable: 0.05}
  request prompt=new_offer:
    count: 1496
    weights: {pending: 0.11, unanswered: -0.1, volunteered: -0.04, unshown: 0.26, unwanted: -0.24, mentioned: -0.04,
      said_last: 0.38, first: 0.75, searchable: 0.56}
  request prompt=same_offer:
    count: 430
    weights: {pending: -0.21, unanswered: 0.22, volunteered: 0.16, unshown: -0.25, unwanted: 0.08, mentioned: -0.06,
      said_last: -0.11, first: 0.23, searchable: -0.09}
  request prompt=answer:
    count: 1101
    weights: {pending: 0.38, unanswered: 0.41, answered: 0.01, volunteered: -0.15, unshown: 0.18, unwanted: -0.83,
      mentioned: 0.14, said_last: -0.61, first: -0.35, searchable: -0.91}
  request prompt=no_match:
    count: 5
    weights: {pending: 0.2, unshown: -0.14, unwanted: -0.06, mentioned: -0.08, said_last: -0.04, first: 0.12,
      searchable: 0.12}
  request prompt=no_other:
    count: 21
    weights: {pending: -0.41, unanswered: -0.01, volunteered: -0.02, unshown: -0.14, unwanted: 0.58, mentioned: -0.02,
      said_last: -0.31, first: -0.41, searchable: 0.01}
  request prompt=anything_else:
    count: 34
    weights: {pending: 0.46, unanswered: -0.51, unshown: -0.21, unwanted: 0.27, said_last: 0.49, first: -0.51,
      searchable: -0.16}
  request_more prompt=open:
    count: 9
    weights: {pending: -0.06, unshown: 0.16, unwanted: -0.11, first: -0.02, searchable: 0.14, stop: 0.01,
      stop_after_two: -0.23, stop_when_open: 0.01}
  request_more prompt=ask_wanted:
    count: 5
    weights: {pending: -0.07, unshown: -0.01, unwanted: -0.03, first: -0.06, searchable: -0.02, stop: 0.11,
      stop_when_asked: 0.11}
  request_more prompt=confirm_right:
    count: 9
    weights: {pending: -0.02, unanswered: 0.13, unwanted: -0.05, said_last: 0.13, first: 0.16, searchable: -0.03,
      stop: -0.06, stop_after_two: -0.19, stop_when_last_had_more: -0.09}
  request_more prompt=new_offer:
    count: 1883
    weights: {pending: -0.02, unanswered: -0.13, volunteered: 0.1, unshown: -0.12, unwanted: -0.01, mentioned: 0.1,
      said_last: -0.59, first: 0.28, searchable: 0.3, stop: 0.18, stop_after_two: -0.13, stop_when_last_had_one: 0.18}
  request_more prompt=same_offer:
    count: 488
    weights: {pending: -0.19, unanswered: -0.03, volunteered: 0.1, unshown: -0.08, unwanted: 0.14, mentioned: -0.04,
      said_last: 0.24, first: -0.46, searchable: -0.39, stop: 0.05, stop_after_two: 0.48, stop_when_last_had_one: 0.46,
      stop_when_last_had_more: -0.19}
  request_more prompt=answer:
    count: 1167
    weights: {pending: 0.37, unanswered: 0.1, answered: -0.15, volunteered: -0.15, unshown: -0.03, unwanted: -0.18,
      mentioned: -0.16, said_last: 0.25, first: 0.36, searchable: -0.49, stop: 0.04, stop_after_two: 0.03,
      stop_when_last_had_one: -0.52, stop_when_last_had_more: 0.32}
  request_more prompt=no_match:
    count: 7
    weights: {pending: -0.1, unwanted: -0.01, first: -0.1, stop: 0.11}
  request_more prompt=no_other:
    count: 24
    weights: {pending: -0.25, unanswered: -0.11, unwanted: -0.03, first: -0.35, searchable: -0.04, stop: 0.4,
      stop_when_last_had_one: 0.01}
  request_more prompt=anything_else:
    count: 43
    weights: {pending: 0.37, unanswered: -0.02, unwanted: 0.19, said_last: -0.01, first: 0.35, searchable: 0.51,
      stop: -0.53, stop_after_two: -0.02, stop_when_last_had_one: 0.06}
  confirm prompt=new_offer:
    count: 48
    weights: {said_last: -0.28}
  confirm prompt=same_offer:
    count: 16
    weights: {answered: -0.07, unshown: 0.07, said_last: -0.11}
  inform style=unknown:
    count: 1587
    weights: {asked_wanted: -0.46, asked_free: -0.39, wrong: 0.4, unsaid: 0.04, grounded: -0.01, indifferent: 0.41,
      checked: 0.17, mentioned: 0.22, first: 0.52}
  inform style=terse:
    count: 1020
    weights: {asked_wanted: 0.47, asked_free: 0.4, wrong: -0.51, relaxed: -0.53, unsaid: -0.03, told: 0.18,
      grounded: 0.17, indifferent: -0.26, waived: 0.11, checked: 0.34, mentioned: -0.15, said_last: 0.09,
      first: -0.12}
  inform style=plain:
    count: 645
    weights: {asked_wanted: 0.1, asked_free: -0.27, wrong: -0.05, relaxed: 0.5, unsaid: 0.23, grounded: -0.3,
      indifferent: -0.3, waived: 0.1, checked: -0.02, mentioned: 0.05, said_last: 0.2, first: -0.06}
  inform style=wordy:
    count: 1155
    weights: {asked_wanted: 0.22, asked_free: 0.45, wrong: 0.24, relaxed: 0.07, unsaid: -0.3, told: -0.2,
      grounded: -0.01, indifferent: -0.11, waived: -0.35, checked: -0.49, mentioned: -0.09, said_last: -0.25,
      first: -0.28}
  inform_more style=unknown:
    count: 2355
    weights: {asked_wanted: -0.05, asked_free: -0.07, wrong: -0.02, unsaid: 0.15, indifferent: -0.03,
      mentioned: -0.03, first: 0.33, stop: 0.02, stop_after_two: 0.33, stop_when_open: -0.1, stop_when_asked: -0.21}
  inform_more style=terse:
    count: 1039
    weights: {asked_free: -0.02, wrong: -0.16, relaxed: -0.09, unsaid: 0.03, told: 0.05, grounded: -0.33,
      indifferent: 0.25, waived: -0.06, checked: -0.01, mentioned: 0.24, said_last: 0.31, first: 0.04,
      stop: 0.34, stop_after_two: 0.05, stop_when_asked: -0.58, stop_when_last_had_one: 0.15, stop_when_last_had_more: -0.35}
  inform_more style=plain:
    count: 780
    weights: {asked_free: -0.02, wrong: 0.32, relaxed: 0.25, unsaid: -0.31, told: -0.47, grounded: -0.08,
      indifferent: 0.1, waived: 0.19, checked: -0.13, mentioned: 0.03, said_last: -0.24, first: -0.31,
      stop: 0.03, stop_after_two: 0.05, stop_when_open: 0.01, stop_when_asked: 0.46, stop_when_last_had_one: -0.4,
      stop_when_last_had_more: 0.4}
  inform_more style=wordy:
    count: 1558
    weights: {asked_free: -0.02, wrong: -0.19, relaxed: -0.16, unsaid: 0.07, told: 0.44, grounded: 0.44,
      indifferent: -0.33, waived: -0.18, checked: -0.05, mentioned: -0.18, said_last: -0.1, first: 0.08,
      stop: -0.08, stop_after_two: -0.3, stop_when_asked: 0.44, stop_when_last_had_one: 0.28, stop_when_last_had_more: -0.07}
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
    count: 8
    weights: {pending: -0.31, unshown: 0.05, unwanted: 0.26, first: -0.12, searchable: 0.16}
  request style=terse:
    count: 767
    weights: {pending: 0.49, unanswered: -0.19, answered: 0.16, volunteered: -0.22, unshown: -0.39, unwanted: 0.15,
      mentioned: -0.19, said_last: -0.04, first: 0.04, searchable: 0.17}
  request style=plain:
    count: 982
    weights: {pending: 0.15, unanswered: 0.03, answered: 0.26, volunteered: -0.34, unshown: 0.29, unwanted: -0.39,
      mentioned: -0.1, said_last: 0.17, first: -0.02, searchable: -0.21}
  request style=wordy:
    count: 1353
    weights: {pending: -0.24, unanswered: 0.24, answered: -0.41, volunteered: 0.52, unwanted: -0.11, checked: -0.01,
      mentioned: 0.17, first: 0.14, searchable: -0.04}
  request_more style=unknown:
    count: 10
    weights: {pending: -0.07, unshown: 0.16, unwanted: -0.11, first: -0.03, searchable: 0.14, stop: 0.02,
      stop_after_two: -0.23, stop_when_open: 0.01}
  request_more style=terse:
    count: 823
    weights: {pending: -0.18, unanswered: 0.07, volunteered: -0.33, unshown: -0.17, unwanted: 0.13, mentioned: -0.31,
      said_last: -0.02, first: -0.2, searchable: 0.31, stop: 0.48, stop_after_two: -0.33, stop_when_asked: 0.06,
      stop_when_last_had_one: 0.13, stop_when_last_had_more: -0.17}
  request_more style=plain:
    count: 1155
    weights: {pending: 0.02, unanswered: 0.04, answered: -0.09, volunteered: -0.01, unshown: 0.1, unwanted: -0.07,
      mentioned: 0.05, said_last: 0.28, first: 0.17, searchable: -0.15, stop: 0.01, stop_after_two: 0.04,
      stop_when_last_had_one: 0.1, stop_when_last_had_more: 0.07}
  request_more style=wordy:
    count: 1652
    weights: {pending: 0.21, unanswered: -0.17, answered: -0.06, volunteered: 0.39, unshown: -0.18, unwanted: -0.03,
      mentioned: 0.15, said_last: -0.25, first: 0.19, searchable: -0.33, stop: -0.16, stop_after_two: 0.47,
      stop_when_asked: 0.05, stop_when_last_had_one: -0.01, stop_when_last_had_more: 0.15}
  confirm style=plain:
    count: 19
    weights: {said_last: -0.11}
  confirm style=wordy:
    count: 47
    weights: {answered: -0.07, unshown: 0.07, said_last: 0.04}
  inform unsaid=0:
    count: 1588
    weights: {asked_wanted: 0.53, asked_free: 0.48, wrong: 0.01, relaxed: 0.16, told: 0.09, grounded: -0.28,
      indifferent: -0.63, waived: -0.37, checked: -0.49, mentioned: 0.02, said_last: -0.12}
  inform unsaid=1:
    count: 1389
    weights: {asked_wanted: -0.04, asked_free: 0.34, wrong: -0.34, relaxed: 0.15, unsaid: -0.04, told: -0.29,
      grounded: -0.35, indifferent: 0.37, waived: 0.23, checked: 0.24, mentioned: 0.02, said_last: 0.29,
      first: -0.04}
  inform unsaid=2+:
    count: 1430
    weights: {asked_wanted: -0.15, asked_free: -0.63, wrong: 0.41, relaxed: -0.26, unsaid: -0.01, told: 0.17,
      grounded: 0.48, checked: 0.26, mentioned: -0.02, said_last: -0.13, first: 0.1}
  inform_more unsaid=0:
    count: 1785
    weights: {asked_free: -0.02, wrong: 0.08, relaxed: -0.09, told: -0.35, grounded: -0.07, indifferent: 0.05,
      waived: -0.01, checked: -0.11, mentioned: 0.23, said_last: 0.35, stop: 0.41, stop_after_two: -0.27,
      stop_when_open: 0.01, stop_when_asked: 0.37, stop_when_last_had_one: 0.56, stop_when_last_had_more: 0.16}
  inform_more unsaid=1:
    count: 1753
    weights: {asked_free: -0.07, wrong: -0.1, relaxed: 0.14, unsaid: -0.34, told: 0.4, grounded: 0.1,
      indifferent: -0.07, waived: -0.04, checked: -0.07, mentioned: 0.11, said_last: -0.15, first: -0.34,
      stop: -0.01, stop_after_two: 0.11, stop_when_open: 0.24, stop_when_asked: 0.04, stop_when_last_had_one: -0.22,
      stop_when_last_had_more: -0.19}
  inform_more unsaid=2+:
    count: 2194
    weights: {asked_wanted: -0.05, asked_free: -0.04, wrong: -0.02, relaxed: -0.05, unsaid: 0.28, told: -0.03,
      mentioned: -0.28, said_last: -0.22, first: 0.49, stop: -0.08, stop_after_two: 0.3, stop_when_open: -0.34,
      stop_when_asked: -0.29, stop_when_last_had_one: -0.32}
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
    weights: {pending: 0.2, unanswered: 0.05, answered: -0.1, volunteered: 0.1, unshown: -0.14, unwanted: -0.11,
      checked: -0.01, mentioned: -0.11, said_last: 0.18, first: 0.93, searchable: 0.03}
  request unsaid=1:
    count: 59
    weights: {pending: 0.09, unanswered: 0.03, answered: 0.11, volunteered: -0.14, unshown: 0.13, unwanted: -0.22,
      mentioned: 0.01, said_last: -0.02, first: -0.69, searchable: -0.36}
  request unsaid=2+:
    count: 10
    weights: {pending: -0.2, answered: -0.01, unshown: -0.03, unwanted: 0.24, mentioned: -0.03, said_last: -0.03,
      first: -0.21, searchable: 0.41}
  request_more unsaid=0:
    count: 3562
    weights: {pending: 0.61, unanswered: -0.05, answered: -0.15, volunteered: 0.12, unshown: -0.41, unwanted: -0.81,
      mentioned: -0.09, said_last: 0.06, first: 0.68, searchable: -0.2, stop: 0.69, stop_after_two: 0.25,
      stop_when_last_had_one: 0.08, stop_when_last_had_more: 0.04}
  request_more unsaid=1:
    count: 66
    weights: {pending: -0.54, unanswered: -0.01, volunteered: -0.07, unshown: 0.16, unwanted: 0.84, mentioned: -0.02,
      said_last: -0.05, first: -0.51, searchable: 0.03, stop: -0.38, stop_after_two: -0.07, stop_when_asked: 0.11,
      stop_when_last_had_one: 0.14}
  request_more unsaid=2+:
    count: 12
    weights: {pending: -0.09, unshown: 0.16, unwanted: -0.11, first: -0.04, searchable: 0.14, stop: 0.04,
      stop_after_two: -0.23, stop_when_open: 0.01}
  confirm unsaid=0:
    count: 47
    weights: {answered: -0.07, unshown: 0.07, said_last: -0.23}
  confirm unsaid=1:
    count: 23
    weights: {said_last: 0.15}
  inform trouble=0:
    count: 3807
    weights: {asked_wanted: 0.18, asked_free: 0.2, wrong: -0.14, relaxed: 0.19, unsaid: 0.27, told: -0.53,
      grounded: 0.2, indifferent: 0.22, waived: -0.58, checked: -0.67, mentioned: -0.04, said_last: 0.27,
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
      grounded: -0.31, indifferent: -0.08, waived: -0.02, checked: 0.13, mentioned: 0.32, said_last: -0.46,
      first: -0.22}
  inform_more trouble=0:
    count: 5065
    weights: {asked_wanted: -0.06, asked_free: -0.1, wrong: 0.17, relaxed: -0.24, unsaid: 0.1, told: 0.05,
      grounded: -0.01, indifferent: -0.09, waived: -0.28, checked: -0.1, mentioned: -0.17, said_last: 0.17,
      first: 0.28, stop: 0.47, stop_after_two: -0.01, stop_when_open: -0.09, stop_when_asked: 0.16, stop_when_last_had_one: 0.18,
      stop_when_last_had_more: -0.4}
  inform_more trouble=1:
    count: 447
    weights: {asked_free: -0.02, wrong: -0.11, relaxed: -0.07, unsaid: -0.12, told: 0.35, grounded: 0.1,
      indifferent: -0.14, waived: -0.07, checked: -0.02, mentioned: -0.24, said_last: -0.19, first: -0.09,
      stop: 0.08, stop_after_two: 0.08, stop_when_asked: 0.06, stop_when_last_had_one: 0.04, stop_when_last_had_more: 0.31}
  inform_more trouble=2:
    count: 120
    weights: {wrong: -0.09, relaxed: 0.32, unsaid: 0.26, told: -0.33, grounded: -0.19, indifferent: 0.25,
      waived: 0.33, checked: -0.06, mentioned: 0.61, said_last: 0.08, first: 0.26, stop: -0.55, stop_after_two: 0.06,
      stop_when_asked: -0.15, stop_when_last_had_one: -0.3, stop_when_last_had_more: 0.05}
  inform_more trouble=3+:
    count: 100
    weights: {wrong: -0.02, relaxed: -0.01, unsaid: -0.31, told: -0.05, grounded: 0.13, indifferent: -0.04,
      waived: -0.03, mentioned: -0.13, said_last: -0.08, first: -0.31, stop: 0.32, stop_when_asked: 0.05,
      stop_when_last_had_one: 0.1, stop_when_last_had_more: 0.01}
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
    count: 2615
    weights: {pending: -0.2, unanswered: -0.28, answered: 0.01, volunteered: -0.15, unshown: 0.55, unwanted: 0.07,
      checked: -0.01, mentioned: -0.06, said_last: -0.78, first: 1.07, searchable: 0.11}
  request trouble=1:
    count: 344
    weights: {pending: -0.1, unanswered: -0.51, volunteered: 0.13, unshown: 0.15, unwanted: 0.33, mentioned: -0.06,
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
    count: 3087
    weights: {pending: 0.3, unanswered: 0.35, answered: -0.15, volunteered: -0.27, unshown: -0.01, unwanted: -0.57,
      mentioned: -0.11, said_last: -0.37, first: 0.35, searchable: -0.24, stop: 0.36, stop_after_two: -0.12,
      stop_when_open: 0.01, stop_when_asked: 0.11, stop_when_last_had_one: 0.27, stop_when_last_had_more: 0.16}
  request_more trouble=1:
    count: 381
    weights: {pending: -0.57, unanswered: -0.04, volunteered: 0.33, unshown: -0.05, unwanted: 0.41, said_last: 0.41,
      first: -0.14, searchable: 0.32, stop: -0.08, stop_after_two: -0.08, stop_when_last_had_one: -0.38,
      stop_when_last_had_more: -0.13}
  request_more trouble=2:
    count: 104
    weights: {pending: 0.18, unanswered: -0.2, volunteered: -0.01, unshown: -0.03, unwanted: 0.14, said_last: -0.01,
      searchable: -0.09, stop: -0.08, stop_after_two: 0.13, stop_when_last_had_one: 0.18}
  request_more trouble=3+:
    count: 68
    weights: {pending: 0.08, unanswered: -0.17, unwanted: -0.06, said_last: -0.01, first: -0.08, searchable: -0.03,
      stop: 0.15, stop_after_two: 0.02, stop_when_last_had_one: 0.15}
  confirm trouble=0:
    count: 53
    weights: {answered: -0.07, unshown: 0.07, said_last: 0.04}
  confirm trouble=1:
    count: 14
    weights: {said_last: -0.11}
moves:
  always:
    count: 11208
    weights: {silence: 0.56, inform: 0.91, affirm_inform: -0.19, negate_inform: -0.8, hello_inform: -0.08,
      instead: -0.21, request: 0.48, confirm: -0.61, reqalts: -0.93, affirm: 1.44, negate: 0.04, thanks_bye: 0.97,
      bye: -0.13, thanks: -0.35, hello: -0.09, ack: -0.95, pardon: -0.28, restart: 0.27, deny: -0.12,
      deny_inform: -0.12, help: -0.55, change: 0.75, carry_on: -0.01}
  prompt=open:
    count: 1580
    weights: {silence: -0.19, inform: 0.44, affirm_inform: -0.16, hello_inform: -0.04, hello: -0.04, pardon: -0.01}
  prompt=ask_wanted:
    count: 918
    weights: {silence: -0.29, inform: 0.81, request: -0.04, reqalts: -0.01, thanks_bye: 0.3, bye: -0.44,
      pardon: -0.42, restart: -0.03, help: -0.01, change: 0.13}
  prompt=ask_free:
    count: 958
    weights: {silence: 0.64, inform: 1.77, affirm_inform: -0.16, request: -1.08, confirm: -0.4, reqalts: -0.18,
      thanks_bye: -0.11, bye: -0.03, pardon: -0.45}
  prompt=confirm_right:
    count: 407
    weights: {silence: 0.34, inform: -1.16, affirm_inform: 0.23, instead: -0.3, request: -0.8, confirm: 0.12,
      reqalts: -0.86, affirm: 0.96, thanks_bye: 0.23, bye: 0.64, thanks: -0.04, ack: -0.06, pardon: 0.91,
      restart: -0.01, help: -0.01, change: -0.2}
  prompt=confirm_wrong:
    count: 150
    weights: {silence: -0.11, inform: -0.53, negate_inform: 1.1, request: -0.49, confirm: -0.04, reqalts: -0.1,
      affirm: -0.24, negate: 0.91, thanks_bye: 0.08, bye: -0.1, pardon: -0.04, restart: -0.18, deny: -0.02,
      deny_inform: -0.02, help: -0.02, change: -0.19}
  prompt=select:
    count: 114
    weights: {silence: -0.07, inform: 0.71, negate_inform: -0.05, request: -0.25, confirm: -0.09, reqalts: -0.09,
      negate: -0.46, thanks_bye: -0.2, bye: -0.02, pardon: -0.05, restart: -0.05, change: 0.63}
  prompt=new_offer:
    count: 2135
    weights: {silence: -0.14, inform: 0.09, negate_inform: -0.37, instead: -0.08, request: 1.0, confirm: 0.7,
      reqalts: 0.65, negate: -0.09, thanks_bye: -0.5, bye: -0.08, thanks: -0.66, ack: -0.47, pardon: 0.17,
      restart: -0.14, deny: -0.01, deny_inform: -0.01, help: -0.03, change: -0.05}
  prompt=same_offer:
    count: 968
    weights: {silence: 0.04, inform: -0.66, negate_inform: 0.11, instead: -0.79, request: 0.61, confirm: 0.25,
      reqalts: 0.39, negate: 0.01, thanks_bye: 0.01, bye: -0.26, thanks: 0.59, ack: -0.25, pardon: 0.16,
      restart: 0.4, deny: -0.01, deny_inform: -0.01, help: -0.05, change: -0.55}
  prompt=answer:
    count: 2681
    weights: {silence: 0.34, inform: -0.48, negate_inform: -0.2, instead: -0.17, request: 0.24, confirm: -0.38,
      reqalts: 0.02, negate: -0.13, thanks_bye: 0.34, bye: 0.27, thanks: 0.25, ack: 0.08, pardon: 0.32,
      restart: -0.09, help: -0.02, change: -0.39}
  prompt=no_match:
    count: 659
    weights: {silence: -0.57, inform: 0.09, instead: 1.33, request: 0.15, confirm: -0.5, reqalts: 0.34,
      thanks_bye: -0.6, bye: -0.13, thanks: -0.13, ack: 0.78, pardon: -0.7, change: -0.04}
  prompt=wrong_no_match:
    count: 525
    weights: {silence: 0.25, inform: -0.5, negate_inform: -0.99, instead: 0.13, request: -0.4, confirm: 0.4,
      reqalts: -0.35, negate: -0.84, thanks_bye: 0.58, bye: -0.11, thanks: 0.62, ack: -0.13, pardon: 0.21,
      restart: 0.27, deny: -0.02, deny_inform: -0.02, help: -0.13, change: 1.03}
  prompt=no_other:
    count: 37
    weights: {silence: 0.34, inform: -0.38, request: 0.49, confirm: -0.05, thanks_bye: 0.07, bye: 0.13,
      thanks: -0.23, ack: -0.24, pardon: -0.12}
  prompt=anything_else:
    count: 67
    weights: {silence: -0.16, inform: -0.16, instead: -0.2, request: 1.08, confirm: -0.25, reqalts: -0.24,
      negate: 0.63, thanks_bye: -0.05, bye: 0.16, thanks: -0.53, ack: -0.18, pardon: -0.09}
  prompt=reject:
    count: 9
    weights: {silence: -0.15, inform: 0.42, instead: -0.02, request: -0.26, confirm: -0.07, reqalts: -0.02,
      thanks_bye: 0.31, bye: -0.09, thanks: -0.05, ack: -0.01, pardon: -0.02, restart: -0.04}
  phase=searching:
    count: 5114
    weights: {silence: 0.2, inform: 0.4, affirm_inform: 0.42, negate_inform: -0.31, hello_inform: -0.04,
      instead: 0.15, affirm: -0.11, negate: 0.01, thanks_bye: 0.08, bye: -0.35, hello: -0.04, pardon: -0.15,
      restart: 0.03, deny: -0.04, deny_inform: -0.04, help: -0.15, change: -0.04}
  phase=bad_offer:
    count: 350
    weights: {silence: -0.34, inform: 0.16, affirm_inform: -0.1, negate_inform: -0.15, instead: 0.52,
      request: 0.77, confirm: 0.75, reqalts: -0.94, affirm: -0.39, negate: -0.7, thanks_bye: 0.08, bye: 0.08,
      pardon: 0.25, restart: 0.11, deny: -0.01, deny_inform: -0.01, help: -0.1, change: 0.02}
  phase=untested_offer:
    count: 226
    weights: {silence: -0.03, inform: 0.6, affirm_inform: -0.17, negate_inform: -0.01, instead: -0.11,
      request: -0.5, confirm: 0.11, reqalts: -0.76, affirm: 0.4, thanks_bye: 0.46, pardon: -0.37, restart: -0.01,
      change: 0.39}
  phase=wants_another:
    count: 431
    weights: {silence: -0.03, inform: 0.17, affirm_inform: -0.44, negate_inform: -0.01, instead: -0.16,
      request: -0.55, confirm: -0.27, reqalts: 2.07, affirm: 0.44, negate: -0.05, thanks_bye: -0.44, bye: 0.35,
      thanks: -0.57, ack: -0.68, pardon: 0.18, help: -0.01}
  phase=asking:
    count: 3434
    weights: {silence: 0.21, inform: 0.13, affirm_inform: 0.22, negate_inform: 0.15, instead: -0.2, request: 0.37,
      confirm: -0.44, reqalts: -0.6, affirm: -0.03, negate: 0.34, thanks_bye: 0.51, bye: 0.04, thanks: -0.47,
      ack: -0.09, pardon: -0.12, help: -0.02}
  phase=done:
    count: 1653
    weights: {silence: 0.27, inform: -1.0, affirm_inform: -0.02, negate_inform: -0.07, instead: -0.31,
      request: 0.14, confirm: -0.47, reqalts: -0.23, affirm: 0.41, negate: 0.43, thanks_bye: -0.2, bye: -0.18,
      thanks: 0.86, ack: 0.3, pardon: 0.07}
  cue=none:
    count: 9246
    weights: {silence: -0.04, inform: 0.42, affirm_inform: 0.13, negate_inform: -0.68, hello_inform: -0.04,
      instead: -0.25, request: 0.22, confirm: 0.33, reqalts: 0.39, affirm: 0.57, negate: 0.9, thanks_bye: 0.34,
      bye: 0.28, thanks: -0.81, hello: -0.04, ack: 0.16, pardon: -1.86, help: -0.03}
  cue=explicit_confirm:
    count: 185
    weights: {silence: -0.63, inform: 0.14, negate_inform: 1.05, request: -0.51, confirm: -0.04, reqalts: -0.14,
      affirm: -0.24, negate: 0.45, thanks_bye: 0.05, bye: -0.11, pardon: -0.05, restart: -0.2, deny: -0.03,
      deny_inform: -0.03, help: -0.02, change: 0.32}
  cue=implicit_confirm:
    count: 750
    weights: {silence: -0.23, inform: 0.34, negate_inform: -0.78, instead: 0.7, request: -0.3, confirm: -0.9,
      reqalts: 0.32, negate: -1.2, thanks_bye: -0.13, bye: 0.44, thanks: 0.62, ack: -0.13, pardon: 1.01,
      restart: 0.45, deny: -0.03, deny_inform: -0.03, help: -0.2, change: 0.05}
  cue=system_repeat:
    count: 630
    weights: {silence: 0.75, inform: -0.2, affirm_inform: -0.89, instead: -0.44, request: 0.31, confirm: -0.04,
      reqalts: -0.8, affirm: 0.49, negate: -0.04, thanks_bye: 0.17, bye: -0.17, thanks: 0.3, ack: -0.18,
      pardon: 0.82, restart: -0.06, help: -0.01, change: 0.01}
  cue=non_sequitur:
    count: 396
    weights: {silence: 0.44, inform: -0.31, affirm_inform: 0.67, instead: -0.1, request: 0.53, confirm: 0.34,
      reqalts: -0.23, affirm: -0.09, negate: -0.09, thanks_bye: 0.05, bye: -0.51, thanks: -0.29, ack: -0.32,
      pardon: -0.06, restart: -0.01, help: -0.01}
  last_move=silence:
    count: 2362
    weights: {silence: 0.97, inform: 0.38, affirm_inform: -0.29, negate_inform: -0.29, hello_inform: -0.04,
      instead: -0.7, request: 0.47, confirm: -0.19, reqalts: -0.25, affirm: -0.45, negate: -0.2, thanks_bye: -0.12,
      bye: 0.12, thanks: -0.15, hello: -0.04, ack: 0.1, pardon: 0.5, restart: 0.47, help: -0.03, change: -0.25}
  last_move=inform:
    count: 4142
    weights: {silence: 0.12, inform: 0.55, affirm_inform: -0.46, negate_inform: 0.15, instead: 0.25, request: 0.22,
      confirm: 0.86, reqalts: 0.58, affirm: -0.04, negate: 0.07, thanks_bye: -0.43, bye: -0.87, thanks: -0.88,
      ack: -0.87, pardon: -0.19, restart: -0.03, deny: -0.03, deny_inform: -0.03, help: -0.1, change: 1.14}
  last_move=affirm_inform:
    count: 59
    weights: {silence: -0.01, inform: 0.1, affirm_inform: 0.21, negate_inform: -0.39, instead: 0.13, request: -0.06,
      confirm: 0.99, reqalts: -0.23, affirm: -0.14, negate: -0.23, thanks_bye: 0.38, bye: -0.38, thanks: -0.03,
      ack: -0.07, pardon: -0.09, change: -0.18}
  last_move=negate_inform:
    count: 30
    weights: {silence: -0.22, inform: 0.35, affirm_inform: 0.46, negate_inform: 0.45, instead: -0.18,
      request: -0.18, confirm: -0.09, reqalts: -0.05, affirm: -0.56, negate: -0.14, thanks_bye: -0.33,
      bye: -0.2, thanks: -0.02, ack: 0.91, pardon: -0.07, restart: -0.02, change: -0.11}
  last_move=hello_inform:
    count: 18
    weights: {silence: -0.52, inform: -0.25, affirm_inform: 0.29, instead: 0.08, request: 0.7, confirm: -0.1,
      reqalts: -0.03, affirm: -0.07, ack: -0.01, pardon: -0.04, change: -0.05}
  last_move=instead:
    count: 467
    weights: {silence: -0.15, inform: 0.17, affirm_inform: 0.14, negate_inform: 0.07, instead: 0.84, request: -0.17,
      confirm: 0.98, reqalts: 0.69, affirm: -0.42, negate: -0.47, thanks_bye: 0.51, bye: -0.22, thanks: -0.33,
      ack: -0.6, pardon: -0.72, restart: -0.46, deny: -0.02, deny_inform: -0.02, help: -0.05, change: 0.22}
  last_move=request:
    count: 3087
    weights: {silence: 0.11, inform: 0.12, affirm_inform: -0.19, negate_inform: -0.48, instead: -0.42,
      request: 1.13, confirm: -0.85, reqalts: -0.7, affirm: 0.18, negate: -0.08, thanks_bye: 1.06, bye: -0.21,
      thanks: 0.59, ack: -0.17, pardon: 0.37, restart: -0.08, help: -0.03, change: -0.36}
  last_move=confirm:
    count: 82
    weights: {silence: -1.3, inform: 0.65, affirm_inform: 1.13, negate_inform: 0.16, instead: -0.05, request: 0.61,
      confirm: -0.36, reqalts: -0.3, affirm: 0.58, negate: -0.21, thanks_bye: -0.05, bye: -0.21, thanks: -0.22,
      ack: -0.13, pardon: -0.19, restart: -0.04, help: -0.01, change: -0.07}
  last_move=reqalts:
    count: 318
    weights: {silence: -0.17, inform: 0.05, affirm_inform: -0.51, negate_inform: -0.03, instead: -0.03,
      request: 0.7, confirm: -0.33, reqalts: 0.84, affirm: 0.45, negate: -0.04, thanks_bye: -0.47, bye: -0.04,
      thanks: -0.33, ack: -0.44, pardon: 0.4, restart: -0.03, help: -0.01, change: -0.02}
  last_move=affirm:
    count: 331
    weights: {silence: -0.27, inform: 0.01, affirm_inform: -0.39, negate_inform: -0.06, instead: 0.32,
      request: -0.08, confirm: -0.21, reqalts: 0.4, affirm: 0.5, negate: 0.29, thanks_bye: -0.5, bye: -0.39,
      thanks: -0.4, ack: 0.19, pardon: 0.01, restart: -0.1, help: -0.01, change: 0.7}
  last_move=negate:
    count: 81
    weights: {silence: 0.11, inform: 0.33, affirm_inform: -0.21, negate_inform: 0.57, instead: 0.06, request: -0.51,
      confirm: 0.17, reqalts: -0.28, affirm: -0.04, negate: 0.14, thanks_bye: 0.11, bye: 0.59, thanks: -0.19,
      ack: -0.12, pardon: -0.35, restart: -0.15, deny: -0.01, deny_inform: -0.01, help: -0.01, change: -0.21}
  last_move=thanks_bye:
    count: 46
    weights: {silence: 0.57, inform: 0.07, negate_inform: -0.01, instead: -0.06, request: -0.59, confirm: -0.18,
      reqalts: -0.36, negate: 0.2, thanks_bye: 0.97, bye: -0.03, thanks: -0.38, ack: -0.09, pardon: -0.06,
      change: -0.06}
  last_move=bye:
    count: 26
    weights: {silence: 0.49, inform: -0.73, affirm_inform: -0.02, negate_inform: -0.07, instead: -0.24,
      request: -0.5, confirm: -0.02, reqalts: -0.35, affirm: -0.36, negate: 0.98, thanks_bye: 0.14, bye: -0.44,
      thanks: 0.56, ack: -0.06, pardon: -0.07, restart: 0.77, change: -0.06}
  last_move=thanks:
    count: 55
    weights: {silence: -0.15, inform: -0.97, negate_inform: -0.14, instead: -0.28, request: -1.38, confirm: -0.46,
      reqalts: -0.46, negate: 0.38, thanks_bye: 0.47, bye: 2.63, thanks: 0.5, ack: 0.42, pardon: -0.21,
      restart: -0.13, help: -0.01, change: -0.21}
  last_move=hello:
    count: 15
    weights: {silence: -0.24, inform: -0.31, negate_inform: -0.02, instead: 0.47, request: -0.19, reqalts: 0.22,
      thanks_bye: 0.11, bye: -0.02, thanks: -0.01, pardon: -0.01}
  last_move=ack:
    count: 14
    weights: {silence: 0.32, inform: -0.07, affirm_inform: -0.06, instead: -0.2, request: 0.04, confirm: -0.21,
      reqalts: -0.36, affirm: -0.58, negate: -0.18, thanks_bye: -0.2, bye: -0.52, thanks: 1.41, ack: 0.69,
      pardon: -0.07}
  last_move=pardon:
    count: 17
    weights: {silence: 0.54, inform: 0.2, affirm_inform: -0.09, negate_inform: -0.01, instead: -0.03,
      request: -0.15, confirm: -0.04, reqalts: 0.37, affirm: 0.4, thanks_bye: -0.86, bye: 0.19, thanks: -0.23,
      ack: -0.15, pardon: -0.13, change: -0.01}
  last_move=deny:
    count: 5
    weights: {silence: 0.27, inform: -0.23, affirm_inform: -0.01, instead: -0.01, request: -0.08, confirm: -0.21,
      reqalts: 0.25, affirm: 0.14, thanks: -0.04, ack: -0.03, pardon: -0.06}
  last_move=change:
    count: 47
    weights: {silence: -0.58, inform: 0.05, affirm_inform: -0.08, negate_inform: -0.28, instead: -0.39,
      request: 0.53, confirm: -0.06, reqalts: 0.31, affirm: 1.12, negate: -0.42, thanks: -0.02, ack: -0.03,
      pardon: -0.1, restart: -0.02, change: -0.03}
  trouble=0:
    count: 9478
    weights: {silence: -0.22, inform: 0.09, affirm_inform: 0.32, negate_inform: 0.56, hello_inform: -0.04,
      instead: -0.27, request: 0.29, confirm: -0.41, reqalts: -0.27, affirm: 0.08, negate: 0.08, thanks_bye: 0.58,
      bye: 0.11, thanks: 0.12, hello: -0.04, ack: -0.02, pardon: -0.52, restart: -0.27, deny: -0.03, deny_inform: -0.03,
      help: -0.15, change: 0.08}
  trouble=1:
    count: 1090
    weights: {silence: -0.06, inform: 0.09, affirm_inform: -0.04, negate_inform: -0.21, instead: -0.27,
      request: -0.02, confirm: 0.55, reqalts: 0.06, affirm: 0.4, negate: 0.12, thanks_bye: -0.15, bye: -0.08,
      thanks: -0.31, ack: -0.38, pardon: -0.17, restart: -0.43, deny: -0.02, deny_inform: -0.02, help: -0.07,
      change: 1.02}
  trouble=2:
    count: 332
    weights: {silence: 0.41, inform: 0.18, affirm_inform: -0.13, negate_inform: -0.46, instead: -0.09,
      request: 0.25, confirm: 0.03, reqalts: 0.43, affirm: 0.02, negate: 0.25, thanks_bye: -0.07, bye: -0.04,
      thanks: 0.02, ack: -0.36, pardon: 0.06, restart: -0.21, deny: -0.01, deny_inform: -0.01, help: -0.02,
      change: -0.26}
  trouble=3+:
    count: 308
    weights: {silence: 0.15, inform: 0.09, affirm_inform: -0.24, negate_inform: -0.28, instead: 0.53,
      request: -0.28, confirm: -0.47, reqalts: -0.68, affirm: 0.22, negate: -0.43, thanks_bye: 0.12, bye: -0.06,
      ack: 0.28, pardon: 0.49, restart: 1.06, help: -0.03, change: -0.46}
  turn=0:
    count: 1578
    weights: {silence: 0.01, inform: 0.23, affirm_inform: -0.16, hello_inform: -0.04, hello: -0.04}
  turn=1:
    count: 1584
    weights: {silence: 0.26, inform: 0.28, affirm_inform: 0.43, negate_inform: 0.01, instead: 0.21, request: 0.15,
      confirm: -0.13, reqalts: -0.22, affirm: 0.25, negate: -0.16, thanks_bye: -0.27, bye: -0.45, thanks: -0.1,
      ack: -0.28, pardon: -0.18, restart: -0.04, help: -0.01, change: 0.27}
  turn=2+:
    count: 8046
    weights: {silence: 0.01, inform: -0.06, affirm_inform: -0.36, negate_inform: -0.41, instead: -0.31,
      request: 0.09, confirm: -0.17, reqalts: -0.24, affirm: 0.47, negate: 0.18, thanks_bye: 0.75, bye: 0.38,
      thanks: -0.08, ack: -0.19, pardon: 0.04, restart: 0.17, deny: -0.06, deny_inform: -0.06, help: -0.26,
      change: 0.1}
  style=unknown:
    count: 1904
    weights: {silence: 0.46, inform: 0.6, affirm_inform: -0.21, negate_inform: 0.25, hello_inform: -0.04,
      instead: -0.31, request: -0.41, confirm: -0.49, reqalts: -0.09, affirm: 1.13, negate: 0.06, thanks_bye: -0.27,
      bye: -0.45, hello: -0.04, pardon: -0.17, restart: -0.01}
  style=terse:
    count: 2435
    weights: {silence: 0.19, inform: 0.33, affirm_inform: -0.61, negate_inform: -0.84, instead: -1.03,
      request: 0.39, confirm: -0.84, reqalts: -0.39, affirm: 0.16, negate: 0.36, thanks_bye: 0.64, bye: 0.86,
      thanks: 0.47, ack: 0.01, pardon: 0.01, restart: -0.42, deny: -0.01, deny_inform: -0.01, help: -0.07,
      change: 0.81}
  style=plain:
    count: 2756
    weights: {silence: 0.01, inform: -0.22, affirm_inform: 0.51, negate_inform: -0.62, instead: 0.32,
      request: 0.29, confirm: 0.45, reqalts: 0.44, affirm: 0.01, negate: -0.43, thanks_bye: 0.25, bye: -0.07,
      thanks: -0.14, ack: -0.61, pardon: -0.16, restart: 0.19, deny: -0.02, deny_inform: -0.02, help: -0.09,
      change: -0.08}
  style=wordy:
    count: 4113
    weights: {silence: -0.38, inform: -0.25, affirm_inform: 0.21, negate_inform: 0.81, instead: 0.92,
      request: -0.03, confirm: 0.58, reqalts: -0.42, affirm: -0.57, negate: 0.02, thanks_bye: -0.14, bye: -0.41,
      thanks: -0.51, ack: 0.13, pardon: 0.18, restart: 0.37, deny: -0.02, deny_inform: -0.02, help: -0.12,
      change: -0.36}
  fallback=none:
    count: 6330
    weights: {silence: 0.26, inform: 0.17, affirm_inform: 0.05, negate_inform: 0.35, hello_inform: 0.23,
      instead: -1.03, request: 0.07, confirm: -0.05, reqalts: 0.59, affirm: -0.3, negate: -0.13, thanks_bye: 0.39,
      bye: 0.03, thanks: 0.13, hello: -0.38, ack: 0.11, pardon: 0.43, restart: -0.35, deny: -0.02, deny_inform: -0.02,
      help: -0.1, change: -0.44}
  fallback=held:
    count: 1771
    weights: {silence: 0.23, inform: 0.05, affirm_inform: 0.38, negate_inform: 0.35, hello_inform: -0.27,
      instead: 0.2, request: -0.25, reqalts: -0.79, affirm: 0.26, negate: -0.13, thanks_bye: 0.39, bye: -0.41,
      thanks: 0.11, hello: 0.34, ack: -0.4, pardon: -0.74, restart: -0.17, help: -0.04, change: 0.9}
  fallback=due:
    count: 625
    weights: {silence: -0.13, inform: 0.19, affirm_inform: -0.09, negate_inform: -0.27, instead: 1.13,
      request: 0.27, confirm: -0.22, reqalts: -0.09, affirm: 0.82, negate: -0.04, thanks_bye: -0.78, bye: 0.18,
      thanks: -0.34, ack: -0.08, pardon: 0.33, restart: -0.02, deny: -0.01, deny_inform: -0.01, change: -0.84}
  fallback=told:
    count: 2482
    weights: {silence: -0.09, inform: 0.05, affirm_inform: -0.42, negate_inform: -0.83, instead: -0.4,
      request: 0.15, confirm: -0.04, reqalts: -0.17, affirm: -0.07, negate: 0.32, thanks_bye: 0.48, bye: 0.14,
      thanks: -0.07, ack: -0.12, pardon: -0.16, restart: 0.67, deny: -0.03, deny_inform: -0.03, help: -0.14,
      change: 0.75}
  silences=0:
    count: 8258
    weights: {silence: -0.21, inform: 0.14, affirm_inform: 0.3, negate_inform: 0.67, hello_inform: -0.04,
      instead: -0.42, request: 0.23, confirm: -0.12, reqalts: -0.13, affirm: 0.28, negate: -0.21, thanks_bye: 0.42,
      bye: 0.53, thanks: -0.39, hello: -0.04, ack: -0.34, pardon: -0.15, restart: -0.14, deny: -0.03,
      deny_inform: -0.03, help: -0.15, change: -0.18}
  silences=1:
    count: 1809
    weights: {silence: -0.02, inform: 0.09, affirm_inform: -0.3, negate_inform: -0.81, instead: -0.03,
      request: 0.01, confirm: -0.32, reqalts: -0.14, affirm: -0.12, negate: 0.21, thanks_bye: -0.07, bye: -0.12,
      thanks: 0.13, ack: 0.43, pardon: 0.28, restart: 0.59, deny: -0.03, deny_inform: -0.03, help: -0.07,
      change: 0.3}
  silences=2+:
    count: 1141
    weights: {silence: 0.5, inform: 0.23, affirm_inform: -0.1, negate_inform: -0.25, instead: 0.35, request: -0.01,
      confirm: 0.14, reqalts: -0.2, affirm: 0.55, negate: 0.03, thanks_bye: 0.14, bye: -0.48, thanks: 0.08,
      ack: -0.57, pardon: -0.27, restart: -0.32, deny: -0.01, deny_inform: -0.01, help: -0.05, change: 0.25}
  phase=searching volunteered=0:
    count: 5114
    weights: {silence: 0.03, inform: 0.07, affirm_inform: 0.07, negate_inform: -0.05, hello_inform: -0.01,
      instead: 0.02, affirm: -0.02, thanks_bye: 0.01, bye: -0.06, hello: -0.01, pardon: -0.02, restart: 0.01,
      deny: -0.01, deny_inform: -0.01, help: -0.02, change: -0.01}
  phase=bad_offer volunteered=0:
    count: 321
    weights: {silence: 0.09, inform: 0.11, affirm_inform: -0.02, negate_inform: 0.1, instead: -0.05, request: 0.19,
      confirm: -0.07, reqalts: -0.05, affirm: -0.07, negate: -0.1, thanks_bye: -0.13, bye: 0.08, pardon: 0.06,
      restart: 0.02, help: -0.02, change: -0.15}
  phase=bad_offer volunteered=1+:
    count: 29
    weights: {silence: -0.15, inform: -0.08, negate_inform: -0.12, instead: 0.14, request: -0.06, confirm: 0.19,
      reqalts: -0.1, negate: -0.02, thanks_bye: 0.15, bye: -0.06, pardon: -0.02, change: 0.15}
  phase=untested_offer volunteered=0:
    count: 213
    weights: {silence: 0.1, inform: 0.07, affirm_inform: -0.03, instead: 0.02, request: -0.16, confirm: -0.04,
      reqalts: -0.1, affirm: 0.07, thanks_bye: 0.08, pardon: -0.06, change: 0.07}
  phase=untested_offer volunteered=1+:
    count: 13
    weights: {silence: -0.1, inform: 0.03, instead: -0.03, request: 0.08, confirm: 0.06, reqalts: -0.03}
  phase=wants_another volunteered=0:
    count: 413
    weights: {silence: -0.02, inform: 0.08, affirm_inform: -0.07, instead: -0.02, request: 0.03, confirm: -0.04,
      reqalts: 0.15, affirm: 0.07, negate: -0.01, thanks_bye: -0.07, bye: 0.06, thanks: -0.08, ack: -0.11,
      pardon: 0.05}
  phase=wants_another volunteered=1+:
    count: 18
    weights: {silence: 0.02, inform: -0.05, request: -0.12, confirm: -0.01, reqalts: 0.2, thanks: -0.01,
      ack: -0.01, pardon: -0.02}
  phase=asking volunteered=0:
    count: 3313
    weights: {silence: -0.21, inform: -0.04, affirm_inform: 0.04, negate_inform: 0.03, request: 0.02,
      confirm: 0.09, reqalts: -0.09, affirm: 0.12, negate: 0.06, thanks_bye: 0.07, bye: 0.01, thanks: 0.03,
      ack: -0.12, pardon: 0.01}
  phase=asking volunteered=1+:
    count: 121
    weights: {silence: 0.25, inform: 0.07, instead: -0.03, request: 0.04, confirm: -0.16, reqalts: -0.01,
      affirm: -0.12, thanks_bye: 0.01, bye: -0.01, thanks: -0.11, ack: 0.11, pardon: -0.03}
  phase=done volunteered=0:
    count: 1579
    weights: {silence: 0.01, inform: -0.15, negate_inform: -0.01, instead: -0.05, request: -0.51, confirm: -0.07,
      affirm: 0.07, negate: 0.12, thanks_bye: 0.25, bye: 0.11, thanks: 0.11, ack: 0.09, pardon: 0.04}
  phase=done volunteered=1+:
    count: 74
    weights: {silence: 0.03, inform: -0.01, request: 0.54, reqalts: -0.04, negate: -0.05, thanks_bye: -0.28,
      bye: -0.14, thanks: 0.04, ack: -0.04, pardon: -0.03}
  prompt=open phase=searching:
    count: 1580
    weights: {silence: -0.03, inform: 0.07, affirm_inform: -0.03, hello_inform: -0.01, hello: -0.01}
  prompt=ask_wanted phase=searching:
    count: 916
    weights: {silence: -0.04, inform: 0.11, thanks_bye: 0.05, bye: -0.07, pardon: -0.07, restart: -0.01,
      change: 0.04}
  prompt=ask_free phase=searching:
    count: 931
    weights: {silence: -0.01, inform: 0.12, affirm_inform: -0.03, thanks_bye: -0.01, pardon: -0.07}
  prompt=ask_free phase=bad_offer:
    count: 11
    weights: {silence: -0.03, inform: 0.07, confirm: -0.02}
  prompt=ask_free phase=asking:
    count: 12
    weights: {silence: 0.03, inform: 0.18, request: -0.17, confirm: -0.03, reqalts: -0.01}
  prompt=confirm_right phase=searching:
    count: 333
    weights: {silence: -0.51, inform: 0.12, affirm_inform: 0.12, instead: -0.03, affirm: 0.05, thanks_bye: -0.04,
      bye: 0.14, pardon: 0.18, change: -0.03}
  prompt=confirm_right phase=bad_offer:
    count: 16
    weights: {silence: 0.22, inform: -0.15, affirm_inform: -0.02, instead: -0.02, request: -0.05, confirm: 0.1,
      reqalts: -0.01, affirm: -0.05, thanks_bye: -0.02}
  prompt=confirm_right phase=wants_another:
    count: 23
    weights: {silence: 0.19, affirm_inform: -0.07, request: -0.07, reqalts: -0.11, affirm: 0.07}
  prompt=confirm_right phase=asking:
    count: 32
    weights: {silence: 0.17, inform: -0.15, affirm_inform: 0.04, confirm: -0.08, reqalts: -0.03, affirm: 0.08,
      ack: -0.01, pardon: -0.02}
  prompt=confirm_wrong phase=searching:
    count: 140
    weights: {silence: -0.06, inform: -0.08, negate_inform: 0.07, affirm: -0.07, negate: 0.15, thanks_bye: 0.09,
      bye: -0.01, pardon: -0.01, restart: -0.03, change: -0.03}
  prompt=confirm_wrong phase=asking:
    count: 6
    weights: {silence: 0.03, inform: -0.03, negate_inform: 0.05, request: -0.07, affirm: -0.08, negate: 0.1,
      thanks_bye: -0.01}
  prompt=select phase=searching:
    count: 104
    weights: {silence: 0.09, inform: 0.05, negate_inform: -0.01, negate: -0.07, thanks_bye: -0.02, pardon: -0.01,
      restart: -0.01, change: -0.02}
  prompt=new_offer phase=bad_offer:
    count: 125
    weights: {silence: -0.12, inform: -0.15, negate_inform: -0.06, instead: -0.05, request: 0.5, confirm: -0.14,
      reqalts: 0.08, negate: -0.02, thanks_bye: -0.07, bye: -0.02, pardon: 0.09, restart: -0.02, change: -0.01}
  prompt=new_offer phase=untested_offer:
    count: 162
    weights: {silence: 0.06, inform: 0.24, instead: 0.08, request: -0.33, confirm: 0.05, reqalts: -0.06,
      pardon: -0.03}
  prompt=new_offer phase=wants_another:
    count: 206
    weights: {silence: -0.2, inform: 0.11, instead: -0.01, request: -0.2, confirm: -0.01, reqalts: 0.23,
      thanks_bye: 0.11, bye: -0.01, thanks: -0.02, ack: -0.03, pardon: 0.05}
  prompt=new_offer phase=asking:
    count: 1642
    weights: {silence: 0.24, inform: -0.19, instead: -0.02, request: 0.2, confirm: 0.21, reqalts: -0.13,
      thanks_bye: -0.12, bye: 0.03, thanks: -0.09, ack: -0.05, pardon: -0.08}
  prompt=same_offer phase=bad_offer:
    count: 93
    weights: {silence: 0.07, inform: -0.2, negate_inform: 0.02, instead: 0.05, request: -0.19, confirm: 0.36,
      reqalts: -0.15, thanks_bye: 0.13, bye: 0.02, pardon: -0.08, restart: 0.07, help: -0.01, change: -0.09}
  prompt=same_offer phase=untested_offer:
    count: 43
    weights: {silence: -0.12, inform: 0.11, instead: -0.07, request: 0.05, confirm: 0.01, reqalts: -0.05,
      thanks_bye: 0.08, pardon: -0.01}
  prompt=same_offer phase=wants_another:
    count: 173
    weights: {silence: 0.11, inform: -0.15, instead: -0.01, request: 0.12, confirm: -0.03, reqalts: 0.08,
      thanks_bye: -0.18, bye: 0.07, thanks: 0.01, ack: -0.05, pardon: 0.05}
  prompt=same_offer phase=asking:
    count: 538
    weights: {silence: -0.02, inform: 0.16, instead: -0.1, request: -0.33, confirm: -0.25, reqalts: 0.17,
      thanks_bye: -0.05, bye: -0.08, thanks: 0.26, ack: 0.12, pardon: 0.12}
  prompt=same_offer phase=done:
    count: 121
    weights: {silence: -0.03, inform: -0.04, request: 0.46, confirm: -0.05, reqalts: 0.01, thanks_bye: 0.03,
      bye: -0.06, thanks: -0.16, ack: -0.11, pardon: -0.05}
  prompt=answer phase=bad_offer:
    count: 73
    weights: {silence: -0.01, inform: 0.43, negate_inform: -0.03, instead: 0.08, request: -0.29, confirm: -0.13,
      reqalts: -0.03, negate: -0.02, thanks_bye: -0.02, bye: 0.07, pardon: 0.05, restart: -0.02, change: -0.06}
  prompt=answer phase=untested_offer:
    count: 11
    weights: {silence: 0.11, inform: -0.24, instead: -0.01, request: 0.17, confirm: -0.01, reqalts: -0.01,
      pardon: -0.01}
  prompt=answer phase=wants_another:
    count: 24
    weights: {silence: -0.19, inform: 0.09, request: 0.08, reqalts: 0.18, thanks: -0.07, ack: -0.03, pardon: -0.06}
  prompt=answer phase=asking:
    count: 1085
    weights: {silence: -0.04, inform: -0.25, instead: -0.07, request: 0.72, confirm: 0.1, reqalts: -0.11,
      thanks: -0.2, ack: -0.16}
  prompt=answer phase=done:
    count: 1488
    weights: {silence: 0.18, inform: -0.1, instead: -0.03, request: -0.64, confirm: -0.03, reqalts: -0.02,
      thanks_bye: 0.08, bye: -0.02, thanks: 0.31, ack: 0.2, pardon: 0.07}
  prompt=no_match phase=searching:
    count: 635
    weights: {silence: 0.23, inform: -0.33, instead: 0.22, pardon: -0.11, change: -0.01}
  prompt=no_match phase=asking:
    count: 18
    weights: {silence: -0.25, inform: 0.19, instead: 0.08, request: -0.13, confirm: -0.07, reqalts: 0.06,
      thanks: -0.01, ack: 0.13}
  prompt=wrong_no_match phase=searching:
    count: 472
    weights: {silence: 0.33, inform: 0.03, negate_inform: -0.11, instead: -0.16, negate: -0.08, thanks_bye: -0.04,
      bye: -0.11, pardon: 0.07, restart: 0.05, help: -0.02, change: 0.05}
  prompt=wrong_no_match phase=bad_offer:
    count: 18
    weights: {silence: -0.05, inform: 0.05, negate_inform: -0.02, instead: 0.11, request: -0.06, confirm: -0.01,
      reqalts: -0.02, negate: -0.01, thanks_bye: 0.02, bye: -0.04, pardon: -0.02, restart: -0.01, change: 0.06}
  prompt=wrong_no_match phase=asking:
    count: 29
    weights: {silence: -0.16, inform: -0.11, negate_inform: -0.03, instead: 0.09, request: 0.01, confirm: 0.08,
      reqalts: -0.03, negate: -0.04, thanks_bye: 0.15, bye: 0.07, thanks: 0.01, ack: -0.01, pardon: -0.02}
  prompt=no_other phase=asking:
    count: 28
    weights: {silence: 0.14, request: -0.04, thanks_bye: -0.03, thanks: -0.02, ack: -0.03, pardon: -0.01}
  prompt=no_other phase=done:
    count: 8
    weights: {silence: -0.06, request: 0.03, thanks_bye: 0.04, bye: 0.02, thanks: -0.02, ack: -0.01}
  prompt=anything_else phase=asking:
    count: 38
    weights: {silence: 0.01, inform: 0.03, instead: -0.01, request: -0.07, confirm: -0.02, reqalts: -0.02,
      thanks_bye: 0.13, bye: -0.01, thanks: -0.02, ack: -0.01, pardon: -0.01}
  prompt=anything_else phase=done:
    count: 25
    weights: {silence: 0.09, request: 0.01, reqalts: -0.02, negate: 0.1, thanks_bye: -0.12, bye: 0.04,
      thanks: -0.07, ack: -0.02, pardon: -0.01}
  prompt=open last_move=silence:
    count: 1578
    weights: {inform: 0.04, affirm_inform: -0.03, hello_inform: -0.01, hello: -0.01}
  prompt=ask_wanted last_move=silence:
    count: 160
    weights: {silence: 0.28, inform: -0.26, pardon: -0.02}
  prompt=ask_wanted last_move=inform:
    count: 694
    weights: {silence: -0.19, inform: -0.02, request: -0.01, thanks_bye: 0.1, pardon: -0.04, change: 0.17}
  prompt=ask_wanted last_move=affirm_inform:
    count: 7
    weights: {silence: 0.12, inform: -0.1, change: -0.02}
  prompt=ask_wanted last_move=request:
    count: 5
    weights: {silence: -0.09, inform: 0.09}
  prompt=ask_wanted last_move=affirm:
    count: 31
    weights: {silence: -0.18, inform: 0.3, thanks_bye: -0.01, change: -0.12}
  prompt=ask_wanted last_move=hello:
    count: 7
    weights: {silence: 0.08, inform: -0.08}
  prompt=ask_wanted last_move=change:
    count: 5
    weights: {silence: -0.02, inform: 0.03}
  prompt=ask_free last_move=silence:
    count: 112
    weights: {silence: 0.01, inform: 0.02, request: -0.02, pardon: -0.01}
  prompt=ask_free last_move=inform:
    count: 722
    weights: {silence: 0.2, inform: -0.03, request: -0.03, confirm: -0.05, reqalts: -0.03, pardon: -0.05}
  prompt=ask_free last_move=affirm_inform:
    count: 17
    weights: {silence: -0.07, inform: 0.07}
  prompt=ask_free last_move=negate_inform:
    count: 5
    weights: {silence: -0.02, inform: 0.02}
  prompt=ask_free last_move=hello_inform:
    count: 8
    weights: {silence: -0.05, inform: 0.05}
  prompt=ask_free last_move=instead:
    count: 11
    weights: {silence: -0.04, inform: 0.05, affirm_inform: -0.01}
  prompt=ask_free last_move=request:
    count: 7
    weights: {silence: -0.07, inform: 0.21, affirm_inform: -0.02, request: -0.12}
  prompt=ask_free last_move=affirm:
    count: 55
    weights: {silence: 0.02, inform: -0.01, pardon: -0.01}
  prompt=ask_free last_move=change:
    count: 9
    weights: {silence: 0.12, inform: -0.12}
  prompt=confirm_right last_move=silence:
    count: 23
    weights: {silence: -0.06, inform: 0.32, affirm_inform: -0.02, request: -0.05, confirm: -0.01, affirm: -0.21,
      thanks_bye: -0.04, bye: 0.14, pardon: -0.04}
  prompt=confirm_right last_move=inform:
    count: 259
    weights: {silence: -0.1, inform: -0.21, affirm_inform: -0.08, request: 0.01, confirm: 0.09, reqalts: -0.01,
      affirm: 0.1, thanks_bye: -0.02, pardon: 0.25, change: -0.03}
  prompt=confirm_right last_move=instead:
    count: 36
    weights: {inform: -0.06, affirm_inform: 0.03, instead: -0.04, request: -0.01, confirm: 0.14, reqalts: -0.05,
      pardon: -0.02}
  prompt=confirm_right last_move=request:
    count: 10
    weights: {silence: 0.08, inform: -0.01, affirm_inform: -0.01, request: -0.08, affirm: 0.03}
  prompt=confirm_right last_move=confirm:
    count: 7
    weights: {silence: -0.01, inform: -0.03, affirm_inform: 0.19, request: -0.05, confirm: -0.19, affirm: 0.1}
  prompt=confirm_right last_move=reqalts:
    count: 23
    weights: {silence: 0.19, inform: -0.01, affirm_inform: -0.09, request: -0.1, reqalts: -0.07, affirm: 0.08}
  prompt=confirm_right last_move=affirm:
    count: 20
    weights: {silence: 0.12, inform: -0.09, affirm_inform: -0.06, request: -0.01, confirm: -0.01, affirm: 0.05,
      pardon: -0.01}
  prompt=confirm_right last_move=negate:
    count: 10
    weights: {silence: -0.07, inform: 0.04, affirm_inform: -0.03, affirm: 0.07, pardon: -0.01}
  prompt=confirm_wrong last_move=silence:
    count: 29
    weights: {silence: 0.13, inform: -0.23, negate_inform: 0.02, request: -0.05, affirm: 0.14, negate: 0.07,
      thanks_bye: -0.07, bye: -0.01, restart: -0.01}
  prompt=confirm_wrong last_move=inform:
    count: 63
    weights: {silence: 0.3, inform: -0.05, request: -0.02, confirm: -0.01, reqalts: -0.01, affirm: -0.1,
      negate: -0.07, thanks_bye: -0.03, restart: -0.01}
  prompt=confirm_wrong last_move=negate_inform:
    count: 6
    weights: {silence: -0.05, inform: 0.05, negate_inform: 0.1, request: -0.01, affirm: -0.07, negate: -0.01}
  prompt=confirm_wrong last_move=instead:
    count: 12
    weights: {silence: -0.09, inform: -0.02, negate_inform: 0.02, affirm: -0.08, negate: 0.04, thanks_bye: 0.15,
      restart: -0.01}
  prompt=confirm_wrong last_move=affirm:
    count: 22
    weights: {silence: -0.17, inform: 0.01, negate_inform: 0.02, request: -0.01, affirm: 0.03, negate: 0.15,
      thanks_bye: -0.01, change: -0.02}
  prompt=confirm_wrong last_move=negate:
    count: 15
    weights: {silence: -0.12, inform: 0.08, negate_inform: 0.11, affirm: -0.08, negate: 0.04, thanks_bye: -0.02,
      change: -0.01}
  prompt=select last_move=silence:
    count: 18
    weights: {silence: 0.12, inform: -0.07, negate_inform: -0.02, negate: -0.02, pardon: -0.01}
  prompt=select last_move=inform:
    count: 77
    weights: {inform: 0.13, negate_inform: 0.04, request: -0.04, reqalts: -0.01, thanks_bye: -0.02, change: -0.08}
  prompt=select last_move=instead:
    count: 6
    weights: {silence: -0.03, inform: 0.04}
  prompt=select last_move=affirm:
    count: 6
    weights: {silence: -0.05, inform: -0.11, negate_inform: -0.01, negate: -0.04, change: 0.21}
  prompt=new_offer last_move=silence:
    count: 128
    weights: {silence: 0.19, inform: -0.03, negate_inform: -0.01, instead: 0.13, request: -0.36, confirm: 0.08,
      reqalts: -0.24, negate: -0.02, thanks_bye: 0.14, thanks: -0.03, ack: 0.09, pardon: 0.08, change: -0.01}
  prompt=new_offer last_move=inform:
    count: 1348
    weights: {silence: -0.25, inform: -0.11, negate_inform: -0.16, instead: 0.06, request: 0.26, confirm: -0.03,
      reqalts: 0.28, negate: 0.08, thanks: -0.11, ack: -0.06, pardon: -0.02, restart: -0.01, change: 0.08}
  prompt=new_offer last_move=affirm_inform:
    count: 14
    weights: {silence: 0.06, inform: -0.01, instead: -0.01, request: -0.03, confirm: 0.03, reqalts: -0.02,
      ack: -0.01, pardon: -0.01, change: -0.01}
  prompt=new_offer last_move=instead:
    count: 245
    weights: {silence: -0.07, inform: -0.28, negate_inform: 0.15, instead: 0.03, request: 0.2, confirm: 0.18,
      reqalts: 0.02, negate: -0.03, thanks: -0.04, ack: -0.08, pardon: -0.05, restart: -0.01, change: -0.04}
  prompt=new_offer last_move=request:
    count: 37
    weights: {silence: 0.25, inform: 0.13, instead: -0.01, request: -0.4, reqalts: 0.16, thanks_bye: -0.09,
      bye: -0.01, thanks: -0.01, change: -0.01}
  prompt=new_offer last_move=confirm:
    count: 18
    weights: {silence: -0.02, inform: 0.11, negate_inform: -0.01, instead: -0.03, request: 0.07, confirm: -0.01,
      reqalts: -0.1, ack: -0.01}
  prompt=new_offer last_move=reqalts:
    count: 177
    weights: {silence: -0.26, instead: -0.02, request: 0.18, confirm: -0.04, reqalts: 0.28, thanks: -0.02,
      ack: -0.04, pardon: -0.06}
  prompt=new_offer last_move=affirm:
    count: 110
    weights: {silence: 0.05, inform: 0.19, negate_inform: -0.01, instead: -0.08, request: -0.02, confirm: -0.06,
      reqalts: -0.02, negate: -0.03, thanks_bye: -0.01, thanks: -0.02, ack: 0.07, pardon: -0.05, change: -0.01}
  prompt=new_offer last_move=negate:
    count: 9
    weights: {silence: 0.17, inform: -0.14, instead: -0.04, request: 0.05, confirm: 0.12, reqalts: -0.14,
      negate: -0.01, ack: -0.01, pardon: -0.01}
  prompt=new_offer last_move=thanks_bye:
    count: 8
    weights: {silence: -0.07, inform: 0.06, request: 0.12, confirm: -0.01, reqalts: -0.04, thanks_bye: 0.04,
      bye: -0.11}
  prompt=new_offer last_move=change:
    count: 19
    weights: {silence: -0.06, inform: -0.02, negate_inform: -0.02, instead: -0.01, request: 0.09, confirm: -0.01,
      reqalts: 0.05, pardon: -0.01}
  prompt=same_offer last_move=silence:
    count: 189
    weights: {silence: -0.08, inform: 0.07, negate_inform: -0.01, instead: -0.05, request: 0.27, confirm: -0.06,
      reqalts: 0.22, negate: -0.02, thanks_bye: -0.06, bye: -0.24, thanks: 0.13, ack: -0.01, pardon: -0.13,
      restart: -0.01, change: -0.01}
  prompt=same_offer last_move=inform:
    count: 183
    weights: {silence: -0.07, inform: 0.27, negate_inform: 0.08, instead: -0.12, request: -0.04, confirm: 0.22,
      reqalts: -0.17, negate: 0.07, thanks_bye: 0.13, bye: -0.08, thanks: -0.12, ack: -0.07, pardon: 0.01,
      restart: -0.04, change: -0.08}
  prompt=same_offer last_move=instead:
    count: 11
    weights: {silence: 0.14, inform: 0.15, negate_inform: -0.02, request: -0.16, confirm: -0.13, reqalts: 0.15,
      thanks_bye: -0.06, bye: -0.02, thanks: -0.02, ack: -0.01, pardon: -0.01}
  prompt=same_offer last_move=request:
    count: 335
    weights: {silence: -0.16, inform: 0.04, instead: -0.08, request: 0.13, reqalts: -0.2, thanks_bye: 0.3,
      bye: -0.06, thanks: 0.1, ack: -0.04, pardon: -0.01}
  prompt=same_offer last_move=confirm:
    count: 12
    weights: {silence: -0.07, inform: -0.15, instead: 0.06, request: 0.23, confirm: 0.02, reqalts: -0.02,
      thanks_bye: -0.04, thanks: -0.02}
  prompt=same_offer last_move=reqalts:
    count: 107
    weights: {silence: 0.04, inform: -0.01, instead: -0.06, request: 0.06, reqalts: -0.04, thanks_bye: -0.07,
      bye: -0.01, thanks: -0.03, ack: -0.02, pardon: 0.14}
  prompt=same_offer last_move=affirm:
    count: 31
    weights: {silence: -0.04, inform: -0.22, negate_inform: -0.01, instead: 0.11, request: 0.06, confirm: 0.03,
      reqalts: 0.11, thanks_bye: -0.06, bye: -0.04, thanks: -0.03, ack: -0.03, pardon: 0.12}
  prompt=same_offer last_move=negate:
    count: 9
    weights: {silence: -0.03, inform: 0.05, instead: 0.13, request: -0.04, confirm: -0.09, reqalts: 0.1,
      negate: -0.03, thanks_bye: -0.04, bye: -0.01, thanks: -0.01, ack: -0.01, pardon: -0.02}
  prompt=same_offer last_move=thanks_bye:
    count: 22
    weights: {silence: 0.38, inform: -0.02, request: -0.16, confirm: -0.02, reqalts: -0.01, thanks_bye: -0.13,
      bye: 0.02, thanks: -0.04, ack: -0.01, pardon: -0.01}
  prompt=same_offer last_move=bye:
    count: 7
    weights: {silence: 0.01, inform: -0.04, instead: -0.02, request: -0.07, reqalts: -0.05, negate: -0.01,
      thanks_bye: 0.12, bye: -0.01, thanks: -0.04, pardon: -0.01, restart: 0.13}
  prompt=same_offer last_move=thanks:
    count: 41
    weights: {silence: -0.15, inform: -0.14, negate_inform: -0.02, instead: -0.06, request: -0.17, confirm: -0.01,
      reqalts: -0.07, thanks_bye: -0.07, bye: 0.52, thanks: 0.13, ack: 0.08, pardon: -0.02, restart: -0.01}
  prompt=same_offer last_move=ack:
    count: 6
    weights: {silence: -0.09, request: -0.02, confirm: -0.02, reqalts: -0.05, thanks_bye: 0.07, bye: -0.09,
      thanks: 0.09, ack: 0.13, pardon: -0.01}
  prompt=same_offer last_move=pardon:
    count: 9
    weights: {silence: 0.05, inform: -0.04, request: 0.12, reqalts: 0.06, thanks_bye: -0.14, bye: 0.03,
      thanks: -0.04, ack: -0.02, pardon: -0.02}
  prompt=answer last_move=request:
    count: 2646
    weights: {silence: 0.15, inform: -0.29, negate_inform: -0.07, request: 0.27, confirm: -0.14, reqalts: -0.07,
      negate: 0.01, thanks_bye: -0.02, bye: 0.08, thanks: 0.05, ack: 0.03, pardon: 0.08, restart: -0.01,
      change: -0.05}
  prompt=answer last_move=confirm:
    count: 35
    weights: {silence: -0.1, inform: 0.21, negate_inform: 0.04, instead: -0.02, request: -0.23, confirm: 0.08,
      reqalts: 0.07, negate: -0.03, thanks_bye: 0.08, bye: -0.03, thanks: -0.01, ack: -0.01, pardon: -0.02,
      change: -0.01}
  prompt=no_match last_move=silence:
    count: 28
    weights: {silence: 0.04, inform: 0.16, instead: -0.18, pardon: -0.02}
  prompt=no_match last_move=inform:
    count: 548
    weights: {silence: -0.15, inform: 0.14, instead: 0.13, request: -0.06, confirm: -0.05, reqalts: 0.09,
      thanks: -0.01, ack: -0.01, pardon: -0.08, change: -0.01}
  prompt=no_match last_move=affirm_inform:
    count: 12
    weights: {silence: -0.04, inform: -0.01, instead: 0.06}
  prompt=no_match last_move=instead:
    count: 15
    weights: {silence: 0.11, inform: 0.05, instead: -0.06, request: -0.06, confirm: -0.02, ack: -0.01}
  prompt=no_match last_move=confirm:
    count: 5
    weights: {silence: -0.01, inform: -0.08, instead: 0.01, request: 0.09}
  prompt=no_match last_move=affirm:
    count: 35
    weights: {silence: 0.24, inform: -0.16, instead: -0.02, request: -0.03, pardon: -0.01}
  prompt=wrong_no_match last_move=silence:
    count: 65
    weights: {silence: -0.16, inform: -0.17, negate_inform: -0.03, instead: -0.01, request: 0.13, reqalts: -0.01,
      negate: 0.1, thanks_bye: -0.12, bye: 0.04, thanks: -0.07, ack: -0.01, pardon: 0.24, restart: 0.1,
      change: -0.02}
  prompt=wrong_no_match last_move=inform:
    count: 240
    weights: {silence: 0.22, inform: 0.05, negate_inform: 0.07, request: -0.13, confirm: -0.01, reqalts: -0.03,
      negate: -0.07, thanks_bye: -0.21, bye: -0.05, thanks: 0.09, pardon: -0.1, restart: 0.06, help: -0.01,
      change: 0.13}
  prompt=wrong_no_match last_move=instead:
    count: 128
    weights: {silence: -0.01, inform: 0.05, negate_inform: -0.14, instead: 0.21, negate: -0.09, thanks_bye: -0.01,
      bye: -0.02, pardon: -0.03, restart: -0.06, help: -0.01, change: 0.09}
  prompt=wrong_no_match last_move=request:
    count: 5
    weights: {silence: 0.05, inform: -0.11, negate_inform: -0.01, instead: -0.01, thanks_bye: 0.09, bye: -0.01,
      thanks: -0.01}
  prompt=wrong_no_match last_move=affirm:
    count: 20
    weights: {silence: -0.04, inform: 0.09, negate_inform: -0.01, instead: 0.03, request: -0.02, reqalts: -0.01,
      negate: -0.03, bye: -0.02, thanks: -0.01, pardon: -0.02, restart: -0.01, change: 0.05}
  prompt=wrong_no_match last_move=negate:
    count: 27
    weights: {silence: 0.18, inform: -0.11, negate_inform: -0.01, instead: -0.09, request: -0.01, negate: 0.03,
      thanks_bye: 0.02, bye: 0.05, thanks: -0.01, pardon: -0.02, restart: -0.02, change: -0.01}
  prompt=wrong_no_match last_move=thanks_bye:
    count: 7
    weights: {silence: -0.16, inform: -0.03, instead: -0.01, request: -0.01, negate: -0.01, thanks_bye: 0.26,
      bye: -0.01, thanks: -0.02, change: -0.01}
  prompt=wrong_no_match last_move=bye:
    count: 5
    weights: {silence: -0.15, inform: -0.06, instead: -0.02, request: -0.01, negate: -0.01, thanks_bye: 0.05,
      bye: 0.06, thanks: 0.15, change: -0.01}
  prompt=wrong_no_match last_move=thanks:
    count: 9
    weights: {silence: 0.08, inform: -0.1, instead: 0.02, negate: -0.03, thanks_bye: 0.13, bye: -0.01,
      thanks: -0.02, pardon: -0.01, restart: -0.01, change: -0.03}
  prompt=wrong_no_match last_move=change:
    count: 6
    weights: {silence: -0.06, inform: 0.13, negate_inform: -0.01, instead: -0.05, negate: -0.01, pardon: -0.01}
  prompt=no_other last_move=silence:
    count: 17
    weights: {silence: -0.13, request: 0.17, thanks_bye: 0.06, bye: -0.04, thanks: -0.03, ack: -0.03,
      pardon: -0.01}
  prompt=no_other last_move=request:
    count: 8
    weights: {silence: 0.07, request: -0.04, thanks_bye: -0.03}
  prompt=no_other last_move=reqalts:
    count: 6
    weights: {silence: 0.06, inform: -0.06, request: 0.02, confirm: -0.01, pardon: -0.01}
  prompt=anything_else last_move=silence:
    count: 13
    weights: {silence: -0.11, inform: 0.09, request: 0.03, confirm: -0.02, reqalts: -0.01, negate: -0.14,
      thanks_bye: 0.08, bye: 0.13, thanks: -0.02, ack: -0.01, pardon: -0.01}
  prompt=anything_else last_move=inform:
    count: 5
    weights: {silence: 0.09, inform: -0.1, instead: -0.02, request: 0.08, confirm: -0.02, thanks_bye: -0.01}
  prompt=anything_else last_move=request:
    count: 30
    weights: {silence: -0.18, inform: -0.01, instead: -0.01, request: 0.22, negate: -0.02, thanks_bye: 0.03,
      bye: -0.01, thanks: -0.02}
  prompt=anything_else last_move=thanks_bye:
    count: 5
    weights: {silence: -0.05, request: -0.04, negate: 0.04, thanks_bye: -0.05, bye: 0.11}
  prompt=anything_else last_move=bye:
    count: 5
    weights: {silence: 0.12, request: -0.05, reqalts: -0.01, negate: 0.15, thanks_bye: -0.09, bye: -0.12,
      thanks: -0.01}
  phase=searching unsaid=0 unshown=0:
    count: 5
    weights: {silence: 0.19, inform: -0.13, affirm: -0.06}
  phase=searching unsaid=0 unshown=1+:
    count: 1696
    weights: {silence: -0.5, inform: -0.08, affirm_inform: 0.04, negate_inform: -0.08, instead: 0.14,
      affirm: 0.35, negate: 0.05, thanks_bye: -0.1, bye: -0.08, pardon: 0.25, restart: 0.05, deny: -0.01,
      deny_inform: -0.01, help: -0.02}
  phase=searching unsaid=1 unshown=0:
    count: 448
    weights: {silence: 0.39, inform: -0.08, affirm_inform: -0.04, negate_inform: -0.05, hello_inform: -0.1,
      instead: 0.15, affirm: -0.27, negate: -0.1, thanks_bye: -0.01, hello: 0.15, pardon: -0.03}
  phase=searching unsaid=1 unshown=1+:
    count: 1283
    weights: {silence: -0.35, inform: -0.09, affirm_inform: 0.13, negate_inform: 0.1, instead: 0.09, affirm: -0.16,
      negate: 0.17, thanks_bye: 0.18, bye: 0.09, pardon: -0.21, restart: -0.04, change: 0.09}
  phase=searching unsaid=2+ unshown=0:
    count: 1661
    weights: {silence: 0.33, inform: 0.21, affirm_inform: -0.06, negate_inform: -0.02, hello_inform: 0.1,
      instead: -0.25, affirm: 0.13, negate: -0.12, thanks_bye: -0.06, bye: -0.07, hello: -0.16, pardon: -0.03}
  phase=searching unsaid=2+ unshown=1+:
    count: 21
    weights: {silence: -0.02, inform: 0.23, instead: -0.1, change: -0.09}
  phase=bad_offer unsaid=0 unshown=1+:
    count: 292
    weights: {silence: 0.09, inform: -0.1, affirm_inform: -0.02, instead: -0.2, request: -0.04, confirm: 0.35,
      reqalts: -0.06, affirm: -0.07, negate: -0.12, thanks_bye: -0.15, bye: 0.03, pardon: 0.12, restart: 0.02,
      help: -0.02, change: 0.15}
  phase=bad_offer unsaid=1 unshown=0:
    count: 33
    weights: {silence: 0.01, inform: 0.19, negate_inform: -0.09, instead: 0.11, request: 0.24, confirm: -0.11,
      reqalts: -0.06, negate: -0.21, thanks_bye: -0.03, pardon: -0.06}
  phase=bad_offer unsaid=1 unshown=1+:
    count: 24
    weights: {silence: -0.06, inform: -0.17, negate_inform: 0.06, instead: 0.17, request: -0.07, confirm: -0.11,
      reqalts: -0.04, negate: 0.22, thanks_bye: 0.19, bye: -0.02, pardon: -0.02, change: -0.15}
  phase=untested_offer unsaid=1 unshown=0:
    count: 153
    weights: {silence: -0.21, inform: -0.18, affirm_inform: -0.03, instead: -0.07, request: 0.3, confirm: 0.11,
      reqalts: -0.03, affirm: 0.07, thanks_bye: 0.08, pardon: -0.04}
  phase=untested_offer unsaid=1 unshown=1+:
    count: 42
    weights: {silence: 0.22, inform: 0.12, instead: -0.06, request: -0.26, confirm: -0.01, reqalts: -0.06,
      pardon: -0.01, change: 0.07}
  phase=untested_offer unsaid=2+ unshown=0:
    count: 31
    weights: {silence: -0.02, inform: 0.16, instead: 0.11, request: -0.12, confirm: -0.09, reqalts: -0.04,
      pardon: -0.01}
  phase=wants_another unsaid=0 unshown=0:
    count: 372
    weights: {silence: -0.22, affirm_inform: -0.07, request: -0.12, reqalts: 0.63, affirm: 0.07, thanks_bye: -0.12,
      bye: -0.07, thanks: -0.05, ack: -0.1, pardon: 0.06}
  phase=wants_another unsaid=0 unshown=1+:
    count: 59
    weights: {silence: 0.22, inform: 0.03, instead: -0.03, request: 0.03, confirm: -0.04, reqalts: -0.28,
      negate: -0.01, thanks_bye: 0.05, bye: 0.13, thanks: -0.04, ack: -0.01, pardon: -0.03}
  phase=asking unsaid=0 unshown=0:
    count: 2740
    weights: {silence: -0.06, inform: -0.15, affirm_inform: 0.13, negate_inform: -0.02, request: 0.38,
      reqalts: 0.11, affirm: -0.13, negate: 0.02, thanks_bye: -0.06, bye: 0.06, thanks: -0.18, pardon: -0.08}
  phase=asking unsaid=0 unshown=1+:
    count: 694
    weights: {silence: 0.1, inform: 0.17, affirm_inform: -0.09, negate_inform: 0.04, instead: -0.03, request: -0.32,
      confirm: -0.07, reqalts: -0.21, affirm: 0.13, negate: 0.04, thanks_bye: 0.15, bye: -0.05, thanks: 0.1,
      ack: -0.01, pardon: 0.06}
  phase=done unsaid=0 unshown=0:
    count: 1477
    weights: {silence: -0.05, request: -0.27, reqalts: 0.01, affirm: -0.06, negate: 0.1, thanks_bye: 0.11,
      bye: -0.07, thanks: 0.31, ack: -0.14, pardon: 0.06}
  phase=done unsaid=0 unshown=1+:
    count: 176
    weights: {silence: 0.1, inform: -0.16, negate_inform: -0.01, instead: -0.05, request: 0.3, confirm: -0.08,
      reqalts: -0.05, affirm: 0.13, negate: -0.03, thanks_bye: -0.14, bye: 0.04, thanks: -0.17, ack: 0.19,
      pardon: -0.05}
  phase=searching pending=1 answered=0:
    count: 1372
    weights: {silence: -0.08, inform: 0.02, affirm_inform: 0.1, negate_inform: -0.02, hello_inform: -0.36,
      instead: -0.05, affirm: 0.1, negate: 0.01, thanks_bye: 0.26, bye: 0.04, hello: 0.12, pardon: -0.16,
      restart: -0.07, help: -0.01, change: 0.11}
  phase=searching pending=2+ answered=0:
    count: 3742
    weights: {silence: 0.12, inform: 0.04, affirm_inform: -0.03, negate_inform: -0.03, hello_inform: 0.36,
      instead: 0.08, affirm: -0.12, negate: -0.01, thanks_bye: -0.25, bye: -0.1, hello: -0.13, pardon: 0.14,
      restart: 0.08, deny: -0.01, deny_inform: -0.01, help: -0.02, change: -0.11}
  phase=bad_offer pending=0 answered=2+:
    count: 11
    weights: {silence: 0.01, inform: -0.22, negate_inform: -0.03, instead: 0.09, request: -0.13, confirm: 0.08,
      reqalts: -0.02, negate: 0.15, thanks_bye: 0.04, bye: 0.05, pardon: -0.02, change: -0.01}
  phase=bad_offer pending=1 answered=0:
    count: 49
    weights: {silence: -0.12, inform: -0.13, affirm_inform: -0.01, negate_inform: -0.12, instead: 0.01,
      request: 0.58, reqalts: -0.08, affirm: -0.06, negate: -0.05, thanks_bye: 0.07, bye: -0.02, pardon: 0.13,
      restart: -0.01, change: -0.17}
  phase=bad_offer pending=1 answered=1:
    count: 38
    weights: {silence: 0.2, inform: -0.06, affirm_inform: -0.01, negate_inform: -0.03, instead: 0.43,
      request: -0.14, confirm: 0.07, reqalts: -0.08, affirm: -0.15, negate: -0.09, thanks_bye: -0.02,
      bye: -0.02, pardon: -0.04, restart: -0.01, change: -0.06}
  phase=bad_offer pending=2+ answered=0:
    count: 167
    weights: {silence: 0.06, inform: 0.11, affirm_inform: -0.02, negate_inform: 0.06, instead: -0.46,
      request: -0.01, confirm: 0.04, reqalts: 0.07, affirm: -0.02, negate: 0.05, thanks_bye: 0.04, bye: -0.03,
      pardon: -0.11, restart: 0.06, help: -0.01, change: 0.17}
  phase=bad_offer pending=2+ answered=1:
    count: 79
    weights: {silence: -0.17, inform: 0.35, affirm_inform: 0.03, negate_inform: 0.14, instead: 0.08, request: -0.3,
      confirm: 0.06, reqalts: -0.05, affirm: 0.04, negate: -0.17, thanks_bye: -0.09, bye: -0.03, pardon: 0.08,
      restart: -0.01, change: 0.07}
  phase=untested_offer pending=1 answered=0:
    count: 75
    weights: {silence: 0.06, inform: -0.06, affirm_inform: -0.01, instead: -0.03, request: -0.09, reqalts: 0.12,
      affirm: 0.03, pardon: -0.02}
  phase=untested_offer pending=1 answered=1:
    count: 7
    weights: {silence: 0.02, inform: -0.16, request: 0.17, confirm: -0.01, reqalts: -0.01, pardon: -0.01}
  phase=untested_offer pending=2+ answered=0:
    count: 135
    weights: {silence: -0.12, inform: 0.2, affirm_inform: -0.02, instead: 0.04, request: -0.11, confirm: 0.09,
      reqalts: -0.22, affirm: 0.04, thanks_bye: 0.08, pardon: -0.03, change: 0.07}
  phase=untested_offer pending=2+ answered=1:
    count: 6
    weights: {silence: 0.09, inform: 0.17, instead: -0.02, request: -0.17, confirm: -0.06, reqalts: -0.01}
  phase=wants_another pending=1 answered=0:
    count: 131
    weights: {silence: 0.16, inform: -0.01, affirm_inform: -0.03, instead: -0.01, request: 0.19, confirm: -0.11,
      reqalts: -0.01, affirm: -0.08, bye: 0.08, thanks: -0.1, ack: -0.02, pardon: -0.06}
  phase=wants_another pending=1 answered=1:
    count: 25
    weights: {silence: -0.14, inform: 0.14, request: 0.12, reqalts: 0.01, thanks_bye: -0.02, bye: -0.01,
      thanks: -0.05, ack: -0.02, pardon: -0.03}
  phase=wants_another pending=1 answered=2+:
    count: 6
    weights: {silence: 0.07, inform: -0.03, request: 0.08, reqalts: -0.07, thanks_bye: -0.01, thanks: -0.02,
      ack: -0.01, pardon: -0.01}
  phase=wants_another pending=2+ answered=0:
    count: 254
    weights: {silence: 0.06, inform: -0.05, affirm_inform: -0.05, instead: -0.02, request: -0.38, confirm: 0.06,
      reqalts: 0.24, affirm: 0.16, negate: -0.01, thanks_bye: -0.04, bye: -0.02, thanks: -0.05, ack: -0.06,
      pardon: 0.16}
  phase=wants_another pending=2+ answered=1:
    count: 14
    weights: {silence: -0.14, inform: -0.03, request: -0.13, reqalts: 0.2, thanks_bye: -0.01, thanks: 0.13,
      ack: -0.01, pardon: -0.02}
  phase=asking pending=1 answered=0:
    count: 619
    weights: {silence: -0.13, inform: 0.08, affirm_inform: -0.06, negate_inform: 0.07, request: 0.03,
      confirm: -0.07, reqalts: 0.12, affirm: 0.13, negate: 0.06, thanks_bye: 0.06, bye: -0.04, thanks: -0.33,
      ack: 0.09, pardon: -0.01}
  phase=asking pending=1 answered=1:
    count: 699
    weights: {silence: 0.24, inform: -0.34, affirm_inform: 0.1, instead: -0.03, request: 0.03, confirm: 0.09,
      reqalts: 0.07, affirm: -0.2, thanks_bye: 0.2, bye: -0.02, thanks: 0.08, ack: -0.06, pardon: -0.17}
  phase=asking pending=1 answered=2+:
    count: 336
    weights: {silence: -0.11, inform: -0.1, instead: -0.02, request: -0.26, confirm: -0.03, reqalts: -0.18,
      thanks_bye: 0.3, bye: -0.01, thanks: 0.41, ack: -0.16, pardon: 0.16}
  phase=asking pending=2+ answered=0:
    count: 1457
    weights: {silence: 0.13, inform: 0.07, affirm_inform: -0.01, negate_inform: -0.04, instead: 0.12,
      request: 0.01, reqalts: -0.08, affirm: 0.02, thanks_bye: -0.35, bye: 0.08, thanks: -0.24, ack: 0.2,
      pardon: 0.06}
  phase=asking pending=2+ answered=1:
    count: 294
    weights: {silence: -0.44, inform: 0.32, instead: -0.1, request: 0.51, confirm: -0.07, reqalts: -0.02,
      affirm: 0.05, thanks_bye: -0.14, thanks: 0.02, ack: -0.07, pardon: -0.05}
  phase=asking pending=2+ answered=2+:
    count: 29
    weights: {silence: 0.34, inform: -0.01, request: -0.26, reqalts: -0.02, thanks: -0.02, ack: -0.02,
      pardon: -0.02}
  phase=done pending=0 answered=1:
    count: 461
    weights: {silence: 0.04, inform: -0.06, negate_inform: -0.01, instead: -0.01, request: 0.07, confirm: -0.05,
      reqalts: 0.01, affirm: 0.07, negate: -0.02, thanks_bye: -0.17, bye: -0.13, thanks: 0.17, ack: -0.08,
      pardon: 0.17}
  phase=done pending=0 answered=2+:
    count: 1190
    weights: {silence: 0.05, inform: -0.11, instead: -0.04, request: 0.14, confirm: -0.03, reqalts: -0.05,
      negate: 0.09, thanks_bye: -0.11, bye: 0.1, thanks: -0.02, ack: 0.13, pardon: -0.15}
