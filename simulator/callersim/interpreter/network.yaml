format: 1
source: >-
  The transitions and the thresholds are from Shin 2008, table 6.5 and sections 6.3.1 and 6.4.1, and
  `low_confidence` is assumed. The chances of a retry, which the thesis gives only as a plot, are counted
  in 3,000 simulated first calls of `transonics` at wer=0.39, without feedback.
retries:
  accommodating: {high: 0.058, low: 0.539, sure: 0.151, unsure: 0.305}
  normal: {high: 0.136, low: 0.695, sure: 0.220, unsure: 0.440}
  picky: {high: 0.234, low: 0.805, sure: 0.302, unsure: 0.571}
