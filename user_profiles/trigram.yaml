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
    count: 4401
    weights: {asked_wanted: 3.35, asked_free: 2.59, said_last: 0.62}
  inform_more:
    count: 5738
    weights: {asked_wanted: 3.31, asked_free: 0.17, said_last: -0.36, stop: 2.65, stop_when_open: -2.71,
      stop_when_asked: 1.08}
  instead:
    count: 481
    weights: {said_last: 1.74}
  request:
    count: 3090
    weights: {said_last: -0.17}
  request_more:
    count: 3634
    weights: {said_last: -1.98, stop: 2.47, stop_when_open: -0.15, stop_when_asked: 0.6}
  confirm:
    count: 69
    weights: {said_last: -0.51}
moves:
  always:
    count: 11605
    weights: {silence: 1.67, inform: 2.58, affirm_inform: -0.48, negate_inform: -0.73, hello_inform: -1.09,
      instead: 0.36, request: 1.52, confirm: -0.14, reqalts: -0.07, affirm: 0.13, negate: -0.09, thanks_bye: 1.15,
      bye: -0.07, thanks: -0.26, hello: -1.04, ack: -1.04, pardon: -1.01, restart: -1.38}
  act=open:
    count: 1612
    weights: {silence: 0.84, inform: 1.28, affirm_inform: 0.81, negate_inform: -0.27, hello_inform: 0.8,
      instead: -0.23, request: -0.55, confirm: -0.38, reqalts: -0.4, affirm: -0.21, negate: -0.33, thanks_bye: -0.72,
      bye: -0.27, thanks: -0.29, hello: 0.53, ack: -0.22, pardon: -0.22, restart: -0.17}
  act=request:
    count: 2003
    weights: {silence: 1.04, inform: 2.58, affirm_inform: -0.26, negate_inform: -0.13, hello_inform: -0.17,
      instead: -0.3, request: -0.61, confirm: -0.33, reqalts: -0.35, affirm: 0.06, negate: -0.13, thanks_bye: -0.41,
      bye: -0.28, thanks: -0.15, hello: -0.08, ack: -0.17, pardon: -0.18, restart: -0.13}
  act=confirm:
    count: 582
    weights: {silence: -0.32, inform: -0.52, affirm_inform: 0.9, negate_inform: 0.92, hello_inform: -0.29,
      instead: -0.67, request: -0.92, confirm: -0.36, reqalts: -0.34, affirm: 2.68, negate: 1.52, thanks_bye: -0.71,
      bye: -0.49, thanks: -0.51, hello: -0.3, ack: -0.3, pardon: -0.07, restart: -0.23}
  act=offer:
    count: 3268
    weights: {silence: 0.06, inform: -0.47, affirm_inform: -0.83, negate_inform: -0.56, hello_inform: -0.65,
      instead: -0.16, request: 1.85, confirm: 1.32, reqalts: 1.54, affirm: -0.83, negate: -0.57, thanks_bye: 0.33,
      bye: 0.18, thanks: 0.07, hello: -0.46, ack: -0.21, pardon: -0.25, restart: -0.39}
  act=answer:
    count: 2784
    weights: {silence: -0.13, inform: -0.42, affirm_inform: -0.45, negate_inform: -0.29, hello_inform: -0.36,
      instead: -0.23, request: 1.26, confirm: -0.01, reqalts: -0.09, affirm: -0.68, negate: -0.56, thanks_bye: 1.38,
      bye: 0.68, thanks: 0.51, hello: -0.3, ack: 0.03, pardon: -0.02, restart: -0.3}
  act=no_match:
    count: 1267
    weights: {silence: 0.36, inform: 0.55, affirm_inform: -0.5, negate_inform: -0.29, hello_inform: -0.34,
      instead: 2.15, request: -0.2, confirm: -0.31, reqalts: -0.23, affirm: -0.65, negate: -0.43, thanks_bye: 0.41,
      bye: -0.09, thanks: 0.28, hello: -0.35, ack: -0.09, pardon: -0.19, restart: -0.09}
  act=anything_else:
    count: 79
    weights: {silence: -0.24, inform: -0.36, affirm_inform: -0.12, negate_inform: -0.1, hello_inform: -0.07,
      instead: -0.15, request: 0.82, confirm: -0.05, reqalts: -0.17, affirm: -0.2, negate: 0.43, thanks_bye: 0.41,
      bye: 0.23, thanks: -0.15, hello: -0.07, ack: -0.07, pardon: -0.08, restart: -0.05}
  act=reject:
    count: 10
    weights: {silence: 0.06, inform: -0.06, affirm_inform: -0.02, negate_inform: -0.02, hello_inform: -0.01,
      instead: -0.05, request: -0.14, confirm: -0.01, reqalts: -0.03, affirm: -0.04, negate: -0.03, thanks_bye: 0.45,
      bye: -0.03, thanks: -0.03, hello: -0.01, ack: -0.01, pardon: -0.01, restart: -0.01}
  act=open last_move=silence:
    count: 1612
    weights: {silence: 0.84, inform: 1.28, affirm_inform: 0.81, negate_inform: -0.27, hello_inform: 0.8,
      instead: -0.23, request: -0.55, confirm: -0.38, reqalts: -0.4, affirm: -0.21, negate: -0.33, thanks_bye: -0.72,
      bye: -0.27, thanks: -0.29, hello: 0.53, ack: -0.22, pardon: -0.22, restart: -0.17}
  act=request last_move=silence:
    count: 297
    weights: {silence: 1.27, inform: 0.04, affirm_inform: -0.07, negate_inform: -0.06, hello_inform: -0.04,
      instead: -0.03, request: -0.28, confirm: -0.09, reqalts: -0.09, affirm: 0.06, negate: -0.11, thanks_bye: -0.25,
      bye: -0.1, thanks: -0.09, hello: -0.05, ack: -0.04, pardon: -0.04, restart: -0.03}
  act=request last_move=inform:
    count: 1498
    weights: {silence: 0.24, inform: 1.03, affirm_inform: -0.15, negate_inform: -0.03, hello_inform: -0.09,
      instead: -0.29, request: -0.08, confirm: -0.19, reqalts: -0.2, affirm: 0.13, negate: 0.06, thanks_bye: -0.08,
      bye: -0.11, thanks: 0.01, hello: 0.01, ack: -0.1, pardon: -0.1, restart: -0.07}
  act=request last_move=affirm_inform:
    count: 25
    weights: {silence: -0.06, inform: 0.22, affirm_inform: -0.01, negate_inform: -0.01, instead: -0.01,
      request: -0.03, confirm: -0.01, reqalts: -0.01, affirm: -0.02, negate: -0.01, thanks_bye: -0.03,
      bye: -0.01, thanks: -0.01}
  act=request last_move=negate_inform:
    count: 11
    weights: {silence: -0.09, inform: 0.05, instead: 0.12, request: -0.02, affirm: -0.01, negate: -0.01,
      thanks_bye: -0.01}
  act=request last_move=hello_inform:
    count: 10
    weights: {silence: -0.08, inform: 0.15, instead: -0.01, request: -0.01, affirm: -0.01, thanks_bye: -0.01}
  act=request last_move=instead:
    count: 19
    weights: {silence: -0.13, inform: 0.25, instead: -0.01, request: -0.02, confirm: -0.01, reqalts: -0.01,
      affirm: -0.01, negate: -0.01, thanks_bye: -0.02, bye: -0.01, thanks: -0.01}
  act=request last_move=request:
    count: 12
    weights: {silence: -0.09, inform: 0.17, instead: -0.01, request: -0.02, affirm: -0.01, negate: -0.01,
      thanks_bye: -0.01}
  act=request last_move=affirm:
    count: 92
    weights: {silence: -0.06, inform: 0.42, affirm_inform: -0.02, negate_inform: -0.02, hello_inform: -0.01,
      instead: -0.04, request: -0.09, confirm: -0.02, reqalts: -0.03, affirm: -0.05, negate: -0.03, thanks_bye: 0.04,
      bye: -0.03, thanks: -0.03, hello: -0.01, ack: -0.01, pardon: -0.01, restart: -0.01}
  act=request last_move=negate:
    count: 6
    weights: {silence: -0.05, inform: 0.09, request: -0.01, thanks_bye: -0.01}
  act=request last_move=hello:
    count: 11
    weights: {silence: 0.02, inform: 0.06, instead: -0.01, request: -0.02, affirm: -0.01, negate: -0.01,
      thanks_bye: -0.01}
  act=request last_move=change:
    count: 14
    weights: {inform: 0.1, instead: -0.01, request: -0.02, reqalts: -0.01, affirm: -0.01, negate: -0.01,
      thanks_bye: -0.02, bye: -0.01, thanks: -0.01}
  act=confirm last_move=silence:
    count: 55
    weights: {silence: 0.75, inform: 0.13, affirm_inform: -0.09, negate_inform: 0.16, hello_inform: -0.04,
      instead: -0.1, request: -0.22, confirm: -0.08, reqalts: -0.09, affirm: -0.29, negate: 0.27, thanks_bye: -0.2,
      bye: 0.03, thanks: -0.07, hello: -0.04, ack: -0.04, pardon: -0.05, restart: -0.03}
  act=confirm last_move=inform:
    count: 337
    weights: {silence: -0.03, inform: 0.18, affirm_inform: 0.52, negate_inform: 0.3, hello_inform: -0.13,
      instead: -0.22, request: -0.36, confirm: -0.17, reqalts: -0.29, affirm: 0.97, negate: 0.22, thanks_bye: -0.29,
      bye: -0.26, thanks: -0.22, hello: -0.13, ack: -0.13, pardon: 0.15, restart: -0.1}
  act=confirm last_move=affirm_inform:
    count: 5
    weights: {silence: -0.05, inform: 0.01, affirm_inform: 0.1, negate_inform: -0.02, instead: -0.01,
      request: -0.02, confirm: -0.01, reqalts: -0.01, affirm: 0.11, negate: -0.06, thanks_bye: -0.02,
      bye: -0.01, thanks: -0.01}
  act=confirm last_move=negate_inform:
    count: 9
    weights: {silence: -0.1, inform: 0.03, affirm_inform: 0.08, negate_inform: 0.21, hello_inform: -0.01,
      instead: -0.02, request: -0.05, confirm: -0.02, reqalts: -0.02, affirm: -0.14, negate: 0.12, thanks_bye: -0.04,
      bye: -0.02, thanks: -0.01, hello: -0.01, ack: -0.01, pardon: -0.01, restart: -0.01}
  act=confirm last_move=instead:
    count: 48
    weights: {silence: -0.24, inform: -0.1, affirm_inform: 0.26, negate_inform: 0.2, hello_inform: -0.03,
      instead: -0.08, request: -0.18, confirm: 0.05, reqalts: -0.07, affirm: 0.4, negate: 0.08, thanks_bye: -0.05,
      bye: -0.06, thanks: -0.05, hello: -0.03, ack: -0.03, pardon: -0.04, restart: -0.02}
  act=confirm last_move=request:
    count: 12
    weights: {silence: -0.01, inform: -0.12, affirm_inform: 0.07, negate_inform: -0.04, hello_inform: -0.01,
      instead: -0.03, request: 0.29, reqalts: -0.02, affirm: 0.02, negate: -0.02, thanks_bye: -0.05, bye: -0.02,
      thanks: -0.02, hello: -0.01, ack: -0.01, pardon: -0.01, restart: -0.01}
  act=confirm last_move=confirm:
    count: 7
    weights: {silence: -0.07, inform: -0.13, affirm_inform: 0.21, negate_inform: -0.02, instead: -0.01,
      request: -0.03, confirm: -0.01, reqalts: -0.01, affirm: 0.23, negate: -0.07, thanks_bye: -0.03,
      bye: -0.01, thanks: -0.01, ack: -0.01, pardon: -0.01}
  act=confirm last_move=reqalts:
    count: 25
    weights: {silence: 0.02, inform: -0.15, affirm_inform: -0.08, negate_inform: -0.07, hello_inform: -0.01,
      instead: -0.04, request: -0.1, reqalts: 0.32, affirm: 0.54, negate: -0.2, thanks_bye: -0.09, bye: -0.03,
      thanks: -0.03, hello: -0.02, ack: -0.02, pardon: -0.02, restart: -0.01}
  act=confirm last_move=affirm:
    count: 43
    weights: {silence: -0.2, inform: -0.18, affirm_inform: -0.14, negate_inform: 0.11, hello_inform: -0.03,
      instead: -0.07, request: -0.16, confirm: -0.06, reqalts: -0.07, affirm: 0.33, negate: 0.72, thanks_bye: -0.03,
      bye: -0.06, thanks: -0.05, hello: -0.03, ack: -0.03, pardon: -0.03, restart: -0.02}
  act=confirm last_move=negate:
    count: 26
    weights: {silence: -0.22, inform: 0.13, affirm_inform: -0.1, negate_inform: 0.15, hello_inform: -0.02,
      instead: -0.05, request: -0.11, confirm: -0.04, reqalts: -0.04, affirm: 0.04, negate: 0.51, thanks_bye: -0.1,
      bye: -0.04, thanks: -0.03, hello: -0.02, ack: -0.02, pardon: -0.02, restart: -0.01}
  act=confirm last_move=change:
    count: 5
    weights: {silence: -0.05, inform: -0.09, affirm_inform: -0.02, negate_inform: -0.02, instead: -0.01,
      request: -0.02, confirm: -0.01, reqalts: -0.01, affirm: 0.33, negate: -0.05, thanks_bye: -0.02,
      bye: -0.01, thanks: -0.01}
  act=offer last_move=silence:
    count: 350
    weights: {silence: 1.1, inform: 0.38, affirm_inform: -0.15, negate_inform: -0.16, hello_inform: -0.1,
      instead: -0.25, request: -0.25, confirm: -0.29, reqalts: -0.28, affirm: -0.15, negate: -0.07, thanks_bye: 0.24,
      bye: -0.21, thanks: 0.21, hello: 0.09, ack: 0.05, pardon: -0.05, restart: -0.1}
  act=offer last_move=inform:
    count: 1588
    weights: {silence: -0.06, inform: 0.81, affirm_inform: -0.31, negate_inform: -0.13, hello_inform: -0.22,
      instead: -0.11, request: 1.02, confirm: 0.83, reqalts: 1.15, affirm: 0.05, negate: -0.18, thanks_bye: -0.78,
      bye: -0.79, thanks: -0.52, hello: -0.27, ack: -0.23, pardon: -0.05, restart: -0.22}
  act=offer last_move=affirm_inform:
    count: 17
    weights: {silence: -0.05, inform: -0.02, affirm_inform: -0.01, negate_inform: -0.01, hello_inform: -0.01,
      instead: -0.04, request: 0.2, confirm: 0.21, reqalts: -0.13, affirm: -0.02, negate: -0.02, thanks_bye: -0.02,
      bye: -0.04, thanks: -0.03, hello: -0.01, ack: -0.01, pardon: -0.01, restart: -0.01}
  act=offer last_move=negate_inform:
    count: 5
    weights: {silence: -0.05, inform: 0.04, instead: -0.01, request: 0.16, confirm: -0.01, reqalts: -0.04,
      negate: -0.01, thanks_bye: -0.04, bye: -0.01, thanks: -0.01}
  act=offer last_move=instead:
    count: 266
    weights: {silence: -0.43, inform: 0.08, affirm_inform: 0.01, negate_inform: 0.12, hello_inform: -0.07,
      instead: 0.98, request: 0.53, confirm: 0.8, reqalts: -0.33, affirm: -0.18, negate: 0.03, thanks_bye: -0.56,
      bye: -0.34, thanks: -0.27, hello: -0.09, ack: -0.11, pardon: -0.11, restart: -0.07}
  act=offer last_move=request:
    count: 388
    weights: {silence: 0.17, inform: -0.28, affirm_inform: -0.08, negate_inform: -0.08, hello_inform: -0.05,
      instead: -0.3, request: 1.41, confirm: -0.19, reqalts: -0.64, affirm: -0.14, negate: -0.04, thanks_bye: 0.54,
      bye: -0.28, thanks: 0.27, hello: -0.07, ack: -0.09, pardon: -0.09, restart: -0.05}
  act=offer last_move=confirm:
    count: 32
    weights: {silence: -0.15, inform: 0.1, affirm_inform: -0.02, negate_inform: -0.02, hello_inform: -0.01,
      instead: 0.05, request: 0.32, confirm: 0.34, reqalts: -0.2, affirm: -0.03, negate: -0.03, thanks_bye: -0.2,
      bye: -0.06, thanks: -0.05, hello: -0.01, ack: -0.02, pardon: -0.02, restart: -0.01}
  act=offer last_move=reqalts:
    count: 300
    weights: {silence: -0.19, inform: -0.56, affirm_inform: -0.09, negate_inform: -0.1, hello_inform: -0.06,
      instead: 0.02, request: 0.69, confirm: -0.12, reqalts: 1.58, affirm: -0.16, negate: -0.06, thanks_bye: -0.45,
      bye: -0.22, thanks: -0.15, hello: -0.08, ack: -0.1, pardon: 0.01, restart: 0.06}
  act=offer last_move=affirm:
    count: 144
    weights: {silence: -0.19, inform: -0.05, affirm_inform: -0.06, negate_inform: -0.06, hello_inform: -0.04,
      instead: -0.12, request: 0.44, confirm: 0.09, reqalts: 1.0, affirm: 0.01, negate: -0.11, thanks_bye: -0.57,
      bye: -0.21, thanks: -0.16, hello: -0.05, ack: 0.06, pardon: 0.06, restart: -0.04}
  act=offer last_move=negate:
    count: 21
    weights: {silence: 0.17, inform: 0.16, affirm_inform: -0.01, negate_inform: -0.01, hello_inform: -0.01,
      instead: 0.06, request: -0.3, confirm: 0.05, reqalts: 0.13, affirm: -0.02, negate: 0.1, thanks_bye: -0.18,
      bye: -0.05, thanks: -0.04, hello: -0.01, ack: -0.01, pardon: -0.01, restart: -0.01}
  act=offer last_move=thanks_bye:
    count: 32
    weights: {silence: 0.07, inform: -0.3, affirm_inform: -0.02, negate_inform: -0.02, hello_inform: -0.01,
      instead: -0.08, request: -0.61, confirm: -0.07, reqalts: -0.24, affirm: -0.03, negate: -0.04, thanks_bye: 1.44,
      bye: 0.04, thanks: -0.06, hello: -0.02, ack: -0.02, pardon: -0.02, restart: -0.01}
  act=offer last_move=bye:
    count: 10
    weights: {silence: -0.01, inform: -0.17, affirm_inform: -0.01, negate_inform: -0.01, instead: -0.03,
      request: -0.37, confirm: -0.03, reqalts: -0.1, affirm: -0.01, negate: -0.01, thanks_bye: 0.35, bye: 0.34,
      thanks: -0.02, hello: -0.01, ack: -0.01, pardon: -0.01, restart: 0.12}
  act=offer last_move=thanks:
    count: 60
    weights: {silence: -0.34, inform: -0.65, affirm_inform: -0.05, negate_inform: -0.05, hello_inform: -0.03,
      instead: -0.18, request: -1.3, confirm: -0.14, reqalts: -0.48, affirm: -0.08, negate: -0.08, thanks_bye: 0.69,
      bye: 2.01, thanks: 0.61, hello: -0.04, ack: 0.19, pardon: -0.05, restart: -0.03}
  act=offer last_move=ack:
    count: 11
    weights: {silence: -0.12, inform: -0.07, affirm_inform: -0.01, negate_inform: -0.01, instead: -0.03,
      request: -0.14, confirm: -0.03, reqalts: -0.1, affirm: -0.01, negate: -0.01, thanks_bye: 0.24, bye: -0.03,
      thanks: 0.22, hello: -0.01, ack: 0.12, pardon: -0.01}
  act=offer last_move=pardon:
    count: 12
    weights: {silence: 0.09, inform: 0.03, affirm_inform: -0.01, negate_inform: -0.01, instead: -0.03,
      request: -0.08, confirm: -0.03, reqalts: 0.12, affirm: -0.01, negate: -0.01, thanks_bye: -0.1, bye: 0.09,
      thanks: -0.02, hello: -0.01, ack: -0.01, pardon: -0.01}
  act=offer last_move=change:
    count: 20
    weights: {silence: -0.17, inform: 0.24, affirm_inform: -0.01, negate_inform: -0.01, hello_inform: -0.01,
      instead: -0.04, request: 0.25, confirm: -0.06, reqalts: -0.03, affirm: -0.02, negate: -0.02, thanks_bye: -0.14,
      bye: -0.04, thanks: 0.09, hello: -0.01, ack: -0.01, pardon: -0.01, restart: -0.01}
  act=answer last_move=request:
    count: 2748
    weights: {silence: 0.17, inform: -1.08, affirm_inform: -0.41, negate_inform: -0.38, hello_inform: -0.34,
      instead: -0.47, request: 1.44, confirm: -0.2, reqalts: -0.36, affirm: -0.63, negate: -0.52, thanks_bye: 1.84,
      bye: 0.82, thanks: 0.61, hello: -0.28, ack: 0.07, pardon: 0.01, restart: -0.29}
  act=answer last_move=confirm:
    count: 36
    weights: {silence: -0.31, inform: 0.65, affirm_inform: -0.03, negate_inform: 0.09, hello_inform: -0.02,
      instead: 0.24, request: -0.19, confirm: 0.19, reqalts: 0.27, affirm: -0.05, negate: -0.04, thanks_bye: -0.46,
      bye: -0.14, thanks: -0.1, hello: -0.02, ack: -0.03, pardon: -0.03, restart: -0.02}
  act=no_match last_move=silence:
    count: 122
    weights: {silence: 0.74, inform: -0.04, affirm_inform: -0.09, negate_inform: -0.08, hello_inform: -0.06,
      instead: -0.55, request: 0.27, confirm: -0.12, reqalts: -0.16, affirm: -0.02, negate: -0.02, thanks_bye: -0.09,
      bye: -0.08, thanks: 0.09, hello: -0.06, ack: 0.04, pardon: 0.16, restart: 0.06}
  act=no_match last_move=inform:
    count: 794
    weights: {silence: 0.2, inform: 1.26, affirm_inform: -0.2, negate_inform: 0.01, hello_inform: -0.14,
      instead: 1.45, request: -0.7, confirm: -0.12, reqalts: 0.01, affirm: -0.29, negate: -0.19, thanks_bye: -0.33,
      bye: -0.38, thanks: -0.1, hello: -0.14, ack: -0.18, pardon: -0.17, restart: -0.02}
  act=no_match last_move=affirm_inform:
    count: 12
    weights: {silence: -0.15, inform: -0.11, affirm_inform: -0.01, negate_inform: -0.01, hello_inform: -0.01,
      instead: 0.6, request: -0.08, confirm: -0.01, reqalts: -0.02, affirm: -0.01, negate: -0.01, thanks_bye: -0.1,
      bye: -0.02, thanks: -0.02, hello: -0.01, ack: -0.01, pardon: -0.01, restart: -0.01}
  act=no_match last_move=negate_inform:
    count: 6
    weights: {silence: 0.03, inform: 0.06, instead: -0.03, request: -0.05, confirm: -0.01, reqalts: -0.01,
      affirm: -0.01, negate: -0.01, thanks_bye: -0.06, bye: -0.01, thanks: -0.01, ack: 0.12}
  act=no_match last_move=instead:
    count: 148
    weights: {silence: -0.24, inform: 0.47, affirm_inform: -0.06, negate_inform: -0.06, hello_inform: -0.04,
      instead: 1.29, request: -0.44, confirm: -0.11, reqalts: -0.01, affirm: -0.1, negate: -0.1, thanks_bye: -0.21,
      bye: -0.14, thanks: -0.16, hello: -0.04, ack: 0.06, pardon: -0.05, restart: -0.04}
  act=no_match last_move=request:
    count: 17
    weights: {silence: -0.05, inform: -0.38, affirm_inform: -0.01, negate_inform: -0.01, hello_inform: -0.01,
      instead: -0.26, request: 0.88, confirm: -0.01, reqalts: -0.03, affirm: -0.02, negate: -0.02, thanks_bye: 0.05,
      bye: -0.03, thanks: -0.04, hello: -0.01, ack: -0.01, pardon: -0.01, restart: -0.01}
  act=no_match last_move=confirm:
    count: 7
    weights: {silence: -0.1, inform: -0.07, affirm_inform: -0.01, negate_inform: -0.01, instead: 0.15,
      request: 0.06, confirm: 0.11, reqalts: -0.01, affirm: -0.01, negate: -0.01, thanks_bye: -0.07, bye: -0.01,
      thanks: -0.02}
  act=no_match last_move=reqalts:
    count: 12
    weights: {silence: -0.08, inform: -0.25, affirm_inform: -0.01, negate_inform: -0.01, hello_inform: -0.01,
      instead: -0.07, request: 0.46, confirm: -0.01, reqalts: 0.1, affirm: -0.02, negate: -0.02, thanks_bye: -0.01,
      bye: -0.02, thanks: -0.03, hello: -0.01, ack: -0.01, pardon: -0.01, restart: -0.01}
  act=no_match last_move=affirm:
    count: 65
    weights: {silence: -0.09, inform: -0.04, affirm_inform: -0.04, negate_inform: -0.04, hello_inform: -0.03,
      instead: 0.61, request: -0.23, confirm: 0.04, reqalts: 0.03, affirm: -0.07, negate: -0.07, thanks_bye: 0.26,
      bye: -0.09, thanks: -0.11, hello: -0.03, ack: -0.04, pardon: -0.04, restart: -0.03}
  act=no_match last_move=negate:
    count: 31
    weights: {silence: 0.24, inform: 0.1, affirm_inform: -0.02, negate_inform: -0.02, hello_inform: -0.02,
      instead: -0.25, request: -0.2, confirm: -0.04, reqalts: -0.05, affirm: -0.04, negate: 0.08, thanks_bye: 0.05,
      bye: 0.07, thanks: 0.17, hello: -0.02, ack: -0.02, pardon: -0.02, restart: -0.01}
  act=no_match last_move=thanks_bye:
    count: 10
    weights: {silence: -0.16, inform: -0.28, affirm_inform: -0.01, negate_inform: -0.01, hello_inform: -0.01,
      instead: -0.23, request: -0.08, confirm: -0.01, reqalts: -0.02, affirm: -0.01, negate: -0.01, thanks_bye: 0.66,
      bye: -0.02, thanks: 0.22, hello: -0.01, ack: -0.01, pardon: -0.01, restart: -0.01}
  act=no_match last_move=bye:
    count: 5
    weights: {silence: -0.08, inform: -0.22, instead: -0.13, request: -0.04, reqalts: -0.01, affirm: -0.01,
      negate: -0.01, thanks_bye: 0.18, bye: 0.11, thanks: 0.23}
  act=no_match last_move=thanks:
    count: 12
    weights: {silence: 0.13, inform: -0.26, affirm_inform: -0.01, negate_inform: -0.01, hello_inform: -0.01,
      instead: -0.17, request: -0.1, confirm: -0.02, reqalts: -0.02, affirm: -0.02, negate: -0.02, thanks_bye: 0.1,
      bye: 0.34, thanks: 0.09, hello: -0.01, ack: -0.01, pardon: -0.01, restart: -0.01}
  act=no_match last_move=change:
    count: 10
    weights: {silence: -0.12, inform: 0.46, affirm_inform: -0.01, negate_inform: -0.01, instead: -0.19,
      request: 0.05, confirm: -0.01, reqalts: -0.01, affirm: -0.01, negate: -0.01, thanks_bye: -0.08,
      bye: -0.02, thanks: -0.02, ack: -0.01, pardon: -0.01}
  act=anything_else last_move=silence:
    count: 16
    weights: {silence: -0.07, inform: 0.11, affirm_inform: -0.03, negate_inform: -0.02, hello_inform: -0.02,
      instead: -0.06, request: 0.15, confirm: -0.01, reqalts: -0.04, affirm: -0.04, negate: -0.07, thanks_bye: 0.01,
      bye: 0.18, thanks: -0.03, hello: -0.02, ack: -0.02, pardon: -0.02, restart: -0.01}
  act=anything_else last_move=inform:
    count: 8
    weights: {silence: 0.02, inform: 0.01, affirm_inform: -0.01, negate_inform: -0.01, hello_inform: -0.01,
      instead: 0.09, request: 0.09, confirm: -0.02, reqalts: -0.02, affirm: -0.02, negate: -0.03, bye: -0.03,
      thanks: -0.02, hello: -0.01, ack: -0.01, pardon: -0.01, restart: -0.01}
  act=anything_else last_move=request:
    count: 32
    weights: {silence: -0.24, inform: -0.18, affirm_inform: -0.04, negate_inform: -0.03, hello_inform: -0.02,
      instead: -0.08, request: 1.1, confirm: -0.02, reqalts: -0.05, affirm: -0.06, negate: -0.09, thanks_bye: -0.07,
      bye: -0.08, thanks: -0.05, hello: -0.02, ack: -0.02, pardon: -0.02, restart: -0.02}
  act=anything_else last_move=thanks_bye:
    count: 5
    weights: {silence: -0.07, inform: -0.14, affirm_inform: -0.01, negate_inform: -0.01, hello_inform: -0.01,
      instead: -0.02, request: -0.15, reqalts: -0.01, affirm: -0.02, negate: 0.1, thanks_bye: 0.27, bye: 0.1,
      thanks: -0.01, hello: -0.01, ack: -0.01, pardon: -0.01}
  act=anything_else last_move=bye:
    count: 5
    weights: {silence: 0.05, inform: -0.14, affirm_inform: -0.01, negate_inform: -0.01, hello_inform: -0.01,
      instead: -0.02, request: -0.16, reqalts: -0.01, affirm: -0.02, negate: 0.34, thanks_bye: 0.04, bye: -0.02,
      thanks: -0.01, hello: -0.01, ack: -0.01, pardon: -0.01}
