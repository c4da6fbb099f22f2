# Eckert's reference user, hanging up only after 99 turns without progress (Shin 2008, table 2.2).
format: 1
extends: reference
sources:
  patience: from Shin 2008, table 2.2
patience: {grace: 98, rise: 1}
