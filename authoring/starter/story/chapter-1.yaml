# yaml-language-server: $schema=.schemas/chapter.schema.json
format: 1
chapter: The Lodger
goal: Answer the door.

# A story is a list of cards, and starts on the first. Lines such as this, after a #, are never printed.
# The spaces at the start of a line matter, so copy a card to make a new one.
cards:
  # An id is a number or a word. No two cards may share one.
  - id: 1
    title: Room to Let
    # After `text: |`, write freely. A blank line starts a paragraph. Stars make *italic* and **bold**.
    text: |
      The notice has been in your window since March. On the wettest night of November, somebody knocks.

      It is a heron. It has a small brown suitcase, and it is looking past you at the **stairs**.
    # Each choice has its words, and the id of the card that it leads to.
    choices:
      - text: Show it the room
        to: 2
      - text: Say that the room is taken
        to: 3

  - id: 2
    title: Terms
    text: |
      It inspects the bed, the wardrobe and, for much longer, the bath. Then it lays one week's rent on
      the washstand, in coins that nobody has used for a century.

      That night you hear the suitcase click open, and after that, faintly, the sound of a *river*.
    choices:
      - text: Look through the keyhole
        to: 4
      - text: Mind your own business
        to: 5

  - id: 3
    title: No Vacancies
    text: |
      The heron looks at you, and at the notice, and at you. It walks to the bus stop and stands there on
      one leg.

      The last bus went an hour ago. You can see it from every window in the house.
    # Paths may join again: this choice leads to the same card as the first one did.
    choices:
      - text: Take out an umbrella, and bring it in
        to: 2
      - text: Draw the curtains
        to: 6

  - id: 4
    title: The Keyhole
    text: |
      There are willows where the wardrobe was. It is the mill stream, which was put in a pipe when you
      were nine, and it is all there: the stones, the rope swing, the green light.

      The heron is standing in the shallows. Without turning its head, it moves over a little.
    choices:
      - text: Take off your slippers
        to: 7
      - text: Tiptoe back to bed
        to: 5

  - id: 5
    title: A Good Tenant
    text: |
      It stays eleven years. It is quiet, it pays on Fridays, and you never ask.

      The landing is always a little damp. In June, there are dragonflies.
    # A card with no choices needs an ending, which has a name.
    ending: No Questions Asked

  - id: 6
    title: Morning
    text: |
      By seven the rain has stopped and the pavement is empty.

      In the spring, you hear that the woman at number twelve has kingfishers in her attic. She never did
      a thing to deserve it, except answer the door.
    ending: The Woman at Number Twelve

  - id: 7
    title: The Mill Stream
    text: |
      The water is exactly as cold as it used to be.

      Some time before dawn, you go downstairs with wet feet and take the notice out of the window.
    ending: The Room Is Taken
