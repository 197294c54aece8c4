"""Recipe settings for SFT and GRPO."""

from pydantic import PositiveInt

from ifforge.recipes.section import FolderOrHubName, Section


class SftSettings(Section):
    epochs: PositiveInt = 1


class GrpoSettings(Section):
    steps: PositiveInt = 100


class TrainSettings(Section):
    model: FolderOrHubName
    sft: SftSettings | None = None
    grpo: GrpoSettings | None = GrpoSettings()
