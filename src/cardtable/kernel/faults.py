"""What pydantic found wrong with a file, as lines for its author."""

from pydantic import ValidationError


def faults_of(error: ValidationError, source: str) -> list[str]:
    """The entries of a list are counted from 1, as people count them: "fights.2.map" is the second fight's."""
    lines = []
    for fault in error.errors():
        place = ".".join([str(step + 1) if isinstance(step, int) else step for step in fault["loc"]])
        cause = "Input should be a table of keys and values" if fault["type"] == "model_type" else fault["msg"]
        lines.append(f"{source}, {place}: {cause}." if place else f"{source}: {cause}.")
    return lines
