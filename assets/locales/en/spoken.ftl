
### What only screen readers say. None of it is drawn, so the fonts need not hold it.

say-board = Board
say-replay = Replay
say-place = row { $row }, column { $column }
say-calendar = Days
say-today = today
say-finished = finished: { $what }
say-levels = Levels
say-locked = locked
say-listed = { $n } in the list
say-stars = { $n } of 3 stars
say-ghost = Your friend at this point: { $now }. At the end: { $last }
say-star-scores = Two stars at { $two } points, three at { $three }
say-left = { $n } left
say-waiting = { $n } to play
say-speed = speed
say-picture = Picture { $n }
say-suggested = suggested
say-mistake = the pick that lost
say-steps = Steps
say-better = Better
say-played = You played
say-pair = { $name }: { $what }

## Puzzles

say-provisional = provisional
say-latest-ratings = Latest ratings
say-rated-puzzle = rated puzzle
say-in-a-row = { $n } in a row
say-to-retry = { $n } to retry
say-rating-change = Rating: from { $from } to { $to }

## The market and achievements

say-stages-built = Stages built: { $what }
say-stars-to-spend = Stars to spend: { $n }
say-can-build = Stages that can be built: { $n }
say-earned = { $name }, earned. { $what }
say-not-earned = { $name }, not yet earned. { $what }
say-earned-count = Earned: { $what }

## The editor

say-open-tile = Tile to be dealt
say-pile-of = pile of { $n }
say-no-change = No change

## Swap

say-jewel-1 = Red heart
say-jewel-2 = Yellow diamond
say-jewel-3 = Green square
say-jewel-4 = Blue drop
say-jewel-5 = Purple triangle
say-jewel-6 = White pearl
say-jewel-7 = Orange hexagon
say-jewel-8 = Pink flower
say-row-rocket = Row rocket
say-column-rocket = Column rocket
say-firework = Firework
say-elixir = Elixir
say-mooncake = Mooncake
say-mooncakes = Mooncakes
say-frost = Frost
say-crates = Crates
say-chains = Chains
say-mist = Mist
say-empty = Empty
say-crate =
    { $n ->
        [one] Crate, 1 hit left
       *[other] Crate, { $n } hits left
    }
say-on-frost =
    { $n ->
        [one] on frost
       *[other] on thick frost
    }
say-chained = chained
# Fireflies, moon gates, streams, jars and incense
say-firefly = Firefly
say-jars = Jars
say-incense = Incense
say-jar =
    { $n ->
        [one] Jar, 1 hit left
       *[other] Jar, { $n } hits left
    }
say-gives = gives { $what } in { $when }
say-with-incense =
    { $n ->
        [one] with incense, 1 move left
       *[other] with incense, { $n } moves left
    }
say-gate-in = moon gate { $n }, leads to { $place }
say-gate-out = moon gate { $n }, comes from { $place }
say-lone-gate = moon gate { $n }, with no twin
say-flew = A firefly flew to { $place }
say-flowed = The stream moved
say-gave = A jar gave { $what } at { $place }
say-burning = Incense at { $place }: { $what }
say-time = Time
say-time-left = Time left
say-moves-left =
    { $n ->
        [one] 1 move left
       *[other] { $n } moves left
    }
say-done = done
say-points = { $n } points
say-made = Made: { $what }
say-no-match = No match
say-fixed = That cannot be moved
say-chosen = Chosen. To swap, press an arrow or pick a neighbour
say-chosen-special = Chosen. Press again to fire it, or an arrow key to swap
say-swap = swap { $from } with { $to }
say-fire = fire { $what }

## Stack

say-face-1 = Carrot
say-face-2 = Lantern
say-face-3 = Teapot
say-face-4 = Bamboo
say-face-5 = Mooncake
say-face-6 = Peach
say-face-7 = Fan
say-face-8 = Fish
say-face-9 = Gourd
say-face-10 = Lotus
say-face-11 = Dumpling
say-face-12 = Kite
say-face-13 = Coin
say-face-14 = Berry skewer
say-face-15 = Umbrella
say-face-16 = Crescent
say-face-17 = Drum
say-face-18 = Panda
say-hidden-tile = a hidden tile
say-free-tiles = Open tiles
say-all-tiles = All tiles, from the top layer down
say-peek-on = Peek is on. Every tile is listed, with what lies on it
say-peek-off = Peek is off
say-numbered = { $what } { $n }
say-layer = layer { $n }
say-under = under { $what }
say-lies-on = lies on { $what }
say-on-shelf = on the shelf
say-in-tray = { $n } in the tray
say-frees = uncovers { $what }
say-took = Took { $what }
say-cleared = Cleared { $what }
say-frozen =
    { $n ->
        [one] frozen for 1 more triple
       *[other] frozen for { $n } more triples
    }
say-tied-to = tied to { $what }
say-tied-to-covered = tied to a covered tile
say-thawed = Ice thawed
say-unlocked = { $what } opened
say-tray-empty = The tray is empty
say-tray = Tray, { $held } of { $slots }: { $what }
