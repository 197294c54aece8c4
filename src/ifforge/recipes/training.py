"""Recipe settings for SFT and GRPO."""

import re
from typing import Annotated, Any, Literal, Self

import yaml
from pydantic import (
    AfterValidator,
    Field,
    JsonValue,
    NonNegativeFloat,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    model_validator,
)

from ifforge.errors import UserError
from ifforge.recipes.llm import LlmSettings, LocalSettings
from ifforge.recipes.section import FolderOrHubName, RecipePath, Section, operational

DEFAULT_MIN_WORDS = 30

_SET_BY_THE_RECIPE = re.compile(
    r"output_dir|seed|use_cpu|max_steps|num_train_epochs|learning_rate|beta|temperature|top_[kp]|min_p"
    r"|per_device_train_batch_size|gradient_accumulation_steps|generation_batch_size|steps_per_generation"
    r"|num_generations|num_iterations|max_completion_length|max_length|packing|use_vllm|shuffle_dataset"
    r"|padding_free|remove_unused_columns|train_sampling_strategy|save_\w+|logging_steps|chat_template_kwargs"
)


def _left_to_trl(settings: dict[str, JsonValue]) -> dict[str, JsonValue]:
    for name in filter(_SET_BY_THE_RECIPE.fullmatch, settings):
        raise ValueError(f"`{name}` follows from the recipe's own keys, and batches and resuming rest on it")
    if "hub_token" in settings:
        raise ValueError("`hub_token` would be stored with the build. Set HF_TOKEN in its place")
    return settings


TrlSettings = Annotated[dict[str, JsonValue], AfterValidator(_left_to_trl)]
"""Fields of TRL's own config, which replace our defaults."""


class SftSettings(Section):
    epochs: PositiveInt = 1
    learning_rate: PositiveFloat | None = None
    """Omitted: 2e-4 with LoRA, 1e-5 without."""
    optimizer: Literal["adamw", "muon"] = "adamw"
    rows_per_step: PositiveInt = 8
    repetition_margin: NonNegativeFloat = 0.0
    """In logits. Teaches a small model to avoid the runs of words that its answer has used already."""
    rule_margin: NonNegativeFloat = 0.0
    """In logits. Teaches it to shun the words and marks that rules forbid, and to use those they want."""
    max_tokens: PositiveInt = 4096
    """Longer conversations are left out: a cut answer no longer meets its constraints."""
    trl: TrlSettings = {}


class ProbeSettings(Section):
    """Answer each row before training, and keep those that the model can learn from."""

    answers: int = Field(default=4, ge=2)
    max_pass_rate: float = Field(default=0.9, gt=0, le=1)


class VllmSettings(Section):
    mode: Literal["colocate", "server"] = "colocate"
    base_url: str | None = None
    memory_share: float = Field(default=0.3, gt=0, lt=1)


class GrpoSettings(Section):
    steps: PositiveInt = 100
    prompts_per_step: PositiveInt = 4
    group_size: int = Field(default=8, ge=2)
    learn_from: int | None = Field(default=None, ge=2)
    """Answers of a group that go through the backward pass: its best and worst. Omitted: all."""
    max_new_tokens: PositiveInt | None = None
    """For each turn. Omitted: room for `constraints.max_answer_words`."""
    learning_rate: PositiveFloat | None = None
    """Omitted: 1e-4 with LoRA, 1e-6 without."""
    temperature: PositiveFloat = 1.0
    greedy_share: float = Field(default=0.0, ge=0, le=1)
    """The share of groups with one greedy answer: sampled ones seldom show the loops of greedy decoding."""
    beta: NonNegativeFloat = 0.0
    min_words: NonNegativeInt | None = None
    """A shorter answer loses reward in proportion, unless its constraints call for brevity.

    Omitted: 30, or half of `constraints.max_answer_words` if that is less.
    """
    topic_guard: bool = True
    """Whether the anchor also asks that the answer be about its task."""
    replay_rows: NonNegativeInt = 0
    """Of SFT's rows, which each process learns again at each step, in place of a plain answer."""
    probe: ProbeSettings | None = None
    dev_every: PositiveInt | None = None
    """Steps between scorings of the dev split. Omitted: a quarter of the steps."""
    vllm: VllmSettings | None = None
    trl: TrlSettings = {}

    def check_rows(self, rows: int) -> None:
        if rows < self.prompts_per_step:
            raise UserError(
                f"A GRPO step takes {self.prompts_per_step} rows, and the dataset has {rows} for it. "
                "Raise sizes.single_turn, or lower train.grpo.prompts_per_step."
            )

    def check_lengths(self, max_answer_words: int) -> None:
        if self.max_new_tokens is not None and self.max_new_tokens <= max_answer_words:
            raise UserError(
                f"train.grpo.max_new_tokens is {self.max_new_tokens}, but constraints may ask for answers of "
                f"{max_answer_words} words, which would be cut off and earn nothing. "
                f"Raise it to about {max_answer_words * 3 // 2}, or lower constraints.max_answer_words."
            )
        if self.min_words is not None and self.min_words > max_answer_words:
            raise UserError(
                f"train.grpo.min_words is {self.min_words}, above constraints.max_answer_words "
                f"({max_answer_words}). Lower it."
            )


def _processes_by_default(launch: dict[str, Any]) -> int:
    if not (config := launch.get("config")):
        return 2
    try:
        return int(yaml.safe_load(config.read_bytes())["num_processes"])
    except (OSError, yaml.YAMLError, LookupError, TypeError, ValueError) as error:
        raise UserError(
            f"Can't read num_processes from train.launch.config ({config}): {error}. "
            "Check the file, or set train.launch.processes."
        ) from error


class LaunchSettings(Section):
    """How `accelerate` spreads the training."""

    strategy: Literal["ddp", "fsdp", "deepspeed"] = "ddp"
    config: RecipePath | None = None
    """An accelerate config file, which replaces `strategy`."""
    processes: PositiveInt = Field(default_factory=_processes_by_default, validate_default=True)
    """Over all machines. Omitted: as in `config`, or else 2."""


class TrainSettings(LocalSettings):
    model: FolderOrHubName
    seed: int | None = None
    """Seeds training alone. Omitted: the recipe's `seed`, which also decides the rows."""
    lora_rank: NonNegativeInt = 16
    """0 trains every weight."""
    lora_layers: PositiveInt | None = None
    """Only so many of the last layers are trained, and the backward pass ends there. Omitted: all."""
    sft: SftSettings | None = None
    grpo: GrpoSettings | None = GrpoSettings()
    plain_tasks: NonNegativeInt = 128
    """Tasks whose bare answers by the starting model are rehearsed, so that it keeps its ordinary ways."""
    launch: LaunchSettings | None = None
    tokens_per_pass: PositiveInt = 4096
    """About how many tokens a process takes in one backward pass."""
    activation_checkpointing: bool = operational(False)
    save_every: PositiveInt = operational(10)
    track: Literal["tensorboard", "wandb", "trackio"] | None = operational(None)

    @property
    def llm(self) -> LlmSettings:
        """The starting model, as it is asked for answers."""
        return LlmSettings.model_validate({"model": self.model, **self.local})

    @model_validator(mode="before")
    @classmethod
    def _rollouts_use_vllm_too(cls, keys: Any) -> Any:
        if isinstance(keys, dict) and keys.get("generation") == "vllm":
            grpo = keys.get("grpo", {})
            if isinstance(grpo, dict) and grpo.get("vllm") is None:
                return keys | {"grpo": grpo | {"vllm": {}}}
        return keys

    @model_validator(mode="after")
    def _trains_something(self) -> Self:
        if self.sft is None and self.grpo is None:
            raise ValueError("give `sft`, `grpo` or both; to only score a model, use `evaluate.llm`")
        return self

    @model_validator(mode="after")
    def _replay_follows_sft(self) -> Self:
        if self.grpo and self.grpo.replay_rows and not self.sft:
            raise ValueError("grpo.replay_rows replays SFT's rows: add `sft`, or set it to 0")
        return self

    @model_validator(mode="after")
    def _layers_have_lora(self) -> Self:
        if self.lora_layers and not self.lora_rank:
            raise ValueError("lora_layers needs a lora_rank above 0")
        return self

    @model_validator(mode="after")
    def _muon_has_whole_matrices(self) -> Self:
        is_sharded = self.launch and (self.launch.config or self.launch.strategy != "ddp")
        if self.sft and self.sft.optimizer == "muon" and (is_sharded or not self.lora_rank):
            raise ValueError("sft.optimizer muon needs a lora_rank above 0, and no launch other than ddp")
        return self

    @model_validator(mode="after")
    def _batches_divide(self) -> Self:
        processes = self.launch.processes if self.launch else 1
        sizes = {}
        if self.sft:
            sizes["sft.rows_per_step"] = self.sft.rows_per_step
        if self.grpo:
            sizes["grpo.prompts_per_step × group_size"] = self.grpo.prompts_per_step * self.grpo.group_size
        for name, rows in sizes.items():
            if rows % processes:
                raise ValueError(f"{name} is {rows}: make it a multiple of the {processes} processes")
        return self
