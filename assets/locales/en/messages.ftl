window-title = Tercet
loading = Loading…
close = Close
play = Play
home = Home

## The two games, and how to play them

swap = Swap
swap-line = Match three jewels
stack = Stack
stack-line = Clear the tiles
easy = Easy
normal = Normal
hard = Hard
expert = Expert
timed = Timed
about-timed = Score all you can in one minute.
moves = Moves
about-moves = Twenty moves, and all the time you like.
zen = Zen
about-zen = No clock, no end, and undo is free.
classic = Classic
about-classic = Clear every tile. Every deal can be won.
trap = Trap
about-trap = The tempting triples are bait. Find another way.
climb = Climb
about-climb = Three deals in a row, each harder than the last.
climb-stages = 24 tiles, then 81, then 270
relaxed = Relaxed
about-relaxed = Unlimited tools, but no records
best = Best: { $what }
no-best = No record yet

## Custom games

custom = Custom
custom-game = Custom game
rows = Rows
columns = Columns
kinds = Kinds
seconds = Seconds
free-moves = Free moves
grid = Grid
pyramid = Pyramid
tower = Tower
triples = Triples of each
layers = Layers
tray = Tray
fewer = { $what }: fewer
more = { $what }: more
play-tiles = Play { $n } tiles
does-not-fit = That number of tiles does not fit this layout.
cannot-deal = No game can be dealt from those choices.

## Swap

ready = Ready…
go = Go!
time-up = Time’s up!
out-of-moves = Out of moves!
no-moves = Reshuffling…
combo-two = Nice!
combo-three = Splendid!
combo-four = Dazzling!
combo-five = Radiant!
combo-six = Heavenly!

## Stack

dealing = Proving the deal…
rated = A casual bot wins this deal { $n }% of the time.
rated-nearest = The nearest this size gets: a casual bot wins it { $n }% of the time.
undo = Undo
shelve = Shelve
shuffle = Shuffle
revive = Revive
tool-cost = Each tool costs a star, though a win always earns one.
none-left = That tool is used up.
nothing-to-undo = There is nothing to take back.
undo-after-tool = A tool cannot be undone.
too-few-to-shelve = Shelving needs three tiles in the tray.
nothing-to-shuffle = No tiles are left to shuffle.
no-shuffle-can-win = No shuffle can save this tray.
no-shuffle-shelve = No shuffle can save this tray. Shelve first.
no-shuffle-undo = No shuffle can save this tray. Undo first.
no-shuffle-shelve-or-undo = No shuffle can save this tray. Shelve or undo first.
too-many-moves = This game is at its limit of moves.
not-now = That cannot be done now.
tray-full = Tray full
tiles-to-go = { $n } tiles still to clear
retry = Try this deal again
new-deal = New deal

## Stack's ice, locks and ribbons

tile-ice = Ice
tile-lock-1 = Round lock
tile-lock-2 = Square lock
tile-lock-3 = Heart lock
tile-key-1 = Round key
tile-key-2 = Square key
tile-key-3 = Heart key
tile-ribbon = Ribbon
still-frozen = Clear more triples to thaw this tile.
still-locked = First clear the tile with the matching key.
twin-covered = Both tiles of a ribbon must be uncovered.
no-room-for-ribbon = A ribbon needs two open slots.
no-shuffle-found = No shuffle was found that can win from here.
no-tile-to-pick = No tile to pick
got-stuck = No tile could be picked, with { $n } to go.
cleared = Cleared!
stage-cleared = Stage clear!
next-stage = Up next: stage { $n } of 3
climb-on = Climb on

## The Journey

journey = Journey
journey-of = { $what } Journey
map = Map
level-number = Level { $n }
play-level = Play level { $n }
next-level = Next level
to-the-moon = To the moon
level-unlocked = Level { $n } is open!
goals = Goals
in-moves =
    { $n ->
        [one] in 1 move
       *[other] in { $n } moves
    }
any-win = Win
tile-count = { $n } tiles
tray-of = tray of { $n }
stack-stars = Win unaided for three stars
level-won = Level complete!
finale = Moonlight bonus!
five-moves-left = 5 moves left!
score = Score
goal-pieces = Jewels
tap-to-hurry = Tap to hurry
stuck = No move can be made!
not-this-time = Not this time
still-wanted = Still to go
burnt-out = Incense burnt out!
# The offer of five more moves
more-moves-terms = Play on with five more moves? A win then earns only one star.
more-moves-and-incense = Play on with five more moves, for the incense too? A win then earns only one star.
take-more-moves = Five more moves
no-thanks = No thanks
more-moves-taken = +5 moves!
cost-more-moves = One star, after five more moves
try-again = Try again
journeys-end = Home at last!
about-end = The rabbit is back on the moon. Beyond it, an endless road begins.
endless-road = Endless Road
level-total = { $what } levels
star-total = { $what } stars
stars-left =
    { $n ->
        [one] One more is waiting along the way.
       *[other] { $n } more are waiting along the way.
    }
every-star = Not one is missing!
chapter-garden = Jewel Garden
chapter-frost = Frost Peak
chapter-crates = Crate Wharf
chapter-chains = Chain Pass
chapter-mooncakes = Mooncake Lane
chapter-mist = Misty Vale
chapter-marsh = Firefly Marsh
chapter-court = Moon Gate Court
chapter-stream = Lotus Stream
chapter-kiln = Potters' Kiln
chapter-temple = Incense Temple
chapter-palace = Moon Palace
chapter-stall = Lantern Stalls
chapter-bridge = Moon Bridge
chapter-teahouse = Old Teahouse
chapter-tower = Star Tower
chapter-lake = Frozen Lake
chapter-treasury = Dragon's Treasury
chapter-magpies = Magpie Bridge
chapter-clouds = Sea of Clouds
help-goals = Meet every goal before the moves run out. Spare moves score a bonus.
help-frost = Clear a jewel on frost to thaw one layer of it.
help-crates = Match beside a crate to hit it. Some take up to three hits.
help-chains = A chained jewel cannot move. Match it to break the chain.
help-mooncakes = Clear the way, so that mooncakes fall to the bottom.
help-mist = Match beside mist to clear it. It spreads if a move clears none.
help-firefly = In some levels a square makes a firefly, which flies to a goal.
help-gates = Jewels fall into a moon gate, and come out of its twin.
help-stream = After each move, the jewels on a stream drift one step.
help-jars = A jar gives out what it shows. Match beside it to break it.
help-incense = Clear a jewel with incense before its count runs out.

## Lessons: the line beside the paw, by the level's name

lesson-line =
    { $level ->
        [carrot] Tap three alike, and they clear.
        [lantern] Take the top tiles to free those below.
        [rabbit] A spare tile can wait in the tray.
        [teacup] A tile may hide another beneath it.
        [mountain] One pick at the peak opens up to four.
        [cat] Each tile you take turns up the next.
        [crescent] Mind the tray: it has six slots now.
        [snowman] Ice thaws after its count of triples.
        [key] Clear the key to open its locks.
        [bow] Tied tiles are picked together.
        [first-light] Slide a jewel to line up three.
        [tall-lantern]
            { $step ->
                [move1] Four in a line make a rocket.
               *[other] Tap the rocket to fire it.
            }
        [river-boat]
            { $step ->
                [move1] Four in a column aim it sideways.
               *[other] A swap fires a rocket too.
            }
        [jade-kite]
            { $step ->
                [move1] An L or a T makes a firework.
               *[other] Set it off to clear all around it.
            }
        [five-in-line]
            { $step ->
                [move1] Five in a line make an elixir.
               *[other] It takes every jewel of one kind.
            }
        [crossroads] Swap two rockets for a cross.
        [first-frost] Match on frost to thaw it.
        [thick-ice] Thick frost takes two matches.
        [ice-breaker] Pair a rocket with a firework.
        [market-crates] Match beside a crate to break it.
        [stacked-high] Stout crates take up to three hits.
        [powder-store] Two fireworks make a huge blast.
        [first-links] Match a chained jewel to free it.
        [shooting-stars] An elixir makes many rockets of one.
        [first-mooncake] Clear a way down for the mooncake.
        [express-delivery]
            { $step ->
                [move1] Make a rocket under the mooncake.
               *[other] Fire it, and the mooncake drops.
            }
        [first-mist] Match beside mist, or it spreads.
        [first-firefly]
            { $step ->
                [move1] Four in a square make a firefly.
               *[other] Tap it, and it flies to your goal.
            }
        [carried-spark] A firefly carries a firework with it.
        [swarm] An elixir makes a swarm of fireflies.
        [first-gate] Make room, and the gate fills it.
        [first-stream] The stream flows after every move.
        [first-jar] Match beside a jar to stop its crates.
        [first-incense] Clear incense before it burns out.
       *[other] Follow the paw.
    }

## Puzzles

puzzles = Puzzles
puzzle = Puzzle
rating = Rating
no-rating-yet = Solve a puzzle to start your graph
solved-count = { $n } solved
best-streak-of = Best streak { $n }
missed = Missed
missed-puzzles = Missed puzzles
about-nothing-missed = Puzzles that you miss wait here for another try, with turning points from your own games.
rated-at = Rated { $n }
turning-point-puzzle = From your game
streak-puzzle = Streak #{ $n }
practice = Practice
shared-puzzle = Shared puzzle
find-best-move = Find the best move
clear-in-picks =
    { $picks ->
        [one] Clear { $tiles } in 1 pick
       *[other] Clear { $tiles } in { $picks } picks
    }
from-your-game = A turning point from your own game. Find the better way.
received-puzzle = A shared puzzle, rated { $n }. It will not change your rating.
first-swap-puzzle = Clear the whole board. Nothing new falls in.
first-stack-puzzle = Clear every tile. Peek shows all that lies beneath.
making-puzzle = Making a puzzle…
give-up = Give up
really-give-up = Give it up?
counts-as-failed = It counts as missed
rating-would-fall = Your rating falls by { $n }
streak-would-end = Your streak ends
about-leaving-puzzle = Leaving costs nothing: this puzzle waits for you.
answer = Answer
solved = Solved!
not-solved = Not solved
unrated = Unrated
keep-going = Keep going!
streak-over = Streak over
next-puzzle = Next puzzle
next-missed = Next to retry
new-streak = New streak
rated-puzzle = Rated puzzle
solved-rated = This puzzle is rated { $n }.
gave-up-rated = You gave up a puzzle rated { $n }.
tray-filled = The tray filled with { $n } tiles to go.
no-swap-left =
    { $n ->
        [one] 1 jewel is left, and no move.
       *[other] { $n } jewels are left, and no move.
    }
moves-ran-out =
    { $n ->
        [one] The moves ran out with 1 jewel left.
       *[other] The moves ran out with { $n } jewels left.
    }
goals-not-met = The jewels ran out before the goals.
losing-move = Move { $n } let the win slip.
losing-pick = Pick { $n } let the win slip.
win-was-left = It could still have been won.
puzzle-unwinnable = This puzzle cannot be won.
found-better = You found the better way.
better-was-there = There is a better way.
about-swap-dead-end = At move { $at }, the swap that clears the most leaves nothing to play. This line holds it back.
about-swap-trap =
    { $n ->
        [one] At move { $at }, the swap that clears the most is a trap: it loses a move later.
       *[other] At move { $at }, the swap that clears the most is a trap: it loses within { $n } more moves.
    }
about-swap-only-move = Move { $at } is the key: of { $n } moves there, only this one still clears the board.
about-swap-straight = There is no trap here: each time, the move that clears the most wins.
about-stack-dead-end = At pick { $at }, the easiest triple is a trap: no other fits in the tray after it.
about-stack-trap =
    { $n ->
        [one] At pick { $at }, the easiest triple is a trap: only one more can follow it.
       *[other] At pick { $at }, the easiest triple is a trap: at most { $n } more can follow it.
    }
about-stack-only-move = Pick { $at } is the key: of { $n } open tiles there, only this one still wins.
about-stack-straight = There is no trap here: take the easiest triple each time, and finish it first.
about-stored-answer = This is the answer that came with the puzzle.
about-swap-turning-point = Of all that you could see then, this move did the most.
about-stack-turning-point =
    { $picks ->
        [one] This pick was in sight, and clears { $tiles } tiles.
       *[other] These { $picks } picks were all in sight, and clear { $tiles } tiles.
    }
help-swap-puzzle = In Swap, clear the board in the moves given. Nothing falls in.
help-peek = In Stack, Peek shows every face. Tap or hold it, or press F or a trigger.
help-rating = Your first try moves your rating. Any way of winning counts.
help-streak = A streak gets harder with every puzzle, until you miss one.
help-missed = Missed puzzles wait for another try. Retries are unrated.
peek = Peek
no-help-in-puzzles = A puzzle has no hints and no undo.

## The coach

hint = Hint
thinking = Thinking…
no-win-left = No picks win from here. A tool might still save it.
no-win-found = No winning line was found, though there may be one.
never-winnable = This level cannot be won without tools.
where-wrong = Where did it go wrong?
went-wrong-here = The crossed tile lost the game. The numbered line still won.
last-known-win = The last win I can find starts here, with the numbered tiles.
still-winnable = You could still win from here, with the numbered tiles.
show-me = Show me
showing = Watch a win. Try it takes over from any move.
no-moves-win = No moves win from here.
cannot-be-won = This level cannot be won.
next-star = Next star at { $n }

## The review

review = Review
about-review = I look only at what you could see.
turning-point = Turning point { $n }
point-number = Point { $n }
move-number = Move { $n }
move-of = Move { $n } of { $all }
end-of-game = The end
your-game = Your game
about-scrubbing = Drag along the graph to go through it. The red pins are its turning points.
bad-luck = Bad luck
about-bad-luck = Nothing that you could see was better, so this was bad luck.
no-turning-point = No turning point
about-no-turning-point = I found no move that was clearly better.
well-played = Well played!
about-well-played = No move in sight was clearly better than yours.
hidden-faces = Hidden tiles
with-hidden-faces = With tiles you could not see
saved-as-puzzle = Saved as a puzzle
graph-room = Free slots in the tray
graph-goals = Goals met, in %
watch-better-line = Watch the better line
watch-game = Watch the game
watch-again = Watch again
play-on = Play on from here
choose-earlier-move = The game is over here. Choose an earlier move.

## The coach's reasons. Their numbers come through number-word, so `[one]` matches that word.

number-word =
    { $n ->
        [0] none
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
        [10] ten
        [11] eleven
        [12] twelve
       *[other] { $n }
    }
faces-of-kind =
    { $n ->
        [1] carrots
        [2] lanterns
        [3] teapots
        [4] bamboos
        [5] mooncakes
        [6] peaches
        [7] fans
        [8] fish
        [9] gourds
        [10] lotuses
        [11] dumplings
        [12] kites
        [13] coins
        [14] berry skewers
        [15] umbrellas
        [16] crescents
        [17] drums
        [18] pandas
       *[other] matching tiles
    }
jewels-of-kind =
    { $n ->
        [1] red hearts
        [2] yellow diamonds
        [3] green squares
        [4] blue drops
        [5] purple triangles
        [6] white pearls
        [7] orange hexagons
        [8] pink flowers
       *[other] jewels
    }
hint-triple =
    { $picks ->
        [one] One pick clears three { $what }.
       *[other] Three { $what } are within { $picks } picks, and you have { $room } slots.
    }
hint-hidden-triple = Counting hidden tiles, three { $what } are within { $picks } picks.
hint-wins = This move leads to a win.
why-triple =
    { $picks ->
        [one] One pick would have cleared three { $what }.
       *[other] Three { $what } were within { $picks } picks, and you had { $room } slots.
    }
why-triples = Starting with the { $what }, { $picks } picks would have cleared { $triples } triples and left { $room } slots free.
why-pair = No triple was in sight, but pairing the { $what } kept room for one.
why-only-win = Nothing was hidden: this line wins, and after your move nothing could.
why-last-goal = This move meets the last goal and wins.
why-combination = This swap fires two specials together.
why-rocket = This swap makes four in a line, for a rocket.
why-firework = This swap crosses two runs, for a firework.
why-elixir = This swap makes five in a line, for an elixir.
why-firefly = This swap makes a square, for a firefly.
why-urgent-incense = This move puts out incense that is about to burn out.
why-cascade = After this move, jewels that you can see fall into another match.
why-alone = { $what }.
why-against = { $what }, and yours { $played }.
why-clears = This move clears { $count } pieces at once
why-collects = This move takes { $count } of the { $what } that you need
why-frost =
    { $count ->
        [one] This move thaws one layer of frost
       *[other] This move thaws { $count } layers of frost
    }
why-crates =
    { $count ->
        [one] This move hits one crate
       *[other] This move hits { $count } crates
    }
why-chains =
    { $count ->
        [one] This move breaks one chain
       *[other] This move breaks { $count } chains
    }
why-mist =
    { $count ->
        [one] This move clears one patch of mist
       *[other] This move clears { $count } patches of mist
    }
why-jars =
    { $count ->
        [one] This move hits one jar
       *[other] This move hits { $count } jars
    }
why-incense =
    { $count ->
        [one] This move puts out one stick of incense
       *[other] This move puts out { $count } sticks of incense
    }
why-mooncakes =
    { $count ->
        [one] This move clears one cell under a mooncake
       *[other] This move clears { $count } cells under a mooncake
    }

## Pause, settings and results

pause = Pause
paused = Paused
resume = Resume
restart = Restart
settings = Settings
volume = Volume
music = Music
effects = Effects
vibration = Vibration
idle-hints = Hints when I am stuck
hints-off = Hints are turned off in Settings.
hints-wait = Against the clock, a hint comes only when you are stuck.
general = General
display = Display
reduced-motion = Reduced motion
high-contrast = High contrast
larger-text = Larger text
fullscreen = Full screen
no-fullscreen = This browser does not allow full screen here.
speed = Speed
slow = Slow
fast = Fast
language-name = English
no-stars = Keep trying!
one-star = Good start!
two-stars = Well done!
three-stars = Brilliant!
new-best = New best!
assisted = Assisted, so no record is set
cost-tools =
    { $n ->
        [one] A tool cost a star
       *[other] Tools cost two stars
    }
cost-coach = The coach’s help cost a star
cost-coach-and-tools = Help and tools cost two stars
cost-show-me = Show me cost a star
cost-show-me-and-tools = Show me and tools cost two stars
play-again = Play again

## How to play

how-to-play = How to play
help-swap = Drag a jewel onto its neighbour, or tap both, to line up three alike.
help-line = Four in a line make a rocket. Tap or swap it to clear a row or a column.
help-blast = An L or a T makes a firework, which clears all around it.
help-colour = Five in a line make an elixir. Swap it with a jewel to clear that kind.
help-pairs = Swap two specials together for something bigger. Cascades score more.
help-pick = Tap a bright tile to take it. Dark tiles are still covered.
help-tray = Three alike in the tray clear. If the tray fills up, you lose.
help-winnable = Every deal can be won with no tools. Look at what a tile will uncover.
help-tools = Undo takes a pick back, Shelve sets three aside, and Shuffle redeals.
help-stars = Win unaided for three stars. Hints and Relaxed set no record.
help-tile-ice = Ice thaws once you have cleared as many triples as it shows.
help-tile-key = Take a key like any tile, and clear it in a triple.
help-tile-lock = A lock opens when the key of the same shape has cleared.
help-tile-ribbon = Tied tiles go together once both are free, and need two slots.
help-stuck = If ice, locks and ribbons hold every free tile, you lose.
keys = Keys
keyboard = Keyboard
gamepad = Gamepad
do-what = Action
do-move = Move
key-move = Arrows, WASD
pad-move = D-pad, stick
do-press = Choose
key-press = Enter, Space
pad-press = A (bottom)
do-next = Next
key-next = Tab
pad-next = LB, RB
do-back = Go back
key-back = Esc
pad-back = B (right)
key-pause = P
pad-pause = Start
key-undo = Z
pad-undo = X (left)
key-hint = H
pad-hint = Y (top)
do-read = Read out
key-read = R
pad-read = Select
help-keys = To swap, choose a jewel and move it. Choose a special twice to fire it. Letters go by their place on a QWERTY keyboard.

## The market

market = Market
night-market = Night Market
market-complete = Every stall is open. Thank you!
build = Build
build-all = Build all
building = Building…
skip = Skip
star-price = { $n } stars
stage-count = { $n } stages
stars-lacking = { $n ->
    [one] One more star is needed.
   *[other] { $n } more stars are needed.
    } Journeys and puzzles give them.
stars-suffice = You can build in the market!
stage-repair = Raise the roof
stage-stock = Bring the wares
stage-open = Open the stall
stall-stages = { $n } of 3 stages built
stall-gives = { $stages }. Gift: { $what }
stall-tea = Tea House
stall-tanghulu = Tanghulu
stall-lanterns = Lanterns
stall-dumplings = Dumplings
stall-kites = Kites
stall-goldfish = Goldfish
stall-masks = Opera Masks
stall-noodles = Noodles
stall-fans = Silk Fans
stall-mooncakes = Mooncakes
stall-porcelain = Porcelain
stall-fireworks = Fireworks
gift = A gift!
gift-count = { $n } gifts from the stalls
about-gifts = Gifts are kept in the Wardrobe, where you can change at any time.
use-gift = Use now
gift-locked = Finish this stall to get it: { $what }.
wardrobe = Wardrobe
outfit-chosen = Outfit: { $what }
outfit-own = Red jacket
outfit-picker = Tea picker
outfit-cook = Cook
outfit-opera = Opera star
outfit-dragon = Dragon dancer
back-chosen = Tile backs: { $what }
back-own = Jade moon
back-lanterns = Red lacquer
back-goldfish = Fish pond
back-blossom = Plum blossom
back-porcelain = Blue and white

## Achievements

achievements = Achievements
achievement-earned = Achievement: { $what }
achievements-earned = { $n } new achievements
feat-five-in-a-row = Five in a row
about-five-in-a-row = Line up five jewels to make an elixir.
feat-crossfire = Crossfire
about-crossfire = Swap two rockets with each other.
feat-big-bang = Big bang
about-big-bang = Swap two fireworks with each other.
feat-clean-sweep = Clean sweep
about-clean-sweep = Swap two elixirs with each other.
feat-chain-reaction = Chain reaction
about-chain-reaction = Fire five specials with one move.
feat-waterfall = Waterfall
about-waterfall = Clear six times in one cascade.
feat-last-move = By a whisker
about-last-move = Win a level of Swap with its very last move.
feat-moves-to-spare = Time for tea
about-moves-to-spare = Win a level of Swap with 12 moves to spare.
feat-clear-skies = Clear skies
about-clear-skies = Win a level of mist without letting it spread.
feat-double-delivery = Double delivery
about-double-delivery = Bring two mooncakes down with one move.
feat-spring-thaw = Spring thaw
about-spring-thaw = Thaw 15 layers of frost with one move.
feat-quick-hands = Quick hands
about-quick-hands = Earn three stars in a Timed game.
feat-light-tray = Travelling light
about-light-tray = Clear 60 tiles or more with at most 3 waiting, and no tool.
feat-tightrope = Tightrope
about-tightrope = Win with no tool, making five triples in the last slot.
feat-dominoes = Dominoes
about-dominoes = Clear three triples with three picks in a row.
feat-comeback = Comeback
about-comeback = Win a deal after reviving it.
feat-no-bait = Not fooled
about-no-bait = Set a record in Trap, on Hard or Expert.
feat-summit = The summit
about-summit = Set a record in the Climb.
feat-air-mail = Air mail
about-air-mail = Have a firefly carry a rocket or a firework.
feat-moonwalk = Moonwalk
about-moonwalk = Drop a special through a moon gate.
feat-with-the-flow = With the flow
about-with-the-flow = Let the stream make a special for you.
feat-nick-of-time = Nick of time
about-nick-of-time = Put out incense that has one move left.
feat-double-knot = Double knot
about-double-knot = Clear two triples by picking one ribbon.
feat-locksmith = Locksmith
about-locksmith = Win a level that has locks, with no tool.
feat-perfect-chapter = Thirty stars
about-perfect-chapter = Earn every star of one chapter.
feat-to-the-moon = To the moon
about-to-the-moon = Win the last level of a Journey’s last chapter.
feat-riddle-streak = On fire
about-riddle-streak = Solve eight puzzles in one streak.
feat-riddle-master = Riddle master
about-riddle-master = Reach a puzzle rating of 1500 with no question mark.
feat-second-look = Second look
about-second-look = Go back and solve a puzzle that you missed.
feat-perfect-day = Perfect day
about-perfect-day = Earn three stars in both dailies of one day.
feat-regular = A regular
about-regular = Finish one game’s daily seven days running.
feat-every-way = Many faces
about-every-way = Set a record in all six ways to play.
feat-maker = Handmade
about-maker = Make a level in the Workshop, and win it.
feat-guest = Guest of honour
about-guest = Win a level from a code, a link or a file.
feat-first-stall = Open for business
about-first-stall = Finish a stall of the night market.
feat-whole-market = City of lights
about-whole-market = Rebuild the whole night market.

## Credits

credits = Credits
credits-game = Tercet
credits-game-text = Code, art and music by its developers. Free under MIT or Apache 2.0.
credits-fonts = Type
credits-fonts-text = Baloo 2 by Ek Type, ZCOOL KuaiLe and Noto Sans SC, under the SIL Open Font Licence.
credits-sound = Instruments
credits-sound-text = MuseScore General by S. Christian Collins, after Frank Wen and Michael Cowgill (MIT).
credits-code = Built with
credits-code-text = Rust, wgpu, winit, cpal, Symphonia, swash, Fluent and more: see CREDITS.md.

## Themes

theme = Theme
theme-about = Play with your own pictures and sounds. Choose a folder or a zip of them.
theme-choose-folder = Folder
theme-choose-files = Zip or files
theme-forget = Forget the theme
theme-next-file = Next file
theme-loading = Loading your theme…
theme-refused = That theme cannot be used.
theme-more-in-settings = Settings lists the other files that were not used.
theme-not-remembered = Your choice of theme could not be saved for next time.
theme-applied = Your theme is on.
theme-empty = The theme holds nothing usable: no picture, sound or title.
theme-skipped = { $what }: { $why }
theme-skipped-alike = … and { $n } more for the same reason
theme-missing = theme.toml names it, but the folder has no such file
theme-absent = it does not exist
theme-unreadable = it cannot be read ({ $what })
theme-link-leaves = it is a link that leaves the theme's folder
theme-file-too-large = the file is over the limit of { $n } MB
theme-too-many-files = it holds too many files to be a theme
theme-locked = the zip has a password or an unusual compression; unpack it first
theme-damaged = the file is damaged or cut short ({ $what })
theme-other-format = { $what } pictures cannot be read; save it as PNG or JPEG
theme-not-a-picture = not a PNG, JPEG, WebP, GIF or BMP picture
theme-browser-cannot = it is damaged, or this browser cannot read its format
theme-browser-scrambles = the browser's privacy settings do not let this page read pictures
theme-picture-too-large = the picture is { $what } px; the limit is 200 megapixels, and 65,535 px a side
theme-picture-too-deep = a picture this large must have 8 bits a channel, not 16
theme-blank = the picture is wholly transparent
theme-same-as = a copy of { $what }, so two kinds would look alike
theme-surplus = not needed, as every kind has a picture already
theme-not-opened = not opened, as so many before it were copies or unusable
theme-unknown-sound = no music or effect has this name; rename it, or list it in theme.toml
theme-not-a-sound = not an Ogg Vorbis, MP3, WAV, FLAC or M4A sound
theme-channels = the sound has { $n } channels; it must be mono or stereo
theme-rate = the sample rate is { $n } Hz; it must be from { $least } to { $most }
theme-cut-short = the file is cut short or has lost a part
theme-silent = the file holds no sound
theme-effect-too-long = an effect may last { $n } seconds at most
theme-music-too-short = the sound is too short to loop as music
theme-music-too-long = in a browser a sound may last { $n } minutes at most
theme-unused = not used, as another file has its place or theme.toml leaves it out
theme-other-folder = this folder is not read; move its files up, or list them in theme.toml
theme-other-file = not a picture or a sound

## Notices

file-refused = Cannot use { $what }
parameter-refused = { $what } cannot be used, so the default applies.

## Saving

continue = Continue
continue-game = Continue { $what }
previous-game = Back to the previous game
unfinished-games = Unfinished games
no-unfinished-games = Every game is finished.
moves-made =
    { $n ->
        [one] 1 move
       *[other] { $n } moves
    }
cannot-be-opened = unreadable
saved-game = the saved game
previous-page = Previous page
next-page = Next page
discard = Discard
really-discard = Discard it?
keep = Keep it
discarded = The game has been discarded.
oldest-game-removed = Only { $n } unfinished games of { $what } are kept, so an old one has been removed.
other-tries-closed = This win ends your earlier tries of the level.
played-elsewhere = That game has gone on in another window.
profile-set-aside = A damaged save is kept as { $what }. Going on from the last good one.
profile-part-set-aside = Part of the save was damaged. The rest is in use, and a copy is kept as { $what }.
profile-afresh = A damaged save is kept as { $what }. There is no earlier one, so progress starts afresh.
profile-saved-again = Progress is saved again.
not-saved-export = Not saved. Export progress
progress-newer = it is from a newer release. Update to open it.
progress-damaged = it is damaged or cut short.
progress-not-utf8 = save it as UTF-8.
progress-too-large = it is too large to be exported progress.
not-progress = it holds no progress of Tercet.
profile-newer = The save here is from a newer release. What you play now is kept beside it, and joined to it later.
profile-not-saved = Progress cannot be saved just now. The game keeps trying.
save-may-be-erased = This browser may erase your progress. Add the game to your home screen, or export from Open.
export-progress = Export all progress
copy-progress = Copy progress as text
exported = Saved as { $what }
not-exported = It could not be saved: { $what }
imported = The progress has been added to yours.
imported-in-part = The progress has been added to yours, but some of it was damaged.

## The Workshop's library

workshop = Workshop
my-levels = Mine
received-levels = Received
packs = Packs
about-my-levels = Make a level of your own. The game proves it while you draw.
about-received-levels = Every level that you open from a file, a code or a link is kept here.
about-packs = A pack is up to 200 levels, played in order and shared as one.
about-no-match = No title or author has that in it.
new-in-workshop = New
new-pack = Pack
finish-pack = Make pack
choose-all = All
levels-chosen = { $n } chosen
choose-in-order = Choose the levels in the order that they are played.
pack-full = A pack holds up to 200 levels.
pack-too-large = These levels are too large for one pack.
finish-first = This draft cannot be played yet. Finish it in the editor.
search-levels = Search
search-hint = Title or author
end-search = End search
untitled = Untitled
draft-flag = Draft
unproved-flag = No proof
edit-entry = Edit
rename-entry = Rename
copy-entry = Copy
save-entry = Save file
delete-entry = Delete
copy-of = { $what } (copy)
entry-deleted = Deleted. Undo brings it back.
entry-restored = It is back.
entry-gone = It has been deleted in another window.
library-full = The storage is full. Delete some levels in the Workshop, or export your progress.
naming = Name
title = Title
author = Author
author-hint = Your name
keep-name = Done
field-full = No more than 60 characters fit.
qr-code = QR code
about-qr-code = Point a phone's camera at it to play.
about-pack-code = Whoever opens it plays these levels in order.

## Sharing

help = Help
share = Share
shared-level = Shared level
about-code = Whoever opens it plays this same level.
about-replay = Whoever opens it watches your game, and can then try it.
with-moves = Include my moves
copy-code = Copy code
copy-link = Copy link
copied = Copied. Paste it anywhere.
no-clipboard = The clipboard cannot be used here.
open = Open
paste-code = Paste a code or link
open-file = Open a file
about-open = A level, a mahjong layout or exported progress. You can also drop it on the game.
about-open-no-drop = A level, a mahjong layout or exported progress.
no-file-chosen = No file was chosen.
drop-instead = No file was chosen. You can also drop one here.
no-code = There is no share code on the clipboard.
not-a-level = { $what } is not a level, share code or progress file.
code-damaged = That code is cut short or mistyped. Copy all of it again.
code-newer = That code is from a newer release. Update to open it.
step = Next move
step-back = Previous move
back-to-my-game = Back to my game
opening = Playing its moves…
cancel = Cancel
several-codes = There were { $n } codes. This is the first.

## A result to post

share-picture = Share picture
copy-picture = Copy picture
save-picture = Save picture
copy-sentence = Copy message
level-code = Level code
as-challenge = Challenge a friend
about-result-link = The link opens this level, and gives nothing away.
about-challenge-link = Your friend races your game, and sees your moves only afterwards.
no-picture = The picture could not be made here. Copy the message instead.
so-close = So close!
dare-won = Can you beat that?
dare-lost = Can you clear it?
dare-challenge = I challenge you!
scan-to-play = Scan to play
tiles-reached = { $what } tiles
goals-reached = Goals { $what }
try-number = Try { $n }
tool-count =
    { $n ->
        [one] 1 tool
       *[other] { $n } tools
    }
had-more-moves = 5 more moves
had-no-help = No help
had-hints = With hints
post-cleared = I cleared { $level } in { $what }
post-scored = I scored { $what } in { $level }
post-solved = I solved { $level }
post-lost = I got { $what }% of the way through { $level }
post-account = { $feat } ({ $notes })
post-result = Tercet: { $what }, and now it’s your turn: { $link }
post-challenge = Tercet: { $what }, and I challenge you to beat that: { $link }
post-code = paste { $what } into the game

## Challenges

challenge = Challenge
about-challenge = You get the same board and the same luck. The moves stay secret until you finish.
accept-challenge = Accept
to-beat = To beat
you = You
friend = Friend
tiles-cleared = Tiles
time = Time
moves-used = Moves
tools-used = Tools
tries = Try
help-used = Help
help-none = None
help-coach = Hints
about-claims = * Your friend’s word. The rest is checked by replaying the moves.
you-win = You win!
friend-wins = Friend wins
tied = A tie!
both-results = Both results
send-back = Send back
watch-friend = Friend’s replay
watching-counts = For your next tries, this counts as Show me.
level-changed = This level has changed since that challenge, so there is no result to beat.

## Zoom

zoom-in = Zoom in
zoom-out = Zoom out
pinch-to-zoom = Pinch or scroll to zoom
drag-to-move = Drag to move the board

## Drafts, layouts and titles

making = Making the level…
several-boards = The file has { $n } boards. This is the first.
tiles-dropped = { $n ->
    [one] One top tile was left out, to make whole triples.
   *[other] { $n } top tiles were left out, to make whole triples.
}
name-left-out = Its name is in another encoding, and was left out.
misses-aim = This is the nearest deal to the difficulty asked for.
no-proof = This level has no proof that it can be won.
unwinnable = This level cannot be won.
unwinnable-without-tools = This level cannot be won without tools.
title-by = { $title }, by { $author }
level-by = Made by { $what }

## Packs

opening-pack = Reading the levels…
pack-of = { $n ->
    [one] A pack of one level
   *[other] A pack of { $n } levels
}
levels = Levels
all-levels = All levels
pack-lacks-proof = Not every level has a proof.
pack-not-kept = That pack is no longer kept. Open its file or code again.
files-left-out = Files that are no levels were left out: { $n }.
levels-trimmed = Top tiles were left out of { $n } of the levels, to make whole triples.
first-boards-only = From { $n } of the files, only the first board was taken.
try-it = Try it

## Why a level was refused. Translations start from these; in English the rules have fuller sentences.

refused-at-line = line { $n }: { $what }
refused-at-key = { $key }: { $what }
refused-too-large = it is over the limit of { $n } MB, or holds more than a level can
refused-empty = the file is empty
refused-not-utf8 = the text is in another encoding; save it as UTF-8
refused-syntax = this is not valid TOML
refused-unknown-format = this release cannot read this format
refused-unknown-key = unknown key
refused-misspelt-key = unknown key; did you mean { $what }?
refused-missing-key = this key is missing
refused-out-of-range = must be a whole number from { $least } to { $most }
refused-too-many-items = may have { $n } items at most
refused-wrong-value = this value is not allowed
refused-conflict = does not go with the other keys
refused-board-size = a board has 3 to 16 rows and columns
refused-grid-size = must be the same size as the board
refused-uneven-row = this row is not as long as the first
refused-unknown-cell = a cell cannot be { $what }
refused-blank-cell = a cell is blank; write # in it
refused-pipes = put spaces between the cells, not |
refused-misplaced = this obstacle cannot be in cell { $what }
refused-lone-gate = the moon gate in cell { $what } has no twin
refused-gate-loop = pieces would fall round and round through the moon gate in cell { $what }
refused-broken-stream = the stream is not one simple path at cell { $what }
refused-no-move = the board leaves no room for a move
refused-impossible-goal = this goal cannot be met on this board
refused-already-won = the goals are met before the first move
refused-tiles-overlap = tiles { $first } and { $second } overlap in one layer
refused-tile-mechanic = the ice, lock, key or ribbon of tile { $n } cannot work
refused-uneven-kind = the tiles of kind { $n } do not make whole triples
refused-illegal-move = move { $n } is misspelt or cannot be played
refused-solution-loses = these moves do not win
refused-text-too-long = may have { $n } characters at most
refused-draft = it is a draft, and no finished level
refused-damaged-layout = the layout is damaged or cut short
refused-special-tile = it has a special tile (metaType) that Stack cannot play
refused-tile-count = a level has 3 to { $n } tiles
refused-layout-too-large = there is room for 32 tiles across and down, and 256 layers
refused-pack = it is a pack, and not one level
refused-pack-size = a pack has 1 to { $n } levels
refused-bad-code = the share code holds no valid level

## The editor

editor = Editor
edit-copy = Edit a copy
test-play = Test play
new-level = New level
start-draft = Start
earlier-level = Previous level
template-blank = Blank
template-heart = Heart
template-cakes = Cakes
template-puzzle = Puzzle
template-market = Market
redo = Redo
mirror = Mirror
fill = Fill
edit-board = Board
edit-deal = Deal
more-brushes = More
move-board = Move the board
layer-down = Layer below
layer-up = Layer above
all-layers = All layers
layer-number = Layer { $n }
tiles-laid =
    { $n ->
        [one] 1 tile
       *[other] { $n } tiles
    }
move-count =
    { $n ->
        [one] 1 move
       *[other] { $n } moves
    }
brush-erase = Eraser
brush-lift = Lift tiles
brush-lay = Lay tiles
brush-face-down = Face down
brush-any-kind = Kind to be dealt
brush-any-jewel = Any jewel
brush-hole = Hole
brush-empty = No jewel
brush-gate-in = Moon gate, way in
brush-gate-out = Moon gate, way out
stream-up = Stream, going up
stream-left = Stream, going left
stream-right = Stream, going right
stream-down = Stream, going down
# The editor's page for fireflies, incense and jars
edit-extras = Extras
squares-make-fireflies = Squares make fireflies
new-incense = New incense falls in
incense-every = Moves apart
incense-count = Its count
jars-give = Jars give
gift-every = Moves per gift
paint-a-jar = Paint a jar, and then choose here what it gives.
swap-puzzle = Puzzle: no refill
stack-puzzle = Puzzle: all faces show
mirror-left = Mirror left
reseed = Reroll
reseeded = What is left to chance has been drawn again.
tiles-in-the-way = The field cannot be smaller than its tiles.
choose-goals = Choose up to four goals.
four-goals = A level has four goals at most. Remove one first.
cannot-play-yet = It cannot be played yet: { $what }
proof = Proof
proof-winnable = Winnable
proof-unwinnable = Unwinnable
proof-unknown = Not yet known
proof-searching = Looking for a win…
proof-gave-up = The search found no win
proof-rating = Measuring the difficulty…
proof-no-goal = No goal
proof-for-points = It is played for points
proof-no-tiles = No tiles yet
proof-lay-some = Tap or drag to lay some
proof-short =
    { $n ->
        [one] 1 tile short
       *[other] { $n } tiles short
    }
proof-triples = of whole triples
proof-already-won = Already won
proof-before-move = before the first move
proof-no-move = There is no first move
proof-unfinished = Unfinished
proof-lone-gate = A moon gate has no twin
proof-gate-loop = The moon gates form a loop
proof-broken-stream = A stream must be one simple path
proof-out-of-reach = Too few jewels for a goal
proof-few-of-kind = { $what }: only { $n }
proof-no-line =
    { $n ->
        [one] No single move wins
       *[other] No { $n } moves win
    }
proof-tray-fills = A tray of { $n } always fills
proof-no-order = Every order of picks loses
proof-never-thaws = Some ice can never thaw
proof-no-key = A lock has no key in reach
proof-no-lock = A key has no lock
proof-bad-ribbon = A ribbon is loose or blocked
difficulty = Difficulty
bots-win = How often bots win
casual-bot = Casual
looks-ahead = { $n } ahead
watch-win = Watch the win
no-win-to-watch = No win has been found.
set-moves-for = Set moves and stars for
stars-at = Two stars at { $two }, three at { $three }
deal-for = Deal for
tiles-dealt =
    { $n ->
        [one] 1 tile is left to the deal.
       *[other] { $n } tiles are left to the deal.
    }
free-kinds = Deal them all
nearest-found = This is as near to that difficulty as this level gets.

## Daily puzzles and statistics

daily = Daily
weekdays = Mon Tue Wed Thu Fri Sat Sun
earlier-month = Previous month
later-month = Next month
daily-streak =
    { $n ->
        [one] Daily streak: 1 day
       *[other] Daily streak: { $n } days
    }
daily-climb = Daily Climb
about-daily-climb = One easy heap, then one brutal tower.
climb-opener = Opener
climb-tower = Tower
tower-try =
    { $n ->
        [one] Now the tower. It can be won, and every try is counted.
       *[other] Try { $n }
    }
tries-made =
    { $n ->
        [one] 1 try
       *[other] { $n } tries
    }
won-on-try = Won on try { $n }
best-percent = best { $n }%
watched-show-me = Show me watched
copy-result = Copy my result
finish-one-first = Finish one of this day’s puzzles first.
statistics = Statistics
games = Games
wins = Wins
streak = Streak
best-streak = Longest
bests = Bests
recent-scores = Recent scores
recent-tiles = Tiles cleared lately
no-games = Finish a game, and it shows here.
