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
    weights: {asked_wanted: 4.17, asked_free: 2.68, said_last: 0.67}
  inform_more:
    count: 5732
    weights: {asked_wanted: -1.03, asked_free: -2.28, said_last: -0.42, stop: 2.68, stop_when_open: -2.74,
      stop_when_asked: 0.71}
  instead:
    count: 481
    weights: {said_last: 1.78}
  request:
    count: 3110
    weights: {said_last: -0.19}
  request_more:
    count: 3640
    weights: {said_last: -2.11, stop: 2.47, stop_when_open: -0.26, stop_when_asked: 1.41}
  confirm:
    count: 70
    weights: {said_last: -0.88}
moves:
  always:
    count: 11603
    weights: {silence: 2.38, inform: 3.38, affirm_inform: -0.73, negate_inform: -0.91, hello_inform: -1.86,
      instead: 0.46, request: 1.91, confirm: -0.31, reqalts: -0.21, affirm: -0.01, negate: 0.06, thanks_bye: 2.06,
      bye: 0.33, thanks: -0.22, hello: -1.42, ack: -1.39, pardon: -1.24, restart: -2.29}
  act=open:
    count: 1610
    weights: {silence: 1.05, inform: 1.72, affirm_inform: 1.96, negate_inform: -0.87, hello_inform: 2.47,
      instead: -0.47, request: -1.35, confirm: -1.15, reqalts: -1.19, affirm: -0.27, negate: -0.99, thanks: -0.82,
      hello: 1.69, ack: -0.67, pardon: -0.73, restart: -0.38}
  act=request:
    count: 2003
    weights: {silence: 1.54, inform: 3.2, affirm_inform: -0.58, negate_inform: 0.03, hello_inform: -0.26,
      instead: -0.3, request: -0.87, confirm: -0.74, reqalts: -0.78, affirm: 0.9, negate: 0.1, thanks_bye: -0.92,
      bye: -0.63, thanks: 0.03, hello: 0.26, ack: -0.37, pardon: -0.42, restart: -0.19}
  act=confirm:
    count: 582
    weights: {silence: -0.56, inform: -0.83, affirm_inform: 2.13, negate_inform: 2.15, hello_inform: -0.5,
      instead: -1.3, request: -1.37, confirm: -0.4, reqalts: -0.21, affirm: 3.8, negate: 2.34, thanks_bye: -1.51,
      bye: -1.18, thanks: -1.22, hello: -0.66, ack: -0.67, pardon: 0.38, restart: -0.37}
  act=offer:
    count: 3268
    weights: {silence: -0.29, inform: -0.98, affirm_inform: -1.46, negate_inform: -0.7, hello_inform: -1.13,
      request: 1.93, confirm: 2.13, reqalts: 2.19, affirm: -0.97, negate: -0.74, thanks_bye: -0.18, bye: 0.14,
      thanks: 0.39, hello: -0.46, ack: 0.21, pardon: 0.02, restart: -0.09}
  act=answer:
    count: 2784
    weights: {silence: -0.49, inform: -0.89, affirm_inform: -0.91, negate_inform: -0.43, hello_inform: -0.74,
      instead: -0.13, request: 1.92, confirm: 0.38, reqalts: 0.35, affirm: -1.66, negate: -1.4, thanks_bye: 1.64,
      bye: 1.15, thanks: 1.21, hello: -0.52, ack: 0.67, pardon: 0.43, restart: -0.59}
  act=no_match:
    count: 1267
    weights: {silence: 0.18, inform: 0.27, affirm_inform: -1.13, negate_inform: -0.32, hello_inform: -0.62,
      instead: 2.78, request: -0.17, confirm: -0.19, reqalts: 0.09, affirm: -1.18, negate: -0.73, thanks_bye: 0.12,
      bye: -0.06, thanks: 0.86, hello: -0.8, ack: 0.37, pardon: -0.06, restart: 0.57}
  act=anything_else:
    count: 79
    weights: {silence: -0.51, inform: -0.67, affirm_inform: -0.31, negate_inform: -0.27, hello_inform: -0.12,
      instead: -0.18, request: 1.35, confirm: -0.15, reqalts: -0.46, affirm: -0.52, negate: 1.57, thanks_bye: 0.52,
      bye: 0.89, thanks: -0.46, hello: -0.18, ack: -0.19, pardon: -0.21, restart: -0.08}
  act=reject:
    count: 10
    weights: {silence: 0.27, inform: -0.13, affirm_inform: -0.06, negate_inform: -0.05, hello_inform: -0.02,
      instead: -0.16, request: -0.5, confirm: -0.04, reqalts: -0.09, affirm: -0.11, negate: -0.12, thanks_bye: 1.34,
      bye: -0.15, thanks: -0.09, hello: -0.03, ack: -0.03, pardon: -0.03, restart: -0.01}
  act=open last_move=silence:
    count: 1610
    weights: {silence: 0.18, inform: 0.29, affirm_inform: 0.33, negate_inform: -0.14, hello_inform: 0.41,
      instead: -0.08, request: -0.22, confirm: -0.19, reqalts: -0.2, affirm: -0.05, negate: -0.17, thanks: -0.14,
      hello: 0.28, ack: -0.11, pardon: -0.12, restart: -0.06}
  act=request last_move=silence:
    count: 297
    weights: {silence: 1.04, inform: -0.45, affirm_inform: -0.02, negate_inform: -0.03, hello_inform: -0.01,
      instead: 0.07, request: -0.19, confirm: -0.03, reqalts: -0.03, affirm: 0.12, negate: -0.09, thanks_bye: -0.2,
      bye: -0.06, thanks: -0.06, hello: -0.02, ack: -0.01, pardon: -0.02, restart: -0.01}
  act=request last_move=inform:
    count: 1498
    weights: {silence: -0.28, inform: 0.24, affirm_inform: -0.06, negate_inform: 0.05, hello_inform: -0.03,
      instead: -0.24, request: 0.15, confirm: -0.08, reqalts: -0.09, affirm: 0.13, negate: 0.15, thanks_bye: 0.01,
      bye: -0.02, thanks: 0.1, hello: 0.08, ack: -0.04, pardon: -0.05, restart: -0.02}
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
    count: 12
    weights: {silence: -0.1, inform: 0.13, request: -0.01, affirm: -0.01, thanks_bye: -0.01}
  act=request last_move=affirm:
    count: 92
    weights: {silence: -0.09, inform: 0.17, negate_inform: -0.01, instead: -0.02, request: -0.05, confirm: -0.01,
      reqalts: -0.01, affirm: -0.04, negate: -0.02, thanks_bye: 0.11, bye: -0.01, thanks: -0.01, hello: -0.01}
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
    count: 55
    weights: {silence: 0.91, inform: 0.21, affirm_inform: -0.2, negate_inform: 0.08, hello_inform: -0.01,
      instead: -0.05, request: -0.17, confirm: -0.05, reqalts: -0.07, affirm: -0.59, negate: 0.1, thanks_bye: -0.17,
      bye: 0.11, thanks: -0.03, hello: -0.01, ack: -0.01, pardon: -0.05, restart: -0.01}
  act=confirm last_move=inform:
    count: 337
    weights: {silence: -0.01, inform: 0.2, affirm_inform: 0.26, negate_inform: 0.03, hello_inform: -0.04,
      instead: -0.03, request: -0.17, confirm: -0.05, reqalts: -0.24, affirm: 0.53, negate: -0.14, thanks_bye: -0.18,
      bye: -0.17, thanks: -0.1, hello: -0.05, ack: -0.06, pardon: 0.25, restart: -0.03}
  act=confirm last_move=affirm_inform:
    count: 5
    weights: {silence: -0.05, inform: 0.04, affirm_inform: 0.12, negate_inform: -0.03, request: -0.02,
      reqalts: -0.01, affirm: 0.07, negate: -0.09, thanks_bye: -0.02}
  act=confirm last_move=negate_inform:
    count: 9
    weights: {silence: -0.1, inform: 0.07, affirm_inform: 0.08, negate_inform: 0.25, instead: -0.01, request: -0.03,
      confirm: -0.01, reqalts: -0.01, affirm: -0.29, negate: 0.1, thanks_bye: -0.03, bye: -0.01, pardon: -0.01}
  act=confirm last_move=instead:
    count: 48
    weights: {silence: -0.25, inform: -0.04, affirm_inform: 0.24, negate_inform: 0.16, hello_inform: -0.01,
      instead: -0.04, request: -0.13, confirm: 0.12, reqalts: -0.05, affirm: 0.15, negate: -0.06, thanks_bye: 0.02,
      bye: -0.04, thanks: -0.02, hello: -0.01, ack: -0.01, pardon: -0.03, restart: -0.01}
  act=confirm last_move=request:
    count: 12
    weights: {silence: 0.01, inform: -0.12, affirm_inform: 0.06, negate_inform: -0.08, instead: -0.01,
      request: 0.43, reqalts: -0.02, affirm: -0.12, negate: -0.08, thanks_bye: -0.04, bye: -0.01, thanks: -0.01,
      pardon: -0.01}
  act=confirm last_move=confirm:
    count: 7
    weights: {silence: -0.07, inform: -0.14, affirm_inform: 0.27, negate_inform: -0.04, instead: -0.01,
      request: -0.02, confirm: -0.01, reqalts: -0.01, affirm: 0.18, negate: -0.12, thanks_bye: -0.02,
      bye: -0.01, pardon: -0.01}
  act=confirm last_move=reqalts:
    count: 25
    weights: {silence: 0.07, inform: -0.12, affirm_inform: -0.14, negate_inform: -0.12, instead: -0.02,
      request: -0.06, reqalts: 0.46, affirm: 0.39, negate: -0.32, thanks_bye: -0.07, bye: -0.02, thanks: -0.01,
      ack: -0.01, pardon: -0.02}
  act=confirm last_move=affirm:
    count: 43
    weights: {silence: -0.2, inform: -0.13, affirm_inform: -0.23, negate_inform: 0.07, hello_inform: -0.01,
      instead: -0.03, request: -0.11, confirm: -0.03, reqalts: -0.04, affirm: 0.12, negate: 0.65, thanks_bye: 0.04,
      bye: -0.03, thanks: -0.02, hello: -0.01, ack: -0.01, pardon: -0.03}
  act=confirm last_move=negate:
    count: 26
    weights: {silence: -0.24, inform: 0.23, affirm_inform: -0.16, negate_inform: 0.14, instead: -0.02,
      request: -0.08, confirm: -0.02, reqalts: -0.03, affirm: -0.15, negate: 0.48, thanks_bye: -0.08,
      bye: -0.02, thanks: -0.01, hello: -0.01, ack: -0.01, pardon: -0.02}
  act=confirm last_move=change:
    count: 5
    weights: {silence: -0.05, inform: -0.09, affirm_inform: -0.03, negate_inform: -0.03, request: -0.01,
      reqalts: -0.01, affirm: 0.34, negate: -0.08, thanks_bye: -0.01}
  act=offer last_move=silence:
    count: 350
    weights: {silence: 1.08, inform: 0.42, affirm_inform: -0.07, negate_inform: -0.11, hello_inform: -0.03,
      instead: -0.27, request: -0.41, confirm: -0.52, reqalts: -0.44, affirm: -0.06, negate: 0.01, thanks_bye: 0.18,
      bye: -0.27, thanks: 0.23, hello: 0.21, ack: 0.12, pardon: -0.02, restart: -0.06}
  act=offer last_move=inform:
    count: 1588
    weights: {silence: -0.13, inform: 0.81, affirm_inform: -0.15, negate_inform: 0.02, hello_inform: -0.07,
      instead: -0.1, request: 0.84, confirm: 0.58, reqalts: 0.96, affirm: 0.34, negate: -0.07, thanks_bye: -0.92,
      bye: -0.96, thanks: -0.64, hello: -0.2, ack: -0.22, pardon: 0.03, restart: -0.13}
  act=offer last_move=affirm_inform:
    count: 17
    weights: {silence: -0.06, negate_inform: -0.01, instead: -0.05, request: 0.18, confirm: 0.27, reqalts: -0.18,
      affirm: -0.01, negate: -0.01, thanks_bye: -0.02, bye: -0.05, thanks: -0.03, ack: -0.01, pardon: -0.01}
  act=offer last_move=negate_inform:
    count: 5
    weights: {silence: -0.07, inform: 0.06, instead: -0.01, request: 0.18, confirm: -0.01, reqalts: -0.06,
      thanks_bye: -0.05, bye: -0.01, thanks: -0.01}
  act=offer last_move=instead:
    count: 266
    weights: {silence: -0.48, inform: 0.13, affirm_inform: 0.12, negate_inform: 0.23, hello_inform: -0.02,
      instead: 1.15, request: 0.41, confirm: 0.68, reqalts: -0.47, affirm: -0.13, negate: 0.11, thanks_bye: -0.67,
      bye: -0.42, thanks: -0.34, hello: -0.06, ack: -0.11, pardon: -0.11, restart: -0.04}
  act=offer last_move=request:
    count: 388
    weights: {silence: 0.21, inform: -0.24, affirm_inform: -0.03, negate_inform: -0.06, hello_inform: -0.01,
      instead: -0.34, request: 1.33, confirm: -0.3, reqalts: -0.8, affirm: -0.1, negate: 0.01, thanks_bye: 0.56,
      bye: -0.34, thanks: 0.34, hello: -0.04, ack: -0.08, pardon: -0.08, restart: -0.03}
  act=offer last_move=confirm:
    count: 32
    weights: {silence: -0.18, inform: 0.17, affirm_inform: -0.01, negate_inform: -0.01, instead: 0.08,
      request: 0.3, confirm: 0.39, reqalts: -0.28, affirm: -0.02, negate: -0.02, thanks_bye: -0.26, bye: -0.07,
      thanks: -0.06, hello: -0.01, ack: -0.02, pardon: -0.01}
  act=offer last_move=reqalts:
    count: 300
    weights: {silence: -0.2, inform: -0.57, affirm_inform: -0.04, negate_inform: -0.07, hello_inform: -0.02,
      instead: 0.06, request: 0.6, confirm: -0.19, reqalts: 1.5, affirm: -0.12, negate: -0.01, thanks_bye: -0.54,
      bye: -0.27, thanks: -0.18, hello: -0.05, ack: -0.1, pardon: 0.06, restart: 0.13}
  act=offer last_move=affirm:
    count: 144
    weights: {silence: -0.21, inform: 0.01, affirm_inform: -0.02, negate_inform: -0.04, hello_inform: -0.01,
      instead: -0.13, request: 0.37, confirm: 0.06, reqalts: 0.98, affirm: 0.08, negate: -0.1, thanks_bye: -0.69,
      bye: -0.26, thanks: -0.2, hello: -0.03, ack: 0.1, pardon: 0.1, restart: -0.02}
  act=offer last_move=negate:
    count: 21
    weights: {silence: 0.22, inform: 0.22, negate_inform: -0.01, instead: 0.09, request: -0.4, confirm: 0.03,
      reqalts: 0.13, affirm: -0.02, negate: 0.14, thanks_bye: -0.23, bye: -0.07, thanks: -0.05, hello: -0.01,
      ack: -0.01, pardon: -0.01}
  act=offer last_move=thanks_bye:
    count: 32
    weights: {silence: 0.11, inform: -0.33, affirm_inform: -0.01, negate_inform: -0.01, instead: -0.09,
      request: -0.73, confirm: -0.11, reqalts: -0.32, affirm: -0.02, negate: -0.03, thanks_bye: 1.61,
      bye: 0.06, thanks: -0.07, hello: -0.01, ack: -0.02, pardon: -0.02, restart: -0.01}
  act=offer last_move=bye:
    count: 10
    weights: {silence: -0.02, inform: -0.21, instead: -0.04, request: -0.5, confirm: -0.05, reqalts: -0.15,
      affirm: -0.01, negate: -0.01, thanks_bye: 0.43, bye: 0.44, thanks: -0.03, ack: -0.01, pardon: -0.01,
      restart: 0.16}
  act=offer last_move=thanks:
    count: 60
    weights: {silence: -0.4, inform: -0.72, affirm_inform: -0.02, negate_inform: -0.03, hello_inform: -0.01,
      instead: -0.21, request: -1.52, confirm: -0.22, reqalts: -0.63, affirm: -0.06, negate: -0.08, thanks_bye: 0.74,
      bye: 2.23, thanks: 0.75, hello: -0.02, ack: 0.27, pardon: -0.05, restart: -0.02}
  act=offer last_move=ack:
    count: 11
    weights: {silence: -0.16, inform: -0.07, instead: -0.04, request: -0.21, confirm: -0.06, reqalts: -0.14,
      affirm: -0.01, negate: -0.01, thanks_bye: 0.3, bye: -0.04, thanks: 0.3, ack: 0.16, pardon: -0.01}
  act=offer last_move=pardon:
    count: 12
    weights: {silence: 0.12, inform: 0.06, instead: -0.04, request: -0.14, confirm: -0.04, reqalts: 0.14,
      affirm: -0.01, negate: -0.01, thanks_bye: -0.14, bye: 0.12, thanks: -0.03, ack: -0.01, pardon: -0.01}
  act=offer last_move=change:
    count: 20
    weights: {silence: -0.21, inform: 0.33, negate_inform: -0.01, instead: -0.05, request: 0.24, confirm: -0.09,
      reqalts: -0.05, affirm: -0.01, negate: -0.02, thanks_bye: -0.18, bye: -0.05, thanks: 0.12, ack: -0.01,
      pardon: -0.01}
  act=answer last_move=request:
    count: 2748
    weights: {silence: 0.23, inform: -1.06, affirm_inform: -0.14, negate_inform: -0.22, hello_inform: -0.12,
      instead: -0.39, request: 0.8, confirm: -0.21, reqalts: -0.33, affirm: -0.26, negate: -0.22, thanks_bye: 1.09,
      bye: 0.42, thanks: 0.35, hello: -0.08, ack: 0.14, pardon: 0.1, restart: -0.09}
  act=answer last_move=confirm:
    count: 36
    weights: {silence: -0.31, inform: 0.91, affirm_inform: -0.01, negate_inform: 0.15, instead: 0.37,
      request: -0.48, confirm: 0.27, reqalts: 0.39, affirm: -0.01, negate: -0.02, thanks_bye: -0.81, bye: -0.22,
      thanks: -0.15, hello: -0.01, ack: -0.03, pardon: -0.03}
  act=no_match last_move=silence:
    count: 122
    weights: {silence: 0.68, inform: -0.13, affirm_inform: -0.03, negate_inform: -0.06, hello_inform: -0.02,
      instead: -0.81, request: 0.3, confirm: -0.1, reqalts: -0.16, affirm: 0.09, negate: 0.05, thanks_bye: -0.22,
      bye: -0.09, thanks: 0.06, hello: -0.02, ack: 0.08, pardon: 0.26, restart: 0.12}
  act=no_match last_move=inform:
    count: 794
    weights: {silence: 0.11, inform: 1.16, affirm_inform: -0.08, negate_inform: 0.14, hello_inform: -0.05,
      instead: 1.16, request: -0.8, confirm: -0.01, reqalts: 0.11, affirm: -0.15, negate: -0.1, thanks_bye: -0.52,
      bye: -0.47, thanks: -0.21, hello: -0.06, ack: -0.17, pardon: -0.14, restart: 0.06}
  act=no_match last_move=affirm_inform:
    count: 12
    weights: {silence: -0.19, inform: -0.11, negate_inform: -0.01, instead: 0.65, request: -0.09, confirm: -0.01,
      reqalts: -0.02, affirm: -0.01, negate: -0.01, thanks_bye: -0.14, bye: -0.02, thanks: -0.03, ack: -0.01}
  act=no_match last_move=negate_inform:
    count: 6
    weights: {silence: 0.03, inform: 0.08, instead: -0.07, request: -0.05, confirm: -0.01, reqalts: -0.01,
      negate: -0.01, thanks_bye: -0.08, bye: -0.01, thanks: -0.02, ack: 0.16}
  act=no_match last_move=instead:
    count: 148
    weights: {silence: -0.27, inform: 0.49, affirm_inform: -0.02, negate_inform: -0.04, hello_inform: -0.01,
      instead: 1.15, request: -0.5, confirm: -0.08, reqalts: 0.04, affirm: -0.04, negate: -0.07, thanks_bye: -0.29,
      bye: -0.16, thanks: -0.22, hello: -0.02, ack: 0.11, pardon: -0.04, restart: -0.03}
  act=no_match last_move=request:
    count: 17
    weights: {silence: -0.07, inform: -0.46, affirm_inform: -0.01, negate_inform: -0.01, instead: -0.4,
      request: 1.1, confirm: -0.01, reqalts: -0.03, affirm: -0.01, negate: -0.02, thanks_bye: 0.03, bye: -0.04,
      thanks: -0.06, ack: -0.01, pardon: -0.01, restart: -0.01}
  act=no_match last_move=confirm:
    count: 7
    weights: {silence: -0.14, inform: -0.09, instead: 0.15, request: 0.09, confirm: 0.16, reqalts: -0.01,
      negate: -0.01, thanks_bye: -0.1, bye: -0.02, thanks: -0.02}
  act=no_match last_move=reqalts:
    count: 12
    weights: {silence: -0.1, inform: -0.31, negate_inform: -0.01, instead: -0.16, request: 0.6, confirm: -0.01,
      reqalts: 0.14, affirm: -0.01, negate: -0.01, thanks_bye: -0.03, bye: -0.03, thanks: -0.04, ack: -0.01,
      pardon: -0.01}
  act=no_match last_move=affirm:
    count: 65
    weights: {silence: -0.12, inform: -0.05, affirm_inform: -0.01, negate_inform: -0.03, hello_inform: -0.01,
      instead: 0.49, request: -0.26, confirm: 0.1, reqalts: 0.08, affirm: -0.03, negate: -0.05, thanks_bye: 0.24,
      bye: -0.11, thanks: -0.16, hello: -0.01, ack: -0.03, pardon: -0.03, restart: -0.02}
  act=no_match last_move=negate:
    count: 31
    weights: {silence: 0.27, inform: 0.09, affirm_inform: -0.01, negate_inform: -0.02, instead: -0.4,
      request: -0.24, confirm: -0.03, reqalts: -0.04, affirm: -0.02, negate: 0.14, thanks_bye: 0.02, bye: 0.09,
      thanks: 0.21, hello: -0.01, ack: -0.02, pardon: -0.01, restart: -0.01}
  act=no_match last_move=thanks_bye:
    count: 10
    weights: {silence: -0.2, inform: -0.35, negate_inform: -0.01, instead: -0.34, request: -0.1, confirm: -0.01,
      reqalts: -0.02, affirm: -0.01, negate: -0.01, thanks_bye: 0.79, bye: -0.02, thanks: 0.29, ack: -0.01,
      pardon: -0.01}
  act=no_match last_move=bye:
    count: 5
    weights: {silence: -0.11, inform: -0.28, instead: -0.2, request: -0.05, reqalts: -0.01, thanks_bye: 0.23,
      bye: 0.15, thanks: 0.31}
  act=no_match last_move=thanks:
    count: 12
    weights: {silence: 0.15, inform: -0.32, negate_inform: -0.01, instead: -0.28, request: -0.12, confirm: -0.01,
      reqalts: -0.02, affirm: -0.01, negate: -0.01, thanks_bye: 0.1, bye: 0.45, thanks: 0.12, ack: -0.01,
      pardon: -0.01}
  act=no_match last_move=change:
    count: 10
    weights: {silence: -0.16, inform: 0.56, instead: -0.27, request: 0.08, confirm: -0.01, reqalts: -0.01,
      negate: -0.01, thanks_bye: -0.11, bye: -0.02, thanks: -0.03, ack: -0.01}
  act=anything_else last_move=silence:
    count: 16
    weights: {silence: -0.05, inform: 0.2, affirm_inform: -0.01, negate_inform: -0.01, instead: -0.04,
      request: 0.05, reqalts: -0.02, affirm: -0.02, negate: -0.15, thanks_bye: -0.09, bye: 0.19, thanks: -0.02,
      hello: -0.01, ack: -0.01, pardon: -0.01}
  act=anything_else last_move=inform:
    count: 8
    weights: {silence: 0.05, inform: 0.05, affirm_inform: -0.01, negate_inform: -0.01, instead: 0.14,
      request: 0.03, confirm: -0.01, reqalts: -0.01, affirm: -0.01, negate: -0.08, thanks_bye: -0.06,
      bye: -0.06, thanks: -0.01}
  act=anything_else last_move=request:
    count: 32
    weights: {silence: -0.24, inform: -0.11, affirm_inform: -0.02, negate_inform: -0.01, hello_inform: -0.01,
      instead: -0.06, request: 1.06, confirm: -0.01, reqalts: -0.02, affirm: -0.03, negate: -0.19, thanks_bye: -0.18,
      bye: -0.14, thanks: -0.02, hello: -0.01, ack: -0.01, pardon: -0.01}
  act=anything_else last_move=thanks_bye:
    count: 5
    weights: {silence: -0.07, inform: -0.15, instead: -0.02, request: -0.24, reqalts: -0.01, affirm: -0.01,
      negate: 0.1, thanks_bye: 0.29, bye: 0.12, thanks: -0.01}
  act=anything_else last_move=bye:
    count: 5
    weights: {silence: 0.08, inform: -0.16, instead: -0.02, request: -0.25, reqalts: -0.01, affirm: -0.01,
      negate: 0.41, thanks_bye: 0.01, bye: -0.04, thanks: -0.01}
