# Says one thing at a time, in few words, and soon hangs up. After PyDial's unfriendly user.
format: 1
extends: default
sources:
  all that differs: assumed
most_slots: 1
length: {usual: -1.2}
patience: {grace: 1, rise: 0.1}
