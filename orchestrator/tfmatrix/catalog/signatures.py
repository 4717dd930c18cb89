"""A failure signature: how the tools word one kind of failure, what it means and what to do."""

import re
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationInfo, field_validator

FailureClass = Literal["network", "memory", "disk", "environment", "config", "source", "unknown"]


class Signature(BaseModel):
    """One row of signatures.yaml, whose header explains the fields."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    kind: FailureClass = Field(alias="class")
    match: tuple[str, ...] = Field(min_length=1)
    priority: int = 50
    explained_by: tuple[str, ...] = ()
    cause: str
    remedy: str
    source: str

    @field_validator("match", "explained_by", mode="before")
    @classmethod
    def _one_pattern_a_line(cls, value: object) -> object:
        return value.strip().splitlines() if isinstance(value, str) else value

    @field_validator("match", "explained_by")
    @classmethod
    def _usable(cls, patterns: tuple[str, ...], info: ValidationInfo) -> tuple[str, ...]:
        if info.context == "shipped":  # the tests check those, and compiling them would slow every command
            return patterns
        for pattern in patterns:
            try:
                if re.search(pattern, "", re.MULTILINE):
                    raise ValueError(f"{pattern!r} matches every log")
            except (re.error, OverflowError) as error:
                raise ValueError(f"{pattern!r} is not a regular expression: {error}") from None
        return patterns
