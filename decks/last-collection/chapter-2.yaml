# yaml-language-server: $schema=../../schemas/chapter.schema.json
# A language model wrote this chapter.
format: 1
chapter: The Drop
goal: Deliver the post, and be back before the ship sails.

counters:
  hours: {at_min: [{goto: horn}]}
  warmth: {at_min: [{goto: lost}]}

cards:
  - id: string
    number: 45
    title: The String
    text: |
      From here on we have only your word.

      You follow the string until the fleet is a smear of yellow behind you, and then it ends,
      snapped, where the ice has moved. Far ahead is one spark of lamplight.

      On the left a pressure ridge runs toward it, high and sound, with large footprints along
      the foot. On the right the way is flat, and dark, and shines.
    expect:
      - {always: hours >= 1 and warmth >= 1}
    choices:
      - {text: Take the ridge, to: ridge}
      - {text: Take the flat, to: young-ice}

  - id: ridge
    number: 46
    title: The Ridge
    ignore: [already-lost]
    text: |
      It is made of slabs as big as doors, thrown up anyhow, and blue inside when the lamp
      touches them. They are still arriving. You can feel them shoulder in from below, with a
      noise like furniture being moved in another flat.

      The sledge has to be got up each one, and argued down the other side.
    steps:
      - if: not has rope
        then:
          - {roll: 1d6 + hands, text: Haul it by hand, at_least: 6, lose: [{add: {hours: -1}}]}
    choices:
      - {text: Slide down the last slab, to: bear}

  - id: bear
    number: 48
    title: The Bear
    ignore: [already-lost]
    art: art/bear.svg
    text: |
      We know her. She sat for the stamp.

      She is thinner than she was then, and her country is breaking up too, and nobody has
      sent a ship. She stands between you and the lamplight with her head low, reading you on
      the wind.

      In some years, when you tell it, she is nine feet tall. We have left her at seven.
    choices:
      - {text: Fire the flare, to: airfield, if: has flare, steps: [{discard: flare}]}
      - {text: Let Porto explain, to: airfield, if: has porto}
      - text: Shout that this is the mail
        to: airfield
        steps:
          - {roll: 1d6 + cheek, at_least: 6, lose: [{discard: {any: sledge}}, {add: {warmth: -2}}]}
      - {text: Lie still until she goes, to: airfield, steps: [{add: {hours: -1, warmth: -1}}]}

  - id: young-ice
    number: 47
    title: Young Ice
    ignore: [already-lost]
    text: |
      This was water on Tuesday. It bends. You go with your feet wide apart, never lifting
      them, and a shallow wave travels ahead of you through the ice itself.

      Halfway over you make the mistake of looking down. There are stars there, and something
      pale turns over among them and looks back, with whiskers.
    steps:
      - {do: thin-ice, with: {rot: 5}}
    choices:
      - {text: Crawl up on to old ice, to: airfield}

  - id: airfield
    number: 72
    title: The Airfield
    art: art/airfield.svg
    text: |
      You had not expected there to be one.

      It is six hundred yards long and perfectly level. It has a windsock made from a pair of
      trousers, and a peach tin every ten paces with a wick in it, trimmed. The broom has been
      worn down to the wood.

      Every month for five years he came out here, and swept it, and lit the tins, and waited
      until morning. Only then did he go and get out the pens.
    choices:
      - {text: Knock at the hut, to: hut}

  - id: hut
    number: 64
    title: Mr. Lorimer
    text: |
      He is sitting on a mail sack, in his cap, with his hands on his knees. The fingers are
      six different colours.

      “This office is closed,” he says. Then, because you are shivering, he puts the last of
      the door frame in the stove.

      “I have opened their letters, and impersonated their mothers. They will find out on the
      quay, one at a time. I find that I can’t be there.”
    steps:
      - add: {warmth: 4}
    choices:
      - {text: "“Post for you, Mr. Lorimer.”", to: reading, if: count post >= 1}
      - {text: Tell him that it doesn’t matter, to: refused, if: otherwise}

  - id: reading
    number: 53
    title: Addressee
    ignore: [already-lost]  # he can say no
    text: |
      He says that there must be some mistake. He checks the address. In all his time in the
      Sound, it has not occurred to him that the post is a thing that could happen to anybody.

      He takes what you have brought to the lamp, and turns his back. You look at the stove.
      You hear him get to the end, and start again from the beginning.

      “Who else knows?” he says.
    expect:
      - {always: count post >= 1}
    steps:
      - roll: 1d6 + count post
        text: Tell him
        at_least: 7
        win: [{goto: cap}]
        lose: [{goto: refused}]

  - id: refused
    number: 57
    title: Refused
    ignore: [already-lost]  # he can be left behind
    text: |
      “It is kind,” he says. “People are. I have been counting on it for years, and I won’t
      any more.”

      He straightens a pen that was straight.

      “There was a letter that I ought to have delivered. I thought, not this week. That is all
      that it was, you know, the whole thing. Not this week.”

      The floor lifts a little, and settles.
    choices:
      - {text: Quote the tariff on complaints, to: in-person, if: has complaint and count post >= 3}
      - text: Argue. Nothing is in the log
        if: not logged
        steps:
          - add: {hours: -1}
          - {roll: 1d6 + cheek + count post, at_least: 8, win: [{goto: cap}], lose: [{goto: refused}]}
      - {text: Leave him, to: handshake}
      - {text: Sit down and stay, to: poste-restante}

  - id: in-person
    number: 54
    title: In Person
    text: |
      You stand to attention, and recite the last line of the tariff.

      He picks up Dacosta’s form again. He could have held out against being forgiven. But it
      is correctly filled in.

      “He will hit me,” he says.

      You say that you think so, yes.

      “Yes,” says Mr. Lorimer, and some colour comes into his face. “Yes. He is entitled.”
    expect:
      - {always: told and has tariff, text: "You know the tariff, and Dacosta knows the truth."}
    choices:
      - {text: Hold his coat for him, to: cap}

  - id: cap
    number: 67
    title: Closing Up
    text: |
      It takes him four minutes to leave. He rakes out the stove. He turns the card in the
      window from BACK SHORTLY to CLOSED, and locks the door, though it no longer has a frame.

      “I should like it understood,” he says, “that I am only coming to be of assistance with
      inquiries.”

      He has got as far as the windsock when he stops dead. “The sack.”
    expect:
      - {sometimes: count post == 0, text: Cheek alone can do it.}
    steps:
      - mark: company
    choices:
      - {text: Go back for a look, to: outgoing}

  - id: handshake
    number: 71
    title: A Reference
    text: |
      He shakes your hand. He has written you a reference, in his own handwriting, which you
      have never seen before. It is small and rather ordinary.

      “You never had any letters,” he says. “You had nobody to write to, so I had nothing to
      go on. I did try. It kept coming out as me.”

      Then he gets up off the sack. “You might take this, if you have room.”
    choices:
      - {text: Look inside, to: outgoing}

  - id: outgoing
    number: 49
    title: Outgoing
    ignore: [already-lost]
    text: |
      It is everything that we wrote home. Five years of it, three thousand letters, each slit
      along the top and mended with tissue, and sorted by country and town. All that we were
      too shy to say to each other is in there, and all that we would never have said to them
      if we had thought that we should live.

      It weighs as much as a calf, and it is frozen to the floor.
    choices:
      - {text: Get it on to the sledge, to: south, steps: [{add: {hours: -1}}, {draw: sack}]}
      - {text: Leave it, to: south}

  - id: south
    number: 59
    title: South
    text: |
      The wind has dropped, and it is horribly warm. Water stands in your old footprints. All
      round you the Sound is clearing its throat.

      You pick up the stakes at thirty, and they are no longer in a line. Twenty-two goes past
      you, upright, at about the pace of a man walking to work.
    steps:
      - if: not runners
        then: [{add: {hours: -1}}]
      - add: {warmth: -1}
    choices:
      - {text: Keep going, to: lead}

  - id: lead
    number: 50
    title: The Lead
    art: art/lead.svg
    text: |
      Where the ninth stake should be there is a river, black and smoking, a little wider than
      anyone could jump. It is getting wider as you look. Broken plates of ice jostle down the
      middle.

      Off to the west it seems to narrow, but things do.
    choices:
      - {text: Bridge it with the ladder, to: fog, if: has ladder, steps: [{discard: ladder}]}
      - {text: Hook a floe for a ferry, to: ferry, if: has rope}
      - {text: Run across the plates, to: plates}
      - {text: Go round, to: fog, steps: [{add: {hours: -1, warmth: -1}}]}

  - id: ferry
    number: 61
    title: The Ferry
    text: |
      At the third throw the grapnel bites, and you draw in a piece of ice about the size of a
      dining room. It has a line painted across it, and a corner flag.

      You load it, and throw again for the far side, and haul. So the last ship to sail in the
      Sound is part of our football pitch, and you are her master.
    expect:
      - {always: has rope}
    choices:
      - {text: Step ashore, to: fog}

  - id: plates
    number: 58
    title: The Plates
    text: |
      Any one of them will bear you for a second, and none for two. We have always
      forbidden Minnow to do this, and it is from watching her that you know how.

      You wind the trace round your fist, pick out five in a row, and don’t wait to see whether
      they stay there.
    steps:
      - if: has sack
        then: [{do: thin-ice, text: With the sack, with: {rot: 6}}]
        else: [{do: thin-ice, with: {rot: 4}}]
    choices:
      - {text: Get up, to: fog}

  - id: fog
    number: 69
    title: Fog
    text: |
      It comes off the open water all at once, and takes away the ships, the stars and the end
      of your arm. Mail weather.

      We are lining the icebreaker’s rail by now, all sixty of us, not a mile from you. We are
      shouting. But fog hands a sound round from place to place, and you hear us from every
      side, like the dead.
    choices:
      - {text: Look up for the searchlight, to: beam, if: light}
      - {text: Fire the flare, to: boat, if: has flare, steps: [{discard: flare}]}
      - {text: Pick a direction, to: circles}

  - id: beam
    number: 56
    title: The Beam
    text: |
      Overhead, the fog has a grain in it. You move your head, and it is still there: one long
      pale plank, laid due north from the mast of an empty ship.

      The *Oskar Lind* is going down by the stern, with her generator running as it never ran
      for us. You walk in under the light as if along a corridor. It lasts until you have no
      more need of it, and about a minute over.
    choices:
      - {text: Hail the icebreaker, to: ladder-foot}

  - id: boat
    number: 55
    title: Red
    text: |
      The whole fog turns the colour of the inside of an eyelid.

      The icebreaker’s captain has said that on no account will he lower a boat in this. He is
      still saying it when he notices that the boat has gone, with both Pavels at the oars and
      the doctor in the bow.

      Seven winters, and the *Tern’s* flare has fetched somebody at last.
    choices:
      - {text: Be pulled aboard, to: ladder-foot}

  - id: circles
    number: 60
    title: Circles
    text: |
      You walk toward the loudest shouting until it is behind you. You find some tracks, and are
      much encouraged, and follow them until you find the place where you were encouraged.

      Somewhere near here, you think, there used to be a bus stop. If you could only find that,
      you would know which way to wait.
    steps:
      - if: has porto
        then: [{roll: 1d6, text: Follow the dog, at_least: 3, win: [{goto: ladder-foot}]}]
        else: [{roll: 1d6, text: Follow your nose, at_least: 5, win: [{goto: ladder-foot}]}]
      - add: {hours: -1, warmth: -1}
    choices:
      - {text: Walk into the side of a ship, to: ladder-foot}

  - id: ladder-foot
    number: 51
    title: The Ship’s Side
    text: |
      A black wall with rivets in it, and a net hanging down. A long way up is a row of heads,
      which is us.

      We have stopped shouting. We are trying to count you, and it is a thing that each of us
      is doing privately, for reasons that the others would not understand.

      A stranger with a list leans over. “How many?”
    expect:
      - {always: seen hut and hours >= 1}
    choices:
      - {text: "“Two, and the mail.”", to: last-collection, if: company and told and has sack}
      - {text: "“Two.”", to: answered, if: company and told and not has sack}
      - {text: "“Two,” and avoid Dacosta’s eye", to: postage-due, if: company and not told}
      - {text: "“One,” and tell us why", to: gone-away, if: not company}
      - {text: "“One. But he sent a letter.”", to: fair-hand, if: not company}

  # Endings

  - id: last-collection
    number: 66
    title: Last Collection
    text: |
      He starts to confess at the top of the net. “We know,” says the Commodore, and Nunzio says,
      “What do you mean, *we*?” and so it all comes out: a whole fleet of people who had each kept
      it from the rest.

      Dacosta hits him once. Some days later he asks what she would have said about the chair.

      The sack takes you both two years to deliver, by hand. One bundle goes to a boy in
      Setúbal, who reads it in his mother’s chair.
    expect:
      - {always: company and told and has sack}
      - {sometimes: has lemon-tree and has chief-letter}
    steps:
      - if: has chief-letter
        then: [{say: The Chief has shown him where she keeps the cups.}]
      - if: has lemon-tree
        then: [{say: "We had the lemon at the first reunion, in sixty-two slices."}]
      - if: logged
        then: [{say: The inquiry called sixty-one witnesses. None of us could recall a thing.}]
      - say: That is how it was. Now you tell it.
    ending: Last Collection

  - id: answered
    number: 68
    title: Answered in Person
    text: |
      He goes straight to Dacosta, and takes off his cap. They are in the paint locker for most
      of the voyage. We don’t know that it was ever forgiven, but it was answered.

      What we wrote home is at the bottom of the Sound, so we have had to say it ourselves,
      across kitchen tables, to people who had got used to our being dead. We are not as good as
      he was.

      He helps with the hard parts.
    expect:
      - {always: told}
    ending: Answered in Person

  - id: postage-due
    number: 63
    title: Postage Due
    text: |
      We carry him round the deck. It comes out that we all knew, and we laugh until we have to
      lie down, and it is some time before anyone notices Dacosta, smiling, asking what the
      joke is.

      Nobody tells him. Not that week.

      He goes down the gangway first, with the chair on his back, looking along the quay. Mr.
      Lorimer watches from the rail. We got all sixty-two home, and we don’t have reunions.
    expect:
      - {never: told, text: Dacosta still believes.}
    ending: Postage Due

  - id: gone-away
    number: 62
    title: Gone Away
    text: |
      You tell us about the pens, and most of us say that we know. You tell us about the airfield. That
      we did not know.

      Any one of us could have said a word to him, any day for five years, across the counter.
      We were all being so tactful.

      As the ship turns, the fog thins to the north, and some of us say that there were two rows
      of small lights.
    expect:
      - {never: company}
    steps:
      - if: has sack
        then: [{say: "Every letter in the sack arrived. People remarked on how well they had been mended."}]
    ending: Gone Away

  - id: fair-hand
    number: 65
    title: A Fair Hand
    text: |
      You say that it is in your other coat, and you sit up all night in the paint locker.

      It says that a plane came for him after all. It says that he has been offered a
      position, somewhere with trees. There has been another every Christmas since, and he
      seems very happy, and always asks after our knees.

      You still can’t do his capital L. We have never liked to say.
    expect:
      - {never: company}
    ending: A Fair Hand

  - id: horn
    number: 70
    title: The Horn
    text: |
      She gives three long blasts, and waits, and against all her orders gives three more. Then
      the note changes as she turns.

      We would like you to know that the Commodore had to be held.

      However far you had got, when it is quiet Mr. Lorimer is standing beside you with a lamp.
      He looks at his watch. “That was the last collection,” he says. “I had better see about
      some tea.”
    choices:
      - {text: Follow the lamp, to: poste-restante}

  - id: poste-restante
    number: 52
    title: Poste Restante
    text: |
      The airfield breaks off in one piece, and goes out with the tide. He could have died on it
      quite comfortably by himself, but he can’t have it happen to staff. He fishes. He sweeps.
      Every night he lights the tins.

      We give the government no peace. We write four hundred letters a week; we have had the
      practice.

      On the fifty-third night, in fog, you both hear an aeroplane. Neither of you likes to
      mention it.
    ending: Poste Restante

  - id: lost
    number: 73
    title: Lost in the Post
    text: |
      You sit down on the sledge to sort out which way is south. It is not at all cold now.

      We said that we had only your word for this part, and that you always tell it badly. The
      truth is that we take it in turns. One of us does your voice. We have you living by the
      sea, with a bad knee and two girls, and you write every month.

      We know. We all know. Sit down anyway.
    ending: Lost in the Post

clues:
  - id: sack
    number: 18
    kind: item
    name: The outgoing mail
    text: Grey canvas, with a brass lock. On the label he has written *Delayed*, and initialled it.
    tags: [sledge]
