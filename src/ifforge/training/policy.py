"""What SFT and GRPO share: the model being trained, the trainer's settings, resuming and the saved result."""

import shutil
from datetime import timedelta
from pathlib import Path
from typing import Any

import torch
from accelerate import PartialState
from peft import LoraConfig, PeftModel, get_peft_model
from transformers import PrinterCallback, TrainerCallback, set_seed
from transformers.integrations import is_deepspeed_zero3_enabled

from ifforge.errors import UserError
from ifforge.hashing import seeded
from ifforge.llm.local.models import NO_HUB_KERNELS, best_dtype, end_tokens, load_model
from ifforge.llm.local.norms import fuse_norms
from ifforge.llm.local.templates import with_arguments
from ifforge.training.job import Job, send
from ifforge.training.tracking import tracker_arguments

COMPLETE = "complete"
GPU_SHARE = 0.4
"""The most that a model may take of a GPU before it is sharded. A reference model and vLLM come on top."""
LONGEST_WAIT = timedelta(minutes=30)
"""For another process, which may be asking a judge or saving a large model."""


def small_seed(*parts: object) -> int:
    """numpy, which the trainer seeds too, takes 32 bits."""
    return seeded(*parts).getrandbits(31)


def processes() -> PartialState:
    return PartialState(cpu=not torch.cuda.is_available(), timeout=LONGEST_WAIT)


def show_progress(note: str, done: int, total: int, **figures: float) -> None:
    if processes().is_main_process:
        send("progress", note, done, total)
        if figures:
            send("figures", {"step": done} | figures)


def load_policy(job: Job) -> tuple[Any, Any]:
    """The trainer moves it, or shards a model that no single GPU could hold."""
    rank = job.train.lora_rank
    model, tokenizer = load_model(job.model, device="cpu", dtype=None if rank else "auto")
    if not rank:
        # Weights that are trained directly stay in float32: bfloat16 would round their small updates away.
        model.to(_roomiest_device(model), torch.float32)
    # SFT's answers have no trace, so it teaches the mode without one.
    no_trace = {"enable_thinking": False} if job.method == "sft" else {}
    tokenizer = with_arguments(tokenizer, job.train.chat_template_kwargs | no_trace)
    model.generation_config.eos_token_id = end_tokens(model, tokenizer)
    if rank:
        set_seed(small_seed(job.seed))
        model = get_peft_model(model, _lora(model, rank, job.train.lora_layers))
    _freeze_other_senses(model)
    if torch.cuda.is_available():
        fuse_norms(model)
    return model, tokenizer


def _lora(model: Any, rank: int, last_layers: int | None) -> LoraConfig:
    frozen = range(model.config.get_text_config().num_hidden_layers - last_layers if last_layers else 0)
    return LoraConfig(
        r=rank,
        lora_alpha=2 * rank,
        target_modules="all-linear",
        # The first number in a module's name is its layer's.
        exclude_modules=rf"\D*\.({'|'.join(map(str, frozen))})\..*" if frozen else None,
        task_type="CAUSAL_LM",
    )


def _roomiest_device(model: Any) -> torch.device:
    """The process's own GPU if the model leaves room there. Otherwise the host holds a copy for each."""
    device = processes().device
    if device.type == "cuda" and 4 * model.num_parameters() < GPU_SHARE * torch.cuda.mem_get_info(device)[0]:
        return device
    return torch.device("cpu")


def _freeze_other_senses(model: Any) -> None:
    """Text never reaches a vision tower, and DDP fails on a trained weight that gets no gradient."""
    if model.config.get_text_config() is not model.config:
        text = {*model.get_decoder().parameters(), *model.get_output_embeddings().parameters()}
        for weight in set(model.parameters()) - text:
            weight.requires_grad_(False)


def trl_config(kind: Any, ours: dict[str, Any], theirs: dict[str, Any]) -> Any:
    try:
        return kind(**ours | theirs)
    except (TypeError, ValueError) as error:
        if not theirs:
            raise
        raise UserError(f"TRL refuses the recipe's `trl` settings ({', '.join(theirs)}): {error}") from None


def trainer_arguments(job: Job, rows_per_step: int, tokens_per_row: int | None = None) -> dict[str, Any]:
    """Without `tokens_per_row`, a batch is a whole step, which the trainer deals into passes."""
    rows = rows_per_step // processes().num_processes
    fitting = max(job.train.tokens_per_pass // tokens_per_row, 1) if tokens_per_row else rows
    rows_per_pass = max(size for size in range(1, fitting + 1) if rows % size == 0)
    # On a CPU, LoRA multiplies in its frozen weights' precision. Autocast would only copy the logits.
    needs_autocast = torch.cuda.is_available() or not job.train.lora_rank
    return {
        "output_dir": str(job.work / "trainer"),
        "per_device_train_batch_size": rows_per_pass,
        "gradient_accumulation_steps": rows // rows_per_pass,
        "seed": small_seed(job.seed),
        "use_cpu": not torch.cuda.is_available(),
        "bf16": best_dtype() == torch.bfloat16 and needs_autocast,
        "activation_checkpointing": job.train.activation_checkpointing,
        "pad_to_multiple_of": None,
        "ddp_find_unused_parameters": False,
        "dataloader_pin_memory": False,
        "save_steps": job.train.save_every,
        "save_total_limit": 2,
        "logging_steps": 1,
        **tracker_arguments(job),
        "disable_tqdm": True,
    }


class _SafeCheckpoints(TrainerCallback):
    def on_step_end(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        """A run that resumed after its last step would take one too many."""
        control.should_save &= not control.should_training_stop

    def on_save(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        """A kill can leave half a checkpoint."""
        processes().wait_for_everyone()
        (Path(args.output_dir) / f"checkpoint-{state.global_step}" / COMPLETE).touch()


def train_or_resume(trainer: Any) -> None:
    if is_deepspeed_zero3_enabled():  # It shards every model loaded later, such as the reward's.
        raise UserError(
            "train.launch.config asks for ZeRO stage 3, which isn't supported. Use stage 2 or FSDP."
        )
    saved = [mark.parent for mark in Path(trainer.args.output_dir).glob(f"checkpoint-*/{COMPLETE}")]
    latest = max(saved, key=lambda folder: int(folder.name.removeprefix("checkpoint-")), default=None)
    trainer.remove_callback(PrinterCallback)
    trainer.add_callback(_SafeCheckpoints())
    trainer.train(resume_from_checkpoint=latest and str(latest))


def export_model(job: Job, weights: Path | None) -> None:
    """Writes `model/`: whole weights, in the starting model's precision, for plain transformers.

    Without `weights`, those are the starting ones.
    """
    model, tokenizer = load_model(job.model, device="cpu", dtype="auto")
    dtype, generation = model.dtype, model.generation_config
    generation.eos_token_id = end_tokens(model, tokenizer)
    if weights and job.train.lora_rank:
        model = PeftModel.from_pretrained(model.float(), weights, torch_device="cpu").merge_and_unload()
    elif weights:
        model.load_state_dict(type(model).from_pretrained(weights, **NO_HUB_KERNELS).state_dict())
    folder = job.out / "model"
    shutil.rmtree(folder, ignore_errors=True)
    model.to(dtype).save_pretrained(folder)
    tokenizer.save_pretrained(folder)
