- id: storydeck
  name: storydeck validate
  description: Check the whole game or selector that each changed or deleted file belongs to.
  entry: storydeck validate --skip-others --deleted
  language: python
  # Every file and link: translations, themes and pictures count too, and a chapter may have any name.
  types: []
  # A commit that only deletes files has none to match.
  always_run: true
  # One run gets all the files, so that each game is checked once.
  require_serial: true
