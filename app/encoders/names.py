"""The encoders of image files, by name. The command line lists them without loading any."""

from typing import Literal

EncoderName = Literal["colours", "mobilenet", "dinov2", "photo"]
AnyEncoder = Literal[EncoderName, "pixels"]
