# The eight people of the feedback trial in Shin 2008, section 6.4.2.
format: 1
population: {picky: 7, accommodating: 1}
length: {after_error: -0.3, after_success: 0.1}
