format: 1
source: >-
  The transitions and the thresholds are from Shin 2008, table 6.5 and sections 6.3.1 and 6.4.1, and
  `low_confidence` is assumed. The chances of a retry, which the thesis gives only as a plot, are counted
  in 3,000 simulated first calls of `transonics` at wer=0.39, without feedback.
retries:
  accommodating: {high: 0.057, low: 0.52, sure: 0.146, unsure: 0.284}
  normal: {high: 0.128, low: 0.691, sure: 0.219, unsure: 0.423}
  picky: {high: 0.22, low: 0.793, sure: 0.283, unsure: 0.544}
