format: 1
source: >-
  The transitions and the thresholds are from Shin 2008, table 6.5 and sections 6.3.1 and 6.4.1, and
  `low_confidence` is assumed. The chances of a retry, which the thesis gives only as a plot, are counted
  in 3,000 simulated first calls of `transonics` at wer=0.39, without feedback.
retries:
  accommodating: {high: 0.027, low: 0.546, sure: 0.137, unsure: 0.280}
  normal: {high: 0.125, low: 0.705, sure: 0.216, unsure: 0.436}
  picky: {high: 0.233, low: 0.811, sure: 0.303, unsure: 0.573}
