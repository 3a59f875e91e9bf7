//! The keys `goals` and `stars`, and those that say how more obstacles come.

use crate::rules::FileError;
use crate::rules::file::{Field, MAX_INTEGER, Table, Writer};
use crate::rules::swap::layout::Layout;
use crate::rules::swap::obstacle::mooncake::Supply;
use crate::rules::swap::{Aim, Goal, Jars, Level, NewIncense};

pub(super) fn read(file: Table<'_>, level: &mut Level) -> Result<(), FileError> {
    if let Some(goals) = file.get("goals") {
        level.goals = read_goals(goals, &level.layout)?;
    }
    if let Some(supply) = file.get("mooncakes") {
        level.supply = Supply::read(supply, level.columns())?;
    }
    level.jars = file.optional("jars", |it| Jars::read(it, level.kinds))?.unwrap_or_default();
    level.new_incense = file.optional("new_incense", NewIncense::read)?;
    level.stars = file.optional("stars", read_stars)?;
    Ok(())
}

fn read_goals(field: Field<'_>, layout: &Layout) -> Result<Vec<Goal>, FileError> {
    let table = field.table(&Vec::from_iter(Aim::all().map(Aim::key)))?;
    let mut goals = Vec::new();
    for aim in Aim::all() {
        let Some(amount) = table.get(aim.key()) else { continue };
        let number = amount.unquoted()?.integer(1..=MAX_INTEGER);
        let is_all = amount.string().is_ok_and(|word| word.trim() == "all");
        let target = match aim.obstacle().map(|obstacle| layout.cells_of(obstacle).len()) {
            Some(count) if is_all => count.into(),
            Some(_) => number.map_err(|_| amount.must_be(r#""all" or a whole number from 1"#))?,
            None if aim == Aim::Pieces && is_all => layout.pieces().into(),
            None if aim == Aim::Pieces => return Err(amount.must_be(r#""all""#)),
            None => number?,
        };
        goals.push(Goal { aim, target });
    }
    if goals.is_empty() {
        return Err(field.error("is empty; write one such as goals = { score = 500 }"));
    }
    Ok(goals)
}

fn read_stars(field: Field<'_>) -> Result<[u64; 3], FileError> {
    let Ok([one, two, three]) = <[_; 3]>::try_from(field.list(3).unwrap_or_default()) else {
        return Err(field.must_be("three scores, such as [300, 600, 900]"));
    };
    let score = |mark: Field<'_>| mark.integer(1..=MAX_INTEGER);
    Ok([score(one)?, score(two)?, score(three)?])
}

pub(super) fn write(level: &Level, file: &mut Writer) {
    let spell = |&Goal { aim, target }: &Goal| match aim.must_clear_all() {
        true => format!("{aim} = \"all\""),
        false => format!("{aim} = {target}"),
    };
    if !level.goals.is_empty() {
        let goals: Vec<_> = level.goals.iter().map(spell).collect();
        file.key("goals", format_args!("{{ {} }}", goals.join(", ")));
    }
    file.list("stars", level.stars.into_iter().flatten());
    level.supply.write(file);
    level.jars.write(file);
    level.new_incense.inspect(|it| it.write(file));
}
