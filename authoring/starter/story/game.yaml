# yaml-language-server: $schema=.schemas/game.schema.json
# The line above lets an editor complete and explain every key.
format: 1
title: The Lodger

# The chapter files, in the order in which they are read.
chapters: [chapter-1.yaml]

print:
  # Write as much as you like: what doesn't fit on one card goes on to a further one.
  overflow: continue
