//! Grids as they come from spreadsheets and tables.

use tercet::rules::{FileError, Record};

/// The first row is on line 5.
fn read(rows: &str) -> Result<Record, FileError> {
    let rows = rows.replace('/', "\n");
    Record::read(
        format!("format = 1\ngame = 'swap'\nseed = 2\nboard = '''\n{rows}\n'''").as_bytes(),
    )
}

#[test]
fn separators_and_blank_margins_make_no_difference() {
    let clean = read("1 2 3 1/2 1 # 3/3 3 1 2").expect("a level");
    for rows in [
        "1;2;3;1/2;1;#;3/3;3;1;2",
        "1；2；3；1/2；1；#；3/3；3；1；2",
        "1,2,3,1/2,1,#,3/3,3,1,2/,,,",
        ";;;;;/;1;2;3;1;/;2;1;#;3;//;3;3;1;2;/;;;;;",
        "\t\t\t/\t1\t2\t3\t1\t/\t2\t1\t#\t3\t/\t3\t3\t1\t2\t",
        "1,\t2,\t3,\t1/2,\t1,\t#,\t3/3,\t3,\t1,\t2",
        "\t1 2 3 1/\t\t2 1 # 3/3 3 1 2",
    ] {
        assert_eq!(read(rows).as_ref(), Ok(&clean), "{rows}");
    }
}

#[test]
fn a_blank_cell_is_refused_with_its_line() {
    for (rows, line) in [
        ("1\t2\t\t1\t2/2\t1\t\t3\t1/3\t3\t\t2\t3", 5),
        ("1,2,3,1/2,1, ,3/3,3,1,2", 6),
        ("1;2;3;1/2;1;4;3/;;;/3;3;1;2", 7),
        ("1,2,3,/2,1,4,/,3,1,2", 7),
    ] {
        let expected = "`board`: a cell is blank; write # in it, for a hole or for no obstacle";
        assert_eq!(read(rows).unwrap_err().to_string(), format!("line {line}: {expected}"));
    }
}

#[test]
fn pipes_between_cells_are_refused() {
    for rows in [
        "1|2|3|1/2|1|4|3/3|3|1|2",
        "1 | 2 | 3/2 | 1 | 4/3 | 3 | 1",
        "| 1 | 2 | 3 |/|---|---|---|/| 2 | 1 | 4 |/| 3 | 3 | 1 |",
        "?|?|?|?|?|?|?|?|?/?|?|?|?|?|?|?|?|?/?|?|?|?|?|?|?|?|?",
    ] {
        let error = read(rows).unwrap_err().to_string();
        assert!(error.starts_with("line 5: `board`: has `|` between its cells"), "{error}");
    }
}

#[test]
fn whole_columns_of_column_specials_can_still_be_written_and_read() {
    for rows in ["1,|,2,|,3/2,|,1,|,4/3,|,3,|,1", "1|2/2|1/3|3", "1|2|3/2|1|4/31312"] {
        let Ok(Record::Swap(game)) = read(rows) else { panic!("{rows} was refused") };
        assert!(game.position().board().row_strings()[0].starts_with("1 | 2"));
        let record = Record::Swap(game);
        assert_eq!(Record::read(record.to_toml().as_bytes()), Ok(record));
    }
}
