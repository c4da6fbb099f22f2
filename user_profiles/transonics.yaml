# Doctors at a speech translator, calibrated to Shin 2008, chapters 4 to 6. benchmarks/calibration.py
# has the settings, and prints the figures.
format: 1
sources:
  population: from Shin 2008, section 6.3.1
  calls_per_caller: from Shin 2008, section 5.3.2, in which doctors had two sessions a week for four weeks
  length, traits: calibrated to Shin 2008, tables 5.6 to 5.8
population: {accommodating: 47, normal: 33, picky: 20}
calls_per_caller: 8
length: {after_error: -0.3, after_success: 0.1}
traits: {length: 1}
