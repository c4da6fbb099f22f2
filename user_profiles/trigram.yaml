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
    count: 4409
    weights: {asked_wanted: 4.17, asked_free: 2.68, said_last: 0.67}
  inform_more:
    count: 5735
    weights: {asked_wanted: -1.03, asked_free: -2.28, said_last: -0.42, stop: 2.68, stop_when_open: -2.74,
      stop_when_asked: 0.71}
  instead:
    count: 481
    weights: {said_last: 1.79}
  request:
    count: 3108
    weights: {said_last: -0.19}
  request_more:
    count: 3638
    weights: {said_last: -2.11, stop: 2.47, stop_when_open: -0.55, stop_when_asked: 1.41}
  confirm:
    count: 70
    weights: {said_last: -0.88}
moves:
  always:
    count: 11603
    weights: {silence: 2.22, inform: 3.33, affirm_inform: -0.78, negate_inform: -0.96, hello_inform: -1.9,
      instead: 0.4, request: 1.82, confirm: -0.36, reqalts: -0.26, affirm: -0.06, negate: 0.01, thanks_bye: 1.99,
      bye: 0.27, thanks: -0.27, hello: -1.46, ack: -0.38, pardon: -1.29, restart: -2.34}
  act=open:
    count: 1610
    weights: {silence: 1.2, inform: 1.77, affirm_inform: 2.0, negate_inform: -0.84, hello_inform: 2.51,
      instead: -0.42, request: -1.48, confirm: -1.12, reqalts: -1.17, affirm: -0.23, negate: -0.96, thanks: -0.79,
      hello: 1.72, ack: -1.11, pardon: -0.71, restart: -0.37}
  act=request:
    count: 2003
    weights: {silence: 1.66, inform: 3.22, affirm_inform: -0.57, negate_inform: 0.04, hello_inform: -0.26,
      instead: -0.28, request: -0.82, confirm: -0.73, reqalts: -0.77, affirm: 0.91, negate: 0.12, thanks_bye: -0.88,
      bye: -0.61, thanks: 0.04, hello: 0.26, ack: -0.73, pardon: -0.41, restart: -0.18}
  act=confirm:
    count: 582
    weights: {silence: -0.42, inform: -0.82, affirm_inform: 2.14, negate_inform: 2.17, hello_inform: -0.5,
      instead: -1.28, request: -1.31, confirm: -0.38, reqalts: -0.19, affirm: 3.82, negate: 2.4, thanks_bye: -1.47,
      bye: -1.15, thanks: -1.21, hello: -0.66, ack: -1.15, pardon: 0.4, restart: -0.37}
  act=offer:
    count: 3268
    weights: {silence: -0.35, inform: -0.99, affirm_inform: -1.5, negate_inform: -0.74, hello_inform: -1.17,
      instead: -0.03, request: 1.89, confirm: 2.07, reqalts: 2.15, affirm: -1.01, negate: -0.78, thanks_bye: -0.23,
      bye: 0.11, thanks: 0.33, hello: -0.5, ack: 0.9, pardon: -0.02, restart: -0.12}
  act=answer:
    count: 2784
    weights: {silence: -0.36, inform: -0.85, affirm_inform: -0.89, negate_inform: -0.4, hello_inform: -0.73,
      instead: -0.08, request: 2.0, confirm: 0.4, reqalts: 0.39, affirm: -1.63, negate: -1.37, thanks_bye: 1.7,
      bye: 1.2, thanks: 1.25, hello: -0.5, ack: -0.01, pardon: 0.46, restart: -0.57}
  act=no_match:
    count: 1267
    weights: {silence: 0.12, inform: 0.22, affirm_inform: -1.16, negate_inform: -0.36, hello_inform: -0.64,
      instead: 2.7, request: -0.18, confirm: -0.22, reqalts: 0.04, affirm: -1.21, negate: -0.77, thanks_bye: 0.1,
      bye: -0.09, thanks: 0.82, hello: -0.83, ack: 1.0, pardon: -0.09, restart: 0.55}
  act=anything_else:
    count: 79
    weights: {silence: -1.07, inform: -0.74, affirm_inform: -0.34, negate_inform: -0.3, hello_inform: -0.14,
      instead: -0.24, request: 1.3, confirm: -0.16, reqalts: -0.49, affirm: -0.56, negate: 1.49, thanks_bye: 0.44,
      bye: 0.83, thanks: -0.49, hello: -0.2, ack: 1.0, pardon: -0.23, restart: -0.09}
  act=reject:
    count: 10
    weights: {silence: 0.33, inform: -0.15, affirm_inform: -0.06, negate_inform: -0.05, hello_inform: -0.02,
      instead: -0.16, request: -0.49, confirm: -0.04, reqalts: -0.09, affirm: -0.11, negate: -0.12, thanks_bye: 1.35,
      bye: -0.15, thanks: -0.09, hello: -0.03, ack: -0.08, pardon: -0.03, restart: -0.01}
  act=open last_move=silence:
    count: 1610
    weights: {silence: 0.2, inform: 0.3, affirm_inform: 0.33, negate_inform: -0.14, hello_inform: 0.42,
      instead: -0.07, request: -0.25, confirm: -0.19, reqalts: -0.19, affirm: -0.04, negate: -0.16, thanks: -0.13,
      hello: 0.29, ack: -0.19, pardon: -0.12, restart: -0.06}
  act=request last_move=silence:
    count: 297
    weights: {silence: 1.05, inform: -0.45, affirm_inform: -0.02, negate_inform: -0.03, hello_inform: -0.01,
      instead: 0.07, request: -0.19, confirm: -0.03, reqalts: -0.03, affirm: 0.12, negate: -0.09, thanks_bye: -0.2,
      bye: -0.06, thanks: -0.06, hello: -0.02, ack: -0.03, pardon: -0.01, restart: -0.01}
  act=request last_move=inform:
    count: 1499
    weights: {silence: -0.27, inform: 0.24, affirm_inform: -0.06, negate_inform: 0.06, hello_inform: -0.03,
      instead: -0.24, request: 0.16, confirm: -0.08, reqalts: -0.09, affirm: 0.13, negate: 0.15, thanks_bye: 0.02,
      bye: -0.02, thanks: 0.1, hello: 0.08, ack: -0.08, pardon: -0.05, restart: -0.02}
  act=request last_move=affirm_inform:
    count: 25
    weights: {silence: -0.06, inform: 0.13, instead: -0.01, request: -0.01, affirm: -0.01, negate: -0.01,
      thanks_bye: -0.01}
  act=request last_move=negate_inform:
    count: 11
    weights: {silence: -0.11, inform: -0.02, instead: 0.16, request: -0.01, affirm: -0.01, thanks_bye: -0.01}
  act=request last_move=hello_inform:
    count: 10
    weights: {silence: -0.09, inform: 0.12, request: -0.01, thanks_bye: -0.01}
  act=request last_move=instead:
    count: 19
    weights: {silence: -0.15, inform: 0.2, request: -0.01, affirm: -0.01, thanks_bye: -0.01}
  act=request last_move=request:
    count: 11
    weights: {silence: -0.09, inform: 0.13, request: -0.01, affirm: -0.01, thanks_bye: -0.01}
  act=request last_move=affirm:
    count: 92
    weights: {silence: -0.09, inform: 0.17, negate_inform: -0.01, instead: -0.02, request: -0.04, confirm: -0.01,
      reqalts: -0.01, affirm: -0.04, negate: -0.02, thanks_bye: 0.11, bye: -0.01, thanks: -0.01, hello: -0.01,
      ack: -0.01}
  act=request last_move=negate:
    count: 6
    weights: {silence: -0.06, inform: 0.07}
  act=request last_move=hello:
    count: 11
    weights: {silence: 0.04, inform: -0.01, request: -0.01, affirm: -0.01, thanks_bye: -0.01}
  act=request last_move=change:
    count: 14
    weights: {silence: 0.02, inform: 0.02, request: -0.01, affirm: -0.01, thanks_bye: -0.01}
  act=confirm last_move=silence:
    count: 51
    weights: {silence: 0.96, inform: 0.25, affirm_inform: -0.19, negate_inform: 0.1, hello_inform: -0.01,
      instead: -0.04, request: -0.15, confirm: -0.05, reqalts: -0.06, affirm: -0.64, negate: -0.02, thanks_bye: -0.16,
      bye: 0.12, thanks: -0.02, hello: -0.01, ack: -0.02, pardon: -0.04, restart: -0.01}
  act=confirm last_move=inform:
    count: 337
    weights: {inform: 0.21, affirm_inform: 0.26, negate_inform: 0.03, hello_inform: -0.04, instead: -0.03,
      request: -0.17, confirm: -0.05, reqalts: -0.24, affirm: 0.54, negate: -0.16, thanks_bye: -0.17,
      bye: -0.17, thanks: -0.1, hello: -0.05, ack: -0.09, pardon: 0.25, restart: -0.03}
  act=confirm last_move=affirm_inform:
    count: 5
    weights: {silence: -0.05, inform: 0.04, affirm_inform: 0.13, negate_inform: -0.03, request: -0.02,
      reqalts: -0.01, affirm: 0.07, negate: -0.1, thanks_bye: -0.02}
  act=confirm last_move=negate_inform:
    count: 9
    weights: {silence: -0.1, inform: 0.08, affirm_inform: 0.09, negate_inform: 0.25, instead: -0.01, request: -0.03,
      confirm: -0.01, reqalts: -0.01, affirm: -0.28, negate: 0.1, thanks_bye: -0.03, bye: -0.01, pardon: -0.01}
  act=confirm last_move=instead:
    count: 48
    weights: {silence: -0.24, inform: -0.04, affirm_inform: 0.24, negate_inform: 0.16, hello_inform: -0.01,
      instead: -0.03, request: -0.13, confirm: 0.12, reqalts: -0.05, affirm: 0.16, negate: -0.07, thanks_bye: 0.02,
      bye: -0.03, thanks: -0.02, hello: -0.01, ack: -0.02, pardon: -0.03, restart: -0.01}
  act=confirm last_move=request:
    count: 12
    weights: {silence: 0.01, inform: -0.11, affirm_inform: 0.06, negate_inform: -0.08, instead: -0.01,
      request: 0.44, reqalts: -0.02, affirm: -0.12, negate: -0.09, thanks_bye: -0.04, bye: -0.01, thanks: -0.01,
      ack: -0.01, pardon: -0.01}
  act=confirm last_move=confirm:
    count: 7
    weights: {silence: -0.07, inform: -0.14, affirm_inform: 0.27, negate_inform: -0.04, instead: -0.01,
      request: -0.02, confirm: -0.01, reqalts: -0.01, affirm: 0.18, negate: -0.12, thanks_bye: -0.02,
      bye: -0.01, pardon: -0.01}
  act=confirm last_move=reqalts:
    count: 25
    weights: {silence: 0.07, inform: -0.12, affirm_inform: -0.14, negate_inform: -0.12, instead: -0.02,
      request: -0.06, reqalts: 0.46, affirm: 0.39, negate: -0.33, thanks_bye: -0.06, bye: -0.02, thanks: -0.01,
      ack: -0.01, pardon: -0.02}
  act=confirm last_move=affirm:
    count: 43
    weights: {silence: -0.19, inform: -0.13, affirm_inform: -0.23, negate_inform: 0.07, hello_inform: -0.01,
      instead: -0.03, request: -0.11, confirm: -0.03, reqalts: -0.04, affirm: 0.13, negate: 0.64, thanks_bye: 0.04,
      bye: -0.03, thanks: -0.02, hello: -0.01, ack: -0.02, pardon: -0.03}
  act=confirm last_move=negate:
    count: 26
    weights: {silence: -0.23, inform: 0.23, affirm_inform: -0.16, negate_inform: 0.14, instead: -0.02,
      request: -0.08, confirm: -0.02, reqalts: -0.03, affirm: -0.15, negate: 0.47, thanks_bye: -0.08,
      bye: -0.02, thanks: -0.01, hello: -0.01, ack: -0.01, pardon: -0.02}
  act=confirm last_move=ack:
    count: 5
    weights: {silence: -0.06, inform: -0.11, affirm_inform: -0.04, negate_inform: -0.03, request: 0.15,
      reqalts: -0.01, affirm: -0.06, negate: 0.2, thanks_bye: -0.02}
  act=confirm last_move=change:
    count: 5
    weights: {silence: -0.05, inform: -0.09, affirm_inform: -0.03, negate_inform: -0.03, request: -0.01,
      reqalts: -0.01, affirm: 0.34, negate: -0.08, thanks_bye: -0.01}
  act=offer last_move=silence:
    count: 312
    weights: {silence: 1.03, inform: 0.32, affirm_inform: -0.06, negate_inform: -0.1, hello_inform: -0.03,
      instead: -0.33, request: -0.31, confirm: -0.53, reqalts: -0.66, affirm: -0.04, negate: 0.03, thanks_bye: 0.22,
      bye: -0.33, thanks: 0.28, hello: 0.22, ack: 0.34, restart: -0.05}
  act=offer last_move=inform:
    count: 1588
    weights: {silence: -0.15, inform: 0.79, affirm_inform: -0.15, negate_inform: 0.02, hello_inform: -0.07,
      instead: -0.09, request: 0.89, confirm: 0.6, reqalts: 0.96, affirm: 0.35, negate: -0.07, thanks_bye: -0.89,
      bye: -0.95, thanks: -0.63, hello: -0.2, ack: -0.3, pardon: 0.03, restart: -0.13}
  act=offer last_move=affirm_inform:
    count: 17
    weights: {silence: -0.04, negate_inform: -0.01, instead: -0.05, request: 0.2, confirm: 0.27, reqalts: -0.18,
      affirm: -0.01, negate: -0.01, thanks_bye: -0.02, bye: -0.05, thanks: -0.03, ack: -0.05, pardon: -0.01}
  act=offer last_move=negate_inform:
    count: 5
    weights: {silence: -0.06, inform: 0.06, instead: -0.01, request: 0.19, confirm: -0.01, reqalts: -0.06,
      thanks_bye: -0.05, bye: -0.01, thanks: -0.01, ack: -0.02}
  act=offer last_move=instead:
    count: 266
    weights: {silence: -0.37, inform: 0.14, affirm_inform: 0.12, negate_inform: 0.24, hello_inform: -0.02,
      instead: 1.18, request: 0.49, confirm: 0.72, reqalts: -0.45, affirm: -0.13, negate: 0.11, thanks_bye: -0.64,
      bye: -0.41, thanks: -0.32, hello: -0.06, ack: -0.45, pardon: -0.1, restart: -0.03}
  act=offer last_move=request:
    count: 388
    weights: {silence: 0.33, inform: -0.25, affirm_inform: -0.03, negate_inform: -0.05, hello_inform: -0.01,
      instead: -0.33, request: 1.4, confirm: -0.29, reqalts: -0.79, affirm: -0.1, negate: 0.02, thanks_bye: 0.6,
      bye: -0.33, thanks: 0.35, hello: -0.04, ack: -0.37, pardon: -0.08, restart: -0.03}
  act=offer last_move=confirm:
    count: 32
    weights: {silence: -0.14, inform: 0.16, affirm_inform: -0.01, negate_inform: -0.01, instead: 0.08,
      request: 0.34, confirm: 0.39, reqalts: -0.28, affirm: -0.02, negate: -0.02, thanks_bye: -0.25, bye: -0.07,
      thanks: -0.06, hello: -0.01, ack: -0.09, pardon: -0.01}
  act=offer last_move=reqalts:
    count: 300
    weights: {silence: -0.45, inform: -0.6, affirm_inform: -0.04, negate_inform: -0.07, hello_inform: -0.02,
      instead: 0.06, request: 0.63, confirm: -0.19, reqalts: 1.48, affirm: -0.12, negate: -0.01, thanks_bye: -0.53,
      bye: -0.27, thanks: -0.18, hello: -0.05, ack: 0.19, pardon: 0.05, restart: 0.13}
  act=offer last_move=affirm:
    count: 144
    weights: {silence: -0.11, inform: 0.01, affirm_inform: -0.02, negate_inform: -0.04, hello_inform: -0.01,
      instead: -0.12, request: 0.44, confirm: 0.07, reqalts: 1.0, affirm: 0.08, negate: -0.09, thanks_bye: -0.67,
      bye: -0.25, thanks: -0.19, hello: -0.03, ack: -0.15, pardon: 0.1, restart: -0.02}
  act=offer last_move=negate:
    count: 21
    weights: {silence: 0.26, inform: 0.21, affirm_inform: -0.01, negate_inform: -0.01, instead: 0.09,
      request: -0.38, confirm: 0.04, reqalts: 0.13, affirm: -0.02, negate: 0.14, thanks_bye: -0.23, bye: -0.07,
      thanks: -0.05, hello: -0.01, ack: -0.08, pardon: -0.01}
  act=offer last_move=thanks_bye:
    count: 32
    weights: {silence: 0.15, inform: -0.34, affirm_inform: -0.01, negate_inform: -0.01, instead: -0.09,
      request: -0.7, confirm: -0.11, reqalts: -0.33, affirm: -0.02, negate: -0.03, thanks_bye: 1.63, bye: 0.06,
      thanks: -0.07, hello: -0.01, ack: -0.1, pardon: -0.02, restart: -0.01}
  act=offer last_move=bye:
    count: 10
    weights: {inform: -0.22, instead: -0.04, request: -0.48, confirm: -0.05, reqalts: -0.15, affirm: -0.01,
      negate: -0.01, thanks_bye: 0.43, bye: 0.44, thanks: -0.03, ack: -0.04, pardon: -0.01, restart: 0.16}
  act=offer last_move=thanks:
    count: 60
    weights: {silence: -0.32, inform: -0.72, affirm_inform: -0.02, negate_inform: -0.03, hello_inform: -0.01,
      instead: -0.21, request: -1.47, confirm: -0.21, reqalts: -0.62, affirm: -0.06, negate: -0.08, thanks_bye: 0.78,
      bye: 2.25, thanks: 0.77, hello: -0.02, ack: 0.03, pardon: -0.05, restart: -0.01}
  act=offer last_move=ack:
    count: 49
    weights: {silence: -0.31, inform: 0.17, affirm_inform: -0.01, negate_inform: -0.02, hello_inform: -0.01,
      instead: -0.03, request: -0.9, confirm: -0.15, reqalts: 0.05, affirm: -0.04, negate: -0.06, thanks_bye: 0.02,
      bye: -0.03, thanks: 0.16, hello: -0.02, ack: 1.22, pardon: -0.04, restart: -0.01}
  act=offer last_move=pardon:
    count: 12
    weights: {silence: 0.14, inform: 0.05, instead: -0.04, request: -0.12, confirm: -0.04, reqalts: 0.13,
      affirm: -0.01, negate: -0.01, thanks_bye: -0.13, bye: 0.12, thanks: -0.03, ack: -0.04, pardon: -0.01}
  act=offer last_move=change:
    count: 20
    weights: {silence: -0.19, inform: 0.32, negate_inform: -0.01, instead: -0.05, request: 0.27, confirm: -0.09,
      reqalts: -0.06, affirm: -0.01, negate: -0.02, thanks_bye: -0.17, bye: -0.05, thanks: 0.12, hello: -0.01,
      ack: -0.06, pardon: -0.01}
  act=answer last_move=request:
    count: 2748
    weights: {silence: 0.25, inform: -1.05, affirm_inform: -0.14, negate_inform: -0.21, hello_inform: -0.12,
      instead: -0.39, request: 0.81, confirm: -0.21, reqalts: -0.33, affirm: -0.26, negate: -0.21, thanks_bye: 1.09,
      bye: 0.42, thanks: 0.36, hello: -0.07, ack: 0.04, pardon: 0.1, restart: -0.09}
  act=answer last_move=confirm:
    count: 36
    weights: {silence: -0.31, inform: 0.91, affirm_inform: -0.01, negate_inform: 0.15, instead: 0.37,
      request: -0.48, confirm: 0.27, reqalts: 0.39, affirm: -0.01, negate: -0.02, thanks_bye: -0.81, bye: -0.22,
      thanks: -0.15, hello: -0.01, ack: -0.04, pardon: -0.03}
  act=no_match last_move=silence:
    count: 115
    weights: {silence: 0.75, inform: -0.1, affirm_inform: -0.03, negate_inform: -0.06, hello_inform: -0.02,
      instead: -0.74, request: 0.35, confirm: -0.09, reqalts: -0.15, affirm: 0.1, negate: 0.06, thanks_bye: -0.25,
      bye: -0.08, thanks: 0.08, hello: -0.02, ack: -0.18, pardon: 0.26, restart: 0.12}
  act=no_match last_move=inform:
    count: 795
    weights: {silence: 0.15, inform: 1.16, affirm_inform: -0.08, negate_inform: 0.14, hello_inform: -0.05,
      instead: 1.2, request: -0.79, confirm: -0.01, reqalts: 0.11, affirm: -0.15, negate: -0.1, thanks_bye: -0.52,
      bye: -0.47, thanks: -0.21, hello: -0.06, ack: -0.25, pardon: -0.14, restart: 0.06}
  act=no_match last_move=affirm_inform:
    count: 12
    weights: {silence: -0.17, inform: -0.11, negate_inform: -0.01, instead: 0.66, request: -0.09, confirm: -0.01,
      reqalts: -0.02, affirm: -0.01, negate: -0.01, thanks_bye: -0.14, bye: -0.02, thanks: -0.03, ack: -0.04}
  act=no_match last_move=negate_inform:
    count: 6
    weights: {silence: 0.05, inform: 0.08, instead: -0.07, request: -0.05, confirm: -0.01, reqalts: -0.01,
      negate: -0.01, thanks_bye: -0.08, bye: -0.01, thanks: -0.02, ack: 0.14}
  act=no_match last_move=instead:
    count: 148
    weights: {silence: -0.26, inform: 0.51, affirm_inform: -0.02, negate_inform: -0.04, hello_inform: -0.01,
      instead: 1.2, request: -0.49, confirm: -0.08, reqalts: 0.04, affirm: -0.04, negate: -0.07, thanks_bye: -0.29,
      bye: -0.16, thanks: -0.22, hello: -0.02, ack: 0.03, pardon: -0.04, restart: -0.03}
  act=no_match last_move=request:
    count: 16
    weights: {silence: -0.01, inform: -0.44, negate_inform: -0.01, instead: -0.47, request: 1.13, confirm: -0.01,
      reqalts: -0.03, affirm: -0.01, negate: -0.02, thanks_bye: 0.05, bye: -0.04, thanks: -0.06, ack: -0.06,
      pardon: -0.01, restart: -0.01}
  act=no_match last_move=confirm:
    count: 7
    weights: {silence: -0.12, inform: -0.09, instead: 0.15, request: 0.09, confirm: 0.16, reqalts: -0.01,
      negate: -0.01, thanks_bye: -0.1, bye: -0.02, thanks: -0.02, ack: -0.02}
  act=no_match last_move=reqalts:
    count: 12
    weights: {silence: -0.08, inform: -0.31, negate_inform: -0.01, instead: -0.15, request: 0.6, confirm: -0.01,
      reqalts: 0.14, affirm: -0.01, negate: -0.01, thanks_bye: -0.03, bye: -0.03, thanks: -0.04, ack: -0.05,
      pardon: -0.01}
  act=no_match last_move=affirm:
    count: 65
    weights: {silence: -0.04, inform: -0.04, affirm_inform: -0.01, negate_inform: -0.03, hello_inform: -0.01,
      instead: 0.53, request: -0.25, confirm: 0.1, reqalts: 0.08, affirm: -0.03, negate: -0.05, thanks_bye: 0.25,
      bye: -0.11, thanks: -0.16, hello: -0.01, ack: -0.17, pardon: -0.03, restart: -0.02}
  act=no_match last_move=negate:
    count: 31
    weights: {silence: 0.01, inform: 0.05, affirm_inform: -0.01, negate_inform: -0.02, instead: -0.41,
      request: -0.25, confirm: -0.03, reqalts: -0.05, affirm: -0.02, negate: 0.13, bye: 0.09, thanks: 0.2,
      hello: -0.01, ack: 0.34, pardon: -0.02, restart: -0.01}
  act=no_match last_move=thanks_bye:
    count: 10
    weights: {silence: -0.18, inform: -0.35, negate_inform: -0.01, instead: -0.33, request: -0.1, confirm: -0.01,
      reqalts: -0.02, affirm: -0.01, negate: -0.01, thanks_bye: 0.79, bye: -0.02, thanks: 0.29, ack: -0.04,
      pardon: -0.01}
  act=no_match last_move=bye:
    count: 5
    weights: {silence: -0.1, inform: -0.28, instead: -0.2, request: -0.05, reqalts: -0.01, negate: -0.01,
      thanks_bye: 0.22, bye: 0.15, thanks: 0.31, ack: -0.02}
  act=no_match last_move=thanks:
    count: 12
    weights: {silence: -0.09, inform: -0.34, negate_inform: -0.01, instead: -0.29, request: -0.12, confirm: -0.01,
      reqalts: -0.02, affirm: -0.01, negate: -0.01, thanks_bye: 0.09, bye: 0.45, thanks: 0.11, ack: 0.27,
      pardon: -0.01}
  act=no_match last_move=ack:
    count: 11
    weights: {silence: 0.33, inform: -0.29, negate_inform: -0.01, instead: -0.36, request: 0.04, confirm: -0.01,
      reqalts: -0.02, affirm: -0.01, negate: -0.01, thanks_bye: -0.02, bye: 0.13, thanks: -0.04, ack: 0.28,
      pardon: -0.01}
  act=no_match last_move=change:
    count: 10
    weights: {silence: -0.14, inform: 0.56, instead: -0.26, request: 0.08, confirm: -0.01, reqalts: -0.01,
      negate: -0.01, thanks_bye: -0.11, bye: -0.02, thanks: -0.03, ack: -0.03}
  act=anything_else last_move=silence:
    count: 14
    weights: {silence: -0.1, inform: 0.12, affirm_inform: -0.01, negate_inform: -0.01, instead: -0.04,
      request: 0.01, reqalts: -0.02, affirm: -0.02, negate: -0.14, thanks_bye: -0.05, bye: 0.2, thanks: -0.02,
      hello: -0.01, ack: 0.09, pardon: -0.01}
  act=anything_else last_move=inform:
    count: 8
    weights: {silence: -0.06, inform: 0.04, affirm_inform: -0.01, negate_inform: -0.01, instead: 0.14,
      request: 0.02, confirm: -0.01, reqalts: -0.01, affirm: -0.01, negate: -0.08, thanks_bye: -0.06,
      bye: -0.06, thanks: -0.01, ack: 0.12}
  act=anything_else last_move=request:
    count: 32
    weights: {silence: -0.14, inform: -0.12, affirm_inform: -0.02, negate_inform: -0.01, hello_inform: -0.01,
      instead: -0.06, request: 1.06, confirm: -0.01, reqalts: -0.02, affirm: -0.03, negate: -0.19, thanks_bye: -0.17,
      bye: -0.14, thanks: -0.02, hello: -0.01, ack: -0.09, pardon: -0.01}
  act=anything_else last_move=thanks_bye:
    count: 5
    weights: {silence: -0.04, inform: -0.15, instead: -0.02, request: -0.24, reqalts: -0.01, affirm: -0.01,
      negate: 0.1, thanks_bye: 0.29, bye: 0.12, thanks: -0.01, ack: -0.02}
  act=anything_else last_move=bye:
    count: 5
    weights: {silence: -0.04, inform: -0.16, instead: -0.02, request: -0.25, reqalts: -0.01, affirm: -0.01,
      negate: 0.41, thanks_bye: 0.01, bye: -0.04, thanks: -0.01, ack: 0.14}
