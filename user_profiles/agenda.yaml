# An agenda-based user, the usual baseline of the field. Its agenda is its goal in
# order: constraints, then requests, then goodbye. Questions and corrections go on top, and it pops
# one to three items a turn. It is never silent, and says nothing that is not on the agenda.
format: 1
extends: reference
moves:
  always:
    weights: {silence: -20, pardon: -20, hello: -20, hello_inform: -20, thanks: -20, ack: -20,
      confirm: -20, instead: -20, reqalts: -15, thanks_bye: -20, bye: 5, help: -20}
  prompt=confirm_right: {weights: {affirm: 10, affirm_inform: 10}}
  prompt=confirm_wrong: {weights: {negate: 0, negate_inform: 10}}
  prompt=ask_wanted: {weights: {inform: 20}}
  prompt=ask_free: {weights: {inform: 20}}
  phase=wants_another: {weights: {reqalts: 20, request: -10, inform: -10}}
  phase=untested_offer: {weights: {inform: 10}}
  phase=asking: {weights: {request: 10}}
  phase=done: {weights: {bye: 10}}
slots:
  inform: {weights: {asked_wanted: 20, asked_free: 20, wrong: 16, relaxed: 16, unsaid: 4, first: 8}}
  inform_more:
    weights: {stop: 12.5, stop_when_open: 0, stop_when_asked: 0, stop_after_two: 0.5, wrong: 16,
      asked_wanted: 20, unsaid: 4, first: 8}
  request: {weights: {pending: 8, unanswered: 12, first: 8}}
  request_more: {weights: {stop: 16.5, pending: 8, unanswered: 8, first: 8}}
