"""The commands that train policies and measure them."""

import json
import sys
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

import callersim
from callersim.cli.options import (
    CallsPerCaller,
    Json,
    Seed,
    check_outputs,
    given_of,
    number_or_name,
)
from callersim.schema.errors import InputError

_USUAL_WERS = "0,0.1,0.2,0.3,0.4,0.5"

Env = Annotated[
    str | None, Option(help="A condition of the suite, such as Restaurant-Heavy-v0. See `suite`.")
]
Scenario = Annotated[str | None, Option(help="What callers want: a bundled name or a path.")]
Profiles = Annotated[
    list[str] | None, Option("--profile", help="How callers behave. Repeat it for an even mix.")
]
Channel = Annotated[str | None, Option(help="How they are misheard.")]
Wer = Annotated[
    str | None, Option(metavar="RATE", help="The word error rate, or a range such as 0-0.4.")
]
Register = Annotated[str | None, Option(help="Whether the talk is spoken or typed.")]
MaxTurns = Annotated[int | None, Option(help="Cut calls off after this many turns.")]
Reward = Annotated[str | None, Option(metavar="MODULE:FUNCTION", help="A reward of your own.")]


def train(
    out: Annotated[Path, Option(help="The file for the policy, such as policy.json.")],
    env: Env = None,
    scenario: Scenario = None,
    profile: Profiles = None,
    channel: Channel = None,
    wer: Wer = None,
    register: Register = None,
    calls_per_caller: CallsPerCaller = None,
    max_turns: MaxTurns = None,
    observation: Annotated[str | None, Option(help="What it sees: summary or belief.")] = None,
    actions: Annotated[str | None, Option(help="What it can do: summary or values.")] = None,
    reward: Reward = None,
    steps: Annotated[int | None, Option(help="How long to train.  [default: 3000000]")] = None,
    minutes: Annotated[float | None, Option(help="Or train for this long.")] = None,
    seed: Seed = 0,
    as_json: Json = False,
) -> None:
    """Train a dialogue policy with MaskablePPO. It needs the `rl` extra."""
    import msgspec
    from tqdm import tqdm

    from callersim.schema.files import replacing

    check_outputs([], out)
    settings = _settings(scenario, profile, channel, wer, register, calls_per_caller, max_turns)
    settings |= given_of(observation=observation, actions=actions, reward=reward)
    shape = "{percentage:3.0f}%|{bar}| {elapsed}<{remaining}{postfix}"
    latest: list[Any] = []
    # The draft is opened first, so that a file that cannot be written costs no training.
    with replacing(out) as file, tqdm(total=1, bar_format=shape, delay=1, leave=False) as bar:

        def show(now: Any) -> None:
            latest[:] = [now]
            figures = f"success {now.success_rate:.1%}, reward {now.reward:.1f}"
            bar.set_postfix_str(figures, refresh=False)
            bar.update(now.share - bar.n)

        try:
            policy = callersim.train(
                env, steps=steps, minutes=minutes, seed=seed, on_progress=show, **settings
            )
        except KeyboardInterrupt:
            for now in latest:
                now.policy().save(kept := out.with_stem(f"{out.stem}.stopped"))
                bar.write(f"callersim: the policy so far is in {kept}", file=sys.stderr)
            raise
        file.write(msgspec.json.encode(policy))
    done = msgspec.to_builtins(policy.training)
    told = "Trained for {steps:,} steps in {seconds:.0f} s. Next: callersim evaluate {out}"
    print(json.dumps(done) if as_json else told.format(**done, out=out))


def evaluate(
    policies: Annotated[
        list[str] | None, Argument(help="Policy files, module:function, or random.")
    ] = None,
    env: Env = None,
    scenario: Scenario = None,
    profile: Profiles = None,
    channel: Channel = None,
    wer: Wer = None,
    register: Register = None,
    calls_per_caller: CallsPerCaller = None,
    max_turns: MaxTurns = None,
    reward: Reward = None,
    calls: Annotated[int, Option(help="How many calls each policy takes.")] = 10_000,
    seed: Seed = 0,
    tune: Annotated[bool, Option(help="Tune the manager first, to make it a fair rival.")] = True,
    wers: Annotated[
        str | None,
        Option(metavar="RATES", help=f"Score at these too.  [with --plot: {_USUAL_WERS}]"),
    ] = None,
    plot: Annotated[Path | None, Option(help="Plot the scores against WER, as SVG.")] = None,
    as_json: Json = False,
) -> None:
    """Score policies beside the handcrafted manager. Settings left out are as in training."""
    from tqdm import tqdm

    from callersim.report.evaluation import evaluation_text, write_plot

    if plot and plot.suffix.lower() != ".svg":
        raise InputError(f"{plot}: the plot is SVG; end its name with .svg")
    check_outputs([Path(policy) for policy in policies or ()], plot)
    listed = wers or (_USUAL_WERS if plot else "")
    rates = [number_or_name(rate) for rate in listed.replace(",", " ").split()]
    settings = _settings(scenario, profile, channel, wer, register, calls_per_caller, max_turns)
    with tqdm(total=1 + len(rates), unit=" rates", delay=1, leave=False) as bar:
        found = callersim.evaluate(
            policies or (),
            env,
            calls=calls,
            seed=seed,
            wers=rates,
            tune=tune,
            on_run=bar.update,
            **settings | given_of(reward=reward),
        )
    print(json.dumps(found.as_dict()) if as_json else evaluation_text(found))
    if plot:
        write_plot(found, plot)


def suite() -> None:
    """List the conditions of the benchmark, with their settings."""
    for name, settings in callersim.SUITE.items():
        print(f"{name:32}{', '.join(f'{key}={value}' for key, value in settings.items())}")


def _settings(
    scenario: str | None,
    profiles: list[str] | None,
    channel: str | None,
    wer: str | None,
    register: str | None,
    calls_per_caller: str | None,
    max_turns: int | None,
) -> dict[str, Any]:
    rate = wer and number_or_name(wer)
    return given_of(
        scenario=scenario,
        profile=profiles[0] if profiles and len(profiles) == 1 else profiles or None,
        channel=channel,
        wer=tuple(map(number_or_name, rate.split("-"))) if isinstance(rate, str) else rate,
        register=register,
        calls_per_caller=calls_per_caller and number_or_name(calls_per_caller),
        max_turns=max_turns,
    )
