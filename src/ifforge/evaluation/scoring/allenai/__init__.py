"""The verdicts of AllenAI's published checkers, IFBench's and IFTrain's, faults included."""

from ifforge.evaluation.scoring.allenai import fixed_tasks, ifbench, iftrain
from ifforge.evaluation.scoring.allenai.registry import CHECKERS

__all__ = ["CHECKERS", "fixed_tasks", "ifbench", "iftrain"]
