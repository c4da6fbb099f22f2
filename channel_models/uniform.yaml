# The baseline: each word is as likely to go wrong as any other, and becomes any common word.
format: 1
source: assumed; the rate and the shares of the three kinds of error are about DSTC2's
wer: 0.25
unseen: any
hypotheses: 3
confidence: {right: [0.3, 1], one_error: [0.1, 0.8], more_errors: [0.1, 0.8], decay: 0.35}
after:
  clean:
    "[*]": {kept: 750, substituted: 130, deleted: 70, inserted: 50}
