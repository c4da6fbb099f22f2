"""Lays a scenario out as a `World`."""

from typing import Any

import numpy as np

from callersim.engine.acts import NONE
from callersim.engine.chance import Pools
from callersim.engine.records import Floats, Ints, table
from callersim.engine.sets import set_of
from callersim.engine.world import Task, Value, World
from callersim.schema import kinds
from callersim.schema.domain import Domain, Service, constraint_counts, request_counts
from callersim.schema.errors import InputError
from callersim.schema.scenario import ReadOut
from callersim.schema.slots import Field
from callersim.schema.spoken import beats

_DIRECTIONS = {"equals": 0, "after": 1, "at_least": 1, "before": -1, "at_most": -1}


def build_world(domain: Domain) -> World:
    builder = _Builder(domain)
    for task, service in zip(builder.tasks, domain.services, strict=True):
        builder.add_task(task, service)
    task_count_pool = builder.pools.add(domain.tasks_per_call.items())
    cells, rows = (
        np.concatenate(parts).astype(np.int32) for parts in (builder.cells, builder.rows)
    )
    return World(
        builder.tasks, builder.values, cells, rows, builder.pools.options(), task_count_pool
    )


class _Builder:
    def __init__(self, domain: Domain) -> None:
        fields = [field for service in domain.services for field in service.fields]
        self.tasks = table(Task, len(domain.services))
        self.values = table(Value, sum(len(field.values) for field in fields))
        self.cells: list[Ints] = [np.arange(0)]
        self.rows: list[Ints] = [np.arange(max(service.rows for service in domain.services))]
        self.pools = Pools()
        self._next_value = self._next_item = 0
        self._identities: dict[str | int, int] = {}

    def add_task(self, task: Any, service: Service) -> None:
        fields, goals = service.fields, service.task.goals
        names = [field.name for field in fields]
        task.slot_count, task.field_count = len(service.slots), len(fields)
        task.searchable = set_of(*(i for i, f in enumerate(service.slots) if f.column))
        task.details = set_of(*(i for i, f in enumerate(service.slots) if not f.column))
        task.required = set_of(*(i for i, f in enumerate(service.slots) if f.is_required))
        task.digit_slots = set_of(*(i for i, f in enumerate(service.slots) if f.kind == "digits"))
        task.changeable = set_of(*(i for i, f in enumerate(service.slots) if not f.is_firm))
        task.list_length = (service.task.read_out or ReadOut()).items
        task.first_item = self._next_item if service.items else NONE
        self._next_item += len(service.items)
        task.requestable = set_of(*(i for i, f in enumerate(fields) if f.request))
        task.key = names.index(service.key.name) if service.key else NONE
        task.weight, task.row_count = service.task.weight, service.rows
        task.dontcare, task.fallback = goals.dontcare, goals.fallback
        task.alternative = goals.alternative
        task.constraint_pool = self.pools.add(constraint_counts(service).items())
        task.request_pool = self.pools.add(request_counts(service).items())
        first = [names.index(name) for name in dict.fromkeys(service.task.mention_first)]
        task.first_count, task.first[: len(first)] = len(first), first
        for place, field in enumerate(fields):
            task.slot_weights[place] = field.slot.weight if field.slot else 0
            own = field.slot.fallback_weight if field.slot else None
            task.fallback_weights[place] = task.slot_weights[place] if own is None else own
            task.request_weights[place] = field.request.weight if field.request else 0
            self._add_field(task.slots[place], field)
        if service.rows:
            task.row_pool = self.pools.add(enumerate(self._row_weights(task, service).tolist()))

    def _add_field(self, slot: Any, field: Field) -> None:
        first = slot.first_value = self._next_value
        slot.value_count = len(field.values)
        self._next_value += len(field.values)
        values = self.values[first : self._next_value]
        values["beats"] = list(map(beats, field.values))
        slot.value_pool = self.pools.add(enumerate(field.weights, first))
        slot.column = NONE
        if field.column:
            column = np.array(field.column)
            slot.column = sum(map(len, self.cells))
            self.cells.append(np.where(column < 0, NONE, column + first))
        if not field.slot:
            return
        slot.direction, slot.optional = _DIRECTIONS[field.operator], field.slot.optional
        identities = [field.identity(value) for value in field.values]
        values["identity"] = NONE
        if field.kind in (*kinds.ORDERED, "digits"):
            values["rank"] = identities
        if field.slot.distinct and field.kind != "number" and not field.yes_no:
            values["identity"] = [
                self._identities.setdefault(i, len(self._identities)) for i in identities
            ]
        if field.kind == "digits":
            lengths = [len(str(rank)) - 1 for rank in identities]
            slot.fewest_digits, slot.most_digits = min(lengths), max(lengths)
        values["bound"] = _bounds(values["rank"], np.array(field.weights), slot.direction, first)
        if field.column:
            order = np.argsort(column, kind="stable")
            edges = np.searchsorted(column[order], np.arange(len(values) + 1))
            edges += sum(map(len, self.rows))
            values["start"], values["stop"] = edges[:-1], edges[1:]
            self.rows.append(order)

    def _row_weights(self, task: Any, service: Service) -> Floats:
        """How often each row is the one that a goal is built around."""
        weights, usable = np.ones(service.rows), np.zeros(service.rows, bool)
        for slot, field in zip(task.slots, service.slots, strict=False):
            if not (field.column and field.slot and field.slot.weight):
                continue
            column = np.array(field.column)
            bounds = self.values["bound"][slot.first_value + np.maximum(column, 0)]
            wanted = (column >= 0) & (bounds != NONE)
            usable |= wanted
            if isinstance(field.slot.values, dict) and wanted.any():
                # Each value's rows share its weight; other rows get the mean of those shares.
                places = bounds[wanted] - slot.first_value
                shares = np.array(field.weights)[places] / np.bincount(places)[places]
                weights[wanted] *= shares / shares.mean()
        if not usable.any():
            raise InputError(
                f"task {service.name}: no database row meets any value that its slots list; "
                "widen the values or the range"
            )
        return weights * usable


def _bounds(ranks: Ints, weights: Floats, direction: int, first: int) -> Ints:
    """For each value, the closest wanted one that it meets."""
    if not direction:
        return np.where(weights > 0, first + np.arange(len(ranks)), NONE)
    wanted = np.flatnonzero(weights)
    wanted = wanted[np.argsort(direction * ranks[wanted])]
    closest = np.searchsorted(direction * ranks[wanted], direction * ranks, side="right") - 1
    return np.where(closest >= 0, first + wanted[closest], NONE)
