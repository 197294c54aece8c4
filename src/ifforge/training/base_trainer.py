"""What our two trainers share: sharding, and the short cuts for a CPU."""

from transformers import Trainer

from ifforge.llm.local.int8 import use_int8
from ifforge.training.lora import fuse_lora
from ifforge.training.prefix_tree import enable_tree_attention


class BaseTrainer(Trainer):
    aux_loss_enabled: bool

    def _take_short_cuts(self, int8: bool) -> None:
        self._scores_trees = False
        if self.args.use_cpu:
            fuse_lora(self.model)
            self._scores_trees = not self.aux_loss_enabled and enable_tree_attention(self.model)
            if int8 and not (self.is_sharded or self.args.bf16):
                use_int8(self.model)

    @property
    def is_sharded(self) -> bool:
        return self.is_fsdp_enabled or self.is_deepspeed_enabled

    def save_model(self, output_dir: str | None = None, _internal_call: bool = False) -> None:
        """FSDP resumes from weights that it saves itself, beside the optimizer."""
        if not (_internal_call and self.is_fsdp_enabled):
            super().save_model(output_dir, _internal_call)
