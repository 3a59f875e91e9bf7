//! Every achievement, in the order in which they are listed.

use super::{Achievement, Test, saved, stack, swap};
use crate::assets::{Art, Text};

const fn entry(id: &'static str, [name, task]: [Text; 2], emblem: Art, test: Test) -> Achievement {
    Achievement { id, name, task, emblem, test }
}

/// Each six make a page.
pub const ACHIEVEMENTS: &[Achievement] = &[
    entry(
        "five-in-a-row",
        [Text::FeatFiveInARow, Text::AboutFiveInARow],
        Art::SpecialColour,
        Test::Swap(swap::makes_colour),
    ),
    entry(
        "crossfire",
        [Text::FeatCrossfire, Text::AboutCrossfire],
        Art::SpecialRow,
        Test::Swap(swap::joins_lines),
    ),
    entry(
        "big-bang",
        [Text::FeatBigBang, Text::AboutBigBang],
        Art::SpecialBlast,
        Test::Swap(swap::joins_blasts),
    ),
    entry(
        "clean-sweep",
        [Text::FeatCleanSweep, Text::AboutCleanSweep],
        Art::AllPieces,
        Test::Swap(swap::joins_colours),
    ),
    entry(
        "chain-reaction",
        [Text::FeatChainReaction, Text::AboutChainReaction],
        Art::SpecialColumn,
        Test::Swap(swap::fires_five),
    ),
    entry(
        "waterfall",
        [Text::FeatWaterfall, Text::AboutWaterfall],
        Art::Jewel3,
        Test::Swap(swap::cascades_six_times),
    ),
    entry(
        "last-move",
        [Text::FeatLastMove, Text::AboutLastMove],
        Art::IconMoves,
        Test::Swap(swap::wins_on_the_last_move),
    ),
    entry(
        "moves-to-spare",
        [Text::FeatMovesToSpare, Text::AboutMovesToSpare],
        Art::Crown,
        Test::Swap(swap::spares_twelve_moves),
    ),
    entry(
        "clear-skies",
        [Text::FeatClearSkies, Text::AboutClearSkies],
        Art::Mist,
        Test::Swap(swap::holds_the_mist),
    ),
    entry(
        "double-delivery",
        [Text::FeatDoubleDelivery, Text::AboutDoubleDelivery],
        Art::Mooncake,
        Test::Swap(swap::delivers_two),
    ),
    entry(
        "spring-thaw",
        [Text::FeatSpringThaw, Text::AboutSpringThaw],
        Art::Frost2,
        Test::Swap(swap::thaws_fifteen),
    ),
    entry(
        "quick-hands",
        [Text::FeatQuickHands, Text::AboutQuickHands],
        Art::IconClock,
        Test::Swap(swap::beats_the_clock),
    ),
    entry(
        "light-tray",
        [Text::FeatLightTray, Text::AboutLightTray],
        Art::Face1,
        Test::Stack(stack::keeps_the_tray_light),
    ),
    entry(
        "tightrope",
        [Text::FeatTightrope, Text::AboutTightrope],
        Art::Face2,
        Test::Stack(stack::clears_from_the_last_slot_five_times),
    ),
    entry(
        "dominoes",
        [Text::FeatDominoes, Text::AboutDominoes],
        Art::Face3,
        Test::Stack(stack::clears_three_in_three_picks),
    ),
    entry(
        "comeback",
        [Text::FeatComeback, Text::AboutComeback],
        Art::IconRevive,
        Test::Stack(stack::wins_after_a_revive),
    ),
    entry(
        "no-bait",
        [Text::FeatNoBait, Text::AboutNoBait],
        Art::IconTrap,
        Test::Saved(saved::hard_trap),
    ),
    entry(
        "summit",
        [Text::FeatSummit, Text::AboutSummit],
        Art::IconClimb,
        Test::Saved(saved::climb),
    ),
    entry(
        "air-mail",
        [Text::FeatAirMail, Text::AboutAirMail],
        Art::SpecialFirefly,
        Test::Swap(swap::flies_a_special),
    ),
    entry(
        "moonwalk",
        [Text::FeatMoonwalk, Text::AboutMoonwalk],
        Art::GateOut,
        Test::Swap(swap::drops_a_special_through_a_gate),
    ),
    entry(
        "with-the-flow",
        [Text::FeatWithTheFlow, Text::AboutWithTheFlow],
        Art::Lotus,
        Test::Swap(swap::lets_the_stream_make_a_special),
    ),
    entry(
        "nick-of-time",
        [Text::FeatNickOfTime, Text::AboutNickOfTime],
        Art::Censer,
        Test::Swap(swap::douses_at_the_last_moment),
    ),
    entry(
        "double-knot",
        [Text::FeatDoubleKnot, Text::AboutDoubleKnot],
        Art::IconLink,
        Test::Stack(stack::clears_two_with_a_ribbon),
    ),
    entry(
        "locksmith",
        [Text::FeatLocksmith, Text::AboutLocksmith],
        Art::TileKey1,
        Test::Stack(stack::opens_locks_without_tools),
    ),
    entry(
        "perfect-chapter",
        [Text::FeatPerfectChapter, Text::AboutPerfectChapter],
        Art::Star,
        Test::Saved(saved::perfect_chapter),
    ),
    entry(
        "to-the-moon",
        [Text::FeatToTheMoon, Text::AboutToTheMoon],
        Art::IconMap,
        Test::Saved(saved::last_level),
    ),
    entry(
        "riddle-streak",
        [Text::FeatRiddleStreak, Text::AboutRiddleStreak],
        Art::IconFlame,
        Test::Saved(saved::puzzle_streak),
    ),
    entry(
        "riddle-master",
        [Text::FeatRiddleMaster, Text::AboutRiddleMaster],
        Art::RiddleLanternSwap,
        Test::Saved(saved::puzzle_rating),
    ),
    entry(
        "second-look",
        [Text::FeatSecondLook, Text::AboutSecondLook],
        Art::IconPuzzle,
        Test::Saved(saved::missed_puzzle),
    ),
    entry(
        "perfect-day",
        [Text::FeatPerfectDay, Text::AboutPerfectDay],
        Art::IconCalendar,
        Test::Saved(saved::perfect_day),
    ),
    entry(
        "regular",
        [Text::FeatRegular, Text::AboutRegular],
        Art::SignTea,
        Test::Saved(saved::daily_week),
    ),
    entry(
        "every-way",
        [Text::FeatEveryWay, Text::AboutEveryWay],
        Art::SignMasks,
        Test::Saved(saved::every_way),
    ),
    entry(
        "maker",
        [Text::FeatMaker, Text::AboutMaker],
        Art::IconEdit,
        Test::Saved(saved::own_level),
    ),
    entry(
        "guest",
        [Text::FeatGuest, Text::AboutGuest],
        Art::IconShare,
        Test::Saved(saved::received_level),
    ),
    entry(
        "first-stall",
        [Text::FeatFirstStall, Text::AboutFirstStall],
        Art::SignLanterns,
        Test::Saved(saved::first_stall),
    ),
    entry(
        "whole-market",
        [Text::FeatWholeMarket, Text::AboutWholeMarket],
        Art::SignFireworks,
        Test::Saved(saved::whole_market),
    ),
];
