//! The two kinds of CSV chart.

use super::inputs::{first_chart, notes_of, read, try_read};

#[test]
fn a_line_lists_a_lanes_times_in_any_order() {
    let text = "2.5, 0\n\n-1.25,,3,\n";
    assert_eq!(notes_of("a.csv", text), "-1.25/2 0/0 2.5/0 3/2");
}

#[test]
fn a_grid_has_a_row_for_each_beat() {
    let text = "\
-0.5,100
1

,,1
0,1,0,1


";
    assert_eq!(notes_of("a.csv", text), "-0.5/0 0.7/2 1.3/1 1.3/3");
}

#[test]
fn only_the_exact_form_is_a_grid() {
    assert_eq!(notes_of("a.csv", "2,90\n1.0\n"), "1/1 2/0 90/0");
    assert_eq!(notes_of("a.csv", "2,19\n1\n"), "1/1 2/0 19/0");
    assert_eq!(notes_of("a.csv", "2,90\n\n"), "2/0 90/0");
}

#[test]
fn a_grid_with_a_wrong_number_gets_a_warning() {
    let song = read("a.csv", "2,90\n0,0,2\n");
    let warning = &song.diagnostics[0].message;
    assert!(warning.contains("looks like a row of a grid"), "{warning}");
}

#[test]
fn there_are_four_lanes_unless_the_file_is_wider() {
    let lanes = |text| first_chart("a.csv", text).lanes;
    assert_eq!(lanes("1.5"), 4);
    assert_eq!(lanes("1.5\n\n\n\n\n2.5\n\n"), 6);
    assert_eq!(lanes("0,60\n1,0,0,0,0"), 5);
    assert_eq!(lanes("0,60\n1,,,,,,"), 4);
}

#[test]
fn seconds_as_spreadsheets_save_them_mean_the_same() {
    let texts = [
        "\u{feff}1.5,2\r\n3.25\r\n",
        "1.5,2\r3.25\r",
        "1,5;2\n3,25;\n;\n",
        "1,5\t2\n3,25\t\n",
        "1.5,\t2\n3.25",
        "\"1,5\",\"2\"\n\"3,25\",\"\"",
        "sep=;\n1.5;2\n3.25",
        "My song; take 2\n1.5,2\n3.25",
        "# left hand\n1.5,2\n# right hand\n3.25",
    ];
    for text in texts {
        assert_eq!(notes_of("a.CSV", text), "1.5/0 2/0 3.25/1", "{text:?}");
    }
}

#[test]
fn grids_as_spreadsheets_save_them_mean_the_same() {
    let texts = [
        "0,5;120;;\n1;0;0;0\n0;1;;",
        "offset,bpm\n0.5,120\n1\n0,1",
        "Title\n\n0.5,120\n1\n0,1",
        "\n0.5,120\n1\n0,1",
    ];
    for text in texts {
        assert_eq!(notes_of("a.csv", text), "0.5/0 1/1", "{text:?}");
    }
}

#[test]
fn a_gap_under_a_heading_is_not_guessed_at() {
    let error = try_read("a.csv", "Title\n\n1.5,2").unwrap_err().to_string();
    assert!(
        error.starts_with("a.csv: line 2: the empty line"),
        "{error}"
    );
}
