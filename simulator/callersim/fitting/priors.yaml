# What a corpus of paid calls cannot show.

# Shin 2008, tables 3.2 and 3.3: strategies per turn of an error segment. Recovered and unrecovered
# segments are mixed by their turns (78% of 6.7 turns, 22% of 10). `other` is assumed. Each row of
# the recovery table is smoothed with `recovery_weight` turns of these.
recovery: {other: 0.03, repeat: 0.125, rephrase: 0.103, contradict: 0.084, change_request: 0.017,
  start_over: 0.048, scratch: 0.014, ask: 0.039, acquiesce: 0.007, hang_up: 0.016}
recovery_weight: 5

profile:
  sources:
    recovery: fitted on {corpus}, and smoothed toward Shin 2008, tables 3.2 and 3.3
    patience: grace and rise calibrated to Shin 2008, table 3.1; the rest assumed
    attention: fitted on {corpus}
    length: steadiness fitted on {corpus}; the rest calibrated to the lengths in DSTC2 train
    speech: >-
      fitted on {corpus}; disfluency_when_careful from Oviatt, by way of Shin 2008, section 2.2.2;
      hyperarticulation assumed
    strain: disfluent and off_topic calibrated to their word error rates in DSTC2 train; the rest assumed
    timing: counted in DSTC2 train, where jitter spans about four utterances in five; hyperarticulated from Oviatt, by way of Shin 2008; delay assumed
    barge_in: >-
      slips fitted on {corpus}; curves solved from Komatani, Kawahara and Okuno, table 2, with
      b = 1 assumed for the two that do not level off
    habit: assumed
    lists: calibrated to Matsuyama and others, tables 1 and 2
    interpreting: calibrated to Shin 2008, chapters 4 to 6
    traits: fitted on {corpus}; patience and reference assumed
  patience: {grace: 3, rise: 0.03, carry: 0.4, vents: 0.08}
  length: {after_error: -1.0, after_success: 0.2}
  speech: {hyperarticulation: 0.5, disfluency_when_careful: 0.47}
  strain: {hyperarticulated: 1.3, disfluent: 1.5, frustrated: 1.3, off_topic: 3.8, fragment: 1.5,
    barge_in: 1.15, helped: 0.7}
  timing: {jitter: 0.5, hyperarticulated: 1.12}
  barge_in:
    curves:
      - {c: 0.11}
      - {c: 0.19}
      - {c: 0.95, a: 0.95, b: 1}
      - {c: 0.17}
      - {c: 0.741, a: 0.741, b: 6.7}
      - {c: 0.135, a: 0.095, b: 1}
      - {c: 0.04, a: 0.04, b: 49.9}
      - {c: 0.71}
      - {c: 0.493, a: 0.473, b: 5.1}
      - {c: 0.1, a: 0.1, b: 6.4}
      - {c: 0.15, a: 0.04, b: 12.2}
      - {c: 0.23}
  habit: {half_life: 6, strain: 0.55, misses: 0.5, silence: 0.4, volunteers: 2, length: 1.5}
  lists: {cuts_in: 1, reference: 0.215, reference_growth: 1.2, ordinal: 0.25, shape: 2,
    reference_delay: 0.6, content_delay: 1.2}
  interpreting: {tolerance: 0.68, spread: 0.05, drift: 0.1, softness: 0.13, exactness: 0.08,
    repeats: 0.5, repeats_with_practice: 0.6, heeds: 0.2, attends: 0.9, remembers: 0.9}
  traits: {patience: 0.4, reference: 1.2}
