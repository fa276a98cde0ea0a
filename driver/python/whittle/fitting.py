"""Moves the weights of one matrix so that a format rounds them with less harm.

Nothing here knows a format. The result is a matrix of floats, which is then quantized as any other
is. A format takes a group's numbers from its weights, so moving the group's ends chooses its scale.
"""

from dataclasses import dataclass

import torch
from torch import Tensor

from .rounding import Format

# Where to try a group's ends, in units of its usual rounding error. Positive is away from zero.
_FAR_STEPS = (-5, -4, -3, -2, -1, 1, 2, 3)
_NEAR_STEPS = (-2, -1, 1, 2, 4)
_FINE_STEPS = (-0.5, -0.25, 0.25, 0.5)
_DAMPING = 0.01
# The share of rows that may still be changing when a record is left.
_UNSETTLED = 0.2
# Rows are fitted this many at a time, to stay in the cache.
_ROWS = 2048


@dataclass
class Feedback:
    """How the rounding error of each column is made up for by the columns that follow it."""

    order: Tensor  # of the columns: whole records, the most important first
    passed_on: Tensor  # [j, k]: how much of column j's error is added to column k
    importance: Tensor  # the harm of each column's squared error, once it has been passed on

    @classmethod
    def of(cls, moments: Tensor, record: int) -> "Feedback":
        """`moments` is the mean of x xᵀ over the product's inputs x. This is GPTQ's method."""
        padding = -len(moments) % record
        moments = torch.nn.functional.pad(moments, (0, padding, 0, padding))
        sizes = moments.diagonal().clone()
        moments.diagonal().add_(_DAMPING * sizes.mean() if sizes.any() else 1)
        records = sizes.view(-1, record)
        ranks = records.amax(1).argsort(descending=True, stable=True)[:, None]
        within = records[ranks[:, 0]].argsort(dim=1, descending=True, stable=True)
        # The factor is taken with the columns last to first, and each record's in order of size.
        backward = (ranks * record + within).flatten().flip(0)
        lower = torch.linalg.cholesky(moments[backward[:, None], backward])
        importance = lower.diagonal() ** 2
        lower /= lower.diagonal().clone()
        order = (ranks * record + torch.arange(record)).flatten()
        back = backward.argsort()[order]
        return cls(order, lower[back[:, None], back], importance[back])


class _Ends:
    """The two extreme weights of each group, and where they are to be moved.

    `far` is the one of the larger size and `near` the other, both mirrored so that `far` is positive.
    """

    def __init__(
        self,
        weights: Tensor,
        exact: Tensor,
        real: Tensor,
        group: int,
        dtype: torch.dtype,
        peak: float,
    ) -> None:
        # A format may take a number from the matrix's peak, so that weight stays as it is.
        weights = torch.where(exact.abs() == peak, exact, weights.clamp(-peak, peak))
        self.first, groups = weights, weights.unflatten(1, (-1, group))
        (low, self.low_at), (high, self.high_at) = groups.min(2, True), groups.max(2, True)
        self.group, self.dtype, self.real, self.peak = group, dtype, real, peak
        self.upright = high > -low
        self.far, self.near = torch.maximum(high, -low), torch.where(self.upright, low, -high)

    def moved(self, weights: Tensor, ends: tuple[Tensor, Tensor] | None = None) -> Tensor:
        """The weights within these ends, as they can be stored. Padding stays zero."""
        far, near = ends or (self.far, self.near)
        if self.group == 1:
            free = weights.clamp(-self.peak, self.peak).to(self.dtype).float()
            return torch.where(self.first.abs() == self.peak, self.first, free) * self.real
        low, high = torch.where(self.upright, near, -far), torch.where(self.upright, far, -near)
        groups = weights.unflatten(1, (-1, self.group)).clamp(low, high)
        groups.scatter_(2, self.low_at, low).scatter_(2, self.high_at, high)
        return groups.flatten(1).to(self.dtype).float() * self.real


def _search(ends: _Ends, weights: Tensor, importance: Tensor, format_: Format, peak: float) -> None:
    """Leaves each group's ends where its weighted squared error is least."""

    def errors(far: Tensor, near: Tensor) -> Tensor:
        return (format_.round(ends.moved(weights, (far, near)), peak) - weights).square_()

    def harm(squares: Tensor) -> Tensor:
        return (squares * importance).unflatten(1, (-1, ends.group)).sum(2, keepdim=True)

    plain = errors(ends.far, ends.near)
    least = harm(plain)
    usual = (plain.mean() / ends.far.square().mean()).sqrt().nan_to_num().clamp(max=0.15)
    unit = usual * ends.far * (ends.far < peak)
    for steps, moves_far in ((_FAR_STEPS, True), (_NEAR_STEPS, False), (_FINE_STEPS, True)):
        far, near = ends.far, ends.near
        for step in steps:
            if moves_far:
                new_far = (far + step * unit).clamp(max=peak)
                # The far end must stay the larger, unless it has already given way.
                new_near = torch.where(-near < far, near.maximum(-0.99 * new_far), near)
            else:
                new_far, new_near = far, (near - step * unit).clamp(min=-peak)
            new_near = new_near.minimum(new_far)
            better = (new := harm(errors(new_far, new_near))) < least
            least = torch.where(better, new, least)
            ends.far = torch.where(better, new_far, ends.far)
            ends.near = torch.where(better, new_near, ends.near)


def _fit_record(
    weights: Tensor,
    ends: _Ends,
    passed_on: Tensor,
    importance: Tensor,
    format_: Format,
    peak: float,
) -> tuple[Tensor, Tensor]:
    """One record of each row, as it is to be stored and as the format then rounds it.

    A format rounds a whole record at once. So each round passes on the errors of the last one,
    which settles at least one more column, and each row keeps its best round.
    """
    wanted = rounded = best = best_rounded = weights
    least = torch.full((len(weights), 1), torch.inf)
    for _ in range(format_.record):
        stored = ends.moved(wanted)
        before, rounded = rounded, format_.round(stored, peak)
        errors = (weights - rounded) @ passed_on
        harm = (errors.square() @ importance)[:, None]
        better = harm < least
        best, least = torch.where(better, stored, best), torch.where(better, harm, least)
        best_rounded = torch.where(better, rounded, best_rounded)
        if (before != rounded).any(1).sum() <= _UNSETTLED * len(weights):
            break
        wanted = rounded + errors
    return best, best_rounded


def fit(matrix: Tensor, feedback: Feedback, format_: Format, peak: float) -> Tensor:
    """The matrix to quantize in place of this one. `peak` is its largest size."""
    return torch.cat([_fit_rows(rows, feedback, format_, peak) for rows in matrix.split(_ROWS)])


def _fit_rows(matrix: Tensor, feedback: Feedback, format_: Format, peak: float) -> Tensor:
    width = matrix.shape[1]
    exact = torch.nn.functional.pad(matrix.float(), (0, len(feedback.order) - width))[
        :, feedback.order
    ]
    stored, errors = torch.empty_like(exact), torch.empty_like(exact)
    for start in range(0, len(feedback.order), format_.record):
        here = slice(start, start + format_.record)
        passed_on, importance = feedback.passed_on[here, here], feedback.importance[here]
        # The values that would best make up for the earlier records' errors.
        owed = errors[:, :start] @ feedback.passed_on[:start, here]
        weights = exact[:, here] + owed @ torch.linalg.inv(passed_on)
        ends = _Ends(
            weights, exact[:, here], feedback.order[here] < width, format_.group, matrix.dtype, peak
        )
        if format_.group > 1:
            _search(ends, weights, importance, format_, peak)
        stored[:, here], rounded = _fit_record(weights, ends, passed_on, importance, format_, peak)
        errors[:, here] = exact[:, here] - rounded
    return stored[:, feedback.order.argsort()][:, :width].to(matrix.dtype)


def estimate_harm(rows: Tensor, feedback: Feedback, format_: Format, peak: float) -> float:
    """About the mean squared error that `fit` would leave in these rows' outputs, but far sooner."""
    padded = torch.nn.functional.pad(rows.float(), (0, len(feedback.order) - rows.shape[1]))
    weights = padded[:, feedback.order].reshape(-1, format_.record)
    importance = feedback.importance.repeat(len(rows)).view_as(weights)
    ends = _Ends(weights, weights, torch.tensor(True), format_.group, rows.dtype, peak)
    if format_.group > 1:
        _search(ends, weights, importance, format_, peak)
    errors = format_.round(ends.moved(weights), peak) - weights
    return float((errors.square() * importance).sum()) / len(rows)
