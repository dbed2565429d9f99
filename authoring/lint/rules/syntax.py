from authoring.language.findings import Severity
from authoring.lint.rule import Rule

# A file that wasn't read can't be checked, so this is always an error.
RULE = Rule(__name__, Severity.ERROR, is_fixed=True)
