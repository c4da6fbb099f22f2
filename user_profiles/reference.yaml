# Eckert's reference user: reasonable behaviour by common sense (Shin 2008, table 2.2).
# It has no traits, barge-in, practice or strategies beyond trying again.
format: 1
sources:
  everything: assumed
patience: {grace: 4, rise: 0.1}
moves:
  always:
    weights: {silence: -4, pardon: -5, hello: -5, hello_inform: -3, thanks: -4, ack: -5,
      reqalts: -4, confirm: -2, instead: -1, affirm_inform: -2, bye: -1, help: -5}
  turn=0: {weights: {affirm_inform: -20}}
  prompt=confirm_right: {weights: {affirm: 4, affirm_inform: 3}}
  prompt=confirm_wrong: {weights: {negate: 2, negate_inform: 3}}
  prompt=ask_wanted: {weights: {inform: 4}}
  prompt=ask_free: {weights: {inform: 4}}
  prompt=no_match: {weights: {instead: 2}}
  phase=wants_another: {weights: {reqalts: 8}}
  phase=untested_offer: {weights: {inform: 2}}
  phase=asking: {weights: {request: 3}}
  phase=done: {weights: {thanks_bye: 4, bye: 4}}
slots:
  inform: {weights: {asked_wanted: 8, asked_free: 8, wrong: 5, relaxed: 5, unsaid: 3, grounded: -2, first: 1}}
  inform_more:
    weights: {stop: 5, stop_when_open: -1.5, stop_when_asked: 1, asked_wanted: 8, wrong: 6, unsaid: 4,
      grounded: -2, indifferent: -2, waived: -2}
  instead: {weights: {wrong: 5, relaxed: 5, unsaid: 3, grounded: -2}}
  request: {weights: {pending: 5, unanswered: 6, unshown: 2, first: 2}}
  request_more: {weights: {stop: 6, pending: 4, unanswered: 4, first: 1}}
