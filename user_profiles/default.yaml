# The callers of DSTC2 as a population. Everything but the mix comes from `dstc2`.
format: 1
sources:
  population: >-
    calibrated, so that the mix acquiesces and changes its request about as often as DSTC2 train;
    few of its paid callers gave in as readily as `accommodating` does
population: {accommodating: 5, normal: 70, picky: 25}
