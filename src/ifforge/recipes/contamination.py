"""Recipe settings for matching tasks against benchmarks by meaning."""

from pydantic import Field

from ifforge.recipes.section import FolderOrHubName, Section


class ContaminationSettings(Section):
    model: FolderOrHubName | None = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
    """A sentence encoder. Without one, only shared wording is found."""
    threshold: float = Field(default=0.66, gt=0, le=1)
