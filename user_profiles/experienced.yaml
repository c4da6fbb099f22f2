# Eckert's reference user, much more forthcoming and a little more patient (Shin 2008, table 2.2).
format: 1
extends: reference
most_slots: 4
patience: {grace: 6}
moves:
  prompt=confirm_right: {weights: {affirm_inform: 5}}
slots:
  inform_more: {weights: {stop: 2.5, stop_when_asked: 0, told: -2}}
  request_more: {weights: {stop: 3}}
