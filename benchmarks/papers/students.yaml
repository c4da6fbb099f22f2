# The students of Shin 2008, chapter 5. They accepted less than the professionals of chapter 6 did, at
# about the same quality of recognition, and were not sorted into types. Calibrated.
format: 1
extends: transonics
interpreting: {tolerance: 0.49, spread: 0.1, drift: 0.3, repeats: 0.57}
