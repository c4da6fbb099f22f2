"""A channel of your own is a plain function: here, a line that drops out now and then."""

import callersim


def bad_line(text, rng):
    kept = [word for word in text.split() if rng.random() > 0.2]
    return [(" ".join(kept), len(kept) / len(text.split()))]


if __name__ == "__main__":
    calls = list(callersim.simulate(channel=bad_line, calls=200))
    print(callersim.transcript(calls[0]))
    print(callersim.summarize(calls))
