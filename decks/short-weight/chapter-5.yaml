# yaml-language-server: $schema=../../schemas/chapter.schema.json
format: 1
chapter: The Weighing
goal: Name the culprit, and sign the certificate.
start: 108

cards:
  - id: 108
    title: Sunday
    text: |
      It is six in the morning. The bell is on the shore, and the Great Beam is in Charter
      Square, half a mile away and forty feet higher. The Charter says noon, and does not
      say anything about having had a long night.

      Dot has gone to bed for twenty minutes. The Chief has been led off to have his hands
      bandaged. Everybody else is standing round nine tons of wet bronze, looking at you,
      since you seem to be the sort of person who knows what to do about weight.
    choices:
      - {text: Ask the whole town to take a rope, to: 119, if: goodwill >= 3}
      - {text: Send the Company’s card to Mr. Sleath, to: 113, if: has 3}
      - {text: Do it with six men and some rollers, to: 125}

  - id: 109
    title: The Obvious Man
    text: |
      “Mr. Sleath,” you say, and the square growls with pleasure.

      “Thank you,” says Sleath. “I mean that. But I spent Thursday night with my toe in a
      bath tap, before five witnesses.” The landlady nods, and has to be patted on the back.
      “Besides, I need only have waited. The thing is *short*. Your man was somebody who
      knew that already, and could not bear to have it seen. I should ask who had anything
      to lose by a correct answer.”

      The growl turns, slowly, in your direction.
    steps:
      - psychic: -2
      - add: {goodwill: -1}
    choices:
      - {text: Say the name that you have been avoiding, to: 122}
      - {text: Say no more, to: 118}

  - id: 110
    title: The Chock
    text: |
      The theory of the chock is perfectly sound. A wedge of elm, correctly placed, will
      stop almost anything. You place it correctly, and stay to see that it is square.

      Fat Constance goes back down Lake Street in about the time that it takes to say so,
      and the town agrees afterwards that you were a great help in slowing her. You are
      taken up with the cobbles and sent home in a portfolio.

      The Bureau records you as eleven feet by four.
    death: {psychic: -1, to: 125}

  - id: 111
    title: Up and Down
    text: |
      You read out the railway’s figures. On Thursday a widow went up the mountain at a
      hundred and ninety pounds. On Friday she came down at a hundred and eighty-three,
      having left seven on the tower roof.

      “Many people weigh a hundred and eighty-three pounds,” says the Chief.

      “She told Mr. Umney that his scale was half an ounce out, sir.”

      “It *was* half an ounce out.”

      He hears it as he says it. He shuts his eyes, and you see that he is, in spite of
      everything, proud of you.
    expect:
      - {always: (has 6 and has 34) or has 68, text: You have both of the railway’s figures.}
    steps:
      - psychic: 1
    choices:
      - {text: Wait, to: 126}

  - id: 112
    title: The Umneys
    text: |
      Mrs. Umney, who keeps the bottom station, has come up the mountain. It is the first
      time in thirty years, and she has weighed herself at both ends to be sure. She and her
      husband are sitting on a bench a yard apart, passing a luggage label to and fro.

      Each has brought a ledger, since neither liked to leave it. It strikes you that the up
      book and the down book have never been in the same place before. Anybody who laid them
      side by side would know what every visitor had left behind.
    steps:
      - pick:
          - text: Ask the loan of both as a friend
            if: goodwill >= 3
            steps: [{draw: 68}]
          - text: Requisition both in the name of the Bureau
            if: goodwill < 3
            steps: [{add: {goodwill: -1}}, {draw: 68}]
          - text: Leave them their morning
            steps: [{draw: 69}]
    choices:
      - {text: Go and try the bell on the Beam, to: 123}

  - id: 113
    title: Progress
    text: |
      The Company keeps a traction engine behind the hotel, ready for Monday. Mr. Sleath
      drives it himself, in a lavender dust coat.

      “You wonder why I help,” he shouts. “If there is no bell, I win by default, and it
      will be said that some amateur did it for me. I prefer her weighed. I saw that crane
      gauge too.”

      Constance goes up Lake Street like a duchess under arrest. Nobody cheers. At the top
      he hands you down, and leaves something in your palm.
    steps:
      - if: not seen 113
        then: [{add: {goodwill: -1}}]
      - danger: -2
      - draw: 70
    choices:
      - {text: Wipe your hand and look about you, to: 116}

  - id: 114
    title: Sprake Makes an Arrest
    text: |
      Somebody has to be to blame, and Constable Sprake has been up all night working out
      who. He has his hand as near to Plock’s collar as it will go.

      “He made the sugar one, so he knew it’d melt. I’m sorry, Mr. Plock. It’s attempted
      murder of Mrs. Harbottle as well.” He looks at you wretchedly. “Unless the Inspector’s
      got different working?”

      The square goes quiet. You have been carrying the answer for some time, like a stone
      in a shoe. It was in your dream, up in the sky, quite small.
    choices:
      - {text: Name Mr. Sleath, to: 109}
      - {text: Name the Mayor, to: 117}
      - {text: Agree that it was Plock, to: 129}
      - {text: Name the Chief Inspector, to: 122}
      - {text: Name nobody, to: 118}

  - id: 115
    title: The Bottom Inch
    text: |
      You unfold Dot’s photograph and hold it out. He does not take it. He has a much larger
      one at home, sent round by the dinner committee a month ago, and he has looked at
      nothing else since.

      “Somebody cut this strip off the copy in the tower,” says Sprake slowly. “He did it
      very straight.”

      The Mayor looks at the boots in the picture. Then she looks down, and so does Sprake,
      and so, in a widening ring, does the whole town. He has always had them from the same
      maker.
    steps:
      - psychic: 1
    choices:
      - {text: Wait, to: 126}

  - id: 116
    title: The Great Beam
    art: art/great-beam.svg
    text: |
      It has been got out of the tithe barn and set up in the square: thirty feet of oak and
      iron, with a brass pan at each end as wide as a bandstand. Eighteen half-ton weights
      wait in a row, with their hair brushed, like an orphanage.

      It is ten o’clock. The rules allow one trial weighing, at eleven. Until then you might
      go up and see that the Beam is honest, or look in on the Chief, who is sitting by
      himself in the hotel dining room. And Mr. Umney has company on the station bench.
    choices:
      - {text: Climb the Beam, to: 128}
      - {text: Look in on the Chief, to: 121}
      - {text: See who is on the bench, to: 112}

  - id: 117
    title: The Chair Replies
    text: |
      “Mayor Gudgeon,” you say.

      “No,” says the Mayor.

      It is the shortest speech of her career, and nobody has ever known her tell a lie. She
      waits to see whether you have anything to add. Dot has moved up beside her, and folded
      her arms.

      “I took the bell,” the Mayor says, “and I shall answer for that. But whoever knocked
      out that pawl thought that there was nobody underneath. There are four of us who knew
      better, Inspector. You want a stranger.”
    steps:
      - psychic: -2
      - add: {goodwill: -2}
    choices:
      - {text: Say the name that you have been avoiding, to: 122}
      - {text: Say no more, to: 118}

  - id: 118
    title: Persons Unknown
    text: |
      You say that the evidence is not, at present, such as to support a charge against
      anybody. The Mayor looks at you with professional respect. Sprake lets go of Plock,
      and writes *Persons unknown*, and after some thought adds *or eagles*.

      It will stick to the confectioner, a little, all his life. People will count their
      change.

      The Chief is standing by the pump with his bandaged hands held out in front of him, as
      if he had been about to give you something. “You were nearly there,” he says.
    steps:
      - add: {goodwill: -1}
    choices:
      - {text: Go and get out the certificate, to: 130}

  - id: 119
    title: All Hands
    text: |
      You have only to ask. They come in their Sunday clothes, all three hundred, with
      clothes lines, bell ropes and the cord of the vicar’s dressing gown. It works out at
      sixty-seven pounds a head, not counting the Alderman, who rides.

      Dot gets up again to call the time. Halfway along Lake Street somebody starts the hymn
      that they sang when they left the old village, and the old people, who have not been
      able to get through it since, get through it.
    steps:
      - challenge: strength
        text: Take the front of the rope
        bonus: {add: 2, if: goodwill >= 4}
        win: [{psychic: 1}, {draw: 71}]
        lose: [{danger: 1}]
    choices:
      - {text: Bring her into the square, to: 116}

  - id: 120
    title: The Injured Party
    text: |
      “What’s he say?” says Dot.

      Nib tells her. It takes a minute or two, and you watch it go in.

      “Two days,” says Dot. “On one cheese. Because he’d got a *sum* wrong.” She looks about
      her, and her eye falls on the sledgehammer with which she has rung Fat Constance for
      twenty-five years. The Chief takes off his hat, and stands where it will be
      convenient.

      Constable Sprake steps in front of him, with his eyes shut. He is going to need help.
    steps:
      - challenge: fighting
        text: Get hold of the other end of the hammer
        bonus: {add: 2, if: has 11 or has 65}
        win: [{draw: 75}]
        lose: [{draw: 76}]
    choices:
      - {text: Go and get out the certificate, to: 130}

  - id: 121
    title: A Boiled Egg
    text: |
      He cannot manage the spoon, so you take the top off for him. It is the first thing
      that you have ever done for him that he could not have done better.

      “I was twenty-nine,” he says. “It was my first big job. The light was bad, and I went
      round behind her to read the pointer, and there it stood, dead on the mark. I have
      never been so happy. Everything since has been built on it.”

      He does not eat the egg. By his plate is the card for his retirement dinner.
    steps:
      - challenge: perception
        text: Notice what is sticking out of his bag
        win: [{draw: 72}]
      - if: psychic >= 16
        then:
          - say: You pick up the card. The Heft is very gentle.
          - draw: 66
    choices:
      - {text: Leave him and cross to the station bench, to: 112}
      - {text: Go and try the bell on the Beam, to: 123}

  - id: 122
    title: Mrs. Troy
    text: |
      “Chief Inspector Dunnage,” you say. It comes out at about the size of a pea. You say
      it again.

      Nobody laughs. He has turned towards you with his head a little on one side, exactly
      as he used to when you brought him your first assays, and you realise that he is not
      going to help. He would think it an insult.

      “That is an estimate,” he says. “It may be a good one. But I did not bring you up to
      hand in estimates. What have you *measured*?”
    choices:
      - {text: Read out the railway’s figures, to: 111, if: (has 6 and has 34) or has 68}
      - {text: Show the veil and open your case, to: 127, if: has 18 and (has 7 or drew 72)}
      - {text: Unfold Dot’s photograph, to: 115, if: has 51}
      - {text: Try it with nothing but his own letter, to: 124, if: otherwise}

  - id: 123
    title: The Trial
    text: |
      Constance is swung on to one pan, and the eighteen weights on to the other. The chocks
      are drawn. The Beam thinks about it, and then, quite gently, the bell goes up.

      You make up the difference with sacks of flour and the contents of your case, and
      check it three times. She has not been chipped or filed. She is just as she was on the
      day that she was certified at nine tons.

      She is **183 lb** short.

      “Twenty-five years,” says Mr. Sleath, softly. “Well, well.”
    steps:
      - if: has 50
        then: [{draw: 73}]
      - may: Crawl under the pan to look for a fault
        then: [{draw: 74}]
    choices:
      - {text: See what the constable is doing, to: 114, if: not seen 126}
      - {text: Wait for noon, to: 130, if: otherwise}

  - id: 124
    title: The Bearer
    text: |
      You have no proof. You have a feeling, a smell of bay rum and a letter of
      introduction, which Sprake has entered as Exhibit {clue 1}. You borrow it back, because
      it gives your hands something to do, and read it through once more with three hundred
      people watching.

      He has never in his life put down a figure that he did not need. There is one in here.
      If you could only stop hearing it in his voice, and look at it as though it were a
      grocer’s.
    steps:
      - danger: 2
      - challenge: perception
        text: Find the figure and turn it into pounds
        bonus: {add: 1, if: level >= 4}
        win:
          - say: You look up. “What do you weigh, sir?”
          - goto: 126
        lose: [{goto: 118}]

  - id: 125
    title: Rollers
    text: |
      It was good enough for the Pharaohs, who had more staff. You lay six pine logs in
      front of the bell, lever her on to them, and carry each one round to the front as it
      comes out at the back. In three hours you have grown to know them all personally.

      Lake Street gets steeper at the top. With ten yards to go she slows, stops, and begins
      to think about the lake again. There is an elm chock in the gutter, just below her.
      There is a stout lamp post just above.
    steps:
      - challenge: dexterity
        text: Get your fingers out from under the last log
        lose: [{danger: 2}]
    choices:
      - {text: Get below her with the chock, to: 110}
      - {text: Throw a turn of rope round the lamp post, to: 116}

  - id: 126
    title: Thirteen Stone One
    text: |
      “Thirteen stone one,” says the Chief. “Thirteen fourteens are a hundred and
      eighty-two. And one.” He has always liked to finish a sum. “I was standing on the pan.

      “They wanted the photograph for my retirement, and I looked at it. I thought, a
      cracked bell is not weighed. I bought a veil. Then she turned out to be sugar, so I
      washed her away, and I saw the lantern and went round and sank the real one. I
      believed that it would only be adjourned. I believed that the raft was empty.

      “I did not check. *I*. Did not check.”
    choices:
      - {text: Look round for Dot, to: 120}

  - id: 127
    title: The Socket
    text: |
      You hold up the black net. “This smells of your barber, sir.”

      “He has other customers.”

      So you open your case, which he packed himself, and take from your pocket the weight
      that hung on the fire tank. It has been there since Friday, because of the regulation.
      He wrote the regulation.

      Bureau sockets are cut to their own weights, and will take no other. You hold it over
      the empty place and let go. It sinks slowly, on a cushion of air, with a small
      contented sigh.
    expect:
      - {always: has 18, text: The weight has been in your pocket since Friday.}
    steps:
      - psychic: 1
    choices:
      - {text: Wait, to: 126}

  - id: 128
    title: The Knife Edge
    text: |
      The whole thing turns on a wedge of steel no longer than your hand, twenty feet above
      the cobbles. If there is anything wrong with it, then the crane was wrong too, and you
      can all go to lunch. You have never before hoped to find a fault in an instrument.

      The way up is by iron staples, set for a taller generation. Somebody has greased the
      upper ones, out of civic pride. From the tenth you can see the Chief through the hotel
      window, looking at an egg.
    steps:
      - challenge: climbing
        text: Reach the pivot
        bonus: {add: 1, if: level >= 3}
        win:
          - say: It is perfect. You lift the pointer, and the Heft lifts you.
          - draw: 67
        lose: [{draw: 77}]
    choices:
      - {text: Come down and look in on the Chief, to: 121}
      - {text: Come down and hold the trial, to: 123}

  - id: 129
    title: The Confectioner
    text: |
      “Yes,” you say. “It was Plock.”

      Plock holds out his wrists. He says that it is quite all right, that he has felt
      guilty of something for years. The handcuffs will not meet, so he holds them on.

      “He was at home with his feet in mustard,” says Nib. “And he *loved* that bell. And he
      takes a fourteen boot.” She tears a page out of her receipt book and gives it to you.
      It is a refund. You had not known that anything so small could weigh so much.
    steps:
      - psychic: -2
      - add: {goodwill: -1}
    choices:
      - {text: Take it back and say the right name, to: 122}
      - {text: Take it back and say no more, to: 118}

  - id: 130
    title: Five to Twelve
    text: |
      The certificate is one sheet, with one blank. You lay it on the lid of your case and
      unscrew your pen.

      Constance sits on the pan, a hundred and eighty-three pounds short of a lake. The
      photographer has gone under his cloth. Mr. Sleath has his watch in one hand and an
      empty glass in the other. Nobody in the square is asking you for anything, and they
      are doing it as hard as they can.

      You have never signed a false figure. You have five minutes to arrange a true one, or
      to start.
    expect:
      - {always: seen 123, text: You know how short she is.}
    choices:
      - {text: Hang the clapper, to: 137, if: has 50}
      - {text: Read the Charter aloud to the Chief, to: 133, if: has 35 and seen 126 and goodwill >= 3}
      - {text: Hand Plock the last of his drawings, to: 135, if: has 20 and goodwill >= 4}
      - {text: Have a quiet word with Mr. Sleath, to: 132, if: has 3}
      - {text: Step round behind the bell, to: 134}
      - {text: Write down what she weighs, to: 131}
      - {text: Stake it all on the Town Clerk’s memory, to: 138, if: seen 126}
    returns:
      - {text: Go back to ten o’clock, to: 116, steps: [{danger: 2}]}
      - {text: Go back to the shore at six, to: 108, steps: [{danger: 2}]}

  - id: 131
    title: Short Weight
    art: art/certificate.svg
    text: |
      You write *8 tons 18 cwt 41 lb*, and blot it. It is the truth, and it looks very
      small.

      Nobody throws anything. The Mayor thanks you for your attendance. By autumn there is a
      fence round the lake and a meter on the pump, and the young people have begun to go
      down on the railway and not come up in the book.

      You are promoted. Every year an envelope comes from Upper Tare, in a hand that gets
      steadily more grown up. It is a receipt, for one lake.
    steps:
      - if: seen 126
        then: [{draw: 78}]
        else: [{draw: 79}]
    ending: Short Weight

  - id: 132
    title: Company Water
    text: |
      You show him his own card, and mention that the dam will need a new sluice, that only
      one woman living knows the way to it, and that she is fond of her neighbours. It takes
      three minutes. He enjoys them more than anything in eleven years.

      You write the true figure. The Company gets the lake, and Upper Tare gets its taps
      free for ever. It is a sensible arrangement, and nobody there ever quite looks at you
      again.

      At Christmas a flat box arrives. They are lavender, and they fit.
    steps:
      - if: seen 126
        then: [{draw: 78}]
        else: [{draw: 79}]
    ending: Company Water

  - id: 133
    title: All That Hangs
    text: |
      “*The bell*,” you read, “*and all that hangs from her.*”

      The Mayor is on it like a terrier. The council sits where it stands, and sentences
      Horace Dunnage to be Hanger to the Bell, for life; the Alderman seconds. Dot ties a
      rope to the crown. The Chief takes it in his bandaged hands, and lifts his small boots
      off the ground.

      The Beam comes level, and stays there.

      “Nine tons,” he says. “As I certified.” He is crying, and Mrs. Umney tells him to
      stop, since it all counts.
    expect:
      - {always: seen 126, text: The Chief has confessed.}
    steps:
      - draw: 80
    ending: All That Hangs

  - id: 134
    title: Near Enough
    text: |
      You weigh a hundred and forty pounds. You take forty-three more from your case, remark
      that the light is bad, and go round behind the bell to read the pointer. It is only a
      small step up.

      The cheering seems to come from a long way off. You write *Nine tons*, and the town
      keeps its lake, and is happy. So are you, on the whole. You rise in the service. You
      are careful never to gain an ounce.

      Just as the Beam came level, there was a flash of magnesium. In twenty-five years,
      somebody will look.
    steps:
      - if: seen 126
        then: [{draw: 78}]
        else: [{draw: 79}]
    ending: Near Enough

  - id: 135
    title: Sweet Reason
    text: |
      Plock looks at the last sheet, and then at you. “I may have made one,” he says. “This
      morning. For my nerves.”

      It takes four men to carry it, and you trim it to the ounce with a nutmeg grater. It
      hangs from her staple, bronzed and glorious. The Beam comes level. You write *Nine
      tons*, and it is so.

      Mr. Sleath runs for the telegraph to demand an assay. When he gets back, eleven
      minutes later, there is a piece of string, and three hundred people who cannot at
      present speak.
    steps:
      - if: seen 126
        then: [{draw: 78}]
        else: [{draw: 79}]
    ending: Sweet Reason

  - id: 136
    title: Her Own Voice
    text: |
      They have her back in the tower by evening. The forty days are up. Dot puts the
      sledgehammer in a corner, spits on her hands, and for the first time in her life takes
      hold of a rope with something on the end of it.

      It is a low, round, easy note, like being forgiven by somebody large. It goes out over
      the lake and comes back. They hear it in Tare Foot.

      “Flat,” says Dot.

      Nib hands you a receipt. *One gran, one bell, one lake. Paid in full.*
    steps:
      - if: seen 126
        then: [{draw: 81}]
        else: [{draw: 79}]
    ending: Full Measure

  - id: 137
    title: The Tongue
    text: |
      There is a noise in Lake Street like a tin of pins coming upstairs. It is the infants’
      school, forty strong, with your line over their shoulders and six feet of bronze
      bouncing along behind.

      Mr. Sleath objects that it is an addition. You show him the founder’s mark, and the
      staple that has been waiting for it. Dot goes in underneath with a bolt in her teeth.
      On the eleventh stroke of the hotel clock she rolls out again, and the Beam sinks, and
      sighs, and lies level.

      You write *Nine tons*. It is, to the ounce.
    expect:
      - {always: seen 86, text: You tied the line to the clapper.}
    choices:
      - {text: Stay to hear her, to: 136}

  - id: 138
    title: The Town Clerk
    text: |
      He dusted the Charter every morning for thirty years, until the Alderman ate it, and he
      has it by heart. But he can only do it from the beginning, and he has never before been
      asked.

      He shuts his eyes and sets off through the schedule of lands. You take it down on your
      cuff. Somewhere in there is a clause about the bell, and a town that has lived by one
      clause for so long may have stopped hearing all of the words.

      The hotel clock clears its throat. There will be no time to ask him again.
    expect:
      - {always: seen 126, text: The Chief has confessed.}
    steps:
      - challenge: perception
        text: Catch the clause as it goes by
        difficulty: 6
        bonus: {add: 2, if: has 35}
        win: [{goto: 133}]
        lose: [{goto: 131}]

clues:
  - id: 66
    kind: premonition
    name: The dinner
    art: art/empty-chair.svg
    text: Two hundred inspectors raise their glasses to a chair.
    steps: [{psychic: 1}]

  - id: 67
    kind: premonition
    name: The level beam
    art: art/level-beam.svg
    text: It can be done. There is more than one way, and you will have to live with it.
    steps: [{psychic: 1}]

  - id: 68
    kind: item
    name: Both ledgers
    text: |
      *Mrs. Troy, widow. Up, Thursday: 190 lb. Down, Friday: 183 lb; said scale was half an
      ounce out.*

      No other visitor in thirty years has lost weight in Upper Tare.
    steps: [{psychic: 1}]

  - id: 69
    kind: story
    name: The label
    text: |
      It blows off the bench as you go, and you put it back without meaning to read it. *You
      are taller than I remembered,* it says, and underneath, *Rain later.*
    steps:
      - if: not seen 112
        then: [{add: {goodwill: 1}}]

  - id: 70
    kind: item
    name: A bottle of Company water
    text: |
      Filtered, aerated and sealed with lavender wax. You hate to admit it, but it is the
      best that you have ever tasted.
    use: [{danger: -3}]

  - id: 71
    kind: item
    name: Freedom of the borough
    text: |
      The Mayor confers it at the top of the hill, while she still has the breath. It
      entitles you to graze one goose, and to be given the benefit of the doubt.
    use: [{add: {goodwill: 1}}]

  - id: 72
    kind: story
    name: In the Chief’s bag
    text: |
      A corner of black net, with toothmarks. While he is looking at the egg you draw it
      out, and put it in your pocket. You have never stolen anything before. It weighs a
      quarter of an ounce.
    steps: [{psychic: 1}]

  - id: 73
    kind: story
    name: The odds
    text: |
      Your line is still being hauled in, by the infants’ school. You tell Mr. Umney what is
      stamped on the end of it.

      “Then something just that heavy stood in for it,” he says. “Long odds.”

  - id: 74
    kind: story
    name: Under the pan
    text: |
      There is no fault. You are just coming out to say so when a helpful person starts
      unloading the other side. The Bureau records that you were, for a moment, under great
      pressure of work.
    death: {psychic: -1, to: 123}

  - id: 75
    kind: story
    name: Dot’s verdict
    text: |
      She lets you have it, in the end. She takes one of his hands, turns it over and looks
      at the bandage.

      “Nine hours,” she says. “You owe me a cheese.”
    steps:
      - if: not seen 120
        then: [{add: {goodwill: 1}}]

  - id: 76
    kind: story
    name: The bowler
    text: |
      She goes through you and Sprake like a bead curtain, swings, and drives the Chief’s
      hat four inches into the cobbles. It is still there.

      “Now we’re level,” says Dot.
    steps: [{danger: 2}]

  - id: 77
    kind: story
    name: Civic pride
    text: |
      You come off the fifteenth staple and land in the left-hand pan, which registers you
      correctly. The Bureau records that the instrument was tested to destruction, though
      not its own.
    death: {psychic: -1, to: 116}

  - id: 78
    kind: story
    name: What became of the Chief
    text: |
      Eighteen months. He finds the prison’s bread scales two drams out, and is much
      respected. You visit on Sundays. He has a new maxim, which is “Look underneath.”

  - id: 79
    kind: story
    name: What the Chief got
    text: |
      A clock, and a retirement speech from you about a man who was never wrong. He does not
      come to hear it. He lives eleven years more, by the sea, and sends Dot a cheese every
      week, unsigned.

  - id: 80
    kind: story
    name: The Hanger
    text: |
      He lodges with the Harbottles, and must never gain or lose an ounce. Nib weighs him on
      Fridays, for a penny. Plock leaves things on the step. It is a hard sentence, and he
      has never been so content.

  - id: 81
    kind: story
    name: Through the bars
    text: |
      He hears it from the lock-up, where he has asked to be put. You bring him the
      certificate. He goes through it twice.

      “Near enough?” you ask.

      “Exact,” says the Chief.
