from authoring.language.findings import Severity
from authoring.lint.rule import Rule

# Text that doesn't fit can't be printed, so this is always an error.
RULE = Rule(__name__, Severity.ERROR, is_fixed=True)
