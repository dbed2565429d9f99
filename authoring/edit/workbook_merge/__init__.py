"""Takes the texts of an edited workbook back into the game that it was exported from."""
