# The intercept and the six weights of `alpha="learned"`, fitted on simulated calls by
# callersim.learn_alpha(scenario="quiz", calls=50_000, seed=1).
format: 1
weights: [0.68, -0.35, 2.89, -0.37, 2.07, 0.85, -1.94]
