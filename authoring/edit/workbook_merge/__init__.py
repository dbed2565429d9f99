"""Takes the texts of an edited workbook back into the game that it was exported from.

`merge` runs the steps: read the `rows` of both, `match_rows`, `classify` each edit, and `apply` the texts that fit.
"""
