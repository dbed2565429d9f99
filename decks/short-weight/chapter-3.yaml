# yaml-language-server: $schema=../../schemas/chapter.schema.json
format: 1
chapter: The Hush
goal: Find Fat Constance, and find Dot Harbottle.
start: 54

cards:
  - id: 54
    title: Saturday
    text: |
      You lay out the facts on the washstand, in order of size. Several people borrowed a
      bell. Somebody else melted the copy. Nobody will say what became of the ringer, and
      the taps are dry, except that they knock.

      Nib brings up your boots, and a telegram. ARRIVE TONIGHT. WEIGHING SURELY ADJOURNED.
      WRAP UP WELL. DUNNAGE.

      “Council sits at eleven,” she says. “The Mayor can’t tell lies, she’s never had the
      knack. But you have to ask her exactly right.”

      It is ten past eight.
    choices:
      - {text: Call on the engineer at the top station, to: 67}
      - {text: Ask Mr. Sleath where he was on Thursday, to: 59}
      - {text: Read up the Charter at the town hall, to: 72}

  - id: 55
    title: Down the Well
    text: |
      The Watermen’s well lies under the tower, and under every trapdoor in it. They lowered
      her straight down from the belfry in a single night, with mattresses tied round her to
      keep the Hush.

      You go the same way, by the rungs, with Nib on your shoulders holding the candle.
      Sixty feet down there is a landing stage, a coal scuttle and a punt. The last dozen
      rungs were wiped off the wall by nine tons going past, and have not been replaced.
    steps:
      - challenge: climbing
        text: Manage without the last dozen rungs
        lose: [{danger: 2}]
    choices:
      - {text: Push off in the punt, to: 78}

  - id: 56
    title: Fives
    text: |
      You row in under the dam, where the town main climbs out of the water, because neither
      of you wants to go back yet. The pipe is knocking, as it has since Thursday. This
      close, each knock has its own note.

      Nib’s lips are moving. “One two three four five,” she says. “Two one four three five.
      Two four one five three.” She stands up in the boat. “That’s not air. That’s *Plain
      Hunt*. She’s ringing changes!”

      The main comes from the valve house, at the very bottom of the dam. It was built
      watertight.
    expect:
      - {always: seen 71, text: Neither of you wants to go back with the news.}
    steps:
      - if: has 11
        then:
          - may: Hold the handbell to the pipe and ring
            then: [{draw: 44}]
    choices:
      - {text: Row for the raft and shout for everybody, to: 80}

  - id: 57
    title: The Vent
    text: |
      Halfway along the parapet an iron pipe, no wider than a thumb, comes up out of the
      masonry and turns over like a walking stick. A plate says VALVE HOUSE VENT. The valve
      house is ninety feet below you, and has not been entered since the valley was flooded.

      You hold a wet finger to it. The air is coming out warm. You put your nose there
      instead, and get lamp oil, wet wool and, unmistakably, cheese. You call down it, but
      nobody has ever attracted Dot Harbottle’s attention by calling.
    steps:
      - psychic: 1
      - if: has 29
        then:
          - may: Post the barley sugar down the pipe
            then: [{discard: 29}, {draw: 45}]
    choices:
      - {text: Say nothing yet and walk the boom to the raft, to: 74}

  - id: 58
    title: Out of Order
    text: |
      You are named by the chair, and Constable Sprake is directed to remove you. He does it
      with many apologies, by the collar, past a public gallery that has known the Mayor all
      its life and did not care to see her badgered.

      The lock-up is being used for bunting. You have sat among it for an hour when the key
      turns, and there is nobody there until you look down.

      “The chair was within its rights,” says the Mayor. “The chair feels sick. Come to my
      parlour.”
    steps:
      - danger: 2
      - if: not seen 58
        then: [{add: {goodwill: -1}}]
    choices:
      - {text: Follow her, to: 70}

  - id: 59
    title: Mr. Sleath’s Alibi
    text: |
      He is breakfasting on a glass of water, with one foot on a cushion.

      “I was testing the pressure,” he says. “It is done with the toe. From nine on Thursday
      evening until five on Friday morning I was attached to the cold tap of the hotel bath,
      in the presence of the landlady, a plumber and, latterly, some friends of the
      plumber.”

      He turns the glass. “Eleven years I have schemed for that lake, Inspector. And some
      *amateur* does it in a night.”
    steps:
      - pick:
          - text: Agree that it was shoddy work
            steps: [{draw: 43}]
          - text: Repeat the story in the public bar
            if: not seen 59
            steps: [{add: {goodwill: 1}}, {danger: 1}]
    choices:
      - {text: Walk up to the top station, to: 67}
      - {text: Go to the town hall archive, to: 72}

  - id: 60
    title: The Siphon
    text: |
      The current is most obliging. The roof comes down to meet it, and you have just time
      to hand Nib on to a ledge before the tunnel becomes a pipe.

      It is a twelve-inch pipe, and then a six-inch pipe. You have always been told that you
      would go far in the public service, and by evening you have been supplied to the horse
      trough, the brewery and eleven private addresses.

      The Bureau records you in gallons.
    death: {psychic: -1, to: 78}

  - id: 61
    title: Luggage Labels
    text: |
      They hang on nails all round the engine room, thirty years of them, in his wife’s
      square figures. *Frost tonight.* *Your other vest is here.* *Still yes.*

      His own go down by the signal wire, one every noon. But yesterday’s real one is here
      on the bench, written and never sent, under a spanner as long as your arm. He has been
      sending her the weather instead.

      Mr. Umney sees you see it. He goes on wiping a brass handle that is already clean.
    steps:
      - draw: 40
      - if: not drew 36
        then:
          - may: Stay until he has sent it
            then: [{danger: 1}, {draw: 36}]
    choices:
      - {text: Ask for the down book, to: 75}
      - {text: Leave him be and go to the archive, to: 72}

  - id: 62
    title: On the Stairs
    text: |
      Nib is sitting outside the parlour, with her ear red from the keyhole. She has got out
      her receipt book, and is ruling a line in it, over and over, on the same place.

      “They haven’t found her, though,” she says.

      “No.”

      “So it’s not a fact yet.”

      You say that the Bureau would not accept it. She nods, and puts the pencil away.

      The raft is still out on the lake. You can go as the bell went, underground, or round
      by the dam. Mr. Sleath has a launch.
    expect:
      - {always: seen 70, text: Nib has heard the Mayor through the keyhole.}
    steps:
      - if: psychic >= 12
        then:
          - say: You lift her to her feet, and the Heft shows you Sunday.
          - draw: 37
    choices:
      - {text: Go down the well, to: 55}
      - {text: Walk round by the dam, to: 66}
      - {text: Present the Company’s card at the jetty, to: 73, if: has 3}

  - id: 63
    title: Three Buoys
    art: art/buoys.svg
    text: |
      The storm dragged the raft a hundred yards, so the Mayor has been searching the wrong
      water. You take the raft’s dinghy and pull back towards the dam, with Nib in the bows.

      Three buoys ride there, put out by the Watermen for reasons of their own. One carries
      a ball, one a square and one a triangle. When the cable ran out it took the air hose
      with it, and a hose, going down, will catch on anything. In your dream you saw all
      this from the side.
    choices:
      - {text: Pull for the ball, to: 65}
      - {text: Pull for the square, to: 69}
      - {text: Pull for the triangle, to: 71}

  - id: 64
    title: The Council Sits
    text: |
      Six councillors and a goat are considering the colour of Sunday’s tickets. Mayor
      Gudgeon presides from two cushions. She has not slept, and there is a puddle under
      each cuff.

      You rise and ask where the bell is.

      “The bell is in the ward,” says the Mayor.

      “Which ward?”

      “One of the lower ones. Next business.”

      The gallery is full. Nib passes you the Standing Orders, price one penny, with her
      thumbnail against Number {card 77}: *A stranger may put one question, which shall be
      answered yes or no.*
    choices:
      - {text: Lay the sugar shard on the table, to: 70, if: has 19, steps: [{psychic: 1}]}
      - {text: Appeal to the gallery, to: 70, if: goodwill >= 4}
      - {text: Invoke the Standing Order, to: 77}
      - {text: Call her a thief to her face, to: 58}

  - id: 65
    title: The Ball
    text: |
      There is certainly something on the line. You haul for twenty minutes, with rising
      hope, and land an eel trap, with the eels in it. They are out of it almost at once.

      When the boat is quiet again you find that the trap has dragged up a piece of the old
      village: a founder’s ladle, as big as a hat, with a skin of bronze still in the bowl.
      You lift it out of the bilge, and the Heft takes you down by the wrist.
    steps:
      - danger: 2
      - draw: 38
    choices:
      - {text: Bail out and try the triangle, to: 71}

  - id: 66
    title: The Dam
    text: |
      It is ninety feet high, and was meant to have ten of them showing. You read the gauge
      board twice. There are nineteen inches left, and the storm is still coming down off
      the mountain in every ditch. Below, very small, are the roofs of Tare Foot.

      A log boom runs out to the raft, and would bear a careful walker. It starts from the
      far side of the spillway, which is a smooth brown muscle of water, only knee deep.
      There is also a footbridge, the long way round, by the parapet.
    choices:
      - {text: Wade the spillway and save ten minutes, to: 79}
      - {text: Go round by the parapet, to: 57}

  - id: 67
    title: Mr. Umney
    text: |
      The engineer of the mountain railway lives at the top of the cable, and his wife at
      the bottom. They have been happily married for thirty years, and put it down to that.

      He is a long, grey man, and he is oiling something. You ask why the main has run dry.
      He oils it some more. There is a bill on his spike for a diver’s air pump. You ask
      about that, and he stops, and looks at the oil can as though it had bitten him.

      “Ran out,” he says. “Thursday.”
    choices:
      - {text: Look round the engine room, to: 61}
      - {text: Ask for the down book, to: 75}

  - id: 68
    title: The Water Gate
    text: |
      The scrapes end at a portcullis, with the lake shining through it. The conspirators
      have made a sort of office here. There are four mugs on four nails, a rota, and a jar
      for fines, into which the Mayor has paid twopence for *Language*.

      Pinned over the mugs is a sheet of sugar paper, covered in carpenter’s pencil. “That’s
      Gran’s writing,” says Nib. “It’s all capitals.”

      The gate is raised by a windlass, which has been set for a much larger confectioner.
    steps:
      - draw: 49
      - challenge: strength
        text: Wind up the gate
        retry: must
        win: [{say: It rises just enough for two people lying flat.}]
        lose: [{danger: 1}]
    choices:
      - {text: Pole out to the raft, to: 74}

  - id: 69
    title: The Square
    text: |
      The square marks the nest of the Corporation swan. It is there so that people will
      know not to come.

      He weighs thirty pounds, and gets all of it behind the first blow. Between wingbeats
      you can see that the buoy’s chain is quite bare, and that he has built his home out of
      things taken from previous visitors, including a straw hat, a rowlock and a very good
      boathook. Nib gets under the thwart and offers odds.
    steps:
      - danger: 1
      - challenge: fighting
        text: Withdraw with honour
        win: [{draw: 46}]
        lose: [{danger: 2}]
    choices:
      - {text: Row hard for the triangle, to: 71}

  - id: 70
    title: In Camera
    text: |
      The meeting stands adjourned. In her parlour, the Mayor takes off the chain.

      “The bottom sluice jammed in March. If the dam fails we forfeit, so we couldn’t send
      for divers. Dot said, we’ve got a bell, haven’t we? She went down in it every night,
      digging towards the valve. Plock and I hauled. Umney pumped.

      “On Thursday we two went home out of the storm, and Umney ran ashore for oil. Ten
      minutes. When he came back the cable was gone off the winch.” She looks at her cuffs.
      “We were at school together. I’ve been dragging.”
    steps:
      - if: not seen 70
        then:
          - pick:
              - text: Close your notebook and sit with her
                steps: [{add: {goodwill: 1}}, {draw: 41}]
              - text: Ask who else knew about the raft
                steps:
                  - say: “Nobody. Though you’d see our lantern from the belfry.”
                  - psychic: 1
    choices:
      - {text: Go out to Nib, to: 62}

  - id: 71
    title: The Triangle
    text: |
      Two turns of rubber hose are wound round the buoy’s chain, with the winch cable
      tangled in them. Both go straight down. You rap the cable with the seven-pound weight,
      and after a moment the whole lake hums, on a note so low that you get it through the
      seat of the boat.

      “That’s her,” says Nib. “That’s Constance.”

      You find the end of the hose, and listen. It is full of water. It has been full of
      water since Thursday night.
    expect:
      - {always: has 18, text: You rap the cable with the seven-pound weight.}
    steps:
      - if: not seen 65 and not seen 69
        then: [{psychic: 1}]
      - if: has 8
        then: [{draw: 47}]
    choices:
      - {text: Take up the oars, to: 56}

  - id: 72
    title: The Archive
    text: |
      The Charter of Upper Tare is kept under glass, behind a locked door, to which only
      members of the council have access. One of them is a goat, and he has come in early to
      go through the papers.

      The Alderman has finished the preamble. He is now well into the schedule of lands, and
      the clause about the bell is travelling towards him at an inch a minute. There is no
      other copy. The Town Clerk stands by, wringing his hands; he cannot interrupt a
      member.
    steps:
      - challenge: dexterity
        text: Copy the clause before it goes in
        retry: may
        win: [{draw: 35}]
        lose: [{danger: 2}]
    choices:
      - {text: Follow him in to the meeting, to: 64}

  - id: 73
    title: The Launch
    text: |
      The Company’s launch is called *Progress*, and has a filter on the foredeck. Mr.
      Sleath steers. The whole town watches you go by in it, and somebody turns a child’s
      face away.

      He slows beside the dam and looks for some time at the water, which is within two feet
      of the top.

      “I wanted it in *pipes*,” he says. “Our head office is directly downstream.” He opens
      a locker, and hands you a boathook as if it were a cigar. “Find the fellow, Inspector.
      I shall be obliged.”
    steps:
      - if: not seen 73
        then: [{add: {goodwill: -1}}]
      - danger: -2
      - draw: 46
    choices:
      - {text: Have him put you on the raft, to: 74}

  - id: 74
    title: The Raft
    art: art/raft.svg
    text: |
      Forty barrels, a deck, an air pump and a winch. The drum of the winch is bare. Each of
      the three conspirators privately believes that one of the others forgot to set the
      pawl, and has been very kind about it.

      But the pawl is gone altogether, and its pin has been driven out from the side. There
      are two dents. The first blow nearly did it, and somebody has taken the trouble to
      strike again.

      The crank stands out at the height of your chin, wound hard against its spring.
    steps:
      - challenge: perception
        text: Go over the deck on your knees
        win: [{draw: 42}]
    choices:
      - {text: Look for where the bell went down, to: 63}
      - {text: Give the crank an experimental push, to: 76}

  - id: 75
    title: The Down Book
    text: |
      Everything that leaves Upper Tare is weighed, so that Mr. Umney may know how much
      water to add. He points to the ledger with the spout of his oil can. Over the desk
      hangs a card for the use of passengers: *14 lb = 1 stone. Do not argue.*

      He was at his post for Friday’s first car, wet to the skin, and does not say why. The
      figures are as exact as ever, but his hand shook, and the page has been dripped on.
    steps:
      - challenge: perception
        text: Make out Friday’s first car
        retry: may
        win:
          - draw: 34
          - if: has 6
            then: [{draw: 39}]
        lose: [{danger: 1}]
    choices:
      - {text: Go to the town hall archive, to: 72}
      - {text: Go straight to the council, to: 64}

  - id: 76
    title: The Crank
    text: |
      The purpose of a pawl is to stop a crank from coming round again. You had just been
      remarking on its absence.

      The first revolution takes your hat. The second finds you stooping for the hat. You
      cross the lake in a series of diminishing bounces, and Nib, who has skimmed a good
      many stones in her time, cannot help counting. It is seven.

      The Bureau records the distance, and has written to the makers to congratulate them on
      the spring.
    expect:
      - {always: seen 74, text: You had been remarking on the missing pawl.}
    death: {psychic: -1, to: 74}

  - id: 77
    title: One Question
    text: |
      The Town Clerk looks it up, and goes white. The Standing Order has not been used since
      the matter of the bandstand.

      “One question,” says the Mayor. “Yes or no.” She folds her wet hands on the agenda.
      She will not lie, but she has been thirty years in local government, and if you leave
      a gap in it the width of a sixpence she will drive the whole council through. The
      thing is to ask what she is longing to be asked.
    choices:
      - {text: “Did you steal the bell?”, to: 58}
      - {text: “Is the bell in the lake?”, steps: [{draw: 48}]}
      - {text: “Would you like some help?”, to: 70}

  - id: 78
    title: The Conduit
    text: |
      The old conduit runs dead level from the well to the lake, under the cellars of the
      town. You pole along it, hearing Saturday go on overhead: a mangle, a piano lesson,
      somebody trying a tap.

      After a furlong it forks. The left-hand tunnel is low, and has a brisk, helpful
      current. The right-hand one is high and stagnant, and along both its walls, at the
      level of your shoulder, runs a bright scrape with a little mattress ticking caught in
      it.
    choices:
      - {text: Go left with the current, to: 60}
      - {text: Go right with the scrapes, to: 68}

  - id: 79
    title: The Spillway
    text: |
      You tell Nib to wait, and roll up your trousers. Water weighs ten pounds to the
      gallon. You have often said so. About four hundred gallons a second are crossing the
      spillway, and it is only when you have both feet in that you think of multiplying.

      The descent is made in steps, to break the force of the fall, and has been much
      admired by visiting engineers. There are sixty-two.

      The Bureau records a saving of ten minutes.
    death: {psychic: -1, to: 66}

  - id: 80
    title: Constance Rises
    text: |
      “Alive,” says the Mayor, and sits down on the deck. “She stepped out in time. She’s
      turned off the water to annoy us.”

      They grapple the cable and wind, with Sprake’s boot for a pawl. At sunset Fat
      Constance comes up streaming, green and perfectly calm.

      The lake is a foot below the lip of the dam. Somebody must go down in her, fetch Dot
      and open the sluice, and Mr. Umney will not work the winch on a guess. Only one person
      present has a certified weight.
    expect:
      - {always: seen 56, text: You know that Dot is alive.}
    steps:
      - if: psychic >= 13 and not drew 38
        then:
          - say: You lift a strand of weed from her lip, and the Heft pulls.
          - draw: 38
    goal: true
    returns:
      - {text: Go back to ten past eight, to: 54, steps: [{danger: 2}]}
      - {text: Go back to the council and on to the lake, to: 64, steps: [{danger: 2}]}

clues:
  - id: 34
    kind: item
    name: Friday’s down page
    text: |
      *The 5.40 car.*

      Mr. Sleath, limping: 151 lb.

      The Alderman: 112 lb.

      Mrs. Troy, widow, wet through, with handbag: 183 lb. Said scale was half an ounce out.
      It was.
    booster: {type: perception, bonus: 1}

  - id: 35
    kind: item
    name: Copy of the Charter
    text: |
      *The lake to be the town’s for so long as the dam shall stand, and the bell,* **and
      all that hangs from her,** *shall weigh nine tons.* The rest is inside the Alderman.

  - id: 36
    kind: item
    name: Mr. Umney’s spanner
    text: |
      The answer is back in four minutes: *10 min is not a crime. Still yes.* He reads it
      for some time. Then he gives you the spanner, as another man might kiss you.
    booster: {type: dexterity, bonus: 2}

  - id: 37
    kind: premonition
    name: Over the top
    art: art/overtopped.svg
    text: The lake is leaving, all at once, and there are houses in the way.
    steps: [{psychic: 1}]

  - id: 38
    kind: premonition
    name: A tongue in the weed
    art: art/tongue.svg
    text: It has lain by a cold furnace for twenty-five years, with something to say.
    steps: [{psychic: 1}]

  - id: 39
    kind: story
    name: Up and down
    text: |
      You lay Exhibit {clue 34} beside Exhibit {clue 6}. Mr. Sleath is unchanged. So is the
      goat. The widow has lost exactly seven pounds overnight, and you have it in your
      pocket.
    steps: [{psychic: 2}]

  - id: 40
    kind: story
    name: The unsent label
    text: |
      *Left my post 10 min. Dot was on the end of it. You will not want to go on being
      married.*

      It is the longest that he has ever written.

  - id: 41
    kind: item
    name: The mayoral smelling salts
    text: |
      Presented to each incoming mayor, for use on first seeing the accounts. “Take them,”
      she says. “I would rather feel it.”
    use: [{danger: -3}]

  - id: 42
    kind: story
    name: A print in the grease
    text: |
      One boot, small and pointed, lately polished. Beside it, where somebody has steadied
      himself against the pump, the leather smells of bay rum. It is a comforting smell. It
      makes you think of the office.
    steps: [{psychic: 1}]

  - id: 43
    kind: story
    name: Counsel’s opinion
    text: |
      “He supposes, I expect, that with no bell the Weighing is merely adjourned, and no
      harm done. It is what the Bureau’s handbook says. Our lawyers disagree. But who reads
      the Bureau’s handbook?”
    steps: [{psychic: 1}]

  - id: 44
    kind: story
    name: Stand
    text: |
      The changes stop. There is one enormous bang, and then three small ones.

      “That’s *come in for your tea*,” says Nib, and blinks so hard that she has to sit
      down.
    steps: [{psychic: 1}, {danger: -1}]

  - id: 45
    kind: story
    name: Ninety feet of barley sugar
    text: |
      It rattles away for a long time. There is a silence. Then, tiny and distinct, up the
      pipe, comes the sound of crunching. You dare not tell Nib until you can prove it.
    steps: [{psychic: 1}, {danger: -2}]

  - id: 46
    kind: item
    name: Boathook
    text: Six feet of ash, with a brass beak. It extends your jurisdiction considerably.
    booster: {type: fighting, bonus: 2}

  - id: 47
    kind: story
    name: A sounding
    text: |
      Your plumb line finds her crown at fourteen fathoms, and next to it a flat iron roof.
      She came down right beside a door. Somebody quick might have been through it.
    steps: [{psychic: 1}]

  - id: 48
    kind: story
    name: A division
    text: |
      A councillor moves that “in” is two questions. The vote is three all, and everybody
      turns to the Alderman, who will support whatever he is eating.
    choices:
      - {text: Feed him the Standing Orders, to: 70, steps: [{danger: 1}]}
      - {text: Object that he is a goat, to: 58}

  - id: 49
    kind: item
    name: Dot’s chart
    text: |
      Nether Tare, from memory and from underneath. *CHAPEL, NOTHING IN IT. MILL, KEEP OFF,
      IT SUCKS. MY OLD HOUSE. PIKE.* The rest has run.
    booster: {type: perception, bonus: 1}
