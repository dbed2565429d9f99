# yaml-language-server: $schema=../../schemas/chapter.schema.json
format: 1
chapter: Nether Tare
goal: Bring Dot up, and open the sluice.
start: 81

cards:
  - id: 81
    title: The Chief
    text: |
      He comes along the boom at dusk, in his bowler, placing his small bright boots as if
      each log had been surveyed. You could weep with relief.

      “Straight from the capital,” says Chief Inspector Dunnage. Then he sees the bell. “You
      found it. Of course you did. I trained you.”

      You report. When you come to the ringer, he stops you.

      “There was somebody *in* it?”

      You have never seen a man go grey so evenly. He takes off his coat, folds it, and asks
      which is the air pump.
    choices:
      - {text: Have a word with him first, to: 88}
      - {text: See what the town has brought, to: 101}
      - {text: Help Mr. Umney rig the winch, to: 94}

  - id: 82
    title: The Mill Race
    text: |
      The mill has had no corn for twenty-five years, but it has never been told to stop.
      The race takes you out from under the bell like a cork from a bottle.

      You go over the wheel, through the hopper and between a pair of French burr stones,
      which are still in beautiful adjustment. The miller was known to give short measure,
      and it is interesting to have this confirmed from the inside.

      The Bureau records nine stone twelve, finely ground.
    death: {psychic: -1, to: 87}

  - id: 83
    title: The High Street
    art: art/nether-tare.svg
    text: |
      The bell stops a yard above the cobbles. Far overhead the town takes up the tow ropes,
      and Fat Constance begins to move down the High Street of Nether Tare, at the pace of a
      funeral.

      You let your legs down and walk, with your head in the air and your lamp shining
      through the water. Doorsteps go by, still hollowed. There is a boot scraper, a pump, a
      hoop. Somebody shut every gate before they left.

      On the left is a cottage. On the right, an inn sign swings.
    choices:
      - {text: Signal left for the cottage, to: 96}
      - {text: Signal right for the inn, to: 105}
      - {text: Keep on to the end of the street, to: 87}

  - id: 84
    title: The Foot of the Dam
    text: |
      The wall comes out of the dark and goes up for ever. At its foot is a trench,
      thirty-eight nights deep, dug by a woman of seventy-one with a coal shovel. At the end
      of the trench is an iron porch, with an outer door and an inner one, and a porthole
      full of lamplight.

      The bell will go no closer than three yards. You must duck under her lip, pull
      yourself down a ladder against your own buoyancy, and be let in by somebody deaf.
    steps:
      - if: has 11
        then:
          - say: You ring her handbell under the water. The outer door flies open.
          - psychic: 1
      - challenge: climbing
        text: Climb down to the door on one breath
        retry: must
        bonus: {add: 2, if: has 11}
        lose: [{danger: 1}]
    choices:
      - {text: Fall in through the inner door, to: 100}

  - id: 85
    title: Going Down
    art: art/descent.svg
    text: |
      You sit on a plank wedged across the inside of the bell, with a lamp, a signal cord
      and your feet drawn up. The lake closes the doorway like a lid. Your ears creak.

      It is a fine place to inspect her from. The bronze is a hand thick. Above your head,
      beside the hose, is the great staple from which a bell’s clapper hangs, and it has not
      a scratch on it. Dot has always rung her from outside, with a hammer. Nobody thought
      it odd. They had only had the one bell.
    steps:
      - if: has 14
        then:
          - say: It is just as bare on your postcard of the first Weighing.
          - psychic: 1
    choices:
      - {text: Signal for more cable, to: 99}

  - id: 86
    title: Making Fast
    text: |
      You cannot lift it, but the town could, given a line and a morning. You have a coil of
      spare cord under the plank. All that is needed is to leave the bell, cross four yards
      of foundry floor, raise one end of the thing out of the silt, and tie a bowline by
      feel.

      You take three breaths of the Chief’s air. It comes down the hose in strokes as even
      as a clock’s, and he has been at it now for six hours.
    steps:
      - challenge: strength
        text: Get the line under the clapper
        retry: may
        win: [{draw: 62}]
        lose: [{danger: 2}]
    choices:
      - {text: Signal for the dam, to: 84}

  - id: 87
    title: Three Roofs
    text: |
      The street ends in a green, where trout are grazing. Three large buildings stand round
      it, too furred with weed to be told apart below the eaves. One has a spire, one a tall
      chimney and one a wheel.

      The dam is straight ahead. But you keep thinking about that empty staple. Nobody casts
      a bell without a tongue, and if it never went up the mountain then it is still down
      here. The tow ropes must rest for ten minutes in any case. In your dream, something
      was shining in one of these.
    expect:
      - {always: seen 85, text: You have seen the empty staple.}
    choices:
      - {text: Try the building with the spire, to: 92}
      - {text: Try the building with the chimney, to: 98}
      - {text: Try the building with the wheel, to: 104}
      - {text: Rest with the ropes and make for the dam, to: 84, steps: [{danger: -1}]}

  - id: 88
    title: A Word of Advice
    text: |
      He is rolling his sleeves, each to the same height.

      “How long has she been down there?”

      “Since midnight on Thursday, sir.”

      “Ten to,” he says. “I should imagine.” He tries the pump handle. “You have been a
      credit to me. I should like you to remember that I said so today, when there was no
      reason to. Breathe slowly, and do not trust your own judgement below ten fathoms. I
      have come to think that there is a depth for everybody.”

      He gives you something from his coat.
    steps:
      - draw: 55
      - if: psychic >= 14
        then:
          - say: You hang the coat up for him. The Heft is in it.
          - draw: 52
    choices:
      - {text: Go and help with the winch, to: 94}

  - id: 89
    title: The Tobacco Tin
    text: |
      You ask what has kept her going. She says spite, and then, after a bit, she gets out a
      tobacco tin.

      “That’s my Albert. Third from the left, with the ears. First Weighing. It’s the only
      one there is of him, bar the one in the tower, and I never liked that, it’s too near
      the spittoon.”

      It has been folded in quarters, and looked at until it is as soft as a leaf. You
      admire the ears. Then your eye goes down to the bottom inch.
    steps:
      - draw: 51
      - if: has 13
        then: [{draw: 64}]
    choices:
      - {text: Turn to the wheel, to: 102}

  - id: 90
    title: Bad Air
    text: |
      Really, it is all perfectly simple. You see now that the bell weighs whatever one
      feels it weighs. You have been too hard on grocers. You take out your notebook to
      draft a new system of measures, based on kindness, and are surprised at how funny the
      word *gill* is.

      The lamp goes out. That seems sensible too. You will just shut your eyes until it
      comes back.

      The Bureau records the notebook as illegible, and has locked it up.
    death: {psychic: -1, to: 99}

  - id: 91
    title: Anticlockwise
    text: |
      “That’s the way I’d have gone,” says Dot, and spits on her hands.

      She takes one side and you take the other. It is like trying to turn a church.
      Overhead, the lake has found the lowest place in the parapet and is putting a finger
      over it. Somewhere in the wall, a piece of grit that has held back four million tons
      since March begins to have doubts.

      “On the handstroke,” says Dot. “Look to. Treble’s going. She’s *gone*.”
    steps:
      - challenge: strength
        text: Turn the wheel
        retry: must
        bonus: {add: 2, if: has 4 or has 36}
        win:
          - say: The floor begins to thunder. The sluice is open.
        lose: [{danger: 1}]
    choices:
      - {text: Get Dot out to the bell, to: 93}

  - id: 92
    title: The Spire
    text: |
      It is the chapel. The doors are off, and the bell sails up the aisle like a bride.
      They took the pews and the harmonium, and left the hymn numbers, so that a shoal of
      perch is perpetually about to sing 370.

      There is no clapper here. There is only the rope of the old chapel bell, hanging from
      the dark with nothing on the end of it. It drifts in under the lip, and you lift it
      out of your way. The Heft pulls you right off the plank.
    steps:
      - danger: 1
      - draw: 53
    choices:
      - {text: Keep them hauling and try the chimney, to: 98, steps: [{danger: 2}]}
      - {text: Give it up and make for the dam, to: 84}

  - id: 93
    title: Coming Up
    text: |
      Dot swims as she does everything else, and you arrive in the bell under her arm. She
      takes three quarters of the plank. You pull the cord until it comes off.

      The whole lake has started to lean towards the sluice. Gates go by, and the inn sign,
      and a pike with an expression of outrage. Constance swings out on her cable like a
      conker, then slowly, a fathom at a time, begins to climb.

      “Who’s that on the pump?” says Dot. “He’s good. He pumps like he’s sorry.”
    steps:
      - if: drew 62 and not has 50
        then: [{draw: 61}]
    choices:
      - {text: Watch the water turn from black to green, to: 107}

  - id: 94
    title: The Pawl
    text: |
      Mr. Umney will not lower a passenger on a constable’s boot. He must have the pawl. He
      has been over the raft three times for it, and concludes that it went in the lake.

      The Chief kneels, reaches down between the second and third barrels as far as his
      shoulder, and brings it up. “They generally fall there,” he says.

      What a man he is. The pin goes home. Along both shores, people are coming down with
      lanterns to take the tow ropes, though fewer than you would like.
    steps:
      - challenge: perception
        text: Catch what Mr. Umney is muttering
        win: [{draw: 56}]
      - if: goodwill >= 2 and not seen 94
        then:
          - may: Call in your favours and double the ropes
            then: [{add: {goodwill: -1}}, {danger: -3}]
    choices:
      - {text: Climb into the bell, to: 85}

  - id: 95
    title: What Dot Heard
    text: |
      “I’d one foot out of the bell. You get everything down that hose, it’s better than the
      telephone. Umney goes off. Then somebody else comes on. Little steps. Then *clank*.
      Then he says something, and *clank* again, and down she comes, and I went through that
      door like a ferret.”

      You ask what he said.

      “What?”

      You ask again.

      “It was foreign. *Near a muff his knee fur.* Very clear. Like he’d said it a lot.”

      You write it down. For some reason, you do not want to read it aloud.
    steps:
      - psychic: 1
    choices:
      - {text: Ask how she has borne it, to: 89}
      - {text: Turn to the wheel, to: 102}

  - id: 96
    title: Number Nine
    text: |
      The name on the gate is HARBOTTLE. Somebody has been here lately, and weeded the path.

      The kitchen window is open. You can see the range, and two hooks over it, and one mug.
      It is a pint mug with *Albert* on it, and it hangs a foot beyond the reach of a
      shortish woman with very strong arms. The silt on the sill is marked all over by her
      elbows. She must have tried for it every night, on the way to work.
    steps:
      - challenge: dexterity
        text: Reach in for the mug
        optional: true
        retry: may
        bonus: {add: 1, if: has 46}
        win: [{draw: 57}]
        lose: [{danger: 1}]
    choices:
      - {text: Cross over to the inn, to: 105}
      - {text: Go on to the end of the street, to: 87}

  - id: 97
    title: The Thread
    text: |
      You ask for five minutes, and lie down under the wheel with the lamp. Any screw will
      tell you which way it goes, if you can find an inch of it that is clean. This one has
      twenty-five years of lime on it, and was made by a firm that also did corkscrews.

      Dot holds the lamp, and gives you her views on young people, the council and the
      cheese. A drip from the ceiling has become a thread, and now becomes a rod.
    steps:
      - danger: 1
      - challenge: perception
        text: Read the screw
        win: [{draw: 63}]
        lose: [{say: It could be either.}]
    choices:
      - {text: Get up and face the wheel again, to: 102}

  - id: 98
    title: The Foundry
    text: |
      They left in a hurry here. The water came a week early, with the bell just out of the
      pit, and they got her on to the wagon with the lake round the axles. The tongs are
      still on the floor. So are somebody’s sandwiches, in a tin.

      It lies in front of the furnace in a bed of weed: six feet of bronze, with a ball at
      one end like a baby’s head. You rub the shank with your cuff. Founders always stamp
      the weight.

      It says **183 lb**.
    steps:
      - if: not seen 92 and not seen 104
        then: [{psychic: 1}]
      - draw: 59
    choices:
      - {text: Go out and get a line on it, to: 86}
      - {text: Leave it and make for the dam, to: 84}

  - id: 99
    title: Ten Fathoms
    text: |
      At ten fathoms the lamp turns orange and sits down. The water, which has kept politely
      to the level of the lip, comes up and takes hold of your ankles. You can hear the pump
      going as hard as ever, but the hose is only whispering.

      Oddly, you are not worried. You feel warm and clever, and inclined to think that these
      things generally sort themselves out. The hose comes in through the crown, and outside
      it a loop is hanging down past the lip, folded like an elbow.
    choices:
      - {text: Reach out and see to the hose, to: 103}
      - {text: Sit quietly and save your breath, to: 90}

  - id: 100
    title: Dot
    text: |
      She is sitting on the town main, which she has turned off, with a spanner in one hand
      and a cheese rind in the other. She has forearms like a stoker’s.

      “You took your time,” says Dot Harbottle. “Who are you?”

      You explain.

      “Weights and *what*? Never mind. I’ve rung four thousand changes on this pipe. Is the
      child eating?”

      You say that she is, and that she has been charging for things. Dot turns away, and
      has some trouble with the wick of the lamp.
    steps:
      - if: has 54 or has 29
        then:
          - pick:
              - text: Give her the cheese
                if: has 54
                steps: [{discard: 54}, {add: {goodwill: 1}}]
              - text: Give her Nib’s barley sugar
                if: has 29
                steps: [{discard: 29}, {add: {goodwill: 1}}]
              - text: Keep your provisions for the climb
      - if: has 57
        then: [{discard: 57}, {draw: 65}]
    choices:
      - {text: Ask what she heard on Thursday, to: 95}
      - {text: Ask how she has borne it, to: 89}
      - {text: Get straight on with the sluice, to: 102}

  - id: 101
    title: Provisions
    text: |
      The secret is out, and it turns out that half the town had guessed and was being
      tactful. They line the jetty with things that a person might want under a lake. You
      are offered a hot brick, a canary, a tract and a pair of the late vicar’s
      combinations.

      Plock has carried down a whole cheese, and stands holding it like a christening. Nib
      has brought nothing. She is checking the signal cord, inch by inch, for the third
      time, and has not asked anybody for a penny since noon.
    steps:
      - draw: 54
      - if: not seen 101
        then:
          - may: Put on the combinations in front of everybody
            then: [{danger: 1}, {add: {goodwill: 1}}]
    choices:
      - {text: Go back out and help with the winch, to: 94}

  - id: 102
    title: The Wheel
    text: |
      It is five feet across and stands out from the wall like the helm of a ship. It needs
      two, which is why Dot has only been able to insult it.

      “One way opens the sluice,” she says. “Other way draws the bolts on the back of this
      room, for cleaning. They meant you to do that with the lake out.”

      There was once an enamel arrow. There are now four screws. But you have seen this
      wheel before, in your dream, with the arrow on.
    choices:
      - {text: Turn it clockwise, to: 106}
      - {text: Turn it anticlockwise, to: 91}
      - {text: Stop and examine the thread, to: 97, if: not seen 97}

  - id: 103
    title: The Kink
    text: |
      You lie along the plank and put one arm out under the lip, up to the ear. The lake is
      so cold that it feels like being gripped. The hose has taken a turn round the cable
      and been nipped flat, and it must be rolled out with the fingertips, in the dark, by
      somebody who keeps wanting to giggle.

      Through the rubber you can feel each stroke of the pump arrive and be turned away. He
      must know that it is not getting through. He has doubled the rate.
    steps:
      - challenge: dexterity
        text: Roll out the kink
        retry: must
        win:
          - say: Air bursts in, smelling of rubber and bay rum.
        lose: [{danger: 1}]
    choices:
      - {text: Go on down, to: 83}

  - id: 104
    title: The Wheel That Turns
    text: |
      It is the mill, and the wheel is going round. You watch it for some time before you
      remember that it ought not to be. The old stream still runs here, along the bottom of
      the lake, in the bed that it has always had.

      There is nothing inside but the miller’s scales, which you cannot pass without
      testing. Beyond them something gleams in the mouth of the race. It might be bronze.
      All the weed in the room is pointing at it, and so, by now, are your trouser legs.
    steps:
      - challenge: strength
        text: Hold the bell off the wheel
        bonus: {add: 2, if: has 49}
        win: [{draw: 60}]
        lose: [{danger: 2}]
    choices:
      - {text: Reach into the race for the gleam, to: 82}
      - {text: Keep them hauling and try the chimney, to: 98, steps: [{danger: 2}]}
      - {text: Give it up and make for the dam, to: 84}

  - id: 105
    title: The Jolly Angler
    text: |
      The inn has a new landlord. He is four feet long, and lies in the door of the saloon
      bar with his underjaw out. Over his head, in a glass case, is a stuffed pike that may
      have been his father.

      He has been watching your legs come down the street for some time. From his lip hang
      the hooks and spinners of twenty-five seasons, like the medals of a general. You put
      him at forty pounds, and he comes out to give you the opportunity of checking.
    steps:
      - challenge: fighting
        text: Refuse to be served
        win: [{draw: 58}]
        lose: [{danger: 2}]
    choices:
      - {text: Hurry on to the end of the street, to: 87}

  - id: 106
    title: Clockwise
    text: |
      It turns quite easily. You remark on this to Dot, and she gives you a look that you
      will remember for the rest of your life.

      Six bolts slide back, in beautiful order, and the rear wall of the valve house swings
      open for cleaning. The cleaning is thorough. It extends to the valve house, the gorge,
      the goods yard and the lower parts of three counties, several of which had been
      needing it.

      The Bureau records that it is under water, and will reply in due course.
    death: {psychic: -2, to: 102}

  - id: 107
    title: Dawn
    text: |
      The sluice is roaring, and the lake is down a yard. Nib walks up to her grandmother,
      hands her a bill for two days’ worry, and then hangs on round her waist as if she were
      a post in a flood.

      They have to open the Chief’s fingers for him. He has pumped for nine hours, and the
      handle is red. He looks at Dot once, and then at his boots.

      The quarry crane swings Constance ashore. From habit, you glance at its gauge. It is
      only a rough instrument. It reads a little light.
    expect:
      - {always: seen 91 and seen 100, text: "The sluice is open, and Dot is with you."}
    steps:
      - if: psychic >= 17 and not drew 53
        then:
          - say: You pick up the end of her rope, and the Heft tugs back.
          - draw: 53
    goal: true
    returns:
      - {text: Go back to dusk on the raft, to: 81, steps: [{danger: 2}]}
      - {text: Go back down to the High Street, to: 83, steps: [{danger: 2}]}

clues:
  - id: 50
    kind: item
    name: Line made fast to the clapper
    text: |
      It comes free, and you belay it to the plank. With a few dozen children on this end,
      Constance might have her tongue by noon.

  - id: 51
    kind: item
    name: The uncut photograph
    text: |
      The bell on the pan, and the beam dead level. Under her lip, also on the pan, stands a
      pair of small boots. Their owner is behind her. “A loan,” says Dot.
    steps: [{psychic: 1}]
    booster: {type: perception, bonus: 1}

  - id: 52
    kind: premonition
    name: Boots on brass
    art: art/boots.svg
    text: Somebody young and happy steps up to get a better look.
    steps: [{psychic: 1}]

  - id: 53
    kind: premonition
    name: The hanger
    art: art/hanger.svg
    text: A figure hangs from a bell rope, by both hands. He seems to be at peace.
    steps: [{psychic: 1}]

  - id: 54
    kind: item
    name: A whole cheese
    text: Five pounds of Tare Blue. It is meant for Dot, but it would steady anybody.
    use: [{danger: -2}]

  - id: 55
    kind: item
    name: The Chief’s muffler
    text: |
      Grey, and exactly two yards long. It is still damp, as if it had been out in a storm.
      There has been no rain in the capital for a fortnight.
    use: [{danger: -2}]

  - id: 56
    kind: story
    name: Mr. Umney wonders
    text: |
      “Capital train’s not in till nine,” he says, to the winch. It is now a quarter to
      eight. He gives the winch some more oil. “Second and third barrel,” he adds.
    steps: [{psychic: 1}]

  - id: 57
    kind: item
    name: Albert’s mug
    text: It holds a true pint. You would have liked him. You button it inside your coat.

  - id: 58
    kind: item
    name: The pike’s medals
    text: |
      He retires to the cellar, leaving in your sleeve a cluster of best steel hooks and a
      yard of gut. You could pick up a sixpence with them, or a lock.
    booster: {type: dexterity, bonus: 1}

  - id: 59
    kind: story
    name: The founder’s slate
    text: |
      *Bell and tongue together, nine tons exactly.* Underneath, in a hurry: *No room on
      wagon. Tell nobody. Pray.*

      And yet she passed. He must have thought it a miracle.

  - id: 60
    kind: story
    name: The miller’s scales
    text: |
      Two pounds out in every sack, and a wad of putty under the pan to do it. You reflect
      that a beam will swear to anything. It is always worth asking what else was on it.
    steps: [{psychic: 1}]

  - id: 61
    kind: story
    name: The line fouls
    text: |
      The clapper’s line comes taut across the lip, and the bell begins to tilt. Air goes
      out in great silver plates.

      “Cut it or clear it,” says Dot.
    choices:
      - {text: Cut the line, steps: [{danger: -1}]}
      - text: Lean out and clear it
        steps:
          - challenge: dexterity
            text: Work it round the lip
            retry: may
            win: [{draw: 50}]
            lose: [{danger: 2}]

  - id: 62
    kind: story
    name: A bowline
    text: |
      The rabbit comes out of the hole, goes round the tree, and nearly drowns. But it
      holds. You regain the plank and begin paying out cord. Now you have only to get the
      other end to the surface.

  - id: 63
    kind: story
    name: An inch of clean thread
    text: |
      You find it behind the collar, and run a thumbnail along it. Four turns to the inch,
      and right-handed. The sluice opens against the clock. You would put your name to that.

  - id: 64
    kind: story
    name: Under the reading glass
    text: |
      The boots are pointed, and so well polished that each has a tiny crowd in it. They are
      standing on tiptoe. Over the top of the bell, directly above them, is the crown of a
      hat.
    steps: [{psychic: 1}]

  - id: 65
    kind: item
    name: Dot’s hammer
    text: |
      You set Albert’s mug on the pipe. She looks at it for a good while. “That wants a
      wash,” she says, and gives you the little hammer from her belt, without saying why.
    steps: [{add: {goodwill: 1}}]
    booster: {type: strength, bonus: 2}
