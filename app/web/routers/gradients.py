"""The loss of a digit network, and where its gradients lead."""

from ...digits.backprop import Nudged, TrainingStep, after_steps, nudge, training_step
from ...digits.blocks import as_point
from ...digits.dense import trained
from ...digits.descent import Descent, Landscape, Losses, Valley, loss_by_epoch
from ...digits.fooling import Fooling, InkGradients, fool, ink_gradients
from ..routing import api_router
from ..schemas.gradients import (
    DescentRequest,
    FoolRequest,
    InkRequest,
    LandscapeRequest,
    LossRequest,
    NudgeRequest,
    StepRequest,
)

router = api_router("Gradients")


@router.post("/gradients/loss")
def loss(body: LossRequest) -> Losses:
    """One digit's loss after each of the first epochs of a network with a hidden layer."""
    return loss_by_epoch(as_point(body.counts), body.label)


@router.post("/gradients/landscape")
def landscape(body: LandscapeRequest) -> Landscape:
    """The loss on the digit and 35 training digits, as one or two weights vary."""
    network, point = trained(body.network), as_point(body.counts)
    return Valley(network, point, body.label, body.weights).landscape()


@router.post("/gradients/descent")
def descent(body: DescentRequest) -> Descent:
    """Gradient descent across that landscape."""
    valley = Valley(trained(body.network), as_point(body.counts), body.label, len(body.start))
    return valley.descend(body.start, body.rate, body.steps)


@router.post("/gradients/step")
def step(body: StepRequest) -> TrainingStep:
    """One training step on the digit: forward, every gradient, and forward again."""
    point = as_point(body.counts)
    network = after_steps(trained(body.network), point, body.label, body.taken)
    return training_step(network, point, body.label)


@router.post("/gradients/nudge")
def nudge_a_weight(body: NudgeRequest) -> Nudged:
    """One weight's gradient by a finite difference, to check the first step's against."""
    at = body.neuron, body.input
    return nudge(trained(body.network), as_point(body.counts), body.label, body.layer, at)


@router.post("/gradients/ink")
def ink(body: InkRequest) -> InkGradients:
    """The gradient by each block of the picture, for each digit that it might be meant as."""
    return ink_gradients(trained(body.network), as_point(body.counts))


@router.post("/gradients/fool")
def fool_the_reader(body: FoolRequest) -> Fooling:
    """Change the ink until the convolutional reader is 90% sure of `goal`, or for 120 steps."""
    return fool(as_point(body.counts), body.goal)
