# What `test` uses unless it is given a profile. Real callers seldom change a value on a clean line,
# so without the probing ones a bot that ignores corrections could pass hundreds of calls.
format: 1
sources:
  population: assumed
population: {default: 9, probing: 1}
