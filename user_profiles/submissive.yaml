# Eckert's reference user, who answers questions and volunteers nothing (Shin 2008, table 2.2).
format: 1
extends: reference
most_slots: 1
moves:
  always: {weights: {affirm_inform: -20, hello_inform: -20, confirm: -20, instead: -20}}
  prompt=confirm_right: {weights: {affirm: 20}}
  prompt=confirm_wrong: {weights: {negate: 4}}
slots:
  inform: {weights: {asked_wanted: 20, asked_free: 20}}
