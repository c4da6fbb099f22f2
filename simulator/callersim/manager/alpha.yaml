# The intercept and the six weights of `alpha="learned"`, fitted on simulated calls by
# callersim.learn_alpha("quiz", "news", calls=50_000, seed=1).
format: 1
weights: [0.74, -0.37, 2.91, -0.34, 0.94, -0.28, -0.56]
