# Callers to a public bus line, calibrated to Komatani, Kawahara and Okuno, and to Matsuyama and
# others for lists. benchmarks/calibration.py has the settings, and prints the figures.
format: 1
extends: dstc2
sources:
  calls_per_caller: from Komatani, Kawahara and Okuno, table 1
  all else that differs: calibrated
calls_per_caller: {1: 306, 2: 130, 3: 69, 4: 31, 5-9: 61, 10-19: 39, 20-29: 13, 30-39: 8, 40-49: 2,
  50-99: 6, 100-199: 1, 200-299: 1, 300-399: 1, 400-499: 2, 500-599: 1}
barge_in: {slips: 0.075}
habit: {half_life: 8, strain: 0.22}
patience: {grace: 0.5, rise: 0.2}
