"""What a recipe's training needs of this machine, which is cheap to check before anything is paid for."""

from dataclasses import fields
from difflib import get_close_matches
from importlib import metadata
from importlib.util import find_spec

from packaging.requirements import Requirement

from ifforge.errors import UserError
from ifforge.llm.local.models import require_train_extra
from ifforge.recipes.training import GrpoSettings, SftSettings, TrainSettings


def check_can_train(train: TrainSettings) -> None:
    require_train_extra()
    uses_vllm, launch = bool(train.grpo and train.grpo.vllm), train.launch
    if uses_vllm:
        _check_vllm()
    if launch and launch.strategy == "deepspeed" and find_spec("deepspeed") is None:
        raise UserError("The recipe trains with deepspeed, which is missing. Run: pip install deepspeed")
    if train.track and find_spec(train.track) is None:
        raise UserError(f"train.track is {train.track}, which is missing. Run: pip install {train.track}")
    if launch or uses_vllm:
        _check_gpus(train)
    for name, settings in (("sft", train.sft), ("grpo", train.grpo)):
        if settings and settings.trl:
            _check_trl_names(name, settings)


def _check_vllm() -> None:
    advice = 'In the ifforge folder, run: pip install ".[vllm]"'
    if find_spec("vllm") is None:
        raise UserError(f"The recipe trains with vllm, which is missing. {advice}")
    installed = metadata.version("vllm")
    for wanted in map(Requirement, metadata.requires("trl") or ()):
        if wanted.name == "vllm" and not wanted.specifier.contains(installed, prereleases=True):
            raise UserError(f"TRL works with vllm{wanted.specifier}, and {installed} is installed. {advice}")


def _check_gpus(train: TrainSettings) -> None:
    import torch

    gpus, launch, vllm = torch.cuda.device_count(), train.launch, train.grpo and train.grpo.vllm
    if not gpus and vllm and vllm.mode == "colocate":
        raise UserError("train.grpo.vllm needs a GPU, and there is none. Remove it, or use `mode: server`.")
    if not gpus and launch and launch.strategy != "ddp":
        raise UserError(f"train.launch.strategy {launch.strategy} needs GPUs, and there is none. Use ddp.")
    # A config file may spread the processes over several machines.
    if gpus and launch and not launch.config and launch.processes > gpus:
        raise UserError(f"train.launch.processes is {launch.processes}, and there are {gpus} GPUs. Lower it.")


def _check_trl_names(name: str, settings: SftSettings | GrpoSettings) -> None:
    from trl import GRPOConfig, SFTConfig

    config = SFTConfig if name == "sft" else GRPOConfig
    known = [field.name for field in fields(config) if field.init]
    for key in sorted(settings.trl.keys() - known):
        advice = "".join(f" Did you mean `{close}`?" for close in get_close_matches(key, known, n=1))
        raise UserError(f"train.{name}.trl: TRL's {config.__name__} has no `{key}`.{advice}")
