# Puts up with a few errors, and corrects the rest.
format: 1
extends: dstc2
sources:
  leanings: calibrated, so that `default` matches DSTC2 train
leanings: {acquiesce: -0.2, change_request: -0.2}
