# A real voice, a noisy telephone line, and a real recogniser. It needs the `speech` extra.
format: 1
speech:
  voices: [en_US-ljspeech-medium, en_US-john-medium]
  telephone: true
  snr: 20
  recogniser: openai/whisper-base
